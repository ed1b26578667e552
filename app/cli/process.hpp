#pragma once

#include <span>
#include <string>
#include <vector>

namespace telltale::cli {

/// Readies the heap and the standard streams, and returns the command line in UTF-8, the program's own name first.
std::vector<std::string> start_process(std::span<char*> given);

}  // namespace telltale::cli
