#pragma once

#include "core/base/error.h"
#include "core/map/json.h"

namespace pipdelve {

/// What a procedure keeps on a run, a space, an exit or a feature, as a type of its own. That type has a
/// json::Schema with a `kind`, and the record can be read only through it.
///
/// It is held as it is saved. So a map whose record is damaged still opens and prints, and only rolling on
/// is refused.
class Record {
public:
    Record() = default;
    template <class T>
    static Record of(const T& value) {
        Record record;
        record.set(value);
        return record;
    }

    bool empty() const { return m_kind.isEmpty(); }
    template <class T>
    bool holds() const {
        return m_kind == QLatin1String(json::Schema<T>::kind);
    }

    /// A blank one if it holds something else. Throws FileError if it is damaged.
    template <class T>
    T as() const {
        T value{};
        json::Unknown kept;
        try {
            if (holds<T>())
                json::readFields(m_fields, value, kept);
        } catch (const json::Fault& fault) {
            damaged(fault);
        }
        return value;
    }
    /// For what only shows it: none if it holds something else, or is damaged.
    template <class T>
    std::optional<T> peek() const {
        try {
            return holds<T>() ? std::optional(as<T>()) : std::nullopt;
        } catch (const FileError&) {
            return std::nullopt;
        }
    }

    /// Fields that this release does not know stay.
    template <class T>
    void set(const T& value) {
        QJsonObject fields = json::write(value).toObject();
        for (auto old = m_fields.constBegin(); holds<T>() && old != m_fields.constEnd(); ++old)
            if (!json::isFieldOf<T>(old.key()))
                fields.insert(old.key(), old.value());
        m_kind = QLatin1String(json::Schema<T>::kind);
        m_fields = fields;
    }
    template <class T, class Edit>
    void update(const Edit& edit) {
        T value = as<T>();
        edit(value);
        set(value);
    }

    bool operator==(const Record&) const = default;

private:
    friend struct json::Schema<Record>;
    [[noreturn]] static void damaged(const json::Fault& fault);

    QString m_kind;
    QJsonObject m_fields;
};

} // namespace pipdelve
