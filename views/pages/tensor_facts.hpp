#pragma once

#include "views/pages/page.hpp"

namespace telltale::desktop {

/// The converter joins the names of all that it fused. Only the first is shown until more is asked for.
Html describe_name(const Page& page, std::string_view name);

/// A tensor's name, shape and quantisation, and for a constant its values or their spread. `role` may be empty.
Html describe_tensor(Page& page, const Graph& graph, TensorId id, const QString& role);

}  // namespace telltale::desktop
