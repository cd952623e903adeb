#pragma once

#include <QTextEdit>

#include <functional>

namespace pipdelve {

/// Plain text that is kept in the map as it is typed. It is as tall as its text, so that a panel reads as a
/// page.
class TextBox : public QTextEdit {
public:
    /// `write` returns false if the text was refused.
    TextBox(const QString& name, const QString& title, std::function<QString()> read,
            const std::function<bool(const QString&)>& write);

    /// Shows what the map has, unless that comes of typing here.
    void refresh();

private:
    std::function<QString()> m_read;
    bool m_writing = false;
};

} // namespace pipdelve
