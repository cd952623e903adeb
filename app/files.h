#pragma once

#include "widgets/document.h"
#include <QLockFile>

class QWidget;

namespace pipdelve {

/// New, Open and Save. Each reports its own failures, and returns whether it was done.
class Files : public QObject {
    Q_OBJECT
public:
    Files(Document& document, QWidget* window);

    /// Asks about unsaved work. False if the GM wants to stay with it.
    bool mayLeave();
    bool startBlank();
    /// One of resources/examples, as a map that has no file yet.
    bool startExample(const QString& name);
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
    bool import(const QString& path);
    bool importAsLevel(const QString& path);
    Map blankWithLibrary();
    bool offerBackup(const QString& path, const QString& cause);
    /// Notes that this window has the file open. False if another has too.
    bool claim(const QString& path);
    bool saveTo(const QString& path);
    void remember(const QString& path, bool present);

    Document& m_document;
    QWidget* m_window;
    std::unique_ptr<QLockFile> m_claim;
};

} // namespace pipdelve
