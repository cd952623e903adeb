#include "widgets/dialogs/start_dialog.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/library.h"
#include "widgets/panels/options_form.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pipdelve {

std::optional<Start> askHowToStart(QWidget* window, const Generator& generator, const Start& offered) {
    QDialog dialog(window);
    dialog.setWindowTitle(generator.info().title);
    dialog.setMinimumWidth(460);
    auto* buttons = new QDialogButtonBox;
    QPushButton* roll = buttons->addButton(Text::tr("Start rolling"), QDialogButtonBox::AcceptRole);
    roll->setObjectName("begin");
    buttons->addButton(Text::tr("Cancel"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QLabel* fault = plainLabel();
    fault->setObjectName("fault");
    auto* form = new OptionsForm([&](const Options& options) {
        try {
            optionsFor(generator, options);
            fault->clear();
        } catch (const Error& error) {
            fault->setText(error.message());
        }
        roll->setEnabled(fault->text().isEmpty());
    });
    auto* seed = new QLineEdit(offered.seed);
    seed->setPlaceholderText(Text::tr("A fresh one"));
    auto* waits = new QCheckBox(Text::tr("Every roll waits for my own dice"));
    waits->setChecked(offered.waitsForDice);
    waits->setEnabled(generator.info().largestDie > 0);

    auto* rows = new QFormLayout(&dialog);
    rows->addRow(plainLabel(generator.info().blurb));
    QScrollArea* scroll = scrolling(form);
    scroll->setMinimumHeight(380);
    rows->addRow(scroll);
    rows->addRow(Text::tr("Seed"), seed);
    rows->addRow(waits);
    rows->addRow(fault);
    rows->addRow(buttons);
    form->display(generator, offered.options, ownTables());
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return Start{form->options(), seed->text().trimmed(), waits->isChecked()};
}

} // namespace pipdelve
