#pragma once

#include "core/base/error.h"

#include <QTest>

#include <functional>
#include <map>

namespace pipdelve::test {

inline auto& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

/// Named as its file, without `_test.cpp`.
template <class Suite>
bool enrol(const char* name) noexcept {
    suites()[name] = [] { return std::make_unique<Suite>(); };
    return true;
}

/// The message of the Error that this throws, or "no refusal".
inline QString refusalOf(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const Error& error) {
        return error.message();
    }
    return "no refusal";
}

} // namespace pipdelve::test

// A macro, so that a failure names the test's own line.
#define VERIFY_CONTAINS(text, part)                                                                          \
    QVERIFY2(QString(text).contains(part), qPrintable(QString(text).left(600)))

// QCOMPARE would cut a long list of seeds short.
#define VERIFY_NO_FAULT(fault)                                                                               \
    do {                                                                                                     \
        const QString found = (fault);                                                                       \
        QVERIFY2(found.isEmpty(), qPrintable(found));                                                        \
    } while (false)
