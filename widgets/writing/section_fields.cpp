#include "widgets/writing/section_fields.h"

#include "core/base/text.h"
#include "core/map/asides.h"
#include "core/map/key.h"
#include "widgets/controls.h"
#include "widgets/writing/rich_box.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace pipdelve {
namespace {

enum SectionKind { PlainSection, RolledSection, FirstProp };

/// A blank one if it has gone, until its fields have too.
Aside asideIn(const Document& document, const Leaf& leaf) {
    const bool there = leaf.owner == Id::None || document.map().find<Level>(leaf.owner);
    const std::vector<Aside> asides = there ? asidesOf(document.map(), leaf.owner) : std::vector<Aside>();
    return leaf.section < asides.size() ? asides[leaf.section.value()] : Aside();
}

bool changeSection(Document& document, const Leaf& leaf, const QString& typing,
                   const std::function<void(const Map&, Aside&)>& edit) {
    return document.apply(
        Text::tr("Write in a section"),
        [&](Map& map) {
            changeAsides(map, leaf.owner,
                         [&](std::vector<Aside>& asides) { edit(map, asides.at(leaf.section.value())); });
        },
        typing.isEmpty()
            ? typing
            : QString("%1 %2 %3").arg(typing).arg(static_cast<int>(leaf.owner)).arg(leaf.section.value()));
}

Leaf handOver(Document& document, const Leaf& leaf, Id owner) {
    Leaf moved = leaf;
    const Aside aside = asideIn(document, leaf);
    document.apply(Text::tr("Move a section"), [&](Map& map) {
        changeAsides(map, leaf.owner, [&](std::vector<Aside>& asides) {
            asides.erase(asides.begin() + static_cast<std::ptrdiff_t>(leaf.section.value()));
        });
        changeAsides(map, owner, [&](std::vector<Aside>& asides) {
            const auto place = std::ranges::upper_bound(asides, aside.afterKey, {}, &Aside::afterKey);
            moved = {Id::None, owner, place - asides.begin()};
            asides.insert(place, aside)->run = Id::None;
        });
    });
    return moved;
}

} // namespace

void addSectionFields(const DetailsForm& form, const Leaf& section,
                      const std::function<void(const Leaf&)>& moved) {
    constexpr int linesToWriteOn = 10;
    Document& document = form.document;
    auto* title = new QLineEdit;
    title->setObjectName("section-title");
    title->setAccessibleName(Text::tr("Title"));
    title->setPlaceholderText(title->accessibleName());
    QObject::connect(title, &QLineEdit::textEdited, title, [=, &document](const QString& typed) {
        changeSection(document, section, "title", [&](const Map& map, Aside& aside) {
            aside.title = storedText(map, document.level(), withoutMarks(typed), aside.title);
        });
    });
    QStringList kinds{Text::tr("Text"), Text::tr("A table to roll on")};
    for (const PropKind kind : everyValue<PropKind>())
        kinds << Text::tr("Prop: %1").arg(titleOf(kind));
    QComboBox* kind = comboBox(kinds, 0, [=, &document](int picked) {
        changeSection(document, section, {}, [&](const Map&, Aside& aside) {
            aside.rolled = picked == RolledSection;
            aside.prop =
                picked < FirstProp ? std::nullopt : std::optional(static_cast<PropKind>(picked - FirstProp));
        });
    });
    kind->setObjectName("section-kind");
    kind->setAccessibleName(Text::tr("Kind of section"));
    QComboBox* owner =
        comboBox({Text::tr("Of this level"), Text::tr("Of the whole file")},
                 section.owner == Id::None ? 1 : 0, [=, &document](int picked) {
                     if (const Id to = picked == 0 ? document.level() : Id::None; to != section.owner)
                         moved(handOver(document, section, to));
                 });
    owner->setObjectName("section-owner");
    owner->setAccessibleName(Text::tr("Whose section it is"));
    auto* text = new RichBox(
        document, RichBox::Pictures::Yes, "section-text", Text::tr("Text"),
        [=, &document] { return shownMarkup(document.map(), asideIn(document, section).lines.join('\n')); },
        [=, &document](const QString& typed) {
            return changeSection(document, section, "text", [&](const Map& map, Aside& aside) {
                aside.lines = storedText(map, document.level(), typed, aside.lines.join('\n'))
                                  .split('\n', aside.rolled ? Qt::SkipEmptyParts : Qt::KeepEmptyParts);
            });
        });
    text->setFewestLines(linesToWriteOn);
    QLabel* hint = noteLabel();
    auto* heading = new QHBoxLayout;
    heading->setSpacing(6);
    heading->addWidget(title, 1);
    heading->addWidget(kind);
    heading->addWidget(owner);
    form.wide.addLayout(heading);
    form.wide.addWidget(hint);
    form.wide.addWidget(text);
    // Enter in the title goes on to the text.
    QObject::connect(title, &QLineEdit::returnPressed, text, [text] { text->setFocus(); });
    form.refreshers.emplace_back([=, &document] {
        const Aside aside = asideIn(document, section);
        if (const QString shown = shownText(document.map(), aside.title); title->text() != shown)
            title->setText(shown);
        kind->setCurrentIndex(aside.prop ? FirstProp + static_cast<int>(*aside.prop)
                                         : (aside.rolled ? RolledSection : PlainSection));
        hint->setText(
            aside.prop
                ? Text::tr(
                      "The players are handed this text. The title is for you: with #7 in it, the prop is listed in the entry of area 7.")
            : aside.rolled ? Text::tr("Each line is a face of the die.")
                           : Text::tr("For the GM (#7 refers to area 7, and follows renumbering)"));
        text->refresh();
    });
}

} // namespace pipdelve
