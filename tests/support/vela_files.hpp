#pragma once

#include <string>
#include <vector>

#include "tests/support/corpus.hpp"

namespace telltale::test {

/// A file that Vela made for a U55 or U65.
struct VelaFile {
  CorpusCase source;
  std::string target;
  VelaResult result;

  std::string label() const { return source.name + " for " + target; }
};

/// Those that the corpus keeps of a set, with any verdict.
inline std::vector<VelaFile> vela_files(const std::string& set) {
  std::vector<VelaFile> files;
  for (const CorpusCase& source : corpus_cases(set)) {
    for (const auto& [target, result] : source.vela) {
      if (!result.file.empty() && !target.starts_with("u85")) files.push_back({source, target, result});
    }
  }
  return files;
}

}  // namespace telltale::test
