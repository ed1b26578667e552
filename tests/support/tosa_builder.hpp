#pragma once

#include <cstring>
#include <random>
#include <utility>

#include "engine/base/error.hpp"
#include "engine/constraints/placement.hpp"
#include "tests/support/compile_check.hpp"

namespace telltale::test {

/// Makes the graphs that the TOSA reader would.
class TosaBuilder {
 public:
  using Ids = std::vector<TensorId>;
  using enum DataType;

  TensorId input(const Shape& shape, DataType type = Int8) { return graph_.inputs.emplace_back(tensor(shape, type)); }

  TensorId constant(const Shape& shape, DataType type, std::vector<int64_t> values = {}) {
    while (std::ssize(values) < element_count(shape)) values.push_back(between(-127, 127));
    std::vector<uint8_t> bytes(values.size() * bytes_of(type));
    for (size_t index = 0; index < values.size(); ++index)
      std::memcpy(&bytes[index * bytes_of(type)], &values[index], bytes_of(type));
    return graph_.add({.name = "constant", .type = type, .shape = shape, .data = std::move(bytes)});
  }

  TensorId op(OpKind kind, const Ids& inputs, const Shape& shape, DataType type, const IntegerForm& form = {},
              const Attributes& attributes = {}) {
    const auto uid = static_cast<OpId>(++last_uid_);
    const TensorId result = tensor(shape, type);
    graph_.operators.push_back(std::make_shared<const Operator>(Operator{
        .uid = uid,
        .kind = kind,
        .inputs = inputs,
        .outputs = {result},
        .attributes = attributes,
        .tosa_form = std::make_shared<const IntegerForm>(form),
        .origins = {uid},
        .source = std::make_shared<const SourceRecord>(SourceRecord{.type = std::string(tosa_name_of(kind))})}));
    return result;
  }

  TensorId rescale(TensorId from, DataType type, std::vector<IntegerScale> scales) {
    const auto point = [&](DataType of) { return of == Int8 ? between(-20, 20) : 0; };
    return op(
        OpKind::Rescale, {from}, shape(from), type,
        {.operands = {{{point(graph_[from].type)}}}, .scales = std::move(scales), .output_zero_point = point(type)});
  }

  TensorId transpose(TensorId from, const std::vector<int64_t>& order) {
    Shape result;
    for (const int64_t axis : order) result.push_back(shape(from)[axis]);
    return op(OpKind::Transpose, {from, constant({4}, Int32, order)}, result, graph_[from].type);
  }

  Shape shape(TensorId id) const { return graph_[id].shape; }
  int32_t between(int32_t lowest, int32_t highest) {
    return lowest + static_cast<int32_t>(random_() % (int64_t{highest} - lowest + 1));
  }
  IntegerScale scale(int32_t shift) { return {between(1 << 30, INT32_MAX), shift, between(0, 1) == 1}; }

  /// COND_IF or WHILE_LOOP, with results of one int32 each.
  Ids call(OpKind kind, const Ids& inputs, size_t results, const Subgraphs& blocks) {
    op(kind, inputs, {1}, Int32, {}, blocks);
    Operator made = *graph_.operators.back();
    while (made.outputs.size() < results) made.outputs.push_back(tensor({1}, Int32));
    graph_.operators.back() = std::make_shared<const Operator>(made);
    return made.outputs;
  }

  Graph graph(const Ids& outputs) {
    graph_.outputs = outputs;
    return std::exchange(graph_, {});
  }

  ModelPtr finish(TensorId output) {
    last_uid_ = 0;
    const Model model{.graphs = {graph({output})}, .format = ModelFormat::Tosa};
    const std::vector<Reason> faults = semantic_faults(model);
    if (!faults.empty()) throw Error(faults[0].message);
    return std::make_shared<const Model>(model);
  }

 private:
  TensorId tensor(const Shape& shape, DataType type) {
    return graph_.add({.name = std::to_string(graph_.tensors.size()), .type = type, .shape = shape});
  }

  Graph graph_;
  int32_t last_uid_ = 0;
  std::mt19937 random_{1};
};

}  // namespace telltale::test
