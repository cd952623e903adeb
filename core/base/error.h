#pragma once

#include <QString>

#include <stdexcept>

namespace pipdelve {

/// A refusal, with one translated sentence that names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// A file cannot be read or written.
class FileError : public Error {
public:
    using Error::Error;
};

/// What was asked for is wrong or impossible.
class RequestError : public Error {
public:
    using Error::Error;
};

} // namespace pipdelve
