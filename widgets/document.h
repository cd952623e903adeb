#pragma once

#include "core/edit/picking.h"
#include "core/file/map_file.h"
#include "core/map/history.h"

#include <QObject>

#include "core/floorplan/plan.h"
#include <utility>

namespace pipdelve {

using Edit = std::function<void(Map&)>;

/// The open map, with its history and what the GM has in view. Every change goes through here.
class Document : public QObject {
    Q_OBJECT
public:
    Document();

    /// As last changed.
    const Map& map() const { return m_history.map(); }
    /// The same, or what the gesture under way would make of it.
    const Map& shown() const { return m_preview ? *m_preview : map(); }
    const History& history() const { return m_history; }

    enum class Saved { No, Yes };
    void reset(const Map& map, const FileOnDisk& file, Saved saved = Saved::Yes);
    /// Unsaved work from before a crash, with its changes to undo.
    void restore(History history, const FileOnDisk& file);
    void markSaved(const Map& saved, const FileOnDisk& file);
    const FileOnDisk& file() const { return m_file; }
    QString path() const { return m_file.path; }
    bool isModified() const { return map() != m_saved; }

    /// One undo entry. An edit that throws Error changes nothing, and is reported by refused().
    /// The floor plan is kept sound, and told() says what walls or doors that cost.
    /// Edits with the same `typing` key that follow one another share an entry.
    bool apply(const QString& label, const Edit& edit, const QString& typing = {});
    /// The same for what dice and cards do, which is not the GM's own work.
    bool applyRoll(const QString& label, const Edit& edit);
    /// Shows an edit of the map as last changed, in place of any earlier preview. One that throws is ignored.
    void preview(const Edit& edit);
    void cancelPreview();

    void undo();
    void redo();
    void goTo(std::size_t done);

    Id level() const { return m_level; }
    void setLevel(Id level);

    const Things& selection() const { return m_selection; }
    void select(const Things& things);
    /// The one space that is selected, or none.
    Id selectedSpace() const;
    /// The same, or the one hex.
    Id selectedPlace() const;
    /// Goes to a thing's level, selects it, and brings it into view.
    void reveal(Id thing);
    /// Reveals the other end of these stairs, which is made if they have none.
    void goAlong(Id stairs);

    /// The one that the GM has picked in play, if it is still there.
    Id token() const { return map().find<Token>(m_token) ? m_token : Id::None; }
    void pickToken(Id token);

Q_SIGNALS:
    void tokenPicked();
    /// For the players to see, on the level in view. An empty line takes the measure away.
    void pointedAt(pipdelve::Point place);
    void measured(const pipdelve::Polyline& line, const QString& reading);
    /// Anything that is drawn may have changed, if only in a preview.
    void shownChanged();
    void changed();
    void replaced();
    /// With what the history calls it. `amends` if it was folded into the change before.
    void recorded(const QString& label, bool amends);
    void levelChanged();
    void selectionChanged();
    void revealed(const pipdelve::Box& box);
    void refused(const QString& message);
    /// News for a passing notice.
    void told(const QString& message);

private:
    void replace(History history, const FileOnDisk& file, Saved saved);
    bool commit(const QString& label, const Edit& edit, const QString& typing);
    void announce();
    void followChange(const Map& before);

    History m_history;
    std::optional<Map> m_preview;
    std::shared_ptr<FloorPlan::Memory> m_floors = std::make_shared<FloorPlan::Memory>();
    Map m_saved;
    FileOnDisk m_file;
    QString m_typing;
    Id m_level = Id::None;
    Things m_selection;
    Id m_token = Id::None;
};

} // namespace pipdelve
