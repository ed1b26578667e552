#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/message.hpp"

namespace telltale {

bool is_tflite(ByteSpan file);
bool is_executorch(ByteSpan file);
/// It starts like a TFLite, TOSA or ExecuTorch file.
bool has_model_identifier(ByteSpan file);

bool is_saved_model_folder(const std::string& path);
Message describe_saved_model();

/// What a file that is not a TFLite model seems to be, and what to do about it.
Message describe_foreign_file(ByteSpan file);

}  // namespace telltale
