#include "views/pages/page.hpp"

#include <QEvent>
#include <QPainter>
#include <QScrollBar>

#include "views/widgets/icons.hpp"
#include "views/widgets/theme.hpp"

namespace telltale::desktop {

Page::Page(const Document& document, Selection& selection) : document_(document), selection_(selection) {
  setOpenLinks(false);
  setAcceptDrops(false);
  setFrameShape(QFrame::NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  QTextBrowser::document()->setDocumentMargin(space::wide);
  // Kerning takes half of the time to lay a page out. Scripts that need shaping still get it.
  QFont plain;
  plain.setStyleStrategy(QFont::PreferNoShaping);
  setFont(plain);
  // A scroll bar that came and went would have the text laid out twice.
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &Page::rewrite);
  connect(this, &QTextBrowser::anchorClicked, this, &Page::follow);
  connect(&document, &Document::outcome_changed, this, &Page::refresh);
}

Html Page::section(int id, const QString& heading, const std::function<Html()>& body, bool starts_folded) const {
  const bool folded = toggled_.contains(id) != starts_folded;
  const Html head = Html::from_markup(
      QString("<p style='margin-top:10px; margin-bottom:2px'><a href='fold:%1' style='color:%2; text-decoration:none'>"
              "<img src='%3:%4' width='11' height='11'>&nbsp;%5</a></p>")
          .arg(QString::number(id), theme().text.name(), folded ? "folded" : "unfolded",
               theme().dark ? "dark" : "light", html::strong(heading).markup()));
  return folded ? head : head + body();
}

Html Page::picture(const QImage& image, QSize size) {
  pictures_.push_back(image);
  // The document remembers pictures by name, so the name says what is in it.
  return Html::from_markup(QString("<img src='picture:%1/%2' width='%3' height='%4'>")
                               .arg(pictures_.size() - 1)
                               .arg(qHashBits(image.constBits(), image.sizeInBytes()))
                               .arg(size.width())
                               .arg(size.height()));
}

QVariant Page::loadResource(int, const QUrl& name) {
  if (name.scheme() == "picture") {
    const size_t index = name.path().section('/', 0, 0).toUInt();
    return index < pictures_.size() ? pictures_[index] : QImage();
  }
  QImage arrow(QSize(11, 11) * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
  arrow.fill(Qt::transparent);
  QPainter painter(&arrow);
  draw_glyph(painter, name.scheme() == "folded" ? Glyph::Next : Glyph::Unfolded, arrow.rect(), theme().text);
  painter.end();
  return arrow;
}

void Page::refresh() {
  outdated_ = true;
  // One change of state asks several times, and laying the text out is slow. It waits until the rest is painted.
  if (isVisible()) QMetaObject::invokeMethod(&pause_, qOverload<>(&QTimer::start), Qt::QueuedConnection);
}

void Page::shorten_lists() {
  list_length_ = 1;
  refresh();
}

void Page::rewrite() {
  if (!std::exchange(outdated_, false)) return;
  pictures_.clear();
  const QString markup = document_.outcome() ? compose(*document_.outcome()).markup() : QString();

  if (std::exchange(markup_, markup) == markup) return;
  const int position = verticalScrollBar()->value();
  QTextBrowser::document()->setLayoutEnabled(false);
  clear();
  setHtml(markup);
  QTextBrowser::document()->setLayoutEnabled(true);
  verticalScrollBar()->setValue(position);
}

void Page::showEvent(QShowEvent* event) {
  QTextBrowser::showEvent(event);
  if (!outdated_) return;
  // What it last showed must not flash up.
  markup_.clear();
  clear();
  refresh();
}

void Page::changeEvent(QEvent* event) {
  QTextBrowser::changeEvent(event);
  if (event->type() == QEvent::PaletteChange) refresh();
}

void Page::follow(const QUrl& link) {
  // Its number may belong to an earlier outcome.
  if (outdated_) return;
  const QString verb = link.scheme();
  const int64_t number = link.path().toLongLong();
  if (verb == "source") return selection_.select_source(static_cast<OpId>(number));
  if (verb == "optimised") return selection_.select_optimised(static_cast<OpId>(number));
  if (verb == "command") selection_.select_command(static_cast<int>(number), selection_.pick().side);
  if (verb == "more") {
    list_length_ *= 4;
    return refresh();
  }
  if (verb == "fold") {
    if (toggled_.erase(number) == 0) toggled_.insert(number);
    return refresh();
  }
  Q_EMIT followed(verb, number);
}

}  // namespace telltale::desktop
