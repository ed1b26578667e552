#pragma once

#include <array>

#include "engine/timing/cost.hpp"

namespace telltale::timing {

/// Follows when each part of the NPU and each memory becomes free, as commands are issued. It is small and holds no
/// memory of its own, so a search can copy it to try alternatives. Times are in cycles from the start of the stream.
class Timeline {
 public:
  /// The target must outlive the timeline.
  explicit Timeline(const Target& target);

  void add(const OperationCost& cost, int block_dependency);
  void add(const npu::DmaTransfer& transfer);
  void add(const npu::Wait& wait);

  /// When the next command can be issued.
  double now() const { return now_; }
  double kernels_end() const { return kernel_ends_[0]; }
  double transfers_end() const { return transfer_ends_[0]; }
  /// When everything issued so far is done.
  double end() const { return kernels_end() > transfers_end() ? kernels_end() : transfers_end(); }

 private:
  /// Returns when the memory has moved the bytes.
  double use(int port, double from, double bytes);

  const Target* target_;
  std::array<double, 2> bytes_per_cycle_{};
  double now_ = 0;
  std::array<double, 2> memory_free_{};
  double mac_array_free_ = 0;
  double time_per_job_ = 0;
  bool in_chain_ = false;
  /// The newest first.
  std::array<double, 4> kernel_ends_{};
  std::array<double, 4> transfer_ends_{};
};

}  // namespace telltale::timing
