#pragma once

#include "engine/ir/model.hpp"

namespace telltale {

/// A .pte file as a compiled model, with a subgraph for each method that does any work. Each call of an Ethos-U
/// delegate is an `ethos-u` operator, and every other call a custom operator. Throws an Error that says what is wrong.
Model read_executorch(const Bytes& file);

/// What ExecuTorch planned for the tensors outside its delegates. 0 for a model of any other format.
int64_t executorch_planned_bytes(const Model& model);

}  // namespace telltale
