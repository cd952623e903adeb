#include "core/tables/headings.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace pipdelve::spreadsheet {
namespace {

constexpr qsizetype longestHeading = 40;

/// In lower case, without accents, spaces, or a unit in brackets.
QString headingIn(const QString& cell) {
    static const QRegularExpression trimmings(R"([\s_:.*\p{Mn}]|(?<=.)\((?![^)]*\d)[^)]*\)$)");
    return cell.normalized(QString::NormalizationForm_KD).toLower().remove(trimmings);
}

const std::map<Heads, QRegularExpression>& headingWords() {
    using enum Heads;
    static const auto all = [] {
        const std::map<Heads, QString> words{
            {Weights,
             "weight(s|ing)?|frequency|chance|odds|probability|percent|%|gewicht(ung)?|haufigkeit|wahrscheinlichkeit|poids|frequence|probabilite|peso|frecuencia|probabilidad"},
            {Copies,
             "counts?|copies|qty|quantity|cards|anzahl|menge|kopien|karten|nombre|quantite|exemplaires|cartes|cantidad|copias|cartas"},
            {Rolls,
             R"((roll|dice|die|wurf|jet|tirada)?\(?\d{0,3}[dw](\d{1,4}|%|f)([+-][\w+-]{1,12})?\)?(roll|result)?|rolls?|die|dice|range|dieroll|diceroll|wurf(el)?|bereich|jets?|des?|tirada|dados?|rango)"},
            {Serial, "#|n[or°]|id|index"},
            {Name, "name|title|titel|nom|titre|nombre|titulo"},
            {Text,
             "text|entry|entries|results?|description|eintrag|ergebnis|beschreibung|texte|resultats?|texto|resultados?|descripcion"},
            {Subject,
             "cards?|items?|monsters?|creatures?|encounters?|treasure|karten?|gegenstande?|kreatur(en)?|begegnung(en)?|schatze?|cartes?|objets?|monstres?|rencontres?|tresors?|cartas?|objetos?|monstruos?|criaturas?|encuentros?|tesoros?"},
            {Dressing, "symbols?|dressing|draw|tags|symbole|simbolos"},
            {Damage,
             "attacks?|att|atk|damage|dmg|hd|hitdice|hp|hitpoints|actions|angriffe?|schaden|tw|tp|attaques?|degats|dv|pv|ataques?|dano|dg|pg"},
            {GameNumber,
             "ac|armou?r(class)?|thac0|level|lvl|tier|morale|ml|move|mv|speed|saves?|dc|size|cost|price|value|gp|page|year|str|dex|con|int|wis|cha|rk|stufe|moral|preis|wert|ca|niveau|prix|valeur|nivel|precio|valor"},
            {Appearing,
             "(number|no|num|#)(app(earing)?|enc(ountered)?)|number|appearing|na|groupsize|zahl|numero"},
            {Kind, "type|kind|family|category|creaturetype|typ|art|tipo"},
            {Challenge, "cr|challenge(rating)?|hg|herausforderung(sgrad)?|fp|dangerosite|vd|desafio"},
            {Experience, "xp|exp|experience(points)?|xpvalue|threat|ep|erfahrung|px|experiencia"},
            {Tactics,
             "tactics?|behaviou?r|taktik|verhalten|tactiques?|comportement|tacticas?|comportamiento"},
            {Remark,
             "notes?|terrain|loot|source|effect|details?|location|rarity|notizen|gelande|beute|quelle|butin|notas?|terreno|botin|fuente"},
            {Total, "(grand|sub)?totals?|sum|summe|gesamt|insgesamt|somme|suma"}};
        std::map<Heads, QRegularExpression> forms;
        for (const auto& [what, pattern] : words)
            forms[what] = QRegularExpression(QRegularExpression::anchoredPattern(pattern));
        return forms;
    }();
    return all;
}

} // namespace

bool heads(const QString& cell, Heads what) {
    return headsAny(cell, {what});
}

bool headsAny(const QString& cell, std::initializer_list<Heads> any) {
    const QString word = cell.size() > longestHeading ? QString() : headingIn(cell);
    return !word.isEmpty() && std::ranges::any_of(any, [&](Heads what) {
        return headingWords().at(what).match(word).hasMatch();
    });
}

bool isAHeading(const QString& cell) {
    const QString word = cell.size() > longestHeading ? QString() : headingIn(cell);
    return !word.isEmpty() && std::ranges::any_of(headingWords(), [&](const auto& each) {
        return each.first != Heads::Total && each.second.match(word).hasMatch();
    });
}

bool headEndsOfRolls(const QString& first, const QString& second) {
    static const QStringList pairs{"min max", "from to", "low high", "von bis", "de a", "desde hasta"};
    return first.size() < longestHeading && second.size() < longestHeading &&
           pairs.contains(headingIn(first) + ' ' + headingIn(second));
}

} // namespace pipdelve::spreadsheet
