#pragma once

#include "core/floorplan/outside.h"
#include "core/floorplan/plan.h"
#include "core/render/dungeon/hatching.h"
#include "core/render/dungeon/numbers.h"
#include "core/render/dungeon/space_ink.h"
#include "core/render/land/land_inker.h"
#include "core/render/repaint.h"

namespace pipdelve {

enum class Detail {
    Sketch,   ///< outlines as they are stored: for a whole megadungeon at once
    Wordless, ///< all but text, which needs no fonts: for thumbnails
    Full,
    Coarse ///< a wilderness from far off, with fewer and larger trees and names
};

/// Turns a map into a Drawing, remembering each space's ink until it or a neighbour changes. One inker
/// serves any number of maps and threads.
class Inker {
public:
    explicit Inker(const Style& style);

    const Style& style() const { return m_style; }

    /// All that may show within `window`.
    Drawing draw(const Map& map, Id level, const Box& window, Detail detail = Detail::Full);
    /// Inks the spaces near these windows on all cores, so that threads that then draw them do not each do
    /// it.
    void prepare(const Map& map, Id level, const std::vector<Box>& windows);
    /// `goOn` is asked now and then, with the share done, and stops it by throwing.
    Drawing drawLevel(const Map& map, Id level, Detail detail = Detail::Full,
                      const std::function<void(double)>& goOn = {});

    NumberPlace numberOf(const Map& map, const Space& area);

private:
    /// What a result was worked out from, with the few values that are not among those.
    template <class... Values>
    using From = std::tuple<Sources, Values...>;

    std::shared_ptr<const SpaceInk> inkOf(FloorPlan& plan, const Space& space);
    void inkAll(const Map& map, const std::vector<const Space*>& spaces);
    std::shared_ptr<const SpaceInk> inkOf(FloorPlan& plan, const std::vector<FloorPtr>& floors,
                                          const Finish& finish);
    void drawHollows(Drawing& drawing, FloorPlan& plan, const std::vector<FloorPtr>& floors,
                     const std::shared_ptr<const SpaceInk>& ink);
    void drawOutsides(Ink& all, FloorPlan& plan, Id level, const Box& window);
    void drawSpace(Ink& all, FloorPlan& plan, const Space& space, const Box& window, Detail detail);
    void finish(Ink& all, FloorPlan& plan, const std::vector<const Feature*>& features, const Box& window,
                Detail detail);
    std::shared_ptr<const Drawing> artOf(FloorPlan& plan, const Feature& feature,
                                         Detail detail = Detail::Full);
    NumberPlace numberOf(FloorPlan& plan, const Space& area);
    void drawMarks(Drawing& drawing, FloorPlan& plan, const Space& area);
    Drawing sketch(const Map& map, Id level, const Box& window) const;

    const Style m_style;
    LandInker m_land;
    LandInker m_farLand;
    std::shared_ptr<FloorPlan::Memory> m_floors = std::make_shared<FloorPlan::Memory>();
    Memo<SpaceInk, From<Finish>> m_inks;
    Memo<Drawing> m_hollows;
    Memo<Ink, From<Hillside>> m_outsides;
    Memo<Drawing, From<QString, std::pair<bool, bool>>> m_features;
    Memo<NumberPlace, From<QString, std::optional<Point>, std::vector<Id>>> m_numbers;
    std::mutex m_pictureLock;
    std::map<QString, QImage> m_pictures;
};

} // namespace pipdelve
