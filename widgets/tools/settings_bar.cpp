#include "widgets/tools/settings_bar.h"

#include "core/base/text.h"
#include "core/edit/terrain.h"
#include "core/map/key.h"
#include "widgets/controls.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>

namespace pipdelve {
namespace {

template <class E>
QWidget* choiceOf(E& value, const QStringList& titles) {
    return comboBox(titles, static_cast<int>(value), [&value](int index) { value = static_cast<E>(index); });
}

template <class Number>
QDoubleSpinBox* numberOf(Number& value, double lowest, double highest, double step) {
    auto* box = new QDoubleSpinBox;
    box->setRange(lowest, highest);
    box->setSingleStep(step);
    box->setDecimals(step < 1 ? 1 : 0);
    box->setValue(value);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                     [&value](double typed) { value = static_cast<Number>(typed); });
    return box;
}

QWidget* spacingOf(double& apart) {
    QDoubleSpinBox* box = numberOf(apart, 0, 20, 0.5);
    box->setSpecialValueText(Text::tr("auto"));
    return box;
}

QWidget* flagOf(bool& value, const QString& title) {
    auto* box = new QCheckBox(title);
    box->setChecked(value);
    QObject::connect(box, &QCheckBox::toggled, box, [&value](bool on) { value = on; });
    return box;
}

} // namespace

SettingsBar::SettingsBar(ToolSettings& settings) : m_settings(settings) {
    setObjectName("settings-bar");
    (new QHBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(QComboBox().sizeHint().height() + 10);
}

void SettingsBar::showFor(const QString& title, const Tool& tool) {
    delete m_row;
    m_row = new QWidget;
    auto* row = new QHBoxLayout(m_row);
    row->setContentsMargins(10, 0, 6, 0);
    auto* name = new QLabel(title);
    QFont bold = name->font();
    bold.setBold(true);
    name->setFont(bold);
    row->addWidget(name);
    for (const Setting setting : tool.settings()) {
        row->addSpacing(6);
        addControls(*row, setting);
    }
    row->addStretch();
    layout()->addWidget(m_row);
    placeInTabOrder(*m_row);
}

void SettingsBar::addControls(QHBoxLayout& row, Setting setting) {
    ToolSettings& s = m_settings;
    const auto add = [&](const QString& name, QWidget* control, bool labelled = false) {
        if (labelled)
            row.addWidget(new QLabel(name));
        control->setAccessibleName(name);
        control->setToolTip(name);
        // The tools' one-key shortcuts should go on working after a click here.
        if (!qobject_cast<QAbstractSpinBox*>(control))
            control->setFocusPolicy(Qt::TabFocus);
        row.addWidget(control);
    };
    static constexpr std::array snaps{1.0, 0.5, 0.0};
    switch (setting) {
    case Setting::Look:
        return add(Text::tr("Look"), choiceOf(s.look, lookTitles()));
    case Setting::Snap:
        return add(
            Text::tr("Snap"),
            comboBox({Text::tr("Snap to squares"), Text::tr("Snap to half squares"), Text::tr("No snapping")},
                     static_cast<int>(std::ranges::find(snaps, s.snap) - snaps.begin()),
                     [&s](int index) { s.snap = snaps.at(index); }));
    case Setting::Mode:
        return add(Text::tr("What the shape does"),
                   choiceOf(s.mode, {Text::tr("New room"), Text::tr("Add to an area"),
                                     Text::tr("Carve from areas")}));
    case Setting::Sides:
        return add(Text::tr("Sides"), numberOf(s.sides, 3, 24, 1), true);
    case Setting::Brush:
        return add(Text::tr("Size"), numberOf(s.brush, 0.5, 20, 0.5), true);
    case Setting::Course:
        return add(Text::tr("How it is drawn"),
                   choiceOf(s.course, {Text::tr("By points"), Text::tr("Freehand"), Text::tr("Square")}));
    case Setting::Width:
        return add(Text::tr("Width"), numberOf(s.width, 0.5, 20, 0.5), true);
    case Setting::Junctions:
        return add(Text::tr("Unticked, it passes under what it crosses"),
                   flagOf(s.junctions, Text::tr("Join crossings")));
    case Setting::Barrier:
        return add(Text::tr("Kind"),
                   choiceOf(s.barrier, barrierTitles().mid(0, static_cast<int>(BarrierKind::Window))));
    case Setting::Ground:
        add(Text::tr("Kind"),
            choiceOf(s.ground, {Text::tr("Water"), Text::tr("Stream"), Text::tr("Chasm"), Text::tr("Rubble"),
                                Text::tr("Dais"), Text::tr("Open to below"), Text::tr("Grass"),
                                Text::tr("Paving"), Text::tr("Earth"), Text::tr("Path"), Text::tr("Trees")}));
        return add(Text::tr("How it is drawn"),
                   choiceOf(s.painting, {Text::tr("Draw round it"), Text::tr("Brush"), Text::tr("Erase")}));
    case Setting::Breadth:
        return add(Text::tr("Width"), numberOf(s.breadth, 0.4, 12, 0.2), true);
    case Setting::Route:
        return add(Text::tr("Kind"), choiceOf(s.route, {Text::tr("Road"), Text::tr("Trail"),
                                                        Text::tr("River"), Text::tr("Border")}));
    case Setting::Terrain: {
        QStringList lands;
        std::ranges::transform(landPaints(), std::back_inserter(lands), &LandPaint::title);
        add(Text::tr("Kind"), choiceOf(s.land, lands));
        static constexpr std::array sizes{1, 3, 5, 7, 0};
        QStringList brushes;
        for (const int size : sizes)
            brushes << (size == 0 ? Text::tr("Fill") : Text::tr("%n hex/hexes wide", nullptr, size));
        return add(Text::tr("Brush"),
                   comboBox(brushes,
                            static_cast<int>(std::ranges::find(sizes, s.hexesAcross) - sizes.begin()),
                            [&s](int index) { s.hexesAcross = sizes.at(index); }));
    }
    case Setting::Audience:
        return add(Text::tr("Show the players"), flagOf(s.measuresForAll, Text::tr("Show the players")));
    case Setting::Yard:
        return add(Text::tr("A yard, a garden or a glade, on which buildings can stand"),
                   flagOf(s.yard, Text::tr("Open ground")));
    case Setting::Window:
        add(Text::tr("Kind"), choiceOf(s.slits, {Text::tr("Window"), Text::tr("Arrow slit")}));
        add(Text::tr("Width"), numberOf(s.windowWidth, 0.5, 12, 0.5), true);
        return add(Text::tr("Apart"), spacingOf(s.apart), true);
    case Setting::Stairs:
        add(Text::tr("Kind"), choiceOf(s.winding, windingTitles()));
        return add(Text::tr("Where they lead"),
                   choiceOf(s.stairsDown, {Text::tr("Stairs up"), Text::tr("Stairs down")}));
    case Setting::Placing:
        add(Text::tr("How it is laid"),
            choiceOf(s.placing, {Text::tr("One, or in a line"), Text::tr("In rows"), Text::tr("Scattered")}));
        add(Text::tr("Facing"),
            choiceOf(s.facing, {Text::tr("Facing as suits"), Text::tr("Facing north"),
                                Text::tr("Facing east"), Text::tr("Facing south"), Text::tr("Facing west")}));
        add(Text::tr("Apart"), spacingOf(s.apart), true);
        return add(Text::tr("Brush"), numberOf(s.brush, 0.5, 20, 0.5), true);
    case Setting::Door:
        add(Text::tr("Kind"), choiceOf(s.door.type, doorTitles()));
        add(Text::tr("Double"), flagOf(s.doubleDoor, Text::tr("Double")));
        add(Text::tr("Secret"), flagOf(s.door.secret, Text::tr("Secret")));
        add(Text::tr("Trapped"), flagOf(s.door.trapped, Text::tr("Trapped")));
    }
}

} // namespace pipdelve
