#include "core/map/symbols.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QXmlStreamReader>

namespace pipdelve {
namespace {

SymbolEntry describe(const QString& name) {
    SymbolEntry entry{name};
    QXmlStreamReader xml(resource("symbols/" + name + ".svg"));
    xml.readNextStartElement();
    const QStringList box = xml.attributes().value("viewBox").toString().split(' ');
    entry.size = Point{box.value(2).toDouble(), box.value(3).toDouble()} * 0.01;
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

} // namespace

const std::vector<SymbolEntry>& symbolCatalogue() {
    static const std::vector<SymbolEntry> catalogue = [] {
        std::vector<SymbolEntry> entries;
        for (const QString& name : resourceNames("symbols"))
            entries.push_back(describe(name));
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
