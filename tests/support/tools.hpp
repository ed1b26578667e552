#pragma once

#include <string>

#include "engine/base/bytes.hpp"
#include "tests/support/paths.hpp"

/// Skips the test, and says why, when a program that it reads its results with is not installed.
#define REQUIRE_TOOL(name) \
  if (!::telltale::test::has_tool(name)) GTEST_SKIP() << (name) << " is not on the PATH."

namespace telltale::test {

/// Holds whatever ends a string, cell, tag, section or comment in the formats that Telltale writes.
constexpr const char* hostile_name = "=1+1 \"q\", 'a'\n<script>alert(1)</script> ]]> */ ?\?/\n#error 模型 \\";

bool has_tool(const std::string& name);

struct ToolRun {
  bool succeeded = false;
  /// Standard output and standard error.
  std::string output;
};

ToolRun run_in(const ScratchFolder& folder, const std::string& shell_line);

std::string read_text(const std::string& path);

inline ByteSpan bytes_of_text(std::string_view words) {
  return {reinterpret_cast<const uint8_t*>(words.data()), words.size()};
}

}  // namespace telltale::test
