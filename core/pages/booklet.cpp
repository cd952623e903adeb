#include "core/pages/booklet.h"

#include "core/base/text.h"
#include "core/manuscript/gazetteer.h"
#include "core/map/land.h"
#include "core/map/slots.h"
#include "core/pages/articles.h"
#include "core/pages/atlas.h"
#include "core/pages/columns.h"
#include "core/pages/insets.h"
#include "core/pages/single_page.h"
#include "core/pages/surround.h"
#include "core/render/lettering.h"

namespace pipdelve {
namespace {

constexpr double bookGutter = 7;
constexpr double folioRoom = 2.5;
/// Map and key share a page only if a square stays at least this large, in millimetres.
constexpr double smallestSharedSquare = 2.6;
constexpr auto creaturesAnchor = "creatures";

struct Chapter {
    const LevelView* shown = nullptr;
    Articles before;
    Articles regions;
    Articles entries;
    Articles after;

    QString mapAnchor() const { return QString("map %1").arg(static_cast<int>(shown->level)); }
    QString anchor() const { return QString("level %1").arg(static_cast<int>(shown->level)); }
};

class Binder {
public:
    /// `tightness` is the share of the usual size that type and insets get.
    Binder(const std::vector<LevelView>& levels, Paper paper, double tightness)
        : m_first(levels.front()), m_tightness(tightness), m_paper(paper),
          m_area(paper.box().grown(-pageMargin)),
          m_columns(std::max(1, static_cast<int>(m_area.width() / 78))), m_several(levels.size() > 1),
          m_opening(sectionsOf(m_first.map, Id::None, false)),
          m_closing(sectionsOf(m_first.map, Id::None, true)) {
        m_area.high.y -= folioRoom;
        std::vector<Id> ids;
        for (const LevelView& shown : levels) {
            m_chapters.push_back({&shown, sectionsOf(shown.map, shown.level, false),
                                  regionsOf(shown.map, shown.level), entriesOf(shown.map, shown.level),
                                  sectionsOf(shown.map, shown.level, true)});
            std::ranges::move(appendicesOf(shown.map, shown.level),
                              std::back_inserter(m_chapters.back().after));
            ids.push_back(shown.level);
        }
        m_creatures = creatureArticles(m_first.map, ids);
    }

    std::vector<Page> bound() {
        const Measure plain = measureFor(m_first, 0);
        std::vector<Slugs> keys;
        for (const Chapter& chapter : m_chapters) {
            const Measure measure = measureFor(*chapter.shown, m_several ? 1 : 0);
            append(keys.emplace_back(setSpaciously(chapter.regions, measure)),
                   setSpaciously(chapter.entries, measure), 6);
            append(keys.back(), setSpaciously(chapter.after, measure), 5);
        }
        Slugs back;
        if (!m_creatures.empty()) {
            back = setHeading(Text::tr("Creatures"), creaturesAnchor, plain);
            append(back, setSmall(m_creatures, measureFor(m_first, 1)), 1.2);
        }
        append(back, setSpaciously(m_closing, plain), 5);
        append(keys.back(), std::move(back), 5);

        Slugs front = opening(plain);
        double length = heightOf(front);
        for (const Slugs& key : keys)
            length += heightOf(key) + m_area.height() * m_columns;
        constexpr double pagesWithoutContents = 8;
        // A gazetteer opens on its map, and has an index.
        const bool gazetteer = !m_several && isWilderness(m_first.map, m_first.level);
        if (!gazetteer && length > pagesWithoutContents * m_area.height() * m_columns) {
            // They are on the first page, after the story if that leaves room.
            Slugs list = contents(plain);
            if (heightOf(front) + heightOf(list) > 0.75 * m_area.height() * m_columns)
                std::swap(front, list);
            append(front, std::move(list), 4);
        } else if (const double share = heightOf(front) / (m_area.height() * m_columns);
                   share > 0.42 && share < 0.7) {
            // It leaves too little of its page for the map, and so may as well fill it.
            Measure larger = plain;
            larger.type.size *= std::min(1.2, std::sqrt(0.74 / share));
            front = opening(larger);
        }
        if (!front.empty())
            addOpening(m_first, m_first.title, m_several ? QString() : subtitleOf(m_first), front);
        for (std::size_t i = 0; i < m_chapters.size(); ++i)
            addChapter(m_chapters[i], keys[i], !m_several && !front.empty());
        addPageNumbers();
        return std::move(m_pages);
    }

    /// How far down its last page it ends.
    double shareOfLastPage() const { return (m_top - m_area.low.y) / m_area.height(); }

private:
    Measure measureFor(const LevelView& shown, int depth) const {
        return {&shown,
                {.size = (m_columns > 1 ? 3.35 : 3.15) * m_tightness, .colour = shown.style.ink},
                columnsIn(m_area, m_columns, bookGutter).front().width(),
                m_area.height() * 0.5,
                depth};
    }

    static QString subtitleOf(const LevelView& shown) {
        return joined({shown.subtitle, billingOf(shown.map, shown.level)}, " · ");
    }

    Slugs opening(const Measure& measure) const {
        Slugs slugs = setSpaciously(m_opening, measure);
        if (!m_several)
            append(slugs, setSpaciously(m_chapters.front().before, measure), 4);
        return slugs;
    }

    Box rest() const { return {{m_area.low.x, std::min(m_top, m_area.high.y)}, m_area.high}; }

    void turnPage(const LevelView& shown) {
        m_pages.push_back({m_paper, shown.style.paper});
        m_captions.push_back(joined({shown.title, shown.subtitle}, " · "));
        m_top = m_area.low.y;
    }

    Slugs contents(const Measure& measure) const {
        constexpr std::size_t mostListed = 40;
        Slugs slugs = setHeading(Text::tr("Contents"), "contents", measure);
        const auto list = [&](const QString& title, const QString& anchor, bool level) {
            const double indent = m_several && !level ? 4 : 0;
            const Face face = level ? Face::Bold : Face::Regular;
            Slug line{.height = measure.type.lineHeight(),
                      .spaceBefore = level ? 1.2 : 0.2,
                      .keepWithNext = level,
                      .pageOf = anchor};
            const QString words =
                wrapped(title, face, (measure.width - indent - 12) / measure.type.size).value(0);
            const double y = measure.type.baseline();
            line.marks.add(Layer::Labels, Lettering{.text = words,
                                                    .at = {indent, y},
                                                    .size = measure.type.size,
                                                    .colour = measure.type.colour,
                                                    .face = face,
                                                    .link = anchor});
            line.marks.add(Layer::Walls,
                           Stroke{dashed({{indent + widthOf(words, face) * measure.type.size + 1.5, y},
                                          {measure.width - 7, y}},
                                         0.05, 1.1),
                                  0.25, measure.type.colour});
            slugs.push_back(std::move(line));
        };
        const auto listAll = [&](const Articles& articles) {
            for (const Article& each : articles)
                list(joined({each.mark, each.title}, ". "), each.anchor, false);
        };
        listAll(m_opening);
        for (const Chapter& chapter : m_chapters) {
            if (m_several)
                list(chapter.shown->subtitle.simplified(), chapter.anchor(), true);
            listAll(chapter.before);
            list(Text::tr("Map"), chapter.mapAnchor(), false);
            if (!chapter.regions.empty())
                list(Text::tr("Regions"), chapter.regions.front().anchor, false);
            const Articles& all = chapter.entries;
            const std::size_t step = (all.size() + 199) / 200 * 10;
            if (all.size() * m_chapters.size() <= mostListed)
                listAll(all);
            else
                for (std::size_t i = 0; i < all.size(); i += step)
                    list((isWilderness(m_first.map, chapter.shown->level) ? Text::tr("Hexes %1 to %2")
                                                                          : Text::tr("Areas %1 to %2"))
                             .arg(all[i].mark, all[std::min(i + step, all.size()) - 1].mark),
                         all[i].anchor, false);
            listAll(chapter.after);
        }
        if (!m_creatures.empty())
            list(Text::tr("Creatures"), creaturesAnchor, m_several);
        listAll(m_closing);
        slugs.back().keepWithNext = false;
        return slugs;
    }

    void addOpening(const LevelView& shown, const QString& title, const QString& subtitle,
                    const Slugs& slugs) {
        turnPage(shown);
        const Plate plate = headpieceOf(shown, title, subtitle, m_area.width());
        m_pages.back().add(plate.marks, {m_area.centre().x - plate.size.x / 2, m_top});
        m_top += plate.size.y + 3;
        flow(shown, slugs, nullptr);
    }

    /// From where the page is filled to. With `insets`, each spread that has entries and no map gets one.
    void flow(const LevelView& shown, const Slugs& slugs, Insets* insets) {
        constexpr double lowestColumn = 30;
        struct Wanted {
            std::size_t page;
            Box frame;
            std::vector<Id> areas;
        };
        std::vector<Wanted> wanted;
        for (std::size_t next = 0; next < slugs.size();) {
            const bool allFits =
                breaksOf(slugs, next, columnsIn(rest(), m_columns, bookGutter), m_area.height()).back() ==
                slugs.size();
            if (next > 0 || (rest().height() < lowestColumn && !allFits))
                turnPage(shown);
            std::vector<Box> columns = columnsIn(rest(), m_columns, bookGutter);
            const bool fresh = m_top == m_area.low.y;
            const bool leftHand = m_pages.size() % 2 == 0;
            if (insets && fresh && (m_columns > 1 || leftHand) && isWorthAnInset(slugs, next)) {
                const double height =
                    std::min(columns.front().width() * 0.62, m_area.height() / 4) * m_tightness;
                wanted.push_back(
                    {m_pages.size() - 1, {rest().low, rest().low + Point{columns.front().width(), height}}});
                columns.front().low.y += height + 4;
            }
            const Poured poured =
                pour(m_pages.back(), slugs, next, balanced(slugs, next, columns),
                     fresh && balanced(slugs, next, columns) == columns ? 0 : m_area.height() + 1);
            if (!wanted.empty() && wanted.back().page + (m_columns > 1 ? 1 : 2) >= m_pages.size())
                wanted.back().areas.insert(wanted.back().areas.end(), poured.places.begin(),
                                           poured.places.end());
            for (const auto& [anchor, at] : poured.pageMarks)
                m_pageMarks.push_back({m_pages.size() - 1, anchor, at});
            m_top = poured.next == next ? m_area.high.y : poured.bottom + 5;
            next = poured.next;
        }
        for (const auto& [page, frame, areas] : wanted) {
            if (shown.progress)
                shown.progress(static_cast<double>(page) / static_cast<double>(m_pages.size()));
            insets->add(m_pages[page], frame, areas);
        }
    }

    static bool isWorthAnInset(const Slugs& slugs, std::size_t next) {
        constexpr std::size_t fewestLines = 12;
        const std::size_t later = std::min(next + fewestLines, slugs.size() - 1);
        return slugs[next].place != Id::None && slugs[later].place != Id::None &&
               slugs.size() - next > fewestLines;
    }

    /// The least height of `area`, from its top, in which the map is about as large as in all of it.
    static Box roomForMap(const LevelView& shown, Box area) {
        constexpr double largeEnough = 6;
        const double square = std::min(fittedSquare(shown, area, false).value * 0.97, largeEnough);
        for (Box less = area;
             (less.high.y -= 10) > less.low.y + 80 && fittedSquare(shown, less, false).value >= square;)
            area = less;
        return area;
    }

    void addMap(const Chapter& chapter, const Slugs& key, bool titled) {
        constexpr double goodSquare = 4;
        constexpr double lowestKey = 70;
        const LevelView& whole = *chapter.shown;
        LevelView bare = whole;
        bare.title = bare.subtitle = QString();
        const double most = fittedSquare(whole, m_area, false).value;
        const bool shares = titled && rest().height() > 80 &&
                            fittedSquare(bare, rest(), false).value >= std::min(goodSquare, most * 0.9);
        if (!shares && !isLegibleOn(whole, m_paper, Turning::Never)) {
            const std::size_t first = m_pages.size();
            for (Page& page : atlasPages(whole, m_paper, static_cast<int>(first) + 1)) {
                turnPage(whole);
                m_pages.back() = std::move(page);
            }
            markMap(chapter, m_pages[first], m_area.low, titled);
            m_top = m_area.high.y;
            return;
        }
        if (!shares)
            turnPage(whole);
        const LevelView& shown = shares ? bare : whole;
        const std::vector<Box> columns = balanced(key, 0, columnsIn(rest(), m_columns, bookGutter));
        const Box above{rest().low, {m_area.high.x, m_area.high.y - columns.front().height() - 6}};
        Box area = roomForMap(shown, rest());
        if (!key.empty() && above.height() > 80 &&
            fittedSquare(shown, above, false).value >= smallestSharedSquare)
            area = above;
        else if (key.empty() || m_area.high.y - area.high.y < lowestKey)
            area = rest();
        addFitted(m_pages.back(), shown, area, false);
        markMap(chapter, m_pages.back(), area.low, titled);
        m_top = area.high.y + 5;
    }

    void markMap(const Chapter& chapter, Page& page, Point at, bool titled) const {
        if (m_several && !titled)
            page.anchors.push_back({chapter.anchor(), at, chapter.shown->subtitle.simplified()});
        page.anchors.push_back({chapter.mapAnchor(), at, Text::tr("Map"), m_several ? 1 : 0});
    }

    void addChapter(const Chapter& chapter, const Slugs& key, bool titled) {
        const LevelView& shown = *chapter.shown;
        if (m_several && !chapter.before.empty()) {
            Slugs sections{
                {.keepWithNext = true,
                 .anchor = Anchor{.name = chapter.anchor(), .title = shown.subtitle.simplified()}}};
            append(sections, setSpaciously(chapter.before, measureFor(shown, 1)), 0);
            const Adventure* story = adventureOn(shown.map, shown.level);
            addOpening(shown, m_pages.empty() || !story ? shown.title : filled(story->scheme.title, *story),
                       subtitleOf(shown), sections);
            titled = true;
        }
        addMap(chapter, key, titled);
        Insets insets(shown);
        flow(shown, key, isWilderness(shown.map, shown.level) ? nullptr : &insets);
    }

    void addPageNumbers() {
        const Typeface type = measureFor(m_first, 0).type;
        std::multimap<QString, std::size_t> pageOf;
        for (std::size_t i = 0; i < m_pages.size(); ++i) {
            for (const Anchor& anchor : m_pages[i].anchors)
                pageOf.emplace(anchor.name, i);
            const bool leftHand = i % 2 == 1;
            const double y = m_area.high.y + folioRoom + 4;
            Drawing marks;
            marks.add(Layer::Labels, Lettering{wrapped(m_captions[i].simplified(), Face::Italic,
                                                       (m_area.width() - 20) / eightPoints)
                                                   .value(0),
                                               {m_area.centre().x, y},
                                               eightPoints,
                                               type.colour,
                                               Face::Italic,
                                               Align::Centre});
            marks.add(Layer::Labels, Lettering{QString::number(i + 1),
                                               {leftHand ? m_area.low.x : m_area.high.x, y},
                                               3.2,
                                               type.colour,
                                               Face::Regular,
                                               leftHand ? Align::Left : Align::Right});
            m_pages[i].add(marks);
        }
        for (const auto& [page, anchor, at] : m_pageMarks) {
            Drawing marks;
            marks.add(Layer::Labels, Lettering{QString::number(pageOf.lower_bound(anchor)->second + 1),
                                               at + Point{0, type.baseline()}, type.size, type.colour,
                                               Face::Regular, Align::Right, std::nullopt, anchor});
            m_pages[page].add(marks);
        }
    }

    struct PageMark {
        std::size_t page;
        QString anchor;
        Point at;
    };

    const LevelView& m_first;
    double m_tightness;
    Paper m_paper;
    Box m_area;
    int m_columns;
    bool m_several;
    Articles m_opening;
    Articles m_closing;
    Articles m_creatures;
    std::vector<Chapter> m_chapters;
    std::vector<Page> m_pages;
    QStringList m_captions;
    std::vector<PageMark> m_pageMarks;
    double m_top = 0; ///< of what is free on the last page
};

} // namespace

std::vector<Page> bookletPages(const std::vector<LevelView>& levels, Paper paper) {
    constexpr std::size_t worthTightening = 12; // pages at most
    Binder usual(levels, paper, 1);
    std::vector<Page> pages = usual.bound();
    // Slightly smaller type may save a last page that is mostly empty.
    for (const double tightness : {0.96, 0.92})
        if (pages.size() > 1 && pages.size() <= worthTightening && usual.shareOfLastPage() < 0.55)
            if (std::vector<Page> fewer = Binder(levels, paper, tightness).bound();
                fewer.size() < pages.size())
                return fewer;
    return pages;
}

Paper halfOf(Paper sheet) {
    return {{std::max(sheet.width, sheet.height).value / 2}, std::min(sheet.width, sheet.height)};
}

std::vector<Page> folded(const std::vector<Page>& pages) {
    const Paper half = pages.front().paper;
    const std::size_t count = (pages.size() + 3) / 4 * 4;
    std::vector<Page> sides;
    for (std::size_t i = 0; i < count / 2; ++i) {
        Page& side = sides.emplace_back(Page{{{2 * half.width.value}, half.height}, pages.front().colour});
        for (const std::size_t page : {i, count - 1 - i})
            for (Panel panel : page < pages.size() ? pages[page].panels : std::vector<Panel>()) {
                // The first page, and every other one, is on the right.
                panel.corner.x += page % 2 == 0 ? half.width.value : 0;
                side.panels.push_back(panel);
            }
    }
    return sides;
}

} // namespace pipdelve
