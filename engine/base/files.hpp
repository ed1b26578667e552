#pragma once

#include <string>
#include <string_view>

#include "engine/base/bytes.hpp"

namespace telltale {

/// Throws an Error that names the file and the cause.
Bytes read_file(const std::string& path);

/// Makes missing folders, then replaces the file whole or not at all.
void write_file(const std::string& path, ByteSpan contents);
void write_file(const std::string& path, std::string_view contents);

/// "model.v2.tflite" for "folder/model.v2.tflite".
std::string file_name(const std::string& path);
/// "model.v2" for "folder/model.v2.tflite".
std::string file_stem(const std::string& path);
std::string join_path(const std::string& folder, const std::string& name);

}  // namespace telltale
