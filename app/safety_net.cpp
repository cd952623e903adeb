#include "app/safety_net.h"

#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/library.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace pipdelve {
namespace {

enum Answer { NotNow = QDialog::Rejected, Restore = QDialog::Accepted, Discard };

QString recoveryFolder() {
    return ownDataPath("recovery");
}

/// `chosen` is set to the index of the state to go back to.
Answer askAbout(const std::vector<RecoveryState>& states, QWidget* window, std::size_t& chosen) {
    QStringList lines;
    for (const RecoveryState& state : states)
        lines.prepend(QString("%1  %2").arg(
            QLocale().toString(state.time.toLocalTime(), QLocale::ShortFormat), state.label));
    QDialog dialog(window);
    dialog.setWindowTitle(Text::tr("Unsaved work"));
    QComboBox* list = comboBox(lines, 0, [](int) {});
    list->setObjectName("states");
    QLabel* caption = plainLabel(Text::tr("As it was after:"));
    caption->setBuddy(list);
    auto* buttons = new QDialogButtonBox;
    const auto add = [&](const QString& text, QDialogButtonBox::ButtonRole role, Answer answer) {
        QPushButton* made = button(text, [&dialog, answer] { dialog.done(answer); });
        buttons->addButton(made, role);
        return made;
    };
    QPushButton* restore = add(Text::tr("Restore"), QDialogButtonBox::AcceptRole, Restore);
    add(Text::tr("Discard it"), QDialogButtonBox::DestructiveRole, Discard);
    add(Text::tr("Not now"), QDialogButtonBox::RejectRole, NotNow);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(
        plainLabel(Text::tr("Pipdelve was cut off while “%1” had unsaved changes. They have been kept.")
                       .arg(excerpt(titleOf(states.back().map)))));
    for (QWidget* part : QList<QWidget*>{caption, list, buttons})
        column->addWidget(part);
    restore->setDefault(true);
    restore->setFocus();
    dialog.setMinimumWidth(440);
    const auto answer = static_cast<Answer>(dialog.exec());
    chosen = states.size() - 1 - list->currentIndex();
    return answer;
}

} // namespace

SafetyNet::SafetyNet(Document& document, QWidget* window)
    : m_document(document), m_window(window),
      m_writer(recoveryFolder(), [this](const QString& cause) { Q_EMIT failing(cause); }) {
    connect(&document, &Document::recorded, this,
            [this](const QString& label, bool amends) { record(label, amends, false); });
    connect(&document, &Document::replaced, this, [this] { record(Text::tr("At the start"), false, true); });
}

void SafetyNet::record(const QString& label, bool amends, bool afresh) {
    m_writer.record({m_document.map(), label, m_document.file(), !m_document.isModified(), amends}, afresh);
}

bool SafetyNet::offer(Abandoned& journal) {
    const std::vector<RecoveryState>& states = journal.states();
    std::size_t chosen = 0;
    const Answer answer = askAbout(states, m_window, chosen);
    if (answer == Discard)
        journal.discard();
    if (answer != Restore)
        return false;
    History history(states.front().map);
    std::size_t done = 0;
    for (std::size_t i = 1; i < states.size(); ++i) {
        history.record(states[i].label, states[i].map);
        done = i <= chosen ? history.done() : done;
    }
    history.goTo(done);
    m_document.restore(history, states.back().file);
    // The old journal goes only when the new one has taken over, earlier states and all.
    for (std::size_t i = 0; i <= chosen; ++i) {
        RecoveryState state = states[i];
        state.saved = false;
        state.file = states.back().file;
        m_writer.record(state, i == 0);
    }
    if (flush())
        journal.discard();
    return true;
}

bool SafetyNet::offerRestoring() {
    for (Abandoned& journal : Abandoned::in(recoveryFolder()))
        if (offer(journal))
            return true;
    return false;
}

} // namespace pipdelve
