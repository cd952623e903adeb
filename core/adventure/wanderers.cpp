#include "core/adventure/wanderers.h"

#include "core/adventure/encounters.h"
#include "core/adventure/plot.h"
#include "core/base/text.h"
#include "core/map/asides.h"
#include "core/map/slots.h"

namespace pipdelve {
namespace {

constexpr int wandererRows = 6;

/// The names of the creatures that each faction has in the key, but for its leader's.
std::map<int, QStringList> castOf(const Author& author) {
    std::map<int, QStringList> cast;
    for (const Id area : author.filledAreas())
        if (const Contents& contents = *author.contentsOf(area);
            contents.meeting && contents.meeting->faction)
            for (const Presence& some : contents.told.creatures)
                cast[*contents.meeting->faction] << some.creature.name;
    return cast;
}

std::optional<QString> lineFor(const Author& author, const std::map<int, QStringList>& cast,
                               const Wanderer& wanderer) {
    const int faction = wanderer.meeting.faction.value_or(0);
    const auto company = cast.contains(faction)
                             ? weighAmong(author.map.kit(), author.story, wanderer.meeting, cast.at(faction))
                             : std::nullopt;
    if (!company)
        return std::nullopt;
    return filled(wanderer.text, author.story, {{"who", company->who}}, faction);
}

} // namespace

void rollWanderers(Author& author, Renew renew) {
    Adventure& story = author.story;
    const std::vector<Aside>& asides = author.map.get<Level>(author.level).asides;
    const auto old = std::ranges::find(asides, wanderingTopic, &Aside::topic);
    if (renew == Renew::IfStale && (old == asides.end() ? QStringList() : old->lines) != story.wanderersTold)
        return;
    const std::map<int, QStringList> cast = castOf(author);
    std::erase_if(story.wanderers, [&](const Wanderer& each) {
        return renew == Renew::Always || isOfAnotherPlot(story, each.meeting.needs) ||
               !lineFor(author, cast, each);
    });
    for (int tries = 0; std::ssize(story.wanderers) < wandererRows && tries < 4 * wandererRows; ++tries) {
        const bool rivals = story.wanderers.size() == 4 && cast.contains(1) && tries < wandererRows;
        Wanderer next{{},
                      {rivals ? 1 : 0,
                       tries % 2 == 0 && tries < wandererRows
                           ? Threat::Slight
                           : (tries < 2 * wandererRows ? Threat::Low : Threat::Moderate),
                       {},
                       author.random.fork()}};
        const auto canBeMet = [&](const Lore& lore) {
            next.text = lore[0];
            next.meeting.needs = lore.tags;
            return lineFor(author, cast, next).has_value();
        };
        if (const auto lore = author.draw(author.ofFaction(next.meeting.faction, "wanderings"),
                                          {[&](const Lore& each) { return canBeMet(each) ? 1.0 : 0.0; },
                                           canBeMet, tries >= 3 * wandererRows}))
            story.wanderers.push_back(next);
    }
    story.wanderersTold.clear();
    for (const Wanderer& wanderer : story.wanderers)
        story.wanderersTold << *lineFor(author, cast, wanderer);
    putAside(author.map, author.level,
             {old == asides.end() ? Text::tr("Wandering monsters") : old->title, story.wanderersTold, true,
              Id::None, wanderingTopic});
    author.finish();
}

} // namespace pipdelve
