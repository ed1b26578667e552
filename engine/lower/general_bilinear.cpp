#include <algorithm>
#include <cmath>

#include "engine/base/numeric.hpp"
#include "engine/lower/recipes.hpp"
#include "engine/lower/wide.hpp"

namespace telltale::lower {
namespace {

/// Of the weights along each axis, as in TFLite's integer kernel.
constexpr int fraction_bits = 10;
constexpr int64_t whole = int64_t{1} << fraction_bits;
/// What int16 sums lose between the two axes, so that the second fits 32 bits.
constexpr int dropped_bits = 5;

/// For each output along one axis, the two neighbours and their weights.
struct Neighbours {
  std::array<std::vector<int64_t>, 2> sources;
  std::array<std::vector<int64_t>, 2> weights;
};

/// In steps of 1 / `whole`. TFLite steps in that unit too, but places uint8 samples in float32.
int64_t position_of(OpView op, size_t axis, int64_t output) {
  const auto resize = op->as<Resize>();
  const int64_t ends = resize.align_corners && op.output().shape[axis] > 1 ? 1 : 0;
  const int64_t inputs = op.input().shape[axis] - ends;
  const int64_t outputs = op.output().shape[axis] - ends;
  if (op.input().type == DataType::UInt8) {
    const float centre = resize.half_pixel_centres ? 0.5F : 0;
    const float step = static_cast<float>(inputs) / static_cast<float>(outputs);
    return std::llround(((static_cast<float>(output) + centre) * step - centre) * whole);
  }
  const int64_t step = (whole * inputs + outputs / 2) / outputs;
  return output * step + (resize.half_pixel_centres ? step / 2 - whole / 2 : 0);
}

Neighbours neighbours_of(OpView op, size_t axis, int64_t first, int64_t count) {
  Neighbours neighbours;
  for (int64_t output = first; output < first + count; ++output) {
    const int64_t position = position_of(op, axis, output);
    const int64_t fraction = position & (whole - 1);
    for (const int side : {0, 1}) {
      neighbours.sources[side].push_back(
          std::clamp<int64_t>((position >> fraction_bits) + side, 0, op.input().shape[axis] - 1));
      neighbours.weights[side].push_back(side == 0 ? whole - fraction : fraction);
    }
  }
  return neighbours;
}

/// The weighted sums, as int32.
View mix(Builder& builder, const View& from, size_t axis, const Neighbours& neighbours) {
  Sizes sizes = from.sizes();
  Sizes along(sizes.size(), 1);
  sizes[axis] = along[axis] = std::ssize(neighbours.sources[0]);
  std::array<View, 2> terms;
  for (size_t side = 0; side < 2; ++side) {
    const View values = builder.temporary(sizes, from.type);
    gather_along(builder, from, axis, neighbours.sources[side], values);
    terms[side] =
        wide(builder, npu::Kernel::Multiply, values, builder.constant(neighbours.weights[side], along, from.type));
  }
  return wide(builder, npu::Kernel::Add, terms[0], terms[1]);
}

}  // namespace

void lower_general_bilinear(const Context& context) {
  // The sums go in stripes of about this many elements, unless the commands of so many stripes would cost more.
  constexpr int64_t stripe_elements = 4096;
  constexpr int64_t most_stripes = 64;
  Builder& builder = context.builder;
  const View to = context.output().view.raw();
  View from = context.input().raw();
  const int dropped = is_8_bit(from.type) ? 0 : dropped_bits;
  if (is_8_bit(from.type)) {
    const View words = builder.temporary(from.sizes(), DataType::Int16);
    convert(builder, from, words);
    from = words;
  }
  const int64_t height = to.size(1);
  const int64_t stripe = std::max(stripe_elements * height / to.elements(), divide_up(height, most_stripes));
  const Neighbours columns = neighbours_of(context.op, 2, 0, to.size(2));
  for (int64_t first = 0; first < height; first += stripe) {
    const int64_t count = std::min(stripe, height - first);
    View rows = mix(builder, from, 1, neighbours_of(context.op, 1, first, count));
    if (dropped > 0) rows = Wide(builder).shift_right(rows, dropped);
    binary(builder, npu::Kernel::Multiply, mix(builder, rows, 2, columns), builder.scalar(away_from_zero),
           to.slice(1, first, count), natural({1, 30 + 2 * fraction_bits - dropped}));
  }
}

}  // namespace telltale::lower
