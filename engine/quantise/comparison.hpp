#pragma once

#include "engine/quantise/batches.hpp"

namespace telltale::quantise {

enum class OwnErrors : uint8_t { Measured, Skipped };

/// As `measure_accuracy`, for a float model that is plain already. Throws an Error.
Accuracy compare_models(const Model& plain, const Model& quantised, SampleSpan samples, OwnErrors own_errors,
                        Stage stage, const Job& job);

}  // namespace telltale::quantise
