#include "widgets/dialogs/export_dialog.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/export/png.h"
#include "core/map/graph.h"
#include "core/pages/one_page.h"
#include "widgets/controls.h"
#include "widgets/dialogs/background.h"
#include "widgets/dialogs/export_form.h"
#include "widgets/dialogs/printing.h"
#include "widgets/document.h"
#include "widgets/prompts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QSpinBox>
#include <QtConcurrentRun>

namespace pipdelve {
namespace {

using Medium = ExportFormat::Medium;

bool isPicture(const Publication& publication) {
    return publication.format().medium == Medium::Pixels && !publication.format().tabletop;
}

QImage pageWithin(const Page& page, QSizeF room) {
    const double scale =
        std::min(room.width() / page.paper.width.value, room.height() / page.paper.height.value);
    return renderPage(
        page, scale,
        (QSizeF(page.paper.width.value, page.paper.height.value) * scale).toSize().expandedTo({1, 1}));
}

QString fileNameFor(const Publication& publication, const QString& purpose) {
    const ExportOptions& options = publication.options;
    if (!publication.fileName.isEmpty())
        return publication.fileName;
    // Foundry names a scene's picture after what comes before the first dot.
    const QString title = QString(publication.title).remove('.').left(45);
    if (!isPicture(publication) || !options.bare)
        return joined({title, purpose}, " ");
    // A tabletop is told the size in squares when the picture is loaded.
    const QSize squares = publication.pixelSize() / options.pixelsPerSquare;
    return QString("%1 %2x%3")
        .arg(title, QString::number(squares.width()), QString::number(squares.height()));
}

QString summaryOf(const Publication& publication) {
    const ExportOptions& options = publication.options;
    if (publication.pages.empty())
        return {};
    const Paper& paper = publication.pages.front().paper;
    const auto pages = static_cast<int>(publication.pages.size());
    if (publication.format().medium == Medium::Scenes)
        return Text::tr(
                   "%n scene(s), with the key as a journal. Unpack it into Foundry's folder Data/modules/%1.",
                   nullptr, pages)
            .arg(publication.fileName);
    if (publication.format().medium == Medium::Pixels)
        return joined(
            {Text::tr("%L1 × %L2 pixels")
                 .arg(publication.pixelSize().width())
                 .arg(publication.pixelSize().height()),
             options.tabletop && needsOf(*options.tabletop).pictureApart && publication.format().tabletop
                 ? Text::tr("The picture is saved beside the file, under the same name.")
                 : QString()},
            "\n");
    if (publication.format().medium == Medium::Drawing || options.layout == Layout::Poster)
        return Text::tr("%L1 × %L2 mm (%L3 × %L4 in)")
            .arg(std::lround(paper.width.value))
            .arg(std::lround(paper.height.value))
            .arg(paper.width.inches(), 0, 'f', 1)
            .arg(paper.height.inches(), 0, 'f', 1);
    if (!publication.parts.empty() || options.isTwoSided()) {
        QStringList lines{Text::tr("%n sheet(s) of paper", nullptr, publication.sheetsOfPaper())};
        for (const auto& [title, sheets] : publication.parts)
            lines << QString("    %1: %2").arg(title, QString::number(sheets));
        if (options.folded)
            lines << Text::tr(
                "Print on both sides, turning over the short edge, and fold the sheets together.");
        return lines.join('\n');
    }
    if (publication.sheets > 0 && publication.sheets < pages)
        return Text::tr("%n sheet(s), and a plan for joining them", nullptr, publication.sheets);
    return Text::tr("%n page(s)", nullptr, pages);
}

} // namespace

QImage pictureForClipboard(const Publication& publication) {
    constexpr double largestSide = 6000;
    const Page& page = publication.pages.front();
    const double scale = isPicture(publication) ? publication.pixelsPerMillimetre() : 12;
    return pageWithin(page, (QSizeF(page.paper.width.value, page.paper.height.value) * scale)
                                .boundedTo({largestSide, largestSide}));
}

ExportDialog::ExportDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_form(new ExportForm(document)), m_picture(plainLabel()),
      m_text(new QPlainTextEdit), m_summary(plainLabel()), m_warnings(plainLabel()), m_page(new QSpinBox),
      m_save(button(Text::tr("Save…"), [this] { save(); })),
      m_print(button(Text::tr("Print…"), [this] { print(); })),
      m_copy(button(Text::tr("Copy"), [this] { copy(); })),
      m_markEntrance(button(Text::tr("Mark an entrance now"),
                            [this] {
                                reject();
                                Q_EMIT entranceWanted();
                            })),
      m_largerPaper(button(Text::tr("Use larger paper"), [this] { m_form->largerPaper()(); })),
      m_bothSides(button(Text::tr("Use both sides"), [this] { m_form->bothSides()(); })) {
    setWindowTitle(Text::tr("Export and print"));
    resize(1040, 680);
    m_picture->setObjectName("preview");
    m_picture->setAccessibleName(Text::tr("Preview"));
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_picture->setStyleSheet("background: #5c5f63; color: white;");
    m_text->setReadOnly(true);
    m_text->setAccessibleName(Text::tr("Preview"));
    m_text->hide();
    m_summary->setObjectName("summary");
    m_summary->setStyleSheet("font-weight: bold;");
    m_warnings->setObjectName("warnings");
    m_page->setAccessibleName(Text::tr("Page"));
    m_page->setPrefix(Text::tr("Page "));
    m_page->setMinimum(1);
    m_save->setObjectName("save");
    m_save->setDefault(true);
    m_print->setObjectName("print");
    m_copy->setObjectName("copy");
    m_largerPaper->setObjectName("larger-paper");
    m_bothSides->setObjectName("both-sides");
    for (QPushButton* remedy : {m_markEntrance, m_largerPaper, m_bothSides})
        remedy->hide();

    auto* side = new QWidget;
    side->setFixedWidth(340);
    auto* choices = new QVBoxLayout(side);
    choices->setContentsMargins(0, 0, 8, 0);
    for (QWidget* part :
         QList<QWidget*>{m_form, m_summary, m_warnings, m_markEntrance, m_bothSides, m_largerPaper})
        choices->addWidget(part);
    choices->addStretch();
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_page);
    buttons->addStretch();
    for (QPushButton* each : {m_copy, m_print, m_save, button(Text::tr("Close"), [this] { reject(); })})
        buttons->addWidget(each);
    auto* right = new QVBoxLayout;
    right->addWidget(m_picture, 1);
    right->addWidget(m_text, 1);
    right->addLayout(buttons);
    auto* whole = new QHBoxLayout(this);
    whole->addWidget(side);
    whole->addLayout(right, 1);

    m_delay.setSingleShot(true);
    m_delay.setInterval(60);
    connect(&m_delay, &QTimer::timeout, this, &ExportDialog::startPreview);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &ExportDialog::showPreview);
    connect(m_form, &ExportForm::changed, this, [this] { invalidate(true); });
    connect(m_page, &QSpinBox::valueChanged, this, [this] { invalidate(false); });
    invalidate(true);
}

ExportDialog::~ExportDialog() {
    m_obsolete = true;
    m_watcher.waitForFinished();
}

void ExportDialog::offerTonightsPack() {
    m_form->choose(Layout::Tonight);
    m_print->setDefault(true);
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    invalidate(false);
}

void ExportDialog::invalidate(bool layoutToo) {
    if (layoutToo) {
        m_publication.reset();
        m_summary->setText(Text::tr("Laying out…"));
        for (QPushButton* each : {m_save, m_print, m_copy})
            each->setEnabled(false);
        for (QPushButton* remedy : {m_largerPaper, m_bothSides})
            remedy->hide();
    }
    m_obsolete = true;
    m_delay.start();
}

void ExportDialog::startPreview() {
    if (m_watcher.isRunning()) {
        m_delay.start();
        return;
    }
    m_obsolete = false;
    Preview preview{m_publication};
    ExportOptions options;
    try {
        options = m_form->options();
    } catch (const Error& error) {
        preview.failure = error.message();
    }
    const QSizeF room = QSizeF(m_picture->size() - QSize(24, 24)).expandedTo({50, 50}) * devicePixelRatioF();
    m_watcher.setFuture(
        QtConcurrent::run(backgroundPool(), [this, preview, options, room, map = m_document.map(),
                                             page = m_page->value() - 1]() mutable {
            try {
                if (!preview.publication && preview.failure.isEmpty())
                    preview.publication =
                        std::make_shared<const Publication>(layOut(map, options, [this](double) {
                            if (m_obsolete)
                                throw Cancelled();
                        }));
                if (preview.publication && !preview.publication->pages.empty()) {
                    const std::vector<Page>& pages = preview.publication->pages;
                    preview.picture = pageWithin(pages[page < std::ssize(pages) ? page : 0], room);
                }
            } catch (const Error& error) {
                preview.failure = error.message();
                preview.crowded = dynamic_cast<const DoesNotFit*>(&error) != nullptr;
            } catch (const Cancelled&) {
                preview = {};
            }
            return preview;
        }));
}

void ExportDialog::showPreview() {
    if (m_obsolete)
        return;
    Preview preview = m_watcher.result();
    m_publication = preview.publication;
    const bool words = m_publication && m_publication->pages.empty();
    m_text->setVisible(words);
    m_picture->setVisible(!words);
    m_summary->setText(m_publication ? summaryOf(*m_publication) : QString());
    m_warnings->setText(m_publication ? m_publication->warnings.join("\n\n") : QString());
    m_markEntrance->setVisible(m_publication && m_publication->options.view == View::Player &&
                               entrances(m_document.map()).empty());
    const bool crowded = preview.crowded || (m_publication && m_publication->abridged);
    m_largerPaper->setVisible(crowded && m_form->largerPaper());
    m_bothSides->setVisible(crowded && m_form->bothSides());
    m_save->setEnabled(m_publication != nullptr);
    m_copy->setEnabled(m_publication && m_publication->pages.size() <= 1 &&
                       m_publication->format().medium != Medium::Scenes);
    m_print->setEnabled(m_publication && m_publication->format().medium == Medium::Pages);
    const int pages = m_publication ? static_cast<int>(m_publication->pages.size()) : 0;
    const QSignalBlocker quiet(m_page);
    if (m_page->value() > pages)
        m_page->setValue(1);
    m_page->setMaximum(std::max(pages, 1));
    m_page->setSuffix(Text::tr(" of %1").arg(pages));
    m_page->setVisible(pages > 1);
    preview.picture.setDevicePixelRatio(devicePixelRatioF());
    if (!m_publication)
        m_picture->setText(preview.failure);
    else if (words)
        m_text->setPlainText(m_publication->text);
    else
        m_picture->setPixmap(QPixmap::fromImage(preview.picture));
}

bool ExportDialog::deliver(const QString& label,
                           const std::function<void(const Publication&, const Progress&)>& work) {
    const std::shared_ptr<const Publication> publication = m_publication;
    try {
        return publication &&
               runInBackground(this, label, [&](const Progress& progress) { work(*publication, progress); });
    } catch (const Error& error) {
        showProblem(this, error.message());
        return false;
    }
}

void ExportDialog::save() {
    const QString suffix = m_publication->options.format;
    const QString path =
        askFileToSave(this, Text::tr("Export"), Text::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix),
                      fileNameFor(*m_publication, m_form->purpose()), suffix);
    if (path.isEmpty() ||
        !deliver(Text::tr("Writing…"), [&](const Publication& publication, const Progress& progress) {
            writePublication(publication, path, progress);
        }))
        return;
    Q_EMIT exported(Text::tr("Exported to “%1”.").arg(QFileInfo(path).fileName()));
    accept();
}

void ExportDialog::print() {
    QPrinter printer(QPrinter::HighResolution);
    prepare(printer, *m_publication);
    const QString firstOffered = printer.printerName();
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, static_cast<int>(m_publication->pages.size()));
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (printer.printerName() != firstOffered)
        keepPaper(printer, *m_publication);
    if (const QString misfit = misfitOn(printer, *m_publication);
        !misfit.isEmpty() && ask(this, Text::tr("Print it smaller?"), misfit,
                                 {Text::tr("Print it smaller"), Text::tr("Cancel")}) != 0)
        return;
    if (!deliver(Text::tr("Printing…"), [&](const Publication& publication, const Progress& progress) {
            printOn(printer, publication, progress);
        }))
        return;
    Q_EMIT exported(Text::tr("Sent to the printer."));
    accept();
}

void ExportDialog::copy() {
    QImage picture;
    if (m_publication->pages.empty())
        QApplication::clipboard()->setText(m_publication->text);
    else if (deliver(Text::tr("Painting…"), [&](const Publication& publication, const Progress&) {
                 picture = pictureForClipboard(publication);
             }))
        QApplication::clipboard()->setImage(picture);
    else
        return;
    Q_EMIT exported(Text::tr("Copied to the clipboard."));
    accept();
}

} // namespace pipdelve
