#include "engine/verify/verify.hpp"

#include <nlohmann/json.hpp>

#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "engine/container/provenance_table.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;

Json fields_of(const Difference& difference) {
  return {{"uid", static_cast<int32_t>(difference.uid)},
          {"subgraph", difference.subgraph},
          {"index", difference.index},
          {"type", difference.type},
          {"tensor", difference.tensor_name},
          {"inference", difference.inference},
          {"position", difference.position},
          {"expected", difference.expected},
          {"actual", difference.actual},
          {"differing_values", difference.differing_values},
          {"largest_difference", difference.largest},
          {"message", difference.describe().str()}};
}

Json fields_of(const std::vector<Remark>& remarks) {
  Json list = Json::array();
  for (const Remark& remark : remarks) list.push_back({{"uid", remark.uid}, {"message", remark.message.str()}});
  return list;
}

Json fields_of(const Covered& covered) {
  return {{"signatures", covered.entry_points},
          {"npu_partitions_run", covered.partitions_run},
          {"operators", covered.operators},
          {"compared_by_value", covered.by_value},
          {"identical_on_cpu", covered.identical}};
}

Json fields_of(const Verification& verification) {
  Json skipped = Json::array();
  for (const SkippedOperator& op : verification.skipped) {
    skipped.push_back({{"uid", static_cast<int32_t>(op.uid)}, {"type", op.type}, {"name", op.name}});
  }
  return {{"verdict", name_of(verification.verdict)},
          {"message", verification.summary().str()},
          {"ran_on", verification.partitions != 0 ? "simulator" : "reference"},
          {"accelerator", verification.accelerator != nullptr ? Json(verification.accelerator->name) : nullptr},
          {"npu_partitions", verification.partitions},
          {"inferences", verification.inferences},
          {"values_compared", verification.values_compared},
          {"largest_difference", verification.largest_difference},
          {"first_difference", verification.first_difference ? fields_of(*verification.first_difference) : nullptr},
          {"violations", violation_fields(verification.violations)},
          {"unproven", violation_fields(verification.unproven)},
          {"skipped", skipped},
          {"mismatches", fields_of(verification.mismatches)},
          {"coverage", fields_of(verification.covered)},
          {"gaps", fields_of(verification.gaps)}};
}

void print_line(const Message& message) { print(escape_terminal(message.str()) + '\n'); }

}  // namespace

ExitStatus verify_command(const Arguments& arguments) {
  const ModelPtr source = load_edited(arguments);
  const ModelPtr compiled = *load_model(arguments.compiled_model);
  VerifyOptions options{.seeded_inferences = arguments.inferences,
                        .seed = arguments.seed,
                        .tolerance = arguments.tolerance,
                        .probes = recorded_probes(*source, *compiled)};
  if (!arguments.inputs.empty()) options.inputs = read_inferences(arguments, *source).arrays;
  const Verification verification = *verify(*source, *compiled, options, arguments.job);

  print_unproven(verification.unproven);
  print_violations(verification.violations);
  if (arguments.json) {
    print_json(fields_of(verification));
  } else {
    print_line(verification.summary());
    for (const Remark& remark : verification.remarks()) print_line(remark.message);
    if (!verification.first_difference) print_line(verification.coverage());
    for (const SkippedOperator& op : verification.skipped) {
      print_line(text(
          "engine",
          "{type} \"{name}\" has no kernel and was not run. Both models got the same seeded values for its outputs.")(
          op.type, op.name));
    }
  }
  return verification.passed() ? Done : NotMet;
}

}  // namespace telltale::cli
