#pragma once

#include "core/manuscript/manuscript.h"

namespace pipdelve {

/// Nothing that the GM typed can turn into mark-up.
struct HtmlWriter {
    /// Makes a link of words that are already escaped. Without it there are none.
    std::function<QString(const QString& anchor, const QString& words)> link;
    /// The address of one of the map's pictures. Without it they are left out.
    std::function<QString(const QString& name)> picture;

    static QString escaped(const QString& text);
    QString paragraphs(const std::vector<Paragraph>& all) const;
    /// Without its heading. What is to be read aloud is a quotation.
    QString body(const Article& article) const;
    QString words(const Phrases& phrases) const;
    /// With its tactics, and without its name.
    QString numbers(const Creature& creature) const;
};

} // namespace pipdelve
