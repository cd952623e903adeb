#pragma once

#include "widgets/panels/side_panel.h"

class QMenu;
class QPushButton;
class QTextBrowser;

namespace pipdelve {

class PlayersWindow;
class Roller;

/// The entry of the place where the party is, with its creatures' numbers, and what can be done with it.
class HerePanel final : public SidePanel {
public:
    HerePanel(Document& document, Roller& roller, PlayersWindow& players);

    /// Turns to where the party, or the character who leads, now is. False if that is where it was.
    bool follow();
    void layOutOrClear();
    void toggleTaken();
    void fillShowMenu(QMenu& menu);

private:
    void refresh() override;
    void turnTo(const QString& anchor);
    QString pageOf() const;
    std::vector<Id> tokensHere() const;
    void showToPlayers(const QImage& picture);
    void showOwnPicture();

    Roller& m_roller;
    PlayersWindow& m_players;
    QTextBrowser* m_page;
    QPushButton* m_layOut;
    QPushButton* m_take;
    QPushButton* m_show;
    Id m_partyAt = Id::None;
    Id m_place = Id::None;      ///< the same, unless a link has been followed
    qsizetype m_linesKnown = 0; ///< of the journal, when they came here
    QString m_html;
};

} // namespace pipdelve
