#pragma once

#include "core/map/map.h"
#include "widgets/procedures/desk.h"

#include <QWidget>

namespace pipdelve {

/// The dice or the card of the last roll.
class FallenDice : public QWidget {
public:
    FallenDice() { setFixedSize(104, 92); }
    /// `desk` is that of the roll's procedure.
    void show(const Roll* roll, const Desk* desk);

private:
    void paintEvent(QPaintEvent* event) override;

    Roll m_roll;
    const Desk* m_desk = nullptr;
};

} // namespace pipdelve
