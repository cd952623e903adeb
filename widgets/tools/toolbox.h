#pragma once

#include "widgets/tools/tool.h"

namespace pipdelve {

/// A tool as the strip, the menu and the page of shortcuts show it.
struct ToolEntry {
    QString name; ///< also that of its icon
    QString title;
    QString key;
    std::unique_ptr<Tool> tool;
};

/// Whether the tool of this name has anything to do on that kind of level.
inline bool suitsLevel(const QString& tool, bool wilderness) {
    return QStringList{"select", "symbol", "label", "ruler", "party", "reveal"}.contains(tool) ||
           (tool == "terrain" || tool == "route") == wilderness;
}

using Toolbox = std::vector<ToolEntry>;

void addRoomTools(Toolbox& tools, Document& document, const ToolSettings& settings);
void addDiggingTools(Toolbox& tools, Document& document, const ToolSettings& settings);
void addOpeningTools(Toolbox& tools, Document& document, const ToolSettings& settings);
void addSymbolTool(Toolbox& tools, Document& document, const ToolSettings& settings);
void addGroundTools(Toolbox& tools, Document& document, const ToolSettings& settings);
void addLandTools(Toolbox& tools, Document& document, const ToolSettings& settings);
/// `askText` gets a label's words from the GM.
void addFurnishingTools(Toolbox& tools, Document& document, const ToolSettings& settings,
                        std::function<QString()> askText);

} // namespace pipdelve
