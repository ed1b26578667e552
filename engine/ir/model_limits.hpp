#pragma once

#include "engine/ir/model.hpp"

// How large a model may be. docs/command-line.md states each of these.
namespace telltale {

constexpr size_t most_model_operators = 100'000;
constexpr size_t most_model_tensors = 400'000;
constexpr size_t most_model_subgraphs = 10'000;
constexpr size_t most_description_bytes = size_t{256} << 20;
constexpr size_t deepest_subgraph_nesting = 64;

/// Counts what a reader makes, and throws an Error as soon as that passes a limit. A flatbuffer can refer to one table
/// any number of times, so the size of the file bounds none of this.
class ReadingBudget {
 public:
  void count_subgraph();
  void count(const Tensor& tensor);
  void count(const Operator& op, const SourceRecord& source);
  /// Names, shapes, scales and options: whatever is copied out of the file.
  void count_description(size_t bytes);

 private:
  size_t subgraphs_ = 0;
  size_t tensors_ = 0;
  size_t operators_ = 0;
  size_t description_bytes_ = 0;
};

/// Throws an Error if subgraphs call themselves, or each other to a greater depth than the limit.
void check_subgraph_nesting(const Model& model);

}  // namespace telltale
