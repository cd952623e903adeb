#include "widgets/dialogs/die_prompt.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLineEdit>

namespace pipdelve {

std::optional<int> askForDie(QWidget* window, const DieWanted& wanted) {
    constexpr int mostButtons = 20;
    constexpr int buttonsInRow = 6;
    QDialog dialog(window);
    dialog.setWindowTitle(Text::tr("Your dice"));
    std::optional<int> face;
    const auto take = [&](std::optional<int> shown) {
        face = shown;
        dialog.accept();
    };
    auto* column = new QVBoxLayout(&dialog);
    QStringList fallen;
    for (const Die& die : wanted.fallen)
        fallen << QString::number(die.face);
    if (wanted.again)
        column->addWidget(plainLabel(Text::tr("By the rules, your %1 is rolled again.").arg(fallen.back())));
    QLabel* question =
        plainLabel(Text::tr("Roll a d%1 for %2.").arg(QString::number(wanted.sides), wanted.purpose));
    question->setObjectName("question");
    question->setStyleSheet("font-size: 13pt; font-weight: bold;");
    column->addWidget(question);
    if (!fallen.isEmpty())
        column->addWidget(noteLabel(Text::tr("So far: %1").arg(fallen.join(' '))));

    auto* faces = new QGridLayout;
    for (int shown = 1; shown <= wanted.sides && wanted.sides <= mostButtons; ++shown) {
        QPushButton* each = button(QString::number(shown), [&, shown] { take(shown); });
        each->setMinimumSize(52, 44);
        each->setAutoDefault(false);
        faces->addWidget(each, (shown - 1) / buttonsInRow, (shown - 1) % buttonsInRow);
    }
    column->addLayout(faces);

    auto* typed = new QLineEdit;
    typed->setPlaceholderText(Text::tr("Or type it"));
    typed->setAccessibleName(question->text());
    const auto isFace = [&](int number) { return number >= 1 && number <= wanted.sides; };
    // Enter is needed only where another digit could follow.
    QObject::connect(typed, &QLineEdit::textEdited, &dialog, [&](const QString& text) {
        if (isFace(text.toInt()) && !isFace(text.toInt() * 10))
            take(text.toInt());
        if (isFace(text.toInt()) || text.isEmpty())
            return;
        typed->clear();
        typed->setPlaceholderText(Text::tr("From 1 to %1").arg(wanted.sides));
    });
    QObject::connect(typed, &QLineEdit::returnPressed, &dialog, [&] {
        if (isFace(typed->text().toInt()))
            take(typed->text().toInt());
    });
    QPushButton* leave = button(Text::tr("Roll this one for me"), [&] { take(std::nullopt); });
    QPushButton* cancel = button(Text::tr("Cancel"), [&] { dialog.reject(); });
    auto* row = new QHBoxLayout;
    row->addWidget(typed);
    for (QPushButton* each : {leave, cancel}) {
        each->setAutoDefault(false);
        row->addWidget(each);
    }
    column->addLayout(row);
    typed->setFocus();
    // Over the panels, so that the map stays in view.
    dialog.adjustSize();
    dialog.move(window->mapToGlobal(QPoint(window->width() - dialog.width() - 12, window->height() / 3)));
    if (dialog.exec() != QDialog::Accepted)
        throw RequestError(Text::tr("The roll is called off."));
    return face;
}

} // namespace pipdelve
