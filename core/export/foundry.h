#pragma once

#include "core/export/export.h"

#include <QJsonArray>

/// The documents of a Foundry module, for Foundry 13.
namespace pipdelve::foundry {

/// Gives each document the same id whenever the map is exported, so that a new import replaces the old.
class Names {
public:
    explicit Names(const Map& map);

    const QString& module() const { return m_module; }
    /// Sixteen letters and digits.
    QString idOf(const QString& what, Id thing = Id::None) const;
    /// As Foundry finds a file of the module.
    QString pathOf(const QString& file) const { return "modules/" + m_module + '/' + file; }

private:
    QString m_module;
};

/// With the pages of areas under `idOf("page", area)`, in a level's `idOf("journal", level)`. Adds the
/// pictures that they show to the publication.
QJsonArray journalOf(Publication& out, const Names& names, const Map& map, const std::vector<Id>& levels);
QJsonArray tablesOf(const Names& names, const Map& map, const std::vector<Id>& levels);

/// Adds its picture to the publication as a page with a millimetre to the pixel. `map` is the GM's, and
/// `levels` those that have scenes.
QJsonObject sceneOf(Publication& out, const Names& names, const LevelView& shown, const Map& map,
                    const std::vector<Id>& levels);
QString pictureOfPage(std::size_t page);

/// For the GM's eyes only.
inline QJsonObject noOwners() {
    return {{"default", 0}};
}

} // namespace pipdelve::foundry
