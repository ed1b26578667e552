#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "engine/npu/register_values.hpp"
#include "engine/npu/violation.hpp"

namespace telltale::npu {

/// The registers as a stream has set them so far. Reading one that is unset, or that holds a value without a meaning,
/// adds a violation and gives a harmless value.
class RegisterReader {
 public:
  RegisterReader(const Accelerator& accelerator, std::vector<Violation>& violations)
      : accelerator_(accelerator), violations_(violations) {}

  const Accelerator& accelerator() const { return accelerator_; }
  /// Violations are put down to the command at this offset.
  void move_to(int64_t offset) { offset_ = offset; }
  void set(Mnemonic mnemonic, uint64_t operand);
  /// After a branch's target, nothing is known.
  void forget() { registers_.fill(std::nullopt); }
  /// From here on, the registers that chains lose must be written again before they are read.
  void lose_chain_registers();
  /// Marks the end of an operation. The first member of a chain, too, may rely only on what is written after that.
  void end_operation() { written_.reset(); }
  void begin_chain() { lost_ |= chain_registers() & ~written_; }

  int64_t read(Mnemonic mnemonic, std::optional<Field> field = {});
  int32_t get(Mnemonic mnemonic, std::optional<Field> field = {}) {
    return static_cast<int32_t>(read(mnemonic, field));
  }
  bool is_set(Mnemonic mnemonic) const { return registers_[static_cast<size_t>(mnemonic)].has_value(); }
  /// For a register that the operation does not depend on.
  int64_t read_if_set(Mnemonic mnemonic) const;
  /// For a 16-bit register that is signed if the type is.
  int32_t typed(Mnemonic mnemonic, DataType type);
  Scale scale(Mnemonic mnemonic);
  DataType element_type(Mnemonic precision);

  template <typename Enum>
  Enum choice(Mnemonic mnemonic, Field field, Enum last) {
    const int32_t value = get(mnemonic, field);
    if (value <= static_cast<int32_t>(last)) return static_cast<Enum>(value);
    report_value(mnemonic, value);
    return Enum{};
  }

  void report(std::string_view rule, Message message) { record(violations_, {rule, offset_, std::move(message)}); }
  void report_value(Mnemonic mnemonic, int64_t value);
  void report_unsupported(Text feature);

 private:
  using Set = std::bitset<mnemonic_count>;
  static const Set& chain_registers();

  const Accelerator& accelerator_;
  std::vector<Violation>& violations_;
  std::array<std::optional<uint64_t>, mnemonic_count> registers_;
  Set written_;
  Set lost_;
  int64_t offset_ = 0;
};

}  // namespace telltale::npu
