#include "models/text/formatting.hpp"

#include <QLocale>
#include <QRegularExpression>

#include "engine/analysis/stages.hpp"
#include "engine/base/figures.hpp"
#include "engine/ir/operands.hpp"
#include "engine/target/configuration.hpp"

namespace telltale::desktop {
namespace {

/// With three significant digits, or all of its whole ones.
QString rounded(double value) { return QLocale().toString(value, 'f', value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2); }

/// The engine writes its figures with a point. A figure is known by its unit, since a version has none, and what is
/// quoted is the user's own text.
QString with_local_decimals(QString sentence) {
  const QString point = QLocale().decimalPoint();
  if (point == ".") return sentence;
  static const QRegularExpression decimal_point(
      R"((?:"[^"]*"|„[^“]*“|'[^']*')(*SKIP)(*FAIL)|(?<![\w.])\d+\K\.(?=\d+(?:\s?%|-mal|\s(?:[KMG]iB|[mµ]?s|dB|[MG]Hz)\b)))");
  return sentence.replace(decimal_point, point);
}

QString window_text(Size kernel, Size stride) {
  QString size = shape_text({kernel.height, kernel.width});
  if (stride == Size{}) return size;
  return size + " /" +
         (stride.height == stride.width ? QString::number(stride.height) : shape_text({stride.height, stride.width}));
}

QString arrow(const QString& from, const QString& to) { return from + "→" + to; }

QString depth_text(const Tensor& tensor) { return tensor.shape.empty() ? "1" : QString::number(tensor.shape.back()); }

QString convolution_text(OpView op, const Tensor& input) {
  const auto options = op->as<Convolution>();
  const Shape& weights = op.input(1).shape;
  const size_t first_tap = op->tosa_form && op->kind == OpKind::DepthwiseConv2d ? 0 : 1;
  QString window = window_text({weights[first_tap], weights[first_tap + 1]}, options.stride);
  if (options.dilation != Size{})
    window += " d" + QString::number(std::max(options.dilation.height, options.dilation.width));
  return window + ", " + arrow(depth_text(input), depth_text(op.output()));
}

}  // namespace

QString translated(const Message& message) {
  return with_local_decimals(to_qt(message.str(
      [](Text sentence) { return QCoreApplication::translate(sentence.context, sentence.source).toStdString(); })));
}

QStringList translated(const std::vector<Message>& messages) {
  QStringList sentences;
  for (const Message& message : messages) sentences << translated(message);
  return sentences;
}

QStringList to_qt(const std::vector<std::string>& list) {
  QStringList words;
  for (const std::string& word : list) words << to_qt(word);
  return words;
}

QString one_line(std::string_view words) {
  constexpr size_t longest = 1000;
  QString line = to_qt(words.substr(0, longest));
  for (QChar& character : line) {
    if (character.isSpace() || character.category() == QChar::Other_Control) character = ' ';
  }
  return words.size() > longest ? line + "…" : line;
}

QString short_name(const ModelAnalysis& model, std::string_view name) {
  name = name.substr(0, name.find(';'));
  if (name.starts_with(model.name_prefix) && name.size() > model.name_prefix.size())
    name.remove_prefix(model.name_prefix.size());
  return one_line(name);
}

QString number_text(const SourceLayer& layer) {
  return layer.subgraph == 0 ? QString::number(layer.index) : QString("%1:%2").arg(layer.subgraph).arg(layer.index);
}

QString as_tooltip(const QString& plain) {
  if (plain.isEmpty()) return {};
  const char* wrapping = plain.size() > 80 ? "pre-wrap" : "pre";
  return QString("<p style='white-space:%1'>%2</p>").arg(wrapping, plain.toHtmlEscaped());
}

QString bytes_text(int64_t bytes) {
  // Limits are whole numbers, and read better as such.
  return to_qt(format_bytes(bytes)).replace(".00 ", " ").replace(".0 ", " ").replace('.', QLocale().decimalPoint());
}

std::optional<int64_t> parse_size(QString words) {
  words.remove(' ');
  if (words.endsWith("iB", Qt::CaseInsensitive)) words.chop(2);
  if (words.endsWith('B', Qt::CaseInsensitive)) words.chop(1);
  const std::optional<int64_t> bytes = parse_byte_size(words.toUpper().toStdString());
  return bytes > 0 ? bytes : std::nullopt;
}

QString typed_size(int64_t bytes) {
  return bytes % 1024 == 0 ? QString::number(bytes / 1024) + 'K' : QString::number(bytes);
}

QString time_text(double seconds) {
  if (seconds >= 1) return Ui::tr("%1 s").arg(rounded(seconds));
  return seconds >= 1e-4 ? Ui::tr("%1 ms").arg(rounded(seconds * 1e3)) : Ui::tr("%1 µs").arg(rounded(seconds * 1e6));
}

std::optional<double> parse_time(const QString& words) {
  static const QRegularExpression form(R"(^\s*(\d+(?:[.,]\d+)?)\s*(s|ms|us|µs|)\s*$)");
  const QRegularExpressionMatch match = form.match(words.toLower());
  const QString unit = match.captured(2);
  const double number = match.captured(1).replace(',', '.').toDouble();
  if (number <= 0) return std::nullopt;
  return number * (unit == "s" ? 1 : unit == "ms" || unit.isEmpty() ? 1e-3 : 1e-6);
}

QString count_text(int64_t count) {
  const auto value = static_cast<double>(count);
  if (value >= 1e9) return rounded(value / 1e9) + " G";
  if (value >= 1e6) return rounded(value / 1e6) + " M";
  return value >= 1e3 ? rounded(value / 1e3) + " k" : QString::number(count);
}

QString share_text(double share) {
  if (share > 0 && share < 0.001) return '<' + share_text(0.001);
  return QLocale().toString(100 * share, 'f', share < 0.0995 ? 1 : 0) + '%';
}

QString change_text(double before, double after) {
  if (after == before) return {};
  if (before == 0) return Ui::tr("new");
  return (after > before ? "+" : "−") + share_text(std::abs(after / before - 1));
}

QString offset_text(int64_t offset) { return QString("0x%1").arg(offset, 4, 16, QChar('0')); }

QString placement_text(Placement placement, bool blocked) {
  if (blocked) return Ui::tr("cannot run");
  switch (placement) {
    case Placement::Npu: return Ui::tr("NPU");
    case Placement::Cpu: return Ui::tr("CPU");
    case Placement::Folded: return Ui::tr("folded");
    default: return {};
  }
}

QString shape_text(const Shape& shape) {
  return shape.empty() ? Ui::tr("scalar") : one_line(to_string(shape)).replace('x', "×");
}

QString type_text(const Operator& op) { return one_line(type_label_of(op)); }

QString detail_text(OpView op) {
  if (op->outputs.empty() || !op.has_input(0)) return {};
  if (std::holds_alternative<Convolution>(op->attributes)) {
    const size_t data = op->kind == OpKind::TransposeConv ? 2 : 0;
    if (op.has_input(data) && op.has_input(1) && op.input(1).rank() == 4) return convolution_text(op, op.input(data));
  }
  if (const auto* pool = std::get_if<Pool>(&op->attributes)) {
    // A decoded convolution has only a window, too.
    const QString depths =
        op->kind == OpKind::Other ? ", " + arrow(depth_text(op.input()), depth_text(op.output())) : QString();
    return window_text(pool->kernel, pool->stride) + depths;
  }
  if (op->kind == OpKind::FullyConnected && op.has_input(1))
    return arrow(depth_text(op.input(1)), depth_text(op.output()));
  if (op->is(Trait::Converts)) return arrow(to_qt(name_of(op.input().type)), to_qt(name_of(op.output().type)));
  if (std::holds_alternative<Resize>(op->attributes) && op.input().rank() == 4 && op.output().rank() == 4) {
    const auto area = [](const Tensor& tensor) { return shape_text({tensor.shape[1], tensor.shape[2]}); };
    return arrow(area(op.input()), area(op.output()));
  }
  if (const auto* axis = std::get_if<Axis>(&op->attributes)) return Ui::tr("axis %1").arg(axis->axis);
  if (const auto* calls = std::get_if<Subgraphs>(&op->attributes)) {
    QStringList indices;
    for (const int32_t index : calls->indices) indices << QString::number(index);
    return Ui::tr("subgraph %1").arg(indices.join(", "));
  }
  if (is_pointwise(op->kind) && op->inputs.size() == 2) {
    for (const size_t position : {0, 1}) {
      if (op.has_input(position) && op.input(position).constant())
        return Ui::tr("constant %1").arg(shape_text(op.input(position).shape));
    }
  }
  return {};
}

QString fused_text(const Operator& op) {
  QStringList parts;
  if (const auto* convolution = std::get_if<Convolution>(&op.attributes);
      convolution && convolution->border != Border{})
    parts << Ui::tr("+pad");
  if (op.activation != Activation::None) parts << '+' + to_qt(name_of(op.activation));
  if (op.lookup && op.kind != OpKind::Table) parts << "+LUT";
  if (op.view) parts << Ui::tr("view");
  return parts.join(' ');
}

}  // namespace telltale::desktop
