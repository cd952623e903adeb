#include "core/render/land/names.h"

#include "core/base/text.h"
#include "core/map/key.h"
#include "core/map/places.h"
#include "core/render/lettering.h"

#include <QTextBoundaryFinder>

#include <set>

namespace pipdelve {
namespace {

/// No place's name reaches further from it, at the usual size.
constexpr double placeNameReach = 9;
constexpr qsizetype longestName = 40;
constexpr double numberAbove = -2.1;

QString lettersOf(const QString& name) {
    const QString plain = capitalised(withoutMarks(name).simplified());
    return plain.size() > longestName ? plain.left(longestName - 1) + "…" : plain;
}

/// At the space that is nearest to its middle.
QStringList inTwo(const QString& text) {
    const qsizetype middle = text.size() / 2;
    const qsizetype before = text.lastIndexOf(' ', middle);
    const qsizetype after = text.indexOf(' ', middle);
    const qsizetype space = after < 0 || (before >= 0 && middle - before < after - middle) ? before : after;
    return space < 0 ? QStringList{text} : QStringList{text.left(space), text.mid(space + 1)};
}

QStringList linesOfPlace(const Feature& place) {
    constexpr qsizetype longestLine = 14;
    const QString text = lettersOf(place.name);
    return text.size() > longestLine ? inTwo(text) : QStringList{text};
}

double sizeOfPlace(const Feature& place, const Style& style) {
    const SiteKind kind = siteKindOf(place).value();
    if (place.name.trimmed().isEmpty() || (isFromFarOff(style) && kind != SiteKind::Town))
        return 0;
    return coarsenessOf(style) * (kind == SiteKind::Town ? 1 : (kind == SiteKind::Village ? 0.84 : 0.74));
}

/// What a stretch of a line of text takes.
Box boxOf(Point start, Point way, double width, double size) {
    return bounds(transformed(rectangle({{-0.06 * size, -0.8 * size}, {width + 0.06 * size, 0.24 * size}}),
                              Transform::placing(start, way)));
}

QStringList graphemesOf(const QString& text) {
    QStringList letters;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype from = 0, to = finder.toNextBoundary(); to > 0;
         from = std::exchange(to, finder.toNextBoundary()))
        letters << text.mid(from, to - from);
    return letters;
}

bool anyTouch(const std::vector<Box>& these, const std::vector<Box>& those) {
    return std::ranges::any_of(these, [&](const Box& one) {
        return std::ranges::any_of(those, [&](const Box& other) { return one.touches(other); });
    });
}

bool isLabelOver(const Feature& feature, const std::vector<Box>& boxes) {
    return std::holds_alternative<Label>(feature.form) &&
           anyTouch(boxes, {bounds(groundOf(feature.form)).grown(0.1)});
}

/// A region's name stands in a clearing, so its halo can be lost in the ground.
QRgb haloOn(LandKind kind, const LandColours& colours) {
    switch (kind) {
    case LandKind::Sea:
        return colours.water;
    case LandKind::Lake:
        return colours.shallows;
    case LandKind::Forest:
        return mixed(colours.leaves, colours.halo, 0.4);
    case LandKind::Mountains:
    case LandKind::Hills:
        return mixed(colours.high, colours.halo, 0.35);
    default:
        return mixed(colours.ground, colours.halo, 0.35);
    }
}

/// Lines one under another about a middle.
template <class Name>
Name stackedAt(const QStringList& lines, Point middle, Lettering look) {
    constexpr double leading = 1.05;
    Name name;
    look.at = baselineFor(middle - Point{0, look.size * leading * static_cast<double>(lines.size() - 1) / 2},
                          look.size);
    for (const QString& line : lines) {
        look.text = line;
        name.letters.push_back(look);
        name.boxes.push_back(boxOf(startOf(look), {1, 0}, widthOf(line, look.face) * look.size, look.size));
        look.at.y += look.size * leading;
    }
    return name;
}

} // namespace

Symbol enlarged(Symbol symbol, const Style& style) {
    const std::optional<SiteKind> kind =
        findSymbol(symbol.name) ? findSymbol(symbol.name)->site : std::nullopt;
    if (kind)
        symbol.size *= std::sqrt(coarsenessOf(style)) *
                       (kind == SiteKind::Town ? 1.25 : (kind <= SiteKind::Stronghold ? 1 : 0.86));
    return symbol;
}

bool showsAt(const Feature& symbol, const Style& style) {
    return !isFromFarOff(style) || symbol.byHand ||
           siteKindOf(symbol).value_or(SiteKind::Wonder) <= SiteKind::Stronghold;
}

Box usualPlaceOfName(const Feature& place, const Style& style) {
    const double size = sizeOfPlace(place, style);
    const QStringList lines = linesOfPlace(place);
    const Box symbol = bounds(enlarged(*place.symbol(), style));
    const double half = 0.23 * size * static_cast<double>(std::ranges::max(lines, {}, &QString::size).size());
    return size == 0
               ? Box()
               : Box{{symbol.centre().x - half, symbol.high.y},
                     {symbol.centre().x + half, symbol.high.y + size * static_cast<double>(lines.size())}};
}

Names::Names(const Map& map, Id level, Courses& courses, const Style& style)
    : m_map(map), m_level(level), m_grid(gridOf(map, level)), m_courses(courses), m_style(style),
      m_colours(style), m_coarseness(coarsenessOf(style)) {}

bool Names::isFree(const Name& name, Rank rank, Id own) {
    Box all;
    for (const Box& box : name.boxes)
        all.add(box);
    if (m_style.frame && !m_style.frame->grown(-0.1).contains(all))
        return false;
    const std::vector<const Feature*> near =
        m_map.near<Feature>(m_level, all.grown(placeNameReach * m_coarseness));
    for (const Feature* feature : near) {
        const bool place = siteKindOf(*feature) && showsAt(*feature, m_style);
        if (isLabelOver(*feature, name.boxes))
            return false;
        if (!place)
            continue;
        const Box symbol = bounds(enlarged(*feature->symbol(), m_style));
        if (anyTouch(name.boxes, {symbol.grown(-0.08 * symbol.width())}) ||
            (m_style.hexNumbers && !isFromFarOff(m_style) &&
             anyTouch(name.boxes, numberOf(hexOf(m_map, *feature)).boxes)))
            return false;
    }
    for (const Feature* feature : near)
        if (siteKindOf(*feature) && (rank > Rank::Place || feature->id < own) &&
            all.grown(placeNameReach * m_coarseness).contains(feature->symbol()->at) &&
            anyTouch(name.boxes, ofPlace(*feature).boxes))
            return false;
    if (rank <= Rank::Region)
        return true;
    for (const Hex* hex : hexesNear(m_map, m_level, all))
        if (const Tract* tract = m_map.find<Tract>(hex->tract);
            tract && anyTouch(name.boxes, ofTract(*tract).boxes))
            return false;
    return std::ranges::none_of(near, [&](const Feature* feature) {
        return routeOf(*feature) && !feature->name.isEmpty() && (rank > Rank::Route || feature->id < own) &&
               nearestOnLine(routeOf(*feature)->line, all.centre()).distance <
                   all.longerSide() + 4 * m_coarseness &&
               anyTouch(name.boxes, ofRoute(*feature).boxes);
    });
}

Names::Name Names::numberOf(Axial hex) const {
    const Hex* known = hexAt(m_map, m_level, hex);
    return stackedAt<Name>({pipdelve::numberOf(hex)}, m_grid.centre(hex) + Point{0, numberAbove},
                           {.size = 0.5 * m_coarseness,
                            .colour = m_style.ink,
                            .align = Align::Centre,
                            .link = known ? referenceTo(known->id) : QString()});
}

const Names::Name& Names::ofPlace(const Feature& place) {
    if (m_settled.contains(place.id))
        return m_settled.at(place.id);
    const SiteKind kind = siteKindOf(place).value();
    const Hex* hex = hexAt(m_map, m_level, hexOf(m_map, place));
    const Box symbol = bounds(enlarged(*place.symbol(), m_style));
    Lettering look{.colour = m_style.ink,
                   .face = isSettlement(kind) ? Face::Bold : Face::Regular,
                   .align = Align::Centre,
                   .halo = m_colours.halo,
                   .link = hex ? referenceTo(hex->id) : QString()};
    for (const double shrunk : {1.0, 0.86, 0.74})
        for (const QStringList& lines : {linesOfPlace(place), inTwo(lettersOf(place.name))}) {
            look.size = sizeOfPlace(place, m_style) * shrunk;
            if (look.size == 0)
                return m_settled[place.id];
            Box own;
            for (const Box& box : stackedAt<Name>(lines, {}, look).boxes)
                own.add(box);
            const Point reach =
                (symbol.high - symbol.low) * 0.44 + (own.high - own.low) * 0.5 + Point{0.05, 0.05};
            for (const Point way : Polyline{{0, 1},
                                            {0.3, 1},
                                            {-0.3, 1},
                                            {0.6, 1},
                                            {-0.6, 1},
                                            {1, 0.2},
                                            {-1, 0.2},
                                            {0, -1},
                                            {1, -0.5},
                                            {-1, -0.5}}) {
                const Point off{way.x * reach.x, way.y * reach.y};
                if (std::abs(off.x) + own.width() / 2 > placeNameReach * m_coarseness ||
                    std::abs(off.y) + own.height() / 2 > placeNameReach * m_coarseness)
                    continue;
                if (Name name = stackedAt<Name>(lines, symbol.centre() + off - own.centre(), look);
                    isFree(name, Rank::Place, place.id))
                    return m_settled[place.id] = std::move(name);
            }
        }
    return m_settled[place.id];
}

bool Names::liesOn(const Tract& tract, const Name& name) const {
    return std::ranges::all_of(name.boxes, [&](const Box& box) {
        return std::ranges::all_of(subdivided(unrolled(rectangle(box)), 1), [&](Point point) {
            const Hex* hex = hexAt(m_map, m_level, m_grid.at(point));
            return hex && hex->tract == tract.id;
        });
    });
}

std::optional<Names::Name> Names::onAnArc(const Tract& tract, const Polyline& middles, const Lettering& look,
                                          double tracking, bool steep) {
    const QStringList letters = graphemesOf(look.text);
    std::vector<double> widths;
    double whole = -tracking * look.size;
    for (const QString& letter : letters)
        whole += widths.emplace_back(widthOf(letter, look.face) * look.size) + tracking * look.size;
    const double radius = 1.9 * whole;
    const auto isOwn = [&](Point point) {
        const Hex* hex = hexAt(m_map, m_level, m_grid.at(point));
        return hex && hex->tract == tract.id;
    };
    for (const Point middle : middles)
        for (const double slant :
             steep ? std::array{-45, 45, -62, 62, -84} : std::array{0, -14, 14, -28, 28}) {
            const Point way = heading(slant);
            if (!isOwn(middle + way * (whole / 2)) || !isOwn(middle - way * (whole / 2)) ||
                !isOwn(middle + way * (whole / 4)) || !isOwn(middle - way * (whole / 4)))
                continue;
            Name name;
            double along = -whole / 2;
            for (qsizetype i = 0; i < letters.size(); along += widths[i++] + tracking * look.size) {
                Lettering letter = look;
                letter.text = letters[i];
                letter.way = tidy(turned(way, (along + widths[i] / 2) / radius * 57.3));
                letter.at =
                    tidy(middle +
                         turned({along, along * along / (2 * radius) - whole / 30 + 0.28 * look.size}, way));
                name.boxes.push_back(
                    boxOf(letter.at, letter.way, widths[i] + tracking * look.size, look.size));
                if (letter.text != " ")
                    name.letters.push_back(letter);
            }
            if (liesOn(tract, name) && isFree(name, Rank::Region, tract.id))
                return name;
        }
    return std::nullopt;
}

const Names::Name& Names::ofTract(const Tract& tract) {
    if (m_settled.contains(tract.id))
        return m_settled.at(tract.id);
    Polyline middles;
    Point sum;
    for (const Axial at : hexesAround(tract.heart, 3))
        if (const Hex* hex = hexAt(m_map, m_level, at);
            hex && hex->tract == tract.id && (!m_style.frame || m_style.frame->contains(m_grid.centre(at)))) {
            sum = sum + m_grid.centre(at);
            for (const Point off : Polyline{{}, {0, 1.3}, {0, -1.1}, {1.6, 0.3}, {-1.6, 0.3}})
                middles.push_back(m_grid.centre(at) + off);
        }
    const auto hexes = static_cast<double>(middles.size()) / 5;
    const QString text = lettersOf(tract.name);
    if (middles.empty() || text.isEmpty() || (isFromFarOff(m_style) && hexes < 7))
        return m_settled[tract.id];
    std::ranges::stable_sort(middles, {}, [&](Point point) { return distance(point, sum * (1 / hexes)); });
    middles.resize(std::min<std::size_t>(middles.size(), 60));
    const bool water = tract.kind >= LandKind::Lake;
    Lettering look{.text = text,
                   .colour = m_style.coloured && water ? 0xFF173A52 : m_style.ink,
                   .face = water ? Face::Italic : Face::BoldItalic,
                   .halo = haloOn(tract.kind, m_colours)};
    struct Manner {
        double size;
        double tracking;
        bool steep;
    };
    // Level and smaller is better than steep, except at sea.
    for (const auto [size, tracking, steep] : std::initializer_list<Manner>{{1.7, 0.36, false},
                                                                            {1.4, 0.3, false},
                                                                            {1.25, 0.18, false},
                                                                            {1.5, 0.36, water},
                                                                            {1.05, 0.14, false},
                                                                            {1.25, 0.18, true},
                                                                            {0.9, 0.1, false},
                                                                            {1, 0.12, true}}) {
        look.size = size * m_coarseness;
        if (!isJoinedUp(text) && hexes * 0.17 + 0.5 > size)
            if (auto name = onAnArc(tract, middles, look, tracking, steep))
                return m_settled[tract.id] = std::move(*name);
    }
    look.align = Align::Centre;
    for (const double size : {hexes > 2 ? 0.95 : 0.68, 0.8, 0.62})
        for (const QStringList& lines : {inTwo(text), QStringList{text}})
            for (const Point middle : middles) {
                look.size = std::min(size, hexes > 2 ? size : 0.68) * m_coarseness;
                if (Name name = stackedAt<Name>(lines, middle, look);
                    liesOn(tract, name) && isFree(name, Rank::Region, tract.id))
                    return m_settled[tract.id] = std::move(name);
            }
    return m_settled[tract.id];
}

const Names::Name& Names::ofRoute(const Feature& route) {
    if (m_settled.contains(route.id))
        return m_settled.at(route.id);
    const RouteInkPtr course = m_courses.of(m_map, route);
    const Polyline& line = course->line;
    Lettering look{.text = lettersOf(route.name),
                   .size = 0.74 * m_coarseness,
                   .colour = m_style.coloured && isRiver(route) ? 0xFF173A52 : m_style.ink,
                   .face = Face::Italic,
                   .halo = m_colours.halo};
    const double width = widthOf(look.text, look.face) * look.size;
    std::vector<std::pair<double, Lettering>> choices;
    for (std::size_t from = 0, to = 0; from < line.size() && (!isFromFarOff(m_style) || route.byHand);
         from += 3) {
        for (to = from; to + 1 < line.size() && distance(line[from], line[to]) < width && to < from + 60;)
            ++to;
        if (distance(line[from], line[to]) < 0.8 * width && from > 0)
            continue;
        const Point middle = between(line[from], line[to], 0.5);
        look.way = tidy(unit(line[to] - line[from]) * (line[to].x < line[from].x ? -1 : 1));
        for (const double side : {-1.0, 1.0}) {
            double bulge = 0;
            double hollow = 0;
            for (std::size_t i = from; i <= to; ++i) {
                bulge = std::max(bulge, side * cross(look.way, line[i] - middle));
                hollow = std::max(hollow, -side * cross(look.way, line[i] - middle));
            }
            look.at = tidy(middle - look.way * (width / 2) +
                           rightOf(look.way) * (side * (bulge + 0.3 + (side < 0 ? 0.15 : 0.66) * look.size)));
            const double offCentre =
                std::abs(static_cast<double>(from + to) / static_cast<double>(line.size()) - 1.1);
            if (bulge < 1.2)
                choices.emplace_back(1.5 * bulge + hollow + std::abs(look.way.y) + 0.6 * offCentre +
                                         (side > 0 ? 0.15 : 0),
                                     look);
        }
    }
    std::ranges::stable_sort(choices, {}, &std::pair<double, Lettering>::first);
    for (const auto& [drawback, choice] : choices) {
        Name name{{choice}};
        const int parts = static_cast<int>(width / choice.size) + 1;
        for (int part = 0; part < parts; ++part)
            name.boxes.push_back(boxOf(choice.at + choice.way * (width * part / parts), choice.way,
                                       width / parts, choice.size));
        const auto isOnLand = [&](const Box& box) {
            const Hex* hex = hexAt(m_map, m_level, m_grid.at(box.centre()));
            return hex && !hex->terrain.isWater();
        };
        if ((route.byHand || std::ranges::all_of(name.boxes, isOnLand)) &&
            isFree(name, Rank::Route, route.id))
            return m_settled[route.id] = std::move(name);
    }
    return m_settled[route.id];
}

void Names::addNumber(Drawing& drawing, Axial at, const std::function<bool(const Box&)>& isBusy) {
    const Hex* hex = hexAt(m_map, m_level, at);
    const bool hasPlace = placeIn(m_map, m_level, at) != nullptr;
    const bool keyed = hasPlace || (hex && hex->key.value_or(Key()) != Key());
    if (!keyed && (!m_style.grid || (m_style.frame && !m_style.frame->grown(-1).contains(m_grid.centre(at)))))
        return;
    Name name = numberOf(at);
    const Box box = name.boxes.front();
    if (std::ranges::any_of(m_map.near<Feature>(m_level, box.grown(0.1)),
                            [&](const Feature* each) { return isLabelOver(*each, name.boxes); }))
        return;
    // The shore wanders over the top of a hex.
    const auto isOverTheShore = [&](double aside) {
        const Hex* above = hexAt(m_map, m_level, m_grid.at(box.centre() + Point{aside, -1.2}));
        return above && above->terrain.isWater() != hex->terrain.isWater();
    };
    const bool busy =
        hex && (isBusy(box) || isOverTheShore(-1.6) || isOverTheShore(0) || isOverTheShore(1.6));
    // A country with names can spare the numbers that would pock it.
    if (!hasPlace && (((busy || (hex && hex->terrain.isWater())) && !keyed && !m_map.all<Tract>().empty()) ||
                      !isFree(name, Rank::Number, Id::None)))
        return;
    const LandKind kind = hex ? kindOf(hex->terrain) : LandKind::Plain;
    const QRgb ground =
        !hex ? m_style.rock
             : (kind >= LandKind::Lake
                    ? m_colours.water
                    : (kind == LandKind::Forest && !busy ? m_colours.leaves : m_colours.ground));
    if (busy || (hex && hasPlace))
        drawing.add(Layer::Doors,
                    Stroke{{{{box.low.x + 0.15, box.centre().y}, {box.high.x - 0.15, box.centre().y}}},
                           box.height() * 0.92,
                           ground});
    const QRgb ink = !hex && m_style.hasDarkRock() ? m_colours.ground : m_style.ink;
    name.letters.front().colour = keyed ? ink : mixed(ink, ground, hex ? 0.42 : 0.55);
    drawing.add(Layer::Numbers, name.letters.front());
}

std::vector<const Names::Name*> Names::namesNear(const Box& window) {
    std::set<Id> tracts;
    for (const Hex* hex : hexesNear(m_map, m_level, window.grown(1)))
        tracts.insert(hex->tract);
    std::vector<const Name*> names;
    for (const Id id : tracts)
        if (const Tract* tract = m_map.find<Tract>(id))
            names.push_back(&ofTract(*tract));
    for (const Feature* feature : m_map.near<Feature>(m_level, window.grown(placeNameReach * m_coarseness)))
        if (!feature->name.trimmed().isEmpty() && (routeOf(*feature) || siteKindOf(*feature)))
            names.push_back(routeOf(*feature) ? &ofRoute(*feature) : &ofPlace(*feature));
    return names;
}

std::vector<Box> Names::clearingsNear(const Box& window) {
    std::vector<Box> clearings;
    for (const Name* name : namesNear(window))
        std::ranges::copy_if(name->boxes, std::back_inserter(clearings),
                             [&](const Box& box) { return box.touches(window); });
    return clearings;
}

Drawing Names::within(const Box& window, const std::function<bool(const Box&)>& isBusy) {
    Drawing drawing;
    for (const Name* name : namesNear(window))
        for (const Lettering& letter : name->letters)
            drawing.add(Layer::Labels, letter);
    if (m_style.hexNumbers && !isFromFarOff(m_style))
        for (const Axial at : hexesShown(m_map, m_level, window, m_style.blankHexes))
            addNumber(drawing, at, isBusy);
    return drawing;
}

} // namespace pipdelve
