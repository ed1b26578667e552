#pragma once

#include "engine/analysis/model_analysis.hpp"

namespace telltale::desktop {

using Edits = std::vector<edit::Edit>;

/// `load_files` for the window, where a path may name a Qt resource and a model is compiled again and again.
LoadedFiles read_files(std::vector<std::string> paths, const Job& job = {}, size_t array = 0);

/// A model after a list of edits, not yet compiled.
struct Version {
  /// If an edit was refused, it has only those before that one.
  AnalysisPtr survey;
  std::optional<edit::Refusal> refusal;
};

/// `known` are versions of one model, the unedited one first. The edits go on from the one that is furthest along.
Version make_version(const std::vector<AnalysisPtr>& known, const Edits& edits, const Job& job);

/// The same operators in another version of the model, as far as it has them.
std::vector<OpId> carried_over(const std::vector<OpId>& uids, const LoadedFiles& from, const LoadedFiles& to);

}  // namespace telltale::desktop
