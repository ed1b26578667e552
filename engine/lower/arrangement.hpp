#pragma once

#include <functional>
#include <vector>

#include "engine/lower/view.hpp"

// An NPU operation has three axes. These cut views of any rank into pieces of rank 3, all in the same way.
namespace telltale::lower {

using Views = std::vector<View>;
using PieceVisitor = std::function<void(const Views&)>;

/// For views of one shape, where only the pairing of elements matters.
void for_each_block(Views views, const PieceVisitor& visit);

/// For views that agree in all but their last `kept` axes (1 to 3), which stay as they are.
void for_each_plane(Views views, size_t kept, const PieceVisitor& visit);

}  // namespace telltale::lower
