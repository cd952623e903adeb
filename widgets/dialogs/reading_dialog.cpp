#include "widgets/dialogs/reading_dialog.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/proposal.h"
#include "widgets/controls.h"
#include "widgets/prompts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace pipdelve {
namespace {

/// Of the file's own cells. All that they become is shown.
constexpr std::size_t mostRowsShown = 200;
constexpr std::size_t mostHeadingRows = 20;
constexpr int widestColumn = 300;

QTableWidget* readOnlyTable(const QString& name, const QString& title) {
    auto* table = new QTableWidget;
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->horizontalHeader()->setResizeContentsPrecision(50);
    return table;
}

QTableWidgetItem* putCell(QTableWidget& table, std::size_t row, qsizetype column, const QString& text) {
    auto* item = new QTableWidgetItem(text.left(400).simplified());
    item->setToolTip(plainTip(text.left(2000)));
    table.setItem(static_cast<int>(row), static_cast<int>(column), item);
    return item;
}

void fitColumns(QTableWidget& table) {
    table.resizeColumnsToContents();
    for (int c = 0; c < table.columnCount(); ++c)
        table.setColumnWidth(c, std::min(table.columnWidth(c) + 8, widestColumn));
}

} // namespace

ReadingDialog::ReadingDialog(QWidget* parent, const QString& title, QByteArray bytes, ReadingTarget target)
    : QDialog(parent), m_bytes(std::move(bytes)), m_target(std::move(target)),
      m_grids(m_target.grids(m_bytes, Separator::Found)), m_tables(new QListWidget), m_dice(new QLineEdit),
      m_diceLabel(new QLabel(Text::tr("Rolled on"))), m_cells(readOnlyTable("cells", Text::tr("The file"))),
      m_summary(plainLabel()), m_result(readOnlyTable("result", Text::tr("As it is read"))),
      m_warnings(new QPlainTextEdit) {
    setWindowTitle(title);
    resize(1040, 720);
    m_tables->setObjectName("found");
    m_tables->setAccessibleName(Text::tr("Tables"));
    m_tables->setFixedWidth(220);
    m_cells->horizontalHeader()->hide();
    m_result->verticalHeader()->hide();
    m_summary->setObjectName("summary");
    m_summary->setStyleSheet("font-weight: bold;");
    m_warnings->setObjectName("warnings");
    m_warnings->setAccessibleName(Text::tr("Warnings"));
    m_warnings->setReadOnly(true);
    m_warnings->setTabChangesFocus(true);
    m_warnings->setFixedHeight(5 * fontMetrics().height());

    auto* right = new QVBoxLayout;
    right->addLayout(makeSettings());
    right->addWidget(noteLabel(Text::tr("Above each column, say what it holds.")));
    right->addWidget(m_cells, 1);
    right->addWidget(m_summary);
    right->addWidget(m_result, 1);
    right->addWidget(m_warnings);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_tables);
    middle->addLayout(right);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(middle);
    whole->addLayout(makeAnswers());
    connect(m_tables, &QListWidget::currentRowChanged, this, &ReadingDialog::showGrid);
    listGrids();
}

QLayout* ReadingDialog::makeSettings() {
    auto* row = new QHBoxLayout;
    const auto add = [&](QLabel* label, QWidget* control, const char* name) {
        label->setBuddy(control);
        control->setObjectName(name);
        row->addWidget(label);
        row->addWidget(control);
    };
    m_heading = comboBox({}, 0, [this](int index) {
        reading() =
            m_target.proposeWith(grid(), index == 0 ? std::nullopt : std::optional<std::size_t>(index - 1));
        showGrid();
    });
    m_heading->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_heading->setMinimumContentsLength(24);
    add(new QLabel(Text::tr("Heading")), m_heading, "heading");
    if (m_grids.fromText)
        add(new QLabel(Text::tr("Cells are parted by")),
            comboBox({Text::tr("What is found"), Text::tr("Commas"), Text::tr("Semicolons"), Text::tr("Tabs"),
                      Text::tr("Upright bars"), Text::tr("Nothing")},
                     0, [this](int index) { split(static_cast<Separator>(index)); }),
            "separator");
    m_dice->setPlaceholderText(Text::tr("Even odds"));
    m_dice->setMaximumWidth(110);
    connect(m_dice, &QLineEdit::textEdited, this, [this](const QString& text) {
        reading().dice = text;
        reading().doubts.clear();
        showResult();
    });
    add(m_diceLabel, m_dice, "rolled-on");
    row->addStretch();
    return row;
}

QLayout* ReadingDialog::makeAnswers() {
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (const QString& text : m_target.answers + QStringList(m_target.answerForAll)) {
        m_answers << button(text, [this, index = static_cast<int>(m_answers.size())] {
            m_answer = index;
            accept();
        });
        row->addWidget(m_answers.last());
    }
    m_all = m_answers.takeLast();
    m_answers.front()->setDefault(true);
    row->addWidget(button(Text::tr("Cancel"), [this] { reject(); }));
    return row;
}

void ReadingDialog::split(Separator separator) {
    try {
        m_grids = m_target.grids(m_bytes, separator);
        listGrids();
    } catch (const Error& error) {
        showProblem(this, error.message());
    }
}

void ReadingDialog::listGrids() {
    const QSignalBlocker quiet(m_tables);
    m_readings.clear();
    m_tables->clear();
    for (const Grid& each : m_grids.all) {
        m_readings.push_back(m_target.propose(each));
        auto* item = new QListWidgetItem(
            QString("%1. %2").arg(QString::number(m_readings.size()),
                                  each.name.isEmpty() ? each.rows.front().quoted() : excerpt(each.name)),
            m_tables);
        item->setCheckState(canBeRead(m_readings.size() - 1) ? Qt::Checked : Qt::Unchecked);
    }
    m_tables->setCurrentRow(0);
    m_tables->setVisible(m_grids.all.size() > 1);
    m_all->setVisible(m_grids.all.size() > 1);
    showGrid();
}

std::size_t ReadingDialog::current() const {
    return std::max(0, m_tables->currentRow());
}

bool ReadingDialog::canBeRead(std::size_t index) const {
    try {
        m_target.preview(m_grids.all[index], m_readings[index]);
        return true;
    } catch (const Error&) {
        return false;
    }
}

void ReadingDialog::showGrid() {
    const std::vector<Row>& rows = grid().rows;
    m_heading->clear();
    m_heading->addItem(Text::tr("No heading"));
    for (std::size_t r = 0; r < std::min(rows.size(), mostHeadingRows); ++r)
        m_heading->addItem(Text::tr("Row %1: %2").arg(QString::number(rows[r].line), rows[r].quoted()));
    m_heading->setCurrentIndex(reading().heading ? static_cast<int>(*reading().heading) + 1 : 0);

    QStringList titles;
    for (const Role role : m_target.roles)
        titles << titleOf(role);
    m_cells->clear();
    m_cells->setColumnCount(static_cast<int>(reading().columns.size()));
    m_cells->setRowCount(static_cast<int>(std::min(rows.size(), mostRowsShown)) + 1);
    for (int c = 0; c < m_cells->columnCount(); ++c) {
        QComboBox* box = comboBox(titles,
                                  static_cast<int>(std::ranges::find(m_target.roles, reading().columns[c]) -
                                                   m_target.roles.begin()),
                                  [this, c](int index) { setRole(c, m_target.roles.at(index)); });
        box->setAccessibleName(Text::tr("Column %1").arg(letterOfColumn(c)));
        m_cells->setCellWidget(0, c, box);
    }
    QStringList lines{QString()};
    for (std::size_t r = 0; r < std::min(rows.size(), mostRowsShown); ++r) {
        lines << QString::number(rows[r].line);
        const QStringList cells = cellsUnder(grid(), rows[r], reading().heading);
        QFont font = m_cells->font();
        font.setBold(r == reading().heading);
        font.setStrikeOut(r < reading().first && r != reading().heading);
        for (qsizetype c = 0; c < std::min<qsizetype>(cells.size(), m_cells->columnCount()); ++c)
            putCell(*m_cells, r + 1, c, cells[c])->setFont(font);
    }
    m_cells->setVerticalHeaderLabels(lines);
    fitColumns(*m_cells);
    m_dice->setText(reading().dice);
    showResult();
}

/// What only one column can be is taken from the one that was it.
void ReadingDialog::setRole(int column, Role role) {
    const auto givesOdds = [](Role each) { return each == Role::Roll || each == Role::Weight; };
    const bool single = role != Role::Text && role != Role::Field && role != Role::LeftOut;
    for (int c = 0; c < m_cells->columnCount(); ++c) {
        Role& other = reading().columns[c];
        if (c == column)
            other = role;
        else if (single && (other == role || (givesOdds(other) && givesOdds(role))))
            other = Role::Field;
        qobject_cast<QComboBox*>(m_cells->cellWidget(0, c))
            ->setCurrentIndex(
                static_cast<int>(std::ranges::find(m_target.roles, other) - m_target.roles.begin()));
    }
    reading().doubts.clear();
    proposeDice(grid(), reading());
    m_dice->setText(reading().dice);
    showResult();
}

void ReadingDialog::showResult() {
    ReadingTarget::Preview preview;
    try {
        preview = m_target.preview(grid(), reading());
    } catch (const Error& error) {
        preview.summary = "⚠ " + error.message();
    }
    m_summary->setText(preview.summary);
    m_result->clear();
    m_result->setColumnCount(static_cast<int>(preview.headings.size()));
    m_result->setRowCount(static_cast<int>(preview.rows.size()));
    m_result->setHorizontalHeaderLabels(preview.headings);
    for (std::size_t r = 0; r < preview.rows.size(); ++r)
        for (qsizetype c = 0; c < preview.rows[r].size(); ++c)
            putCell(*m_result, r, c, preview.rows[r][c]);
    fitColumns(*m_result);
    const QStringList warnings = m_grids.warnings + preview.warnings;
    m_warnings->setPlainText("⚠ " + warnings.join("\n⚠ "));
    m_warnings->setVisible(!warnings.isEmpty());
    for (QWidget* part : std::array<QWidget*, 2>{m_dice, m_diceLabel})
        part->setVisible(std::ranges::count(reading().columns, Role::Roll) > 0);
    for (QPushButton* answer : m_answers)
        answer->setEnabled(!preview.rows.empty());
    if (preview.rows.empty())
        m_tables->item(static_cast<int>(current()))->setCheckState(Qt::Unchecked);
}

std::vector<std::pair<Grid, Reading>> ReadingDialog::taken() const {
    std::vector<std::pair<Grid, Reading>> all;
    for (std::size_t i = 0; i < m_readings.size(); ++i)
        if (m_answer == m_answers.size() ? m_tables->item(static_cast<int>(i))->checkState() == Qt::Checked
                                         : i == current())
            all.emplace_back(m_grids.all[i], m_readings[i]);
    return all;
}

std::optional<std::pair<QString, QByteArray>> askForGridFile(QWidget* parent, const QString& title,
                                                             const QString& morePatterns) {
    const QString path = askFileToOpen(
        parent, title,
        Text::tr("Spreadsheets and lists (%1);;All files (*)")
            .arg(joined({"*.csv *.tsv *.txt *.md *.xlsx *.ods *.json *.table", morePatterns}, " ")));
    return path.isEmpty() ? std::nullopt
                          : std::optional(std::pair(path, readFile(path, limits::importBytes)));
}

} // namespace pipdelve
