#include "widgets/prompts.h"

#include "core/base/error.h"
#include "core/base/file_names.h"
#include "core/base/text.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace pipdelve {
namespace {

QString chosenIn(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
    return path;
}

QString lastFolder() {
    return QSettings().value("folder", QDir::homePath()).toString();
}

} // namespace

void showProblem(QWidget* parent, const QString& message) {
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(), message, QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, QApplication::applicationDisplayName(), question + "\n\n" + detail,
                    QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        const auto role = buttons.isEmpty()
                              ? QMessageBox::AcceptRole
                              : (buttons.size() + 1 == answers.size() ? QMessageBox::RejectRole
                                                                      : QMessageBox::DestructiveRole);
        buttons << box.addButton(answer, role);
    }
    box.setDefaultButton(qobject_cast<QPushButton*>(buttons.front()));
    box.setEscapeButton(buttons.back());
    box.exec();
    return static_cast<int>(buttons.contains(box.clickedButton()) ? buttons.indexOf(box.clickedButton())
                                                                  : answers.size() - 1);
}

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                      const QString& suffix) {
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\x00-\x1f])");
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QString(name).replace(unsafe, " ").simplified().left(60) + '.' + suffix);
    for (;;) {
        QString path = chosenIn(dialog);
        try {
            checkEnding(path, suffix);
            return path;
        } catch (const RequestError& error) {
            showProblem(parent, error.message());
        }
    }
}

} // namespace pipdelve
