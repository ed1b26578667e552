#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include "engine/analysis/model_analysis.hpp"

namespace telltale::desktop {

/// The translation context of everything that is not a QObject.
struct Ui {
  Q_DECLARE_TR_FUNCTIONS(Ui)
};

inline QString to_qt(std::string_view words) { return QString::fromUtf8(words.data(), std::ssize(words)); }

/// In the user's language.
QString translated(const Message& message);
QStringList translated(const std::vector<Message>& messages);

QStringList to_qt(const std::vector<std::string>& list);

/// A name from a file, made fit for one line.
QString one_line(std::string_view words);
/// The first of a list of names, without the prefix that most of the model's operators share.
QString short_name(const ModelAnalysis& model, std::string_view name);
/// "17", or "2:17" outside the first subgraph.
QString number_text(const SourceLayer& layer);
/// Qt guesses whether a tooltip is markup, so plain text has to be escaped and marked as markup.
QString as_tooltip(const QString& plain);

/// "384 KiB".
QString bytes_text(int64_t bytes);
/// From "384K", "2 MiB" or a number of bytes. Nothing for 0 or for anything else.
std::optional<int64_t> parse_size(QString words);
/// In the form that is typed.
QString typed_size(int64_t bytes);
/// "1.25 ms".
QString time_text(double seconds);
/// In seconds, from "20 ms", "1,5s" or "800us". A bare number is in milliseconds.
std::optional<double> parse_time(const QString& words);
/// "4.2 M".
QString count_text(int64_t count);
QString share_text(double share);
/// "+12%" from one figure to another. Empty if they are the same.
QString change_text(double before, double after);
QString offset_text(int64_t offset);

/// Empty while it is undecided.
QString placement_text(Placement placement, bool blocked = false);
/// "1×8×8×3".
QString shape_text(const Shape& shape);
/// The custom code of a custom operator, and otherwise the built-in's name.
QString type_text(const Operator& op);
/// What matters most about the operator, such as "3×3 /2, 16→32". May be empty.
QString detail_text(OpView op);
/// What is fused into its output. May be empty.
QString fused_text(const Operator& op);

}  // namespace telltale::desktop
