#pragma once

#include <string>
#include <vector>

#include "tests/support/corpus.hpp"

namespace telltale::test {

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
      if (!result.file.empty()) files.push_back({source, target, result});
    }
  }
  return files;
}

}  // namespace telltale::test
