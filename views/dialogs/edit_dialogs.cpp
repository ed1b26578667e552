#include "views/dialogs/edit_dialogs.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "engine/samples/inputs.hpp"
#include "models/text/formatting.hpp"
#include "views/dialogs/file_dialogs.hpp"
#include "views/dialogs/form_dialog.hpp"
#include "views/widgets/preparation_fields.hpp"

namespace telltale::desktop {
namespace {

const Graph& main_graph(const Document& document) { return document.outcome()->file->graphs.front(); }

QString input_label(const Graph& graph, size_t input) {
  constexpr qsizetype longest = 28;
  const QString name = one_line(graph[graph.inputs[input]].name).left(longest);
  return name.isEmpty() ? Ui::tr("Input %1").arg(input) : name;
}

/// A path that is typed or browsed for. With `folders`, it may also be a folder.
QLineEdit* add_path(FormDialog& dialog, const QString& label, const FileRequest& request, bool folders) {
  auto* holder = new QWidget;
  auto* field = new QLineEdit;
  auto* row = new QHBoxLayout(holder);
  row->setContentsMargins({});
  row->addWidget(field, 1);
  const auto add_button = [&](const QString& words, auto ask) {
    auto* button = new QPushButton(words);
    button->setAutoDefault(false);
    row->addWidget(button);
    QObject::connect(button, &QPushButton::clicked, field,
                     [=] { ask(field, request, [field](const QString& path) { field->setText(path); }); });
  };
  if (folders) add_button(Ui::tr("Folder…"), ask_for_folder);
  add_button(Ui::tr("File…"), ask_for_file);
  holder->setFocusProxy(field);
  dialog.add_row(label, holder);
  return field;
}

std::string existing_path(const QLineEdit& field) {
  const QFileInfo file(field.text().trimmed());
  if (!file.exists()) {
    throw Error(field.text().trimmed().isEmpty()
                    ? text("Ui", "{field}: choose a file or folder.")(field.accessibleName().toStdString())
                    : text("Ui", "\"{path}\" does not exist.")(field.text().toStdString()));
  }
  return file.absoluteFilePath().toStdString();
}

/// Returns what reads the fields.
std::function<edit::Quantise()> add_samples(FormDialog& dialog, const Document& document,
                                            const SampleFiles& suggested) {
  const Graph& graph = main_graph(document);
  const FileRequest request{Ui::tr("Choose the samples"), sample_filters(), QFileInfo(to_qt(document.path())).path()};
  std::vector<QLineEdit*> fields;
  bool takes_pictures = false;
  for (size_t input = 0; input < graph.inputs.size(); ++input) {
    const QString label =
        graph.inputs.size() == 1 ? Ui::tr("Samples") : Ui::tr("Samples for %1").arg(input_label(graph, input));
    fields.push_back(add_path(dialog, label, request, true));
    if (input < suggested.paths.size()) fields.back()->setText(to_qt(suggested.paths[input]));
    takes_pictures = takes_pictures || samples::picture_layout(graph[graph.inputs[input]].shape);
  }
  auto* preparation = new PreparationFields;
  preparation->show_preparation(suggested.preparation);
  preparation->setEnabled(takes_pictures);
  dialog.add_row(Ui::tr("Pictures"), preparation);
  return [fields, preparation] {
    edit::Quantise samples{.preparation = preparation->preparation()};
    for (const QLineEdit* field : fields) samples.paths.push_back(existing_path(*field));
    return samples;
  };
}

/// The fields mean what the command line's options of these names do.
void open_with_options(FormDialog& dialog, Document& document,
                       const std::vector<std::pair<const char*, QLineEdit*>>& fields) {
  dialog.open_with(Ui::tr("Apply"), [&document, fields] {
    std::vector<edit::GivenOption> options;
    for (const auto& [name, field] : fields) {
      QStringList parts = field->text().replace(QChar(u'×'), 'x').split(',', Qt::SkipEmptyParts);
      for (QString& part : parts) part = part.trimmed();
      if (!parts.isEmpty()) options.push_back({name, parts.join(',').toStdString()});
    }
    document.add_edits(edit::read_edits(options));
  });
}

}  // namespace

void ask_for_cut(Document& document, QWidget* parent) {
  auto* dialog = new FormDialog(parent, Ui::tr("Cut at tensors"),
                                Ui::tr("Give tensors by index or name, with commas between them. The inspector shows "
                                       "both. Operators that are no longer needed are dropped."));
  auto* inputs = new QLineEdit;
  auto* outputs = new QLineEdit;
  for (QLineEdit* field : {inputs, outputs}) field->setPlaceholderText(Ui::tr("as they are"));
  dialog->add_row(Ui::tr("New inputs"), inputs);
  dialog->add_row(Ui::tr("New outputs"), outputs);
  open_with_options(*dialog, document, {{"inputs", inputs}, {"outputs", outputs}});
}

void ask_for_input_size(Document& document, QWidget* parent) {
  auto* dialog = new FormDialog(parent, Ui::tr("Change the input size"),
                                Ui::tr("Every shape is inferred anew, and the weights stay as they are. Check the "
                                       "model's accuracy at the new size."));
  const Graph& graph = main_graph(document);
  std::vector<std::pair<const char*, QLineEdit*>> fields;
  for (size_t input = 0; input < graph.inputs.size(); ++input) {
    const Shape& shape = graph[graph.inputs[input]].shape;
    if (shape.empty()) continue;
    fields.emplace_back("input-shape", new QLineEdit(to_qt(to_string(shape))));
    dialog->add_row(input_label(graph, input), fields.back().second);
  }
  if (!fields.empty()) fields.front().second->selectAll();
  open_with_options(*dialog, document, fields);
}

void ask_for_channels(Document& document, const SourceLayer& layer, QWidget* parent) {
  constexpr int most_channels = 65536;
  auto* dialog = new FormDialog(parent, Ui::tr("Stand-in with other channels"),
                                Ui::tr("This gives the time, SRAM and flash that the model would have if #%1 %2 were "
                                       "retrained with that many channels. The weights are made up.")
                                    .arg(number_text(layer), type_text(*layer.op)));
  auto* channels = new QSpinBox;
  channels->setRange(1, most_channels);
  channels->setValue(layer.op.output().shape.back());
  channels->selectAll();
  dialog->add_row(Ui::tr("Channels"), channels);
  dialog->open_with(Ui::tr("Apply"), [&document, channels, index = layer.index] {
    document.add_edits({edit::OtherChannels{index, channels->value()}});
  });
}

void ask_to_quantise(Document& document, const SampleFiles& suggested, QWidget* parent) {
  auto* dialog =
      new FormDialog(parent, Ui::tr("Quantise"),
                     Ui::tr("Give 100 or more typical inputs: a folder of pictures, sounds or arrays, or a "
                            ".npy file whose first axis counts them. A fifth is kept back to measure the error."));
  const auto samples = add_samples(*dialog, document, suggested);
  auto* activations = new QComboBox;
  activations->addItems({Ui::tr("int8"), Ui::tr("int16 (16x8): more accurate, but slower and larger")});
  dialog->add_row(Ui::tr("Activations"), activations);
  dialog->open_with(Ui::tr("Quantise"), [&document, samples, activations] {
    edit::Quantise wanted = samples();
    wanted.activations = activations->currentIndex() == 0 ? DataType::Int8 : DataType::Int16;
    document.add_edits({wanted});
  });
}

void ask_to_measure_error(Document& document, const SampleFiles& suggested, QWidget* parent) {
  auto* dialog =
      new FormDialog(parent, Ui::tr("Measure the quantisation error"),
                     Ui::tr("Both models run on the samples, and each layer of this one is compared with its "
                            "counterpart in the float model."));
  const QLineEdit* floats =
      add_path(*dialog, Ui::tr("Float model"),
               {Ui::tr("Choose the float model"), model_filters(), QFileInfo(to_qt(document.path())).path()}, false);
  const auto samples = add_samples(*dialog, document, suggested);
  dialog->open_with(Ui::tr("Measure"), [&document, floats, samples] {
    const std::string path = existing_path(*floats);
    document.measure_error(path, samples());
  });
}

}  // namespace telltale::desktop
