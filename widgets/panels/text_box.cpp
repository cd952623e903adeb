#include "widgets/panels/text_box.h"

#include <QAbstractTextDocumentLayout>

namespace pipdelve {

TextBox::TextBox(const QString& name, const QString& title, std::function<QString()> read,
                 const std::function<bool(const QString&)>& write)
    : m_read(std::move(read)) {
    static constexpr int tallest = 260;
    setObjectName(name);
    setAccessibleName(title);
    setAcceptRichText(false);
    setTabChangesFocus(true);
    const auto grow = [this](QSizeF size) {
        setFixedHeight(std::clamp(static_cast<int>(size.height()) + 2 * frameWidth() + 1,
                                  fontMetrics().height() + 12, tallest));
    };
    grow({});
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, grow);
    connect(this, &QTextEdit::textChanged, this, [this, write] {
        m_writing = true;
        const bool written = write(toPlainText());
        m_writing = false;
        if (!written)
            refresh();
    });
}

void TextBox::refresh() {
    if (m_writing)
        return;
    const QSignalBlocker quiet(this);
    if (const QString stored = m_read(); toPlainText() != stored)
        setPlainText(stored);
}

} // namespace pipdelve
