#include "widgets/parts.h"

#include "core/base/files.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QIconEngine>
#include <QMessageBox>
#include <QPainter>
#include <QRegularExpression>
#include <QSettings>
#include <QSvgRenderer>
#include <QToolButton>

namespace pipdelve {
namespace {

class TintedIcon final : public QIconEngine {
public:
    explicit TintedIcon(QString name) : m_name(std::move(name)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        QSvgRenderer(
            resource("icons/" + m_name + ".svg").replace("\"#000\"", '"' + colour.name().toLatin1() + '"'))
            .render(painter, rect);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }
    QIconEngine* clone() const override { return new TintedIcon(m_name); }

private:
    QString m_name;
};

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

QIcon iconNamed(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name));
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* noteLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.92);
    label->setFont(font);
    QPalette palette = label->palette();
    QColor faint = palette.color(QPalette::WindowText);
    faint.setAlphaF(0.72F);
    palette.setColor(QPalette::WindowText, faint);
    label->setPalette(palette);
    return label;
}

QPushButton* button(const QString& text, const std::function<void()>& pressed) {
    auto* made = new QPushButton(text);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, pressed);
    return made;
}

QWidget* actionButton(QAction* action) {
    auto* made = new QToolButton;
    made->setDefaultAction(action);
    made->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return made;
}

QWidget* closeButtonFor(QDialog& dialog) {
    auto* row = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(row, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return row;
}

QScrollArea* scrolling(QWidget* page) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

QComboBox* comboBox(const QStringList& items, int current, const std::function<void(int)>& picked) {
    auto* box = new QComboBox;
    box->addItems(items);
    box->setCurrentIndex(current);
    QObject::connect(box, &QComboBox::activated, box, picked);
    return box;
}

void placeInTabOrder(QWidget& page) {
    const auto isStop = [](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && !widget->isWindow();
    };
    QWidget* const parent = page.parentWidget();
    QWidget* before = parent->previousInFocusChain();
    while (before != parent && (!isStop(before) || page.isAncestorOf(before)))
        before = before->previousInFocusChain();
    QList<QWidget*> stops;
    for (QWidget* each = page.nextInFocusChain(); each != &page; each = each->nextInFocusChain())
        if (page.isAncestorOf(each) && isStop(each))
            stops << each;
    for (QWidget* stop : stops)
        QWidget::setTabOrder(std::exchange(before, stop), stop);
}

QString plainTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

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
    return chosenIn(dialog);
}

} // namespace pipdelve
