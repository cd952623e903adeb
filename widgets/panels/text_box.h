#pragma once

#include <QTextEdit>

#include <functional>

namespace pipdelve {

/// Text that is kept in the map as it is typed. It is as tall as its text, so that a panel reads as a page.
class TextBox : public QTextEdit {
public:
    /// `write` returns false if the text was refused.
    TextBox(const QString& name, const QString& title, std::function<QString()> read,
            const std::function<bool(const QString&)>& write);

    /// Shows what the map has, unless that comes of typing here.
    void refresh();
    /// However little it holds. It starts with two.
    void setFewestLines(int lines);

protected:
    /// Both are for plain text.
    virtual QString typed() const;
    virtual void display(const QString& text);
    /// Must follow a change of the document.
    void followDocument();

private:
    void grow();
    void keepCursorInView();

    std::function<QString()> m_read;
    QString m_known; ///< as last shown or written
    int m_fewestLines = 2;
    bool m_writing = false;
};

} // namespace pipdelve
