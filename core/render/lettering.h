#pragma once

#include "core/render/drawing.h"

#include <QFont>

/// The book face, and measuring text in it. All of this needs a QGuiApplication.
namespace pipdelve {

/// Text is set at this size in pixels and scaled, so that no device's resolution changes it.
inline constexpr int letteringPixels = 100;

/// Set up for this text, since some scripts need their letters joined or turned.
QFont fontOf(Face face, const QString& text = {});
/// Whether its letters join or turn, and so cannot be set one by one.
bool isJoinedUp(const QString& text);
/// In ems.
double widthOf(const QString& text, Face face);
/// The left end of the baseline.
Point startOf(const Lettering& text);
/// The baseline that puts the middle of a digit or a capital at `centre`.
inline Point baselineFor(Point centre, double size) {
    return centre + Point{0, size * 0.31};
}

/// Breaks a paragraph into lines at most `ems` wide, the first of them less `indent`.
QStringList wrapped(const QString& paragraph, Face face, double ems, double indent = 0);

/// The letters that no installed font has, and that would vanish from a page.
QString missingLetters(const QString& text, Face face);

} // namespace pipdelve
