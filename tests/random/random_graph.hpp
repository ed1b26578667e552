#pragma once

#include "engine/ir/model.hpp"
#include "engine/target/accelerator.hpp"

namespace telltale::test {

/// A valid TFLite graph. Most are a few small and awkward operators; some are networks on tall images.
Model random_graph(unsigned seed, Family family = Family::U55);

}  // namespace telltale::test
