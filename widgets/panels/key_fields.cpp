#include "core/base/text.h"
#include "core/edit/keying.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "widgets/controls.h"
#include "widgets/panels/details_panel.h"

#include <QAbstractTextDocumentLayout>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTextEdit>

namespace pipdelve {
namespace {

using KeyText = QString Key::*;

QString shownIn(const Map& map, Id space, KeyText text) {
    const Key* key = keyOf(map, space);
    return key ? shownText(map, *key.*text) : QString();
}

bool write(Document& document, Id space, KeyText text, const QString& name, const QString& typed) {
    return document.apply(
        Text::tr("Write in the key"),
        [&](Map& map) {
            const Key* old = keyOf(map, space);
            const QString stored = storedText(map, levelOf(map, space), typed, old ? old->*text : QString());
            writeKey(map, space, [&](Key& key) { key.*text = stored; });
        },
        name + QString::number(static_cast<int>(space)));
}

/// As tall as its text, so that the whole entry reads as one page.
void addText(const DetailsForm& form, Id space, KeyText text, const QString& name, const QString& title) {
    Document& document = form.document;
    auto* box = new QTextEdit;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setAcceptRichText(false);
    box->setTabChangesFocus(true);
    const auto grow = [box](QSizeF size) {
        box->setFixedHeight(std::clamp(static_cast<int>(size.height()) + 2 * box->frameWidth() + 1,
                                       box->fontMetrics().height() + 12, 260));
    };
    grow({});
    QObject::connect(box->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
                     box, grow);
    const auto show = [&document, box, space, text] {
        const QSignalBlocker quiet(box);
        if (const QString stored = shownIn(document.map(), space, text); box->toPlainText() != stored)
            box->setPlainText(stored);
    };
    QObject::connect(box, &QTextEdit::textChanged, box, [=, &document] {
        if (!write(document, space, text, name, box->toPlainText()))
            show();
    });
    form.refreshers.emplace_back(show);
    form.rows.addRow(noteLabel(title));
    form.rows.addRow(box);
}

} // namespace

void addKeyFields(const DetailsForm& form, Id space) {
    Document& document = form.document;
    auto* number = new QSpinBox;
    number->setObjectName("number");
    number->setAccessibleName(Text::tr("Number"));
    number->setRange(0, 999'999);
    number->setSpecialValueText("–");
    number->setKeyboardTracking(false);
    number->setMaximumWidth(64);
    QObject::connect(number, &QSpinBox::valueChanged, number, [&document, space](int typed) {
        document.apply(Text::tr("Renumber"), [&](Map& map) {
            if (!map.space(space).key)
                writeKey(map, space, [](Key&) {});
            else
                setNumber(map, space, std::max(typed, 1));
        });
    });
    auto* name = new QLineEdit;
    name->setObjectName("name");
    name->setAccessibleName(Text::tr("Name"));
    name->setPlaceholderText(Text::tr("Name"));
    QObject::connect(name, &QLineEdit::textEdited, name, [&document, space](const QString& typed) {
        write(document, space, &Key::name, "name", typed);
    });
    auto* heading = new QHBoxLayout;
    heading->setSpacing(6);
    heading->addWidget(number);
    if (document.map().find<Hex>(space)) {
        number->hide();
        heading->addWidget(new QLabel(numberOf(document.map().get<Hex>(space).at)));
    }
    heading->addWidget(name, 1);
    form.rows.addRow(heading);
    QLabel* summary = noteLabel();
    summary->setObjectName("summary");
    form.rows.addRow(summary);

    addText(form, space, &Key::readAloud, "read-aloud", Text::tr("Read aloud"));
    addText(form, space, &Key::notes, "notes",
            Text::tr("For the GM (#7 refers to area 7, and follows renumbering)"));
    addText(form, space, &Key::monsters, "monsters", Text::tr("Monsters"));
    addText(form, space, &Key::treasure, "treasure", Text::tr("Treasure"));
    QLabel* origin = noteLabel();
    origin->setObjectName("origin");
    form.rows.addRow(origin);

    form.refreshers.emplace_back([=, &document] {
        const Map& map = document.map();
        const Hex* hex = map.find<Hex>(space);
        const QSignalBlocker quiet(number);
        number->setValue(keyOf(map, space) ? keyOf(map, space)->number : 0);
        if (const QString stored = shownIn(map, space, &Key::name); name->text() != stored)
            name->setText(stored);
        summary->setText(summaryOf(map, space));
        const Roll* roll = map.find<Roll>((hex ? hex->origin : map.space(space).origin).roll);
        origin->setText(roll ? Text::tr("Rolled: %1").arg(logLine(map, *roll))
                             : Text::tr("Drawn by hand, or imported."));
    });
}

} // namespace pipdelve
