#pragma once

#include "core/manuscript/manuscript.h"
#include "core/pages/level_view.h"
#include "core/pages/typesetting.h"

namespace pipdelve {

/// How the articles of one document are set.
struct Measure {
    const LevelView* shown = nullptr;
    Typeface type;
    double width = 0;
    double tallest = 100; ///< of a picture
    int depth = 0;        ///< of a heading among the bookmarks
};

/// To be scanned in the middle of play: a heading, and then a paragraph for each thing. Entries with nothing
/// to say share a paragraph.
Slugs setSpaciously(const Articles& articles, const Measure& measure);
/// For a creature's numbers.
Slugs setSmall(const Articles& articles, const Measure& measure);
/// As one paragraph, as far as lists and tables allow.
Slugs setClosely(const Article& article, const Measure& measure);
Slugs setHeading(const QString& title, const QString& anchor, const Measure& measure);

/// A number in white, on a black disc that is `size` high. A long one makes it wider.
Drawing discOf(const QString& mark, double size, const Style& style, const QString& link = {});

} // namespace pipdelve
