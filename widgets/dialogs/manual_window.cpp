#include "widgets/dialogs/manual_window.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace pipdelve {
namespace {

constexpr int widestPicture = 680;

/// A line under each row, and no others.
void rule(QTextTable& table, QTextTableCell cell, const QBrush& colour) {
    QTextTableFormat plain = table.format();
    plain.setBorderCollapse(true);
    plain.setBorder(0);
    plain.setCellPadding(4);
    table.setFormat(plain);
    QTextTableCellFormat ruled = cell.format().toTableCellFormat();
    ruled.setBottomBorder(1);
    ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    ruled.setBottomBorderBrush(colour);
    ruled.setRightPadding(14);
    cell.setFormat(ruled);
}

class Pages final : public QTextBrowser {
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        // With a palette, it would be dithered when it is scaled.
        QImage picture = QImage(":/docs/images/" + name.fileName()).convertToFormat(QImage::Format_RGB32);
        if (picture.width() > widestPicture * devicePixelRatioF())
            picture =
                picture.scaledToWidth(qRound(widestPicture * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(std::max(1.0, 1.0 * picture.width() / widestPicture));
        return picture;
    }

    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        // A link into the source code leads nowhere here.
        if (!name.path().endsWith(".md"))
            return;
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 1) {
                format.setTopMargin(20);
                cursor.setBlockFormat(format);
            }
            if (QTextTable* table = cursor.currentTable())
                rule(*table, table->cellAt(cursor), palette().mid());
        }
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent) {
    setWindowTitle(Text::tr("Manual"));
    resize(1000, 680);
    auto* pages = new Pages;
    pages->setObjectName("pages");
    pages->setAccessibleName(Text::tr("Manual"));
    pages->document()->setDocumentMargin(16);
    auto* search = new QLineEdit;
    search->setPlaceholderText(Text::tr("Search the manual"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    auto* contents = new QListWidget;
    contents->setObjectName("contents");
    contents->setAccessibleName(Text::tr("Contents"));
    static const QRegularExpression link(R"(\[(.+?)\]\((.+?\.md)\))");
    for (const auto& page : link.globalMatch(QString(resource("docs/README.md"))))
        (new QListWidgetItem(capitalised(page.captured(1)), contents))
            ->setData(Qt::UserRole, page.captured(2));
    connect(contents, &QListWidget::currentItemChanged, pages, [=](const QListWidgetItem* item) {
        if (!item)
            return;
        pages->setSource(QUrl("qrc:/docs/" + item->data(Qt::UserRole).toString()));
        pages->find(search->text());
    });
    connect(search, &QLineEdit::textChanged, contents, [=](const QString& words) {
        for (int row = 0; row < contents->count(); ++row)
            contents->item(row)->setHidden(
                !QString(resource("docs/" + contents->item(row)->data(Qt::UserRole).toString()))
                     .contains(words, Qt::CaseInsensitive));
        pages->moveCursor(QTextCursor::Start);
        pages->find(words);
    });
    contents->setCurrentRow(0);
    auto* grid = new QGridLayout(this);
    grid->addWidget(search, 0, 0);
    grid->addWidget(contents, 1, 0);
    grid->addWidget(pages, 0, 1, 2, 1);
    grid->setColumnStretch(1, 1);
    search->setFixedWidth(220);
    contents->setFixedWidth(220);
}

} // namespace pipdelve
