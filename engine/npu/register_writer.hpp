#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include "engine/npu/register_values.hpp"

namespace telltale::npu {

struct FieldValue {
  template <typename Value>
  FieldValue(Field name, Value number) : field(name), value(static_cast<int64_t>(number)) {}

  Field field;
  int64_t value;
};

/// Appends commands to a stream, leaving out those that would not change their register. A value that does not fit its
/// field is an Error.
class RegisterWriter {
 public:
  explicit RegisterWriter(const Accelerator& accelerator) : accelerator_(accelerator) {}

  void put(Mnemonic mnemonic, std::initializer_list<FieldValue> values);
  /// For a command with one field.
  void put(Mnemonic mnemonic, int64_t value);
  /// For a 16-bit register that is signed if the type is.
  void put_typed(Mnemonic mnemonic, DataType type, int32_t value);
  /// The zero point and, as far as its storage needs it, where the map lies.
  void put_input(const MapRegisters& registers, const FeatureMap& map);
  void put_addressing(const MapRegisters& registers, const FeatureMap& map);
  [[noreturn]] void refuse(Mnemonic mnemonic, int64_t value) const;

  /// Those registers will be written again, even with the same value.
  void forget(bool (*which)(Mnemonic));

  std::vector<uint32_t>& words() { return words_; }

 private:
  const Accelerator& accelerator_;
  std::array<std::optional<uint64_t>, mnemonic_count> registers_;
  std::vector<uint32_t> words_;
};

/// The place of a type in `map_types`.
int type_code(DataType type);

}  // namespace telltale::npu
