#pragma once

#include "engine/lower/builder.hpp"

// Recipes are written in the operations that both families share. These restate them in each family's terms.
namespace telltale::lower {

/// Adds a step that the U85 can only do by way of 32-bit values. False, adding nothing, for any other.
bool add_in_two_steps(Builder& builder, const Step& step, const Destination& to);

void adapt_to_u55(Step& step);
void adapt_to_u85(Step& step);

}  // namespace telltale::lower
