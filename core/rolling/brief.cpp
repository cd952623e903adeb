#include "core/rolling/brief.h"

#include "core/adventure/lore.h"
#include "core/base/text.h"
#include "core/map/story_words.h"

namespace pipdelve {
namespace {

Option loreOption(const QString& name, const QString& title, const QString& help, const Tables& own,
                  Source source, std::vector<Choice> choices) {
    for (const QString& each : loreNames(own, source))
        choices.push_back({each, titleOfLore(source, each)});
    Option option = atStart(Option::choice(name, title, help, choices));
    option.extensible = true;
    return option;
}

} // namespace

std::vector<Option> briefOptionsFor(const Tables& own) {
    const Choice any{anyChoice, Text::tr("Any")};
    std::vector<Choice> states{any};
    for (const Condition state : everyValue<Condition>())
        states.push_back({nameOf(state), titleOf(state)});
    return {
        loreOption("site", Text::tr("Site"),
                   Text::tr("What the place was made for. With none, the procedure is rolled as written."),
                   own, Source::Site, {{noChoice, Text::tr("No adventure")}, any}),
        atStart(
            Option::choice("state", Text::tr("State"), Text::tr("What has become of the place."), states)),
        loreOption("residents", Text::tr("Residents"), Text::tr("Who holds it now."), own, Source::Residents,
                   {any}),
        loreOption(
            "rivals", Text::tr("Rivals"),
            Text::tr("A second party, with a part of the map. Left to chance, there is none under 12 areas."),
            own, Source::Residents, {any, {noChoice, Text::tr("None", "rivals")}}),
        atOnce(Option::number("party-level", Text::tr("Party level"),
                              Text::tr("Encounters, traps and treasure suit it."), Brief().partyLevel, 1,
                              highestPartyLevel)),
        atOnce(Option::number("party-size", Text::tr("Party size"),
                              Text::tr("How many characters there are."), Brief().partySize, 1,
                              largestParty)),
        atStart(Option::choice(
            "vault", Text::tr("Locked vault"),
            Text::tr(
                "A locked room for the prize, whose key is elsewhere. Yes locks a door, or hangs one, if need be."),
            {{"any", Text::tr("If a door is locked")}, {"yes", Text::tr("Yes")}, {"no", Text::tr("No")}})),
        atOnce(Option::choice("stats", Text::tr("Numbers"),
                              Text::tr("Which numbers the key prints for creatures and saves."),
                              {{"old-school", Text::tr("Old-school")},
                               {"5e", Text::tr("Fifth edition")},
                               {"none", Text::tr("None", "numbers")}})),
        atStart(Option::choice("creatures", Text::tr("Creatures"),
                               Text::tr("Whether your own bestiary joins the built-in one, or replaces it."),
                               {{"both", Text::tr("Built-in and mine")},
                                {"own", Text::tr("Only mine")},
                                {"built-in", Text::tr("Only built-in")}}))};
}

const std::vector<Option>& briefOptions() {
    static const std::vector<Option> options = briefOptionsFor({});
    return options;
}

std::vector<Option> withBrief(std::vector<Option> options) {
    options.insert(options.end(), briefOptions().begin(), briefOptions().end());
    return options;
}

bool isOfBrief(const QString& option) {
    return std::ranges::count(briefOptions(), option, &Option::name) > 0;
}

Preset adventurePreset(Options values) {
    values["site"] = anyChoice;
    return {"adventure", Text::tr("An adventure"), values};
}

bool asksForAdventure(const Options& options) {
    return options.contains("site") && options.at("site") != noChoice;
}

Brief briefIn(const Options& options, const Brief& base) {
    Options all = options;
    all.merge(optionsOf(base));
    return {all["site"],
            all["residents"],
            all["rivals"],
            named<Condition>(all["state"]),
            all["party-level"].toInt(),
            all["party-size"].toInt(),
            named<Numbers>(all["stats"]).value_or(base.numbers),
            named<Vault>(all["vault"]).value_or(base.vault),
            named<Cast>(all["creatures"]).value_or(base.cast)};
}

Options optionsOf(const Brief& brief) {
    return {{"site", brief.site},
            {"residents", brief.residents},
            {"rivals", brief.rivals},
            {"state", brief.state ? nameOf(*brief.state) : anyChoice},
            {"party-level", QString::number(brief.partyLevel)},
            {"party-size", QString::number(brief.partySize)},
            {"stats", nameOf(brief.numbers)},
            {"vault", nameOf(brief.vault)},
            {"creatures", nameOf(brief.cast)}};
}

} // namespace pipdelve
