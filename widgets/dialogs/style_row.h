#pragma once

#include "core/map/map.h"

#include <QWidget>

class QAction;
class QComboBox;

namespace pipdelve {

/// Chooses a style, and keeps the GM's own: saves them, deletes them, and passes them on in packs.
class StyleRow : public QWidget {
public:
    /// It changes the style in `settings`, and then calls `changed`.
    StyleRow(Settings& settings, const Map& map, std::function<void()> changed);

private:
    void list(const QString& current);
    QString chosen() const;
    void choose();
    void save();
    void remove();
    void share();
    void load();

    Settings& m_settings;
    std::function<void()> m_changed;
    OwnStyles m_own;
    QComboBox* m_box;
    QAction* m_remove = nullptr;
};

} // namespace pipdelve
