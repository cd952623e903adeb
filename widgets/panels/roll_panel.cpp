#include "widgets/panels/roll_panel.h"

#include "core/base/text.h"
#include "core/map/key.h"
#include "widgets/controls.h"
#include "widgets/panels/fallen_dice.h"
#include "widgets/panels/options_form.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

namespace pipdelve {

RollPanel::RollPanel(Document& document, Roller& roller, const Desks& desks, const QList<QAction*>& actions)
    : SidePanel(document), m_roller(roller), m_desks(desks), m_fallen(new FallenDice),
      m_sentence(plainLabel()), m_dice(new QLineEdit), m_seed(new QLineEdit),
      m_waits(new QCheckBox(Text::tr("Ask me"))), m_wanted(noteLabel()),
      m_form(new OptionsForm([&roller](const Options& options) { roller.setOptions(options); })),
      m_lower(new QWidget), m_fold(new QToolButton), m_tooLate(plainLabel()),
      m_again(button(Text::tr("Start again"), [&roller] { roller.startAgain(); })) {
    QStringList titles;
    for (const Generator* generator : generators())
        titles << generator->info().title;
    m_generators = comboBox(
        titles, 0, [this](int index) { m_roller.setGenerator(generators().at(index)->info().name); });
    m_generators->setObjectName("generator");
    m_generators->setAccessibleName(Text::tr("Generator"));
    m_board = button({}, [this] { m_roller.setShowsBoard(!m_roller.showsBoard()); });
    m_board->setObjectName("show-board");

    m_roll = button({}, [this] { m_roller.rollNext(); });
    m_roll->setObjectName("roll");
    m_roll->setMinimumHeight(46);
    makeProminent(*m_roll);
    m_roll->setToolTip(Text::tr("Ctrl+R"));
    m_another = button(Text::tr("Roll on"), [this] { m_roller.rollNext(); });
    m_another->setObjectName("another");
    m_another->setToolTip(Text::tr("Enlarge the map from an open exit, or through a wall that has room."));
    m_another->setMinimumHeight(46);

    m_sentence->setObjectName("sentence");
    m_sentence->setAlignment(Qt::AlignVCenter | Qt::AlignLeft);
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QScrollArea* sentence = scrolling(m_sentence);
    sentence->setFixedHeight(m_fallen->height());
    m_dice->setObjectName("dice");
    m_dice->setAccessibleName(Text::tr("Faces of your own dice"));
    connect(m_dice, &QLineEdit::textChanged, &roller, &Roller::setPendingDice);
    connect(m_dice, &QLineEdit::returnPressed, m_roll, &QPushButton::click);
    m_waits->setObjectName("wait-for-dice");
    m_waits->setToolTip(
        plainTip(Text::tr("Every roll waits for your dice, and asks for them one at a time.")));
    connect(m_waits, &QCheckBox::clicked, &roller, &Roller::setWaitsForDice);
    m_tooLate->setObjectName("too-late");
    m_again->setObjectName("again");
    connect(&roller, &Roller::diceLeft, m_dice, &QLineEdit::setText);
    connect(&roller, &Roller::setupChanged, this, &RollPanel::invalidate);
    connect(&document, &Document::levelChanged, this, &RollPanel::invalidate);
    connect(&document, &Document::selectionChanged, this, &RollPanel::invalidate);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 0);
    const auto addRow = [&](const QList<QWidget*>& widgets) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets)
            row->addWidget(widget, widget == widgets.front() || qobject_cast<QToolButton*>(widget) ? 1 : 0);
        column->addLayout(row);
        return row;
    };
    m_fold->setObjectName("fold-roller");
    m_fold->setAccessibleName(Text::tr("Show or hide the dice and the options"));
    m_fold->setToolTip(m_fold->accessibleName());
    m_fold->setAutoRaise(true);
    connect(m_fold, &QToolButton::clicked, this, [this] { setFolded(!m_lower->isHidden()); });
    connect(&roller, &Roller::rolled, this, [this] { setFolded(false); });
    addRow({m_generators, m_board})->addWidget(m_fold);
    addRow({m_roll, m_another});
    QList<QWidget*> buttons;
    for (QAction* action : actions)
        buttons << actionButton(action);
    addRow(buttons);
    column->addWidget(m_lower);
    column = new QVBoxLayout(m_lower);
    column->setContentsMargins(0, 0, 0, 0);
    addRow({m_fallen, sentence});
    addRow({m_dice, m_waits});
    addRow({m_wanted});
    column->addWidget(makeOptions());
    addRow({m_tooLate, m_again});
    setFolded(false);
}

QWidget* RollPanel::makeOptions() {
    auto* fold = new QToolButton;
    fold->setObjectName("options");
    fold->setText(Text::tr("Options"));
    fold->setCheckable(true);
    fold->setAutoRaise(true);
    fold->setArrowType(Qt::RightArrow);
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QScrollArea* scroll = scrolling(m_form);
    scroll->setFixedHeight(215);
    scroll->hide();
    connect(fold, &QToolButton::toggled, this, [=](bool open) {
        scroll->setVisible(open);
        fold->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
    });

    m_seed->setObjectName("seed");
    m_seed->setMaximumWidth(130);
    m_seed->setToolTip(plainTip(Text::tr(
        "The same seed and options give the same map. A new seed applies to the next run that you start, or at once if only the first area has been rolled.")));
    connect(m_seed, &QLineEdit::editingFinished, this, [this] { m_roller.setSeed(m_seed->text()); });
    auto* seedLabel = new QLabel(Text::tr("Seed"));
    seedLabel->setBuddy(m_seed);

    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins(0, 0, 0, 0);
    auto* row = new QHBoxLayout;
    row->addWidget(fold);
    row->addStretch();
    row->addWidget(seedLabel);
    row->addWidget(m_seed);
    column->addLayout(row);
    column->addWidget(scroll);
    return whole;
}

void RollPanel::setFolded(bool folded) {
    m_lower->setVisible(!folded);
    m_fold->setArrowType(folded ? Qt::DownArrow : Qt::UpArrow);
}

void RollPanel::focusDice() {
    setFolded(false);
    m_dice->setFocus();
}

void RollPanel::refresh() {
    const auto& all = generators();
    m_generators->setCurrentIndex(
        static_cast<int>(std::ranges::find(all, &m_roller.generator()) - all.begin()));
    m_board->setText(m_desks.of(m_roller.generatorName()).boardSwitch(m_roller.showsBoard()));
    m_board->setVisible(!m_board->text().isEmpty() && m_roller.currentRun());
    const bool done = m_roller.isDone();
    m_roll->setText(done ? Text::tr("Finished")
                         : (m_roller.generator().info().overland ? Text::tr("Roll next hex")
                                                                 : Text::tr("Roll next area")));
    if (done && m_roll->hasFocus())
        m_roll->clearFocus();
    m_roll->setEnabled(!done);
    m_another->setVisible(done);

    const Roll* last = map().all<Roll>().last();
    if (last && map().get<Run>(last->run).level != document().level())
        last = nullptr;
    m_fallen->show(last, last ? &m_desks.of(map().get<Run>(last->run).generator) : nullptr);
    m_sentence->setText(last ? shownText(map(), last->text) : m_roller.generator().info().blurb);
    const QString wanted = m_roller.diceWanted();
    m_dice->setEnabled(!wanted.isEmpty());
    m_dice->setPlaceholderText(wanted.isEmpty() ? Text::tr("This step reads no dice")
                                                : Text::tr("Your own dice: %1").arg(wanted));
    // What the field has no room for is said under it.
    m_wanted->setText(capitalised(wanted));
    m_wanted->setVisible(m_dice->fontMetrics().horizontalAdvance(m_dice->placeholderText()) >
                             width() - m_waits->sizeHint().width() - 40 &&
                         !wanted.isEmpty());
    if (!m_wanted->isHidden())
        m_dice->setPlaceholderText(Text::tr("Your own dice"));
    m_waits->setChecked(m_roller.waitsForDice());
    m_form->display(m_roller.generator(), m_roller.options(), map().kit().tables);
    m_tooLate->setText(m_roller.optionsTooLate());
    m_tooLate->setVisible(!m_tooLate->text().isEmpty());
    m_again->setVisible(!m_tooLate->text().isEmpty());
    m_dice->setToolTip(plainTip(
        Text::tr("Type the faces of real dice and press Enter: %1. Any that are missing are rolled for you.")
            .arg(wanted)));
    m_seed->setText(map().settings().seed);
}

} // namespace pipdelve
