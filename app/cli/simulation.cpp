#include "app/cli/simulation.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "app/cli/output.hpp"
#include "engine/formats/tflite/writer.hpp"

namespace telltale::cli {

std::vector<NpuPartition> require_compiled(const Model& model, const std::string& path) {
  std::vector<NpuPartition> partitions = npu_partitions(model);
  if (partitions.empty() && !is_compiled(model) && !read_memory_plan(model)) {
    throw Error(text("engine", "\"{path}\" is not a compiled model. Compile it first, and give the result.")(path));
  }
  return partitions;
}

samples::Inferences read_inferences(const Arguments& arguments, const Model& model) {
  const size_t inputs = model.graphs.front().inputs.size();
  if (arguments.inputs.size() != inputs) {
    throw Error(text("engine", "The model needs one --input for each of its inputs: {wanted}, not {given}.")(
        inputs, arguments.inputs.size()));
  }
  samples::Inferences inferences =
      samples::read_inferences(model, arguments.inputs, arguments.preparation,
                               arguments.steps ? samples::Steps::FirstAxis : samples::Steps::None, arguments.job);
  print_warnings(inferences.notes);
  return inferences;
}

nlohmann::ordered_json violation_fields(const std::vector<ModelViolation>& violations) {
  nlohmann::ordered_json list = nlohmann::ordered_json::array();
  for (const ModelViolation& violation : violations) {
    list.push_back({{"id", violation.rule},
                    {"subgraph", violation.subgraph},
                    {"index", violation.index},
                    {"offset", violation.offset < 0 ? nullptr : nlohmann::ordered_json(violation.offset)},
                    {"message", violation.message.str()}});
  }
  return list;
}

void print_violations(const std::vector<ModelViolation>& violations) {
  constexpr size_t most = 20;
  for (size_t index = 0; index < std::min(most, violations.size()); ++index) print_error(violations[index].located());
  if (violations.size() > most)
    print_error(text("engine", "And {count} more, which --json lists.")(violations.size() - most));
}

Message report_verification(const Verification& verification) {
  const bool wrong = !verification.passed() && verification.verdict != Verification::Verdict::Incomplete;
  print_violations(verification.violations);
  for (const Remark& remark : verification.remarks())
    wrong ? print_error(remark.message) : print_warnings({remark.message});
  return wrong ? verification.summary() : Message();
}

nlohmann::ordered_json verification_fields(const Verification& verification) {
  std::vector<std::string> warnings;
  for (const Remark& gap : verification.gaps) warnings.push_back(gap.message.str());
  return {{"verdict", name_of(verification.verdict)}, {"warnings", warnings}};
}

void print_unproven(const std::vector<ModelViolation>& modes) {
  std::set<std::string_view> seen;
  for (const ModelViolation& mode : modes) {
    if (seen.insert(mode.rule).second) print_warnings({mode.located()});
  }
}

}  // namespace telltale::cli
