#pragma once

#include "engine/ir/array.hpp"

namespace telltale::reference {

/// The elements of a sparse constant. Those that it does not store are 0. Throws an Error if its indices are damaged.
Array densified(const Tensor& tensor);

}  // namespace telltale::reference
