// Prints SRAM, cycles and constant data as ratios to Vela's, for the corpus's models. Both compilers' streams are
// scored by the same cycle model. With --all, the other models and the generated cases are listed too.
#include <algorithm>
#include <cstdio>
#include <string_view>

#include <fmt/core.h>

#include "tests/support/vela_comparison.hpp"

int main(int argc, char** argv) {
  using namespace telltale::test;
  if (!corpus_present()) {
    std::fputs("There is no corpus at ../shared/corpus.\n", stderr);
    return 1;
  }
  const bool all = argc > 1 && std::string_view(argv[1]) == "--all";
  fmt::print(
      "| Model | SRAM with `Size`, U55-256 | Cycles in Vela's SRAM, U55-128 | The same, U65-512 | Constants, U55-128 "
      "| SRAM with `Size`, U85-128 | Cycles in Vela's SRAM, U85-256 |\n|---|---|---|---|---|---|---|\n");
  std::vector<AgainstVela> headline;
  std::vector<CorpusCase> cases = corpus_cases("models");
  for (const char* set : {"examples", "ops"}) std::ranges::move(corpus_cases(set), std::back_inserter(cases));
  for (const CorpusCase& sample : cases) {
    if (!is_headline_network(sample.name) && !all) continue;
    const AgainstVela row = compare_with_vela(sample);
    if (is_headline_network(sample.name)) headline.push_back(row);
    fmt::print("| {} |", sample.name);
    for (const auto column : against_vela_columns) {
      const std::optional<Ratio>& ratio = row.*column;
      fmt::print(" {} |", ratio ? fmt::format("{} / {} = {:.3f}{}", ratio->ours, ratio->velas, ratio->value(),
                                              ratio->fits ? "" : " (does not fit)")
                                : "-");
    }
    fmt::print("\n");
  }
  fmt::print("| **Geometric mean of the nine** |");
  for (const auto column : against_vela_columns) fmt::print(" **{:.3f}** |", geometric_mean(headline, column));
  fmt::print("\n");
}
