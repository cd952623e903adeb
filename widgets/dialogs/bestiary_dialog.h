#pragma once

#include "core/map/map.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace pipdelve {

class CreatureForm;
class Document;

/// The GM's creatures and those of the map, to import, rewrite and put in an area. What it changes in the map
/// is one undo entry.
class BestiaryDialog : public QDialog {
public:
    /// `place` is the area or the hex that a creature can be put in, if there is one. Throws FileError if the
    /// bestiary cannot be read.
    BestiaryDialog(Document& document, Id place, QWidget* parent);
    void reject() override;

    /// Shows the dialog, or else why it cannot be shown.
    static void openFor(Document& document, Id place, QWidget* parent);

private:
    struct Kept {
        Creature creature;
        std::optional<Creature> was; ///< when the dialog opened
        bool inLibrary = true;       ///< or else only in the map, or built in
        bool builtIn = false;
    };

    QLayout* makeButtons();
    QLayout* makeClosing();
    void list(const QString& current);
    void showCurrent();
    Kept* current();
    void add(const Bestiary& creatures);
    void importFrom(const QByteArray& bytes);
    void guarded(const std::function<void()>& action);
    Bestiary library() const;
    void finish(bool put);

    Document& m_document;
    Id m_place;
    std::vector<Kept> m_all;
    bool m_changed = false;

    QLineEdit* m_search;
    QCheckBox* m_builtIn;
    QListWidget* m_names;
    QLabel* m_empty;
    CreatureForm* m_form;
    QSpinBox* m_count;
    QPushButton* m_put = nullptr;
    QPushButton* m_delete = nullptr;
};

} // namespace pipdelve
