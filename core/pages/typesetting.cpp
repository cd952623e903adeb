#include "core/pages/typesetting.h"

#include "core/manuscript/manuscript.h"
#include "core/render/lettering.h"
#include "core/render/pictures.h"

#include <QGlyphRun>
#include <QTextLayout>

#include <numeric>

namespace pipdelve {
namespace {

/// A stretch of a paragraph that is lettered in one go.
struct Stretch {
    int start = 0;
    int end = 0;
    const Phrase* phrase = nullptr;
};

bool runsLeftwards(QChar letter) {
    return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL;
}

/// Where directions are mixed, a phrase need not lie in one piece, but a word does.
std::vector<Stretch> stretchesOf(const Phrases& words, const QString& text, bool wordByWord) {
    std::vector<Stretch> stretches;
    int start = 0;
    for (const Phrase& phrase : words) {
        const int end = start + static_cast<int>(phrase.text.size());
        for (int at = start; wordByWord && at < end; ++at)
            if (text[at] == ' ' && at > start)
                stretches.push_back({std::exchange(start, at), at, &phrase});
        stretches.push_back({std::exchange(start, end), end, &phrase});
    }
    return stretches;
}

double leftOf(const QTextLine& line, int start, int end) {
    double left = std::numeric_limits<double>::max();
    for (const QGlyphRun& run : line.glyphRuns(start, end - start))
        for (const QPointF place : run.positions())
            left = std::min(left, place.x());
    return left < std::numeric_limits<double>::max() ? left : line.cursorToX(start);
}

Slugs setItem(const Paragraph& item, Typeface type, double width) {
    const bool numbered = item.kind == Paragraph::Kind::Numbered;
    const QString label = numbered ? QString::number(item.number) + '.' : "•";
    type.hang = type.size * (numbered ? 0.5 * static_cast<double>(label.size()) + 0.45 : 1.1);
    type.align = Align::Left;
    Slugs slugs = setWords(item.words(), type, width);
    const bool leftwards = plainOf(item.words()).isRightToLeft();
    const double edge = type.hang - type.size * (numbered ? 0.45 : 0.4);
    Drawing marks;
    marks.add(Layer::Labels, Lettering{label,
                                       {leftwards ? width - edge : edge, type.baseline()},
                                       type.size,
                                       type.colour,
                                       Face::Bold,
                                       leftwards ? Align::Left : Align::Right});
    marks.add(slugs.front().marks);
    slugs.front().marks = marks;
    return slugs;
}

/// In ems: what each column needs so that no word is broken, and what it needs so that no line is.
std::pair<std::vector<double>, std::vector<double>> measured(const std::vector<Paragraph>& rows,
                                                             const Typeface& type) {
    constexpr double longestWhole = 9; // Chinese has no spaces, and may break anywhere
    std::vector<double> least;
    std::vector<double> most;
    for (const Paragraph& row : rows)
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            least.resize(std::max(least.size(), i + 1), 1.0);
            most.resize(least.size(), 1.0);
            double whole = 0.1;
            for (const Phrase& phrase : row.cells[i])
                whole += widthOf(phrase.text, type.faceOf(phrase));
            for (const QString& word : plainOf(row.cells[i]).split(' '))
                least[i] = std::max(least[i], std::min(longestWhole, widthOf(word, Face::Bold) + 0.1));
            most[i] = std::max({most[i], whole, least[i]});
        }
    return {least, most};
}

Slugs setTable(const std::vector<Paragraph>& rows, Typeface type, double width) {
    constexpr double padding = 0.35; // ems, at each side of a cell
    const auto sum = [](const std::vector<double>& all) {
        return std::accumulate(all.begin(), all.end(), 0.0);
    };
    const auto [least, most] = measured(rows, type);
    const double pads = 2 * padding * static_cast<double>(least.size());
    type.size = std::clamp(width / (sum(least) + pads), std::min(type.smallest, type.size), type.size);
    type.align = Align::Left;
    const double spare = width / type.size - pads - sum(least);
    std::vector<double> edges{0};
    for (std::size_t i = 0; i < least.size(); ++i) {
        const double slack = sum(most) - sum(least);
        const double share =
            spare > 0 && spare < slack
                ? (most[i] - least[i]) / slack
                : (spare > 0 ? most[i] / sum(most) : (least[i] + 2 * padding) / (sum(least) + pads));
        edges.push_back(edges.back() + (least[i] + 2 * padding + spare * share) * type.size);
    }
    const bool leftwards = plainOf(rows.front().words()).isRightToLeft();
    const double pad = padding * type.size;
    Slugs slugs;
    for (const Paragraph& row : rows) {
        Slugs lines(1);
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const Slugs cell = setWords(row.cells[i], type, std::max(edges[i + 1] - edges[i] - 2 * pad, 0.1));
            lines.resize(std::max(lines.size(), cell.size()));
            for (std::size_t k = 0; k < cell.size(); ++k)
                lines[k].marks.add(cell[k].marks, Point{(leftwards ? width - edges[i + 1] : edges[i]) + pad,
                                                        k == 0 ? 0.3 : 0});
        }
        const bool first = &row == &rows.front();
        for (Slug& line : lines) {
            line.height =
                type.lineHeight() + (&line == &lines.front() ? 0.3 : 0) + (&line == &lines.back() ? 0.3 : 0);
            line.keepWithNext = &line != &lines.back() || (first && rows.size() > 1);
        }
        const auto rule = [&](Slug& line, double y, bool heavy) {
            line.marks.add(Layer::Walls,
                           Stroke{{{{0, y}, {width, y}}}, heavy ? 0.25 : 0.08, type.colour, Nib::Flat});
        };
        if (first)
            rule(lines.front(), 0, true);
        rule(lines.back(), lines.back().height, first || &row == &rows.back());
        append(slugs, std::move(lines), 0);
    }
    return slugs;
}

Slugs setPicture(const QByteArray& bytes, double width, double tallest) {
    constexpr double largestPixel = Millimetres::perInch / 120;
    const QImage image = decodePicture(bytes);
    if (image.isNull())
        return {};
    const double pixel = std::min({width / image.width(), tallest / image.height(), largestPixel});
    const Point size{image.width() * pixel, image.height() * pixel};
    Slug slug{.height = size.y};
    slug.marks.add(Layer::Symbols, Picture{image, {{size.x, 0}, {0, size.y}, {(width - size.x) / 2, 0}}});
    return {slug};
}

} // namespace

Face Typeface::faceOf(const Phrase& phrase) const {
    const bool heavy = bold || phrase.bold || !anchorOf(phrase).isEmpty();
    if (italic != phrase.italic)
        return heavy ? Face::BoldItalic : Face::Italic;
    return heavy ? Face::Bold : Face::Regular;
}

Slugs setWords(const Phrases& words, const Typeface& type, double width) {
    const double scale = type.size / letteringPixels;
    const QString text = plainOf(words).replace('\t', ' ');
    const bool mixed = std::ranges::any_of(text, runsLeftwards);
    const bool leftwards = mixed && text.isRightToLeft();
    const std::vector<Stretch> stretches = stretchesOf(words, text, mixed);
    QTextLayout layout(text, fontOf(type.faceOf({}), text));
    QList<QTextLayout::FormatRange> formats;
    for (const auto& [start, end, phrase] : stretches) {
        formats.push_back({start, end - start, {}});
        formats.back().format.setFont(fontOf(type.faceOf(*phrase), text.mid(start, end - start)));
    }
    layout.setFormats(formats);
    QTextOption option(type.align == Align::Centre ? Qt::AlignHCenter : Qt::AlignLeading);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(leftwards ? Qt::RightToLeft : Qt::LeftToRight);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        const double inset = type.hang + (line.lineNumber() == 0 ? type.indent : 0);
        line.setLineWidth((width - inset) / scale);
        line.setPosition({leftwards ? 0 : inset / scale, 0});
    }
    layout.endLayout();

    Slugs slugs;
    auto next = stretches.begin();
    for (int row = 0; row < layout.lineCount(); ++row) {
        const QTextLine line = layout.lineAt(row);
        const int lineEnd = line.textStart() + line.textLength();
        Slug& slug = slugs.emplace_back(Slug{.height = type.lineHeight(),
                                             .keepWithNext = row + 1 < layout.lineCount() &&
                                                             (row == 0 || row + 2 == layout.lineCount())});
        for (; next != stretches.end() && next->start < lineEnd; ++next) {
            int start = std::max(next->start, line.textStart());
            int end = std::min(next->end, lineEnd);
            while (start < end && text[start].isSpace())
                ++start;
            while (start < end && text[end - 1].isSpace())
                --end;
            if (start < end)
                slug.marks.add(
                    Layer::Labels,
                    Lettering{.text = text.mid(start, end - start),
                              .at = {(mixed ? leftOf(line, start, end) : line.cursorToX(start)) * scale,
                                     type.baseline()},
                              .size = type.size,
                              .colour = type.colour,
                              .face = type.faceOf(*next->phrase),
                              .link = anchorOf(*next->phrase)});
            if (next->end > lineEnd)
                break;
        }
    }
    return slugs;
}

Slugs setParagraphs(const std::vector<Paragraph>& paragraphs, const Typeface& type, double width,
                    const std::map<QString, QByteArray>& pictures, double tallest) {
    using enum Paragraph::Kind;
    const double gap = type.size * 0.27;
    Slugs slugs;
    double more = 0;
    for (auto each = paragraphs.begin(); each != paragraphs.end(); ++each) {
        const double before = gap + std::exchange(more, 0);
        if (each->kind == Row) {
            const auto end =
                std::find_if(each, paragraphs.end(), [](const Paragraph& row) { return row.kind != Row; });
            append(slugs, setTable({each, end}, type, width), before + gap);
            each = std::prev(end);
            more = gap;
        } else if (each->kind == Picture) {
            if (pictures.contains(each->picture))
                append(slugs, setPicture(pictures.at(each->picture), width, tallest), before + gap);
            more = gap;
        } else if (each->kind != Plain) {
            append(slugs, setItem(*each, type, width), before - gap / 2);
        } else if (plainOf(each->words()).trimmed().isEmpty()) {
            more = type.size / 2;
        } else {
            append(slugs, setWords(each->words(), type, width), before);
            // A line that is all bold heads what follows.
            slugs.back().keepWithNext |=
                each + 1 != paragraphs.end() && std::ranges::all_of(each->words(), &Phrase::bold);
        }
    }
    return slugs;
}

void append(Slugs& slugs, Slugs more, double spaceBefore) {
    if (!more.empty())
        more.front().spaceBefore = spaceBefore;
    std::ranges::move(more, std::back_inserter(slugs));
}

double heightOf(const Slugs& slugs) {
    double height = slugs.empty() ? 0 : -slugs.front().spaceBefore;
    for (const Slug& slug : slugs)
        height += slug.spaceBefore + slug.height;
    return height;
}

Drawing stacked(const Slugs& slugs, Point corner) {
    Drawing marks;
    for (const Slug& slug : slugs) {
        corner.y += &slug == &slugs.front() ? 0 : slug.spaceBefore;
        marks.add(slug.marks, corner);
        corner.y += slug.height;
    }
    return marks;
}

} // namespace pipdelve
