#pragma once

#include "core/file/recovery.h"
#include "widgets/document.h"

class QWidget;

namespace pipdelve {

/// Keeps the open map in recovery storage, and offers back what a crash left there.
class SafetyNet : public QObject {
    Q_OBJECT

public:
    SafetyNet(Document& document, QWidget* window);

    /// Asks about each map that was left, until one is restored. Returns whether one was.
    bool offerRestoring();
    /// Waits until every change so far is stored. False if that failed.
    bool flush() { return m_writer.flush(); }

Q_SIGNALS:
    /// With the cause; with nothing when it works again.
    void failing(const QString& cause);

private:
    void record(const QString& label, bool amends, bool afresh);
    bool offer(Abandoned& journal);

    Document& m_document;
    QWidget* m_window;
    RecoveryWriter m_writer;
};

} // namespace pipdelve
