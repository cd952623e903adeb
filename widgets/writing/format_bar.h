#pragma once

#include "widgets/writing/rich_box.h"

#include <QPointer>

class QToolButton;

namespace pipdelve {

/// Buttons for whichever `RichBox` within `scope` has the focus.
class FormatBar : public QWidget {
public:
    FormatBar(QWidget& scope, RichBox::Pictures pictures);

private:
    void follow(RichBox* box);
    void refresh();

    QPointer<RichBox> m_box;
    std::map<Formatting, QToolButton*> m_buttons;
};

} // namespace pipdelve
