#pragma once

#include "core/map/map.h"

#include <QJsonObject>

namespace pipdelve {

/// Makes format 2 of format 1, a thing at a time, on the raw JSON.
class Format1Migration {
public:
    /// A space's meaning depends on its run, so each run must be noted first.
    void noteRun(Id id, const QString& generator, const Options& options) {
        m_runs[id] = {generator, options};
    }
    /// `list` is the name of the list that the thing is in.
    QJsonValue migrated(const QString& list, const QJsonValue& thing) const;

private:
    std::map<Id, std::pair<QString, Options>> m_runs;
};

} // namespace pipdelve
