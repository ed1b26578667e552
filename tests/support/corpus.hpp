#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/ir/array.hpp"
#include "engine/target/target.hpp"

/// Skips the test, and says why, when the corpus is not beside the checkout.
#define REQUIRE_CORPUS() \
  if (!::telltale::test::corpus_present()) GTEST_SKIP() << "There is no corpus at ../shared/corpus."

/// The same for a test that the sample in tests/data serves, if that has cases of the set.
#define REQUIRE_CASES(set) \
  if (::telltale::test::corpus_cases(set).empty()) REQUIRE_CORPUS()

namespace telltale::test {

bool corpus_present();
/// In the sample, if the corpus is absent.
std::string corpus_path(const std::string& relative);

/// What Vela 5.1.0 made of a case for one target.
struct VelaResult {
  /// "right", "wrong", "illegal", "unchecked" or "refused".
  std::string verdict;
  bool doubt = false;
  std::map<std::string, int> cpu_ops;
  int64_t sram_bytes = 0;
  int64_t flash_bytes = 0;
  int64_t dram_bytes = 0;
  /// 0 where the corpus has no figure.
  int64_t stream_cycles = 0;
  /// Empty if the file was not kept.
  std::string file;
};

struct CorpusCase {
  std::string name;
  std::string folder;
  double tolerance = 0;
  /// It keeps state, and has a sequence of inputs and outputs too.
  bool steps = false;
  bool no_reference = false;
  std::string must_refuse;
  /// By target name, such as "u55-128".
  std::map<std::string, VelaResult> vela;

  std::string model_path() const { return folder + '/' + name + ".tflite"; }
};

/// The cases of one set, such as "models" or "ops", by name. Those of the sample if the corpus is absent.
std::vector<CorpusCase> corpus_cases(const std::string& set);
CorpusCase corpus_case(const std::string& set, const std::string& name);

/// `<folder>/<prefix>_0.npy`, `_1.npy` and so on.
std::vector<Array> read_arrays(const std::string& folder, const std::string& prefix);

/// Entry `step` along the first axis of each array.
std::vector<Array> arrays_at_step(const std::vector<Array>& sequences, int step);

/// Empty if the arrays agree in type and size and lie within the tolerance; otherwise the first difference in words.
std::string difference(const std::vector<Array>& actual, const std::vector<Array>& expected, double tolerance);

struct CorpusTarget {
  TargetChoice choice;
  bool optimise_for_size = false;
};

/// A target of the corpus, such as "u55-256-size".
CorpusTarget corpus_target(const std::string& name);

}  // namespace telltale::test
