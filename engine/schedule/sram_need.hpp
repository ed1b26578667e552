#pragma once

#include <functional>

#include "engine/schedule/cascade.hpp"

namespace telltale::schedule {

/// Which buffers are in SRAM when they are kept whole, and what that adds up to.
class FastBuffers {
 public:
  /// With a dedicated cache, buffers of up to `largest` bytes go there; without one, all are in SRAM.
  FastBuffers(const Problem& problem, int64_t largest);

  bool operator[](size_t buffer) const { return fast_[buffer]; }
  const std::vector<bool>& all() const { return fast_; }
  /// Of those that are live at an op, and of those among them whose last use it is.
  int64_t live_bytes(int32_t op) const { return live_[op]; }
  int64_t dying_bytes(int32_t op) const { return dying_[op]; }

 private:
  std::vector<bool> fast_;
  std::vector<int64_t> live_;
  std::vector<int64_t> dying_;
};

/// What the feature maps of one cascade need.
struct SramNeed {
  /// If every buffer had bytes of its own, and what the outputs save by growing into the inputs.
  int64_t side_by_side = 0;
  int64_t saved = 0;
  /// The largest input that it uses up and its largest output, or -1 for both, with their sizes.
  int32_t input = -1;
  int32_t output = -1;
  int64_t input_bytes = 0;
  int64_t output_bytes = 0;
  /// How far below that input the output must start, unless it lies wholly above it.
  int64_t drop = 0;
  /// The output overwrites the input element for element.
  bool in_place = false;

  int64_t bytes() const { return side_by_side - saved; }
};

/// The buffers in SRAM that a cascade uses up, and those that it starts and leaves behind.
class Handover {
 public:
  Handover(const Workload& workload, const FastBuffers& fast) : workload_(workload), fast_(fast) {}

  /// Keeps the buffer if it is one of those.
  void consider(size_t buffer, const Cascade& cascade);
  void clear();

  /// Pairs the inputs with the outputs, the largest first. `drop` says how far below an input an output must start.
  SramNeed need(int64_t side_by_side, const Cascade& cascade, std::optional<size_t> overwritten,
                const std::function<int64_t(size_t input, size_t output)>& drop);

 private:
  const Workload& workload_;
  const FastBuffers& fast_;
  std::vector<size_t> inputs_;
  std::vector<size_t> outputs_;
};

/// Runs a cascade, and follows the lives of its buffers.
SramNeed measure(const Problem& problem, const FastBuffers& fast, const Cascade& cascade);

}  // namespace telltale::schedule
