#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/bytes.hpp"

namespace telltale::test {

/// One of our parsers, with what is done with its result.
struct FuzzTarget {
  std::string_view name;
  /// Throws an Error to refuse the input, and an InternalError for a wrong result.
  void (*read)(const Bytes& input);
  /// Generated files, each of which `read` accepts.
  std::vector<Bytes> (*seeds)();
};

std::span<const FuzzTarget> fuzz_targets();

/// Empty if the input is accepted, or refused with a cause. Otherwise what Telltale did wrong.
std::string fault_on(const FuzzTarget& target, const Bytes& input);

}  // namespace telltale::test
