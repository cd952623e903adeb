#include "widgets/panels/fallen_dice.h"

#include "core/base/text.h"
#include "widgets/canvas/dice_art.h"

#include <QPainter>

namespace pipdelve {

void FallenDice::show(const Roll* roll, const Desk* desk) {
    m_roll = roll ? *roll : Roll();
    m_desk = desk;
    QStringList faces;
    for (const Die& die : m_roll.dice)
        faces << Text::tr("d%1: %2").arg(die.sides).arg(die.face);
    setAccessibleName(Text::tr("The dice as they fell"));
    setAccessibleDescription(faces.join(", "));
    setToolTip(faces.join(", "));
    setVisible(!m_roll.dice.empty() || !m_roll.card.isEmpty());
    update();
}

void FallenDice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_desk && !m_roll.card.isEmpty())
        m_desk->paintCard(painter, rect().adjusted(0, 2, 0, -2), m_roll);
    const auto count = static_cast<int>(m_roll.dice.size());
    const int columns = std::max(count == 3 ? 3 : 1, static_cast<int>(std::ceil(std::sqrt(count))));
    const int rows = (count + columns - 1) / columns;
    const double cell = std::min({76.0, 1.0 * width() / columns, 1.0 * height() / std::max(rows, 1)});
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        paintDie(painter,
                 QRectF(rect()).center() +
                     QPointF(i % columns - (columns - 1) / 2.0, row - (rows - 1) / 2.0) * cell,
                 cell * 0.9, m_roll.dice[i]);
    }
}

} // namespace pipdelve
