#include "tests/support/corpus.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "engine/base/files.hpp"
#include "engine/formats/tflite/reader.hpp"
#include "engine/reference/interpreter.hpp"

namespace telltale::test {
namespace {

using reference::Frame;
using reference::Interpreter;

uint32_t crc32(const std::vector<uint8_t>& bytes) {
  static const auto table = [] {
    std::array<uint32_t, 256> entries{};
    for (uint32_t byte = 0; byte < 256; ++byte) {
      uint32_t value = byte;
      for (int bit = 0; bit < 8; ++bit) value = value >> 1 ^ ((value & 1) != 0 ? 0xedb88320 : 0);
      entries[byte] = value;
    }
    return entries;
  }();
  const uint32_t* entries = table.data();
  uint32_t crc = ~0U;
  for (const uint8_t byte : bytes) crc = crc >> 8 ^ entries[(crc ^ byte) & 255];
  return ~crc;
}

/// Compares each operator's outputs with the corpus's checksums, wherever those can be met exactly.
class ChecksumObserver {
 public:
  explicit ChecksumObserver(const CorpusCase& tested) {
    const Bytes file = read_file(tested.folder + "/tensors.json");
    expected_ = nlohmann::json::parse(file.begin(), file.end());
  }

  void observe(OpView op, Frame& frame) {
    if (frame.subgraph() != 0) return;
    const bool inherited = std::ranges::any_of(op->inputs, [&](TensorId id) { return inexact_.contains(id); });
    for (const TensorId output : op->outputs) {
      const std::string key = std::to_string(index_of(output));
      if (op.graph()[output].type == DataType::Resource || !expected_.contains(key)) continue;
      if (crc32(frame.read(output).bytes) == expected_[key].get<uint32_t>()) {
        ++matched;
        continue;
      }
      EXPECT_TRUE(inherited || is_inexact(op)) << op->type() << " gives the first wrong value, in tensor " << key;
      inexact_.insert(output);
    }
  }

  int matched = 0;

 private:
  /// Our int8 LSTM is TFLite Micro's, which differs from the kernel that made the corpus.
  static bool is_inexact(OpView op) { return op->kind == OpKind::SequenceLstm; }

  std::map<std::string, nlohmann::json> expected_;
  std::set<TensorId> inexact_;
};

void check_steps(const CorpusCase& tested, Interpreter& interpreter) {
  const std::vector<Array> inputs = read_arrays(tested.folder, "steps_in");
  const std::vector<Array> outputs = read_arrays(tested.folder, "steps_out");
  ASSERT_GT(inputs.at(0).shape.at(0), 1);
  interpreter.reset();
  for (int step = 0; step < inputs[0].shape[0]; ++step) {
    EXPECT_EQ(
        difference(interpreter.run(arrays_at_step(inputs, step)), arrays_at_step(outputs, step), tested.tolerance), "")
        << "at step " << step;
  }
}

void check_case(const CorpusCase& tested, bool has_checksums) {
  const Model model = read_tflite(read_file(tested.model_path()));
  Interpreter interpreter(model);
  if (tested.no_reference) {
    EXPECT_EQ(interpreter.missing_kernels().size(), 1);
    return;
  }
  EXPECT_TRUE(interpreter.missing_kernels().empty());
  std::optional<ChecksumObserver> checksums;
  if (has_checksums) {
    checksums.emplace(tested);
    interpreter = Interpreter(model, {.observe = [&](OpView op, Frame& frame) { checksums->observe(op, frame); }});
  }
  EXPECT_EQ(difference(interpreter.run(read_arrays(tested.folder, "in")), read_arrays(tested.folder, "out"),
                       tested.tolerance),
            "");
  if (checksums && tested.tolerance == 0) {
    EXPECT_GT(checksums->matched, 0);
  }
  if (tested.steps) {
    Interpreter stepped(model);
    stepped.run(read_arrays(tested.folder, "in"));
    check_steps(tested, stepped);
  }
}

void check_set(const std::string& set) {
  const std::vector<CorpusCase> cases = corpus_cases(set);
  ASSERT_FALSE(cases.empty());
  for (const CorpusCase& tested : cases) {
    SCOPED_TRACE(tested.name);
    EXPECT_NO_THROW(check_case(tested, set == "models"));
  }
}

TEST(ReferenceCorpus, GivesTheOutputsOfEveryOperatorCase) { check_set("ops"); }

TEST(ReferenceCorpus, GivesTheOutputsAndChecksumsOfEveryModel) {
  REQUIRE_CORPUS();
  check_set("models");
}

TEST(ReferenceCorpus, GivesTheOutputsOfTodaysNetworksAndTheirLayers) {
  REQUIRE_CORPUS();
  for (const char* set : {"networks", "layers", "state"}) check_set(set);
}

TEST(ReferenceCorpus, GivesTheOutputsOfTheExamples) {
  REQUIRE_CORPUS();
  check_set("examples");
}

}  // namespace
}  // namespace telltale::test
