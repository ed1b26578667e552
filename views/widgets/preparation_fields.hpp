#pragma once

#include <QWidget>

#include "engine/samples/preparation.hpp"

class QComboBox;

namespace telltale::desktop {

/// The choices of how a picture is normalised and resized, side by side.
class PreparationFields : public QWidget {
  Q_OBJECT

 public:
  PreparationFields();

  samples::Preparation preparation() const;
  /// `used` is what the automatic choice came to, if that is known.
  void show_preparation(const samples::Preparation& preparation, std::optional<samples::Normalisation> used = {});

 Q_SIGNALS:
  void chosen();

 private:
  QComboBox* normalisation_;
  QComboBox* fit_;
};

}  // namespace telltale::desktop
