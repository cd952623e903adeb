#pragma once

#include "core/map/map.h"

#include <QWidget>

namespace pipdelve {

/// The dice or the card of the last roll.
class FallenDice : public QWidget {
public:
    FallenDice() { setFixedSize(104, 92); }
    void show(const Roll* roll, bool playing);

private:
    void paintEvent(QPaintEvent* event) override;

    Roll m_roll;
    bool m_playing = false;
};

} // namespace pipdelve
