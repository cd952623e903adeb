#pragma once

#include "widgets/panels/palettes.h"
#include "widgets/tools/tool.h"

class QPushButton;

namespace pipdelve {

class SymbolPalette final : public PalettePanel {
public:
    SymbolPalette(Document& document, ToolSettings& settings);
    void addPicture();

    /// One that has just been saved.
    void chooseStamp(const QString& path);

private:
    void choose(const QString& name);
    void addStamps();
    void removeChosenStamp();
    void refresh() override;

    ToolSettings& m_settings;
    std::map<QString, std::shared_ptr<const Map>> m_stamps; ///< by their paths
    QPushButton* m_remove;
    std::optional<QStringList> m_shown; ///< the kind of level and the pictures that the list was made for
};

/// Asks for a PNG, JPEG or SVG file and adds it to a draft's kit. Returns its name there, or none if the GM
/// cancels. Throws FileError.
QString askForPicture(QWidget* parent, Map& draft);

} // namespace pipdelve
