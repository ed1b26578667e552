#include "engine/compile/compile_cache.hpp"

#include <algorithm>

namespace telltale {
namespace {

/// A comparison of all accelerators would push out the one that is being worked on, so there is room for all.
constexpr size_t most_preparations = 16;
/// Larger workloads are kept two at a time.
constexpr size_t most_operators = 4000;

CompileOptions without_target(CompileOptions options) {
  options.target = {};
  return options;
}

bool same_but_for_the_limit(const Target& first, const Target& second) {
  return first.accelerator == second.accelerator && first.system == second.system &&
         first.mode.ports == second.mode.ports;
}

}  // namespace

std::shared_ptr<const Preparation> CompileCache::find(const ModelPtr& model, const CompileOptions& options,
                                                      const Target& target) {
  const CompileOptions wanted = without_target(options);
  const std::lock_guard guard(lock_);
  const auto found = std::ranges::find_if(preparations_, [&](const auto& entry) {
    const Analysis& analysis = entry.second->analysis;
    return analysis.source == model && entry.first == wanted && same_but_for_the_limit(analysis.target, target);
  });
  if (found == preparations_.end()) return nullptr;
  preparations_.splice(preparations_.begin(), preparations_, found);
  return found->second;
}

void CompileCache::keep(const CompileOptions& options, std::shared_ptr<const Preparation> preparation) {
  const size_t room =
      std::clamp<size_t>(most_operators / (preparation->analysis.operators.size() + 1), 2, most_preparations);
  const std::lock_guard guard(lock_);
  preparations_.emplace_front(without_target(options), std::move(preparation));
  if (preparations_.size() > room) preparations_.resize(room);
}

}  // namespace telltale
