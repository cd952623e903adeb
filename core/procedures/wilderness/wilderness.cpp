#include "core/procedures/wilderness/records.h"
#include "core/rolling/generator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/land.h"
#include "core/procedures/wilderness/rivers.h"
#include "core/procedures/wilderness/rules.h"

namespace pipdelve::wilderness {
namespace {

Rules rulesOf(const Step& step) {
    return {step.option("extended") == "yes", step.option("trend") == "level"};
}

/// The frontier runs from west to east.
Axial startHex(int index) {
    return {index, -(index / 2)};
}

/// `within` counts columns and rows of hexes, about the first.
bool isInFrame(const Step& step, Axial hex) {
    const auto size = frameSize(step.run.options);
    const auto within = [](double place, double count) {
        return place >= -std::floor(count / 2) && place < std::ceil(count / 2);
    };
    return !size || (within(hex.q, size->x) && within(hex.r + std::floor(hex.q / 2.0), size->y));
}

std::vector<const Hex*> knownBeside(const Step& step, Axial at) {
    std::vector<const Hex*> known;
    for (const Axial beside : ringAround(at, 1))
        if (const Hex* hex = hexAt(step.map, step.run.level, beside))
            known.push_back(hex);
    return known;
}

/// The hex that the GM named, if it is beside this one, and else any known neighbour. Always taking the
/// newest would draw rings round the first hex.
const Hex* hexJustLeft(Step& step, Axial at) {
    const std::vector<const Hex*> known = knownBeside(step, at);
    const HexPick* pick = step.picked<HexPick>();
    for (const Hex* hex : known)
        if (pick && hex->id == pick->from)
            return hex;
    return known.empty() ? nullptr : step.dealer.random().pick(known);
}

/// The first unknown hex beside known land, going round and round the first hex.
std::optional<Axial> nextOutward(Step& step) {
    const auto firstIn = [&](int from, int to) -> std::optional<Axial> {
        for (int ring = from; ring <= to; ++ring)
            for (const Axial hex : ringAround({}, ring))
                if (isInFrame(step, hex) && !hexAt(step.map, step.run.level, hex) &&
                    !knownBeside(step, hex).empty()) {
                    step.run.record.update<RunRecord>([&](RunRecord& run) { run.ring = ring; });
                    return hex;
                }
        return std::nullopt;
    };
    const int ring = std::clamp(step.run.record.as<RunRecord>().ring, 0, 20'000);
    if (const auto near = firstIn(ring, ring + 1))
        return near;
    // The GM has painted or deleted land since, so all of it is looked at.
    int furthest = 0;
    for (const Hex* hex : step.map.on<Hex>(step.run.level))
        furthest = std::max(furthest, hex->at.stepsTo({}));
    return firstIn(0, furthest + 1);
}

Terrain rollHome(Step& step) {
    return rollStart(step.dice, named<Elevation>(step.option("home-elevation")),
                     named<Vegetation>(step.option("home-vegetation")));
}

/// Elevation, vegetation and water. Returns whether a new river was rolled.
bool rollTerrain(Step& step, Hex& hex, const Hex* left) {
    const NewLand land =
        left ? rollAgainst(step.dice, left->terrain, rulesOf(step)) : NewLand{rollHome(step)};
    hex.terrain = land.terrain;
    if (!left || step.option("water") == "every")
        hex.terrain.water =
            rollWater(step.dice, hex.terrain.elevation, hasRiver(step.map, hex.level, hex.at));
    step.say(
        left ? Text::tr("%1, entered from %2: %3.")
                   .arg(numberOf(hex.at), numberOf(left->at), inSentence(titleOf(hex.terrain)))
             : Text::tr("%1, the party's base: %2.").arg(numberOf(hex.at), inSentence(titleOf(hex.terrain))));
    return land.newRiver;
}

void foundTown(Step& step, const Hex& hex) {
    const Point centre = gridOf(step.map, hex.level).centre(hex.at);
    // Beside its river, and on the shore of any lake.
    const double out = hex.terrain.water == Water::Lake ? 1.9 : 1.2;
    Point best = centre;
    double nearest = std::numeric_limits<double>::max();
    for (int degrees = 0; degrees < 360; degrees += 30)
        for (const Feature* river : step.map.near<Feature>(hex.level, Box::around(centre, HexGrid::radius))) {
            const Point at = tidy(centre + heading(degrees) * out);
            const double off =
                isRiver(*river)
                    ? std::abs(nearestOnLine(std::get<Barrier>(river->form).line, at).distance - 1.15) +
                          (at.y < centre.y ? 0.3 : 0)
                    : nearest;
            if (off < nearest)
                best = at;
            nearest = std::min(nearest, off);
        }
    if (best == centre && hex.terrain.water == Water::Lake)
        best = centre + Point{0, out};
    step.map.put(Feature{.level = hex.level, .form = Symbol{"town", best}});
    const QString name = step.dealer.drawText("wilderness-town");
    step.map.update<Hex>(hex.id, [&](Hex& each) { each.key->name = name; });
}

void rerollHex(Step& step, Id id) {
    Hex hex = step.map.get<Hex>(id);
    const Hex* left = hex.from ? hexAt(step.map, hex.level, *hex.from) : nullptr;
    if (hex.from && !left)
        left = hexJustLeft(step, hex.at);
    const bool newRiver = rollTerrain(step, hex, left);
    hex.drawn = false;
    hex.origin = {step.run.id, step.roll.id};
    step.roll.area = step.map.put(hex);
    if (!newRiver)
        return;
    startRiver(step, hex.at);
    rollRiversOn(step, hex.at);
}

class HexWilderness final : public Generator {
public:
    const GeneratorInfo& info() const override {
        static const GeneratorInfo info = [] {
            const auto orRolled = [](const QStringList& names, const QStringList& titles) {
                std::vector<Choice> choices{{"rolled", Text::tr("As rolled")}};
                for (qsizetype i = 0; i < names.size(); ++i)
                    choices.push_back({names[i], titles[i]});
                return choices;
            };
            Option within =
                Option::text("within", Text::tr("Keep within"),
                             Text::tr("Columns and rows of hexes round the first, such as 20x14."));
            return GeneratorInfo{
                "wilderness",
                Text::tr("Hex wilderness"),
                Text::tr("Hills, woods and rivers, a hex at a time as the party travels."),
                "“Random Mapping” (talesofmirth.blogspot.com)",
                {maxAreasOption(30, Text::tr("Most hexes")),
                 atStart(Option::number(
                     "start-hexes", Text::tr("Hexes at the start"),
                     Text::tr("One is the party's base; more make a frontier from west to east."), 1, 1,
                     100)),
                 atStart(Option::number("rivers", Text::tr("Rivers at the start"),
                                        Text::tr("Each has a town on it."), 1, 0, 100)),
                 atStart(Option::choice("home-elevation", Text::tr("Home elevation"),
                                        Text::tr("Set it, or roll it."),
                                        orRolled(everyName<Elevation>(), elevationTitles()))),
                 atStart(Option::choice("home-vegetation", Text::tr("Home vegetation"),
                                        Text::tr("Set it, or roll it."),
                                        orRolled(everyName<Vegetation>(), vegetationTitles()))),
                 Option::choice("trend", Text::tr("Trend"),
                                Text::tr("As written, most land far from home is mountains."),
                                {{"climbing", Text::tr("Climbing")}, {"level", Text::tr("Even ground")}}),
                 Option::yesOrNo("extended", Text::tr("More vegetation"),
                                 Text::tr("Adds sparse land, and bog, swamp and rainforest.")),
                 Option::choice(
                     "water", Text::tr("Roll for water"), Text::tr("Lakes and wetland, on low or flat land."),
                     {{"every", Text::tr("In every hex")}, {"start", Text::tr("Only at the start")}}),
                 atStart(Option::choice(
                     "course", Text::tr("Rivers run"),
                     Text::tr("Along the hexes' sides, or through their middles."),
                     {{"edges", Text::tr("Along edges")}, {"centres", Text::tr("Through centres")}})),
                 Option::choice("river-table", Text::tr("River table"),
                                Text::tr("The second adds lakes, swamps, cataracts, springs and sinks."),
                                {{"1", Text::tr("First")}, {"2", Text::tr("Second")}}),
                 atStart(Option::choice(
                     "tops", Text::tr("Hex tops"),
                     Text::tr("For a new level; the Level menu changes it later."),
                     {{"flat", Text::tr("Flat", "the top of a hex")}, {"pointed", Text::tr("Pointed")}})),
                 atStart(Option::number("miles", Text::tr("Miles to the hex"),
                                        Text::tr("For a new level; the Level menu changes it later."), 30, 1,
                                        10'000)),
                 within},
                {{"as-written", Text::tr("As written"), {}},
                 {"campaign",
                  Text::tr("A varied campaign"),
                  {{"trend", "level"}, {"river-table", "2"}, {"course", "centres"}}}},
                6,
                false,
                true};
        }();
        return info;
    }

    QStringList tables() const override { return {"wilderness-town"}; }

    QString titleOfTable(const QString& /*name*/) const override { return Text::tr("Names of towns"); }

    void step(Step& step) const override {
        const bool first = step.run.steps == 0 && step.map.on<Hex>(step.run.level).empty();
        if (first)
            step.map.update<Level>(step.run.level, [&](Level& level) {
                level.wilderness().pointed = step.option("tops") == "pointed";
                level.wilderness().milesPerHex = step.number("miles");
            });
        const int starts =
            first ? 0
                  : std::clamp(step.run.record.as<RunRecord>().starts.value_or(step.number("start-hexes")), 0,
                               100);
        const HexPick* picked = step.picked<HexPick>();
        const bool starting = !picked && starts < step.number("start-hexes") &&
                              !hexAt(step.map, step.run.level, startHex(starts));
        std::optional<Axial> at = picked ? picked->at : startHex(starts);
        if (!picked && !starting)
            at = nextOutward(step);
        if (!at && step.map.on<Hex>(step.run.level).empty())
            at = Axial();
        if (!at) {
            step.run.record.update<RunRecord>([](RunRecord& run) { run.full = true; });
            step.say(Text::tr("Every hex within the frame is known."));
            return;
        }
        if (hexAt(step.map, step.run.level, *at))
            throw RequestError(Text::tr("That hex is known already."));

        Hex hex{.level = step.run.level, .at = *at, .origin = {step.run.id, step.roll.id}};
        const Hex* left = starting ? nullptr : hexJustLeft(step, *at);
        if (left)
            hex.from = left->at;
        bool newRiver = rollTerrain(step, hex, left);
        step.roll.area = step.map.put(hex);
        ++step.run.areas;
        // The rivers of a frontier are spread evenly along it.
        if (starting)
            newRiver = starts * step.number("rivers") % step.number("start-hexes") < step.number("rivers");
        rollRiversOn(step, *at);
        if (newRiver)
            startRiver(step, *at);
        if (newRiver)
            rollRiversOn(step, *at);
        if (starting && (newRiver || starts == 0))
            foundTown(step, step.map.get<Hex>(step.roll.area));
        if (starting)
            step.run.record.update<RunRecord>([&](RunRecord& run) { run.starts = starts + 1; });
    }

    bool hasStageLeft(const Run& run) const override {
        return !run.record.peek<RunRecord>().value_or(RunRecord()).full;
    }

    QString diceWanted(const Map& /*map*/, const Run* /*run*/, const Exit* /*exit*/) const override {
        return Text::tr("a d6 each for elevation, vegetation, water, rivers");
    }

    void migrate(Format1Thing& thing) const override { wilderness::migrate(thing); }

    void restock(Step& step, Id area) const override { rerollHex(step, area); }
};

} // namespace

const Generator& generator() {
    static const HexWilderness wilderness;
    return wilderness;
}

} // namespace pipdelve::wilderness
