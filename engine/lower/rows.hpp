#pragma once

#include "engine/lower/recipes.hpp"

// What the operators that normalise along the last axis share.
namespace telltale::lower {

/// Calls `normalise` with the input and the output as rows x classes, without zero points.
void as_rows(const Context& context, const std::function<void(const View& from, const View& to)>& normalise);

/// Rows are independent, so a large tensor goes in stripes, whose temporaries take so many bytes for each element and
/// together no more than the input. `visit` gets a function that gives a view's rows in the stripe.
using InStripe = std::function<View(const View&)>;
void for_each_stripe(const View& rows, int64_t temporary_bytes, const std::function<void(const InStripe&)>& visit);

}  // namespace telltale::lower
