#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/container/partitions.hpp"
#include "engine/cpu/scratch.hpp"
#include "engine/reference/interpreter.hpp"
#include "engine/simulate/memory.hpp"

namespace telltale {

struct RunOptions {
  /// Chooses the junk in memory that nothing has written.
  uint64_t seed = 1;
  /// Whose scratch buffers are placed and dirtied. The rules are checked for every build.
  cpu::KernelBuild kernels = cpu::KernelBuild::Helium;

  /// Called after each operator, of the CPU or the NPU.
  std::function<void(OpView op, reference::Frame& frame)> after_operator;
  /// Called after each command of a stream, with its index.
  std::function<void(const NpuPartition& partition, size_t command, const simulate::Regions& regions)> after_command;
  /// Writes the outputs of an operator that has no kernel. Without it, reaching one is an Error.
  std::function<void(OpView op, reference::Frame& frame)> stand_in;
};

/// Runs a source or compiled model: CPU operators on the reference kernels, and `ethos-u` operators on the simulator.
/// State lasts from one inference to the next.
class Runner {
 public:
  /// The model must outlive the runner. Throws an Error if a stream cannot be simulated at all.
  explicit Runner(const Model& model, RunOptions options = {}, const Job& job = {});
  ~Runner();

  /// One inference. Throws an Error that names the input or operator at fault, or Cancelled. A broken rule does not
  /// stop it: see `violations`.
  std::vector<Array> run(std::span<const Array> inputs, const Job& job = {}, size_t subgraph = 0);
  /// Runs a few operators alone. RunOptions::after_operator sees the results.
  void run(const reference::GraphPart& part, std::span<const Array> inputs, const Job& job = {});

  /// As at power-on.
  void reset();

  /// None for a source model.
  std::span<const NpuPartition> partitions() const;
  /// The operators that have no kernel, in the file's order.
  std::span<const OpView> missing_kernels() const;
  /// The rules broken by the file, and by every inference so far.
  std::vector<ModelViolation> violations() const;
  /// The features in use that no stream known to work has exercised. They are not violations.
  std::vector<ModelViolation> unproven() const;

 private:
  class Device;
  std::unique_ptr<Device> device_;
};

}  // namespace telltale
