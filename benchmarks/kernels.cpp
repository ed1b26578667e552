// The inner loops at the top of a compile's profile, and of a verification's, under Google Benchmark.
#include "engine/simulate/kernels.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include <benchmark/benchmark.h>

#include "engine/npu/weights/decoder.hpp"
#include "engine/npu/weights/encoder.hpp"
#include "engine/npu/weights/packing.hpp"
#include "engine/timing/cost.hpp"
#include "tests/support/npu_commands.hpp"

namespace {

using namespace telltale;

constexpr std::array<int32_t, 4> filter_sizes{128, 3, 3, 128};
constexpr int64_t weight_count = int64_t{128} * 3 * 3 * 128;

/// Bell-shaped, as trained weights are.
std::vector<int16_t> trained_weights() {
  std::mt19937 random(1);
  std::normal_distribution<double> bell(0, 30);
  std::vector<int16_t> weights(weight_count);
  for (int16_t& weight : weights) weight = static_cast<int16_t>(std::clamp(std::lround(bell(random)), -127L, 127L));
  return weights;
}

template <typename Work>
void repeat(benchmark::State& state, int64_t items, const Work& work) {
  for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(work());
  state.SetItemsProcessed(state.iterations() * items);
}

void order_weights(benchmark::State& state, const char* accelerator) {
  const npu::Filter filter = npu::Filter::of(filter_sizes, trained_weights());
  repeat(state, weight_count, [&] {
    return npu::order_weights(*accelerator_named(accelerator), filter, {.block_depth = 32, .micro_block = {2, 2, 8}});
  });
}

void count_weights(benchmark::State& state) {
  repeat(state, weight_count, [weights = trained_weights()] { return npu::histogram_of(weights); });
}

void encode_weights(benchmark::State& state, npu::Instructions instructions) {
  repeat(state, weight_count,
         [instructions, weights = trained_weights()] { return npu::encode_weights(weights, instructions); });
}

void decode_weights(benchmark::State& state) {
  repeat(state, weight_count,
         [stream = npu::encode_weights(trained_weights())] { return npu::decode_weights(stream, weight_count); });
}

npu::KernelOperation convolution() {
  npu::KernelOperation op = test::plain_operation(npu::Kernel::Convolution, DataType::Int8, {8, 32, 128});
  op.arithmetic.window = {.taps = {3, 3}, .padding = {1, 1, 1, 1}};
  return op;
}

void price_operation(benchmark::State& state) {
  repeat(state, 1, [op = convolution(), target = resolve_target({})] { return timing::cost_of(op, target); });
}

void simulate_convolution(benchmark::State& state) {
  const npu::KernelOperation op = convolution();
  std::vector<uint8_t> arena(op.shape.volume());
  simulate::fill_with_junk(arena, 1);
  const int64_t length = weight_count / op.shape.depth;
  const simulate::RowKernel kernel =
      simulate::convolution_kernel(op, {{{}, simulate::Region::writable(arena)}},
                                   std::make_shared<const simulate::Weights>(trained_weights(), length, 127 * length));
  std::vector<int64_t> row(int64_t{op.shape.width} * op.shape.depth);
  repeat(state, weight_count * op.shape.width, [&] {
    kernel(1, row);
    return row.front();
  });
}

BENCHMARK_CAPTURE(order_weights, u55, "ethos-u55-128");
BENCHMARK_CAPTURE(order_weights, u85, "ethos-u85-256");
BENCHMARK(count_weights);
BENCHMARK_CAPTURE(encode_weights, portable, npu::Instructions::Portable);
BENCHMARK_CAPTURE(encode_weights, best, npu::Instructions::Best);
BENCHMARK(decode_weights);
BENCHMARK(price_operation);
BENCHMARK(simulate_convolution);

}  // namespace
