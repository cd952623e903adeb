#include "core/procedures/cave/outlook.h"

#include "core/edit/clearance.h"

namespace pipdelve::cave {
namespace {

/// The share of its bounds that a well packed cave has as floor, and the proportions of a page.
constexpr double wellPacked = 0.5;
constexpr double pageShape = 1.3;
/// In a cave too large for one page, only what lies within so many squares counts.
constexpr double pageReach = 60;

namespace weight {
constexpr double sprawl = 1.0;
constexpr double nextHemmedIn = 3;
constexpr double restHemmedIn = 1.5;
constexpr double floorInAClaim = 0.25;
constexpr double claimsClash = 0.5;
} // namespace weight

/// Of the rock that it takes, in squares.
double radiusOf(Result result) {
    return std::array{1.8, 3.2, 6.0, 2.3, 3.0, 3.6}.at(static_cast<std::size_t>(result));
}

} // namespace

Outlook::Outlook(const Step& step, const Exit& exit, Foresight foresight)
    : m_survey(step, exit.portal.at), m_foresight(std::move(foresight)),
      m_built(Box::around(exit.portal.at, 0)) {
    double floor = m_foresight.floor;
    for (const Space* space : step.map.near<Space>(step.run.level, Box::around(exit.portal.at, pageReach))) {
        m_built.add(bounds(space->shape));
        floor += space->room() ? area(space->room()->outline)
                               : length(space->passage()->line) * space->passage()->width;
    }
    const double longer = std::sqrt(floor / wellPacked * pageShape);
    m_page = {longer, longer / pageShape};
    for (const auto& [portal, prospect] : m_foresight.others)
        if (distance(portal.at, exit.portal.at) < Survey::reach)
            for (const Claim& claim : claimsAt(portal, prospect)) {
                m_claims.push_back(claim);
                if (claim.weight == weight::nextHemmedIn)
                    m_built.add(Box::around(claim.at, claim.radius));
            }
}

std::vector<Outlook::Claim> Outlook::claimsAt(const Portal& exit, const Prospect& prospect) const {
    const auto freest = [&](double radius, double further, double weight) {
        Claim best{.shortfall = std::numeric_limits<double>::max()};
        for (const double turn : {0, -25, 25, -50, 50}) {
            const Point at = exit.at + turned(exit.out, turn) * (radius + further);
            if (const double shortfall = std::max(0.0, radius + wallOfRock - m_survey.rockAt(at));
                shortfall < best.shortfall - 0.2)
                best = {at, radius, weight, shortfall};
        }
        return best;
    };
    std::vector<Claim> claims{freest(radiusOf(prospect.next), 0.8, weight::nextHemmedIn)};
    if (prospect.depth > 1)
        claims.push_back(
            freest(std::clamp(std::sqrt(prospect.floor) * 0.55, 3.5, 9.0), 3, weight::restHemmedIn));
    return claims;
}

double Outlook::sprawlOf(const Box& box) const {
    const Box whole = Box(m_built).add(box);
    const double longer = std::max(whole.longerSide(), m_page.x);
    const double shorter = std::max(std::min(whole.width(), whole.height()), m_page.y);
    // The page is as large as it must be to hold that.
    const double page = std::max(longer, shorter * 1.05) * std::max(shorter, longer / 1.6);
    return weight::sprawl * (page + 0.25 * whole.width() * whole.height()) / m_page.y;
}

double Outlook::aloofness(double rock) {
    return std::clamp((rock - wallOfRock - 0.5) / 3.5, 0.0, 1.0);
}

double Outlook::costOf(const Polyline& places, double each, Box box,
                       const std::vector<Portal>& waysOn) const {
    double cost = 0;
    const auto intrusionOn = [&](const Claim& claim, double margin) {
        double sum = 0;
        for (const Point place : box.grown(claim.radius + margin).contains(claim.at) ? places : Polyline())
            sum += std::clamp(claim.radius + margin - distance(place, claim.at), 0.0, 3.0);
        return sum * each * claim.weight * weight::floorInAClaim / claim.radius;
    };
    std::vector<Claim> claims = m_claims;
    for (const Claim& claim : claims)
        cost += intrusionOn(claim, wallOfRock + 0.5);
    Box wanted = box;
    for (std::size_t i = 0; i < std::min(waysOn.size(), m_foresight.own.size()); ++i) {
        const std::vector<Claim> own = claimsAt(waysOn[i], m_foresight.own[i]);
        for (const Claim& claim : own) {
            cost += claim.weight * claim.shortfall + intrusionOn(claim, 0.5);
            for (const Claim& other : claims)
                cost +=
                    weight::claimsClash * std::min(claim.weight, other.weight) *
                    std::max(0.0, claim.radius + other.radius + wallOfRock - distance(claim.at, other.at));
        }
        wanted.add(Box::around(own.front().at, own.front().radius));
        wanted.add(Box::around(own.back().at, own.back().radius * 0.7));
        claims.insert(claims.end(), own.begin(), own.end());
    }
    return cost + sprawlOf(wanted);
}

} // namespace pipdelve::cave
