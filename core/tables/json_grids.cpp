#include "core/tables/grids.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include "core/tables/reading.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace pipdelve::spreadsheet {
namespace {

/// Any value as words. A thing with a name stands for itself by that, and its description.
QString wordsFor(const QJsonValue& value) {
    if (value.isDouble())
        return QString::number(value.toDouble(), 'g', 12);
    if (value.isBool())
        return value.toBool() ? Text::tr("Yes") : Text::tr("No");
    QStringList parts;
    const QJsonArray list = value.toArray();
    for (const QJsonValue item : list)
        parts << wordsFor(item);
    if (value.isArray())
        return joined(parts, list.at(0)["desc"].isString() ? "\n" : ", ");
    const QJsonObject object = value.toObject();
    if (object["name"].isString()) {
        const QString usage = wordsFor(object["usage"]);
        return joined({object["name"].toString() + (usage.isEmpty() ? QString() : " (" + usage + ')'),
                       object["desc"].toString()},
                      ". ");
    }
    for (auto member = object.begin(); member != object.end(); ++member)
        parts << member.key().replace('_', ' ') + ' ' + wordsFor(*member);
    return value.isObject() ? parts.join(", ") : value.toString().trimmed();
}

/// Foundry's HTML and its links, as they read.
QString plainWords(QString html) {
    static const QRegularExpression link(R"(@\w+\[[^\]]*\]\{([^}]*)\}|\[\[(?:/\w+ )?([^\]]*)\]\])");
    html.replace(link, "\\1\\2");
    static const QRegularExpression paragraph(R"(</p>\s*<p\b[^<>]*>|<br\s*/?>|</li>)");
    static const QRegularExpression tag(R"(</?[a-zA-Z][^<>]*>)");
    html.replace(paragraph, "\n").remove(tag);
    for (const auto& [entity, letter] : {std::pair("&nbsp;", " "),
                                         {"&lt;", "<"},
                                         {"&gt;", ">"},
                                         {"&quot;", "\""},
                                         {"&#39;", "'"},
                                         {"&rsquo;", "’"},
                                         {"&mdash;", "—"},
                                         {"&ndash;", "–"},
                                         {"&amp;", "&"}})
        html.replace(entity, letter);
    return html.trimmed();
}

Grid foundryTable(const QJsonObject& table) {
    Grid grid{.name = table["name"].toString(),
              .form = Grid::Form::Headed,
              .dice = table["formula"].toString(),
              .patchy = true};
    const QJsonArray results = table["results"].toArray();
    const bool rolled = std::ranges::all_of(
        results, [](const QJsonValue& result) { return result["range"].toArray().size() == 2; });
    grid.rows.push_back({0, {titleOf(rolled ? Role::Roll : Role::Weight), titleOf(Role::Text)}});
    for (const QJsonValue result : results) {
        const QString odds = rolled ? wordsFor(result["range"][0]) + ".." + wordsFor(result["range"][1])
                                    : wordsFor(result["weight"]);
        QStringList words{plainWords(result["name"].toString()),
                          plainWords(result["description"].toString())};
        words.removeDuplicates();
        const QString text = joined(words, " | ");
        grid.rows.push_back({static_cast<int>(grid.rows.size()),
                             {odds, text.isEmpty() ? plainWords(result["text"].toString()) : text}});
    }
    return grid;
}

/// The members of 5e-database's monsters, in the order of a stat block, with their headings.
std::vector<std::pair<QString, QString>> monsterColumns() {
    return {{"name", Text::tr("Name")},
            {"type", Text::tr("Type", "of a creature")},
            {"size", Text::tr("Size")},
            {"armor_class", Text::tr("AC")},
            {"hit_points", Text::tr("HP")},
            {"hit_dice", Text::tr("Hit dice")},
            {"speed", Text::tr("Speed")},
            {"abilities", Text::tr("Abilities")},
            {"proficiencies", Text::tr("Saves and skills")},
            {"damage_vulnerabilities", Text::tr("Vulnerable to")},
            {"damage_resistances", Text::tr("Resists")},
            {"damage_immunities", Text::tr("Immune to")},
            {"senses", Text::tr("Senses")},
            {"languages", Text::tr("Languages")},
            {"alignment", Text::tr("Alignment")},
            {"challenge_rating", Text::tr("CR")},
            {"xp", Text::tr("XP")},
            {"special_abilities", Text::tr("Traits")},
            {"actions", Text::tr("Actions")},
            {"reactions", Text::tr("Reactions")},
            {"legendary_actions", Text::tr("Legendary actions")},
            {"desc", Text::tr("Description")}};
}

/// One of those monsters with its members as a stat block has them, and without its addresses on the web.
QJsonObject asStatBlock(QJsonObject monster) {
    QStringList abilities;
    for (const char* name : {"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"})
        if (const QJsonValue score = monster.take(name); score.isDouble())
            abilities << QString(name).left(3).toUpper() + ' ' + wordsFor(score);
    monster["abilities"] = abilities.join(", ");
    QStringList classes;
    for (const QJsonValue each : monster["armor_class"].toArray())
        classes << wordsFor(each["value"]);
    if (!classes.isEmpty())
        monster["armor_class"] = classes.join('/');
    QStringList skills;
    for (const QJsonValue each : monster["proficiencies"].toArray())
        skills << QString("%1 %2%3").arg(each["proficiency"]["name"].toString().section(": ", -1),
                                         each["value"].toInt() < 0 ? "" : "+", wordsFor(each["value"]));
    monster["proficiencies"] = skills.join(", ");
    if (const double rating = monster["challenge_rating"].toDouble(); rating > 0.1 && rating < 1)
        monster["challenge_rating"] = QString("1/%1").arg(std::lround(1 / rating));
    if (const QJsonValue roll = monster.take("hit_points_roll"); roll.isString())
        monster["hit_dice"] = roll;
    monster["damage_immunities"] = joined(
        {wordsFor(monster["damage_immunities"]), wordsFor(monster.take("condition_immunities")).toLower()},
        ", ");
    for (const char* address : {"index", "url", "image", "updated_at"})
        monster.remove(address);
    return monster;
}

/// A column for each member that any of the things has.
Grid gridOfThings(const QJsonArray& things) {
    const bool monsters = things.at(0).toObject().contains("hit_points");
    std::vector<std::pair<QString, QString>> columns =
        monsters ? monsterColumns() : std::vector<std::pair<QString, QString>>();
    Grid grid{.rows = {{}}, .form = Grid::Form::Headed};
    for (const QJsonValue value : things) {
        if (!value.isObject())
            throw FileError(Text::tr("This is JSON, but neither a list nor a RollTable from Foundry."));
        const QJsonObject thing = monsters ? asStatBlock(value.toObject()) : value.toObject();
        for (const QString& key : thing.keys()) {
            if (std::ranges::count(columns, key, [](const auto& column) { return column.first; }) == 0)
                columns.emplace_back(key, capitalised(QString(key).replace('_', ' ')));
            checkSize(things.size(), std::ssize(columns));
        }
        Row row{static_cast<int>(grid.rows.size())};
        for (const auto& [key, heading] : columns)
            row.cells << wordsFor(thing[key]);
        if (row.filled() > 0)
            grid.rows.push_back(row);
    }
    for (const auto& [key, heading] : columns)
        grid.rows.front().cells << heading;
    return grid;
}

bool isFoundryTable(const QJsonValue& value) {
    const QJsonValue first = value["results"][0];
    return first["range"].isArray() || first["weight"].isDouble();
}

void addGrids(Grids& grids, const QString& name, const QJsonArray& list) {
    checkSize(list.size(), 1, grids.all.size());
    if (!list.isEmpty() && std::ranges::all_of(list, isFoundryTable)) {
        for (const QJsonValue table : list)
            grids.all.push_back(foundryTable(table.toObject()));
        return;
    }
    Grid grid = list.at(0).isObject()
                    ? gridOfThings(list)
                    : Grid{.form = list.at(0).isArray() ? Grid::Form::Cells : Grid::Form::Bare};
    for (qsizetype i = 0; i < list.size() && !list.at(0).isObject(); ++i) {
        Row row{static_cast<int>(i) + 1};
        for (const QJsonValue cell : list[i].isArray() ? list[i].toArray() : QJsonArray{list[i]})
            row.cells << wordsFor(cell);
        if (row.filled() > 0)
            grid.rows.push_back(row);
    }
    grid.name = name;
    grids.all.push_back(std::move(grid));
}

} // namespace

Grids gridsInJson(const QString& text) {
    QJsonParseError error{};
    const QByteArray bytes = text.toUtf8();
    if (bytes.count(',') > limits::tableCells)
        checkSize(1, limits::tableCells);
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        throw FileError(Text::tr("This is JSON, but it is damaged in line %1.")
                            .arg(bytes.left(error.offset).count('\n') + 1));
    const QJsonObject object = document.object();
    Grids grids;
    if (document.isArray() || isFoundryTable(object) || object.contains("hit_points")) {
        addGrids(grids, {}, document.isArray() ? document.array() : QJsonArray{object});
        return grids;
    }
    QStringList others;
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QJsonValue first = member.value().toArray().at(0);
        const bool isList =
            first.isString() ||
            std::ranges::any_of(std::array{"name", "Name", "text", "Text", "result", "description"},
                                [&](const char* key) { return first[key].isString(); });
        if (isList)
            addGrids(grids, member.key(), member.value().toArray());
        else
            others << member.key();
    }
    if (grids.all.empty())
        throw FileError(Text::tr("This is JSON, but neither a list nor a RollTable from Foundry."));
    if (!others.isEmpty())
        grids.warnings
            << Text::tr("These parts of the JSON are passed over: %1").arg(excerpt(others.join(", ")));
    return grids;
}

} // namespace pipdelve::spreadsheet
