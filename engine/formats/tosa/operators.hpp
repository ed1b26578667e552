#pragma once

#include <map>
#include <string>

#include "engine/ir/graph.hpp"
#include "tosa_generated.h"

namespace telltale::tosa {

using BlockIndices = std::map<std::string, int32_t>;

/// Given an operator with the file's operands, gives it its kind and attributes, and moves the constants that only say
/// how to compute into its IntegerForm. It stays OpKind::Other if it has floats, or if one of those is not constant.
/// Throws an Error if the record makes no sense.
void translate_operator(const Operator& record, const BlockIndices& blocks, Graph& graph, telltale::Operator& op,
                        SourceRecord& source);

}  // namespace telltale::tosa
