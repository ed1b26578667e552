#include "models/document/baseline.hpp"

#include "engine/base/files.hpp"

namespace telltale::desktop {

Baseline::Baseline(AnalysisPtr earlier, AnalysisPtr present, const Job& job)
    : earlier_(std::move(earlier)), present_(std::move(present)) {
  if (!earlier_->headline.summary)
    throw Error(text("engine", "{file}: {cause}")(file_name(earlier_->paths.front()), earlier_->compilation.error));
  diff_ = diff_models(*earlier_, *present_, job);
  rows_ = diff_.rows_of_b();
}

const DiffSide* Baseline::figures_of(const SourceLayer& layer) const {
  const DiffSide& before = rows_.at(static_cast<size_t>(layer.op->uid) - 1)->a;
  return before.uid != OpId::None ? &before : nullptr;
}

}  // namespace telltale::desktop
