#pragma once

#include "core/floorplan/memo.h"
#include "core/floorplan/walls.h"
#include "core/map/change.h"
#include "core/render/dungeon/hatching.h"
#include "core/render/dungeon/numbers.h"
#include "core/render/dungeon/space_ink.h"
#include "core/render/land/land_inker.h"

namespace pipdelve {

enum class Detail {
    Sketch,   ///< outlines as they are stored: for a whole megadungeon at once
    Wordless, ///< all but text, which needs no fonts: for thumbnails
    Full
};

/// Turns a map into a Drawing, remembering each space's ink until it or a neighbour changes. One inker
/// serves any number of maps and threads.
class Inker {
public:
    explicit Inker(const Style& style) : m_style(style) {}

    const Style& style() const { return m_style; }

    /// All that may show within `window`.
    Drawing draw(const Map& map, Id level, const Box& window, Detail detail = Detail::Full);
    /// Inks the spaces near these windows on all cores, so that threads that then draw them do not each do
    /// it.
    void prepare(const Map& map, Id level, const std::vector<Box>& windows);
    /// `goOn` is asked now and then, with the share done, and stops it by throwing.
    Drawing drawLevel(const Map& map, Id level, Detail detail = Detail::Full,
                      const std::function<void(double)>& goOn = {});

    std::shared_ptr<const Floor> floorOf(const Map& map, const Space& space);
    Walls wallsOf(const Map& map, const Space& space);
    DoorFrames doorsOf(const Map& map, const Space& space);
    NumberPlace numberOf(const Map& map, const Space& area);

private:
    /// The floors that touch a space's own, which is the first of `sources`. Relations are not filled in.
    struct Surroundings {
        Sources sources;
        std::vector<const Space*> spaces;
        std::vector<Neighbour> neighbours;

        const std::vector<Neighbour>& relatedTo(const Map& map, const Space& space);
    };

    Surroundings surroundingsOf(const Map& map, const Space& space);

    std::shared_ptr<const SpaceInk> inkOf(const Map& map, const Space& space);
    BareFloors bareFloors(const Map& map);
    std::shared_ptr<const Drawing> artOf(const Map& map, const Feature& feature);
    void drawMarks(Drawing& drawing, const Map& map, const Space& area);
    void drawHatching(Drawing& drawing, std::vector<Cluster> clusters, const Box& window) const;
    Drawing sketch(const Map& map, Id level, const Box& window) const;

    const Style m_style;
    LandInker m_land;
    Memo<Region> m_bare;
    Memo<Floor> m_floors;
    Memo<SpaceInk> m_inks;
    Memo<Drawing> m_features;
    Memo<NumberPlace> m_numbers;
    std::mutex m_pictureLock;
    std::map<QString, QImage> m_pictures;
};

} // namespace pipdelve
