#include "core/tables/rolls.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pipdelve::spreadsheet {
namespace {

constexpr int mostDiceInACurve = 100;
constexpr int mostTotals = 10'000;
constexpr qsizetype longestRoll = 60;

QString withPlainDashes(const QString& text) {
    static const QRegularExpression dashes(R"([\p{Pd}−])");
    return text.simplified().replace(dashes, "-");
}

std::optional<Span> spanIn(const QString& text) {
    static const QRegularExpression closed(
        R"(^([+-]?\d{1,6})(?:\s*(?:-|to|bis|à|a|\.{2,3}|…|~)\s*([+-]?\d{1,6}))?$)");
    static const QRegularExpression upward(
        R"(^(?:(?:≥|>=|(>))\s*([+-]?\d{1,6})|([+-]?\d{1,6})\s*(?:\+|(?:or|and|oder|und|ou|et|o|y) (?:more|higher|above|over|up|mehr|höher|plus|más)))$)");
    static const QRegularExpression downward(
        R"(^(?:(?:≤|<=|(<)|up to|bis)\s*([+-]?\d{1,6})|([+-]?\d{1,6})\s*(?:-|(?:or|and|oder|und|ou|et|o|y) (?:less|lower|below|under|weniger|moins|menos)))$)");
    if (const auto match = closed.match(text); match.hasMatch()) {
        const bool single = match.captured(2).isEmpty();
        const QString top = match.captured(single ? 1 : 2);
        const int low = match.captured(1).toInt();
        // The highest face of percentile dice is written 00, and that of a d10 may be 0.
        const bool wraps = top.count('0') == top.size() && (top.size() > 1 || low > 0);
        const int high =
            wraps ? static_cast<int>(std::pow(10, std::max<qsizetype>(top.size(), low > 9 ? 2 : 1)))
                  : top.toInt();
        return Span{single ? high : low, high};
    }
    const auto bound = [](const QRegularExpressionMatch& match, int past) {
        return (match.captured(2) + match.captured(3)).toInt() + (match.captured(1).isEmpty() ? 0 : past);
    };
    if (const auto match = upward.match(text); match.hasMatch())
        return Span{bound(match, 1), Span::open};
    if (const auto match = downward.match(text); match.hasMatch())
        return Span{-Span::open, bound(match, -1)};
    return std::nullopt;
}

Curve sumOf(const Curve& a, const Curve& b) {
    Curve sum{{}, a.lowest + b.lowest, std::vector<double>(a.ways.size() + b.ways.size() - 1)};
    for (std::size_t i = 0; i < a.ways.size(); ++i)
        for (std::size_t j = 0; j < b.ways.size(); ++j)
            sum.ways[i + j] += a.ways[i] * b.ways[j];
    return sum;
}

/// A d66 is two d6 read as digits.
std::optional<Curve> digitDice(const QString& sides) {
    const int face = sides.front().digitValue();
    if (sides.size() < 2 || sides.size() > 3 || sides.count(sides.front()) != sides.size() ||
        (face != 4 && face != 6 && face != 8))
        return std::nullopt;
    Curve curve{{}, QString(sides.size(), '1').toInt()};
    for (int total = curve.lowest; total <= sides.toInt(); ++total)
        curve.ways.push_back(
            std::ranges::all_of(QString::number(total),
                                [&](QChar digit) { return digit != '0' && digit.digitValue() <= face; })
                ? 1
                : 0);
    return curve;
}

std::optional<Curve> keptDice(int count, int sides, int kept, bool highest) {
    constexpr double mostThrows = 200'000;
    if (std::pow(sides, count) > mostThrows || kept < 1 || kept > count)
        return std::nullopt;
    Curve curve{{}, kept, std::vector<double>(kept * (sides - 1) + 1)};
    std::vector<int> faces(count);
    for (int thrown = 0; thrown < std::pow(sides, count); ++thrown) {
        for (int i = 0, rest = thrown; i < count; ++i, rest /= sides)
            faces[i] = rest % sides;
        std::ranges::sort(faces);
        const auto from = highest ? faces.end() - kept : faces.begin();
        ++curve.ways[std::accumulate(from, from + kept, 0)];
    }
    return curve;
}

/// Captures the count, the sides, and which and how many are kept or dropped.
const QRegularExpression& diceTerm() {
    static const QRegularExpression form(
        R"((?<![\p{L}\d])(\d{0,3})[dw](\d{1,4}|%|f)(?:\s*\(?(kh|kl|k|dl|dh|keep (?:the )?highest|keep (?:the )?lowest|drop (?:the )?lowest|drop (?:the )?highest)\s*(\d{0,2}))?(?![\p{L}\d]))");
    return form;
}

std::optional<Curve> curveOf(const QRegularExpressionMatch& term) {
    const int count = term.captured(1).isEmpty() ? 1 : term.captured(1).toInt();
    const QString written = term.captured(2);
    const int sides = written == "%" ? 100 : (written == "f" ? 3 : written.toInt());
    if (sides < 2 || count < 1 || count > mostDiceInACurve || count * sides > mostTotals)
        return std::nullopt;
    if (const QString rule = term.captured(3); !rule.isEmpty()) {
        const int many = std::max(1, term.captured(4).toInt());
        const bool drops = rule.startsWith('d');
        return keptDice(count, sides, drops ? count - many : many,
                        (rule.endsWith('l') || rule.endsWith("lowest")) == drops);
    }
    const Curve die =
        digitDice(written).value_or(Curve{{}, written == "f" ? -1 : 1, std::vector<double>(sides, 1)});
    Curve sum = die;
    for (int i = 1; i < count; ++i)
        sum = sumOf(sum, die);
    return sum;
}

} // namespace

std::optional<Rolls> rollsIn(const QString& cell) {
    static const QRegularExpression trimmings(R"(^['(\[]\s*|(?<=\d)[.,]0{1,2}$|\s*[.):%\]]$)");
    static const QRegularExpression between(
        R"(\s*[,&]\s*(?:or )?(?=\d{1,2}\b)| (?:or|and|oder|und|ou|et|o|y) (?=\d))");
    if (cell.size() > longestRoll || std::ranges::none_of(cell, [](QChar each) { return each.isDigit(); }))
        return std::nullopt;
    if (const auto number = cell.contains("E+") ? weightIn(cell) : std::nullopt;
        number && *number == std::floor(*number) && *number < 1e6)
        return Rolls{{static_cast<int>(*number), static_cast<int>(*number)}};
    Rolls rolls;
    for (const QString& part : withPlainDashes(cell).toLower().remove(trimmings).split(between)) {
        const std::optional<Span> span = spanIn(part);
        if (!span)
            return std::nullopt;
        if (!rolls.empty() && rolls.back().high == span->low - std::int64_t{1})
            rolls.back().high = span->high;
        else
            rolls.push_back(*span);
    }
    return rolls;
}

bool isOneNumber(const Rolls& rolls) {
    return rolls.size() == 1 && rolls.front().low == rolls.front().high;
}

std::optional<double> weightIn(const QString& cell) {
    static const QRegularExpression form(
        R"(^'?[+x×]?(0?[.,]\d{1,20}|\d{1,9}(?:[.,](?:\d{1,2}|\d{4,20}))?|\d(?:\.\d{1,9})?E[+-]\d\d)\s*[%x×.):]?$)");
    const auto match = form.match(cell.simplified());
    return match.hasMatch() ? std::optional(match.captured(1).replace(',', '.').toDouble()) : std::nullopt;
}

bool isNumber(const QString& cell) {
    return cell.size() <= longestRoll && (weightIn(cell) || rollsIn(cell));
}

bool isDash(const QString& cell) {
    static const QRegularExpression form(R"(^'?([\p{Pd}−]{1,3}|n/a|N/A)$)");
    return form.match(cell).hasMatch();
}

bool mentionsDice(const QString& text) {
    return text.toLower().contains(diceTerm());
}

std::optional<Curve> diceIn(const QString& text) {
    static const QRegularExpression onward(R"(\s*([+-])\s*(?:(\d{1,4})(?![\p{L}\d])|(?=[\p{L}\d])))");
    const QString plain = withPlainDashes(text).toLower();
    const QRegularExpressionMatch first = diceTerm().match(plain);
    std::optional<Curve> sum = first.hasMatch() ? curveOf(first) : std::nullopt;
    const auto matchAt = [&](const QRegularExpression& form, qsizetype at) {
        return form.match(plain, at, QRegularExpression::NormalMatch,
                          QRegularExpression::AnchorAtOffsetMatchOption);
    };
    qsizetype end = first.capturedEnd();
    while (sum && sum->ways.size() <= mostTotals && end - first.capturedStart() < longestRoll) {
        const QRegularExpressionMatch sign = matchAt(onward, end);
        const QRegularExpressionMatch dice = matchAt(diceTerm(), sign.capturedEnd());
        const bool constant = !sign.captured(2).isEmpty();
        sum->modified = sign.captured(1) == "+" && !constant && !dice.hasMatch();
        if (!sign.hasMatch() || (!constant && !dice.hasMatch()))
            break;
        std::optional<Curve> term = constant ? Curve{{}, sign.captured(2).toInt(), {1}} : curveOf(dice);
        if (term && sign.captured(1) == "-") {
            term->lowest = -term->highest();
            std::ranges::reverse(term->ways);
        }
        sum = term ? std::optional(sumOf(*sum, *term)) : std::nullopt;
        end = constant ? sign.capturedEnd() : dice.capturedEnd();
    }
    if (!sum || sum->ways.size() > mostTotals)
        return std::nullopt;
    sum->name = plain.mid(first.capturedStart(), end - first.capturedStart()).replace("df", "dF");
    return sum;
}

std::optional<Curve> usualDiceFor(int low, int high) {
    if (low == 11 && high == 66)
        return diceIn("d66");
    for (const int sides : {4, 6, 8, 10, 12, 20})
        if (low >= 2 && low <= 4 && high == low * sides)
            return diceIn(QString("%1d%2").arg(low).arg(sides));
    return std::nullopt;
}

} // namespace pipdelve::spreadsheet
