#include <gmock/gmock.h>

#include "engine/formats/tflite/writer.hpp"
#include "engine/verify/verify.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/tools.hpp"

namespace telltale::test {
namespace {

using Payload = OutputOptions::Payload;

Compilation compile_with(const std::string& path, OutputOptions output,
                         const std::string& accelerator = "ethos-u55-128") {
  return must_compile(*load_model(path), {.target = {.accelerator = accelerator}, .output = output});
}

ModelPtr exported(const Compilation& compilation) { return *load_model(compilation.compiled->file, "exported"); }

TEST(OutputOptions, EveryFormIsProvedOnTheSimulator) {
  for (const Accelerator& accelerator : accelerators()) {
    if (accelerator.macs != 256) continue;
    for (const Payload payload : {Payload::Cop1, Payload::Cop2, Payload::Cop2WithSeparateIo}) {
      const Compilation compilation =
          compile_with(example_path("detector_int8"), {payload, 64}, std::string(accelerator.name));
      EXPECT_EQ(fault_of(compilation), "") << accelerator.name;
      const npu::Payload written = npu_partitions(*exported(compilation)).at(0).payload;
      EXPECT_EQ(written.cop2, payload != Payload::Cop1);
      EXPECT_EQ(written.separate_io, payload == Payload::Cop2WithSeparateIo);
    }
  }
}

TEST(OutputOptions, ThePlanIsAligned) {
  const auto all_aligned = [](int32_t asked) {
    const Compilation compilation = compile_with(example_path("detector_int8"), {.tensor_alignment = asked});
    return std::ranges::all_of(read_memory_plan(*exported(compilation)).value().at(0),
                               [](int32_t offset) { return offset < 0 || offset % 512 == 0; });
  };
  EXPECT_TRUE(all_aligned(512));
  EXPECT_FALSE(all_aligned(16));
  EXPECT_THROW(all_aligned(24), Error);
}

TEST(OutputOptions, SeparateRegionsLeaveTheArena) {
  const Compilation compilation = compile_with(example_path("classifier_int8"), {Payload::Cop2WithSeparateIo});
  const std::vector<npu::Command>& commands = compilation.compiled->program.code.at(0).commands;
  std::vector<npu::KernelOperation> kernels;
  for (const npu::Command& command : commands) {
    if (const auto* kernel = std::get_if<npu::KernelOperation>(&command)) kernels.push_back(*kernel);
  }
  EXPECT_EQ(kernels.front().ifm.region, 3);
  EXPECT_EQ(kernels.back().ofm.region, 4);
  const Graph& graph = compilation.analysis->source->graphs[0];
  for (const Allocation& allocation : compilation.compiled->program.allocations)
    EXPECT_NE(allocation.name, graph[graph.inputs[0]].name);
}

TEST(OutputOptions, CorpusGraphsAreProvedWithSeparateRegionsAndAlignment) {
  int proved = 0;
  for (const CorpusCase& entry : corpus_cases("ops")) {
    if (!entry.name.starts_with("graph-") || entry.no_reference || !entry.must_refuse.empty()) continue;
    for (const OutputOptions output : {OutputOptions{Payload::Cop2WithSeparateIo}, OutputOptions{Payload::Cop1, 128}}) {
      const Compilation compilation = compile(*load_model(entry.model_path()), {.output = output}, {.threads = 1});
      if (!compilation.compiled) {
        EXPECT_THAT(compilation.error.str(), testing::HasSubstr("is state")) << entry.name;
        continue;
      }
      EXPECT_EQ(fault_of(compilation, 1), "") << entry.name;
      ++proved;
    }
  }
  EXPECT_GT(proved, corpus_present() ? 100 : 5);
}

TEST(OutputOptions, StateIsRefusedInSeparateRegions) {
  REQUIRE_CORPUS();
  EXPECT_THAT([] { compile_with(corpus_case("models", "mnist-lstm").model_path(), {Payload::Cop2WithSeparateIo}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("is state")));
}

TEST(OutputOptions, VelasSeparateRegionsRunAndItsHeaderIsOurs) {
  REQUIRE_TOOL("vela");
  const ScratchFolder folder;
  const std::string path = example_path("detector_int8");
  ASSERT_TRUE(run_in(folder, "vela --cop-format COP2 --separate-io-regions --ignore-ops RESIZE_BILINEAR '" + path + "'")
                  .succeeded);
  const ModelPtr velas = *load_model(folder / "output/detector_int8_vela.tflite");
  const Result<Verification> result = verify(**load_model(path), *velas);
  EXPECT_TRUE(result->passed()) << result->summary().str();
  const NpuPartition partition = npu_partitions(*velas).at(0);
  const OpView call(velas->graphs[0], *velas->graphs[0].operators[partition.index]);
  EXPECT_TRUE(std::ranges::equal(npu::write_payload(partition.payload), call.input(PayloadOperand).data));
  EXPECT_EQ(partition.payload.cache_bytes, call.input(CacheOperand).byte_size());
}

}  // namespace
}  // namespace telltale::test
