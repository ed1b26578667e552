#pragma once

#include <QAbstractButton>
#include <functional>
#include <memory>
#include <ostream>

#include <gmock/gmock.h>

#include "app/desktop/window_keeper.hpp"
#include "tests/support/paths.hpp"

// GoogleTest finds this beside QString.
inline void PrintTo(const QString& words, std::ostream* stream) { *stream << '"' << words.toStdString() << '"'; }

namespace telltale::desktop {

// The engine's operator for traits would hide Qt's for keys.
using ::operator|;

MATCHER_P(Says, part, "") { return arg.contains(part); }

/// Handles events until the condition holds. Throws if it never does, so that a fault cannot hang the tests.
void wait_until(const std::function<bool()>& condition);

QString example(const char* name);
QByteArray contents_of(const QString& path);
QByteArray bytes_of(const Bytes& bytes);
void write_text(const QString& path, std::string_view contents);
/// A PAD, a convolution and a RELU, which the passes make into one operator.
void write_foldable_model(const QString& path, const std::string& name = "conv");

/// The first column of a table with this title.
int column_named(const TableModel& model, const QString& title);
Cell cell_at(const TableModel& model, int row, const QString& column);

/// The real window, driven as a user would: gestures go to the native window, which finds the widget itself.
class Window : public testing::Test {
 protected:
  Window() { start(); }
  /// Closes any window, and opens a new one with the same preferences.
  void start();
  void activate();
  void settle();

  /// The first that is visible. A field of the board is first brought into view.
  template <typename Widget>
  Widget& named(const QString& accessible_name) const {
    return dynamic_cast<Widget&>(find(accessible_name));
  }
  Canvas& canvas(Side side) const { return window_->workspace().graphs().pane(side).canvas(); }
  const ModelAnalysis& outcome() const { return *window_->document().outcome(); }
  /// The first of that type.
  const Diagram::Node& node(Side side, const QString& type) const;
  const Pick& pick() const { return window_->selection().pick(); }
  QString inspector_text() const;
  /// All that the findings say, with their details.
  QString findings_text() const;
  Pipeline& pipeline() const { return window_->workspace().passes().pipeline(); }
  /// The words of the verdict bar, joined by " | ".
  QString verdict() const;
  /// What the banner says; empty while it is hidden.
  QString problem() const;
  QString scratch(const char* name) const { return QString::fromStdString(folder_ / name); }

  /// False if the window refuses it.
  bool drop(const QStringList& paths, const QWidget& over);
  bool drop(const QString& path, const QWidget& over) { return drop(QStringList(path), over); }
  void open(const QStringList& paths);
  void open(const QString& path) { open(QStringList(path)); }
  static void click(const QWidget& widget, std::optional<QPointF> point = {});
  /// Scrolls to the first node of that type.
  void click_node(Side side, const QString& type);
  /// The first answer of the verdict bar that holds these words.
  void click_answer(const QString& words);
  /// A button of the tool bar, or of the dialog that is open.
  void click_button(const QString& words);
  void click_row(const QString& table, int row);
  void click_link(Page& page, const QString& words);
  void press(QKeySequence keys);
  void type(QWidget& field, const QString& words);
  void choose(const QString& list, const QString& entry);
  void trigger(const QString& menu_entry);
  /// Types into the dialog that is open, and presses Enter.
  void answer_with_keys(const QString& words);
  /// Runs a command through the palette.
  void run_command(const QString& words);
  /// Answers the file dialog that is open.
  void answer_with_file(const QString& path);

  test::ScratchFolder folder_;
  std::unique_ptr<WindowKeeper> keeper_;
  MainWindow* window_ = nullptr;

 private:
  static void wait_for(const Page& page);
  QWidget& find(const QString& accessible_name) const;
};

}  // namespace telltale::desktop
