#pragma once

#include "core/render/painting.h"

class QPDF;

namespace pipdelve {

/// Qt writes a drawing out each time that it is painted, but a picture only once. So each stamp is painted as
/// a tiny picture that spells its number, and that picture is then exchanged for a form with the drawing in
/// it.
class PdfStamps : public StampKeeper {
public:
    QImage tokenFor(const std::shared_ptr<const Drawing>& drawing) override;

    bool empty() const { return m_tokens.empty(); }
    void exchangeTokens(QPDF& document) const;

private:
    std::map<std::shared_ptr<const Drawing>, QImage> m_tokens;
};

} // namespace pipdelve
