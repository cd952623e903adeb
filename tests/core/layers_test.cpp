#include "core/rolling/generator.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace pipdelve::test {
namespace {

/// What each folder of `core` may include besides itself. docs/architecture.md says why.
const std::map<QString, QString>& allowed() {
    static const std::map<QString, QString> folders{
        {"base", ""},
        {"geometry", "base"},
        {"dice", "base"},
        {"tables", "base dice"},
        {"map", "base geometry dice tables"},
        {"floorplan", "base geometry dice map"},
        {"edit", "base geometry dice tables map floorplan"},
        {"play", "base geometry dice tables map floorplan"},
        {"views", "base geometry map floorplan edit play"},
        {"scenes", "base geometry dice tables map floorplan edit"},
        {"adventure", "base geometry dice tables map floorplan edit scenes"},
        {"realm", "base geometry dice tables map adventure"},
        {"rolling", "base geometry dice tables map floorplan edit scenes play adventure realm"},
        {"procedures", "base geometry dice tables map floorplan edit scenes play adventure realm rolling"},
        {"render", "base geometry dice map floorplan"},
        {"manuscript", "base map edit adventure realm"},
        {"pages", "base geometry dice map floorplan manuscript render"},
        {"file", "base geometry dice tables map render rolling"},
        {"import", "base geometry dice tables map floorplan edit file"},
        {"export",
         "base geometry map floorplan edit play views render manuscript pages adventure realm rolling"}};
    return folders;
}

/// The procedure whose folder this is in, if any.
QString procedureOf(const QString& path) {
    return path.section('/', 1, 1) == "procedures" && path.count('/') > 2 ? path.section('/', 2, 2)
                                                                          : QString();
}

bool mayInclude(const QString& file, const QString& header) {
    if (header == "core/procedures/list.h")
        return file == "core/rolling/generator.cpp" || file == "widgets/procedures/desk.cpp";
    if (!procedureOf(header).isEmpty())
        // By its rules, a tarot map may have a geomorph's pieces for rooms.
        return (procedureOf(header) == procedureOf(file) &&
                (header.startsWith("core/") || file.startsWith("widgets/"))) ||
               (procedureOf(file) == "tarot" && header == "core/procedures/geomorph/pieces.h");
    if (!file.startsWith("core/"))
        return file.startsWith("app/") || !header.startsWith("app/");
    const QString folder = file.section('/', 1, 1);
    if (folder == "floorplan" && header == "core/base/text.h")
        return false;
    return header.startsWith("core/") && allowed().contains(folder) &&
           (allowed().at(folder) + ' ' + folder).split(' ').contains(header.section('/', 1, 1));
}

/// By their paths within the project.
std::map<QString, QString> productSources() {
    std::map<QString, QString> texts;
    for (const char* top : {"core", "widgets", "app"})
        for (QDirIterator files(sourcePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly))
                texts[QDir(sourcePath("")).relativeFilePath(file.fileName())] = file.readAll();
    return texts;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noFolderIncludesWhatItMustNotKnow() {
        const QRegularExpression include("#include \"((core|widgets|app|tests)/[^\"]+)\"");
        QStringList faults;
        int seen = 0;
        for (const auto& [file, text] : productSources())
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                ++seen;
                if (!mayInclude(file, match.captured(1)))
                    faults << file + " includes " + match.captured(1);
            }
        VERIFY_NO_FAULT(faults.join('\n'));
        QVERIFY(seen > 500);
    }

    void aWrongIncludeWouldBeNoticed() {
        QVERIFY(!mayInclude("core/map/key.cpp", "core/floorplan/plan.h"));
        QVERIFY(!mayInclude("core/play/rays.cpp", "core/render/inker.h"));
        QVERIFY(!mayInclude("core/rolling/rolling.cpp", "core/procedures/cave/rules.h"));
        QVERIFY(!mayInclude("core/procedures/drop/drop.cpp", "core/procedures/cave/rules.h"));
        QVERIFY(!mayInclude("app/roll_menu.cpp", "widgets/procedures/tarot/card_board.h"));
    }

    /// The linker would let one's members stand in for the other's, and say nothing.
    void noTwoTypesShareAName() {
        const QRegularExpression space(R"(^namespace ([\w:]+))", QRegularExpression::MultilineOption);
        const QRegularExpression type(R"(^(?:struct|class|enum class) (\w+)(?: final)?(?: : .*)? \{)",
                                      QRegularExpression::MultilineOption);
        std::map<QString, QString> homes;
        for (const auto& [file, text] : productSources())
            for (auto found = type.globalMatch(text); file.endsWith(".h") && found.hasNext();) {
                const QString name = space.match(text).captured(1) + "::" + found.next().captured(1);
                QVERIFY2(homes.try_emplace(name, file).second,
                         qPrintable(name + " is in " + homes[name] + " and " + file));
            }
        QVERIFY(homes.contains("pipdelve::Map"));
    }

    void nothingElseNamesAProcedure() {
        // These mean something else by the word: a kind of level, a symbol or its group, a list of ways.
        const QStringList homonyms{"core/export/land_info.cpp names wilderness",
                                   "core/file/format1.cpp names wilderness",
                                   "core/file/schema.h names wilderness",
                                   "core/map/symbols.h names wilderness",
                                   "core/map/symbols.h names cave",
                                   "core/procedures/drop/state.h names tunnels",
                                   "core/scenes/furnishing.cpp names drop",
                                   "core/scenes/scene.h names drop",
                                   "core/adventure/staging.cpp names drop"};
        QStringList faults;
        for (const auto& [file, text] : productSources())
            for (const Generator* generator : generators())
                if (const QString name = generator->info().name;
                    procedureOf(file) != name && text.contains('"' + name + '"'))
                    faults << file + " names " + name;
        faults.removeIf([&](const QString& fault) { return homonyms.contains(fault); });
        VERIFY_NO_FAULT(faults.join('\n'));
    }
};

[[maybe_unused]] const bool layersTestEnrolled = enrol<LayersTest>("layers");

} // namespace pipdelve::test

#include "layers_test.moc"
