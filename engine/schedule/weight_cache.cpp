#include "engine/schedule/weight_cache.hpp"

namespace telltale::schedule {
namespace {

constexpr int64_t most_bytes = int64_t{256} << 20;

/// All that the packed bytes depend on. A model's weights are immutable, so their address stands for them.
std::vector<int64_t> key_of(const Accelerator& accelerator, const npu::Parameters& parameters, int32_t first_channel,
                            int32_t channels, const npu::Traversal& traversal) {
  const npu::Filter& filter = parameters.filter;
  std::vector<int64_t> key{reinterpret_cast<intptr_t>(filter.data.data()),
                           first_channel,
                           filter.offset,
                           static_cast<int>(filter.type),
                           filter.zero_point,
                           accelerator.can.choose_micro_block ? accelerator.macs : 0,
                           accelerator.cores,
                           traversal.micro_block.depth,
                           traversal.block_depth,
                           traversal.depthwise,
                           static_cast<int>(traversal.order),
                           static_cast<int>(traversal.ifm_type),
                           traversal.sparse,
                           traversal.fast,
                           traversal.dilation.height,
                           traversal.dilation.width,
                           traversal.stride.height,
                           traversal.stride.width};
  key.insert(key.end(), filter.sizes.begin(), filter.sizes.end());
  key.insert(key.end(), filter.strides.begin(), filter.strides.end());
  for (const npu::ChannelScale& channel : std::span(parameters.channels).subspan(first_channel, channels)) {
    key.insert(key.end(), {channel.bias, int64_t{channel.scale.multiplier} << 8 | channel.scale.shift});
  }
  return key;
}

}  // namespace

WeightCache::Packed WeightCache::pack(const Accelerator& accelerator, const npu::Parameters& parameters,
                                      int32_t first_channel, int32_t channels, const npu::Traversal& traversal) {
  std::vector<int64_t> key = key_of(accelerator, parameters, first_channel, channels, traversal);
  {
    const std::lock_guard guard(lock_);
    if (const auto found = entries_.find(key); found != entries_.end()) return found->second.packed;
    ++misses_;
  }
  Packed packed = std::make_shared<const npu::PackedWeights>(
      npu::pack_weights(accelerator, parameters, first_channel, channels, traversal));
  const std::lock_guard guard(lock_);
  if (bytes_ > most_bytes) {
    entries_.clear();
    bytes_ = 0;
  }
  bytes_ += std::ssize(packed->bytes) +
            parameters.filter.count() / parameters.filter.sizes[npu::Filter::Output] * channels + 8 * std::ssize(key);
  entries_.try_emplace(std::move(key), Entry{parameters.filter.data, packed});
  return packed;
}

int64_t WeightCache::misses() const {
  const std::lock_guard guard(lock_);
  return misses_;
}

}  // namespace telltale::schedule
