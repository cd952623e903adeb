#pragma once

#include "core/rolling/odds.h"

#include <QDialog>
#include <QFuture>

#include <atomic>

namespace pipdelve {

/// How large the map will turn out with these options. The picture sharpens while runs are rolled behind it.
class OddsDialog : public QDialog {
public:
    OddsDialog(const Generator& generator, const Options& options, const Kit& kit, QWidget* parent);
    ~OddsDialog() override;

private:
    QFuture<void> m_work;
    std::atomic<bool> m_closed = false;
};

} // namespace pipdelve
