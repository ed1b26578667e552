#pragma once

#include "engine/simulate/parameters.hpp"

// The order in which each decoder takes an operation's weights.
namespace telltale::simulate {

/// The U65's cores take the output channels in turn.
inline int64_t channels_of_core(const KernelOperation& op, int core, int cores) {
  return (op.shape.depth - core + cores - 1) / cores;
}

/// With the zeros that pad them.
int64_t weight_count(const Accelerator& accelerator, const KernelOperation& op, int decoder);

/// Puts each of a decoder's weights in its place. False if one that stands for no weight is not 0.
bool place_weights(const Accelerator& accelerator, const KernelOperation& op, int decoder, const int16_t* stream,
                   Weights& weights);

/// What a U85's decoders take together for one micro-block, span and group of taps.
int64_t weights_per_step(const KernelOperation& op);

}  // namespace telltale::simulate
