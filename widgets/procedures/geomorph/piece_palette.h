#pragma once

#include "widgets/panels/palettes.h"
#include "widgets/roller.h"

namespace pipdelve {

/// The geomorph deck: pick the next piece, or one to swap for the selected piece.
class PiecePalette final : public PalettePanel {
public:
    PiecePalette(Document& document, Roller& roller);

private:
    void refresh() override;
    void choose();
    void swap();
    void setCopies(int copies);

    Roller& m_roller;
    std::optional<std::vector<Piece>> m_own;
    std::optional<int> m_orientation;
};

} // namespace pipdelve
