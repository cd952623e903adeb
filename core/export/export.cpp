#include "core/export/export.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/export/paging.h"
#include "core/export/photo.h"
#include "core/map/land.h"
#include "core/pages/single_page.h"
#include "core/render/lettering.h"

#include <QDir>
#include <QFileInfo>

namespace pipdelve {
namespace {

using Medium = ExportFormat::Medium;

void checkImageSize(double width, double height) {
    if (std::max(width, height) > limits::imageSide ||
        width * height > static_cast<double>(limits::imagePixels))
        throw RequestError(
            Text::tr(
                "The picture would be %L1 × %L2 pixels or more, past the limit of %L3 a side and %4 gigapixels.")
                .arg(std::llround(width))
                .arg(std::llround(height))
                .arg(limits::imageSide)
                .arg(limits::imagePixels / 1'000'000'000));
}

/// One picture, with the levels one under another.
void addImage(Publication& out, const std::vector<LevelView>& levels) {
    const ExportOptions& options = out.options;
    const bool pixels = out.format().medium == Medium::Pixels;
    const auto px = [&](const LevelView& shown) { return options.pixelsPerSquare / squaresToACell(shown); };
    for (const LevelView& shown : levels)
        if (pixels)
            checkImageSize(shown.roughExtent().width() * px(shown), shown.roughExtent().height() * px(shown));
    Page all{.colour = levels.front().style.paper};
    for (const LevelView& shown : levels) {
        const Page page = trueScalePage(shown, squareOf(shown, options),
                                        pixels ? weightFor({px(shown) / 5}) : 1, options.bare);
        for (Panel panel : page.panels) {
            panel.corner.y += all.paper.height.value;
            all.panels.push_back(panel);
        }
        all.paper = {std::max(all.paper.width, page.paper.width),
                     {all.paper.height.value + page.paper.height.value}};
    }
    if (pixels)
        checkImageSize(all.paper.width.value * out.pixelsPerMillimetre(),
                       all.paper.height.value * out.pixelsPerMillimetre());
    out.pages = {all};
}

/// With as many whole pixels to a square as keep both sides within `most`.
void addImageWithin(Publication& out, const std::vector<LevelView>& levels, int most) {
    int& px = out.options.pixelsPerSquare;
    const auto lower = [&](double side) {
        px = static_cast<int>(std::min(1.0, most / side) * px + 1e-6);
        if (px < 1)
            throw RequestError(Text::tr("This map cannot be had within %L1 pixels a side.").arg(most));
    };
    for (const LevelView& shown : levels)
        lower(shown.roughExtent().longerSide() / squaresToACell(shown) * px);
    for (;;) {
        addImage(out, levels);
        const int side = std::max(out.pixelSize().width(), out.pixelSize().height());
        if (side <= most)
            return;
        lower(side);
    }
}

void warnOfSize(Publication& out, int pixelsAsked) {
    const ExportOptions& options = out.options;
    const QSize size = out.pixelSize();
    if (options.tabletop && options.pixelsPerSquare < pixelsAsked)
        out.warnings << Text::tr("To keep within what %1 takes, a square has %2 pixels.")
                            .arg(needsOf(*options.tabletop).title)
                            .arg(options.pixelsPerSquare);
    if (options.view == View::Tabletop && std::max(size.width(), size.height()) > VttNeeds().mostPixels)
        out.warnings
            << Text::tr(
                   "At %L1 × %L2 pixels this is more than some tabletops can show. Choose yours, and it is kept within its limits.")
                   .arg(size.width())
                   .arg(size.height());
}

/// What the format, the layout and the tabletop decide for themselves.
ExportOptions settled(ExportOptions options) {
    const ExportFormat& format = exportFormat(options.format);
    if (options.tabletop && format.medium != Medium::Pixels &&
        !(format.medium == Medium::Scenes && options.tabletop == Vtt::Foundry))
        throw RequestError(Text::tr("%1 takes a Universal VTT file or a picture, and not %2.")
                               .arg(needsOf(*options.tabletop).title, format.title));
    if (options.tabletop && needsOf(*options.tabletop).mostBytes > 0 && options.format == "png")
        throw RequestError(
            Text::tr("A PNG cannot be kept within the megabytes that %1 takes. Choose WebP or JPEG.")
                .arg(needsOf(*options.tabletop).title));
    if (options.tabletop)
        options.mostPixels = options.mostPixels.value_or(needsOf(*options.tabletop).mostPixels);
    if (format.tabletop || options.tabletop) {
        options.bare = true;
        options.view = options.view == View::Gm ? View::Tabletop : options.view;
    }
    if (format.medium == Medium::Scenes) {
        options.secretDoors = true;
        options.style = options.style.value_or(OwnStyle{"colour"});
    }
    if (format.medium == Medium::Pages && options.layout == Layout::Recap)
        options.view = View::Explored;
    return options;
}

/// Notes what the pages hold: colour, and letters that no font has.
void inspect(Publication& out, const Style& style) {
    out.grey = style.isGrey();
    std::map<Face, QString> texts;
    std::set<const Drawing*> seen;
    for (const Page& page : out.pages)
        for (const Panel& panel : page.panels) {
            if (!seen.insert(panel.drawing.get()).second)
                continue;
            for (const auto& item : panel.drawing->layer(Layer::Labels))
                if (const auto* lettering = std::get_if<Lettering>(&item->mark))
                    texts[lettering->face] += lettering->text;
            for (const auto& item : panel.drawing->layer(Layer::Symbols))
                out.grey = out.grey && !std::holds_alternative<Picture>(item->mark);
        }
    QString missing;
    for (const auto& [face, text] : texts)
        if (const QString more = missingLetters(text, face); !missing.contains(more))
            missing += more;
    if (!missing.isEmpty() && out.format().medium != Medium::Drawing)
        out.warnings << Text::tr("No installed font has these letters, so they will be missing: %1")
                            .arg(excerpt(missing));
}

} // namespace

QSize Publication::pixelSize() const {
    const Paper& paper = pages.front().paper;
    return {static_cast<int>(std::lround(paper.width.value * pixelsPerMillimetre())),
            static_cast<int>(std::lround(paper.height.value * pixelsPerMillimetre()))};
}

int Publication::sheetsOfPaper() const {
    const auto count = static_cast<int>(pages.size());
    return options.isTwoSided() ? (count + 1) / 2 : count;
}

Publication layOut(const Map& map, ExportOptions options, const Progress& progress) {
    const ExportFormat& format = exportFormat(options.format);
    options = settled(std::move(options));
    if (options.square.value < 1 || options.square.value > 1000)
        throw RequestError(Text::tr("A square on paper is from 1 mm to 1,000 mm."));
    Publication out{options, titleOf(map)};
    const std::vector<LevelView> levels = levelViewsOf(map, options, progress, out.warnings);
    if (format.tabletop && format.medium == Medium::Pixels &&
        (levels.size() > 1 || isWilderness(map, levels.front().level)))
        throw RequestError(
            Text::tr("A Universal VTT file holds one dungeon level. Choose one, or export a picture."));
    if (format.medium == Medium::Pages)
        addPages(out, levels, map);
    else if (format.medium == Medium::Pixels && options.mostPixels)
        addImageWithin(out, levels, *options.mostPixels);
    else if (format.medium == Medium::Pixels || format.medium == Medium::Drawing)
        addImage(out, levels);
    if (format.medium == Medium::Pixels)
        warnOfSize(out, options.pixelsPerSquare);
    if (format.prepare)
        format.prepare(out, levels, map);
    inspect(out, levels.front().style);
    return out;
}

void writePublication(const Publication& publication, const QString& path, const Progress& progress) {
    const Progress report = progress ? progress : [](double) {};
    const QDir beside = QFileInfo(path).dir();
    if (publication.format().medium == Medium::Text)
        for (const auto& [name, bytes] : publication.pictures) {
            beside.mkdir(QFileInfo(name).path());
            writeFile(beside.filePath(name), bytes);
        }
    if (const std::optional<Vtt>& tabletop = publication.options.tabletop;
        tabletop && needsOf(*tabletop).pictureApart && publication.format().tabletop) {
        const QString suffix = needsOf(*tabletop).picture;
        writeFile(beside.filePath(QFileInfo(path).completeBaseName() + '.' + suffix),
                  photoOf(publication, suffix, report));
    }
    writeFile(path, [&](QIODevice& file) { publication.format().write(publication, file, report); });
}

} // namespace pipdelve
