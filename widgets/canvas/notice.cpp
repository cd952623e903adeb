#include "widgets/canvas/notice.h"

#include "widgets/controls.h"

#include <QAccessible>
#include <QTimer>

namespace pipdelve {

void showNotice(QWidget& canvas, const QString& message, bool refusal) {
    delete canvas.findChild<QLabel*>("notice");
    QLabel* notice = plainLabel(refusal ? "⚠ " + message : message);
    notice->setParent(&canvas);
    notice->setObjectName("notice");
    notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    notice->setStyleSheet(QString("background: %1; color: white; border-radius: 6px; padding: 9px 14px;")
                              .arg(refusal ? "#9c2a1c" : "#2d3136"));
    notice->ensurePolished();
    const int width =
        std::min(canvas.width() - 40, notice->fontMetrics().horizontalAdvance(notice->text()) + 44);
    notice->resize(width, notice->heightForWidth(width));
    notice->move((canvas.width() - width) / 2, canvas.height() - notice->height() - 18);
    notice->show();
    QAccessibleEvent spoken(notice, QAccessible::Alert);
    QAccessible::updateAccessibility(&spoken);
    QTimer::singleShot(std::chrono::milliseconds(2500 + 55 * message.size()), notice, &QObject::deleteLater);
}

} // namespace pipdelve
