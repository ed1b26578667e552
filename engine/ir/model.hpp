#pragma once

#include <string>
#include <vector>

#include "engine/base/message.hpp"
#include "engine/ir/graph.hpp"

namespace telltale {

struct Signature {
  struct Port {
    std::string name;
    TensorId tensor;
  };
  std::string key;
  int32_t subgraph = 0;
  std::vector<Port> inputs;
  std::vector<Port> outputs;
};

struct Metadata {
  std::string name;
  Bytes data;
};

/// `Raw` and `ExecuTorch` are compiled models, from an .npz and a .pte file. TOSA has no CPU to fall back on.
enum class ModelFormat : uint8_t { Tflite, Tosa, Raw, ExecuTorch };

struct Model {
  /// The first is the entry point.
  std::vector<Graph> graphs;
  std::vector<Signature> signatures;
  std::vector<Metadata> metadata;
  std::string description;
  /// What it was read from. The writer copies CPU operators out of it.
  Bytes file;
  /// Oddities that the user should hear of, such as a free batch size.
  std::vector<Message> notes;
  ModelFormat format = ModelFormat::Tflite;
  /// For a model that was read from C source: the arrays there that hold a model, and which one this is.
  std::vector<Message> arrays;
  size_t array = 0;

  size_t operator_count() const {
    size_t count = 0;
    for (const Graph& graph : graphs) count += graph.operators.size();
    return count;
  }
};

}  // namespace telltale
