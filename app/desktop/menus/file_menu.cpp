#include <QMenu>

#include "app/desktop/menus/menus.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {

void Menus::add_file_menu(QMenu& menu) {
  open_ = add(menu, Ui::tr("&Open…"), {QKeySequence::Open}, {}, [this] { window_.browse(); });
  QMenu* recent = menu.addMenu(Ui::tr("Open &recent"));
  updates_.emplace_back([this, recent] { recent->setEnabled(!window_.preferences().recent.empty()); });
  connect(recent, &QMenu::aboutToShow, this, [this, recent] {
    recent->clear();
    for (const RecentFile& file : window_.preferences().recent)
      recent->addAction(menu_text(file.path), this, [this, file] { window_.open_recent(file); });
  });
  QMenu* examples = menu.addMenu(Ui::tr("Open an e&xample"));
  for (const Example& example : bundled_examples())
    add(*examples, example.title, {}, {}, [this, example] { window_.open_example(example); });
  add(menu, Ui::tr("Link through a &debug database…"), {}, is_open_, [this] { window_.ask_for_link(); });
  add(menu, Ui::tr("Re&load"), {Qt::Key_F5}, is_open_, [this] { document_.reload(); });
  add(menu, Ui::tr("&Close"), {Qt::CTRL | Qt::Key_W}, is_open_, [this] { document_.close(); });
  menu.addSeparator();
  add_exports(menu);
  menu.addSeparator();
  add(menu, Ui::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, {}, [this] { window_.close(); });
}

void Menus::add_exports(QMenu& menu) {
  Exporter& exporter = window_.exporter();
  const Condition has_report = [this] {
    return is_open_() && !document_.stale() &&
           (document_.outcome()->analysis() != nullptr || document_.outcome()->decoded);
  };
  exports_ << add(menu, Ui::tr("Export for &firmware…"), {Qt::CTRL | Qt::Key_E}, is_exportable_,
                  [&] { exporter.export_firmware(); });
  exports_ << add(menu, Ui::tr("&Export the compiled model…"), {QKeySequence::Save}, is_exportable_,
                  [&] { exporter.export_model(); });
  exports_ << add(menu, Ui::tr("Export the constraint re&port…"), {}, has_report, [&] { exporter.export_report(); });
  exports_ << add(menu, Ui::tr("Export the table of layers…"), {}, is_exportable_,
                  [&] { exporter.export_layer_table(); });
  exports_ << add(menu, Ui::tr("Export the debug database…"), {}, is_exportable_,
                  [&] { exporter.export_debug_database(); });
  exports_ << add(menu, Ui::tr("Export the runtime info…"), {}, is_exportable_,
                  [&] { exporter.export_runtime_info(); });
  exports_ << add(menu, Ui::tr("Export node data for Model Explorer…"), {}, is_exportable_,
                  [&] { exporter.export_node_data(); });
  exports_ << add(menu, Ui::tr("Export the &graph as an image…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, has_diagram_,
                  [&] { exporter.export_image(canvas().diagram(), graphs_.colouring()); });
  context_ << exports_.back();
  exports_ << add(
      menu, Ui::tr("Copy the co&mmand line"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
      [this] { return is_open_() && !document_.outcome()->precompiled; }, [&] { exporter.copy_command(); });
}

}  // namespace telltale::desktop
