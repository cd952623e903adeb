#include "core/dice/dice.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace pipdelve {

EnteredDice parseEnteredDice(const QString& text) {
    static const QRegularExpression between("[\\s,;]+");
    EnteredDice faces;
    for (const QString& word : text.split(between, Qt::SkipEmptyParts)) {
        const int face = word.toInt();
        if (face < 1)
            throw RequestError(Text::tr("“%1” is not a face of a die.").arg(excerpt(word)));
        faces.push_back(face);
    }
    return faces;
}

int Dice::roll(int sides, const QString& purpose) {
    const bool again = m_lastWasEntered && m_fallen.back().setAside;
    if (m_entered.empty() && m_entered.ask && (m_entered.wait || again))
        if (const std::optional<int> face = m_entered.ask({sides, purpose, again, m_fallen}))
            m_entered.push_back(*face);
    m_lastWasEntered = !m_entered.empty();
    // Drawn even when a face was entered, so that an entered die disturbs no other.
    int face = m_random.below(sides) + 1;
    if (!m_entered.empty()) {
        face = m_entered.front();
        if (face < 1 || face > sides)
            throw RequestError(Text::tr("A d%1 cannot show %2.").arg(sides).arg(face));
        m_entered.pop_front();
    }
    m_fallen.push_back({sides, face});
    return face;
}

} // namespace pipdelve
