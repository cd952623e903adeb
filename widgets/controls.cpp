#include "widgets/controls.h"

#include "core/base/files.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QIconEngine>
#include <QLayout>
#include <QPainter>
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

void makeProminent(QPushButton& button) {
    button.setStyleSheet(
        "QPushButton { background: #b9500f; color: white; border: 2px solid transparent; border-radius: 6px; font-size: 13pt; font-weight: bold; padding: 0 12px; }"
        "QPushButton:hover { background: #cf5d15; } QPushButton:pressed { background: #96400b; } QPushButton:focus { border-color: #5e2806; }"
        "QPushButton:disabled { background: palette(mid); color: palette(window-text); }");
}

QWidget* rowOf(const QList<QWidget*>& widgets) {
    auto* whole = new QWidget;
    auto* row = new QHBoxLayout(whole);
    row->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return whole;
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void showForm(QScrollArea& area, int margin, const std::function<void(QBoxLayout&, QFormLayout&)>& fill) {
    if (QWidget* old = area.takeWidget()) {
        old->hide();
        old->deleteLater();
    }
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(margin, 6, margin, 6);
    auto* rows = new QFormLayout;
    rows->setVerticalSpacing(4);
    // A form layout gives wrapped labels too much height, and takes it from the boxes.
    auto* wide = new QVBoxLayout;
    wide->setSpacing(4);
    column->addLayout(wide);
    column->addLayout(rows);
    column->addStretch(1);
    fill(*wide, *rows);
    area.setWidget(page);
    placeInTabOrder(*page);
}

QString plainTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace pipdelve
