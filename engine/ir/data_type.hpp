#pragma once

#include <cstdint>
#include <string_view>

namespace telltale {

/// Numbered as in TFLite files.
enum class DataType : uint8_t {
  Float32,
  Float16,
  Int32,
  UInt8,
  Int64,
  String,
  Bool,
  Int16,
  Complex64,
  Int8,
  Float64,
  Complex128,
  UInt64,
  Resource,
  Variant,
  UInt32,
  UInt16,
  Int4,
  BFloat16,
  Int2,
  UInt4,
  Float8E4M3,
  Float8E5M2,
  Unknown
};

/// "int8", "float32" and so on.
std::string_view name_of(DataType type);

/// 0 for strings, resources and the like, which have no fixed size.
int bits_of(DataType type);
/// Rounded up, for the packed types.
inline int bytes_of(DataType type) { return (bits_of(type) + 7) / 8; }

bool is_float(DataType type);
bool is_integer(DataType type);
bool is_signed(DataType type);
constexpr bool is_8_bit(DataType type) { return type == DataType::Int8 || type == DataType::UInt8; }

/// The range of an integer or boolean type.
int64_t lowest_of(DataType type);
int64_t highest_of(DataType type);

}  // namespace telltale
