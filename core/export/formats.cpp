#include "core/export/formats.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QFileInfo>

namespace pipdelve {

// Each is defined in its format's own file.
ExportFormat pdfFormat();
ExportFormat pngFormat();
ExportFormat svgFormat();
ExportFormat markdownFormat();
ExportFormat vttFormat(const QString& suffix);
ExportFormat photoFormat(const QString& suffix, const QString& title);
ExportFormat foundryFormat();

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> all{pdfFormat(),
                                               pngFormat(),
                                               svgFormat(),
                                               markdownFormat(),
                                               vttFormat("dd2vtt"),
                                               vttFormat("uvtt"),
                                               photoFormat("webp", "WebP"),
                                               photoFormat("jpg", "JPEG"),
                                               foundryFormat()};
    return all;
}

QStringList exportSuffixes() {
    QStringList suffixes;
    for (const ExportFormat& format : exportFormats())
        suffixes << format.suffix;
    return suffixes;
}

const ExportFormat& exportFormat(const QString& suffix) {
    return exportFormatOf('.' + suffix);
}

const ExportFormat& exportFormatOf(const QString& path) {
    const auto format = std::ranges::find(
        exportFormats(), QFileInfo(path).suffix().toLower().replace("jpeg", "jpg"), &ExportFormat::suffix);
    if (format == exportFormats().end())
        throw RequestError(Text::tr("The name “%1” does not end in a format that can be exported: .%2.")
                               .arg(QFileInfo(path).fileName(), exportSuffixes().join(", .")));
    return *format;
}

} // namespace pipdelve
