#include "core/export/foundry.h"

#include "core/base/archive.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/export/html.h"
#include "core/export/photo.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <leveldb/db.h>

namespace pipdelve {
namespace foundry {
namespace {

constexpr auto packFolder = "packs/adventure";

QString digestOf(const QString& text, int letters) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(letters);
}

void addModule(Publication& out, const std::vector<LevelView>& views, const Map& map) {
    const Names names(map);
    std::vector<Id> levels;
    std::ranges::transform(views, std::back_inserter(levels), &LevelView::level);
    const Map told = out.options.only.empty() ? map : narrowedTo(map, out.options.only);
    QJsonArray scenes;
    for (const LevelView& shown : views)
        scenes << sceneOf(out, names, shown, told, levels);
    out.fileName = names.module();
    out.data = {{"_id", names.idOf("adventure")},
                {"name", titleOf(map).simplified()},
                {"img", names.pathOf(pictureOfPage(0))},
                {"caption", HtmlWriter::escaped(billingOf(map, levels.front()))},
                {"scenes", scenes},
                {"journal", journalOf(out, names, told, levels)},
                {"tables", tablesOf(names, told, levels)}};
}

/// The files of a LevelDB that holds the one record.
void addPack(Archive& archive, const QJsonObject& adventure) {
    const QTemporaryDir folder;
    const auto require = [](const leveldb::Status& status) {
        if (!status.ok())
            throw FileError(Text::tr("The module's pack could not be made: %1")
                                .arg(QString::fromStdString(status.ToString())));
    };
    require(folder.isValid() ? leveldb::Status::OK()
                             : leveldb::Status::IOError(folder.errorString().toStdString()));
    {
        leveldb::Options options;
        options.create_if_missing = true;
        leveldb::DB* opened = nullptr;
        require(leveldb::DB::Open(options, QFile::encodeName(folder.path()).toStdString(), &opened));
        const std::unique_ptr<leveldb::DB> pack(opened);
        require(pack->Put({}, ("!adventures!" + adventure["_id"].toString()).toStdString(),
                          QJsonDocument(adventure).toJson(QJsonDocument::Compact).toStdString()));
        pack->CompactRange(nullptr, nullptr);
    }
    for (const QFileInfo& entry : QDir(folder.path()).entryInfoList(QDir::Files)) {
        QFile file(entry.filePath());
        require(file.open(QIODevice::ReadOnly) ? leveldb::Status::OK()
                                               : leveldb::Status::IOError(file.errorString().toStdString()));
        if (entry.fileName() != "LOCK" && entry.baseName() != "LOG")
            archive[QString(packFolder) + '/' + entry.fileName()] = file.readAll();
    }
}

void writeModule(const Publication& out, QIODevice& file, const Progress& progress) {
    const QJsonValue title = out.data["name"];
    const QJsonObject pack{{"name", "adventure"},
                           {"label", title},
                           {"path", packFolder},
                           {"type", "Adventure"},
                           {"ownership", QJsonObject{{"NONE", "NONE"},
                                                     {"PLAYER", "NONE"},
                                                     {"TRUSTED", "NONE"},
                                                     {"ASSISTANT", "OWNER"},
                                                     {"GAMEMASTER", "OWNER"}}}};
    const QJsonObject manifest{{"id", out.fileName},
                               {"title", title},
                               {"description", out.data["caption"]},
                               {"version", "1.0.0"},
                               {"compatibility", QJsonObject{{"minimum", "13"}}},
                               {"packs", QJsonArray{pack}}};
    Archive archive = out.pictures;
    archive["module.json"] = QJsonDocument(manifest).toJson();
    archive["README.txt"] =
        (Text::tr(
             "Unpack this into the folder Data/modules/%1 of Foundry. Switch the module on in your world, and import its adventure from the compendium.")
             .arg(out.fileName) +
         '\n')
            .toUtf8();
    addPack(archive, out.data);
    for (std::size_t page = 0; page < out.pages.size(); ++page)
        archive[pictureOfPage(page)] = photoOf(out.pages[page], 1, "webp", 0, [&](double share) {
            progress((static_cast<double>(page) + share) / static_cast<double>(out.pages.size()));
        });
    file.write(zipped(archive));
}

} // namespace

Names::Names(const Map& map) {
    static const QRegularExpression gaps("[^a-z0-9]+");
    static const QRegularExpression accents("\\p{Mn}");
    constexpr int mostWords = 5;
    const QStringList words = titleOf(map)
                                  .normalized(QString::NormalizationForm_D)
                                  .remove(accents)
                                  .toLower()
                                  .split(gaps, Qt::SkipEmptyParts);
    m_module = joined({"pipdelve", words.mid(0, mostWords).join('-').left(40),
                       digestOf(map.settings().seed + titleOf(map), 6)},
                      "-");
}

QString Names::idOf(const QString& what, Id thing) const {
    return digestOf(QString("%1 %2 %3").arg(m_module, QString::number(static_cast<int>(thing)), what), 16);
}

QString pictureOfPage(std::size_t page) {
    return QString("scenes/%1.webp").arg(page + 1);
}

} // namespace foundry

ExportFormat foundryFormat() {
    return {"zip", "Foundry (.zip)",   ExportFormat::Medium::Scenes,
            true,  foundry::addModule, foundry::writeModule};
}

} // namespace pipdelve
