#include "engine/npu/register_writer.hpp"

namespace telltale::npu {

int type_code(DataType type) {
  const auto* found = std::ranges::find(map_types, type);
  if (found == map_types.end()) throw Error(text("engine", "The NPU has no {type} feature maps.")(name_of(type)));
  return static_cast<int>(found - map_types.begin());
}

void RegisterWriter::refuse(Mnemonic mnemonic, int64_t value) const {
  throw Error(text("engine", "The value {value} does not fit the NPU's {register} command.")(
      value, format_of(accelerator_, mnemonic).name));
}

void RegisterWriter::put(Mnemonic mnemonic, std::initializer_list<FieldValue> values) {
  const CommandFormat& format = format_of(accelerator_, mnemonic);
  uint64_t operand = 0;
  for (const auto& [field, value] : values) {
    const BitField& place = format[field];
    const uint64_t placed = static_cast<uint64_t>(value) << place.lowest & place.mask();
    if (read_field(accelerator_, place, placed) != value) refuse(mnemonic, value);
    operand |= placed;
  }
  if (sets_register(mnemonic)) {
    std::optional<uint64_t>& held = registers_[static_cast<size_t>(mnemonic)];
    if (held == operand) return;
    held = operand;
  }
  const uint64_t parameter = format.has_second_word() ? operand >> 32 : operand;
  words_.push_back(static_cast<uint32_t>(parameter << 16 | format.code));
  if (format.has_second_word()) words_.push_back(static_cast<uint32_t>(operand));
}

void RegisterWriter::put(Mnemonic mnemonic, int64_t value) {
  put(mnemonic, {FieldValue(format_of(accelerator_, mnemonic).fields[0].field, value)});
}

void RegisterWriter::put_typed(Mnemonic mnemonic, DataType type, int32_t value) {
  if (value != (is_signed(type) ? int32_t{static_cast<int16_t>(value)} : int32_t{static_cast<uint16_t>(value)})) {
    refuse(mnemonic, value);
  }
  put(mnemonic, value & 0xFFFF);
}

void RegisterWriter::put_addressing(const MapRegisters& registers, const FeatureMap& map) {
  put(registers.region, map.region);
  if (!map.in_memory()) return;
  for (size_t tile = 0; tile < map.bases.size(); ++tile) put(registers.bases[tile], map.bases[tile]);
  put(registers.height0, map.height0 - 1);
  put(registers.height1, map.height1 - 1);
  put(registers.width0, map.width0 - 1);
  put(registers.stride_y, map.stride_y);
  put(registers.stride_x, map.stride_x);
  put(registers.stride_c, map.stride_c);
}

void RegisterWriter::put_input(const MapRegisters& registers, const FeatureMap& map) {
  put_addressing(registers, map);
  put_typed(registers.zero_point, map.type, map.zero_point);
}

void RegisterWriter::forget(bool (*which)(Mnemonic)) {
  for (size_t index = 0; index < registers_.size(); ++index) {
    if (which(static_cast<Mnemonic>(index))) registers_[index].reset();
  }
}

}  // namespace telltale::npu
