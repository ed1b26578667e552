#include "views/graph/pass_strip.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>
#include <algorithm>

#include "models/text/formatting.hpp"
#include "views/widgets/labels.hpp"

namespace telltale::desktop {

PassStrip::PassStrip(const Document& document)
    : document_(document), list_(new QComboBox), sentence_(muted_label()), marks_(heading_label({})) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(8, 2, 8, 2);
  row->setSpacing(2);
  row->addWidget(heading_label(tr("Passes")));
  row->addSpacing(4);
  backwards_ = {add_button(Glyph::First, tr("First pass"), [this] { step_by(-list_->count()); }),
                add_button(Glyph::Previous, tr("Previous pass"), [this] { step_by(-1); })};
  row->addWidget(list_);
  forwards_ = {add_button(Glyph::Next, tr("Next pass"), [this] { step_by(1); }),
               add_button(Glyph::Last, tr("Last pass"), [this] { step_by(list_->count()); })};
  play_ = add_button(Glyph::Play, tr("Play the passes"), [this] { set_playing(!player_.isActive()); });
  row->addSpacing(8);
  row->addWidget(sentence_, 1);
  row->addSpacing(8);
  row->addWidget(marks_);

  list_->setAccessibleName(tr("Pass"));
  list_->setMinimumContentsLength(19);
  list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  sentence_->setAccessibleName(tr("What the pass does"));
  sentence_->setWordWrap(true);
  sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  sentence_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
  marks_->setAccessibleName(tr("What the pass changed"));
  marks_->setToolTip(tr("Operators added (+), removed (−) and changed (~)"));

  player_.setInterval(1400);
  connect(&player_, &QTimer::timeout, this, [this] {
    list_->setCurrentIndex(list_->currentIndex() + 1);
    if (list_->currentIndex() + 1 == list_->count()) set_playing(false);
  });
  connect(list_, &QComboBox::activated, this, [this] { set_playing(false); });
  connect(list_, &QComboBox::currentIndexChanged, this, &PassStrip::describe_step);
  connect(&document, &Document::outcome_changed, this, &PassStrip::list_steps);
}

QToolButton* PassStrip::add_button(Glyph glyph, const QString& name, std::function<void()> action) {
  auto* button = new QToolButton;
  button->setAutoRaise(true);
  button->setIcon(icon_of(glyph));
  button->setAccessibleName(name);
  button->setToolTip(name);
  connect(button, &QToolButton::clicked, this, std::move(action));
  layout()->addWidget(button);
  return button;
}

std::optional<Step> PassStrip::step() const {
  return steps_.empty() ? std::nullopt : std::optional(steps_[list_->currentIndex()]);
}

void PassStrip::step_by(int count) {
  set_playing(false);
  if (!steps_.empty()) list_->setCurrentIndex(std::clamp(list_->currentIndex() + count, 0, list_->count() - 1));
}

void PassStrip::show_pass(size_t pass) {
  const auto found = std::ranges::find(steps_, Step{Step::Kind::Pass, pass});
  step_by(static_cast<int>(found - steps_.begin()) - list_->currentIndex());
}

void PassStrip::set_playing(bool playing) {
  play_->setIcon(icon_of(playing ? Glyph::Pause : Glyph::Play));
  if (!playing) return player_.stop();
  if (list_->currentIndex() + 1 == list_->count()) list_->setCurrentIndex(0);
  player_.start();
}

void PassStrip::list_steps() {
  set_playing(false);
  const AnalysisPtr& outcome = document_.outcome();
  steps_ = outcome ? steps_of(*outcome) : std::vector<Step>();
  {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Step step : steps_)
      list_->addItem(QString("%1/%2  %3").arg(list_->count() + 1).arg(steps_.size()).arg(title_of(*outcome, step)));
    list_->setCurrentIndex(list_->count() - 1);
  }
  setEnabled(!steps_.empty());
  describe_step();
}

void PassStrip::describe_step() {
  const std::optional<Step> current = step();
  for (QToolButton* button : backwards_) button->setEnabled(list_->currentIndex() > 0);
  for (QToolButton* button : forwards_) button->setEnabled(list_->currentIndex() + 1 < list_->count());
  sentence_->setText(current ? sentence_of(*document_.outcome(), *current) : QString());
  sentence_->setToolTip(as_tooltip(sentence_->text()));
  const PassEffect effect = current ? effect_of(*document_.outcome(), *current) : PassEffect();
  marks_->setText(effect.marks.empty() ? QString()
                                       : QString("+%1  −%2  ~%3")
                                             .arg(effect.count(Mark::Added))
                                             .arg(effect.count(Mark::Removed))
                                             .arg(effect.count(Mark::Changed)));
  Q_EMIT step_changed();
}

}  // namespace telltale::desktop
