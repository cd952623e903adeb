#include "core/rolling/generator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/procedures/list.h"

namespace pipdelve {

#define DECLARE(name)                                                                                        \
    namespace name {                                                                                         \
    const Generator& generator();                                                                            \
    }
PIPDELVE_EACH_PROCEDURE(DECLARE)
#undef DECLARE

const std::vector<const Generator*>& generators() {
#define ADDRESS(name) &name::generator(),
    static const std::vector<const Generator*> all{PIPDELVE_EACH_PROCEDURE(ADDRESS)};
#undef ADDRESS
    return all;
}

const Generator& firstGenerator(bool overland) {
    return **std::ranges::find_if(generators(),
                                  [&](const Generator* each) { return each->info().overland == overland; });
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

Options startingOptions(const Generator& generator, bool adventure) {
    const std::vector<Preset>& presets = generator.info().presets;
    const auto last = std::find_if(presets.rbegin(), presets.rend(), [&](const Preset& preset) {
        return adventure || !asksForAdventure(preset.values);
    });
    return optionsFor(generator, last->values);
}

Options optionsFor(const Generator& generator, const Options& given) {
    Options options = completed(generator.info().options, given);
    generator.check(options);
    return options;
}

} // namespace pipdelve
