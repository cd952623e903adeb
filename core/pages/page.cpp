#include "core/pages/page.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/render/painting.h"

#include <QLocale>
#include <QPainter>
#include <QRegularExpression>

#include <map>

namespace pipdelve {

Paper paperNamed(const QString& name) {
    static const std::map<QString, QString> sizes{
        {"a4", "210x297mm"},    {"a3", "297x420mm"},   {"a5", "148x210mm"},   {"half-letter", "5.5x8.5in"},
        {"letter", "8.5x11in"}, {"legal", "8.5x14in"}, {"tabloid", "11x17in"}};
    static const QRegularExpression form(R"(^([\d.,]+)\s*([a-z]*?)\s*[x×]\s*([\d.,]+)\s*([a-z]+)$)");
    const QString given = name.trimmed().toLower();
    const auto match = form.match(sizes.contains(given) ? sizes.at(given) : given);
    const auto width = parseLength(match.captured(1) + match.captured(match.captured(2).isEmpty() ? 4 : 2));
    const auto height = parseLength(match.captured(3) + match.captured(4));
    if (!width || !height)
        throw RequestError(
            Text::tr(
                "The paper is a4, a3, a5, letter, half-letter, legal, tabloid or a size such as 24x36in, not “%1”.")
                .arg(excerpt(name)));
    constexpr int smallest = 75;
    if (std::min(*width, *height).value < smallest ||
        std::max(*width, *height).inches() > limits::pageInches + 1e-6)
        throw RequestError(
            Text::tr("The paper “%1” is outside the limits: each side runs from %2 mm to %3 in.")
                .arg(excerpt(name), QString::number(smallest), QString::number(limits::pageInches)));
    return {*width, *height};
}

QString localPaperName() {
    static const std::array letter{QLocale::UnitedStates, QLocale::Canada,   QLocale::Mexico,
                                   QLocale::Chile,        QLocale::Colombia, QLocale::Philippines,
                                   QLocale::Venezuela};
    return std::ranges::find(letter, QLocale::system().territory()) != letter.end() ? "letter" : "a4";
}

void Page::add(Drawing marks, Point offset) {
    const Box box = marks.box();
    if (!box.empty())
        panels.push_back({std::make_shared<const Drawing>(std::move(marks)), box, box.low + offset});
}

Page scaled(Page page, double factor) {
    page.paper = {{page.paper.width.value * factor}, {page.paper.height.value * factor}};
    for (Panel& panel : page.panels) {
        panel.corner = panel.corner * factor;
        panel.scale *= factor;
    }
    for (Anchor& anchor : page.anchors)
        anchor.at = anchor.at * factor;
    return page;
}

double shrinkageOnto(const Page& page, Paper paper) {
    constexpr double rounding = 1; // millimetres, by which a printer's idea of a size may differ
    if ((paper.width > paper.height) != (page.paper.width > page.paper.height))
        paper = paper.turned();
    if (paper.box().grown(rounding).contains(page.paper.box()))
        return 1;
    return std::min(paper.width.value / page.paper.width.value, paper.height.value / page.paper.height.value);
}

Page laidOn(Page page, Paper paper) {
    const double factor = shrinkageOnto(page, paper);
    page = scaled(std::move(page), factor);
    if ((paper.width > paper.height) != (page.paper.width > page.paper.height))
        paper = paper.turned();
    const Point shift = paper.box().centre() - page.paper.box().centre();
    for (Panel& panel : page.panels)
        panel.corner = panel.corner + shift;
    for (Anchor& anchor : page.anchors)
        anchor.at = anchor.at + shift;
    page.paper = paper;
    return page;
}

void paint(QPainter& painter, const Page& page, const Box& area) {
    constexpr QRgb white = 0xFFFFFFFF;
    if (page.colour != white)
        painter.fillRect(toQt(area.grown(1)), QColor(page.colour));
    for (const Panel& panel : page.panels) {
        const Point origin = panel.transform().origin;
        const Box wanted{(area.low - origin) * (1 / panel.scale), (area.high - origin) * (1 / panel.scale)};
        if (!wanted.touches(panel.window))
            continue;
        painter.save();
        painter.translate(toQt(origin));
        painter.scale(panel.scale, panel.scale);
        std::vector<Paint> ground = panel.ground;
        std::erase(ground, Paint(page.colour));
        paint(painter, ground, panel.window, wanted);
        const bool cut = panel.isCut();
        if (cut)
            painter.setClipRect(toQt(panel.window), Qt::IntersectClip);
        paint(painter, *panel.drawing, cut && wanted.contains(panel.window) ? panel.window : wanted);
        painter.restore();
    }
}

} // namespace pipdelve
