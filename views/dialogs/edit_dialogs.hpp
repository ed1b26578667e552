#pragma once

#include "models/document/document.hpp"
#include "models/document/sample_files.hpp"

class QWidget;

// Each asks for the details of one edit, and adds that to the open model's list.
namespace telltale::desktop {

void ask_for_cut(Document& document, QWidget* parent);
void ask_for_input_size(Document& document, QWidget* parent);
void ask_for_channels(Document& document, const SourceLayer& layer, QWidget* parent);
/// `suggested` fills the fields at first.
void ask_to_quantise(Document& document, const SampleFiles& suggested, QWidget* parent);
/// This one changes nothing but what is known about the model.
void ask_to_measure_error(Document& document, const SampleFiles& suggested, QWidget* parent);

}  // namespace telltale::desktop
