#include <algorithm>
#include <cmath>

#include <flatbuffers/flexbuffers.h>

#include "engine/reference/call.hpp"

// TFLite_Detection_PostProcess: decodes an SSD's boxes and suppresses those that overlap a better one.
namespace telltale::reference {
namespace {

struct Options {
  explicit Options(const Bytes& stored) {
    // The verifier needs an aligned copy, and its tracker keeps a crafted file from making it loop.
    const std::vector<uint8_t> bytes(stored.begin(), stored.end());
    std::vector<uint8_t> tracker;
    require(flexbuffers::VerifyBuffer(bytes.data(), bytes.size(), &tracker) && flexbuffers::GetRoot(bytes).IsMap(),
            text("engine", "Its custom options are damaged."));
    const flexbuffers::Map map = flexbuffers::GetRoot(bytes).AsMap();
    most_detections = map["max_detections"].AsInt32();
    classes_per_detection = map["max_classes_per_detection"].AsInt32();
    if (!map["detections_per_class"].IsNull()) detections_per_class = map["detections_per_class"].AsInt32();
    class_by_class = map["use_regular_nms"].AsBool();
    classes = map["num_classes"].AsInt32();
    least_score = map["nms_score_threshold"].AsFloat();
    most_overlap = map["nms_iou_threshold"].AsFloat();
    scales = {map["y_scale"].AsFloat(), map["x_scale"].AsFloat(), map["h_scale"].AsFloat(), map["w_scale"].AsFloat()};
    require(most_detections >= 0 && classes_per_detection > 0 && detections_per_class > 0 && classes > 0,
            text("engine", "Its custom options are damaged."));
  }

  int64_t most_detections = 0;
  int64_t classes_per_detection = 0;
  int64_t detections_per_class = 100;
  int64_t classes = 0;
  bool class_by_class = false;
  float least_score = 0;
  float most_overlap = 0;
  std::array<double, 4> scales{};
};

/// Top, left, bottom and right.
using Box = std::array<float, 4>;

struct Detection {
  int64_t anchor = 0;
  int64_t label = 0;
  float score = 0;
};
using Detections = std::vector<Detection>;

/// Both arguments hold the centre's y and x, then the height and width.
Box decode(const float* encoded, const float* anchor, const Options& options) {
  Box box{};
  for (const size_t axis : {0, 1}) {
    const auto centre = static_cast<float>(encoded[axis] / options.scales[axis] * anchor[axis + 2] + anchor[axis]);
    const auto half =
        static_cast<float>(0.5 * std::exp(encoded[axis + 2] / options.scales[axis + 2]) * anchor[axis + 2]);
    box[axis] = centre - half;
    box[axis + 2] = centre + half;
  }
  return box;
}

/// The intersection over the union.
float overlap(const Box& a, const Box& b) {
  const auto area = [](const Box& box) { return (box[2] - box[0]) * (box[3] - box[1]); };
  if (area(a) <= 0 || area(b) <= 0) return 0;
  const auto common = [&](size_t axis) {
    return std::max(std::min(a[axis + 2], b[axis + 2]) - std::max(a[axis], b[axis]), 0.F);
  };
  const float shared = common(0) * common(1);
  return shared / (area(a) + area(b) - shared);
}

void keep_best(Detections& detections, int64_t count) {
  std::erase_if(detections, [](const Detection& detection) { return std::isnan(detection.score); });
  std::ranges::stable_sort(detections, std::greater(), &Detection::score);
  if (std::ssize(detections) > count) detections.resize(count);
}

class Detector {
 public:
  explicit Detector(const Call& call) : call_(call), options_(call.op->source->custom_options) {
    const Shape& encodings = call.ranked(0, 3).shape;
    const Shape& scores = call.ranked(1, 3).shape;
    columns_ = scores[2];
    require(encodings[0] == 1 && encodings[2] >= 4 && scores[0] == 1 && scores[1] == encodings[1] &&
                call[2].shape == Shape{encodings[1], 4} && columns_ >= options_.classes &&
                columns_ <= options_.classes + 1,
            text("engine", "Its boxes, scores and anchors do not fit each other."));
    scores_ = reals_in(call[1], call.tensor(1));
    const Floats encoded = reals_in(call[0], call.tensor(0));
    const Floats anchors = reals_in(call[2], call.tensor(2));
    for (int64_t anchor = 0; anchor < encodings[1]; ++anchor)
      boxes_.push_back(decode(&encoded[anchor * encodings[2]], &anchors[anchor * 4], options_));
  }

  std::vector<Array> run() const {
    const int64_t slots = options_.most_detections * options_.classes_per_detection;
    Array boxes = blank(DataType::Float32, checked_shape({1, slots, 4}));
    Array labels = blank(DataType::Float32, checked_shape({1, slots}));
    Array scores = labels;
    const auto put = [&](int64_t slot, const Detection& detection) {
      std::ranges::copy(boxes_[detection.anchor], &boxes.as<float>()[4 * slot]);
      labels.as<float>()[slot] = static_cast<float>(detection.label);
      scores.as<float>()[slot] = detection.score;
    };
    const Detections found = options_.class_by_class ? best_of_each_class() : best_of_all_classes();
    for (int64_t index = 0; index < std::ssize(found); ++index) {
      if (options_.class_by_class) {
        put(index, found[index]);
        continue;
      }
      int64_t slot = index * options_.classes_per_detection;
      for (const Detection& label : best_labels(found[index].anchor, options_.classes_per_detection))
        put(slot++, label);
    }
    return {boxes, labels, scores, array_of({1}, {static_cast<float>(found.size())})};
  }

 private:
  /// A first column of scores that is to spare is the background's.
  Detection at(int64_t anchor, int64_t label) const {
    return {anchor, label, scores_[(anchor + 1) * columns_ - options_.classes + label]};
  }

  Detections best_labels(int64_t anchor, int64_t count) const {
    Detections labels;
    for (int64_t label = 0; label < options_.classes; ++label) labels.push_back(at(anchor, label));
    keep_best(labels, count);
    return labels;
  }

  Detections suppress(Detections candidates, int64_t count) const {
    std::erase_if(candidates, [&](const Detection& candidate) { return candidate.score < options_.least_score; });
    keep_best(candidates, std::ssize(candidates));
    Detections kept;
    for (const Detection& candidate : candidates) {
      call_.job.checkpoint();
      if (std::ssize(kept) == count) break;
      const auto hides = [&](const Detection& better) {
        return overlap(boxes_[better.anchor], boxes_[candidate.anchor]) > options_.most_overlap;
      };
      if (std::ranges::none_of(kept, hides)) kept.push_back(candidate);
    }
    return kept;
  }

  Detections best_of_all_classes() const {
    Detections candidates;
    for (int64_t anchor = 0; anchor < std::ssize(boxes_); ++anchor) {
      for (const Detection& best : best_labels(anchor, 1)) candidates.push_back(best);
    }
    return suppress(std::move(candidates), options_.most_detections);
  }

  Detections best_of_each_class() const {
    Detections found;
    for (int64_t label = 0; label < options_.classes; ++label) {
      Detections candidates;
      for (int64_t anchor = 0; anchor < std::ssize(boxes_); ++anchor) candidates.push_back(at(anchor, label));
      for (const Detection& kept : suppress(std::move(candidates), options_.detections_per_class))
        found.push_back(kept);
    }
    keep_best(found, options_.most_detections);
    return found;
  }

  const Call& call_;
  Options options_;
  int64_t columns_ = 0;
  Floats scores_;
  std::vector<Box> boxes_;
};

constexpr Kernel kernels[] = {
    {OpKind::Custom, [](const Call& call) -> Outputs { return Detector(call).run(); }, real_types, 0,
     [](OpView op) { return op->source && op->source->custom_code == "TFLite_Detection_PostProcess"; }},
};

}  // namespace

std::span<const Kernel> detection_kernels() { return kernels; }

}  // namespace telltale::reference
