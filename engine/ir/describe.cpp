#include "engine/ir/describe.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/base/encoding.hpp"

namespace telltale {
namespace {

std::string padding_name(Padding padding) { return padding == Padding::Same ? "SAME" : "VALID"; }

std::string list_of(const Graph& graph, const std::vector<TensorId>& ids) {
  std::vector<std::string> words;
  for (const TensorId id : ids) {
    if (id == TensorId::None) {
      words.emplace_back("-");
      continue;
    }
    const Tensor& tensor = graph[id];
    words.push_back(fmt::format("{}{}:{}:{}", tensor.constant() ? 'c' : 't', index_of(id), to_string(tensor.shape),
                                name_of(tensor.type)));
  }
  return fmt::format("{}", fmt::join(words, ", "));
}

/// For a double-quoted string, in DOT and in our text form alike.
std::string escaped(std::string_view words) {
  std::string result;
  for (const char letter : printable(words)) {
    if (letter == '"' || letter == '\\') result += '\\';
    result += letter;
  }
  return result;
}

std::string dot_label(std::string_view words) {
  std::string result;
  for (const char letter : escaped(words)) result += letter == '&' ? std::string("&amp;") : std::string(1, letter);
  return result;
}

}  // namespace

std::vector<Option> options_of(OpView op) {
  if (op->source) return op->source->options;
  std::vector<Option> options;
  const auto add = [&](const char* name, const auto& value) { options.push_back({name, fmt::format("{}", value)}); };
  if (const auto* conv = std::get_if<Convolution>(&op->attributes)) {
    add("padding", padding_name(conv->padding));
    add("stride", to_string(conv->stride));
    add("dilation", to_string(conv->dilation));
    const Border& border = conv->border;
    if (border != Border{})
      add("border",
          fmt::format("top {}, left {}, bottom {}, right {}", border.top, border.left, border.bottom, border.right));
  } else if (const auto* pool = std::get_if<Pool>(&op->attributes)) {
    add("padding", padding_name(pool->padding));
    add("stride", to_string(pool->stride));
    add("kernel", to_string(pool->kernel));
  } else if (const auto* axis = std::get_if<Axis>(&op->attributes)) {
    add("axis", axis->axis);
  } else if (const auto* reduce = std::get_if<Reduce>(&op->attributes)) {
    add("keep_dims", reduce->keep_dims);
  }
  if (op->activation != Activation::None) add("activation", name_of(op->activation));
  if (op->tosa_form && !op->tosa_form->scales.empty()) {
    add("scales", op->tosa_form->scales.size());
    add("output_zp", op->tosa_form->output_zero_point);
  }
  if (op->tosa_form && op->tosa_form->limits)
    add("limits", fmt::format("{}", fmt::join(*op->tosa_form->limits, " to ")));
  if (op->lookup) add("table_entries", op->lookup->entries.size());
  if (op->view) add("view", true);
  return options;
}

std::string to_text(const Graph& graph) {
  std::string lines = fmt::format("inputs {}\n", list_of(graph, graph.inputs));
  for (const OperatorPtr& op : graph.operators) {
    lines +=
        fmt::format("#{} {} = {}({}) \"{}\" {}", static_cast<int>(op->uid), list_of(graph, op->outputs), op->type(),
                    list_of(graph, op->inputs), escaped(OpView(graph, *op).name()), name_of(op->placement));
    for (const Option& option : options_of({graph, *op}))
      lines += fmt::format(" {}={}", option.name, escaped(option.value));
    if (!op->source) {
      for (const OpId origin : op->origins) lines += fmt::format(" <#{}", static_cast<int>(origin));
    }
    lines += '\n';
  }
  return lines + fmt::format("outputs {}\n", list_of(graph, graph.outputs));
}

std::string to_dot(const Graph& graph) {
  const GraphIndex index(graph);
  std::string lines = "digraph {\n  node [shape=box];\n";
  for (const OperatorPtr& op : graph.operators) {
    const int uid = static_cast<int>(op->uid);
    const char* style = op->on_npu()                      ? R"(, style="rounded,filled", fillcolor="#56B4E9")"
                        : op->placement == Placement::Cpu ? R"(, style=filled, fillcolor="#E69F00")"
                                                          : "";
    lines +=
        fmt::format("  op{} [label=\"{}\\n{}\"{}];\n", uid, op->type(), dot_label(OpView(graph, *op).name()), style);
    for (const TensorId input : op->inputs) {
      const std::optional<size_t> producer = input == TensorId::None ? std::nullopt : index.producer(input);
      if (!producer) continue;
      lines += fmt::format("  op{} -> op{} [label=\"{}\"];\n", static_cast<int>(graph.operators[*producer]->uid), uid,
                           to_string(graph[input].shape));
    }
  }
  return lines + "}\n";
}

int64_t macs_of(OpView op) {
  if (op->outputs.empty() || !op.has_input(0) || !op.has_input(1) || op.input(1).rank() < 2) return 0;
  const Tensor& weights = op.input(1);
  const auto per = [&](int32_t channels) { return weights.elements() / std::max(channels, 1); };
  const int64_t outputs = op.output().elements();
  switch (op->kind) {
    case OpKind::Conv3d: return outputs * per(op->tosa_form ? weights.shape.front() : weights.shape.back());
    case OpKind::Conv2d:
    case OpKind::FullyConnected: return outputs * per(weights.shape.front());
    case OpKind::DepthwiseConv2d:
      return outputs * (op->tosa_form ? int64_t{weights.shape[0]} * weights.shape[1] : per(weights.shape.back()));
    case OpKind::TransposeConv:
      return op.has_input(Operand::Data) ? op.input(Operand::Data).elements() * per(weights.shape.back()) : 0;
    case OpKind::BatchMatMul:
      return outputs * weights.shape[weights.rank() - (op->as<MatMul>().transpose_right ? 1 : 2)];
    case OpKind::SequenceLstm: {
      // Four gates, each of which weighs the input and the previous output.
      const int64_t units = weights.shape[0];
      return 4 * outputs * (weights.shape[1] + units);
    }
    default: return 0;
  }
}

}  // namespace telltale
