#include "engine/samples/tensor_values.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ir/stand_in.hpp"
#include "engine/reference/interpreter.hpp"
#include "engine/reference/values.hpp"

namespace telltale::samples {

Array tensor_value(const Model& source, std::span<const Array> inputs, size_t subgraph, TensorId tensor,
                   const Job& job) {
  refuse_stand_in(source);
  const Tensor& wanted = source.graphs.at(subgraph)[tensor];
  if (wanted.constant() && !wanted.encoded && !wanted.variable) return Array::of_constant(wanted);
  std::optional<Array> value;
  const auto observe = [&](OpView op, reference::Frame& frame) {
    const bool touches = std::ranges::count(op->outputs, tensor) + std::ranges::count(op->inputs, tensor) > 0;
    if (touches && frame.subgraph() == subgraph) value = frame.read(tensor);
  };
  const Result<std::vector<Array>> outputs =
      attempt([&] { return reference::Interpreter(source, {.observe = observe}).run(inputs, job); });
  job.checkpoint();
  // An operator without a kernel hides nothing that came before it.
  if (value) return *value;
  throw Error(outputs ? text("engine", "Tensor \"{name}\" gets no value in this inference.")(wanted.name)
                      : outputs.error);
}

std::vector<float> real_values(const Array& array, const Tensor& tensor) {
  if (array.type == DataType::Float32 || array.type == DataType::Float16) return reference::floats_in(array);
  if (!is_integer(array.type) && array.type != DataType::Bool) return {};
  const Quantisation& quantisation = tensor.quantisation;
  const bool has_axis = quantisation.axis >= 0 && quantisation.axis < std::ssize(array.shape);
  const int64_t run = has_axis ? std::max<int64_t>(1, dense_strides(array.shape)[quantisation.axis]) : 1;
  std::vector<float> reals;
  for (const int64_t code : reference::integers_in(array)) {
    const size_t channel = quantisation.per_axis() ? reals.size() / run % quantisation.scales.size() : 0;
    const float scale = quantisation.present() ? quantisation.scale(channel) : 1;
    reals.push_back(scale * (static_cast<float>(code) - static_cast<float>(quantisation.zero_point(channel))));
  }
  return reals;
}

Statistics statistics_of(const Array& array, const Tensor& tensor) {
  constexpr int bins = 64;
  std::vector<float> values = real_values(array, tensor);
  std::erase_if(values, [](float value) { return !std::isfinite(value); });
  if (values.empty()) return {};
  const auto count = static_cast<double>(values.size());
  const auto [lowest, highest] = std::ranges::minmax(values);
  Statistics statistics{lowest, highest, 0, 0, std::vector<int64_t>(bins), lowest, highest};
  if (reference::is_quantised_type(array.type) && tensor.quantisation.present() && !tensor.quantisation.per_axis()) {
    const int64_t low = lowest_of(array.type);
    const int64_t high = highest_of(array.type);
    const int64_t zero = tensor.zero_point();
    // Each code lies in the middle of its step, so that all bins hold equally many codes.
    statistics.first_edge = tensor.scale() * (static_cast<double>(low - zero) - 0.5);
    statistics.last_edge = tensor.scale() * (static_cast<double>(high - zero) + 0.5);
    const auto at_an_end = [&](int64_t code) { return code != zero && (code == low || code == high); };
    statistics.saturated = static_cast<double>(std::ranges::count_if(reference::integers_in(array), at_an_end)) / count;
  }
  const double span = statistics.last_edge - statistics.first_edge;
  for (const float value : values) {
    statistics.mean += value / count;
    const double bin = span > 0 && std::isfinite(span) ? (value - statistics.first_edge) / span * bins : 0;
    ++statistics.histogram[static_cast<size_t>(std::clamp(bin, 0.0, bins - 1.0))];
  }
  return statistics;
}

std::vector<Picture> channel_pictures(const Array& array, const Tensor& tensor, size_t most) {
  const std::vector<float> values = real_values(array, tensor);
  if (array.shape.size() < 3 || values.empty()) return {};
  const int height = array.shape.end()[-3];
  const int width = array.shape.end()[-2];
  const auto depth = static_cast<size_t>(array.shape.back());
  std::vector<Picture> pictures;
  std::vector<float> plane(static_cast<size_t>(height) * width);
  for (size_t channel = 0; channel < std::min(depth, most); ++channel) {
    for (size_t pixel = 0; pixel < plane.size(); ++pixel) plane[pixel] = values[pixel * depth + channel];
    const auto [low, high] = std::ranges::minmax(plane);
    Picture& picture = pictures.emplace_back(Picture::filled(height, width));
    for (size_t index = 0; index < picture.pixels.size(); ++index)
      picture.pixels[index] = grey_between(plane[index / Picture::channels], low, high);
  }
  return pictures;
}

uint8_t grey_between(float value, float low, float high) {
  const float share = (value - low) / (high - low);
  return share > 0 ? static_cast<uint8_t>(std::lround(std::min(share, 1.0F) * UINT8_MAX)) : 0;
}

}  // namespace telltale::samples
