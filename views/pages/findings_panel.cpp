#include "views/pages/findings_panel.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include "models/document/search.hpp"
#include "models/settings/targets.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/pages/page.hpp"
#include "views/widgets/icons.hpp"
#include "views/widgets/labels.hpp"
#include "views/widgets/limit_field.hpp"

namespace telltale::desktop {
namespace {

using namespace html;

class FindingsPage : public Page {
 public:
  FindingsPage(const Document& document, Selection& selection, Advisor& advisor)
      : Page(document, selection), advisor_(advisor) {
    setAccessibleName(Ui::tr("Findings"));
    connect(&advisor, &Advisor::changed, this, &FindingsPage::refresh);
    connect(this, &Page::followed, &advisor,
            [&advisor](const QString&, int64_t notice) { advisor.try_setting(notice); });
  }

 protected:
  Html compose(const ModelAnalysis& outcome) override {
    if (!outcome.options) return paragraph(muted(not_compiled_text(outcome)));
    const std::vector<Notice>& notices = advisor_.notices();
    const size_t blockers = std::ranges::count(notices, Severity::Bad, &Notice::severity);
    const size_t unfolded = std::min(std::max(blockers, most_unfolded_findings), notices.size());
    Html page = describe(0, unfolded);
    if (unfolded < notices.size()) {
      page += section(
          0, Ui::tr("%n more finding(s)", nullptr, static_cast<int>(notices.size() - unfolded)),
          [&] { return describe(unfolded, notices.size()); }, true);
    }
    if (advisor_.busy()) return page + paragraph(muted(Ui::tr("Measuring what changes would gain…")));
    if (!page.empty() || document_.stale()) return page;
    return callout(toned(strong(Ui::tr("Nothing to report")), Severity::Good) +
                       paragraph(Ui::tr("No operator is left on the CPU, and no limit is exceeded.")),
                   Severity::Good);
  }

 private:
  Html describe(size_t first, size_t end) const {
    constexpr size_t most_linked = 3;
    constexpr size_t most_described = 40;
    Html list;
    for (size_t index = first; index < std::min(end, first + most_described); ++index)
      list += describe_notice(advisor_.notices()[index], index, document_, most_linked);
    return list;
  }

  const Advisor& advisor_;
};

QComboBox* make_runtime_list(Document& document) {
  auto* list = new QComboBox;
  list->setAccessibleName(Ui::tr("CPU runtime"));
  list->setToolTip(Ui::tr("What runs the operators that the NPU does not. For a Cortex-A, every operator is judged"));
  list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  for (const CpuTarget& cpu : cpu_targets()) {
    list->addItem(to_qt(cpu.title()) + (cpu.runtime == CpuRuntime::Tflm ? " (Cortex-M)" : " (Cortex-A)"));
    if (cpu == document.limits().cpu) list->setCurrentIndex(list->count() - 1);
  }
  QObject::connect(list, &QComboBox::activated, &document, [&document](int index) {
    BoardLimits limits = document.limits();
    limits.cpu = cpu_targets()[index];
    document.set_limits(limits);
  });
  return list;
}

}  // namespace

FindingsPanel::FindingsPanel(Document& document, Selection& selection, Advisor& advisor)
    : document_(document),
      selection_(selection),
      tabs_(new QTabBar),
      query_(new QLineEdit),
      hits_(new TableView(selection)),
      pages_(new QStackedWidget) {
  tabs_->setAccessibleName(tr("Findings or outline"));
  tabs_->setDocumentMode(true);
  tabs_->setExpanding(false);
  tabs_->addTab(tr("Findings"));
  tabs_->addTab(tr("Outline"));
  query_->setAccessibleName(tr("Search"));
  query_->setPlaceholderText(tr("Search, op:conv, on:cpu, #12"));
  query_->setToolTip(tr("Words of a type or name, and the filters op:, on:, rule:, uid: and #index"));
  query_->setClearButtonEnabled(true);
  query_->setAcceptDrops(false);
  setFocusProxy(query_);
  hits_->setAccessibleName(tr("Search results"));
  pages_->addWidget(make_findings(advisor));
  pages_->addWidget(hits_);

  auto* close = new QToolButton;
  close->setAutoRaise(true);
  close->setIcon(icon_of(Glyph::Cross));
  close->setAccessibleName(tr("Close this panel"));
  close->setToolTip(close->accessibleName());
  connect(close, &QToolButton::clicked, this, &FindingsPanel::close_requested);
  auto* heading = new QHBoxLayout;
  heading->addWidget(tabs_, 1);
  heading->addWidget(close);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 2, 0, 0);
  column->setSpacing(4);
  column->addLayout(heading);
  column->addWidget(query_);
  column->addWidget(pages_);

  connect(tabs_, &QTabBar::currentChanged, this, &FindingsPanel::show_hits);
  connect(query_, &QLineEdit::textChanged, this, &FindingsPanel::show_hits);
  connect(query_, &QLineEdit::returnPressed, this, [this] { selection_.step_through(selection_.hits(), true); });
  connect(&document, &Document::replaced, query_, &QLineEdit::clear);
  connect(&document, &Document::outcome_changed, this, &FindingsPanel::show_hits);
}

QWidget* FindingsPanel::make_findings(Advisor& advisor) {
  auto* runtime = new QHBoxLayout;
  runtime->addWidget(muted_label(tr("CPU")));
  runtime->addWidget(make_runtime_list(document_), 1);
  auto* limits = new QHBoxLayout;
  limits->addWidget(new LimitField(document_, LimitField::Kind::Flash));
  limits->addWidget(new LimitField(document_, LimitField::Kind::Time));
  auto* holder = new QWidget;
  auto* column = new QVBoxLayout(holder);
  column->setContentsMargins({});
  column->setSpacing(4);
  column->addWidget(new FindingsPage(document_, selection_, advisor), 1);
  column->addLayout(runtime);
  column->addLayout(limits);
  return holder;
}

void FindingsPanel::focus_search() {
  query_->setFocus();
  query_->selectAll();
}

void FindingsPanel::show_findings() {
  query_->clear();
  tabs_->setCurrentIndex(0);
}

void FindingsPanel::show_hits() {
  const AnalysisPtr& outcome = document_.outcome();
  selection_.set_hits(outcome ? search(*outcome, query_->text()) : std::vector<OpId>());
  const bool searching = !query_->text().trimmed().isEmpty();
  std::vector<OpId> listed = selection_.hits();
  for (size_t index = 0; outcome && !searching && index < outcome->layers.size(); ++index)
    listed.push_back(outcome->layers[index].op->uid);
  hits_->set_table(outcome ? operator_table(outcome, listed) : Table());
  pages_->setCurrentIndex(searching ? 1 : tabs_->currentIndex());
}

}  // namespace telltale::desktop
