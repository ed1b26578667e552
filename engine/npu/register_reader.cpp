#include "engine/npu/register_reader.hpp"

namespace telltale::npu {

const RegisterReader::Set& RegisterReader::chain_registers() {
  static const Set registers = [] {
    Set set;
    for (size_t index = 0; index < mnemonic_count; ++index)
      set[index] = is_lost_in_chains(static_cast<Mnemonic>(index));
    return set;
  }();
  return registers;
}

void RegisterReader::lose_chain_registers() { lost_ = chain_registers(); }

void RegisterReader::set(Mnemonic mnemonic, uint64_t operand) {
  const auto index = static_cast<size_t>(mnemonic);
  registers_[index] = operand;
  written_.set(index);
  lost_.reset(index);
}

int64_t RegisterReader::read(Mnemonic mnemonic, std::optional<Field> field) {
  const CommandFormat& format = format_of(accelerator_, mnemonic);
  const std::optional<uint64_t>& held = registers_[static_cast<size_t>(mnemonic)];
  if (!held) {
    report("stream.register-unset",
           text("engine", "The operation uses {register}, which this stream has not set.")(format.name));
  } else if (lost_[static_cast<size_t>(mnemonic)]) {
    report("chain.registers",
           text("engine", "{register} does not survive a chain, so it must be written again.")(format.name));
  }
  return read_field(accelerator_, field ? format[*field] : format.fields[0], held.value_or(0));
}

int64_t RegisterReader::read_if_set(Mnemonic mnemonic) const {
  return read_field(accelerator_, format_of(accelerator_, mnemonic).fields[0],
                    registers_[static_cast<size_t>(mnemonic)].value_or(0));
}

int32_t RegisterReader::typed(Mnemonic mnemonic, DataType type) {
  const int32_t value = get(mnemonic);
  return is_signed(type) ? static_cast<int16_t>(value) : value;
}

Scale RegisterReader::scale(Mnemonic mnemonic) {
  return {static_cast<uint32_t>(read(mnemonic, Field::Multiplier)), get(mnemonic, Field::Shift)};
}

DataType RegisterReader::element_type(Mnemonic precision) {
  const int largest = accelerator_.family() == Family::U85 ? 3 : 2;
  return map_types[2 * choice(precision, Field::Size, largest) + get(precision, Field::Signed)];
}

void RegisterReader::report_value(Mnemonic mnemonic, int64_t value) {
  report("stream.reserved-value", text("engine", "{register} holds the value {value}, which has no defined meaning.")(
                                      format_of(accelerator_, mnemonic).name, value));
}

void RegisterReader::report_unsupported(Text feature) {
  report("stream.unsupported",
         text("engine",
              "The stream uses {feature}, which no known compiler emits and the simulator cannot check.")(feature));
}

}  // namespace telltale::npu
