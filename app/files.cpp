#include "app/files.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/file/map_file.h"
#include "core/import/import.h"
#include "widgets/dialogs/background.h"
#include "widgets/library.h"
#include "widgets/panels/start_page.h"
#include "widgets/prompts.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace pipdelve {
namespace {

constexpr int mostRecent = 8;

bool usesMetres() {
    // Qt calls the C locale metric, and takes it for that of no country or of the United States.
    const QLocale locale;
    return locale.measurementSystem() == QLocale::MetricSystem &&
           locale.territory() != QLocale::AnyTerritory && locale.territory() != QLocale::UnitedStates;
}

std::optional<Imported> importInto(Map& draft, const QString& path, QWidget* window) {
    try {
        return importFile(draft, path);
    } catch (const Error& error) {
        showProblem(window, error.message());
        return std::nullopt;
    }
}

void tellLeftOut(const Imported& imported, QWidget* window) {
    if (!imported.leftOut.isEmpty())
        ask(window, Text::tr("Not everything could be carried over."), imported.leftOut.join('\n'),
            {Text::tr("Close")});
}

QString mapFilter() {
    return Text::tr("Pipdelve maps (*.%1)").arg(mapSuffix);
}

} // namespace

Files::Files(Document& document, QWidget* window) : m_document(document), m_window(window) {
    connect(&document, &Document::replaced, this, [this] { m_claim.reset(); });
}

bool Files::claim(const QString& path) {
    // Kept apart from the GM's own folder, which may be read-only or synced.
    const QString lock =
        ownDataPath("open/" + QCryptographicHash::hash(QFileInfo(path).canonicalFilePath().toUtf8(),
                                                       QCryptographicHash::Sha1)
                                  .toHex());
    QFileInfo(lock).dir().mkpath(".");
    m_claim.reset();
    m_claim = heldLock(lock);
    return m_claim || !QFileInfo::exists(lock);
}

QStringList Files::recent() {
    return QSettings().value("recent").toStringList();
}

void Files::remember(const QString& path, bool present) {
    QStringList paths = recent();
    paths.removeAll(QFileInfo(path).absoluteFilePath());
    if (present)
        paths.prepend(QFileInfo(path).absoluteFilePath());
    QSettings().setValue("recent", paths.mid(0, mostRecent));
    Q_EMIT recentChanged();
}

bool Files::mayLeave() {
    if (!m_document.isModified())
        return true;
    const int answer =
        ask(m_window, Text::tr("Save the changes to “%1”?").arg(excerpt(titleOf(m_document.map()))),
            Text::tr("If you do not, they will be lost."),
            {Text::tr("Save"), Text::tr("Don't save"), Text::tr("Cancel")});
    return answer == 0 ? save() : answer == 1;
}

Map Files::blankWithLibrary() {
    Map map = blankMap(freshSeed());
    Settings settings = map.settings();
    settings.metric = usesMetres();
    map.setSettings(settings);
    try {
        map.setKit(loadLibrary());
    } catch (const Error& error) {
        showProblem(m_window, Text::tr("The map starts with the default tables. %1").arg(error.message()));
    }
    return map;
}

bool Files::startBlank() {
    if (!mayLeave())
        return false;
    m_document.reset(blankWithLibrary(), {});
    return true;
}

bool Files::startExample(const QString& name) {
    if (!mayLeave())
        return false;
    m_document.reset(loadMap(examplePath(name)), {});
    return true;
}

bool Files::open() {
    const QString path = askFileToOpen(
        m_window, Text::tr("Open a map"),
        Text::tr("Maps from Pipdelve, Watabou or donjon (*.%1 %2)").arg(mapSuffix, importPatterns()) + ";;" +
            Text::tr("All files (*)"));
    return !path.isEmpty() && open(path);
}

bool Files::importLevel() {
    const QString path =
        askFileToOpen(m_window, Text::tr("Import a level"),
                      Text::tr("Dungeons from Watabou or donjon (%1)").arg(importPatterns()) + ";;" +
                          Text::tr("All files (*)"));
    return !path.isEmpty() && importAsLevel(path);
}

bool Files::importAsLevel(const QString& path) {
    Map draft = m_document.map();
    const std::optional<Imported> imported = importInto(draft, path, m_window);
    if (!imported)
        return false;
    m_document.apply(Text::tr("Import a level"), [&](Map& map) { map = draft; });
    m_document.setLevel(imported->level);
    Q_EMIT levelImported();
    tellLeftOut(*imported, m_window);
    return true;
}

bool Files::import(const QString& path) {
    // As a new map first, so that a file that cannot be read is refused before any question.
    Map map = blankWithLibrary();
    const std::optional<Imported> imported = importInto(map, path, m_window);
    if (!imported)
        return false;
    if (m_document.map().areaCount() > 0)
        if (const int answer =
                ask(m_window, Text::tr("Where should “%1” go?").arg(excerpt(titleOf(map))),
                    Text::tr("It can be a new map, or a level below those of the open one."),
                    {Text::tr("A new map"), Text::tr("A level of this map"), Text::tr("Cancel")});
            answer != 0)
            return answer == 1 && importAsLevel(path);
    if (!mayLeave())
        return false;
    m_document.reset(map, {}, Document::Saved::No);
    tellLeftOut(*imported, m_window);
    return true;
}

bool Files::open(const QString& path) {
    if (isForeignFile(path))
        return import(path);
    if (!mayLeave())
        return false;
    Map map;
    QStringList warnings;
    const QByteArray fingerprint = fingerprintOf(path);
    try {
        if (!runInBackground(m_window, Text::tr("Opening…"), [&](const Progress& progress) {
                map = loadMap(path, &warnings);
                progress(1);
            }))
            return false;
    } catch (const Error& error) {
        if (!QFileInfo::exists(path))
            remember(path, false);
        return offerBackup(path, error.message());
    }
    m_document.reset(map, {QFileInfo(path).absoluteFilePath(), fingerprint});
    remember(path, true);
    for (const QString& warning : warnings)
        showProblem(m_window, warning);
    if (!claim(path))
        showProblem(
            m_window,
            Text::tr(
                "“%1” is open in another window too. You will be asked before either saves over the other's work.")
                .arg(QFileInfo(path).fileName()));
    return true;
}

bool Files::offerBackup(const QString& path, const QString& cause) {
    Map backup;
    try {
        backup = loadMap(backupPathOf(path));
    } catch (const Error&) {
        showProblem(m_window, cause);
        return false;
    }
    const QString when =
        QLocale().toString(QFileInfo(backupPathOf(path)).lastModified(), QLocale::ShortFormat);
    if (ask(m_window, cause, Text::tr("There is a backup: the map as it was until the save of %1.").arg(when),
            {Text::tr("Open the backup"), Text::tr("Cancel")}) != 0)
        return false;
    m_document.reset(backup, {QFileInfo(path).absoluteFilePath()}, Document::Saved::No);
    return true;
}

bool Files::save() {
    const QString path = m_document.path();
    if (path.isEmpty())
        return saveAs();
    if (const QByteArray now = fingerprintOf(path); now.isEmpty() || now == m_document.file().fingerprint)
        return saveTo(path);
    const int answer =
        ask(m_window,
            Text::tr("“%1” may have been changed by something else since this map came from it.")
                .arg(QFileInfo(path).fileName()),
            Text::tr("If you save over it, what it holds now becomes the backup."),
            {Text::tr("Save somewhere else…"), Text::tr("Save over it"), Text::tr("Cancel")});
    return answer == 0 ? saveAs() : answer == 1 && saveTo(path);
}

bool Files::saveAs() {
    const QString path =
        askFileToSave(m_window, Text::tr("Save the map"), mapFilter(), titleOf(m_document.map()), mapSuffix);
    return !path.isEmpty() && saveTo(path);
}

bool Files::saveTo(const QString& path) {
    const Map map = m_document.map();
    try {
        runInBackground(m_window, Text::tr("Saving…"), [&](const Progress&) {
            backUp(path);
            saveMap(map, path);
        });
    } catch (const Error& error) {
        // A rename can fail for a moment in a synced folder, so trying again is worth offering.
        const int answer = ask(m_window, error.message(),
                               Text::tr("The map is still open here, and any older file is as it was."),
                               {Text::tr("Save somewhere else…"), Text::tr("Try again"), Text::tr("Cancel")});
        return answer == 0 ? saveAs() : answer == 1 && saveTo(path);
    }
    claim(path);
    m_document.markSaved(map, {path, fingerprintOf(path)});
    remember(path, true);
    Q_EMIT saved(Text::tr("Saved as “%1”.").arg(QFileInfo(path).fileName()));
    return true;
}

} // namespace pipdelve
