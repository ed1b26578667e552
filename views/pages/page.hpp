#pragma once

#include <QTextBrowser>
#include <QTimer>
#include <functional>
#include <set>

#include "models/document/selection.hpp"
#include "views/pages/html.hpp"

namespace telltale::desktop {

/// A panel of text with links and sections that fold. It follows links to operators itself.
class Page : public QTextBrowser {
  Q_OBJECT

 public:
  Page(const Document& document, Selection& selection);

  bool busy() const { return outdated_ && isVisible(); }
  /// Remembers by `id` whether it is folded, and asks for the body only if it is not.
  Html section(int id, const QString& heading, const std::function<Html()>& body, bool starts_folded = false) const;
  /// How many times their usual length long lists are. A link with the verb "more" raises it.
  size_t list_length() const { return list_length_; }
  /// Lasts until the page is next composed.
  Html picture(const QImage& image, QSize size);

 Q_SIGNALS:
  /// A link that is for someone else to follow.
  void followed(const QString& verb, int64_t number);

 protected:
  virtual Html compose(const ModelAnalysis& outcome) = 0;
  /// Soon, and keeps the scroll position. While the page is hidden, it waits until it is shown.
  void refresh();
  void shorten_lists();
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;
  QVariant loadResource(int type, const QUrl& name) override;

  const Document& document_;
  Selection& selection_;

 private:
  void rewrite();
  void follow(const QUrl& link);

  std::set<int64_t> toggled_;
  std::vector<QImage> pictures_;
  QString markup_;
  size_t list_length_ = 1;
  bool outdated_ = false;
  QTimer pause_;
};

}  // namespace telltale::desktop
