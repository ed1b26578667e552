#include "views/dialogs/file_dialogs.hpp"

#include <QFileDialog>

#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

QFileDialog* make_dialog(QWidget* parent, const FileRequest& request, QFileDialog::FileMode mode) {
  auto* dialog = new QFileDialog(parent->window(), request.title, request.start);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setNameFilters(request.filters);
  dialog->setFileMode(mode);
  return dialog;
}

QString suffix_in(const QString& filter) { return filter.section("*.", 1, 1).section(')', 0, 0).trimmed(); }

}  // namespace

QStringList model_filters() {
  return {Ui::tr("Models (*.tflite *.tosa *.pte *.npz)"),
          Ui::tr("Models kept as C arrays (*.c *.cc *.cpp *.h *.hpp *.inc)"), Ui::tr("All files (*)")};
}

QStringList sample_filters() {
  return {Ui::tr("Pictures, sounds and arrays (*.png *.jpg *.jpeg *.wav *.npy)"), Ui::tr("All files (*)")};
}

void ask_for_file(QWidget* parent, const FileRequest& request, const std::function<void(const QString&)>& chosen) {
  QFileDialog* dialog = make_dialog(parent, request, QFileDialog::ExistingFile);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
  dialog->open();
}

void ask_for_files(QWidget* parent, const FileRequest& request, const std::function<void(const QStringList&)>& chosen) {
  QFileDialog* dialog = make_dialog(parent, request, QFileDialog::ExistingFiles);
  QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
  dialog->open();
}

void ask_for_folder(QWidget* parent, const FileRequest& request, const std::function<void(const QString&)>& chosen) {
  QFileDialog* dialog = make_dialog(parent, request, QFileDialog::Directory);
  dialog->setOption(QFileDialog::ShowDirsOnly);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
  dialog->open();
}

void ask_where_to_save(QWidget* parent, const FileRequest& request, const std::function<void(const QString&)>& chosen) {
  QFileDialog* dialog = make_dialog(parent, request, QFileDialog::AnyFile);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(suffix_in(request.filters.front()));
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                   [dialog](const QString& filter) { dialog->setDefaultSuffix(suffix_in(filter)); });
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
  dialog->open();
}

}  // namespace telltale::desktop
