#pragma once

#include <span>

#include "engine/samples/inputs.hpp"
#include "engine/samples/sound.hpp"

// What `read_sample` does with each kind of file.
namespace telltale::samples {

/// One input of a model.
struct Port {
  const Model& model;
  size_t index;

  const Tensor& tensor() const { return model.graphs.front()[model.graphs.front().inputs.at(index)]; }
};

Sample from_picture(Port port, Picture picture, const Preparation& preparation);
Sample from_sound(Port port, const Sound& sound, const Preparation& preparation);
Sample from_array(const Tensor& input, Array array);

/// Real values in the input's type, with a note if many lie outside its range.
void set_reals(Sample& sample, const Tensor& input, std::span<const float> reals);

}  // namespace telltale::samples
