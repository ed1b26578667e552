#include "app/desktop/window_keeper.hpp"

#include "app/desktop/application.hpp"

namespace telltale::desktop {

WindowKeeper::WindowKeeper(QString preferences_path, const QString& language)
    : preferences_path_(std::move(preferences_path)) {
  build(language.isEmpty() ? Preferences::load(preferences_path_).language : language);
}

void WindowKeeper::build(const QString& language) {
  use_language(language);
  window_ = std::make_unique<MainWindow>(preferences_path_);
  connect(window_.get(), &MainWindow::language_chosen, this, &WindowKeeper::rebuild, Qt::QueuedConnection);
}

void WindowKeeper::rebuild() {
  const Document& old = window_->document();
  const std::vector<std::string> paths = old.outcome() ? old.outcome()->paths : std::vector<std::string>();
  const CompileOptions options = old.own_options();
  const QString language = window_->preferences().language;
  const QSize size = window_->size();
  // Its threads translate too, so they must have ended before the translators change.
  window_.reset();
  build(language);
  if (!window_->isMaximized()) window_->resize(size);
  window_->show();
  if (paths.empty()) return;
  Document& document = window_->document();
  document.open_together(paths);
  // Opening a model drops the pins of the one before.
  connect(
      &document, &Document::replaced, &document, [&document, options] { document.set_options(options); },
      static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

}  // namespace telltale::desktop
