#include "engine/formats/npy.hpp"

#include <gmock/gmock.h>

#include "engine/base/error.hpp"

namespace telltale::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<uint8_t> npy_file(const std::string& header, const std::string& data) {
  const std::string all = std::string("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header + data;
  return {all.begin(), all.end()};
}

TEST(Npy, WhatIsWrittenIsReadBack) {
  for (const Array& array : {Array{DataType::Int16, {2, 1}, {1, 2, 3, 4}},
                             Array{DataType::Float32, {}, {0, 0, 128, 63}}, Array{DataType::Bool, {0}, {}}}) {
    const std::vector<uint8_t> file = write_npy(array);
    EXPECT_EQ(read_npy(file), array);
    EXPECT_EQ((file.size() - array.bytes.size()) % 64, 0U);
  }
}

TEST(Npy, AColumnOrderArrayIsPutInRowOrder) {
  EXPECT_THAT(read_npy(npy_file("{'descr': '|u1', 'fortran_order': True, 'shape': (2, 3), }", "adbecf")).bytes,
              testing::ElementsAre('a', 'b', 'c', 'd', 'e', 'f'));
}

TEST(Npy, BadFilesAreRefusedWithTheirCause) {
  const auto refuses = [](const std::string& header, const char* cause) {
    EXPECT_THAT([&] { read_npy(npy_file(header, "abcd")); }, ThrowsMessage<Error>(HasSubstr(cause))) << header;
  };
  refuses("{'descr': '|O', 'fortran_order': False, 'shape': (4,), }", "\"|O\"");
  refuses("{'descr': '>i2', 'fortran_order': False, 'shape': (2,), }", "little-endian");
  refuses("{'descr': '|i1', 'fortran_order': False, 'shape': (5,), }", "has 4 bytes of data");
  refuses("{'descr': '|i1', 'fortran_order': False, 'shape': (-4,), }", "damaged");
  refuses("{'descr': '|i1'}", "damaged");
}

}  // namespace
}  // namespace telltale::test
