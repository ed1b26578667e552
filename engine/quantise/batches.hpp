#pragma once

#include <algorithm>
#include <atomic>

#include "engine/ir/operands.hpp"
#include "engine/quantise/accuracy.hpp"

namespace telltale::quantise {

using SampleSpan = std::span<const std::vector<Array>>;

/// One inference can depend on those before it.
inline bool has_state(const Model& model) {
  return std::ranges::any_of(model.graphs, [](const Graph& graph) {
    return std::ranges::any_of(graph.operators, [](const OperatorPtr& op) {
      return op->is(Trait::UsesResource) || !state_inputs(*op).empty();
    });
  });
}

/// A stretch of a job's progress.
struct Stage {
  Text title;
  double begin = 0;
  double end = 1;
};

/// Shares the samples among the threads. `make` gives an object for each batch, whose `add` takes a sample and a job.
/// The batches do not depend on the number of threads, so that sums over them do not either.
template <typename Make>
auto in_batches(const Model& model, SampleSpan samples, Stage stage, const Job& job, const Make& make) {
  constexpr size_t most_batches = 8;
  const size_t count = has_state(model) ? 1 : std::min(most_batches, samples.size());
  std::vector<decltype(make())> batches(count);
  const Job quiet{.stop = job.stop, .threads = 1};
  std::atomic<size_t> done = 0;
  parallel_for(job, count, [&](size_t batch) {
    batches[batch] = make();
    for (size_t index = batch; index < samples.size(); index += count) {
      batches[batch]->add(samples[index], quiet);
      const double share = static_cast<double>(++done) / static_cast<double>(samples.size());
      job.report(stage.title, stage.begin + share * (stage.end - stage.begin));
    }
  });
  return batches;
}

}  // namespace telltale::quantise
