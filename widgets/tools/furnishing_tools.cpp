#include "core/base/text.h"
#include "core/edit/moving.h"

#include "core/map/key.h"
#include "core/map/land.h"
#include "widgets/canvas/game_marks.h"
#include "widgets/tools/toolbox.h"

namespace pipdelve {
namespace {

class LabelTool final : public Tool {
public:
    LabelTool(Document& document, const ToolSettings& settings, std::function<QString()> askText)
        : Tool(document, settings), m_askText(std::move(askText)) {}

private:
    QString hint() const override { return Text::tr("Click where the middle of the label should be."); }
    Qt::CursorShape cursor() const override { return Qt::IBeamCursor; }
    void release(const Pointer& pointer) override {
        const QString text = m_askText();
        Id label = Id::None;
        if (!text.trimmed().isEmpty() && document().apply(Text::tr("Add a label"), [&](Map& draft) {
                label = addFeature(draft, level(), Label{text, pointer.at});
            }))
            document().select({label});
    }

    std::function<QString()> m_askText;
};

class RulerTool final : public Tool {
    using Tool::Tool;

    QString hint() const override {
        return m_line.empty() ? Text::tr("Drag to measure. Alt stops snapping.") : reading();
    }
    std::vector<Setting> settings() const override { return {Setting::Snap, Setting::Audience}; }
    void press(const Pointer& pointer) override {
        m_line = {chosen().snapped(pointer), chosen().snapped(pointer)};
    }
    void drag(const Pointer& pointer) override {
        if (m_line.empty())
            return;
        m_line.back() = chosen().snapped(pointer);
        Q_EMIT document().measured(chosen().measuresForAll ? m_line : Polyline(), reading());
    }
    void release(const Pointer& pointer) override { drag(pointer); }
    bool cancel() override {
        Q_EMIT document().measured({}, {});
        return !std::exchange(m_line, {}).empty();
    }
    void draw(Overlay& overlay, const Box& /*seen*/) override { drawMeasure(overlay, m_line, reading()); }
    QString reading() const {
        if (isWilderness(map(), level()))
            return milesText(map(), level(), length(m_line) / HexGrid::across);

        return Text::tr("%1 (%L2 squares)")
            .arg(lengthText(map().settings(), length(m_line)))
            .arg(std::round(length(m_line) * 10) / 10);
    }

    Polyline m_line;
};

} // namespace

void addFurnishingTools(Toolbox& tools, Document& document, const ToolSettings& settings,
                        std::function<QString()> askText) {
    addGroundTools(tools, document, settings);
    addSymbolTool(tools, document, settings);
    tools.push_back({"label", Text::tr("Label"), "L",
                     std::make_unique<LabelTool>(document, settings, std::move(askText))});
    tools.push_back({"ruler", Text::tr("Ruler"), "M", std::make_unique<RulerTool>(document, settings)});
}

} // namespace pipdelve
