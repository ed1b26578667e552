#include <cmath>

#include <gtest/gtest.h>

#include "engine/base/files.hpp"
#include "engine/container/partitions.hpp"
#include "engine/decode/estimate.hpp"
#include "engine/formats/csv.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/timing/command_size.hpp"
#include "tests/support/vela_files.hpp"

namespace telltale::timing {
namespace {

std::string hardware_path(const std::string& name) { return test::corpus_path("../hardware/" + name); }

double published_count(const std::string& model, const std::string& npu) {
  const Bytes file = read_file(hardware_path("measured-cycles.csv"));
  const std::string contents(file.begin(), file.end());
  const CsvTable table = read_csv(std::string_view(contents).substr(contents.find("\nmodel,")));
  for (const CsvTable::Row& row : table.rows) {
    if (table.words(row, "model") == model) return static_cast<double>(table.number(row, npu).value());
  }
  return 0;
}

Target measured_target(const std::string& npu) {
  const bool u55 = npu.starts_with("u55");
  return resolve_target({.accelerator = "ethos-" + npu,
                         .config_files = {hardware_path("measured-systems.ini")},
                         .system = u55                      ? "Ethos_U55_High_End_Embedded"
                                   : npu.starts_with("u65") ? "Ethos_U65_High_End"
                                                            : "Ethos_U85_SYS_DRAM_Low",
                         .memory_mode = u55 ? "Shared_Sram" : "Dedicated_Sram"});
}

double cycles_of(const std::string& file, const Target& target) {
  return static_cast<double>(estimate_model(read_tflite(read_file(test::corpus_path(file))), target).cycles);
}

// The corpus keeps streams for only some of the counts. benchmarks/published-counts makes the rest with Vela.
TEST(PublishedCounts, AreMetByTheStreamsThatTheCorpusKeeps) {
  REQUIRE_CORPUS();
  struct Sample {
    std::string model;
    std::string npu;
    std::string file;
  };
  std::vector<Sample> samples{
      {"kws_micronet_m", "u55-128", "field/alif-zephyr-kws/alif-zephyr-kws_vela.tflite"},
      {"yolo-fastest-face", "u65-256", "field/arm-yolo-face-u65/arm-yolo-face-u65_vela.tflite"}};
  for (const std::string model : {"rnnoise", "yolo-fastest-face"}) {
    for (const std::string npu : {"u55-128", "u65-512", "u85-256"})
      samples.push_back({model, npu, "models/" + model + "/vela/" + npu + ".tflite"});
  }
  for (const Sample& sample : samples) {
    const double ratio =
        cycles_of(sample.file, measured_target(sample.npu)) / published_count(sample.model, sample.npu);
    EXPECT_LE(std::abs(std::log(ratio)), sample.npu.starts_with("u55")   ? 0.08
                                         : sample.npu.starts_with("u65") ? 0.33
                                                                         : 0.18)
        << sample.file << ": " << ratio;
  }
}

// The same study's counts for rnnoise on the U85-256, by the DRAM's read latency.
TEST(PublishedCounts, GrowWithTheLatencyOfTheCommandsMemory) {
  REQUIRE_CORPUS();
  for (const auto& [latency, count] : {std::pair(125, 26086), {250, 36086}, {500, 62086}, {1000, 116086}}) {
    Target target = measured_target("u85-256");
    target.system.memories[1].read_latency = latency;
    target.system.memories[1].write_latency = latency / 2;
    EXPECT_NEAR(cycles_of("models/rnnoise/vela/u85-256.tflite", target), count, 0.15 * count) << latency;
  }
}

TEST(CommandMeter, CountsAboutTheBytesThatVelasStreamsHave) {
  REQUIRE_CORPUS();
  int count = 0;
  for (const test::VelaFile& file : test::vela_files("models")) {
    const Model model = read_tflite(read_file(file.result.file));
    double counted = 0;
    double bytes = 0;
    for (const NpuPartition& partition : npu_partitions(model)) {
      bytes += static_cast<double>(partition.payload.words.size() * sizeof(uint32_t));
      CommandMeter meter;
      for (const npu::Command& command :
           npu::decode(*partition.payload.accelerator, partition.payload.words).commands) {
        const auto* op = std::get_if<npu::KernelOperation>(&command);
        counted += op != nullptr                                ? meter.bytes_of(register_values(*op))
                   : std::holds_alternative<npu::Wait>(command) ? wait_bytes
                                                                : transfer_bytes;
      }
    }
    // A stream of a few operations is mostly the first writes of registers that they do not use.
    if (bytes < 2000) continue;
    EXPECT_NEAR(counted / bytes, 1, 0.16) << file.label();
    ++count;
  }
  EXPECT_GT(count, 40);
}

}  // namespace
}  // namespace telltale::timing
