#pragma once

#include "widgets/document.h"

class QWidget;

namespace pipdelve {

/// New, Open and Save. Each reports its own failures, and returns whether it was done.
class Files : public QObject {
    Q_OBJECT
public:
    Files(Document& document, QWidget* window) : m_document(document), m_window(window) {}

    /// Asks about unsaved work. False if the GM wants to stay with it.
    bool mayLeave();
    bool startBlank();
    bool open();
    bool open(const QString& path);
    bool save();
    bool saveAs();

    static QStringList recent();

Q_SIGNALS:
    void recentChanged();
    void saved(const QString& message);

private:
    bool saveTo(const QString& path);
    void remember(const QString& path, bool present);

    Document& m_document;
    QWidget* m_window;
};

} // namespace pipdelve
