#pragma once

#include <QWidget>

#include <functional>

class QPlainTextEdit;

namespace pipdelve {

/// One entry of a table, with a box for each of its parts.
class EntryEditor : public QWidget {
public:
    /// `changed` gets the whole entry whenever the GM types.
    explicit EntryEditor(std::function<void(const QString&)> changed);

    /// The last box also takes any parts that have no title.
    void display(const QStringList& titles, const QString& entry);
    void focusFirst();

private:
    QString entry() const;

    std::function<void(const QString&)> m_changed;
    QStringList m_titles;
    QList<QPlainTextEdit*> m_boxes;
};

} // namespace pipdelve
