#include "widgets/panels/here_panel.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/export/html.h"
#include "core/export/png.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "core/map/slots.h"
#include "core/pages/prop_art.h"
#include "core/play/deeds.h"
#include "core/play/tokens.h"
#include "core/render/pictures.h"
#include "core/rolling/mustering.h"
#include "widgets/canvas/players_window.h"
#include "widgets/controls.h"
#include "widgets/prompts.h"
#include "widgets/roller.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollBar>
#include <QTextBrowser>

namespace pipdelve {
namespace {

constexpr auto storyAnchor = "story";
constexpr auto partyAnchor = "party";

QString linkTo(const QString& anchor, const QString& words) {
    return QString("<a href=\"%1\">%2</a>").arg(QString(anchor.toUtf8().toHex()), words);
}

QString numbersOf(const QString& heading, const Creature& creature, const HtmlWriter& html) {
    return QString("<a name=\"%1\"></a><h4>%2</h4>")
               .arg(QString(anchorOfCreature(creature.name).toUtf8().toHex()), HtmlWriter::escaped(heading)) +
           html.numbers(creature);
}

/// Its pieces side by side.
QImage pictureOfProp(const Prop& prop, const Kit& kit) {
    constexpr double margin = 4; // millimetres
    constexpr double pixelsHigh = 1400;
    Page page{{{margin}, {0}}, 0xFFF1E6CC};
    for (const Plate& plate : propPlates(prop, kit, {180, 250})) {
        page.add(plate.marks, {page.paper.width.value, margin});
        page.paper = {{page.paper.width.value + plate.size.x + margin},
                      {std::max(page.paper.height.value, plate.size.y + 2 * margin)}};
    }
    const double scale = pixelsHigh / std::max(page.paper.height.value, page.paper.width.value / 2);
    return renderPage(page, scale,
                      (QSizeF(page.paper.width.value, page.paper.height.value) * scale).toSize());
}

} // namespace

HerePanel::HerePanel(Document& document, Roller& roller, PlayersWindow& players)
    : SidePanel(document), m_roller(roller), m_players(players), m_page(new QTextBrowser),
      m_layOut(button({}, [this] { layOutOrClear(); })),
      m_take(button(Text::tr("Treasure taken"), [this] { toggleTaken(); })), m_show(new QPushButton) {
    m_page->setObjectName("here");
    m_page->setAccessibleName(Text::tr("Where the party is"));
    m_page->setOpenLinks(false);
    m_page->setMinimumHeight(120);
    m_page->document()->setDefaultStyleSheet(
        QString(
            "p, li, h3, h4 { margin-top: 0; margin-bottom: 4px; } ol, ul { margin: 0; } blockquote { margin: 0; } blockquote p { background: %1; font-style: italic; }")
            .arg(QColor(mixed(palette().base().color().rgb(), Overlay::rolling, 0.14)).name()));
    connect(m_page, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { turnTo(QByteArray::fromHex(link.toString().toLatin1())); });
    m_layOut->setObjectName("lay-out");
    m_take->setObjectName("taken");
    m_take->setCheckable(true);
    m_show->setObjectName("show");
    m_show->setMenu(new QMenu(m_show));
    connect(m_show->menu(), &QMenu::aboutToShow, this, [this] { fillShowMenu(*m_show->menu()); });
    for (QWidget* each : QList<QWidget*>{m_page, m_layOut, m_take, m_show})
        each->setFocusPolicy(Qt::TabFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_page, 1);
    column->addWidget(rowOf({m_layOut, m_take, m_show}));
    connect(&document, &Document::tokenPicked, this, [this] {
        invalidate();
        if (const Token* token = map().find<Token>(this->document().token()); token && token->creature)
            turnTo(anchorOfCreature(token->creature->name));
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (const Id place = this->document().selectedPlace(); isVisible() && keyOf(map(), place))
            turnTo(referenceTo(place));
    });
    connect(&document, &Document::replaced, this, [this] {
        m_partyAt = m_place = Id::None;
        invalidate();
    });
}

bool HerePanel::follow() {
    const std::optional<Position> lead = whereIs(map(), leadOf(map()));
    const Id place =
        lead && keyOf(map(), lead->space)
            ? lead->space
            : (lead && keyOf(map(), m_partyAt) ? m_partyAt
                                               : placeOfFloor(map(), lead.value_or(Position()).space));
    if (std::exchange(m_partyAt, place) == place)
        return false;
    // An adventure begins with its hook.
    const bool beginning =
        lead && adventureOn(map(), lead->level) && map().all<Deed>().size() <= 1 && map().game().turn == 0;
    m_place = beginning ? Id::None : place;
    m_linesKnown = map().game().journal.size();
    m_players.showPicture({});
    invalidate();
    m_page->verticalScrollBar()->setValue(0);
    return true;
}

void HerePanel::turnTo(const QString& anchor) {
    if (anchor.startsWith(anchorOfCreature({})))
        return m_page->scrollToAnchor(anchor.toUtf8().toHex());
    m_place = anchor == storyAnchor ? Id::None : m_partyAt;
    if (anchor != storyAnchor && anchor != partyAnchor)
        m_place = Id{QString(anchor).remove(u'⟦').remove(u'⟧').toInt()};
    refresh();
    m_page->verticalScrollBar()->setValue(0);
}

QString HerePanel::pageOf() const {
    const HtmlWriter html{linkTo};
    const Key* key = keyOf(map(), m_place);
    const Id level = keyOf(map(), m_partyAt) ? levelOf(map(), m_partyAt) : document().level();
    const Articles story = sectionsOf(map(), level, false);
    QStringList links;
    if (m_place != m_partyAt && keyOf(map(), m_partyAt))
        links << linkTo(partyAnchor,
                        HtmlWriter::escaped(Text::tr("Back to %1").arg(headingOf(map(), m_partyAt))));
    if (key && !story.empty())
        links << linkTo(storyAnchor, Text::tr("The story"));
    QString page;
    if (const QStringList& journal = map().game().journal; journal.size() > m_linesKnown)
        page = "<p><b>" + HtmlWriter::escaped(journal.last()) + "</b></p>";
    if (key) {
        page += "<h3>" + HtmlWriter::escaped(headingOf(map(), m_place)) + "</h3>" +
                html.body(entryOf(map(), m_place));
        for (const Presence& some : key->creatures)
            page += numbersOf(headingOf(some), some.creature, html);
    } else {
        for (const Article& section : story)
            page += "<h3>" + HtmlWriter::escaped(section.title) + "</h3>" + html.body(section);
    }
    if (const Token* token = map().find<Token>(document().token());
        token && token->creature && !token->isDown() &&
        (!key || std::ranges::count(key->creatures, *token->creature, &Presence::creature) == 0))
        page += numbersOf(token->creature->name, *token->creature, html);
    if (page.isEmpty())
        page = HtmlWriter::escaped(Text::tr("As the party enters an area, its entry shows here."));
    return (links.isEmpty() ? QString() : "<p align=\"right\"><small>" + links.join(" · ") + "</small></p>") +
           page;
}

std::vector<Id> HerePanel::tokensHere() const {
    std::vector<Id> ids;
    for (const Token& token : map().all<Token>())
        if (token.area == m_place && m_place != Id::None)
            ids.push_back(token.id);
    return ids;
}

void HerePanel::refresh() {
    if (follow() && isVisible())
        return;
    if (const QString html = pageOf(); std::exchange(m_html, html) != html) {
        const int scrolled = m_page->verticalScrollBar()->value();
        m_page->setHtml(html);
        m_page->verticalScrollBar()->setValue(scrolled);
    }
    const Key* key = keyOf(map(), m_place);
    const bool laidOut = !tokensHere().empty();
    m_layOut->setText(laidOut ? Text::tr("Clear creatures") : Text::tr("Lay out creatures"));
    m_layOut->setEnabled(laidOut || (key && map().find<Space>(m_place) && !key->creatures.empty()));
    m_take->setEnabled(key && !key->treasure.trimmed().isEmpty());
    m_take->setChecked(key && isTaken(map(), m_place));
    m_show->setText(m_players.showsPicture() ? Text::tr("On their screen") : Text::tr("Show"));
    m_show->setStyleSheet(m_players.showsPicture() ? "font-weight: bold;" : "");
}

void HerePanel::layOutOrClear() {
    const std::vector<Id> here = tokensHere();
    m_roller.explore(here.empty() ? Text::tr("Lay out creatures") : Text::tr("Clear creatures"),
                     [&](Map& draft, Exploring& party) {
                         if (here.empty() &&
                             (!draft.find<Space>(m_place) || layOutCreatures(draft, m_place).empty()))
                             throw RequestError(Text::tr("No creatures are listed for this area."));
                         for (const Id token : here)
                             removeToken(draft, token);
                         party.look();
                     });
}

void HerePanel::toggleTaken() {
    m_roller.explore(Text::tr("Treasure taken"), [&](Map& draft, Exploring&) {
        if (!keyOf(draft, m_place) || keyOf(draft, m_place)->treasure.trimmed().isEmpty())
            throw RequestError(Text::tr("No treasure is listed for this area."));
        setTaken(draft, m_place, !isTaken(draft, m_place));
    });
}

void HerePanel::fillShowMenu(QMenu& menu) {
    menu.clear();
    const auto offer = [&](const QString& text, const std::function<QImage()>& picture) {
        return menu.addAction(QString(text).replace('&', "&&"),
                              [this, picture] { showToPlayers(picture()); });
    };
    offer(Text::tr("The map again"), [] { return QImage(); })->setEnabled(m_players.showsPicture());
    menu.addSeparator();
    for (const Id level : {document().level(), Id::None}) {
        for (const Prop& prop : propsOf(map(), level)) {
            const QString words = prop.heading.isEmpty() && !prop.text.empty()
                                      ? plainOf(prop.text.front().words())
                                      : prop.heading;
            offer(joined({prop.label, excerpt(words)}, ": "),
                  [prop, kit = map().kit()] { return pictureOfProp(prop, kit); });
        }
        for (const Aside& aside : asidesOf(map(), level))
            for (const Paragraph& line :
                 aside.prop ? std::vector<Paragraph>() : paragraphsIn(aside.lines.join('\n')))
                if (map().kit().pictures.contains(line.picture))
                    offer(Text::tr("The picture in “%1”").arg(excerpt(shownText(map(), aside.title))),
                          [bytes = map().kit().pictures.at(line.picture)] { return decodePicture(bytes); });
    }
    menu.addSeparator();
    menu.addAction(Text::tr("A picture from a file…"), [this] { showOwnPicture(); });
}

void HerePanel::showToPlayers(const QImage& picture) {
    m_players.showPicture(picture);
    invalidate();
}

void HerePanel::showOwnPicture() {
    try {
        if (const QString path = askFileToOpen(this, Text::tr("Choose a picture"),
                                               Text::tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
            !path.isEmpty())
            showToPlayers(decodePicture(importPicture(path)));
    } catch (const Error& error) {
        showProblem(this, error.message());
    }
}

} // namespace pipdelve
