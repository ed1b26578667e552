#pragma once

#include <string>
#include <vector>

#include "engine/samples/preparation.hpp"

namespace telltale::desktop {

/// A file or folder for each of the model's inputs, and how they are read.
struct SampleFiles {
  std::vector<std::string> paths;
  samples::Preparation preparation;
};

}  // namespace telltale::desktop
