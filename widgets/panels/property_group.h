#pragma once

#include "core/base/text.h"
#include "core/map/markup.h"
#include "widgets/controls.h"
#include "widgets/panels/details_panel.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pipdelve {

/// Makes controls that show a value for several things at once, and set it for them all.
class PropertyGroup {
public:
    template <class T>
    using Get = std::function<T(const Map&, Id)>;
    template <class T>
    using Set = std::function<void(Map&, Id, T)>;

    PropertyGroup(const DetailsForm& form, const Things& things, const std::function<bool(Id)>& belongs)
        : m_form(form) {
        std::ranges::copy_if(things, std::back_inserter(m_ids), belongs);
    }
    bool empty() const { return m_ids.empty(); }

    void flag(const QString& name, const QString& title, const Get<bool>& get, const Set<bool>& set) const {
        if (empty())
            return;
        auto* box = new QCheckBox(title);
        box->setObjectName(name);
        QObject::connect(box, &QCheckBox::clicked, box,
                         [change = changer(title, set)](bool on) { change(on); });
        m_form.refreshers.emplace_back([box, value = common(get)] {
            box->setCheckState(value() ? (*value() ? Qt::Checked : Qt::Unchecked) : Qt::PartiallyChecked);
            if (value())
                box->setTristate(false);
        });
        m_form.rows.addRow(box);
    }

    void choice(const QString& name, const QString& title, const QStringList& titles, const Get<int>& get,
                const Set<int>& set) const {
        if (empty())
            return;
        QComboBox* box = comboBox(titles, 0, changer(title, set));
        box->setObjectName(name);
        box->setPlaceholderText(Text::tr("Mixed"));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_form.refreshers.emplace_back(
            [box, value = common(get)] { box->setCurrentIndex(value().value_or(-1)); });
        m_form.rows.addRow(title, box);
    }

    void number(const QString& name, const QString& title, double lowest, double highest, double step,
                const Get<double>& get, const Set<double>& set) const {
        if (empty())
            return;
        auto* box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setRange(lowest, highest);
        box->setSingleStep(step);
        box->setDecimals(step < 1 ? 2 : 0);
        box->setKeyboardTracking(false);
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box, changer(title, set));
        m_form.refreshers.emplace_back([box, get, &document = m_form.document, first = m_ids.front()] {
            const QSignalBlocker quiet(box);
            box->setValue(get(document.map(), first));
        });
        m_form.rows.addRow(title, box);
    }

    /// Only for one thing.
    void text(const QString& name, const QString& title, const Get<QString>& get,
              const Set<QString>& set) const {
        if (m_ids.size() != 1)
            return;
        auto* box = new QLineEdit;
        box->setObjectName(name);
        QObject::connect(box, &QLineEdit::textEdited, box,
                         [=, id = m_ids.front(), &document = m_form.document](const QString& typed) {
                             document.apply(
                                 Text::tr("Change: %1").arg(title),
                                 [&](Map& map) { set(map, id, withoutMarks(typed)); },
                                 QString("%1 %2").arg(name).arg(static_cast<int>(id)));
                         });
        m_form.refreshers.emplace_back([box, get, &document = m_form.document, id = m_ids.front()] {
            if (const QString stored = get(document.map(), id); box->text() != stored)
                box->setText(stored);
        });
        m_form.rows.addRow(title, box);
    }

    void action(const QString& name, const QString& title, const std::function<void(Map&, Id)>& act) const {
        if (empty())
            return;
        QPushButton* press =
            button(title, [change = changer<bool>(title, [act](Map& map, Id id, bool) { act(map, id); })] {
                change(true);
            });
        press->setObjectName(name);
        m_form.rows.addRow(press);
    }

    template <class T>
    void memberFlag(const QString& name, const QString& title, bool T::* member) const {
        flag(
            name, title, [member](const Map& map, Id id) { return map.get<T>(id).*member; },
            [member](Map& map, Id id, bool on) { map.update<T>(id, [&](T& thing) { thing.*member = on; }); });
    }

private:
    template <class T>
    std::function<std::optional<T>()> common(const Get<T>& get) const {
        return [get, ids = m_ids, &document = m_form.document]() -> std::optional<T> {
            const T first = get(document.map(), ids.front());
            return std::ranges::all_of(ids, [&](Id id) { return get(document.map(), id) == first; })
                       ? std::optional(first)
                       : std::nullopt;
        };
    }

    template <class T>
    std::function<void(T)> changer(const QString& title, const Set<T>& set) const {
        return [title, set, ids = m_ids, &document = m_form.document](T value) {
            document.apply(Text::tr("Change: %1").arg(title), [&](Map& map) {
                for (const Id id : ids)
                    set(map, id, value);
            });
        };
    }

    const DetailsForm& m_form;
    std::vector<Id> m_ids;
};

template <class Kind>
void changeForm(Map& map, Id id, const std::function<void(Kind&)>& change) {
    map.update<Feature>(id, [&](Feature& feature) {
        change(std::get<Kind>(feature.form));
        feature.byHand = true;
    });
}

} // namespace pipdelve
