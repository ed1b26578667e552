#include <gtest/gtest.h>

#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

/// Takes every `step`-th channel from `first` on, and moves the channels outside the rows.
Compilation channels_first(DataType type, int32_t first, int32_t step) {
  GraphBuilder graph;
  const TensorId image = graph.input({1, 14, 13, 24 * step}, type, quantised(0.05F));
  const TensorId some = graph.op(OpKind::StridedSlice,
                                 {image, graph.indices({0, 0, 0, first}),
                                  graph.indices({1, 14, 13, int64_t{24} * step}), graph.indices({1, 1, 1, step})},
                                 graph.like(image, "some", Shape{1, 14, 13, 24}), StridedSlice{});
  const TensorId moved = graph.op(OpKind::Transpose, {some, graph.indices({0, 3, 1, 2})},
                                  graph.like(image, "moved", Shape{1, 24, 14, 13}));
  return must_compile(through_file(graph.finish({moved})), options_for("ethos-u85-256"));
}

TEST(Rearrangement, ChannelsWithGapsAreTransposedExactly) {
  for (const DataType type : {DataType::Int8, DataType::Int16, DataType::Int32}) {
    for (int32_t step = 1; step <= 5; ++step) {
      const Compilation compilation = channels_first(type, step - 1, step);
      EXPECT_TRUE(compilation.compiled->summary.cpu_ops.empty()) << step;
      EXPECT_EQ(fault_of(compilation), "") << step;
    }
  }
}

TEST(Rearrangement, AChannelShuffleIsNotMovedOneElementAtATime) {
  constexpr int64_t elements = int64_t{14} * 13 * 24;
  // An operation of depth 1 takes four cycles for each element.
  EXPECT_LT(channels_first(DataType::Int8, 1, 2).compiled->summary.cycles, 2 * elements);
}

}  // namespace
}  // namespace telltale::test
