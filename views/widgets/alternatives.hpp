#pragma once

#include "models/settings/targets.hpp"

class QComboBox;

namespace telltale::desktop {

/// An empty list that is at least that many characters wide, whatever its entries.
QComboBox* alternatives_list(const QString& name, int characters);

/// An entry that has an obstacle cannot be picked, and says why. Each has its name as its data.
void fill(QComboBox& list, const std::vector<Alternative>& alternatives, const std::string& chosen);

}  // namespace telltale::desktop
