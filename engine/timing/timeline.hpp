#pragma once

#include <algorithm>
#include <array>

#include "engine/timing/cost.hpp"

namespace telltale::timing {

/// How much of the model counts.
enum class Terms : uint8_t {
  /// What follows from the rates of the NPU's parts and of the memories.
  Rates,
  /// Also the waits that the published cycle counts show: for commands, for bursts in flight and for accumulators.
  All,
};

/// Follows when each part of the NPU and each memory becomes free, as commands are issued. It is small and holds no
/// memory of its own, so a search can copy it to try alternatives. Times are in cycles from the start of the stream.
class Timeline {
 public:
  /// The target must outlive the timeline.
  explicit Timeline(const Target& target, Terms terms = Terms::Rates);

  /// Waits until the next command has been read from the constants' memory.
  void fetch(int32_t command_bytes);
  void add(const OperationCost& cost, int block_dependency);
  void add(const npu::DmaTransfer& transfer);
  void add(const npu::Wait& wait);

  /// When the next command can be issued.
  double now() const { return now_; }
  double kernels_end() const { return kernel_ends_[0]; }
  double transfers_end() const { return transfer_ends_[0]; }
  /// When everything issued so far is done.
  double end() const { return std::max({now_, kernels_end(), transfers_end()}); }

 private:
  /// Returns when the memory has moved the bytes.
  double use(int port, double from, double bytes);

  const Target* target_;
  std::array<double, 2> bytes_per_cycle_{};
  Terms terms_;
  double now_ = 0;
  /// When the last command arrived.
  double fetched_ = 0;
  std::array<double, 2> memory_free_{};
  double mac_array_free_ = 0;
  double time_per_job_ = 0;
  bool in_chain_ = false;
  /// The newest first.
  std::array<double, 4> kernel_ends_{};
  std::array<double, 4> transfer_ends_{};
};

}  // namespace telltale::timing
