#include "widgets/procedures/desk.h"

#include "core/procedures/list.h"

namespace pipdelve {

#define DECLARE(name)                                                                                        \
    namespace name {                                                                                         \
    std::unique_ptr<Desk> makeDesk(const DeskParts& parts);                                                  \
    }
PIPDELVE_EACH_PROCEDURE(DECLARE)
#undef DECLARE

Desks::Desks(const DeskParts& parts){
#define MAKE(name) m_desks.push_back(name::makeDesk(parts));
    PIPDELVE_EACH_PROCEDURE(MAKE)
#undef MAKE
}

Desk& Desks::of(const QString& generator) const {
    return *m_desks.at(std::ranges::find(generators(), &generatorNamed(generator)) - generators().begin());
}

} // namespace pipdelve
