#include "core/pages/booklet.h"

#include "core/base/text.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/map/story_words.h"
#include "core/pages/atlas.h"
#include "core/pages/single_page.h"
#include "core/render/lettering.h"

namespace pipdelve {
namespace {

constexpr double bodySize = 3.35;
constexpr double leading = 1.22;
constexpr double gutter = 7;
constexpr double folioRoom = 5;
/// Map and key share a page only if a square stays at least this large, in millimetres.
constexpr double smallestSharedSquare = 2.6;

/// One line of a column, drawn from its own top left.
struct Line {
    Drawing marks;
    double height = 0;
    double spaceBefore = 0;
    bool keepWithNext = false;
};

class Setter {
public:
    Setter(const Style& style, double width) : m_style(style), m_width(width) {}

    std::vector<Line> lines;

    struct Setting {
        Face face = Face::Regular;
        double size = bodySize;
        double spaceBefore = 0.9;
        QString label; ///< in bold, run in before the text
        double hang = 0;
        bool readAloud = false;
        bool keepWithNext = false;
    };

    void set(const QString& text, Setting how) {
        if (text.trimmed().isEmpty())
            return;
        const double inset = how.readAloud ? 2.6 : how.hang;
        for (const QString& paragraph : text.trimmed().split('\n')) {
            const double indent =
                how.label.isEmpty() || how.hang > 0 ? 0 : widthOf(how.label + ' ', Face::Bold);
            const QStringList parts =
                wrapped(paragraph, how.face, (m_width - inset - (how.readAloud ? 1 : 0)) / how.size, indent);
            for (qsizetype i = 0; i < parts.size(); ++i) {
                Line line{.height = how.size * leading, .spaceBefore = i == 0 ? how.spaceBefore : 0};
                // Neither the first nor the last line of a paragraph stands alone in a column.
                line.keepWithNext =
                    how.keepWithNext || (parts.size() > 1 && (i == 0 || i + 2 == parts.size()));
                const double baseline = how.size * 0.9;
                if (how.readAloud)
                    line.marks.add(Layer::Shadow, Fill{{rectangle({{0.2, -0.05}, {0.9, line.height + 0.05}})},
                                                       m_style.gridColour});
                if (i == 0)
                    line.marks.add(Layer::Labels,
                                   Lettering{how.label, {0, baseline}, how.size, m_style.ink, Face::Bold});
                line.marks.add(Layer::Labels, Lettering{parts[i],
                                                        {inset + (i == 0 ? indent * how.size : 0), baseline},
                                                        how.size,
                                                        m_style.ink,
                                                        how.face});
                lines.push_back(std::move(line));
            }
            how.label.clear();
            how.spaceBefore = 0;
        }
    }

    void heading(const QString& text) {
        set(text, {.face = Face::Bold, .size = 4, .spaceBefore = 3.2, .keepWithNext = true});
    }

private:
    const Style& m_style;
    double m_width;
};

std::vector<Line> keyLines(const LevelView& shown, double width) {
    Setter setter(shown.style, width);
    const auto read = [&](const QString& text) { return shownText(shown.map, text); };
    const auto setAsides = [&](const std::vector<Aside>& asides) {
        for (const Aside& aside : asides) {
            setter.heading(aside.rolled
                               ? Text::tr("%1 (d%2)").arg(aside.title, QString::number(aside.lines.size()))
                               : aside.title);
            int face = 0;
            for (const QString& line : aside.lines)
                setter.set(read(line), aside.rolled ? Setter::Setting{.spaceBefore = 0.5,
                                                                      .label = QString::number(++face),
                                                                      .hang = 5.5}
                                                    : Setter::Setting{});
        }
    };
    setAsides(prefaceOf(shown.map, shown.level));
    for (const Id area : keyedOn(shown.map, shown.level)) {
        const Key& key = *keyOf(shown.map, area);
        setter.heading(headingOf(shown.map, area));
        setter.set(summaryOf(shown.map, area), {.size = 2.85, .spaceBefore = 0, .keepWithNext = true});
        setter.set(read(key.readAloud), {.face = Face::Italic, .readAloud = true});
        setter.set(read(notesOf(shown.map, area)), {});
        setter.set(read(monstersOf(shown.map, area)), {.label = Text::tr("Monsters:")});
        QStringList details = detailsIn(shown.map, area);
        for (const Presence& some : key.creatures) {
            setter.set(headingOf(some), {.face = Face::Bold, .keepWithNext = true});
            setter.set(details.takeFirst(), {.size = 2.85, .spaceBefore = 0, .hang = 2.6});
        }
        setter.set(read(key.treasure), {.label = Text::tr("Treasure:")});
        setter.lines.back().keepWithNext = false;
    }
    setAsides(shown.map.get<Level>(shown.level).asides);
    return setter.lines;
}

/// Where the column that starts at line `first` ends.
std::size_t columnEnd(const std::vector<Line>& lines, std::size_t first, double height) {
    std::size_t end = first;
    for (double used = 0; end < lines.size(); ++end) {
        used += lines[end].height + (end == first ? 0 : lines[end].spaceBefore);
        if (used > height && end > first)
            break;
    }
    std::size_t tidyEnd = end;
    while (end < lines.size() && tidyEnd > first && lines[tidyEnd - 1].keepWithNext)
        --tidyEnd;
    return tidyEnd > first ? tidyEnd : end;
}

/// The least height in which the remaining lines go into two columns.
double balancedHeight(const std::vector<Line>& lines, std::size_t first, double most) {
    double height = 10;
    while (height <= most && columnEnd(lines, columnEnd(lines, first, height), height) < lines.size())
        height += 2;
    return height;
}

std::size_t addColumns(Page& page, const std::vector<Line>& lines, std::size_t first, const Box& area) {
    const double height = std::min(area.height(), balancedHeight(lines, first, area.height()));
    Drawing marks;
    for (const double left : {area.low.x, area.centre().x + gutter / 2}) {
        const std::size_t end = columnEnd(lines, first, height);
        double y = area.low.y;
        for (std::size_t i = first; i < end; ++i) {
            y += i == first ? 0 : lines[i].spaceBefore;
            marks.add(lines[i].marks, Transform::moving({left, y}), Layer::Labels);
            y += lines[i].height;
        }
        first = end;
    }
    page.add(marks);
    return first;
}

void addFolio(Page& page, int number, const LevelView& shown) {
    const Box area = page.paper.box().grown(-pageMargin);
    const QString caption = wrapped(joined({shown.title, shown.subtitle}, " · ").simplified(), Face::Italic,
                                    (area.width() - 20) / 2.8)
                                .value(0);
    Drawing marks;
    marks.add(Layer::Labels,
              Lettering{caption, {area.low.x, area.high.y + 4}, 2.8, shown.style.ink, Face::Italic});
    marks.add(Layer::Labels, Lettering{QString::number(number),
                                       {area.high.x, area.high.y + 4},
                                       3.2,
                                       shown.style.ink,
                                       Face::Regular,
                                       Align::Right});
    page.add(marks);
}

} // namespace

std::vector<Page> bookletPages(const std::vector<LevelView>& levels, Paper paper) {
    std::vector<Page> pages;
    Box area = paper.box().grown(-pageMargin);
    area.high.y -= folioRoom / 2;
    for (const LevelView& shown : levels) {
        const std::size_t firstPage = pages.size();
        const std::vector<Line> lines = keyLines(shown, (area.width() - gutter) / 2);
        const double keyHeight = balancedHeight(lines, 0, area.height());
        const Box top{area.low, {area.high.x, area.high.y - keyHeight - 5}};
        if (!lines.empty() && top.height() > 80 &&
            fittedSquare(shown, top, false).value >= smallestSharedSquare) {
            Page& page = pages.emplace_back(Page{paper, shown.style.paper});
            addFitted(page, shown, top, false);
            addColumns(page, lines, 0, {{area.low.x, area.high.y - keyHeight}, area.high});
        } else {
            if (isLegibleOn(shown, paper))
                pages.push_back(fittedPage(shown, paper, false));
            else
                std::ranges::move(atlasPages(shown, paper, static_cast<int>(firstPage) + 1),
                                  std::back_inserter(pages));
            for (std::size_t next = 0; next < lines.size();)
                next = addColumns(pages.emplace_back(Page{paper, shown.style.paper}), lines, next, area);
        }
        for (std::size_t i = firstPage; i < pages.size(); ++i)
            addFolio(pages[i], static_cast<int>(i) + 1, shown);
    }
    return pages;
}

} // namespace pipdelve
