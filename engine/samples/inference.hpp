#pragma once

#include "engine/samples/answer.hpp"

namespace telltale::samples {

/// One run of a model on the user's files.
struct Inference {
  /// One for each input.
  std::vector<Sample> samples;
  std::vector<Array> outputs;
  std::vector<Answer> answers;
  /// The accelerator that was simulated. Empty if all of the model ran on the reference kernels.
  std::string simulated;
  /// The rules that the run broke.
  std::vector<Message> violations;

  std::vector<Array> inputs() const;
};

/// Runs `runnable`, which is `source` or what it was compiled to, on one file for each input. Without `labels`, the
/// classes have the names that the source packs. Throws an Error that names the cause.
Inference infer(const Model& source, const Model& runnable, const std::vector<std::string>& paths,
                const Preparation& preparation, std::vector<std::string> labels, const Job& job = {});

}  // namespace telltale::samples
