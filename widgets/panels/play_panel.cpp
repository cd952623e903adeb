#include "widgets/panels/play_panel.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/map/markup.h"
#include "core/play/turns.h"
#include "widgets/controls.h"
#include "widgets/panels/here_panel.h"
#include "widgets/panels/token_panel.h"
#include "widgets/roller.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace pipdelve {
namespace {

QStringList holdTitles() {
    return {Text::tr("Carried"), Text::tr("Fixed in place"), Text::tr("Floating")};
}

QString lineFor(const Map& map, const Light& light) {
    QString state =
        light.turnsLeft ? Text::tr("%n turn(s) left", nullptr, *light.turnsLeft) : Text::tr("never fails");
    if (light.isSpent())
        state = Text::tr("burnt out");
    else if (!light.lit)
        state = light.relitIn > 0 ? Text::tr("doused for %n turn(s)", nullptr, light.relitIn)
                                  : Text::tr("unlit, %1").arg(state);
    return QString("%1 (%2): %3")
        .arg(titleOf(light.kind),
             light.hold == Hold::Carried && map.find<Token>(light.bearer)
                 ? map.get<Token>(light.bearer).name
                 : holdTitles().at(static_cast<int>(light.hold)),
             state);
}

QSpinBox* counter(const QString& name, const QString& title, int lowest, int highest,
                  const std::function<void(int)>& changed) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setRange(lowest, highest);
    box->setKeyboardTracking(false);
    QObject::connect(box, &QSpinBox::valueChanged, box, changed);
    return box;
}

void showQuietly(QSpinBox* box, int value) {
    const QSignalBlocker quiet(box);
    box->setValue(value);
}

} // namespace

PlayPanel::PlayPanel(Document& document, Roller& roller, PlayersWindow& players,
                     const QList<QList<QAction*>>& actions)
    : SidePanel(document), m_roller(roller), m_here(new HerePanel(document, roller, players)),
      m_tokens(new TokenPanel(document, roller)), m_pages(new QTabWidget), m_lights(new QListWidget) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(2);
    for (const QList<QAction*>& row : actions) {
        QList<QWidget*> buttons;
        for (QAction* action : row)
            buttons << actionButton(action);
        column->addWidget(rowOf(buttons));
    }
    QLabel* clock = plainLabel();
    clock->setObjectName("clock");
    clock->setStyleSheet("font-weight: bold;");
    m_refreshers.emplace_back([=, this](const Game&) { clock->setText(clockText(map())); });
    QCheckBox* dark =
        flag("dark", Text::tr("Count light"), [](Game& game) -> bool& { return game.rules.dark; });
    connect(dark, &QCheckBox::clicked, this, [this](bool on) {
        if (!on || !map().game().lights.empty())
            return;
        m_pages->setCurrentIndex(1);
        Q_EMIT this->document().told(Text::tr("They are in the dark until you add a light."));
    });
    column->addWidget(rowOf({clock, dark}));
    m_pages->setObjectName("play-pages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_tokens, Text::tr("Tokens"));
    m_pages->addTab(scrolling(makeRules()), Text::tr("Light and supplies"));
    m_pages->addTab(scrolling(makeJournal()), Text::tr("Journal"));
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(m_here);
    halves->addWidget(m_pages);
    halves->setChildrenCollapsible(false);
    halves->setSizes({520, 400});
    // It takes the room that there is, and does not ask for more.
    halves->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    halves->setMinimumHeight(halves->minimumSizeHint().height());
    column->addWidget(halves, 1);
    connect(&document, &Document::tokenPicked, this, [this] { m_pages->setCurrentWidget(m_tokens); });
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(0, 0, 0, 0);
    whole->addWidget(scrolling(page));
}

QWidget* PlayPanel::makeRules() {
    QComboBox* cards =
        comboBox({Text::tr("Draw cards only on demand"), Text::tr("Draw cards on first entering an area"),
                  Text::tr("Draw cards on every entering")},
                 0, [this](int index) {
                     change(Text::tr("Change how cards are drawn"),
                            [&](Game& game) { game.rules.cards = static_cast<CardsOnEntry>(index); });
                 });
    cards->setObjectName("cards");
    cards->setAccessibleName(Text::tr("When cards are drawn"));
    m_refreshers.emplace_back(
        [=](const Game& game) { cards->setCurrentIndex(static_cast<int>(game.rules.cards)); });
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    for (QWidget* part : QList<QWidget*>{makeLights(), makeSupplies(), cards})
        column->addWidget(part);
    column->addStretch();
    return page;
}

QWidget* PlayPanel::makeJournal() {
    QLabel* journal = plainLabel();
    journal->setObjectName("journal");
    journal->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_refreshers.emplace_back([=](const Game& game) {
        constexpr int newest = 60;
        QStringList lines = game.journal.mid(std::max<qsizetype>(0, game.journal.size() - newest));
        std::ranges::reverse(lines);
        journal->setText(lines.join('\n'));
    });
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(button(Text::tr("Note something for the recap…"), [this] { askForNote(); }));
    column->addWidget(journal);
    column->addStretch();
    return page;
}

void PlayPanel::addCharacter() {
    m_pages->setCurrentWidget(m_tokens);
    m_tokens->addCharacter();
}

void PlayPanel::askForNote() {
    const QString text =
        withoutMarks(QInputDialog::getText(this, Text::tr("Recap"), Text::tr("What happened:"))).simplified();
    if (!text.isEmpty())
        m_roller.explore(Text::tr("Note something"), [&](Map& draft, Exploring&) { noteDown(draft, text); });
}

void PlayPanel::change(const QString& label, const std::function<void(Game&)>& edit) {
    m_roller.explore(label, [&](Map& draft, Exploring& party) {
        draft.updateGame(std::cref(edit));
        party.look();
    });
    refresh();
}

void PlayPanel::changeLight(const std::function<void(Light&, const Game&)>& edit) {
    if (const int row = m_lights->currentRow(); row >= 0)
        change(Text::tr("Change a light"), [&](Game& game) { edit(game.lights.at(row), game); });
}

QCheckBox* PlayPanel::flag(const QString& name, const QString& title,
                           const std::function<bool&(Game&)>& member) {
    auto* box = new QCheckBox(title);
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this,
            [=, this](bool on) { change(title, [&](Game& game) { member(game) = on; }); });
    m_refreshers.emplace_back([=](Game game) { box->setChecked(member(game)); });
    return box;
}

QWidget* PlayPanel::makeLights() {
    auto* adding = new QPushButton(Text::tr("Add a light"));
    adding->setObjectName("add-light");
    adding->setMenu(new QMenu(adding));
    for (const LightKind kind : everyValue<LightKind>())
        adding->menu()
            ->addAction(titleOf(kind),
                        [=, this] {
                            m_roller.explore(Text::tr("Add a light"), [&](Map& draft, Exploring& party) {
                                addLight(draft, freshLight(kind));
                                party.look();
                            });
                            m_lights->setCurrentRow(m_lights->count() - 1);
                        })
            ->setObjectName("add-" + nameOf(kind));
    m_lights->setObjectName("lights");
    m_lights->setAccessibleName(Text::tr("Lights"));
    connect(m_lights, &QListWidget::currentRowChanged, this, &PlayPanel::refresh);
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(rowOf({adding, flag("darkvision", Text::tr("They see in the dark"),
                                          [](Game& game) -> bool& { return game.seesInDark; })}));
    column->addWidget(m_lights);
    m_refreshers.emplace_back([=, this](const Game& game) {
        whole->setVisible(game.rules.dark);
        const QSignalBlocker quiet(m_lights);
        const int row = m_lights->currentRow();
        while (m_lights->count() > std::ssize(game.lights))
            delete m_lights->takeItem(m_lights->count() - 1);
        for (int i = 0; i < std::ssize(game.lights); ++i)
            (i < m_lights->count() ? m_lights->item(i) : new QListWidgetItem(m_lights))
                ->setText(lineFor(map(), game.lights[i]));
        m_lights->setCurrentRow(std::min(std::max(row, 0), m_lights->count() - 1));
        m_lights->setVisible(m_lights->count() > 0);
        m_lights->setFixedHeight(std::min(m_lights->count(), 4) * std::max(m_lights->sizeHintForRow(0), 1) +
                                 6);
    });
    column->addWidget(makeLightControls());
    return whole;
}

QWidget* PlayPanel::makeLightControls() {
    QPushButton* douse = button({}, [this] {
        changeLight([](Light& light, const Game&) {
            light.lit = !light.lit;
            light.relitIn = 0;
        });
    });
    douse->setObjectName("douse");
    QPushButton* dim = button(Text::tr("For a while…"), [this] {
        bool accepted = false;
        const int turns = QInputDialog::getInt(
            this, Text::tr("Douse"), Text::tr("Turns until it burns again:"), 1, 1, 999, 1, &accepted);
        if (accepted)
            changeLight([&](Light& light, const Game&) {
                light.lit = false;
                light.relitIn = turns;
            });
    });
    QPushButton* lose = button(Text::tr("Remove"), [this] {
        change(Text::tr("Remove a light"),
               [this](Game& game) { game.lights.erase(game.lights.begin() + m_lights->currentRow()); });
    });
    QComboBox* hold = comboBox(holdTitles(), 0, [this](int index) {
        changeLight([&](Light& light, const Game& game) {
            if (light.hold == Hold::Carried && !game.party)
                throw RequestError(Text::tr("Put the party on the map first."));
            if (std::exchange(light.hold, static_cast<Hold>(index)) == Hold::Carried)
                light.position = *game.party;
        });
    });
    hold->setObjectName("hold");
    hold->setAccessibleName(Text::tr("Where the light is"));
    QSpinBox* arenas =
        counter("arenas", Text::tr("Arenas that it lights"), 1, limits::arenasLit,
                [this](int count) { changeLight([&](Light& light, const Game&) { light.arenas = count; }); });
    arenas->setPrefix(Text::tr("Arenas: "));
    QSpinBox* turns = counter("turns", Text::tr("Turns left"), -1, 9999, [this](int count) {
        changeLight([&](Light& light, const Game&) {
            light.turnsLeft = count < 0 ? std::nullopt : std::optional(count);
        });
    });
    turns->setPrefix(Text::tr("Turns: "));
    turns->setSpecialValueText(Text::tr("never fails"));
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(rowOf({douse, dim, lose}));
    column->addWidget(rowOf({hold, arenas, turns}));
    m_refreshers.emplace_back([=, this](const Game& game) {
        whole->setVisible(!game.lights.empty());
        if (game.lights.empty())
            return;
        const Light& light = game.lights.at(m_lights->currentRow());
        douse->setText(light.lit ? Text::tr("Douse") : Text::tr("Light it"));
        for (QPushButton* each : {douse, dim})
            each->setEnabled(!light.isSpent());
        hold->setCurrentIndex(static_cast<int>(light.hold));
        showQuietly(arenas, light.arenas);
        showQuietly(turns, light.turnsLeft.value_or(-1));
    });
    return whole;
}

QWidget* PlayPanel::makeSupplies() {
    const auto days = [this](const QString& name, const QString& title, const QString& prefix,
                             int Game::* member) {
        QSpinBox* box = counter(name, title, 0, 999, [=, this](int count) {
            change(title, [&](Game& game) { game.*member = count; });
        });
        box->setPrefix(prefix);
        box->setToolTip(title);
        m_refreshers.emplace_back([=](const Game& game) {
            box->setVisible(game.rules.supplies);
            showQuietly(box, game.*member);
        });
        return box;
    };
    return rowOf({flag("supplies", Text::tr("Count supplies"),
                       [](Game& game) -> bool& { return game.rules.supplies; }),
                  days("food", Text::tr("Days of food"), Text::tr("Food: "), &Game::food),
                  days("water", Text::tr("Days of water"), Text::tr("Water: "), &Game::water)});
}

void PlayPanel::refresh() {
    for (const auto& show : m_refreshers)
        show(map().game());
}

} // namespace pipdelve
