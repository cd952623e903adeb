#pragma once

#include "core/tables/bestiary.h"

#include <QWidget>

#include <functional>

class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QTableWidget;

namespace pipdelve {

class CreatureForm : public QWidget {
public:
    /// `changed` gets the whole creature whenever the GM types.
    explicit CreatureForm(std::function<void(const Creature&)> changed);

    void display(const Creature& creature);
    void focusName();

private:
    void report();

    std::function<void(const Creature&)> m_changed;
    QLineEdit* m_name;
    QLineEdit* m_kind;
    QLineEdit* m_appearing;
    QSpinBox* m_xp;
    QPlainTextEdit* m_tactics;
    QTableWidget* m_stats;
    bool m_displaying = false;
};

} // namespace pipdelve
