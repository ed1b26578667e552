#pragma once

#include <array>
#include <optional>
#include <vector>

#include "tests/support/corpus.hpp"

namespace telltale::test {

struct Ratio {
  int64_t ours = 0;
  int64_t velas = 0;
  /// Our schedule stayed inside the limit that it was given.
  bool fits = true;

  double value() const { return static_cast<double>(ours) / static_cast<double>(velas); }
};

/// A figure is absent unless Vela's result is right and has the same operators on the CPU as ours.
struct AgainstVela {
  /// With the goal Size, on u55-256-size.
  std::optional<Ratio> sram;
  /// With the SRAM that Vela used as the limit.
  std::optional<Ratio> cycles_u55;
  std::optional<Ratio> cycles_u65;
  /// On u55-128.
  std::optional<Ratio> constants;
  /// With the goal Size on u85-128, and on u85-256 in the SRAM that Vela used.
  std::optional<Ratio> sram_u85;
  std::optional<Ratio> cycles_u85;
};

using AgainstVelaColumn = std::optional<Ratio> AgainstVela::*;
inline constexpr std::array against_vela_columns{&AgainstVela::sram,       &AgainstVela::cycles_u55,
                                                 &AgainstVela::cycles_u65, &AgainstVela::constants,
                                                 &AgainstVela::sram_u85,   &AgainstVela::cycles_u85};

bool is_headline_network(const std::string& name);
AgainstVela compare_with_vela(const CorpusCase& sample);

/// Throws if a row lacks the figure.
double geometric_mean(const std::vector<AgainstVela>& rows, AgainstVelaColumn column);

}  // namespace telltale::test
