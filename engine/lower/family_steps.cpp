#include "engine/lower/family_steps.hpp"

#include <algorithm>
#include <utility>

#include "engine/lower/primitives.hpp"
#include "engine/reference/fixed_point.hpp"

namespace telltale::lower {
namespace {

using npu::Function;
using npu::Kernel;

/// The table with which the U85's tanh and sigmoid equal TFLite's.
Bytes make_saturation_table(Function function) {
  const std::array<int32_t, 256> levels = reference::logistic_levels();
  const auto base = [&](int pair) { return (pair < 0 ? -1 : 1) * (levels[std::min(std::abs(pair), 255)] - 32768); };
  std::vector<uint8_t> bytes;
  for (int pair = -256; pair < 256; ++pair) {
    // TFLite's sigmoid stays at 1 all along its lower end, where the levels would round to 0 in places.
    const bool at_floor = function == Function::Sigmoid && pair <= -255;
    append(bytes, static_cast<int16_t>(at_floor ? base(-254) : base(pair)));
    append(bytes, static_cast<int16_t>(at_floor ? 0 : base(pair + 1) - base(pair)));
  }
  return bytes;
}

/// Beside 48-bit accumulators, a scale record has room for only 15 bits of multiplier.
bool needs_long_multipliers(const Step& step) {
  return step.parameters && step.ifm.type == DataType::Int16 &&
         std::ranges::any_of(step.parameters->channels,
                             [](const npu::ChannelScale& channel) { return channel.scale.multiplier > INT16_MAX; });
}

}  // namespace

bool add_in_two_steps(Builder& builder, const Step& step, const Destination& to) {
  const bool far_zero_point =
      to.view.type == DataType::Int16 && (to.view.zero_point < INT8_MIN || to.view.zero_point > INT8_MAX);
  if (!far_zero_point && !needs_long_multipliers(step)) return false;
  const View sums = builder.temporary(to.view.sizes(), DataType::Int32);
  if (far_zero_point) {
    builder.add(step, sums);
    binary(builder, Kernel::Add, sums, builder.scalar(to.view.zero_point), to.raw());
    return true;
  }
  Step unscaled = step;
  npu::Parameters parameters = *step.parameters;
  std::vector<npu::ChannelScale> scales;
  for (npu::ChannelScale& channel : parameters.channels) scales.push_back({0, std::exchange(channel.scale, {})});
  unscaled.parameters = std::make_shared<const npu::Parameters>(std::move(parameters));
  builder.add(std::move(unscaled), sums);
  rescale_channels(builder, std::move(scales), sums, to, step.arithmetic.rounding);
  return true;
}

void adapt_to_u55(Step& step) {
  // Arm's compiler copies through a table with an average, never with a maximum.
  npu::Arithmetic& arithmetic = step.arithmetic;
  if (arithmetic.kernel != Kernel::MaxPool || arithmetic.window.taps.area() != 1 || step.table.empty()) return;
  arithmetic.kernel = Kernel::AveragePool;
  arithmetic.scale = npu::Scale{};
}

void adapt_to_u85(Step& step) {
  npu::Arithmetic& arithmetic = step.arithmetic;
  arithmetic.family = Family::U85;
  const bool padded = arithmetic.window.padding != Border{};
  const bool copies = arithmetic.kernel == Kernel::MaxPool && arithmetic.window.taps.area() == 1;
  // An average with a scale is a sum. Only one that counts its taps is left, and that takes no scale.
  if (arithmetic.kernel == Kernel::AveragePool && padded) arithmetic.scale.reset();
  if (copies || (arithmetic.kernel == Kernel::AveragePool && !padded)) arithmetic.kernel = Kernel::SumPool;
  if (arithmetic.kernel == Kernel::SumPool && bits_of(step.ifm.type) > 16) arithmetic.kernel = Kernel::Accumulators;
  if (arithmetic.kernel == Kernel::Accumulators) arithmetic.start = npu::AccumulatorStart::SecondInput;
  if (!step.parameters && !arithmetic.scale) arithmetic.scale = npu::Scale{};
  npu::OutputStage& output = arithmetic.output;
  if (output.function == Function::None && bits_of(step.ofm.type) > 16) output = {.clips = false};
  if (output.function == Function::Tanh || output.function == Function::Sigmoid) {
    static const std::array tables{make_saturation_table(Function::Tanh), make_saturation_table(Function::Sigmoid)};
    step.table = tables[output.function == Function::Tanh ? 0 : 1];
  }
}

}  // namespace telltale::lower
