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

/// Stores slices that differ only in their scale records as the first one's records, the weights, and then the others'
/// records. Each is fetched as the range that covers its two parts, so only a few records may lie between.
void store_slices(Pool& pool, std::span<WeightSlice* const> slices, std::span<const npu::PackedWeights* const> packed) {
  while (!slices.empty()) {
    const npu::PackedWeights& first = *packed.front();
    const int64_t records = std::ranges::max(first.scales, {}, &npu::ByteRange::end).end();
    const ByteSpan weights = ByteSpan(first.bytes).subspan(records);
    std::vector<uint8_t> bytes = slices.size() > 1 ? first.bytes : std::vector<uint8_t>();
    size_t count = 1;
    for (; count < slices.size() && static_cast<size_t>(records) * (count - 1) <= weights.size() / 2; ++count) {
      const ByteSpan other(packed[count]->bytes);
      if (!std::ranges::equal(other.subspan(records), weights) || std::ranges::equal(other, first.bytes)) break;
      bytes.insert(bytes.end(), other.begin(), other.begin() + records);
    }
    const int64_t start = pool.add(count > 1 ? bytes : first.bytes).offset;
    for (size_t index = 0; index < count; ++index) {
      WeightSlice& slice = *slices[index];
      slice = {slice.channels, {start, static_cast<int64_t>(first.bytes.size())}, first.scales, first.weights};
      if (index == 0) continue;
      const int64_t before_records = static_cast<int64_t>(weights.size()) + static_cast<int64_t>(index - 1) * records;
      slice.bytes = {start + records, before_records + records};
      for (npu::ByteRange& range : slice.weights) range.offset -= range.length > 0 ? records : 0;
      for (npu::ByteRange& range : slice.scales) range.offset += range.length > 0 ? before_records : 0;
    }
    slices = slices.subspan(count);
    packed = packed.subspan(count);
  }
}

}  // namespace

void WeightSlice::attach(npu::KernelOperation& op, Region region, int64_t address) const {
  const auto point = [&](npu::Streams& streams, const std::array<npu::ByteRange, 4>& ranges) {
    streams = {static_cast<int>(region), ranges};
    for (npu::ByteRange& range : streams.ranges) range.offset += range.length > 0 ? address : 0;
  };
  point(op.scales, scales);
  // Live weights are in no slice, and the operation has their addresses already.
  if (weights[0].length > 0 || op.weights.total_length() == 0) point(op.weights, weights);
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
  std::map<std::pair<size_t, int32_t>, std::pair<std::vector<WeightSlice*>, std::vector<const npu::PackedWeights*>>>
      alike;
  for (size_t index = 0; index < slices.size(); ++index) {
    const auto& [encoding, slice] = slices[index];
    auto& [same_slices, same_packed] = alike[{firsts[encoding], slice->channels.begin}];
    same_slices.push_back(slice);
    same_packed.push_back(packed[index].get());
  }
  for (const auto& entry : alike) store_slices(pool, entry.second.first, entry.second.second);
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
