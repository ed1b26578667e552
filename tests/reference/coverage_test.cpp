#include <gtest/gtest.h>

#include "engine/base/files.hpp"
#include "engine/formats/csv.hpp"
#include "engine/ir/shape_inference.hpp"
#include "engine/reference/interpreter.hpp"
#include "engine/reference/kernels.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

bool can_run(OpKind kind) {
  return reference::has_kernels(kind) || has_trait(kind, Trait::CallsSubgraphs | Trait::UsesResource);
}

std::vector<OpKind> tflite_kinds() {
  std::vector<OpKind> kinds;
  for (size_t index = 0; index < static_cast<size_t>(OpKind::Other); ++index) {
    const auto kind = static_cast<OpKind>(index);
    if (op_kind_named(name_of(kind)) == kind) kinds.push_back(kind);
  }
  return kinds;
}

TEST(KernelCoverage, EveryBuiltInOperatorOfTfliteMicroHasAKernel) {
  const Bytes file = read_file(source_path("resources/cpu/tflm-ops.csv"));
  const CsvTable table = read_csv(file.span());
  int count = 0;
  for (const CsvTable::Row& row : table.rows) {
    if (table.words(row, "kind") != "builtin") continue;
    EXPECT_TRUE(can_run(op_kind_named(table.words(row, "operator")))) << table.words(row, "operator");
    ++count;
  }
  EXPECT_GE(count, 99);
  EXPECT_FALSE(can_run(OpKind::Other));
}

TEST(KernelCoverage, EveryOperatorInTheTableHasAKernel) {
  for (const OpKind kind : tflite_kinds()) EXPECT_TRUE(can_run(kind)) << name_of(kind);
}

TEST(KernelCoverage, AnElementwiseKernelRunsOnEveryTypeThatItTakes) {
  for (const OpKind kind : tflite_kinds()) {
    if (!has_trait(kind, Trait::Pointwise) || has_trait(kind, Trait::Converts)) continue;
    SCOPED_TRACE(name_of(kind));
    int taken = 0;
    for (const DataType type : {DataType::Float32, DataType::Int8, DataType::Int32, DataType::Bool}) {
      GraphBuilder builder;
      const auto ones = [&](DataType of) {
        return of == DataType::Float32
                   ? builder.floats({2}, {1, 1})
                   : builder.constant({2}, of, {1, 1}, of == DataType::Int8 ? quantised(0.5F) : Quantisation());
      };
      std::vector<TensorId> inputs;
      while (inputs.size() < input_count(kind).least)
        inputs.push_back(ones(operand_at(kind, inputs.size()) == Operand::Condition ? DataType::Bool : type));
      const TensorId like = has_trait(kind, Trait::Compares) ? ones(DataType::Bool) : inputs.back();
      const Model model = builder.finish({builder.op(kind, inputs, builder.like(like, "result"))});
      const OpView op(model.graphs[0], *model.graphs[0].operators[0]);
      if (!reference::can_evaluate(op)) continue;
      ++taken;
      EXPECT_EQ(reference::Interpreter(model).run({}).at(0).shape, infer_shapes(op).shapes.at(0));
    }
    EXPECT_GT(taken, 0);
  }
}

}  // namespace
}  // namespace telltale::test
