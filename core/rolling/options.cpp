#include "core/rolling/options.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/key.h"

#include <QRegularExpression>

namespace pipdelve {
namespace {

QString checked(const Option& option, const QString& given) {
    if (option.type == Option::Type::Text)
        return given.trimmed();
    if (option.type == Option::Type::Number) {
        bool isNumber = false;
        const int number = given.toInt(&isNumber);
        if (!isNumber || number < option.lowest || number > option.highest)
            throw RequestError(Text::tr("The option %1 takes a whole number from %2 to %3, not “%4”.")
                                   .arg(option.name, QString::number(option.lowest),
                                        QString::number(option.highest), excerpt(given)));
        return QString::number(number);
    }
    QStringList values;
    for (const Choice& choice : option.choices)
        values << choice.value;
    QString value = given.trimmed().toLower();
    if (!values.contains(value) && !option.extensible)
        throw RequestError(Text::tr("The option %1 takes one of %2, not “%3”.")
                               .arg(option.name, values.join(", "), excerpt(given)));
    return value;
}

} // namespace

Option Option::choice(const QString& name, const QString& title, const QString& help,
                      const std::vector<Choice>& choices) {
    return {name, title, help, Type::Choice, choices.front().value, choices};
}

Option Option::yesOrNo(const QString& name, const QString& title, const QString& help) {
    return choice(name, title, help, {{"no", Text::tr("No")}, {"yes", Text::tr("Yes")}});
}

Option Option::number(const QString& name, const QString& title, const QString& help, int fallback,
                      int lowest, int highest) {
    return {name, title, help, Type::Number, QString::number(fallback), {}, lowest, highest};
}

Option Option::text(const QString& name, const QString& title, const QString& help, const QString& fallback) {
    return {name, title, help, Type::Text, fallback};
}

Option atOnce(Option option) {
    option.effect = Option::Effect::AtOnce;
    return option;
}

Option atStart(Option option) {
    option.effect = Option::Effect::NextRun;
    return option;
}

Option minAreasOption(int fallback) {
    return Option::number(
        "min-areas", Text::tr("Fewest areas"),
        Text::tr("The last open exit is kept from closing until there are this many areas."), fallback, 0,
        limits::areas);
}

Option maxAreasOption(int fallback, const QString& title) {
    return Option::number("max-areas", title.isEmpty() ? Text::tr("Most areas") : title,
                          Text::tr("Roll to the end stops after this many areas."), fallback, 1,
                          limits::areas);
}

Option looseExitsOption() {
    return Option::choice("loose-exits", Text::tr("Exits left over"),
                          Text::tr("What becomes of the exits that are still open at the most areas."),
                          {{"open", Text::tr("Leave them open")}, {"close", Text::tr("Wall them up")}});
}

Option compactOption() {
    return Option::yesOrNo("compact", Text::tr("Suit a page"),
                           Text::tr("Turn and place what is rolled so that the map stays compact."));
}

Option withinOption() {
    Option option = Option::text("within", Text::tr("Keep within"),
                                 Text::tr("A frame for the whole run, in squares, such as 36x24."));
    option.choices = {{"", Text::tr("No frame")},
                      {"54x38", Text::tr("A4 sheet, 5 mm squares")},
                      {"50x37", Text::tr("Letter sheet, 5 squares to the inch")},
                      {"36x24", Text::tr("Battle mat, 36 × 24 in")},
                      {"48x36", Text::tr("Large battle mat, 48 × 36 in")}};
    return atStart(option);
}

Option lookOption(Look fallback) {
    std::vector<Choice> looks;
    for (const Look look : everyValue<Look>())
        looks.push_back({nameOf(look), lookTitles().at(static_cast<int>(look))});
    if (fallback == Look::Dressed)
        std::swap(looks[0], looks[1]);
    return Option::choice("look", Text::tr("Look"), Text::tr("How the walls are drawn."), looks);
}

Options completed(const std::vector<Option>& declared, const Options& given) {
    Options options;
    QStringList names;
    for (const Option& option : declared) {
        const auto found = given.find(option.name);
        options[option.name] = found == given.end() ? option.fallback : checked(option, found->second);
        names << option.name;
    }
    for (const auto& [name, value] : given)
        if (!options.contains(name))
            throw RequestError(Text::tr("There is no option “%1”. The options are %2.")
                                   .arg(excerpt(name), names.join(", ")));
    frameSize(options);
    return options;
}

bool closesLooseExits(const Options& options) {
    return options.contains("loose-exits") && options.at("loose-exits") == "close";
}

bool keepsCompact(const Options& options) {
    return options.contains("compact") && options.at("compact") == "yes";
}

std::optional<Point> frameSize(const Options& options) {
    const auto found = options.find("within");
    if (found == options.end() || found->second.isEmpty())
        return std::nullopt;
    static const QRegularExpression form(R"(^(\d{1,4})\s*[xX×]\s*(\d{1,4})$)");
    const auto match = form.match(found->second);
    const Point size{match.captured(1).toDouble(), match.captured(2).toDouble()};
    constexpr int smallest = 10;
    if (size.x < smallest || size.y < smallest)
        throw RequestError(
            Text::tr(
                "The option within takes a size in squares such as 36x24, at least %1 each way, not “%2”.")
                .arg(QString::number(smallest), excerpt(found->second)));
    return size;
}

} // namespace pipdelve
