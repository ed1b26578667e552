#include "tests/support/paths.hpp"

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

namespace telltale::test {

std::string source_path(const std::string& relative) { return TELLTALE_SOURCE_DIR "/" + relative; }

std::string program_path(const std::string& name) { return TELLTALE_BIN_DIR "/" + name; }

std::string example_path(const std::string& name) { return source_path("resources/examples/" + name + ".tflite"); }

ScratchFolder::ScratchFolder() : path_(std::filesystem::temp_directory_path() / "telltale-test-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace telltale::test
