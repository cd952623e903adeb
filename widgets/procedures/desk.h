#pragma once

#include "widgets/command.h"
#include "widgets/roller.h"
#include "widgets/tools/tool.h"

class QPainter;
class QWidget;

namespace pipdelve {

struct DeskParts {
    Document& document;
    Roller& roller;
    const ToolSettings& settings;
};

/// All that one procedure brings to the window.
class Desk {
public:
    explicit Desk(const DeskParts& parts) : m_parts(parts) {}
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    virtual ~Desk() = default;

    /// What lies on the map, such as cards or dice. It gets the pointer before the tool does.
    virtual Tool* board() { return nullptr; }
    /// For the button that lays the whole board over the map, and takes it off. Empty if there is none.
    virtual QString boardSwitch(bool /*shown*/) const { return {}; }
    /// A tab that shows while the procedure is chosen, under its accessible name. The caller owns it.
    virtual QWidget* makePalette() { return nullptr; }
    /// For the Roll menu.
    virtual std::vector<Command> commands(QWidget* /*window*/) { return {}; }
    /// Asked about every open exit that is right-clicked.
    virtual void fillExitMenu(QMenu& /*menu*/, const Exit& /*exit*/) {}
    /// Paints the card of one of its rolls.
    virtual void paintCard(QPainter& /*painter*/, const QRectF& /*room*/, const Roll& /*roll*/) const {}

protected:
    Document& document() const { return m_parts.document; }
    const Map& map() const { return m_parts.document.map(); }
    Roller& roller() const { return m_parts.roller; }

private:
    DeskParts m_parts;
};

/// For a procedure that brings a board.
template <class Board>
class DeskWith : public Desk {
public:
    explicit DeskWith(const DeskParts& parts)
        : Desk(parts), m_board(parts.document, parts.settings, parts.roller) {}
    Tool* board() override { return &m_board; }

private:
    Board m_board;
};

/// A desk for each procedure.
class Desks {
public:
    explicit Desks(const DeskParts& parts);
    Desk& of(const QString& generator) const;
    auto begin() const { return m_desks.begin(); }
    auto end() const { return m_desks.end(); }

private:
    std::vector<std::unique_ptr<Desk>> m_desks; ///< in the order of generators()
};

} // namespace pipdelve
