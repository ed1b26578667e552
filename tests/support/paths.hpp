#pragma once

#include <string>

namespace telltale::test {

/// A path inside the checkout.
std::string source_path(const std::string& relative);

/// The path of a program that the build made.
std::string program_path(const std::string& name);

/// A bundled example, such as "detector_int8".
std::string example_path(const std::string& name);

/// A folder that lives as long as this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::string& path() const { return path_; }
  std::string operator/(const std::string& name) const { return path_ + '/' + name; }

 private:
  std::string path_;
};

}  // namespace telltale::test
