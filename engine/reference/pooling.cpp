#include <cmath>
#include <limits>

#include "engine/reference/call.hpp"
#include "engine/reference/window.hpp"

namespace telltale::reference {
namespace {

/// The inputs that one output covers, without any padding.
struct Extent {
  Extent(const Window& window, int64_t output)
      : first(std::max<int64_t>(output * window.stride - window.before, 0)),
        end(std::min(output * window.stride - window.before + window.kernel, window.input)) {}

  int64_t first;
  int64_t end;
};

float mean_of(float sum, int64_t count) { return sum / static_cast<float>(count); }
int64_t mean_of(int64_t sum, int64_t count) { return (sum + (sum > 0 ? count : -count) / 2) / count; }

template <typename Number>
std::vector<Number> pool_values(const Call& call, const std::vector<Number>& input, const Window& rows,
                                const Window& columns, const Shape& shape) {
  const bool average = call.op->kind != OpKind::MaxPool2d;
  const int64_t depth = shape[3];
  std::vector<Number> result(element_count(shape), average ? 0 : std::numeric_limits<Number>::lowest());
  for (int64_t pixel = 0; pixel * depth < std::ssize(result); ++pixel) {
    call.job.checkpoint();
    const Extent across(columns, pixel % columns.output);
    const Extent down(rows, pixel / columns.output % rows.output);
    const int64_t batch = pixel / columns.output / rows.output;
    const std::span<Number> to(&result[pixel * depth], depth);
    for (int64_t y = down.first; y < down.end; ++y) {
      for (int64_t x = across.first; x < across.end; ++x) {
        const Number* from = &input[((batch * rows.input + y) * columns.input + x) * depth];
        for (Number& value : to) value = average ? value + *from++ : std::max(value, *from++);
      }
    }
    if (!average) continue;
    const int64_t count = (down.end - down.first) * (across.end - across.first);
    ensure(count > 0, "a pool's window touches its input");
    for (Number& value : to) value = mean_of(value, count);
  }
  return result;
}

Outputs pool(const Call& call) {
  const Array& input = call.ranked(0, 4);
  const auto options = call.op->as<Pool>();
  const Window rows = Window{input.shape[1], options.kernel.height, options.stride.height}.padded(options.padding);
  const Window columns = Window{input.shape[2], options.kernel.width, options.stride.width}.padded(options.padding);
  const Shape shape = checked_shape({input.shape[0], rows.output, columns.output, input.shape[3]});
  if (input.type != DataType::Float32)
    return wrapped(input.type, shape, pool_values(call, integers_in(input), rows, columns, shape));
  Floats values = floats_in(input);
  if (call.op->kind != OpKind::L2Pool2d) return array_of(shape, pool_values(call, values, rows, columns, shape));
  for (float& value : values) value *= value;
  values = pool_values(call, values, rows, columns, shape);
  for (float& value : values) value = std::sqrt(value);
  return array_of(shape, values);
}

constexpr Kernel kernels[] = {
    {OpKind::AveragePool2d, pool, real_types},
    {OpKind::L2Pool2d, pool, float_types},
    {OpKind::MaxPool2d, pool, real_types},
};

}  // namespace

std::span<const Kernel> pooling_kernels() { return kernels; }

}  // namespace telltale::reference
