#pragma once

#include <QImage>
#include <QWidget>

#include "engine/samples/inference.hpp"

namespace telltale::desktop {

QImage image_of(const samples::Picture& picture);

/// The sample's picture with the boxes or the mask that the model found, or else a plot of its first output.
class AnswerPicture : public QWidget {
  Q_OBJECT

 public:
  AnswerPicture();

  void show_inference(const samples::Inference& inference);
  /// Shows only these words.
  void say(const QString& words);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void paint_picture(QPainter& painter, const QRectF& room) const;
  void paint_plot(QPainter& painter, const QRectF& room) const;

  QString words_;
  QImage image_;
  std::vector<samples::Detection> boxes_;
  std::vector<float> values_;
};

}  // namespace telltale::desktop
