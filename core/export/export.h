#pragma once

#include "core/export/formats.h"
#include "core/export/tabletops.h"
#include "core/pages/level_view.h"
#include "core/pages/prop_art.h"
#include "core/views/view.h"

namespace pipdelve {

enum class Layout { Fit, Tiled, Poster, Booklet, OnePage, Props, Tonight, Recap };
constexpr auto spellings(Layout) {
    return std::array{"fit", "tiled", "poster", "booklet", "one-page", "props", "tonight", "recap"};
}

struct ExportOptions {
    QString format = "pdf"; ///< a suffix from exportFormats()
    View view = View::Gm;
    std::vector<Id> levels;        ///< none means all
    Things only;                   ///< none means everything
    std::optional<OwnStyle> style; ///< in place of the map's own
    Layout layout = Layout::Fit;
    bool roomByRoom = false; ///< tiled: each room on sheets of its own
    bool folded = false;     ///< a booklet has two pages to each side of the paper
    bool twoSided = false;   ///< one-page may use the back, and tonight's pack leaves a handout's back blank
    Counters counters = Counters::Flat;
    Paper paper = paperNamed(localPaperName());
    Millimetres square = Millimetres::fromInches(1);
    Millimetres overlap{10};
    int pixelsPerSquare = 100;
    std::optional<int> mostPixels; ///< to a side; the pixels to a square are lowered to keep to it
    std::optional<Vtt> tabletop;   ///< whose limits the picture keeps to
    std::optional<double> dotsPerInch;
    bool bare = false;
    bool frame = false;
    bool grid = true;         ///< if the style has one
    bool secretDoors = false; ///< on a tabletop they are doors, not walls

    bool isTwoSided() const { return twoSided || folded; }
};

/// An export that is laid out, and waits only to be painted.
struct Publication {
    ExportOptions options;
    QString title;
    std::vector<Page> pages;
    int sheets = 0;                             ///< of a battle map, without the overviews
    std::vector<std::pair<QString, int>> parts; ///< of a pack, each with its sheets of paper
    QString text;                               ///< of a format that has no pages
    std::map<QString, QByteArray> pictures;     ///< that the text shows, by their paths from its folder
    QString fileName;                           ///< without its suffix, if the format wants a certain one
    QJsonObject data;                           ///< what a format writes beside its picture
    bool grey = false;
    bool abridged = false; ///< words were left out for want of room
    QStringList warnings;

    const ExportFormat& format() const { return exportFormat(options.format); }
    /// Of an image.
    double pixelsPerMillimetre() const { return options.pixelsPerSquare / options.square.value; }
    QSize pixelSize() const;
    int sheetsOfPaper() const;
};

/// Throws RequestError, before any long work, if the result would be past a limit or empty.
Publication layOut(const Map& map, ExportOptions options, const Progress& progress = {});

/// All or nothing: on a failure, or if `progress` throws, the path is left as it was. Pictures that lie
/// beside it are written first, each on its own.
void writePublication(const Publication& publication, const QString& path, const Progress& progress = {});

} // namespace pipdelve
