#pragma once

#include "core/file/story_schema.h"
#include "core/map/map.h"

/// The file format. These names, and the members' default values, are what released files rely on: to change
/// either, raise the format number and migrate (see docs/file-format.md).
namespace pipdelve::json {

template <>
struct Schema<Record> {
    static constexpr std::tuple fields{Field{"kind", &Record::m_kind}, Field{"fields", &Record::m_fields}};
};
template <>
struct Schema<Box> {
    static constexpr std::tuple fields{Field{"low", &Box::low}, Field{"high", &Box::high}};
};

template <>
struct Schema<Die> {
    static constexpr std::tuple fields{Field{"sides", &Die::sides}, Field{"face", &Die::face},
                                       Field{"dark", &Die::dark}, Field{"setAside", &Die::setAside}};
};

template <>
struct Schema<Entry> {
    static constexpr std::tuple fields{Field{"text", &Entry::text}, Field{"weight", &Entry::weight}};
};

template <>
struct Schema<Door> {
    static constexpr std::tuple fields{Field{"type", &Door::type},       Field{"secret", &Door::secret},
                                       Field{"trapped", &Door::trapped}, Field{"note", &Door::note},
                                       Field{"trap", &Door::trap},       Field{"opener", &Door::opener},
                                       Field{"toldIn", &Door::toldIn},   Field{"leaves", &Door::leaves}};
};

template <>
struct Schema<Side> {
    static constexpr std::tuple fields{Field{"space", &Side::space}, Field{"end", &Side::end}};
};

template <>
struct Schema<Portal> {
    static constexpr std::tuple fields{Field{"at", &Portal::at}, Field{"out", &Portal::out},
                                       Field{"width", &Portal::width}};
};

template <>
struct Schema<Link> {
    static constexpr std::tuple fields{
        Field{"id", &Link::id},           Field{"a", &Link::a},       Field{"b", &Link::b},
        Field{"portal", &Link::portal},   Field{"door", &Link::door}, Field{"overlap", &Link::overlap},
        Field{"lasting", &Link::lasting}, Field{"loop", &Link::loop}};
};

template <>
struct Schema<Exit> {
    static constexpr std::tuple fields{Field{"id", &Exit::id},         Field{"side", &Exit::side},
                                       Field{"portal", &Exit::portal}, Field{"kind", &Exit::kind},
                                       Field{"door", &Exit::door},     Field{"run", &Exit::run},
                                       Field{"stream", &Exit::stream}, Field{"record", &Exit::record}};
};

template <>
struct Schema<Room> {
    static constexpr std::tuple fields{Field{"outline", &Room::outline}};
};

template <>
struct Schema<Passage> {
    static constexpr std::tuple fields{Field{"line", &Passage::line}, Field{"width", &Passage::width},
                                       Field{"depth", &Passage::depth}, Field{"left", &Passage::left},
                                       Field{"right", &Passage::right}};
};

template <>
struct Schema<Shape> {
    static constexpr std::array names{"room", "passage"};
};

template <>
struct Schema<Stat> {
    static constexpr std::tuple fields{Field{"label", &Stat::label}, Field{"text", &Stat::text}};
};

template <>
struct Schema<Creature> {
    static constexpr std::tuple fields{
        Field{"name", &Creature::name},           Field{"kind", &Creature::kind},
        Field{"appearing", &Creature::appearing}, Field{"xp", &Creature::xp},
        Field{"tactics", &Creature::tactics},     Field{"stats", &Creature::stats}};
};

template <>
struct Schema<Presence> {
    static constexpr std::tuple fields{Field{"creature", &Presence::creature},
                                       Field{"count", &Presence::count},
                                       Field{"faction", &Presence::faction}};
};

template <>
struct Schema<Key> {
    static constexpr std::tuple fields{
        Field{"number", &Key::number},       Field{"name", &Key::name},
        Field{"readAloud", &Key::readAloud}, Field{"notes", &Key::notes},
        Field{"monsters", &Key::monsters},   Field{"treasure", &Key::treasure},
        Field{"numberAt", &Key::numberAt},   Field{"creatures", &Key::creatures}};
};

template <>
struct Schema<Contents> {
    static constexpr std::tuple fields{
        Field{"name", &Contents::name},       Field{"remarks", &Contents::remarks},
        Field{"meeting", &Contents::meeting}, Field{"special", &Contents::special},
        Field{"spots", &Contents::spots},     Field{"tags", &Contents::tags},
        Field{"named", &Contents::named},     Field{"told", &Contents::told}};
};

template <>
struct Schema<Block> {
    static constexpr std::tuple fields{Field{"column", &Block::column}, Field{"row", &Block::row}};
};

template <>
struct Schema<BlockSide> {
    static constexpr std::tuple fields{Field{"block", &BlockSide::block},
                                       Field{"facing", &BlockSide::facing}};
};
template <>
struct Schema<Blocks> {
    static constexpr std::tuple fields{Field{"all", &Blocks::all}, Field{"arenas", &Blocks::arenas},
                                       Field{"sides", &Blocks::sides}, Field{"lettered", &Blocks::lettered}};
};
template <>
struct Schema<CardsDrawn> {
    static constexpr std::tuple fields{
        Field{"encounter", &CardsDrawn::encounter}, Field{"modifier", &CardsDrawn::modifier},
        Field{"treasure", &CardsDrawn::treasure}, Field{"finds", &CardsDrawn::finds}};
};
template <>
struct Schema<Origin> {
    static constexpr std::tuple fields{Field{"run", &Origin::run},       Field{"roll", &Origin::roll},
                                       Field{"record", &Origin::record}, Field{"blocks", &Origin::blocks},
                                       Field{"cards", &Origin::cards},   Field{"mark", &Origin::mark},
                                       Field{"order", &Origin::order},   Field{"tag", &Origin::tag}};
};

template <>
struct Schema<Space> {
    static constexpr std::tuple fields{Field{"id", &Space::id},
                                       Field{"level", &Space::level},
                                       Field{"shape", &Space::shape},
                                       Field{"look", &Space::look},
                                       Field{"grain", &Space::grain},
                                       Field{"kind", &Space::kind},
                                       Field{"key", &Space::key},
                                       Field{"origin", &Space::origin},
                                       Field{"junction", &Space::junction},
                                       Field{"secret", &Space::secret},
                                       Field{"locked", &Space::locked},
                                       Field{"written", &Space::written},
                                       Field{"drawn", &Space::drawn},
                                       Field{"edited", &Space::edited},
                                       Field{"scene", &Space::scene},
                                       Field{"material", &Space::material},
                                       Field{"contents", &Space::contents},
                                       Field{"yard", &Space::yard},
                                       Field{"wall", &Space::wall}};
};

template <>
struct Schema<Symbol> {
    static constexpr std::tuple fields{Field{"name", &Symbol::name},
                                       Field{"at", &Symbol::at},
                                       Field{"way", &Symbol::way},
                                       Field{"size", &Symbol::size},
                                       Field{"proportions", &Symbol::proportions},
                                       Field{"length", &Symbol::length},
                                       Field{"breadth", &Symbol::breadth}};
};

template <>
struct Schema<Patch> {
    static constexpr std::tuple fields{Field{"kind", &Patch::kind}, Field{"outline", &Patch::outline},
                                       Field{"shallow", &Patch::shallow}};
};

template <>
struct Schema<Barrier> {
    static constexpr std::tuple fields{Field{"kind", &Barrier::kind}, Field{"line", &Barrier::line},
                                       Field{"width", &Barrier::width}, Field{"height", &Barrier::height}};
};

template <>
struct Schema<Label> {
    static constexpr std::tuple fields{Field{"text", &Label::text}, Field{"at", &Label::at},
                                       Field{"size", &Label::size}};
};

template <>
struct Schema<Flight> {
    static constexpr std::tuple fields{Field{"winding", &Flight::winding}, Field{"at", &Flight::at},
                                       Field{"way", &Flight::way},         Field{"size", &Flight::size},
                                       Field{"up", &Flight::up},           Field{"left", &Flight::left},
                                       Field{"fromFar", &Flight::fromFar}};
};

template <>
struct Schema<Form> {
    static constexpr std::array names{"symbol", "patch", "barrier", "label", "flight"};
};

template <>
struct Schema<Feature> {
    static constexpr std::tuple fields{Field{"id", &Feature::id},
                                       Field{"level", &Feature::level},
                                       Field{"space", &Feature::space},
                                       Field{"form", &Feature::form},
                                       Field{"gmOnly", &Feature::gmOnly},
                                       Field{"byHand", &Feature::byHand},
                                       Field{"entrance", &Feature::entrance},
                                       Field{"tracing", &Feature::tracing},
                                       Field{"leadsTo", &Feature::leadsTo},
                                       Field{"beyond", &Feature::beyond},
                                       Field{"record", &Feature::record},
                                       Field{"fixture", &Feature::fixture},
                                       Field{"name", &Feature::name},
                                       Field{"outdoors", &Feature::outdoors},
                                       Field{"group", &Feature::group}};
};

template <>
struct Schema<Piece> {
    static constexpr std::tuple fields{Field{"name", &Piece::name},       Field{"hallway", &Piece::hallway},
                                       Field{"special", &Piece::special}, Field{"copies", &Piece::copies},
                                       Field{"blocks", &Piece::blocks},   Field{"sides", &Piece::sides},
                                       Field{"floor", &Piece::floor},     Field{"features", &Piece::features},
                                       Field{"key", &Piece::key}};
};

template <>
struct Schema<Aside> {
    static constexpr std::tuple fields{Field{"title", &Aside::title},   Field{"lines", &Aside::lines},
                                       Field{"rolled", &Aside::rolled}, Field{"run", &Aside::run},
                                       Field{"topic", &Aside::topic},   Field{"afterKey", &Aside::afterKey},
                                       Field{"prop", &Aside::prop}};
};

template <>
struct Schema<Dungeon> {
    static constexpr std::tuple fields{
        Field{"lastNumber", &Dungeon::lastNumber}, Field{"adventure", &Dungeon::adventure},
        Field{"threads", &Dungeon::threads}, Field{"standing", &Dungeon::standing}};
};
template <>
struct Schema<Coast> {
    static constexpr std::tuple fields{Field{"shore", &Coast::shore}, Field{"centre", &Coast::centre},
                                       Field{"reach", &Coast::reach}, Field{"stream", &Coast::stream}};
};
template <>
struct Schema<Wilderness> {
    static constexpr std::tuple fields{
        Field{"pointed", &Wilderness::pointed}, Field{"milesPerHex", &Wilderness::milesPerHex},
        Field{"coast", &Wilderness::coast}, Field{"discards", &Wilderness::discards}};
};
template <>
struct Schema<LevelKind> {
    static constexpr std::array names{"dungeon", "wilderness"};
};
template <>
struct Schema<Level> {
    static constexpr std::tuple fields{Field{"id", &Level::id}, Field{"order", &Level::order},
                                       Field{"name", &Level::name}, Field{"asides", &Level::asides},
                                       Field{"kind", &Level::kind}};
};

template <>
struct Schema<Run> {
    static constexpr std::tuple fields{Field{"id", &Run::id},
                                       Field{"level", &Run::level},
                                       Field{"generator", &Run::generator},
                                       Field{"options", &Run::options},
                                       Field{"stream", &Run::stream},
                                       Field{"steps", &Run::steps},
                                       Field{"areas", &Run::areas},
                                       Field{"frame", &Run::frame},
                                       Field{"reserved", &Run::reserved},
                                       Field{"discards", &Run::discards},
                                       Field{"record", &Run::record}};
};

template <>
struct Schema<Roll> {
    static constexpr std::tuple fields{Field{"id", &Roll::id},     Field{"run", &Roll::run},
                                       Field{"dice", &Roll::dice}, Field{"card", &Roll::card},
                                       Field{"text", &Roll::text}, Field{"area", &Roll::area},
                                       Field{"exit", &Roll::exit}, Field{"attempt", &Roll::attempt}};
};

template <>
struct Schema<Visit> {
    static constexpr std::tuple fields{Field{"id", &Visit::id}, Field{"seen", &Visit::seen},
                                       Field{"entered", &Visit::entered}};
};

template <>
struct Schema<Latch> {
    static constexpr std::tuple fields{Field{"id", &Latch::id}, Field{"open", &Latch::open},
                                       Field{"unlocked", &Latch::unlocked}, Field{"found", &Latch::found}};
};

template <>
struct Schema<Position> {
    static constexpr std::tuple fields{Field{"level", &Position::level}, Field{"space", &Position::space},
                                       Field{"at", &Position::at}};
};

template <>
struct Schema<Light> {
    static constexpr std::tuple fields{
        Field{"kind", &Light::kind},           Field{"arenas", &Light::arenas},
        Field{"turnsLeft", &Light::turnsLeft}, Field{"lit", &Light::lit},
        Field{"relitIn", &Light::relitIn},     Field{"hold", &Light::hold},
        Field{"position", &Light::position},   Field{"bearer", &Light::bearer}};
};

template <>
struct Schema<Token> {
    static constexpr std::tuple fields{Field{"id", &Token::id},
                                       Field{"name", &Token::name},
                                       Field{"creature", &Token::creature},
                                       Field{"emblem", &Token::emblem},
                                       Field{"number", &Token::number},
                                       Field{"area", &Token::area},
                                       Field{"position", &Token::position},
                                       Field{"squares", &Token::squares},
                                       Field{"hitPoints", &Token::hitPoints},
                                       Field{"fullHitPoints", &Token::fullHitPoints},
                                       Field{"seesInDark", &Token::seesInDark},
                                       Field{"hidden", &Token::hidden}};
};

template <>
struct Schema<Deed> {
    static constexpr std::tuple fields{Field{"id", &Deed::id},       Field{"kind", &Deed::kind},
                                       Field{"turn", &Deed::turn},   Field{"about", &Deed::about},
                                       Field{"where", &Deed::where}, Field{"text", &Deed::text},
                                       Field{"xp", &Deed::xp}};
};

template <>
struct Schema<TableRules> {
    static constexpr std::tuple fields{Field{"dark", &TableRules::dark},
                                       Field{"supplies", &TableRules::supplies},
                                       Field{"cards", &TableRules::cards}};
};

template <>
struct Schema<Game> {
    static constexpr std::tuple fields{
        Field{"rules", &Game::rules},           Field{"party", &Game::party},
        Field{"seesInDark", &Game::seesInDark}, Field{"turn", &Game::turn},
        Field{"lights", &Game::lights},         Field{"food", &Game::food},
        Field{"water", &Game::water},           Field{"discards", &Game::discards},
        Field{"journal", &Game::journal},       Field{"lead", &Game::lead}};
};

template <>
struct Schema<Settings> {
    static constexpr std::tuple fields{Field{"title", &Settings::title},
                                       Field{"seed", &Settings::seed},
                                       Field{"feetPerSquare", &Settings::feetPerSquare},
                                       Field{"metric", &Settings::metric},
                                       Field{"style", &Settings::style},
                                       Field{"styleChanges", &Settings::styleChanges},
                                       Field{"tags", &Settings::tags},
                                       Field{"asides", &Settings::asides}};
};

template <>
struct Schema<OwnStyle> {
    static constexpr std::tuple fields{Field{"base", &OwnStyle::base}, Field{"changes", &OwnStyle::changes}};
};

template <>
struct Schema<Kit> {
    static constexpr std::tuple fields{Field{"tables", &Kit::tables}, Field{"pieces", &Kit::pieces},
                                       Field{"creatures", &Kit::creatures}, Field{"styles", &Kit::styles}};
};

template <>
struct Schema<Axial> {
    static constexpr std::tuple fields{Field{"q", &Axial::q}, Field{"r", &Axial::r}};
};

template <>
struct Schema<Terrain> {
    static constexpr std::tuple fields{Field{"elevation", &Terrain::elevation},
                                       Field{"vegetation", &Terrain::vegetation},
                                       Field{"water", &Terrain::water}, Field{"specials", &Terrain::specials},
                                       Field{"cover", &Terrain::cover}};
};

template <>
struct Schema<Hex> {
    static constexpr std::tuple fields{Field{"id", &Hex::id},           Field{"level", &Hex::level},
                                       Field{"at", &Hex::at},           Field{"from", &Hex::from},
                                       Field{"terrain", &Hex::terrain}, Field{"key", &Hex::key},
                                       Field{"origin", &Hex::origin},   Field{"locked", &Hex::locked},
                                       Field{"drawn", &Hex::drawn},     Field{"region", &Hex::tract}};
};

template <>
struct Schema<Tract> {
    static constexpr std::tuple fields{Field{"id", &Tract::id},
                                       Field{"level", &Tract::level},
                                       Field{"kind", &Tract::kind},
                                       Field{"name", &Tract::name},
                                       Field{"heart", &Tract::heart},
                                       Field{"lines", &Tract::lines},
                                       Field{"residents", &Tract::residents},
                                       Field{"creatures", &Tract::creatures}};
};

template <>
struct Schema<SiteLine> {
    static constexpr std::tuple fields{Field{"kind", &SiteLine::kind}, Field{"text", &SiteLine::text},
                                       Field{"about", &SiteLine::about}, Field{"told", &SiteLine::told}};
};

template <>
struct Schema<Landmark> {
    static constexpr std::tuple fields{
        Field{"id", &Landmark::id},           Field{"lines", &Landmark::lines},
        Field{"hearsay", &Landmark::hearsay}, Field{"premise", &Landmark::premise},
        Field{"wanted", &Landmark::wanted},   Field{"fame", &Landmark::fame}};
};

} // namespace pipdelve::json
