#pragma once

#include "core/pages/level_view.h"

namespace pipdelve {

class Inker;

/// Small maps of a dungeon level, each of the areas that one page tells of.
class Insets {
public:
    explicit Insets(const LevelView& shown);
    ~Insets();

    /// Of areas that lie too far apart to be seen together, it shows the first.
    void add(Page& page, const Box& frame, const std::vector<Id>& areas);

private:
    const LevelView& m_shown;
    std::unique_ptr<Inker> m_inker;
};

} // namespace pipdelve
