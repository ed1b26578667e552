#include "tests/desktop/driver.hpp"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTextDocumentFragment>
#include <algorithm>
#include <stdexcept>

#include "engine/base/files.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "tests/support/graph_builder.hpp"
#include "views/sidebar/overview.hpp"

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

int column_named(const TableModel& model, const QString& title) {
  const std::vector<Table::Column>& columns = model.table().columns;
  const auto found = std::ranges::find(columns, title, &Table::Column::title);
  if (found == columns.end()) missing("column " + title);
  return static_cast<int>(found - columns.begin());
}

Cell cell_at(const TableModel& model, int row, const QString& column) {
  return model.cell(model.index(row, column_named(model, column)));
}

void Window::wait_for(const Page& page) {
  if (page.busy()) wait_until([&] { return !page.busy(); });
}

void Window::start() {
  if (window_) window_->close();
  keeper_.reset();
  keeper_ = std::make_unique<WindowKeeper>(scratch("preferences.json"));
  window_ = &keeper_->window();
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
  const BoardParts& parts = *window_->findChild<BoardParts*>();
  if (parts.isHidden() &&
      std::ranges::count(parts.findChildren<QWidget*>(), accessible_name, &QWidget::accessibleName) > 0) {
    window_->findChild<TargetChooser*>()->open_parts(true);
    QCoreApplication::processEvents();
  }
  for (QWidget* widget : window_->findChildren<QWidget*>()) {
    if (!widget->isVisible() || widget->accessibleName() != accessible_name) continue;
    if (const auto* page = qobject_cast<Page*>(widget)) wait_for(*page);
    return *widget;
  }
  missing(accessible_name);
}

QString Window::inspector_text() const {
  wait_for(window_->workspace().inspector());
  return window_->workspace().inspector().toPlainText();
}

QString Window::findings_text() const {
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  QStringList lines;
  for (const QLabel* label : window_->findChild<Overview*>()->findChildren<QLabel*>())
    lines << (label->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                                                  : label->text());
  return lines.join('\n');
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

bool Window::drop(const QStringList& paths, const QWidget& over) {
  QList<QUrl> urls;
  for (const QString& path : paths) urls << QUrl::fromLocalFile(path);
  QMimeData data;
  data.setUrls(urls);
  const QPoint point = over.mapTo(window_, over.rect().center());
  QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDragMoveEvent move(point, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
  for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release})
    QCoreApplication::sendEvent(window_->windowHandle(), event);
  return move.isAccepted() && release.isAccepted();
}

void Window::open(const QStringList& paths) {
  ASSERT_TRUE(drop(paths, *window_));
  settle();
}

void Window::click(const QWidget& widget, std::optional<QPointF> point) {
  // The pause, which is only written into the event, keeps two clicks from being taken for a double one.
  QTest::lastMouseTimestamp += 1000;
  QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                    widget.mapTo(widget.window(), point ? point->toPoint() : widget.rect().center()));
}

const Diagram::Node& Window::node(Side side, const QString& type) const {
  const std::vector<Diagram::Node>& nodes = canvas(side).diagram()->nodes;
  const auto found = std::ranges::find(nodes, type, &Diagram::Node::title);
  if (found == nodes.end()) missing(type);
  return *found;
}

void Window::click_node(Side side, const QString& type) {
  window_->workspace().show_tab(Workspace::Graph);
  const QPointF header = node(side, type).box.topLeft() + QPointF(40, 10);
  canvas(side).centre_on(header);
  click(canvas(side), canvas(side).to_widget(header));
}

void Window::click_answer(const QString& words) {
  for (const QAbstractButton* chip : find("Verdict").findChildren<QAbstractButton*>()) {
    if (chip->isVisible() && chip->text().contains(words)) return click(*chip);
  }
  missing("answer " + words);
}

void Window::click_button(const QString& words) {
  const QWidget* dialog = QApplication::activeModalWidget();
  for (const QAbstractButton* button : (dialog != nullptr ? dialog : window_)->findChildren<QAbstractButton*>()) {
    if (button->isVisible() && button->isEnabled() && button->text().remove('&').startsWith(words))
      return click(*button);
  }
  missing("enabled button " + words);
}

void Window::click_row(const QString& table, int row) {
  auto& view = named<TableView>(table);
  const QModelIndex index = view.model()->index(row, 1);
  view.scrollTo(index);
  click(*view.viewport(), view.visualRect(index).center());
}

void Window::click_link(Page& page, const QString& words) {
  wait_for(page);
  QCoreApplication::processEvents();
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

void Window::answer_with_keys(const QString& words) {
  QWidget* dialog = QApplication::activeModalWidget();
  if (dialog == nullptr) missing("dialog");
  QLineEdit* field = dialog->findChild<QLineEdit*>();
  QTest::keyClicks(field, words);
  QTest::keyClick(field, Qt::Key_Return);
  QCoreApplication::processEvents();
  if (QApplication::activeModalWidget() == nullptr) activate();
}

void Window::run_command(const QString& words) {
  press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
  answer_with_keys(words);
}

void Window::answer_with_file(const QString& path) {
  auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
  if (dialog == nullptr) missing("file dialog");
  dialog->setOption(QFileDialog::DontConfirmOverwrite);
  dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
  static_cast<QDialog*>(dialog)->accept();
  if (QApplication::activeModalWidget() == nullptr) activate();
  settle();
}

}  // namespace telltale::desktop
