#pragma once

#include "engine/ir/graph.hpp"
#include "tflite_generated.h"

// Between an operator's options table and its typed attributes.
namespace telltale::fb {

/// In the operator table, for a kind whose options the engine does not look at.
struct NoOptions {};

/// Sets the attributes and the activation.
void read_options(const Operator& record, telltale::Operator& op);

struct WrittenOptions {
  Options kind = Options::NONE;
  flatbuffers::Offset<void> table;
};

WrittenOptions write_options(flatbuffers::FlatBufferBuilder& builder, OpView op);

}  // namespace telltale::fb
