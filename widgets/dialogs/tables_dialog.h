#pragma once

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
    void readRows();
    void setTable(const Table& table);
    /// Shows what is wrong, or what one draw gives. Returns whether all is well.
    bool review();
    void guarded(const std::function<void()>& action);
    void addRow();
    void dropRows();
    void newTable();
    void importTable();

    Document& m_document;
    Kit m_kit;
    QString m_name;
    QLineEdit* m_search;
    QListWidget* m_names;
    QTableWidget* m_rows;
    QLabel* m_help;
    QLabel* m_verdict;
    QPushButton* m_restore = nullptr;
    QCheckBox* m_keep;
};

} // namespace pipdelve
