#include "core/map/asides.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/key.h"
#include "core/map/slots.h"

namespace pipdelve {
namespace {

constexpr auto tractTopic = "region";

/// Takes the regions' sections out of `asides`, and writes them to their regions. One that is gone has no
/// words.
void writeTracts(Map& map, const std::vector<Aside>& before, std::vector<Aside>& asides) {
    for (const Aside& old : before) {
        if (tractOf(old) == Id::None)
            continue;
        const auto now = std::ranges::find(asides, old.topic, &Aside::topic);
        map.update<Tract>(tractOf(old), [&](Tract& tract) {
            tract.lines = now == asides.end() ? QStringList() : now->lines;
            if (now != asides.end() && now->title != old.title)
                tract.name = now->title;
        });
    }
    std::erase_if(asides, [](const Aside& aside) { return tractOf(aside) != Id::None; });
}

} // namespace

bool isFoundIn(const Aside& aside, Id area) {
    return aside.prop && aside.title.contains(referenceTo(area));
}

bool isOfPremise(const Aside& aside) {
    return aside.topic == storyTopic || aside.topic == rumoursTopic;
}

Id tractOf(const Aside& aside) {
    return Id{aside.topic.section(' ', 0, 0) == tractTopic ? aside.topic.section(' ', 1).toInt() : 0};
}

std::vector<Aside> asidesOf(const Map& map, Id level) {
    std::vector<Aside> asides = level == Id::None ? map.settings().asides : map.get<Level>(level).asides;
    if (!adventureOn(map, level))
        std::erase_if(asides, isOfPremise);
    else if (std::ranges::none_of(asides, isOfPremise))
        asides.insert(asides.begin(),
                      {{.title = Text::tr("The story"), .topic = storyTopic},
                       {.title = Text::tr("Rumours"), .rolled = true, .topic = rumoursTopic}});
    for (const Tract& tract : map.all<Tract>())
        if (tract.level == level && !tract.lines.isEmpty())
            asides.push_back({.title = capitalised(tract.name),
                              .lines = tract.lines,
                              .topic = QString("%1 %2").arg(tractTopic).arg(static_cast<int>(tract.id))});
    std::ranges::stable_sort(asides, {}, &Aside::afterKey);
    return asides;
}

void changeAsides(Map& map, Id level, const std::function<void(std::vector<Aside>&)>& edit) {
    const std::vector<Aside> before = asidesOf(map, level);
    std::vector<Aside> asides = before;
    edit(asides);
    if (asides == before)
        return;
    if (std::ssize(asides) > std::max<qsizetype>(limits::sections, std::ssize(before)))
        throw RequestError(
            Text::tr("A level, or the file, cannot have more than %L1 sections.").arg(limits::sections));
    for (const Aside& aside : asides)
        if (aside.title.size() + aside.lines.join('\n').size() > limits::noteCharacters &&
            std::ranges::count(before, aside.lines, &Aside::lines) == 0)
            throw RequestError(
                Text::tr("A note cannot be longer than %L1 characters.").arg(limits::noteCharacters));
    writeTracts(map, before, asides);
    if (level != Id::None) {
        map.update<Level>(level, [&](Level& each) { each.asides = asides; });
        return;
    }
    Settings settings = map.settings();
    settings.asides = asides;
    map.setSettings(settings);
}

std::size_t shiftAside(Map& map, Id level, std::size_t index, bool later) {
    std::size_t place = index;
    std::optional<Aside> moved;
    changeAsides(map, level, [&](std::vector<Aside>& asides) {
        Aside& own = asides.at(index);
        const std::size_t other = later ? index + 1 : index - 1;
        // The regions stay together, just before the key.
        if (tractOf(own) != Id::None)
            return;
        if (other < asides.size() && asides[other].afterKey == own.afterKey &&
            tractOf(asides[other]) == Id::None)
            std::swap(own, asides[place = other]);
        else
            own.afterKey = later;
        moved = asides[place];
    });
    if (const std::vector<Aside> all = asidesOf(map, level); moved && all.at(place) != *moved)
        return static_cast<std::size_t>(std::ranges::find(all, *moved) - all.begin());
    return place;
}

void putAside(Map& map, Id level, Aside aside) {
    map.update<Level>(level, [&](Level& each) {
        auto place = std::ranges::find(each.asides, aside.topic, &Aside::topic);
        if (place != each.asides.end()) {
            aside.afterKey = place->afterKey;
            place = each.asides.erase(place);
        }
        if (!aside.lines.isEmpty())
            each.asides.insert(place, aside);
    });
}

QString titleOf(PropKind kind) {
    return QStringList{Text::tr("Letter", "that is written to someone"), Text::tr("Notice"),
                       Text::tr("Inscription"), Text::tr("Treasure card")}
        .at(static_cast<int>(kind));
}

} // namespace pipdelve
