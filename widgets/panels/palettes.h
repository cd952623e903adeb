#pragma once

#include "widgets/panels/side_panel.h"
#include "widgets/roller.h"
#include "widgets/tools/tool.h"

class QLineEdit;
class QListWidget;
class QHBoxLayout;

namespace pipdelve {

/// Pictures to pick from, with a search field above and a row of buttons below.
class PalettePanel : public SidePanel {
protected:
    PalettePanel(Document& document, const QString& name, const QString& title, int iconSide);

    void add(const QString& name, const QString& title, const QString& keywords, const QImage& picture);
    QString current() const;
    void filter();
    QListWidget& list() { return *m_list; }
    QHBoxLayout& buttons() { return *m_buttons; }

private:
    QLineEdit* m_search;
    QListWidget* m_list;
    QHBoxLayout* m_buttons;
};

class SymbolPalette final : public PalettePanel {
public:
    SymbolPalette(Document& document, ToolSettings& settings);
    void addPicture();

private:
    void refresh() override;

    ToolSettings& m_settings;
    std::optional<QStringList> m_shown; ///< the kind of level and the pictures that the list was made for
};

/// The geomorph deck: pick the next piece, or one to swap for the selected piece.
class PiecePalette final : public PalettePanel {
public:
    PiecePalette(Document& document, Roller& roller);

private:
    void refresh() override;
    void choose();
    void swap();
    void setCopies(int copies);

    Roller& m_roller;
    std::optional<std::vector<Piece>> m_own;
    std::optional<int> m_orientation;
};

/// Asks for a PNG, JPEG or SVG file and adds it to a draft's kit. Returns its name there, or none if the GM
/// cancels. Throws FileError.
QString askForPicture(QWidget* parent, Map& draft);

} // namespace pipdelve
