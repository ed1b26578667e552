#pragma once

#include "engine/formats/executorch/program_file.hpp"
#include "engine/ir/graph.hpp"

namespace telltale::executorch {

/// What the Arm back end keeps for one Ethos-U delegate.
class EthosUDelegate {
 public:
  static bool is_one(const Delegate& delegate);
  EthosUDelegate(const ProgramFile& file, const Delegate& delegate);

  size_t input_count() const { return inputs_.size(); }
  /// The operands that its `ethos-u` operator starts with.
  std::vector<telltale::Tensor> memories() const;
  /// Its variables in region 5, as one tensor.
  std::optional<telltale::Tensor> state() const;
  /// The operator's options: where the inputs and then the outputs lie in the scratch memory. Throws an Error unless
  /// these are the tensors that the delegate was made for.
  Bytes offsets_of(const Graph& graph, const std::vector<TensorId>& tensors) const;

 private:
  struct Port {
    int64_t bytes = 0;
    int32_t offset = 0;
  };

  const Bytes& block(const std::string& name) const;
  int32_t size_in(const std::string& name) const;
  std::vector<Port> ports_in(const std::string& name) const;
  int64_t cache_bytes() const;

  const Delegate& delegate_;
  std::map<std::string, Bytes> blocks_;
  int32_t scratch_bytes_ = 0;
  std::vector<Port> inputs_;
  std::vector<Port> outputs_;
};

}  // namespace telltale::executorch
