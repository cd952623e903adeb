#pragma once

#include "widgets/document.h"

#include <QWidget>

namespace pipdelve {

/// A panel that follows the map, but does no work while it is hidden.
class SidePanel : public QWidget {
protected:
    explicit SidePanel(Document& document) : m_document(document) {
        connect(&document, &Document::changed, this, &SidePanel::invalidate);
    }

    virtual void refresh() = 0;

    void invalidate() {
        m_stale = !isVisible();
        if (!m_stale)
            refresh();
    }
    void showEvent(QShowEvent* /*event*/) override {
        if (std::exchange(m_stale, false))
            refresh();
    }
    Document& document() const { return m_document; }
    const Map& map() const { return m_document.map(); }

private:
    Document& m_document;
    bool m_stale = true;
};

} // namespace pipdelve
