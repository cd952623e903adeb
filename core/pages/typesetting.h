#pragma once

#include "core/map/markup.h"
#include "core/pages/page.h"

/// Words into lines. Sizes are in millimetres.
namespace pipdelve {

inline constexpr double eightPoints = 8 * Millimetres::perInch / 72;

/// One line of a column, drawn from its own top left.
struct Slug {
    Drawing marks;
    double height = 0;
    double spaceBefore = 0;
    bool keepWithNext = false;
    bool keepOnPage = false;      ///< with the next, though a column may end between them
    std::optional<Anchor> anchor; ///< that starts here
    Id place = Id::None;          ///< whose entry it is part of
    QString pageOf;               ///< an anchor, whose page number goes at its end once that is known
};
using Slugs = std::vector<Slug>;

struct Typeface {
    double size = 3.35;
    double leading = 1.22;
    QRgb colour = 0;
    bool bold = false;
    bool italic = false; ///< what is in italics within it is then upright
    Align align = Align::Left;
    double indent = 0;     ///< of the first line
    double hang = 0;       ///< of all lines
    double smallest = 2.3; ///< to which a wide table may be set

    double lineHeight() const { return size * leading; }
    double baseline() const { return size * (0.29 + leading / 2); }
    Face faceOf(const Phrase& phrase) const;
};

/// Words that run from the right are set from there. Neither the first line nor the last stands alone in a
/// column.
Slugs setWords(const Phrases& words, const Typeface& type, double width);
/// Text, lists, tables, and those of `pictures` that it names, none of them higher than `tallest`.
Slugs setParagraphs(const std::vector<Paragraph>& paragraphs, const Typeface& type, double width,
                    const std::map<QString, QByteArray>& pictures = {}, double tallest = 100);

/// The first of `more` has so much space before it.
void append(Slugs& slugs, Slugs more, double spaceBefore);
double heightOf(const Slugs& slugs);
/// One under another.
Drawing stacked(const Slugs& slugs, Point corner = {});

} // namespace pipdelve
