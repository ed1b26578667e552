#include "engine/npu/weights/filter.hpp"

#include "engine/ir/tensor.hpp"

namespace telltale::npu {

Filter Filter::of(std::array<int32_t, 4> sizes, const std::vector<int16_t>& values) {
  const auto owner = std::make_shared<const std::vector<int16_t>>(values);
  const int64_t row = int64_t{sizes[Column]} * sizes[Input];
  return {.data = Bytes(owner, {reinterpret_cast<const uint8_t*>(owner->data()), 2 * owner->size()}),
          .type = DataType::Int16,
          .sizes = sizes,
          .strides = {row * sizes[Row], row, sizes[Input], 1}};
}

Filter Filter::uniform(std::array<int32_t, 4> sizes, int16_t value) {
  Filter filter = of({1, 1, 1, 1}, {value});
  filter.sizes = sizes;
  filter.strides = {};
  return filter;
}

Filter Filter::slice(Axis axis, int32_t start, int32_t count, int32_t step) const {
  Filter part = *this;
  part.offset += start * strides[axis];
  part.sizes[axis] = count;
  part.strides[axis] *= step;
  return part;
}

int16_t Filter::at(int32_t output, int32_t row, int32_t column, int32_t input) const {
  const int64_t index =
      offset + output * strides[Output] + row * strides[Row] + column * strides[Column] + input * strides[Input];
  return static_cast<int16_t>(integer_at(type, data.data(), index) - zero_point);
}

}  // namespace telltale::npu
