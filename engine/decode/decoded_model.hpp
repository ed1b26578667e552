#pragma once

#include <unordered_map>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/decode/debug_links.hpp"
#include "engine/ir/model.hpp"
#include "engine/npu/decoder.hpp"
#include "engine/schedule/program.hpp"

namespace telltale {

/// A compiled file, whoever made it, with each `ethos-u` operator opened up into the layers that its stream computes.
/// A layer is the stripes and depth slices of one operation, and it reads the layers that last wrote its input.
struct DecodedModel {
  struct Part {
    npu::DecodedStream stream;
    /// For each command, the operator of `model` that it works for. OpId::None if the stream computes nothing.
    std::vector<OpId> owners;
    std::vector<uint32_t> words;
  };

  /// For showing only: the NPU's operators are of OpKind::Other, and several may write parts of one tensor.
  Model model;
  const Accelerator* accelerator = nullptr;
  /// One of each for every `ethos-u` operator, in the file's order.
  std::vector<Partition> partitions;
  std::vector<Part> parts;
  std::vector<Allocation> allocations;
  /// For each operator that has origins, the one that does most of its work.
  std::unordered_map<OpId, OpId> main_origins;
  /// The largest that a part declares.
  int64_t constants_bytes = 0;
  int64_t arena_bytes = 0;
  int64_t cache_bytes = 0;
};

/// What a compiled file was made from.
struct DecodedOrigins {
  const Model* source = nullptr;
  DebugLinks links;
};

/// Without origins, each operator is its own, and UIDs count from 1. With them, UIDs follow the source's, and the
/// operations of one source operator make one layer. Throws an Error if a stream cannot be decoded.
DecodedModel decode_model(const Model& compiled, const DecodedOrigins& origins = {}, const Job& job = {});

}  // namespace telltale
