#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/ir/array.hpp"
#include "engine/ir/model.hpp"

namespace telltale::reference {

/// The tensors of the subgraph that is running.
class Frame {
 public:
  virtual size_t subgraph() const = 0;
  /// The value as it is now, valid until the tensor is next read or written. Throws an Error if there is none.
  virtual const Array& read(TensorId tensor) = 0;
  virtual void write(TensorId tensor, Array value) = 0;

 protected:
  ~Frame() = default;
};

/// What a caller may add to an interpreter. Each part is optional.
struct Hooks {
  /// Called after each operator of any subgraph, while its inputs and outputs can still be read.
  std::function<void(OpView op, Frame& frame)> observe;

  /// Whether `run` stands in for this operator's kernel.
  std::function<bool(OpView op)> claims;
  /// Must write each output, either through the frame or straight into its storage.
  std::function<void(OpView op, Frame& frame)> run;

  /// Where a tensor lives: at least Tensor::byte_size() bytes, or nothing to leave it to the interpreter. Every read
  /// and write goes there, so tensors that overlap destroy each other as on a device. Variables may live there too.
  std::function<std::span<uint8_t>(size_t subgraph, TensorId tensor)> storage;
};

/// Some of a subgraph's operators.
struct GraphPart {
  size_t subgraph = 0;
  /// Ascending positions in Graph::operators.
  std::vector<size_t> operators;
  /// What they read, apart from constants, state and each other's results.
  std::vector<TensorId> inputs;
};

/// Runs a model with the reference kernels. State lasts from one inference to the next.
class Interpreter {
 public:
  /// The model must outlive the interpreter, which starts as after reset().
  explicit Interpreter(const Model& model, Hooks hooks = {});
  Interpreter(Interpreter&&) noexcept;
  Interpreter& operator=(Interpreter&&) noexcept;
  ~Interpreter();

  /// The operators that have no kernel and that no hook claims, in the file's order.
  std::vector<OpView> missing_kernels() const;

  /// One inference, with an array for each input of the subgraph. An array needs the input's type and number of
  /// elements, not its shape. Throws an Error that names the input or operator at fault, or Cancelled.
  std::vector<Array> run(std::span<const Array> inputs, const Job& job = {}, size_t subgraph = 0);
  /// Runs a few operators alone, with an array for each of their inputs. Hooks::observe sees the results.
  void run(const GraphPart& part, std::span<const Array> inputs, const Job& job = {});

  /// Sets int8 state to its zero point and other state to 0, and lets CALL_ONCE run again.
  void reset();

 private:
  class Machine;
  std::unique_ptr<Machine> machine_;
};

}  // namespace telltale::reference
