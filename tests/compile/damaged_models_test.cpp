#include <atomic>
#include <random>

#include <gtest/gtest.h>

#include "tests/support/compile_check.hpp"
#include "tests/support/corpus.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

/// The aligned words of the file that are not weights: its tables, shapes, indices, options and small constants.
std::vector<size_t> structural_words(const Model& model) {
  std::vector<bool> is_weight(model.file.size() / 4 + 1);
  for (const TensorPtr& tensor : model.graphs.front().tensors) {
    const size_t first = (tensor->data.data() - model.file.data()) / 4;
    for (size_t word = 0; tensor->data.size() > 32 && word < tensor->data.size() / 4; ++word)
      is_weight[first + word] = true;
  }
  std::vector<size_t> words;
  for (size_t word = 2; word < model.file.size() / 4; ++word) {
    if (!is_weight[word]) words.push_back(4 * word);
  }
  return words;
}

struct Tally {
  std::atomic<int> refused = 0;
  std::atomic<int> compiled = 0;
};

/// A damaged model is refused with a cause, or compiles. It is never blamed on Telltale.
void damage_and_compile(const std::string& path, int trials, Tally& tally) {
  const ModelPtr model = *load_model(path);
  const std::vector<size_t> words = structural_words(*model);
  std::mt19937 random(static_cast<unsigned>(words.size()));
  for (int trial = 0; trial < trials; ++trial) {
    std::vector<uint8_t> bytes(model->file.begin(), model->file.end());
    const size_t at = words[random() % words.size()];
    const auto old = load<uint32_t>(&bytes[at]);
    const std::array<uint32_t, 10> values{0,       1,       2,          ~0U,        old + 1,
                                          old - 1, 2 * old, 0x7FFFFFFF, 0x80000000, old ^ 1U << random() % 32};
    const uint32_t value = values[random() % values.size()];
    store(&bytes[at], value);

    const Result<ModelPtr> damaged = load_model(std::move(bytes), "damaged");
    const Compilation result = damaged ? compile(*damaged, {}, {.threads = 1}) : Compilation{.error = damaged.error};
    ++(result.compiled ? tally.compiled : tally.refused);
    std::string words_shown = result.error.str();
    for (size_t index = 0; result.analysis && index < result.analysis->operators.size(); ++index) {
      for (const Reason& reason : result.analysis->operators[index].reasons) words_shown += reason.message.str();
    }
    EXPECT_EQ(words_shown.find("a fault in Telltale"), std::string::npos)
        << path << " with " << value << " at " << at << ": " << words_shown;
  }
}

TEST(DamagedModels, TheExamplesAreRefusedOrCompiled) {
  Tally tally;
  for (const char* name : {"detector_int8", "keywords_float32"}) damage_and_compile(example_path(name), 300, tally);
  EXPECT_GT(tally.refused, 30);
  EXPECT_GT(tally.compiled, 30);
}

TEST(DamagedModels, EverySingleOperatorIsRefusedOrCompiled) {
  std::vector<CorpusCase> cases = corpus_cases("ops");
  std::erase_if(cases, [](const CorpusCase& sample) { return sample.name.starts_with("graph-"); });
  Tally tally;
  parallel_for({}, cases.size(), [&](size_t index) { damage_and_compile(cases[index].model_path(), 100, tally); });
  EXPECT_GT(tally.refused, 1000);
  EXPECT_GT(tally.compiled, 1000);
}

}  // namespace
}  // namespace telltale::test
