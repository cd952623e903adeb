#pragma once

#include "core/export/export.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QTimer>

#include <atomic>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace pipdelve {

class Document;
class ExportForm;

/// The choices, a live preview of the very pages, and the ways out: a file, a printer, the clipboard.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(Document& document, QWidget* parent);
    ~ExportDialog() override;

    void offerTonightsPack();

Q_SIGNALS:
    void exported(const QString& message);
    void entranceWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Preview {
        std::shared_ptr<const Publication> publication;
        QImage picture;
        QString failure;
        bool crowded = false; ///< it failed for want of room
    };

    void invalidate(bool layoutToo);
    void startPreview();
    void showPreview();
    /// Runs `work` on the publication in the background, and reports a failure. True if it was done.
    bool deliver(const QString& label, const std::function<void(const Publication&, const Progress&)>& work);
    void save();
    void print();
    void copy();

    Document& m_document;
    ExportForm* m_form;
    QLabel* m_picture;
    QPlainTextEdit* m_text;
    QLabel* m_summary;
    QLabel* m_warnings;
    QSpinBox* m_page;
    QPushButton* m_save;
    QPushButton* m_print;
    QPushButton* m_copy;
    QPushButton* m_markEntrance;
    QPushButton* m_largerPaper;
    QPushButton* m_bothSides;

    std::shared_ptr<const Publication> m_publication;
    QTimer m_delay;
    QFutureWatcher<Preview> m_watcher;
    std::atomic<bool> m_obsolete = false;
};

/// The first page as pixels, scaled down if it would be too large for a clipboard. Throws Error.
QImage pictureForClipboard(const Publication& publication);

} // namespace pipdelve
