#pragma once

#include <map>
#include <string>

#include "engine/base/bytes.hpp"
#include "engine/base/error.hpp"
#include "engine/formats/tflite/vectors.hpp"
#include "executorch_generated.h"

namespace telltale::executorch {

[[noreturn]] void refuse_damaged();

/// An entry of a list in the file, by an index from the file.
template <typename Element>
auto entry_of(const flatbuffers::Vector<Element>* list, int64_t index) {
  if (index < 0 || static_cast<size_t>(index) >= fb::size_of(list)) refuse_damaged();
  return list->Get(static_cast<flatbuffers::uoffset_t>(index));
}

/// A verified .pte file, and the data that its tables point to. Everything throws an Error if the file is damaged.
class ProgramFile {
 public:
  explicit ProgramFile(const Bytes& file);

  const Program& root() const { return *root_; }
  Bytes constant(uint32_t index, size_t size) const;
  /// An Ethos-U delegate's data, by the names of its blocks.
  std::map<std::string, Bytes> blocks_of(const Delegate& delegate) const;

 private:
  Bytes inline_data(const Data& data) const;
  Bytes segment(uint32_t index) const;
  Bytes named_segment(std::string_view key) const;

  Bytes file_;
  const Program* root_ = nullptr;
  uint64_t segment_base_ = 0;
};

}  // namespace telltale::executorch
