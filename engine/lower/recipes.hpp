#pragma once

#include "engine/lower/primitives.hpp"
#include "engine/lower/storage.hpp"

// One recipe for each family of operators. Each is bit-exact, and may assume that the placement rules hold.
namespace telltale::lower {

struct Context {
  OpView op;
  Builder& builder;
  Storage& storage;

  View input(size_t position = 0) const { return as_operand(storage.feature_map(op->input(position)), position); }
  View input(Operand name) const { return input(position_of(op->kind, name).value()); }
  /// With the zero point and signedness that the operator gives this input.
  View as_operand(View view, size_t position) const;
  /// The same for one of two inputs, but a constant with one element goes into the scalar register.
  View operand(size_t position) const;
  Destination output() const { return storage.destination(op); }
};

void lower_convolution(const Context& context);
void lower_transposed_convolution(const Context& context);
void lower_fully_connected(const Context& context);
void lower_matmul(const Context& context);
void lower_pool(const Context& context);
void lower_sum(const Context& context);
void lower_extreme(const Context& context);
void lower_arg_max(const Context& context);
void lower_arithmetic(const Context& context);
void lower_rectifier(const Context& context);
void lower_function(const Context& context);
void lower_cast(const Context& context);
void lower_softmax(const Context& context);
void lower_log_softmax(const Context& context);
void lower_l2_normalisation(const Context& context);
void lower_lstm(const Context& context);
void lower_resize(const Context& context);
/// Any sizes, in 32 bits. Only for int8 is it exact.
void lower_general_bilinear(const Context& context);
void lower_slice_gather(const Context& context);
void lower_gather(const Context& context);
void lower_movement(const Context& context);
void lower_comparison(const Context& context);
void lower_logic(const Context& context);
void lower_select(const Context& context);
/// Only the U85 has it.
void lower_scatter(const Context& context);

// Only TOSA has these.
void lower_3d_convolution(const Context& context);
void lower_resampling(const Context& context);
void lower_row_scatter(const Context& context);
/// False, adding nothing, if it is not one of the elementwise operators with arithmetic of TOSA's own.
bool lower_tosa_arithmetic(const Context& context);

Scaling scaling_of(IntegerScale scale);
/// Applies the form's scales to values of any width.
void rescale_values(Builder& builder, const View& from, const IntegerForm& form, const Destination& to);
/// Lets `compute` write the operator's plain result, and then runs any RESCALE that was fused into it.
void then_rescale(const Context& context, const std::function<void(const View&)>& compute,
                  DataType type = DataType::Int32);

/// The largest code along an axis, which has size 1 in the destination.
void maximum_along(Builder& builder, const View& from, size_t axis, const Destination& to);

/// Position j of `to` along the axis gets position `sources[j]` of `from`.
void gather_along(Builder& builder, const View& from, size_t axis, const std::vector<int64_t>& sources, const View& to);

/// The U85's indexed DMA. The data is planes x rows x length, and `indices` is planes x count, of int32 or int64. A
/// scatter leaves the other rows of `to` as they are.
void gather_rows(Builder& builder, const View& from, const View& indices, const View& to);
void scatter_rows(Builder& builder, const View& from, const View& indices, const View& to);

/// Writes 1 where one of the U85's comparisons holds, and 0 elsewhere. Only the U85 itself can scale the operands.
void compare(Builder& builder, npu::Kernel comparison, const View& first, const View& second, const View& to,
             std::array<npu::InputScale, 2> scales = {});

/// The product of two matrices that need not be constant. Both are rows x summed axis.
void multiply_live(Builder& builder, const View& left, const View& right, const Destination& to, Scaling scaling);

/// The same as a convolution, whose weight stream the NPU writes first. False, adding nothing, if it is not allowed or
/// would not pay.
bool multiply_by_live_weights(Builder& builder, const View& left, const View& right, const Destination& to,
                              Scaling scaling);

/// A convolution whose weights or bias are only known while the model runs.
void lower_live_convolution(const Context& context);

/// Fills a border of `whole` with one code. `inside` is what was copied into the rest.
void fill_border(Builder& builder, const View& inside, const View& whole,
                 const std::vector<std::array<int64_t, 2>>& amounts, int64_t code);

/// The NPU's own tanh or sigmoid of int16 values, which it first scales to steps of 1/12288.
void saturating_function(Builder& builder, npu::Function function, const View& from, const View& to, npu::Scale scale);

}  // namespace telltale::lower
