#include <algorithm>

#include "engine/constraints/limits.hpp"
#include "engine/lower/recipes.hpp"
#include "engine/lower/windows.hpp"

namespace telltale::lower {
namespace {

int64_t taps_inside(const Sweep& sweep, int32_t output) {
  const int32_t start = output * sweep.stride - sweep.pad_before;
  return std::min(start + sweep.taps, sweep.input) - std::max(start, 0);
}

/// The NPU only counts the real elements of windows up to 8x8. Larger ones are summed, and each position is then
/// multiplied by its own reciprocal.
void large_padded_average(Builder& builder, const std::array<Sweep, 2>& sweeps, const View& from,
                          const Destination& to) {
  const auto [rows, columns] = sweeps;
  const View sums = builder.temporary(to.view.sizes(), DataType::Int32);
  const npu::Filter ones = npu::Filter::uniform({static_cast<int32_t>(from.depth()), rows.taps, columns.taps, 1}, 1);
  add_windows(builder, {{.kernel = npu::Kernel::Depthwise}, uniform_parameters(ones)}, sweeps, from, sums);

  constexpr int shift = 30;
  std::vector<int64_t> reciprocals;
  for (int32_t row = 0; row < rows.output; ++row) {
    for (int32_t column = 0; column < columns.output; ++column) {
      reciprocals.push_back((int64_t{1} << shift) / (taps_inside(rows, row) * taps_inside(columns, column)) + 1);
    }
  }
  binary(builder, npu::Kernel::Multiply, sums,
         builder.constant(reciprocals, {rows.output, columns.output, 1}, DataType::Int32), to, natural({1, shift}));
}

void pool_channels(const Context& context, const View& from, const Destination& to) {
  const std::array<Sweep, 2> sweeps = sweeps_of(context.op);
  if (context.op->kind == OpKind::MaxPool2d)
    return add_windows(context.builder, {{.kernel = npu::Kernel::MaxPool}}, sweeps, from, to);
  if ((sweeps[0].padded() || sweeps[1].padded()) &&
      std::max(sweeps[0].taps, sweeps[1].taps) > limits::padded_average_side) {
    return large_padded_average(context.builder, sweeps, from, to);
  }
  add_windows(context.builder, {{.kernel = npu::Kernel::AveragePool, .rounding = npu::Rounding::Natural}}, sweeps, from,
              to);
}

}  // namespace

// TFLite pools the codes as they are, whatever their zero points.
void lower_pool(const Context& context) {
  const View from = context.op->tosa_form ? context.input() : context.input().raw();
  const Destination to = context.op->tosa_form ? context.output() : context.output().raw();
  for (int64_t first = 0; first < from.depth(); first += limits::axis) {
    const int64_t count = std::min(limits::axis, from.depth() - first);
    pool_channels(context, from.slice(3, first, count), to.at(to.view.slice(3, first, count)));
  }
}

}  // namespace telltale::lower
