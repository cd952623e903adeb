#include "core/rolling/looping.h"

#include "core/base/text.h"
#include "core/edit/loops.h"
#include "core/map/key.h"
#include "core/scenes/furnishing.h"

namespace pipdelve {

QStringList loopLevel(Map& map, Id level, const Run* run) {
    QStringList sentences;
    for (const Id passage : addLoops(map, level, run)) {
        const Space way = map.space(passage);
        const std::vector<Link> ends = map.of<Link>(passage);
        Random random(way.grain.branch("furniture"));
        for (const Link& end : ends)
            makeWay(map, end.id, random);
        sentences << (way.kind == "window" ? Text::tr("A window joins %1 and %2.")
                                           : (way.kind == "chimney" ? Text::tr("A chimney joins %1 and %2.")
                                                                    : Text::tr("A crawl joins %1 and %2.")))
                         .arg(referenceTo(ends.front().far(passage).space),
                              referenceTo(ends.back().far(passage).space));
    }
    return sentences;
}

} // namespace pipdelve
