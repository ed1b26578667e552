#include "engine/npu/weights/encoder.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/npu/weights/slices.hpp"

namespace telltale::npu {
namespace {

constexpr size_t zero_entry = 255;

/// Zero runs cost every other weight a bit, which a few zeros cannot repay.
bool zero_runs_may_pay(int64_t zeros, int64_t total) { return zeros * 10 >= total; }

/// A list of zeros alone keeps one of them as a value, since a slice cannot be empty.
WeightHistogram without_zeros(WeightHistogram histogram, int64_t total) {
  histogram[zero_entry] = histogram[zero_entry] == total ? 1 : 0;
  return histogram;
}

struct ZeroRuns {
  std::vector<int16_t> values;
  std::vector<uint32_t> runs;
};

ZeroRuns find_zero_runs(std::span<const int16_t> weights, size_t zeros) {
  if (zeros == weights.size()) return {{0}, {0, static_cast<uint32_t>(zeros - 1)}};
  const size_t count = weights.size() - zeros;
  ZeroRuns found{std::vector<int16_t>(count + 1), std::vector<uint32_t>(count + 1)};
  // Positions first, so that the loop has no branch to mispredict.
  size_t next = 0;
  for (size_t position = 0; position < weights.size(); ++position) {
    found.values[next] = weights[position];
    found.runs[next] = static_cast<uint32_t>(position);
    next += weights[position] != 0 ? 1 : 0;
  }
  found.values.pop_back();
  found.runs[count] = static_cast<uint32_t>(weights.size());
  for (size_t run = count; run > 0; --run) found.runs[run] -= found.runs[run - 1] + 1;
  return found;
}

struct Encoding {
  Symbols symbols;
  Palette palette;
  SlicePlan plan;
};

/// One code for the whole stream ranks palettes only roughly, so a close second is planned too.
void try_palettes(const Symbols& symbols, const WeightHistogram& histogram, Instructions instructions, Encoding& best) {
  std::vector<Palette> palettes = rank_palettes(histogram);
  const bool close =
      palettes.size() > 1 && palettes[1].total_bits - palettes[0].total_bits < palettes[0].total_bits / 64;
  palettes.resize(close ? 2 : 1);
  for (Palette& palette : palettes) {
    SlicePlan plan = plan_slices(symbols, palette, instructions);
    if (best.plan.slices.empty() || plan.bits < best.plan.bits) best = {symbols, std::move(palette), std::move(plan)};
  }
}

}  // namespace

WeightHistogram histogram_of(std::span<const int16_t> weights) {
  if (weights.size() > UINT32_MAX) throw Error(text("engine", "There are too many weights for one stream."));
  uint16_t out_of_range = 0;
  for (const int16_t weight : weights) out_of_range |= static_cast<uint16_t>(weight + 255) > 510 ? 1 : 0;
  if (out_of_range != 0) throw Error(text("engine", "A weight lies outside the NPU's range of -255 to 255."));

  // Four tallies, so that a run of equal weights does not wait on one counter.
  std::array<std::array<uint32_t, 511>, 4> tallies{};
  for (size_t position = 0; position < weights.size(); ++position) ++tallies[position % 4][weights[position] + 255];
  WeightHistogram histogram{};
  for (const auto& tally : tallies) {
    for (size_t entry = 0; entry < tally.size(); ++entry) histogram[entry] += tally[entry];
  }
  return histogram;
}

std::vector<uint8_t> encode_weights(std::span<const int16_t> weights, Instructions instructions) {
  ensure(!weights.empty(), "a weight stream holds at least one weight");
  const WeightHistogram histogram = histogram_of(weights);
  const int64_t total = std::ssize(weights);

  Encoding best;
  try_palettes({.values = weights}, histogram, instructions, best);
  ZeroRuns zero_runs;
  if (zero_runs_may_pay(histogram[zero_entry], total)) {
    zero_runs = find_zero_runs(weights, histogram[zero_entry]);
    try_palettes({zero_runs.values, zero_runs.runs}, without_zeros(histogram, total), instructions, best);
  }
  return write_slices(best.symbols, best.palette, best.plan, instructions);
}

}  // namespace telltale::npu
