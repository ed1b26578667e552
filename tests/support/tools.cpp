#include "tests/support/tools.hpp"

#include <cstdlib>

#include "engine/base/files.hpp"

namespace telltale::test {

bool has_tool(const std::string& name) { return std::system(("command -v " + name + " >/dev/null").c_str()) == 0; }

ToolRun run_in(const ScratchFolder& folder, const std::string& shell_line) {
  const int status = std::system(("cd '" + folder.path() + "' && (" + shell_line + ") >tool-output 2>&1").c_str());
  return {status == 0, read_text(folder / "tool-output")};
}

std::string read_text(const std::string& path) {
  const Bytes file = read_file(path);
  return {file.begin(), file.end()};
}

}  // namespace telltale::test
