#include <algorithm>
#include <random>

#include <gtest/gtest.h>

#include "engine/container/provenance_table.hpp"
#include "engine/npu/disassembler.hpp"
#include "engine/verify/run.hpp"
#include "engine/verify/seeded_values.hpp"
#include "engine/verify/verify.hpp"
#include "tests/support/compile_check.hpp"
#include "tests/support/graph_builder.hpp"

// A compiled file is damaged in one place. Whether that matters is judged apart from `verify`, on other inputs.
namespace telltale::test {
namespace {

enum class Damage : uint8_t { Weight, Scale, Address, Wait, CpuConstant, PlanOffset };
constexpr std::array damage_names{"Weight", "Scale", "Address", "Wait", "CpuConstant", "PlanOffset"};

/// Two partitions with a residual branch and a table, and a convolution on the CPU between them.
ModelPtr small_network() {
  GraphBuilder builder;
  const TensorId stem = builder.conv2d("stem", builder.input({1, 12, 12, 8}), 16, {3, 3});
  const TensorId wide = builder.conv2d("wide", stem, 48, {3, 3}, {}, Activation::Relu);
  const TensorId narrow = builder.conv2d("narrow", wide, 16, {1, 1});
  const TensorId sum = builder.op(OpKind::Add, {stem, narrow}, builder.like(narrow, "sum"));
  const TensorId on_cpu = builder.conv2d("on_cpu", sum, 8, {1, 1});
  const TensorId curve = builder.op(OpKind::HardSwish, {on_cpu}, builder.like(on_cpu, "curve"));
  return through_file(builder.finish({builder.conv2d("head", curve, 24, {3, 3})}));
}
constexpr OpId convolution_on_cpu{5};

class Vandal {
 public:
  explicit Vandal(ModelPtr compiled) : model_(std::move(compiled)) {}

  std::vector<uint8_t> damaged(Damage damage) {
    bytes_.assign(model_->file.begin(), model_->file.end());
    const Graph& graph = model_->graphs[0];
    const NpuPartition partition = any_of(npu_partitions(*model_));
    const Operator& call = *graph.operators[partition.index];
    switch (damage) {
      case Damage::Weight: flip_a_bit(graph[call.inputs[ConstantsOperand]].data.span()); break;
      case Damage::Scale:
        // Scale records lie among the weights, so this takes the scales in the stream.
        change_register(npu_partitions(*model_).front(), {"_SCALE"}, 1,
                        [&](uint32_t scale) { return scale ^ 1U << (8 + pick(22)); });
        break;
      case Damage::Address:
        change_register(partition, {"_BASE", "_BASE0", "DMA0_SRC", "DMA0_DST"}, 1,
                        [&](uint32_t address) { return address ^ 16U << pick(8); });
        break;
      case Damage::Wait:
        // Both kinds of command say how much may be unfinished.
        change_register(partition, {"_WAIT", "BLOCKDEP"}, 0,
                        [&](uint32_t word) { return word ^ 1U << (16 + pick(2)); });
        break;
      case Damage::CpuConstant: flip_a_bit(graph[graph.operators[1]->inputs[1 + pick(2)]].data.span()); break;
      case Damage::PlanOffset: move_a_tensor(); break;
    }
    return bytes_;
  }

 private:
  size_t pick(size_t count) { return random_() % count; }
  template <typename Item>
  Item any_of(const std::vector<Item>& items) {
    return items.at(pick(items.size()));
  }
  uint8_t* in_copy(const uint8_t* original) { return &bytes_.at(original - model_->file.data()); }

  void flip_a_bit(ByteSpan bytes) { *in_copy(&bytes[pick(bytes.size())]) ^= 1 << pick(8); }

  template <typename Change>
  void change_register(const NpuPartition& partition, std::initializer_list<std::string_view> endings, size_t word,
                       const Change& change) {
    std::vector<npu::RegisterRow> rows = npu::disassemble(partition.payload).registers;
    std::erase_if(rows, [&](const npu::RegisterRow& row) {
      return std::ranges::none_of(endings, [&](std::string_view ending) { return row.name.ends_with(ending); }) ||
             row.words.size() <= word;
    });
    const Graph& graph = model_->graphs[0];
    const uint8_t* end = graph[graph.operators[partition.index]->inputs[PayloadOperand]].data.end();
    uint8_t* place = in_copy(end - 4 * partition.payload.words.size() + any_of(rows).offset + 4 * word);
    store(place, change(load<uint32_t>(place)));
  }

  void move_a_tensor() {
    const Bytes& plan = std::ranges::find(model_->metadata, "OfflineMemoryAllocation", &Metadata::name)->data;
    constexpr size_t header_bytes = 12;
    std::vector<uint8_t*> placed;
    for (size_t at = header_bytes; at < plan.size(); at += 4) {
      if (load<int32_t>(plan.data() + at) >= 0) placed.push_back(in_copy(plan.data() + at));
    }
    uint8_t* offset = any_of(placed);
    store(offset, load<int32_t>(offset) ^ 4 << pick(11));
  }

  ModelPtr model_;
  std::mt19937 random_{7};
  std::vector<uint8_t> bytes_;
};

bool is_harmed(const Model& source, const Model& damaged) {
  const Result<bool> harmed = attempt([&] {
    Runner reference(source);
    Runner device(damaged, {.seed = 77});
    for (int inference = 0; inference < 12; ++inference) {
      const std::vector<Array> inputs = seeded_inputs(source.graphs[0], 1234, inference);
      if (reference.run(inputs, {.threads = 1}) != device.run(inputs, {.threads = 1})) return true;
    }
    return !device.violations().empty();
  });
  return harmed.value.value_or(true);
}

class DamagedFiles : public testing::TestWithParam<Damage> {};

TEST_P(DamagedFiles, AreCaughtIfTheyAreHarmed) {
  const ModelPtr source = small_network();
  int harmed = 0;
  for (const char* accelerator : {"ethos-u55-128", "ethos-u65-512", "ethos-u85-256"}) {
    CompileOptions options = options_for(accelerator);
    options.pinned_to_cpu = {convolution_on_cpu};
    const ModelPtr whole = *load_model(must_compile(source, options).compiled->file, "whole");
    ASSERT_TRUE(verify(*source, *whole)->passed());
    Vandal vandal(whole);
    for (int trial = 0; trial < 40; ++trial) {
      const ModelPtr damaged = *load_model(vandal.damaged(GetParam()), "damaged");
      if (!is_harmed(*source, *damaged)) continue;
      ++harmed;
      const Result<Verification> result =
          verify(*source, *damaged, {.probes = recorded_probes(*source, *damaged)}, {.threads = 1});
      EXPECT_FALSE(result && result->passed()) << accelerator << ", trial " << trial;
    }
  }
  RecordProperty("harmed", harmed);
  EXPECT_GE(harmed, 30);
}

INSTANTIATE_TEST_SUITE_P(Each, DamagedFiles,
                         testing::Values(Damage::Weight, Damage::Scale, Damage::Address, Damage::Wait,
                                         Damage::CpuConstant, Damage::PlanOffset),
                         [](const auto& damage) { return damage_names[static_cast<size_t>(damage.param)]; });

}  // namespace
}  // namespace telltale::test
