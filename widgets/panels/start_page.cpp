#include "widgets/panels/start_page.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/render/lettering.h"
#include "core/render/thumbnail.h"
#include "core/rolling/rolling.h"
#include "widgets/controls.h"
#include "widgets/library.h"
#include "widgets/panels/options_form.h"

#include <QBoxLayout>
#include <QDir>
#include <QFile>
#include <QGridLayout>
#include <QMenu>
#include <QtConcurrentMap>

namespace pipdelve {
namespace {

constexpr QSize pictureSize(270, 164);

QImage sampleOf(const Generator* generator) {
    const GeneratorInfo& info = generator->info();
    Options options = (info.overland ? info.presets.back() : info.presets.front()).values;
    if (info.growsAtExits)
        options.clear();
    for (const Option& option : info.options)
        if (info.growsAtExits && (option.name == "min-areas" || option.name == "max-areas"))
            options[option.name] = "9";
    Map map = blankMap("Pipdelve 3");
    EnteredDice none;
    rollOn(map, {info.name, options}, none);
    closeAllExits(map, map.levels().front());
    // A whole realm would be too fine to see, so it shows only its middle.
    const int nearness = info.overland ? 2 : 1;
    QImage image = thumbnailOf(map, map.levels().front(), pictureSize * 2 * nearness);
    QRect middle({}, image.size().boundedTo(pictureSize * 2));
    middle.moveCenter(image.rect().center());
    image = image.copy(middle);
    image.setDevicePixelRatio(2);
    return image;
}

/// It is no option of any run: each procedure has its own way to a size.
Option sizeOption() {
    constexpr int fewest = 6;
    Option option = Option::number("areas", Text::tr("Areas"), Text::tr("About how many areas there are."),
                                   fewest - 1, fewest - 1, 50);
    option.choices = {{option.fallback, Text::tr("An evening")}};
    return option;
}

QPushButton* cardFor(const QString& title, const QString& line, QLabel*& picture) {
    auto* card = new QPushButton;
    card->setAccessibleName(title);
    card->setAccessibleDescription(line);
    card->setCursor(Qt::PointingHandCursor);
    picture = new QLabel;
    picture->setFixedSize(pictureSize);
    picture->setAlignment(Qt::AlignCenter);
    picture->setStyleSheet("background: white;");
    QLabel* name = plainLabel(title);
    QFont bold = name->font();
    bold.setBold(true);
    bold.setPointSizeF(bold.pointSizeF() * 1.2);
    name->setFont(bold);
    auto* column = new QVBoxLayout(card);
    for (QLabel* part : {picture, name, noteLabel(line)}) {
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
        column->addWidget(part);
    }
    column->addStretch();
    card->setFixedSize(pictureSize.width() + 20,
                       pictureSize.height() + 4 * card->fontMetrics().height() + 34);
    return card;
}

} // namespace

StartPage::StartPage() : m_recent(new QVBoxLayout) {
    auto* cards = new QGridLayout;
    cards->setSpacing(12);
    std::vector<QLabel*> pictures;
    const auto addCard = [&](const QString& name, const QString& title, const QString& line) {
        const int index = static_cast<int>(pictures.size());
        QPushButton* card = cardFor(title, line, pictures.emplace_back());
        card->setObjectName("start-" + name);
        connect(card, &QPushButton::clicked, this, [this, name] { Q_EMIT generatorChosen(name); });
        cards->addWidget(card, index / 3, index % 3);
        QPushButton* options = button(Text::tr("Options…"), [this, name] { Q_EMIT optionsWanted(name); });
        options->setObjectName("options-" + name);
        options->setAccessibleName(Text::tr("Options for %1").arg(title));
        options->setParent(card);
        options->adjustSize();
        options->move(card->width() - options->width() - 10, pictureSize.height() + 13);
    };
    for (const Generator* generator : generators())
        addCard(generator->info().name, generator->info().title, generator->info().blurb);
    connect(&m_pictures, &QFutureWatcherBase::resultReadyAt, this, [this, pictures](int index) {
        pictures.at(index)->setPixmap(QPixmap::fromImage(m_pictures.resultAt(index)));
    });

    QLabel* title = plainLabel(QCoreApplication::applicationName());
    QFont book = fontOf(Face::Bold);
    book.setPixelSize(46);
    title->setFont(book);
    QPushButton* open = button(Text::tr("Open…"), [this] { Q_EMIT openWanted(); });
    open->setIcon(iconNamed("open"));
    m_back = button(Text::tr("Back to the map"), [this] { Q_EMIT backWanted(); });
    m_back->hide();
    auto* side = new QWidget;
    side->setFixedWidth(240);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 16, 0);
    column->addWidget(title);
    column->addWidget(plainLabel(Text::tr(
        "Say what adventure you want, and have all of it rolled at once. Or click a picture, and watch it grow by the real dice.")));
    column->addSpacing(14);
    column->addWidget(m_back);
    QPushButton* blank = button(Text::tr("Blank map"), [this] { Q_EMIT generatorChosen({}); });
    blank->setObjectName("start-blank");
    blank->setIcon(iconNamed("new"));
    column->addWidget(blank);
    QPushButton* building = button(Text::tr("Blank building"), [this] { Q_EMIT buildingWanted(); });
    building->setObjectName("start-building");
    building->setIcon(iconNamed("window"));
    column->addWidget(building);
    QPushButton* hexes = button(Text::tr("Blank hex map"), [this] { Q_EMIT hexMapWanted(); });
    hexes->setObjectName("start-hexes");
    hexes->setIcon(iconNamed("terrain"));
    column->addWidget(hexes);
    column->addWidget(open);
    auto* examples = new QPushButton(Text::tr("Example maps"));
    examples->setMenu(new QMenu(examples));
    for (const Generator* generator : generators())
        if (QFile::exists(examplePath(generator->info().name)))
            examples->menu()
                ->addAction(generator->info().title,
                            [this, name = generator->info().name] { Q_EMIT exampleChosen(name); })
                ->setObjectName("example-" + generator->info().name);
    examples->menu()
        ->addAction(Text::tr("An inn, drawn by hand"), [this] { Q_EMIT exampleChosen("inn"); })
        ->setObjectName("example-inn");
    column->addWidget(examples);
    column->addSpacing(14);
    column->addLayout(m_recent);
    column->addStretch();

    auto* page = new QGridLayout(this);
    auto* ways = new QVBoxLayout;
    ways->addLayout(makeBrief());
    ways->addLayout(cards);
    page->addWidget(side, 1, 1);
    page->addLayout(ways, 1, 2);
    for (const int edge : {0, 3}) {
        page->setColumnStretch(edge, 1);
        page->setRowStretch(edge, 1);
    }
}

QLayout* StartPage::makeBrief() {
    constexpr int columns = 5;
    QPushButton* roll = button(Text::tr("Roll a whole\nadventure"), [this] { Q_EMIT adventureWanted(); });
    roll->setObjectName("start-adventure");
    makeProminent(*roll);
    roll->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    m_brief = new OptionsForm([roll](const Options& options) { roll->setEnabled(asksForAdventure(options)); },
                              columns);
    m_brief->setObjectName("start-brief");
    showBrief();
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 6);
    row->addWidget(m_brief, 1);
    row->addWidget(roll);
    return row;
}

void StartPage::showBrief() {
    std::vector<Option> declared = briefOptionsFor(m_pictured ? ownTables() : Tables());
    declared.insert(declared.begin() + 4, sizeOption());
    m_brief->display(declared, m_brief->options().empty() ? completed(declared, {{"site", anyChoice}})
                                                          : m_brief->options());
}

Options StartPage::brief() const {
    Options options = m_brief->options();
    options.erase(sizeOption().name);
    return options;
}

Options StartPage::optionsFor(const Generator& generator, Options options) const {
    Options chosen = brief();
    if (generator.info().overland) {
        std::erase_if(chosen, [&](const auto& option) { return !options.contains(option.first); });
        chosen.merge(options);
        return chosen;
    }
    if (const QString areas = m_brief->options().at(sizeOption().name); areas != sizeOption().fallback)
        chosen.merge(generator.sizedFor(areas.toInt()));
    chosen.merge(options);
    return chosen;
}

StartPage::~StartPage() {
    m_pictures.cancel();
    m_pictures.waitForFinished();
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(m_pictured, true))
        m_pictures.setFuture(QtConcurrent::mapped(backgroundPool(), generators(), sampleOf));
    showBrief();
}

void StartPage::setHasMap(bool has) {
    m_back->setVisible(has);
}

void StartPage::setRecentFiles(const QStringList& paths) {
    clearLayout(*m_recent);
    if (!paths.isEmpty())
        m_recent->addWidget(noteLabel(Text::tr("Recent maps")));
    for (const QString& path : paths) {
        const QString name = fontMetrics()
                                 .elidedText(QFileInfo(path).completeBaseName(), Qt::ElideRight, 200)
                                 .replace('&', "&&");
        QPushButton* recent = button(name, [this, path] { Q_EMIT fileChosen(path); });
        recent->setToolTip(plainTip(QDir::toNativeSeparators(path)));
        recent->setStyleSheet("text-align: left; padding: 5px;");
        recent->setFlat(true);
        m_recent->addWidget(recent);
    }
}

} // namespace pipdelve
