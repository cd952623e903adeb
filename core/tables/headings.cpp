#include "core/tables/headings.h"

#include <QRegularExpression>

namespace pipdelve::spreadsheet {
namespace {

QRegularExpression anyOf(const QString& words) {
    return QRegularExpression(QRegularExpression::anchoredPattern(words));
}

bool isAmong(const QString& cell, const QRegularExpression& words) {
    return words.match(headingIn(cell)).hasMatch();
}

} // namespace

QString headingIn(const QString& cell) {
    static const QRegularExpression trimmings(R"([ _:\p{Mn}])");
    return cell.normalized(QString::NormalizationForm_KD).toLower().remove(trimmings);
}

Numbers numbersHeaded(const QString& cell) {
    static const auto weights = anyOf("weights?|counts?|copies|qty|quantity|frequency|chance|cards|"
                                      "gewicht(ung)?|anzahl|menge|haufigkeit|kopien|karten|"
                                      "poids|nombre|quantite|frequence|exemplaires|cartes|"
                                      "peso|cantidad|frecuencia|copias|cartas");
    static const auto rolls = anyOf(R"((roll|wurf|jet|tirada)?\(?\d{0,2}[dw](\d{1,4}|%)\)?(roll)?|)"
                                    R"(rolls?|die|dice|range|dieroll|#|n[or°]\.?|)"
                                    "wurf(el)?|bereich|jets?|des?|tirada|dados?|rango");
    if (isAmong(cell, weights))
        return Numbers::Weights;
    return isAmong(cell, rolls) ? Numbers::Rolls : Numbers::None;
}

bool headEndsOfRolls(const QString& first, const QString& second) {
    static const QStringList pairs{"min max", "from to", "low high", "von bis", "de a", "desde hasta"};
    return pairs.contains(headingIn(first) + ' ' + headingIn(second));
}

bool isOnlyAHeading(const QString& cell) {
    static const auto words = anyOf("text|entry|entries|results?|name|description|"
                                    "eintrag|ergebnis|beschreibung|texte|resultats?|nom|"
                                    "texto|resultados?|nombre|descripcion");
    return isAmong(cell, words);
}

bool headsText(const QString& cell) {
    static const auto words = anyOf("cards?|items?|monsters?|encounters?|treasure|"
                                    "karten?|gegenstande?|begegnung(en)?|schatze?|"
                                    "cartes?|objets?|monstres?|rencontres?|tresors?|"
                                    "cartas?|objetos?|monstruos?|encuentros?|tesoros?");
    return isOnlyAHeading(cell) || isAmong(cell, words);
}

} // namespace pipdelve::spreadsheet
