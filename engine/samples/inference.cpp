#include "engine/samples/inference.hpp"

#include "engine/ir/stand_in.hpp"
#include "engine/samples/hints.hpp"
#include "engine/verify/run.hpp"

namespace telltale::samples {

std::vector<Array> Inference::inputs() const {
  std::vector<Array> arrays;
  arrays.reserve(samples.size());
  for (const Sample& sample : samples) arrays.push_back(sample.array);
  return arrays;
}

Inference infer(const Model& source, const Model& runnable, const std::vector<std::string>& paths,
                const Preparation& preparation, std::vector<std::string> labels, const Job& job) {
  refuse_stand_in(source);
  require_one_for_each_input(source, paths);
  Inference inference;
  for (size_t input = 0; input < paths.size(); ++input)
    inference.samples.push_back(read_sample(source, input, paths[input], preparation));
  Runner runner(runnable, {}, job);
  inference.outputs = runner.run(inference.inputs(), job);
  if (!runner.partitions().empty()) inference.simulated = runner.partitions().front().payload.accelerator->title;
  for (const ModelViolation& violation : runner.violations()) inference.violations.push_back(violation.located());
  inference.answers = answers_of(source, inference.outputs,
                                 {.labels = labels.empty() ? packed_labels(source) : std::move(labels),
                                  .seen = paths.empty() ? Rectangle() : inference.samples.front().seen});
  return inference;
}

}  // namespace telltale::samples
