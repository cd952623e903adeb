#pragma once

#include "core/tables/cells.h"

namespace pipdelve::spreadsheet {

/// A line of text that is not split into cells.
struct Line {
    int number = 0;
    QString text;
    qsizetype indent = 0;
    bool afterGap = false;

    Row row() const { return {number, {text}}; }
};

/// Lists whose lines start with rolls or with bullets, each under its title. None if the lines are neither.
std::vector<Grid> markedLists(const std::vector<Line>& lines);
/// Each line an entry.
Grid plainList(const std::vector<Line>& lines);

/// "1-3 Rats" as two cells.
std::optional<QStringList> rollAndText(const QString& line);
/// Without Markdown's emphasis and links.
QString withoutMarkdown(QString text);

} // namespace pipdelve::spreadsheet
