#include "widgets/document.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/storeys.h"
#include "core/edit/upkeep.h"
#include "core/map/places.h"
#include "core/realm/upkeep.h"
#include "core/rolling/delving.h"

namespace pipdelve {

Document::Document() : m_history(blankMap(freshSeed())), m_saved(map()), m_level(map().levels().front()) {}

void Document::reset(const Map& map, const FileOnDisk& file, Saved saved) {
    replace(History(map), file, saved);
}

void Document::restore(History history, const FileOnDisk& file) {
    replace(std::move(history), file, Saved::No);
}

void Document::replace(History history, const FileOnDisk& file, Saved saved) {
    m_history = std::move(history);
    m_saved = saved == Saved::Yes ? map() : Map();
    m_file = file;
    m_level = map().levels().front();
    m_selection.clear();
    announce();
    Q_EMIT replaced();
    Q_EMIT levelChanged();
    Q_EMIT selectionChanged();
}

void Document::markSaved(const Map& saved, const FileOnDisk& file) {
    m_saved = saved;
    m_file = file;
    Q_EMIT recorded({}, true);
    announce();
}

bool Document::apply(const QString& label, const Edit& edit, const QString& typing) {
    QStringList losses;
    const auto byHand = [&](Map& draft) {
        edit(draft);
        keepSound(map(), draft, m_floors);
        carryFlights(map(), draft);
        losses = clearBuildingSites(map(), draft);
        markHandiwork(map(), draft);
        losses += lossesOf(map(), draft);
        losses += keepRealmTrue(map(), draft);
    };
    if (!commit(label, byHand, typing))
        return false;
    if (!losses.isEmpty())
        Q_EMIT told(losses.join(' '));
    return true;
}

bool Document::applyRoll(const QString& label, const Edit& edit) {
    const auto rolled = [&](Map& draft) {
        edit(draft);
        keepSound(map(), draft, m_floors);
        keepRealmTrue(map(), draft);
    };
    return commit(label, rolled, {});
}

bool Document::commit(const QString& label, const Edit& edit, const QString& typing) {
    Map draft = map();
    try {
        edit(draft);
    } catch (const Error& error) {
        cancelPreview();
        Q_EMIT refused(error.message());
        return false;
    } catch (const std::exception& fault) {
        // A slip of ours must not cost the GM the map.
        cancelPreview();
        Q_EMIT refused(Text::tr("That failed through a fault in Pipdelve (%1). The map is as it was.")
                           .arg(fault.what()));
        return false;
    }
    const bool amends = !typing.isEmpty() && typing == m_typing;
    if (amends) {
        m_history.amend(std::move(draft));
    } else if (!m_history.record(label, std::move(draft))) {
        cancelPreview();
        return true;
    }
    Q_EMIT recorded(label, amends);
    announce();
    m_typing = typing;
    return true;
}

void Document::preview(const Edit& edit) {
    try {
        Map draft = map();
        edit(draft);
        m_preview = std::move(draft);
    } catch (const std::exception&) {
        m_preview.reset();
    }
    Q_EMIT shownChanged();
}

void Document::cancelPreview() {
    if (!m_preview)
        return;
    m_preview.reset();
    Q_EMIT shownChanged();
}

void Document::undo() {
    if (m_history.done() > 0)
        goTo(m_history.done() - 1);
}

void Document::redo() {
    goTo(m_history.done() + 1);
}

void Document::goTo(std::size_t done) {
    const Map before = map();
    const bool back = done < m_history.done();
    m_history.goTo(done);
    Q_EMIT recorded(back ? Text::tr("Undo") : Text::tr("Redo"), false);
    announce();
    followChange(before);
}

/// An undo that changes only another level would seem to do nothing.
void Document::followChange(const Map& before) {
    const std::set<Id> changed = changedLevels(before, map());
    if (changed.contains(m_level))
        return;
    for (const Id level : map().levels())
        if (changed.contains(level)) {
            setLevel(level);
            return;
        }
}

void Document::announce() {
    m_preview.reset();
    m_typing.clear();
    const bool levelGone = !map().find<Level>(m_level);
    if (levelGone)
        m_level = map().levels().front();
    const bool selectionShrank =
        std::erase_if(m_selection, [&](Id id) { return levelOf(map(), id) != m_level; }) > 0;
    Q_EMIT shownChanged();
    Q_EMIT changed();
    if (levelGone)
        Q_EMIT levelChanged();
    if (selectionShrank)
        Q_EMIT selectionChanged();
}

void Document::setLevel(Id level) {
    if (level == m_level || !map().find<Level>(level))
        return;
    m_level = level;
    select({});
    Q_EMIT levelChanged();
}

void Document::select(const Things& things) {
    Things present = things;
    std::erase_if(present, [&](Id id) { return levelOf(map(), id) != m_level; });
    if (present == m_selection)
        return;
    m_selection = present;
    Q_EMIT selectionChanged();
}

Id Document::selectedSpace() const {
    return m_selection.size() == 1 && map().find<Space>(*m_selection.begin()) ? *m_selection.begin()
                                                                              : Id::None;
}

Id Document::selectedPlace() const {
    const Id only = m_selection.size() == 1 ? *m_selection.begin() : Id::None;
    const Feature* place = map().find<Feature>(only);
    const Hex* hex =
        place && siteKindOf(*place) ? hexAt(map(), m_level, hexOf(map(), *place)) : map().find<Hex>(only);
    return hex ? hex->id : selectedSpace();
}

void Document::reveal(Id thing) {
    if (levelOf(map(), thing) == Id::None)
        return;
    setLevel(levelOf(map(), thing));
    select({thing});
    Q_EMIT revealed(boundsOf(map(), {thing}));
}

void Document::goAlong(Id stairs) {
    Id foot = Id::None;
    const auto follow = [&](Map& draft) { foot = goThroughTo(draft, stairs); };
    if (awaitsOpening(map(), stairs))
        applyRoll(Text::tr("Roll its adventure"), follow);
    else
        apply(Text::tr("Follow stairs"), follow);
    reveal(foot);
}

void Document::pickToken(Id token) {
    if (std::exchange(m_token, token) != token)
        Q_EMIT tokenPicked();
}

} // namespace pipdelve
