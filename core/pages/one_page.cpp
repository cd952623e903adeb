#include "core/pages/one_page.h"

#include "core/base/text.h"
#include "core/manuscript/needs.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/pages/articles.h"
#include "core/pages/bays.h"
#include "core/pages/columns.h"
#include "core/pages/single_page.h"
#include "core/pages/surround.h"

namespace pipdelve {
namespace {

constexpr double sheetMargin = 8;
constexpr double closeGutter = 3.6;
constexpr double entryGap = 2.2;
constexpr double bandGap = 3.2;
constexpr double narrowestColumn = 43;
constexpr double widestColumn = 72;
/// At which a number on the map is 8 pt.
constexpr double smallestOnePageSquare = 1.7;
constexpr double neverMustTake = 1e9;

/// Of a letter. A sheet cannot well be run without what is needed more than a room's own notes.
double worthOf(double need) {
    return need < need::weakness || need == essential ? 0.15 + need : 4 * need;
}

/// The articles in the order in which they are read: those before the key, its entries, and those after.
struct Copy {
    Articles articles;
    std::size_t firstEntry = 0;
    std::size_t lastEntry = 0;            ///< one past
    std::vector<double> needs{essential}; ///< each that occurs, rising

    /// Its letters that are needed so much, each counting the more for its need if `weighed`.
    double lettersFrom(double leastNeed, bool weighed) const {
        double letters = 0;
        for (const Article& article : articles)
            letters += lettersOf(article, leastNeed, weighed);
        return letters;
    }
    static double lettersOf(const Article& article, double leastNeed, bool weighed) {
        double letters = 1;
        for (const Stanza& stanza : article.stanzas)
            for (const Phrases& cell : stanza.paragraph.cells)
                if (stanza.need >= leastNeed)
                    letters +=
                        static_cast<double>(plainOf(cell).size()) * (weighed ? worthOf(stanza.need) : 1);
        return letters;
    }
};

Copy copyOf(const LevelView& shown, bool withFile) {
    Copy copy;
    const auto add = [&](const Articles& more) {
        copy.articles.insert(copy.articles.end(), more.begin(), more.end());
        return copy.articles.size();
    };
    add(withFile ? sectionsOf(shown.map, Id::None, false) : Articles());
    copy.firstEntry = add(sectionsOf(shown.map, shown.level, false));
    Articles entries = entriesOf(shown.map, shown.level);
    std::erase_if(entries, [](const Article& each) { return !each.saysSomething() && each.title.isEmpty(); });
    copy.lastEntry = add(entries);
    add(sectionsOf(shown.map, shown.level, true));
    add(creatureArticles(shown.map, {shown.level}));
    add(withFile ? sectionsOf(shown.map, Id::None, true) : Articles());
    for (const Article& article : copy.articles)
        for (const Stanza& stanza : article.stanzas)
            copy.needs.push_back(stanza.need);
    std::ranges::sort(copy.needs);
    copy.needs.erase(std::ranges::unique(copy.needs).begin(), copy.needs.end());
    return copy;
}

/// One way round, with so many columns of one size of type. It remembers what it has set.
class Forme {
public:
    Forme(const LevelView& shown, const Copy& copy, Paper sheet, int count, double size)
        : paper(sheet), columns(count), area(sheet.box().grown(-sheetMargin)),
          masthead(mastheadOf(shown, area.width())), legend(legendStripOf(shown, area.width())),
          m_copy(&copy),
          m_measure{&shown,
                    {.size = size, .leading = 1.11, .colour = shown.style.ink, .smallest = eightPoints},
                    columnsIn(area, count, closeGutter).front().width(),
                    45} {}

    Paper paper;
    int columns;
    Box area;
    Plate masthead;
    Plate legend;

    double typeSize() const { return m_measure.type.size; }

    /// Between the title and the legend.
    Box body() const {
        return {area.low + Point{0, masthead.size.y + 1.5}, area.high - Point{0, legend.size.y + 1}};
    }

    const Slugs& slugsOf(std::size_t index, double leastNeed) {
        const Article& article = m_copy->articles[index];
        const auto kept = std::ranges::count_if(article.stanzas,
                                                [&](const Stanza& each) { return each.need >= leastNeed; });
        const auto [place, fresh] = m_set.try_emplace({index, kept});
        if (fresh)
            place->second = setClosely(article.abridged(leastNeed), m_measure);
        return place->second;
    }

    /// `lettered` is false for lines that are only to be measured.
    Slugs run(std::size_t first, std::size_t last, double leastNeed, bool lettered) {
        Slugs all;
        for (std::size_t i = first; i < last; ++i) {
            Slugs own;
            for (const Slug& slug : slugsOf(i, leastNeed))
                own.push_back(lettered ? slug : Slug{{}, slug.height, slug.spaceBefore, slug.keepWithNext});
            append(all, std::move(own), i >= m_copy->lastEntry ? entryGap / 3 : entryGap);
        }
        return all;
    }

    /// The height that what comes before the key, or after it, takes across all columns.
    double bandHeight(bool after, double leastNeed) {
        const auto [place, fresh] = m_bands.try_emplace({after, leastNeed});
        if (fresh)
            if (const Slugs slugs = band(after, leastNeed, false); !slugs.empty())
                place->second =
                    balanced(slugs, 0, columnsIn(body(), columns, closeGutter)).front().height() + bandGap;
        return place->second;
    }
    Slugs band(bool after, double leastNeed, bool lettered) {
        return after ? run(m_copy->lastEntry, m_copy->articles.size(), leastNeed, lettered)
                     : run(0, m_copy->firstEntry, leastNeed, lettered);
    }

private:
    const Copy* m_copy;
    Measure m_measure;
    std::map<std::pair<std::size_t, std::ptrdiff_t>, Slugs> m_set;
    std::map<std::pair<bool, double>, double> m_bands;
};

enum class Manner { ByRoom, InColumns, Overleaf };

struct Draft {
    Forme* forme = nullptr;
    double leastNeed = 0;
    Box frame; ///< of the map
    std::vector<Box> bays;
    double merit = 0;
};

class Imposer {
public:
    Imposer(const LevelView& shown, const Copy& copy, Paper paper) : m_shown(shown), m_copy(copy) {
        for (const Paper& sheet : {paper, paper.turned()})
            for (int count = 1; count * narrowestColumn < sheet.width.value; ++count)
                if (const double width =
                        columnsIn(sheet.box().grown(-sheetMargin), count, closeGutter).front().width();
                    width >= narrowestColumn && width <= widestColumn + (count == 1 ? 20 : 0))
                    for (const double size : {eightPoints * 1.001, eightPoints * 1.15})
                        // Larger type is only for what leaves much of the page empty.
                        if (size < eightPoints * 1.1 ||
                            copy.lettersFrom(0, false) * 9 < paper.width.value * paper.height.value)
                            m_formes.emplace_back(shown, copy, sheet, count, size);
        for (std::size_t i = copy.firstEntry; i < copy.lastEntry; ++i) {
            const Id place = copy.articles[i].place;
            const Hex* hex = shown.map.find<Hex>(place);
            m_rooms.push_back(hex ? gridOf(shown.map, shown.level).centre(hex->at)
                                  : heartOf(shown.map.space(place).shape));
        }
    }

    std::optional<OnePage> imposed(Manner manner) {
        m_manner = manner;
        const Box rough = m_shown.roughExtent().grown(2);
        // The ink depends on the size, and the size on the ink.
        ink(std::sqrt(12'000 / (rough.width() * rough.height())));
        std::optional<Draft> draft = bestDraft(0, std::numeric_limits<double>::max());
        if (draft && std::abs(std::log(weightFor({squareOf(*draft)}) / m_weight)) > 0.01) {
            const double square = squareOf(*draft);
            ink(square * 0.94);
            draft = bestDraft(square * 0.94, square * 1.12);
        }
        if (!draft) {
            ink(smallestSquare());
            draft = bestDraft(0, smallestSquare() * 1.3);
        }
        if (!draft)
            return std::nullopt;
        return manner == Manner::ByRoom ? byRoom(*draft) : inColumns(*draft);
    }

private:
    double smallestSquare() const {
        return isWilderness(m_shown.map, m_shown.level) ? 2.4 : smallestOnePageSquare;
    }
    double squareOf(const Draft& draft) const { return draft.frame.width() / m_map.window.width(); }

    void ink(double square) {
        const double weight = weightFor({std::max(square, smallestSquare())});
        if (std::exchange(m_weight, weight) == weight)
            return;
        const auto drawing = m_shown.inked(weight);
        const Style& style = m_shown.style;
        m_map = {drawing, drawing->box().grown(style.rock == style.paper ? 0.2 : 0.7), {}, 1, style.ground()};
        m_silhouette.emplace(m_map, style.paper);
    }

    std::vector<Lodger> lodgersOf(const Draft& draft, const std::vector<double>& needs) const {
        std::vector<Lodger> lodgers;
        for (std::size_t i = 0; i < m_rooms.size(); ++i)
            lodgers.push_back({heightOf(draft.forme->slugsOf(m_copy.firstEntry + i,
                                                             needs.empty() ? draft.leastNeed : needs[i])) +
                                   entryGap,
                               draft.frame.low + (m_rooms[i] - m_map.window.low) * squareOf(draft)});
        return lodgers;
    }

    Box middleOf(Forme& forme, double leastNeed) const {
        Box middle = forme.body();
        if (m_manner == Manner::ByRoom) {
            middle.low.y += forme.bandHeight(false, leastNeed);
            middle.high.y -= forme.bandHeight(true, leastNeed);
        }
        return middle;
    }

    /// The places for a map of this size, those that leave the most room and are nearest the middle first.
    std::vector<Draft> placings(Forme& forme, double square, double leastNeed, std::size_t most) const {
        const Box middle = middleOf(forme, leastNeed);
        const Point size = (m_map.window.high - m_map.window.low) * square;
        const Point slack = middle.high - middle.low - size;
        if (slack.x < 0 || slack.y < 0)
            return {};
        const std::vector<Box> columns = columnsIn(middle, forme.columns, closeGutter);
        std::vector<double> lefts{middle.low.x + slack.x / 2};
        for (auto first = columns.begin(); first != columns.end(); ++first)
            for (auto last = first; last != columns.end(); ++last)
                if (const double spare = last->high.x - first->low.x - size.x;
                    spare > -3 && spare < first->width())
                    lefts.push_back(
                        std::clamp(first->low.x + spare / 2, middle.low.x, middle.low.x + slack.x));
        std::vector<Draft> drafts;
        for (const double left : lefts)
            for (const double down :
                 m_manner == Manner::ByRoom ? std::vector{0.5, 0.3, 0.7, 0.0, 1.0} : std::vector{0.0}) {
                const Point corner{left, middle.low.y + slack.y * down};
                Draft draft{&forme, leastNeed, {corner, corner + size}};
                draft.bays = m_silhouette->baysIn(columns, draft.frame);
                for (const Box& bay : draft.bays)
                    draft.merit += bay.height();
                draft.merit -= 0.9 * distance(draft.frame.centre(), middle.centre());
                drafts.push_back(std::move(draft));
            }
        std::ranges::stable_sort(drafts, std::greater(), &Draft::merit);
        drafts.resize(std::min(drafts.size(), most));
        return drafts;
    }

    std::vector<Box> columnsOverleaf(const Forme& forme) const {
        return m_manner == Manner::Overleaf ? columnsIn(forme.area, forme.columns, closeGutter)
                                            : std::vector<Box>();
    }

    bool fits(const Draft& draft) const {
        if (m_manner == Manner::ByRoom)
            return lodgingsFor(lodgersOf(draft, {}), draft.bays, Effort::AnyThatFits).has_value();
        const Slugs slugs = draft.forme->run(0, m_copy.articles.size(), draft.leastNeed, false);
        std::vector<Box> columns = draft.bays;
        std::ranges::copy(columnsOverleaf(*draft.forme), std::back_inserter(columns));
        return !columns.empty() && breaksOf(slugs, 0, columns, neverMustTake).back() == slugs.size();
    }

    /// With as many words as there is room for.
    std::optional<Draft> fullest(Forme& forme, double square) const {
        std::optional<Draft> best;
        // No more can fit than would cover the paper.
        const double most =
            forme.area.width() * forme.area.height() * (m_manner == Manner::Overleaf ? 2 : 1) / 3;
        auto low = std::ranges::partition_point(
            m_copy.needs, [&](double need) { return m_copy.lettersFrom(need, false) > most; });
        for (auto high = m_copy.needs.end(); low < high;) {
            const auto need = low + (high - low) / 2;
            const std::vector<Draft> drafts = placings(forme, square, *need, 3);
            if (const auto found =
                    std::ranges::find_if(drafts, [&](const Draft& each) { return fits(each); });
                found != drafts.end())
                std::tie(best, high) = std::pair(*found, need);
            else
                low = need + 1;
        }
        return best;
    }

    std::optional<Draft> bestDraft(double least, double most) {
        // With this, a map takes about a quarter of a page that could not hold all the words anyway.
        constexpr double worthOfSize = 0.3;
        constexpr double largestOnePageSquare = 9;
        std::optional<Draft> best;
        const double all = m_copy.lettersFrom(0, true);
        for (Forme& forme : m_formes) {
            if (m_shown.progress)
                m_shown.progress(0);
            const double top =
                std::min({most, largestOnePageSquare, forme.body().width() / m_map.window.width(),
                          forme.body().height() / m_map.window.height()});
            for (int step = 0; top * std::pow(0.94, step) >= std::max(least, smallestSquare()); ++step) {
                const double square = top * std::pow(0.94, step);
                const double ofSize = worthOfSize * std::log(square) + 0.7 * std::log(forme.typeSize());
                if (best && 1 + ofSize < best->merit)
                    break;
                std::optional<Draft> draft = fullest(forme, square);
                if (!draft)
                    continue;
                draft->merit = m_copy.lettersFrom(draft->leastNeed, true) / all + ofSize -
                               0.0006 * distance(draft->frame.centre(), forme.body().centre());
                if (!best || draft->merit > best->merit)
                    best = draft;
            }
        }
        return best;
    }

    Page frontOf(const Draft& draft) const {
        const Forme& forme = *draft.forme;
        Page page{forme.paper, m_shown.style.paper, {m_map}};
        page.panels.front().corner = draft.frame.low;
        page.panels.front().scale = squareOf(draft);
        page.anchors.push_back({"map", draft.frame.low, Text::tr("Map")});
        page.add(forme.masthead.marks, forme.area.low);
        page.add(forme.legend.marks, {forme.area.low.x, forme.area.high.y - forme.legend.size.y});
        return page;
    }

    /// What each entry keeps, once those with room to spare in their bays have taken back what they can.
    std::vector<double> toppedUp(const Draft& draft, const std::vector<std::size_t>& lodgings) const {
        std::vector<double> needs(m_rooms.size(), draft.leastNeed);
        for (auto need = m_copy.needs.rbegin(); need != m_copy.needs.rend(); ++need) {
            std::vector<double> more = needs;
            bool allowed = *need < draft.leastNeed;
            for (std::size_t i = 0; allowed && i < more.size(); ++i)
                if (const auto& stanzas = m_copy.articles[m_copy.firstEntry + i].stanzas;
                    std::ranges::count(stanzas, *need, &Stanza::need) > 0) {
                    // Nothing comes back before what is needed more.
                    allowed = std::ranges::none_of(stanzas, [&](const Stanza& each) {
                        return each.need > *need && each.need < needs[i];
                    });
                    more[i] = *need;
                }
            std::vector<double> loads(draft.bays.size());
            const std::vector<Lodger> lodgers = allowed ? lodgersOf(draft, more) : std::vector<Lodger>();
            for (std::size_t i = 0; i < lodgers.size(); ++i)
                allowed = (loads[lodgings[i]] += lodgers[i].height) <=
                              draft.bays[lodgings[i]].height() + entryGap &&
                          allowed;
            if (allowed)
                needs = more;
        }
        return needs;
    }

    struct Settled {
        Draft draft;
        std::vector<std::size_t> lodgings;
        std::vector<double> needs;
        double kept = 0;
    };

    /// A page that is quite full leaves no choice of where an entry goes. This tries other places for the
    /// map, and a few words less, to bring the entries nearer to their rooms.
    Settled settled(const Draft& fullest) const {
        constexpr double worthOfNearness = 0.004; // shares of the words, for a millimetre
        constexpr std::size_t placesTried = 5;
        std::optional<Settled> best;
        const double most = m_copy.lettersFrom(fullest.leastNeed, false);
        double last = -1;
        for (const double share : {1.0, 0.97, 0.93, 0.88}) {
            const double need =
                *std::ranges::partition_point(m_copy.needs.begin(), m_copy.needs.end() - 1, [&](double each) {
                    return each < fullest.leastNeed || m_copy.lettersFrom(each, false) > most * share;
                });
            if (std::exchange(last, need) == need)
                continue;
            for (const Draft& draft : placings(*fullest.forme, squareOf(fullest), need, placesTried)) {
                const auto lodgings = lodgingsFor(lodgersOf(draft, {}), draft.bays, Effort::Nearest);
                if (!lodgings)
                    continue;
                Settled next{draft, *lodgings, toppedUp(draft, *lodgings)};
                const auto lettersKept = [&](bool weighed) {
                    double kept = m_copy.lettersFrom(need, weighed);
                    for (std::size_t i = 0; i < next.needs.size(); ++i)
                        for (const auto& [from, sign] : {std::pair(next.needs[i], 1), std::pair(need, -1)})
                            kept +=
                                sign * Copy::lettersOf(m_copy.articles[m_copy.firstEntry + i], from, weighed);
                    return kept / m_copy.lettersFrom(0, weighed);
                };
                next.kept = lettersKept(false);
                next.draft.merit =
                    lettersKept(true) -
                    worthOfNearness * remotenessOf(lodgersOf(draft, next.needs), draft.bays, *lodgings);
                if (!best || next.draft.merit > best->draft.merit)
                    best = std::move(next);
            }
        }
        return best.value();
    }

    OnePage byRoom(const Draft& fullest) const {
        const Settled chosen = settled(fullest);
        const Draft& draft = chosen.draft;
        const std::vector<std::size_t>& lodgings = chosen.lodgings;
        const std::vector<double>& needs = chosen.needs;
        Forme& forme = *draft.forme;
        Page page = frontOf(draft);
        const Box middle = middleOf(forme, draft.leastNeed);
        const auto addBand = [&](bool after) {
            const Slugs slugs = forme.band(after, draft.leastNeed, true);
            const Box body = forme.body();
            const Box box = after ? Box{{body.low.x, middle.high.y + bandGap}, body.high}
                                  : Box{body.low, {body.high.x, middle.low.y - bandGap}};
            if (slugs.empty())
                return;
            pour(page, slugs, 0, columnsIn(box, forme.columns, closeGutter), neverMustTake);
            const double y = after ? middle.high.y + bandGap * 0.6 : middle.low.y - bandGap * 0.6;
            Drawing rule;
            rule.add(Layer::Walls,
                     Stroke{{{{body.low.x, y}, {body.high.x, y}}}, 0.25, m_shown.style.ink, Nib::Flat});
            page.add(rule);
        };
        addBand(false);
        const std::vector<Lodger> lodgers = lodgersOf(draft, needs);
        const std::vector<double> tops = topsOf(lodgers, draft.bays, lodgings);
        for (std::size_t i = 0; i < lodgers.size(); ++i) {
            const Box& bay = draft.bays[lodgings[i]];
            const std::size_t index = m_copy.firstEntry + i;
            pour(page, forme.slugsOf(index, needs[i]), 0,
                 {{{bay.low.x, tops[i]}, {bay.high.x, tops[i] + lodgers[i].height}}}, 0);
        }
        addBand(true);
        return {{page}, chosen.kept};
    }

    OnePage inColumns(const Draft& draft) const {
        const Slugs slugs = draft.forme->run(0, m_copy.articles.size(), draft.leastNeed, true);
        OnePage sheet{{frontOf(draft)},
                      m_copy.lettersFrom(draft.leastNeed, false) / m_copy.lettersFrom(0, false)};
        const std::size_t next = pour(sheet.sides.front(), slugs, 0, draft.bays, neverMustTake).next;
        if (next < slugs.size())
            pour(sheet.sides.emplace_back(Page{draft.forme->paper, m_shown.style.paper}), slugs, next,
                 balanced(slugs, next, columnsOverleaf(*draft.forme)), neverMustTake);
        return sheet;
    }

    const LevelView& m_shown;
    const Copy& m_copy;
    std::vector<Forme> m_formes;
    std::vector<Point> m_rooms; ///< of the entries, on the map
    Manner m_manner = Manner::ByRoom;
    double m_weight = 0;
    Panel m_map;
    std::optional<Silhouette> m_silhouette;
};

} // namespace

OnePage onePageOf(const LevelView& shown, Paper paper, bool twoSided, bool withFile) {
    const Copy copy = copyOf(shown, withFile);
    if (copy.articles.empty())
        return {{fittedPage(shown, paper, false)}};
    const Box extent = shown.roughExtent();
    const double sheet = paper.width.value * paper.height.value;
    // What plainly cannot fit is refused before any inking.
    if (copy.lettersFrom(essential, false) * 3 < sheet * (twoSided ? 2 : 1) &&
        extent.width() * extent.height() * smallestOnePageSquare * smallestOnePageSquare < sheet) {
        Imposer imposer(shown, copy, paper);
        std::optional<OnePage> one = imposer.imposed(Manner::ByRoom);
        if (!one)
            one = imposer.imposed(Manner::InColumns);
        if (twoSided && (!one || one->shareKept < 1))
            if (std::optional<OnePage> both = imposer.imposed(Manner::Overleaf))
                one = both;
        if (one)
            return *one;
    }
    throw DoesNotFit(
        twoSided
            ? Text::tr(
                  "The map and the key do not fit on both sides of this paper at 8 pt, even shortened. Use larger paper, or print a booklet.")
            : Text::tr(
                  "The map and the key do not fit on one side of this paper at 8 pt, even shortened. Use larger paper or two sides, or print a booklet."));
}

} // namespace pipdelve
