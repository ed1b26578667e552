#include "engine/schedule/cost_cache.hpp"

#include <bit>
#include <cmath>
#include <map>

#include "engine/base/numeric.hpp"
#include "engine/timing/timeline.hpp"

namespace telltale::schedule {
namespace {

/// Ops whose weights are within a fifth or so in size get the same blocks.
constexpr int sizes_per_doubling = 4;

/// All that an op's time and legal blocks depend on, with the size of its weights only roughly.
void write_signature(const Workload& workload, const ScheduledOp& op, const Encoding* encoding,
                     std::vector<int64_t>& signature) {
  const npu::Arithmetic& arithmetic = op.step.arithmetic;
  const npu::Window& window = arithmetic.window;
  signature = {static_cast<int>(arithmetic.kernel),
               static_cast<int>(arithmetic.output.function),
               static_cast<int>(arithmetic.operands.mode),
               static_cast<int>(window.upscale),
               window.taps.height,
               window.taps.width,
               window.stride.height,
               window.stride.width,
               window.dilation.height,
               window.dilation.width,
               static_cast<int>(arithmetic.transposition),
               static_cast<int>(arithmetic.reversal),
               arithmetic.resize[1].numerator,
               arithmetic.resize[1].denominator};
  for (const lower::Step& member : op.chain) signature.push_back(bytes_of(member.ofm.type));
  const auto add = [&](const lower::Map& map) {
    const Buffer& buffer = workload.buffers[map.buffer];
    signature.insert(signature.end(),
                     {bytes_of(map.type), map.shape.height, map.shape.width, map.shape.depth, map.stride_x,
                      map.stride_y % alignment, map.offset % alignment == 0, buffer.nhcwb16, buffer.constant()});
  };
  add(op.step.ofm);
  for (const lower::Map& map : op.inputs()) add(map);
  if (encoding != nullptr) {
    signature.insert(signature.end(),
                     {encoding->traversal.block_depth, static_cast<int>(encoding->traversal.order),
                      encoding->traversal.micro_block.depth, encoding->traversal.sparse, encoding->traversal.fast,
                      encoding->slices.front().own_scales.has_value(), encoding->slices.front().channels.size(),
                      std::lround(sizes_per_doubling * std::log2(encoding->bytes))});
  }
}

}  // namespace

CostCache::CostCache(const Workload& workload, const Constants& constants, const Target& target)
    : workload_(workload),
      constants_(constants),
      target_(target),
      likeness_(workload.ops.size()),
      kind_(workload.ops.size()) {
  std::map<std::vector<int64_t>, int32_t> first_with;
  std::vector<int64_t> signature;
  for (int32_t index = 0; index < workload.size(); ++index) {
    const ScheduledOp& op = workload.ops[index];
    if (!op.on_npu()) continue;
    write_signature(workload, op, constants.encoding(index), signature);
    const auto [entry, is_new] = first_with.try_emplace(signature, index);
    likeness_[index] = entry->second;
    kind_[index] = is_new ? static_cast<int32_t>(first_with.size()) - 1 : kind_[entry->second];
  }
  recent_ = std::vector<Recent>(first_with.size());
}

uint32_t CostCache::key_of(int32_t op, int32_t rows, Placing& placing) const {
  if (workload_.ops[op].inputs().size() == 1) placing.maps[1] = true;
  if (constants_.encoding_of[op] < 0) placing.weights = true;
  auto key = static_cast<uint32_t>(rows);
  for (const bool fast : {placing.maps[0], placing.maps[1], placing.maps[2], placing.weights})
    key = key << 1 | (fast ? 1 : 0);
  return key;
}

double CostCache::cycles_of(int32_t op, int32_t rows, Placing placing) const {
  const uint32_t key = key_of(op, rows, placing);
  // Fibonacci hashing, down to six bits.
  std::atomic<uint64_t>& slot = recent_[kind_[op]][key * 0x9E3779B9U >> 26];
  uint64_t entry = slot.load(std::memory_order_relaxed);
  if (entry >> 32 != key) {
    entry = uint64_t{key} << 32 | std::bit_cast<uint32_t>(static_cast<float>(of(op, rows, placing).cycles));
    slot.store(entry, std::memory_order_relaxed);
  }
  return std::bit_cast<float>(static_cast<uint32_t>(entry));
}

BlockChoice CostCache::of(int32_t op, int32_t rows, Placing placing) const {
  const uint64_t key = uint64_t{static_cast<uint32_t>(likeness_[op])} << 32 | key_of(op, rows, placing);
  Known& known = known_[likeness_[op] % known_.size()];
  {
    const std::lock_guard guard(known.lock);
    if (const auto found = known.choices.find(key); found != known.choices.end()) return found->second;
  }
  const BlockChoice choice = search(likeness_[op], rows, placing);
  const std::lock_guard guard(known.lock);
  return known.choices[key] = choice;
}

BlockChoice CostCache::search(int32_t index, int32_t rows, Placing placing) const {
  const ScheduledOp& op = workload_.ops[index];
  const Extent shape = op.step.ofm.shape;
  Addresses addresses;
  for (size_t map = 0; map < addresses.size(); ++map)
    addresses[map].region = placing.maps[map] ? staging_region(target_) : Region::Arena;
  for (size_t input = 0; input < op.inputs().size(); ++input) {
    if (workload_.buffers[op.inputs()[input].buffer].constant()) addresses[input].region = Region::Constants;
  }
  if (is_transfer(op.step.arithmetic.kernel)) {
    timing::Timeline timeline(target_);
    timeline.add(transfer_for(op, addresses));
    return {.cycles = timeline.end()};
  }
  // A stripe from the middle reads all of its window.
  const int32_t first = rows * 3 <= shape.height ? rows : 0;
  const Encoding* encoding = constants_.encoding(index);
  const Range channels = encoding != nullptr ? encoding->slices.front().channels : Range{0, shape.depth};
  Operations members = operations_for(workload_, {index, {first, first + rows}, channels}, addresses);

  std::optional<BlockChoice> choice;
  if (encoding == nullptr) {
    choice = best_block(target_, members);
  } else {
    encoding->slices.front().attach(members.front(), placing.weights ? staging_region(target_) : Region::Constants, 0);
    choice = best_block(target_, std::move(members), encoding->traversal.blocks());
  }
  ensure(choice.has_value(), "the block depth that the weights were encoded for fits");
  // A short last stripe costs more than its share, but less than a whole one.
  const double stripes = 0.5 * (divide_up(shape.height, rows) + static_cast<double>(shape.height) / rows);
  choice->cycles *= stripes * shape.depth / channels.size();
  return *choice;
}

}  // namespace telltale::schedule
