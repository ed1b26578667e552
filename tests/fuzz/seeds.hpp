#pragma once

#include <vector>

#include "engine/compile/compilation.hpp"

// Small sound files for the fuzzers to start from.
namespace telltale::test {

std::vector<Bytes> tflite_seeds();
std::vector<Bytes> tosa_seeds();
std::vector<Bytes> ini_seeds();
/// Both .npy and .npz files.
std::vector<Bytes> numpy_seeds();
std::vector<Bytes> c_array_seeds();
/// Each belongs to `debugged_compilation`.
std::vector<Bytes> debug_database_seeds();
/// Compiled TFLite files, for every accelerator.
std::vector<Bytes> stream_seeds();
std::vector<Bytes> executorch_seeds();
/// A PNG and a WAV file.
std::vector<Bytes> sample_seeds();
std::vector<Bytes> weight_seeds();

const Compilation& debugged_compilation();

}  // namespace telltale::test
