#pragma once

#include "core/pages/level_view.h"

class QIODevice;

namespace pipdelve {

struct Publication;

/// One kind of file that can be exported. The command line and the window are made from these.
struct ExportFormat {
    /// What is laid out for it, and so which options apply.
    enum class Medium { Pages, Pixels, Drawing, Text, Scenes };

    QString suffix;
    QString title;
    Medium medium = Medium::Pages;
    /// It is for a virtual tabletop: bare, and with no secret marks.
    bool tabletop = false;
    /// Adds the text or the data to what has been laid out. `map` is the GM's. Optional.
    std::function<void(Publication&, const std::vector<LevelView>&, const Map& map)> prepare;
    std::function<void(const Publication&, QIODevice&, const Progress&)> write;
};

const std::vector<ExportFormat>& exportFormats();
QStringList exportSuffixes();
/// Both throw RequestError.
const ExportFormat& exportFormat(const QString& suffix);
const ExportFormat& exportFormatOf(const QString& path);

} // namespace pipdelve
