#pragma once

#include <QScrollArea>

#include "engine/analysis/back_end.hpp"

namespace telltale::desktop {

/// The NPU operations of one operator as a small graph, with a sentence for each step.
class RecipeChart : public QScrollArea {
  Q_OBJECT

 public:
  RecipeChart();

  void show_recipe(std::vector<RecipeStep> steps);

 private:
  class Picture;
  Picture* picture_;
};

}  // namespace telltale::desktop
