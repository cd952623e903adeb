#include "widgets/panels/text_box.h"

#include "core/map/markup.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollArea>

namespace pipdelve {

TextBox::TextBox(const QString& name, const QString& title, std::function<QString()> read,
                 const std::function<bool(const QString&)>& write)
    : m_read(std::move(read)) {
    setObjectName(name);
    setAccessibleName(title);
    setAcceptRichText(false);
    setTabChangesFocus(true);
    followDocument();
    connect(this, &QTextEdit::textChanged, this, [this, write] {
        const QString text = typed();
        if (std::exchange(m_known, text) == text)
            return;
        m_writing = true;
        const bool written = write(text);
        m_writing = false;
        if (!written)
            refresh();
    });
    // Later, when it has grown.
    connect(this, &QTextEdit::cursorPositionChanged, this, &TextBox::keepCursorInView, Qt::QueuedConnection);
}

void TextBox::followDocument() {
    grow();
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextBox::grow);
}

void TextBox::setFewestLines(int lines) {
    m_fewestLines = lines;
    grow();
}

void TextBox::grow() {
    constexpr int tallest = 3000;
    const int least = m_fewestLines * fontMetrics().lineSpacing() + 12;
    setFixedHeight(
        std::clamp(static_cast<int>(document()->size().height()) + 2 * frameWidth() + 1, least, tallest));
}

void TextBox::keepCursorInView() {
    for (QWidget* above = parentWidget(); above && hasFocus(); above = above->parentWidget())
        if (auto* page = qobject_cast<QScrollArea*>(above);
            page && page->widget() && page->widget()->isAncestorOf(this)) {
            const QPoint at = viewport()->mapTo(page->widget(), cursorRect().center());
            page->ensureVisible(0, at.y(), 0, 2 * fontMetrics().lineSpacing());
        }
}

QString TextBox::typed() const {
    return toPlainText().removeIf(markup::isMark);
}

void TextBox::display(const QString& text) {
    setPlainText(text);
}

void TextBox::refresh() {
    if (m_writing)
        return;
    const QSignalBlocker quiet(this);
    if (const QString stored = m_read(); m_known != stored) {
        display(stored);
        m_known = typed();
    }
}

} // namespace pipdelve
