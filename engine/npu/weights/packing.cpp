#include "engine/npu/weights/packing.hpp"

#include <algorithm>

#include "engine/base/numeric.hpp"
#include "engine/npu/blocks.hpp"
#include "engine/npu/weights/encoder.hpp"

namespace telltale::npu {
namespace {

constexpr int32_t sub_kernel_span = 8;
constexpr int32_t unit_inputs = 8;
constexpr int64_t empty_tap = INT64_MIN;

/// For each sub-kernel, the offsets of its taps in the filter, filled up to a multiple of `group`.
std::vector<std::vector<int64_t>> sub_kernels(const Filter& filter, Size dilation, size_t group) {
  const Size most{sub_kernel_span / dilation.height, sub_kernel_span / dilation.width};
  std::vector<std::vector<int64_t>> parts;
  for (int32_t top = 0; top < filter.sizes[Filter::Row]; top += most.height) {
    for (int32_t left = 0; left < filter.sizes[Filter::Column]; left += most.width) {
      std::vector<int64_t>& taps = parts.emplace_back();
      for (int32_t row = top; row < std::min(top + most.height, filter.sizes[Filter::Row]); ++row) {
        for (int32_t column = left; column < std::min(left + most.width, filter.sizes[Filter::Column]); ++column) {
          taps.push_back(row * filter.strides[Filter::Row] + column * filter.strides[Filter::Column]);
        }
      }
      taps.resize(round_up(taps.size(), group), empty_tap);
    }
  }
  return parts;
}

/// Writes one micro-block of outputs times a run of inputs. What the filter lacks stays zero.
template <typename Element>
int16_t* write_unit(int16_t* out, const Filter& filter, int32_t output, int32_t outputs, int64_t tap, int32_t input,
                    int32_t inputs) {
  if (tap == empty_tap) return out + ptrdiff_t{outputs} * inputs;
  const int32_t real_outputs = std::min(outputs, filter.sizes[Filter::Output] - output);
  const int32_t real_inputs = std::min(inputs, filter.sizes[Filter::Input] - input);
  const int64_t stride = filter.strides[Filter::Input];
  for (int32_t row = 0; row < real_outputs && real_inputs > 0; ++row) {
    const uint8_t* from =
        filter.data.data() +
        (filter.offset + (output + row) * filter.strides[Filter::Output] + tap + input * stride) * sizeof(Element);
    int16_t* to = out + ptrdiff_t{row} * inputs;
    if (real_inputs == unit_inputs && stride == 1) {
      const auto run = load<std::array<Element, unit_inputs>>(from);
      for (int32_t index = 0; index < unit_inputs; ++index)
        to[index] = static_cast<int16_t>(run[index] - filter.zero_point);
      continue;
    }
    for (int32_t index = 0; index < real_inputs; ++index) {
      to[index] = static_cast<int16_t>(load<Element>(from + index * stride * sizeof(Element)) - filter.zero_point);
    }
  }
  return out + ptrdiff_t{outputs} * inputs;
}

template <typename Element>
std::vector<int16_t> ordered(const Accelerator& accelerator, const Filter& filter, const Traversal& traversal) {
  const bool depth_first = !traversal.depthwise && traversal.order == WeightOrder::DepthFirst;
  const int32_t unit_outputs = accelerator.micro_block.depth;
  const int32_t run = traversal.depthwise ? 1 : unit_inputs;
  const int32_t slice = slice_depth(traversal.ifm_type, traversal.order);
  // The inputs that are taken for one tap before the next tap's turn.
  const int32_t span = depth_first ? slice : run;
  const auto parts = sub_kernels(filter, traversal.dilation,
                                 depth_first           ? 1
                                 : traversal.depthwise ? 4
                                                       : 4 / bytes_of(traversal.ifm_type));
  const int32_t outputs = filter.sizes[Filter::Output];
  const int32_t inputs = filter.sizes[Filter::Input];
  const int32_t block = traversal.block_depth / accelerator.cores;

  size_t taps = 0;
  for (const std::vector<int64_t>& part : parts) taps += part.size();
  std::vector<int16_t> stream(taps * round_up(outputs, unit_outputs) * round_up(inputs, span));
  int16_t* out = stream.data();
  for (int32_t block_start = 0; block_start < outputs; block_start += block) {
    for (int32_t slice_start = 0; slice_start < inputs; slice_start += slice) {
      for (const std::vector<int64_t>& part : parts) {
        for (int32_t span_start = slice_start; span_start < std::min(inputs, slice_start + slice); span_start += span) {
          for (int32_t output = block_start; output < std::min(outputs, block_start + block); output += unit_outputs) {
            for (const int64_t tap : part) {
              for (int32_t input = span_start; input < span_start + span; input += run) {
                out = write_unit<Element>(out, filter, output, unit_outputs, tap, input, run);
              }
            }
          }
        }
      }
    }
  }
  return stream;
}

void append_record(std::vector<uint8_t>& bytes, const ChannelScale& channel) {
  append(bytes, static_cast<uint32_t>(channel.bias));
  append(bytes, static_cast<uint8_t>(channel.bias >> 32));
  append(bytes, channel.scale.multiplier);
  append(bytes, static_cast<uint8_t>(channel.scale.shift));
}

}  // namespace

std::vector<int16_t> order_weights(const Accelerator& accelerator, const Filter& filter, const Traversal& traversal) {
  if (filter.type == DataType::Int8) return ordered<int8_t>(accelerator, filter, traversal);
  return filter.type == DataType::UInt8 ? ordered<uint8_t>(accelerator, filter, traversal)
                                        : ordered<int16_t>(accelerator, filter, traversal);
}

PackedWeights pack_weights(const Accelerator& accelerator, const Parameters& parameters, int32_t first_channel,
                           int32_t channels, const Traversal& traversal) {
  PackedWeights packed;
  std::vector<uint8_t>& bytes = packed.bytes;
  const auto since = [&](int64_t start) { return ByteRange{start, static_cast<int64_t>(bytes.size()) - start}; };
  // The cores take the channels in turn.
  const int cores = std::min(accelerator.cores, channels);
  const auto share = [&](int core) { return divide_up(channels - core, accelerator.cores); };
  for (int core = 0; core < cores; ++core) {
    const auto start = static_cast<int64_t>(bytes.size());
    for (int32_t index = 0; index < share(core); ++index)
      append_record(bytes, parameters.channels[first_channel + core + index * accelerator.cores]);
    bytes.resize(round_up(bytes.size(), 16));
    packed.scales[core] = since(start);
  }
  for (int core = 0; core < cores; ++core) {
    const auto start = static_cast<int64_t>(bytes.size());
    const Filter own = parameters.filter.slice(Filter::Output, first_channel + core, share(core), accelerator.cores);
    const std::vector<uint8_t> stream = encode_weights(order_weights(accelerator, own, traversal));
    bytes.insert(bytes.end(), stream.begin(), stream.end());
    packed.weights[core] = since(start);
  }
  return packed;
}

}  // namespace telltale::npu
