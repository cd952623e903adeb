#pragma once

#include "core/tables/table.h"

namespace pipdelve {

/// The tables that one thing draws from.
struct Shelf {
    struct Item {
        QString name;
        QString title;
    };
    QString title;
    std::vector<Item> tables;
};

/// Every table once, under the name that a GM would give it. The GM's own come last.
std::vector<Shelf> shelvesOf(const Tables& own);
/// What each part of the table's entries is for.
QStringList partTitlesOf(const QString& table);

} // namespace pipdelve
