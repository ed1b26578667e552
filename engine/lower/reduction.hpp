#pragma once

#include "engine/lower/recipes.hpp"

// What the recipes for sums, extremes and ARG_MAX share.
namespace telltale::lower {

/// The axes that the destination has shrunk to 1.
std::vector<size_t> shrunk_axes(const View& from, const View& to);
Sizes shrunk(Sizes sizes, size_t axis);

bool fits_one_window(const View& from, const std::vector<size_t>& axes);
/// One window covers the one or two axes, neither of which is the last.
void pool_over(Builder& builder, npu::Arithmetic arithmetic, const View& from, const std::vector<size_t>& axes,
               const Destination& to);
/// One window covers the axis, which has size 1 in the destination.
void pool_along(Builder& builder, const npu::Arithmetic& arithmetic, const View& from, size_t axis,
                const Destination& to);

/// Calls `reduce` with the input and with the output in the input's rank.
void with_kept_axes(const Context& context, const std::function<void(const View&, const Destination&)>& reduce);

}  // namespace telltale::lower
