#include <QMenu>

#include "app/desktop/menus/menus.hpp"
#include "models/text/formatting.hpp"
#include "views/dialogs/edit_dialogs.hpp"

namespace telltale::desktop {

void Menus::add_edit_menu(QMenu& menu) {
  add(
      menu, Ui::tr("&Undo"), {QKeySequence::Undo}, [this] { return document_.can_undo(); },
      [this] { document_.undo(); });
  add(
      menu, Ui::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, [this] { return document_.can_redo(); },
      [this] { document_.redo(); });
  const Advisor& advisor = window_.advisor();
  connect(&advisor, &Advisor::changed, this, &Menus::refresh);
  add(
      menu, Ui::tr("A&pply the first finding"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
      [this, &advisor] {
        return !document_.stale() && !advisor.notices().empty() && !advisor.notices().front().button_text().isEmpty();
      },
      [this] { window_.advisor().apply(0); });
  menu.addSeparator();
  add_cuts(menu);
  const auto add_plain = [&](const QString& title, const edit::Edit& edit) {
    add(menu, title, {}, is_editable_, [this, edit] { document_.add_edits({edit}); });
  };
  add(menu, Ui::tr("Change the input &size…"), {}, is_editable_, [this] { ask_for_input_size(document_, &window_); });
  add_plain(Ui::tr("Use &integer inputs and outputs"), edit::IntegerEnds{});
  add_plain(Ui::tr("Use channels-&last inputs and outputs"), edit::ChannelsLast{});
  QMenu* signatures = menu.addMenu(Ui::tr("&Keep one signature"));
  updates_.emplace_back(
      [=, this] { signatures->setEnabled(is_editable_() && document_.outcome()->file->signatures.size() > 1); });
  connect(signatures, &QMenu::aboutToShow, this, [=, this] {
    signatures->clear();
    for (const Signature& signature : document_.outcome()->file->signatures) {
      signatures->addAction(menu_text(to_qt(signature.key)), this,
                            [this, key = signature.key] { document_.add_edits({edit::OneSignature{key}}); });
    }
  });
  menu.addSeparator();
  const Condition is_real = [this] { return is_editable_() && !is_stand_in(*document_.outcome()->file); };
  // The answer takes a look at every operator, and the menus are refreshed for each frame of a zoom.
  const Condition is_float = [this, known = std::make_shared<std::pair<std::weak_ptr<const Model>, bool>>()] {
    const ModelPtr& file = document_.outcome()->file;
    if (known->first.lock() != file) *known = {file, quantise::can_quantise(*file)};
    return known->second;
  };
  add(menu, Ui::tr("&Quantise…"), {}, [=] { return is_real() && is_float(); }, [this] { window_.quantise(); });
  add(menu, Ui::tr("&Measure the error against a float model…"), {}, is_real,
      [this] { ask_to_measure_error(document_, workspace_.run_view().runs().given_files(), &window_); });
  add_stand_ins(*menu.addMenu(Ui::tr("S&tand-in")));
  menu.addSeparator();
  const Condition has_edits = [this] { return !document_.edits().empty(); };
  add(menu, Ui::tr("Remove &all edits"), {}, has_edits, [this] { document_.set_edits({}); });
  add(
      menu, Ui::tr("Sa&ve the edited model…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
      [=] { return has_edits() && is_real(); }, [this] { window_.exporter().save_edited_model(); });
  edits_ = menu.actions();
}

const SourceLayer* Menus::picked_for_edit() const {
  const OpId uid = selection_.pick().source;
  if (uid == OpId::None || !is_editable_()) return nullptr;
  const SourceLayer& layer = document_.outcome()->layer(uid);
  return layer.subgraph == 0 && !layer.op->outputs.empty() ? &layer : nullptr;
}

void Menus::add_cuts(QMenu& menu) {
  const Condition has_layer = [this] { return picked_for_edit() != nullptr; };
  const auto results = [this] {
    const OpView op = picked_for_edit()->op;
    std::vector<std::string> names;
    for (const TensorId output : op->outputs) names.push_back(edit::reference_to(op.graph(), output));
    return names;
  };
  context_ << add(menu, Ui::tr("&End the model at this operator"), {}, has_layer,
                  [=, this] { document_.add_edits({edit::Cut{.outputs = results()}}); })
           << add(menu, Ui::tr("Start the model a&fter this operator"), {}, has_layer,
                  [=, this] { document_.add_edits({edit::Cut{.inputs = results()}}); });
  add(menu, Ui::tr("&Cut at tensors…"), {}, is_editable_, [this] { ask_for_cut(document_, &window_); });
  add(menu, Ui::tr("Cut the &decoding"), {}, is_editable_, [this] { document_.add_edits({edit::CutDecoding{}}); });
}

void Menus::add_stand_ins(QMenu& menu) {
  for (const std::string type : {"PRELU", "LEAKY_RELU", "HARD_SWISH", "GELU", "SILU"}) {
    add(menu, Ui::tr("ReLU for %1").arg(to_qt(type)), {}, is_editable_,
        [this, type] { document_.add_edits({edit::ReluInstead{type}}); });
  }
  add(menu, Ui::tr("int8 for int16 or float"), {}, is_editable_,
      [this] { document_.add_edits({edit::Int8Instead{}}); });
  const Condition has_channels = [this] {
    const SourceLayer* layer = picked_for_edit();
    return layer != nullptr && layer->op.output().rank() > 0 &&
           (layer->op->is(Trait::Convolves) || layer->op->kind == OpKind::FullyConnected);
  };
  context_ << add(menu, Ui::tr("Other channels in this layer…"), {}, has_channels,
                  [this] { ask_for_channels(document_, *picked_for_edit(), &window_); });
}

void Menus::list_edits(QMenu& menu) {
  menu.clear();
  const Edits& edits = document_.edits();
  for (ptrdiff_t index = 0; index < std::ssize(edits); ++index) {
    Edits others = edits;
    others.erase(others.begin() + index);
    QAction* action = menu.addAction(menu_text(translated(edit::describe(edits[index]))), this,
                                     [this, others] { document_.set_edits(others); });
    action->setCheckable(true);
    action->setChecked(true);
    action->setToolTip(Ui::tr("Click to remove this edit"));
  }
  menu.addSeparator();
  menu.addActions(edits_);
}

}  // namespace telltale::desktop
