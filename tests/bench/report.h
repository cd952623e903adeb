#pragma once

#include <QElapsedTimer>
#include <QJsonArray>
#include <QStringList>
#include <functional>
#include <optional>
#include <vector>

namespace pipdelve::bench {

/// Milliseconds, or megabytes.
struct Samples {
    std::vector<double> values;

    /// Adds how long the work took.
    void time(const std::function<void()>& work);
    double percentile(double share) const;
    double median() const { return percentile(0.5); }
    double high() const { return percentile(0.95); }
    double worst() const { return percentile(1); }
};

class Report {
public:
    void add(const QString& name, const Samples& samples, const QString& unit = "ms");
    /// The goal is met if `value` / `base` is at most `most`.
    void compare(const QString& name, double value, double base, double most);
    void print(bool json) const;

private:
    QJsonArray m_figures;
    QJsonArray m_goals;
};

/// Of a whole program, run to its end. Throws if it fails.
struct Cost {
    double milliseconds = 0;
    double megabytes = 0; ///< at its peak
};
Cost costOf(const QString& program, const QStringList& arguments);
/// One that was built beside this.
QString programNamed(const QString& name);

/// Each part works in `folder`, where the maps are kept from one part to the next.
QString dungeonOf(const QString& folder, int areas);
void measureFrames(Report& report, const QString& folder);
void measureScaling(Report& report, const QString& folder);
void measurePicture(Report& report, const QString& folder);
void measureStart(Report& report);
/// False if any kill left a file that would not open whole.
bool measureKills(Report& report, const QString& folder, int kills);

/// What the parts run as programs of their own.
void showInEditor(const QString& path);
void editAndSaveForEver(const QString& path);

} // namespace pipdelve::bench
