#include "widgets/dialogs/tables_dialog.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/file/map_file.h"
#include "core/rolling/generator.h"
#include "core/tables/table_file.h"
#include "widgets/controls.h"
#include "widgets/document.h"
#include "widgets/library.h"
#include "widgets/prompts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTableWidget>

namespace pipdelve {
namespace {

enum Column { WeightColumn, TextColumn };

QString partsOf(const QString& name) {
    if (name == "encounter")
        return Text::tr(
            "End a card with “| treasure” to draw a treasure card with it, or “| trap” or “| nothing” to keep it out of the monsters.");
    if (name == "modifier")
        return Text::tr("A card that ends with “| nothing” is left out of the key.");
    if (!builtInTables().contains(name))
        return Text::tr("Use this table by writing {%1} in another.").arg(name);
    const qsizetype parts = std::ranges::max(builtInTables().at(name), {},
                                             [](const Entry& entry) { return entry.text.count('|'); })
                                .text.count('|') +
                            1;
    if (parts == 2)
        return name == "cave-band" ? Text::tr("Entries read: name | description.")
                                   : Text::tr("Entries read: description | symbols to draw.");
    if (parts == 3)
        return Text::tr("Entries read: name | description | symbols to draw.");
    return parts > 3
               ? Text::tr(
                     "Entries read: name | description | symbols to draw | what clues call it | its secret.")
               : QString();
}

/// The names of all tables, under headings that say what draws from them.
std::vector<std::pair<QString, QStringList>> shelvesOf(const Tables& own) {
    QStringList left = tableNames(own);
    std::vector<std::pair<QString, QStringList>> shelves;
    const auto shelve = [&](const QString& heading, const QStringList& starts) {
        QStringList& names = shelves.emplace_back(heading, QStringList()).second;
        for (const QString& start : starts)
            for (const QString& name : QStringList(left))
                if (name.startsWith(start) && builtInTables().contains(name) && left.removeOne(name))
                    names << name;
    };
    shelve(Text::tr("Decks for geomorphs and play"), {"encounter", "modifier", "treasure"});
    for (const Generator* generator : generators())
        shelve(generator->info().title, generator->tables());
    shelve(Text::tr("Titles of maps"), {"title-"});
    shelve(Text::tr("Stocking any map"), {""});
    shelves.emplace_back(Text::tr("My tables"), left);
    return shelves;
}

QString packFilter() {
    return Text::tr("Pipdelve packs (*.%1)").arg(packSuffix);
}

} // namespace

TablesDialog::TablesDialog(Document& document, const QString& first, QWidget* parent)
    : QDialog(parent), m_document(document), m_kit(document.map().kit()), m_name(first),
      m_search(new QLineEdit), m_names(new QListWidget), m_rows(new QTableWidget(0, 2)), m_help(noteLabel()),
      m_verdict(plainLabel()), m_keep(new QCheckBox(Text::tr("Start my new maps with these tables too"))) {
    setWindowTitle(Text::tr("Tables and decks"));
    resize(1040, 660);
    m_search->setPlaceholderText(Text::tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_names->setObjectName("tables");
    m_names->setWordWrap(true);
    m_names->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_names->setAccessibleName(Text::tr("Tables"));
    m_rows->setObjectName("entries");
    m_rows->setAccessibleName(Text::tr("Entries"));
    m_rows->setHorizontalHeaderLabels({Text::tr("Weight"), Text::tr("Text")});
    m_rows->horizontalHeader()->setStretchLastSection(true);
    m_rows->setColumnWidth(WeightColumn, 64);
    m_rows->setTabKeyNavigation(false);
    m_verdict->setObjectName("verdict");
    m_verdict->setFixedHeight(3 * fontMetrics().height());
    m_verdict->setAlignment(Qt::AlignTop);

    auto* left = new QVBoxLayout;
    left->addWidget(m_search);
    left->addWidget(m_names);
    left->addWidget(button(Text::tr("New table…"), [this] { newTable(); }));
    auto* right = new QVBoxLayout;
    right->addLayout(makeButtons());
    right->addWidget(m_rows, 1);
    right->addWidget(m_help);
    right->addWidget(m_verdict);
    auto* middle = new QHBoxLayout;
    middle->addLayout(left, 1);
    middle->addLayout(right, 4);

    auto* closing = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(button(Text::tr("Load a pack…"), [this] {
        const QString path = askFileToOpen(this, Text::tr("Load a pack"), packFilter());
        QStringList warnings;
        if (!path.isEmpty())
            guarded([&] { m_kit = merged(m_kit, loadPack(path, &warnings)); });
        for (const QString& warning : warnings)
            showProblem(this, warning);
        listTables();
    }));
    bottom->addWidget(button(Text::tr("Share as a pack…"), [this] {
        const QString path = review() ? askFileToSave(this, Text::tr("Save my tables, decks and pieces"),
                                                      packFilter(), Text::tr("My tables"), packSuffix)
                                      : QString();
        if (!path.isEmpty())
            guarded([&] { savePack(shareable(m_kit), path); });
    }));
    bottom->addWidget(m_keep);
    bottom->addWidget(closing);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(middle, 1);
    whole->addLayout(bottom);

    connect(closing, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(closing, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_search, &QLineEdit::textChanged, this, &TablesDialog::listTables);
    connect(m_rows, &QTableWidget::itemChanged, this, &TablesDialog::readRows);
    connect(m_rows->horizontalHeader(), &QHeaderView::sectionResized, m_rows,
            &QTableWidget::resizeRowsToContents, Qt::QueuedConnection);
    connect(m_names, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_name = item ? item->data(Qt::UserRole).toString() : m_name;
        showTable();
    });
    listTables();
}

QLayout* TablesDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& pressed) {
        QPushButton* made = button(text, pressed);
        made->setObjectName(name);
        row->addWidget(made);
        return made;
    };
    add("add-row", Text::tr("Add an entry"), [this] { addRow(); });
    add("drop-rows", Text::tr("Drop entries"), [this] { dropRows(); });
    add("try", Text::tr("Try a draw"), [this] { review(); });
    row->addStretch();
    add("import", Text::tr("Import…"), [this] { importTable(); });
    add("export", Text::tr("Export…"), [this] {
        const QString path =
            askFileToSave(this, Text::tr("Export the table"), Text::tr("CSV files (*.csv)"), m_name, "csv");
        if (!path.isEmpty())
            guarded([&] { writeFile(path, tableAsCsv(*findTable(m_kit.tables, m_name))); });
    });
    m_restore = add("restore", {}, [this] {
        m_kit.tables.erase(m_name);
        listTables();
    });
    return row;
}

void TablesDialog::guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        showProblem(this, error.message());
    }
}

void TablesDialog::listTables() {
    const QSignalBlocker quiet(m_names);
    m_names->clear();
    if (!findTable(m_kit.tables, m_name))
        m_name = "encounter";
    const QString sought = m_search->text().trimmed();
    for (auto [heading, names] : shelvesOf(m_kit.tables)) {
        if (!heading.contains(sought, Qt::CaseInsensitive))
            names = names.filter(sought, Qt::CaseInsensitive);
        if (names.isEmpty())
            continue;
        auto* shelf = new QListWidgetItem(heading, m_names);
        QFont bold = font();
        bold.setBold(true);
        shelf->setFont(bold);
        shelf->setFlags(Qt::NoItemFlags);
        shelf->setForeground(palette().text());
        shelf->setBackground(palette().window());
        for (const QString& name : names) {
            auto* item = new QListWidgetItem(
                m_kit.tables.contains(name) ? Text::tr("%1 (mine)").arg(name) : name, m_names);
            item->setData(Qt::UserRole, name);
            if (name == m_name)
                m_names->setCurrentItem(item);
        }
    }
    showTable();
}

void TablesDialog::showTable() {
    const QSignalBlocker quiet(m_rows);
    const Table& table = *findTable(m_kit.tables, m_name);
    m_rows->setRowCount(static_cast<int>(table.size()));
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        auto* weight = new QTableWidgetItem;
        weight->setData(Qt::EditRole, table[row].weight);
        m_rows->setItem(row, WeightColumn, weight);
        m_rows->setItem(row, TextColumn, new QTableWidgetItem(table[row].text));
    }
    m_rows->resizeRowsToContents();
    m_help->setText(joined(
        {Text::tr(
             "Double-click to rewrite. The weight is the number of copies. Dice such as 2d6 are rolled, and {treasure} draws from that table."),
         partsOf(m_name)},
        " "));
    m_restore->setText(builtInTables().contains(m_name) ? Text::tr("Back to the default")
                                                        : Text::tr("Delete the table"));
    review();
}

void TablesDialog::readRows() {
    Table table;
    for (int row = 0; row < m_rows->rowCount(); ++row)
        table.push_back({m_rows->item(row, TextColumn)->text().trimmed(),
                         m_rows->item(row, WeightColumn)->data(Qt::EditRole).toInt()});
    m_kit.tables[m_name] = table;
    if (QListWidgetItem* item = m_names->currentItem())
        item->setText(Text::tr("%1 (mine)").arg(m_name));
    review();
}

void TablesDialog::setTable(const Table& table) {
    m_kit.tables[m_name] = table;
    listTables();
}

bool TablesDialog::review() {
    m_restore->setEnabled(m_kit.tables.contains(m_name));
    try {
        checkTables(m_kit.tables);
        Discards discards;
        m_verdict->setText(Text::tr("For instance: %1")
                               .arg(Dealer(m_kit.tables, discards, Stream::of(freshSeed()))
                                        .draw(m_name)
                                        .mid(0, m_name == "encounter" || m_name == "modifier" ? 1 : 2)
                                        .join(": ")));
        return true;
    } catch (const Error& error) {
        m_verdict->setText("⚠ " + error.message());
        return false;
    }
}

void TablesDialog::addRow() {
    Table table = *findTable(m_kit.tables, m_name);
    table.emplace_back();
    setTable(table);
    m_rows->setCurrentCell(m_rows->rowCount() - 1, TextColumn);
    m_rows->editItem(m_rows->currentItem());
}

void TablesDialog::dropRows() {
    Table table;
    for (int row = 0; const Entry& entry : *findTable(m_kit.tables, m_name))
        if (!m_rows->selectionModel()->rowIntersectsSelection(row++))
            table.push_back(entry);
    m_rows->clearSelection();
    setTable(table);
}

void TablesDialog::newTable() {
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    const QString name = QInputDialog::getText(this, Text::tr("New table"), Text::tr("Its name:"))
                             .toLower()
                             .replace(unfit, " ")
                             .trimmed()
                             .replace(' ', '-');
    if (name.isEmpty())
        return;
    m_name = name;
    if (!findTable(m_kit.tables, name))
        m_kit.tables[name] = {{Text::tr("The first entry")}};
    m_search->clear();
    listTables();
}

void TablesDialog::importTable() {
    const QString path = askFileToOpen(this, Text::tr("Import entries"),
                                       Text::tr("Tables and lists (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    guarded([&] {
        const Table read = readTableFile(path);
        const int answer =
            ask(this, Text::tr("The file has %n entry/entries.", nullptr, static_cast<int>(read.size())),
                Text::tr("The first is: %1").arg(excerpt(read.front().text)),
                {Text::tr("Add to the table"), Text::tr("Replace the table"), Text::tr("Cancel")});
        Table table = answer == 0 ? *findTable(m_kit.tables, m_name) : Table();
        table.insert(table.end(), read.begin(), read.end());
        if (answer == 2)
            return;
        setTable(table);
        m_rows->scrollToBottom();
    });
}

void TablesDialog::accept() {
    m_names->setFocus(); // ends the editing of a cell
    std::erase_if(m_kit.tables, [](const auto& own) {
        return builtInTables().contains(own.first) && builtInTables().at(own.first) == own.second;
    });
    guarded([&] {
        checkTables(m_kit.tables);
        if (m_keep->isChecked())
            saveLibrary(shareable(m_kit));
        m_document.apply(Text::tr("Change tables"), [&](Map& map) { map.setKit(m_kit); });
        QDialog::accept();
    });
}

void TablesDialog::reject() {
    if (m_kit == m_document.map().kit() ||
        ask(this, Text::tr("Close without keeping your changes to the tables?"), {},
            {Text::tr("Discard them"), Text::tr("Go back")}) == 0)
        QDialog::reject();
}

} // namespace pipdelve
