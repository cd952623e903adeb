#pragma once

#include "core/adventure/lore.h"
#include "core/map/map.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QTableWidget;

namespace pipdelve {

class Document;
class EntryEditor;

/// Every table and deck, to add to, rewrite and weight. The changes are one undo entry when it closes.
class TablesDialog : public QDialog {
public:
    TablesDialog(Document& document, const QString& first, QWidget* parent);
    void accept() override;
    void reject() override;

private:
    QLayout* makeButtons();
    void listTables();
    void showTable();
    QString title() const;
    void showOdds();
    void showEntry();
    void rewriteEntry(const QString& text);
    void readRows();
    void setTable(const Table& table);
    /// Shows what is wrong, or what one draw gives. Returns whether all is well.
    bool review();
    void guarded(const std::function<void()>& action);
    void addRow();
    void dropRows();
    void newTable();
    void newLore(Source source);
    void importTable(const QString& fileName, const QByteArray& bytes);

    Document& m_document;
    Kit m_kit;
    QString m_name;
    QLineEdit* m_search;
    QListWidget* m_names;
    QTableWidget* m_rows;
    EntryEditor* m_editor;
    QLabel* m_help;
    QLabel* m_verdict;
    QPushButton* m_restore = nullptr;
    QCheckBox* m_keep;
};

} // namespace pipdelve
