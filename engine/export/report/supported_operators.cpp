#include "engine/export/report/supported_operators.hpp"

#include <fmt/core.h>

#include "engine/constraints/placement.hpp"

namespace telltale {
namespace {

/// The page has one for each NPU family and input format.
struct Section {
  Family family;
  std::string_view title;
  bool tosa = false;
};

constexpr std::array sections{
    Section{Family::U55, "Ethos-U55 and Ethos-U65, TFLite"}, Section{Family::U85, "Ethos-U85, TFLite"},
    Section{Family::U55, "Ethos-U55 and Ethos-U65, TOSA", true}, Section{Family::U85, "Ethos-U85, TOSA", true}};

std::string operators_of(const Rule& rule) {
  std::string names;
  for (const OpKind kind : rule.operators) names += fmt::format("{}`{}`", names.empty() ? "" : ", ", name_of(kind));
  return names.empty() ? "All" : names;
}

std::string semantic_part() {
  std::string part =
      "## Semantic rules\n\nA model that fails one of these is refused.\n\n"
      "| Rule | Operators | What must hold |\n|---|---|---|\n";
  for (const Rule& rule : semantic_rules()) {
    const char* in_tosa = rule.covers(OpKind::Add) ? "All of TOSA's" : "TOSA's `GATHER`, `SCATTER`";
    part += fmt::format("| `{}` | {} | {} |\n", rule.id,
                        rule.holds_in(ModelFormat::Tosa) ? in_tosa : operators_of(rule), rule.statement.str());
  }
  return part;
}

std::string tosa_label(OpKind kind) {
  if (kind == OpKind::Reshape) return "`RESHAPE`, `IDENTITY`";
  return fmt::format("`{}`{}", tosa_name_of(kind),
                     kind == OpKind::Table         ? " (int8)"
                     : kind == OpKind::Interpolate ? " (int16)"
                                                   : "");
}

constexpr std::string_view tosa_introduction = R"(
## {}

TOSA has no CPU fallback: every operator must be one of these, and meet the rules beside it and the general rules below.

| Operator | Rules of its own |
|---|---|
)";

std::string placement_part(const Section& section) {
  const ModelFormat format = section.tosa ? ModelFormat::Tosa : ModelFormat::Tflite;
  const std::vector<Rule>& rules = placement_rules(format, section.family);
  const std::vector<OpKind>& kinds = supported_kinds(format, section.family);
  std::string part = fmt::format(R"(
## {}

These {} operators run on the NPU if they meet the rules beside them and the general rules below. So does any chain
of elementwise operators from one 8-bit tensor to another, whatever the operators and types inside it, because it
becomes one table; and `SPACE_TO_BATCH_ND` with `BATCH_TO_SPACE_ND` round a convolution, which becomes its dilation.

| Operator | Rules of its own |
|---|---|
)",
                                 section.title, kinds.size());
  if (section.tosa) part = fmt::format(tosa_introduction, section.title);
  for (const OpKind kind : kinds) {
    std::string ids;
    for (const Rule& rule : rules) {
      if (!rule.operators.empty() && rule.covers(kind)) ids += fmt::format("{}`{}`", ids.empty() ? "" : ", ", rule.id);
    }
    part += fmt::format("| {} | {} |\n", section.tosa ? tosa_label(kind) : fmt::format("`{}`", name_of(kind)), ids);
  }
  for (const bool general : {true, false}) {
    part += fmt::format("\n### {} rules\n\n| Rule | What must hold | Remedy |\n|---|---|---|\n",
                        general ? "General" : "Operators' own");
    for (const Rule& rule : rules) {
      if (rule.operators.empty() == general)
        part += fmt::format("| `{}` | {} | {} |\n", rule.id, rule.statement.str(), rule.remedy.source);
    }
  }
  return part;
}

}  // namespace

std::string supported_operators_page() {
  std::string page =
      "# Supported operators\n\n"
      "Written by `telltale-cli --supported-ops-report` from the table that decides placement.\n\n" +
      semantic_part();
  for (const Section& section : sections) page += placement_part(section);
  return page + R"(
Two more reasons can keep an operator on the CPU. `user.pinned` means that you asked for it. `lowering.failed` means
that its scales or sizes, taken together, gave a value that no NPU register holds; the message says which.
)";
}

}  // namespace telltale
