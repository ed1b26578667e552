#pragma once

#include "engine/ir/model.hpp"

namespace telltale::test {

struct ExecuTorchForm {
  /// A kernel that quantises comes first, and one that dequantises last.
  bool float_ends = false;
  /// The delegate is called on its own result, and a CPU kernel adds both results.
  bool twice = false;
  /// Its data lies behind the flatbuffer, as a segment.
  bool in_segment = false;
  /// As before ExecuTorch 0.7: four sizes for each tensor, and the scratch memory as zeros.
  bool old_blocks = false;
  std::string backend = "EthosUBackend";
};

/// A .pte file whose delegate is this raw output, which has one int8 input and one output of four axes.
Bytes write_executorch(const Bytes& raw_output, const ExecuTorchForm& form = {});

}  // namespace telltale::test
