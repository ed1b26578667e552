#include "views/pages/html.hpp"

#include "models/text/formatting.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

Html Html::from_markup(QString markup) {
  Html html;
  html.markup_ = std::move(markup);
  return html;
}

Html& Html::operator+=(const Html& more) {
  markup_ += more.markup_;
  return *this;
}

namespace html {
namespace {

Html styled(const char* element, const QString& style, const Html& content) {
  if (content.empty()) return {};
  return Html::from_markup(QString("<%1 style='%2'>%3</%1>").arg(element, style, content.markup()));
}

}  // namespace

Html strong(const Html& words) { return styled("span", "font-weight:bold", words); }

Html muted(const Html& words) { return styled("span", "color:" + theme().muted.name(), words); }

Html toned(const Html& words, Severity severity) {
  return styled("span", "color:" + theme().ink(severity).name(), words);
}

Html title(const Html& words) { return styled("span", "font-size:large; font-weight:bold", words); }

Html paragraph(const Html& words) { return styled("p", "margin-top:3px; margin-bottom:3px", words); }

Html badge(Placement placement, bool blocked) {
  if (placement == Placement::Undecided) return {};
  const Swatch swatch = blocked ? theme().blocked : theme().of(placement);
  const QString space(QChar::Nbsp);
  return styled("span",
                QString("background-color:%1; color:%2; font-weight:bold").arg(swatch.fill.name(), swatch.text.name()),
                space + placement_text(placement, blocked) + space);
}

Html link(const Html& words, const char* verb, int64_t number) {
  return Html::from_markup(QString("<a href='%1:%2' style='color:%3; text-decoration:none'>%4</a>")
                               .arg(verb, QString::number(number), theme().accent.name(), words.markup()));
}

Html link_to(const SourceLayer& layer) {
  return link('#' + number_text(layer) + QChar::Nbsp + type_text(*layer.op), "source", static_cast<int>(layer.op->uid));
}

Html callout(const Html& body, Severity severity) {
  return Html::from_markup(QString("<table width='100%' cellspacing='0' style='margin-top:4px; margin-bottom:4px'><tr>"
                                   "<td width='3' bgcolor='%1'></td><td style='padding-left:8px'>%2</td></tr></table>")
                               .arg(theme().of(severity).fill.name(), body.markup()));
}

Html describe_notice(const Notice& notice, size_t index, const Document& document) {
  Html body = strong(notice.title) + paragraph(notice.remedy);
  if (const QString words = notice.button_text(); !words.isEmpty() && !document.stale())
    body += paragraph(link(strong(words), "try", static_cast<int64_t>(index)));
  return callout(body, notice.severity);
}

Facts& Facts::add(const QString& name, const Html& value) {
  if (!value.empty()) {
    rows_ += QString(
                 "<tr><td width='42%' style='padding-right:8px'>%1</td>"
                 "<td width='58%'>%2</td></tr>")
                 .arg(muted(name).markup(), value.markup());
  }
  return *this;
}

Facts::operator Html() const {
  return rows_.isEmpty()
             ? Html()
             : Html::from_markup("<table width='100%' cellspacing='0' cellpadding='1'>" + rows_ + "</table>");
}

}  // namespace html
}  // namespace telltale::desktop
