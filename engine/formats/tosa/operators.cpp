#include "engine/formats/tosa/operators.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/base/error.hpp"
#include "engine/formats/tflite/vectors.hpp"

namespace telltale::tosa {
namespace {

using Numbers = std::vector<int32_t>;

/// How many operands the file gives, and how many of the last of them must be constant.
std::array<size_t, 2> operand_counts(OpKind kind) {
  using enum OpKind;
  if (has_trait(kind, Trait::Convolves)) return {5, 2};
  if (kind == BatchMatMul) return {4, 2};
  if (kind == AveragePool2d || kind == Neg) return {3, 2};
  if (kind == Rescale) return {5, 4};
  if (kind == Mul) return {3, 1};
  if (kind == Table) return {2, 1};
  if (kind == Resample) return {4, 3};
  // TOSA gives axes as attributes.
  if (position_of(kind, Operand::Axes)) return {1, 0};
  return {0, 0};
}

class Translator {
 public:
  Translator(const Operator& record, Graph& graph, telltale::Operator& op, SourceRecord& source)
      : record_(record), graph_(graph), op_(op), source_(source) {}

  IntegerForm run(const BlockIndices& blocks) {
    const OpKind kind = tosa_kind_named(source_.type);
    const auto [count, constants] = operand_counts(kind);
    if (count > 0 && (op_.inputs.size() != count || op_.outputs.size() != 1)) {
      throw Error(text("engine", "It has {inputs} inputs and {outputs} outputs, but takes {count} and one.")(
          op_.inputs.size(), op_.outputs.size(), count));
    }
    const auto has_floats = [&](const std::vector<TensorId>& ids) {
      return std::ranges::any_of(ids, [&](TensorId id) { return is_float(graph_[id].type); });
    };
    if (has_floats(op_.inputs) || has_floats(op_.outputs)) return {};
    for (size_t position = count - constants; position < count; ++position) {
      if (!input(position).constant() || input(position).variable) return {};
    }
    op_.kind = kind;
    read_constants();
    op_.inputs.resize(op_.inputs.size() - (op_.kind == OpKind::Interpolate ? 0 : constants));
    read_attributes(blocks);
    return form_;
  }

 private:
  const telltale::Tensor& input(size_t position) const { return graph_[op_.inputs.at(position)]; }

  template <typename Table>
  const Table& attribute() const {
    const bool known = *EnumNameAttribute(record_.attribute_type()) != '\0';
    if (!known || static_cast<uint32_t>(record_.attribute_type()) != static_cast<uint32_t>(record_.code()) ||
        record_.attribute() == nullptr)
      throw Error(text("engine", "Its attributes are missing."));
    return *static_cast<const Table*>(record_.attribute());
  }

  template <typename Value>
  Value shown(const char* name, Value value) {
    source_.options.push_back({name, fmt::format("{}", value)});
    return value;
  }

  template <typename Number>
  Numbers checked(const char* name, const std::vector<Number>& values, size_t count, int64_t lowest, int64_t highest) {
    if (values.size() != count ||
        std::ranges::any_of(values, [&](int64_t value) { return value < lowest || value > highest; })) {
      throw Error(text("engine", "Its {name} must be {count} numbers from {lowest} to {highest}.")(name, count, lowest,
                                                                                                   highest));
    }
    constexpr size_t most_shown = 8;
    shown(name, fmt::format("{}{}", fmt::join(std::span(values).first(std::min(count, most_shown)), ", "),
                            count > most_shown ? ", ..." : ""));
    return {values.begin(), values.end()};
  }

  /// Within the limits of TOSA's level 8K.
  Numbers window(const char* name, const flatbuffers::Vector<int32_t>* values, size_t count, int64_t lowest) {
    return checked(name, fb::copy_of(values), count, lowest, 8192);
  }

  Numbers operand(const char* name, size_t position, size_t count, int64_t lowest, int64_t highest) {
    return checked(name, integers_of(input(position)), count, lowest, highest);
  }

  int32_t zero_point(const char* name, size_t position, DataType type, bool is_unsigned = false) {
    std::vector<int64_t> values = integers_of(input(position));
    if (is_unsigned && values.size() == 1) values[0] &= type == DataType::Int8 ? 0xFF : 0xFFFF;
    if (type == DataType::Int8) return checked(name, values, 1, is_unsigned ? 0 : -128, is_unsigned ? 255 : 127)[0];
    const int64_t only = is_unsigned && values == std::vector<int64_t>{32768} ? 32768 : 0;
    return checked(name, values, 1, only, only)[0];
  }

  TensorId constant(const char* role, const Numbers& values) {
    std::vector<uint8_t> bytes;
    for (const int32_t value : values) append(bytes, value);
    return graph_.add({.name = graph_[op_.outputs[0]].name + '/' + role,
                       .type = DataType::Int32,
                       .shape = {static_cast<int32_t>(values.size())},
                       .data = std::move(bytes)});
  }

  void read_rescale() {
    const auto& rescale = attribute<Rescale>();
    const bool twice = shown("double_round", rescale.rounding() == Rounding::Double);
    if (rescale.rounding() == Rounding::Unknown || rescale.rounding() > Rounding::Double || (twice && !rescale.wide()))
      throw Error(text("engine", "Its rounding mode is unknown, or is double without scale32."));
    const telltale::Tensor& from = input(0);
    const DataType to = graph_[op_.outputs[0]].type;
    if ((from.type == DataType::Int64 && rescale.wide()) ||
        ((rescale.unsigned_input() || rescale.unsigned_output()) && std::max(bits_of(from.type), bits_of(to)) > 16))
      throw Error(text("engine", "TOSA allows neither scale32 for int48, nor unsigned values beside 32 bits."));
    const size_t count = rescale.per_channel() && from.rank() > 0 ? from.shape.back() : 1;
    const Numbers multipliers = operand("multiplier", 1, count, 0, rescale.wide() ? INT32_MAX : INT16_MAX);
    const Numbers shifts = operand("shift", 2, count, 2, 62);
    for (size_t channel = 0; channel < count; ++channel)
      form_.scales.push_back({multipliers[channel], shifts[channel], twice});
    form_.operands[0].is_unsigned = shown("input_unsigned", rescale.unsigned_input());
    form_.unsigned_output = shown("output_unsigned", rescale.unsigned_output());
    form_.operands[0].zero_point = zero_point("input_zp", 3, from.type, rescale.unsigned_input());
    form_.output_zero_point = zero_point("output_zp", 4, to, rescale.unsigned_output());
  }

  void read_table() {
    const bool narrow = input(0).type == DataType::Int8;
    const Numbers entries =
        narrow ? operand("table", 1, 256, INT8_MIN, INT8_MAX) : operand("table", 1, 513, INT16_MIN, INT16_MAX);
    if (!narrow) {
      op_.kind = OpKind::Interpolate;
      return;
    }
    Lookup lookup{.argument = op_.inputs[0]};
    std::ranges::copy(entries, lookup.entries.begin());
    op_.lookup = std::make_shared<const Lookup>(lookup);
  }

  void read_resize() {
    const Sampling sampling = attribute<Resize>().sampling();
    if (sampling != Sampling::Nearest && sampling != Sampling::Bilinear)
      throw Error(text("engine", "Its mode is unknown."));
    const Numbers scale = operand("scale", 1, 4, 1, INT16_MAX);
    const Numbers offset = operand("offset", 2, 2, INT16_MIN, INT16_MAX);
    const Numbers border = operand("border", 3, 2, INT16_MIN, INT16_MAX);
    op_.attributes =
        Resampling{shown("bilinear", sampling == Sampling::Bilinear),
                   {{{scale[0], scale[1], offset[0], border[0]}, {scale[2], scale[3], offset[1], border[1]}}}};
  }

  void read_constants() {
    switch (op_.kind) {
      case OpKind::Conv2d:
      case OpKind::Conv3d:
      case OpKind::DepthwiseConv2d:
      case OpKind::TransposeConv:
      case OpKind::BatchMatMul:
        form_.operands[0].zero_point = zero_point("input_zp", op_.inputs.size() - 2, input(0).type);
        form_.operands[1].zero_point = zero_point("weight_zp", op_.inputs.size() - 1, input(1).type);
        return;
      case OpKind::AveragePool2d:
      case OpKind::Neg:
        form_.operands[0].zero_point = zero_point("input_zp", 1, input(0).type);
        form_.output_zero_point = zero_point("output_zp", 2, input(0).type);
        return;
      case OpKind::Mul:
        form_.product_shift = operand("shift", 2, 1, 0, input(0).type == DataType::Int32 ? 63 : 0)[0];
        return;
      case OpKind::Rescale: return read_rescale();
      case OpKind::Table: return read_table();
      case OpKind::Resample: return read_resize();
      default: return;
    }
  }

  void read_convolution() {
    const auto& table = attribute<Convolution>();
    const size_t axes = op_.kind == OpKind::Conv3d ? 3 : 2;
    const Numbers pad = window("pad", table.pad(), 2 * axes, 0);
    const Numbers stride = window("stride", table.stride(), axes, 1);
    const Numbers dilation = window("dilation", table.dilation(), axes, 1);
    op_.attributes = telltale::Convolution{Padding::Valid,
                                           {stride[axes - 2], stride.back()},
                                           {dilation[axes - 2], dilation.back()},
                                           border_of(pad),
                                           axes == 3 ? Frames{stride[0], dilation[0], pad[0], pad[1]} : Frames{}};
  }

  static Border border_of(const Numbers& pad) { return {pad.end()[-4], pad.end()[-2], pad.end()[-3], pad.back()}; }

  void read_transposed() {
    const auto& table = attribute<Transposed>();
    const Numbers stride = window("stride", table.stride(), 2, 1);
    op_.attributes = telltale::Convolution{
        Padding::Valid, {stride[0], stride[1]}, {}, border_of(window("out_pad", table.pad(), 4, -8192))};
    op_.inputs = {constant("shape", graph_[op_.outputs[0]].shape), op_.inputs[1], op_.inputs[0], op_.inputs[2]};
  }

  void read_pool() {
    const auto& table = attribute<Pool>();
    const Numbers kernel = window("kernel", table.kernel(), 2, 1);
    const Numbers stride = window("stride", table.stride(), 2, 1);
    op_.attributes = telltale::Pool{
        Padding::Valid, {stride[0], stride[1]}, {kernel[0], kernel[1]}, border_of(window("pad", table.pad(), 4, 0))};
  }

  void read_limits() {
    const auto& table = attribute<Limits>();
    const DataType type = input(0).type;
    const auto value = [&](const flatbuffers::Vector<uint8_t>* bytes) {
      if (!is_integer(type) || fb::size_of(bytes) < static_cast<size_t>(bytes_of(type)))
        throw Error(text("engine", "Its attributes are missing."));
      return static_cast<int32_t>(integer_at(type, bytes->data(), 0));
    };
    const std::array limits{shown("min_val", value(table.lowest())), shown("max_val", value(table.highest()))};
    if (limits[0] > limits[1]) throw Error(text("engine", "Its minimum is above its maximum."));
    form_.limits = limits;
  }

  void read_blocks(const BlockIndices& blocks) {
    Subgraphs called;
    for (const flatbuffers::String* name : {attribute<Blocks>().first(), attribute<Blocks>().second()}) {
      const auto found = blocks.find(shown("block", flatbuffers::GetString(name)));
      if (found == blocks.end()) throw Error(text("engine", "It names a block that the model lacks."));
      called.indices.push_back(found->second);
    }
    op_.attributes = called;
  }

  int32_t axis() { return checked("axis", Numbers{attribute<Axis>().axis()}, 1, 0, input(0).rank() - 1)[0]; }

  void read_attributes(const BlockIndices& blocks) {
    if (op_.is(Trait::CallsSubgraphs)) return read_blocks(blocks);
    // The semantic rules name what is missing.
    if (op_.inputs.empty() || op_.outputs.empty()) return;
    const OpKind kind = op_.kind;
    if (op_.is(Trait::Convolves)) return kind == OpKind::TransposeConv ? read_transposed() : read_convolution();
    if (op_.is(Trait::Pools)) return read_pool();
    if (kind == OpKind::Clamp) return read_limits();
    if (kind == OpKind::ShiftRight) form_.rounds = shown("round", attribute<Shift>().rounds());
    if (kind == OpKind::Concatenation) op_.attributes = telltale::Axis{axis()};
    if (kind == OpKind::Gather) op_.attributes = telltale::Axis{.axis = 1, .batch_dims = 1};
    if (op_.is(Trait::Reduces)) op_.attributes = Reduce{.keep_dims = true};
    if (kind == OpKind::Reshape) {
      op_.inputs.resize(1);
      op_.attributes = Reshape{graph_[op_.outputs[0]].shape};
    } else if (kind == OpKind::Transpose) {
      const Numbers order = fb::copy_of(attribute<Permutation>().axes());
      op_.inputs.push_back(constant("perms", checked("perms", order, input(0).rank(), 0, input(0).rank() - 1)));
    } else if (position_of(kind, Operand::Axes)) {
      op_.inputs.push_back(constant("axis", {axis()}));
    }
  }

  const Operator& record_;
  Graph& graph_;
  telltale::Operator& op_;
  SourceRecord& source_;
  IntegerForm form_;
};

}  // namespace

void translate_operator(const Operator& record, const BlockIndices& blocks, Graph& graph, telltale::Operator& op,
                        SourceRecord& source) {
  op.tosa_form = std::make_shared<const IntegerForm>(Translator(record, graph, op, source).run(blocks));
}

}  // namespace telltale::tosa
