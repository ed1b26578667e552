#include <QMenu>

#include "app/desktop/menus/menus.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

std::vector<std::vector<const Export*>> exports_by_subject() {
  std::vector<std::vector<const Export*>> groups;
  for (const Export& entry : exports()) {
    if (groups.empty() || std::string_view(groups.back().front()->subject.source) != entry.subject.source)
      groups.emplace_back();
    groups.back().push_back(&entry);
  }
  return groups;
}

}  // namespace

void Menus::add_file_menu(QMenu& menu) {
  open_ = add(menu, Ui::tr("&Open…"), {QKeySequence::Open}, {}, [this] { window_.browse(); });
  QMenu* recent = menu.addMenu(Ui::tr("Open &recent"));
  updates_.emplace_back([this, recent] { recent->setEnabled(!window_.preferences().recent.empty()); });
  connect(recent, &QMenu::aboutToShow, this, [this, recent] {
    recent->clear();
    for (const RecentFile& file : window_.preferences().recent)
      recent->addAction(menu_text(to_qt(file.path)), this, [this, file] { window_.open_recent(file); });
  });
  QMenu* examples = menu.addMenu(Ui::tr("Open an e&xample"));
  for (const Example& example : bundled_examples())
    add(*examples, example.title, {}, {}, [this, example] { window_.open_example(example); });
  QMenu* arrays = menu.addMenu(Ui::tr("Model in the C fi&le"));
  updates_.emplace_back([=, this] {
    arrays->menuAction()->setVisible(is_open_() && document_.outcome()->unedited()->arrays.size() > 1);
  });
  connect(arrays, &QMenu::aboutToShow, this, [this, arrays] {
    arrays->clear();
    const Model& model = *document_.outcome()->unedited();
    for (size_t index = 0; index < model.arrays.size(); ++index) {
      QAction* action = arrays->addAction(menu_text(translated(model.arrays[index])), this,
                                          [=, this] { document_.open_array(index); });
      action->setCheckable(true);
      action->setChecked(index == model.array);
    }
  });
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
  exports_ << add(
      menu, Ui::tr("Export for &firmware…"), {Qt::CTRL | Qt::Key_E},
      [this] { return is_exportable_() || document_.activity() == Document::Activity::Compiling; },
      [this] { window_.export_firmware(); });
  for (const std::vector<const Export*>& formats : exports_by_subject()) {
    const Export* first = formats.front();
    const Condition has_report = [this, first] {
      return is_open_() && !document_.stale() && first->available_for(*document_.outcome());
    };
    QList<QKeySequence> keys;
    if (first == &export_named("model")) keys << QKeySequence::Save;
    exports_ << add(menu, Ui::tr("Export %1…").arg(translated(first->subject)), keys,
                    first->report || first->id == "trace" ? has_report : is_exportable_,
                    [&exporter, formats] { exporter.export_one_of(formats); });
  }
  exports_ << add(menu, Ui::tr("Export the &graph as an image…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, has_diagram_,
                  [&] { exporter.export_image(canvas().diagram(), graphs_.colouring()); });
  context_ << exports_.back();
  exports_ << add(
      menu, Ui::tr("Copy the co&mmand line"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
      [this] { return is_open_() && !document_.outcome()->precompiled; }, [&] { exporter.copy_command(); });
}

}  // namespace telltale::desktop
