#include <gmock/gmock.h>

#include "engine/advice/advice.hpp"
#include "engine/container/raw_output.hpp"
#include "engine/reference/values.hpp"
#include "engine/verify/run.hpp"
#include "engine/verify/seeded_values.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/executorch_writer.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;

class ExecuTorch : public testing::Test {
 protected:
  static ModelPtr convolution() {
    GraphBuilder builder;
    return through_file(builder.finish({builder.conv2d("conv", builder.input({1, 6, 6, 4}), 4, {3, 3})}));
  }
  ModelPtr program(const ExecuTorchForm& form) const { return *load_model(write_executorch(raw, form), "m.pte"); }

  ModelPtr source = convolution();
  Bytes raw = write_raw_output(**load_model(must_compile(source, {}).compiled->file, "compiled"));
  std::vector<Array> inputs = seeded_inputs(source->graphs[0], 1, 1);
  std::vector<Array> expected = Runner(*source).run(inputs);
};

TEST_F(ExecuTorch, TheCorpusProgramGivesItsExpectedOutputs) {
  const std::string folder = corpus_case("reported", "pte-delegate-a").folder;
  const ModelPtr model = *load_model(folder + "/pte-delegate-a.pte");
  Runner runner(*model);
  EXPECT_EQ(difference(runner.run(read_arrays(folder, "in")), read_arrays(folder, "out"), 0), "");
  EXPECT_EQ(describe(runner.violations()), "");
}

TEST_F(ExecuTorch, ADelegateRunsWhereverItsDataLiesAndInBothLayouts) {
  for (const ExecuTorchForm& form :
       {ExecuTorchForm{}, {.in_segment = true}, {.old_blocks = true, .backend = "ArmBackend"}})
    EXPECT_EQ(difference(Runner(*program(form)).run(inputs), expected, 0), "");
}

TEST_F(ExecuTorch, FloatEndsAreConvertedWithTheKernelsArguments) {
  const Graph& graph = source->graphs[0];
  const Array reals = reference::array_of(inputs[0].shape, reference::reals_in(inputs[0], graph[graph.inputs[0]]));
  EXPECT_EQ(reference::floats_in(Runner(*program({.float_ends = true})).run({&reals, 1}).front()),
            reference::reals_in(expected[0], graph[graph.outputs[0]]));
}

TEST_F(ExecuTorch, SeveralDelegatesAreShownWithTheCpusOperatorsAndNeverAsAGreenVerdict) {
  const AnalysisPtr once = must_analyse(program({}));
  const AnalysisPtr twice = must_analyse(program({.twice = true}));
  EXPECT_EQ(twice->cycles, 2 * once->cycles);
  EXPECT_EQ(twice->headline.partitions, 2);
  EXPECT_EQ(twice->layers.back().op->source->custom_code, "aten::add");
  EXPECT_EQ(twice->layers.back().op->inputs.size(), 2);
  EXPECT_FALSE(twice->headline.summary.value().counts_cpu_time());
  EXPECT_EQ(twice->headline.summary->arena.total_bytes, 4096 + twice->memory.value().arena_bytes);
  EXPECT_NE(once->verdict({}).severity, Severity::Good);
  const std::vector<Finding> findings = *advise(*twice);
  for (const Finding& finding : findings)
    EXPECT_THAT(finding.cause.str() + finding.change.str(), testing::Not(HasSubstr("TFLite"))) << finding.id;
  EXPECT_THAT(attempt([&] { return Runner(*twice->file).run(inputs); }).error.str(), HasSubstr("aten::add"));
}

TEST_F(ExecuTorch, AProgramForAnotherBackEndOpensButIsNotCompiled) {
  const ModelPtr model = program({.backend = "VgfBackend"});
  EXPECT_EQ(must_analyse(model)->verdict({}).id(), "nothing-on-npu");
  EXPECT_THAT(*advise(*must_analyse(model)), testing::Contains(testing::Field(&Finding::id, "model.not-delegated")));
  EXPECT_EQ(model->graphs[0].operators.at(0)->outputs, model->graphs[0].outputs);
  EXPECT_THAT(compile(model, {}).error.str(), HasSubstr("already compiled"));
}

TEST_F(ExecuTorch, EveryTruncationIsRefused) {
  const Bytes file = write_executorch(raw, {.in_segment = true});
  for (size_t size = 8; size < file.size(); size += 7)
    EXPECT_THAT(load_model(file.part(file.span().first(size)), "m").error.str(), HasSubstr("truncated")) << size;
}

}  // namespace
}  // namespace telltale::test
