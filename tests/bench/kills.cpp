#include "core/base/error.h"
#include "core/file/map_file.h"
#include "core/file/recovery.h"
#include "tests/bench/report.h"
#include "tests/driving/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"
#include "widgets/library.h"

#include <QDir>
#include <QProcess>
#include <QTest>

namespace pipdelve::bench {

void editAndSaveForEver(const QString& path) {
    test::Driver gm;
    gm.window.open(path);
    Random random(Stream::of(freshSeed()));
    for (int change = gm.map().game().turn + 1;; ++change) {
        // The turn counts the changes, so that it can be told how many were kept.
        gm.window.document().apply("Edit", [&](Map& map) {
            Map draft = map;
            if (test::refusalOf([&] { test::editAtRandom(draft, random); }) == "no refusal" &&
                draft.areaCount() < 60)
                map = draft;
            map.updateGame([&](Game& game) { game.turn = change; });
        });
        std::printf("%d %lld\n", change, QDateTime::currentMSecsSinceEpoch());
        std::fflush(stdout);
        if (random.chance(0.3))
            gm.key("Ctrl+S");
        QTest::qWait(random.below(10));
    }
}

bool measureKills(Report& report, const QString& folder, int kills) {
    const QString path = folder + "/洞窟の地図.pipdelve";
    Random random(Stream::of("kills"));
    Samples lost;
    for (int kill = 0; kill < kills; ++kill) {
        saveMap(test::rolled("geomorph", QString::number(kill), {{"max-areas", "8"}}), path);
        QProcess editor;
        editor.start(programNamed("pipdelve-bench"), {"--edit", path});
        if (!editor.waitForReadyRead(60'000))
            throw std::runtime_error("The editor did not start.");
        const bool ended = editor.waitForFinished(20 + random.below(500));
        editor.kill();
        const qint64 killedAt = QDateTime::currentMSecsSinceEpoch();
        editor.waitForFinished();
        int kept = 0;
        try {
            if (ended)
                throw FileError("The editor ended by itself: " + editor.readAllStandardError());
            kept = loadMap(path).game().turn;
            if (QFile::exists(backupPathOf(path)))
                loadMap(backupPathOf(path));
        } catch (const Error& error) {
            std::fprintf(stderr, "Kill %d: %s\n", kill + 1, error.what());
            return false;
        }
        for (Abandoned& journal : Abandoned::in(ownDataPath("recovery"))) {
            kept = std::max(kept, journal.states().back().map.game().turn);
            journal.discard();
        }
        const QByteArrayList changes = editor.readAllStandardOutput().trimmed().split('\n');
        lost.values.push_back(
            kept < changes.size()
                ? static_cast<double>(killedAt - changes[kept].split(' ').last().toLongLong())
                : 0);
    }
    report.add(QString("work lost in %1 kills").arg(kills), lost);
    report.compare("most work lost / 2 s", lost.worst(), 2000, 1);
    return true;
}

} // namespace pipdelve::bench
