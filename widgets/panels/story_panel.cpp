#include "widgets/panels/story_panel.h"

#include "core/base/text.h"
#include "core/map/key.h"
#include "core/map/land.h"
#include "core/map/story_words.h"
#include "core/rolling/adventuring.h"
#include "widgets/controls.h"
#include "widgets/panels/options_form.h"
#include "widgets/panels/text_box.h"
#include "widgets/roller.h"

#include <QBoxLayout>
#include <QToolButton>

namespace pipdelve {
namespace {

/// The brief as it has come out, with nothing left to chance.
Options outcomeOf(const Adventure& story) {
    Brief brief = story.brief;
    brief.site = story.site;
    brief.state = story.plight.state;
    brief.residents = story.factions.front().kind;
    brief.rivals = story.factions.size() > 1 ? story.factions[1].kind : noChoice;
    return optionsOf(brief);
}

Rumours rumoursTyped(const QString& text) {
    const QString mark = markedFalse({}).trimmed();
    Rumours rumours;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts))
        rumours.push_back(line.startsWith(mark, Qt::CaseInsensitive)
                              ? Rumour{line.mid(mark.size()).trimmed(), false}
                              : Rumour{line});
    return rumours;
}

} // namespace

StoryPanel::StoryPanel(Document& document, Roller& roller, const Actions& actions)
    : SidePanel(document), m_roller(roller),
      m_brief(new OptionsForm([this](const Options& options) { changeBrief(options); }, 2)),
      m_offer(rowOf({actionButton(actions.make)})),
      m_tools(rowOf({actionButton(actions.tieUp), actionButton(actions.threads)})), m_status(noteLabel()) {
    m_brief->setObjectName("story-brief");
    m_status->setObjectName("story-status");
    m_premise = makePremise();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 6, 6, 6);
    for (QWidget* part : std::array<QWidget*, 5>{m_tools, m_status, m_premise, m_brief, m_offer})
        column->addWidget(part);
    column->addStretch();
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(0, 0, 0, 0);
    whole->addWidget(scrolling(page));
    connect(&document, &Document::levelChanged, this, &StoryPanel::invalidate);
    connect(&roller, &Roller::setupChanged, this, &StoryPanel::invalidate);
}

void StoryPanel::showOnlyRumours(bool only) {
    if (std::exchange(m_onlyRumours, only) != only)
        invalidate();
}

QWidget* StoryPanel::makePremise() {
    auto* premise = new QWidget;
    auto* page = new QVBoxLayout(premise);
    page->setContentsMargins(0, 0, 0, 0);
    page->setSpacing(2);
    addBox(
        *page, "summary", Text::tr("Summary (it follows the parts below, until you write your own)"),
        [](const Adventure& story) { return summaryOf(story); },
        [](Adventure& story, const QString& text) {
            story.ownSummary = text.isEmpty() ? std::nullopt : std::optional(text);
        });

    QBoxLayout* part = addPart(*page, "scheme", Text::tr("The plot"), PremisePart::Scheme);
    addBox(*part, "title", Text::tr("Title"),
           [](Adventure& story) -> QString& { return story.scheme.title; });
    addBox(*part, "want", Text::tr("What they want, and by when"),
           [](Adventure& story) -> QString& { return story.scheme.want; });
    addBox(*part, "reason", Text::tr("Why here"),
           [](Adventure& story) -> QString& { return story.scheme.reason; });
    addBox(*part, "hook", Text::tr("Hook"), [](Adventure& story) -> QString& { return story.scheme.hook; });
    addBox(*part, "notice", Text::tr("The notice that the players are handed"),
           [](Adventure& story) -> QString& { return story.scheme.notice; });
    addBox(*part, "doom", Text::tr("The clock"),
           [](Adventure& story) -> QString& { return story.scheme.doom; });

    addBox(*part, "ending", Text::tr("If the party wins"),
           [](Adventure& story) -> QString& { return story.scheme.ending; });

    part = addPart(*page, "past", Text::tr("The site"), PremisePart::Past);
    addBox(*part, "place", Text::tr("Name"), [](Adventure& story) -> QString& { return story.past.place; });
    addBox(*part, "past", Text::tr("Its past"), [](Adventure& story) -> QString& { return story.past.text; });

    part = addPart(*page, "plight", Text::tr("Its state"), PremisePart::Plight);
    addBox(*part, "cause", Text::tr("How it came about"),
           [](Adventure& story) -> QString& { return story.plight.cause; });
    addBox(*part, "rule", Text::tr("Throughout"),
           [](Adventure& story) -> QString& { return story.plight.rule; });

    for (const int faction : {0, 1}) {
        const QString name = faction == 0 ? "leader" : "rival";
        part = faction == 0 ? addPart(*page, name, Text::tr("The residents"), PremisePart::Leader)
                            : addPart(*page, name, Text::tr("The rivals"), PremisePart::Rivals);
        const auto box = [&](const QString& suffix, const QString& title, QString Faction::* text) {
            addBox(
                *part, name + suffix, title,
                [=](Adventure& story) -> QString& {
                    Faction& own =
                        story.factions.at(std::min<std::size_t>(faction, story.factions.size() - 1));
                    // The GM's own rivalry outlasts a new plot.
                    own.staked = own.staked && text != &Faction::rivalry;
                    return own.*text;
                },
                text == &Faction::rivalry ? 0 : faction);
        };
        box("", Text::tr("Leader"), &Faction::leader);
        box("-band", Text::tr("They are called"), &Faction::name);
        box("-mention", Text::tr("Who they are"), &Faction::mention);
        if (faction > 0)
            box("-rivalry", Text::tr("In the summary"), &Faction::rivalry);
        box("-manner", Text::tr("When met"), &Faction::manner);
        box("-weakness", Text::tr("Weakness"), &Faction::weakness);
        m_rivals = part->parentWidget();
    }

    part = addPart(*page, "prize", Text::tr("The prize"), PremisePart::Prize);
    addBox(*part, "prize", Text::tr("Name"), [](Adventure& story) -> QString& { return story.prize.name; });
    addBox(*part, "prize-mention", Text::tr("In the summary"),
           [](Adventure& story) -> QString& { return story.prize.mention; });
    addBox(*part, "prize-text", Text::tr("What it is"),
           [](Adventure& story) -> QString& { return story.prize.text; });

    part = addPart(*page, "rumours", Text::tr("Rumours"), std::nullopt);
    m_rumours = part->parentWidget();
    addBox(
        *part, "rumours", Text::tr("One to a line"),
        [](const Adventure& story) {
            QStringList lines;
            for (const Rumour& rumour : rumoursOf(story))
                lines << (rumour.isTrue ? rumour.text : markedFalse(rumour.text));
            return lines.join('\n');
        },
        [](Adventure& story, const QString& text) {
            story.ownRumours = text.isEmpty() ? std::nullopt : std::optional(rumoursTyped(text));
        });
    addPart(*page, "brief", Text::tr("The brief"), std::nullopt);
    return premise;
}

QBoxLayout* StoryPanel::addPart(QBoxLayout& page, const QString& name, const QString& title,
                                std::optional<PremisePart> part) {
    QLabel* heading = plainLabel(title);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    auto* row = new QHBoxLayout;
    row->addWidget(heading, 1);
    if (part) {
        auto* again = new QToolButton;
        again->setObjectName("reroll-" + name);
        again->setIcon(iconNamed("reroll"));
        again->setText(Text::tr("Reroll"));
        again->setAccessibleName(Text::tr("Reroll: %1").arg(title));
        again->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(again, &QToolButton::clicked, this, [this, part, again] {
            document().applyRoll(again->accessibleName(),
                                 [&](Map& map) { rerollPremise(map, document().level(), *part); });
        });
        row->addWidget(again);
    }
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins(0, 8, 0, 0);
    column->setSpacing(2);
    column->addLayout(row);
    page.addWidget(whole);
    return column;
}

void StoryPanel::addBox(QBoxLayout& part, const QString& name, const QString& title, const Words& words,
                        int faction) {
    const bool isName =
        QStringList{"place", "prize", "leader", "leader-band", "rival", "rival-band"}.contains(name);
    addBox(
        part, name, title, [=](Adventure story) { return filled(words(story), story, {}, faction); },
        [=](Adventure& story, const QString& text) {
            words(story) =
                isName ? filled(text, story).simplified() : (faction == 0 ? text : filled(text, story));
        });
    if (isName || name == "title")
        m_boxes.back()->setFewestLines(1);
}

void StoryPanel::addBox(QBoxLayout& part, const QString& name, const QString& title,
                        const std::function<QString(Adventure)>& read,
                        const std::function<void(Adventure&, const QString&)>& write) {
    auto* box = new TextBox(
        "story-" + name, title,
        [this, read] {
            const Adventure* story = adventureOn(map(), document().level());
            return story ? shownText(map(), read(*story)) : QString();
        },
        [this, name, write](const QString& typed) {
            const Id level = document().level();
            return document().apply(
                Text::tr("Rewrite the story"),
                [&](Map& draft) {
                    rewritePremise(draft, level, [&](Adventure& story) {
                        write(story, withSlotsForNames(storedText(draft, level, typed), story));
                    });
                },
                "story " + name);
        });
    m_boxes.push_back(box);
    part.addWidget(noteLabel(title));
    part.addWidget(box);
}

void StoryPanel::changeBrief(const Options& options) {
    const Adventure* story = adventureOn(map(), document().level());
    if (!story) {
        m_roller.setBrief(options);
        return;
    }
    Options changed = options;
    std::erase_if(changed,
                  [now = outcomeOf(*story)](const auto& each) { return now.at(each.first) == each.second; });
    if (!document().applyRoll(Text::tr("Change the brief"), [&](Map& draft) {
            m_roller.equip(draft, options);
            setBrief(draft, document().level(), changed);
        }))
        invalidate();
}

void StoryPanel::refresh() {
    const Adventure* story = adventureOn(map(), document().level());
    const bool overland = isWilderness(map(), document().level());
    m_premise->setVisible(story != nullptr);
    m_tools->setVisible(story != nullptr);
    m_offer->setVisible(!overland);
    m_brief->setVisible(!overland);
    std::vector<Option> declared = briefOptionsFor(map().kit().tables);
    // What has been rolled cannot be left to chance again, and an adventure has a site.
    for (Option& option : declared)
        std::erase_if(option.choices, [&](const Choice& choice) {
            return story && option.name != "vault" &&
                   (choice.value == anyChoice || (option.name == "site" && choice.value == noChoice));
        });
    m_brief->display(declared, story ? outcomeOf(*story) : m_roller.brief());
    if (overland)
        m_status->setText(Text::tr(
            "The story of a realm is in the Key tab. Double-click a ruin or a lair to open it as an adventure."));
    else if (!story)
        m_status->setText(Text::tr(
            "This level has no adventure. Choose what you like, and leave the rest to chance. What you have written or locked stays."));
    else if (!story->tied)
        m_status->setText(
            Text::tr("The boss, the prize and the threads come when the run ends, or when you tie up."));
    else
        m_status->setText(keyOf(map(), story->boss())
                              ? shownText(map(), tiedUpLine(*story))
                              : Text::tr("The boss is nowhere on the map. Tie up again."));
    if (!story)
        return;
    for (QWidget* part : m_premise->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        part->setVisible(m_onlyRumours ? part == m_rumours : part != m_rivals || story->factions.size() > 1);
    for (QWidget* part : std::array<QWidget*, 4>{m_tools, m_status, m_brief, m_offer})
        part->setVisible(!m_onlyRumours);
    for (TextBox* box : m_boxes)
        box->refresh();
}

} // namespace pipdelve
