#pragma once

#include <filesystem>
#include <string>

#include "engine/compile/load.hpp"

namespace telltale::cli {

/// A model that is read in place, without a copy, and so must not change while it is used.
class MappedModel {
 public:
  /// Throws an Error if it cannot be loaded. From then on, a file that is cut short ends the program with a message.
  explicit MappedModel(const std::string& path);

  const ModelPtr& model() const { return model_; }
  /// Throws an Error if the file has been written to, so that nothing made from a mixture is kept.
  void check_unchanged() const;

 private:
  std::filesystem::file_time_type time_now() const;

  std::string path_;
  std::filesystem::file_time_type written_;
  ModelPtr model_;
};

}  // namespace telltale::cli
