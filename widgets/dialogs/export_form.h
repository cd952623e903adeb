#pragma once

#include "core/export/export.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace pipdelve {

class Document;

/// Every choice of an export, headed by presets named for their purpose. Choices that do not apply are
/// hidden.
class ExportForm : public QWidget {
    Q_OBJECT
public:
    explicit ExportForm(const Document& document);

    /// Throws RequestError for a length or a paper that cannot be read.
    ExportOptions options() const;
    /// For the file's name, such as "handout".
    QString purpose() const;

    /// The first purpose that has this layout.
    void choose(Layout layout);
    /// What would give a crowded sheet more room. Each is none if it has been done.
    std::function<void()> largerPaper() const;
    std::function<void()> bothSides() const;

Q_SIGNALS:
    void changed();

private:
    QComboBox* addChoice(const QString& name, const QString& title, const QStringList& items);
    void applyPreset(int index);
    void showWhatApplies();

    const Document& m_document;
    OwnStyles m_styles;
    QFormLayout* m_rows;
    QComboBox* m_preset;
    QComboBox* m_format;
    QComboBox* m_view;
    QComboBox* m_part;
    QComboBox* m_style;
    QComboBox* m_layout;
    QComboBox* m_paper;
    QComboBox* m_square;
    QComboBox* m_overlap;
    QComboBox* m_pixels;
    QComboBox* m_most = nullptr;
    QComboBox* m_counters;
    QSpinBox* m_dpi;
    QCheckBox* m_folded;
    QCheckBox* m_twoSided;
    QCheckBox* m_roomByRoom;
    QCheckBox* m_bare;
    QCheckBox* m_frame;
    QCheckBox* m_noGrid;
    QCheckBox* m_secretDoors;
};

} // namespace pipdelve
