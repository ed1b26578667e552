#pragma once

#include "engine/lower/builder.hpp"

namespace telltale::lower {

/// The U85 knows no negative strides, but can reverse or transpose its output. Adds a 1x1 pool that does so if the
/// views need it, and otherwise returns false. They have one shape, and `from` does not run backwards.
bool rearrange(Builder& builder, const npu::Arithmetic& pool, const View& from, const Destination& to);

/// Lets a convolution store its result transposed, where all that reads it is a transposing copy straight after it.
void fuse_transpositions(LoweredGraph& graph);

}  // namespace telltale::lower
