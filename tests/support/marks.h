#pragma once

#include <QString>

namespace pipdelve::test {

/// With the characters of docs/file-format.md for <b> bold, <i> italic, <c>name<=>words<c> a creature, <*> a
/// bullet, <1> a number, <|> a cell and <p> a picture.
inline QString marked(QString text) {
    char16_t code = 0xFDE0;
    for (const char* mark : {"<b>", "<i>", "<c>", "<=>", "<*>", "<1>", "<|>", "<p>"})
        text.replace(mark, QChar(code++));
    return text;
}

} // namespace pipdelve::test
