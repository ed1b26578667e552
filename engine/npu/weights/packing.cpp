#include "engine/npu/weights/packing.hpp"

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/npu/blocks.hpp"
#include "engine/npu/weights/encoder.hpp"
#include "engine/npu/weights/fast_format.hpp"

namespace telltale::npu {
namespace {

constexpr int32_t sub_kernel_span = 8;
constexpr int32_t unit_inputs = 8;
constexpr int64_t empty_tap = INT64_MIN;

struct Grouping {
  /// The inputs that are taken for one tap before the next tap's turn, and for one output at a time.
  int32_t span = 1;
  int32_t run = 1;
  /// Taps come in groups, each followed by some empty ones.
  size_t taps = 1;
  size_t empty_taps = 0;
};

Grouping grouping_of(const Accelerator& accelerator, const Traversal& traversal) {
  const bool bytes = is_8_bit(traversal.ifm_type);
  const bool u85 = accelerator.family() == Family::U85;
  if (traversal.depthwise) {
    if (!u85) return {.taps = 4};
    return {.taps = 10, .empty_taps = accelerator.macs >= 1024 ? 6U : accelerator.macs == 512 || !bytes ? 2U : 0U};
  }
  const int32_t run = traversal.sparse ? 2 * unit_inputs : unit_inputs;
  if (traversal.order == WeightOrder::DepthFirst)
    return {slice_depth(accelerator, traversal.ifm_type, traversal.blocks()), run};
  if (!u85) return {run, run, bytes ? 4U : 2U};
  return bytes && !traversal.sparse ? Grouping{16, run, 5} : Grouping{run, run, 10};
}

/// The offsets in the filter of the taps of one sub-kernel. The U85 takes them by phases of the stride, and turns round
/// at the end of each row.
std::vector<int64_t> taps_of(const Filter& part, Size phases, bool turns, const Grouping& grouping) {
  std::vector<int64_t> taps;
  for (int32_t top = 0; top < phases.height; ++top) {
    for (int32_t left = 0; left < std::min(phases.width, part.sizes[Filter::Column]); ++left) {
      const int32_t count = divide_up(part.sizes[Filter::Column] - left, phases.width);
      for (int32_t row = top, line = 0; row < part.sizes[Filter::Row]; row += phases.height, ++line) {
        for (int32_t step = 0; step < count; ++step) {
          const int32_t column = left + (turns && line % 2 == 1 ? count - 1 - step : step) * phases.width;
          taps.push_back(part.offset + row * part.strides[Filter::Row] + column * part.strides[Filter::Column]);
        }
      }
    }
  }
  taps.resize(round_up(taps.size(), grouping.taps), empty_tap);
  for (size_t end = taps.size(); end > 0; end -= grouping.taps)
    taps.insert(taps.begin() + static_cast<ptrdiff_t>(end), grouping.empty_taps, empty_tap);
  return taps;
}

/// Row by row on the U55, and column by column on the U85.
std::vector<std::vector<int64_t>> sub_kernels(const Filter& filter, const Traversal& traversal,
                                              const Grouping& grouping, bool u85) {
  const Size most{sub_kernel_span / traversal.dilation.height, sub_kernel_span / traversal.dilation.width};
  const Size counts{divide_up(filter.sizes[Filter::Row], most.height),
                    divide_up(filter.sizes[Filter::Column], most.width)};
  const bool phased = u85 && (traversal.depthwise || traversal.order == WeightOrder::PartKernelFirst);
  std::vector<std::vector<int64_t>> parts;
  for (int32_t index = 0; index < counts.area(); ++index) {
    const int32_t top = most.height * (u85 ? index % counts.height : index / counts.width);
    const int32_t left = most.width * (u85 ? index / counts.height : index % counts.width);
    const Filter part = filter.slice(Filter::Row, top, std::min(most.height, filter.sizes[Filter::Row] - top))
                            .slice(Filter::Column, left, std::min(most.width, filter.sizes[Filter::Column] - left));
    parts.push_back(taps_of(part, phased ? traversal.stride : Size{}, u85, grouping));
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
        filter.data.data() + ((output + row) * filter.strides[Filter::Output] + tap + input * stride) * sizeof(Element);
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
std::vector<int16_t> ordered(const Accelerator& accelerator, const Filter& filter, const Traversal& traversal,
                             int decoder) {
  const bool u85 = accelerator.family() == Family::U85;
  const Grouping grouping = grouping_of(accelerator, traversal);
  const auto parts = sub_kernels(filter, traversal, grouping, u85);
  const int32_t micro_depth = u85 ? traversal.micro_block.depth : accelerator.micro_block.depth;
  // The U85's decoders take turns at four channels each.
  const int32_t sharers = u85 ? accelerator.weight_decoders : 1;
  const int32_t lanes = sharers > 1 ? 4 : micro_depth;
  const int32_t slice = slice_depth(accelerator, traversal.ifm_type, traversal.blocks());
  const int32_t outputs = filter.sizes[Filter::Output];
  const int32_t inputs = filter.sizes[Filter::Input];
  const int32_t block = traversal.block_depth / accelerator.cores;
  size_t taps = 0;
  for (const std::vector<int64_t>& part : parts) taps += part.size();
  std::vector<int16_t> stream(taps * round_up(outputs, micro_depth) / sharers * round_up(inputs, grouping.span));
  int16_t* out = stream.data();
  const auto write_micro_block = [&](const std::vector<int64_t>& part, int32_t output, int32_t span_start) {
    for (const int64_t tap : part) {
      for (int32_t input = span_start; input < span_start + grouping.span; input += grouping.run) {
        for (int32_t lane = decoder * lanes; lane < micro_depth; lane += sharers * lanes) {
          out = write_unit<Element>(out, filter, output + lane, lanes, tap, input, grouping.run);
        }
      }
    }
  };
  const int32_t slices = divide_up(inputs, slice);
  for (int32_t block_start = 0; block_start < outputs; block_start += block) {
    const bool backwards = u85 && block_start / block % 2 == 1;
    for (int32_t step = 0; step < slices; ++step) {
      const int32_t slice_start = slice * (backwards ? slices - 1 - step : step);
      for (const std::vector<int64_t>& part : parts) {
        for (int32_t start = slice_start; start < std::min(inputs, slice_start + slice); start += grouping.span) {
          for (int32_t output = block_start; output < std::min(outputs, block_start + block); output += micro_depth) {
            write_micro_block(part, output, start);
          }
        }
      }
    }
  }
  return stream;
}

/// One stream, which takes from each decoder's list in turn.
std::vector<int16_t> order_for_fast_decoder(const Accelerator& accelerator, const Filter& filter,
                                            const Traversal& traversal) {
  const Grouping grouping = grouping_of(accelerator, traversal);
  const size_t decoders = accelerator.weight_decoders;
  const size_t turn = grouping.taps * traversal.micro_block.depth * grouping.span / decoders;
  std::vector<int16_t> stream;
  for (size_t decoder = 0; decoder < decoders; ++decoder) {
    const std::vector<int16_t> own = order_weights(accelerator, filter, traversal, static_cast<int>(decoder));
    stream.resize(own.size() * decoders);
    for (size_t first = 0; first < own.size(); first += turn)
      std::copy_n(&own[first], turn, &stream[first * decoders + decoder * turn]);
  }
  return stream;
}

/// The ten bytes hold a bias of 32, 40 or 48 bits, then the multiplier and the shift.
void append_record(std::vector<uint8_t>& bytes, const ChannelScale& channel, int bias_bytes) {
  const int multiplier_bytes = bias_bytes == 6 ? 2 : 4;
  ensure(bias_bytes == 5 || channel.scale.multiplier >> (8 * multiplier_bytes - 1) == 0,
         "a multiplier fits its record");
  ensure(channel.bias << (64 - 8 * bias_bytes) >> (64 - 8 * bias_bytes) == channel.bias, "a bias fits its record");
  bytes.resize(bytes.size() + 10);
  uint8_t* record = &bytes[bytes.size() - 10];
  std::memcpy(record, &channel.bias, bias_bytes);
  std::memcpy(record + bias_bytes, &channel.scale.multiplier, multiplier_bytes);
  record[bias_bytes + multiplier_bytes] = static_cast<uint8_t>(channel.scale.shift);
}

/// Calls `holds` with each group of up to four weights along the input channels, until it says no.
template <typename Holds>
bool all_groups(const Filter& filter, Holds holds) {
  const int32_t columns = filter.sizes[Filter::Column];
  const int32_t inputs = filter.sizes[Filter::Input];
  for (int32_t output = 0; output < filter.sizes[Filter::Output]; ++output) {
    for (int32_t tap = 0; tap < filter.sizes[Filter::Row] * columns; ++tap) {
      for (int32_t first = 0; first < inputs; first += 4) {
        std::array<int16_t, 4> group{};
        for (int32_t index = 0; index < std::min(4, inputs - first); ++index)
          group[index] = filter.at(output, tap / columns, tap % columns, first + index);
        if (!holds(group)) return false;
      }
    }
  }
  return true;
}

}  // namespace

bool is_two_of_four(const Filter& filter) {
  return all_groups(filter, [](const std::array<int16_t, 4>& group) {
    return std::ranges::count(group, 0) >= 2 && std::ranges::min(group) >= -127 && std::ranges::max(group) <= 127;
  });
}

bool fits_fast_format(const Filter& filter) {
  if (is_8_bit(filter.type)) return true;
  return all_groups(filter, [](const std::array<int16_t, 4>& group) {
    return std::ranges::min(group) >= -128 && std::ranges::max(group) <= 127;
  });
}

std::vector<int16_t> order_weights(const Accelerator& accelerator, const Filter& filter, const Traversal& traversal,
                                   int decoder) {
  if (filter.type == DataType::Int8) return ordered<int8_t>(accelerator, filter, traversal, decoder);
  return filter.type == DataType::UInt8 ? ordered<uint8_t>(accelerator, filter, traversal, decoder)
                                        : ordered<int16_t>(accelerator, filter, traversal, decoder);
}

PackedWeights pack_weights(const Accelerator& accelerator, const Parameters& parameters, int32_t first_channel,
                           int32_t channels, const Traversal& traversal) {
  PackedWeights packed;
  std::vector<uint8_t>& bytes = packed.bytes;
  const auto since = [&](int64_t start) { return ByteRange{start, static_cast<int64_t>(bytes.size()) - start}; };
  const bool u85 = accelerator.family() == Family::U85;
  const bool weighted = parameters.filter.count() > 0;
  // The cores take the channels in turn.
  const int cores = std::min(accelerator.cores, channels);
  const auto share = [&](int core) { return divide_up(channels - core, accelerator.cores); };
  const bool long_sums = traversal.ifm_type == (weighted ? DataType::Int16 : DataType::Int64);
  const int bias_bytes = !u85 ? 5 : long_sums ? 6 : 4;
  for (int core = 0; core < cores; ++core) {
    const auto start = static_cast<int64_t>(bytes.size());
    for (int32_t index = 0; index < share(core); ++index)
      append_record(bytes, parameters.channels[first_channel + core + index * accelerator.cores], bias_bytes);
    bytes.resize(u85 ? 10 * static_cast<size_t>(round_up(channels, std::max(16, traversal.micro_block.depth)))
                     : round_up(bytes.size(), 16));
    packed.scales[core] = since(start);
  }
  const int streams = !weighted ? 0 : traversal.fast ? 1 : u85 ? accelerator.weight_decoders : cores;
  for (int index = 0; index < streams; ++index) {
    const auto start = static_cast<int64_t>(bytes.size());
    const int core = u85 ? 0 : index;
    const Filter own = parameters.filter.slice(Filter::Output, first_channel + core, share(core), accelerator.cores);
    const std::vector<uint8_t> stream = traversal.fast
                                            ? encode_fast_weights(order_for_fast_decoder(accelerator, own, traversal))
                                            : encode_weights(order_weights(accelerator, own, traversal, index - core));
    bytes.insert(bytes.end(), stream.begin(), stream.end());
    packed.weights[index] = since(start);
  }
  return packed;
}

}  // namespace telltale::npu
