#include "widgets/panels/token_panel.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/land.h"
#include "core/map/markup.h"
#include "core/play/tokens.h"
#include "core/play/turns.h"
#include "core/rolling/mustering.h"
#include "widgets/controls.h"
#include "widgets/roller.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QTreeWidget>

namespace pipdelve {
namespace {

enum TokenColumn { NameColumn, PointsColumn, FullColumn, SizeColumn };

int wholeNumberIn(const QString& typed) {
    bool sound = false;
    const int number = QString(typed).replace(u'−', '-').trimmed().toInt(&sound);
    if (!sound)
        throw RequestError(Text::tr("“%1” is not a whole number.").arg(excerpt(typed)));
    return std::clamp(number, -1'000'000, 1'000'000);
}

Id tokenOf(const QTreeWidgetItem& row) {
    return Id{row.data(NameColumn, Qt::UserRole).toInt()};
}

} // namespace

TokenPanel::TokenPanel(Document& document, Roller& roller)
    : SidePanel(document), m_roller(roller), m_list(new QTreeWidget), m_damage(new QLineEdit) {
    m_list->setObjectName("tokens");
    m_list->setAccessibleName(Text::tr("Tokens"));
    m_list->setHeaderLabels(
        {Text::tr("Name"), Text::tr("HP"), Text::tr("of", "hit points"), Text::tr("Size")});
    m_list->setRootIsDecorated(false);
    m_list->setMinimumHeight(70);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(48);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    m_list->setToolTip(Text::tr("Double-click a name or a number to change it."));
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row)
            this->document().pickToken(tokenOf(*row));
    });
    connect(m_list, &QTreeWidget::itemChanged, this,
            [this](const QTreeWidgetItem* row, int column) { takeTyping(*row, column); });
    m_damage->setObjectName("damage");
    m_damage->setPlaceholderText(Text::tr("Damage, or +healing"));
    m_damage->setAccessibleName(m_damage->placeholderText());
    connect(m_damage, &QLineEdit::returnPressed, this, &TokenPanel::hurt);
    auto* add = new QPushButton(Text::tr("Add"));
    add->setObjectName("add-token");
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { fillAddMenu(*add->menu()); });
    m_remove = button(Text::tr("Remove"), [this] { change(Text::tr("Remove a token"), removeToken); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_list, 1);
    column->addWidget(rowOf({m_damage, add, m_remove}));
    column->addWidget(m_traits = makeTraits());
    for (const auto signal : {&Document::tokenPicked, &Document::levelChanged})
        connect(&document, signal, this, &TokenPanel::invalidate);
}

QWidget* TokenPanel::makeTraits() {
    m_split = button({}, [this] {
        change(m_split->text(), [](Map& draft, Id id) {
            draft.get<Token>(id).position ? rejoin(draft, id) : splitOff(draft, id);
        });
    });
    m_split->setObjectName("split-off");
    QStringList lights{Text::tr("No light")};
    for (const LightKind kind : everyValue<LightKind>())
        lights << titleOf(kind);
    m_light = comboBox(lights, 0, [this](int index) {
        change(Text::tr("Change a light"), [index](Map& draft, Id id) {
            setLightOf(draft, id,
                       index == 0 ? std::nullopt : std::optional(static_cast<LightKind>(index - 1)));
        });
    });
    m_light->setObjectName("token-light");
    m_light->setAccessibleName(Text::tr("The light that it carries"));
    m_trait = new QCheckBox;
    m_trait->setObjectName("token-trait");
    connect(m_trait, &QCheckBox::clicked, this, [this](bool on) {
        change(m_trait->text(), [on](Map& draft, Id id) {
            draft.update<Token>(
                id, [&](Token& token) { (token.isCharacter() ? token.seesInDark : token.hidden) = on; });
        });
    });
    for (QWidget* each : QList<QWidget*>{m_split, m_light, m_trait})
        each->setFocusPolicy(Qt::TabFocus);
    return rowOf({m_split, m_light, m_trait});
}

void TokenPanel::change(const QString& label, const std::function<void(Map&, Id)>& edit) {
    if (const Id token = document().token(); token != Id::None)
        m_roller.explore(label, [&](Map& draft, Exploring& party) {
            edit(draft, token);
            party.look();
        });
    refresh();
}

void TokenPanel::takeTyping(const QTreeWidgetItem& row, int column) {
    const QString typed = row.text(column);
    document().pickToken(tokenOf(row));
    change(Text::tr("Change a token"), [&](Map& draft, Id id) {
        if (column == PointsColumn)
            return setHitPoints(draft, id, wholeNumberIn(typed));
        draft.update<Token>(id, [&](Token& token) {
            if (column == SizeColumn)
                token.squares = wholeNumberIn(typed);
            if (column == NameColumn)
                token.name = withoutMarks(typed).simplified().remove(
                    QRegularExpression(QString(" %1$").arg(token.number)));
            if (column != FullColumn)
                return;
            const bool unhurt = token.hitPoints == token.fullHitPoints;
            token.fullHitPoints = wholeNumberIn(typed);
            token.hitPoints = unhurt ? token.fullHitPoints : std::min(token.hitPoints, token.fullHitPoints);
        });
    });
}

void TokenPanel::hurt() {
    const QString typed = m_damage->text().trimmed();
    m_damage->clear();
    change(Text::tr("Change hit points"), [&](Map& draft, Id id) {
        const Token& token = draft.get<Token>(id);
        const int points = std::abs(wholeNumberIn(typed));
        setHitPoints(draft, id,
                     typed.startsWith('+') ? std::min(token.fullHitPoints, token.hitPoints + points)
                                           : token.hitPoints - points);
    });
}

void TokenPanel::addCharacter() {
    constexpr int usualPoints = 10;
    Id added = Id::None;
    m_roller.explore(Text::tr("Add a character"), [&](Map& draft, Exploring&) {
        added = draft.put(
            Token{.name = Text::tr("Character"), .hitPoints = usualPoints, .fullHitPoints = usualPoints});
    });
    document().pickToken(added);
    if (added != Id::None && m_list->currentItem())
        m_list->editItem(m_list->currentItem());
}

void TokenPanel::fillAddMenu(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    menu.addAction(Text::tr("A character"), [this] { addCharacter(); });
    menu.addSeparator();
    const std::optional<Position> lead = whereIs(map(), leadOf(map()));
    if (!lead || isWilderness(map(), lead->level))
        return;
    constexpr int mostAtOnce = 12;
    for (const Presence& kind : kindsOn(map(), lead->level)) {
        QMenu* counts = menu.addMenu(kind.creature.name.simplified().replace('&', "&&"));
        for (int count = 1; count <= mostAtOnce; ++count)
            counts->addAction(QString::number(count), [this, kind, count, near = *lead] {
                Id added = Id::None;
                m_roller.explore(Text::tr("Add a token"), [&](Map& draft, Exploring& party) {
                    for (int i = 0; i < count; ++i)
                        added = addCreatureToken(draft, kind, near);
                    party.look();
                });
                document().pickToken(added);
            });
    }
}

void TokenPanel::refresh() {
    std::vector<const Token*> tokens;
    for (const Token& token : map().all<Token>())
        if (token.isCharacter() || token.position.value().level == document().level())
            tokens.push_back(&token);
    // The fight at hand comes first, and the fallen last.
    std::ranges::stable_sort(
        tokens, {}, [](const Token* token) { return token->isCharacter() ? 1 : (token->isDown() ? 2 : 0); });
    const QSignalBlocker quiet(m_list);
    while (m_list->topLevelItemCount() > std::ssize(tokens))
        delete m_list->takeTopLevelItem(m_list->topLevelItemCount() - 1);
    QTreeWidgetItem* current = nullptr;
    for (int i = 0; i < std::ssize(tokens); ++i) {
        const Token& token = *tokens[i];
        QTreeWidgetItem* row =
            i < m_list->topLevelItemCount() ? m_list->topLevelItem(i) : new QTreeWidgetItem(m_list);
        row->setFlags(row->flags() | Qt::ItemIsEditable);
        row->setData(NameColumn, Qt::UserRole, static_cast<int>(token.id));
        const QStringList cells{titleOf(token), QString::number(token.hitPoints),
                                QString::number(token.fullHitPoints), QString::number(token.squares)};
        for (int column = 0; column < cells.size(); ++column)
            row->setText(column, cells[column]);
        QFont face = font();
        face.setBold(token.isCharacter());
        face.setStrikeOut(token.isDown());
        face.setItalic(token.hidden);
        row->setFont(NameColumn, face);
        current = token.id == document().token() ? row : current;
    }
    if (current != m_list->currentItem())
        m_list->setCurrentItem(current);
    for (QWidget* each : QList<QWidget*>{m_damage, m_remove, m_traits})
        each->setEnabled(current != nullptr);
    const Token picked = current ? map().get<Token>(document().token()) : Token();
    m_split->setVisible(picked.isCharacter());
    m_split->setText(picked.position ? Text::tr("Rejoin the party") : Text::tr("Split off"));
    const std::optional<LightKind> light = current ? lightOf(map(), picked.id) : std::nullopt;
    m_light->setCurrentIndex(light ? 1 + static_cast<int>(*light) : 0);
    m_trait->setText(picked.isCharacter() ? Text::tr("Sees in the dark") : Text::tr("Hidden"));
    m_trait->setChecked(picked.isCharacter() ? picked.seesInDark : picked.hidden);
}

} // namespace pipdelve
