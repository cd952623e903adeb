#include "core/scenes/directing.h"

#include "core/scenes/landforms.h"
#include "core/scenes/spans.h"

namespace pipdelve {
namespace {

// In square squares: the floors that get the least and the most of a thing.
constexpr double smallRoom = 8;
constexpr double greatHall = 70;

Arrangement usualFor(const SymbolEntry& entry, int count) {
    switch (entry.stance) {
    case Stance::Wall:
        return count == 1 && entry.convention && entry.levelsDown == 0 ? Arrangement::Focus
                                                                       : Arrangement::Row;
    case Stance::Corner:
        return Arrangement::Corner;
    case Stance::Middle:
        return Arrangement::Middle;
    case Stance::Spanning:
        return Arrangement::Across;
    case Stance::Barring:
        return Arrangement::End;
    case Stance::Loose:
        break;
    }
    if (entry.startsHidden || entry.fit == Fit::Repeats)
        return Arrangement::Trail;
    if (entry.isNatural() || entry.flat)
        return Arrangement::Clumps;
    return entry.blocksSight.empty() ? Arrangement::Heap : Arrangement::Aisle;
}

bool hangs(const SymbolEntry& entry) {
    return entry.name == "web";
}

bool isColumn(const QString& name) {
    return name == "pillar" || name == "square-pillar";
}

void arrange(Setter& setter, Arrangement how) {
    if (mustSpan(setter.entry))
        return how == Arrangement::End && setter.entry.stance == Stance::Barring ? setBarring(setter)
                                                                                 : setAcross(setter);
    // What is not made to be lengthened hangs in a corner of a room, or stands in a row.
    if (how == Arrangement::Across && setter.entry.fit == Fit::Fixed)
        how = setter.entry.stance == Stance::Corner ? Arrangement::Corner : Arrangement::Row;
    if (hangs(setter.entry) && (how == Arrangement::Clumps || how == Arrangement::Heap))
        how = Arrangement::Lining;
    // In the order of Arrangement.
    constexpr std::array arrangements{setInMiddle,  setAtFocus, setInRow,   setLining,   setInHeap,
                                      setInCorners, setInRanks, setInAisle, setInClumps, setByDoor,
                                      setAcross,    setAtEnd,   setInRing,  setFlanking, setBefore,
                                      setBeside,    setOn,      setOnShore, setInTrail};
    static_assert(arrangements.size() == spellings(Arrangement()).size());
    arrangements.at(static_cast<std::size_t>(how))(setter);
}

/// Returns how many that it must have are missing.
int setOutSymbols(Stage& stage, const SymbolEntry& entry, const ScenePart& part, int wanted) {
    if (isCrossing(entry))
        return bridgeHollow(stage, &entry) ? 0 : part.least;
    if (isColumn(entry.name) && stage.holds([](const Form& form) {
            const auto* symbol = std::get_if<Symbol>(&form);
            return symbol && isColumn(symbol->name);
        }))
        return 0;
    // A fall of rock takes the shape of a cave's walls, as no picture can.
    if (entry.name == "cave-in" && (stage.rough() || stage.walk().empty()))
        return layLandform(stage, Landform::Rubble) ? 0 : part.least;
    Arrangement how = part.how.value_or(usualFor(entry, wanted));
    // Columns by the walls stand in two lines, as they were built.
    if (how == Arrangement::Lining && !entry.blocksSight.empty() && entry.stance == Stance::Loose &&
        !entry.isNatural())
        how = Arrangement::Aisle;
    if (how == Arrangement::Flank || how == Arrangement::Aisle || (how == Arrangement::Corner && wanted > 1))
        wanted = std::max(part.least, std::min(wanted + wanted % 2, part.most));
    Setter first(stage, entry, part.least, wanted, 1);
    arrange(first, how);
    std::vector<Symbol> placed = first.placed();
    const bool afloat = how == Arrangement::On && stage.host.symbols.empty();
    const auto goOn = [&](double scale, const std::function<void(Setter&)>& set) {
        const int missing = part.least - static_cast<int>(placed.size());
        if (missing <= 0 || mustSpan(entry))
            return;
        Setter rest(stage, entry, missing, missing, scale);
        set(rest);
        placed.insert(placed.end(), rest.placed().begin(), rest.placed().end());
    };
    // What must be there goes wherever it can, and a little smaller if need be.
    for (const double scale : {1.0, 0.8}) {
        if (scale < 1)
            goOn(scale, [&](Setter& rest) { arrange(rest, how); });
        if (how >= Arrangement::Ring)
            goOn(scale, setBeside);
        goOn(scale, entry.stance == Stance::Middle && !afloat ? setInMiddle : setInRow);
        if (!hangs(entry) && (entry.stance != Stance::Wall || entry.levelsDown == 0))
            goOn(scale, setAnywhere);
    }
    if (how < Arrangement::Ring)
        stage.host = {.symbols = placed};
    return std::max(0, part.least - static_cast<int>(placed.size()));
}

bool hasAny(const Scene& scene, std::initializer_list<Landform> landforms) {
    return std::ranges::any_of(scene.parts, [&](const ScenePart& part) {
        const auto* landform = std::get_if<Landform>(&part.thing);
        return landform && std::ranges::count(landforms, *landform) > 0;
    });
}

bool isHeight(const Form& form) {
    const auto* barrier = std::get_if<Barrier>(&form);
    return barrier && barrier->kind >= BarrierKind::Ledge && barrier->kind <= BarrierKind::Steps;
}

void addRelief(Stage& stage, const Scene& scene) {
    constexpr double chamber = 22; // square squares
    constexpr double stepsInAPassage = 0.42;
    if (stage.holds(isHeight))
        return;
    Random& random = stage.random();
    stage.fixture = true;
    const bool wet = stage.holds(isWater);
    if (!stage.walk().empty()) {
        if (!stage.endsBlind() && !wet && random.chance(stepsInAPassage))
            layLandform(stage, Landform::Steps);
    } else if (stage.size() >= chamber) {
        const bool dry = std::ranges::count(scene.needs, Need::Dry) > 0;
        const bool large = stage.size() > greatHall;
        const bool pool = !wet && !dry && stage.hollows().empty() && random.chance(large ? 0.3 : 0.2) &&
                          layLandform(stage, Landform::Pool);
        const bool flat = !pool && stage.hollows().empty();
        if (flat || large || random.chance(0.4)) {
            const Landform height =
                large ? random.pick(std::array{Landform::Shelf, Landform::Steps, Landform::Drop})
                      : Landform::Shelf;
            if (!layLandform(stage, height) && flat && !dry)
                layLandform(stage, Landform::Pool);
        }
        if (large && random.chance(0.5))
            layLandform(stage, Landform::Shelf);
    }
    stage.fixture = false;
}

Staging directOnce(Stage stage, const Scene& scene, bool relief, double show) {
    const double share = show * std::clamp((stage.size() - smallRoom) / (greatHall - smallRoom), 0.0, 1.0);
    int missing = 0;
    for (const ScenePart& part : scene.parts) {
        const auto* landform = std::get_if<Landform>(&part.thing);
        // After the scene's own terrain, and before its things.
        if (!landform && std::exchange(relief, false)) {
            const Stage::Host host = stage.host;
            addRelief(stage, scene);
            stage.host = host;
        }
        stage.hidden = part.hidden;
        const int wanted =
            part.least + static_cast<int>(std::lround((part.most - part.least) * std::sqrt(share) *
                                                          (0.4 + 0.6 * std::sqrt(share)) +
                                                      (share > 0.12 ? 0.25 : 0)));
        if (!landform)
            missing += wanted > 0
                           ? setOutSymbols(stage, *std::get<const SymbolEntry*>(part.thing), part, wanted)
                           : 0;
        for (int i = 0; landform && i < std::min(wanted, 3); ++i)
            missing += layLandform(stage, *landform) || i >= std::min(1, part.least) ? 0 : 1;
        if (wanted == 0 && part.how.value_or(Arrangement::Middle) < Arrangement::Ring)
            stage.host = {};
        stage.hidden = false;
    }
    if (relief)
        addRelief(stage, scene);
    return {stage.made(), missing};
}

} // namespace

Staging direct(const Stage& bare, const Scene& scene, bool relief) {
    relief = relief && !hasAny(scene, {Landform::Dais, Landform::Shelf, Landform::Drop, Landform::Steps});
    Staging best = directOnce(bare, scene, relief, 1);
    if (best.missing > 0)
        if (Staging plain = directOnce(bare, scene, relief, 0); plain.missing < best.missing)
            best = std::move(plain);
    return best;
}

} // namespace pipdelve
