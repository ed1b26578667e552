#include "engine/formats/npy.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"

namespace telltale {
namespace {

constexpr std::string_view magic = "\x93NUMPY";

struct TypeCode {
  std::string_view code;
  DataType type;
};

constexpr auto type_codes = std::to_array<TypeCode>({{"i1", DataType::Int8},
                                                     {"u1", DataType::UInt8},
                                                     {"i2", DataType::Int16},
                                                     {"u2", DataType::UInt16},
                                                     {"i4", DataType::Int32},
                                                     {"u4", DataType::UInt32},
                                                     {"i8", DataType::Int64},
                                                     {"u8", DataType::UInt64},
                                                     {"f2", DataType::Float16},
                                                     {"f4", DataType::Float32},
                                                     {"f8", DataType::Float64},
                                                     {"b1", DataType::Bool},
                                                     {"c8", DataType::Complex64},
                                                     {"c16", DataType::Complex128}});

[[noreturn]] void damaged() { throw Error(text("engine", "The .npy file's header is damaged.")); }

/// What follows `'key':` in the header, which is a Python dictionary.
std::string_view value_of(std::string_view header, std::string_view key) {
  const size_t colon = header.find(':', header.find(key));
  const size_t start = colon == std::string_view::npos ? colon : header.find_first_not_of(' ', colon + 1);
  if (start == std::string_view::npos) damaged();
  return header.substr(start);
}

Shape parse_shape(std::string_view tuple) {
  const size_t close = tuple.find(')');
  if (!tuple.starts_with('(') || close == std::string_view::npos) damaged();
  Shape shape;
  const char* const end = tuple.data() + close;
  for (const char* at = tuple.data() + 1; at < end;) {
    if (*at == ' ' || *at == ',') {
      ++at;
      continue;
    }
    const std::from_chars_result parsed = std::from_chars(at, end, shape.emplace_back());
    if (parsed.ec != std::errc() || shape.back() < 0) damaged();
    at = parsed.ptr;
  }
  return shape;
}

/// NumPy saves a transposed array with its first axis varying fastest.
std::vector<uint8_t> from_column_order(ByteSpan data, const Shape& shape, size_t element_size) {
  std::vector<uint8_t> bytes(data.size());
  const std::vector<int64_t> strides = dense_strides(shape);
  for (size_t from = 0; from < data.size() / element_size; ++from) {
    size_t rest = from;
    size_t to = 0;
    for (size_t axis = 0; axis < shape.size(); rest /= shape[axis++]) to += rest % shape[axis] * strides[axis];
    std::memcpy(&bytes[to * element_size], &data[from * element_size], element_size);
  }
  return bytes;
}

}  // namespace

ByteSpan npy_data(ByteSpan file) {
  const std::string_view all(reinterpret_cast<const char*>(file.data()), file.size());
  if (all.size() < 12 || !all.starts_with(magic)) {
    throw Error(text("engine", "This is not a .npy file. Save the array with numpy.save."));
  }
  const size_t header_start = file[6] == 1 ? 10 : 12;
  const size_t header_size = file[6] == 1 ? load<uint16_t>(&file[8]) : load<uint32_t>(&file[8]);
  if (header_size > all.size() - header_start) damaged();
  return file.subspan(header_start + header_size);
}

Array read_npy(ByteSpan file) {
  const ByteSpan data = npy_data(file);
  const std::string_view header(reinterpret_cast<const char*>(file.data()) + 10, file.size() - data.size() - 10);

  std::string_view description = value_of(header, "descr");
  description = description.substr(1, description.find(description.front(), 1) - 1);
  const auto* code =
      description.empty() ? type_codes.end() : std::ranges::find(type_codes, description.substr(1), &TypeCode::code);
  if (code == type_codes.end() || description.front() == '>') {
    throw Error(text(
        "engine", "The .npy file's element type \"{type}\" is not a little-endian number.")(description.substr(0, 40)));
  }

  Array array{.type = code->type, .shape = parse_shape(value_of(header, "shape"))};
  const int64_t needed = array.elements() * bytes_of(array.type);
  if (needed != static_cast<int64_t>(data.size())) {
    throw Error(text("engine", "The .npy file has {found} bytes of data, but its shape {shape} needs {needed}.")(
        data.size(), to_string(array.shape), needed));
  }
  array.bytes = value_of(header, "fortran_order").starts_with("True")
                    ? from_column_order(data, array.shape, bytes_of(array.type))
                    : std::vector<uint8_t>(data.begin(), data.end());
  return array;
}

std::vector<uint8_t> write_npy(const Array& array) {
  const auto* code = std::ranges::find(type_codes, array.type, &TypeCode::type);
  if (code == type_codes.end())
    throw Error(text("engine", "A .npy file cannot hold {type} values.")(name_of(array.type)));

  return write_npy((bytes_of(array.type) == 1 ? "'|" : "'<") + std::string(code->code) + '\'', array.shape,
                   array.bytes);
}

std::vector<uint8_t> write_npy(std::string_view description, const Shape& shape, ByteSpan data) {
  std::string header = "{'descr': " + std::string(description) + ", 'fortran_order': False, 'shape': (";
  for (const int32_t size : shape) header += std::to_string(size) + ", ";
  header += "), }";
  constexpr size_t prefix = 10;
  header.resize(round_up(prefix + header.size() + 1, 64) - prefix, ' ');
  header.back() = '\n';

  std::vector<uint8_t> file(magic.begin(), magic.end());
  append<uint16_t>(file, 1);
  append<uint16_t>(file, header.size());
  file.insert(file.end(), header.begin(), header.end());
  file.insert(file.end(), data.begin(), data.end());
  return file;
}

}  // namespace telltale
