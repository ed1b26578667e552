#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <flatbuffers/flatbuffers.h>

#include "engine/base/bytes.hpp"

// Any vector or string of a flatbuffer may be absent, and the verifier does not check their elements' alignment.
namespace telltale::fb {

template <typename Element>
size_t size_of(const flatbuffers::Vector<Element>* vector) {
  return vector != nullptr ? vector->size() : 0;
}

template <typename Element>
std::vector<Element> copy_of(const flatbuffers::Vector<Element>* vector) {
  std::vector<Element> values(size_of(vector));
  if (!values.empty()) std::memcpy(values.data(), vector->Data(), values.size() * sizeof(Element));
  return values;
}

inline std::string copy_of(const flatbuffers::String* string) { return string != nullptr ? string->str() : ""; }

/// It allows more tables than a model within our limits has, so that a larger one is not called damaged.
inline flatbuffers::Verifier verifier_of(ByteSpan file) {
  constexpr flatbuffers::uoffset_t deepest = 64;
  constexpr flatbuffers::uoffset_t most_tables = 20'000'000;
  return {file.data(), std::min<size_t>(file.size(), FLATBUFFERS_MAX_BUFFER_SIZE - 1), deepest, most_tables};
}

}  // namespace telltale::fb
