#include "engine/diff/matching.hpp"

#include <algorithm>
#include <ranges>

// Pairs layers as a text diff pairs lines: by the best alignment of two sequences. Branches may be listed in any
// order, so two orders are tried, and what is left over is paired through its neighbours.
namespace telltale::diff {
namespace {

using Order = std::vector<size_t>;

/// 0 if they cannot be the same layer. Width is weak evidence, since it is what users change most.
int likeness(const Node& a, const Node& b) {
  if (a.family != b.family) return 0;
  const auto plane = [](const Shape& shape) { return std::span(shape).first(std::max<size_t>(shape.size(), 1) - 1); };
  const auto widening = [](const Node& node) {
    return node.input.empty() || node.output.empty() ? std::strong_ordering::equal
                                                     : node.output.back() <=> node.input.back();
  };
  const auto worth = [](bool holds, int points) { return holds ? points : 0; };
  return 1 + worth(a.kernel == b.kernel, 4) + worth(a.stride == b.stride, 3) +
         worth(std::ranges::equal(plane(a.output), plane(b.output)), 3) + worth(a.output == b.output, 2) +
         worth(widening(a) == widening(b), 1) + worth(a.activation == b.activation, 2) +
         worth(a.before == b.before, 1) + worth(a.after == b.after, 1) + worth(!a.name.empty() && a.name == b.name, 2) +
         worth(a.weights_hash != 0 && a.weights_hash == b.weights_hash, 4);
}

Order file_order(const std::vector<Node>& nodes) {
  Order order;
  for (size_t index = 0; index < nodes.size(); ++index) {
    if (!nodes[index].invisible) order.push_back(index);
  }
  return order;
}

/// Each node after all that it reads, with the longer branch first. It does not depend on the file's order of branches.
Order structural_order(const std::vector<Node>& nodes) {
  std::vector<int64_t> depth(nodes.size());
  Order ends;
  for (const size_t index : file_order(nodes)) {
    for (const size_t producer : nodes[index].producers) depth[index] = std::max(depth[index], depth[producer] + 1);
    if (nodes[index].consumers.empty()) ends.push_back(index);
  }
  std::vector<std::pair<size_t, bool>> stack;
  const auto push = [&](Order branches) {
    std::ranges::stable_sort(branches, std::greater(), [&](size_t index) { return depth[index]; });
    for (const size_t branch : branches | std::views::reverse) stack.emplace_back(branch, false);
  };
  push(ends);
  Order order;
  std::vector<bool> seen(nodes.size());
  while (!stack.empty()) {
    const auto [index, expanded] = stack.back();
    stack.pop_back();
    if (expanded) order.push_back(index);
    if (seen[index]) continue;
    seen[index] = true;
    stack.emplace_back(index, true);
    push(nodes[index].producers);
  }
  return order;
}

/// Needleman and Wunsch's alignment. For long models it keeps to a band round the diagonal.
Pairing align(const std::vector<Node>& a, const Order& first, const std::vector<Node>& b, const Order& second,
              const Job& job) {
  constexpr int64_t most_cells = 16'000'000;
  enum Move : uint8_t { SkipFirst, SkipSecond, Pair };
  Pairing pairing(a.size());
  const int64_t rows = std::ssize(first);
  const int64_t columns = std::ssize(second);
  if (rows == 0 || columns == 0) return pairing;
  const int64_t width = std::min(columns, std::max(most_cells / rows, 2 * (columns / rows + 1)));
  const auto band_start = [&](int64_t row) {
    return std::clamp(row * columns / rows - width / 2, int64_t{0}, columns - width);
  };
  std::vector<Move> moves(rows * width);
  // The best total for the rows so far and the first so many columns. Right of the band it stays as at its edge.
  std::vector<int64_t> best(columns + 1);
  for (int64_t row = 0, reached = 0; row < rows; ++row) {
    job.checkpoint();
    const int64_t start = band_start(row);
    for (; reached < start + width; ++reached) best[reached + 1] = best[reached];
    int64_t diagonal = best[start];
    for (int64_t column = start; column < start + width; ++column) {
      const int score = likeness(a[first[row]], b[second[column]]);
      const int64_t above = best[column + 1];
      const int64_t skipping = std::max(above, best[column]);
      const bool pairs = score > 0 && diagonal + score > skipping;
      moves[row * width + column - start] = pairs ? Pair : above >= best[column] ? SkipFirst : SkipSecond;
      best[column + 1] = pairs ? diagonal + score : skipping;
      diagonal = above;
    }
  }
  for (int64_t row = rows - 1, column = columns - 1; row >= 0 && column >= 0;) {
    const int64_t place = column - band_start(row);
    const Move move = place < 0 ? SkipFirst : place >= width ? SkipSecond : moves[row * width + place];
    if (move == Pair) pairing[first[row]] = second[column];
    row -= move == SkipSecond ? 0 : 1;
    column -= move == SkipFirst ? 0 : 1;
  }
  return pairing;
}

/// Pairs the unpaired neighbours of paired nodes, and theirs in turn.
void pair_neighbours(const std::vector<Node>& a, const std::vector<Node>& b, Pairing& pairing) {
  std::vector<bool> taken(b.size());
  Order waiting;
  for (size_t index = 0; index < a.size(); ++index) {
    if (!pairing[index]) continue;
    taken[*pairing[index]] = true;
    waiting.push_back(index);
  }
  for (size_t next = 0; next < waiting.size(); ++next) {
    const size_t index = waiting[next];
    for (const auto side : {&Node::producers, &Node::consumers}) {
      for (const size_t own : a[index].*side) {
        if (pairing[own]) continue;
        int best = 0;
        for (const size_t other : b[pairing[index].value()].*side) {
          const int score = taken[other] ? 0 : likeness(a[own], b[other]);
          if (score > best) pairing[own] = other;
          best = std::max(best, score);
        }
        if (!pairing[own]) continue;
        taken[*pairing[own]] = true;
        waiting.push_back(own);
      }
    }
  }
}

/// The likeness of all pairs, and the edges that both graphs have.
int64_t quality(const std::vector<Node>& a, const std::vector<Node>& b, const Pairing& pairing) {
  constexpr int edge_worth = 3;
  int64_t total = 0;
  for (size_t index = 0; index < a.size(); ++index) {
    if (!pairing[index]) continue;
    const Node& other = b[*pairing[index]];
    total += likeness(a[index], other);
    for (const size_t producer : a[index].producers)
      total += pairing[producer] ? edge_worth * std::ranges::count(other.producers, *pairing[producer]) : 0;
  }
  return total;
}

}  // namespace

Pairing pair_nodes(const std::vector<Node>& a, const std::vector<Node>& b, const Job& job) {
  Pairing best;
  int64_t best_quality = -1;
  for (const auto order_of : {file_order, structural_order}) {
    Pairing pairing = align(a, order_of(a), b, order_of(b), job);
    pair_neighbours(a, b, pairing);
    const int64_t score = quality(a, b, pairing);
    if (score > best_quality) best = std::move(pairing);
    best_quality = std::max(best_quality, score);
  }
  return best;
}

}  // namespace telltale::diff
