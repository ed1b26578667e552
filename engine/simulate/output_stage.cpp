#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "engine/simulate/kernels.hpp"
#include "engine/simulate/scaler.hpp"

namespace telltale::simulate {
namespace {

/// 65536 times the logistic function in steps of 1/24. The hardware's table has some entries one higher.
const std::array<int32_t, 256>& logistic_table() {
  static const std::array<int32_t, 256> table = [] {
    std::array<int32_t, 256> entries{};
    for (size_t k = 0; k < entries.size(); ++k) {
      entries[k] = static_cast<int32_t>(std::lround(65536 / (1 + std::exp(-static_cast<double>(k) / 24))));
    }
    for (const int k : {4,  8,  12, 14, 15, 16, 17, 19, 20, 21, 22, 25, 27, 28, 29, 30, 31,  33,  34,  35,  37,  39,
                        40, 41, 43, 44, 45, 46, 49, 50, 54, 62, 63, 64, 66, 82, 86, 93, 100, 103, 112, 116, 135, 255}) {
      ++entries[k];
    }
    return entries;
  }();
  return table;
}

int64_t built_in_function(npu::Function function, int64_t value) {
  const bool tanh = function == npu::Function::Tanh;
  const int fraction_bits = tanh ? 8 : 9;
  const int64_t step = std::abs(value) >> fraction_bits;
  int64_t positive = 32767;
  if (step < 255) {
    const std::array<int32_t, 256>& table = logistic_table();
    const int64_t fraction = std::abs(value) - (step << fraction_bits);
    const int64_t level = (int64_t{table[step]} << fraction_bits) + fraction * (table[step + 1] - table[step]);
    positive = tanh ? (level - (1 << 23) + 128) >> 8 : (level + 512) >> 10;
  }
  if (value >= 0) return positive;
  return tanh ? -positive : 32768 - positive;
}

void look_up(const KernelOperation& op, const TableMemory& tables, std::span<int64_t> row, Incidents& incidents) {
  const uint8_t* table = tables.data() + table_bytes(op).begin;
  const int64_t least = lowest_of(activation_type_of(op));
  if (is_8_bit(op.ofm.type)) {
    for (int64_t& value : row) value = table[value - least];
  } else if (is_32_bit(op.ofm.type)) {
    for (int64_t& value : row) value = load<int32_t>(table + 4 * (value - least));
  } else {
    RangeWatch results;
    for (int64_t& value : row) {
      const int64_t index = value - least;
      const uint8_t* entry = table + 4 * (index >> 7);
      value = load<int16_t>(entry) + ((load<int16_t>(entry + 2) * (index & 127) + 64) >> 7);
      results.see(value);
    }
    if (results.exceeds(16)) incidents.table_overflow = true;
  }
}

/// Each pair is a base and a slope, and `bits` of the value lie between two pairs.
int64_t interpolate(const TableMemory& tables, int64_t value, int bits) {
  const uint8_t* pair = tables.data() + 4 * ((value >> bits) + 256);
  return load<int16_t>(pair) * (int64_t{1} << bits) + load<int16_t>(pair + 2) * (value & ((1 << bits) - 1));
}

int64_t saturated(int64_t value) { return std::clamp<int64_t>(value, INT16_MIN, INT16_MAX); }

int64_t tabulated_function(npu::Function function, const TableMemory& tables, int64_t value) {
  const int64_t negative = value < 0 ? 1 : 0;
  if (function == npu::Function::Tanh) {
    return saturated((interpolate(tables, std::clamp<int64_t>(value, -0xFFFF, 0xFFFF), 8) + 128 - negative) >> 8);
  }
  return saturated(
      (interpolate(tables, std::clamp<int64_t>(value, -0x1FFFF, 0x1FFFF), 9) + (1 << 24) + 512 - negative) >> 10);
}

void look_up_on_u85(const KernelOperation& op, const TableMemory& tables, std::span<int64_t> row,
                    Incidents& incidents) {
  const DataType index_type = activation_type_of(op);
  const int64_t least = lowest_of(index_type);
  const int64_t most = highest_of(index_type);
  const uint8_t* table = tables.data() + table_bytes(op).begin;
  const int size = bytes_of(op.ofm.type);
  for (int64_t& value : row) {
    if (value < least || value > most) {
      incidents.table_index_out_of_range = true;
    } else if (index_type == DataType::Int16) {
      value = size == 4 ? interpolate(tables, value, 7) : saturated((interpolate(tables, value, 7) + 64) >> 7);
    } else {
      const uint8_t* entry = table + size * (value - least);
      value = size == 1 ? *entry : size == 2 ? load<int16_t>(entry) : load<int32_t>(entry);
    }
  }
}

void apply_u85_output_stage(const KernelOperation& op, const TableMemory& tables, std::span<int64_t> row,
                            Incidents& incidents) {
  const npu::OutputStage& stage = op.arithmetic.output;
  const bool saturating = stage.function == npu::Function::Tanh || stage.function == npu::Function::Sigmoid;
  const int64_t zero_point = op.ofm.zero_point;
  const int64_t lowest = stage.clips && !saturating ? stage.lowest : INT64_MIN;
  const int64_t highest = stage.clips && !saturating ? stage.highest : INT64_MAX;
  for (int64_t& value : row) value = std::min(std::max(value + zero_point, lowest), highest);
  if (stage.function == npu::Function::Table) look_up_on_u85(op, tables, row, incidents);
  if (!saturating) return;
  for (int64_t& value : row) value = tabulated_function(stage.function, tables, value);
}

}  // namespace

RowKernel with_scaling(RowKernel accumulate, const KernelOperation& op, std::span<const ChannelScale> scales,
                       Incidents& incidents) {
  struct Channel {
    int64_t bias;
    Scaler scale;
  };
  std::vector<Channel> channels;
  channels.reserve(scales.size());
  for (const ChannelScale& channel : scales)
    channels.push_back({channel.bias, {channel.scale, op.arithmetic.rounding, op.arithmetic.headroom}});

  return [accumulate = std::move(accumulate), channels = std::move(channels),
          bits = is_resize(op.arithmetic.kernel) ? 64 : op.blocks.accumulator_bits,
          &incidents](int64_t y, std::span<int64_t> row) {
    accumulate(y, row);
    RangeWatch accumulators;
    RangeWatch biased;
    for (int64_t* value = row.data(); value != row.data() + row.size();) {
      for (const Channel& channel : channels) {
        accumulators.see(*value);
        biased.see(*value + channel.bias);
        *value = channel.scale(*value + channel.bias);
        ++value;
      }
    }
    if (accumulators.exceeds(bits)) incidents.accumulator_overflow = true;
    if (biased.exceeds(std::max(bits, 40))) incidents.wide_biased_sum = true;
  };
}

void apply_output_stage(const KernelOperation& op, const TableMemory& tables, std::span<int64_t> row,
                        Incidents& incidents) {
  if (is_u85(op)) return apply_u85_output_stage(op, tables, row, incidents);
  const npu::OutputStage& stage = op.arithmetic.output;
  if (is_32_bit(activation_type_of(op))) {
    RangeWatch results;
    for (const int64_t value : row) results.see(value);
    if (!results.exceeds(32)) return;
    if (op.arithmetic.kernel != Kernel::Multiply) {
      incidents.output_overflow = true;
      return;
    }
    incidents.saturated_product = true;
    for (int64_t& value : row) value = std::clamp<int64_t>(value, INT32_MIN, INT32_MAX);
    return;
  }
  if (stage.function == npu::Function::Tanh || stage.function == npu::Function::Sigmoid) {
    for (int64_t& value : row) value = built_in_function(stage.function, value);
  }
  const int64_t zero_point = op.ofm.zero_point;
  const int64_t lowest = stage.lowest;
  const int64_t highest = stage.highest;
  for (int64_t& value : row) value = std::min(std::max(value + zero_point, lowest), highest);
  if (uses_table(op)) look_up(op, tables, row, incidents);
}

}  // namespace telltale::simulate
