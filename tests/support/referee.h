#pragma once

#include <QJsonObject>
#include <QStringList>

/// Judges an adventure by its rules, from what `info --json` prints and nothing else.
namespace pipdelve::test {

struct Party {
    int level = 3;
    int size = 4;
};

/// Each is of one level, and gives all that is wrong, or nothing.
/// Walks in from the first entrance, opens every lock, and reaches the boss with no secret found.
QStringList faultsOfTheWalk(const QJsonObject& level);
QStringList faultsOfTheBudget(const QJsonObject& level, Party party = {});
QStringList faultsOfTheThreads(const QJsonObject& level);
/// By the words in tests/files/drawn-words.txt.
QStringList faultsOfThePicture(const QJsonObject& level);
QStringList faultsOfTheWords(const QJsonObject& level);
QString faultsOfAdventure(const QJsonObject& level, Party party = {});

/// Of its story, its key and its lists, but for names and numbers.
QStringList sentencesOf(const QJsonObject& level);

} // namespace pipdelve::test
