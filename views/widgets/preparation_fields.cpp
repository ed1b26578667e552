#include "views/widgets/preparation_fields.hpp"

#include <QBoxLayout>
#include <QComboBox>

#include "models/text/formatting.hpp"
#include "views/widgets/alternatives.hpp"

namespace telltale::desktop {

using samples::Fit;
using samples::Normalisation;

PreparationFields::PreparationFields()
    : normalisation_(alternatives_list(tr("Normalisation"), 26)), fit_(alternatives_list(tr("Resizing"), 10)) {
  normalisation_->setToolTip(tr("What a picture's pixels of 0 to 255 become"));
  normalisation_->addItem(tr("Automatic"));
  for (size_t index = 0; index < samples::normalisation_ids.size(); ++index)
    normalisation_->addItem(translated(name_of(static_cast<Normalisation>(index))));
  fit_->setToolTip(tr("How a picture of other proportions fills the input"));
  for (size_t index = 0; index < samples::fit_ids.size(); ++index)
    fit_->addItem(translated(name_of(static_cast<Fit>(index))));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  for (QComboBox* list : {normalisation_, fit_}) {
    row->addWidget(list);
    connect(list, &QComboBox::activated, this, &PreparationFields::chosen);
  }
}

samples::Preparation PreparationFields::preparation() const {
  samples::Preparation preparation{.fit = static_cast<Fit>(fit_->currentIndex())};
  if (normalisation_->currentIndex() > 0)
    preparation.normalisation = static_cast<Normalisation>(normalisation_->currentIndex() - 1);
  return preparation;
}

void PreparationFields::show_preparation(const samples::Preparation& preparation, std::optional<Normalisation> used) {
  const bool tells = used && !preparation.normalisation;
  normalisation_->setItemText(0, tells ? tr("Automatic: %1").arg(translated(name_of(*used))) : tr("Automatic"));
  normalisation_->setCurrentIndex(preparation.normalisation ? static_cast<int>(*preparation.normalisation) + 1 : 0);
  fit_->setCurrentIndex(static_cast<int>(preparation.fit));
}

}  // namespace telltale::desktop
