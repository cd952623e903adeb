#include "core/file/map_file.h"
#include "core/map/change.h"
#include "core/map/history.h"
#include "core/render/inker.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace pipdelve::test {

class StoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSnapshotNeverChanges() {
        QVERIFY(rc::check([](const std::vector<std::pair<std::uint16_t, bool>>& steps) {
            Store<int> store;
            std::map<int, int> model;
            std::vector<std::pair<Store<int>, std::map<int, int>>> snapshots;
            for (const auto& [key, put] : steps) {
                const int id = key * 251 % 70'000;
                if (put)
                    store.set(Id{id}, model[id] = key);
                else if (!model.empty())
                    store.erase(Id{model.extract(model.begin()).key()});
                snapshots.emplace_back(store, model);
            }
            for (const auto& [kept, expected] : snapshots)
                RC_ASSERT(std::ranges::equal(kept, expected, {}, {}, &std::pair<const int, int>::second) &&
                          kept.size() == std::ssize(expected));
        }));
    }

    void theIndexFindsWhatAPlainSearchFinds() {
        const Map map = rolled("cave", "1", {{"min-areas", "150"}});
        Random random(Stream::of("boxes"));
        for (int i = 0; i < 300; ++i) {
            const Point centre = heartOf(random.pick(map.on<Space>(topOf(map)))->shape);
            const Box box = Box::around(centre + Point{9, -7}, random.between(0, 40));
            std::vector<const Space*> plain;
            for (const Space& space : map.all<Space>())
                if (bounds(space.shape).touches(box))
                    plain.push_back(&space);
            QVERIFY(map.near<Space>(topOf(map), box) == plain);
        }
    }

    void anyRunOfRollsAndEditsUndoesSavesAndOpensToTheExactMap() {
        QVERIFY(rc::check([](const std::vector<std::uint32_t>& seeds) {
            History history(blankMap("x"));
            // Bytes, because a snapshot that an edit had wrongly changed would still equal itself.
            std::vector<QByteArray> states{mapAsBytes(history.map())};
            for (const std::uint32_t seed : seeds) {
                Map draft = history.map();
                Random random(Stream{seed}.branch(std::ssize(states)));
                if (refusalOf([&] { editAtRandom(draft, random); }) == "no refusal" &&
                    history.record("edit", draft))
                    states.push_back(mapAsBytes(draft));
                RC_ASSERT(structuralFault(history.map()).toStdString() == "");
            }
            RC_ASSERT(mapFromBytes(states.back()) == history.map());
            for (const Id level : history.map().levels())
                Inker(styleNamed("ink")).drawLevel(history.map(), level);
            for (std::size_t done = states.size(); done-- > 0;) {
                history.goTo(done);
                RC_ASSERT(mapAsBytes(history.map()) == states[done]);
            }
        }));
    }
};

[[maybe_unused]] const bool storeTestEnrolled = enrol<StoreTest>("store");

} // namespace pipdelve::test

#include "store_test.moc"
