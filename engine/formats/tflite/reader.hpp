#pragma once

#include "engine/ir/model.hpp"

namespace telltale {

/// Verifies a TFLite file and reads it, source or compiled. Every index in the result is in range and every plain
/// constant has the bytes that its shape needs. Throws an Error that names the cause otherwise.
Model read_tflite(const Bytes& file);

/// Whether TFLite has a built-in operator of this name, such as "CONV_2D".
bool is_builtin_name(std::string_view name);

/// The code of an operator type as the reader names it: 3 for "CONV_2D", 250 for "UNKNOWN_250". -1 for any other name.
int32_t builtin_code_of(std::string_view type);

}  // namespace telltale
