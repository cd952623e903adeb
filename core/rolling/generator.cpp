#include "core/rolling/generator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/procedures/cave/cave.h"
#include "core/procedures/drop/drop.h"
#include "core/procedures/geomorph/geomorph.h"
#include "core/procedures/tarot/tarot.h"
#include "core/procedures/tunnels/tunnels.h"
#include "core/procedures/wilderness/wilderness.h"

namespace pipdelve {

const std::vector<const Generator*>& generators() {
    static const std::vector<const Generator*> all{&cave::generator(),    &geomorph::generator(),
                                                   &tarot::generator(),   &drop::generator(),
                                                   &tunnels::generator(), &wilderness::generator()};
    return all;
}

const Generator& generatorNamed(const QString& name) {
    static const QStringList names = [] {
        QStringList all;
        for (const Generator* generator : generators())
            all << generator->info().name;
        return all;
    }();
    if (!names.contains(name))
        throw RequestError(Text::tr("There is no generator “%1”. The generators are %2.")
                               .arg(excerpt(name), names.join(", ")));
    return *generators()[names.indexOf(name)];
}

Options optionsFor(const Generator& generator, const Options& given) {
    Options options = completed(generator.info().options, given);
    generator.check(options);
    return options;
}

} // namespace pipdelve
