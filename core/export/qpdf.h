#pragma once

#include <qpdf/DLL.h>

// Clang refuses the JSON header of qpdf 11 as C++20. Nothing of it is used here.
#if defined(__clang__) && QPDF_MAJOR_VERSION == 11
#define JSON_HH
class JSON;
#include <qpdf/Pipeline.hh>

#include <functional>
#endif

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>
