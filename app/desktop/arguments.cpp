#include "app/desktop/arguments.hpp"

#include <QCommandLineParser>
#include <QFileInfo>
#include <algorithm>

#include "app/desktop/application.hpp"
#include "engine/target/built_in.hpp"
#include "engine/target/configuration.hpp"
#include "models/document/loaded_files.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

[[noreturn]] void refuse(const QString& cause) { throw Error(text("Ui", "{cause}")(cause.toStdString())); }

QList<QCommandLineOption> target_options() {
  return {{"accelerator-config", Ui::tr("The NPU, such as ethos-u55-128."), "name"},
          {"config", Ui::tr("An .ini file of systems and memory modes. May be repeated."), "file"},
          {"system-config", Ui::tr("A System_Config section."), "name"},
          {"memory-mode", Ui::tr("A Memory_Mode section."), "name"},
          {"optimise", Ui::tr("Performance or Size."), "goal"},
          {"arena-cache-size", Ui::tr("The SRAM limit, in bytes or as 384K."), "size"}};
}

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
  CompileOptions options{.goal = static_cast<Goal>(choice_of(parser, "optimise", {"Performance", "Size"}).value_or(0))};
  TargetChoice& choice = options.target;
  if (parser.isSet("accelerator-config")) choice.accelerator = parser.value("accelerator-config").toStdString();
  for (const QString& file : parser.values("config"))
    choice.config_files.push_back(
        (file == to_qt(built_in_config) ? file : QFileInfo(file).absoluteFilePath()).toStdString());
  choice.system = parser.value("system-config").toStdString();
  choice.memory_mode = parser.value("memory-mode").toStdString();
  if (parser.isSet("arena-cache-size")) {
    choice.arena_cache_size = parse_byte_size(parser.value("arena-cache-size").toStdString());
    if (!choice.arena_cache_size) refuse(Ui::tr("--arena-cache-size takes a number of bytes, or a size such as 384K."));
  }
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
  parser.addOptions(target_options());
  parser.addOptions({{"theme", Ui::tr("system, light or dark."), "theme"},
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
  if (files.size() > 1 && (files.size() != 3 || std::ranges::none_of(files, is_debug_database)))
    refuse(Ui::tr("Only one model can be opened at a time."));

  Arguments arguments{.files = files, .select = parser.value("select"), .screenshot = parser.value("screenshot")};
  if (std::ranges::any_of(target_options(), [&](const QCommandLineOption& option) { return parser.isSet(option); }))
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
