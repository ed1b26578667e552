#pragma once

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

}  // namespace telltale::fb
