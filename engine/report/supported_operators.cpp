#include "engine/report/supported_operators.hpp"

#include <fmt/core.h>

#include "engine/constraints/placement.hpp"

namespace telltale {
namespace {

std::string operators_of(const Rule& rule) {
  std::string names;
  for (const OpKind kind : rule.operators) names += fmt::format("{}`{}`", names.empty() ? "" : ", ", name_of(kind));
  return names.empty() ? "All" : names;
}

}  // namespace

std::string supported_operators_page() {
  std::string page = fmt::format(
      "# Supported operators\n\n"
      "Written by `telltale-cli --supported-ops-report` from the table that decides placement.\n\n"
      "## Semantic rules\n\nA model that fails one of these is refused.\n\n| Rule | Operators | What must hold "
      "|\n|---|---|---|\n");
  for (const Rule& rule : semantic_rules())
    page += fmt::format("| `{}` | {} | {} |\n", rule.id, operators_of(rule), rule.statement.str());

  page += fmt::format(
      "\n## Ethos-U55 and Ethos-U65, TFLite\n\n"
      "These {} operators run on the NPU if they meet the rules beside them and the general rules below. So does any "
      "chain\n"
      "of elementwise operators from one 8-bit tensor to another, whatever the operators and types inside it, because "
      "it\n"
      "becomes one table; and `SPACE_TO_BATCH_ND` with `BATCH_TO_SPACE_ND` round a convolution, which becomes its "
      "dilation.\n\n"
      "| Operator | Rules of its own |\n|---|---|\n",
      supported_kinds().size());
  for (const OpKind kind : supported_kinds()) {
    std::string ids;
    for (const Rule& rule : placement_rules()) {
      if (!rule.operators.empty() && rule.covers(kind)) ids += fmt::format("{}`{}`", ids.empty() ? "" : ", ", rule.id);
    }
    page += fmt::format("| `{}` | {} |\n", name_of(kind), ids);
  }
  for (const bool general : {true, false}) {
    page += fmt::format("\n### {} rules\n\n| Rule | What must hold | Remedy |\n|---|---|---|\n",
                        general ? "General" : "Operators' own");
    for (const Rule& rule : placement_rules()) {
      if (rule.operators.empty() == general)
        page += fmt::format("| `{}` | {} | {} |\n", rule.id, rule.statement.str(), rule.remedy.source);
    }
  }
  return page +
         "\nTwo more reasons can keep an operator on the CPU. `user.pinned` means that you asked for it. "
         "`lowering.failed` means\n"
         "that its scales or sizes, taken together, gave a value that no NPU register holds; the message says which.\n";
}

}  // namespace telltale
