#pragma once

#include "engine/npu/register_reader.hpp"
#include "engine/npu/register_writer.hpp"

namespace telltale::npu {

/// The registers whose meaning differs between the families: the inputs, scaling, the output stage, the accumulators
/// and the shape of a DMA. The emitter and the decoder deal with the rest.
struct Dialect {
  void (*write_operation)(RegisterWriter& out, const KernelOperation& op);
  /// The kernel, window, shape, block and output type have been read. The addresses of the maps are read afterwards.
  void (*read_operation)(RegisterReader& in, KernelOperation& op);
  void (*write_transfer)(RegisterWriter& out, const DmaTransfer& transfer);
  void (*read_transfer)(RegisterReader& in, DmaTransfer& transfer);
};

extern const Dialect u55_dialect;
extern const Dialect u85_dialect;

inline const Dialect& dialect_of(const Accelerator& accelerator) {
  return accelerator.family() == Family::U85 ? u85_dialect : u55_dialect;
}

}  // namespace telltale::npu
