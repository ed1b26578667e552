#pragma once

#include "engine/simulate/geometry.hpp"

namespace telltale::simulate {

/// Roughly in multiply-adds, of which a core does some billions a second.
double effort_of(const KernelOperation& op);

/// A few words of a stream can ask for years of work. This refuses them before any is done.
class Workload {
 public:
  /// These throw an Error once the stream asks for too much time or memory.
  void add(const KernelOperation& op);
  void add(const npu::DmaTransfer& transfer);
  void add(const npu::Branch& branch);

 private:
  void spend(double effort);

  double effort_ = 0;
};

}  // namespace telltale::simulate
