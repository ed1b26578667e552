#include "app/desktop/exporter.hpp"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <algorithm>

#include "engine/base/files.hpp"
#include "engine/export/debug_tables.hpp"
#include "engine/export/report/constraint_report.hpp"
#include "engine/export/runtime_info.hpp"
#include "engine/export/vela_reports.hpp"
#include "engine/formats/npy.hpp"
#include "models/document/advisor.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"
#include "views/dialogs/firmware_dialog.hpp"
#include "views/graph/image.hpp"

namespace telltale::desktop {
namespace {

template <typename Characters>
Bytes bytes_of(const Characters& characters) {
  return std::vector<uint8_t>(characters.begin(), characters.end());
}

ReportFormat format_for(const QString& suffix) {
  if (suffix == "html" || suffix == "htm") return ReportFormat::Html;
  if (suffix == "md") return ReportFormat::Markdown;
  if (suffix == "csv") return ReportFormat::Csv;
  return suffix == "json" ? ReportFormat::Json : ReportFormat::Text;
}

}  // namespace

QString Exporter::folder() const {
  if (!last_folder_.isEmpty()) return last_folder_;
  return document_.path().isEmpty() || document_.path().startsWith(':') ? QDir::currentPath()
                                                                        : QFileInfo(document_.path()).path();
}

std::string Exporter::stem() const { return file_stem(document_.path().toStdString()); }

bool Exporter::busy() const {
  return std::ranges::any_of(findChildren<Worker*>(), &Worker::busy) ||
         std::ranges::any_of(window_->findChildren<FirmwareDialog*>(Qt::FindDirectChildrenOnly), &FirmwareDialog::busy);
}

void Exporter::write(const QString& folder, const Files& files) {
  const auto work = [folder, files,
                     open = document_.outcome() ? document_.outcome()->paths : QStringList()](const Job& job) {
    const std::vector<OutputFile> made = files(job);
    int64_t bytes = 0;
    for (const OutputFile& file : made) {
      const QFileInfo target(QDir(folder), to_qt(file.name));
      if (std::ranges::any_of(open, [&](const QString& path) { return target == QFileInfo(path); }))
        throw Error(text("Ui", "That is the open model. Choose another name."));
      bytes += std::ssize(file.contents);
    }
    const std::vector<std::string> paths = write_files(folder.toStdString(), made);
    return paths.size() == 1
               ? tr("Wrote %1 (%2)").arg(to_qt(paths.front()), bytes_text(bytes))
               : tr("Wrote %1 files to %2 (%3)").arg(QString::number(paths.size()), folder, bytes_text(bytes));
  };
  auto* worker = new Worker;
  worker->setParent(this);
  worker->start<QString>(work, [this, worker, folder](const Result<QString>& news) {
    worker->deleteLater();
    if (news) last_folder_ = folder;
    news ? Q_EMIT succeeded(*news) : Q_EMIT failed(translated(news.error));
  });
}

void Exporter::ask_for_path(const QString& title, const QStringList& filters, const QString& ending,
                            const std::function<void(const QFileInfo&)>& chosen) {
  ask_where_to_save(window_, {title, filters, folder() + '/' + to_qt(stem()) + ending},
                    [chosen](const QString& path) { chosen(QFileInfo(path)); });
}

void Exporter::save(const QString& title, const QStringList& filters, const QString& ending,
                    const std::function<Bytes(const QString&, const Job&)>& contents) {
  ask_for_path(title, filters, ending, [this, contents](const QFileInfo& file) {
    write(file.path(), [contents, name = file.fileName().toStdString(), suffix = file.suffix().toLower()](
                           const Job& job) { return std::vector<OutputFile>{{name, contents(suffix, job)}}; });
  });
}

void Exporter::save_in_folder(const QString& title, const Files& files) {
  ask_for_folder(window_, {title, {}, folder()}, [this, files](const QString& chosen) { write(chosen, files); });
}

void Exporter::export_model() {
  save(tr("Export the compiled model"), {tr("TensorFlow Lite models (*.tflite)")}, "_vela.tflite",
       [file = document_.outcome()->compiled()->file](const QString&, const Job&) { return file; });
}

void Exporter::export_firmware() {
  auto* dialog = new FirmwareDialog(document_, window_);
  connect(dialog, &FirmwareDialog::export_requested, this, [this](const std::vector<OutputFile>& files) {
    save_in_folder(tr("Choose a folder for the firmware's files"), [files](const Job&) { return files; });
  });
  dialog->open();
}

void Exporter::export_report() {
  const auto report = [outcome = document_.outcome(), limits = document_.limits(),
                       name = file_name(document_.path().toStdString())](const QString& suffix, const Job& job) {
    const std::shared_ptr<const Compilation> compilation = reportable(outcome);
    if (!compilation->analysis) throw Error(compilation->error);
    ReportDetails details{.cpu = limits.cpu};
    if (compilation->compiled) details.summary = compilation->compiled->summary;
    if (suffix != "csv") details.findings = *advise(*compilation, *outcome->options, limits, job);
    return bytes_of(constraint_report(*compilation->analysis, name, format_for(suffix), details));
  };
  save(tr("Export the constraint report"),
       {tr("Web page (*.html)"), tr("Markdown (*.md)"), tr("Text (*.txt)"), tr("CSV (*.csv)"), tr("JSON (*.json)")},
       "_constraints.html", report);
}

void Exporter::export_debug_database() {
  save(tr("Export the debug database"), {tr("Debug databases (*.xml)")}, "_debug.xml",
       [outcome = document_.outcome(), stem = stem()](const QString&, const Job&) {
         return bytes_of(write_debug_database(
             debug_tables(*outcome->analysis(), *outcome->compiled(), stem, stem + "_vela.tflite")));
       });
}

void Exporter::export_runtime_info() {
  save(tr("Export the runtime info"), {tr("Protocol buffers (*.pb)")}, "_runtime_info.pb",
       [outcome = document_.outcome(), stem = stem()](const QString&, const Job&) {
         return bytes_of(runtime_info(*outcome->analysis(), stem));
       });
}

void Exporter::export_node_data() {
  save_in_folder(tr("Choose a folder for Model Explorer's node data"),
                 [outcome = document_.outcome(), stem = stem()](const Job&) {
                   std::vector<OutputFile> files = runtime_info_files(*outcome->analysis(), *outcome->compiled(), stem);
                   std::erase_if(files, [](const OutputFile& file) { return !file.name.ends_with(".json"); });
                   return files;
                 });
}

void Exporter::export_layer_table() {
  save(tr("Export the table of layers"), {tr("CSV (*.csv)")}, "_per-layer.csv",
       [outcome = document_.outcome(), stem = stem()](const QString&, const Job&) {
         return VelaReports(*outcome->analysis(), *outcome->compiled(), stem).per_layer_csv().contents;
       });
}

void Exporter::export_image(const DiagramPtr& diagram, Colouring colouring) {
  ask_for_path(tr("Export the graph"), {tr("SVG drawing (*.svg)"), tr("PNG picture (*.png)")}, ".svg",
               [=, this](const QFileInfo& file) {
                 // It is painted here, since the theme and the fonts belong to this thread.
                 const Result<Bytes> image = attempt([&] {
                   const QString suffix = file.suffix().toLower();
                   if (suffix != "svg" && suffix != "png")
                     throw Error(text("Ui", "A graph is exported as .svg or .png."));
                   return bytes_of(diagram_image(*diagram, colouring, suffix == "svg"));
                 });
                 write(file.path(), [image, name = file.fileName().toStdString()](const Job&) {
                   return std::vector<OutputFile>{{name, *image}};
                 });
               });
}

void Exporter::export_tensor(const Tensor& tensor) {
  save(tr("Save the tensor"), {tr("NumPy arrays (*.npy)")}, "_tensor.npy",
       [tensor](const QString&, const Job&) { return write_npy(Array::of_constant(tensor)); });
}

void Exporter::copy_command() {
  QGuiApplication::clipboard()->setText(command_line(*document_.outcome(), document_.options()));
  Q_EMIT succeeded(tr("Copied the command that makes the same file"));
}

}  // namespace telltale::desktop
