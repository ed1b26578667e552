#include <QMenu>
#include <algorithm>

#include "app/desktop/menus/menus.hpp"
#include "engine/passes/pass.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {

void Menus::add_compile_menu(QMenu& menu) {
  add(menu, Ui::tr("Choose the &target"), {Qt::CTRL | Qt::Key_T}, {}, [this] { window_.choose_target(); });
  add(menu, Ui::tr("CPU and &limits…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}, {},
      [this] { window_.show_board_dialog(); });
  QMenu* named = menu.addMenu(Ui::tr("&Named targets"));
  connect(named, &QMenu::aboutToShow, this, [this, named] { list_named_targets(*named); });
  context_ << ticked(add(
                         menu, Ui::tr("&Pin to the CPU"), {Qt::CTRL | Qt::Key_P}, [this] { return can_pin(); },
                         [this] { document_.toggle_pin(selection_.pick().source); }),
                     [this] { return document_.is_pinned(selection_.pick().source); });
  add_pass_switches(*menu.addMenu(Ui::tr("Pa&sses")));
  add_option_switches(menu);
  ticked(
      add(
          menu, Ui::tr("Keep as the &baseline"), {Qt::CTRL | Qt::Key_B},
          [this] { return document_.compiled() || document_.has_baseline(); }, [this] { document_.toggle_baseline(); }),
      [this] { return document_.has_baseline(); });
  add(menu, Ui::tr("Compare with another &file…"), {}, is_open_, [this] { workspace_.compare_with_file(); });
  menu.addSeparator();
  add(menu, Ui::tr("&Verify again"), {Qt::CTRL | Qt::Key_R}, is_exportable_, [this] {
    workspace_.show_tab(Workspace::Verify);
    document_.verify();
  });
  add(menu, Ui::tr("&Run on a picture, sound or array…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, is_open_, [this] {
    workspace_.show_tab(Workspace::Run);
    workspace_.run_view().choose_files();
  });
  add(menu, Ui::tr("Verify on my own &inputs…"), {}, is_exportable_, [this] { window_.verify_with_files(); });
  menu.addSeparator();
  const Condition busy = [this] { return document_.activity() != Document::Activity::Idle; };
  add(
      menu, Ui::tr("&Cancel, or clear the selection"), {Qt::Key_Escape},
      [=, this] { return busy() || has_pick_() || document_.verifying(); },
      [=, this] { busy() || !has_pick_() ? document_.cancel() : selection_.select({}); });
}

void Menus::list_named_targets(QMenu& menu) {
  menu.clear();
  std::optional<QString> in_use;
  for (const auto& [name, options] : window_.preferences().named_targets) {
    QAction* action =
        menu.addAction(menu_text(name), this, [this, chosen = name] { window_.use_named_target(chosen); });
    action->setCheckable(true);
    action->setChecked(options.target == document_.options().target && options.goal == document_.options().goal);
    if (action->isChecked()) in_use = name;
  }
  menu.addSeparator();
  menu.addAction(Ui::tr("&Save this target…"), this, [this] { window_.ask_to_name_target(); });
  if (in_use)
    menu.addAction(Ui::tr("&Forget %1").arg(menu_text(*in_use)), this,
                   [=, this] { window_.forget_named_target(*in_use); });
}

bool Menus::can_pin() const {
  const OpId uid = selection_.pick().source;
  return uid != OpId::None && !document_.outcome()->precompiled &&
         (document_.is_pinned(uid) ||
          (document_.outcome()->has_cpu() && document_.outcome()->layer(uid).placement == Placement::Npu));
}

void Menus::add_option_switches(QMenu& menu) {
  const auto add_switch = [&](const QString& title, bool& (*field)(CompileOptions&)) {
    const auto toggle = [this, field] {
      CompileOptions options = document_.options();
      field(options) = !field(options);
      document_.set_options(options);
    };
    ticked(add(menu, title, {}, {}, toggle), [this, field] {
      CompileOptions options = document_.options();
      return field(options);
    });
  };
  add_switch(Ui::tr("Allow &approximate lowerings"),
             [](CompileOptions& options) -> bool& { return options.approximate; });
  add_switch(Ui::tr("Allow live &weights, untried on hardware"),
             [](CompileOptions& options) -> bool& { return options.live_weights; });
  add_switch(Ui::tr("Judge with&out the NPU"),
             [](CompileOptions& options) -> bool& { return options.target.cpu_only; });
}

void Menus::add_pass_switches(QMenu& menu) {
  for (const Pass& pass : all_passes()) {
    const std::string name(pass.name);
    QAction* action = add(menu, translated(pass.title), {}, {}, [this, name] { document_.toggle_pass(name); });
    action->setEnabled(!pass.required);
    ticked(action, [this, name] { return std::ranges::count(document_.options().disabled_passes, name) == 0; });
  }
}

}  // namespace telltale::desktop
