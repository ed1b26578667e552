#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/analysis/model_analysis.hpp"

namespace telltale::diff {

/// What can be compared about a layer, whether it was read from a model or decoded from a command stream.
struct Node {
  /// Only layers of one family are paired. Against a command stream it is the NPU's operation.
  std::string family;
  std::string name;
  Size kernel;
  Size stride;
  /// Of the first input that is no constant, and of the first output, with at least four axes.
  Shape input;
  Shape output;
  Activation activation = Activation::None;
  /// Of its constants. 0 if it has none.
  size_t weights_hash = 0;
  std::vector<size_t> producers;
  std::vector<size_t> consumers;
  /// Hashes of its neighbours' families.
  size_t before = 0;
  size_t after = 0;
  /// It cannot be seen in a command stream, so it is not paired with one's layers.
  bool invisible = false;
};

/// One for each of the model's layers. `against_stream` if either file is only known from its command streams.
std::vector<Node> nodes_of(const ModelAnalysis& model, bool against_stream);

/// For each node of `a`, its counterpart in `b`.
using Pairing = std::vector<std::optional<size_t>>;

Pairing pair_nodes(const std::vector<Node>& a, const std::vector<Node>& b, const Job& job);

}  // namespace telltale::diff
