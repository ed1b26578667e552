#include "app/desktop/exporter.hpp"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <algorithm>

#include "engine/base/files.hpp"
#include "engine/formats/npy.hpp"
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

QString suffix_of(const Export& format) { return QFileInfo(to_qt(format.ending)).suffix(); }

/// By the file's suffix. A name that fits none gets the last format of a report, which is plain text, and the first of
/// anything else.
const Export& format_for(const QFileInfo& file, const std::vector<const Export*>& formats) {
  const QString suffix = file.suffix().toLower() == "htm" ? "html" : file.suffix().toLower();
  const auto found = std::ranges::find(formats, suffix, [](const Export* format) { return suffix_of(*format); });
  return found != formats.end() ? **found : *(formats.front()->report ? formats.back() : formats.front());
}

}  // namespace

QString Exporter::folder() const {
  if (!last_folder_.isEmpty()) return last_folder_;
  return document_.path().empty() || document_.is_example() ? QDir::currentPath()
                                                            : QFileInfo(to_qt(document_.path())).path();
}

std::string Exporter::stem() const { return file_stem(document_.path()); }

bool Exporter::busy() const {
  return std::ranges::any_of(findChildren<Worker*>(), &Worker::busy) ||
         std::ranges::any_of(window_->findChildren<FirmwareDialog*>(Qt::FindDirectChildrenOnly), &FirmwareDialog::busy);
}

void Exporter::write(const QString& folder, const Files& files, const std::vector<std::string>& outdated) {
  const WriteOptions options{document_.outcome() ? document_.outcome()->paths : std::vector<std::string>(), outdated};
  const auto work = [folder, files, options](const Job& job) {
    const std::vector<OutputFile> made = files(job);
    int64_t bytes = 0;
    for (const OutputFile& file : made) bytes += std::ssize(file.contents);
    const std::vector<std::string> paths = write_files(folder.toStdString(), made, options);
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

void Exporter::save_in_folder(const QString& title, const Files& files, const std::vector<std::string>& outdated) {
  ask_for_folder(window_, {title, {}, folder()}, [=, this](const QString& chosen) { write(chosen, files, outdated); });
}

void Exporter::export_one_of(const std::vector<const Export*>& formats) {
  const auto make = [outcome = document_.outcome(), limits = document_.limits()](const Export& format, const Job& job) {
    return format.files(
        {*outcome, limits, format.shows_findings ? *advise(*outcome, limits, job) : std::vector<Finding>()});
  };
  const Export* first = formats.front();
  const QString title = tr("Export %1").arg(translated(first->subject));
  if (first->ending.empty()) return save_in_folder(title, [=](const Job& job) { return make(*first, job); });
  QStringList filters;
  for (const Export* format : formats) filters << translated(format->format) + " (*." + suffix_of(*format) + ')';
  ask_for_path(title, filters, to_qt(first->ending), [=, this](const QFileInfo& file) {
    write(file.path(),
          [make, format = &format_for(file, formats), name = file.fileName().toStdString()](const Job& job) {
            return std::vector<OutputFile>{{name, make(*format, job).front().contents}};
          });
  });
}

void Exporter::save_edited_model() {
  ask_for_path(tr("Save the edited model"), {tr("TFLite models (*.tflite)")}, "_edited.tflite",
               [this, model = document_.outcome()->file](const QFileInfo& file) {
                 write(file.path(), [model, name = file.fileName().toStdString()](const Job&) {
                   refuse_stand_in(*model);
                   return std::vector<OutputFile>{{name, model->file}};
                 });
               });
}

void Exporter::export_firmware(const SampleFiles& sample) {
  auto* dialog = new FirmwareDialog(document_, sample, window_);
  connect(dialog, &FirmwareDialog::export_requested, this, [this](const Firmware& firmware) {
    save_in_folder(
        tr("Choose a folder for the firmware's files"), [files = firmware.files](const Job&) { return files; },
        firmware.outdated);
  });
  dialog->open();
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
  ask_for_path(tr("Save the tensor"), {tr("NumPy arrays (*.npy)")}, "_tensor.npy", [=, this](const QFileInfo& file) {
    write(file.path(), [tensor, name = file.fileName().toStdString()](const Job&) {
      return std::vector<OutputFile>{{name, write_npy(Array::of_constant(tensor))}};
    });
  });
}

void Exporter::copy_command() {
  QGuiApplication::clipboard()->setText(command_line(*document_.outcome(), document_.options()));
  Q_EMIT succeeded(tr("Copied the command that makes the same file"));
}

}  // namespace telltale::desktop
