#pragma once

#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/ir/model.hpp"

// A stand-in has the right shapes and made-up values. It gives time, SRAM and flash, and must never reach a device.
namespace telltale {

/// The mark is a metadata entry, so that it survives writing, reading, further edits and compiling.
constexpr std::string_view stand_in_mark = "telltale_stand_in";

inline bool is_stand_in(const Model& model) {
  return std::ranges::find(model.metadata, stand_in_mark, &Metadata::name) != model.metadata.end();
}

inline void mark_as_stand_in(Model& model) {
  if (!is_stand_in(model)) model.metadata.push_back({std::string(stand_in_mark), std::vector<uint8_t>{1}});
}

/// For whatever would write the model, or show its results.
inline void refuse_stand_in(const Model& model) {
  if (!is_stand_in(model)) return;
  throw Error(text("engine",
                   "This model is a stand-in: it gives time and memory, but its results mean nothing, so it cannot "
                   "be saved, exported or run. Retrain or quantise the real model."));
}

}  // namespace telltale
