#include "views/pages/tensor_facts.hpp"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {
namespace {

using namespace html;

constexpr int64_t most_listed = 12;

/// Larger constants are sampled, so that a selection never keeps the window waiting.
int64_t most_sampled(const Tensor& tensor) { return is_8_bit(tensor.type) ? 1 << 21 : 1 << 16; }

QString number_text(double value) { return QString::number(value, 'g', value == std::floor(value) ? 15 : 6); }

template <typename Number>
QString range_text(const std::vector<Number>& values) {
  const auto [least, greatest] = std::ranges::minmax(values);
  const QString first = number_text(static_cast<double>(least));
  return least == greatest ? first : Ui::tr("%1 to %2").arg(first, number_text(static_cast<double>(greatest)));
}

void add_quantisation(Facts& facts, const Quantisation& quantisation) {
  if (!quantisation.present() || quantisation.zero_points.empty()) return;
  if (quantisation.per_axis()) {
    facts.add(Ui::tr("Per channel"), Ui::tr("%1 along axis %2").arg(quantisation.scales.size()).arg(quantisation.axis));
  }
  facts.add(Ui::tr("Scale"), range_text(quantisation.scales))
      .add(Ui::tr("Zero point"), range_text(quantisation.zero_points));
}

struct Occurrence {
  double value;
  int64_t count;
};

/// None for a type that is not a plain number. A short tensor's are in its own order.
std::vector<Occurrence> values_of(const Tensor& tensor) {
  std::vector<Occurrence> values;
  const bool floats = tensor.type == DataType::Float32;
  if (tensor.encoded || !(floats || is_integer(tensor.type) || tensor.type == DataType::Bool)) return values;
  const int64_t elements = tensor.elements();
  const int64_t step = elements / most_sampled(tensor) | 1;
  if (is_8_bit(tensor.type) && elements > most_listed) {
    std::array<int64_t, 256> counts{};
    for (int64_t index = 0; index < elements; index += step) ++counts[tensor.data.data()[index]];
    for (int byte = 0; byte < 256; ++byte) {
      const int code = tensor.type == DataType::Int8 ? static_cast<int8_t>(byte) : byte;
      if (counts[byte] > 0) values.push_back({static_cast<double>(code), counts[byte]});
    }
    return values;
  }
  for (int64_t index = 0; index < elements; index += step) {
    const double value = floats ? load<float>(tensor.data.data() + 4 * index)
                                : static_cast<double>(integer_at(tensor.type, tensor.data.data(), index));
    if (std::isfinite(value) || elements <= most_listed) values.push_back({value, 1});
  }
  return values;
}

Html histogram(Page& page, const std::vector<Occurrence>& values, double least, double greatest) {
  constexpr int bins = 32;
  constexpr QSize size(4 * bins, 26);
  if (least == greatest) return {};
  std::array<double, bins> counts{};
  for (const auto [value, count] : values)
    counts[std::min(static_cast<int>((value - least) / (greatest - least) * bins), bins - 1)] +=
        static_cast<double>(count);

  QImage image(size * page.devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  painter.scale(page.devicePixelRatio(), page.devicePixelRatio());
  const double tallest = std::ranges::max(counts);
  for (int bin = 0; bin < bins; ++bin) {
    const double height = std::ceil(counts[bin] / tallest * size.height());
    painter.fillRect(QRectF(4 * bin, size.height() - height, 3, height), theme().muted);
  }
  painter.end();
  return page.picture(image, size);
}

void add_values(Facts& facts, Page& page, const Tensor& tensor) {
  const std::vector<Occurrence> values = values_of(tensor);
  if (values.empty()) return;
  if (tensor.elements() <= most_listed) {
    QStringList listed;
    for (const Occurrence& one : values) listed << number_text(one.value);
    facts.add(Ui::tr("Values"), listed.join(", "));
    return;
  }
  double zeros = 0;
  double all = 0;
  for (const auto [value, count] : values) {
    all += static_cast<double>(count);
    if (value == tensor.zero_point()) zeros += static_cast<double>(count);
  }
  const auto [least, greatest] = std::ranges::minmax(values, {}, &Occurrence::value);
  facts
      .add(tensor.elements() < 2 * most_sampled(tensor) ? Ui::tr("Values") : Ui::tr("Values (sampled)"),
           range_text(std::vector{least.value, greatest.value}))
      .add(Ui::tr("Zeros"), share_text(zeros / all))
      .add(Ui::tr("Spread"), histogram(page, values, least.value, greatest.value));
}

}  // namespace

Html describe_name(const Page& page, std::string_view name) {
  const QString all = one_line(name);
  const QStringList names = all.split(';', Qt::SkipEmptyParts);
  if (names.size() < 2 || page.list_length() > 1) return all;
  return Html(names.front()) + " " + link(Ui::tr("and %1 more").arg(names.size() - 1), "more");
}

Html describe_tensor(Page& page, const Graph& graph, TensorId id, const QString& role) {
  const Tensor& tensor = graph[id];
  Facts facts;
  facts.add(Ui::tr("Shape"), shape_text(tensor.shape) + ' ' + to_qt(name_of(tensor.type)));
  if (!tensor.signature.empty() && tensor.signature != tensor.shape)
    facts.add(Ui::tr("Declared as"), shape_text(tensor.signature));
  Html size = bytes_text(tensor.constant() ? std::ssize(tensor.data) : tensor.byte_size());
  if (tensor.variable) size += ", " + Ui::tr("state");
  if (tensor.constant()) size += ", " + (tensor.encoded ? Ui::tr("encoded") : Ui::tr("constant"));
  if (tensor.constant() && !tensor.encoded && tensor.elements() > most_listed)
    size += Html(" · ") + link(Ui::tr("save"), "save-tensor", static_cast<int>(id));
  facts.add(Ui::tr("Size"), size);
  add_quantisation(facts, tensor.quantisation);
  if (tensor.constant()) add_values(facts, page, tensor);

  return callout(strong(role) + " " + describe_name(page, tensor.name) + " " +
                     muted(Ui::tr("(tensor %1)").arg(index_of(id))) + facts,
                 Severity::Plain);
}

}  // namespace telltale::desktop
