#include "core/scenes/scene.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace pipdelve {
namespace {

constexpr int mostOfOneThing = 24;
constexpr std::size_t mostParts = 40;
/// A great hall looks bare with only what fills a small room, so it gets more of whatever comes in numbers.
constexpr int moreOfThePlentiful = 3;

std::optional<ScenePart> partIn(const QString& word) {
    static const QRegularExpression form(R"(^([a-z-]+)(!?)(?:\*(\d{1,3})(?:-(\d{1,3}))?)?(?:@([a-z]+))?$)");
    const QRegularExpressionMatch match = form.match(word);
    const QString name = match.captured(1);
    ScenePart part{findSymbol(name), 1, 1, named<Arrangement>(match.captured(5)),
                   match.capturedLength(2) > 0};
    if (const auto landform = named<Landform>(name))
        part.thing = *landform;
    else if (!findSymbol(name))
        return std::nullopt;
    if (match.capturedLength(3) > 0)
        part.least = std::min(match.captured(3).toInt(), mostOfOneThing);
    part.most = std::clamp(match.captured(4).toInt(), part.least, mostOfOneThing);
    return match.capturedLength(5) > 0 && !part.how ? std::nullopt : std::optional(part);
}

/// A bare name that is given again only counts up.
void addBareName(Scene& scene, ScenePart part) {
    const auto* const* symbol = std::get_if<const SymbolEntry*>(&part.thing);
    const auto earlier = std::ranges::find_if(
        scene.parts, [&](const ScenePart& old) { return symbol && old.thing == part.thing && !old.how; });
    if (earlier != scene.parts.end()) {
        earlier->least = std::min(earlier->least + 1, mostOfOneThing);
        earlier->most = std::min(earlier->most + 1, mostOfOneThing);
        return;
    }
    part.most += symbol && (*symbol)->plentiful ? moreOfThePlentiful : 0;
    scene.parts.push_back(part);
}

void addWords(Scene& scene, const QString& words) {
    for (const QString& word : words.toLower().simplified().split(' ', Qt::SkipEmptyParts)) {
        if (scene.parts.size() >= mostParts)
            return;
        const auto whole = std::ranges::find(namedScenes(), word, &NamedScene::word);
        if (whole != namedScenes().end())
            addWords(scene, whole->things);
        else if (const auto need = word.startsWith("if:") ? named<Need>(word.mid(3)) : std::nullopt)
            scene.needs.push_back(*need);
        else if (const auto part = partIn(word); !part)
            scene.unknown << word;
        else if (findSymbol(word))
            addBareName(scene, *part);
        else
            scene.parts.push_back(*part);
    }
}

} // namespace

Scene readScene(const QString& words) {
    Scene scene;
    addWords(scene, words);
    return scene;
}

bool isProse(const QString& words) {
    return words != words.toLower() && !readScene(words).unknown.isEmpty();
}

const std::vector<NamedScene>& namedScenes() {
    static const std::vector<NamedScene> all = [] {
        std::vector<NamedScene> scenes;
        for (const auto& each : QJsonDocument::fromJson(resource("scenes/scenes.json")).array()) {
            const QJsonObject scene = each.toObject();
            scenes.push_back({scene["name"].toString(), translatedName(scene["title"].toString()),
                              scene["group"].toString(), scene["things"].toString()});
        }
        return scenes;
    }();
    return all;
}

QString takeScene(QStringList& entry) {
    // A bare name such as "chest" may well be the GM's prose.
    static const QRegularExpression mark("[@:]");
    return entry.size() > 1 && entry.last().contains(mark) && readScene(entry.last()).unknown.isEmpty()
               ? entry.takeLast()
               : QString();
}

} // namespace pipdelve
