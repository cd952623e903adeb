#include "core/geometry/units.h"

#include <QRegularExpression>

namespace pipdelve {

std::optional<Millimetres> parseLength(const QString& text) {
    static const QRegularExpression form(R"(^(\d{0,9}[.,]?\d{1,9})\s*(mm|cm|in|"|pt)$)");
    const auto match = form.match(text.trimmed().toLower());
    if (!match.hasMatch())
        return std::nullopt;
    const double number = match.captured(1).replace(',', '.').toDouble();
    const QString unit = match.captured(2);
    if (unit == "mm")
        return Millimetres{number};
    if (unit == "cm")
        return Millimetres{number * 10};
    return Millimetres::fromInches(unit == "pt" ? number / 72 : number);
}

} // namespace pipdelve
