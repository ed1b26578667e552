#include "engine/schedule/constants.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <unordered_map>

#include "engine/base/numeric.hpp"
#include "engine/schedule/weight_format.hpp"

namespace telltale::schedule {
namespace {

/// Keeps one copy of equal bytes.
class Pool {
 public:
  explicit Pool(std::vector<uint8_t>& bytes) : bytes_(bytes) {}

  npu::ByteRange add(ByteSpan contents) {
    const auto length = static_cast<int64_t>(contents.size());
    const size_t hash =
        std::hash<std::string_view>()({reinterpret_cast<const char*>(contents.data()), contents.size()});
    const auto [begin, end] = ranges_.equal_range(hash);
    for (auto entry = begin; entry != end; ++entry) {
      if (entry->second.length == length &&
          std::ranges::equal(contents, ByteSpan(bytes_).subspan(entry->second.offset, length)))
        return entry->second;
    }
    const npu::ByteRange range{static_cast<int64_t>(bytes_.size()), length};
    bytes_.insert(bytes_.end(), contents.begin(), contents.end());
    bytes_.resize(round_up(bytes_.size(), alignment));
    return ranges_.emplace(hash, range)->second;
  }

 private:
  std::vector<uint8_t>& bytes_;
  std::unordered_multimap<size_t, npu::ByteRange> ranges_;
};

/// How large a slice of weights may be: small beside the feature maps, so that two fit in what those leave free.
int64_t slice_budget(const Workload& workload, const Target& target) {
  // Two of these take a quarter of the usual cache of 384 KiB.
  constexpr int64_t in_dedicated_cache = int64_t{48} * 1024;
  // Smaller slices pay too often for a DMA's latency, and larger ones overlap no better.
  constexpr int64_t least = 2048;
  constexpr int64_t most = 16384;
  if (!buffers_weights(target)) return INT64_MAX;
  if (target.has_dedicated_cache()) return in_dedicated_cache;
  int64_t largest = 0;
  for (const Buffer& buffer : workload.buffers)
    largest = std::max(largest, buffer.occupies_memory() ? buffer.stored_bytes() : 0);
  return std::clamp(largest / 3, least, most) * target.accelerator->cores;
}

/// Fills `encoding_of`, and returns the first op that uses each encoding.
std::vector<int32_t> assign_encodings(const Workload& workload, Constants& constants) {
  std::map<std::tuple<const npu::Parameters*, int32_t, int32_t, int32_t, int32_t>, int32_t> known;
  std::vector<int32_t> users;
  constants.encoding_of.assign(workload.ops.size(), -1);
  for (int32_t index = 0; index < workload.size(); ++index) {
    const lower::Step& step = workload.ops[index].step;
    if (!step.parameters) continue;
    const npu::Window& window = step.arithmetic.window;
    const auto [entry, is_new] = known.try_emplace({step.parameters.get(), window.stride.height, window.stride.width,
                                                    window.dilation.height, window.dilation.width},
                                                   users.size());
    if (is_new) users.push_back(index);
    constants.encoding_of[index] = entry->second;
  }
  return users;
}

/// Ops that use one filter get one format, so that their weight streams come out equal.
std::vector<size_t> first_with_same_filter(const Workload& workload, const std::vector<int32_t>& users) {
  std::map<std::tuple<const uint8_t*, int64_t, std::array<int32_t, 4>, std::array<int32_t, 6>>, size_t> known;
  std::vector<size_t> firsts;
  for (const int32_t user : users) {
    const lower::Step& step = workload.ops[user].step;
    const npu::Filter& filter = step.parameters->filter;
    const npu::Window& window = step.arithmetic.window;
    const std::array<int32_t, 6> use{window.stride.height,
                                     window.stride.width,
                                     window.dilation.height,
                                     window.dilation.width,
                                     static_cast<int>(step.ifm.type),
                                     static_cast<int>(step.arithmetic.kernel)};
    firsts.push_back(
        known.try_emplace({filter.data.data(), filter.offset, filter.sizes, use}, firsts.size()).first->second);
  }
  return firsts;
}

/// The scale records come first.
ByteSpan weights_of(const npu::PackedWeights& packed) {
  return ByteSpan(packed.bytes).subspan(std::ranges::max(packed.scales, {}, &npu::ByteRange::end).end());
}

/// For each slice, whether another has the same weights and other scale records, as the steps of an unrolled RNN do.
std::vector<bool> find_shared_weights(const std::vector<WeightCache::Packed>& packed) {
  const auto lower = [](ByteSpan first, ByteSpan second) {
    return first.size() != second.size() ? first.size() < second.size()
                                         : std::ranges::lexicographical_compare(first, second);
  };
  std::map<ByteSpan, std::vector<size_t>, decltype(lower)> alike;
  for (size_t index = 0; index < packed.size(); ++index) {
    if (const ByteSpan weights = weights_of(*packed[index]); !weights.empty()) alike[weights].push_back(index);
  }
  std::vector<bool> shared(packed.size());
  for (const auto& entry : alike) {
    const std::vector<size_t>& slices = entry.second;
    const auto differs = [&](size_t index) { return packed[index]->bytes != packed[slices.front()]->bytes; };
    if (slices.size() == 1 || std::ranges::none_of(slices, differs)) continue;
    for (const size_t index : slices) shared[index] = true;
  }
  return shared;
}

void store(Pool& pool, const npu::PackedWeights& packed, bool shares_weights, const Extent& output,
           WeightSlice& slice) {
  const ByteSpan weights = weights_of(packed);
  const size_t records = packed.bytes.size() - weights.size();
  // Records that stay in the constants are read for each block of positions, so there must be few of either.
  constexpr int64_t few_positions = 256;
  constexpr size_t small_share = 16;
  const bool apart = shares_weights && (int64_t{output.height} * output.width <= few_positions ||
                                        records * small_share <= weights.size());
  if (apart) slice.own_scales = pool.add(ByteSpan(packed.bytes).first(records)).offset;
  slice.bytes = pool.add(apart ? weights : ByteSpan(packed.bytes));
  slice.scales = packed.scales;
  slice.weights = packed.weights;
  for (npu::ByteRange& range : slice.weights)
    range.offset -= apart && range.length > 0 ? static_cast<int64_t>(records) : 0;
}

}  // namespace

void WeightSlice::attach(npu::KernelOperation& op, Region region, int64_t address) const {
  const auto point = [](npu::Streams& streams, const std::array<npu::ByteRange, 4>& ranges, Region at, int64_t start) {
    streams = {static_cast<int>(at), ranges};
    for (npu::ByteRange& range : streams.ranges) range.offset += range.length > 0 ? start : 0;
  };
  point(op.scales, scales, own_scales ? Region::Constants : region, own_scales.value_or(address));
  // Live weights are in no slice, and the operation has their addresses already.
  if (weights[0].length > 0 || op.weights.total_length() == 0) point(op.weights, weights, region, address);
}

Constants encode_constants(const Workload& workload, const Target& target, Goal goal, WeightCache* cache,
                           const Job& job) {
  Constants constants;
  const std::vector<int32_t> users = assign_encodings(workload, constants);
  const int64_t budget = slice_budget(workload, target);
  const std::vector<size_t> firsts = first_with_same_filter(workload, users);
  std::vector<Format> formats(users.size());
  parallel_for(job, users.size(), [&](size_t index) {
    if (firsts[index] == index) formats[index] = choose_format(workload, users[index], target, goal, budget);
  });

  constants.encodings.resize(users.size());
  std::vector<std::pair<size_t, WeightSlice*>> slices;
  for (size_t index = 0; index < users.size(); ++index) {
    const Format& format = formats[firsts[index]];
    Encoding& encoding = constants.encodings[index];
    encoding.traversal = format.traversal;
    const int32_t depth = workload.ops[users[index]].step.ofm.shape.depth;
    for (int32_t first = 0; first < depth; first += format.slice_channels)
      encoding.slices.push_back({{first, std::min(depth, first + format.slice_channels)}});
    for (WeightSlice& slice : encoding.slices) slices.emplace_back(index, &slice);
  }
  std::vector<WeightCache::Packed> packed(slices.size());
  parallel_for(job, slices.size(), [&](size_t index) {
    const auto& [encoding, slice] = slices[index];
    const npu::Parameters& parameters = *workload.ops[users[encoding]].step.parameters;
    const npu::Traversal& traversal = constants.encodings[encoding].traversal;
    const auto [first, count] = std::pair(slice->channels.begin, slice->channels.size());
    packed[index] = cache != nullptr ? cache->pack(*target.accelerator, parameters, first, count, traversal)
                                     : std::make_shared<const npu::PackedWeights>(
                                           npu::pack_weights(*target.accelerator, parameters, first, count, traversal));
  });

  std::vector<uint8_t> bytes;
  constexpr size_t usual_tables_and_maps = 65536;
  bytes.reserve(std::accumulate(packed.begin(), packed.end(), usual_tables_and_maps,
                                [](size_t sum, const WeightCache::Packed& part) { return sum + part->bytes.size(); }));
  Pool pool(bytes);
  const std::vector<bool> shared = find_shared_weights(packed);
  for (size_t index = 0; index < slices.size(); ++index) {
    const auto& [encoding, slice] = slices[index];
    store(pool, *packed[index], shared[index], workload.ops[users[encoding]].step.ofm.shape, *slice);
  }
  for (const auto& [encoding, slice] : slices) constants.encodings[encoding].bytes += slice->bytes.length;
  for (const ScheduledOp& op : workload.ops)
    constants.tables.push_back(op.step.table.empty() ? npu::ByteRange{} : pool.add(op.step.table.span()));
  for (const Buffer& buffer : workload.buffers) {
    constants.addresses.push_back(buffer.constant() && !buffer.readers.empty() ? pool.add(buffer.data.span()).offset
                                                                               : 0);
  }
  constants.bytes = std::move(bytes);
  return constants;
}

}  // namespace telltale::schedule
