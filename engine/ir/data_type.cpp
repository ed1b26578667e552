#include "engine/ir/data_type.hpp"

#include <array>
#include <limits>

namespace telltale {
namespace {

enum class Kind : uint8_t { Signed, Unsigned, Float, Other };

struct Row {
  std::string_view name;
  int bits;
  Kind kind;
};

constexpr std::array<Row, 24> rows{{
    {"float32", 32, Kind::Float},    {"float16", 16, Kind::Float},    {"int32", 32, Kind::Signed},
    {"uint8", 8, Kind::Unsigned},    {"int64", 64, Kind::Signed},     {"string", 0, Kind::Other},
    {"bool", 8, Kind::Other},        {"int16", 16, Kind::Signed},     {"complex64", 64, Kind::Other},
    {"int8", 8, Kind::Signed},       {"float64", 64, Kind::Float},    {"complex128", 128, Kind::Other},
    {"uint64", 64, Kind::Unsigned},  {"resource", 0, Kind::Other},    {"variant", 0, Kind::Other},
    {"uint32", 32, Kind::Unsigned},  {"uint16", 16, Kind::Unsigned},  {"int4", 4, Kind::Signed},
    {"bfloat16", 16, Kind::Float},   {"int2", 2, Kind::Signed},       {"uint4", 4, Kind::Unsigned},
    {"float8_e4m3", 8, Kind::Float}, {"float8_e5m2", 8, Kind::Float}, {"unknown", 0, Kind::Other},
}};
static_assert(rows.size() == static_cast<size_t>(DataType::Unknown) + 1);

const Row& row_of(DataType type) { return rows[static_cast<size_t>(type)]; }

}  // namespace

std::string_view name_of(DataType type) { return row_of(type).name; }
int bits_of(DataType type) { return row_of(type).bits; }
bool is_float(DataType type) { return row_of(type).kind == Kind::Float; }
bool is_integer(DataType type) { return is_signed(type) || row_of(type).kind == Kind::Unsigned; }
bool is_signed(DataType type) { return row_of(type).kind == Kind::Signed; }

int64_t lowest_of(DataType type) { return is_signed(type) ? -highest_of(type) - 1 : 0; }

int64_t highest_of(DataType type) {
  if (type == DataType::Bool) return 1;
  const int bits = bits_of(type) - (is_signed(type) ? 1 : 0);
  return bits >= 63 ? std::numeric_limits<int64_t>::max() : (int64_t{1} << bits) - 1;
}

}  // namespace telltale
