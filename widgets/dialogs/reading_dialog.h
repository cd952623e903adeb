#pragma once

#include "core/tables/grids.h"
#include "core/tables/reading.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;

namespace pipdelve {

/// What a file's grids are to become.
struct ReadingTarget {
    /// What a reading gives, as it is shown.
    struct Preview {
        QString summary;
        QStringList headings;
        std::vector<QStringList> rows;
        QStringList warnings;
    };

    std::vector<Role> roles;
    std::function<Grids(const QByteArray&, Separator)> grids;
    std::function<Reading(const Grid&)> propose;
    std::function<Reading(const Grid&, std::optional<std::size_t>)> proposeWith;
    std::function<Preview(const Grid&, const Reading&)> preview; ///< throws Error
    QStringList answers;  ///< what can be done with the one that is shown
    QString answerForAll; ///< and with them all, if there are several
};

/// Shows how a file is read, with all that it gives and all that is passed over, and lets the GM change that.
class ReadingDialog : public QDialog {
public:
    /// Throws FileError if the bytes hold no grid.
    ReadingDialog(QWidget* parent, const QString& title, QByteArray bytes, ReadingTarget target);

    /// Once it is accepted: the index of the answer, which is past the last for "all".
    int answer() const { return m_answer; }
    /// The one that was shown or, for "all", those that are ticked.
    std::vector<std::pair<Grid, Reading>> taken() const;

private:
    QLayout* makeSettings();
    QLayout* makeAnswers();
    void split(Separator separator);
    void listGrids();
    void showGrid();
    void setRole(int column, Role role);
    void showResult();
    std::size_t current() const;
    const Grid& grid() const { return m_grids.all.at(current()); }
    Reading& reading() { return m_readings.at(current()); }
    bool canBeRead(std::size_t index) const;

    QByteArray m_bytes;
    ReadingTarget m_target;
    Grids m_grids;
    std::vector<Reading> m_readings;
    int m_answer = 0;

    QListWidget* m_tables;
    QComboBox* m_heading = nullptr;
    QLineEdit* m_dice;
    QLabel* m_diceLabel;
    QTableWidget* m_cells;
    QLabel* m_summary;
    QTableWidget* m_result;
    QPlainTextEdit* m_warnings;
    QList<QPushButton*> m_answers;
    QPushButton* m_all = nullptr;
};

/// The bytes of a file that the GM picks, with its name. None if the GM cancels. Throws FileError.
std::optional<std::pair<QString, QByteArray>> askForGridFile(QWidget* parent, const QString& title,
                                                             const QString& morePatterns = {});

} // namespace pipdelve
