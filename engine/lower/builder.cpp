#include "engine/lower/builder.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/constraints/limits.hpp"
#include "engine/lower/family_steps.hpp"

namespace telltale::lower {

void Builder::begin(OpId origin) {
  origin_ = origin;
  purpose_ = {};
  first_step_ = graph_.steps.size();
}

View Builder::buffer(Buffer::Role role, DataType type, int32_t zero_point, const Sizes& sizes, TensorId tensor) {
  const View view = View::dense(graph_.buffers.size(), stored_type(type), zero_point, sizes);
  graph_.buffers.push_back({.role = role,
                            .bytes = view.elements() * bytes_of(type),
                            .width = sizes.size() >= 2 ? sizes[sizes.size() - 2] : 1,
                            .depth = view.depth(),
                            .element_bytes = bytes_of(type),
                            .tensor = tensor});
  return view;
}

View Builder::temporary(const Sizes& sizes, DataType type, int32_t zero_point) {
  return buffer(Buffer::Role::Private, type, zero_point, sizes);
}

View Builder::constant(Bytes data, const Sizes& sizes, DataType type, int32_t zero_point) {
  View view = buffer(Buffer::Role::Constant, type, zero_point, sizes);
  graph_.buffers.back().data = std::move(data);
  return view;
}

View Builder::constant(const std::vector<int64_t>& values, const Sizes& sizes, DataType type) {
  const size_t size = bytes_of(type);
  std::vector<uint8_t> bytes(values.size() * size);
  for (size_t index = 0; index < values.size(); ++index) std::memcpy(&bytes[index * size], &values[index], size);
  return constant(Bytes(std::move(bytes)), sizes, type);
}

View Builder::scalar(int64_t value, DataType type, int32_t zero_point) {
  if (type == DataType::Int32 && !can().take_int32_scalars) return constant(std::vector{value}, {}, type);
  return {.type = stored_type(type), .zero_point = zero_point, .scalar = static_cast<int32_t>(value)};
}

void Builder::add(Step step, const Destination& to) {
  const bool u85 = accelerator_.family() == Family::U85;
  if (u85 && add_in_two_steps(*this, step, to)) return;
  append(std::move(step), to);
  u85 ? adapt_to_u85(graph_.steps.back()) : adapt_to_u55(graph_.steps.back());
}

void Builder::append(Step step, const Destination& to) {
  constexpr size_t most_steps = 50'000;
  if (graph_.steps.size() - first_step_ >= most_steps) {
    throw Error(text("engine", "It would take more than {limit} NPU operations.")(most_steps));
  }
  step.ofm = to.view.map();
  if (step.arithmetic.transposition != npu::Transposition::Hwc) step.ofm.shape = step.ifm.shape;
  step.arithmetic.output = to.stage;
  step.table = to.table;
  step.origin = origin_;
  step.purpose = purpose_;
  // The scheduler cuts a convolution's output channels into slices of any size.
  const int64_t longest =
      std::max({step.ofm.shape.height, step.ofm.shape.width, step.ifm.shape.height, step.ifm.shape.width,
                step.parameters && !mixes_channels(step.arithmetic.kernel) ? 1 : step.ifm.shape.depth});
  if (longest > limits::axis && !is_transfer(step.arithmetic.kernel))
    throw Error(text("engine", "An axis has {size} elements; the limit is {limit}.")(longest, limits::axis));
  graph_.steps.push_back(std::move(step));
}

Bytes interpolation_table(const std::array<int16_t, 513>& entries) {
  std::vector<uint8_t> bytes;
  for (size_t index = 0; index + 1 < entries.size(); ++index) {
    const int32_t slope = entries[index + 1] - entries[index];
    if (slope != static_cast<int16_t>(slope)) {
      throw Error(
          text("engine", "The function jumps by {step} steps between two LUT entries; the limit is 32767.")(slope));
    }
    append(bytes, entries[index]);
    append(bytes, static_cast<int16_t>(slope));
  }
  return bytes;
}

}  // namespace telltale::lower
