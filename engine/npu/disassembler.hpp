#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/npu/decoder.hpp"
#include "engine/npu/payload.hpp"

// A listing is notation, like an assembler's, so it is not translated.
namespace telltale::npu {

struct Detail {
  std::string name;
  std::string value;
};

/// A kernel operation, a DMA or a wait.
struct OperationRow {
  /// Of the word that starts it.
  int64_t offset = 0;
  /// "CONV", "DMA", "KERNEL_WAIT" and so on.
  std::string name;
  /// On one line: "48x48x8 from 96x96x1, 3x3 stride 2x2".
  std::string summary;
  std::vector<Detail> details;
};

/// One instruction, as the hardware reads it.
struct RegisterRow {
  int64_t offset = 0;
  std::vector<uint32_t> words;
  /// "SET_IFM_REGION", "OP_CONV" and so on, or "UNKNOWN".
  std::string name;
  /// "23", or for several fields "multiplier=1073741824 shift=31".
  std::string operands;
  /// The operation row that it starts or leads up to. Absent after the last.
  std::optional<size_t> operation;
};

struct Disassembly {
  std::vector<OperationRow> operations;
  std::vector<RegisterRow> registers;
  std::vector<Violation> violations;
};

/// Throws an Error where `decode` does.
Disassembly disassemble(const Payload& payload);

/// With an offset of 0.
OperationRow describe(const Command& command);

/// What a step computes, on one line and without its kernel's name.
std::string to_text(const Arithmetic& arithmetic);
std::string to_text(const std::vector<OperationRow>& rows);
std::string to_text(const std::vector<RegisterRow>& rows);

}  // namespace telltale::npu
