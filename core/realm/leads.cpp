#include "core/realm/leads.h"

#include "core/base/text.h"
#include "core/map/markup.h"
#include "core/map/slots.h"
#include "core/map/waterways.h"
#include "core/realm/sites.h"

namespace pipdelve {
namespace {

constexpr int rumoursHeard = 3;

class Leads {
public:
    Leads(Chronicler& chronicler, Id settlement)
        : m_chronicler(chronicler), m_map(chronicler.map), m_own(settlement),
          m_at(hexOf(m_map, m_map.get<Feature>(settlement))), m_random(chronicler.streamAt(m_at, "leads")),
          m_taken{settlement} {}

    std::vector<SiteLine> given() {
        addWant();
        if (!addErrand())
            addWant();
        if (m_lines.size() < 2 && !addErrand())
            m_taken = {m_own};
        for (int tries = 0; tries < 2 && m_lines.size() < 2; ++tries)
            addWant();
        const std::size_t wants = m_lines.size();
        for (const SiteKind kind :
             std::array<SiteKind, rumoursHeard>{SiteKind::Lair, SiteKind::Wonder, SiteKind::Ruin})
            addRumour(kind);
        if (m_lines.size() > wants)
            m_lines.insert(m_lines.begin() + static_cast<std::ptrdiff_t>(wants),
                           {SiteLine::Kind::Note, markup::bold + Text::tr("Rumours") + markup::bold});
        return m_lines;
    }

private:
    using Fits = std::function<bool(SiteKind, const Landmark&)>;

    /// The least spoken of.
    std::optional<Id> nearby(int steps, bool seen, const Fits& fits) {
        std::optional<Id> best;
        double least = std::numeric_limits<double>::max();
        for (const Feature* place : placesAround(m_map, m_chronicler.level, m_at, steps)) {
            const Landmark* site = m_map.find<Landmark>(place->id);
            const Axial at = hexOf(m_map, *place);
            if (!site || m_taken.contains(place->id) || !m_chronicler.willBeKnown(at) ||
                (!seen && m_chronicler.isSeen(at)) || !fits(siteKindOf(*place).value(), *site))
                continue;
            if (const double staleness = site->fame + 0.25 * at.stepsTo(m_at) + m_random.between(0, 1);
                staleness < least)
                std::tie(best, least) = std::pair(place->id, staleness);
        }
        return best;
    }

    std::optional<Id> promise(SiteKind kind) {
        std::vector<Axial> hexes = hexesAround(m_at, 3);
        m_random.shuffle(hexes);
        for (const Axial at : hexes)
            if (!hexAt(m_map, m_chronicler.level, at) && m_chronicler.willBeKnown(at) &&
                !isSea(m_map, m_chronicler.level, at) &&
                placesAround(m_map, m_chronicler.level, at, 1).empty())
                return foundSite(m_chronicler, at, kind);
        return std::nullopt;
    }

    /// One that is near and unseen, else a new one of this kind, else any within a fortnight's walk.
    std::optional<Id> choose(SiteKind kind, const Fits& fits) {
        std::optional<Id> place = nearby(4, false, fits);
        if (!place)
            place = promise(kind);
        if (!place)
            place = nearby(9, true, fits);
        if (!place || !fits(siteKindOf(m_map.get<Feature>(*place)).value(), m_map.get<Landmark>(*place)))
            return std::nullopt;
        m_taken.insert(*place);
        m_map.update<Landmark>(*place, [](Landmark& site) { ++site.fame; });
        return place;
    }

    QString wordsFor(const QString& text, Id about) const {
        return filled(text, m_chronicler.briefAt(hexOf(m_map, m_map.get<Feature>(about))),
                      {{"home", callingName(m_map.get<Feature>(m_own))}});
    }

    void addWant() {
        const auto isShut = [&](SiteKind, const Landmark& site) {
            return site.premise && site.wanted.size() < 2 && m_map.get<Feature>(site.id).leadsTo == Id::None;
        };
        const SiteKind kind = m_random.chance(0.5) ? SiteKind::Ruin : SiteKind::Lair;
        const std::optional<Id> place = choose(kind, isShut);
        const auto want = place ? m_chronicler.draw("realm-wants", m_random) : std::nullopt;
        if (!place || !want)
            return;
        m_lines.push_back(
            {SiteLine::Kind::Want, labelled(Text::tr("Wanted"), wordsFor(want->lore[0], *place)), *place});
        m_map.update<Landmark>(*place,
                               [&](Landmark& site) { site.wanted << wordsFor(want->lore[1], *place); });
    }

    bool addErrand() {
        const std::optional<Id> place =
            choose(SiteKind::Shrine, [](SiteKind kind, const Landmark&) { return !isDelve(kind); });
        const auto errand =
            place ? m_chronicler.draw("realm-errands", m_random,
                                      tagged(nameOf(siteKindOf(m_map.get<Feature>(*place)).value())))
                  : std::nullopt;
        if (place && errand)
            m_lines.push_back({SiteLine::Kind::Want,
                               labelled(Text::tr("Wanted"), wordsFor(errand->lore[0], *place)), *place});
        return errand.has_value();
    }

    void addRumour(SiteKind kind) {
        if (const std::optional<Id> place =
                choose(kind, [](SiteKind, const Landmark& site) { return !site.hearsay.isEmpty(); }))
            m_map.update<Landmark>(*place, [&](Landmark& site) {
                m_lines.push_back(
                    {SiteLine::Kind::Rumour,
                     markup::bullet + Text::tr("Of {there}: “%1”").arg(site.hearsay.takeFirst()), *place});
            });
    }

    Chronicler& m_chronicler;
    Map& m_map;
    Id m_own;
    Axial m_at;
    Random m_random;
    std::set<Id> m_taken;
    std::vector<SiteLine> m_lines;
};

} // namespace

void giveLeads(Chronicler& chronicler, Id settlement) {
    const std::vector<SiteLine> lines = Leads(chronicler, settlement).given();
    chronicler.map.update<Landmark>(
        settlement, [&](Landmark& site) { site.lines.insert(site.lines.end(), lines.begin(), lines.end()); });
    retellSite(chronicler.map, settlement);
}

} // namespace pipdelve
