#pragma once

#include "core/manuscript/replacing.h"
#include "widgets/writing/outline.h"

#include <QPointer>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace pipdelve {

/// Finds words in the boxes of the page, and then goes on through the outline and the other levels.
class FindBar : public QWidget {
public:
    /// `page` shows whatever the outline has chosen.
    FindBar(Document& document, Outline& outline, QWidget& page);
    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Search search() const;
    /// After the last find, if that is on this page and not `fromTop`.
    bool findOnPage(bool fromTop);
    void findNext();
    void replaceOne();
    void replaceAll();

    Document& m_document;
    Outline& m_outline;
    QWidget& m_page;
    QLineEdit* m_sought;
    QLineEdit* m_with;
    QCheckBox* m_matchCase;
    QCheckBox* m_wholeWords;
    QLabel* m_outcome;
    QPointer<QWidget> m_found; ///< the box of the last find
};

} // namespace pipdelve
