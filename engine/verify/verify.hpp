#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/container/partitions.hpp"
#include "engine/container/probe.hpp"
#include "engine/ir/array.hpp"

namespace telltale {

struct Compilation;

struct VerifyOptions {
  /// The arrays for each inference, which run in turn from one reset. If there are none, they are seeded.
  std::vector<std::vector<Array>> inputs;
  /// Three if absent, and more for a small model with probes.
  std::optional<int> seeded_inferences;
  uint64_t seed = 1;
  /// The largest difference that passes, in steps for integers.
  double tolerance = 0;
  std::vector<Probe> probes;
};

/// Where the compiled model first departs from the source.
struct Difference {
  /// The source operator whose result differs. OpId::None if the tensor is not any operator's result.
  OpId uid = OpId::None;
  int32_t subgraph = 0;
  int32_t index = -1;
  std::string type;
  TensorId tensor = TensorId::None;
  std::string tensor_name;

  int inference = 0;
  /// It showed on the seeded values that follow the inferences, for what those did not cover.
  bool further = false;
  /// The first element that differs, along each axis of the tensor.
  Shape position;
  double expected = 0;
  double actual = 0;
  /// Over the part of the tensor that was seen with it.
  int64_t differing_values = 0;
  double largest = 0;

  Message describe() const;
};

/// A source operator that has no kernel. Both models were given the same seeded values for its outputs.
struct SkippedOperator {
  OpId uid = OpId::None;
  /// The custom code, or else the built-in's name.
  std::string type;
  std::string name;
};

struct Remark {
  /// The source operator that it is about, if any.
  OpId uid = OpId::None;
  Message message;
};

/// How much of the model a verification put to the test.
struct Covered {
  /// The first subgraph and the other signatures.
  int entry_points = 0;
  int partitions_run = 0;
  /// The source's operators, less those that are dead or depend on no input.
  int operators = 0;
  /// Their results varied, and showed in values that were compared.
  int by_value = 0;
  /// They run on the CPU, with the source's options and constants.
  int identical = 0;
};

struct Verification {
  enum class Verdict : uint8_t {
    /// Every value compared is within the tolerance, and no rule is broken. There are gaps only in the verification
    /// of a Compilation.
    Match,
    Different,
    /// A rule is broken, so a device may go wrong even if the simulator's values are right.
    Illegal,
    /// Nothing differs, but part of the model was not compared, or only on values that never changed.
    Incomplete,
  };
  Verdict verdict = Verdict::Match;

  /// Null if the compiled model has no NPU partition.
  const Accelerator* accelerator = nullptr;
  int partitions = 0;
  int inferences = 0;
  /// The model's outputs, the results of its NPU partitions and what the probes saw, over all inferences.
  int64_t values_compared = 0;
  double largest_difference = 0;
  /// Present exactly if a value is beyond the tolerance.
  std::optional<Difference> first_difference;
  /// How the CPU's operators, their constants and the signatures differ from the source's.
  std::vector<Remark> mismatches;
  std::vector<ModelViolation> violations;
  /// Features in use that no stream known to work has exercised. They do not change the verdict.
  std::vector<ModelViolation> unproven;
  std::vector<SkippedOperator> skipped;
  Covered covered;
  /// What was not compared, and why.
  std::vector<Remark> gaps;

  bool passed() const { return verdict == Verdict::Match; }
  /// The verdict in a sentence or two.
  Message summary() const;
  /// `covered` in a sentence.
  Message coverage() const;
  /// What makes it differ or leaves it incomplete, the weightiest first.
  std::vector<Remark> remarks() const;
};

/// "match", "different", "illegal" or "incomplete".
std::string_view name_of(Verification::Verdict verdict);

/// Runs the source on the reference kernels and the compiled model, as read from its file, on the simulator, and
/// compares them. Fails if one of them cannot be run, neither is compiled, or their inputs or outputs differ.
Result<Verification> verify(const Model& source, const Model& compiled, const VerifyOptions& options = {},
                            const Job& job = {});

/// Verifies the file that has just been made. It cannot be another model's, so gaps leave it a match, with warnings.
Result<Verification> verify(const Compilation& compilation, VerifyOptions options = {}, const Job& job = {});

/// Checks the rules, and that no output depends on junk. At best the verdict is Incomplete.
Result<Verification> verify_without_source(const Model& compiled, const Job& job = {});

}  // namespace telltale
