#include "widgets/dialogs/tables_dialog.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/file/map_file.h"
#include "core/rolling/shelves.h"
#include "core/tables/table_file.h"
#include "widgets/controls.h"
#include "widgets/document.h"
#include "widgets/library.h"
#include "widgets/prompts.h"

#include "widgets/dialogs/entry_editor.h"
#include "widgets/dialogs/reading_dialog.h"
#include "widgets/dialogs/table_import.h"
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTableWidget>

namespace pipdelve {
namespace {

enum Column { WeightColumn, TextColumn, OddsColumn };

} // namespace

TablesDialog::TablesDialog(Document& document, const QString& first, QWidget* parent)
    : QDialog(parent), m_document(document), m_kit(document.map().kit()), m_name(first),
      m_search(new QLineEdit), m_names(new QListWidget), m_rows(new QTableWidget(0, 3)),
      m_editor(new EntryEditor([this](const QString& text) { rewriteEntry(text); })), m_help(noteLabel()),
      m_verdict(plainLabel()), m_keep(new QCheckBox(Text::tr("Start my new maps with these tables too"))) {
    setWindowTitle(Text::tr("Tables and decks"));
    resize(1100, 760);
    m_search->setObjectName("search");
    m_search->setPlaceholderText(Text::tr("Search names and entries"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_names->setObjectName("tables");
    m_names->setWordWrap(true);
    m_names->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_names->setAccessibleName(Text::tr("Tables"));
    m_rows->setObjectName("entries");
    m_rows->setAccessibleName(Text::tr("Entries"));
    m_rows->setHorizontalHeaderLabels({Text::tr("Weight"), Text::tr("Text"), Text::tr("Odds")});
    m_rows->horizontalHeader()->setSectionResizeMode(TextColumn, QHeaderView::Stretch);
    m_rows->setColumnWidth(OddsColumn, 72);
    m_rows->setColumnWidth(WeightColumn, 64);
    m_rows->setTabKeyNavigation(false);
    m_verdict->setObjectName("verdict");
    m_verdict->setFixedHeight(3 * fontMetrics().height());
    m_verdict->setAlignment(Qt::AlignTop);

    auto* left = new QVBoxLayout;
    left->addWidget(m_search);
    left->addWidget(m_names);
    left->addWidget(button(Text::tr("New table…"), [this] { newTable(); }));
    for (const Source source : everyValue<Source>()) {
        QPushButton* add = button(source == Source::Site ? Text::tr("New site…") : Text::tr("New residents…"),
                                  [this, source] { newLore(source); });
        add->setObjectName("new-" + nameOf(source));
        left->addWidget(add);
    }
    auto* right = new QVBoxLayout;
    right->addLayout(makeButtons());
    right->addWidget(m_rows, 1);
    right->addWidget(m_editor);
    right->addWidget(m_help);
    right->addWidget(m_verdict);
    auto* middle = new QHBoxLayout;
    middle->addLayout(left, 1);
    middle->addLayout(right, 3);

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
        const QString path = review() ? askFileToSave(this, Text::tr("Save my tables, pieces and creatures"),
                                                      packFilter(), Text::tr("My tables"), packSuffix)
                                      : QString();
        if (!path.isEmpty())
            guarded([&] {
                savePack(merged(Kit{.creatures = loadBestiary(), .styles = loadStyles()}, shareable(m_kit)),
                         path);
            });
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
    connect(m_rows, &QTableWidget::currentCellChanged, this, &TablesDialog::showEntry);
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
    add("paste", Text::tr("Paste a list…"), [this] {
        guarded([&] { importTable(Text::tr("Pasted"), QApplication::clipboard()->text().toUtf8()); });
    });
    add("import", Text::tr("Import…"), [this] {
        guarded([&] {
            if (const auto file = askForGridFile(this, Text::tr("Import entries")))
                importTable(file->first, file->second);
        });
    });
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
    const auto isFound = [&](const Shelf::Item& table) {
        return (table.title + ' ' + table.name).contains(sought, Qt::CaseInsensitive) ||
               std::ranges::any_of(*findTable(m_kit.tables, table.name), [&](const Entry& entry) {
                   return entry.text.contains(sought, Qt::CaseInsensitive);
               });
    };
    for (auto [heading, tables] : shelvesOf(m_kit.tables)) {
        if (!heading.contains(sought, Qt::CaseInsensitive))
            std::erase_if(tables, std::not_fn(isFound));
        if (tables.empty())
            continue;
        auto* shelf = new QListWidgetItem(heading, m_names);
        QFont bold = font();
        bold.setBold(true);
        shelf->setFont(bold);
        shelf->setFlags(Qt::NoItemFlags);
        shelf->setForeground(palette().text());
        shelf->setBackground(palette().window());
        for (const auto& [name, title] : tables) {
            auto* item = new QListWidgetItem(m_kit.tables.contains(name) && builtInTables().contains(name)
                                                 ? Text::tr("%1 (mine)").arg(title)
                                                 : title,
                                             m_names);
            item->setData(Qt::UserRole, name);
            if (name == m_name)
                m_names->setCurrentItem(item);
        }
    }
    if (const QListWidgetItem* first = m_names->item(1); first && !m_names->currentItem()) {
        m_names->setCurrentRow(1);
        m_name = first->data(Qt::UserRole).toString();
    }
    showTable();
}

QString TablesDialog::title() const {
    for (const Shelf& shelf : shelvesOf(m_kit.tables))
        if (const auto found = std::ranges::find(shelf.tables, m_name, &Shelf::Item::name);
            found != shelf.tables.end())
            return found->title;
    return m_name;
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
    showOdds();
    m_rows->resizeRowsToContents();
    const QString sought = m_search->text().trimmed();
    const auto found = std::ranges::find_if(
        table, [&](const Entry& entry) { return entry.text.contains(sought, Qt::CaseInsensitive); });
    m_rows->setCurrentCell(found == table.end() ? 0 : static_cast<int>(found - table.begin()), TextColumn);
    m_rows->scrollToItem(m_rows->currentItem());
    showEntry();
    m_help->setText(
        Text::tr(
            "The weight is the number of copies. Dice such as 2d6 are rolled, but not `2d6`. Write {%1} in another table to draw from this one.")
            .arg(m_name));
    m_restore->setText(builtInTables().contains(m_name) ? Text::tr("Back to the default")
                                                        : Text::tr("Delete the table"));
    review();
}

void TablesDialog::showOdds() {
    const QSignalBlocker quiet(m_rows);
    int row = 0;
    for (const QString& odds : oddsOf(*findTable(m_kit.tables, m_name))) {
        auto* item = new QTableWidgetItem(odds);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_rows->setItem(row++, OddsColumn, item);
    }
}

void TablesDialog::showEntry() {
    const QTableWidgetItem* item = m_rows->item(m_rows->currentRow(), TextColumn);
    m_editor->display(partTitlesOf(m_name), item ? item->text() : QString());
    m_editor->setEnabled(item != nullptr);
}

void TablesDialog::rewriteEntry(const QString& text) {
    if (QTableWidgetItem* item = m_rows->item(m_rows->currentRow(), TextColumn)) {
        item->setText(text);
        m_rows->resizeRowToContents(item->row());
    }
}

void TablesDialog::readRows() {
    Table table;
    for (int row = 0; row < m_rows->rowCount(); ++row)
        table.push_back({m_rows->item(row, TextColumn)->text().trimmed(),
                         m_rows->item(row, WeightColumn)->data(Qt::EditRole).toInt()});
    m_kit.tables[m_name] = table;
    if (QListWidgetItem* item = m_names->currentItem(); item && builtInTables().contains(m_name))
        item->setText(Text::tr("%1 (mine)").arg(title()));
    showOdds();
    showEntry();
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
        checkLore(m_kit.tables);
        Discards discards;
        m_verdict->setText(Text::tr("For instance: %1")
                               .arg(Dealer(m_kit.tables, discards, Stream::of(freshSeed()))
                                        .draw(m_name)
                                        .mid(0, m_name == "encounter" || m_name == "modifier" ? 1 : 2)
                                        .join(": ")));
        for (const QString& warning : bracesLeftIn(*findTable(m_kit.tables, m_name), m_kit.tables))
            m_verdict->setText("⚠ " + warning + '\n' + m_verdict->text());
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
    m_editor->focusFirst();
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
    const QString name =
        asTableName(QInputDialog::getText(this, Text::tr("New table"), Text::tr("Its name:")));
    if (name.isEmpty())
        return;
    m_name = name;
    if (!findTable(m_kit.tables, name))
        m_kit.tables[name] = {{Text::tr("The first entry")}};
    m_search->clear();
    listTables();
}

/// It starts with a few entries of the one in view, to show how they are written.
void TablesDialog::newLore(Source source) {
    const QString name = asTableName(
        QInputDialog::getText(this, source == Source::Site ? Text::tr("New site") : Text::tr("New residents"),
                              Text::tr("Its name:")));
    const QStringList known = loreNames(m_kit.tables, source);
    if (name.isEmpty() || name == anyChoice || name == noChoice)
        return;
    const QString inView = m_name.section('-', 1, -2);
    if (!known.contains(name))
        m_kit.tables.merge(
            loreLike(m_kit.tables, source, known.contains(inView) ? inView : known.front(), name));
    m_name = loreTable(source, name, source == Source::Site ? "rooms" : "doings");
    m_search->clear();
    listTables();
}

void TablesDialog::importTable(const QString& fileName, const QByteArray& bytes) {
    const QString shown = importTables(this, m_kit.tables, m_name, title(), fileName, bytes);
    if (shown.isEmpty())
        return;
    m_name = shown;
    m_search->clear();
    listTables();
    m_rows->scrollToBottom();
}

void TablesDialog::accept() {
    m_names->setFocus(); // ends the editing of a cell
    std::erase_if(m_kit.tables, [](const auto& own) {
        return builtInTables().contains(own.first) && builtInTables().at(own.first) == own.second;
    });
    guarded([&] {
        checkTables(m_kit.tables);
        // Those of a pack that was loaded.
        if (!m_kit.creatures.empty())
            saveBestiary(merged(loadBestiary(), m_kit.creatures));
        m_kit.creatures.clear();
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
