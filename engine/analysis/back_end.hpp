#pragma once

#include <vector>

#include "engine/analysis/model_analysis.hpp"

// What the stages after the passes made of one operator of the optimised graph.
namespace telltale {

/// The NPU operations of a recipe that serve one purpose.
struct RecipeStep {
  /// Their kernels, such as "SUB + LUT".
  std::string kernels;
  Message sentence;
  int64_t count = 0;
  /// Of the last one's output.
  Extent shape;
  DataType type = DataType::Int8;
  /// The earlier steps whose results it reads.
  std::vector<size_t> inputs;
};

/// Empty for an operator that needs no NPU operation.
std::vector<RecipeStep> recipe_of(const ModelAnalysis& model, OpId uid);

/// The weights of some output channels, which the NPU reads as one stream.
struct WeightSlice {
  int32_t channels = 0;
  /// Among the constants.
  int64_t offset = 0;
  int64_t weight_bytes = 0;
  int64_t scale_bytes = 0;
  /// A DMA copies it to SRAM before it is read.
  bool buffered = false;
  /// By how many operations.
  int64_t uses = 0;
};

struct EncodedWeights {
  int64_t count = 0;
  int64_t raw_bytes = 0;
  int64_t weight_bytes = 0;
  int64_t scale_bytes = 0;
  std::vector<WeightSlice> slices;

  double bits_per_weight() const {
    return count == 0 ? 0 : 8 * static_cast<double>(weight_bytes) / static_cast<double>(count);
  }
};

EncodedWeights encoded_weights_of(const ModelAnalysis& model, OpId uid);

struct CascadeMember {
  OpId op = OpId::None;
  /// Its kernel operations, and the most rows that one of them computes.
  int64_t operations = 0;
  int32_t stripe_rows = 0;
  /// Of its output, and of the part of that which is stored. They differ if it writes a rolling buffer.
  int64_t rows = 0;
  int64_t stored_rows = 0;
  int64_t bytes = 0;
  int64_t stored_bytes = 0;
};

struct CascadeFacts {
  std::vector<CascadeMember> members;

  /// What the rolling buffers leave out of their feature maps, all together.
  int64_t saved_bytes() const;
};

std::vector<CascadeFacts> cascades_of(const ModelAnalysis& model);
/// The operator's cascade, or else the operator alone.
CascadeFacts cascade_around(const ModelAnalysis& model, OpId uid);

/// The instructions that lead up to one of ModelAnalysis::commands and start it, with their offsets in the stream.
std::vector<npu::RegisterRow> registers_of(const ModelAnalysis& model, int command);

}  // namespace telltale
