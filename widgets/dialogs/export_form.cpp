#include "widgets/dialogs/export_form.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/land.h"
#include "widgets/document.h"
#include "widgets/library.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace pipdelve {
namespace {

enum Part { ThisLevel, AllLevels, Selection };

struct Purpose {
    QString title;
    QString inFileName;
    QString format;
    View view;
    Layout layout;
    bool bare = false;
    std::optional<Vtt> tabletop;
};

std::vector<Purpose> purposes() {
    return {
        {Text::tr("GM's map on one page"), {}, "pdf", View::Gm, Layout::Fit},
        {Text::tr("Booklet: map and key"), Text::tr("booklet"), "pdf", View::Gm, Layout::Booklet},
        {Text::tr("Map and key on one sheet"), Text::tr("one page"), "pdf", View::Gm, Layout::OnePage},
        {Text::tr("Props and counters, to cut out"), Text::tr("props"), "pdf", View::Gm, Layout::Props},
        {Text::tr("Tonight's pack"), Text::tr("pack"), "pdf", View::Gm, Layout::Tonight},
        {Text::tr("Players' handout"), Text::tr("handout"), "pdf", View::Player, Layout::Fit},
        {Text::tr("What the party has explored"), Text::tr("explored"), "pdf", View::Explored, Layout::Fit},
        {Text::tr("Recap: what has happened"), Text::tr("recap"), "pdf", View::Explored, Layout::Recap},
        {Text::tr("Battle map, on sheets to join"), Text::tr("battle map"), "pdf", View::Player,
         Layout::Tiled},
        {Text::tr("Poster, for a print shop"), Text::tr("poster"), "pdf", View::Player, Layout::Poster},
        {Text::tr("Foundry module"), {}, "zip", View::Tabletop, Layout::Fit},
        {Text::tr("Foundry: one level, for its importer"),
         {},
         "dd2vtt",
         View::Tabletop,
         Layout::Fit,
         true,
         Vtt::Foundry},
        {"Roll20", {}, "dd2vtt", View::Tabletop, Layout::Fit, true, Vtt::Roll20},
        {"Owlbear Rodeo", {}, "dd2vtt", View::Tabletop, Layout::Fit, true, Vtt::Owlbear},
        {"MapTool", {}, "dd2vtt", View::Tabletop, Layout::Fit, true, Vtt::MapTool},
        {Text::tr("Virtual tabletop, with walls"), {}, "dd2vtt", View::Tabletop, Layout::Fit},
        {Text::tr("Virtual tabletop, picture only"), {}, "png", View::Tabletop, Layout::Fit, true},
        {Text::tr("Picture"), {}, "png", View::Gm, Layout::Fit},
        {Text::tr("Drawing, to edit elsewhere"), {}, "svg", View::Gm, Layout::Fit},
        {Text::tr("The key as text"), Text::tr("key"), "md", View::Gm, Layout::Fit}};
}

Millimetres lengthIn(const QComboBox* box) {
    const auto length = parseLength(box->currentText());
    if (!length)
        throw RequestError(Text::tr("“%1” is not a length. Write one such as 1 in or 25 mm.")
                               .arg(excerpt(box->currentText())));
    return *length;
}

} // namespace

ExportForm::ExportForm(const Document& document)
    : m_document(document), m_styles(stylesFor(document.map())), m_rows(new QFormLayout(this)),
      m_dpi(new QSpinBox), m_folded(new QCheckBox(Text::tr("Fold the booklet, two pages to a side"))),
      m_twoSided(new QCheckBox(Text::tr("On both sides of the paper"))),
      m_roomByRoom(new QCheckBox(Text::tr("Each room on sheets of its own"))),
      m_bare(new QCheckBox(Text::tr("No title, scale or legend"))),
      m_frame(new QCheckBox(Text::tr("A frame round the map"))), m_noGrid(new QCheckBox(Text::tr("No grid"))),
      m_secretDoors(new QCheckBox(Text::tr("Secret doors are doors, not walls"))) {
    m_rows->setContentsMargins(0, 0, 0, 0);
    QStringList titles;
    for (const Purpose& each : purposes())
        titles << each.title;
    m_preset = addChoice("purpose", Text::tr("Purpose"), titles);
    QStringList formats;
    for (const ExportFormat& format : exportFormats())
        formats << format.title;
    m_format = addChoice("format", Text::tr("Format"), formats);
    m_view = addChoice("view", Text::tr("Shows"),
                       {Text::tr("Everything"), Text::tr("What needs no secret found"),
                        Text::tr("What the party has explored"), Text::tr("All rooms, but no secret marks")});
    QStringList parts{Text::tr("This level"), Text::tr("All levels")};
    if (!document.selection().empty())
        parts << Text::tr("The selection");
    m_part = addChoice("part", Text::tr("Of"), parts);
    QStringList styles{Text::tr("The map's own")};
    for (const auto& [name, title] : styleChoices(m_styles))
        styles << title;
    m_style = addChoice("style", Text::tr("Style"), styles);
    m_layout = addChoice("layout", Text::tr("Layout"),
                         {Text::tr("Fit one page"), Text::tr("True scale, many sheets"),
                          Text::tr("True scale, one page"), Text::tr("Booklet"),
                          Text::tr("Map and key on one sheet"), Text::tr("Props"), Text::tr("Tonight's pack"),
                          Text::tr("Recap")});
    m_paper = addChoice("paper", Text::tr("Paper"),
                        {"A4", "A3", "A5", "Letter", "Half-letter", "Legal", "Tabloid", "24x36in"});
    m_paper->setCurrentIndex(m_paper->findText(localPaperName(), Qt::MatchFixedString));
    const bool hexes = isWilderness(document.map(), document.level());
    m_square = addChoice("square", hexes ? Text::tr("One hex") : Text::tr("One square"),
                         {"1 in", "25 mm", "30 mm", "0.5 in", "5 mm"});
    m_overlap = addChoice("overlap", Text::tr("Overlap"), {"10 mm", "5 mm", "0.5 in", "0 mm"});
    m_pixels = addChoice("pixels", hexes ? Text::tr("Pixels to a hex") : Text::tr("Pixels to a square"),
                         {"100", "70", "140", "300"});
    m_most =
        addChoice("most", Text::tr("Most pixels to a side"), {Text::tr("As suits"), "4096", "8192", "16383"});
    m_counters =
        addChoice("counters", Text::tr("Counters"),
                  {Text::tr("To lie flat"), Text::tr("To stand up"), Text::tr("None", "no counters")});
    for (QComboBox* typed : {m_paper, m_square, m_overlap, m_pixels}) {
        typed->setEditable(true);
        typed->setInsertPolicy(QComboBox::NoInsert);
    }
    m_dpi->setRange(0, 9600);
    m_dpi->setSpecialValueText(Text::tr("From the square's size"));

    m_rows->addRow(Text::tr("Dots to the inch"), m_dpi);
    m_roomByRoom->setObjectName("room-by-room");
    m_frame->setObjectName("frame");
    m_folded->setObjectName("folded");
    m_twoSided->setObjectName("two-sided");
    for (QCheckBox* box : {m_folded, m_twoSided, m_roomByRoom, m_bare, m_frame, m_noGrid, m_secretDoors}) {
        m_rows->addRow(box);
        connect(box, &QCheckBox::toggled, this, &ExportForm::changed);
    }
    connect(m_dpi, &QSpinBox::valueChanged, this, &ExportForm::changed);
    connect(m_preset, &QComboBox::currentIndexChanged, this, &ExportForm::applyPreset);
    connect(this, &ExportForm::changed, this, &ExportForm::showWhatApplies);
    showWhatApplies();
}

QComboBox* ExportForm::addChoice(const QString& name, const QString& title, const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    m_rows->addRow(title, box);
    connect(box, &QComboBox::currentTextChanged, this, &ExportForm::changed);
    return box;
}

void ExportForm::applyPreset(int index) {
    const Purpose chosen = purposes().at(index);
    m_format->setCurrentIndex(static_cast<int>(exportSuffixes().indexOf(chosen.format)));
    m_view->setCurrentIndex(static_cast<int>(chosen.view));
    m_layout->setCurrentIndex(static_cast<int>(chosen.layout));
    m_bare->setChecked(chosen.bare);
    const bool module = exportFormat(chosen.format).medium == ExportFormat::Medium::Scenes;
    if (chosen.tabletop || module)
        m_pixels->setCurrentText(
            QString::number(needsOf(chosen.tabletop.value_or(Vtt::Foundry)).pixelsPerSquare));
    if (module || chosen.layout == Layout::Recap)
        m_part->setCurrentIndex(AllLevels);
    else if (exportFormat(chosen.format).tabletop && m_part->currentIndex() == AllLevels)
        m_part->setCurrentIndex(ThisLevel);
    const auto styles = styleChoices(m_styles);
    if (module)
        m_style->setCurrentIndex(
            1 + static_cast<int>(std::ranges::find(styles, "colour", &std::pair<QString, QString>::first) -
                                 styles.begin()));
}

void ExportForm::showWhatApplies() {
    using enum ExportFormat::Medium;
    const ExportFormat& format = exportFormats().at(m_format->currentIndex());
    const auto layout = static_cast<Layout>(m_layout->currentIndex());
    const bool pdf = format.medium == Pages;
    const bool drawn = format.medium != Text;
    const bool tiled = pdf && layout == Layout::Tiled;
    const bool pack = pdf && layout == Layout::Tonight;
    const bool props = pdf && layout == Layout::Props;
    const bool onePage = pdf && layout == Layout::OnePage;
    const bool bound = pack || (pdf && layout == Layout::Booklet);
    const bool recap = pdf && layout == Layout::Recap;
    const bool scenes = format.medium == Scenes;
    const std::vector<std::pair<QWidget*, bool>> rows{
        {m_view, drawn && !pack && !props && !onePage && !recap && !scenes},
        {m_style, drawn && !props},
        {m_counters, pack || props},
        {m_folded, bound},
        {m_twoSided, onePage || (pack && !m_folded->isChecked())},
        {m_layout, pdf},
        {m_paper, pdf && layout != Layout::Poster},
        {m_noGrid, drawn && !props},
        {m_frame, drawn && !format.tabletop && !tiled && !props && !onePage && !m_bare->isChecked()},
        {m_secretDoors, format.tabletop && !scenes},
        {m_square, drawn && !format.tabletop && (!pdf || tiled || pack || props || layout == Layout::Poster)},
        {m_overlap, tiled},
        {m_roomByRoom, tiled},
        {m_pixels, format.medium == Pixels || scenes},
        {m_most, format.medium == Pixels || scenes},
        {m_dpi, format.medium == Pixels && !format.tabletop},
        {m_bare, drawn && !format.tabletop && !tiled && !bound && !props && !onePage && !recap}};
    for (const auto& [control, applies] : rows)
        m_rows->setRowVisible(control, applies);
}

void ExportForm::choose(Layout layout) {
    const std::vector<Purpose> all = purposes();
    m_preset->setCurrentIndex(
        static_cast<int>(std::ranges::find(all, layout, &Purpose::layout) - all.begin()));
}

std::function<void()> ExportForm::largerPaper() const {
    static const std::map<QString, QString> next{
        {"a5", "A4"}, {"a4", "A3"}, {"half-letter", "Letter"}, {"letter", "Tabloid"}, {"legal", "Tabloid"}};
    const auto larger = next.find(m_paper->currentText().toLower());
    if (larger == next.end())
        return {};
    return [this, larger] { m_paper->setCurrentText(larger->second); };
}

std::function<void()> ExportForm::bothSides() const {
    if (m_twoSided->isChecked())
        return {};
    return [this] { m_twoSided->setChecked(true); };
}

QString ExportForm::purpose() const {
    return purposes().at(m_preset->currentIndex()).inFileName;
}

ExportOptions ExportForm::options() const {
    const auto applies = [this](const QWidget* control) { return control->isVisibleTo(this); };
    ExportOptions options;
    options.format = exportFormats().at(m_format->currentIndex()).suffix;
    options.layout = static_cast<Layout>(m_layout->currentIndex());
    if (applies(m_view))
        options.view = static_cast<View>(m_view->currentIndex());
    if (m_part->currentIndex() != AllLevels)
        options.levels = {m_document.level()};
    if (m_part->currentIndex() == Selection)
        options.only = m_document.selection();
    if (m_style->currentIndex() > 0)
        options.style = styleChosen(styleChoices(m_styles).at(m_style->currentIndex() - 1).first, m_styles);
    if (applies(m_paper))
        options.paper = paperNamed(m_paper->currentText());
    if (applies(m_square))
        options.square = lengthIn(m_square);
    if (applies(m_overlap))
        options.overlap = lengthIn(m_overlap);
    if (applies(m_pixels))
        options.pixelsPerSquare = m_pixels->currentText().toInt();
    if (options.pixelsPerSquare < 1)
        throw RequestError(Text::tr("“%1” is not a number of pixels.").arg(excerpt(m_pixels->currentText())));
    if (applies(m_most) && m_most->currentIndex() > 0)
        options.mostPixels = m_most->currentText().toInt();
    if (exportFormat(options.format).medium == ExportFormat::Medium::Pixels)
        options.tabletop = purposes().at(m_preset->currentIndex()).tabletop;
    if (exportFormat(options.format).medium == ExportFormat::Medium::Scenes && !options.style)
        options.style = OwnStyle{m_document.map().settings().style};
    options.grid = !m_noGrid->isChecked();
    options.secretDoors = applies(m_secretDoors) && m_secretDoors->isChecked();
    if (m_dpi->value() > 0)
        options.dotsPerInch = m_dpi->value();
    options.roomByRoom = applies(m_roomByRoom) && m_roomByRoom->isChecked();
    options.folded = applies(m_folded) && m_folded->isChecked();
    options.twoSided = applies(m_twoSided) && m_twoSided->isChecked();
    options.counters = static_cast<Counters>(m_counters->currentIndex());
    options.bare = applies(m_bare) && m_bare->isChecked();
    options.frame = applies(m_frame) && m_frame->isChecked();
    return options;
}

} // namespace pipdelve
