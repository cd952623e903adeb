#pragma once

#include "core/render/land/courses.h"

namespace pipdelve {

/// A place as it is drawn: a town is larger than a shrine, and all are larger where a square is small.
Symbol enlarged(Symbol symbol, const Style& style);
/// Whether it is drawn at all. From far off only settlements are, and of those only towns have their names.
bool showsAt(const Feature& symbol, const Style& style);
/// About where a place's name goes if nothing is in its way. This needs no fonts.
Box usualPlaceOfName(const Feature& place, const Style& style);

/// Letters the names and numbers of a wilderness so that none overlaps another. Each gives way to what
/// outranks it: the GM's labels and the places themselves, the numbers of hexes that have places, places'
/// names by age, regions', routes' by age, and last the other numbers. A region's keeps to its own hexes. So
/// each is settled by what is near it, and comes out the same in any window.
class Names {
public:
    Names(const Map& map, Id level, Courses& courses, const Style& style);

    /// All that may show in the window. `isBusy` says whether a number there needs a plate behind it.
    Drawing within(const Box& window, const std::function<bool(const Box&)>& isBusy);
    /// What the names take. No peak or tree should stand there.
    std::vector<Box> clearingsNear(const Box& window);

private:
    struct Name {
        std::vector<Lettering> letters;
        std::vector<Box> boxes;
    };
    enum class Rank { Place, Region, Route, Number };

    Name numberOf(Axial hex) const;
    const Name& ofPlace(const Feature& place);
    const Name& ofTract(const Tract& tract);
    const Name& ofRoute(const Feature& route);
    std::optional<Name> onAnArc(const Tract& tract, const Polyline& middles, const Lettering& look,
                                double tracking, bool steep);
    bool liesOn(const Tract& tract, const Name& name) const;
    /// `own` is its id, for its place among those of its rank.
    bool isFree(const Name& name, Rank rank, Id own);
    std::vector<const Name*> namesNear(const Box& window);
    void addNumber(Drawing& drawing, Axial at, const std::function<bool(const Box&)>& isBusy);

    const Map& m_map;
    Id m_level;
    HexGrid m_grid;
    Courses& m_courses;
    const Style& m_style;
    LandColours m_colours;
    double m_coarseness;
    std::map<Id, Name> m_settled;
};

} // namespace pipdelve
