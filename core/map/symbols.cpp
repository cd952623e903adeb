#include "core/map/symbols.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QColor>
#include <QXmlStreamReader>

namespace pipdelve {

SymbolEntry describeSymbol(const QString& name, const QByteArray& svg) {
    SymbolEntry entry{name};
    QXmlStreamReader xml(svg);
    xml.readNextStartElement();
    const auto wordsOf = [attributes = xml.attributes()](const char* attribute) {
        return attributes.value(attribute).toString().split(' ', Qt::SkipEmptyParts);
    };
    const auto require = [&](bool sound, const char* attribute) {
        if (!sound)
            throw FileError(Text::tr("In the symbol “%1”, %2 makes no sense.").arg(name, attribute));
    };
    const auto oneOf = [&]<class E>(const char* attribute, E usual) {
        const std::optional<E> value = named<E>(wordsOf(attribute).value(0, nameOf(usual)));
        require(value.has_value(), attribute);
        return *value;
    };
    const auto squaresAt = [&](const char* attribute, int index) {
        const double units = wordsOf(attribute).value(index).toDouble();
        require(units > 0, attribute);
        return units / 100;
    };

    entry.size = {squaresAt("viewBox", 2), squaresAt("viewBox", 3)};
    constexpr double usualFootprint = 0.92; // of the picture, which has a margin
    entry.footprint = wordsOf("data-footprint").isEmpty()
                          ? entry.size * usualFootprint
                          : Point{squaresAt("data-footprint", 0), squaresAt("data-footprint", 1)};
    entry.group = wordsOf("data-group").value(0);
    entry.stance = oneOf("data-stance", Stance::Loose);
    entry.fit = oneOf("data-fit", Fit::Fixed);
    if (const QStringList shape = wordsOf("data-blocks-sight"); !shape.isEmpty()) {
        require(shape[0] == "round" || shape[0] == "square", "data-blocks-sight");
        const double half = squaresAt("data-blocks-sight", 1) / 2;
        entry.blocksSight =
            shape[0] == "round" ? ellipse({}, half, half, 6) : rectangle(Box::around({}, half));
    }
    if (const QStringList light = wordsOf("data-light"); !light.isEmpty()) {
        require(light[0].toDouble() > 0 && QColor(light.value(1)).isValid(), "data-light");
        entry.light = {light[0].toDouble(), QColor(light[1]).rgb()};
    }
    if (const QStringList leads = wordsOf("data-leads"); !leads.isEmpty()) {
        require(leads.size() == 2 && (leads[0] == "up" || leads[0] == "down"), "data-leads");
        entry.levelsDown = leads[0] == "up" ? -1 : 1;
        entry.otherEnd = leads[1];
    }
    if (!wordsOf("data-site").isEmpty())
        entry.site = oneOf("data-site", SiteKind::Wonder);
    QStringList traits = wordsOf("data-traits");
    entry.flat = traits.removeOne("flat");
    entry.beneath = traits.removeOne("beneath");
    entry.overhead = traits.removeOne("overhead");
    entry.plentiful = traits.removeOne("plentiful");
    entry.startsHidden = traits.removeOne("hidden");
    entry.upright = traits.removeOne("upright");
    entry.convention = traits.removeOne("convention");
    require(traits.isEmpty(), "data-traits");

    while (xml.readNextStartElement()) {
        if (xml.name() == u"title")
            entry.title = translatedName(xml.readElementText());
        else if (xml.name() == u"desc")
            entry.keywords = xml.readElementText();
        else
            break;
    }
    return entry;
}

const std::vector<SymbolEntry>& symbolCatalogue() {
    static const std::vector<SymbolEntry> catalogue = [] {
        std::vector<SymbolEntry> entries;
        const QStringList forms = resourceNames("symbols/forms");
        for (const QString& name : resourceNames("symbols")) {
            SymbolEntry& entry =
                entries.emplace_back(describeSymbol(name, resource("symbols/" + name + ".svg")));
            entry.forms << "symbols/" + name;
            for (int form = 2; forms.contains(name + '-' + QString::number(form)); ++form)
                entry.forms << "symbols/forms/" + name + '-' + QString::number(form);
        }
        return entries;
    }();
    return catalogue;
}

const SymbolEntry* findSymbol(const QString& name) {
    const auto& all = symbolCatalogue();
    const auto found = std::ranges::lower_bound(all, name, std::less<>(), &SymbolEntry::name);
    return found != all.end() && found->name == name ? &*found : nullptr;
}

} // namespace pipdelve
