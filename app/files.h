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
    /// Adds a level from another program's file.
    bool importLevel();
    bool save();
    bool saveAs();

    static QStringList recent();

Q_SIGNALS:
    void recentChanged();
    void levelImported();
    void saved(const QString& message);

private:
    bool import(const QString& path, std::optional<bool> asLevel);
    Map blankWithLibrary();
    bool saveTo(const QString& path);
    void remember(const QString& path, bool present);

    Document& m_document;
    QWidget* m_window;
};

} // namespace pipdelve
