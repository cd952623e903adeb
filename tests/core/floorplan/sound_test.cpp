#include "core/base/files.h"
#include "core/edit/doors.h"
#include "core/edit/upkeep.h"
#include "core/play/doorways.h"
#include "tests/support/exit_lines.h"
#include "tests/support/maps.h"
#include "tests/support/plain_sight.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/tabletop.h"

namespace pipdelve::test {
namespace {

/// A way round a door is always a fault. Anything else is one unless Check lists a breach.
QString unreportedFault(const Map& map) {
    const QString fault = floodFault(map);
    return fault.contains("way round") || breachIn(map).isEmpty() ? fault : QString();
}

QString sightFaultWithDoorsAjar(Map map, const QString& seed) {
    Random random(Stream::of(seed));
    for (const Link& link : Store<Link>(map.all<Link>()))
        if (link.door && random.chance(0.6))
            workDoor(map, link.id, DoorAct::Open);
    return sightFault(map, random);
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noWayLeadsRoundAShutDoor() {
        VERIFY_NO_FAULT(
            faultInSmallDungeons(seedCount(6), [](Map& map, const QString&) { return floodFault(map); }));
    }

    void checkFindsNoBreachInARolledMap() {
        VERIFY_NO_FAULT(
            faultInSmallDungeons(seedCount(12), [](Map& map, const QString&) { return breachIn(map); }));
    }

    void norInAnyPresetOrLook() {
        QStringList faults;
        for (const Generator* generator : underground())
            for (const Preset& preset : generator->info().presets)
                for (const Look look : everyValue<Look>()) {
                    Options options = preset.values;
                    if (std::ranges::count(generator->info().options, "look", &Option::name) > 0)
                        options["look"] = nameOf(look);
                    const QString fault = faultOverSeeds(seedCount(2), [&](const QString& seed) {
                        const Map map = rolled(generator->info().name, seed, options);
                        return breachIn(map) + floodFault(map);
                    });
                    if (!fault.isEmpty())
                        faults << QString("%1, %2, %3: %4")
                                      .arg(generator->info().name, preset.name, nameOf(look), fault);
                }
        VERIFY_NO_FAULT(faults.join('\n'));
    }

    void norWithADoorOnEveryWay() {
        VERIFY_NO_FAULT(faultInSmallDungeons(seedCount(2), [](Map& map, const QString&) {
            for (const Link& link : Store<Link>(map.all<Link>()))
                if (!link.overlap)
                    setDoor(map, link.id, Door());
            return unreportedFault(map);
        }));
    }

    void afterAnyEditCheckReportsWhatAFloodWouldFind() {
        VERIFY_NO_FAULT(faultInSmallDungeons(seedCount(2), [](Map& map, const QString& seed) {
            Random random(Stream::of(seed));
            for (int edits = 0; edits < 8; ++edits)
                if (Map draft = map; refusalOf([&] { editAtRandom(draft, random); }) == "no refusal" &&
                                     draft.levels().size() == 1)
                    map = draft;
            return map.all<Space>().empty() ? QString() : unreportedFault(map);
        }));
    }

    void upkeepLeavesEveryEditSoundAndItsExitsTrue() {
        VERIFY_NO_FAULT(faultInSmallDungeons(seedCount(3), [](Map& map, const QString& seed) {
            Random random(Stream::of(seed));
            const auto memory = std::make_shared<FloorPlan::Memory>();
            for (int edits = 0; edits < 8; ++edits) {
                Map draft = map;
                const auto edit = [&] {
                    editAtRandom(draft, random);
                    keepSound(map, draft, memory);
                };
                if (refusalOf(edit) == "no refusal" && draft.levels().size() == 1)
                    map = draft;
            }
            return map.all<Space>().empty()
                       ? QString()
                       : structuralFault(map) + breachIn(map) + exitLineFault(map) + floodFault(map);
        }));
    }

    void sightAgreesWithTheExportedWalls() {
        VERIFY_NO_FAULT(faultInSmallDungeons(seedCount(6), sightFaultWithDoorsAjar));
    }

    void everySeedThatOnceFailedIsSound_data() {
        QTest::addColumn<QString>("line");
        for (const QString& line : QString(readFile(sourcePath("tests/files/hard-seeds.txt"), 1 << 20))
                                       .split('\n', Qt::SkipEmptyParts))
            if (!line.startsWith('#'))
                QTest::newRow(qPrintable(line)) << line;
    }
    void everySeedThatOnceFailedIsSound() {
        QFETCH(QString, line);
        const QStringList words = line.split(' ');
        Options options;
        for (const QString& word : words.mid(2))
            for (const Preset& preset : generatorNamed(words[0]).info().presets)
                if (word == preset.name)
                    options = preset.values;
                else if (word.contains('='))
                    options[word.section('=', 0, 0)] = word.section('=', 1);
        const Map map = rolled(words[0], words[1], options);
        VERIFY_NO_FAULT(breachIn(map) + floodFault(map) + sightFaultWithDoorsAjar(map, words[1]));
    }
};

[[maybe_unused]] const bool soundTestEnrolled = enrol<SoundTest>("sound");

} // namespace pipdelve::test
#include "sound_test.moc"
