#include "app/desktop/exporter.hpp"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>

#include "engine/base/files.hpp"
#include "engine/formats/npy.hpp"
#include "engine/report/constraint_report.hpp"
#include "models/targets.hpp"
#include "models/words.hpp"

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

void Exporter::save(const QString& title, const QStringList& filters, const QString& ending,
                    const std::function<Bytes(const QString&)>& contents) {
  const QFileInfo source(document_.path());
  ask_where_to_save(window_, {title, filters, folder() + '/' + source.completeBaseName() + ending},
                    [this, source, contents](const QString& path) {
                      const QFileInfo file(path);
                      const Result<int64_t> size = attempt([&] {
                        if (file == source) throw Error(text("Ui", "That is the open model. Choose another name."));
                        const Bytes bytes = contents(file.suffix().toLower());
                        write_file(path.toStdString(), bytes.span());
                        return static_cast<int64_t>(bytes.size());
                      });
                      if (!size) {
                        Q_EMIT failed(translated(size.error));
                        return;
                      }
                      last_folder_ = file.path();
                      Q_EMIT succeeded(tr("Wrote %1 (%2)").arg(path, bytes_text(*size)));
                    });
}

void Exporter::export_model() {
  save(tr("Export the compiled model"), {tr("TensorFlow Lite models (*.tflite)")}, "_vela.tflite",
       [file = document_.outcome()->compiled()->file](const QString&) { return file; });
}

void Exporter::export_report() {
  save(tr("Export the constraint report"),
       {tr("Web page (*.html)"), tr("Markdown (*.md)"), tr("Text (*.txt)"), tr("CSV (*.csv)"), tr("JSON (*.json)")},
       "_constraints.html",
       [outcome = document_.outcome(), name = document_.name().toStdString()](const QString& suffix) {
         return bytes_of(constraint_report(*outcome->analysis(), name, format_for(suffix)));
       });
}

void Exporter::export_image(const DiagramPtr& diagram, Colouring colouring) {
  save(tr("Export the graph"), {tr("SVG drawing (*.svg)"), tr("PNG picture (*.png)")}, ".svg",
       [=](const QString& suffix) {
         if (suffix != "svg" && suffix != "png") throw Error(text("Ui", "A graph is exported as .svg or .png."));
         return bytes_of(diagram_image(*diagram, colouring, suffix == "svg"));
       });
}

void Exporter::export_tensor(const Tensor& tensor) {
  save(tr("Save the tensor"), {tr("NumPy arrays (*.npy)")}, "_tensor.npy",
       [tensor](const QString&) { return write_npy(Array::of_constant(tensor)); });
}

void Exporter::copy_command() {
  const bool bundled = document_.path().startsWith(':');
  QGuiApplication::clipboard()->setText(
      command_line(bundled ? "resources" + document_.path().mid(1) : document_.path(), document_.options()));
  Q_EMIT succeeded(tr("Copied the command that makes the same file"));
}

}  // namespace telltale::desktop
