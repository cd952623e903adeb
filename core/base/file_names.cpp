#include "core/base/file_names.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QFileInfo>

namespace pipdelve {

void checkEnding(const QString& path, const QString& suffix) {
    static const QStringList known =
        QString("pipdelve pipdelvepack pdf png jpg jpeg webp svg md html json dd2vtt uvtt csv tsv xlsx ods")
            .split(' ');
    const QFileInfo file(path);
    if (const QString ending = file.suffix().toLower(); ending != suffix && known.contains(ending))
        throw RequestError(Text::tr("“%1” is named like another kind of file. Let its name end in .%2.")
                               .arg(file.fileName(), suffix));
}

void checkNotAmong(const QString& output, const QStringList& inputs) {
    for (const QString& input : inputs)
        if (QFileInfo::exists(input) && QFileInfo(input) == QFileInfo(output))
            throw RequestError(
                Text::tr("“%1” is being read, so it cannot be written over. Choose another name.")
                    .arg(QFileInfo(output).fileName()));
}

} // namespace pipdelve
