#pragma once

#include <QStringList>
#include <functional>

class QWidget;

namespace telltale::desktop {

struct FileRequest {
  QString title;
  /// Such as "TFLite models (*.tflite)". A file to write takes the chosen one's suffix if it has none.
  QStringList filters;
  /// A folder, or a file to suggest.
  QString start;
};

QStringList model_filters();
QStringList sample_filters();

// These return at once, and call back only if the user chooses.
void ask_for_file(QWidget* parent, const FileRequest& request, const std::function<void(const QString&)>& chosen);
void ask_for_files(QWidget* parent, const FileRequest& request, const std::function<void(const QStringList&)>& chosen);
void ask_for_folder(QWidget* parent, const FileRequest& request, const std::function<void(const QString&)>& chosen);
void ask_where_to_save(QWidget* parent, const FileRequest& request, const std::function<void(const QString&)>& chosen);

}  // namespace telltale::desktop
