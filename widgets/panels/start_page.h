#pragma once

#include "core/rolling/generator.h"

#include <QFutureWatcher>
#include <QImage>
#include <QWidget>

class QVBoxLayout;

namespace pipdelve {

class OptionsForm;

/// Of the map in resources/examples that a procedure may have.
inline QString examplePath(const QString& generator) {
    return ":/examples/" + generator + ".pipdelve";
}

/// The generators as cards, each with a picture that it has just rolled, beside the other ways to begin.
class StartPage : public QWidget {
    Q_OBJECT
public:
    StartPage();
    ~StartPage() override;

    void setRecentFiles(const QStringList& paths);
    /// Offers a way back, once there is a map to go back to.
    void setHasMap(bool has);

    Options brief() const;
    /// These, with the brief and the size that are chosen here.
    Options optionsFor(const Generator& generator, Options options) const;

Q_SIGNALS:
    void adventureWanted();
    /// An empty name means a blank map.
    void generatorChosen(const QString& name);
    void buildingWanted();
    void hexMapWanted();
    void optionsWanted(const QString& generator);
    void exampleChosen(const QString& generator);
    void openWanted();
    void fileChosen(const QString& path);
    void backWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBrief();
    void showBrief();

    OptionsForm* m_brief = nullptr;
    QFutureWatcher<QImage> m_pictures;
    QVBoxLayout* m_recent;
    QWidget* m_back;
    bool m_pictured = false;
};

} // namespace pipdelve
