#include "engine/samples/answer.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "engine/samples/boxes.hpp"
#include "engine/samples/hints.hpp"
#include "engine/samples/tensor_values.hpp"

namespace telltale::samples {
namespace {

using Labels = std::span<const std::string>;

Guess labelled(Guess guess, Labels labels) {
  if (guess.index >= 0 && guess.index < std::ssize(labels)) guess.label = labels[guess.index];
  return guess;
}

std::vector<Guess> best_of(std::vector<Guess> guesses, size_t most, Labels labels) {
  std::erase_if(guesses, [](const Guess& guess) { return std::isnan(guess.score); });
  std::ranges::stable_sort(guesses, std::greater(), &Guess::score);
  guesses.resize(std::min(guesses.size(), most));
  for (Guess& guess : guesses) guess = labelled(guess, labels);
  return guesses;
}

bool are_probabilities(const std::vector<float>& values) {
  // Rounding a thousand small shares to 8 bits loses much of their sum.
  const double sum = std::accumulate(values.begin(), values.end(), 0.0);
  return std::ranges::min(values) >= 0 && sum > 0.5 && sum < 1.1;
}

Answer as_boxes(FoundBoxes found, Labels labels, const Rectangle& seen) {
  // The detection operator does not count the background, but label files often do.
  if (!labels.empty() && (labels.front() == "???" || labels.front() == "background")) labels = labels.subspan(1);
  const auto down = [&](double place) { return std::clamp(std::lerp(seen.top, seen.bottom, place), 0.0, 1.0); };
  const auto across = [&](double place) { return std::clamp(std::lerp(seen.left, seen.right, place), 0.0, 1.0); };
  std::erase_if(found.boxes, [](const Detection& detection) {
    return !std::isfinite(detection.box.top + detection.box.left + detection.box.bottom + detection.box.right);
  });
  for (auto& [guess, box] : found.boxes) {
    guess = labelled(guess, labels);
    box = {down(box.top), across(box.left), down(box.bottom), across(box.right)};
  }
  return {.kind = Answer::Kind::Boxes, .output = std::ranges::min(found.outputs), .boxes = std::move(found.boxes)};
}

/// With a depth of 1, the values are the classes themselves.
void fill_mask(Answer& answer, int height, int width, int depth, size_t most, Labels labels) {
  answer.kind = Answer::Kind::Mask;
  answer.picture = Picture::filled(height, width);
  std::map<int64_t, double> shares;
  for (int pixel = 0; pixel < height * width; ++pixel) {
    const auto scores = answer.values.begin() + static_cast<ptrdiff_t>(pixel) * depth;
    const int64_t index = depth == 1 ? std::llround(*scores) : std::max_element(scores, scores + depth) - scores;
    std::ranges::copy(colour_of_class(index), answer.picture.at(pixel / width, pixel % width));
    shares[index] += 1.0 / height / width;
  }
  for (const auto& [index, share] : shares) answer.classes.push_back({index, {}, share});
  answer.classes = best_of(answer.classes, most, labels);
}

/// The values span black to white, unless they lie in 0 to 1 already.
void fill_picture(Answer& answer, const PictureLayout& layout) {
  answer.kind = Answer::Kind::Picture;
  answer.picture = Picture::filled(layout.height, layout.width);
  const auto [lowest, highest] = std::ranges::minmax(answer.values);
  const float low = std::min(lowest, 0.0F);
  const float high = std::max(highest, 1.0F);
  const size_t pixels = answer.picture.pixels.size() / Picture::channels;
  for (size_t index = 0; index < answer.picture.pixels.size(); ++index) {
    const size_t pixel = index / Picture::channels;
    const size_t channel = index % Picture::channels % layout.channels;
    const float value =
        answer.values[layout.channels_first ? channel * pixels + pixel : pixel * layout.channels + channel];
    answer.picture.pixels[index] = grey_between(value, low, high);
  }
}

Answer answer_for(const Graph& graph, const Array& array, size_t output, Labels labels, size_t most) {
  constexpr int smallest_map = 4;
  const Tensor& tensor = graph[graph.outputs[output]];
  Answer answer{.output = output, .values = real_values(array, tensor)};
  if (answer.values.size() < 2) return answer;
  const Shape& shape = array.shape;
  const bool sees_picture = !graph.inputs.empty() && picture_layout(graph[graph.inputs.front()].shape);
  const bool is_alone = sees_picture && graph.outputs.size() == 1;
  const bool is_map = is_alone && (shape.size() == 3 || shape.size() == 4) && shape[0] == 1 &&
                      std::min(shape[1], shape[2]) >= smallest_map;
  const bool holds_indices = is_integer(array.type) && !tensor.quantisation.present();
  const int depth = shape.size() == 4 ? shape[3] : 1;
  const std::optional<PictureLayout> layout = shape.size() == 4 ? picture_layout(shape) : std::nullopt;
  const bool has_labels = labels.size() == answer.values.size();
  if (std::ranges::max(shape) == array.elements() && !holds_indices &&
      (has_labels || is_alone || are_probabilities(answer.values))) {
    answer.kind = Answer::Kind::Classes;
    for (const float score : answer.values) answer.classes.push_back({std::ssize(answer.classes), {}, score});
    // Some ImageNet label files have a background class that the model lacks.
    const bool one_more = labels.size() == answer.values.size() + 1;
    answer.classes = best_of(answer.classes, most, one_more ? labels.subspan(1) : has_labels ? labels : Labels());
  } else if (is_map && (depth == 1 ? holds_indices
                                   : depth != Picture::channels ||
                                         are_probabilities({answer.values.begin(), answer.values.begin() + depth}))) {
    fill_mask(answer, shape[1], shape[2], depth, most, labels);
  } else if (is_alone && layout) {
    fill_picture(answer, *layout);
  }
  if (answer.kind != Answer::Kind::Plot) answer.values.clear();
  return answer;
}

void draw_outline(Picture& picture, const Rectangle& box, std::array<uint8_t, 3> colour) {
  const int thickness = 1 + std::max(picture.height, picture.width) / 300;
  const auto top = static_cast<int>(box.top * (picture.height - 1));
  const auto left = static_cast<int>(box.left * (picture.width - 1));
  const auto bottom = static_cast<int>(box.bottom * (picture.height - 1));
  const auto right = static_cast<int>(box.right * (picture.width - 1));
  for (int row = top; row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) {
      if (std::min({row - top, bottom - row, column - left, right - column}) < thickness)
        std::ranges::copy(colour, picture.at(row, column));
    }
  }
}

void blend_mask(Picture& picture, const Picture& mask, const Rectangle& seen) {
  for (int row = 0; row < picture.height; ++row) {
    const double down = ((row + 0.5) / picture.height - seen.top) / (seen.bottom - seen.top);
    for (int column = 0; column < picture.width; ++column) {
      const double across = ((column + 0.5) / picture.width - seen.left) / (seen.right - seen.left);
      if (down < 0 || down >= 1 || across < 0 || across >= 1) continue;
      const uint8_t* colour = mask.at(static_cast<int>(down * mask.height), static_cast<int>(across * mask.width));
      uint8_t* pixel = picture.at(row, column);
      for (int channel = 0; channel < Picture::channels; ++channel)
        pixel[channel] = std::midpoint(pixel[channel], colour[channel]);
    }
  }
}

}  // namespace

Message Guess::name() const {
  return label.empty() ? text("engine", "class {index}")(index) : text("engine", "{words}")(label);
}

std::vector<Answer> answers_of(const Model& model, std::span<const Array> outputs, const AnswerOptions& options) {
  const Graph& graph = model.graphs.front();
  const std::vector<std::string> labels = options.labels.empty() ? packed_labels(model) : options.labels;
  const std::optional<FoundBoxes> boxes = find_boxes(graph, outputs, labels.size(), options.least_box_score);
  std::vector<Answer> answers;
  if (boxes) answers.push_back(as_boxes(*boxes, labels, options.seen));
  for (size_t output = 0; output < outputs.size(); ++output) {
    if (!boxes || std::ranges::count(boxes->outputs, output) == 0)
      answers.push_back(answer_for(graph, outputs[output], output, labels, options.most_classes));
  }
  return answers;
}

std::array<uint8_t, 3> colour_of_class(int64_t index) {
  // Okabe and Ito's colours, which stay apart for colour-blind readers.
  constexpr std::array<std::array<uint8_t, 3>, 7> colours{
      {{230, 159, 0}, {86, 180, 233}, {0, 158, 115}, {240, 228, 66}, {0, 114, 178}, {213, 94, 0}, {204, 121, 167}}};
  return index <= 0 ? std::array<uint8_t, 3>{} : colours[static_cast<size_t>(index - 1) % colours.size()];
}

Picture illustration(const Answer& answer, const Sample& sample) {
  if (!sample.picture || (answer.kind != Answer::Kind::Boxes && answer.kind != Answer::Kind::Mask))
    return answer.picture;
  Picture picture = *sample.picture;
  if (answer.kind == Answer::Kind::Mask) blend_mask(picture, answer.picture, sample.seen);
  for (const Detection& detection : answer.boxes)
    draw_outline(picture, detection.box, colour_of_class(detection.guess.index + 1));
  return picture;
}

}  // namespace telltale::samples
