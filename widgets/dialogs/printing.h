#pragma once

#include "core/export/export.h"

class QPrinter;

namespace pipdelve {

/// Sets the printer up for these pages, before the GM is asked.
void prepare(QPrinter& printer, const Publication& publication);
/// Choosing another printer in the dialog falls back to that printer's usual paper. This takes that back.
void keepPaper(QPrinter& printer, const Publication& publication);
/// What the GM should agree to first, if the pages do not go on the printer's paper.
QString misfitOn(const QPrinter& printer, const Publication& publication);
/// Prints the pages that were chosen. Nothing is sent if `progress` throws. Throws FileError if the job is
/// refused.
void printOn(QPrinter& printer, const Publication& publication, const Progress& progress);

} // namespace pipdelve
