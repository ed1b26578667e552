#include "tests/support/compile_check.hpp"

#include "engine/formats/tflite/writer.hpp"
#include "engine/verify/verify.hpp"

namespace telltale::test {

ModelPtr through_file(const Model& model) { return *load_model(write_tflite(model), "generated"); }

CompileOptions options_for(const std::string& accelerator, Goal goal) {
  return {.target = {.accelerator = accelerator}, .goal = goal};
}

Compilation must_compile(const ModelPtr& model, const CompileOptions& options) {
  Compilation compilation = compile(model, options, {.threads = 1});
  if (!compilation.compiled) throw Error(compilation.error);
  return compilation;
}

AnalysisPtr must_analyse(const ModelPtr& model, const CompileOptions& options, const std::string& name) {
  AnalysisPtr analysis = analyse_model(loaded_alone(name + ".tflite", model), options, {}, {.threads = 1});
  if (!analysis->reportable().error.empty()) throw Error(analysis->reportable().error);
  return analysis;
}

std::string describe(const std::vector<ModelViolation>& violations) {
  return violations.empty() ? "" : violations.front().located().str();
}

std::string fault_of(const Compilation& compilation, int inferences) {
  const Result<Verification> result = verify(compilation, {.seeded_inferences = inferences}, {.threads = 1});
  if (!result) return result.error.str();
  // Live weights must be noted exactly if the compiler owns up to them.
  std::vector<ModelViolation> unproven = result->unproven;
  if (result->passed() &&
      std::ranges::count(compilation.analysis->caveats, "precedent.live-weights", &Caveat::id) > 0) {
    const auto without = [&](std::string_view id) {
      return std::erase_if(unproven, [&](const ModelViolation& note) { return note.rule == id; });
    };
    without("unproven.computed-weights");
    if (without("precedent.live-weights") == 0 && result->covered.partitions_run == result->partitions)
      return "The simulator did not see the live weights.";
  }
  if (result->passed()) return describe(unproven);
  std::string words = result->summary().str() + ' ' + describe(result->violations);
  for (const Remark& remark : result->remarks()) words += ' ' + remark.message.str();
  return words;
}

std::string fault_on_any_npu(const ModelPtr& model) {
  for (const Accelerator& accelerator : accelerators()) {
    const std::string name(accelerator.name);
    if (const std::string fault = fault_of(must_compile(model, options_for(name))); !fault.empty())
      return name + ": " + fault;
  }
  return "";
}

}  // namespace telltale::test
