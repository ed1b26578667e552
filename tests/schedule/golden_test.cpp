#include <cstdlib>
#include <fstream>
#include <iterator>

#include <gmock/gmock.h>

#include "engine/schedule/schedule.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;
using testing::Optional;

/// Wide in the middle, so that the least SRAM takes a cascade.
ModelPtr residual_block() {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 6, 16, 16});
  const TensorId narrow = builder.conv2d("narrow", builder.conv2d("wide", input, 48, {1, 1}), 16, {3, 3});
  return through_file(
      builder.finish({builder.op(OpKind::Add, {narrow, input}, builder.like(narrow, "sum"), Addition{})}));
}

ModelPtr classifier_head() {
  GraphBuilder builder;
  const TensorId input = builder.input({1, 4, 4, 10});
  const TensorId mean =
      builder.op(OpKind::Mean, {input, builder.indices({1, 2})}, builder.like(input, "mean", Shape{1, 10}), Reduce{});
  return through_file(builder.finish(
      {builder.op(OpKind::Softmax, {mean}, builder.like(mean, "classes", {}, quantised(0x1p-8F, -128)), Softmax{1})}));
}

/// `./dev golden` sets the variable, and the files are then written instead.
void expect_golden(const std::string& name, const ModelPtr& model, const CompileOptions& options) {
  const Compilation compilation = must_compile(model, options);
  const std::string actual = "LOWERED\n" + to_text(compilation.analysis.value().lowered->front()) + "\nSCHEDULE\n" +
                             to_text(*compilation.compiled.value().schedule);
  const std::string path = source_path("tests/schedule/golden/" + name + ".txt");
  if (std::getenv("TELLTALE_WRITE_GOLDEN") != nullptr) std::ofstream(path) << actual;
  std::ifstream file(path);
  EXPECT_EQ(actual, std::string(std::istreambuf_iterator<char>(file), {})) << "If that is meant, run ./dev golden.";
}

TEST(Golden, AResidualBlockCascadesOnTheU55) {
  expect_golden("residual-u55", residual_block(), options_for("ethos-u55-128", Goal::Size));
}

TEST(Golden, AResidualBlockChainsOnTheU85) {
  expect_golden("residual-u85", residual_block(), options_for("ethos-u85-256"));
}

TEST(Golden, ASoftmaxExpandsOnTheU85) { expect_golden("head-u85", classifier_head(), options_for("ethos-u85-256")); }

TEST(LoweredVerifier, NamesEachKindOfFault) {
  using lower::LoweredGraph;
  const LoweredGraph sound = must_compile(residual_block(), {}).analysis.value().lowered->front();
  EXPECT_EQ(first_fault(sound), std::nullopt);
  const auto expect_fault = [&](const char* words, void (*damage)(LoweredGraph&)) {
    LoweredGraph graph = sound;
    damage(graph);
    EXPECT_THAT(first_fault(graph), Optional(HasSubstr(words)));
  };
  expect_fault("reads outside", [](LoweredGraph& graph) { graph.steps[0].ifm.offset = 1; });
  expect_fault("writes outside", [](LoweredGraph& graph) { graph.steps[2].ofm.stride_y *= -1; });
  expect_fault("nothing has written", [](LoweredGraph& graph) { std::swap(graph.steps[0], graph.steps[1]); });
  expect_fault("writes a constant", [](LoweredGraph& graph) {
    graph.buffers[graph.steps[0].ofm.buffer].role = lower::Buffer::Role::Constant;
  });
  expect_fault("other shapes", [](LoweredGraph& graph) { graph.steps[1].arithmetic.window.padding.bottom = 0; });
  expect_fault("lacks weights", [](LoweredGraph& graph) { graph.steps[1].parameters = nullptr; });
  expect_fault("lacks its table",
               [](LoweredGraph& graph) { graph.steps[2].arithmetic.output.function = npu::Function::Table; });
}

TEST(ScheduleVerifier, NamesEachKindOfFault) {
  using schedule::Sequence;
  const schedule::Schedule sound =
      *must_compile(residual_block(), options_for("ethos-u55-128", Goal::Size)).compiled.value().schedule;
  EXPECT_EQ(first_fault(sound), std::nullopt);
  const auto expect_fault = [&](const char* words, const auto& damage) {
    schedule::Schedule damaged = sound;
    damage(damaged.sequence);
    EXPECT_THAT(first_fault(damaged), Optional(HasSubstr(words)));
  };
  // The first and last op stand for the model's input and output.
  const std::vector<schedule::ScheduledOp>& ops = sound.problem->workload.ops;
  const size_t input = ops[1].step.ifm.buffer;
  const size_t wide = ops[1].step.ofm.buffer;
  expect_fault("skips or repeats", [](Sequence& sequence) { sequence.tasks[1].stripe.rows.begin = 1; });
  expect_fault("not written yet", [](Sequence& sequence) { sequence.tasks[1].stripe.op = 2; });
  expect_fault("has lost", [&](Sequence& sequence) { --sequence.addresses[wide].rolling_rows; });
  expect_fault("too small", [&](Sequence& sequence) { ++sequence.addresses[wide].rolling_rows; });
  expect_fault("not finished", [](Sequence& sequence) { sequence.tasks.resize(sequence.tasks.size() - 2); });
  expect_fault("reads a buffer outside", [&](Sequence& sequence) { sequence.live_ranges[input].last = 1; });
  expect_fault("writes a buffer outside", [&](Sequence& sequence) { ++sequence.live_ranges[wide].first; });
  expect_fault("outside its region",
               [&](Sequence& sequence) { sequence.live_ranges[wide].address = sound.sram_bytes; });
  expect_fault("share byte", [&](Sequence& sequence) {
    sequence.live_ranges[wide].address = sequence.live_ranges[input].address = 0;
  });
}

}  // namespace
}  // namespace telltale::test
