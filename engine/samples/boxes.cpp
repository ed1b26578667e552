#include "engine/samples/boxes.hpp"

#include <algorithm>
#include <cmath>

#include "engine/samples/tensor_values.hpp"

namespace telltale::samples {
namespace {

constexpr int box_sides = 4;

std::optional<FoundBoxes> post_processed(const Graph& graph, std::span<const Array> outputs, double least_score) {
  const auto op = std::ranges::find_if(graph.operators, [](const OperatorPtr& candidate) {
    return candidate->source && candidate->source->custom_code == "TFLite_Detection_PostProcess";
  });
  if (op == graph.operators.end() || (*op)->outputs.size() != 4) return std::nullopt;
  FoundBoxes found;
  std::vector<std::vector<float>> values;
  for (const TensorId id : (*op)->outputs) {
    const size_t output = std::ranges::find(graph.outputs, id) - graph.outputs.begin();
    if (output >= outputs.size()) return std::nullopt;
    found.outputs.push_back(output);
    values.push_back(real_values(outputs[output], graph[id]));
  }
  const std::vector<float>& corners = values[0];
  const std::vector<float>& classes = values[1];
  const std::vector<float>& scores = values[2];
  const float count = values[3].empty() ? 0 : values[3].front();
  for (size_t box = 0; box < std::min({corners.size() / box_sides, classes.size(), scores.size()}); ++box) {
    const float* sides = &corners[box * box_sides];
    if (static_cast<float>(box) < count && scores[box] >= least_score)
      found.boxes.push_back({{std::llround(classes[box]), {}, scores[box]}, {sides[0], sides[1], sides[2], sides[3]}});
  }
  return found;
}

/// Whether that many cells make up grids whose strides double from one to the next.
bool is_cell_count(int64_t count, const PictureLayout& input) {
  for (const int finest : {4, 8, 16}) {
    int64_t cells = 0;
    for (int stride = finest; stride <= 64; stride *= 2) {
      cells += int64_t{(input.height + stride - 1) / stride} * ((input.width + stride - 1) / stride);
      if (cells == count && stride > finest) return true;
    }
  }
  return false;
}

double overlap(const Rectangle& first, const Rectangle& second) {
  const auto area = [](const Rectangle& box) {
    return std::max(0.0, box.bottom - box.top) * std::max(0.0, box.right - box.left);
  };
  const double shared = area({std::max(first.top, second.top), std::max(first.left, second.left),
                              std::min(first.bottom, second.bottom), std::min(first.right, second.right)});
  return shared > 0 ? shared / (area(first) + area(second) - shared) : 0;
}

/// Non-maximum suppression within each class, with Ultralytics' usual limits.
std::vector<Detection> best_apart(std::vector<Detection> candidates) {
  constexpr double most_overlap = 0.45;
  constexpr size_t most_boxes = 300;
  std::ranges::stable_sort(candidates, std::greater(), [](const Detection& box) { return box.guess.score; });
  std::vector<Detection> kept;
  for (const Detection& candidate : candidates) {
    const auto hides_it = [&](const Detection& better) {
      return better.guess.index == candidate.guess.index && overlap(better.box, candidate.box) > most_overlap;
    };
    if (kept.size() < most_boxes && std::ranges::none_of(kept, hides_it)) kept.push_back(candidate);
  }
  return kept;
}

/// Each candidate has a centre, a size and the scores of the classes. YOLOv5 has three for each cell, and an
/// objectness.
std::optional<std::vector<Detection>> yolo_boxes(const Array& array, const Tensor& tensor, const PictureLayout& input,
                                                 size_t labels, double least_score) {
  constexpr int anchors = 3;
  if (array.shape.size() != 3 || array.shape[0] != 1) return std::nullopt;
  const bool fields_first = is_cell_count(array.shape[2], input);
  const int64_t count = array.shape[fields_first ? 2 : 1];
  const int64_t fields = array.shape[fields_first ? 1 : 2];
  const bool has_objectness = !is_cell_count(count, input);
  const int64_t first_class = box_sides + (has_objectness ? 1 : 0);
  if (fields <= first_class || (has_objectness && (count % anchors != 0 || !is_cell_count(count / anchors, input))))
    return std::nullopt;
  // Pose and segmentation models put more after the classes.
  const int64_t end = labels > 0 ? std::min(fields, first_class + static_cast<int64_t>(labels)) : fields;
  const std::vector<float> values = real_values(array, tensor);
  const auto at = [&](int64_t box, int64_t field) {
    return double{values[fields_first ? field * count + box : box * fields + field]};
  };
  constexpr double largest_fraction = 4;
  bool in_pixels = false;
  for (int64_t box = 0; box < count; ++box) in_pixels = in_pixels || at(box, 0) > largest_fraction;
  const double height = in_pixels ? input.height : 1;
  const double width = in_pixels ? input.width : 1;
  std::vector<Detection> candidates;
  for (int64_t box = 0; box < count; ++box) {
    int64_t best = first_class;
    for (int64_t field = first_class; field < end; ++field) best = at(box, field) > at(box, best) ? field : best;
    const double score = at(box, best) * (has_objectness ? at(box, box_sides) : 1);
    if (!(score >= least_score)) continue;
    candidates.push_back({{best - first_class, {}, score},
                          {(at(box, 1) - at(box, 3) / 2) / height, (at(box, 0) - at(box, 2) / 2) / width,
                           (at(box, 1) + at(box, 3) / 2) / height, (at(box, 0) + at(box, 2) / 2) / width}});
  }
  return best_apart(std::move(candidates));
}

}  // namespace

std::optional<FoundBoxes> find_boxes(const Graph& graph, std::span<const Array> outputs, size_t labels,
                                     double least_score) {
  if (std::optional<FoundBoxes> found = post_processed(graph, outputs, least_score)) return found;
  const std::optional<PictureLayout> input =
      graph.inputs.empty() ? std::nullopt : picture_layout(graph[graph.inputs.front()].shape);
  // A detector that leaves its decoding to the firmware has boxes and scores of the same length as separate outputs.
  if (!input || std::ranges::count_if(outputs, [](const Array& array) { return array.shape.size() == 3; }) != 1)
    return std::nullopt;
  for (size_t output = 0; output < outputs.size(); ++output) {
    if (auto boxes = yolo_boxes(outputs[output], graph[graph.outputs[output]], *input, labels, least_score))
      return FoundBoxes{std::move(*boxes), {output}};
  }
  return std::nullopt;
}

}  // namespace telltale::samples
