#include <cmath>

#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/selection.hpp"

namespace telltale::reference {
namespace {

/// Where the outputs along one axis lie in the input.
class Sampling {
 public:
  Sampling(Resize options, int64_t input, int64_t output) : options_(options), last_(input - 1) {
    const int64_t ends = options.align_corners && output > 1 ? 1 : 0;
    step_ = static_cast<float>(input - ends) / static_cast<float>(output - ends);
    fixed_step_ = (1024 * (input - ends) + (output - ends) / 2) / (output - ends);
  }

  int64_t nearest(int64_t output) const {
    const float position = (static_cast<float>(output) + centre()) * step_;
    return inside(to_integer(options_.align_corners ? std::round(position) : std::floor(position)));
  }

  /// Two neighbours, and the weight of the second.
  template <typename Weight>
  struct Between {
    int64_t lower;
    int64_t upper;
    Weight weight;
  };

  Between<float> between(int64_t output) const {
    const float position = (static_cast<float>(output) + centre()) * step_ - centre();
    const int64_t lower = inside(to_integer(std::floor(position)));
    return {lower, inside(to_integer(std::ceil(position))), position - static_cast<float>(lower)};
  }

  /// With ten fractional bits.
  Between<int64_t> between_fixed(int64_t output) const {
    const int64_t position = output * fixed_step_ + (options_.half_pixel_centres ? fixed_step_ / 2 - 512 : 0);
    return {inside(position >> 10), inside((position >> 10) + 1), position & 1023};
  }

 private:
  float centre() const { return options_.half_pixel_centres ? 0.5F : 0; }
  int64_t inside(int64_t index) const { return std::clamp<int64_t>(index, 0, last_); }

  Resize options_;
  int64_t last_;
  float step_;
  int64_t fixed_step_;
};

Shape resized_shape(const Call& call) {
  const Shape& input = call.ranked(0, 4).shape;
  const Integers size = call.integers(Operand::Sizes);
  require(size.size() == 2 && size[0] > 0 && size[1] > 0 && input[1] > 0 && input[2] > 0,
          text("engine", "It needs a positive height and width, before and after."));
  return checked_shape({input[0], size[0], size[1], input[3]});
}

Outputs resize_nearest(const Call& call) {
  const Shape shape = resized_shape(call);
  Selection selection(call[0]);
  for (const size_t axis : {1, 2}) {
    const Sampling sampling(call.op->as<Resize>(), call[0].shape[axis], shape[axis]);
    selection.along(axis, shape[axis], [&](int64_t output) { return sampling.nearest(output); });
  }
  return selection.copy();
}

/// The sums of four weighted neighbours, where a whole weight is `one`.
template <typename Number>
std::vector<Number> blend(const Call& call, const std::vector<Number>& input, const Shape& shape, Number one,
                          Sampling::Between<Number> (Sampling::*between)(int64_t) const) {
  const Shape& from = call[0].shape;
  const Sampling rows(call.op->as<Resize>(), from[1], shape[1]);
  const Sampling columns(call.op->as<Resize>(), from[2], shape[2]);
  const int64_t depth = shape[3];
  std::vector<Number> result(element_count(shape));
  for (int64_t pixel = 0; pixel * depth < std::ssize(result); ++pixel) {
    const auto x = (columns.*between)(pixel % shape[2]);
    const auto y = (rows.*between)(pixel / shape[2] % shape[1]);
    const int64_t first_row = pixel / shape[2] / shape[1] * from[1];
    for (int64_t channel = 0; channel < depth; ++channel) {
      const auto at = [&](int64_t row, int64_t column) {
        return input[((first_row + row) * from[2] + column) * depth + channel];
      };
      result[pixel * depth + channel] = at(y.lower, x.lower) * (one - y.weight) * (one - x.weight) +
                                        at(y.upper, x.lower) * y.weight * (one - x.weight) +
                                        at(y.lower, x.upper) * (one - y.weight) * x.weight +
                                        at(y.upper, x.upper) * y.weight * x.weight;
    }
  }
  return result;
}

Outputs resize_bilinear(const Call& call) {
  const Shape shape = resized_shape(call);
  const Array& input = call[0];
  if (input.type == DataType::Float32)
    return array_of(shape, blend(call, floats_in(input), shape, 1.F, &Sampling::between));

  Integers codes = integers_in(input);
  if (input.type == DataType::UInt8) {
    const Floats blended = blend(call, Floats(codes.begin(), codes.end()), shape, 1.F, &Sampling::between);
    codes.resize(blended.size());
    std::ranges::transform(blended, codes.begin(), [](float value) { return to_integer(value + 0.5F); });
  } else {
    codes = blend(call, codes, shape, int64_t{1024}, &Sampling::between_fixed);
    for (int64_t& code : codes) code = shift_half_away(code, 20);
  }
  return saturated(input.type, shape, std::move(codes));
}

constexpr Kernel kernels[] = {
    {OpKind::ResizeBilinear, resize_bilinear, real_types},
    {OpKind::ResizeNearest, resize_nearest, movable_types},
};

}  // namespace

std::span<const Kernel> resizing_kernels() { return kernels; }

}  // namespace telltale::reference
