#pragma once

#include "engine/ir/model.hpp"

// The .npz file for applications that call the NPU's driver without TFLite Micro.
namespace telltale {

/// Of a compiled model. Throws an Error unless that is one `ethos-u` operator and nothing else.
Bytes write_raw_output(const Model& compiled);

bool is_raw_output(ByteSpan file);
/// As a compiled model with one `ethos-u` operator. Throws an Error that says what is wrong.
Model read_raw_output(const Bytes& file);

/// Vela's raw output has no types, scales or ranks that can be read safely. This takes them from the source model,
/// where the sizes agree.
Model with_interface_of(const Model& source, Model raw);

}  // namespace telltale
