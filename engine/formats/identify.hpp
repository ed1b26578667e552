#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/message.hpp"

namespace telltale {

bool is_tflite(ByteSpan file);

/// What a file that is not a TFLite model seems to be, and what to do about it.
Message describe_foreign_file(ByteSpan file);

}  // namespace telltale
