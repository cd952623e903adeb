#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <csignal>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pipdelve {
namespace {

/// When a disk fills up in mid-write, Qt returns a short count and sets no error, and QSaveFile would then
/// commit half a file. Writing the rest makes the system say what is wrong.
template <class File>
class WholeWrites final : public File {
public:
    using File::File;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 more = File::writeData(data + done, size - done);
            if constexpr (std::is_same_v<File, QSaveFile>)
                if (more == 0)
                    this->cancelWriting();
            if (more <= 0)
                return -1;
            done += more;
        }
        return size;
    }
};

FileError cannotWrite(const QString& path, const QString& why) {
    return FileError(Text::tr("Cannot write “%1”: %2").arg(QDir::toNativeSeparators(path), why));
}

QString fromWindows1252(const QByteArray& bytes) {
    // Qt without ICU has no such codec. It differs from Latin-1 in these 32 places only.
    static const QString high = QString::fromUtf8("€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ");
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text)
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xA0)
            letter = high[letter.unicode() - 0x80];
    return text;
}

} // namespace

QByteArray readFile(const QString& path, qint64 limit) {
    const auto refuse = [&](const QString& why) {
        return FileError(Text::tr("Cannot read “%1”: %2").arg(QDir::toNativeSeparators(path), why));
    };
    if (QFileInfo(path).isDir())
        throw refuse(Text::tr("it is a folder."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw refuse(file.errorString() + '.');
    QByteArray bytes;
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray more = file.read(limits::megabyte);
        if (file.error() != QFile::NoError)
            throw refuse(file.errorString() + '.');
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw refuse(Text::tr("it is larger than the limit of %1 MB.").arg(limit / limits::megabyte));
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    const QFileInfo target(path);
    if (target.isDir())
        throw cannotWrite(path, Text::tr("it is a folder."));
    // Renaming over a device or a pipe would destroy it.
    if (target.exists() && !target.isFile())
        throw cannotWrite(path, Text::tr("it is not an ordinary file."));
    if (!target.dir().exists())
        throw cannotWrite(path, Text::tr("its folder does not exist."));
    WholeWrites<QSaveFile> file(path);
    // Unbuffered, because QSaveFile::commit() overlooks a failure of its last flush.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw cannotWrite(path, file.errorString() + '.');
    write(file);
    if (file.error() != QFile::NoError || !file.commit())
        throw cannotWrite(path, file.errorString() + '.');
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void appendToFile(const QString& path, const QByteArray& bytes) {
    WholeWrites<QFile> file(path);
    if (!file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered) ||
        file.write(bytes) != bytes.size())
        throw cannotWrite(path, file.errorString() + '.');
#ifdef Q_OS_WIN
    if (_commit(file.handle()) != 0)
#else
    if (fsync(file.handle()) != 0)
#endif
        throw cannotWrite(path, qt_error_string(errno) + '.');
}

void failWritesPastQuota() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

std::unique_ptr<QLockFile> heldLock(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(0);
    if (lock->tryLock(0))
        return lock;
    // A lock that names no owner was cut off as it was made. Qt removes none that is still held.
    qint64 owner = 0;
    const bool nameless =
        lock->error() == QLockFile::LockFailedError && !lock->getLockInfo(&owner, nullptr, nullptr);
    return nameless && lock->removeStaleLockFile() && lock->tryLock(0) ? std::move(lock) : nullptr;
}

QByteArray resource(const QString& path) {
    return readFile(":/" + path, limits::importBytes);
}

QStringList resourceNames(const QString& folder) {
    QStringList names;
    for (const QFileInfo& file : QDir(":/" + folder).entryInfoList(QDir::Files))
        names << file.baseName();
    names.sort();
    return names;
}

QString kindOfFile(const QByteArray& bytes) {
    if (bytes.isEmpty())
        return Text::tr("an empty file");
    if (bytes.startsWith("PK\x03"))
        return Text::tr("a zip archive, such as a Pipdelve map or a workbook");
    if (bytes.startsWith("%PDF"))
        return Text::tr("a PDF");
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF") || bytes.startsWith("GIF8") ||
        bytes.left(300).contains("<svg"))
        return Text::tr("a picture");
    return bytes.left(100).trimmed().startsWith('<') ? Text::tr("a web page") : QString();
}

QString decodeText(const QByteArray& bytes, QStringList* warnings) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        decoder.hasError() && warnings)
        *warnings
            << (encoding
                    ? Text::tr("Line %1 has a letter that cannot be read.")
                    : Text::tr(
                          "Line %1 is not UTF-8, so the whole file is read as Windows-1252. Check its accents."))
                   .arg(line);
    if (decoder.hasError() && !encoding)
        text = fromWindows1252(bytes);
    if (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace pipdelve
