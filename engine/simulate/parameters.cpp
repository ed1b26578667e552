#include "engine/simulate/parameters.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/npu/weights/decoder.hpp"
#include "engine/npu/weights/fast_format.hpp"
#include "engine/simulate/weight_order.hpp"

namespace telltale::simulate {
namespace {

constexpr size_t most_weights = size_t{1} << 28;
constexpr size_t most_remembered_bytes = size_t{512} << 20;
constexpr int64_t largest_weight_sum = int64_t{127} * 65536;
constexpr int64_t record_bytes = 10;

ByteSpan stream_bytes(const Regions& regions, const npu::Streams& streams, int core) {
  const npu::ByteRange& range = streams.ranges[core];
  return range.length == 0 ? ByteSpan() : ByteSpan(regions[streams.region].data() + range.offset, range.length);
}

int64_t largest_sum(const KernelOperation& op, const Weights& weights) {
  std::vector<int64_t> sums(op.shape.depth);
  if (op.arithmetic.kernel == Kernel::Depthwise) {
    for (size_t index = 0; index < weights.values.size(); ++index)
      sums[index % sums.size()] += std::abs(weights.values[index]);
  } else {
    for (size_t channel = 0; channel < sums.size(); ++channel) {
      const int16_t* filter = weights.values.data() + channel * weights.filter_length;
      int64_t sum = 0;
      for (int64_t index = 0; index < weights.filter_length; ++index) sum += std::abs(filter[index]);
      sums[channel] = sum;
    }
  }
  return *std::max_element(sums.begin(), sums.end());
}

/// The fast decoder has one stream, from which the standard decoders' lists take their weights in turn.
std::vector<int16_t> share_of_fast_stream(const KernelOperation& op, ByteSpan stream, int decoder, int decoders,
                                          int64_t count) {
  const std::vector<int16_t> all = npu::decode_fast_weights(stream, count * decoders, op.blocks.sparse);
  const int64_t turn = weights_per_step(op) / decoders;
  std::vector<int16_t> own;
  for (int64_t first = decoder * turn; first < std::ssize(all); first += turn * decoders) {
    own.insert(own.end(), all.begin() + first, all.begin() + std::min(std::ssize(all), first + turn));
  }
  return own;
}

bool is_two_of_four(const KernelOperation& op, const Weights& weights) {
  const int64_t taps = op.arithmetic.window.taps.area();
  for (int64_t pixel = 0; pixel < op.shape.depth * taps; ++pixel) {
    const int16_t* inputs = &weights.values[pixel / taps * weights.filter_length + pixel % taps * op.ifm_depth];
    for (int64_t first = 0; first < op.ifm_depth; first += 4) {
      const std::span group(inputs + first, std::min<int64_t>(4, op.ifm_depth - first));
      if (std::ssize(group) - std::ranges::count(group, 0) > 2 || std::ranges::max(group) > 127 ||
          std::ranges::min(group) < -127)
        return false;
    }
  }
  return true;
}

void check_values(const KernelOperation& op, const Weights& weights, Findings& findings) {
  const int64_t limit = largest_weight_sum * (op.blocks.accumulator_bits == 48 ? 256 : 1);
  if (weights.largest_sum > limit) {
    findings.report("weights.sum", text("engine", "One channel's weights add up to {sum}, but may reach only {limit}.")(
                                       weights.largest_sum, limit));
  }
  if (op.blocks.sparse && !is_two_of_four(op, weights)) {
    findings.report("weights.sparsity",
                    text("engine", "Sparse weights need two zeros in every four, and values of -127 to 127."));
  }
}

std::shared_ptr<const Weights> unpack_weights(const Accelerator& accelerator, const KernelOperation& op,
                                              const Regions& regions, Findings& findings) {
  const int64_t taps = op.arithmetic.window.taps.area();
  const bool depthwise = op.arithmetic.kernel == Kernel::Depthwise;
  Weights weights{.filter_length = depthwise ? taps : round_up(taps * op.ifm_depth, filter_length_step)};
  const int64_t filters = depthwise ? op.shape.depth : round_up<int64_t>(op.shape.depth, filter_group);
  if (weights.filter_length > static_cast<int64_t>(most_weights) / filters) {
    throw Error(text("engine", "An operation has too many weights to simulate."));
  }
  for (int decoder = 0; decoder < accelerator.weight_decoders; ++decoder) {
    const int64_t expected = weight_count(accelerator, op, decoder);
    const ByteSpan stream = stream_bytes(regions, op.weights, op.blocks.fast ? 0 : decoder);
    std::vector<int16_t> decoded;
    try {
      if (op.blocks.fast) {
        decoded = share_of_fast_stream(op, stream, decoder, accelerator.weight_decoders, expected);
      } else if (!stream.empty()) {
        decoded = npu::decode_weights(stream, most_weights);
      }
    } catch (const Error& error) {
      findings.reject("weights.stream", error.message());
      return nullptr;
    }
    if (std::ssize(decoded) != expected) {
      findings.reject("weights.count",
                      text("engine", "The stream holds {actual} weights, but the operation takes {expected}.")(
                          decoded.size(), expected));
      return nullptr;
    }
    weights.values.resize(filters * weights.filter_length);
    if (!place_weights(accelerator, op, decoder, decoded.data(), weights)) {
      findings.report("weights.padding", text("engine", "The weight stream's padding is not all zeros."));
    }
  }
  weights.largest_sum = largest_sum(op, weights);
  check_values(op, weights, findings);
  return std::make_shared<const Weights>(std::move(weights));
}

/// The U85 lays a record out to suit its accumulators. Each field must fit, and the last byte be 0.
std::optional<ChannelScale> read_record(const KernelOperation& op, const uint8_t* record) {
  const int bias_bits = op.blocks.accumulator_bits == 48 ? 48 : is_u85(op) ? 32 : 40;
  const int64_t bias = static_cast<int64_t>(load<uint64_t>(record) << (64 - bias_bits)) >> (64 - bias_bits);
  const uint32_t multiplier = bias_bits == 48 ? load<uint16_t>(record + 6) : load<uint32_t>(record + bias_bits / 8);
  const int shift = record[is_u85(op) ? 8 : 9];
  if (shift > 63 || (is_u85(op) && (record[9] != 0 || record[7] > 127))) return std::nullopt;
  return ChannelScale{bias, {multiplier, shift}};
}

}  // namespace

std::shared_ptr<const Weights> WeightReader::read(const Accelerator& accelerator, const KernelOperation& op,
                                                  const Regions& regions, Findings& findings) {
  const npu::Window& window = op.arithmetic.window;
  const auto layout = std::to_array<int64_t>(
      {static_cast<int64_t>(op.arithmetic.kernel), static_cast<int64_t>(op.blocks.order), op.blocks.block.depth,
       op.shape.depth, op.ifm_depth, bits_of(op.ifm.type), window.taps.height, window.taps.width,
       window.dilation.height, window.dilation.width, op.weights.ranges[0].length, op.weights.ranges[1].length,
       op.weights.ranges[2].length, window.stride.height, window.stride.width, op.blocks.micro_block.depth,
       op.blocks.sparse, op.blocks.fast, op.blocks.accumulator_bits});
  std::string key(reinterpret_cast<const char*>(layout.data()), sizeof layout);
  for (int decoder = 0; decoder < accelerator.weight_decoders; ++decoder) {
    const ByteSpan stream = stream_bytes(regions, op.weights, decoder);
    if (!stream.empty()) key.append(reinterpret_cast<const char*>(stream.data()), stream.size());
  }
  if (const auto found = known_.find(key); found != known_.end()) return found->second;

  std::shared_ptr<const Weights> weights = unpack_weights(accelerator, op, regions, findings);
  if (weights && known_bytes_ < most_remembered_bytes) {
    known_bytes_ += key.size() + weights->values.size() * sizeof(int16_t);
    known_.emplace(std::move(key), weights);
  }
  return weights;
}

std::vector<ChannelScale> read_channel_scales(const Accelerator& accelerator, const KernelOperation& op,
                                              const Regions& regions, Findings& findings) {
  const npu::Scale global = pools_without_scaling(op) ? npu::Scale{} : op.arithmetic.scale.value_or(npu::Scale{});
  std::vector<ChannelScale> scales(op.shape.depth, {0, global});
  for (int core = 0; core < accelerator.cores && uses_records(op); ++core) {
    const ByteSpan records = stream_bytes(regions, op.scales, core);
    const int64_t channels = channels_of_core(op, core, accelerator.cores);
    const int64_t held = is_u85(op) ? round_up<int64_t>(channels, std::max(16, op.blocks.micro_block.depth)) : channels;
    if (const int64_t expected = round_up(held * record_bytes, 16); std::ssize(records) != expected) {
      findings.reject("scale.record-count",
                      text("engine", "The scale records take {actual} bytes, but {channels} channels need {expected}.")(
                          records.size(), channels, expected));
      break;
    }
    for (int64_t channel = 0; channel < channels; ++channel) {
      const std::optional<ChannelScale> record = read_record(op, records.data() + channel * record_bytes);
      if (!record)
        findings.reject(
            "scale.record-shift",
            text("engine", "The shift or multiplier of scale record {index} does not fit its field.")(channel));
      scales[channel * accelerator.cores + core] = record.value_or(ChannelScale{});
    }
  }
  return scales;
}

}  // namespace telltale::simulate
