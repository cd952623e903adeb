#include "widgets/writing/format_bar.h"

#include "widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QToolButton>

namespace pipdelve {

FormatBar::FormatBar(QWidget& scope, RichBox::Pictures pictures) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 4, 0);
    row->setSpacing(1);
    for (const FormattingCommand& command : formattingCommands()) {
        if (command.what == Formatting::Picture && pictures == RichBox::Pictures::No)
            continue;
        QToolButton* each = m_buttons[command.what] = new QToolButton;
        each->setObjectName("format-" + command.icon);
        each->setIcon(iconNamed(command.icon));
        each->setIconSize({20, 20});
        each->setAccessibleName(command.title);
        each->setToolTip(QString("%1 (%2)").arg(
            command.title, QKeySequence(command.keys).toString(QKeySequence::NativeText)));
        each->setAutoRaise(true);
        each->setCheckable(command.what <= Formatting::Numbers);
        // The box keeps the focus, and has a key for each.
        each->setFocusPolicy(Qt::NoFocus);
        connect(each, &QToolButton::clicked, this, [this, what = command.what] {
            if (m_box)
                m_box->apply(what);
            refresh();
        });
        row->addWidget(each);
    }
    row->addStretch();
    connect(qApp, &QApplication::focusChanged, this, [this, &scope](QWidget*, QWidget* now) {
        if (now && now->window() == window())
            follow(scope.isAncestorOf(now) ? qobject_cast<RichBox*>(now) : nullptr);
    });
    refresh();
}

void FormatBar::follow(RichBox* box) {
    if (m_box)
        disconnect(m_box, nullptr, this, nullptr);
    m_box = box;
    if (box) {
        connect(box, &QTextEdit::currentCharFormatChanged, this, &FormatBar::refresh);
        connect(box, &QTextEdit::cursorPositionChanged, this, &FormatBar::refresh);
        connect(box, &QTextEdit::textChanged, this, &FormatBar::refresh);
    }
    refresh();
}

void FormatBar::refresh() {
    for (const auto& [what, each] : m_buttons) {
        each->setEnabled(m_box && m_box->offers(what));
        each->setChecked(m_box && m_box->isIn(what));
    }
}

} // namespace pipdelve
