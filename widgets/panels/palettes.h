#pragma once

#include "core/render/drawing.h"
#include "widgets/panels/side_panel.h"

class QLineEdit;
class QListWidget;
class QHBoxLayout;

namespace pipdelve {

/// Pictures to pick from, with a search field and buttons above.
class PalettePanel : public SidePanel {
protected:
    PalettePanel(Document& document, const QString& name, const QString& title, int iconSide);

    void add(const QString& name, const QString& title, const QString& keywords, const QImage& picture);
    QString current() const;
    void setCurrent(const QString& name);
    void filter();
    void clearSearch();
    QListWidget& list() { return *m_list; }
    void addButton(QWidget* button);

private:
    QLineEdit* m_search;
    QListWidget* m_list;
    QHBoxLayout* m_buttons;
};

inline constexpr int pictureSide = 128;
/// Part of a drawing, as a palette shows it.
QImage pictureOf(const Drawing& drawing, const Box& box);

} // namespace pipdelve
