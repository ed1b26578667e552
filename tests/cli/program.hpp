#pragma once

#include <cstdlib>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include "engine/base/files.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {

struct Outcome {
  int status;
  std::string output;
  std::string errors;

  nlohmann::json json() const { return nlohmann::json::parse(output); }
};

/// Runs telltale-cli in a folder of its own.
class ProgramTest : public testing::Test {
 protected:
  /// `prefix` is shell text that comes before the program, such as a limit.
  Outcome cli(const std::vector<std::string>& words, const std::string& prefix = "") const {
    std::string line = "cd '" + folder.path() + "' && " + prefix + " '" + program_path("telltale-cli") + "'";
    for (const std::string& word : words) line += " '" + word + "'";
    const int status = std::system((line + " >stdout 2>stderr").c_str());
    const auto contents = [this](const char* name) {
      const Bytes file = read_file(folder / name);
      return std::string(file.begin(), file.end());
    };
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents("stdout"), contents("stderr")};
  }

  ScratchFolder folder;
};

}  // namespace telltale::test
