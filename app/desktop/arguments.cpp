#include "app/desktop/arguments.hpp"

#include <QCommandLineParser>
#include <QFileInfo>
#include <algorithm>

#include "app/desktop/application.hpp"
#include "engine/compile/target_options.hpp"
#include "engine/target/built_in.hpp"
#include "models/document/loaded_files.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

[[noreturn]] void refuse(const QString& cause) { throw Error(text("Ui", "{cause}")(cause.toStdString())); }

/// The position of the option's value among the choices, or nothing if it was not given.
std::optional<qsizetype> choice_of(const QCommandLineParser& parser, const QString& option,
                                   const QStringList& choices) {
  if (!parser.isSet(option)) return std::nullopt;
  for (qsizetype index = 0; index < choices.size(); ++index) {
    if (choices[index].compare(parser.value(option), Qt::CaseInsensitive) == 0) return index;
  }
  refuse(Ui::tr("--%1 takes one of these: %2.").arg(option, choices.join(", ")));
}

CompileOptions options_from(const QCommandLineParser& parser) {
  CompileOptions options;
  for (const TargetOption& option : target_options()) {
    if (option.is_switch()) {
      if (parser.isSet(option.name)) option.read({}, options);
      continue;
    }
    QStringList choices;
    for (const std::string& choice : option.choices) choices << to_qt(choice);
    if (const auto chosen = choices.isEmpty() ? std::nullopt : choice_of(parser, option.name, choices)) {
      option.read(option.choices[*chosen], options);
      continue;
    }
    try {
      for (const QString& value : parser.values(option.name)) option.read(value.toStdString(), options);
    } catch (const Error& error) {
      refuse(QString("--%1: %2").arg(option.name, translated(error.message())));
    }
  }
  TargetChoice& choice = options.target;
  // The choice is remembered, and may be used from another folder.
  for (std::string& file : choice.config_files) {
    if (file != built_in_config) file = QFileInfo(to_qt(file)).absoluteFilePath().toStdString();
  }
  if (choice.board.ends_with(".ini")) choice.board = QFileInfo(to_qt(choice.board)).absoluteFilePath().toStdString();
  const Target target = resolve_target(choice);
  choice.accelerator = target.accelerator->name;
  choice.system = target.system.name;
  choice.memory_mode = target.mode.name;
  return options;
}

Arguments arguments_from(const QStringList& words) {
  QCommandLineParser parser;
  parser.setApplicationDescription(Ui::tr("See how your model runs on Arm Ethos-U"));
  parser.addPositionalArgument(
      "MODEL", Ui::tr("A model to open. A compiled one may be followed by its source and their debug database."),
      "[MODEL [SOURCE DEBUG.xml]]");
  for (const TargetOption& option : target_options())
    parser.addOption({option.name, translated(option.help), option.is_switch() ? "" : option.value_name});
  parser.addOptions({{"input", Ui::tr("Run the model on this picture, sound, array or folder."), "file"},
                     {"theme", Ui::tr("system, light or dark."), "theme"},
                     {"language", Ui::tr("One of these: %1.").arg(available_languages().join(", ")), "language"},
                     {"size", Ui::tr("The window's size, such as 1280x720."), "size"},
                     {"select", Ui::tr("Select the first operator that this search finds."), "search"},
                     {"keys", Ui::tr("Then run the command with these keys, such as Alt+2. May be repeated."), "keys"},
                     {"screenshot", Ui::tr("Save a picture of the window once it has settled, and quit."), "file"},
                     {{"h", "help"}, Ui::tr("Show this help.")},
                     {"version", Ui::tr("Show the version.")}});
  if (!parser.parse(words)) refuse(parser.errorText());
  if (parser.isSet("help")) return {.reply = parser.helpText()};
  if (parser.isSet("version")) return {.reply = "telltale " + QCoreApplication::applicationVersion() + '\n'};
  const QStringList files = parser.positionalArguments();
  if (files.size() > 1 && (files.size() != 3 || std::ranges::none_of(files, [](const QString& file) {
                             return is_debug_database(file.toStdString());
                           })))
    refuse(Ui::tr("Only one model can be opened at a time."));

  Arguments arguments{.files = files,
                      .inputs = parser.values("input"),
                      .select = parser.value("select"),
                      .screenshot = parser.value("screenshot")};
  if (std::ranges::any_of(target_options(), [&](const TargetOption& option) { return parser.isSet(option.name); }))
    arguments.options = options_from(parser);
  if (const auto theme = choice_of(parser, "theme", {"system", "light", "dark"}))
    arguments.theme = static_cast<ThemeChoice>(*theme);
  if (const auto language = choice_of(parser, "language", available_languages()))
    arguments.language = available_languages()[*language];
  for (const QString& keys : parser.values("keys")) arguments.commands << QKeySequence(keys);
  if (parser.isSet("size")) {
    const QString size = parser.value("size");
    arguments.size = {size.section('x', 0, 0).toInt(), size.section('x', 1).toInt()};
    if (arguments.size.isEmpty() || arguments.size.width() > 16384 || arguments.size.height() > 16384)
      refuse(Ui::tr("--size takes a width and a height, such as 1280x720."));
  }
  return arguments;
}

}  // namespace

Result<Arguments> parse_arguments(const QStringList& words) {
  return attempt([&] { return arguments_from(words); });
}

}  // namespace telltale::desktop
