#include "widgets/dialogs/style_row.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/file/map_file.h"
#include "core/render/style.h"
#include "widgets/controls.h"
#include "widgets/library.h"
#include "widgets/prompts.h"

#include <QHBoxLayout>
#include <QInputDialog>
#include <QMenu>

namespace pipdelve {

StyleRow::StyleRow(Settings& settings, const Map& map, std::function<void()> changed)
    : m_settings(settings), m_changed(std::move(changed)), m_own(stylesFor(map)),
      m_box(comboBox({}, 0, [this](int) { choose(); })) {
    m_box->setObjectName("style");
    m_box->setAccessibleName(Text::tr("Style"));
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& name, const QString& title, void (StyleRow::*act)()) {
        QAction* action = menu->addAction(title, this, [this, act] {
            try {
                (this->*act)();
            } catch (const Error& error) {
                showProblem(this, error.message());
            }
        });
        action->setObjectName(name);
        return action;
    };
    add("save-style", Text::tr("Save as my own…"), &StyleRow::save);
    m_remove = add("delete-style", Text::tr("Delete"), &StyleRow::remove);
    add("share-styles", Text::tr("Share as a pack…"), &StyleRow::share);
    add("load-styles", Text::tr("Load a pack…"), &StyleRow::load);
    auto* mine = new QPushButton(Text::tr("My styles"));
    mine->setAutoDefault(false);
    mine->setMenu(menu);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_box, 1);
    row->addWidget(button(Text::tr("Reset"), [this] { choose(); }));
    row->addWidget(mine);

    const auto same = std::ranges::find_if(m_own, [&](const auto& own) {
        return own.second == OwnStyle{settings.style, settings.styleChanges};
    });
    list(same == m_own.end() ? settings.style : same->first);
}

void StyleRow::list(const QString& current) {
    m_box->clear();
    for (const auto& [name, title] : styleChoices(m_own))
        m_box->addItem(title, name);
    m_box->setCurrentIndex(m_box->findData(current));
    m_remove->setEnabled(m_own.contains(current));
}

QString StyleRow::chosen() const {
    return m_box->currentData().toString();
}

void StyleRow::choose() {
    const OwnStyle style = styleChosen(chosen(), m_own);
    m_settings.style = style.base;
    m_settings.styleChanges = style.changes;
    m_remove->setEnabled(m_own.contains(chosen()));
    m_changed();
}

void StyleRow::save() {
    constexpr int longestName = 60;
    const QString name =
        QInputDialog::getText(this, Text::tr("Save a style"), Text::tr("Name"), QLineEdit::Normal,
                              m_own.contains(chosen()) ? chosen() : QString())
            .simplified()
            .left(longestName);
    if (name.isEmpty())
        return;
    const auto isName = [&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; };
    for (const auto& [builtIn, title] : styleChoices())
        if (isName(builtIn) || isName(title))
            throw RequestError(Text::tr("“%1” is a built-in style. Give yours another name.").arg(name));
    OwnStyles saved = loadStyles();
    const auto taken = [&](const auto& own) { return isName(own.first); };
    if (!isName(chosen()) && std::ranges::any_of(saved, taken) &&
        ask(this, Text::tr("Replace your style “%1”?").arg(name), {},
            {Text::tr("Replace"), Text::tr("Cancel")}) != 0)
        return;
    std::erase_if(saved, taken);
    saved[name] = {m_settings.style, m_settings.styleChanges};
    saveStyles(saved);
    std::erase_if(m_own, taken);
    m_own[name] = saved[name];
    list(name);
}

void StyleRow::remove() {
    const QString name = chosen();
    if (ask(this, Text::tr("Delete your style “%1”?").arg(name),
            Text::tr("Maps that use it keep their look."), {Text::tr("Delete"), Text::tr("Cancel")}) != 0)
        return;
    OwnStyles saved = loadStyles();
    saved.erase(name);
    saveStyles(saved);
    m_own.erase(name);
    list(m_settings.style);
}

void StyleRow::share() {
    if (m_own.empty())
        throw RequestError(Text::tr("You have no style of your own yet. Change one, and save it."));
    const QString path =
        askFileToSave(this, Text::tr("Save my styles"), packFilter(), Text::tr("My styles"), packSuffix);
    if (!path.isEmpty())
        savePack({.styles = m_own}, path);
}

void StyleRow::load() {
    const QString path = askFileToOpen(this, Text::tr("Load a pack"), packFilter());
    if (path.isEmpty())
        return;
    const OwnStyles found = loadPack(path).styles;
    if (found.empty())
        throw RequestError(Text::tr("That pack holds no style."));
    OwnStyles saved = loadStyles();
    QString last;
    for (const auto& [name, style] : found) {
        // One of the GM's own is never written over.
        last = name;
        for (int copy = 2; saved.contains(last) && saved.at(last) != style; ++copy)
            last = QString("%1 %2").arg(name, QString::number(copy));
        saved[last] = m_own[last] = style;
    }
    saveStyles(saved);
    list(last);
    choose();
}

} // namespace pipdelve
