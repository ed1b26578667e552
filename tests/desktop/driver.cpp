#include "tests/desktop/driver.hpp"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <algorithm>
#include <stdexcept>

#include "engine/base/files.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "tests/support/graph_builder.hpp"

namespace telltale::desktop {
namespace {

[[noreturn]] void missing(const QString& what) { throw std::runtime_error("The window has no " + what.toStdString()); }

}  // namespace

void wait_until(const std::function<bool()>& condition) {
  if (!QTest::qWaitFor(condition, 600'000)) throw std::runtime_error("The awaited state never came");
}

QString example(const char* name) { return QString::fromStdString(test::example_path(name)); }

QByteArray contents_of(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray bytes_of(const Bytes& bytes) { return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)}; }

void write_text(const QString& path, std::string_view contents) { write_file(path.toStdString(), contents); }

void write_foldable_model(const QString& path, const std::string& name) {
  test::GraphBuilder builder;
  const TensorId padded = builder.pad("pad", builder.input({1, 8, 8, 4}), {1, 1, 1, 1});
  const TensorId convolved = builder.conv2d(name, padded, 8, {3, 3}, {.padding = Padding::Valid});
  const TensorId result = builder.op(OpKind::Relu, {convolved}, builder.like(convolved, "relu"));
  write_file(path.toStdString(), write_tflite(builder.finish({result})));
}

void Window::start() {
  if (window_) window_->close();
  window_.reset();
  window_ = std::make_unique<MainWindow>(scratch("preferences.json"));
  window_->resize(1600, 1000);
  window_->show();
  activate();
}

void Window::activate() {
  window_->activateWindow();
  wait_until([&] { return window_->isActiveWindow(); });
}

void Window::settle() {
  QCoreApplication::processEvents();
  wait_until([&] { return window_->settled(); });
  QCoreApplication::processEvents();
}

QWidget& Window::find(const QString& accessible_name) const {
  for (QWidget* widget : window_->findChildren<QWidget*>()) {
    if (widget->isVisible() && widget->accessibleName() == accessible_name) return *widget;
  }
  missing(accessible_name);
}

QString Window::verdict() const {
  QStringList answers;
  for (const QAbstractButton* chip : find("Verdict").findChildren<QAbstractButton*>()) {
    if (!chip->isHidden()) answers << chip->text();
  }
  return answers.join(" | ");
}

QString Window::problem() const {
  return window_->findChild<Banner*>()->isVisible() ? named<QLabel>("Problem").text() : QString();
}

bool Window::drop(const QString& path, const QWidget& over) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(path)});
  const QPoint point = over.mapTo(window_.get(), over.rect().center());
  QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDragMoveEvent move(point, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
  for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release})
    QCoreApplication::sendEvent(window_->windowHandle(), event);
  return move.isAccepted() && release.isAccepted();
}

void Window::open(const QString& path) {
  ASSERT_TRUE(drop(path, *window_));
  settle();
}

void Window::click(const QWidget& widget, std::optional<QPointF> point) {
  QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {},
                    widget.mapTo(window_.get(), point ? point->toPoint() : widget.rect().center()));
}

void Window::click_node(Side side, const QString& type) {
  Canvas& graph = canvas(side);
  const auto node = std::ranges::find(graph.diagram()->nodes, type, &Diagram::Node::title);
  if (node == graph.diagram()->nodes.end()) missing(type);
  graph.centre_on(node->box.center());
  click(graph, graph.to_widget(node->box.center()));
}

void Window::click_link(Page& page, const QString& words) {
  QTextCursor found = page.document()->find(words, 0, QTextDocument::FindCaseSensitively);
  while (!found.isNull() && !found.charFormat().isAnchor())
    found = page.document()->find(words, found, QTextDocument::FindCaseSensitively);
  if (found.isNull()) missing("link " + words);
  found.setPosition(found.selectionStart() + 1);
  page.setTextCursor(found);
  click(*page.viewport(), page.cursorRect(found).center());
}

void Window::press(QKeySequence keys) { QTest::keySequence(window_->windowHandle(), keys); }

void Window::type(QWidget& field, const QString& words) {
  click(field);
  press(QKeySequence::SelectAll);
  press(Qt::Key_Delete);
  QTest::keyClicks(&field, words);
  press(Qt::Key_Return);
}

void Window::choose(const QString& list, const QString& entry) {
  auto& box = named<QComboBox>(list);
  const int wanted = box.findText(entry);
  if (wanted < 0) missing(entry);
  box.setFocus();
  for (int presses = 0; presses < box.count() && box.currentText() != entry; ++presses) {
    press(box.findText(entry) > box.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    QCoreApplication::processEvents();
  }
}

void Window::trigger(const QString& menu_entry) {
  for (QAction* action : window_->findChildren<QAction*>()) {
    if (action->isEnabled() && action->text().remove('&').startsWith(menu_entry)) return action->trigger();
  }
  missing("enabled command " + menu_entry);
}

void Window::answer_with_file(const QString& path) {
  auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
  if (dialog == nullptr) missing("file dialog");
  dialog->setOption(QFileDialog::DontConfirmOverwrite);
  dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
  static_cast<QDialog*>(dialog)->accept();
  activate();
}

}  // namespace telltale::desktop
