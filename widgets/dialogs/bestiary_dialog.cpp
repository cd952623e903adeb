#include "widgets/dialogs/bestiary_dialog.h"

#include "core/adventure/creatures.h"
#include "core/adventure/encounters.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/key.h"
#include "core/tables/bestiary_file.h"
#include "widgets/controls.h"
#include "widgets/dialogs/creature_form.h"
#include "widgets/dialogs/reading_dialog.h"
#include "widgets/document.h"
#include "widgets/library.h"
#include "widgets/prompts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QSet>
#include <QSpinBox>

namespace pipdelve {
namespace {

ReadingTarget::Preview previewOfBestiary(const Grid& grid, const Reading& reading) {
    const ReadBestiary read = readBestiary(grid, reading);
    ReadingTarget::Preview preview{
        Text::tr("%n creature(s)", nullptr, static_cast<int>(read.creatures.size())),
        {titleOf(Role::Name), titleOf(Role::Kind), titleOf(Role::Appearing), Text::tr("As printed")},
        {},
        read.warnings};
    for (const Creature& creature : read.creatures)
        preview.rows.push_back({creature.name, creature.kind, creature.appearing, detailsOf(creature)});
    return preview;
}

} // namespace

void BestiaryDialog::openFor(Document& document, Id place, QWidget* parent) {
    try {
        BestiaryDialog(document, place, parent).exec();
    } catch (const Error& error) {
        showProblem(parent, error.message());
    }
}

BestiaryDialog::BestiaryDialog(Document& document, Id place, QWidget* parent)
    : QDialog(parent), m_document(document), m_place(place), m_search(new QLineEdit),
      m_builtIn(new QCheckBox(Text::tr("Show the built-in creatures"))), m_names(new QListWidget),
      m_empty(plainLabel(Text::tr(
          "Import a spreadsheet with a row for each creature and any columns that you like, paste one, or write a new creature."))),
      m_form(new CreatureForm([this](const Creature& creature) {
          current()->creature = creature;
          // One that is rewritten becomes the GM's own.
          current()->inLibrary = current()->inLibrary || std::exchange(current()->builtIn, false);
          m_names->currentItem()->setText(creature.name);
          m_changed = true;
      })),
      m_count(new QSpinBox) {
    setWindowTitle(Text::tr("Bestiary"));
    resize(940, 640);
    m_search->setObjectName("search");
    m_search->setPlaceholderText(Text::tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_names->setObjectName("creatures");
    m_names->setAccessibleName(Text::tr("Bestiary"));
    m_names->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_empty->setAlignment(Qt::AlignCenter);
    auto* left = new QVBoxLayout;
    left->addWidget(m_search);
    left->addWidget(m_names);
    left->addWidget(m_builtIn);
    m_builtIn->setObjectName("built-in");
    connect(m_builtIn, &QCheckBox::toggled, this, [this] { list({}); });
    auto* middle = new QHBoxLayout;
    middle->addLayout(left, 1);
    middle->addWidget(m_form, 2);
    middle->addWidget(m_empty, 2);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(makeButtons());
    whole->addLayout(middle, 1);
    whole->addLayout(makeClosing());
    connect(m_search, &QLineEdit::textChanged, this, [this] { list({}); });
    connect(m_names, &QListWidget::currentRowChanged, this, &BestiaryDialog::showCurrent);
    connect(m_names, &QListWidget::itemDoubleClicked, m_put, &QPushButton::click);

    QSet<QString> known;
    for (const Creature& creature : loadBestiary()) {
        m_all.push_back({creature, creature});
        known << creature.name;
    }
    for (const Creature& creature : creaturesOf(document.map()))
        if (!known.contains(creature.name)) {
            m_all.push_back({creature, creature, false});
            known << creature.name;
        }
    for (const Creature& creature : builtInBestiary(document.map().kit().tables))
        if (!known.contains(creature.name))
            m_all.push_back({creature, std::nullopt, false, true});
    list({});
    m_search->setFocus();
}

QLayout* BestiaryDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto offer = [&](const char* name, const QString& text, const std::function<void()>& pressed) {
        QPushButton* made = button(text, [this, pressed] { guarded(pressed); });
        made->setObjectName(name);
        made->setAutoDefault(false);
        row->addWidget(made);
        return made;
    };
    offer("import", Text::tr("Import…"), [this] {
        const auto file = askForGridFile(this, Text::tr("Import creatures"), QString("*.") + packSuffix);
        if (file && file->first.endsWith(packSuffix, Qt::CaseInsensitive))
            add(loadPack(file->first).creatures);
        else if (file)
            importFrom(file->second);
    });
    offer("paste", Text::tr("Paste a list…"),
          [this] { importFrom(QApplication::clipboard()->text().toUtf8()); });
    offer("new", Text::tr("New creature"), [this] {
        m_all.push_back({{Text::tr("New creature")}});
        m_changed = true;
        m_search->clear();
        list(m_all.back().creature.name);
        m_form->focusName();
    });
    m_delete = offer("delete", Text::tr("Delete"), [this] {
        std::set<std::size_t, std::greater<>> doomed;
        for (const QListWidgetItem* item : m_names->selectedItems())
            doomed.insert(item->data(Qt::UserRole).toULongLong());
        for (const std::size_t index : doomed)
            m_all.erase(m_all.begin() + static_cast<std::ptrdiff_t>(index));
        m_changed = true;
        list({});
    });
    row->addStretch();
    offer("share", Text::tr("Share as a pack…"), [this] {
        const Kit kit{.creatures = library()};
        if (const QString path = askFileToSave(this, Text::tr("Share as a pack…"), packFilter(),
                                               Text::tr("Bestiary"), packSuffix);
            !path.isEmpty())
            savePack(kit, path);
    });
    return row;
}

QLayout* BestiaryDialog::makeClosing() {
    const Key* key = keyOf(m_document.map(), m_place);
    auto* label = new QLabel(Text::tr("How many"));
    label->setBuddy(m_count);
    m_count->setObjectName("count");
    m_count->setRange(1, limits::creaturesOfAKind);
    m_put = button(
        key ? Text::tr("Put in %1").arg(excerpt(headingOf(m_document.map(), m_place)).replace('&', "&&"))
            : Text::tr("Put in the passage"),
        [this] { guarded([&] { finish(true); }); });
    m_put->setObjectName("put");
    QPushButton* done = button(m_place == Id::None ? Text::tr("OK") : Text::tr("Only save"),
                               [this] { guarded([&] { finish(false); }); });
    done->setObjectName("done");
    auto* row = new QHBoxLayout;
    if (m_place == Id::None)
        row->addWidget(
            noteLabel(Text::tr(
                "To put a creature in an area, click the area and use Add a creature under Details.")),
            1);
    else
        row->addStretch();
    for (QWidget* part : std::array<QWidget*, 3>{label, m_count, m_put}) {
        row->addWidget(part);
        part->setHidden(m_place == Id::None);
    }
    row->addWidget(done);
    row->addWidget(button(Text::tr("Cancel"), [this] { reject(); }));
    (m_place == Id::None ? done : m_put)->setDefault(true);
    return row;
}

void BestiaryDialog::guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        showProblem(this, error.message());
    }
}

void BestiaryDialog::list(const QString& current) {
    const QSignalBlocker quiet(m_names);
    m_names->clear();
    for (std::size_t i = 0; i < m_all.size(); ++i)
        if (const Creature& creature = m_all[i].creature;
            (!m_all[i].builtIn || m_builtIn->isChecked()) &&
            (creature.name + ' ' + creature.kind).contains(m_search->text().trimmed(), Qt::CaseInsensitive))
            (new QListWidgetItem(creature.name, m_names))->setData(Qt::UserRole, static_cast<qulonglong>(i));
    m_names->sortItems();
    m_names->setCurrentItem(m_names->findItems(current, Qt::MatchExactly).value(0, m_names->item(0)));
    showCurrent();
}

BestiaryDialog::Kept* BestiaryDialog::current() {
    const QListWidgetItem* item = m_names->currentItem();
    return item ? &m_all.at(item->data(Qt::UserRole).toULongLong()) : nullptr;
}

void BestiaryDialog::showCurrent() {
    const Kept* kept = current();
    m_form->setVisible(kept != nullptr);
    m_empty->setVisible(!kept);
    m_put->setEnabled(kept && m_place != Id::None);
    m_delete->setEnabled(kept != nullptr);
    if (!kept)
        return;
    m_form->display(kept->creature);
    Random random(Stream::of(freshSeed()));
    m_count->setValue(rollAppearing(kept->creature, random));
}

void BestiaryDialog::add(const Bestiary& creatures) {
    if (creatures.empty())
        throw RequestError(Text::tr("That has no creatures."));
    std::erase_if(m_all, [&](const Kept& kept) {
        return kept.builtIn && std::ranges::count(creatures, kept.creature.name, &Creature::name) > 0;
    });
    QHash<QString, std::size_t> places;
    for (std::size_t i = 0; i < m_all.size(); ++i)
        places[m_all[i].creature.name] = i;
    const auto differing = std::ranges::count_if(creatures, [&](const Creature& each) {
        return places.contains(each.name) && m_all[places[each.name]].creature != each;
    });
    enum Answer { Replace, Keep, Cancel };
    const int answer =
        differing == 0
            ? Replace
            : ask(this,
                  Text::tr("You have %n of these creatures already, with other numbers.", nullptr,
                           static_cast<int>(differing)),
                  {}, {Text::tr("Take the new numbers"), Text::tr("Keep mine"), Text::tr("Cancel")});
    if (answer == Cancel)
        return;
    for (const Creature& creature : creatures) {
        if (!places.contains(creature.name))
            m_all.push_back({creature});
        else if (Kept& kept = m_all[places[creature.name]]; answer == Replace)
            kept = {creature, kept.was};
    }
    m_changed = true;
    m_search->clear();
    list(creatures.front().name);
}

void BestiaryDialog::importFrom(const QByteArray& bytes) {
    ReadingDialog dialog(this, Text::tr("Import creatures"), bytes,
                         {{bestiaryRoles.begin(), bestiaryRoles.end()},
                          gridsIn,
                          qOverload<const Grid&>(proposeForBestiary),
                          qOverload<const Grid&, std::optional<std::size_t>>(proposeForBestiary),
                          previewOfBestiary,
                          {Text::tr("Add to the bestiary")},
                          Text::tr("Add all that are ticked")});
    if (dialog.exec() != QDialog::Accepted)
        return;
    for (const auto& [grid, reading] : dialog.taken())
        add(readBestiary(grid, reading).creatures);
}

/// Throws RequestError if one has no name, or that of another.
Bestiary BestiaryDialog::library() const {
    Bestiary bestiary;
    QSet<QString> names;
    for (const Kept& kept : m_all) {
        if (kept.builtIn)
            continue;
        checkCreature(kept.creature);
        if (names.contains(kept.creature.name))
            throw RequestError(
                Text::tr("Two creatures have the name “%1”.").arg(excerpt(kept.creature.name)));
        names << kept.creature.name;
        if (kept.inLibrary)
            bestiary.push_back(kept.creature);
    }
    return bestiary;
}

void BestiaryDialog::finish(bool put) {
    m_names->setFocus(); // ends the editing of a cell
    if (m_changed)
        saveBestiary(library());
    std::map<QString, Creature> revised;
    for (const Kept& kept : m_all)
        if (kept.was && kept.was != kept.creature)
            revised[kept.was->name] = kept.creature;
    const bool done =
        m_document.apply(put ? Text::tr("Add a creature") : Text::tr("Change creatures"), [&](Map& map) {
            reviseCreatures(map, revised);
            if (put)
                addCreatures(map, m_place, {current()->creature, m_count->value()});
        });
    if (done)
        accept();
}

void BestiaryDialog::reject() {
    if (!m_changed || ask(this, Text::tr("Close without keeping your changes to the bestiary?"), {},
                          {Text::tr("Discard them"), Text::tr("Go back")}) == 0)
        QDialog::reject();
}

} // namespace pipdelve
