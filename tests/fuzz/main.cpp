// PIPDELVE_READER=map pipdelve-fuzz [libFuzzer's arguments]
#include "core/dice/random.h"
#include "tests/support/readers.h"

#include <QRegularExpression>

#include <cstring>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QString reader = qEnvironmentVariable("PIPDELVE_READER", "map");
    pipdelve::test::tryReader(reader,
                              QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}

/// Changing bytes nearly always breaks JSON, so most mutations change one whole number or word.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    static const QRegularExpression token(
        R"(-?\d+(\.\d+)?(?=[,\]}])|"[\w-]{1,20}"|true|false|\b[FDS][A-Z]{0,2}\b)");
    static const QStringList awkward{"0",      "-1",  "1",    "0.001", "0.5", "20",   "255",  "1999",
                                     "-99999", "1e8", "-1e8", "[]",    "{}",  "null", "true", "\"\""};
    pipdelve::Random random(pipdelve::Stream{seed});
    QString text = QString::fromLatin1(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const auto anyToken = [&] { return token.match(text, random.below(static_cast<int>(size) + 1)); };
    const QRegularExpressionMatch target = anyToken();
    if (!target.hasMatch() || random.chance(0.3))
        return LLVMFuzzerMutate(data, size, room);
    const QString fresh = random.chance(0.5) ? anyToken().captured() : random.pick(awkward);
    const QByteArray bytes = text.replace(target.capturedStart(), target.capturedLength(), fresh)
                                 .toLatin1()
                                 .left(static_cast<qsizetype>(room));
    std::memcpy(data, bytes.constData(), bytes.size());
    return bytes.size();
}
