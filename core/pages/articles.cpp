#include "core/pages/articles.h"

#include "core/base/text.h"
#include "core/render/lettering.h"

#include <span>

namespace pipdelve {
namespace {

using Purpose = Stanza::Purpose;

constexpr double numberToDisc = 0.72;

double discWidthOf(const QString& mark, double size) {
    return std::max(size, (widthOf(mark, Face::Bold) + 0.4) * size * numberToDisc);
}

Anchor anchorFor(const Article& article, const Measure& measure) {
    return {
        .name = article.anchor, .title = joined({article.mark, article.title}, ". "), .depth = measure.depth};
}

/// Claws, a warning sign or a gem, about one unit across.
Drawing badgeOf(Purpose purpose, const Style& style) {
    Drawing art;
    if (purpose == Purpose::Creatures)
        for (const double x : {-0.3, 0.0, 0.3})
            art.add(Layer::Symbols,
                    Fill{{{{x + 0.2, -0.5}, {x + 0.12, 0.05}, {x - 0.2, 0.5}, {x - 0.1, -0.05}}}, style.ink});
    if (purpose == Purpose::Trap) {
        art.add(Layer::Symbols, Fill{{{{0, -0.52}, {0.54, 0.42}, {-0.54, 0.42}}}, style.ink});
        art.add(Layer::Symbols, Stroke{{{{0, -0.17}, {0, 0.1}}, {{0, 0.28}, {0, 0.29}}}, 0.13, style.paper});
    }
    if (purpose == Purpose::Treasure) {
        art.add(Layer::Symbols,
                Fill{{{{-0.28, -0.4}, {0.28, -0.4}, {0.52, -0.1}, {0, 0.48}, {-0.52, -0.1}}}, style.ink});
        art.add(Layer::Symbols, Stroke{{{{-0.52, -0.1}, {0.52, -0.1}}, {{-0.2, -0.1}, {0, 0.4}, {0.2, -0.1}}},
                                       0.06,
                                       style.paper});
    }
    return art;
}

Slugs setBody(const std::vector<Paragraph>& paragraphs, const Typeface& type, const Measure& measure,
              double inset = 0) {
    return setParagraphs(paragraphs, type, measure.width - 2 * inset, measure.shown->map.kit().pictures,
                         measure.tallest);
}

/// `slugs` are narrower than the measure by `inset` at each side.
Slugs inTintedBox(Slugs slugs, double inset, const Measure& measure) {
    const Style& style = measure.shown->style;
    slugs.front().spaceBefore = 0;
    slugs.back().keepWithNext = true;
    slugs.insert(slugs.begin(), {.height = 0.8, .keepWithNext = true});
    slugs.push_back({.height = 0.8});
    for (Slug& slug : slugs) {
        Drawing marks;
        // They overlap a little, so that no seam shows.
        marks.add(Layer::Rock,
                  Fill{{rectangle({{0, -slug.spaceBefore - 0.1}, {measure.width, slug.height + 0.1}})},
                       mixed(style.paper, style.ink, 0.09)});
        marks.add(slug.marks, Point{inset, 0});
        slug.marks = marks;
    }
    return slugs;
}

/// Stanzas of one purpose.
Slugs setPassage(Purpose purpose, const std::vector<Paragraph>& paragraphs, const Measure& measure) {
    const Style& style = measure.shown->style;
    Typeface type = measure.type;
    if (purpose == Purpose::Seen) {
        constexpr double inset = 1.8;
        type.italic = true;
        constexpr std::size_t oneBreath = 10; // lines
        Slugs slugs = setBody(paragraphs, type, measure, inset);
        if (slugs.empty())
            return slugs;
        slugs = inTintedBox(slugs, inset, measure);
        for (Slug& slug : slugs)
            slug.keepWithNext = slug.keepWithNext || slugs.size() <= oneBreath;
        return slugs;
    }
    if (purpose == Purpose::Margin) {
        type.size = std::min(type.size, eightPoints);
        type.colour = mixed(style.ink, style.paper, 0.25);
    }
    if (purpose == Purpose::Note || purpose == Purpose::Margin)
        return setBody(paragraphs, type, measure);
    const double indent = type.size * 1.25;
    Measure narrower = measure;
    narrower.width -= indent;
    Slugs slugs = setBody(paragraphs, type, narrower);
    for (Slug& slug : slugs) {
        Drawing marks;
        marks.add(slug.marks, Point{indent, 0});
        slug.marks = marks;
    }
    if (!slugs.empty())
        slugs.front().marks.add(
            badgeOf(purpose, style),
            Transform::placing({type.size * 0.45, type.lineHeight() / 2}, {1, 0}, type.size * 0.85),
            Layer::Symbols);
    return slugs;
}

/// The words with the article's number before them.
Slugs setAfterDisc(const Article& article, const Phrases& words, Typeface type, double disc, bool hanging,
                   const Measure& measure) {
    const double across = discWidthOf(article.mark, disc);
    (hanging ? type.hang : type.indent) = across + type.size * 0.35;
    Slugs slugs = setWords(words, type, measure.width);
    // It comes first for whoever copies the text, too.
    Drawing marks;
    marks.add(discOf(article.mark, disc, measure.shown->style),
              Point{plainOf(words).isRightToLeft() ? measure.width - across / 2 : across / 2,
                    type.lineHeight() / 2 - (hanging ? 0 : 0.25)});
    marks.add(slugs.front().marks);
    slugs.front().marks = marks;
    return slugs;
}

Slugs setWhole(const Article& article, const Measure& measure) {
    Typeface heading = measure.type;
    heading.size *= 1.25;
    heading.bold = true;
    Slugs slugs = article.place == Id::None
                      ? setHeading(article.title, article.anchor, measure)
                      : setAfterDisc(article, {{article.title}}, heading, heading.size * 1.25, true, measure);
    slugs.front().anchor = anchorFor(article, measure);
    for (Slug& slug : slugs)
        slug.keepWithNext = true;
    const std::size_t headingSlugs = slugs.size();
    const std::vector<Stanza> stanzas = article.abridged().stanzas;
    for (auto each = stanzas.begin(); each != stanzas.end();) {
        const Purpose purpose = each->purpose;
        std::vector<Paragraph> paragraphs;
        for (; each != stanzas.end() && each->purpose == purpose; ++each)
            paragraphs.push_back(each->paragraph);
        // An entry's last small line does not begin a column.
        slugs.back().keepWithNext = slugs.back().keepWithNext || purpose == Purpose::Margin;
        append(slugs, setPassage(purpose, paragraphs, measure), measure.type.size * 0.33);
    }
    // A heading takes more than a line of small print with it.
    for (std::size_t i = 0; i < std::min(slugs.size(), headingSlugs + 2); ++i)
        slugs[i].keepWithNext = true;
    // A short entry is read at a glance, and so stays in one column.
    const bool whole = heightOf(slugs) < measure.tallest * 0.42;
    const bool onOnePage = heightOf(slugs) < measure.tallest * (article.climax ? 1.3 : 0.8);
    for (Slug& slug : slugs) {
        slug.place = article.place;
        slug.keepOnPage = onOnePage && &slug != &slugs.back();
        slug.keepWithNext = (slug.keepWithNext || whole) && &slug != &slugs.back();
    }
    return slugs;
}

/// Entries with nothing to say.
Slugs setTogether(std::span<const Article> articles, const Measure& measure) {
    Typeface type = measure.type;
    type.size = std::min(type.size, eightPoints * 1.06);
    Phrases words;
    for (const Article& article : articles) {
        words.push_back(
            {joined({article.mark, article.title}, ".\u00A0") + (article.title.isEmpty() ? ".\u00A0" : " "),
             true});
        for (const Stanza& stanza : article.stanzas)
            words.push_back({plainOf(stanza.paragraph.words()) + ". \u2002"});
    }
    Slugs slugs = setWords(words, type, measure.width);
    // A line has one anchor, so those of the others come on lines of no height.
    Slugs anchors;
    for (const Article& article : articles)
        anchors.push_back(
            {.keepWithNext = true, .anchor = anchorFor(article, measure), .place = article.place});
    append(anchors, std::move(slugs), 0);
    return anchors;
}

bool beginsInBold(const Stanza& stanza) {
    const Phrases& words = stanza.paragraph.words();
    return stanza.paragraph.kind == Paragraph::Kind::Plain && words.size() > 1 && words.front().bold;
}

/// What is read aloud is in italics, and a dot parts one thing from the next. The boss's entry has a
/// paragraph for each label, as has a section that is all labels, which then needs no title.
std::vector<Paragraph> runTogether(const Article& article) {
    const bool labelled = article.place == Id::None && std::ranges::all_of(article.stanzas, beginsInBold);
    std::vector<Paragraph> paragraphs(labelled ? 0 : 1);
    if (const QString& title = article.title; !labelled && !title.isEmpty())
        paragraphs.front().words() = {
            {title + (title.back().isPunct() && !title.endsWith(')') ? "" : "."), true}};
    const Stanza* before = nullptr;
    for (const Stanza& stanza : article.stanzas) {
        Paragraph own = stanza.paragraph;
        for (Phrase& phrase : own.words())
            phrase.italic = (phrase.italic && stanza.need == essential) != (stanza.purpose == Purpose::Seen);
        if (labelled || (article.climax && beginsInBold(stanza)) || own.kind != Paragraph::Kind::Plain ||
            paragraphs.back().kind != Paragraph::Kind::Plain) {
            paragraphs.push_back(std::move(own));
        } else if (Phrases& last = paragraphs.back().words(); !own.words().empty()) {
            const bool parted = before &&
                                (before->purpose != Purpose::Seen || stanza.purpose == Purpose::Margin) &&
                                !beginsInBold(stanza);
            if (!last.empty())
                last.push_back({parted ? "\u00A0• " : " "});
            last.insert(last.end(), own.words().begin(), own.words().end());
        }
        before = &stanza;
    }
    return paragraphs;
}

} // namespace

Drawing discOf(const QString& mark, double size, const Style& style, const QString& link) {
    const double reach = std::max(0.001, (discWidthOf(mark, size) - size) / 2);
    Drawing art;
    art.add(Layer::Doors, Stroke{{{{-reach, 0}, {reach, 0}}}, size, style.ink});
    art.add(Layer::Labels, Lettering{mark, baselineFor({}, size * numberToDisc), size * numberToDisc,
                                     style.paper, Face::Bold, Align::Centre, std::nullopt, link});
    return art;
}

Slugs setHeading(const QString& title, const QString& anchor, const Measure& measure) {
    Typeface type = measure.type;
    type.size *= 1.35;
    type.bold = true;
    Slugs slugs = setWords({{title}}, type, measure.width);
    slugs.front().anchor = Anchor{.name = anchor, .title = title, .depth = measure.depth};
    Slug& last = slugs.back();
    last.marks.add(Layer::Walls,
                   Stroke{{{{0, last.height}, {measure.width, last.height}}}, 0.3, type.colour, Nib::Flat});
    last.height += 0.4;
    for (Slug& slug : slugs)
        slug.keepWithNext = true;
    return slugs;
}

Slugs setSpaciously(const Articles& articles, const Measure& measure) {
    constexpr int mostTogether = 6;
    const auto isSilent = [](const Article& each) { return each.place != Id::None && !each.saysSomething(); };
    Slugs slugs;
    for (auto each = articles.begin(); each != articles.end();) {
        const auto end = std::find_if_not(
            each, each + std::min<std::ptrdiff_t>(mostTogether, articles.end() - each), isSilent);
        append(slugs, end == each ? setWhole(*each, measure) : setTogether({each, end}, measure),
               measure.type.size * (end == each ? 1.25 : 0.7));
        each = std::max(end, each + 1);
    }
    return slugs;
}

Slugs setSmall(const Articles& articles, const Measure& measure) {
    Slugs slugs;
    for (const Article& article : articles) {
        Typeface type = measure.type;
        Slugs own = setWords({{article.title, true}}, type, measure.width);
        own.front().anchor = anchorFor(article, measure);
        type.size = std::min(type.size, eightPoints * 1.1);
        type.hang = 3;
        for (const Stanza& stanza : article.stanzas) {
            own.back().keepWithNext = true;
            append(own, setWords(stanza.paragraph.words(), type, measure.width), 0);
        }
        append(slugs, std::move(own), measure.type.size * 0.45);
    }
    return slugs;
}

Slugs setClosely(const Article& article, const Measure& measure) {
    constexpr double inset = 1.2;
    constexpr std::size_t fewLines = 4; // stay in one column
    const bool entry = article.place != Id::None;
    if (!entry && article.stanzas.empty())
        return {};
    Measure inner = measure;
    inner.width -= article.climax ? 2 * inset : 0;
    std::vector<Paragraph> paragraphs = runTogether(article);
    Slugs slugs;
    if (entry) {
        slugs = setAfterDisc(article, paragraphs.front().words(), inner.type, inner.type.size / numberToDisc,
                             false, inner);
        paragraphs.erase(paragraphs.begin());
    }
    append(slugs, setBody(paragraphs, inner.type, inner), 0.5);
    if (slugs.empty())
        return slugs;
    if (article.climax)
        slugs = inTintedBox(slugs, inset, measure);
    slugs.front().anchor = anchorFor(article, measure);
    for (Slug& slug : slugs)
        slug.keepWithNext = &slug != &slugs.back() &&
                            (slug.keepWithNext || &slug == &slugs.front() || slugs.size() <= fewLines);
    return slugs;
}

} // namespace pipdelve
