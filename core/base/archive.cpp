#include "core/base/archive.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QBuffer>
#include <quazip/quazipfile.h>

namespace pipdelve {
namespace {

FileError tooLarge() {
    return FileError(Text::tr("it unpacks to more than the limit of %1 MB.")
                         .arg(limits::unpackedBytes / limits::megabyte));
}
FileError tooMany() {
    return FileError(Text::tr("it has more than the limit of %L1 entries.").arg(limits::archiveEntries));
}

QString seemsToBe(const QByteArray& bytes) {
    if (bytes.isEmpty())
        return Text::tr("the file is empty.");
    if (bytes.startsWith("PK"))
        return Text::tr("the file is damaged or cut short.");
    if (const QString kind = kindOfFile(bytes); !kind.isEmpty())
        return Text::tr("it is %1, not a Pipdelve file.").arg(kind);
    return Text::tr("it is not a Pipdelve file.");
}

/// As it was before a file manager packed it again: without a folder round it all, or that program's own
/// files.
Archive tidied(Archive entries) {
    Archive archive;
    for (auto& [name, bytes] : entries)
        if (const QString path = QString(name).replace('\\', '/'), file = path.section('/', -1);
            !file.isEmpty() && !file.startsWith('.') && file != "Thumbs.db" && file != "desktop.ini") {
            if (!archive.emplace(path, std::move(bytes)).second)
                throw FileError(Text::tr("its entry “%1” is damaged.").arg(excerpt(name)));
        }
    const QString folder = archive.empty() ? QString() : archive.begin()->first.section('/', 0, 0) + '/';
    if (!std::ranges::all_of(archive, [&](const auto& entry) { return entry.first.startsWith(folder); }))
        return archive;
    Archive inner;
    for (auto& [name, bytes] : archive)
        inner[name.mid(folder.size())] = std::move(bytes);
    return inner;
}

} // namespace

QByteArray zipped(const Archive& archive) {
    qint64 total = 0;
    for (const auto& [name, bytes] : archive)
        total += bytes.size();
    if (total > limits::unpackedBytes)
        throw tooLarge();
    if (std::ssize(archive) > limits::archiveEntries)
        throw tooMany();

    // Built in memory: closing a QuaZip would commit a QSaveFile, whether or not all went well.
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.setUtf8Enabled(true);
    bool sound = zip.open(QuaZip::mdCreate);
    for (const auto& [name, bytes] : archive) {
        QuaZipNewInfo info(name);
        info.dateTime = QDateTime(QDate(2000, 1, 1), QTime(12, 0));
        info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
        QuaZipFile entry(&zip);
        sound = sound && entry.open(QIODevice::WriteOnly, info) && entry.write(bytes) == bytes.size();
        if (sound)
            entry.close();
        sound = sound && entry.getZipError() == ZIP_OK;
    }
    zip.close();
    if (!sound || zip.getZipError() != ZIP_OK)
        throw FileError(Text::tr("it could not be compressed."));
    return buffer.data();
}

Archive unzipped(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    QuaZip zip(&buffer);
    if (!bytes.startsWith("PK") || !zip.open(QuaZip::mdUnzip))
        throw FileError(seemsToBe(bytes));
    if (zip.getEntriesCount() > limits::archiveEntries)
        throw tooMany();
    // Each entry is held to the size that it claims, so the claims can be added up before anything is
    // unpacked.
    quint64 claimed = 0;
    for (const QuaZipFileInfo64& info : zip.getFileInfoList64()) {
        claimed += info.uncompressedSize;
        if (std::max(claimed, info.uncompressedSize) > limits::unpackedBytes)
            throw tooLarge();
    }
    Archive archive;
    qint64 room = limits::unpackedBytes;
    for (bool more = zip.goToFirstFile(); more; more = zip.goToNextFile()) {
        const QString name = zip.getCurrentFileName();
        const auto damaged = [&] {
            return FileError(Text::tr("its entry “%1” is damaged.").arg(excerpt(name)));
        };
        QuaZipFile entry(&zip);
        if (archive.contains(name) || !entry.open(QIODevice::ReadOnly))
            throw damaged();
        if (entry.usize() < 0 || entry.usize() > room)
            throw tooLarge();
        room -= entry.usize();
        QByteArray& content = archive[name];
        content.reserve(entry.usize());
        for (QByteArray part; !(part = entry.read(limits::megabyte)).isEmpty(); content += part)
            if (content.size() + part.size() > entry.usize())
                throw damaged();
        const bool whole = entry.getZipError() == UNZ_OK && content.size() == entry.usize();
        entry.close(); // which is when the checksum is compared
        if (!whole || entry.getZipError() != UNZ_OK)
            throw damaged();
    }
    if (zip.getZipError() != UNZ_OK)
        throw FileError(seemsToBe(bytes));
    return tidied(std::move(archive));
}

} // namespace pipdelve
