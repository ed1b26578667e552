#pragma once

#include "views/pages/page.hpp"

namespace telltale::desktop {

/// A tensor's name, shape and quantisation, and for a constant its values or their spread. `role` may be empty.
Html describe_tensor(Page& page, const Graph& graph, TensorId id, const QString& role);

}  // namespace telltale::desktop
