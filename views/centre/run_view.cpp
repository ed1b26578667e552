#include "views/centre/run_view.hpp"

#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>
#include <QSplitter>

#include "engine/base/files.hpp"
#include "models/tables/tables.hpp"
#include "models/text/formatting.hpp"
#include "views/dialogs/file_dialogs.hpp"
#include "views/widgets/alternatives.hpp"
#include "views/widgets/layouts.hpp"

namespace telltale::desktop {

RunView::RunView(const Document& document, Selection& selection)
    : document_(document),
      runs_(document, selection),
      samples_(alternatives_list(tr("Sample"), 14)),
      preparation_(new PreparationFields),
      picture_(new AnswerPicture),
      answers_(new AnswerPage(document, selection, runs_)),
      operators_(new TableView(selection)),
      tensor_(new TensorPage(document, selection, runs_)),
      tensors_(split(Qt::Vertical, {operators_, tensor_}, {2, 3})) {
  operators_->setAccessibleName(tr("Operators of the run"));
  operators_->keep_order();
  QWidget* body = split(Qt::Horizontal, {split(Qt::Vertical, {picture_, answers_}, {3, 2}), tensors_}, {3, 2});
  hold(column_of({make_bar(), rule(), body}, body));
  setFocusProxy(samples_);

  connect(&runs_, &Runs::samples_changed, this, &RunView::list_samples);
  connect(&runs_, &Runs::inference_changed, this, &RunView::show_inference);
  connect(&document, &Document::outcome_changed, this, &RunView::list_operators);
  connect(samples_, &QComboBox::activated, &runs_, &Runs::choose);
  connect(preparation_, &PreparationFields::chosen, this, [this] { runs_.prepare(preparation_->preparation()); });
  list_samples();
  show_inference();
}

QWidget* RunView::make_bar() {
  auto* files = new QPushButton(tr("Files…"));
  auto* folder = new QPushButton(tr("Folder…"));
  auto* labels = new QPushButton(tr("Labels…"));
  labels->setToolTip(tr("A file with a class's name on each line, if the model packs none"));
  connect(files, &QPushButton::clicked, this, &RunView::choose_files);
  connect(folder, &QPushButton::clicked, this, &RunView::choose_folder);
  connect(labels, &QPushButton::clicked, this, [this] {
    ask_for_file(this, {tr("Choose the labels"), {tr("Text files (*.txt)"), Ui::tr("All files (*)")}, start_folder()},
                 [this](const QString& path) { runs_.use_labels(path.toStdString()); });
  });
  return bar_of({files, folder, samples_, nullptr, preparation_, labels});
}

QString RunView::start_folder() const {
  if (!runs_.samples().empty()) return QFileInfo(to_qt(runs_.samples().front().front())).path();
  return document_.is_example() ? QString() : QFileInfo(to_qt(document_.path())).path();
}

void RunView::choose_files() {
  ask_for_files(this, {tr("Choose what to run the model on"), sample_filters(), start_folder()},
                [this](const QStringList& files) {
                  std::vector<std::string> paths;
                  for (const QString& file : files) paths.push_back(file.toStdString());
                  runs_.use(std::move(paths));
                });
}

void RunView::choose_folder() {
  ask_for_folder(this, {tr("Choose a folder of samples"), {}, start_folder()},
                 [this](const QString& path) { runs_.use({path.toStdString()}); });
}

void RunView::list_samples() {
  QStringList names;
  for (const std::vector<std::string>& files : runs_.samples()) names << one_line(file_name(files.front()));
  samples_->clear();
  samples_->addItems(names);
  for (QWidget* part : Widgets{samples_, answers_, tensors_}) part->setVisible(!names.isEmpty());
}

void RunView::list_operators() {
  const AnalysisPtr& outcome = document_.outcome();
  if (!outcome) return operators_->set_table({});
  std::vector<OpId> uids;
  for (const SourceLayer& layer : outcome->layers) uids.push_back(layer.op->uid);
  operators_->set_table(operator_table(outcome, uids));
}

void RunView::show_inference() {
  const std::optional<Result<samples::Inference>>& result = runs_.inference();
  const bool has_sample = result && *result && !(*result)->samples.empty();
  preparation_->show_preparation(runs_.preparation(),
                                 has_sample ? (*result)->samples.front().normalisation : std::nullopt);
  preparation_->setEnabled(!runs_.preparation_is_fixed());
  if (result) return *result ? picture_->show_inference(**result) : picture_->say(translated(result->error));
  picture_->say(runs_.samples().empty()
                    ? tr("Drop a PNG, JPEG, WAV or .npy file here, or a folder of them, to see what the compiled model "
                         "makes of it.")
                    : tr("Running…"));
}

}  // namespace telltale::desktop
