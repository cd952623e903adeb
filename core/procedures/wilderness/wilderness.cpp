#include "core/procedures/wilderness/records.h"
#include "core/rolling/generator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/land.h"
#include "core/map/waterways.h"
#include "core/procedures/wilderness/bounds.h"
#include "core/procedures/wilderness/rivers.h"
#include "core/procedures/wilderness/rules.h"
#include "core/realm/settling.h"
#include "core/realm/sites.h"

namespace pipdelve::wilderness {
namespace {

Rules rulesOf(const Step& step) {
    return {step.option("extended") == "yes", step.option("trend") == "level"};
}

/// The frontier runs from west to east.
Axial startHex(int index) {
    return {index, -(index / 2)};
}

std::vector<const Hex*> knownBeside(const Step& step, Axial at) {
    std::vector<const Hex*> known;
    for (const Axial beside : ringAround(at, 1))
        if (const Hex* hex = hexAt(step.map, step.run.level, beside))
            known.push_back(hex);
    return known;
}

/// The hex that the GM named, if it is beside this one, and else a known neighbour. Always taking the newest
/// would draw rings round the first hex. Nothing is rolled against the sea.
const Hex* hexJustLeft(Step& step, Axial at) {
    std::vector<const Hex*> known = knownBeside(step, at);
    std::erase_if(known, [](const Hex* hex) { return hex->terrain.water == Water::Sea; });
    const HexPick* pick = step.picked<HexPick>();
    for (const Hex* hex : known)
        if (pick && hex->id == pick->from)
            return hex;
    if (step.option("against") == "typical" && !known.empty()) {
        const auto oddness = [all = known](const Hex* one) {
            int sum = 0;
            for (const Hex* other : all)
                sum += std::abs(static_cast<int>(one->terrain.elevation) -
                                static_cast<int>(other->terrain.elevation)) +
                       std::abs(static_cast<int>(one->terrain.vegetation) -
                                static_cast<int>(other->terrain.vegetation));
            return sum;
        };
        const int least = oddness(std::ranges::min(known, {}, oddness));
        std::erase_if(known, [&](const Hex* hex) { return oddness(hex) > least; });
    }
    return known.empty() ? nullptr : step.dealer.random().pick(known);
}

/// The first unknown hex beside known land, going round and round the first hex.
std::optional<Axial> nextOutward(Step& step) {
    const auto firstIn = [&](int from, int to, int along) -> std::optional<Axial> {
        for (int ring = from; ring <= to; ++ring, along = 0)
            for (; along < std::max(1, 6 * ring); ++along)
                if (const Axial hex = onRing({}, ring, along); isInFrame(step, hex) &&
                                                               !hexAt(step.map, step.run.level, hex) &&
                                                               !knownBeside(step, hex).empty()) {
                    step.run.record.update<RunRecord>(
                        [&](RunRecord& run) { std::tie(run.ring, run.along) = std::pair(ring, along); });
                    return hex;
                }
        return std::nullopt;
    };
    const auto last = step.run.record.as<RunRecord>();
    const int ring = std::clamp(last.ring, 0, 20'000);
    if (const auto near = firstIn(ring, ring + 1, std::max(0, last.along)))
        return near;
    // The GM has painted or deleted land since, so all of it is looked at.
    int furthest = 0;
    for (const Hex* hex : step.map.on<Hex>(step.run.level))
        furthest = std::max(furthest, hex->at.stepsTo({}));
    return firstIn(0, furthest + 1, 0);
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
    step.say(left ? Text::tr("%1, entered from %2: %3.")
                        .arg(numberOf(hex.at), numberOf(left->at), inSentence(titleOf(hex.terrain)))
                  : (step.run.steps < step.number("start-hexes") ? Text::tr("%1, the party's base: %2.")
                                                                 : Text::tr("%1, a new shore: %2."))
                        .arg(numberOf(hex.at), inSentence(titleOf(hex.terrain))));
    return land.newRiver;
}

void foundTown(Step& step, const Hex& hex) {
    const Symbol town{"town", standingPlaceIn(step.map, hex.level, hex.at, SiteKind::Town)};
    const QString name = step.option("sites") == "yes" ? QString() : step.dealer.drawText("wilderness-town");
    step.map.put(Feature{.level = hex.level, .form = town, .name = name});
}

void rollLand(Step& step, Hex hex, std::optional<int> ofFrontier) {
    constexpr double shareOfShoresWithMouths = 0.2;
    const Hex* left = ofFrontier ? nullptr : hexJustLeft(step, hex.at);
    if (left)
        hex.from = left->at;
    bool newRiver = rollTerrain(step, hex, left);
    step.roll.area = step.map.put(hex);
    // The rivers of a frontier are spread evenly along it.
    if (ofFrontier)
        newRiver = *ofFrontier * step.number("rivers") % step.number("start-hexes") < step.number("rivers");
    rollRiversOn(step, hex.at);
    if (newRiver)
        startRiver(step, hex.at);
    else if (step.option("coast") != "none" && !hex.terrain.isWater() &&
             step.stream.branch("mouth").share() < shareOfShoresWithMouths)
        startRiverAtSea(step, hex.at);
    rollRiversOn(step, hex.at);
    if (ofFrontier && (newRiver || ofFrontier == 0))
        foundTown(step, hex);
}

void rerollHex(Step& step, Id id) {
    Hex hex = step.map.get<Hex>(id);
    if (hex.terrain.water == Water::Sea && !hex.drawn)
        throw RequestError(Text::tr("The sea reads no dice. Paint land there instead."));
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
            const auto ofBrief = [](const char* name) {
                Option option = *std::ranges::find(briefOptions(), name, &Option::name);
                option.effect = Option::Effect::NextRoll;
                return option;
            };
            const Options campaign{{"trend", "level"}, {"river-table", "2"}, {"course", "centres"}};
            Options realm{{"coast", anyChoice}, {"sites", "yes"},    {"against", "typical"},
                          {"springs", "soon"},  {"within", "14x10"}, {"max-areas", "2500"}};
            realm.insert(campaign.begin(), campaign.end());
            return GeneratorInfo{
                "wilderness",
                Text::tr("Hex wilderness"),
                Text::tr("A country with towns, rumours and ruins, a hex at a time as the party travels."),
                "“Random Mapping” (talesofmirth.blogspot.com)",
                {maxAreasOption(30, Text::tr("Most hexes")),
                 within,
                 atStart(Option::choice("coast", Text::tr("Coast"),
                                        Text::tr("Where the sea lies. A hex of sea reads no dice."),
                                        {{noChoice, Text::tr("No sea")},
                                         {anyChoice, Text::tr("Any")},
                                         {"north", capitalised(Text::tr("north"))},
                                         {"east", capitalised(Text::tr("east"))},
                                         {"south", capitalised(Text::tr("south"))},
                                         {"west", capitalised(Text::tr("west"))},
                                         {"island", Text::tr("An island")}})),
                 Option::yesOrNo(
                     "sites", Text::tr("Places and names"),
                     Text::tr("Settlements, ruins and wonders, with roads, rumours and named regions.")),
                 ofBrief("party-level"),
                 ofBrief("party-size"),
                 ofBrief("stats"),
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
                 Option::choice(
                     "against", Text::tr("Roll against"),
                     Text::tr("Which neighbour counts as the hex just left, when the party has left none."),
                     {{anyChoice, Text::tr("Any neighbour")}, {"typical", Text::tr("The most typical")}}),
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
                 Option::choice(
                     "springs", Text::tr("Rivers rise"),
                     Text::tr("As written, their branches go on until they fill the land."),
                     {{"rolled", Text::tr("As rolled")}, {"soon", Text::tr("In the first mountains")}}),
                 atStart(Option::choice(
                     "tops", Text::tr("Hex tops"),
                     Text::tr("For a new level; the Level menu changes it later."),
                     {{"flat", Text::tr("Flat", "the top of a hex")}, {"pointed", Text::tr("Pointed")}})),
                 atStart(Option::number("miles", Text::tr("Miles to the hex"),
                                        Text::tr("For a new level; the Level menu changes it later."), 30, 1,
                                        10'000))},
                {{"as-written", Text::tr("As written"), {}},
                 {"campaign", Text::tr("A varied campaign"), campaign},
                 {"realm", Text::tr("A realm"), realm}},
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
        layCoast(step);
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
        ++step.run.areas;
        if (!starting && isSea(step.map, hex.level, hex.at)) {
            hex.terrain = {Elevation::Low, Vegetation::Open, Water::Sea};
            step.roll.area = step.map.put(hex);
            step.say(Text::tr("%1 is sea.").arg(numberOf(hex.at)));
            rollRiversOn(step, hex.at);
        } else {
            rollLand(step, hex, starting ? std::optional(starts) : std::nullopt);
        }
        if (step.option("sites") == "yes")
            for (const QString& news : settleHex(step.map, step.roll.area, briefIn(step.run.options),
                                                 [&](Axial other) { return willBeReached(step, other); }))
                step.say(news);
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
