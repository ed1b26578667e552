#include "models/diagram/patterns.hpp"

#include <algorithm>
#include <map>

namespace telltale::desktop {
namespace {

constexpr size_t longest_pattern = 8;
constexpr size_t most_patterns = 12;

/// A letter for each layer, the same for those of one type and placement.
std::u32string spell(std::span<const SourceLayer> layers) {
  std::map<std::pair<std::string_view, Placement>, char32_t> letters;
  std::u32string word;
  for (const SourceLayer& layer : layers)
    word += letters.try_emplace({layer.op->type(), layer.placement}, letters.size()).first->second;
  return word;
}

/// For each layer, how many places back the nearest layer that it reads is; more than any pattern if there is none.
std::vector<size_t> distances_back(std::span<const SourceLayer> layers) {
  std::vector<size_t> distances(layers.size(), longest_pattern);
  for (size_t index = 0; index < layers.size(); ++index) {
    const std::vector<TensorId>& inputs = layers[index].op->inputs;
    for (size_t back = std::min<size_t>(layers[index].index, longest_pattern); back > 0; --back) {
      if (std::ranges::find_first_of(inputs, layers[index - back].op->outputs) != inputs.end()) distances[index] = back;
    }
  }
  return distances;
}

/// It is not a shorter run said several times, wholly or in part.
bool is_primitive(std::u32string_view run) {
  for (size_t period = 1; 2 * period <= run.size(); ++period) {
    if (run.substr(period) == run.substr(0, run.size() - period)) return false;
  }
  return true;
}

Pattern best_pattern(std::u32string_view word, const std::vector<size_t>& distances, const std::vector<bool>& covered) {
  std::unordered_map<std::u32string_view, std::vector<size_t>> found;
  for (size_t start = 0; start < word.size(); ++start) {
    for (size_t length = 2; !covered[start] && length <= std::min(longest_pattern, word.size() - start); ++length) {
      if (covered[start + length - 1] || distances[start + length - 1] >= length) break;
      std::vector<size_t>& starts = found[word.substr(start, length)];
      if (starts.empty() || starts.back() + length <= start) starts.push_back(start);
    }
  }
  const auto worth = [](const Pattern& pattern) {
    return std::tuple((pattern.starts.size() - 1) * pattern.length, pattern.length, ~pattern.starts.front());
  };
  Pattern best;
  for (auto& [run, starts] : found) {
    Pattern pattern{run.size(), std::move(starts)};
    if (pattern.starts.size() > 1 && is_primitive(run) && (best.starts.empty() || worth(pattern) > worth(best)))
      best = std::move(pattern);
  }
  return best;
}

}  // namespace

std::vector<Pattern> repeated_patterns(std::span<const SourceLayer> layers) {
  const std::u32string word = spell(layers);
  const std::vector<size_t> distances = distances_back(layers);
  std::vector<bool> covered(layers.size());
  std::vector<Pattern> patterns;
  while (patterns.size() < most_patterns) {
    Pattern pattern = best_pattern(word, distances, covered);
    if (pattern.starts.empty()) break;
    for (const size_t start : pattern.starts)
      std::fill_n(covered.begin() + static_cast<ptrdiff_t>(start), pattern.length, true);
    patterns.push_back(std::move(pattern));
  }
  std::map<char32_t, Pattern> singles;
  for (size_t index = 0; index < layers.size(); ++index) {
    if (!covered[index]) singles[word[index]].starts.push_back(index);
  }
  for (auto& [letter, pattern] : singles) patterns.push_back(std::move(pattern));
  return patterns;
}

}  // namespace telltale::desktop
