#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QStringList>

#include <QLockFile>
#include <functional>
#include <memory>

namespace pipdelve {

/// The whole of a file of at most `limit` bytes. Throws FileError.
QByteArray readFile(const QString& path, qint64 limit);

/// Replaces `path` with what `write` produces, or, if anything fails or `write` throws, leaves it as it
/// was. Throws FileError.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

/// Returns only once the bytes are on the disk. Throws FileError.
void appendToFile(const QString& path, const QByteArray& bytes);
/// Makes a write past a quota fail like any other, with a message, rather than end the program.
void failWritesPastQuota();

/// Null if a running program holds it, or it cannot be made. One left by a crash is taken over.
std::unique_ptr<QLockFile> heldLock(const QString& path);

/// A file built into the program, such as "tables/encounter.tsv".
QByteArray resource(const QString& path);

/// The built-in files of one folder, sorted, without their extensions.
QStringList resourceNames(const QString& folder);

/// "a PDF", "a picture" and so on, by the first bytes. Empty for text and for what is not known.
QString kindOfFile(const QByteArray& bytes);
/// Decodes UTF-8, or what a byte order mark names, and makes every line end in LF. What is neither is read as
/// Windows-1252, as format 1 promises, with a warning.
QString decodeText(const QByteArray& bytes, QStringList* warnings = nullptr);

} // namespace pipdelve
