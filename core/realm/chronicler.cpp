#include "core/realm/chronicler.h"

#include "core/map/slots.h"
#include "core/map/waterways.h"

namespace pipdelve {
namespace {

Axial oldestHexOn(const Map& map, Id level) {
    const auto first = std::ranges::find(map.all<Hex>(), level, &Hex::level);
    return first == map.all<Hex>().end() ? Axial() : first->at;
}

} // namespace

Chronicler::Chronicler(Map& draft, Id levelId, Brief party, Reach willBeKnown, std::optional<Axial> home)
    : map(draft), level(levelId), grid(gridOf(draft, levelId)),
      discards(draft.get<Level>(levelId).wilderness().discards), m_party(std::move(party)),
      m_willBeKnown(std::move(willBeKnown)), m_home(home ? *home : oldestHexOn(draft, levelId)) {}

Stream Chronicler::streamAt(Axial at, const QString& question) const {
    return Stream::of(map.settings().seed)
        .branch(question)
        .branch(static_cast<int>(level))
        .branch(at.q)
        .branch(at.r);
}

Brief Chronicler::briefAt(Axial at) const {
    Brief brief = m_party;
    brief.partyLevel = std::min(highestPartyLevel, brief.partyLevel + at.stepsTo(m_home) / 3);
    return brief;
}

bool Chronicler::willBeKnown(Axial at) const {
    return hexAt(map, level, at) || (m_willBeKnown && m_willBeKnown(at));
}

bool Chronicler::isSeen(Axial at) const {
    const Hex* hex = hexAt(map, level, at);
    return hex && map.find<Visit>(hex->id);
}

QStringList Chronicler::tagsOf(Axial at) const {
    const Hex* hex = hexAt(map, level, at);
    if (!hex)
        return {};
    const LandKind kind = kindOf(hex->terrain);
    QStringList tags{nameOf(kind == LandKind::Farmland ? LandKind::Plain : kind)};
    if (hasRiver(map, level, at))
        tags << "river";
    for (const Axial beside : ringAround(at, 1))
        if (isSea(map, level, beside) && willBeKnown(beside))
            tags << "coast";
        else if (const Hex* other = hexAt(map, level, beside); other && other->terrain.water == Water::Lake)
            tags << "lake";
    return tags;
}

std::optional<Chronicler::Drawn> Chronicler::draw(const QString& table, Random& random, const Wish& wish) {
    for (const bool again : {false, true})
        if (const auto lore = drawLore(map.kit().tables, table, wish, again, discards, random))
            return Drawn{*lore, again};
    return std::nullopt;
}

QString Chronicler::nameFor(const Drawn& drawn, const QString& kind, Random& random) {
    if (!drawn.again)
        return drawn.lore[0];
    std::vector<Lore> forms = loreOf(map.kit().tables, "realm-forms");
    std::erase_if(forms, [&](const Lore& form) { return !form.is(kind); });
    const std::optional<Drawn> stem = draw("realm-stems", random);
    if (!stem || forms.empty())
        return drawn.lore[0];
    // Each time that the stems run out, each goes on to its next form.
    if (stem->again) {
        discards.erase("realm-stems");
        discards["realm-forms"].push_back(0);
        return nameFor(drawn, kind, random);
    }
    const std::size_t round = discards.contains("realm-forms") ? discards.at("realm-forms").size() : 0;
    return filled(forms[(Stream::of(stem->lore[0]).key % forms.size() + round) % forms.size()][0],
                  Slots{{"stem", stem->lore[0]}});
}

void Chronicler::finish() {
    if (map.get<Level>(level).wilderness().discards != discards)
        map.update<Level>(level, [&](Level& each) { each.wilderness().discards = discards; });
}

double suitability(const Lore& lore, const QStringList& tags) {
    constexpr double madeForIt = 2;
    static const QStringList waters{"river", "coast", "lake"};
    static const QStringList lands = everyName<LandKind>().mid(0, static_cast<int>(LandKind::Lake));
    double liking = 1;
    for (const QStringList* group : {&waters, &lands})
        if (std::ranges::any_of(*group, [&](const QString& tag) { return lore.is(tag); }))
            liking *= std::ranges::any_of(
                          *group, [&](const QString& tag) { return lore.is(tag) && tags.contains(tag); })
                          ? madeForIt
                          : 0;
    return liking;
}

} // namespace pipdelve
