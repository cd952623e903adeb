#include "core/base/files.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/readers.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace pipdelve::test {

class FuzzedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// tests/fuzz/corpus/READER holds sound files to start from, named seed-*, and what the fuzzer has found.
    void everyFileIsRefusedOrDrawn() {
        for (const QString& reader : readerNames()) {
            const QFileInfoList files =
                QDir(sourcePath("tests/fuzz/corpus/" + reader)).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(reader));
            for (const QFileInfo& file : files) {
                qInfo("%s/%s", qPrintable(reader), qPrintable(file.fileName()));
                const bool accepted = tryReader(reader, readFile(file.filePath(), 1 << 24));
                QVERIFY(accepted || !file.fileName().startsWith("seed-"));
            }
        }
    }
};

[[maybe_unused]] const bool fuzzedTestEnrolled = enrol<FuzzedTest>("fuzzed");

} // namespace pipdelve::test

#include "fuzzed_test.moc"
