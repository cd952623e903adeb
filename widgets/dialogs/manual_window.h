#pragma once

#include <QDialog>

namespace pipdelve {

/// The pages of docs/, which are built into the program.
class ManualWindow : public QDialog {
public:
    explicit ManualWindow(QWidget* parent);
};

} // namespace pipdelve
