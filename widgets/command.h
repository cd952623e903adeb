#pragma once

#include <QString>

#include <functional>

namespace pipdelve {

/// Everything that the GM can ask for is declared once, as one of these. The menus, the tool bars and the
/// page of shortcuts are made from them.
struct Command {
    QString id;
    QString text;
    QString keys; ///< in Qt's portable spelling; "; " between alternatives
    std::function<void()> run;
    std::function<bool()> enabled; ///< always, if none
    std::function<bool()> checked; ///< makes it a switch
    QString icon;
    bool onRightClick = false; ///< it is also offered on whatever is clicked
};

} // namespace pipdelve
