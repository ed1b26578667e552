#include "engine/compile/long_streams.hpp"

#include <gmock/gmock.h>

#include "engine/base/error.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;

/// A skip connection and a view cross any cut.
ModelPtr long_chain() {
  GraphBuilder builder;
  const TensorId first = builder.conv2d("first", builder.input({1, 8, 8, 3}), 8, {3, 3});
  TensorId last = first;
  for (int layer = 0; layer < 12; ++layer) last = builder.conv2d("layer", last, 8, {layer % 3 + 1, 3});
  const TensorId second = builder.op(OpKind::Add, {last, first}, builder.like(first, "sum"));
  return through_file(builder.finish(
      {builder.op(OpKind::Concatenation, {first, second}, builder.like(first, "both", Shape{1, 8, 8, 16}), Axis{3})}));
}

TEST(LongStreams, AreCutIntoNpuSubgraphsThatFitAndGiveTheSameResults) {
  const ModelPtr model = long_chain();
  for (const char* accelerator : {"ethos-u55-128", "ethos-u65-512", "ethos-u85-256"}) {
    CompileOptions options = options_for(accelerator);
    const Compilation whole = must_compile(model, options);
    const Program& program = whole.compiled.value().program;
    const size_t words = program.code.front().words.size();
    EXPECT_THAT(cuts_for_long_streams(whole.analysis.value(), program, words), testing::IsEmpty());

    const size_t most_words = words * 2 / 3;
    options.cuts = cuts_for_long_streams(whole.analysis.value(), program, most_words);
    const Compilation cut = must_compile(model, options);
    EXPECT_GE(cut.compiled.value().summary.npu_partitions, 2);
    EXPECT_THAT(cut.compiled.value().summary.cpu_ops, testing::IsEmpty());
    for (const PartitionCode& code : cut.compiled.value().program.code) EXPECT_LE(code.words.size(), most_words);
    EXPECT_EQ(fault_of(cut), "") << accelerator;
  }
}

TEST(LongStreams, OneOperatorCannotBeCut) {
  const Compilation whole = must_compile(long_chain(), options_for("ethos-u55-128"));
  EXPECT_THROW(cuts_for_long_streams(whole.analysis.value(), whole.compiled.value().program, 10), Error);
}

TEST(LongStreams, ThatAreSureToBeTooLongAreRefusedBeforeTheyAreScheduled) {
  REQUIRE_CORPUS();
  const Compilation result =
      analyse(*load_model(corpus_path("awkward/batch-too-large.tflite")), options_for("ethos-u55-128"));
  EXPECT_THAT(result.error.str(), HasSubstr("more than 16 MiB of commands"));
}

}  // namespace
}  // namespace telltale::test
