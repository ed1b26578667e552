#include "models/document/sram_curve.hpp"

namespace telltale::desktop {

SramCurve::SramCurve(const Document& document) : document_(document) {
  connect(&document, &Document::outcome_changed, this, &SramCurve::update);
}

void SramCurve::set_wanted(bool wanted) {
  wanted_ = wanted;
  update();
}

void SramCurve::update() {
  const AnalysisPtr& outcome = document_.outcome();
  const ModelPtr model = outcome && outcome->compiled() != nullptr ? outcome->model : nullptr;
  CompileOptions options = model ? *outcome->options : CompileOptions();
  options.target.arena_cache_size.reset();
  options.goal = Goal::Performance;
  if (model != model_ || options != options_) {
    model_ = model;
    options_ = options;
    points_.reset();
    worker_.cancel();
  }
  if (!wanted_) worker_.cancel();
  if (wanted_ && model && !points_ && !worker_.busy()) {
    worker_.start<std::vector<CurvePoint>>(
        [model, options](const Job& job) { return *sram_curve(model, options, job); },
        [this](Result<std::vector<CurvePoint>> points) {
          points_ = std::move(points);
          Q_EMIT changed();
        });
  }
  Q_EMIT changed();
}

}  // namespace telltale::desktop
