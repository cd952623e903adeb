#include "widgets/dialogs/furnish_dialog.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/scenes/furnishing.h"
#include "core/scenes/scene.h"
#include "widgets/controls.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace pipdelve {
namespace {

constexpr int sceneWordRole = Qt::UserRole;

/// Its title, and those of all that is in it.
QString searchWordsOf(const NamedScene& scene) {
    QStringList words{scene.title};
    for (const ScenePart& part : readScene(scene.things).parts)
        if (const auto* const* symbol = std::get_if<const SymbolEntry*>(&part.thing))
            words << (*symbol)->title;
    return words.join(' ');
}

void fillWithScenes(QListWidget& list, const QString& search) {
    const std::array<std::pair<QString, QString>, 6> groups{{{"living", Text::tr("Lived in")},
                                                             {"work", Text::tr("Work and stores")},
                                                             {"sacred", Text::tr("Sacred and magical")},
                                                             {"dead", Text::tr("The dead")},
                                                             {"lair", Text::tr("Lairs")},
                                                             {"nature", Text::tr("Nature and ruin")}}};
    list.clear();
    QListWidgetItem* first = nullptr;
    QListWidgetItem* titled = nullptr;
    for (const auto& [group, title] : groups) {
        std::vector<NamedScene> scenes = namedScenes();
        std::erase_if(scenes, [&](const NamedScene& scene) {
            return scene.group != group || !searchWordsOf(scene).contains(search, Qt::CaseInsensitive);
        });
        if (scenes.empty())
            continue;
        std::ranges::sort(scenes, [](const NamedScene& a, const NamedScene& b) {
            return a.title.localeAwareCompare(b.title) < 0;
        });
        auto* heading = new QListWidgetItem(title, &list);
        QFont bold = list.font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setFlags(Qt::NoItemFlags);
        heading->setForeground(list.palette().brush(QPalette::Active, QPalette::Text));
        for (const NamedScene& scene : scenes) {
            auto* item = new QListWidgetItem(scene.title, &list);
            item->setData(sceneWordRole, scene.word());
            first = first ? first : item;
            titled = !titled && scene.title.contains(search, Qt::CaseInsensitive) ? item : titled;
        }
    }
    list.setCurrentItem(titled ? titled : first);
}

/// Says where not all of it fits. Throws RequestError if there is no room for it anywhere.
QString furnishAll(Map& map, const std::vector<Id>& spaces, const QString& words, int attempt) {
    int cramped = 0;
    int furnished = 0;
    for (const Id space : spaces) {
        Random random(streamFor(map, space).branch(map.lastId()).branch(attempt));
        Map draft = map;
        try {
            cramped += furnishAs(draft, space, words, random) ? 0 : 1;
            map = std::move(draft);
            ++furnished;
        } catch (const RequestError&) {
            ++cramped;
            if (furnished == 0 && space == spaces.back())
                throw;
        }
    }
    return cramped == 0 ? QString() : Text::tr("Not all of it fits in %n room(s).", nullptr, cramped);
}

} // namespace

void askToFurnish(QWidget* window, Document& document, const std::vector<Id>& spaces) {
    QDialog dialog(window);
    dialog.setWindowTitle(Text::tr("Furnish as"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(Text::tr("Search for a scene, or a thing in one"));
    search->setAccessibleName(search->placeholderText());
    auto* list = new QListWidget;
    list->setAccessibleName(Text::tr("Scenes"));
    QLabel* news = plainLabel();
    news->setObjectName("news");
    auto* buttons = new QDialogButtonBox;
    QPushButton* again = buttons->addButton(Text::tr("&Another way"), QDialogButtonBox::ActionRole);
    again->setObjectName("again");
    QPushButton* keep = buttons->addButton(Text::tr("Furnish"), QDialogButtonBox::AcceptRole);
    keep->setObjectName("furnish");
    buttons->addButton(Text::tr("Cancel"), QDialogButtonBox::RejectRole);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(search);
    column->addWidget(list);
    column->addWidget(noteLabel(Text::tr(
        "It replaces what was rolled there. What you placed yourself stays, and so does the text of the key.")));
    column->addWidget(news);
    column->addWidget(buttons);

    int attempt = 0;
    std::optional<Map> furnished;
    const auto show = [&] {
        furnished.reset();
        news->setText(Text::tr("No scene has that."));
        if (const QListWidgetItem* item = list->currentItem())
            try {
                Map draft = document.map();
                news->setText(furnishAll(draft, spaces, item->data(sceneWordRole).toString(), attempt));
                furnished = std::move(draft);
            } catch (const Error& error) {
                news->setText(error.message());
            }
        document.preview([&](Map& map) { map = furnished.value_or(map); });
        keep->setEnabled(furnished.has_value());
        keep->setDefault(true);
    };
    QObject::connect(search, &QLineEdit::textChanged, &dialog,
                     [&](const QString& text) { fillWithScenes(*list, text.trimmed()); });
    QObject::connect(list, &QListWidget::currentItemChanged, &dialog, show);
    QObject::connect(list, &QListWidget::itemDoubleClicked, keep, &QPushButton::click);
    QObject::connect(again, &QPushButton::clicked, &dialog, [&] {
        ++attempt;
        show();
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    fillWithScenes(*list, {});
    for (int row = 0; row < list->count(); ++row)
        if (const QVariant word = list->item(row)->data(sceneWordRole);
            word.isValid() && word == document.map().space(spaces.front()).scene)
            list->setCurrentRow(row);
    // Over the panel, so that the room stays in view.
    dialog.resize(330, std::min(560, window->height() - 140));
    dialog.move(window->mapToGlobal(QPoint(window->width() - dialog.width() - 16, 90)));
    const bool accepted = dialog.exec() == QDialog::Accepted;
    list->disconnect(&dialog);
    document.cancelPreview();
    if (accepted && furnished)
        document.apply(Text::tr("Furnish"), [&](Map& map) { map = *furnished; });
}

} // namespace pipdelve
