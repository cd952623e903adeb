#pragma once

#include "core/map/store.h"
#include "widgets/panels/text_box.h"

#include <QKeyCombination>

namespace pipdelve {

class Document;

enum class Formatting { Bold, Italic, Bullets, Numbers, Table, AreaLink, CreatureLink, Picture };

struct FormattingCommand {
    Formatting what;
    QString icon; ///< and its name
    QString title;
    QKeyCombination keys;
};
std::vector<FormattingCommand> formattingCommands();

/// A text with its formatting, as it will look. It reads and writes what `shownMarkup()` gives.
class RichBox : public TextBox {
    Q_OBJECT
public:
    enum class Pictures { No, Yes };
    RichBox(Document& map, Pictures pictures, const QString& name, const QString& title,
            std::function<QString()> read, const std::function<bool(const QString&)>& write);

    bool offers(Formatting what) const;
    /// Whether the cursor is in such words.
    bool isIn(Formatting what) const;
    void apply(Formatting what);

protected:
    QString typed() const override;
    void display(const QString& text) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    QImage pictureNamed(const QString& name) const;
    /// The area whose number is at this place.
    Id areaAt(QPoint place) const;
    void toggleList(bool numbered);
    void stepThroughTable(bool onwards);
    void enterInTable();
    void linkToArea();
    void linkToCreature();
    void addPicture();

    Document& m_map;
    Pictures m_pictures;
};

} // namespace pipdelve
