<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Names</name>
    <message>
        <source>Entry room</source>
        <translation>Eingangsraum</translation>
    </message>
    <message>
        <source>Alcoved hall</source>
        <translation>Nischenhalle</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>Altar</translation>
    </message>
    <message>
        <source>Angled hall</source>
        <translation>Winkelhalle</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Amboss</translation>
    </message>
    <message>
        <source>Apsed chapel</source>
        <translation>Kapelle mit Apsis</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Basilica</source>
        <translation>Basilika</translation>
    </message>
    <message>
        <source>Bath hall</source>
        <translation>Badehalle</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Bett</translation>
    </message>
    <message>
        <source>Bedroll</source>
        <translation>Schlafrolle</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Biegung</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation>Bücherregal</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Felsblock</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Kohlebecken</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Broken pillar</source>
        <translation>Säulenstumpf</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Käfig</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Lagerfeuer</translation>
    </message>
    <message>
        <source>Canal hall</source>
        <translation>Kanalhalle</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Kerzen</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Karren</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Cataract</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Kessel</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>Dammweg</translation>
    </message>
    <message>
        <source>Cave in</source>
        <translation>Einsturz</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Stuhl</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>Zisterne</translation>
    </message>
    <message>
        <source>Claw marks</source>
        <translation>Kratzspuren</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>Kreuzgang</translation>
    </message>
    <message>
        <source>Coffin</source>
        <translation>Sarg</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Säulengang</translation>
    </message>
    <message>
        <source>Corner tower</source>
        <translation>Eckturm</translation>
    </message>
    <message>
        <source>Covered pit</source>
        <translation>Verdeckte Grube</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Cross-shaped cell</source>
        <translation>Kreuzförmige Zelle</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Cruciform hall</source>
        <translation>Kreuzhalle</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Kristalle</translation>
    </message>
    <message>
        <source>Curved hallway</source>
        <translation>Gebogener Gang</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Schreibtisch</translation>
    </message>
    <message>
        <source>Diamond room</source>
        <translation>Rautenraum</translation>
    </message>
    <message>
        <source>Dog-leg</source>
        <translation>Doppelknick</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>Droppings</source>
        <translation>Kot</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>Eier</translation>
    </message>
    <message>
        <source>Fallen corner</source>
        <translation>Eingestürzte Ecke</translation>
    </message>
    <message>
        <source>Forest of pillars</source>
        <translation>Säulenwald</translation>
    </message>
    <message>
        <source>Forge</source>
        <translation>Esse</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Gabelung</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Springbrunnen</translation>
    </message>
    <message>
        <source>Fountain court</source>
        <translation>Brunnenhof</translation>
    </message>
    <message>
        <source>Four-bastion hall</source>
        <translation>Halle der vier Bastionen</translation>
    </message>
    <message>
        <source>Four-pillared room</source>
        <translation>Viersäulenraum</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Galgen</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Gorge</source>
        <translation>Schlucht</translation>
    </message>
    <message>
        <source>Grave slab</source>
        <translation>Grabplatte</translation>
    </message>
    <message>
        <source>Great octagon</source>
        <translation>Großes Achteck</translation>
    </message>
    <message>
        <source>Great room</source>
        <translation>Großer Saal</translation>
    </message>
    <message>
        <source>Hairpin</source>
        <translation>Kehre</translation>
    </message>
    <message>
        <source>Hall of approach</source>
        <translation>Vorhalle</translation>
    </message>
    <message>
        <source>Hall of side chapels</source>
        <translation>Halle mit Seitenkapellen</translation>
    </message>
    <message>
        <source>Hall with a side apse</source>
        <translation>Halle mit Seitenapsis</translation>
    </message>
    <message>
        <source>Hearth</source>
        <translation>Herd</translation>
    </message>
    <message>
        <source>Hole in ceiling</source>
        <translation>Deckenloch</translation>
    </message>
    <message>
        <source>Horseshoe hall</source>
        <translation>Hufeisenhalle</translation>
    </message>
    <message>
        <source>Keyhole room</source>
        <translation>Schlüssellochraum</translation>
    </message>
    <message>
        <source>L-shaped room</source>
        <translation>L-förmiger Raum</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>Unterschlupf</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Long hallway with a branch</source>
        <translation>Langer Gang mit Abzweig</translation>
    </message>
    <message>
        <source>Long room</source>
        <translation>Langer Raum</translation>
    </message>
    <message>
        <source>Magic circle</source>
        <translation>Zauberkreis</translation>
    </message>
    <message>
        <source>Moated sanctum</source>
        <translation>Heiligtum mit Graben</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Pilze</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nest</translation>
    </message>
    <message>
        <source>Niched hallway</source>
        <translation>Nischengang</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obelisk</translation>
    </message>
    <message>
        <source>Offset halls</source>
        <translation>Versetzte Hallen</translation>
    </message>
    <message>
        <source>Open pit</source>
        <translation>Offene Grube</translation>
    </message>
    <message>
        <source>Oval arena</source>
        <translation>Ovale Arena</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Pillared hall</source>
        <translation>Säulenhalle</translation>
    </message>
    <message>
        <source>Plunge pool</source>
        <translation>Sturzbecken</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Processional way</source>
        <translation>Prozessionsweg</translation>
    </message>
    <message>
        <source>Quarter-round room</source>
        <translation>Viertelkreisraum</translation>
    </message>
    <message>
        <source>Quatrefoil</source>
        <translation>Vierpass</translation>
    </message>
    <message>
        <source>Ribbed hallway</source>
        <translation>Rippengang</translation>
    </message>
    <message>
        <source>Ring gallery</source>
        <translation>Ringgalerie</translation>
    </message>
    <message>
        <source>Riven hall</source>
        <translation>Gespaltene Halle</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>Wurzeln</translation>
    </message>
    <message>
        <source>Rotunda</source>
        <translation>Rotunde</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>Runder Tisch</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>Runes</source>
        <translation>Runen</translation>
    </message>
    <message>
        <source>Sacks</source>
        <translation>Säcke</translation>
    </message>
    <message>
        <source>Sarcophagus</source>
        <translation>Sarkophag</translation>
    </message>
    <message>
        <source>Screened room</source>
        <translation>Abgeschirmter Raum</translation>
    </message>
    <message>
        <source>Sentinels’ room</source>
        <translation>Raum der Wächter</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>Schacht</translation>
    </message>
    <message>
        <source>Short stairs down</source>
        <translation>Kurze Treppe abwärts</translation>
    </message>
    <message>
        <source>Short stairs up</source>
        <translation>Kurze Treppe aufwärts</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Schluckloch</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Schädel</translation>
    </message>
    <message>
        <source>Slanting hallway</source>
        <translation>Schräger Gang</translation>
    </message>
    <message>
        <source>Small round room</source>
        <translation>Kleiner runder Raum</translation>
    </message>
    <message>
        <source>Small shrine</source>
        <translation>Kleiner Schrein</translation>
    </message>
    <message>
        <source>Small square room</source>
        <translation>Kleiner quadratischer Raum</translation>
    </message>
    <message>
        <source>Spiral stairs</source>
        <translation>Wendeltreppe</translation>
    </message>
    <message>
        <source>Split hallway</source>
        <translation>Geteilter Gang</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Square pillar</source>
        <translation>Pfeiler</translation>
    </message>
    <message>
        <source>Staggered crossing</source>
        <translation>Versetzte Kreuzung</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Treppe abwärts</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Treppe aufwärts</translation>
    </message>
    <message>
        <source>Stalagmites</source>
        <translation>Stalagmiten</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>Statue crossing</source>
        <translation>Statuenkreuzung</translation>
    </message>
    <message>
        <source>Statue gallery</source>
        <translation>Statuengalerie</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Straight hallway</source>
        <translation>Gerader Gang</translation>
    </message>
    <message>
        <source>Straw</source>
        <translation>Stroh</translation>
    </message>
    <message>
        <source>T junction</source>
        <translation>T-Kreuzung</translation>
    </message>
    <message>
        <source>T-shaped hall</source>
        <translation>T-förmige Halle</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Tapered hall</source>
        <translation>Zulaufende Halle</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Zelt</translation>
    </message>
    <message>
        <source>The alchemist’s kitchen</source>
        <translation>Die Küche der Alchemistin</translation>
    </message>
    <message>
        <source>The bridge of oaths</source>
        <translation>Die Brücke der Schwüre</translation>
    </message>
    <message>
        <source>The cold forge</source>
        <translation>Die kalte Schmiede</translation>
    </message>
    <message>
        <source>The drowned king’s tomb</source>
        <translation>Das Grab des ertrunkenen Königs</translation>
    </message>
    <message>
        <source>The forgotten gaol</source>
        <translation>Der vergessene Kerker</translation>
    </message>
    <message>
        <source>The goblin toll</source>
        <translation>Der Goblinzoll</translation>
    </message>
    <message>
        <source>The mushroom garden</source>
        <translation>Der Pilzgarten</translation>
    </message>
    <message>
        <source>The oracle’s well</source>
        <translation>Der Brunnen des Orakels</translation>
    </message>
    <message>
        <source>The sleeper’s vault</source>
        <translation>Die Gruft des Schläfers</translation>
    </message>
    <message>
        <source>The spider’s larder</source>
        <translation>Die Speisekammer der Spinne</translation>
    </message>
    <message>
        <source>The summoner’s mistake</source>
        <translation>Der Fehler des Beschwörers</translation>
    </message>
    <message>
        <source>The unfinished feast</source>
        <translation>Das unvollendete Festmahl</translation>
    </message>
    <message>
        <source>Theatre</source>
        <translation>Theater</translation>
    </message>
    <message>
        <source>Three-bay hall</source>
        <translation>Dreijochige Halle</translation>
    </message>
    <message>
        <source>Throne</source>
        <translation>Thron</translation>
    </message>
    <message>
        <source>Timber prop</source>
        <translation>Stützbalken</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Falltür</translation>
    </message>
    <message>
        <source>Trefoil hall</source>
        <translation>Kleeblatthalle</translation>
    </message>
    <message>
        <source>Trough</source>
        <translation>Trog</translation>
    </message>
    <message>
        <source>Twin rotundas</source>
        <translation>Zwillingsrotunden</translation>
    </message>
    <message>
        <source>Urn</source>
        <translation>Urne</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Watched corner</source>
        <translation>Bewachte Ecke</translation>
    </message>
    <message>
        <source>Weapon rack</source>
        <translation>Waffenständer</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Spinnennetz</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Well house</source>
        <translation>Brunnenhaus</translation>
    </message>
    <message>
        <source>Whole block room</source>
        <translation>Blockfüllender Raum</translation>
    </message>
    <message>
        <source>Winding hallway</source>
        <translation>Gewundener Gang</translation>
    </message>
    <message>
        <source>64 gold lies spilled on the floor. The cart and sacks hold rope, six flasks of oil and two doses of antivenom, all Tansy’s. She gives half for her rescue.</source>
        <translation>64 Goldmünzen liegen am Boden verstreut. Karren und Säcke enthalten Seil, sechs Flaschen Öl und zwei Portionen Gegengift. Alles gehört Tansy, die für ihre Rettung die Hälfte abgibt.</translation>
    </message>
    <message>
        <source>900 gold and 2,400 silver lie on the dais. The locked chest holds a shield that never grows hot and a map to a second hoard. The urns hold incense worth 80 gold each.</source>
        <translation>Auf dem Podest liegen 900 Goldmünzen und 2.400 Silbermünzen. Die verschlossene Truhe enthält einen Schild, der nie heiß wird, und eine Karte zu einem zweiten Hort. In den Urnen ist Weihrauch für je 80 Goldmünzen.</translation>
    </message>
    <message>
        <source>A black moat rings an island, joined to the floor by one narrow causeway. Green candles burn at the head of a stone sarcophagus, and water runs steadily from under its lid. Three statues of oarsmen watch from the walls.</source>
        <translation>Ein schwarzer Wassergraben umschließt eine Insel, zu der nur ein schmaler Damm führt. Grüne Kerzen brennen am Kopfende eines steinernen Sarkophags, unter dessen Deckel stetig Wasser hervorrinnt. Von den Wänden blicken drei Statuen von Ruderern herüber.</translation>
    </message>
    <message>
        <source>A blind white eel as long as a boat lives in the water and bites whoever climbs down.</source>
        <translation>Ein blinder weißer Aal, lang wie ein Boot, lebt im Wasser und beißt jeden, der hinabklettert.</translation>
    </message>
    <message>
        <source>A bottle of the pool’s water shines like a candle for a week. The statue’s can is silver, worth 120 gold, and refills each dawn.</source>
        <translation>Eine Flasche Wasser aus dem Becken leuchtet eine Woche lang wie eine Kerze. Die Kanne der Statue ist aus Silber, 120 Goldmünzen wert und füllt sich in jedem Morgengrauen neu.</translation>
    </message>
    <message>
        <source>A cauldron mutters over a low flame, and mushrooms and crystals sprout where it has splashed. Three bottles stand on a table opposite the bookshelves. In a cage, a toad wearing tiny spectacles is pointing urgently at something.</source>
        <translation>Ein Kessel brummelt auf kleiner Flamme, und wo er hingespritzt hat, sprießen Pilze und Kristalle. Auf einem Tisch gegenüber den Bücherregalen stehen drei Flaschen. In einem Käfig deutet eine Kröte mit winziger Brille aufgeregt auf etwas.</translation>
    </message>
    <message>
        <source>A coral crown worth 600 gold. A ring that lets its wearer breathe water for an hour each day. 140 copper in the urns.</source>
        <translation>Eine Korallenkrone, 600 Goldmünzen wert. Ein Ring, der seinen Träger täglich eine Stunde unter Wasser atmen lässt. 140 Kupfermünzen in den Urnen.</translation>
    </message>
    <message>
        <source>A pony-sized spider on the ceiling above the nest, whose bite numbs a limb for an hour. A dozen fist-sized young hatch if the eggs are warmed.</source>
        <translation>Eine ponygroße Spinne an der Decke über dem Nest, deren Biss einen Arm oder ein Bein für eine Stunde taub macht. Werden die Eier erwärmt, schlüpft ein Dutzend faustgroßer Jungtiere.</translation>
    </message>
    <message>
        <source>A strip of stone with no rail crosses a windy gulf. Two statues of knights guard each end, lit by braziers. Halfway over, a ring of runes shines underfoot.</source>
        <translation>Ein steinerner Steg ohne Geländer überspannt einen windigen Abgrund. An jedem Ende wachen zwei Ritterstatuen im Schein von Kohlebecken. Auf halbem Weg leuchtet ein Runenkreis im Boden.</translation>
    </message>
    <message>
        <source>A suit of armour sits at a desk, turning the pages of a register. Beyond it an aisle runs between four barred cells to a lever in the wall. From one cell a polite voice asks what year it is.</source>
        <translation>An einem Schreibtisch sitzt eine Rüstung und blättert in einem Register. Dahinter führt ein Gang zwischen vier vergitterten Zellen zu einem Hebel in der Wand. Aus einer Zelle fragt eine höfliche Stimme, welches Jahr man schreibt.</translation>
    </message>
    <message>
        <source>A table, a crate and a barrel bar the room from wall to wall. A goblin in a judge’s wig sits at the table with a ledger. On her side of the barricade are a chest, a heap of sacks and a cage holding an angry goose.</source>
        <translation>Ein Tisch, eine Kiste und ein Fass versperren den Raum von Wand zu Wand. Am Tisch sitzt eine Goblinfrau mit Richterperücke über einem Zollbuch. Auf ihrer Seite der Barrikade befinden sich eine Truhe, ein Haufen Säcke und ein Käfig mit einer wütenden Gans.</translation>
    </message>
    <message>
        <source>Candles gutter beside a well worn smooth by elbows. An urn and a skull sit on the floor. From far below, a voice is just finishing the sentence you were about to say.</source>
        <translation>Kerzen flackern neben einem Brunnen, dessen Rand von Ellbogen blank gerieben ist. Auf dem Boden stehen eine Urne und ein Schädel. Tief unten beendet eine Stimme gerade den Satz, den ihr eben sagen wolltet.</translation>
    </message>
    <message>
        <source>Clerk Nibbet and five goblins with short bows, who crouch behind the barricade. They surrender if the ledger is threatened.</source>
        <translation>Schreiberin Nibbet und fünf Goblins mit Kurzbögen, die hinter der Barrikade kauern. Sie ergeben sich, wenn dem Zollbuch Gefahr droht.</translation>
    </message>
    <message>
        <source>Five clusters of candles burn low around a chalk circle. In it a neat grey gentleman sits on nothing, one leg crossed over the other. A skeleton lies outside the ring, well short of the desk and the bookshelf. “Ah,” says the gentleman. “Visitors.”</source>
        <translation>Um einen Kreidekreis brennen fünf Gruppen von Kerzenstummeln. Darin sitzt ein gepflegter grauer Herr auf nichts, die Beine übereinandergeschlagen. Außerhalb des Kreises liegt ein Skelett, noch ein gutes Stück vor Schreibtisch und Bücherregal. „Ah“, sagt der Herr. „Besuch.“</translation>
    </message>
    <message>
        <source>Four beds of waist-high mushrooms, red, white, blue and black, surround a glowing pool. A statue holds out a watering can. Something like a heap of wet hats gets up from a bench and starts towards a handcart, then notices you.</source>
        <translation>Vier Beete mit hüfthohen Pilzen, rot, weiß, blau und schwarz, umgeben ein leuchtendes Wasserbecken. Eine Statue hält eine Gießkanne vor sich. Etwas, das einem Haufen nasser Hüte gleicht, erhebt sich von einer Bank, geht auf einen Handkarren zu und bemerkt dann euch.</translation>
    </message>
    <message>
        <source>Frost furs a forge in which blue flames stand perfectly still. Half a sword lies on the anvil. An iron statue of a smith waits beside a frozen trough, hammer raised, facing a rack of dull blades.</source>
        <translation>Ein Pelz aus Frost überzieht eine Esse, in der blaue Flammen völlig stillstehen. Auf dem Amboss liegt ein halbes Schwert. Neben einem zugefrorenen Trog wartet die eiserne Statue eines Schmieds, den Hammer erhoben, einem Ständer mit stumpfen Klingen zugewandt.</translation>
    </message>
    <message>
        <source>Grey webs choke the bend of this room. A handcart stands abandoned among bones in one arm; pale eggs glisten beyond a nest of silk in the other. Three bundles hang in the thickest web, and one of them is swearing.</source>
        <translation>Graue Netze verstopfen die Biegung dieses Raums. Im einen Flügel steht ein verlassener Handkarren zwischen Knochen, im anderen glänzen bleiche Eier hinter einem Nest aus Seide. Im dichtesten Netz hängen drei Bündel, und eines davon flucht.</translation>
    </message>
    <message>
        <source>Lady Maudry swore that nobody would eat until her brother arrived, and he never did. She takes the first person to enter for him. If that person sits, gives a toast and apologises for being late, the company eats, sighs and falls to dust. The guests whisper prompts: his name is Edric, he was out hunting, and he hates plums. She offers plums. The bones by the dais are those of someone who made two mistakes.</source>
        <translation>Lady Maudry schwor, niemand werde essen, ehe ihr Bruder eintreffe, und er kam nie. Sie hält die erste Person, die eintritt, für ihn. Setzt sich diese, bringt einen Trinkspruch aus und entschuldigt sich für die Verspätung, so isst die Gesellschaft, seufzt und zerfällt zu Staub. Die Gäste sagen flüsternd vor: Er heißt Edric, war auf der Jagd und hasst Pflaumen. Sie bietet Pflaumen an. Die Knochen am Podest stammen von jemandem, der zwei Fehler gemacht hat.</translation>
    </message>
    <message>
        <source>Lady Maudry, a ghost whose touch ages the living, and eleven skeletal guests with carving knives. They attack after a second mistake, or if anyone eats before the toast.</source>
        <translation>Lady Maudry, ein Geist, dessen Berührung Lebende altern lässt, und elf Skelettgäste mit Tranchiermessern. Sie greifen nach dem zweiten Fehler an oder wenn jemand vor dem Trinkspruch isst.</translation>
    </message>
    <message>
        <source>Mister Sallow, a lesser devil with a burning touch, harmed only by silver or magic. Once free, he takes one person’s shadow as his fee and strolls off.</source>
        <translation>Herr Fahl, ein niederer Teufel mit sengender Berührung, den nur Silber oder Magie verletzt. Kommt er frei, nimmt er den Schatten einer Person als Honorar und schlendert davon.</translation>
    </message>
    <message>
        <source>Roast fowl steams on a long table. Eleven guests in mouldering finery sit along the benches, their plates untouched. On a throne before the hearth a veiled woman lifts her cup. “At last. Now we can begin.”</source>
        <translation>Auf einer langen Tafel dampft gebratenes Geflügel. Elf Gäste in vermodernden Festgewändern sitzen auf den Bänken, die Teller unberührt. Auf einem Thron vor dem Herdfeuer hebt eine verschleierte Frau ihren Becher. „Endlich. Nun können wir beginnen.“</translation>
    </message>
    <message>
        <source>The apprentice, now a sulking heap of sticky slime, hides under the table and grabs at anyone who takes the red book.</source>
        <translation>Der Lehrling, inzwischen ein schmollender Haufen klebrigen Schleims, versteckt sich unter dem Tisch und greift nach jedem, der das rote Buch nimmt.</translation>
    </message>
    <message>
        <source>The bottles hold potions of healing, of climbing and of hiccups. If cured, Doctor Quill labels them, and identifies any others free for life.</source>
        <translation>Die Flaschen enthalten einen Heiltrank, einen Klettertrank und einen Schluckauftrank. Wird Doktorin Kiel geheilt, beschriftet sie die drei und bestimmt alle weiteren Tränke ihr Leben lang kostenlos.</translation>
    </message>
    <message>
        <source>The chest holds 212 silver and the stamp; its key is under the wig. The sacks hold twelve days of oatmeal.</source>
        <translation>Die Truhe enthält 212 Silbermünzen und den Stempel; ihr Schlüssel steckt unter der Perücke. In den Säcken ist Hafergrütze für zwölf Tage.</translation>
    </message>
    <message>
        <source>The chest holds the prisoners’ effects: lockpicks, a ducal seal worth 150 gold and a mirror that shows true faces.</source>
        <translation>Die Truhe enthält die Habe der Gefangenen: Dietriche, ein herzogliches Siegel im Wert von 150 Goldmünzen und einen Spiegel, der wahre Gesichter zeigt.</translation>
    </message>
    <message>
        <source>The drake wakes at the third noise. Crossing the rubble or the bones, scooping coins and forcing the chest each make one, unless the players describe a way to muffle it. At the first noise its tail twitches; at the second the snoring stops. It has a spearhead stuck in its jaw, and grants the chest to anyone who offers to draw it and succeeds. Breaking another pillar brings down the roof over the approach.</source>
        <translation>Der Drache erwacht beim dritten Geräusch. Über den Schutt oder die Knochen zu gehen, Münzen zu raffen und die Truhe aufzubrechen verursacht je eines, sofern die Spieler nicht beschreiben, wie sie es dämpfen. Beim ersten Geräusch zuckt sein Schwanz, beim zweiten verstummt das Schnarchen. In seinem Kiefer steckt eine Speerspitze; wer anbietet, sie herauszuziehen, und es schafft, dem überlässt er die Truhe. Bricht eine weitere Säule, stürzt die Decke über dem Zugang ein.</translation>
    </message>
    <message>
        <source>The flames freeze whatever touches them. Charcoal from the sacks and any living flame thaw the forge in ten minutes, and the smith wakes. It holds out a hand for the rest of the sword, which is locked in the ice of the trough. Given that, it works for an hour, loudly enough to draw a wandering encounter, then presents the weapon and goes still for good.</source>
        <translation>Die Flammen lassen alles gefrieren, was mit ihnen in Berührung kommt. Holzkohle aus den Säcken und eine beliebige lebendige Flamme tauen die Esse in zehn Minuten auf, und der Schmied erwacht. Er streckt die Hand nach dem Rest des Schwerts aus, der im Eis des Trogs festsitzt. Bekommt er ihn, arbeitet er eine Stunde lang, laut genug, um eine Zufallsbegegnung anzulocken. Dann überreicht er die Waffe und erstarrt für immer.</translation>
    </message>
    <message>
        <source>The gaoler, an empty suit of armour, takes a halberd from the rack and arrests anyone who touches the lever. The chained thing is a face-stealer, strong enough to snap its chains once the bars lift.</source>
        <translation>Der Kerkermeister, eine leere Rüstung, nimmt eine Hellebarde vom Waffenständer und verhaftet jeden, der den Hebel berührt. Das angekettete Wesen ist ein Gesichtsräuber, stark genug, seine Ketten zu sprengen, sobald sich das Gitter hebt.</translation>
    </message>
    <message>
        <source>The gardener speaks in puffs of spores, understood by whoever breathes them. It trades one mushroom for each corpse or sack of food brought for its compost, the heap of bones between two beds. Red heals a wound, white gives sight in the dark for an hour, blue halves the eater’s height for an hour, and black feigns death for a day. Any mushroom picked without leave screams.</source>
        <translation>Der Gärtner spricht in Sporenwölkchen, die jeder versteht, der sie einatmet. Er gibt einen Pilz für jede Leiche und jeden Sack Nahrung, die man ihm für seinen Kompost bringt, den Knochenhaufen zwischen zwei Beeten. Rot heilt eine Wunde, Weiß lässt eine Stunde im Dunkeln sehen, Blau halbiert für eine Stunde die Körpergröße, und Schwarz macht einen Tag lang scheintot. Jeder unerlaubt gepflückte Pilz schreit.</translation>
    </message>
    <message>
        <source>The gardener, a slow fungus giant whose spores bring sleep. Four mouldy skeletons rise from the compost to defend it.</source>
        <translation>Der Gärtner, ein langsamer Pilzriese, dessen Sporen einschläfern. Vier schimmlige Skelette erheben sich aus dem Kompost, um ihn zu verteidigen.</translation>
    </message>
    <message>
        <source>The gentleman is a devil, bound until a candle goes out. The candles have lasted forty years, but now that air has been let in they have half an hour left. He truthfully answers one question about the dungeon from each visitor, talking slowly to use up the time. A search of the desk turns up half of the dismissal; the other half marks a page on the bookshelf. Each search takes ten minutes. Read whole, it sends him home.</source>
        <translation>Der Herr ist ein Teufel und gebunden, bis eine Kerze erlischt. Die Kerzen haben vierzig Jahre gehalten, doch nun, da Luft hereinkommt, bleibt ihnen eine halbe Stunde. Er beantwortet jedem Besucher wahrheitsgemäß eine Frage zum Verlies und spricht dabei langsam, um Zeit zu schinden. Wer den Schreibtisch durchsucht, findet die Hälfte der Entlassungsformel; die andere steckt als Lesezeichen im Bücherregal. Jede Suche dauert zehn Minuten. Vollständig verlesen schickt ihn die Formel heim.</translation>
    </message>
    <message>
        <source>The iron smith attacks only those who take from the rack. A frost sprite nests in the forge and pinches out torches to save its home; it will move for a lantern of its own.</source>
        <translation>Der eiserne Schmied greift nur jene an, die sich am Waffenständer bedienen. In der Esse nistet ein Frostwichtel, der Fackeln ausdrückt, um sein Heim zu retten; für eine eigene Laterne zieht er um.</translation>
    </message>
    <message>
        <source>The lever opens all four cells at once. The narrow cells hold only straw and bones. The polite voice is that of Wick, a forger, on the bedroll in one wide cell; nobody ages behind these bars, and he has served ninety years of a thirty-day sentence. In the other, a thing in chains copies his voice and claims to be him. The register names both. Shown any paper that looks like a pardon, the gaoler opens a single cell by hand. Wick can write one, given ink from the desk.</source>
        <translation>Der Hebel öffnet alle vier Zellen zugleich. In den schmalen liegen nur Stroh und Knochen. Die höfliche Stimme gehört dem Fälscher Wick auf der Schlafrolle in einer der breiten Zellen; hinter diesen Gittern altert niemand, und er hat von dreißig Tagen Haft neunzig Jahre abgesessen. In der anderen ahmt ein Wesen in Ketten seine Stimme nach und gibt sich für ihn aus. Das Register nennt beide. Zeigt man dem Kerkermeister irgendein Papier, das nach Begnadigung aussieht, öffnet er eine einzelne Zelle von Hand. Wick kann eines aufsetzen, wenn er Tinte vom Schreibtisch bekommt.</translation>
    </message>
    <message>
        <source>The mended sword, Rime, freezes a bucket’s worth of water at a touch. The rack holds four plain swords, the crate six steel ingots worth 15 gold each, and the barrel nails.</source>
        <translation>Raureif, das neu geschmiedete Schwert, lässt mit einer Berührung einen Eimer voll Wasser gefrieren. Der Ständer enthält vier schlichte Schwerter, die Kiste sechs Stahlbarren zu je 15 Goldmünzen und das Fass Nägel.</translation>
    </message>
    <message>
        <source>The roost, a rope’s length down, holds 90 gold, a spyglass and a cloak that slows any fall.</source>
        <translation>Der Horst, eine Seillänge tiefer, enthält 90 Goldmünzen, ein Fernrohr und einen Umhang, der jeden Sturz bremst.</translation>
    </message>
    <message>
        <source>The runes read “Promise, and pass”. Anyone who makes a promise aloud there crosses in still air, and cannot sleep after breaking it until they return to confess. Anyone who passes in silence meets a gale, and must crawl or risk a fall into deep water far below. The climb back takes twenty minutes. The bones at one end are those of a man who swore never to stop walking.</source>
        <translation>Die Runen lauten „Versprich und geh hinüber“. Wer dort laut ein Versprechen gibt, quert bei Windstille; wer es später bricht, kann nicht mehr schlafen, bis er zurückkehrt und es gesteht. Wer schweigend weitergeht, gerät in einen Sturm und muss kriechen oder riskiert den Sturz in tiefes Wasser weit unten. Der Aufstieg dauert zwanzig Minuten. Die Knochen an einem Ende stammen von einem Mann, der schwor, niemals stehen zu bleiben.</translation>
    </message>
    <message>
        <source>The skeleton wears the key to the chest, which holds a silver dagger, 180 gold and three sticks of warding chalk.</source>
        <translation>Das Skelett trägt den Schlüssel zur Truhe. Sie enthält einen Silberdolch, 180 Goldmünzen und drei Stück Bannkreide.</translation>
    </message>
    <message>
        <source>The toad is Doctor Quill, shut in by her apprentice. She can nod and point, but not speak. The cauldron boils over ten minutes after the party enters, and turns anyone in that half of the room into a toad for a day. Stirring in a mushroom and then a crystal makes it a cure instead; the other order sets it off at once. The recipe is in the red book she is pointing at. The barrel holds water, which buys ten minutes more.</source>
        <translation>Die Kröte ist Doktorin Kiel, eingesperrt von ihrem Lehrling. Sie kann nicken und zeigen, aber nicht sprechen. Zehn Minuten nach dem Eintreten der Gruppe kocht der Kessel über und verwandelt alle in seiner Hälfte des Raums für einen Tag in Kröten. Rührt man erst einen Pilz und dann einen Kristall hinein, wird stattdessen ein Heilmittel daraus; bei umgekehrter Reihenfolge kocht er sofort über. Das Rezept steht in dem roten Buch, auf das sie zeigt. Das Fass enthält Wasser, mit dem sich zehn weitere Minuten gewinnen lassen.</translation>
    </message>
    <message>
        <source>The toll is one silver for each leg, in either direction. Payers get a stamped receipt, which other goblins honour half the time. Those who argue are asked to wait in front of the barrel, on the lid of a pit twice a man’s height; a cord under the table drops it. The ledger lists everyone who has passed this month, and who has not come back. The goose honks at anything invisible.</source>
        <translation>Der Zoll beträgt eine Silbermünze pro Bein, gleich in welcher Richtung. Wer zahlt, erhält eine gestempelte Quittung, die andere Goblins in der Hälfte der Fälle anerkennen. Wer widerspricht, soll bitte vor dem Fass warten, auf der Klappe einer zwei Mann tiefen Grube; eine Schnur unter dem Tisch löst sie aus. Im Zollbuch steht, wer diesen Monat durchgekommen und wer nicht zurückgekehrt ist. Die Gans schnattert alles Unsichtbare an.</translation>
    </message>
    <message>
        <source>The urn holds 35 silver in offerings. Under the water lies a jade ear worth 250 gold, without which the well is silent.</source>
        <translation>Die Urne enthält 35 Silbermünzen an Opfergaben. Unter Wasser liegt ein Ohr aus Jade, 250 Goldmünzen wert, ohne das der Brunnen schweigt.</translation>
    </message>
    <message>
        <source>The well trades in secrets. Anyone who tells it something true that their companions do not know may ask one question, and gets a true answer of five words at most. It repeats each secret to the next visitors. A liar loses their voice until dawn. The skull belonged to the last keeper, and explains the terms to anyone who picks it up.</source>
        <translation>Der Brunnen handelt mit Geheimnissen. Wer ihm etwas Wahres erzählt, das die eigenen Gefährten nicht wissen, darf eine Frage stellen und erhält eine wahre Antwort von höchstens fünf Wörtern. Jedes Geheimnis erzählt er den nächsten Besuchern weiter. Wer lügt, verliert bis zum Morgengrauen die Stimme. Der Schädel gehörte dem letzten Hüter und erklärt jedem, der ihn aufhebt, die Bedingungen.</translation>
    </message>
    <message>
        <source>Three pillars and the stump of a fourth lead to a domed vault. Between two braziers, a copper-scaled drake lies curled in a nest on a dais, coins spilling around it. Each snore stirs the bones on the floor. Beyond it stand a chest and two urns.</source>
        <translation>Drei Säulen und der Stumpf einer vierten führen zu einer Gruft mit Kuppeldach. Zwischen zwei Kohlebecken liegt ein Drache mit Kupferschuppen zusammengerollt in einem Nest auf einem Podest, ringsum quellen Münzen hervor. Jeder Schnarcher lässt die Knochen am Boden zittern. Hinter ihm stehen eine Truhe und zwei Urnen.</translation>
    </message>
    <message>
        <source>Three stone oarsmen, slow and strong, who hold intruders under water but never leave the room. King Orrec, a drowned corpse, fights only for his crown.</source>
        <translation>Drei steinerne Ruderer, langsam und stark, die Eindringlinge unter Wasser drücken, den Raum aber nie verlassen. König Orrec, eine Wasserleiche, kämpft nur um seine Krone.</translation>
    </message>
    <message>
        <source>Touching a web brings the spider. Cutting a path takes ten minutes; fire clears it in moments but scorches the captives. The bundles hold a dead mule, a sleeping goblin and Tansy Brock, a pedlar, who can describe the two nearest unexplored areas. The spider backs away from anyone who holds an egg.</source>
        <translation>Wer ein Netz berührt, ruft die Spinne herbei. Einen Weg freizuschneiden dauert zehn Minuten; Feuer schafft es im Nu, versengt aber die Gefangenen. In den Bündeln stecken ein totes Maultier, ein schlafender Goblin und die Hausiererin Tansy Brock, die die beiden nächstgelegenen unerforschten Bereiche beschreiben kann. Die Spinne weicht vor jedem zurück, der ein Ei in der Hand hält.</translation>
    </message>
    <message>
        <source>Twelve silver plates worth 20 gold each, and the lady’s cup, which turns black on touching poison. One of the two barrels holds fine wine worth 100 gold.</source>
        <translation>Zwölf Silberteller, je 20 Goldmünzen wert, und der Becher der Lady, der bei Berührung mit Gift schwarz anläuft. Eines der beiden Fässer enthält edlen Wein im Wert von 100 Goldmünzen.</translation>
    </message>
    <message>
        <source>Two harpies roost under the span. They snatch at the packs of those who crawl, and will sell them back for gossip.</source>
        <translation>Unter der Brücke horsten zwei Harpyien. Sie schnappen nach dem Gepäck der Kriechenden und geben es gegen Klatsch wieder heraus.</translation>
    </message>
    <message>
        <source>Two urns at the foot of the causeway hold coppers and bear the words “Pay the crossing”. Anyone who drops in a coin may cross and return in peace. If anyone reaches the island without paying, the oarsmen wade in after them. The moat is chest deep. King Orrec wakes if the lid is lifted, and asks whether his fleet came home. Given any kind answer, he hands over his ring and lies back.</source>
        <translation>Zwei Urnen am Anfang des Damms enthalten Kupfermünzen und tragen die Inschrift „Zahle die Überfahrt“. Wer eine Münze einwirft, kommt unbehelligt hin und zurück. Betritt jemand die Insel, ohne zu zahlen, waten ihm die Ruderer nach. Der Graben ist brusttief. Hebt man den Deckel, erwacht König Orrec und fragt, ob seine Flotte heimgekehrt ist. Auf jede freundliche Antwort hin gibt er seinen Ring her und legt sich wieder hin.</translation>
    </message>
    <message>
        <source>Verdigris, a young drake, vain and sore. It breathes scalding steam, and is too big to leave the room.</source>
        <translation>Grünspan, ein junger Drache, eitel und von Schmerzen gereizt. Er speit siedend heißen Dampf und ist zu groß, um den Raum zu verlassen.</translation>
    </message>
    <message>
        <source>Alchemy table</source>
        <translation>Alchemietisch</translation>
    </message>
    <message>
        <source>Archery target</source>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>Armour stand</source>
        <translation>Rüstungsständer</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Asche</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>Ballista</source>
        <translation>Balliste</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>Barricade</source>
        <translation>Barrikade</translation>
    </message>
    <message>
        <source>Bath</source>
        <translation>Badezuber</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>Bloodstain</source>
        <translation>Blutfleck</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Bone niche</source>
        <translation>Grabnische</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Bücher</translation>
    </message>
    <message>
        <source>Broken crate</source>
        <translation>Zerschlagene Kiste</translation>
    </message>
    <message>
        <source>Broken statue</source>
        <translation>Zerbrochene Statue</translation>
    </message>
    <message>
        <source>Broken table</source>
        <translation>Zerschlagener Tisch</translation>
    </message>
    <message>
        <source>Bunk</source>
        <translation>Stockbett</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Erdbau</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>Butcher block</source>
        <translation>Hackblock</translation>
    </message>
    <message>
        <source>Cairn</source>
        <translation>Steinmal</translation>
    </message>
    <message>
        <source>Carcass</source>
        <translation>Kadaver</translation>
    </message>
    <message>
        <source>Cocoon</source>
        <translation>Kokon</translation>
    </message>
    <message>
        <source>Cooking spit</source>
        <translation>Bratspieß</translation>
    </message>
    <message>
        <source>Corpse</source>
        <translation>Leiche</translation>
    </message>
    <message>
        <source>Crystal ball</source>
        <translation>Kristallkugel</translation>
    </message>
    <message>
        <source>Cupboard</source>
        <translation>Geschirrschrank</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Abfluss</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>Effigy tomb</source>
        <translation>Grabmal mit Liegefigur</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>Hexenring</translation>
    </message>
    <message>
        <source>Ferns</source>
        <translation>Farne</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Brennholz</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Weihwasserbecken</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Zahnräder</translation>
    </message>
    <message>
        <source>Giant mushroom</source>
        <translation>Riesenpilz</translation>
    </message>
    <message>
        <source>Gong</source>
        <translation>Gong</translation>
    </message>
    <message>
        <source>Grate</source>
        <translation>Gitterrost</translation>
    </message>
    <message>
        <source>Great skull</source>
        <translation>Riesenschädel</translation>
    </message>
    <message>
        <source>Grindstone</source>
        <translation>Schleifstein</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Fell</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>Bienenstock</translation>
    </message>
    <message>
        <source>Hoard</source>
        <translation>Schatzhort</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Idol</source>
        <translation>Götzenbild</translation>
    </message>
    <message>
        <source>Keg rack</source>
        <translation>Fassgestell</translation>
    </message>
    <message>
        <source>Lava crack</source>
        <translation>Lavaspalte</translation>
    </message>
    <message>
        <source>Lectern</source>
        <translation>Lesepult</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Baumstamm</translation>
    </message>
    <message>
        <source>Long table</source>
        <translation>Lange Tafel</translation>
    </message>
    <message>
        <source>Manacles</source>
        <translation>Handschellen</translation>
    </message>
    <message>
        <source>Map table</source>
        <translation>Kartentisch</translation>
    </message>
    <message>
        <source>Mine cart</source>
        <translation>Lore</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaik</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Open coffin</source>
        <translation>Offener Sarg</translation>
    </message>
    <message>
        <source>Open grave</source>
        <translation>Offenes Grab</translation>
    </message>
    <message>
        <source>Ore vein</source>
        <translation>Erzader</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>Planetenmodell</translation>
    </message>
    <message>
        <source>Ossuary</source>
        <translation>Ossuarium</translation>
    </message>
    <message>
        <source>Oven</source>
        <translation>Backofen</translation>
    </message>
    <message>
        <source>Pedestal</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>Pew</source>
        <translation>Kirchenbank</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>Pots</source>
        <translation>Töpfe</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Druckplatte</translation>
    </message>
    <message>
        <source>Privy</source>
        <translation>Abort</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Pfütze</translation>
    </message>
    <message>
        <source>Raft</source>
        <translation>Floß</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Schienen</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Schilf</translation>
    </message>
    <message>
        <source>Rock column</source>
        <translation>Felssäule</translation>
    </message>
    <message>
        <source>Rope bridge</source>
        <translation>Hängebrücke</translation>
    </message>
    <message>
        <source>Rope coil</source>
        <translation>Seilrolle</translation>
    </message>
    <message>
        <source>Scrolls</source>
        <translation>Schriftrollen</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Regal</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>Schleuse</translation>
    </message>
    <message>
        <source>Spiked pit</source>
        <translation>Stachelgrube</translation>
    </message>
    <message>
        <source>Spoil heap</source>
        <translation>Abraumhalde</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Spitze Pfähle</translation>
    </message>
    <message>
        <source>Standing stone</source>
        <translation>Menhir</translation>
    </message>
    <message>
        <source>Steam vent</source>
        <translation>Dampfschlot</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Destille</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Pranger</translation>
    </message>
    <message>
        <source>Stool</source>
        <translation>Hocker</translation>
    </message>
    <message>
        <source>Stump</source>
        <translation>Baumstumpf</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Fackel</translation>
    </message>
    <message>
        <source>Torture rack</source>
        <translation>Streckbank</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Totem</translation>
    </message>
    <message>
        <source>Training dummy</source>
        <translation>Übungspuppe</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Stolperdraht</translation>
    </message>
    <message>
        <source>Vat</source>
        <translation>Bottich</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Ranken</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>Kleiderschrank</translation>
    </message>
    <message>
        <source>Winch</source>
        <translation>Seilwinde</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Werkbank</translation>
    </message>
    <message>
        <source>Armoury</source>
        <translation>Waffenkammer</translation>
    </message>
    <message>
        <source>Barracks</source>
        <translation>Kaserne</translation>
    </message>
    <message>
        <source>Baths</source>
        <translation>Bäder</translation>
    </message>
    <message>
        <source>Beast’s den</source>
        <translation>Bestienhöhle</translation>
    </message>
    <message>
        <source>Bedroom</source>
        <translation>Schlafgemach</translation>
    </message>
    <message>
        <source>Brewery</source>
        <translation>Brauerei</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Lagerplatz</translation>
    </message>
    <message>
        <source>Council room</source>
        <translation>Ratssaal</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Krypta</translation>
    </message>
    <message>
        <source>Crystal cave</source>
        <translation>Kristallhöhle</translation>
    </message>
    <message>
        <source>Dragon’s hoard</source>
        <translation>Drachenhort</translation>
    </message>
    <message>
        <source>Dripstone grotto</source>
        <translation>Tropfsteingrotte</translation>
    </message>
    <message>
        <source>Embalming room</source>
        <translation>Balsamierungskammer</translation>
    </message>
    <message>
        <source>Feast hall</source>
        <translation>Festhalle</translation>
    </message>
    <message>
        <source>Fungus forest</source>
        <translation>Pilzwald</translation>
    </message>
    <message>
        <source>Graveyard</source>
        <translation>Friedhof</translation>
    </message>
    <message>
        <source>Guard post</source>
        <translation>Wachstube</translation>
    </message>
    <message>
        <source>Ice cave</source>
        <translation>Eishöhle</translation>
    </message>
    <message>
        <source>Idol’s sanctum</source>
        <translation>Götzenheiligtum</translation>
    </message>
    <message>
        <source>Kennel</source>
        <translation>Zwinger</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Küche</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Mine face</source>
        <translation>Abbaustollen</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Denkmal</translation>
    </message>
    <message>
        <source>Mushroom farm</source>
        <translation>Pilzzucht</translation>
    </message>
    <message>
        <source>Old battlefield</source>
        <translation>Altes Schlachtfeld</translation>
    </message>
    <message>
        <source>Overgrown cave</source>
        <translation>Überwucherte Höhle</translation>
    </message>
    <message>
        <source>Plundered tomb</source>
        <translation>Geplündertes Grab</translation>
    </message>
    <message>
        <source>Portal room</source>
        <translation>Portalraum</translation>
    </message>
    <message>
        <source>Prison</source>
        <translation>Kerker</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Schrein</translation>
    </message>
    <message>
        <source>Spider’s lair</source>
        <translation>Spinnennest</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stall</translation>
    </message>
    <message>
        <source>Stone circle</source>
        <translation>Steinkreis</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Lagerraum</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studierzimmer</translation>
    </message>
    <message>
        <source>Summoning room</source>
        <translation>Beschwörungsraum</translation>
    </message>
    <message>
        <source>Taproom</source>
        <translation>Schankraum</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Throne room</source>
        <translation>Thronsaal</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>Grabkammer</translation>
    </message>
    <message>
        <source>Torture chamber</source>
        <translation>Folterkammer</translation>
    </message>
    <message>
        <source>Training hall</source>
        <translation>Übungshalle</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Schatzkammer</translation>
    </message>
    <message>
        <source>Underground lake</source>
        <translation>Unterirdischer See</translation>
    </message>
    <message>
        <source>Volcanic cave</source>
        <translation>Vulkanhöhle</translation>
    </message>
    <message>
        <source>War camp</source>
        <translation>Kriegslager</translation>
    </message>
    <message>
        <source>Well room</source>
        <translation>Brunnenraum</translation>
    </message>
    <message>
        <source>Wine cellar</source>
        <translation>Weinkeller</translation>
    </message>
    <message>
        <source>Witch’s den</source>
        <translation>Hexenküche</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Abbey</source>
        <translation>Abtei</translation>
    </message>
    <message>
        <source>Colossus</source>
        <translation>Koloss</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Krater</translation>
    </message>
    <message>
        <source>Giant bones</source>
        <translation>Riesenknochen</translation>
    </message>
    <message>
        <source>Great arch</source>
        <translation>Großer Bogen</translation>
    </message>
    <message>
        <source>Great obelisk</source>
        <translation>Großer Obelisk</translation>
    </message>
    <message>
        <source>Great tree</source>
        <translation>Großer Baum</translation>
    </message>
    <message>
        <source>Standing stones</source>
        <translation>Steinkreis</translation>
    </message>
    <message>
        <source>Way to the open country</source>
        <translation>Weg ins Freie</translation>
    </message>
    <message>
        <source>Wreck</source>
        <translation>Wrack</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Sessel</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Theke</translation>
    </message>
    <message>
        <source>Bedside table</source>
        <translation>Nachttisch</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Bienenkorb</translation>
    </message>
    <message>
        <source>Bellows</source>
        <translation>Blasebalg</translation>
    </message>
    <message>
        <source>Bottle shelf</source>
        <translation>Flaschenregal</translation>
    </message>
    <message>
        <source>Candelabra</source>
        <translation>Kandelaber</translation>
    </message>
    <message>
        <source>Cask</source>
        <translation>Lagerfass</translation>
    </message>
    <message>
        <source>Cellar door</source>
        <translation>Kellerluke</translation>
    </message>
    <message>
        <source>Choir stall</source>
        <translation>Chorgestühl</translation>
    </message>
    <message>
        <source>Cradle</source>
        <translation>Wiege</translation>
    </message>
    <message>
        <source>Double bed</source>
        <translation>Doppelbett</translation>
    </message>
    <message>
        <source>Dresser</source>
        <translation>Anrichte</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>Kamin</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>Folding screen</source>
        <translation>Wandschirm</translation>
    </message>
    <message>
        <source>Four-poster bed</source>
        <translation>Himmelbett</translation>
    </message>
    <message>
        <source>Fruit tree</source>
        <translation>Obstbaum</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gatter</translation>
    </message>
    <message>
        <source>Hay bales</source>
        <translation>Heuballen</translation>
    </message>
    <message>
        <source>Haystack</source>
        <translation>Heuhaufen</translation>
    </message>
    <message>
        <source>Headstone</source>
        <translation>Grabstein</translation>
    </message>
    <message>
        <source>Hen house</source>
        <translation>Hühnerstall</translation>
    </message>
    <message>
        <source>High altar</source>
        <translation>Hochaltar</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>Inn sign</source>
        <translation>Wirtshausschild</translation>
    </message>
    <message>
        <source>Kiln</source>
        <translation>Brennofen</translation>
    </message>
    <message>
        <source>Kitchen table</source>
        <translation>Küchentisch</translation>
    </message>
    <message>
        <source>Loom</source>
        <translation>Webstuhl</translation>
    </message>
    <message>
        <source>Lumber</source>
        <translation>Bauholz</translation>
    </message>
    <message>
        <source>Market stall</source>
        <translation>Marktstand</translation>
    </message>
    <message>
        <source>Millstone</source>
        <translation>Mühlstein</translation>
    </message>
    <message>
        <source>Offering box</source>
        <translation>Opferstock</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>Orgel</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Potted plant</source>
        <translation>Topfpflanze</translation>
    </message>
    <message>
        <source>Potter&apos;s wheel</source>
        <translation>Töpferscheibe</translation>
    </message>
    <message>
        <source>Prayer mat</source>
        <translation>Gebetsteppich</translation>
    </message>
    <message>
        <source>Pulpit</source>
        <translation>Kanzel</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Pumpe</translation>
    </message>
    <message>
        <source>Reliquary</source>
        <translation>Reliquiar</translation>
    </message>
    <message>
        <source>Round rug</source>
        <translation>Runder Teppich</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Sawhorse</source>
        <translation>Sägebock</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Lehnbank</translation>
    </message>
    <message>
        <source>Shop counter</source>
        <translation>Ladentisch</translation>
    </message>
    <message>
        <source>Spinning wheel</source>
        <translation>Spinnrad</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Stallbox</translation>
    </message>
    <message>
        <source>Stove</source>
        <translation>Ofen</translation>
    </message>
    <message>
        <source>Table and stools</source>
        <translation>Tisch mit Hockern</translation>
    </message>
    <message>
        <source>Tanning frame</source>
        <translation>Gerbrahmen</translation>
    </message>
    <message>
        <source>Tool rack</source>
        <translation>Werkzeughalter</translation>
    </message>
    <message>
        <source>Vegetable bed</source>
        <translation>Gemüsebeet</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Fuhrwerk</translation>
    </message>
    <message>
        <source>Wash tub</source>
        <translation>Waschzuber</translation>
    </message>
    <message>
        <source>Washstand</source>
        <translation>Waschtisch</translation>
    </message>
    <message>
        <source>Wheelbarrow</source>
        <translation>Schubkarre</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>„%1“ lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>„%1“ lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation>Das ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>an empty file</source>
        <translation>eine leere Datei</translation>
    </message>
    <message>
        <source>a zip archive, such as a Pipdelve map or a workbook</source>
        <translation>ein ZIP-Archiv, etwa eine Pipdelve-Karte oder eine Arbeitsmappe</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>ein PDF</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>a web page</source>
        <translation>eine Webseite</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>“%1” is not a face of a die.</source>
        <translation>„%1“ ist keine Augenzahl.</translation>
    </message>
    <message>
        <source>A d%1 cannot show %2.</source>
        <translation>Ein W%1 kann keine %2 zeigen.</translation>
    </message>
    <message>
        <source>Table “%1” has no entry that can come up.</source>
        <translation>Die Tabelle „%1“ hat keinen Eintrag, der gezogen werden kann.</translation>
    </message>
    <message>
        <source>Table “%1” has more than the limit of %L2 entries.</source>
        <translation>Die Tabelle „%1“ hat mehr als die erlaubten %L2 Einträge.</translation>
    </message>
    <message>
        <source>Table “%1”, row %2: %3</source>
        <translation>Tabelle „%1“, Zeile %2: %3</translation>
    </message>
    <message>
        <source>a weight runs from 0 to %L1.</source>
        <translation>Ein Gewicht liegt zwischen 0 und %L1.</translation>
    </message>
    <message>
        <source>there is no text.</source>
        <translation>Der Text fehlt.</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %L1 characters.</source>
        <translation>Der Text ist länger als die erlaubten %L1 Zeichen.</translation>
    </message>
    <message>
        <source>“%1” cannot be rolled.</source>
        <translation>„%1“ lässt sich nicht würfeln.</translation>
    </message>
    <message>
        <source>the references run in a circle: %1.</source>
        <translation>Die Verweise laufen im Kreis: %1.</translation>
    </message>
    <message>
        <source>the references go more than %1 tables deep.</source>
        <translation>Die Verweise reichen mehr als %1 Tabellen tief.</translation>
    </message>
    <message>
        <source>There is no table “%1”.</source>
        <translation>Es gibt keine Tabelle „%1“.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>the range %1–%2 runs backwards.</source>
        <translation>Der Bereich %1–%2 läuft rückwärts.</translation>
    </message>
    <message>
        <source>the dice cannot roll %1.</source>
        <translation>Die Würfel können keine %1 ergeben.</translation>
    </message>
    <message>
        <source>a roll of %1 overlaps another row.</source>
        <translation>Der Wurf %1 überschneidet sich mit einer anderen Zeile.</translation>
    </message>
    <message>
        <source>the rolls are missing %1, before this row.</source>
        <translation>Vor dieser Zeile fehlt der Wurf %1.</translation>
    </message>
    <message>
        <source>the rolls are missing %1, after this row.</source>
        <translation>Nach dieser Zeile fehlt der Wurf %1.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 entries.</source>
        <translation>Es sind mehr als die erlaubten %L1 Einträge.</translation>
    </message>
    <message>
        <source>“%1” is not a weight. Use a whole number.</source>
        <translation>„%1“ ist kein Gewicht. Verwende eine ganze Zahl.</translation>
    </message>
    <message>
        <source>“%1” is not a roll such as 3 or 4-6. If a spreadsheet made it a date, format the column as text.</source>
        <translation>„%1“ ist kein Wurf wie 3 oder 4-6. Falls die Tabellenkalkulation ein Datum daraus gemacht hat, formatiere die Spalte als Text.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>The table is empty: every weight is 0.</source>
        <translation>Die Tabelle ist leer: Alle Gewichte sind 0.</translation>
    </message>
    <message>
        <source>Cannot read the table “%1”. %2</source>
        <translation>Die Tabelle „%1“ lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>Choose two different areas on one level.</source>
        <translation>Wähle zwei verschiedene Bereiche auf einer Ebene.</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Treppenabsatz</translation>
    </message>
    <message>
        <source>Lair in %1</source>
        <translation>Unterschlupf in %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>A map keeps at least one level.</source>
        <translation>Eine Karte behält mindestens eine Ebene.</translation>
    </message>
    <message>
        <source>Only stairs, ladders, trapdoors and shafts lead to another level.</source>
        <translation>Nur Treppen, Leitern, Falltüren und Schächte führen auf eine andere Ebene.</translation>
    </message>
    <message>
        <source>A tunnel needs some length.</source>
        <translation>Ein Tunnel braucht eine gewisse Länge.</translation>
    </message>
    <message>
        <source>That tunnel never leaves the area it starts in.</source>
        <translation>Dieser Tunnel verlässt den Bereich nicht, in dem er beginnt.</translation>
    </message>
    <message>
        <source>No area</source>
        <translation>Kein Bereich</translation>
    </message>
    <message>
        <source>The map has no entrance. Mark an exit or stairs as one.</source>
        <translation>Die Karte hat keinen Eingang. Markiere einen Ausgang oder eine Treppe als Eingang.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>%1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>%1: the way up leads nowhere.</source>
        <translation>%1: Der Weg nach oben führt nirgendwohin.</translation>
    </message>
    <message>
        <source>%1: the way down leads nowhere.</source>
        <translation>%1: Der Weg nach unten führt nirgendwohin.</translation>
    </message>
    <message>
        <source>%1: an exit is left open.</source>
        <translation>%1: Ein Ausgang ist noch offen.</translation>
    </message>
    <message>
        <source>That shape has no size.</source>
        <translation>Diese Form hat keine Größe.</translation>
    </message>
    <message>
        <source>To merge, select two or more areas that touch, or select the passages between them too.</source>
        <translation>Wähle zum Vereinen zwei oder mehr Bereiche, die sich berühren, oder wähle die Gänge dazwischen mit aus.</translation>
    </message>
    <message>
        <source>Draw the line right across an area, from rock to rock.</source>
        <translation>Zieh die Linie quer durch einen Bereich, von Fels zu Fels.</translation>
    </message>
    <message>
        <source>A dead end.</source>
        <translation>Eine Sackgasse.</translation>
    </message>
    <message numerus="yes">
        <source>A crossing, with %n way(s) on.</source>
        <translation>
            <numerusform>Eine Kreuzung, von der %n Weg weiterführt.</numerusform>
            <numerusform>Eine Kreuzung, von der %n Wege weiterführen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more is/are too narrow to enter.</source>
        <translation>
            <numerusform>%n weiterer ist zu eng zum Betreten.</numerusform>
            <numerusform>%n weitere sind zu eng zum Betreten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first area needs no die.</source>
        <translation>Der erste Bereich braucht keinen Würfel.</translation>
    </message>
    <message>
        <source>It is the better of two dice.</source>
        <translation>Es zählt der bessere von zwei Würfeln.</translation>
    </message>
    <message>
        <source>A 1 for the first area was rolled again.</source>
        <translation>Eine 1 für den ersten Bereich wurde neu gewürfelt.</translation>
    </message>
    <message>
        <source>Rolled again to keep the last exit open.</source>
        <translation>Neu gewürfelt, damit der letzte Ausgang offen bleibt.</translation>
    </message>
    <message>
        <source>Cave Dice</source>
        <translation>Höhlenwürfel</translation>
    </message>
    <message>
        <source>One d6 for each area: the pips are the picture.</source>
        <translation>Ein W6 je Bereich: Die Augen sind das Bild.</translation>
    </message>
    <message>
        <source>First roll</source>
        <translation>Erster Wurf</translation>
    </message>
    <message>
        <source>How the start is kept from being a dead end.</source>
        <translation>Wie verhindert wird, dass der Start eine Sackgasse ist.</translation>
    </message>
    <message>
        <source>Roll a 1 again</source>
        <translation>Eine 1 neu würfeln</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>Always a crossing</source>
        <translation>Immer eine Kreuzung</translation>
    </message>
    <message>
        <source>Better of 2d6, three times</source>
        <translation>Besserer von 2W6, dreimal</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>Kreuzungen</translation>
    </message>
    <message>
        <source>How many ways lead on from a crossing.</source>
        <translation>Wie viele Wege von einer Kreuzung weiterführen.</translation>
    </message>
    <message>
        <source>Three ways on</source>
        <translation>Drei Wege</translation>
    </message>
    <message>
        <source>Two ways on</source>
        <translation>Zwei Wege</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>A varied dead end is a cave-in, a drop, bars or a shaft.</source>
        <translation>Eine abwechslungsreiche Sackgasse ist ein Einsturz, ein Absturz, ein Gitter oder ein Schacht.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Abwechslungsreich</translation>
    </message>
    <message>
        <source>Swap 4 and 5</source>
        <translation>4 und 5 tauschen</translation>
    </message>
    <message>
        <source>4 is the crossing, and 5 the small cave.</source>
        <translation>4 ist die Kreuzung und 5 die kleine Höhle.</translation>
    </message>
    <message>
        <source>Narrowing</source>
        <translation>Verengung</translation>
    </message>
    <message>
        <source>Each further branch of a crossing is half as wide as the one before.</source>
        <translation>Jeder weitere Zweig einer Kreuzung ist halb so breit wie der vorige.</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Zange</translation>
    </message>
    <message>
        <source>Split the band down two branches of a crossing.</source>
        <translation>Verteilt die Bande auf zwei Zweige einer Kreuzung.</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie im Original</translation>
    </message>
    <message>
        <source>An evening&apos;s lair</source>
        <translation>Unterschlupf für einen Abend</translation>
    </message>
    <message>
        <source>two d6</source>
        <translation>zwei W6</translation>
    </message>
    <message>
        <source>one d6</source>
        <translation>ein W6</translation>
    </message>
    <message>
        <source>The lair is in %1: %2.</source>
        <translation>Der Unterschlupf liegt in %1: %2.</translation>
    </message>
    <message>
        <source>%1 Half of them wait in %2.</source>
        <translation>%1 Die Hälfte von ihnen wartet in %2.</translation>
    </message>
    <message>
        <source>%1: the other half of the band in %2. At the first alarm they come up behind the party.</source>
        <translation>%1: die andere Hälfte der Bande aus %2. Beim ersten Alarm fallen sie der Gruppe in den Rücken.</translation>
    </message>
    <message>
        <source>The lair is in %1, with half the band in %2: %3.</source>
        <translation>Der Unterschlupf liegt in %1, die halbe Bande ist in %2: %3.</translation>
    </message>
    <message>
        <source>The band moves from %1 to %2.</source>
        <translation>Die Bande zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>bandits</source>
        <translation>Banditen</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>Untote</translation>
    </message>
    <message>
        <source>elementals</source>
        <translation>Elementare</translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s)</source>
        <translation>
            <numerusform>%n Monster</numerusform>
            <numerusform>%n Monster</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n Falle</numerusform>
            <numerusform>%n Fallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n treasure(s)</source>
        <translation>
            <numerusform>%n Schatz</numerusform>
            <numerusform>%n Schätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n omen(s)</source>
        <translation>
            <numerusform>%n Omen</numerusform>
            <numerusform>%n Omen</numerusform>
        </translation>
    </message>
    <message>
        <source>The faces make the key: %1.</source>
        <translation>Die Augen ergeben die Raumliste: %1.</translation>
    </message>
    <message>
        <source>Omen: %1</source>
        <translation>Omen: %1</translation>
    </message>
    <message>
        <source>Trap: %1</source>
        <translation>Falle: %1</translation>
    </message>
    <message>
        <source>Encounters: %1</source>
        <translation>Begegnungen: %1</translation>
    </message>
    <message>
        <source>The first room&apos;s sum is %1, so the font is %2.</source>
        <translation>Die Summe des ersten Raums ist %1, der Ursprung also: %2.</translation>
    </message>
    <message>
        <source>The font is %1.</source>
        <translation>Ursprung: %1.</translation>
    </message>
    <message>
        <source>The residents rest safest in %1.</source>
        <translation>Am sichersten ruhen die Bewohner in %1.</translation>
    </message>
    <message>
        <source>It has its own way to the surface.</source>
        <translation>Von dort führt ein eigener Weg an die Oberfläche.</translation>
    </message>
    <message>
        <source>Their way to the surface is %1.</source>
        <translation>Ihr Weg an die Oberfläche: %1.</translation>
    </message>
    <message>
        <source>At an alarm they make their stand in %1.</source>
        <translation>Bei Alarm stellen sie sich in %1 zum Kampf.</translation>
    </message>
    <message>
        <source>At an alarm they fall back to %1.</source>
        <translation>Bei Alarm ziehen sie sich nach %1 zurück.</translation>
    </message>
    <message>
        <source>No die stayed on the sheet, so they are thrown again.</source>
        <translation>Kein Würfel ist auf dem Blatt geblieben, also wird neu geworfen.</translation>
    </message>
    <message numerus="yes">
        <source>A loose outline round each die, or each cluster of dice, makes %n room(s).</source>
        <translation>
            <numerusform>Ein lockerer Umriss um jeden Würfel oder jede Würfelgruppe ergibt %n Raum.</numerusform>
            <numerusform>Ein lockerer Umriss um jeden Würfel oder jede Würfelgruppe ergibt %n Räume.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the lowest sum of the untouched rooms, and gets an entrance.</source>
        <translation>%1 hat die niedrigste Summe der unberührten Räume und bekommt einen Eingang.</translation>
    </message>
    <message>
        <source>%1 has no other room to link to.</source>
        <translation>Für %1 gibt es keinen anderen Raum zum Verbinden.</translation>
    </message>
    <message>
        <source>%1 sums to %2, even, so it links to %3.</source>
        <translation>%1 hat die gerade Summe %2 und wird daher mit %3 verbunden.</translation>
    </message>
    <message>
        <source>%1 sums to %2, odd, so it links to %3.</source>
        <translation>%1 hat die ungerade Summe %2 und wird daher mit %3 verbunden.</translation>
    </message>
    <message>
        <source>The walk has doubled back, so a secret tunnel runs to %1.</source>
        <translation>Der Weg hat kehrtgemacht, also führt ein Geheimgang zu %1.</translation>
    </message>
    <message>
        <source>The way to %1 is only a door.</source>
        <translation>Der Weg zu %1 ist nur eine Tür.</translation>
    </message>
    <message>
        <source>This walk ends.</source>
        <translation>Dieser Weg endet.</translation>
    </message>
    <message>
        <source>Dice drop</source>
        <translation>Würfelregen</translation>
    </message>
    <message>
        <source>A fistful of dice on a sheet: where they land is the cave.</source>
        <translation>Eine Handvoll Würfel auf einem Blatt: Wo sie landen, ist die Höhle.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>The fistful to drop.</source>
        <translation>Die Handvoll, die geworfen wird.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Who lives here. As rolled, two caves in three are elemental.</source>
        <translation>Wer hier lebt. Gewürfelt gehören zwei von drei Höhlen den Elementaren.</translation>
    </message>
    <message>
        <source>As rolled</source>
        <translation>Wie gewürfelt</translation>
    </message>
    <message>
        <source>An even choice</source>
        <translation>Gleiche Chancen</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Banditen</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>Untote</translation>
    </message>
    <message>
        <source>Elementals</source>
        <translation>Elementare</translation>
    </message>
    <message>
        <source>A 4 is</source>
        <translation>Eine 4 ist</translation>
    </message>
    <message>
        <source>The ranges for traps and treasure overlap at 4.</source>
        <translation>Die Bereiche für Fallen und Schätze überschneiden sich bei 4.</translation>
    </message>
    <message>
        <source>Trap and treasure</source>
        <translation>Falle und Schatz</translation>
    </message>
    <message>
        <source>A trap</source>
        <translation>Eine Falle</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>Real throw</source>
        <translation>Echter Wurf</translation>
    </message>
    <message>
        <source>SIDES:FACE@X,Y for each die, in millimetres, such as 6:3@40,50 8:7@90,52.</source>
        <translation>SEITEN:AUGEN@X,Y für jeden Würfel, in Millimetern, etwa 6:3@40,50 8:7@90,52.</translation>
    </message>
    <message>
        <source>Any font, evenly</source>
        <translation>Jeder Ursprung gleich oft</translation>
    </message>
    <message>
        <source>the face of each die, in order</source>
        <translation>die Augen jedes Würfels, der Reihe nach</translation>
    </message>
    <message>
        <source>The throw does not go within %1 squares here.</source>
        <translation>Der Wurf passt hier nicht in %1 Felder.</translation>
    </message>
    <message>
        <source>The throw of this run is damaged.</source>
        <translation>Der Wurf dieses Durchlaufs ist beschädigt.</translation>
    </message>
    <message numerus="yes">
        <source>%n die/dice land on the sheet.</source>
        <translation>
            <numerusform>%n Würfel landet auf dem Blatt.</numerusform>
            <numerusform>%n Würfel landen auf dem Blatt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolled off, and is/are set aside.</source>
        <translation>
            <numerusform>%n ist heruntergerollt und wird beiseitegelegt.</numerusform>
            <numerusform>%n sind heruntergerollt und werden beiseitegelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dice cannot be moved once the rooms are drawn.</source>
        <translation>Sind die Räume gezeichnet, lassen sich die Würfel nicht mehr bewegen.</translation>
    </message>
    <message>
        <source>die %1 (%2)</source>
        <translation>Würfel %1 (%2)</translation>
    </message>
    <message>
        <source>A throw has from 1 to %1 dice.</source>
        <translation>Ein Wurf hat 1 bis %1 Würfel.</translation>
    </message>
    <message>
        <source>“%1” in the option dice is not a number of dice such as 5d6, from d2 to d100.</source>
        <translation>„%1“ in der Option dice ist keine Würfelangabe wie 5d6, von d2 bis d100.</translation>
    </message>
    <message>
        <source>The dice must be mixed, not all d20.</source>
        <translation>Die Würfel müssen gemischt sein, nicht nur W20.</translation>
    </message>
    <message>
        <source>In the throw, die %1 (%2) is not written SIDES:FACE@X,Y, as in 6:3@40,50.</source>
        <translation>Im Wurf ist Würfel %1 (%2) nicht als SEITEN:AUGEN@X,Y geschrieben, wie in 6:3@40,50.</translation>
    </message>
    <message>
        <source>In the throw, %1 is not a die from d2 to d100 on the table.</source>
        <translation>Im Wurf ist %1 kein Würfel von W2 bis W100 auf dem Tisch.</translation>
    </message>
    <message>
        <source>In the throw, %1 shows a face that a d%2 lacks.</source>
        <translation>Im Wurf zeigt %1 eine Augenzahl, die ein W%2 nicht hat.</translation>
    </message>
    <message>
        <source>In the throw, %1 overlaps %2: their centres must be %3 mm apart.</source>
        <translation>Im Wurf überlappen sich %1 und %2: Ihre Mitten müssen %3 mm auseinanderliegen.</translation>
    </message>
    <message>
        <source>The party cannot stand in solid rock.</source>
        <translation>Die Gruppe kann nicht im massiven Fels stehen.</translation>
    </message>
    <message>
        <source>There is no floor yet for the party to stand on.</source>
        <translation>Es gibt noch keinen Boden, auf dem die Gruppe stehen könnte.</translation>
    </message>
    <message>
        <source>The way is barred: %1. Click the door first.</source>
        <translation>Der Weg ist versperrt: %1. Klicke zuerst auf die Tür.</translation>
    </message>
    <message>
        <source>There is no generator “%1”. The generators are %2.</source>
        <translation>Es gibt keinen Generator „%1“. Die Generatoren sind %2.</translation>
    </message>
    <message>
        <source>Arena: %1.</source>
        <translation>Arena: %1.</translation>
    </message>
    <message>
        <source>Arenas, row by row from the north-west: %1.</source>
        <translation>Arenen, Reihe für Reihe von Nordwesten: %1.</translation>
    </message>
    <message>
        <source>Encounter: %1</source>
        <translation>Begegnung: %1</translation>
    </message>
    <message>
        <source>%1 is turned.</source>
        <translation>„%1“ wird gedreht.</translation>
    </message>
    <message>
        <source>%1 takes the place of %2.</source>
        <translation>„%1“ ersetzt „%2“.</translation>
    </message>
    <message>
        <source>“%1” fits no way at this opening. Pick another piece or another exit.</source>
        <translation>„%1“ passt in keiner Lage an diese Öffnung. Wähle ein anderes Teil oder einen anderen Ausgang.</translation>
    </message>
    <message>
        <source>A special room: %1.</source>
        <translation>Ein besonderer Raum: %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) did not fit, and went back in the deck.</source>
        <translation>
            <numerusform>%n Teil passte nicht und kam zurück ins Deck.</numerusform>
            <numerusform>%n Teile passten nicht und kamen zurück ins Deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit, and went back in the deck.</source>
        <translation>Unpassend und zurück im Deck: %1.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Arena letters</source>
        <translation>Arena-Buchstaben</translation>
    </message>
    <message>
        <source>Show each block&apos;s arena on the GM&apos;s map.</source>
        <translation>Zeigt die Arena jedes Blocks auf der SL-Karte.</translation>
    </message>
    <message>
        <source>Geomorphs</source>
        <translation>Geomorphe</translation>
    </message>
    <message>
        <source>Rooms and hallways from a deck, with doors, loops and encounters.</source>
        <translation>Räume und Gänge aus einem Deck, mit Türen, Rundwegen und Begegnungen.</translation>
    </message>
    <message>
        <source>Roll openings</source>
        <translation>Öffnungen würfeln</translation>
    </message>
    <message>
        <source>On sight, a side waits until the party can see it.</source>
        <translation>Bei „Auf Sicht“ wartet eine Seite, bis die Gruppe sie sehen kann.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>On sight</source>
        <translation>Auf Sicht</translation>
    </message>
    <message>
        <source>An evening&apos;s dungeon</source>
        <translation>Verlies für einen Abend</translation>
    </message>
    <message>
        <source>The entry room, with stairs from the surface.</source>
        <translation>Der Eingangsraum, mit einer Treppe von der Oberfläche.</translation>
    </message>
    <message>
        <source>a d6 for each side, a d6 for each door, a d12 for each block</source>
        <translation>ein W6 je Seite, ein W6 je Tür, ein W12 je Block</translation>
    </message>
    <message>
        <source>No other piece fits there.</source>
        <translation>Dort passt kein anderes Teil.</translation>
    </message>
    <message>
        <source>That would have walled up the last opening, so one side is kept open.</source>
        <translation>Das hätte die letzte Öffnung zugemauert, also bleibt eine Seite offen.</translation>
    </message>
    <message numerus="yes">
        <source>No side is left that could open, so the run ends short of %n area(s).</source>
        <translation>
            <numerusform>Keine Seite kann sich mehr öffnen, also endet der Durchlauf mit weniger als %n Bereich.</numerusform>
            <numerusform>Keine Seite kann sich mehr öffnen, also endet der Durchlauf mit weniger als %n Bereichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A kind of door and a compass point: &quot;locked door north&quot;.</extracomment>
        <translation>%1 im %2</translation>
    </message>
    <message>
        <source>No new way on.</source>
        <translation>Kein neuer Weg.</translation>
    </message>
    <message>
        <source>Onward: %1.</source>
        <translation>Weiter: %1.</translation>
    </message>
    <message>
        <source>It makes a loop with %1.</source>
        <translation>Es entsteht ein Rundweg mit %1.</translation>
    </message>
    <message numerus="yes">
        <source>Out of sight, and not yet rolled: %n side(s).</source>
        <translation>
            <numerusform>Außer Sicht und noch nicht gewürfelt: %n Seite.</numerusform>
            <numerusform>Außer Sicht und noch nicht gewürfelt: %n Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>More of %1 comes into sight.</source>
        <translation>Mehr von %1 kommt in Sicht.</translation>
    </message>
    <message>
        <source>There is no piece “%1”.</source>
        <translation>Es gibt kein Teil „%1“.</translation>
    </message>
    <message>
        <source>A piece is one stretch of floor. Select a room, or rooms and the passages that join them.</source>
        <translation>Ein Teil ist eine zusammenhängende Bodenfläche. Wähle einen Raum oder Räume samt den Gängen dazwischen.</translation>
    </message>
    <message>
        <source>A piece can be at most %1 squares across.</source>
        <translation>Ein Teil darf höchstens %1 Felder breit sein.</translation>
    </message>
    <message>
        <source>No side of a block comes near enough to that floor to open into it.</source>
        <translation>Keine Blockseite liegt nah genug an diesem Boden, um sich dorthin zu öffnen.</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>eng</translation>
    </message>
    <message>
        <source>dense</source>
        <translation>dicht</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>hazardous</source>
        <translation>gefährlich</translation>
    </message>
    <message>
        <source>open</source>
        <comment>arena</comment>
        <translation>offen</translation>
    </message>
    <message>
        <source>The option %1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>Die Option %1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>The option %1 takes one of %2, not “%3”.</source>
        <translation>Die Option %1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Fewest areas</source>
        <translation>Bereiche, min.</translation>
    </message>
    <message>
        <source>The last open exit is kept from closing until there are this many areas.</source>
        <translation>Der letzte offene Ausgang bleibt offen, bis es so viele Bereiche gibt.</translation>
    </message>
    <message>
        <source>Most areas</source>
        <translation>Bereiche, max.</translation>
    </message>
    <message>
        <source>Roll to the end stops after this many areas.</source>
        <translation>„Bis zum Ende würfeln“ hält nach so vielen Bereichen an.</translation>
    </message>
    <message>
        <source>Keep within</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>A frame for the whole run, in squares, such as 36x24.</source>
        <translation>Ein Rahmen für den ganzen Durchlauf, in Feldern, etwa 36x24.</translation>
    </message>
    <message>
        <source>No frame</source>
        <translation>Kein Rahmen</translation>
    </message>
    <message>
        <source>A4 sheet, 5 mm squares</source>
        <translation>A4-Blatt, 5-mm-Kästchen</translation>
    </message>
    <message>
        <source>Letter sheet, 5 squares to the inch</source>
        <translation>Letter-Blatt, 5 Kästchen je Zoll</translation>
    </message>
    <message>
        <source>Battle mat, 36 × 24 in</source>
        <translation>Spielmatte, 36 × 24 Zoll</translation>
    </message>
    <message>
        <source>Large battle mat, 48 × 36 in</source>
        <translation>Große Spielmatte, 48 × 36 Zoll</translation>
    </message>
    <message>
        <source>Natural cave</source>
        <translation>Naturhöhle</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>How the walls are drawn.</source>
        <translation>Wie die Wände gezeichnet werden.</translation>
    </message>
    <message>
        <source>There is no option “%1”. The options are %2.</source>
        <translation>Es gibt keine Option „%1“. Die Optionen sind %2.</translation>
    </message>
    <message>
        <source>The option within takes a size in squares such as 36x24, at least %1 each way, not “%2”.</source>
        <translation>Die Option within erwartet eine Größe in Feldern wie 36x24, mindestens %1 je Richtung, nicht „%2“.</translation>
    </message>
    <message>
        <source>No free rock can be reached from this exit.</source>
        <translation>Von diesem Ausgang ist kein freier Fels erreichbar.</translation>
    </message>
    <message>
        <source>This was drawn by hand, so there is no roll to take again.</source>
        <translation>Das wurde von Hand gezeichnet, es gibt also keinen Wurf zu wiederholen.</translation>
    </message>
    <message>
        <source>The roll that made this is no longer in the log.</source>
        <translation>Der Wurf, aus dem das entstand, steht nicht mehr im Log.</translation>
    </message>
    <message>
        <source>No other shape fits there.</source>
        <translation>Dort passt keine andere Form.</translation>
    </message>
    <message>
        <source>This passage has no entry in the key.</source>
        <translation>Dieser Gang hat keinen Eintrag in der Raumliste.</translation>
    </message>
    <message>
        <source>The contents of %1 are drawn again.</source>
        <translation>Der Inhalt von %1 wird neu gezogen.</translation>
    </message>
    <message>
        <source>The exit at which this was rolled is no longer there.</source>
        <translation>Den Ausgang, an dem das gewürfelt wurde, gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Wilderness</source>
        <translation>Wildnis</translation>
    </message>
    <message>
        <source>The map has no area with the id %1.</source>
        <translation>Die Karte hat keinen Bereich mit der ID %1.</translation>
    </message>
    <message>
        <source>A wilderness has a level of its own, and cannot start at an exit.</source>
        <translation>Eine Wildnis hat eine eigene Ebene und kann nicht an einem Ausgang beginnen.</translation>
    </message>
    <message>
        <source>The map has no open exit with the id %1.</source>
        <translation>Die Karte hat keinen offenen Ausgang mit der ID %1.</translation>
    </message>
    <message>
        <source>That run has finished.</source>
        <translation>Dieser Durchlauf ist beendet.</translation>
    </message>
    <message>
        <source>There is no room to start here within %1 squares.</source>
        <translation>Innerhalb von %1 Feldern ist hier kein Platz zum Anfangen.</translation>
    </message>
    <message>
        <source>The frame has no room left behind this exit, so it is closed unrolled.</source>
        <translation>Hinter diesem Ausgang ist im Rahmen kein Platz mehr, also wird er ohne Wurf geschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>No exit is left, so the run ends short of %n area(s).</source>
        <translation>
            <numerusform>Kein Ausgang ist übrig, also endet der Durchlauf mit weniger als %n Bereich.</numerusform>
            <numerusform>Kein Ausgang ist übrig, also endet der Durchlauf mit weniger als %n Bereichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wandering monsters</source>
        <translation>Wandernde Monster</translation>
    </message>
    <message>
        <source>The Fool</source>
        <translation>Der Narr</translation>
    </message>
    <message>
        <source>The Magician</source>
        <translation>Der Magier</translation>
    </message>
    <message>
        <source>The High Priestess</source>
        <translation>Die Hohepriesterin</translation>
    </message>
    <message>
        <source>The Empress</source>
        <translation>Die Herrscherin</translation>
    </message>
    <message>
        <source>The Emperor</source>
        <translation>Der Herrscher</translation>
    </message>
    <message>
        <source>The Hierophant</source>
        <translation>Der Hierophant</translation>
    </message>
    <message>
        <source>The Lovers</source>
        <translation>Die Liebenden</translation>
    </message>
    <message>
        <source>The Chariot</source>
        <translation>Der Wagen</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Die Kraft</translation>
    </message>
    <message>
        <source>The Hermit</source>
        <translation>Der Eremit</translation>
    </message>
    <message>
        <source>The Wheel of Fortune</source>
        <translation>Das Rad des Schicksals</translation>
    </message>
    <message>
        <source>Justice</source>
        <translation>Die Gerechtigkeit</translation>
    </message>
    <message>
        <source>The Hanged Man</source>
        <translation>Der Gehängte</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Der Tod</translation>
    </message>
    <message>
        <source>Temperance</source>
        <translation>Die Mäßigkeit</translation>
    </message>
    <message>
        <source>The Devil</source>
        <translation>Der Teufel</translation>
    </message>
    <message>
        <source>The Tower</source>
        <translation>Der Turm</translation>
    </message>
    <message>
        <source>The Star</source>
        <translation>Der Stern</translation>
    </message>
    <message>
        <source>The Moon</source>
        <translation>Der Mond</translation>
    </message>
    <message>
        <source>The Sun</source>
        <translation>Die Sonne</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>Das Gericht</translation>
    </message>
    <message>
        <source>The World</source>
        <translation>Die Welt</translation>
    </message>
    <message>
        <source>%1 of Clubs</source>
        <translation>Kreuz-%1</translation>
    </message>
    <message>
        <source>%1 of Spades</source>
        <translation>Pik-%1</translation>
    </message>
    <message>
        <source>%1 of Hearts</source>
        <translation>Herz-%1</translation>
    </message>
    <message>
        <source>%1 of Diamonds</source>
        <translation>Karo-%1</translation>
    </message>
    <message>
        <source>%1 of Wands</source>
        <translation>%1 der Stäbe</translation>
    </message>
    <message>
        <source>%1 of Swords</source>
        <translation>%1 der Schwerter</translation>
    </message>
    <message>
        <source>%1 of Cups</source>
        <translation>%1 der Kelche</translation>
    </message>
    <message>
        <source>%1 of Coins</source>
        <translation>%1 der Münzen</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Königin</translation>
    </message>
    <message>
        <source>King</source>
        <translation>König</translation>
    </message>
    <message>
        <source>a quiet room with a theme of its own</source>
        <translation>ein stiller Raum mit eigenem Thema</translation>
    </message>
    <message>
        <source>an empty room, or harmless decor</source>
        <translation>ein leerer Raum oder harmlose Ausstattung</translation>
    </message>
    <message>
        <source>a major benefit</source>
        <translation>ein großer Vorteil</translation>
    </message>
    <message>
        <source>a small obstacle, typical of the place</source>
        <translation>ein kleines, ortstypisches Hindernis</translation>
    </message>
    <message>
        <source>something dead, ruined or broken</source>
        <translation>etwas Totes, Verfallenes oder Zerbrochenes</translation>
    </message>
    <message>
        <source>something hidden</source>
        <translation>etwas Verborgenes</translation>
    </message>
    <message>
        <source>an ordinary danger</source>
        <translation>eine gewöhnliche Gefahr</translation>
    </message>
    <message>
        <source>something odd, outside the plot</source>
        <translation>etwas Seltsames abseits der Handlung</translation>
    </message>
    <message>
        <source>a danger that is useful once overcome</source>
        <translation>eine Gefahr, die nützt, sobald sie überwunden ist</translation>
    </message>
    <message>
        <source>a clue to handling a Knight</source>
        <translation>ein Hinweis zum Umgang mit einem Ritter</translation>
    </message>
    <message>
        <source>useful knowledge of a Queen</source>
        <translation>nützliches Wissen über eine Königin</translation>
    </message>
    <message>
        <source>kin to a Queen</source>
        <translation>Verwandtschaft einer Königin</translation>
    </message>
    <message>
        <source>a Queen&apos;s servant or possession</source>
        <translation>Diener oder Besitz einer Königin</translation>
    </message>
    <message>
        <source>a sizeable matter, for help or harm</source>
        <translation>eine größere Sache, zum Nutzen oder Schaden</translation>
    </message>
    <message>
        <source>a major evil at the heart of the plot</source>
        <translation>ein großes Übel im Zentrum der Handlung</translation>
    </message>
    <message>
        <source>a major evil</source>
        <translation>ein großes Übel</translation>
    </message>
    <message>
        <source>%1 (a person or monster)</source>
        <translation>%1 (Person oder Monster)</translation>
    </message>
    <message>
        <source>%1 (a creature and a thing)</source>
        <translation>%1 (Kreatur und Ding)</translation>
    </message>
    <message>
        <source>%1 (a feature or object)</source>
        <translation>%1 (Besonderheit oder Gegenstand)</translation>
    </message>
    <message>
        <source>There is no card on the start.</source>
        <translation>Auf dem Start liegt keine Karte.</translation>
    </message>
    <message>
        <source>A card lying face down</source>
        <translation>Eine verdeckte Karte</translation>
    </message>
    <message>
        <source>%1 is turned round.</source>
        <translation>Umgedreht: %1.</translation>
    </message>
    <message>
        <source>%1 changes places with %2.</source>
        <translation>%1 und %2 tauschen die Plätze.</translation>
    </message>
    <message>
        <source>The secret doors are placed once every card has been turned.</source>
        <translation>Die Geheimtüren werden gesetzt, sobald alle Karten aufgedeckt sind.</translation>
    </message>
    <message>
        <source>A secret door there would open no way to a cut-off group.</source>
        <translation>Eine Geheimtür dort würde keinen Weg zu einer abgeschnittenen Gruppe öffnen.</translation>
    </message>
    <message>
        <source>A secret door is moved.</source>
        <translation>Eine Geheimtür wird versetzt.</translation>
    </message>
    <message>
        <source>A spread of %1 × %2 does not go within %3 squares. Use fewer columns or rows.</source>
        <translation>Eine Legung von %1 × %2 passt nicht in %3 Felder. Nimm weniger Spalten oder Reihen.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Start</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1, reversed: %2.</source>
        <translation>%1, umgekehrt: %2.</translation>
    </message>
    <message>
        <source>So near the start it only stirs; it wakes fully when the party next passes.</source>
        <translation>So nah am Start regt es sich nur; ganz erwacht es, wenn die Gruppe das nächste Mal vorbeikommt.</translation>
    </message>
    <message>
        <source>So near the start it is only glimpsed, and withdraws to a far, empty room until the party has gone deep.</source>
        <translation>So nah am Start ist es nur flüchtig zu sehen und zieht sich in einen fernen, leeren Raum zurück, bis die Gruppe tief vorgedrungen ist.</translation>
    </message>
    <message>
        <source>To thin the crowd, make it mere vermin: %1.</source>
        <translation>Wird es zu voll, mach bloßes Ungeziefer daraus: %1.</translation>
    </message>
    <message>
        <source>someone long gone</source>
        <translation>jemand aus längst vergangener Zeit</translation>
    </message>
    <message>
        <source>a hall now lost</source>
        <translation>eine längst verlorene Halle</translation>
    </message>
    <message>
        <source>Nothing that is still of use.</source>
        <translation>Nichts, was noch von Nutzen wäre.</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>It concerns %1, in %2.</source>
        <translation>Betrifft: %1 (%2).</translation>
    </message>
    <message>
        <source>%1, in room %2.</source>
        <translation>%1, in Raum %2.</translation>
    </message>
    <message>
        <source>Each of these has followers, and would gladly see the party turned on the others.</source>
        <translation>Sie alle haben Gefolge und sähen die Gruppe gern gegen die anderen gehetzt.</translation>
    </message>
    <message>
        <source>Rival factions</source>
        <translation>Rivalisierende Fraktionen</translation>
    </message>
    <message>
        <source>The spread has %1 places, but a grid of %2 × %3 has %4.</source>
        <translation>Die Legung hat %1 Plätze, ein Raster von %2 × %3 aber %4.</translation>
    </message>
    <message>
        <source>A spread has exactly one - for the start, but this has %1.</source>
        <translation>Eine Legung hat genau ein - für den Start, diese aber %1.</translation>
    </message>
    <message>
        <source>“%1” in the spread is not a card. Write cards as 3W, QSr, 10P or M16.</source>
        <translation>„%1“ in der Legung ist keine Karte. Schreibe Karten als 3W, QSr, 10P oder M16.</translation>
    </message>
    <message>
        <source>“%1” is not in a deck of playing cards.</source>
        <translation>„%1“ gibt es unter den Spielkarten nicht.</translation>
    </message>
    <message>
        <source>The card %1 is in the spread twice.</source>
        <translation>Die Karte %1 kommt in der Legung zweimal vor.</translation>
    </message>
    <message>
        <source>A deck of playing cards has no major arcana for the option quiet.</source>
        <translation>Spielkarten haben keine großen Arkana für die Option quiet.</translation>
    </message>
    <message>
        <source>A spread needs a place for at least one card beside the start.</source>
        <translation>Eine Legung braucht neben dem Start Platz für mindestens eine Karte.</translation>
    </message>
    <message>
        <source>A grid of %1 places needs %2 cards beside the start, but the deck has only %3.</source>
        <translation>Ein Raster mit %1 Plätzen braucht neben dem Start %2 Karten, das Deck hat aber nur %3.</translation>
    </message>
    <message>
        <source>The option start takes a column and a row from 0,0 to %1,%2, not “%3”.</source>
        <translation>Die Option start erwartet Spalte und Reihe von 0,0 bis %1,%2, nicht „%3“.</translation>
    </message>
    <message>
        <source>The cards of this spread are damaged.</source>
        <translation>Die Karten dieser Legung sind beschädigt.</translation>
    </message>
    <message>
        <source>Tarot</source>
        <translation>Tarot</translation>
    </message>
    <message>
        <source>A spread of cards: their facing makes the halls, their reading the key.</source>
        <translation>Eine Kartenlegung: Die Lage ergibt die Gänge, die Deutung die Raumliste.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>The full deck adds the 22 major arcana as quiet rooms.</source>
        <translation>Das volle Deck fügt die 22 großen Arkana als stille Räume hinzu.</translation>
    </message>
    <message>
        <source>Minor arcana</source>
        <translation>Kleine Arkana</translation>
    </message>
    <message>
        <source>Full tarot</source>
        <translation>Volles Tarot</translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation>Spielkarten</translation>
    </message>
    <message>
        <source>Quiet rooms</source>
        <translation>Stille Räume</translation>
    </message>
    <message>
        <source>How many major arcana to shuffle into the minor ones.</source>
        <translation>Wie viele große Arkana unter die kleinen gemischt werden.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Places across.</source>
        <translation>Plätze in der Breite.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Places down.</source>
        <translation>Plätze in der Höhe.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The empty place as column,row from 0, such as 4,2. By default the centre, or the near edge when joined to a map.</source>
        <translation>Der leere Platz als Spalte,Reihe ab 0, etwa 4,2. Standard ist die Mitte oder, beim Anschluss an eine Karte, der nahe Rand.</translation>
    </message>
    <message>
        <source>Real deal</source>
        <translation>Echte Legung</translation>
    </message>
    <message>
        <source>Your own cards, row by row: 3W,QSr,10P,-,NC. Ranks A, 2-10, P, N, Q, K; suits W, S, C, P; r is reversed; - is the start.</source>
        <translation>Deine eigenen Karten, Reihe für Reihe: 3W,QSr,10P,-,NC. Ränge: A, 2-10, P (Page), N (Ritter), Q (Königin), K (König); Farben: W (Stäbe), S (Schwerter), C (Kelche), P (Münzen); r heißt umgekehrt; - ist der Start.</translation>
    </message>
    <message>
        <source>Cut-off groups</source>
        <translation>Isolierte Gruppen</translation>
    </message>
    <message>
        <source>A lone card always lies behind a secret door.</source>
        <translation>Eine einzelne Karte liegt immer hinter einer Geheimtür.</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <translation>Geheimtüren</translation>
    </message>
    <message>
        <source>Ordinary doors</source>
        <translation>Normale Türen</translation>
    </message>
    <message>
        <source>Draw as</source>
        <translation>Zeichnen als</translation>
    </message>
    <message>
        <source>What stands for each card.</source>
        <translation>Was für jede Tarotkarte steht.</translation>
    </message>
    <message>
        <source>Varied chambers</source>
        <translation>Vielfältige Kammern</translation>
    </message>
    <message>
        <source>Label rooms</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>What marks a room on the map.</source>
        <translation>Was einen Raum auf der Karte kennzeichnet.</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Nach Nummer</translation>
    </message>
    <message>
        <source>By card</source>
        <translation>Nach Tarotkarte</translation>
    </message>
    <message>
        <source>Sort the key</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>The order of the rooms in the key.</source>
        <translation>Die Reihenfolge der Räume in der Raumliste.</translation>
    </message>
    <message>
        <source>By suit</source>
        <translation>Nach Farbe</translation>
    </message>
    <message>
        <source>In reading order</source>
        <translation>In Lesereihenfolge</translation>
    </message>
    <message>
        <source>A small spread</source>
        <translation>Eine kleine Legung</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) lie face down round the start.</source>
        <translation>
            <numerusform>%n Karte liegt verdeckt um den Start.</numerusform>
            <numerusform>%n Karten liegen verdeckt um den Start.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every room can be reached as the cards lie.</source>
        <translation>So wie die Karten liegen, ist jeder Raum erreichbar.</translation>
    </message>
    <message numerus="yes">
        <source>%n cut-off group(s) each get a door, so that every room can be found.</source>
        <translation>
            <numerusform>%n abgeschnittene Gruppe bekommt eine Tür, damit jeder Raum zu finden ist.</numerusform>
            <numerusform>%n abgeschnittene Gruppen bekommen je eine Tür, damit jeder Raum zu finden ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reading is in the key.</source>
        <translation>Die Deutung steht in der Raumliste.</translation>
    </message>
    <message>
        <source>A way up leads to %1.</source>
        <translation>Ein Weg führt hinauf. Dort: %1.</translation>
    </message>
    <message>
        <source>A way down leads to %1.</source>
        <translation>Ein Weg führt hinab. Dort: %1.</translation>
    </message>
    <message>
        <source>A door %1 leads to %2.</source>
        <translation>Hinter einer Tür im %1: %2.</translation>
    </message>
    <message>
        <source>The %1 wall has no room for another door.</source>
        <translation>Die Wand im %1 hat keinen Platz für eine weitere Tür.</translation>
    </message>
    <message>
        <source>It is cut down to the free rock: %1.</source>
        <translation>Auf den freien Fels verkleinert: %1.</translation>
    </message>
    <message>
        <source>What is kept here serves %1.</source>
        <translation>Wofür das hier Gelagerte bestimmt ist: %1.</translation>
    </message>
    <message>
        <source>a tunnel</source>
        <translation>ein Tunnel</translation>
    </message>
    <message>
        <source>a littered room</source>
        <translation>ein Raum voller Unrat</translation>
    </message>
    <message>
        <source>a room open above or below</source>
        <translation>ein oben oder unten offener Raum</translation>
    </message>
    <message>
        <source>a water source</source>
        <translation>eine Wasserstelle</translation>
    </message>
    <message>
        <source>a way up or down</source>
        <translation>ein Weg hinauf oder hinab</translation>
    </message>
    <message>
        <source>a memorial</source>
        <translation>eine Gedenkstätte</translation>
    </message>
    <message>
        <source>kennels or stalls</source>
        <translation>Zwinger oder Ställe</translation>
    </message>
    <message>
        <source>a store</source>
        <translation>ein Lager</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>a kitchen</source>
        <translation>eine Küche</translation>
    </message>
    <message>
        <source>living quarters</source>
        <translation>Wohnräume</translation>
    </message>
    <message>
        <source>a guard post</source>
        <translation>ein Wachposten</translation>
    </message>
    <message>
        <source>a weapon store</source>
        <translation>eine Waffenkammer</translation>
    </message>
    <message>
        <source>a gallows or block</source>
        <translation>ein Galgen oder Richtblock</translation>
    </message>
    <message>
        <source>a place of worship</source>
        <translation>eine Kultstätte</translation>
    </message>
    <message>
        <source>a smithy</source>
        <translation>eine Schmiede</translation>
    </message>
    <message>
        <source>a room of books</source>
        <translation>eine Bücherkammer</translation>
    </message>
    <message>
        <source>a wizard&apos;s workroom</source>
        <translation>ein Magierlabor</translation>
    </message>
    <message>
        <source>a room with no floor</source>
        <translation>ein Raum ohne Boden</translation>
    </message>
    <message>
        <source>a larder</source>
        <translation>eine Speisekammer</translation>
    </message>
    <message>
        <source>a farm or pens</source>
        <translation>Beete oder Pferche</translation>
    </message>
    <message>
        <source>a lair or quarters</source>
        <translation>ein Unterschlupf oder Quartier</translation>
    </message>
    <message>
        <source>a special store</source>
        <translation>ein besonderes Lager</translation>
    </message>
    <message>
        <source>a monument</source>
        <translation>ein Denkmal</translation>
    </message>
    <message>
        <source>a death trap</source>
        <translation>eine Todesfalle</translation>
    </message>
    <message>
        <source>a drowning hole</source>
        <translation>eine Ertränkungsgrube</translation>
    </message>
    <message>
        <source>a workshop</source>
        <translation>eine Werkstatt</translation>
    </message>
    <message>
        <source>a wrecked room</source>
        <translation>ein verwüsteter Raum</translation>
    </message>
    <message>
        <source>The tunnel is too short for its exit to %1.</source>
        <translation>Der Tunnel ist zu kurz für seinen Ausgang (Ziel: %1).</translation>
    </message>
    <message>
        <source>The exit to %1 would lead into mapped ground, so it changes side.</source>
        <translation>Der Ausgang (Ziel: %1) würde in kartiertes Gebiet führen und wechselt daher die Seite.</translation>
    </message>
    <message>
        <source>At its sides: %1.</source>
        <translation>An den Seiten: %1.</translation>
    </message>
    <message>
        <source>At its end: %1.</source>
        <translation>Am Ende: %1.</translation>
    </message>
    <message>
        <source>%1 %2 to %3</source>
        <translation>%1 im %2 → %3</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>With both sides taken, one exit opens into %1.</source>
        <translation>Da beide Seiten belegt sind, mündet ein Ausgang in %1.</translation>
    </message>
    <message>
        <source>With both sides taken, one exit is only a blind arch.</source>
        <translation>Da beide Seiten belegt sind, ist ein Ausgang nur ein Blendbogen.</translation>
    </message>
    <message>
        <source>Alcove: %1</source>
        <translation>Nische: %1</translation>
    </message>
    <message>
        <source>With both sides taken, one exit is only an alcove.</source>
        <translation>Da beide Seiten belegt sind, ist ein Ausgang nur eine Nische.</translation>
    </message>
    <message>
        <source>The tunnel runs %1 into mapped ground, and joins %2.</source>
        <translation>Der Tunnel führt nach %1 in kartiertes Gebiet und mündet in %2.</translation>
    </message>
    <message>
        <source>d6 tunnels</source>
        <translation>W6-Tunnel</translation>
    </message>
    <message>
        <source>Three dice for each 60 ft of tunnel, and a purpose behind every door.</source>
        <translation>Drei Würfel je 60 Fuß Tunnel und ein Zweck hinter jeder Tür.</translation>
    </message>
    <message>
        <source>Side of exits</source>
        <translation>Ausgangsseite</translation>
    </message>
    <message>
        <source>Odd is north or west; even is south or east.</source>
        <translation>Ungerade ist Norden oder Westen, gerade ist Süden oder Osten.</translation>
    </message>
    <message>
        <source>By the dark die, then by turns</source>
        <translation>Dunkler Würfel, dann abwechselnd</translation>
    </message>
    <message>
        <source>A fresh d6 for each</source>
        <translation>Je ein neuer W6</translation>
    </message>
    <message>
        <source>My pick, or the freer side</source>
        <translation>Meine Wahl oder die freiere Seite</translation>
    </message>
    <message>
        <source>Each by its own face</source>
        <translation>Nach der eigenen Augenzahl</translation>
    </message>
    <message>
        <source>By the first face, then by turns</source>
        <translation>Erste Augenzahl, dann abwechselnd</translation>
    </message>
    <message>
        <source>By the dark die, with flips</source>
        <translation>Dunkler Würfel, mit Wechseln</translation>
    </message>
    <message>
        <source>By the lowest die (glyphs)</source>
        <translation>Niedrigster Würfel (Glyphen)</translation>
    </message>
    <message>
        <source>Junctions lead to</source>
        <translation>Hinter Abzweigen</translation>
    </message>
    <message>
        <source>With only tunnels, the map never ends.</source>
        <translation>Mit lauter Tunneln endet die Karte nie.</translation>
    </message>
    <message>
        <source>What their dice say</source>
        <translation>Was ihre Würfel sagen</translation>
    </message>
    <message>
        <source>More tunnels</source>
        <translation>Weitere Tunnel</translation>
    </message>
    <message>
        <source>Dice for room exits</source>
        <translation>Ausgangswürfel</translation>
    </message>
    <message>
        <source>How many d6 each chamber rolls for further exits.</source>
        <translation>Wie viele W6 jede Kammer für weitere Ausgänge würfelt.</translation>
    </message>
    <message>
        <source>This is the last open exit, so it leads to a tunnel, not to %1.</source>
        <translation>Das ist der letzte offene Ausgang, also führt er in einen Tunnel (gewürfelt: %1).</translation>
    </message>
    <message>
        <source>Mapped ground now lies behind this exit, so it opens into %1.</source>
        <translation>Hinter diesem Ausgang liegt jetzt kartiertes Gebiet, also mündet er in %1.</translation>
    </message>
    <message>
        <source>3d6 as they lie, which is dark (1-3), 3d6 for the junction</source>
        <translation>3W6, wie sie liegen, welcher dunkel ist (1-3), 3W6 für den Abzweig</translation>
    </message>
    <message>
        <source>a d6 for size, a d6 for an exit, 2d6 for beyond it</source>
        <translation>ein W6 für die Größe, ein W6 für einen Ausgang, 2W6 für dahinter</translation>
    </message>
    <message>
        <source>A river rises here.</source>
        <translation>Hier entspringt ein Fluss.</translation>
    </message>
    <message>
        <source>A new river runs through.</source>
        <translation>Ein neuer Fluss fließt hindurch.</translation>
    </message>
    <message>
        <source>A spring feeds a pool here.</source>
        <translation>Hier speist eine Quelle einen Teich.</translation>
    </message>
    <message>
        <source>The river forks.</source>
        <translation>Der Fluss gabelt sich.</translation>
    </message>
    <message>
        <source>The river cuts a gorge.</source>
        <translation>Der Fluss gräbt eine Schlucht.</translation>
    </message>
    <message>
        <source>The river sinks underground.</source>
        <translation>Der Fluss versinkt im Boden.</translation>
    </message>
    <message>
        <source>The river rises here, from a spring or tarn.</source>
        <translation>Der Fluss entspringt hier einer Quelle oder einem Bergsee.</translation>
    </message>
    <message>
        <source>The river widens into a lake.</source>
        <translation>Der Fluss weitet sich zu einem See.</translation>
    </message>
    <message>
        <source>The river spreads into a swamp.</source>
        <translation>Der Fluss verläuft sich in einem Sumpf.</translation>
    </message>
    <message>
        <source>The river falls in a cataract.</source>
        <translation>Der Fluss stürzt als Wasserfall hinab.</translation>
    </message>
    <message>
        <source>%1, entered from %2: %3.</source>
        <translation>%1, betreten von %2: %3.</translation>
    </message>
    <message>
        <source>%1, the party&apos;s base: %2.</source>
        <translation>%1, Stützpunkt der Gruppe: %2.</translation>
    </message>
    <message>
        <source>Columns and rows of hexes round the first, such as 20x14.</source>
        <translation>Spalten und Reihen von Hexfeldern um das erste, etwa 20x14.</translation>
    </message>
    <message>
        <source>Hex wilderness</source>
        <translation>Hex-Wildnis</translation>
    </message>
    <message>
        <source>Most hexes</source>
        <translation>Hexfelder, max.</translation>
    </message>
    <message>
        <source>Hexes at the start</source>
        <translation>Hexfelder zu Beginn</translation>
    </message>
    <message>
        <source>One is the party&apos;s base; more make a frontier from west to east.</source>
        <translation>Eines ist der Stützpunkt der Gruppe; mehrere bilden eine Grenze von West nach Ost.</translation>
    </message>
    <message>
        <source>Rivers at the start</source>
        <translation>Flüsse zu Beginn</translation>
    </message>
    <message>
        <source>Each has a town on it.</source>
        <translation>An jedem liegt eine Stadt.</translation>
    </message>
    <message>
        <source>Home elevation</source>
        <translation>Höhe am Start</translation>
    </message>
    <message>
        <source>Set it, or roll it.</source>
        <translation>Festlegen oder würfeln.</translation>
    </message>
    <message>
        <source>Home vegetation</source>
        <translation>Bewuchs am Start</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendenz</translation>
    </message>
    <message>
        <source>As written, most land far from home is mountains.</source>
        <translation>Im Original ist das meiste Land fern der Heimat Gebirge.</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>Ansteigend</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>More vegetation</source>
        <translation>Mehr Bewuchs</translation>
    </message>
    <message>
        <source>Adds sparse land, and bog, swamp and rainforest.</source>
        <translation>Fügt karges Land sowie Moor, Sumpf und Regenwald hinzu.</translation>
    </message>
    <message>
        <source>Roll for water</source>
        <translation>Wasser würfeln</translation>
    </message>
    <message>
        <source>Lakes and wetland, on low or flat land.</source>
        <translation>Seen und Feuchtgebiete, in tiefem oder flachem Land.</translation>
    </message>
    <message>
        <source>In every hex</source>
        <translation>In jedem Hexfeld</translation>
    </message>
    <message>
        <source>Only at the start</source>
        <translation>Nur zu Beginn</translation>
    </message>
    <message>
        <source>Rivers run</source>
        <translation>Flusslauf</translation>
    </message>
    <message>
        <source>Along the hexes&apos; sides, or through their middles.</source>
        <translation>An den Seiten der Hexfelder entlang oder durch ihre Mitte.</translation>
    </message>
    <message>
        <source>Along edges</source>
        <translation>An den Kanten</translation>
    </message>
    <message>
        <source>Through centres</source>
        <translation>Durch die Mitte</translation>
    </message>
    <message>
        <source>River table</source>
        <translation>Flusstabelle</translation>
    </message>
    <message>
        <source>The second adds lakes, swamps, cataracts, springs and sinks.</source>
        <translation>Die zweite fügt Seen, Sümpfe, Wasserfälle, Quellen und Schlucklöcher hinzu.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erste</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweite</translation>
    </message>
    <message>
        <source>Hex tops</source>
        <translation>Hex-Oberseite</translation>
    </message>
    <message>
        <source>For a new level; the Level menu changes it later.</source>
        <translation>Für eine neue Ebene; später lässt sich das im Menü „Ebene“ ändern.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Pointed</source>
        <translation>Spitz</translation>
    </message>
    <message>
        <source>Miles to the hex</source>
        <translation>Meilen je Hexfeld</translation>
    </message>
    <message>
        <source>A varied campaign</source>
        <translation>Eine vielfältige Kampagne</translation>
    </message>
    <message>
        <source>Every hex within the frame is known.</source>
        <translation>Alle Hexfelder im Rahmen sind bekannt.</translation>
    </message>
    <message>
        <source>That hex is known already.</source>
        <translation>Dieses Hexfeld ist schon bekannt.</translation>
    </message>
    <message>
        <source>a d6 each for elevation, vegetation, water, rivers</source>
        <translation>je ein W6 für Höhe, Bewuchs, Wasser, Flüsse</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB.</source>
        <translation>Entpackt überschreitet die Datei die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 entries.</source>
        <translation>Die Datei hat mehr als die erlaubten %L1 Einträge.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>the file is damaged or cut short.</source>
        <translation>Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>it is %1, not a Pipdelve file.</source>
        <translation>Das ist %1, keine Pipdelve-Datei.</translation>
    </message>
    <message>
        <source>it is not a Pipdelve file.</source>
        <translation>Das ist keine Pipdelve-Datei.</translation>
    </message>
    <message>
        <source>it could not be compressed.</source>
        <translation>Die Datei ließ sich nicht komprimieren.</translation>
    </message>
    <message>
        <source>its entry “%1” is damaged.</source>
        <translation>Der Eintrag „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>The picture would be %L1 × %L2 pixels or more, past the limit of %L3 a side and %4 gigapixels.</source>
        <translation>Das Bild hätte mindestens %L1 × %L2 Pixel; erlaubt sind %L3 je Seite und %4 Gigapixel.</translation>
    </message>
    <message>
        <source>The page would be %1 × %2 in or more, past the limit of %3 in a side.</source>
        <translation>Die Seite wäre mindestens %1 × %2 Zoll groß; erlaubt sind %3 Zoll je Kante.</translation>
    </message>
    <message>
        <source>There is nothing to export: the party has seen nothing here yet.</source>
        <translation>Es gibt nichts zu exportieren: Die Gruppe hat hier noch nichts gesehen.</translation>
    </message>
    <message>
        <source>There is nothing to export: the players can reach nothing here without finding a secret.</source>
        <translation>Es gibt nichts zu exportieren: Die Spieler erreichen hier nichts, ohne ein Geheimnis zu finden.</translation>
    </message>
    <message>
        <source>There is nothing to export: the level is empty.</source>
        <translation>Es gibt nichts zu exportieren: Die Ebene ist leer.</translation>
    </message>
    <message>
        <source>Area %1</source>
        <translation>Bereich %1</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>There is nothing to export: there are passages here, but no room.</source>
        <translation>Es gibt nichts zu exportieren: Hier sind Gänge, aber kein Raum.</translation>
    </message>
    <message>
        <source>That comes to %L1 pages or more, past the limit of %L2.</source>
        <translation>Das ergibt mindestens %L1 Seiten; erlaubt sind %L2.</translation>
    </message>
    <message>
        <source>No installed font has these letters, so they will be missing: %1</source>
        <translation>Keine installierte Schrift hat diese Zeichen, sie werden also fehlen: %1</translation>
    </message>
    <message>
        <source>The name “%1” does not end in a format that can be exported: .%2.</source>
        <translation>Der Name „%1“ endet nicht auf ein exportierbares Format: .%2.</translation>
    </message>
    <message>
        <source>A square on paper is from 1 mm to 1,000 mm.</source>
        <translation>Ein Feld misst auf dem Papier 1 mm bis 1.000 mm.</translation>
    </message>
    <message>
        <source>A Universal VTT file holds one dungeon level. Choose one, or export a picture.</source>
        <translation>Eine Universal-VTT-Datei enthält eine Verliesebene. Wähle eine aus oder exportiere ein Bild.</translation>
    </message>
    <message>
        <source>Room %1 has no floor of its own.</source>
        <translation>Raum %1 hat keinen eigenen Boden.</translation>
    </message>
    <message>
        <source>The entrance at %1, %2 is not on the floor.</source>
        <translation>Der Eingang bei %1, %2 liegt nicht auf dem Boden.</translation>
    </message>
    <message>
        <source>The column or the stairs at %1, %2 would be in solid rock.</source>
        <translation>Die Säule oder Treppe bei %1, %2 läge im massiven Fels.</translation>
    </message>
    <message>
        <source>Notes with no place on the map</source>
        <translation>Notizen ohne Platz auf der Karte</translation>
    </message>
    <message>
        <source>The grid of hexes has become one of squares.</source>
        <translation>Aus dem Hexraster ist ein Quadratraster geworden.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>row %1 of its cells is no list.</source>
        <translation>Zeile %1 der Zellen ist keine Liste.</translation>
    </message>
    <message>
        <source>a cell in row %1 is no number.</source>
        <translation>Eine Zelle in Zeile %1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation>Geschichte: %1</translation>
    </message>
    <message>
        <source>Size: %1</source>
        <translation>Größe: %1</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Wände: %1</translation>
    </message>
    <message>
        <source>Floor: %1</source>
        <translation>Boden: %1</translation>
    </message>
    <message>
        <source>Temperature: %1</source>
        <translation>Temperatur: %1</translation>
    </message>
    <message>
        <source>Light: %1</source>
        <translation>Licht: %1</translation>
    </message>
    <message>
        <source>In general</source>
        <translation>Allgemeines</translation>
    </message>
    <message>
        <source>it is cut short in line %1.</source>
        <translation>Die Datei bricht in Zeile %1 ab.</translation>
    </message>
    <message>
        <source>“%1” in line %2, column %3 is no code of donjon&apos;s.</source>
        <translation>„%1“ in Zeile %2, Spalte %3 ist kein Code von donjon.</translation>
    </message>
    <message>
        <source>it seems to be %1, but %2</source>
        <translation>Das scheint %1 zu sein, hat aber einen Fehler. %2</translation>
    </message>
    <message>
        <source>a dungeon from Watabou</source>
        <translation>ein Verlies von Watabou</translation>
    </message>
    <message>
        <source>a dungeon from donjon</source>
        <translation>ein Verlies von donjon</translation>
    </message>
    <message>
        <source>it is a Universal VTT file, which Pipdelve writes but does not read.</source>
        <translation>Das ist eine Universal-VTT-Datei, die Pipdelve schreibt, aber nicht liest.</translation>
    </message>
    <message>
        <source>it is JSON, but has neither Watabou&apos;s “rects” nor donjon&apos;s “cell_bit” and “cells”.</source>
        <translation>Das ist JSON, enthält aber weder „rects“ von Watabou noch „cell_bit“ und „cells“ von donjon.</translation>
    </message>
    <message>
        <source>it is %1, not a dungeon from Watabou or donjon.</source>
        <translation>Das ist %1, kein Verlies von Watabou oder donjon.</translation>
    </message>
    <message>
        <source>a grid from donjon</source>
        <translation>ein Raster von donjon</translation>
    </message>
    <message>
        <source>it is neither JSON from Watabou or donjon, nor a grid of donjon&apos;s codes.</source>
        <translation>Das ist weder JSON von Watabou oder donjon noch ein Raster aus donjon-Codes.</translation>
    </message>
    <message>
        <source>the dungeon in it has no floor.</source>
        <translation>Das Verlies darin hat keinen Boden.</translation>
    </message>
    <message>
        <source>Its squares were of %L1 ft, and now have this map&apos;s %L2 ft.</source>
        <translation>Die Felder maßen %L1 Fuß und haben jetzt die %L2 Fuß dieser Karte.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weiterer Hinweis.</numerusform>
            <numerusform>Und %n weitere Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot import “%1”: %2</source>
        <translation>„%1“ lässt sich nicht importieren: %2</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 squares of floor.</source>
        <translation>Es sind mehr als die erlaubten %L1 Felder Boden.</translation>
    </message>
    <message>
        <source>a whole number is missing for “%1”.</source>
        <translation>Für „%1“ fehlt eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Nothing can lie more than %L1 squares from the origin.</source>
        <translation>Nichts darf weiter als %L1 Felder vom Nullpunkt entfernt liegen.</translation>
    </message>
    <message>
        <source>The door at %1, %2 has no wall to stand in.</source>
        <translation>Die Tür bei %1, %2 hat keine Wand, in der sie stehen könnte.</translation>
    </message>
    <message>
        <source>a number is missing.</source>
        <translation>Eine Zahl fehlt.</translation>
    </message>
    <message>
        <source>A shape has no size.</source>
        <translation>Eine Form hat keine Größe.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The door at %1, %2 is of an unknown type, and has become a plain door.</source>
        <translation>Die Tür bei %1, %2 hat einen unbekannten Typ und ist zu einer einfachen Tür geworden.</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Die Geschichte</translation>
    </message>
    <message>
        <source>its text is cut short or damaged.</source>
        <translation>Der Text ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>a part of it would take more than the limit of %1 MB to read.</source>
        <translation>Ein Teil davon bräuchte zum Lesen mehr als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>it is nested too deeply.</source>
        <translation>Die Daten sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>it is cut short or damaged, at byte %L1.</source>
        <translation>Die Datei ist bei Byte %L1 abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>it is damaged at byte %L1: %2.</source>
        <translation>Die Datei ist bei Byte %L1 beschädigt: %2.</translation>
    </message>
    <message>
        <source>a number is far too large.</source>
        <translation>Eine Zahl ist viel zu groß.</translation>
    </message>
    <message>
        <source>a whole number is missing.</source>
        <translation>Eine ganze Zahl fehlt.</translation>
    </message>
    <message>
        <source>true or false is missing.</source>
        <translation>Es fehlt true oder false.</translation>
    </message>
    <message>
        <source>a text is missing.</source>
        <translation>Ein Text fehlt.</translation>
    </message>
    <message>
        <source>a list is missing.</source>
        <translation>Eine Liste fehlt.</translation>
    </message>
    <message>
        <source>an object is missing.</source>
        <translation>Ein Objekt fehlt.</translation>
    </message>
    <message>
        <source>a hexadecimal number is missing.</source>
        <translation>Eine Hexadezimalzahl fehlt.</translation>
    </message>
    <message>
        <source>the thing with the id %1 does not fit what it is joined to.</source>
        <translation>Das Element mit der ID %1 passt nicht zu dem, womit es verbunden ist.</translation>
    </message>
    <message>
        <source>the thing with the id %1 refers to the id %2, which is missing.</source>
        <translation>Das Element mit der ID %1 verweist auf die fehlende ID %2.</translation>
    </message>
    <message>
        <source>the symbol or picture “%1” is missing.</source>
        <translation>Das Symbol oder Bild „%1“ fehlt.</translation>
    </message>
    <message>
        <source>the party or one of its lights is nowhere on the map.</source>
        <translation>Die Gruppe oder eines ihrer Lichter ist nirgends auf der Karte.</translation>
    </message>
    <message>
        <source>the piece “%1” has no sound blocks, sides or floor.</source>
        <translation>Das Teil „%1“ hat keine gültigen Blöcke, Seiten oder Bodenflächen.</translation>
    </message>
    <message>
        <source>it has no level.</source>
        <translation>Die Karte hat keine Ebene.</translation>
    </message>
    <message>
        <source>its squares have no size.</source>
        <translation>Die Felder haben keine Größe.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>„%1“ lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>it is a pack of tables and pieces, not a map.</source>
        <translation>Das ist ein Paket mit Tabellen und Teilen, keine Karte.</translation>
    </message>
    <message>
        <source>it is a map, not a pack.</source>
        <translation>Das ist eine Karte, kein Paket.</translation>
    </message>
    <message>
        <source>it is a zip archive, but not a Pipdelve file: it has no %1.</source>
        <translation>Das ist ein ZIP-Archiv, aber keine Pipdelve-Datei: %1 fehlt.</translation>
    </message>
    <message>
        <source>it was saved by a newer Pipdelve, in format %1. This one reads format %2.</source>
        <translation>Die Datei stammt von einem neueren Pipdelve und hat Format %1. Dieses liest Format %2.</translation>
    </message>
    <message>
        <source>%1 has no format number.</source>
        <translation>%1 hat keine Formatnummer.</translation>
    </message>
    <message>
        <source>it is damaged at %1: %2</source>
        <translation>Die Datei ist bei %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>A map cannot use more than %L1 ids.</source>
        <translation>Eine Karte kann höchstens %L1 IDs verwenden.</translation>
    </message>
    <message>
        <source>the id %1 is out of range.</source>
        <translation>Die ID %1 liegt außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>its list of %1 is missing.</source>
        <translation>Die Liste „%1“ fehlt.</translation>
    </message>
    <message>
        <source>the id %1 is used twice.</source>
        <translation>Die ID %1 wird zweimal verwendet.</translation>
    </message>
    <message>
        <source>Monsters:</source>
        <translation>Monster:</translation>
    </message>
    <message>
        <source>Treasure:</source>
        <translation>Schatz:</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>Das Bild ließ sich nicht kodieren.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %L1 × %L2 pixels.</source>
        <translation>Der Arbeitsspeicher reicht nicht für ein Bild mit %L1 × %L2 Pixeln.</translation>
    </message>
    <message>
        <source>%1 long, %2 wide</source>
        <translation>%1 lang, %2 breit</translation>
    </message>
    <message>
        <source>passage</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>secret %1</source>
        <translation>%1 (geheim)</translation>
    </message>
    <message>
        <source>Monsters: %1</source>
        <translation>Monster: %1</translation>
    </message>
    <message>
        <source>Treasure: %1</source>
        <translation>Schatz: %1</translation>
    </message>
    <message>
        <source>way out %1</source>
        <translation>Weg nach draußen im %1</translation>
    </message>
    <message>
        <source>crack %1</source>
        <translation>Spalt im %1</translation>
    </message>
    <message>
        <source>%1 %2, unexplored</source>
        <translation>%1 im %2, unerforscht</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 ft</source>
        <translation>%1 Fuß</translation>
    </message>
    <message>
        <source>doorway</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>open door</source>
        <translation>offene Tür</translation>
    </message>
    <message>
        <source>door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>door jammed open</source>
        <translation>offen verklemmte Tür</translation>
    </message>
    <message>
        <source>door jammed shut</source>
        <translation>zugeklemmte Tür</translation>
    </message>
    <message>
        <source>locked door</source>
        <translation>verschlossene Tür</translation>
    </message>
    <message>
        <source>heavy door</source>
        <translation>schwere Tür</translation>
    </message>
    <message>
        <source>barred door</source>
        <translation>verriegelte Tür</translation>
    </message>
    <message>
        <source>portcullis</source>
        <translation>Fallgitter</translation>
    </message>
    <message>
        <source>trapped %1</source>
        <translation>%1 mit Falle</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>%L1 km</source>
        <translation>%L1 km</translation>
    </message>
    <message>
        <source>%L1 miles</source>
        <translation>%L1 Meilen</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Hilly</source>
        <translation>Hügelig</translation>
    </message>
    <message>
        <source>Mountainous</source>
        <translation>Gebirgig</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Karg</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>land</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>woods</comment>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Bog, swamp or rainforest</source>
        <translation>Moor, Sumpf oder Regenwald</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>Trocken</translation>
    </message>
    <message>
        <source>Wetland</source>
        <translation>Feuchtgebiet</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>Hochebene</translation>
    </message>
    <message>
        <source>Rugged</source>
        <translation>Schroffes Gelände</translation>
    </message>
    <message>
        <source>Lately burned</source>
        <translation>Frische Brandfläche</translation>
    </message>
    <message>
        <source>Lately flooded</source>
        <translation>Frische Flutspuren</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dickicht</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Unpassierbares Gelände</translation>
    </message>
    <message>
        <source>sparse scrub</source>
        <translation>karges Buschland</translation>
    </message>
    <message>
        <source>open land</source>
        <translation>offenes Land</translation>
    </message>
    <message>
        <source>mixed woods</source>
        <translation>lichter Wald</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>bog</source>
        <translation>Moor</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>rainforest</source>
        <translation>Regenwald</translation>
    </message>
    <message>
        <source>a lake</source>
        <translation>ein See</translation>
    </message>
    <message>
        <source>swamp forest</source>
        <translation>Sumpfwald</translation>
    </message>
    <message>
        <source>fen with trees</source>
        <translation>Ried mit Bäumen</translation>
    </message>
    <message>
        <source>fen</source>
        <translation>Ried</translation>
    </message>
    <message>
        <source>a river</source>
        <translation>ein Fluss</translation>
    </message>
    <message>
        <source>No shape can be more than %L1 squares across.</source>
        <translation>Keine Form darf breiter als %L1 Felder sein.</translation>
    </message>
    <message>
        <source>A shape has too few points.</source>
        <translation>Eine Form hat zu wenige Punkte.</translation>
    </message>
    <message>
        <source>No shape can have more than %L1 points, or squares of wall.</source>
        <translation>Keine Form darf mehr als %L1 Punkte oder Felder Wand haben.</translation>
    </message>
    <message>
        <source>A note cannot be longer than %L1 characters.</source>
        <translation>Eine Notiz darf höchstens %L1 Zeichen lang sein.</translation>
    </message>
    <message>
        <source>A passage or an opening is from 0.05 to %1 squares wide.</source>
        <translation>Ein Gang oder eine Öffnung ist 0,05 bis %1 Felder breit.</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 areas or hexes.</source>
        <translation>Eine Karte fasst höchstens %L1 Bereiche oder Hexfelder.</translation>
    </message>
    <message>
        <source>Rooms and tunnels belong on a dungeon level. Place a lair, and double-click it.</source>
        <translation>Räume und Tunnel gehören auf eine Verliesebene. Setze einen Unterschlupf und doppelklicke darauf.</translation>
    </message>
    <message>
        <source>Hexes belong on a wilderness level.</source>
        <translation>Hexfelder gehören auf eine Wildnisebene.</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 levels.</source>
        <translation>Eine Karte fasst höchstens %L1 Ebenen.</translation>
    </message>
    <message>
        <source>Nothing on the map has the id %1.</source>
        <translation>Nichts auf der Karte hat die ID %1.</translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>Unbenannte Karte</translation>
    </message>
    <message>
        <source>Discover the door</source>
        <translation>Tür entdecken</translation>
    </message>
    <message>
        <source>Unlock or force the door</source>
        <translation>Tür aufschließen oder aufbrechen</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Tür öffnen</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Tür schließen</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>%1: it burns again.</source>
        <translation>%1: brennt wieder.</translation>
    </message>
    <message>
        <source>%1: it gutters, and will go out next turn.</source>
        <translation>%1: flackert und erlischt nächste Runde.</translation>
    </message>
    <message>
        <source>%1: it has gone out.</source>
        <translation>%1: ist erloschen.</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Kerze</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Fackel</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Magic light</source>
        <translation>Magisches Licht</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 lights.</source>
        <translation>Eine Karte fasst höchstens %L1 Lichter.</translation>
    </message>
    <message>
        <source>A day has passed. Days of food left: %1. Days of water: %2.</source>
        <translation>Ein Tag ist vergangen. Tagesrationen Essen: %1. Tagesrationen Wasser: %2.</translation>
    </message>
    <message>
        <source>Turn %1 (%2 h %3 min)</source>
        <translation>Runde %1 (%2 h %3 min)</translation>
    </message>
    <message>
        <source>They enter %1.</source>
        <translation>Die Gruppe betritt %1.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Chasm</source>
        <translation>Abgrund</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Geröll</translation>
    </message>
    <message>
        <source>Dais</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Inner wall</source>
        <translation>Innenwand</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Open land</source>
        <translation>Offenes Land</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Überflutet</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>%1 (d%2)</source>
        <translation>%1 (W%2)</translation>
    </message>
    <message>
        <source>Arena: %1</source>
        <translation>Arena: %1</translation>
    </message>
    <message>
        <source>1 hex = %1</source>
        <translation>1 Hexfeld = %1</translation>
    </message>
    <message>
        <source>1 square = %1</source>
        <translation>1 Feld = %1</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>The paper “%1” is outside the limits: each side runs from %2 mm to %3 in.</source>
        <translation>Das Papier „%1“ liegt außerhalb der Grenzen: Jede Kante misst %2 mm bis %3 Zoll.</translation>
    </message>
    <message>
        <source>%1 mm, %2 in</source>
        <translation>%1 mm, %2 Zoll</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s). Print at actual size, and check the bar on any sheet with a ruler. Trim the top and left of each sheet at the corner marks, and lay it over its neighbours so that the crosses meet.</source>
        <translation>
            <numerusform>%n Blatt. Drucke in Originalgröße und miss den Balken auf einem Blatt mit dem Lineal nach. Schneide jedes Blatt oben und links an den Eckmarken ab und lege es so über seine Nachbarn, dass sich die Kreuze decken.</numerusform>
            <numerusform>%n Blätter. Drucke in Originalgröße und miss den Balken auf einem Blatt mit dem Lineal nach. Schneide jedes Blatt oben und links an den Eckmarken ab und lege es so über seine Nachbarn, dass sich die Kreuze decken.</numerusform>
        </translation>
    </message>
    <message>
        <source>On this paper the overlap can be at most %1 mm.</source>
        <translation>Auf diesem Papier darf die Überlappung höchstens %1 mm betragen.</translation>
    </message>
    <message>
        <source>That comes to %L1 sheets or more, past the limit of %L2 pages.</source>
        <translation>Das ergibt mindestens %L1 Blätter; erlaubt sind %L2 Seiten.</translation>
    </message>
    <message>
        <source>it declares XML entities. Save it as plain SVG.</source>
        <translation>Die Datei deklariert XML-Entitäten. Speichere sie als einfaches SVG.</translation>
    </message>
    <message>
        <source>the drawing is too intricate.</source>
        <translation>Die Zeichnung ist zu komplex.</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG or SVG picture.</source>
        <translation>Das ist kein PNG-, JPEG- oder SVG-Bild.</translation>
    </message>
    <message>
        <source>the SVG is damaged at line %1.</source>
        <translation>Das SVG ist in Zeile %1 beschädigt.</translation>
    </message>
    <message>
        <source>the SVG has nothing that can be drawn.</source>
        <translation>Das SVG enthält nichts, was sich zeichnen lässt.</translation>
    </message>
    <message>
        <source>the SVG has nothing that can be drawn. Pictures that it only links to are not loaded.</source>
        <translation>Das SVG enthält nichts, was sich zeichnen lässt. Nur verlinkte Bilder werden nicht geladen.</translation>
    </message>
    <message>
        <source>the picture is damaged.</source>
        <translation>Das Bild ist beschädigt.</translation>
    </message>
    <message>
        <source>at %1 × %2 pixels it is past the limit of %3 megapixels.</source>
        <translation>Mit %1 × %2 Pixeln überschreitet das Bild die Grenze von %3 Megapixeln.</translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2</source>
        <translation>„%1“ lässt sich nicht verwenden: %2</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Schraffur</translation>
    </message>
    <message>
        <source>Inner shadow</source>
        <translation>Innenschatten</translation>
    </message>
    <message>
        <source>Loose stones</source>
        <translation>Lose Steine</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Wall weight</source>
        <translation>Wandstärke</translation>
    </message>
    <message>
        <source>Hatch weight</source>
        <translation>Schraffurstärke</translation>
    </message>
    <message>
        <source>Hatch depth</source>
        <translation>Schraffurtiefe</translation>
    </message>
    <message>
        <source>Grid weight</source>
        <translation>Rasterstärke</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tusche</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Rasterlinien</translation>
    </message>
    <message>
        <source>Old-school blue</source>
        <translation>Oldschool-Blau</translation>
    </message>
    <message>
        <source>Parchment</source>
        <translation>Pergament</translation>
    </message>
    <message>
        <source>There is no style “%1”. The styles are %2.</source>
        <translation>Es gibt keinen Stil „%1“. Die Stile sind %2.</translation>
    </message>
    <message>
        <source>The map has no entrance, so the players get its largest part that needs no secret. Mark an exit or stairs as the entrance.</source>
        <translation>Die Karte hat keinen Eingang, also bekommen die Spieler den größten Teil, der ohne Geheimnis zugänglich ist. Markiere einen Ausgang oder eine Treppe als Eingang.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing leads to %n area(s), which the players&apos; map therefore leaves out: %1.</source>
        <translation>
            <numerusform>Zu %n Bereich führt kein Weg, er fehlt daher auf der Spielerkarte: %1.</numerusform>
            <numerusform>Zu %n Bereichen führt kein Weg, sie fehlen daher auf der Spielerkarte: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card to turn it up, double-click to turn it round, or drag it onto another to swap. Click a gap to move a secret door there.</source>
        <translation>Klick deckt eine Karte auf, Doppelklick dreht sie um, Ziehen auf eine andere tauscht beide. Klicke in eine Lücke, um eine Geheimtür dorthin zu versetzen.</translation>
    </message>
    <message>
        <source>Click a card to turn it up.</source>
        <translation>Klicke auf eine Karte, um sie aufzudecken.</translation>
    </message>
    <message>
        <source>Swap two cards</source>
        <translation>Zwei Karten tauschen</translation>
    </message>
    <message>
        <source>Move a secret door</source>
        <translation>Geheimtür versetzen</translation>
    </message>
    <message>
        <source>Turn a card round</source>
        <translation>Karte umdrehen</translation>
    </message>
    <message>
        <source>Turn the card round</source>
        <translation>Karte umdrehen</translation>
    </message>
    <message>
        <source>Turn up all the cards</source>
        <translation>Alle Karten aufdecken</translation>
    </message>
    <message>
        <source>Show the map</source>
        <translation>Karte zeigen</translation>
    </message>
    <message>
        <source>Show the cards</source>
        <translation>Legung zeigen</translation>
    </message>
    <message>
        <source>S</source>
        <comment>secret door</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>Click to go on from this room.</source>
        <translation>Klicke, um von diesem Raum aus weiterzumachen.</translation>
    </message>
    <message>
        <source>Move a die</source>
        <translation>Würfel verschieben</translation>
    </message>
    <message>
        <source>Turn a die</source>
        <translation>Würfel drehen</translation>
    </message>
    <message>
        <source>Turn to face</source>
        <translation>Auf Augenzahl drehen</translation>
    </message>
    <message>
        <source>Remove this die</source>
        <translation>Diesen Würfel entfernen</translation>
    </message>
    <message>
        <source>Remove a die</source>
        <translation>Würfel entfernen</translation>
    </message>
    <message>
        <source>Add a d%1 here</source>
        <translation>Hier einen W%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a die</source>
        <translation>Würfel hinzufügen</translation>
    </message>
    <message>
        <source>Click to roll this hex, against the selected hex if that is beside it. Right-click to roll a region.</source>
        <translation>Klick würfelt dieses Hexfeld, ausgehend vom ausgewählten, falls es angrenzt. Rechtsklick würfelt eine Region.</translation>
    </message>
    <message numerus="yes">
        <source>Roll all within %n hex/hexes</source>
        <translation>
            <numerusform>Alles im Umkreis von %n Hexfeld würfeln</numerusform>
            <numerusform>Alles im Umkreis von %n Hexfeldern würfeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>The players&apos; view. Press F4 to go back to yours.</source>
        <translation>Die Spieleransicht. Mit F4 kommst du zu deiner zurück.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>The players&apos; map</source>
        <translation>Die Spielerkarte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 Pixel</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm (%L3 × %L4 in)</source>
        <translation>%L1 × %L2 mm (%L3 × %L4 Zoll)</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s), and a plan for joining them</source>
        <translation>
            <numerusform>%n Blatt und ein Plan zum Zusammenfügen</numerusform>
            <numerusform>%n Blätter und ein Plan zum Zusammenfügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Mark an entrance now</source>
        <translation>Jetzt Eingang markieren</translation>
    </message>
    <message>
        <source>Export and print</source>
        <translation>Exportieren und drucken</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>Seite </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Layout wird erstellt…</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
    <message>
        <source>Exported to “%1”.</source>
        <translation>Nach „%1“ exportiert.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Painting…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>In die Zwischenablage kopiert.</translation>
    </message>
    <message>
        <source>GM&apos;s map on one page</source>
        <translation>SL-Karte auf einer Seite</translation>
    </message>
    <message>
        <source>Booklet: map and key</source>
        <translation>Heft: Karte und Raumliste</translation>
    </message>
    <message>
        <source>booklet</source>
        <translation>Heft</translation>
    </message>
    <message>
        <source>Players&apos; handout</source>
        <translation>Handout für die Spieler</translation>
    </message>
    <message>
        <source>handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>Battle map, on sheets to join</source>
        <translation>Bodenplan zum Zusammenfügen</translation>
    </message>
    <message>
        <source>battle map</source>
        <translation>Bodenplan</translation>
    </message>
    <message>
        <source>Poster, for a print shop</source>
        <translation>Poster für die Druckerei</translation>
    </message>
    <message>
        <source>poster</source>
        <translation>Poster</translation>
    </message>
    <message>
        <source>Virtual tabletop, with walls</source>
        <translation>Virtueller Spieltisch, mit Wänden</translation>
    </message>
    <message>
        <source>Virtual tabletop, picture only</source>
        <translation>Virtueller Spieltisch, nur Bild</translation>
    </message>
    <message>
        <source>Drawing, to edit elsewhere</source>
        <translation>Zeichnung zum Weiterbearbeiten</translation>
    </message>
    <message>
        <source>The key as text</source>
        <translation>Die Raumliste als Text</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Raumliste</translation>
    </message>
    <message>
        <source>“%1” is not a length. Write one such as 1 in or 25 mm.</source>
        <translation>„%1“ ist keine Länge. Schreibe etwa 1 in oder 25 mm.</translation>
    </message>
    <message>
        <source>Each room on sheets of its own</source>
        <translation>Jeder Raum auf eigenen Blättern</translation>
    </message>
    <message>
        <source>No title, scale or legend</source>
        <translation>Ohne Titel, Maßstab und Legende</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>Ohne Raster</translation>
    </message>
    <message>
        <source>Secret doors are doors, not walls</source>
        <translation>Geheimtüren als Türen statt Wände</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>What needs no secret found</source>
        <translation>Was ohne Geheimnis erreichbar ist</translation>
    </message>
    <message>
        <source>What the party has explored</source>
        <translation>Was die Gruppe erkundet hat</translation>
    </message>
    <message>
        <source>All rooms, but no secret marks</source>
        <translation>Alle Räume, ohne Geheimzeichen</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Diese Ebene</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Ebenen</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>The map&apos;s own</source>
        <translation>Wie die Karte</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Fit one page</source>
        <translation>Auf eine Seite einpassen</translation>
    </message>
    <message>
        <source>True scale, many sheets</source>
        <translation>Maßstabsgetreu, viele Blätter</translation>
    </message>
    <message>
        <source>True scale, one page</source>
        <translation>Maßstabsgetreu, eine Seite</translation>
    </message>
    <message>
        <source>One hex</source>
        <translation>Ein Hexfeld</translation>
    </message>
    <message>
        <source>One square</source>
        <translation>Ein Feld</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Pixels to a hex</source>
        <translation>Pixel je Hexfeld</translation>
    </message>
    <message>
        <source>Pixels to a square</source>
        <translation>Pixel je Feld</translation>
    </message>
    <message>
        <source>From the square&apos;s size</source>
        <translation>Aus der Feldgröße</translation>
    </message>
    <message>
        <source>Dots to the inch</source>
        <translation>Punkte je Zoll</translation>
    </message>
    <message>
        <source>“%1” is not a number of pixels.</source>
        <translation>„%1“ ist keine Pixelzahl.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Odds: %1</source>
        <translation>Chancen: %1</translation>
    </message>
    <message>
        <source>Rolling…</source>
        <translation>Wird gewürfelt…</translation>
    </message>
    <message>
        <source>%L1 areas on average. Half of the maps have %2 or fewer, and nine in ten have %3 or fewer. From %L4 maps.</source>
        <translation>Im Schnitt %L1 Bereiche. Die Hälfte der Karten hat höchstens %2, neun von zehn haben höchstens %3. Aus %L4 Karten.</translation>
    </message>
    <message>
        <source>A passage</source>
        <translation>Ein Gang</translation>
    </message>
    <message>
        <source>%1 is locked.</source>
        <translation>%1 ist gesperrt.</translation>
    </message>
    <message>
        <source>Reroll the shape</source>
        <translation>Form neu würfeln</translation>
    </message>
    <message>
        <source>Reroll the contents</source>
        <translation>Inhalt neu würfeln</translation>
    </message>
    <message>
        <source>Reroll the branch</source>
        <translation>Zweig neu würfeln</translation>
    </message>
    <message>
        <source>Reroll it all</source>
        <translation>Alles neu würfeln</translation>
    </message>
    <message>
        <source>Keep these, reroll the rest</source>
        <translation>Diese behalten, Rest neu würfeln</translation>
    </message>
    <message>
        <source>This reroll would take away something of yours.</source>
        <translation>Beim Neuwürfeln ginge etwas von dir verloren.</translation>
    </message>
    <message>
        <source>Map settings</source>
        <translation>Karteneinstellungen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Change map settings</source>
        <translation>Karteneinstellungen ändern</translation>
    </message>
    <message>
        <source>Pipdelve packs (*.%1)</source>
        <translation>Pipdelve-Pakete (*.%1)</translation>
    </message>
    <message>
        <source>Start my new maps with these tables too</source>
        <translation>Diese Tabellen auch für meine neuen Karten verwenden</translation>
    </message>
    <message>
        <source>Tables and decks</source>
        <translation>Tabellen und Decks</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>New table…</source>
        <translation>Neue Tabelle…</translation>
    </message>
    <message>
        <source>Load a pack…</source>
        <translation>Paket laden…</translation>
    </message>
    <message>
        <source>Load a pack</source>
        <translation>Paket laden</translation>
    </message>
    <message>
        <source>Share as a pack…</source>
        <translation>Als Paket teilen…</translation>
    </message>
    <message>
        <source>My tables</source>
        <translation>Meine Tabellen</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>Neuer Eintrag</translation>
    </message>
    <message>
        <source>Drop entries</source>
        <translation>Einträge löschen</translation>
    </message>
    <message>
        <source>Try a draw</source>
        <translation>Probe ziehen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>%1 (mine)</source>
        <translation>%1 (eigene)</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>Zurück zum Standard</translation>
    </message>
    <message>
        <source>Delete the table</source>
        <translation>Tabelle löschen</translation>
    </message>
    <message>
        <source>For instance: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neue Tabelle</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>The first entry</source>
        <translation>Der erste Eintrag</translation>
    </message>
    <message>
        <source>Import entries</source>
        <translation>Einträge importieren</translation>
    </message>
    <message>
        <source>Change tables</source>
        <translation>Tabellen ändern</translation>
    </message>
    <message>
        <source>Close without keeping your changes to the tables?</source>
        <translation>Schließen, ohne deine Änderungen an den Tabellen zu behalten?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>That failed through a fault in Pipdelve (%1). The map is as it was.</source>
        <translation>Das ist an einem Fehler in Pipdelve gescheitert (%1). Die Karte ist unverändert.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Click an area to read and write its entry in the key, or a door or symbol to change it.</source>
        <translation>Klicke auf einen Bereich, um seinen Eintrag in der Raumliste zu lesen und zu schreiben, oder auf eine Tür oder ein Symbol zum Ändern.</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) selected</source>
        <translation>
            <numerusform>%n Element ausgewählt</numerusform>
            <numerusform>%n Elemente ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Write in the key</source>
        <translation>In die Raumliste schreiben</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Neu nummerieren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesetext</translation>
    </message>
    <message>
        <source>For the GM (#7 refers to area 7, and follows renumbering)</source>
        <translation>Für die SL (#7 verweist auf Bereich 7, auch nach Umnummerierung)</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Rolled: %1</source>
        <translation>Gewürfelt: %1</translation>
    </message>
    <message>
        <source>Search the key</source>
        <translation>Raumliste durchsuchen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Fill and number</source>
        <translation>Füllen, nummerieren</translation>
    </message>
    <message>
        <source> · monsters</source>
        <translation> · Monster</translation>
    </message>
    <message>
        <source> · treasure</source>
        <translation> · Schatz</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message numerus="yes">
        <source>Show %n earlier line(s)…</source>
        <translation>
            <numerusform>%n frühere Zeile zeigen…</numerusform>
            <numerusform>%n frühere Zeilen zeigen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the map</source>
        <translation>Karte prüfen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (rückgängig)</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>My own picture…</source>
        <translation>Eigenes Bild…</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <source>own</source>
        <translation>eigenes</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Turn the picked piece</source>
        <translation>Gewähltes Teil drehen</translation>
    </message>
    <message>
        <source>Mirror the picked piece</source>
        <translation>Gewähltes Teil spiegeln</translation>
    </message>
    <message>
        <source>Set how many of it are in the deck</source>
        <translation>Festlegen, wie oft es im Deck ist</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Copies in the deck (0 leaves it out):</source>
        <translation>Anzahl im Deck (0 lässt es weg):</translation>
    </message>
    <message>
        <source>Swap in</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Put the picked piece in place of the one selected on the map</source>
        <translation>Das gewählte Teil an die Stelle des auf der Karte ausgewählten setzen</translation>
    </message>
    <message>
        <source>Pick a piece, and the next roll lays it. With none picked, it is drawn from the deck.</source>
        <translation>Wähle ein Teil, und der nächste Wurf legt es. Ist keines gewählt, wird aus dem Deck gezogen.</translation>
    </message>
    <message>
        <source>Change the deck</source>
        <translation>Deck ändern</translation>
    </message>
    <message>
        <source>First click the geomorph on the map that this piece should replace.</source>
        <translation>Klicke zuerst auf der Karte auf den Geomorph, den dieses Teil ersetzen soll.</translation>
    </message>
    <message>
        <source>Swap a piece</source>
        <translation>Teil tauschen</translation>
    </message>
    <message numerus="yes">
        <source>“%1” fits no way there: it needs free blocks, and a side at each of the area&apos;s %n link(s).</source>
        <translation>
            <numerusform>„%1“ passt dort in keiner Lage: Es braucht freie Blöcke und eine Seite an %n Verbindung des Bereichs.</numerusform>
            <numerusform>„%1“ passt dort in keiner Lage: Es braucht freie Blöcke und eine Seite an jeder der %n Verbindungen des Bereichs.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (left out)</source>
        <translation>%1 (weggelassen)</translation>
    </message>
    <message>
        <source>special</source>
        <translation>besonders</translation>
    </message>
    <message>
        <source>hallway</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Getragen</translation>
    </message>
    <message>
        <source>Fixed in place</source>
        <translation>Ortsfest</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Schwebend</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) left</source>
        <translation>
            <numerusform>noch %n Runde</numerusform>
            <numerusform>noch %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>never fails</source>
        <translation>erlischt nie</translation>
    </message>
    <message>
        <source>burnt out</source>
        <translation>abgebrannt</translation>
    </message>
    <message numerus="yes">
        <source>doused for %n turn(s)</source>
        <translation>
            <numerusform>für %n Runde gelöscht</numerusform>
            <numerusform>für %n Runden gelöscht</numerusform>
        </translation>
    </message>
    <message>
        <source>unlit, %1</source>
        <translation>aus, %1</translation>
    </message>
    <message>
        <source>Count light</source>
        <translation>Licht zählen</translation>
    </message>
    <message>
        <source>Draw cards only on demand</source>
        <translation>Karten nur auf Wunsch ziehen</translation>
    </message>
    <message>
        <source>Draw cards on first entering an area</source>
        <translation>Karten beim ersten Betreten ziehen</translation>
    </message>
    <message>
        <source>Draw cards on every entering</source>
        <translation>Karten bei jedem Betreten ziehen</translation>
    </message>
    <message>
        <source>Change how cards are drawn</source>
        <translation>Kartenziehen ändern</translation>
    </message>
    <message>
        <source>When cards are drawn</source>
        <translation>Wann Karten gezogen werden</translation>
    </message>
    <message>
        <source>Change a light</source>
        <translation>Licht ändern</translation>
    </message>
    <message>
        <source>Add a light</source>
        <translation>Neues Licht</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>They see in the dark</source>
        <translation>Mit Dunkelsicht</translation>
    </message>
    <message>
        <source>For a while…</source>
        <translation>Auf Zeit…</translation>
    </message>
    <message>
        <source>Douse</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Turns until it burns again:</source>
        <translation>Runden, bis es wieder brennt:</translation>
    </message>
    <message>
        <source>Remove a light</source>
        <translation>Licht entfernen</translation>
    </message>
    <message>
        <source>Put the party on the map first.</source>
        <translation>Setze zuerst die Gruppe auf die Karte.</translation>
    </message>
    <message>
        <source>Where the light is</source>
        <translation>Wo das Licht ist</translation>
    </message>
    <message>
        <source>Arenas that it lights</source>
        <translation>Beleuchtete Arenen</translation>
    </message>
    <message>
        <source>Arenas: </source>
        <translation>Arenen: </translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Verbleibende Runden</translation>
    </message>
    <message>
        <source>Turns: </source>
        <translation>Runden: </translation>
    </message>
    <message>
        <source>Light it</source>
        <translation>Anzünden</translation>
    </message>
    <message>
        <source>Count supplies</source>
        <translation>Vorräte zählen</translation>
    </message>
    <message>
        <source>Days of food</source>
        <translation>Tagesrationen Essen</translation>
    </message>
    <message>
        <source>Food: </source>
        <translation>Essen: </translation>
    </message>
    <message>
        <source>Days of water</source>
        <translation>Tagesrationen Wasser</translation>
    </message>
    <message>
        <source>Water: </source>
        <translation>Wasser: </translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Ändern: %1</translation>
    </message>
    <message>
        <source>Width in squares</source>
        <translation>Breite in Feldern</translation>
    </message>
    <message>
        <source>Locked against rerolls</source>
        <translation>Gegen Neuwürfeln gesperrt</translation>
    </message>
    <message>
        <source>Secret: left off the players&apos; map</source>
        <translation>Geheim: nicht auf der Spielerkarte</translation>
    </message>
    <message>
        <source>The party has seen all of it</source>
        <translation>Die Gruppe hat alles gesehen</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Vegetation</source>
        <translation>Bewuchs</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Geheimtür</translation>
    </message>
    <message>
        <source>Trapped</source>
        <translation>Mit Falle</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Open, to roll on from</source>
        <translation>Offen, zum Weiterwürfeln</translation>
    </message>
    <message>
        <source>An entrance from outside</source>
        <translation>Ein Eingang von draußen</translation>
    </message>
    <message>
        <source>A crack</source>
        <translation>Ein Spalt</translation>
    </message>
    <message>
        <source>Change a label</source>
        <translation>Beschriftung ändern</translation>
    </message>
    <message>
        <source>Nowhere yet (double-click to follow)</source>
        <translation>Noch offen (Doppelklick folgt)</translation>
    </message>
    <message>
        <source>The outside</source>
        <translation>Draußen</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>Bereich %1</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Turn in degrees</source>
        <translation>Drehung in Grad</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>For the GM only</source>
        <translation>Nur für die SL</translation>
    </message>
    <message>
        <source>d%1: %2</source>
        <translation>W%1: %2</translation>
    </message>
    <message>
        <source>The dice as they fell</source>
        <translation>Die Würfel, wie sie fielen</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Show cards</source>
        <translation>Legung zeigen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Faces of your own dice</source>
        <translation>Augen deiner eigenen Würfel</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>The same seed and options give the same map. A new seed applies to the next run that you start, or at once if only the first area has been rolled.</source>
        <translation>Gleicher Seed und gleiche Optionen ergeben dieselbe Karte. Ein neuer Seed gilt ab dem nächsten Durchlauf, oder sofort, wenn erst der erste Bereich gewürfelt ist.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Show map</source>
        <translation>Karte zeigen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Roll next hex</source>
        <translation>Hexfeld würfeln</translation>
    </message>
    <message>
        <source>Roll next area</source>
        <translation>Bereich würfeln</translation>
    </message>
    <message>
        <source>This step reads no dice</source>
        <translation>Dieser Schritt braucht keine Würfel</translation>
    </message>
    <message>
        <source>Your own dice: %1</source>
        <translation>Eigene Würfel: %1</translation>
    </message>
    <message>
        <source>Type the faces of real dice and press Enter: %1. Any that are missing are rolled for you.</source>
        <translation>Gib die Augen echter Würfel ein und drücke Enter: %1. Fehlende werden für dich gewürfelt.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Zurück zur Karte</translation>
    </message>
    <message>
        <source>Blank map</source>
        <translation>Leere Karte</translation>
    </message>
    <message>
        <source>Example maps</source>
        <translation>Beispielkarten</translation>
    </message>
    <message>
        <source>Recent maps</source>
        <translation>Letzte Karten</translation>
    </message>
    <message>
        <source>Change options</source>
        <translation>Optionen ändern</translation>
    </message>
    <message>
        <source>Change the seed</source>
        <translation>Seed ändern</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll a region</source>
        <translation>Region würfeln</translation>
    </message>
    <message>
        <source>Roll to the end</source>
        <translation>Bis zum Ende würfeln</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>No rolled area is left to roll again.</source>
        <translation>Es ist kein gewürfelter Bereich zum Neuwürfeln übrig.</translation>
    </message>
    <message>
        <source>Close all exits</source>
        <translation>Alle Ausgänge schließen</translation>
    </message>
    <message>
        <source>Drag from an area to another, or out into the rock. Esc cancels.</source>
        <translation>Zieh von einem Bereich zu einem anderen oder in den Fels hinaus. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click the start and each bend. End in an area, or in the rock with a double click or Enter. Esc cancels.</source>
        <translation>Klicke auf den Anfang und jede Biegung. Ende in einem Bereich oder mit Doppelklick oder Enter im Fels. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Dig a tunnel</source>
        <translation>Tunnel graben</translation>
    </message>
    <message>
        <source>Drag from one area to another. The tunnel finds its own way round. Esc cancels.</source>
        <translation>Zieh von einem Bereich zu einem anderen. Der Tunnel sucht sich seinen Weg selbst. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Drag from one area to another.</source>
        <translation>Zieh von einem Bereich zu einem anderen.</translation>
    </message>
    <message>
        <source>Click a wall to open an exit in it. Roll next area then rolls there.</source>
        <translation>Klicke auf eine Wand, um darin einen Ausgang zu öffnen. „Bereich würfeln“ macht dann dort weiter.</translation>
    </message>
    <message>
        <source>Click a wall, or an open exit, to make it the way in from outside.</source>
        <translation>Klicke auf eine Wand oder einen offenen Ausgang, um dort den Eingang von draußen zu setzen.</translation>
    </message>
    <message>
        <source>Open an exit</source>
        <translation>Ausgang öffnen</translation>
    </message>
    <message>
        <source>Mark an entrance</source>
        <translation>Eingang markieren</translation>
    </message>
    <message>
        <source>Click on or near a wall.</source>
        <translation>Klicke auf oder neben eine Wand.</translation>
    </message>
    <message>
        <source>Place a door</source>
        <translation>Tür setzen</translation>
    </message>
    <message>
        <source>A door needs a wall or a passage.</source>
        <translation>Eine Tür braucht eine Wand oder einen Gang.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Connect two areas</source>
        <translation>Zwei Bereiche verbinden</translation>
    </message>
    <message>
        <source>Draw a wall</source>
        <translation>Wand zeichnen</translation>
    </message>
    <message>
        <source>Draw round it. It is cut off at the walls. Esc cancels.</source>
        <translation>Zeichne den Umriss. Er wird an den Wänden abgeschnitten. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Draw terrain</source>
        <translation>Gelände zeichnen</translation>
    </message>
    <message>
        <source>Pick a symbol on the right, and click to place it. Alt stops snapping. Ctrl+T then turns it.</source>
        <translation>Wähle rechts ein Symbol und klicke, um es zu setzen. Mit Alt ohne Einrasten. Ctrl+T dreht es danach.</translation>
    </message>
    <message>
        <source>Place a symbol</source>
        <translation>Symbol setzen</translation>
    </message>
    <message>
        <source>Click where the middle of the label should be.</source>
        <translation>Klicke dorthin, wo die Mitte der Beschriftung sein soll.</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Beschriftung hinzufügen</translation>
    </message>
    <message>
        <source>Drag to measure. Alt stops snapping.</source>
        <translation>Zieh zum Messen. Mit Alt ohne Einrasten.</translation>
    </message>
    <message>
        <source>%1 (%L2 squares)</source>
        <translation>%1 (%L2 Felder)</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Move a tunnel&apos;s end</source>
        <translation>Tunnelende verschieben</translation>
    </message>
    <message>
        <source>Drag this end to a wall, to another tunnel, or into the rock.</source>
        <translation>Zieh dieses Ende an eine Wand, an einen anderen Tunnel oder in den Fels.</translation>
    </message>
    <message>
        <source>Move a bend</source>
        <translation>Biegung verschieben</translation>
    </message>
    <message>
        <source>Drag to move this bend. Double-click to remove it.</source>
        <translation>Ziehen verschiebt diese Biegung. Doppelklick entfernt sie.</translation>
    </message>
    <message>
        <source>Change width</source>
        <translation>Breite ändern</translation>
    </message>
    <message>
        <source>Drag to change the width.</source>
        <translation>Ziehen ändert die Breite.</translation>
    </message>
    <message>
        <source>Move a corner</source>
        <translation>Ecke verschieben</translation>
    </message>
    <message>
        <source>Drag to move this corner. Double-click to remove it.</source>
        <translation>Ziehen verschiebt diese Ecke. Doppelklick entfernt sie.</translation>
    </message>
    <message>
        <source>Move a wall</source>
        <translation>Wand verschieben</translation>
    </message>
    <message>
        <source>Drag to move this wall. Shift-drag to pull out a new corner.</source>
        <translation>Ziehen verschiebt diese Wand. Umschalt+Ziehen erzeugt eine neue Ecke.</translation>
    </message>
    <message>
        <source>Add a bend</source>
        <translation>Biegung hinzufügen</translation>
    </message>
    <message>
        <source>Drag to add a bend.</source>
        <translation>Ziehen fügt eine Biegung hinzu.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps the proportions.</source>
        <translation>Ziehen ändert die Größe. Umschalt erhält die Proportionen.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag to turn, in steps of 15°. Alt turns freely.</source>
        <translation>Ziehen dreht in Schritten von 15°. Mit Alt drehst du frei.</translation>
    </message>
    <message>
        <source>Bend a tunnel</source>
        <translation>Tunnel biegen</translation>
    </message>
    <message>
        <source>Move a number</source>
        <translation>Nummer verschieben</translation>
    </message>
    <message>
        <source>Drag to move the number. Double-click to let it place itself.</source>
        <translation>Ziehen verschiebt die Nummer. Nach einem Doppelklick sucht sie sich ihren Platz selbst.</translation>
    </message>
    <message>
        <source>Choose the terrain above, and click or drag over hexes, known or not. Esc cancels.</source>
        <translation>Wähle oben das Gelände und klicke oder zieh über Hexfelder, ob bekannt oder nicht. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>Gelände malen</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Route zeichnen</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>zu</translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation>entriegelt</translation>
    </message>
    <message>
        <source>found</source>
        <translation>entdeckt</translation>
    </message>
    <message>
        <source>Hide from the players</source>
        <translation>Vor den Spielern verbergen</translation>
    </message>
    <message>
        <source>Reveal to the players</source>
        <translation>Den Spielern zeigen</translation>
    </message>
    <message>
        <source>Click: %1. Right-click for more.</source>
        <translation>Klick: %1. Rechtsklick für mehr.</translation>
    </message>
    <message>
        <source>Drag the party to move it. Right-click for more.</source>
        <translation>Zieh die Gruppe, um sie zu bewegen. Rechtsklick für mehr.</translation>
    </message>
    <message>
        <source>Move a light</source>
        <translation>Licht verschieben</translation>
    </message>
    <message>
        <source>Move the party</source>
        <translation>Gruppe bewegen</translation>
    </message>
    <message>
        <source>Take the stairs</source>
        <translation>Treppe nehmen</translation>
    </message>
    <message>
        <source>Put the party here</source>
        <translation>Gruppe hierher setzen</translation>
    </message>
    <message>
        <source>Fix a light here</source>
        <translation>Hier ein Licht anbringen</translation>
    </message>
    <message>
        <source>Click an area to show all of it to the players, and again to hide it. What they know is hatched.</source>
        <translation>Ein Klick zeigt den Spielern einen ganzen Bereich, ein zweiter verbirgt ihn. Was sie kennen, ist schraffiert.</translation>
    </message>
    <message>
        <source>Draw a room</source>
        <translation>Raum zeichnen</translation>
    </message>
    <message>
        <source>Add floor</source>
        <translation>Boden hinzufügen</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Drag across the circle, from corner to corner of the square round it. Esc cancels.</source>
        <translation>Zieh über den Kreis, von Ecke zu Ecke des umgebenden Quadrats. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag from the centre to the middle of a side. Esc cancels.</source>
        <translation>Zieh vom Mittelpunkt zur Mitte einer Seite. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click each corner. End on the first, or with a double click or Enter. Esc cancels.</source>
        <translation>Klicke jede Ecke. Ende auf der ersten oder mit Doppelklick oder Enter. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Paint a cave. Choose Add to grow one, or Carve to put rock back. Esc cancels.</source>
        <translation>Male eine Höhle. „Anfügen“ vergrößert sie, „Abziehen“ setzt wieder Fels ein. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a line right across an area to divide it in two. Esc cancels.</source>
        <translation>Zieh eine Linie quer durch einen Bereich, um ihn zu teilen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>Regelmäßiges Vieleck</translation>
    </message>
    <message>
        <source>Free polygon</source>
        <translation>Freies Vieleck</translation>
    </message>
    <message>
        <source>Cave brush</source>
        <translation>Höhlenpinsel</translation>
    </message>
    <message>
        <source>Let go to finish. Esc cancels. Alt stops snapping.</source>
        <translation>Zum Beenden loslassen. Esc bricht ab. Mit Alt ohne Einrasten.</translation>
    </message>
    <message>
        <source>Click to roll here with %1. Right-click for more.</source>
        <translation>Klicke, um hier mit „%1“ zu würfeln. Rechtsklick für mehr.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Follow stairs</source>
        <translation>Treppe folgen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Verrücken</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Snap to squares</source>
        <translation>An Feldern einrasten</translation>
    </message>
    <message>
        <source>Snap to half squares</source>
        <translation>An halben Feldern einrasten</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Nicht einrasten</translation>
    </message>
    <message>
        <source>What the shape does</source>
        <translation>Was die Form bewirkt</translation>
    </message>
    <message>
        <source>New room</source>
        <translation>Neuer Raum</translation>
    </message>
    <message>
        <source>Add to an area</source>
        <translation>An Bereich anfügen</translation>
    </message>
    <message>
        <source>Carve from areas</source>
        <translation>Von Bereichen abziehen</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>How it is drawn</source>
        <translation>Wie gezeichnet wird</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>Mit Punkten</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Freihand</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Rechtwinklig</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Unticked, it passes under what it crosses</source>
        <translation>Ohne Haken führt er unter dem hindurch, was er kreuzt</translation>
    </message>
    <message>
        <source>Join crossings</source>
        <translation>Kreuzungen verbinden</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 is missing. See pipdelve-cli --help.</source>
        <translation>%1 fehlt. Siehe pipdelve-cli --help.</translation>
    </message>
    <message>
        <source>“%1” is one word too many.</source>
        <translation>„%1“ ist ein Wort zu viel.</translation>
    </message>
    <message>
        <source>%1 takes NAME=VALUE, not “%2”.</source>
        <translation>%1 erwartet NAME=WERT, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 takes a length such as 1in or 25mm, not “%2”.</source>
        <translation>%1 erwartet eine Länge wie 1in oder 25mm, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>A command is missing. See pipdelve-cli --help.</source>
        <translation>Ein Befehl fehlt. Siehe pipdelve-cli --help.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See pipdelve-cli --help.</source>
        <translation>Es gibt keinen Befehl „%1“. Siehe pipdelve-cli --help.</translation>
    </message>
    <message>
        <source>--room-by-room needs --layout tiled.</source>
        <translation>--room-by-room braucht --layout tiled.</translation>
    </message>
    <message>
        <source>There is no area “%1” on the level, or it is given twice.</source>
        <translation>Den Bereich „%1“ gibt es auf der Ebene nicht, oder er ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>%1 (seed %2)</source>
        <translation>%1 (Seed %2)</translation>
    </message>
    <message numerus="yes">
        <source>%n area(s)</source>
        <translation>
            <numerusform>%n Bereich</numerusform>
            <numerusform>%n Bereiche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open exit(s)</source>
        <translation>
            <numerusform>%n offener Ausgang</numerusform>
            <numerusform>%n offene Ausgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>Inking: %1 %</source>
        <translation>Zeichnen: %1 %</translation>
    </message>
    <message>
        <source>Writing: %1 %</source>
        <translation>Schreiben: %1 %</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are %2.</source>
        <translation>Es gibt keine Vorlage „%1“. Die Vorlagen sind %2.</translation>
    </message>
    <message>
        <source>There is no table “%1”, and no other refers to it. See pipdelve-cli tables list.</source>
        <translation>Es gibt keine Tabelle „%1“, und keine andere verweist darauf. Siehe pipdelve-cli tables list.</translation>
    </message>
    <message>
        <source>%1 reads no dice.</source>
        <translation>%1 nimmt keine Würfel an.</translation>
    </message>
    <message>
        <source>Give --at or --at-area, not both.</source>
        <translation>Gib --at oder --at-area an, nicht beides.</translation>
    </message>
    <message>
        <source>--at and --at-area need --from.</source>
        <translation>--at und --at-area brauchen --from.</translation>
    </message>
    <message>
        <source>The unfinished run goes on with its own option %1=%2.</source>
        <translation>Der unfertige Durchlauf geht mit seiner eigenen Option %1=%2 weiter.</translation>
    </message>
    <message numerus="yes">
        <source>%n of the dice given was/were not needed.</source>
        <translation>
            <numerusform>%n der angegebenen Würfel wurde nicht gebraucht.</numerusform>
            <numerusform>%n der angegebenen Würfel wurden nicht gebraucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 runs</source>
        <translation>%L1 von %L2 Durchläufen</translation>
    </message>
    <message>
        <source>%L1 runs; the mean size is %L2 areas.</source>
        <translation>%L1 Durchläufe; die mittlere Größe beträgt %L2 Bereiche.</translation>
    </message>
    <message>
        <source>There is no table “%1”. See pipdelve-cli tables list.</source>
        <translation>Es gibt keine Tabelle „%1“. Siehe pipdelve-cli tables list.</translation>
    </message>
    <message>
        <source>tables is followed by list, export or check, not “%1”.</source>
        <translation>Auf tables folgt list, export oder check, nicht „%1“.</translation>
    </message>
    <message>
        <source>Roll here: %1</source>
        <translation>Hier würfeln: %1</translation>
    </message>
    <message>
        <source>Move it to the other side</source>
        <translation>Auf die andere Seite setzen</translation>
    </message>
    <message>
        <source>Make it an entrance</source>
        <translation>Zum Eingang machen</translation>
    </message>
    <message>
        <source>Close this exit</source>
        <translation>Diesen Ausgang schließen</translation>
    </message>
    <message>
        <source>Make this crossing a junction</source>
        <translation>Die Gänge hier verbinden</translation>
    </message>
    <message>
        <source>Let one pass under the other</source>
        <translation>Einen unter dem anderen hindurchführen</translation>
    </message>
    <message>
        <source>Swap upper and lower</source>
        <translation>Oben und unten tauschen</translation>
    </message>
    <message>
        <source>Remove this bend</source>
        <translation>Diese Biegung entfernen</translation>
    </message>
    <message>
        <source>Add a bend here</source>
        <translation>Hier eine Biegung hinzufügen</translation>
    </message>
    <message>
        <source>Open an exit in the nearest wall</source>
        <translation>Ausgang in der nächsten Wand öffnen</translation>
    </message>
    <message>
        <source>Make the door plain to see</source>
        <translation>Tür sichtbar machen</translation>
    </message>
    <message>
        <source>Make the door secret</source>
        <translation>Zur Geheimtür machen</translation>
    </message>
    <message>
        <source>The clipboard holds nothing from a Pipdelve map.</source>
        <translation>Die Zwischenablage enthält nichts aus einer Pipdelve-Karte.</translation>
    </message>
    <message>
        <source>What is on the clipboard cannot be pasted: %1</source>
        <translation>Der Inhalt der Zwischenablage lässt sich nicht einfügen: %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Mirror top to bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>&amp;Merge areas</source>
        <translation>&amp;Bereiche vereinen</translation>
    </message>
    <message>
        <source>&amp;Write in the key</source>
        <translation>&amp;In die Raumliste schreiben</translation>
    </message>
    <message>
        <source>Loc&amp;ked</source>
        <translation>Ge&amp;sperrt</translation>
    </message>
    <message>
        <source>&amp;Secret</source>
        <translation>&amp;Geheim</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Import a level…</source>
        <translation>Ebene &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export and print…</source>
        <translation>&amp;Exportieren und drucken…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Pipdelve maps (*.%1)</source>
        <translation>Pipdelve-Karten (*.%1)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>The map starts with the default tables. %1</source>
        <translation>Die Karte beginnt mit den Standardtabellen. %1</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Karte öffnen</translation>
    </message>
    <message>
        <source>Maps from Pipdelve, Watabou or donjon (*.%1 %2)</source>
        <translation>Karten von Pipdelve, Watabou oder donjon (*.%1 %2)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import a level</source>
        <translation>Ebene importieren</translation>
    </message>
    <message>
        <source>Dungeons from Watabou or donjon (%1)</source>
        <translation>Verliese von Watabou oder donjon (%1)</translation>
    </message>
    <message>
        <source>Where should “%1” go?</source>
        <translation>Wohin soll „%1“?</translation>
    </message>
    <message>
        <source>It can be a new map, or a level below those of the open one.</source>
        <translation>Es kann eine neue Karte werden oder eine Ebene unter denen der offenen Karte.</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>A level of this map</source>
        <translation>Ebene dieser Karte</translation>
    </message>
    <message>
        <source>Not everything could be carried over.</source>
        <translation>Nicht alles konnte übernommen werden.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>“%1” is open in another window too. You will be asked before either saves over the other&apos;s work.</source>
        <translation>„%1“ ist auch in einem anderen Fenster offen. Du wirst gefragt, bevor eines die Arbeit des anderen überschreibt.</translation>
    </message>
    <message>
        <source>There is a backup: the map as it was until the save of %1.</source>
        <translation>Es gibt eine Sicherung: die Karte, wie sie vor dem Speichern war (%1).</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Sicherung öffnen</translation>
    </message>
    <message>
        <source>“%1” may have been changed by something else since this map came from it.</source>
        <translation>„%1“ wurde womöglich anderweitig geändert, seit diese Karte daraus geladen wurde.</translation>
    </message>
    <message>
        <source>If you save over it, what it holds now becomes the backup.</source>
        <translation>Wenn du die Datei überschreibst, wird ihr jetziger Inhalt zur Sicherung.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save the map</source>
        <translation>Karte speichern</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>The map is still open here, and any older file is as it was.</source>
        <translation>Die Karte ist hier noch offen, und eine ältere Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Als „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>To do this</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Space-drag, middle button, two fingers</source>
        <translation>Leertaste+Ziehen, mittlere Maustaste, zwei Finger</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Mausrad oder Zwei-Finger-Zoom</translation>
    </message>
    <message>
        <source>Nudge the selection, or pan</source>
        <translation>Auswahl verrücken oder Ansicht verschieben</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>End a line</source>
        <translation>Linie beenden</translation>
    </message>
    <message>
        <source>Enter, or a double click</source>
        <translation>Enter oder Doppelklick</translation>
    </message>
    <message>
        <source>Cancel a gesture</source>
        <translation>Geste abbrechen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Drag without snapping</source>
        <translation>Ziehen ohne Einrasten</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Pipdelve %1</source>
        <translation>Pipdelve %1</translation>
    </message>
    <message>
        <source>The German, French and Spanish texts are model-translated.</source>
        <translation>Die deutschen, französischen und spanischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>From the next time that Pipdelve starts:</source>
        <translation>Ab dem nächsten Start von Pipdelve:</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <translation>&amp;Sprache…</translation>
    </message>
    <message>
        <source>&amp;About Pipdelve</source>
        <translation>Über &amp;Pipdelve</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Rename a level</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Delete “%1” and all that is on it?</source>
        <translation>„%1“ mit allem darauf löschen?</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>„Rückgängig“ holt die Ebene zurück.</translation>
    </message>
    <message>
        <source>Delete a level</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Miles from one hex to the next:</source>
        <translation>Meilen von einem Hexfeld zum nächsten:</translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation>Maßstab ändern</translation>
    </message>
    <message>
        <source>Reorder levels</source>
        <translation>Ebenen umordnen</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>Go &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Go &amp;down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Follow to the next level</source>
        <translation>Zur nächsten Ebene &amp;folgen</translation>
    </message>
    <message>
        <source>Add a level &amp;below</source>
        <translation>Ebene &amp;darunter hinzufügen</translation>
    </message>
    <message>
        <source>Add a level &amp;above</source>
        <translation>Ebene d&amp;arüber hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Um&amp;benennen…</translation>
    </message>
    <message>
        <source>Move this level up</source>
        <translation>Diese Ebene nach oben schieben</translation>
    </message>
    <message>
        <source>Move this level down</source>
        <translation>Diese Ebene nach unten schieben</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Diese Ebene löschen</translation>
    </message>
    <message>
        <source>Hexes with &amp;pointed tops</source>
        <translation>Hexfelder mit &amp;Spitze oben</translation>
    </message>
    <message>
        <source>Turn the hexes</source>
        <translation>Hexfelder drehen</translation>
    </message>
    <message>
        <source>&amp;Miles to the hex…</source>
        <translation>&amp;Meilen je Hexfeld…</translation>
    </message>
    <message>
        <source>Show the level above faintly</source>
        <translation>Ebene darüber blass zeigen</translation>
    </message>
    <message>
        <source>Show the level below faintly</source>
        <translation>Ebene darunter blass zeigen</translation>
    </message>
    <message>
        <source>A map editor for tabletop game masters.</source>
        <translation>Ein Karteneditor für Pen-and-Paper-Spielleitungen.</translation>
    </message>
    <message>
        <source>A map to open.</source>
        <translation>Eine Karte, die geöffnet werden soll.</translation>
    </message>
    <message>
        <source>Also open the players&apos; window.</source>
        <translation>Auch das Spielerfenster öffnen.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>⚠ No recovery after a crash: save often</source>
        <translation>⚠ Keine Rettung nach Absturz: oft speichern</translation>
    </message>
    <message>
        <source>Your changes are not being kept for recovery. %1</source>
        <translation>Deine Änderungen werden nicht zur Wiederherstellung gesichert. %1</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>How dangerous?</source>
        <translation>Wie gefährlich?</translation>
    </message>
    <message>
        <source>No room here is empty.</source>
        <translation>Hier ist kein Raum leer.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Füllen</translation>
    </message>
    <message numerus="yes">
        <source>Stocked %n area(s).</source>
        <translation>
            <numerusform>%n Bereich gefüllt.</numerusform>
            <numerusform>%n Bereiche gefüllt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a sketch</source>
        <translation>Skizze hinzufügen</translation>
    </message>
    <message>
        <source>Drag the sketch and its corner until it fits the grid. Click the rock to leave it; it is never exported.</source>
        <translation>Zieh die Skizze und ihre Ecke, bis sie zum Raster passt. Klicke in den Fels, wenn du fertig bist; sie wird nie exportiert.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>Werk&amp;zeuge</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Title, scale and style…</source>
        <translation>&amp;Titel, Maßstab und Stil…</translation>
    </message>
    <message>
        <source>&amp;Check the map</source>
        <translation>Karte &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Search the key</source>
        <translation>Raumliste durch&amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Renumber from the entrance</source>
        <translation>Vom Eingang aus neu &amp;nummerieren</translation>
    </message>
    <message>
        <source>Stock the selection…</source>
        <translation>Auswahl füllen…</translation>
    </message>
    <message>
        <source>Stock all &amp;empty rooms…</source>
        <translation>Alle &amp;leeren Räume füllen…</translation>
    </message>
    <message>
        <source>Roll &amp;wandering monsters…</source>
        <translation>&amp;Wandernde Monster würfeln…</translation>
    </message>
    <message>
        <source>The table is at the end of the key.</source>
        <translation>Die Tabelle steht am Ende der Raumliste.</translation>
    </message>
    <message>
        <source>Lay a sketch under the map…</source>
        <translation>Skizze unter die Karte legen…</translation>
    </message>
    <message>
        <source>Select the sketch, to move or delete it</source>
        <translation>Skizze zum Verschieben oder Löschen auswählen</translation>
    </message>
    <message>
        <source>This level has no sketch.</source>
        <translation>Diese Ebene hat keine Skizze.</translation>
    </message>
    <message>
        <source>An inch to the square</source>
        <translation>Ein Zoll je Feld</translation>
    </message>
    <message>
        <source>The diagonal of the players&apos; screen, in inches:</source>
        <translation>Die Diagonale des Spielerbildschirms in Zoll:</translation>
    </message>
    <message>
        <source>Let time pass</source>
        <translation>Zeit vergehen lassen</translation>
    </message>
    <message>
        <source>&amp;Players&apos; window</source>
        <translation>&amp;Spielerfenster</translation>
    </message>
    <message>
        <source>Full &amp;screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Blank it</source>
        <translation>&amp;Abdunkeln</translation>
    </message>
    <message>
        <source>&amp;Follow the party</source>
        <translation>Der Gruppe &amp;folgen</translation>
    </message>
    <message>
        <source>&amp;Hold it on the middle of my view</source>
        <translation>Auf die &amp;Mitte meiner Ansicht richten</translation>
    </message>
    <message>
        <source>Zoom it in</source>
        <translation>Spieleransicht vergrößern</translation>
    </message>
    <message>
        <source>Zoom it out</source>
        <translation>Spieleransicht verkleinern</translation>
    </message>
    <message>
        <source>An &amp;inch to the square…</source>
        <translation>Ein &amp;Zoll je Feld…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>Put the party at the &amp;entrance</source>
        <translation>Gruppe an den &amp;Eingang setzen</translation>
    </message>
    <message>
        <source>To the entrance</source>
        <translation>Zum Eingang</translation>
    </message>
    <message>
        <source>&amp;Next turn</source>
        <translation>&amp;Nächste Runde</translation>
    </message>
    <message>
        <source>Let an hour pass</source>
        <translation>Eine Stunde vergehen lassen</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Einen Tag vergehen lassen</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Karten ziehen</translation>
    </message>
    <message>
        <source>Draw an en&amp;counter</source>
        <translation>&amp;Begegnung ziehen</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Begegnung</translation>
    </message>
    <message>
        <source>Draw a &amp;treasure</source>
        <translation>S&amp;chatz ziehen</translation>
    </message>
    <message>
        <source>&amp;Reset the exploration</source>
        <translation>E&amp;rkundung zurücksetzen</translation>
    </message>
    <message>
        <source>Reset the exploration</source>
        <translation>Erkundung zurücksetzen</translation>
    </message>
    <message>
        <source>The map is ready for another group. Undo brings this game back.</source>
        <translation>Die Karte ist bereit für eine andere Gruppe. „Rückgängig“ holt dieses Spiel zurück.</translation>
    </message>
    <message>
        <source>Save as a special room</source>
        <translation>Als besonderen Raum speichern</translation>
    </message>
    <message>
        <source>Save as a piece</source>
        <translation>Als Teil speichern</translation>
    </message>
    <message>
        <source>The name under which it will come up in geomorph rolls:</source>
        <translation>Der Name, unter dem es bei Geomorph-Würfen erscheint:</translation>
    </message>
    <message>
        <source>Save a piece</source>
        <translation>Teil speichern</translation>
    </message>
    <message>
        <source>“%1” is now in the geomorph deck, for this map and your new ones.</source>
        <translation>„%1“ ist jetzt im Geomorph-Deck, für diese Karte und deine neuen.</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Würfeln</translation>
    </message>
    <message>
        <source>Roll &amp;next area</source>
        <translation>&amp;Nächsten Bereich würfeln</translation>
    </message>
    <message>
        <source>Roll to the &amp;end</source>
        <translation>Bis zum &amp;Ende würfeln</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>&amp;Reroll the last step</source>
        <translation>&amp;Letzten Schritt neu würfeln</translation>
    </message>
    <message>
        <source>&amp;Close all exits</source>
        <translation>Alle &amp;Ausgänge schließen</translation>
    </message>
    <message>
        <source>Close exits</source>
        <translation>Ausgänge zu</translation>
    </message>
    <message>
        <source>Type in my own &amp;dice</source>
        <translation>Eigene &amp;Würfel eingeben</translation>
    </message>
    <message>
        <source>Reroll its &amp;shape or terrain</source>
        <translation>&amp;Form oder Gelände neu würfeln</translation>
    </message>
    <message>
        <source>Reroll its c&amp;ontents</source>
        <translation>&amp;Inhalt neu würfeln</translation>
    </message>
    <message>
        <source>Reroll it and all &amp;beyond</source>
        <translation>Samt allem &amp;dahinter neu würfeln</translation>
    </message>
    <message>
        <source>Move the lair</source>
        <translation>Unterschlupf verlegen</translation>
    </message>
    <message>
        <source>Move the &amp;lair here</source>
        <translation>&amp;Unterschlupf hierher verlegen</translation>
    </message>
    <message>
        <source>Draw another band</source>
        <translation>Andere Bande ziehen</translation>
    </message>
    <message>
        <source>Change the band</source>
        <translation>Bande ändern</translation>
    </message>
    <message>
        <source>Save as a geomorph &amp;piece…</source>
        <translation>Als &amp;Geomorph-Teil speichern…</translation>
    </message>
    <message>
        <source>Save as a special room…</source>
        <translation>Als besonderen Raum speichern…</translation>
    </message>
    <message>
        <source>&amp;Tables and decks…</source>
        <translation>&amp;Tabellen und Decks…</translation>
    </message>
    <message>
        <source>Odds…</source>
        <translation>Chancen…</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>As it was after:</source>
        <translation>Stand nach:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Pipdelve was cut off while “%1” had unsaved changes. They have been kept.</source>
        <translation>Pipdelve wurde unerwartet beendet, als „%1“ ungespeicherte Änderungen hatte. Sie sind erhalten geblieben.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>Karte &amp;einpassen</translation>
    </message>
    <message>
        <source>&amp;Players&apos; view</source>
        <translation>&amp;Spieleransicht</translation>
    </message>
    <message>
        <source>&amp;Copy the map as a picture</source>
        <translation>Karte als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Select and roll</source>
        <translation>Auswählen und würfeln</translation>
    </message>
    <message>
        <source>Its text:</source>
        <translation>Text:</translation>
    </message>
    <message>
        <source>Reveal or hide an area</source>
        <translation>Bereich zeigen oder verbergen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Even ground</source>
        <translation>Gleichbleibend</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>the top of a hex</comment>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>danger</comment>
        <translation>Gering</translation>
    </message>
    <message>
        <source>Drawn by hand, or imported.</source>
        <translation>Von Hand gezeichnet oder importiert.</translation>
    </message>
    <message>
        <source>No more than %L1 things can lie in one place.</source>
        <translation>An einer Stelle können höchstens %L1 Dinge liegen.</translation>
    </message>
    <message>
        <source>A short tunnel runs on for about %1.</source>
        <translation>Ein kurzer Tunnel führt etwa %1 weiter.</translation>
    </message>
    <message>
        <source>A long tunnel runs on for about %1, with a bend.</source>
        <translation>Ein langer Tunnel führt mit einer Biegung etwa %1 weiter.</translation>
    </message>
    <message>
        <source>A small cave, about %1.</source>
        <translation>Eine kleine Höhle, etwa %1.</translation>
    </message>
    <message>
        <source>A small room, %1.</source>
        <translation>Ein kleiner Raum, %1.</translation>
    </message>
    <message>
        <source>A large cave, about %1.</source>
        <translation>Eine große Höhle, etwa %1.</translation>
    </message>
    <message>
        <source>A great hall, %1.</source>
        <translation>Eine große Halle, %1.</translation>
    </message>
    <message>
        <source>The tunnel runs %1 %2.</source>
        <translation>Der Tunnel führt %1 nach %2.</translation>
    </message>
    <message>
        <source>On one page this map is too small to read. A booklet spreads it over several.</source>
        <translation>Auf einer Seite ist diese Karte zu klein zum Lesen. Ein Heft verteilt sie auf mehrere.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because its backup could not be made. %2</source>
        <translation>„%1“ wurde nicht gespeichert, weil die Sicherung nicht angelegt werden konnte. %2</translation>
    </message>
    <message>
        <source>Write in the next entry</source>
        <translation>Im nächsten Eintrag schreiben</translation>
    </message>
    <message>
        <source>Write in the entry before</source>
        <translation>Im vorigen Eintrag schreiben</translation>
    </message>
    <message>
        <source>Titles of maps</source>
        <translation>Kartentitel</translation>
    </message>
    <message>
        <source>Stocking any map</source>
        <translation>Jede Karte füllen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>explored</source>
        <translation>erkundet</translation>
    </message>
    <message>
        <source>The number of areas when you roll to the end with the present options.</source>
        <translation>Die Zahl der Bereiche, wenn du mit den aktuellen Optionen bis zum Ende würfelst.</translation>
    </message>
    <message>
        <source>The option “Most areas” caps it.</source>
        <translation>Die Option „Bereiche, max.“ begrenzt sie.</translation>
    </message>
    <message>
        <source>%1: a door does not reach from wall to wall.</source>
        <translation>%1: Eine Tür reicht nicht von Wand zu Wand.</translation>
    </message>
    <message>
        <source>%1: another floor lies over a door.</source>
        <translation>%1: Über einer Tür liegt ein anderer Boden.</translation>
    </message>
    <message>
        <source>%1: a wall stands across an opening.</source>
        <translation>%1: Eine Wand versperrt einen Durchgang.</translation>
    </message>
    <message>
        <source>%1 overlaps a room that it does not open into.</source>
        <translation>%1 überlappt einen Raum, zu dem es keinen Durchgang gibt.</translation>
    </message>
    <message>
        <source>All is well: every area can be reached, every door is tight, all stairs lead somewhere, and no exit is left open.</source>
        <translation>Alles in Ordnung: Jeder Bereich ist erreichbar, jede Tür schließt dicht, alle Treppen führen irgendwohin, und kein Ausgang ist mehr offen.</translation>
    </message>
    <message>
        <source>“%1” holds things that this Pipdelve does not know, and saving leaves them out: %2.</source>
        <translation>„%1“ enthält Dinge, die dieses Pipdelve nicht kennt; beim Speichern fallen sie weg: %2.</translation>
    </message>
    <message>
        <source>A symbol can be made at most %1 times as long.</source>
        <translation>Ein Symbol kann höchstens %1-mal so lang gemacht werden.</translation>
    </message>
    <message>
        <source>What the map keeps of this run is damaged at %1: %2</source>
        <translation>Was die Karte von diesem Durchlauf aufbewahrt, ist bei %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>In the symbol “%1”, %2 makes no sense.</source>
        <translation>Im Symbol „%1“ ergibt %2 keinen Sinn.</translation>
    </message>
    <message>
        <source>A part of the map could not be drawn (%1). The map itself is unharmed.</source>
        <translation>Ein Teil der Karte konnte nicht gezeichnet werden (%1). Die Karte selbst ist unversehrt.</translation>
    </message>
    <message>
        <source>The procedures are from %1.</source>
        <translation>Die Verfahren stammen aus %1.</translation>
    </message>
    <message>
        <source>Built with Qt, QuaZip, Clipper, libpng and PCG.</source>
        <translation>Erstellt mit Qt, QuaZip, Clipper, libpng und PCG.</translation>
    </message>
    <message>
        <source>“%1” is named like another kind of file. Let its name end in .%2.</source>
        <translation>„%1“ heißt wie eine andere Art von Datei. Der Name sollte auf .%2 enden.</translation>
    </message>
    <message>
        <source>“%1” is being read, so it cannot be written over. Choose another name.</source>
        <translation>„%1“ wird gelesen und kann daher nicht überschrieben werden. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The corridor has no room for that. Hold Alt to bend it freely.</source>
        <translation>Dafür hat der Gang keinen Platz. Mit Alt lässt er sich frei biegen.</translation>
    </message>
    <message>
        <source>The corridor needs this bend to stay square.</source>
        <translation>Der Gang braucht diesen Knick, um rechtwinklig zu bleiben.</translation>
    </message>
    <message>
        <source>That would push the wall right through the next room.</source>
        <translation>Das würde die Wand ganz durch den Nachbarraum schieben.</translation>
    </message>
    <message>
        <source>a passage</source>
        <translation>ein Gang</translation>
    </message>
    <message>
        <source>That would leave a gap in the walls at %1.</source>
        <translation>Das ließe eine Lücke in den Wänden (%1).</translation>
    </message>
    <message>
        <source>%1 and %2 now run into each other.</source>
        <translation>%1 und %2 gehen nun ineinander über.</translation>
    </message>
    <message>
        <source>No way is left between %1 and %2.</source>
        <translation>%1 und %2 sind nicht mehr verbunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n door(s) is/are gone.</source>
        <translation>
            <numerusform>%n Tür ist fort.</numerusform>
            <numerusform>%n Türen sind fort.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 In its place is %2.</source>
        <translation>%1 An der Stelle steht %2.</translation>
    </message>
    <message>
        <source>the outside</source>
        <translation>draußen</translation>
    </message>
    <message>
        <source>what is unexplored</source>
        <translation>Unerforschtes</translation>
    </message>
    <message>
        <source>stairs to %1</source>
        <translation>Treppe → %1</translation>
    </message>
    <message>
        <source>a dead end</source>
        <translation>eine Sackgasse</translation>
    </message>
    <message>
        <source>It would have closed the last exit, so it has a way on.</source>
        <translation>Damit wäre der letzte Ausgang geschlossen, also führt ein Weg weiter.</translation>
    </message>
    <message>
        <source>A cave too soon</source>
        <translation>Höhle zu früh</translation>
    </message>
    <message>
        <source>What becomes of a cave that would close the last exit before the fewest areas exist.</source>
        <translation>Was aus einer Höhle wird, die den letzten Ausgang vor der Mindestzahl an Bereichen schließen würde.</translation>
    </message>
    <message>
        <source>Is rolled again</source>
        <translation>Wird neu gewürfelt</translation>
    </message>
    <message>
        <source>Gains a way on</source>
        <translation>Erhält einen Weg weiter</translation>
    </message>
    <message>
        <source>the next area (first of two)</source>
        <translation>den nächsten Bereich (erster von zweien)</translation>
    </message>
    <message>
        <source>the next area (second of two)</source>
        <translation>den nächsten Bereich (zweiter von zweien)</translation>
    </message>
    <message>
        <source>the next area</source>
        <translation>den nächsten Bereich</translation>
    </message>
    <message>
        <source>No die lies on the sheet yet. Click where one lies.</source>
        <translation>Noch liegt kein Würfel auf dem Blatt. Klicke dorthin, wo einer liegt.</translation>
    </message>
    <message>
        <source>Throw your dice on a sheet of paper, and click here where each one lies.</source>
        <translation>Wirf deine Würfel auf ein Blatt Papier und klicke hier dorthin, wo jeder liegt.</translation>
    </message>
    <message>
        <source>the next die of the throw</source>
        <translation>den nächsten Würfel des Wurfs</translation>
    </message>
    <message>
        <source>whether the next side of the piece opens</source>
        <translation>die Frage, ob sich die nächste Seite des Teils öffnet</translation>
    </message>
    <message>
        <source>the kind of the next door</source>
        <translation>die Art der nächsten Tür</translation>
    </message>
    <message>
        <source>whether that door is jammed</source>
        <translation>die Frage, ob diese Tür klemmt</translation>
    </message>
    <message>
        <source>the arena of the next block</source>
        <translation>die Arena des nächsten Blocks</translation>
    </message>
    <message>
        <source>what is in the water (first of two)</source>
        <translation>das, was im Wasser ist (erster von zweien)</translation>
    </message>
    <message>
        <source>what is in the water (second of two)</source>
        <translation>das, was im Wasser ist (zweiter von zweien)</translation>
    </message>
    <message>
        <source>what the store serves</source>
        <translation>den Zweck des Lagers</translation>
    </message>
    <message>
        <source>what lies beyond the exit (first of two)</source>
        <translation>das, was hinter dem Ausgang liegt (erster von zweien)</translation>
    </message>
    <message>
        <source>what lies beyond the exit (second of two)</source>
        <translation>das, was hinter dem Ausgang liegt (zweiter von zweien)</translation>
    </message>
    <message>
        <source>the first third of the tunnel</source>
        <translation>das erste Drittel des Tunnels</translation>
    </message>
    <message>
        <source>the middle third of the tunnel</source>
        <translation>das mittlere Drittel des Tunnels</translation>
    </message>
    <message>
        <source>the last third of the tunnel</source>
        <translation>das letzte Drittel des Tunnels</translation>
    </message>
    <message>
        <source>which of those three was the dark die</source>
        <translation>die Frage, welcher der drei der dunkle Würfel war</translation>
    </message>
    <message>
        <source>the side that the exit is on</source>
        <translation>die Seite des Ausgangs</translation>
    </message>
    <message>
        <source>the way left at the junction</source>
        <translation>den Weg nach links an der Kreuzung</translation>
    </message>
    <message>
        <source>the way ahead at the junction</source>
        <translation>den Weg geradeaus an der Kreuzung</translation>
    </message>
    <message>
        <source>the way right at the junction</source>
        <translation>den Weg nach rechts an der Kreuzung</translation>
    </message>
    <message>
        <source>which way the one branch goes</source>
        <translation>die Richtung des einen Zweigs</translation>
    </message>
    <message>
        <source>the size of the chamber</source>
        <translation>die Größe der Kammer</translation>
    </message>
    <message>
        <source>a further exit from the chamber</source>
        <translation>einen weiteren Ausgang der Kammer</translation>
    </message>
    <message>
        <source>the elevation</source>
        <translation>die Höhe</translation>
    </message>
    <message>
        <source>what is special about the ground</source>
        <translation>die Besonderheit des Geländes</translation>
    </message>
    <message>
        <source>the vegetation</source>
        <translation>den Bewuchs</translation>
    </message>
    <message>
        <source>what is special about the vegetation</source>
        <translation>die Besonderheit des Bewuchses</translation>
    </message>
    <message>
        <source>lakes and wetland</source>
        <translation>Seen und Feuchtland</translation>
    </message>
    <message>
        <source>the course of the river</source>
        <translation>den Lauf des Flusses</translation>
    </message>
    <message>
        <source>which way the river bends</source>
        <translation>die Richtung der Flussbiegung</translation>
    </message>
    <message>
        <source>what the river comes to</source>
        <translation>das, worauf der Fluss trifft</translation>
    </message>
    <message>
        <source>Only %1 of the %2 areas asked for went within %3 squares. Use a larger frame, or another seed.</source>
        <translation>Nur %1 der %2 gewünschten Bereiche passten in %3 Felder. Nimm einen größeren Rahmen oder einen anderen Seed.</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Deine Würfel</translation>
    </message>
    <message>
        <source>By the rules, your %1 is rolled again.</source>
        <translation>Nach den Regeln wird deine %1 neu gewürfelt.</translation>
    </message>
    <message>
        <source>Roll a d%1 for %2.</source>
        <translation>Wirf einen W%1 für %2.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>Or type it</source>
        <translation>Oder eintippen</translation>
    </message>
    <message>
        <source>Roll this one for me</source>
        <translation>Diesen für mich würfeln</translation>
    </message>
    <message>
        <source>The roll is called off.</source>
        <translation>Der Wurf ist abgebrochen.</translation>
    </message>
    <message>
        <source>Print it smaller?</source>
        <translation>Kleiner drucken?</translation>
    </message>
    <message>
        <source>Print it smaller</source>
        <translation>Kleiner drucken</translation>
    </message>
    <message>
        <source>None of the pages is in that range.</source>
        <translation>Keine der Seiten liegt in diesem Bereich.</translation>
    </message>
    <message>
        <source>The printer did not take the pages: %1</source>
        <translation>Der Drucker hat die Seiten nicht angenommen: %1</translation>
    </message>
    <message>
        <source>The page is %1 mm, and the printer&apos;s paper is %2 mm. It would be printed at %3 % of its size.</source>
        <translation>Die Seite misst %1 mm, das Papier des Druckers %2 mm. Sie würde mit %3 % ihrer Größe gedruckt.</translation>
    </message>
    <message>
        <source>For true scale, print a battle map on this paper instead.</source>
        <translation>Für den wahren Maßstab drucke stattdessen einen Bodenplan auf diesem Papier.</translation>
    </message>
    <message>
        <source>%1 holds what you wrote, drew or changed.</source>
        <translation>%1 enthält, was du geschrieben, gezeichnet oder geändert hast.</translation>
    </message>
    <message>
        <source>Starting again would take away something of yours.</source>
        <translation>Ein Neubeginn würde etwas von dir entfernen.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Start rolling</source>
        <translation>Loswürfeln</translation>
    </message>
    <message>
        <source>A fresh one</source>
        <translation>Ein neuer</translation>
    </message>
    <message>
        <source>Every roll waits for my own dice</source>
        <translation>Jeder Wurf wartet auf meine Würfel</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Roll on</source>
        <translation>Weiterwürfeln</translation>
    </message>
    <message>
        <source>Enlarge the map from an open exit, or through a wall that has room.</source>
        <translation>Erweitert die Karte an einem offenen Ausgang oder durch eine Wand mit Platz dahinter.</translation>
    </message>
    <message>
        <source>Every roll waits for your dice, and asks for them one at a time.</source>
        <translation>Jeder Wurf wartet auf deine Würfel und fragt sie einzeln ab.</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Eigene Würfel</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>Optionen für %1</translation>
    </message>
    <message>
        <source>Copy a real throw</source>
        <translation>Echten Wurf übertragen</translation>
    </message>
    <message>
        <source>Click the sheet to add a die. Drag one to move it, Shift-drag to spin it, or right-click to turn or remove it.</source>
        <translation>Ein Klick aufs Blatt fügt einen Würfel hinzu. Ziehen verschiebt ihn, Umschalt+Ziehen dreht ihn, Rechtsklick wendet oder entfernt ihn.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>This run has finished, so changing %1 applies only to the next.</source>
        <translation>Dieser Durchlauf ist beendet, daher gilt die Änderung von %1 erst für den nächsten.</translation>
    </message>
    <message>
        <source>This run has begun, so changing %1 applies only to the next.</source>
        <translation>Dieser Durchlauf hat begonnen, daher gilt die Änderung von %1 erst für den nächsten.</translation>
    </message>
    <message>
        <source>Drag a room to move it, a tunnel to bend it, or rock to select. Shift-click adds, and Shift-drag selects inside a room. Right-click for more. Space-drag pans.</source>
        <translation>Ziehen verschiebt Räume, biegt Tunnel und wählt im Fels aus. Umschalt+Klick ergänzt, Umschalt+Ziehen wählt im Raum aus. Rechtsklick für mehr. Leertaste+Ziehen verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>&amp;Ask for my dice at every roll</source>
        <translation>Bei jedem Wurf nach meinen Würfeln &amp;fragen</translation>
    </message>
    <message>
        <source>That would pinch the room in two. To divide it, use Split or carve it.</source>
        <translation>Das würde den Raum abschnüren. Zum Teilen zerschneide ihn oder schneide etwas heraus.</translation>
    </message>
    <message>
        <source>Line %1 has a letter that cannot be read.</source>
        <translation>Zeile %1 enthält ein Zeichen, das sich nicht lesen lässt.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, so the whole file is read as Windows-1252. Check its accents.</source>
        <translation>Zeile %1 ist kein UTF-8, daher wird die ganze Datei als Windows-1252 gelesen. Prüfe die Umlaute.</translation>
    </message>
    <message>
        <source>it is from Dungeon Scrawl, whose files Pipdelve does not read. Export a picture there, and lay it under the map as a sketch.</source>
        <translation>sie stammt aus Dungeon Scrawl, dessen Dateien Pipdelve nicht liest. Exportiere dort ein Bild und lege es als Skizze unter die Karte.</translation>
    </message>
    <message>
        <source>it is a workbook. Import its tables under Roll › Tables and decks, or its monsters under Map › Bestiary.</source>
        <translation>es ist eine Arbeitsmappe. Importiere ihre Tabellen unter Würfeln › Tabellen und Decks oder ihre Monster unter Karte › Bestiarium.</translation>
    </message>
    <message>
        <source>it is GeoJSON, such as a village or a city from Watabou. Only that site&apos;s dungeons can be imported.</source>
        <translation>es ist GeoJSON, etwa ein Dorf oder eine Stadt von Watabou. Von dort lassen sich nur Dungeons importieren.</translation>
    </message>
    <message>
        <source>it is a RollTable from Foundry. Import it under Roll › Tables and decks.</source>
        <translation>es ist eine RollTable aus Foundry. Importiere sie unter Würfeln › Tabellen und Decks.</translation>
    </message>
    <message>
        <source>it is a list of monsters. Import it under Map › Bestiary.</source>
        <translation>es ist eine Liste von Monstern. Importiere sie unter Karte › Bestiarium.</translation>
    </message>
    <message>
        <source>An area holds up to %L1 kinds of creature, and from 1 to %L2 of each.</source>
        <translation>Ein Bereich fasst bis zu %L1 Arten von Kreaturen, und von jeder 1 bis %L2.</translation>
    </message>
    <message>
        <source>Bands of monsters</source>
        <translation>Monsterbanden</translation>
    </message>
    <message>
        <source>Their hoards</source>
        <translation>Ihre Horte</translation>
    </message>
    <message>
        <source>Blocked ways</source>
        <translation>Versperrte Wege</translation>
    </message>
    <message>
        <source>Large caves</source>
        <translation>Große Höhlen</translation>
    </message>
    <message>
        <source>Small caves</source>
        <translation>Kleine Höhlen</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Built crossings</source>
        <translation>Gemauerte Kreuzungen</translation>
    </message>
    <message>
        <source>Built dead ends</source>
        <translation>Gemauerte Sackgassen</translation>
    </message>
    <message>
        <source>Great halls</source>
        <translation>Große Hallen</translation>
    </message>
    <message>
        <source>Small rooms</source>
        <translation>Kleine Räume</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Gänge</translation>
    </message>
    <message>
        <source>%1: encounters</source>
        <translation>%1: Begegnungen</translation>
    </message>
    <message>
        <source>%1: omens</source>
        <translation>%1: Omen</translation>
    </message>
    <message>
        <source>%1: rooms</source>
        <translation>%1: Räume</translation>
    </message>
    <message>
        <source>%1: traps</source>
        <translation>%1: Fallen</translation>
    </message>
    <message>
        <source>%1: treasure</source>
        <translation>%1: Schätze</translation>
    </message>
    <message>
        <source>Encounter cards</source>
        <translation>Begegnungskarten</translation>
    </message>
    <message>
        <source>Modifier cards</source>
        <translation>Modifikatorkarten</translation>
    </message>
    <message>
        <source>Treasure cards</source>
        <translation>Schatzkarten</translation>
    </message>
    <message>
        <source>Cups, of any rank</source>
        <translation>Kelche, jeder Rang</translation>
    </message>
    <message>
        <source>The major arcana</source>
        <translation>Die großen Arkana</translation>
    </message>
    <message>
        <source>Vermin</source>
        <translation>Ungeziefer</translation>
    </message>
    <message>
        <source>Alcoves</source>
        <translation>Nischen</translation>
    </message>
    <message>
        <source>What is in the water</source>
        <translation>Was im Wasser ist</translation>
    </message>
    <message>
        <source>Names of towns</source>
        <translation>Ortsnamen</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Höhlen</translation>
    </message>
    <message>
        <source>Dungeons</source>
        <translation>Dungeons</translation>
    </message>
    <message>
        <source>Wildernesses</source>
        <translation>Wildnisse</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Erste Wörter</translation>
    </message>
    <message>
        <source>Moods</source>
        <translation>Stimmungen</translation>
    </message>
    <message>
        <source>Names of people</source>
        <translation>Personennamen</translation>
    </message>
    <message>
        <source>Dressing</source>
        <translation>Ausstattung</translation>
    </message>
    <message>
        <source>Hoards</source>
        <translation>Horte</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>%1, low danger</source>
        <translation>%1, geringe Gefahr</translation>
    </message>
    <message>
        <source>%1, medium danger</source>
        <translation>%1, mittlere Gefahr</translation>
    </message>
    <message>
        <source>%1, high danger</source>
        <translation>%1, hohe Gefahr</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Symbols to draw</source>
        <translation>Zu zeichnende Symbole</translation>
    </message>
    <message>
        <source>What clues call it</source>
        <translation>Name in Hinweisen</translation>
    </message>
    <message>
        <source>Its secret</source>
        <translation>Sein Geheimnis</translation>
    </message>
    <message>
        <source>A creature needs a name.</source>
        <translation>Eine Kreatur braucht einen Namen.</translation>
    </message>
    <message>
        <source>“%1” has more than the limit of %L2 characters.</source>
        <translation>„%1“ überschreitet die Grenze von %L2 Zeichen.</translation>
    </message>
    <message>
        <source>%L1 XP</source>
        <translation>%L1 EP</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>One column must have the creatures&apos; names.</source>
        <translation>Eine Spalte muss die Namen der Kreaturen enthalten.</translation>
    </message>
    <message>
        <source>“%1” under “%2” looks as if a spreadsheet made it a date.</source>
        <translation>„%1“ unter „%2“ sieht aus, als hätte eine Tabellenkalkulation ein Datum daraus gemacht.</translation>
    </message>
    <message>
        <source>“%1” under “%2” gives no experience points.</source>
        <translation>„%1“ unter „%2“ ergibt keine Erfahrungspunkte.</translation>
    </message>
    <message>
        <source>it has more cells than the heading. Check that its numbers are in their columns.</source>
        <translation>sie hat mehr Zellen als die Überschrift. Prüfe, ob die Werte in ihren Spalten stehen.</translation>
    </message>
    <message>
        <source>the name “%1” is taken, so this one is “%2”.</source>
        <translation>der Name „%1“ ist vergeben, daher heißt diese „%2“.</translation>
    </message>
    <message>
        <source>No column is headed “Name”, so the names are taken from column %1.</source>
        <translation>Keine Spalte heißt „Name“, daher kommen die Namen aus Spalte %1.</translation>
    </message>
    <message>
        <source>No row is a heading, so the numbers have no labels.</source>
        <translation>Keine Zeile ist eine Überschrift, daher haben die Werte keine Bezeichnungen.</translation>
    </message>
    <message>
        <source>Row %1 is read as the heading: “%2”</source>
        <translation>Zeile %1 wird als Überschrift gelesen: „%2“</translation>
    </message>
    <message>
        <source>Row %1 is passed over: “%2”</source>
        <translation>Zeile %1 wird übergangen: „%2“</translation>
    </message>
    <message>
        <source>%1 rows from row %2 on are passed over: “%3”</source>
        <translation>%1 Zeilen ab Zeile %2 werden übergangen: „%3“</translation>
    </message>
    <message>
        <source>This is %1, not a table.</source>
        <translation>Das ist %1, keine Tabelle.</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 with no mark. Save it as UTF-8.</source>
        <translation>Das ist keine Textdatei, oder UTF-16 ohne Kennung. Speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 columns, or of %L2 cells.</source>
        <translation>Die Grenze von %L1 Spalten oder %L2 Zellen ist überschritten.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 tables.</source>
        <translation>Die Grenze von %L1 Tabellen ist überschritten.</translation>
    </message>
    <message>
        <source>This is an old or a locked workbook. Save it as xlsx, ods or CSV, with no password.</source>
        <translation>Das ist eine alte oder geschützte Arbeitsmappe. Speichere sie ohne Passwort als xlsx, ods oder CSV.</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>of a creature</comment>
        <translation>Typ</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Saves and skills</source>
        <translation>Rettungswürfe und Fertigkeiten</translation>
    </message>
    <message>
        <source>Vulnerable to</source>
        <translation>Anfällig für</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Resistent gegen</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Immun gegen</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sinne</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gesinnung</translation>
    </message>
    <message>
        <source>CR</source>
        <translation>HG</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>Legendary actions</source>
        <translation>Legendäre Aktionen</translation>
    </message>
    <message>
        <source>This is JSON, but neither a list nor a RollTable from Foundry.</source>
        <translation>Das ist JSON, aber weder eine Liste noch eine RollTable aus Foundry.</translation>
    </message>
    <message>
        <source>This is JSON, but it is damaged in line %1.</source>
        <translation>Das ist JSON, aber in Zeile %1 beschädigt.</translation>
    </message>
    <message>
        <source>These parts of the JSON are passed over: %1</source>
        <translation>Diese Teile des JSON werden übergangen: %1</translation>
    </message>
    <message>
        <source>Row %1 is read as the end of row %2: “%3”</source>
        <translation>Zeile %1 wird als Ende von Zeile %2 gelesen: „%3“</translation>
    </message>
    <message>
        <source>The numbers that start the lines do not count up as rolls do, so they are read as text.</source>
        <translation>Die Zahlen am Zeilenanfang zählen nicht wie Würfe aufwärts, daher werden sie als Text gelesen.</translation>
    </message>
    <message>
        <source>Row %1 is read as an entry, but may be a heading: “%2”</source>
        <translation>Zeile %1 wird als Eintrag gelesen, könnte aber eine Überschrift sein: „%2“</translation>
    </message>
    <message>
        <source>The odds come from “%1”, and “%2” is left out.</source>
        <translation>Die Chancen kommen aus „%1“, und „%2“ wird ausgelassen.</translation>
    </message>
    <message>
        <source>The numbers in the column “%1” are read as weights, which say how often each entry comes up.</source>
        <translation>Die Zahlen der Spalte „%1“ werden als Gewichte gelesen: Sie sagen, wie oft jeder Eintrag vorkommt.</translation>
    </message>
    <message>
        <source>No dice are named, so rolls from %1 to %2 are read as %3.</source>
        <translation>Es sind keine Würfel genannt, daher werden Würfe von %1 bis %2 als %3 gelesen.</translation>
    </message>
    <message>
        <source>No dice are named, so every roll from %1 to %2 is read as equally likely.</source>
        <translation>Es sind keine Würfel genannt, daher gilt jeder Wurf von %1 bis %2 als gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>Only one column can give the odds.</source>
        <translation>Nur eine Spalte kann die Chancen angeben.</translation>
    </message>
    <message>
        <source>The odds are rounded, since a weight is a whole number up to %L1.</source>
        <translation>Die Chancen sind gerundet, denn ein Gewicht ist eine ganze Zahl bis %L1.</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>a column</comment>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Roll, up to</source>
        <translation>Wurf, bis</translation>
    </message>
    <message>
        <source>Labelled field</source>
        <translation>Feld mit Bezeichnung</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Number appearing</source>
        <translation>Anzahl je Begegnung</translation>
    </message>
    <message>
        <source>Experience points</source>
        <translation>Erfahrungspunkte</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Herausforderung</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>The columns differ in length, so each is read as a list of its own under its first row. The last table has them all.</source>
        <translation>Die Spalten sind verschieden lang, daher wird jede als eigene Liste unter ihrer ersten Zeile gelesen. Die letzte Tabelle enthält alle.</translation>
    </message>
    <message>
        <source>No table has the name in these braces, so they stay as text: %1</source>
        <translation>Keine Tabelle trägt den Namen in diesen Klammern, daher bleiben sie Text: %1</translation>
    </message>
    <message>
        <source>The workbook is damaged in “%1”.</source>
        <translation>Die Arbeitsmappe ist in „%1“ beschädigt.</translation>
    </message>
    <message>
        <source>It seems to be a workbook, but %1</source>
        <translation>Es scheint eine Arbeitsmappe zu sein, aber %1</translation>
    </message>
    <message>
        <source>This is a zip archive, but no xlsx or ods workbook.</source>
        <translation>Das ist ein Zip-Archiv, aber keine xlsx- oder ods-Arbeitsmappe.</translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s)</source>
        <translation>
            <numerusform>%n Kreatur</numerusform>
            <numerusform>%n Kreaturen</numerusform>
        </translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Wie gedruckt</translation>
    </message>
    <message>
        <source>Import a spreadsheet with a row for each creature and any columns that you like, paste one, or write a new creature.</source>
        <translation>Importiere eine Tabelle mit einer Zeile je Kreatur und beliebigen Spalten, füge eine ein oder schreibe eine neue Kreatur.</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiarium</translation>
    </message>
    <message>
        <source>Import creatures</source>
        <translation>Kreaturen importieren</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Liste einfügen…</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>Neue Kreatur</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Put in %1</source>
        <translation>Setzen in %1</translation>
    </message>
    <message>
        <source>Put in the passage</source>
        <translation>In den Gang setzen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Only save</source>
        <translation>Nur speichern</translation>
    </message>
    <message>
        <source>To put a creature in an area, click the area and use Add a creature under Details.</source>
        <translation>Um eine Kreatur in einen Bereich zu setzen, klicke ihn an und nutze „Kreatur hinzufügen“ unter Details.</translation>
    </message>
    <message>
        <source>That has no creatures.</source>
        <translation>Darin sind keine Kreaturen.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n of these creatures already, with other numbers.</source>
        <translation>
            <numerusform>%n dieser Kreaturen hast du schon, mit anderen Werten.</numerusform>
            <numerusform>%n dieser Kreaturen hast du schon, mit anderen Werten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the new numbers</source>
        <translation>Neue Werte übernehmen</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Add to the bestiary</source>
        <translation>Ins Bestiarium</translation>
    </message>
    <message>
        <source>Add all that are ticked</source>
        <translation>Alle angehakten hinzufügen</translation>
    </message>
    <message>
        <source>Two creatures have the name “%1”.</source>
        <translation>Zwei Kreaturen heißen „%1“.</translation>
    </message>
    <message>
        <source>Add a creature</source>
        <translation>Kreatur hinzufügen</translation>
    </message>
    <message>
        <source>Change creatures</source>
        <translation>Kreaturen ändern</translation>
    </message>
    <message>
        <source>Close without keeping your changes to the bestiary?</source>
        <translation>Schließen, ohne die Änderungen am Bestiarium zu behalten?</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Its numbers</source>
        <translation>Ihre Werte</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>of a number</comment>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Type in the empty row to add a number. Its dice are printed as they stand.</source>
        <translation>Schreibe in die leere Zeile, um einen Wert hinzuzufügen. Seine Würfel werden gedruckt, wie sie dastehen.</translation>
    </message>
    <message>
        <source>From 1 to %1</source>
        <translation>Von 1 bis %1</translation>
    </message>
    <message>
        <source>Rolled on</source>
        <translation>Gewürfelt mit</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>As it is read</source>
        <translation>So wird es gelesen</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Above each column, say what it holds.</source>
        <translation>Gib über jeder Spalte an, was sie enthält.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Cells are parted by</source>
        <translation>Zellen getrennt durch</translation>
    </message>
    <message>
        <source>What is found</source>
        <translation>Was erkannt wird</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Kommas</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Semikolons</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulatoren</translation>
    </message>
    <message>
        <source>Upright bars</source>
        <translation>Senkrechte Striche</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Even odds</source>
        <translation>Gleiche Chancen</translation>
    </message>
    <message>
        <source>No heading</source>
        <translation>Keine Überschrift</translation>
    </message>
    <message>
        <source>Spreadsheets and lists (%1);;All files (*)</source>
        <translation>Tabellen und Listen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The passage to %1</source>
        <translation>Der Gang zu %1</translation>
    </message>
    <message>
        <source>Nothing else is there to reroll.</source>
        <translation>Sonst gibt es dort nichts neu zu würfeln.</translation>
    </message>
    <message numerus="yes">
        <source>%n entry/entries</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Add to “%1”</source>
        <translation>Zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>„%1“ ersetzen</translation>
    </message>
    <message>
        <source>As a new table</source>
        <translation>Als neue Tabelle</translation>
    </message>
    <message>
        <source>All that are ticked, as new tables</source>
        <translation>Alle angehakten als neue Tabellen</translation>
    </message>
    <message>
        <source>Search names and entries</source>
        <translation>Namen und Einträge durchsuchen</translation>
    </message>
    <message>
        <source>Save my tables, pieces and creatures</source>
        <translation>Meine Tabellen, Teile und Kreaturen speichern</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Eingefügt</translation>
    </message>
    <message>
        <source>The weight is the number of copies. Dice such as 2d6 are rolled, but not `2d6`. Write {%1} in another table to draw from this one.</source>
        <translation>Das Gewicht ist die Zahl der Exemplare. Würfel wie 2d6 werden geworfen, `2d6` aber nicht. Schreibe {%1} in eine andere Tabelle, um aus dieser zu ziehen.</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add a creature…</source>
        <translation>Kreatur hinzufügen…</translation>
    </message>
    <message>
        <source>A geomorph moves by whole blocks of five squares. Hold Alt to move it by single squares.</source>
        <translation>Ein Geomorph bewegt sich um ganze Blöcke zu fünf Feldern. Mit Alt geht es feldweise.</translation>
    </message>
    <message>
        <source>The table has no row %1 to be its heading.</source>
        <translation>Die Tabelle hat keine Zeile %1, die ihre Überschrift sein könnte.</translation>
    </message>
    <message>
        <source>--columns takes one of %1 for each of the %2 columns, with commas between.</source>
        <translation>--columns erwartet für jede der %2 Spalten eines von %1, mit Kommas dazwischen.</translation>
    </message>
    <message>
        <source>The file has %1 tables, and this is the first. Choose another with --pick.</source>
        <translation>Die Datei hat %1 Tabellen, und dies ist die erste. Wähle eine andere mit --pick.</translation>
    </message>
    <message>
        <source>Table %1, “%2”, is passed over. Choose it with --pick.</source>
        <translation>Tabelle %1, „%2“, wird übergangen. Wähle sie mit --pick.</translation>
    </message>
    <message>
        <source>Heading: row %1</source>
        <translation>Überschrift: Zeile %1</translation>
    </message>
    <message>
        <source>Rolled on %1</source>
        <translation>Gewürfelt mit %1</translation>
    </message>
    <message>
        <source>bestiary is followed by check, not “%1”.</source>
        <translation>Auf bestiary folgt check, nicht „%1“.</translation>
    </message>
    <message>
        <source>&amp;Bestiary…</source>
        <translation>&amp;Bestiarium…</translation>
    </message>
    <message>
        <source>The column “%1” has no numbers, so it gives no odds.</source>
        <translation>Die Spalte „%1“ enthält keine Zahlen und gibt daher keine Chancen an.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Felsstufe</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>Bare rock</source>
        <translation>Nackter Fels</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>Steinplatten</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Dielen</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Hand-drawn line</source>
        <translation>Handgezeichneter Strich</translation>
    </message>
    <message>
        <source>Colours and light</source>
        <translation>Farben und Licht</translation>
    </message>
    <message>
        <source>Rock by the walls</source>
        <translation>Fels an den Wänden</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbig</translation>
    </message>
    <message>
        <source>A frame round the map</source>
        <translation>Rahmen um die Karte</translation>
    </message>
    <message>
        <source>Save as my own…</source>
        <translation>Als eigenen Stil speichern…</translation>
    </message>
    <message>
        <source>My styles</source>
        <translation>Meine Stile</translation>
    </message>
    <message>
        <source>Save a style</source>
        <translation>Stil speichern</translation>
    </message>
    <message>
        <source>“%1” is a built-in style. Give yours another name.</source>
        <translation>„%1“ ist ein mitgelieferter Stil. Gib deinem einen anderen Namen.</translation>
    </message>
    <message>
        <source>Replace your style “%1”?</source>
        <translation>Deinen Stil „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Delete your style “%1”?</source>
        <translation>Deinen Stil „%1“ löschen?</translation>
    </message>
    <message>
        <source>Maps that use it keep their look.</source>
        <translation>Karten, die ihn verwenden, behalten ihr Aussehen.</translation>
    </message>
    <message>
        <source>You have no style of your own yet. Change one, and save it.</source>
        <translation>Du hast noch keinen eigenen Stil. Ändere einen und speichere ihn.</translation>
    </message>
    <message>
        <source>Save my styles</source>
        <translation>Meine Stile speichern</translation>
    </message>
    <message>
        <source>That pack holds no style.</source>
        <translation>Dieses Paket enthält keinen Stil.</translation>
    </message>
    <message>
        <source>Height in metres</source>
        <translation>Höhe in Metern</translation>
    </message>
    <message>
        <source>Height in feet</source>
        <translation>Höhe in Fuß</translation>
    </message>
    <message>
        <source>Swap high and low</source>
        <translation>Oben und unten tauschen</translation>
    </message>
    <message>
        <source>Drag from wall to wall, with the low side on your right. Across water it is a waterfall.</source>
        <translation>Zieh von Wand zu Wand, mit der tiefen Seite zu deiner Rechten. Quer durch Wasser entsteht ein Wasserfall.</translation>
    </message>
    <message>
        <source>Drag from wall to wall, with the low side on your right.</source>
        <translation>Zieh von Wand zu Wand, mit der tiefen Seite zu deiner Rechten.</translation>
    </message>
    <message>
        <source>Drag down the middle of the steps, from the top to the bottom.</source>
        <translation>Zieh mitten über die Stufen, von der obersten zur untersten.</translation>
    </message>
    <message>
        <source>Drag from one bank to the other. Alt stops snapping.</source>
        <translation>Zieh von einem Ufer zum anderen. Mit Alt ohne Einrasten.</translation>
    </message>
    <message>
        <source>Drag along its course, downstream, through as many areas as you like. Esc cancels.</source>
        <translation>Zieh den Lauf stromabwärts entlang, durch beliebig viele Bereiche. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag to paint. It is cut off at the walls. Esc cancels.</source>
        <translation>Zieh zum Malen. Das Gelände endet an den Wänden. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Erase terrain</source>
        <translation>Gelände radieren</translation>
    </message>
    <message>
        <source>Reshape terrain</source>
        <translation>Gelände umformen</translation>
    </message>
    <message>
        <source>Drag to move this part of its edge.</source>
        <translation>Ziehen verschiebt diesen Teil des Rands.</translation>
    </message>
    <message>
        <source>Draw round it</source>
        <translation>Umranden</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>crawl</source>
        <translation>Kriechgang</translation>
    </message>
    <message>
        <source>chimney</source>
        <translation>Kamin</translation>
    </message>
    <message>
        <source>window</source>
        <translation>Felsfenster</translation>
    </message>
    <message>
        <source>A passage swells or pinches past all measure.</source>
        <translation>Ein Gang weitet oder verengt sich über jedes Maß.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Rundwege</translation>
    </message>
    <message>
        <source>At the end, crawls join areas that lie close but far apart by the tunnels.</source>
        <translation>Am Ende verbinden Kriechgänge Bereiche, die nah beieinanderliegen, durch die Tunnel aber weit voneinander entfernt sind.</translation>
    </message>
    <message>
        <source>The stream sinks here.</source>
        <translation>Hier versickert der Bach.</translation>
    </message>
    <message>
        <source>A stream rises here.</source>
        <translation>Hier entspringt ein Bach.</translation>
    </message>
    <message>
        <source>A stream runs from %1 to %2.</source>
        <translation>Ein Bach fließt von %1 nach %2.</translation>
    </message>
    <message>
        <source>There is no room for those two cards to change places.</source>
        <translation>Zum Tauschen dieser beiden Karten fehlt der Platz.</translation>
    </message>
    <message>
        <source>That was the last open exit, so a tunnel is opened from %1.</source>
        <translation>Das war der letzte offene Ausgang, also wird von %1 aus ein Tunnel geöffnet.</translation>
    </message>
    <message>
        <source>Mapped ground hems in the exit to %1, so it is only a blind arch.</source>
        <translation>Kartiertes Gebiet versperrt den Ausgang (Ziel: %1), also ist er nur ein Blendbogen.</translation>
    </message>
    <message>
        <source>A window joins %1 and %2.</source>
        <translation>Ein Felsfenster verbindet %1 und %2.</translation>
    </message>
    <message>
        <source>A chimney joins %1 and %2.</source>
        <translation>Ein Kamin verbindet %1 und %2.</translation>
    </message>
    <message>
        <source>A crawl joins %1 and %2.</source>
        <translation>Ein Kriechgang verbindet %1 und %2.</translation>
    </message>
    <message>
        <source>Exits left over</source>
        <translation>Übrige Ausgänge</translation>
    </message>
    <message>
        <source>What becomes of the exits that are still open at the most areas.</source>
        <translation>Was mit den Ausgängen geschieht, die bei der Höchstzahl an Bereichen noch offen sind.</translation>
    </message>
    <message>
        <source>Leave them open</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>Wall them up</source>
        <translation>Zumauern</translation>
    </message>
    <message>
        <source>Suit a page</source>
        <translation>Passend für eine Seite</translation>
    </message>
    <message>
        <source>Turn and place what is rolled so that the map stays compact.</source>
        <translation>Dreht und setzt das Gewürfelte so, dass die Karte kompakt bleibt.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n area(s), so the exits left over are closed.</source>
        <translation>
            <numerusform>Das macht %n Bereich, also werden die übrigen Ausgänge geschlossen.</numerusform>
            <numerusform>Das macht %n Bereiche, also werden die übrigen Ausgänge geschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no scene, symbol or terrain, or is not set out in a way that is known.</source>
        <translation>„%1“ ist weder Szene noch Symbol noch Gelände, oder die Anordnung ist unbekannt.</translation>
    </message>
    <message>
        <source>There is no room for that here.</source>
        <translation>Dafür ist hier kein Platz.</translation>
    </message>
    <message>
        <source>Lived in</source>
        <translation>Wohnräume</translation>
    </message>
    <message>
        <source>Work and stores</source>
        <translation>Arbeit und Vorräte</translation>
    </message>
    <message>
        <source>Sacred and magical</source>
        <translation>Heiliges und Magisches</translation>
    </message>
    <message>
        <source>The dead</source>
        <translation>Die Toten</translation>
    </message>
    <message>
        <source>Lairs</source>
        <translation>Unterschlüpfe</translation>
    </message>
    <message>
        <source>Nature and ruin</source>
        <translation>Natur und Verfall</translation>
    </message>
    <message numerus="yes">
        <source>Not all of it fits in %n room(s).</source>
        <translation>
            <numerusform>In %n Raum passt nicht alles hinein.</numerusform>
            <numerusform>In %n Räume passt nicht alles hinein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Furnish as</source>
        <translation>Einrichten als</translation>
    </message>
    <message>
        <source>Search for a scene, or a thing in one</source>
        <translation>Szene oder Gegenstand darin suchen</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>&amp;Another way</source>
        <translation>&amp;Anders anordnen</translation>
    </message>
    <message>
        <source>Furnish</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>It replaces what was rolled there. What you placed yourself stays, and so does the text of the key.</source>
        <translation>Das ersetzt, was dort gewürfelt wurde. Was du selbst gesetzt hast, bleibt, und ebenso der Text der Raumliste.</translation>
    </message>
    <message>
        <source>No scene has that.</source>
        <translation>Das kommt in keiner Szene vor.</translation>
    </message>
    <message>
        <source>Not all of it fits in %1.</source>
        <translation>In %1 passt nicht alles hinein.</translation>
    </message>
    <message>
        <source>Add loops</source>
        <translation>Rundwege hinzufügen</translation>
    </message>
    <message>
        <source>No loop was added. This level has its share of them, or no two areas lie close and three or more links apart.</source>
        <translation>Kein Rundweg hinzugefügt. Diese Ebene hat schon genug, oder es gibt keine zwei nahen Bereiche, die drei oder mehr Verbindungen auseinanderliegen.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n loop(s).</source>
        <translation>
            <numerusform>%n Rundweg hinzugefügt.</numerusform>
            <numerusform>%n Rundwege hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Furnish as…</source>
        <translation>&amp;Einrichten als…</translation>
    </message>
    <message>
        <source>Add &amp;loops</source>
        <translation>&amp;Rundwege hinzufügen</translation>
    </message>
    <message>
        <source>an %1</source>
        <comment>one creature</comment>
        <translation>1 %1</translation>
    </message>
    <message>
        <source>a %1</source>
        <comment>one creature</comment>
        <translation>1 %1</translation>
    </message>
    <message>
        <source>Old-school</source>
        <translation>Old School</translation>
    </message>
    <message>
        <source>Fifth edition</source>
        <translation>Fünfte Edition</translation>
    </message>
    <message>
        <source>Among the belongings here: %1.</source>
        <translation>Unter den Habseligkeiten hier: %1.</translation>
    </message>
    <message>
        <source>%1: what opens its door is in %2, which cannot be reached without passing that door.</source>
        <translation>%1: Was die Tür öffnet, liegt in %2, und dorthin kommt man nur durch diese Tür.</translation>
    </message>
    <message>
        <source>%1: nothing opens its locked door. Tie up the adventure.</source>
        <translation>%1: Nichts öffnet die verschlossene Tür. Verknüpfe das Abenteuer.</translation>
    </message>
    <message>
        <source>%1: the other end of its thread (%2) is gone. Tie up the adventure, or move the thread.</source>
        <translation>%1: Das andere Ende des Fadens (%2) fehlt. Verknüpfe das Abenteuer oder verlege den Faden.</translation>
    </message>
    <message>
        <source>%1: what its thread (%2) leads to is no longer there. Tie up the adventure.</source>
        <translation>%1: Wohin der Faden (%2) führt, ist nichts mehr. Verknüpfe das Abenteuer.</translation>
    </message>
    <message>
        <source>%1 is nowhere on the map. Tie up the adventure.</source>
        <translation>%1 ist nirgends auf der Karte. Verknüpfe das Abenteuer.</translation>
    </message>
    <message>
        <source>%1: the boss cannot be reached from the entrance, unless by a secret way.</source>
        <translation>%1: Der Boss ist vom Eingang aus höchstens über einen Geheimweg erreichbar.</translation>
    </message>
    <message>
        <source>%1: its creatures come to %L2 XP, and more than %L3 is too hard for the party.</source>
        <translation>%1: Die Kreaturen ergeben %L2 EP, und mehr als %L3 ist zu schwer für die Gruppe.</translation>
    </message>
    <message>
        <source>%1: its entry names what the map does not show (%2).</source>
        <translation>%1: Der Eintrag nennt etwas, das die Karte nicht zeigt (%2).</translation>
    </message>
    <message>
        <source>A thread joins two numbered areas of one level.</source>
        <translation>Ein Faden verbindet zwei nummerierte Bereiche derselben Ebene.</translation>
    </message>
    <message>
        <source>That end stays with its door. To have it open another, select that door.</source>
        <translation>Dieses Ende bleibt bei seiner Tür. Soll es eine andere öffnen, wähle jene Tür aus.</translation>
    </message>
    <message>
        <source>Only a door can have a key.</source>
        <translation>Nur eine Tür kann einen Schlüssel haben.</translation>
    </message>
    <message>
        <source>Outside, under a flat stone</source>
        <translation>Draußen, unter einem flachen Stein</translation>
    </message>
    <message>
        <source>Secret way between %1 and %2: %3</source>
        <translation>Geheimweg zwischen %1 und %2: %3</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>In the summary</source>
        <translation>In der Übersicht</translation>
    </message>
    <message>
        <source>A true rumour</source>
        <translation>Ein wahres Gerücht</translation>
    </message>
    <message>
        <source>A false rumour</source>
        <translation>Ein falsches Gerücht</translation>
    </message>
    <message>
        <source>At the other end</source>
        <translation>Am anderen Ende</translation>
    </message>
    <message>
        <source>For the GM</source>
        <translation>Für die SL</translation>
    </message>
    <message>
        <source>A hiding place</source>
        <translation>Ein Versteck</translation>
    </message>
    <message>
        <source>A find that tells of it</source>
        <translation>Ein Fund, der davon erzählt</translation>
    </message>
    <message>
        <source>Where the party meets it</source>
        <translation>Wo die Gruppe darauf stößt</translation>
    </message>
    <message>
        <source>pasts</source>
        <translation>Vorgeschichten</translation>
    </message>
    <message>
        <source>prizes</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Was es ist</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>passages</source>
        <translation>Gänge</translation>
    </message>
    <message>
        <source>blocked ways</source>
        <translation>versperrte Wege</translation>
    </message>
    <message>
        <source>clutter for large rooms</source>
        <translation>Gerümpel für große Räume</translation>
    </message>
    <message>
        <source>traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>Schätze</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>On the door</source>
        <translation>An der Tür</translation>
    </message>
    <message>
        <source>tells of secret doors</source>
        <translation>Anzeichen für Geheimtüren</translation>
    </message>
    <message>
        <source>traps on doors</source>
        <translation>Fallen an Türen</translation>
    </message>
    <message>
        <source>warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>people</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>What they want</source>
        <translation>Was sie wollen</translation>
    </message>
    <message>
        <source>creatures</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Plural</source>
        <translation>Plural</translation>
    </message>
    <message>
        <source>special geomorphs</source>
        <translation>besondere Geomorphe</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>They are called</source>
        <translation>Name der Schar</translation>
    </message>
    <message>
        <source>When met</source>
        <translation>Bei der Begegnung</translation>
    </message>
    <message>
        <source>Weakness</source>
        <translation>Schwäche</translation>
    </message>
    <message>
        <source>plots</source>
        <translation>Komplotte</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Aufhänger</translation>
    </message>
    <message>
        <source>If the party wins</source>
        <translation>Wenn die Gruppe siegt</translation>
    </message>
    <message>
        <source>doings</source>
        <translation>Tätigkeiten</translation>
    </message>
    <message>
        <source>wanderings</source>
        <translation>Streifzüge</translation>
    </message>
    <message>
        <source>signs</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>omens</source>
        <translation>Omen</translation>
    </message>
    <message>
        <source>twists</source>
        <translation>Wendungen</translation>
    </message>
    <message>
        <source>rivalries</source>
        <translation>Rivalitäten</translation>
    </message>
    <message>
        <source>false rumours</source>
        <translation>falsche Gerüchte</translation>
    </message>
    <message>
        <source>hiding places</source>
        <translation>Verstecke</translation>
    </message>
    <message>
        <source>stairs</source>
        <translation>Treppen</translation>
    </message>
    <message>
        <source>features</source>
        <translation>Besonderheiten</translation>
    </message>
    <message>
        <source>causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Throughout</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>part %1 (%2) is missing. Parts have | between them.</source>
        <translation>Teil %1 (%2) fehlt. Zwischen den Teilen steht |.</translation>
    </message>
    <message>
        <source>“%1” is not a challenge, such as 1/4 or 3.</source>
        <translation>„%1“ ist keine Herausforderung wie 1/4 oder 3.</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Krypta</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Prison</source>
        <translation>Kerker</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Kanalisation</translation>
    </message>
    <message>
        <source>Den</source>
        <translation>Bau</translation>
    </message>
    <message>
        <source>Grotto</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Cult</source>
        <translation>Kult</translation>
    </message>
    <message>
        <source>Goblins</source>
        <translation>Goblins</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Bestien</translation>
    </message>
    <message>
        <source>Fey</source>
        <translation>Feenwesen</translation>
    </message>
    <message>
        <source>Constructs</source>
        <translation>Konstrukte</translation>
    </message>
    <message>
        <source>Scalefolk</source>
        <translation>Schuppenvolk</translation>
    </message>
    <message>
        <source>Giants</source>
        <translation>Riesen</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Any adventure</source>
        <translation>Jedes Abenteuer</translation>
    </message>
    <message>
        <source>“%1” cannot be used in an adventure without the table “%2”.</source>
        <translation>„%1“ lässt sich ohne die Tabelle „%2“ in keinem Abenteuer verwenden.</translation>
    </message>
    <message>
        <source>This level has no area yet. Draw or roll some first.</source>
        <translation>Diese Ebene hat noch keinen Bereich. Zeichne oder würfle zuerst welche.</translation>
    </message>
    <message>
        <source>These are the lower depths of {place}, where %1 sends whatever is taken above, and from where the orders come.</source>
        <translation>Dies sind die Tiefen von {place}. Hierher schickt %1 alles, was oben erbeutet wird, und von hier kommen die Befehle.</translation>
    </message>
    <message>
        <source>The adventure is to have only your own creatures, but your bestiary has none with experience points, a challenge or hit dice.</source>
        <translation>Das Abenteuer soll nur deine eigenen Kreaturen haben, aber dein Bestiarium enthält keine mit Erfahrungspunkten, Herausforderung oder Trefferwürfeln.</translation>
    </message>
    <message>
        <source>The adventure: site %1, state %2, residents %3 under %4, rivals %5.</source>
        <translation>Das Abenteuer: Schauplatz %1, Zustand %2, Bewohner %3 unter %4, Rivalen %5.</translation>
    </message>
    <message>
        <source>none so far</source>
        <translation>bisher keine</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The adventure is tied up: {leader} is in %1, with {prize}.</source>
        <translation>Das Abenteuer ist verknüpft: {leader} ist in %1, mit {prize}.</translation>
    </message>
    <message>
        <source>The adventure is tied up: {leader} is in %1, and {prize} is locked in %2.</source>
        <translation>Das Abenteuer ist verknüpft: {leader} ist in %1, und {prize} liegt in %2 unter Verschluss.</translation>
    </message>
    <message>
        <source>Someone from %1, %2.</source>
        <translation>Jemand aus %1, %2.</translation>
    </message>
    <message>
        <source>%1 from %2, %3.</source>
        <translation>%1 aus %2, %3.</translation>
    </message>
    <message>
        <source>Hidden here</source>
        <translation>Hier versteckt</translation>
    </message>
    <message>
        <source>Weakness: %1</source>
        <translation>Schwäche: %1</translation>
    </message>
    <message>
        <source>The plot: %1</source>
        <translation>Das Komplott: %1</translation>
    </message>
    <message>
        <source>{leader} is glimpsed here, and withdraws at once to %1.</source>
        <translation>{leader} ist hier kurz zu sehen und zieht sich sofort nach %1 zurück.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Keine Änderung.</translation>
    </message>
    <message>
        <source>Nothing here.</source>
        <translation>Hier ist nichts.</translation>
    </message>
    <message>
        <source>also here: %1</source>
        <translation>außerdem hier: %1</translation>
    </message>
    <message>
        <source>ledge</source>
        <translation>Felskante</translation>
    </message>
    <message>
        <source>%L1 gold</source>
        <translation>%L1 Goldmünzen</translation>
    </message>
    <message>
        <source>a save against breath</source>
        <translation>ein Rettungswurf gegen Odem</translation>
    </message>
    <message>
        <source>a save against poison</source>
        <translation>ein Rettungswurf gegen Gift</translation>
    </message>
    <message>
        <source>a save against spells</source>
        <translation>ein Rettungswurf gegen Zauber</translation>
    </message>
    <message>
        <source>a test of agility</source>
        <translation>eine Probe auf Gewandtheit</translation>
    </message>
    <message>
        <source>a test of toughness</source>
        <translation>eine Probe auf Zähigkeit</translation>
    </message>
    <message>
        <source>a test of will</source>
        <translation>eine Probe auf Willenskraft</translation>
    </message>
    <message>
        <source>a DC %1 Dexterity save</source>
        <translation>ein Geschicklichkeitsrettungswurf (SG %1)</translation>
    </message>
    <message>
        <source>a DC %1 Constitution save</source>
        <translation>ein Konstitutionsrettungswurf (SG %1)</translation>
    </message>
    <message>
        <source>a DC %1 Wisdom save</source>
        <translation>ein Weisheitsrettungswurf (SG %1)</translation>
    </message>
    <message>
        <source>%1d6 damage</source>
        <translation>%1W6 Schaden</translation>
    </message>
    <message>
        <source>a place not yet explored</source>
        <translation>einem noch unerkundeten Ort</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>ein Schlüssel</translation>
    </message>
    <message>
        <source>Here is %1, which opens the way into {there}.</source>
        <translation>Hier liegt %1; damit öffnet sich der Weg zu {there}.</translation>
    </message>
    <message>
        <source>({here} opens to %1, from {there}.)</source>
        <translation>({here} öffnet sich hiermit: %1, aus {there}.)</translation>
    </message>
    <message>
        <source>A clue in {here} tells of {there}.</source>
        <translation>Ein Hinweis in {here} erzählt von {there}.</translation>
    </message>
    <message>
        <source>A clue to {here} is in {there}.</source>
        <translation>Ein Hinweis auf {here} liegt in {there}.</translation>
    </message>
    <message>
        <source>Signs in {here} point to {there}.</source>
        <translation>Spuren in {here} führen zu {there}.</translation>
    </message>
    <message>
        <source>Signs of those in {here} are in {there}.</source>
        <translation>Spuren der Bewohner von {here} finden sich in {there}.</translation>
    </message>
    <message>
        <source>Someone in {here} wants what is in {there}.</source>
        <translation>Jemand in {here} will haben, was in {there} ist.</translation>
    </message>
    <message>
        <source>What is in {here} is wanted in {there}.</source>
        <translation>Was in {here} ist, wird in {there} begehrt.</translation>
    </message>
    <message>
        <source>An alarm in {here} brings those in {there}.</source>
        <translation>Ein Alarm in {here} ruft die Bewohner aus {there} herbei.</translation>
    </message>
    <message>
        <source>Those in {here} answer an alarm in {there}.</source>
        <translation>Die Bewohner von {here} folgen einem Alarm in {there}.</translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation>%1 zwischen %2 und %3</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 im %2 von %3</translation>
    </message>
    <message>
        <source>%1 (opens to %2, from %3)</source>
        <translation>%1 (zum Öffnen: %2, aus %3)</translation>
    </message>
    <message>
        <source>{leader} is in %1.</source>
        <translation>{leader} ist in %1.</translation>
    </message>
    <message>
        <source>{leader} is in %1, and {band} are in %2.</source>
        <translation>{leader} ist in %1, und {band} sind in %2.</translation>
    </message>
    <message>
        <source>The plot can be set back in %1.</source>
        <translation>Das Komplott lässt sich in %1 stören.</translation>
    </message>
    <message>
        <source>{prize} is locked in %1.</source>
        <translation>{prize} liegt in %1 unter Verschluss.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a kind of thread, and its words</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 also fits %2.</source>
        <translation>%1 passt auch zu %2.</translation>
    </message>
    <message>
        <source>(False) %1</source>
        <translation>(Falsch) %1</translation>
    </message>
    <message>
        <source>Where it covers the floor, the water is ankle to knee deep.</source>
        <translation>Wo Wasser den Boden bedeckt, ist es knöchel- bis knietief.</translation>
    </message>
    <message>
        <source>Rumours</source>
        <translation>Gerüchte</translation>
    </message>
    <message>
        <source>%1 (See {there}.)</source>
        <translation>%1 (Siehe {there}.)</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>that opens a door</comment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Want</source>
        <translation>Wunsch</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Sound</source>
        <comment>not damaged</comment>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Ruined</source>
        <translation>Verfallen</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Vereist</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>Überwuchert</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Brennend</translation>
    </message>
    <message>
        <source>The lair is in %1.</source>
        <translation>Der Unterschlupf liegt in %1.</translation>
    </message>
    <message>
        <source>Dice that make fewer rooms than this are thrown again.</source>
        <translation>Würfel, die weniger Räume ergeben, werden neu geworfen.</translation>
    </message>
    <message>
        <source>The shapes of the pieces</source>
        <translation>Die Formen der Teile</translation>
    </message>
    <message>
        <source>%1 is at the heart of all that goes on here.</source>
        <translation>%1 steht im Zentrum von allem, was hier vorgeht.</translation>
    </message>
    <message>
        <source>%1 has no part in the others&apos; schemes.</source>
        <translation>%1 hat mit den Plänen der anderen nichts zu tun.</translation>
    </message>
    <message>
        <source>It names nobody who is here now.</source>
        <translation>Genannt wird niemand, der jetzt hier ist.</translation>
    </message>
    <message>
        <source>The way up from %1 was bricked up long ago, and is left off the map.</source>
        <translation>Der Aufgang von %1 wurde vor langer Zeit zugemauert und fehlt auf der Karte.</translation>
    </message>
    <message>
        <source>The way down from %1 was paved over long ago, and is left off the map.</source>
        <translation>Der Abgang von %1 wurde vor langer Zeit überpflastert und fehlt auf der Karte.</translation>
    </message>
    <message>
        <source>An adventure needs a site. Give one, or any.</source>
        <translation>Ein Abenteuer braucht einen Schauplatz. Gib einen an, oder any.</translation>
    </message>
    <message>
        <source>There are rivals: %1, under %2.</source>
        <translation>Es gibt Rivalen: %1, unter %2.</translation>
    </message>
    <message>
        <source>This level is no adventure yet.</source>
        <translation>Diese Ebene ist noch kein Abenteuer.</translation>
    </message>
    <message>
        <source>The boss cannot move to an area that is locked, has been seen, or has another leader.</source>
        <translation>Der Boss kann nicht in einen Bereich, der gesperrt ist, schon gesehen wurde oder einen anderen Anführer hat.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Schauplatz</translation>
    </message>
    <message>
        <source>What the place was made for. With none, the procedure is rolled as written.</source>
        <translation>Wozu der Ort geschaffen wurde. Ohne Schauplatz wird das Verfahren wie im Original gewürfelt.</translation>
    </message>
    <message>
        <source>No adventure</source>
        <translation>Kein Abenteuer</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>What has become of the place.</source>
        <translation>Was aus dem Ort geworden ist.</translation>
    </message>
    <message>
        <source>Residents</source>
        <translation>Bewohner</translation>
    </message>
    <message>
        <source>Who holds it now.</source>
        <translation>Wer ihn jetzt hält.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivalen</translation>
    </message>
    <message>
        <source>A second party, with a part of the map. Left to chance, there is none under 12 areas.</source>
        <translation>Eine zweite Partei mit einem Teil der Karte. Dem Zufall überlassen, gibt es unter 12 Bereichen keine.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>rivals</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Party level</source>
        <translation>Gruppenstufe</translation>
    </message>
    <message>
        <source>Encounters, traps and treasure suit it.</source>
        <translation>Begegnungen, Fallen und Schätze richten sich danach.</translation>
    </message>
    <message>
        <source>Party size</source>
        <translation>Gruppengröße</translation>
    </message>
    <message>
        <source>How many characters there are.</source>
        <translation>Wie viele Charaktere es sind.</translation>
    </message>
    <message>
        <source>Locked vault</source>
        <translation>Schatzkammer</translation>
    </message>
    <message>
        <source>A locked room for the prize, whose key is elsewhere. Yes locks a door, or hangs one, if need be.</source>
        <translation>Ein verschlossener Raum für die Beute, dessen Schlüssel woanders liegt. „Ja“ verschließt notfalls eine Tür oder setzt eine ein.</translation>
    </message>
    <message>
        <source>If a door is locked</source>
        <translation>Falls Tür verschlossen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Spielwerte</translation>
    </message>
    <message>
        <source>Which numbers the key prints for creatures and saves.</source>
        <translation>Welche Werte die Raumliste für Kreaturen und Rettungswürfe angibt.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>numbers</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Whether your own bestiary joins the built-in one, or replaces it.</source>
        <translation>Ob dein eigenes Bestiarium das mitgelieferte ergänzt oder ersetzt.</translation>
    </message>
    <message>
        <source>Built-in and mine</source>
        <translation>Mitgelieferte und meine</translation>
    </message>
    <message>
        <source>Only mine</source>
        <translation>Nur meine</translation>
    </message>
    <message>
        <source>Only built-in</source>
        <translation>Nur mitgelieferte</translation>
    </message>
    <message>
        <source>An adventure</source>
        <translation>Ein Abenteuer</translation>
    </message>
    <message>
        <source>Wanderers&apos; errands</source>
        <translation>Vorhaben wandernder Monster</translation>
    </message>
    <message>
        <source>Adventures: sites</source>
        <translation>Abenteuer: Schauplätze</translation>
    </message>
    <message>
        <source>Adventures: residents</source>
        <translation>Abenteuer: Bewohner</translation>
    </message>
    <message>
        <source>Adventures: states</source>
        <translation>Abenteuer: Zustände</translation>
    </message>
    <message>
        <source>Adventures: general</source>
        <translation>Abenteuer: Allgemeines</translation>
    </message>
    <message>
        <source>Tags: treasure, trap, nothing, candle, torch, lantern, magic, if-creatures, if-trap or if-treasure</source>
        <translation>Schlagwörter: treasure, trap, nothing, candle, torch, lantern, magic, if-creatures, if-trap oder if-treasure</translation>
    </message>
    <message>
        <source>Show the built-in creatures</source>
        <translation>Mitgelieferte Kreaturen zeigen</translation>
    </message>
    <message>
        <source>Tag each entry with its card or its arenas</source>
        <translation>Bei jedem Eintrag Spielkarte oder Arenen angeben</translation>
    </message>
    <message>
        <source>New site…</source>
        <translation>Neuer Schauplatz…</translation>
    </message>
    <message>
        <source>New residents…</source>
        <translation>Neue Bewohner…</translation>
    </message>
    <message>
        <source>New site</source>
        <translation>Neuer Schauplatz</translation>
    </message>
    <message>
        <source>New residents</source>
        <translation>Neue Bewohner</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>About how many areas there are.</source>
        <translation>Wie viele Bereiche es ungefähr gibt.</translation>
    </message>
    <message>
        <source>An evening</source>
        <translation>Ein Abend</translation>
    </message>
    <message>
        <source>Say what adventure you want, and have all of it rolled at once. Or click a picture, and watch it grow by the real dice.</source>
        <translation>Sag, welches Abenteuer du willst, und lass es auf einmal würfeln. Oder klicke auf ein Bild und sieh zu, wie es nach den echten Würfeln wächst.</translation>
    </message>
    <message>
        <source>Roll a whole
adventure</source>
        <translation>Ganzes Abenteuer
würfeln</translation>
    </message>
    <message>
        <source>Summary (it follows the parts below, until you write your own)</source>
        <translation>Übersicht (folgt den Teilen unten, bis du eine eigene schreibst)</translation>
    </message>
    <message>
        <source>The plot</source>
        <translation>Das Komplott</translation>
    </message>
    <message>
        <source>What they want, and by when</source>
        <translation>Was sie wollen, und bis wann</translation>
    </message>
    <message>
        <source>The site</source>
        <translation>Der Schauplatz</translation>
    </message>
    <message>
        <source>Its past</source>
        <translation>Seine Vorgeschichte</translation>
    </message>
    <message>
        <source>Its state</source>
        <translation>Sein Zustand</translation>
    </message>
    <message>
        <source>How it came about</source>
        <translation>Wie es dazu kam</translation>
    </message>
    <message>
        <source>The residents</source>
        <translation>Die Bewohner</translation>
    </message>
    <message>
        <source>The rivals</source>
        <translation>Die Rivalen</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Who they are</source>
        <translation>Wer sie sind</translation>
    </message>
    <message>
        <source>The prize</source>
        <translation>Die Beute</translation>
    </message>
    <message>
        <source>One to a line</source>
        <translation>Eines je Zeile</translation>
    </message>
    <message>
        <source>The brief</source>
        <translation>Die Vorgaben</translation>
    </message>
    <message>
        <source>Reroll: %1</source>
        <translation>Neu würfeln: %1</translation>
    </message>
    <message>
        <source>Rewrite the story</source>
        <translation>Story umschreiben</translation>
    </message>
    <message>
        <source>Change the brief</source>
        <translation>Vorgaben ändern</translation>
    </message>
    <message>
        <source>This level has no adventure. Choose what you like, and leave the rest to chance. What you have written or locked stays.</source>
        <translation>Diese Ebene hat kein Abenteuer. Wähle, was du magst, und überlass den Rest dem Zufall. Was du geschrieben oder gesperrt hast, bleibt.</translation>
    </message>
    <message>
        <source>The boss, the prize and the threads come when the run ends, or when you tie up.</source>
        <translation>Boss, Beute und Fäden kommen, wenn der Durchlauf endet oder du verknüpfst.</translation>
    </message>
    <message>
        <source>The boss is nowhere on the map. Tie up again.</source>
        <translation>Der Boss ist nirgends auf der Karte. Verknüpfe erneut.</translation>
    </message>
    <message>
        <source>Change a thread</source>
        <translation>Faden ändern</translation>
    </message>
    <message>
        <source>Kind of thread</source>
        <translation>Art des Fadens</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Go to its other end</source>
        <translation>Zum anderen Ende gehen</translation>
    </message>
    <message>
        <source>Move this end to another area</source>
        <translation>Dieses Ende in einen anderen Bereich verlegen</translation>
    </message>
    <message>
        <source>Move a thread</source>
        <translation>Faden verlegen</translation>
    </message>
    <message>
        <source>Cut this thread</source>
        <translation>Diesen Faden kappen</translation>
    </message>
    <message>
        <source>Cut a thread</source>
        <translation>Faden kappen</translation>
    </message>
    <message>
        <source>Add a thread to</source>
        <translation>Neuer Faden nach</translation>
    </message>
    <message>
        <source>Add a thread to another area</source>
        <translation>Faden zu einem anderen Bereich hinzufügen</translation>
    </message>
    <message>
        <source>Add a thread</source>
        <translation>Faden hinzufügen</translation>
    </message>
    <message>
        <source>Note, or how a secret door is found</source>
        <translation>Notiz, oder wie man eine Geheimtür findet</translation>
    </message>
    <message>
        <source>Its trap</source>
        <translation>Ihre Falle</translation>
    </message>
    <message>
        <source>Change a door&apos;s opener</source>
        <translation>Türöffner ändern</translation>
    </message>
    <message>
        <source>Where its key, lever or word is</source>
        <translation>Wo ihr Schlüssel, Hebel oder Losungswort ist</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Opened by</source>
        <translation>Geöffnet durch</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Choose an area</source>
        <translation>Bereich wählen</translation>
    </message>
    <message>
        <source>Drag from one area to another for a thread, or to a door for its key. Drag an end to move it, and click a tag to follow it.</source>
        <translation>Zieh für einen Faden von einem Bereich zu einem anderen, oder zu einer Tür für ihren Schlüssel. Zieh ein Ende, um es zu verlegen, und klicke auf ein Schild, um ihm zu folgen.</translation>
    </message>
    <message>
        <source>Drag a thread&apos;s end to move it, and click its tag to follow it.</source>
        <translation>Zieh das Ende eines Fadens, um es zu verlegen, und klicke auf sein Schild, um ihm zu folgen.</translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) has/have no experience points, challenge or hit dice, and is/are left out.</source>
        <translation>
            <numerusform>%n Kreatur hat weder Erfahrungspunkte noch Herausforderung noch Trefferwürfel und wird ausgelassen.</numerusform>
            <numerusform>%n Kreaturen haben weder Erfahrungspunkte noch Herausforderung noch Trefferwürfel und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make an adventure</source>
        <translation>Abenteuer erstellen</translation>
    </message>
    <message>
        <source>Tie up</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>There is nothing to tie up.</source>
        <translation>Es gibt nichts zu verknüpfen.</translation>
    </message>
    <message>
        <source>The boss waits for an area that the party has not seen.</source>
        <translation>Der Boss wartet auf einen Bereich, den die Gruppe noch nicht gesehen hat.</translation>
    </message>
    <message>
        <source>&amp;Adventure</source>
        <translation>Abe&amp;nteuer</translation>
    </message>
    <message>
        <source>Read the &amp;story</source>
        <translation>&amp;Story lesen</translation>
    </message>
    <message>
        <source>&amp;Make a new adventure of this level</source>
        <translation>&amp;Neues Abenteuer aus dieser Ebene machen</translation>
    </message>
    <message>
        <source>&amp;Tie up</source>
        <translation>&amp;Verknüpfen</translation>
    </message>
    <message>
        <source>Show all t&amp;hreads</source>
        <translation>Alle &amp;Fäden zeigen</translation>
    </message>
    <message>
        <source>Put the &amp;boss here</source>
        <translation>Boss &amp;hierher setzen</translation>
    </message>
    <message>
        <source>Move the boss</source>
        <translation>Boss verlegen</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Faden</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Story</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Die Uhr</translation>
    </message>
    <message>
        <source>Fights as %1, alone.</source>
        <translation>Kämpft als %1, allein.</translation>
    </message>
    <message>
        <source>Fights as %1, with {who}.</source>
        <translation>Kämpft als %1, mit {who}.</translation>
    </message>
    <message>
        <source>The party will find {band} in {place}.</source>
        <translation>Die Gruppe findet {band} in {place}.</translation>
    </message>
    <message>
        <source>reasons to be here</source>
        <translation>Gründe, hier zu sein</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Aushang</translation>
    </message>
    <message>
        <source>({there} tells of the weakness of {leader}.)</source>
        <translation>({there} verrät die Schwäche von {leader}.)</translation>
    </message>
    <message>
        <source>({there} warns of the trap in {here}.)</source>
        <translation>({there} warnt vor der Falle in {here}.)</translation>
    </message>
    <message>
        <source>({there} tells of the secret way in {here}.)</source>
        <translation>({there} verrät den Geheimweg in {here}.)</translation>
    </message>
    <message>
        <source>Only the GM&apos;s view has a key, so this text has nothing but headings and the map.</source>
        <translation>Nur die SL-Ansicht hat eine Raumliste, daher enthält dieser Text nur Überschriften und die Karte.</translation>
    </message>
    <message>
        <source>To fit the sheet, the least needed %1 % of the words are left out. The booklet has them all.</source>
        <translation>Damit alles aufs Blatt passt, entfallen die entbehrlichsten %1 % der Wörter. Das Heft enthält alle.</translation>
    </message>
    <message>
        <source>Booklet</source>
        <translation>Heft</translation>
    </message>
    <message>
        <source>Players&apos; map</source>
        <translation>Spielerkarte</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>The boss&apos;s battle map</source>
        <translation>Bodenplan für den Bosskampf</translation>
    </message>
    <message>
        <source>There are no props or creatures here. Make the level an adventure, or write a section and mark it as a prop.</source>
        <translation>Hier gibt es keine Requisiten oder Kreaturen. Mache aus der Ebene ein Abenteuer, oder schreibe einen Abschnitt und markiere ihn als Requisit.</translation>
    </message>
    <message>
        <source>The PDF could not be given its links: %1</source>
        <translation>Das PDF ließ sich nicht mit Links versehen: %1</translation>
    </message>
    <message>
        <source>Prop: %1</source>
        <translation>Requisit: %1</translation>
    </message>
    <message numerus="yes">
        <source>An adventure for %n character(s) of level %1</source>
        <translation>
            <numerusform>Ein Abenteuer für %n Charakter der Stufe %1</numerusform>
            <numerusform>Ein Abenteuer für %n Charaktere der Stufe %1</numerusform>
        </translation>
    </message>
    <message>
        <source>With the hook</source>
        <translation>Zum Aufhänger</translation>
    </message>
    <message>
        <source>Found in %1</source>
        <translation>Zu finden in %1</translation>
    </message>
    <message>
        <source>A level, or the file, cannot have more than %L1 sections.</source>
        <translation>Eine Ebene oder die Datei darf höchstens %L1 Abschnitte haben.</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>that is written to someone</comment>
        <translation>Brief</translation>
    </message>
    <message>
        <source>Inscription</source>
        <translation>Inschrift</translation>
    </message>
    <message>
        <source>Treasure card</source>
        <translation>Schatz-Spielkarte</translation>
    </message>
    <message>
        <source>What is going on</source>
        <translation>Was vor sich geht</translation>
    </message>
    <message>
        <source>The place</source>
        <translation>Der Ort</translation>
    </message>
    <message>
        <source>Areas %1 to %2</source>
        <translation>Bereiche %1 bis %2</translation>
    </message>
    <message>
        <source>The map and the key do not fit on both sides of this paper at 8 pt, even shortened. Use larger paper, or print a booklet.</source>
        <translation>Karte und Raumliste passen in 8 pt selbst gekürzt nicht auf beide Seiten dieses Papiers. Nimm größeres Papier, oder drucke ein Heft.</translation>
    </message>
    <message>
        <source>The map and the key do not fit on one side of this paper at 8 pt, even shortened. Use larger paper or two sides, or print a booklet.</source>
        <translation>Karte und Raumliste passen in 8 pt selbst gekürzt nicht auf eine Seite dieses Papiers. Nimm größeres Papier oder beide Seiten, oder drucke ein Heft.</translation>
    </message>
    <message>
        <source>The paper is a4, a3, a5, letter, half-letter, legal, tabloid or a size such as 24x36in, not “%1”.</source>
        <translation>Das Papier ist a4, a3, a5, letter, half-letter, legal, tabloid oder ein Maß wie 24x36in, nicht „%1“.</translation>
    </message>
    <message>
        <source>At this size of square, the counter of “%1” is larger than the paper.</source>
        <translation>Bei dieser Feldgröße ist der Marker für „%1“ größer als das Papier.</translation>
    </message>
    <message>
        <source>North is up</source>
        <translation>Norden ist oben</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of paper</source>
        <translation>
            <numerusform>%n Blatt Papier</numerusform>
            <numerusform>%n Blatt Papier</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on both sides, turning over the short edge, and fold the sheets together.</source>
        <translation>Drucke beidseitig, über die kurze Kante gewendet, und falte die Blätter gemeinsam.</translation>
    </message>
    <message>
        <source>Use larger paper</source>
        <translation>Größeres Papier nehmen</translation>
    </message>
    <message>
        <source>Use both sides</source>
        <translation>Beide Seiten nutzen</translation>
    </message>
    <message>
        <source>Map and key on one sheet</source>
        <translation>Karte und Raumliste auf einem Blatt</translation>
    </message>
    <message>
        <source>one page</source>
        <translation>eine Seite</translation>
    </message>
    <message>
        <source>Props and counters, to cut out</source>
        <translation>Requisiten und Marker zum Ausschneiden</translation>
    </message>
    <message>
        <source>props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>Tonight&apos;s pack</source>
        <translation>Mappe für heute Abend</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>Mappe</translation>
    </message>
    <message>
        <source>Fold the booklet, two pages to a side</source>
        <translation>Heft falten, zwei Seiten je Blattseite</translation>
    </message>
    <message>
        <source>On both sides of the paper</source>
        <translation>Auf beiden Seiten des Papiers</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>To stand up</source>
        <translation>Zum Aufstellen</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no counters</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Double-click an entry to write in it. F3 goes on to the next, and F12 gives the key the whole window.</source>
        <translation>Doppelklicke auf einen Eintrag, um darin zu schreiben. F3 geht zum nächsten, und F12 gibt der Raumliste das ganze Fenster.</translation>
    </message>
    <message>
        <source>Why here</source>
        <translation>Warum hier</translation>
    </message>
    <message>
        <source>The notice that the players are handed</source>
        <translation>Der Aushang, den die Spieler bekommen</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Nicht gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced, on all levels.</source>
        <translation>
            <numerusform>%n Stelle ersetzt, auf allen Ebenen.</numerusform>
            <numerusform>%n Stellen ersetzt, auf allen Ebenen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled section</source>
        <translation>Unbenannter Abschnitt</translation>
    </message>
    <message>
        <source>prop</source>
        <translation>Requisit</translation>
    </message>
    <message>
        <source>whole file</source>
        <translation>ganze Datei</translation>
    </message>
    <message>
        <source>Sections and entries</source>
        <translation>Abschnitte und Einträge</translation>
    </message>
    <message>
        <source>New section</source>
        <translation>Neuer Abschnitt</translation>
    </message>
    <message>
        <source>A text of your own, such as an introduction</source>
        <translation>Ein eigener Text, etwa eine Einleitung</translation>
    </message>
    <message>
        <source>New prop</source>
        <translation>Neues Requisit</translation>
    </message>
    <message>
        <source>A letter or the like, to cut out and hand to the players</source>
        <translation>Ein Brief oder Ähnliches, zum Ausschneiden und Verteilen an die Spieler</translation>
    </message>
    <message>
        <source>Print this section earlier</source>
        <translation>Diesen Abschnitt weiter vorn drucken</translation>
    </message>
    <message>
        <source>Print this section later, or after the key</source>
        <translation>Diesen Abschnitt weiter hinten drucken, oder nach der Raumliste</translation>
    </message>
    <message>
        <source>Delete this section</source>
        <translation>Diesen Abschnitt löschen</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>Abschnitt hinzufügen</translation>
    </message>
    <message>
        <source>Move a section</source>
        <translation>Abschnitt verschieben</translation>
    </message>
    <message>
        <source>Delete a section</source>
        <translation>Abschnitt löschen</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Numbered list</source>
        <translation>Nummerierte Liste</translation>
    </message>
    <message>
        <source>Small table</source>
        <translation>Kleine Tabelle</translation>
    </message>
    <message>
        <source>Link to an area…</source>
        <translation>Auf einen Bereich verweisen…</translation>
    </message>
    <message>
        <source>Link to a creature…</source>
        <translation>Auf eine Kreatur verweisen…</translation>
    </message>
    <message>
        <source>This level has no area to link to.</source>
        <translation>Diese Ebene hat keinen Bereich, auf den sich verweisen lässt.</translation>
    </message>
    <message>
        <source>Link to an area</source>
        <translation>Auf einen Bereich verweisen</translation>
    </message>
    <message>
        <source>The map has no creature to link to. Add one to an area first.</source>
        <translation>Die Karte hat keine Kreatur, auf die sich verweisen lässt. Füge zuerst einem Bereich eine hinzu.</translation>
    </message>
    <message>
        <source>Link to a creature</source>
        <translation>Auf eine Kreatur verweisen</translation>
    </message>
    <message>
        <source>%1 (Ctrl+click goes there)</source>
        <translation>%1 (Ctrl+Klick führt dorthin)</translation>
    </message>
    <message>
        <source>Add a row below</source>
        <translation>Zeile darunter hinzufügen</translation>
    </message>
    <message>
        <source>Add a column after</source>
        <translation>Spalte dahinter hinzufügen</translation>
    </message>
    <message>
        <source>Delete this row</source>
        <translation>Diese Zeile löschen</translation>
    </message>
    <message>
        <source>Delete this column</source>
        <translation>Diese Spalte löschen</translation>
    </message>
    <message>
        <source>Write in a section</source>
        <translation>In einen Abschnitt schreiben</translation>
    </message>
    <message>
        <source>A table to roll on</source>
        <translation>Eine Würfeltabelle</translation>
    </message>
    <message>
        <source>Kind of section</source>
        <translation>Art des Abschnitts</translation>
    </message>
    <message>
        <source>Of this level</source>
        <translation>Für diese Ebene</translation>
    </message>
    <message>
        <source>Of the whole file</source>
        <translation>Für die ganze Datei</translation>
    </message>
    <message>
        <source>Whose section it is</source>
        <translation>Wozu der Abschnitt gehört</translation>
    </message>
    <message>
        <source>Each line is a face of the die.</source>
        <translation>Jede Zeile ist eine Augenzahl des Würfels.</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message>
        <source>There is nothing to write in yet. Add a section, or roll or draw an area.</source>
        <translation>Es gibt noch nichts, worin du schreiben kannst. Füge einen Abschnitt hinzu, oder würfle oder zeichne einen Bereich.</translation>
    </message>
    <message>
        <source>--folded needs --layout booklet or tonight.</source>
        <translation>--folded braucht --layout booklet oder tonight.</translation>
    </message>
    <message>
        <source>--two-sided needs --layout one-page or tonight.</source>
        <translation>--two-sided braucht --layout one-page oder tonight.</translation>
    </message>
    <message>
        <source>The layout %1 is only for a PDF.</source>
        <translation>Das Layout %1 gibt es nur als PDF.</translation>
    </message>
    <message>
        <source>Writing &amp;view</source>
        <translation>S&amp;chreibansicht</translation>
    </message>
    <message>
        <source>Print &amp;tonight&apos;s pack…</source>
        <translation>&amp;Mappe für heute Abend drucken…</translation>
    </message>
    <message>
        <source>Prop.</source>
        <translation>Requisit.</translation>
    </message>
    <message>
        <source>Doors here open to %1, from %2.</source>
        <translation>Türen hier öffnet: %1, aus %2.</translation>
    </message>
    <message>
        <source>A An The</source>
        <comment>the articles, with spaces between them</comment>
        <translation>A An The Der Die Das Ein Eine</translation>
    </message>
    <message>
        <source>Each area takes twenty minutes. A party that comes early brings on the end as soon as {leader} notices it.</source>
        <translation>Jeder Bereich dauert zwanzig Minuten. Kommt die Gruppe früh, beginnt das Ende, sobald {leader} sie bemerkt.</translation>
    </message>
    <message>
        <source>Wanderers</source>
        <translation>Streuner</translation>
    </message>
    <message>
        <source>After each area, or a loud noise, they come on a 1 in 6.</source>
        <translation>Nach jedem Bereich oder lautem Lärm kommen sie bei 1 auf W6.</translation>
    </message>
    <message>
        <source>To lie flat</source>
        <translation>Zum Hinlegen</translation>
    </message>
    <message>
        <source>Show or hide the dice and the options</source>
        <translation>Würfel und Optionen ein- oder ausblenden</translation>
    </message>
    <message>
        <source>The players are handed this text. The title is for you: with #7 in it, the prop is listed in the entry of area 7.</source>
        <translation>Diesen Text bekommen die Spieler. Der Titel ist für dich: Steht #7 darin, erscheint das Requisit im Eintrag von Bereich 7.</translation>
    </message>
    <message>
        <source>What is heard of it</source>
        <translation>Was man davon hört</translation>
    </message>
    <message>
        <source>An encounter of its own</source>
        <translation>Eine eigene Begegnung</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Gewerbe</translation>
    </message>
    <message>
        <source>Inn</source>
        <translation>Gasthaus</translation>
    </message>
    <message>
        <source>Afoot</source>
        <translation>Im Gange</translation>
    </message>
    <message>
        <source>towns</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>villages</source>
        <translation>Dörfer</translation>
    </message>
    <message>
        <source>strongholds</source>
        <translation>Festungen</translation>
    </message>
    <message>
        <source>shrines</source>
        <translation>Schreine</translation>
    </message>
    <message>
        <source>Boon</source>
        <translation>Segen</translation>
    </message>
    <message>
        <source>wonders</source>
        <translation>Wunder</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>approaches to ruins and lairs</source>
        <translation>Zugänge zu Ruinen und Unterschlüpfen</translation>
    </message>
    <message>
        <source>wants from ruins and lairs</source>
        <translation>Gesuchtes aus Ruinen und Unterschlüpfen</translation>
    </message>
    <message>
        <source>errands</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>A find of its own</source>
        <translation>Ein eigener Fund</translation>
    </message>
    <message>
        <source>encounters</source>
        <translation>Begegnungen</translation>
    </message>
    <message>
        <source>finds</source>
        <translation>Funde</translation>
    </message>
    <message>
        <source>names of rivers</source>
        <translation>Flussnamen</translation>
    </message>
    <message>
        <source>stems of further names</source>
        <translation>Stämme weiterer Namen</translation>
    </message>
    <message>
        <source>forms of further names</source>
        <translation>Formen weiterer Namen</translation>
    </message>
    <message>
        <source>Any land</source>
        <translation>Jedes Land</translation>
    </message>
    <message>
        <source>Mixed woods</source>
        <translation>Lichter Wald</translation>
    </message>
    <message>
        <source>Wooded hills</source>
        <translation>Bewaldete Hügel</translation>
    </message>
    <message>
        <source>Blank hexes can be filled only where known land goes all round them.</source>
        <translation>Leere Hexfelder lassen sich nur füllen, wo bekanntes Land sie ganz umgibt.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Seen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hex/hexes round %2; %3 a day</source>
        <translation>
            <numerusform>%1: %n Hexfeld um %2; %3 am Tag</numerusform>
            <numerusform>%1: %n Hexfelder um %2; %3 am Tag</numerusform>
        </translation>
    </message>
    <message>
        <source>Beyond the known land</source>
        <translation>Jenseits des bekannten Landes</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Wild</source>
        <comment>land</comment>
        <translation>Wild</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>Ackerland</translation>
    </message>
    <message>
        <source>a road</source>
        <translation>eine Straße</translation>
    </message>
    <message>
        <source>a trail</source>
        <translation>ein Pfad</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>Unterschlupf</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Schrein</translation>
    </message>
    <message>
        <source>Wonder</source>
        <translation>Wunder</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordosten</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, %n hex/hexes %3)</source>
        <comment>a place, its hex, how far and which way</comment>
        <translation>
            <numerusform>%1 (%2, %n Hexfeld nach %3)</numerusform>
            <numerusform>%1 (%2, %n Hexfelder nach %3)</numerusform>
        </translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Hexes %1 to %2</source>
        <translation>Hexfelder %1 bis %2</translation>
    </message>
    <message>
        <source>Day %1: %2</source>
        <translation>Tag %1: %2</translation>
    </message>
    <message>
        <source>Find: %1</source>
        <translation>Fund: %1</translation>
    </message>
    <message>
        <source>They reach %1. Days on the way: %L2.</source>
        <translation>Sie erreichen %1. Tage unterwegs: %L2.</translation>
    </message>
    <message>
        <source>Days of food left: %1. Days of water: %2.</source>
        <translation>Essen für noch so viele Tage: %1. Wasser: %2.</translation>
    </message>
    <message>
        <source>Day %1 (%2 h)</source>
        <translation>Tag %1 (%2 h)</translation>
    </message>
    <message>
        <source>A river meets the sea here.</source>
        <translation>Hier mündet ein Fluss ins Meer.</translation>
    </message>
    <message>
        <source>A branch would meet its own river again, so it ends short of it.</source>
        <translation>Ein Arm träfe wieder auf den eigenen Fluss und endet daher kurz davor.</translation>
    </message>
    <message>
        <source>A river ends short of another, which it cannot drain into.</source>
        <translation>Ein Fluss endet kurz vor einem anderen, in den er nicht abfließen kann.</translation>
    </message>
    <message>
        <source>A river rises near the sea.</source>
        <translation>Ein Fluss entspringt nahe am Meer.</translation>
    </message>
    <message>
        <source>A river ends short of land that the party has seen.</source>
        <translation>Ein Fluss endet vor Land, das die Gruppe gesehen hat.</translation>
    </message>
    <message>
        <source>The river runs into the sea.</source>
        <translation>Der Fluss mündet ins Meer.</translation>
    </message>
    <message>
        <source>%1, a new shore: %2.</source>
        <translation>%1, ein neues Ufer: %2.</translation>
    </message>
    <message>
        <source>The sea reads no dice. Paint land there instead.</source>
        <translation>Für das Meer wird nicht gewürfelt. Male dort stattdessen Land.</translation>
    </message>
    <message>
        <source>A country with towns, rumours and ruins, a hex at a time as the party travels.</source>
        <translation>Ein Land mit Städten, Gerüchten und Ruinen, Hexfeld für Hexfeld auf der Reise.</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Küste</translation>
    </message>
    <message>
        <source>Where the sea lies. A hex of sea reads no dice.</source>
        <translation>Wo das Meer liegt. Für ein Meeresfeld wird nicht gewürfelt.</translation>
    </message>
    <message>
        <source>No sea</source>
        <translation>Kein Meer</translation>
    </message>
    <message>
        <source>An island</source>
        <translation>Eine Insel</translation>
    </message>
    <message>
        <source>Places and names</source>
        <translation>Orte und Namen</translation>
    </message>
    <message>
        <source>Settlements, ruins and wonders, with roads, rumours and named regions.</source>
        <translation>Siedlungen, Ruinen und Wunder, mit Straßen, Gerüchten und benannten Regionen.</translation>
    </message>
    <message>
        <source>Roll against</source>
        <translation>Würfeln gegen</translation>
    </message>
    <message>
        <source>Which neighbour counts as the hex just left, when the party has left none.</source>
        <translation>Welcher Nachbar als eben verlassenes Feld gilt, wenn die Gruppe keines verlassen hat.</translation>
    </message>
    <message>
        <source>Any neighbour</source>
        <translation>Beliebiger Nachbar</translation>
    </message>
    <message>
        <source>The most typical</source>
        <translation>Der typischste</translation>
    </message>
    <message>
        <source>Rivers rise</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>As written, their branches go on until they fill the land.</source>
        <translation>Nach der Vorlage wachsen ihre Arme, bis sie das Land füllen.</translation>
    </message>
    <message>
        <source>In the first mountains</source>
        <translation>In den ersten Bergen</translation>
    </message>
    <message>
        <source>A realm</source>
        <translation>Ein Reich</translation>
    </message>
    <message>
        <source>%1 is sea.</source>
        <translation>%1 ist Meer.</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>Of {there}: “%1”</source>
        <translation>Über {there}: „%1“</translation>
    </message>
    <message>
        <source>A road leads to %1.</source>
        <translation>Eine Straße führt nach %1.</translation>
    </message>
    <message>
        <source>Here is %1 (%2).</source>
        <translation>Hier liegt %1 (%2).</translation>
    </message>
    <message>
        <source>The tables have no such place that suits this hex.</source>
        <translation>Die Tabellen haben keinen solchen Ort, der zu diesem Hexfeld passt.</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einst</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>As the party arrives</source>
        <translation>Wenn die Gruppe eintrifft</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>An adventure for level %1: %2.</source>
        <translation>Ein Abenteuer für Stufe %1: %2.</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Begegnungen</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Funde</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Dies ist %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n rumour(s) or want(s) pointed there, and has/have gone too.</source>
        <translation>
            <numerusform>%n Gerücht oder Gesuch wies dorthin und ist auch fort.</numerusform>
            <numerusform>%n Gerüchte oder Gesuche wiesen dorthin und sind auch fort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Realms</source>
        <translation>Reiche</translation>
    </message>
    <message>
        <source>Roll its adventure</source>
        <translation>Sein Abenteuer auswürfeln</translation>
    </message>
    <message>
        <source>Its region&apos;s name</source>
        <translation>Name der Region</translation>
    </message>
    <message>
        <source>Cover</source>
        <comment>desert, snow or farmland</comment>
        <translation>Bedeckung</translation>
    </message>
    <message>
        <source>Name on the map</source>
        <translation>Name auf der Karte</translation>
    </message>
    <message>
        <source>Go inside</source>
        <translation>Hineingehen</translation>
    </message>
    <message>
        <source>Drag freehand, or click each bend and end with a double click or Enter. Draw a river downstream. Alt stops snapping.</source>
        <translation>Freihand ziehen, oder jede Biegung anklicken und mit Doppelklick oder Enter beenden. Flüsse stromabwärts zeichnen. Alt schaltet das Einrasten ab.</translation>
    </message>
    <message>
        <source>Road, river or border</source>
        <translation>Straße, Fluss oder Grenze</translation>
    </message>
    <message>
        <source>Click a hex, or drag the party. Unknown land is rolled as they enter it. Enter goes into a ruin or a lair.</source>
        <translation>Ein Hexfeld anklicken oder die Gruppe ziehen. Unbekanntes Land wird beim Betreten ausgewürfelt. Enter führt in eine Ruine oder einen Unterschlupf.</translation>
    </message>
    <message>
        <source>Click a blank hex to roll it, or a known one to write about it. Double-click a ruin or a lair to go in. Space-drag pans.</source>
        <translation>Ein leeres Hexfeld anklicken, um es auszuwürfeln, ein bekanntes, um es zu beschreiben. Doppelklick führt in eine Ruine oder einen Unterschlupf. Leertaste und Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message numerus="yes">
        <source>%n hex/hexes wide</source>
        <translation>
            <numerusform>%n Hexfeld breit</numerusform>
            <numerusform>%n Hexfelder breit</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no level with an area or a hex on it.</source>
        <translation>Die Karte hat keine Ebene mit einem Bereich oder Hexfeld.</translation>
    </message>
    <message>
        <source>The hex “%1” has no ruin or lair whose adventure is yet to be rolled.</source>
        <translation>Das Hexfeld „%1“ hat weder Ruine noch Unterschlupf, deren Abenteuer noch auszuwürfeln ist.</translation>
    </message>
    <message>
        <source>Name the region</source>
        <translation>Region benennen</translation>
    </message>
    <message>
        <source>Show it on the players&apos; map</source>
        <translation>Auf der Spielerkarte zeigen</translation>
    </message>
    <message>
        <source>Leave it off the players&apos; map</source>
        <translation>Auf der Spielerkarte weglassen</translation>
    </message>
    <message>
        <source>Stock the realm</source>
        <translation>Das Reich bestücken</translation>
    </message>
    <message>
        <source>There is nothing left to stock.</source>
        <translation>Es gibt nichts mehr zu bestücken.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n place(s) and region(s).</source>
        <translation>
            <numerusform>%n Ort oder Region geschrieben.</numerusform>
            <numerusform>%n Orte und Regionen geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll a place here</source>
        <translation>Hier einen Ort auswürfeln</translation>
    </message>
    <message>
        <source>Roll a place</source>
        <translation>Einen Ort auswürfeln</translation>
    </message>
    <message>
        <source>Name the region…</source>
        <translation>Region benennen…</translation>
    </message>
    <message>
        <source>Read about the region</source>
        <translation>Über die Region lesen</translation>
    </message>
    <message>
        <source>Stock the &amp;realm</source>
        <translation>Das &amp;Reich bestücken</translation>
    </message>
    <message>
        <source>Running the realm</source>
        <translation>Das Reich leiten</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>At %1 (%2), with its wants and rumours. A village that is named without a number lies in the hex whose entry names it.</source>
        <translation>In %1 (%2), mit den Gesuchen und Gerüchten dort. Ein Dorf ohne Nummer liegt in dem Hexfeld, dessen Eintrag es nennt.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Reisen</translation>
    </message>
    <message>
        <source>A hex is %1 across. Each region gives its pace; a trail is half as fast again, and a road twice as fast, up to %2 a day. Off those, rugged, dense or flooded land takes half as long again, and impassable land three times as long. Each day, roll a d6: 1 is an encounter and 2 a find, from the nearest region’s tables.</source>
        <translation>Ein Hexfeld misst %1. Jede Region nennt ihr Tempo; ein Pfad ist um die Hälfte schneller, eine Straße doppelt so schnell, bis zu %2 am Tag. Abseits davon dauert zerklüftetes, dichtes oder überflutetes Land um die Hälfte länger, unwegsames dreimal so lang. Wirf täglich einen W6: 1 ist eine Begegnung und 2 ein Fund, aus den Tabellen der nächsten Region.</translation>
    </message>
    <message>
        <source>Ruins and lairs</source>
        <translation>Ruinen und Unterschlüpfe</translation>
    </message>
    <message>
        <source>An entry tells what is at stake, and its clock starts when the party comes. For the rooms and the creatures, double-click the place in Pipdelve. Its rumours are true of what is inside.</source>
        <translation>Ein Eintrag sagt, was auf dem Spiel steht; die Zeit läuft, sobald die Gruppe kommt. Räume und Kreaturen bekommst du mit einem Doppelklick auf den Ort in Pipdelve. Die Gerüchte treffen auf das zu, was drinnen ist.</translation>
    </message>
    <message>
        <source>See “Wanted” at %1.</source>
        <translation>Siehe „Gesucht“ in %1.</translation>
    </message>
    <message>
        <source>The story of a realm is in the Key tab. Double-click a ruin or a lair to open it as an adventure.</source>
        <translation>Die Geschichte eines Reichs steht unter „Räume“. Ein Doppelklick öffnet eine Ruine oder einen Unterschlupf als Abenteuer.</translation>
    </message>
    <message>
        <source>Blank hex map</source>
        <translation>Leere Hexkarte</translation>
    </message>
    <message>
        <source>That wall is too short for so wide a door.</source>
        <translation>Diese Wand ist zu kurz für eine so breite Tür.</translation>
    </message>
    <message>
        <source>At most %L1 symbols can be laid at once.</source>
        <translation>Es lassen sich höchstens %L1 Symbole auf einmal setzen.</translation>
    </message>
    <message>
        <source>A level with more than %L1 rooms and passages can only lie in rock.</source>
        <translation>Eine Ebene mit mehr als %L1 Räumen und Gängen kann nur im Fels liegen.</translation>
    </message>
    <message>
        <source>That room is there already.</source>
        <translation>Diesen Raum gibt es schon.</translation>
    </message>
    <message>
        <source>Open ground cannot be merged with what has a roof.</source>
        <translation>Freies Gelände lässt sich nicht mit Überdachtem vereinen.</translation>
    </message>
    <message>
        <source>Upper floor</source>
        <translation>Obergeschoss</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Erdgeschoss</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Keller</translation>
    </message>
    <message>
        <source>A window needs a wall of masonry.</source>
        <translation>Ein Fenster braucht eine Wand aus Mauerwerk.</translation>
    </message>
    <message>
        <source>There is no room for a window here.</source>
        <translation>Hier ist kein Platz für ein Fenster.</translation>
    </message>
    <message>
        <source>double door</source>
        <translation>Doppeltür</translation>
    </message>
    <message>
        <source>double %1</source>
        <translation>%1 mit zwei Flügeln</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>Vorhang</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Geländer</translation>
    </message>
    <message>
        <source>Low wall</source>
        <translation>Niedrige Mauer</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Arrow slit</source>
        <translation>Schießscharte</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Kopfsteinpflaster</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Steinplatten</translation>
    </message>
    <message>
        <source>Open to below</source>
        <translation>Nach unten offen</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Viertelgewendelt</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbgewendelt</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Wendeltreppe</translation>
    </message>
    <message>
        <source>An outer wall is from %L1 to %L2 squares thick.</source>
        <translation>Eine Außenwand ist %L1 bis %L2 Felder dick.</translation>
    </message>
    <message>
        <source>A passage cannot be open ground.</source>
        <translation>Ein Gang kann kein freies Gelände sein.</translation>
    </message>
    <message>
        <source>Stairs are from %L1 to %L2 squares long and wide.</source>
        <translation>Eine Treppe ist %L1 bis %L2 Felder lang und breit.</translation>
    </message>
    <message>
        <source>up</source>
        <comment>stairs</comment>
        <translation>auf</translation>
    </message>
    <message>
        <source>down</source>
        <comment>stairs</comment>
        <translation>ab</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Treppe aufwärts</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Treppe abwärts</translation>
    </message>
    <message>
        <source>Select two or more things to line up.</source>
        <translation>Wähle zum Ausrichten zwei oder mehr Dinge aus.</translation>
    </message>
    <message>
        <source>Select three or more things to space out.</source>
        <translation>Wähle zum Verteilen drei oder mehr Dinge aus.</translation>
    </message>
    <message>
        <source>There is no ground there for the party to stand on.</source>
        <translation>Dort ist kein Boden, auf dem die Gruppe stehen kann.</translation>
    </message>
    <message>
        <source>The stamp cannot be removed: %1</source>
        <translation>Der Stempel lässt sich nicht entfernen: %1</translation>
    </message>
    <message>
        <source>West to east, in squares</source>
        <translation>West nach Ost, in Feldern</translation>
    </message>
    <message>
        <source>North to south, in squares</source>
        <translation>Nord nach Süd, in Feldern</translation>
    </message>
    <message>
        <source>Outer wall, in squares</source>
        <translation>Außenwand, in Feldern</translation>
    </message>
    <message>
        <source>Open ground, with no roof</source>
        <translation>Freies Gelände, ohne Dach</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Length in squares</source>
        <translation>Länge in Feldern</translation>
    </message>
    <message>
        <source>Swap up and down</source>
        <translation>Oben und unten tauschen</translation>
    </message>
    <message>
        <source>Blank building</source>
        <translation>Leeres Gebäude</translation>
    </message>
    <message>
        <source>An inn, drawn by hand</source>
        <translation>Ein Gasthaus, von Hand gezeichnet</translation>
    </message>
    <message>
        <source>Remove the stamp</source>
        <translation>Stempel entfernen</translation>
    </message>
    <message>
        <source>Remove the stamp “%1”?</source>
        <translation>Den Stempel „%1“ entfernen?</translation>
    </message>
    <message>
        <source>What you have stamped with it stays on your maps.</source>
        <translation>Was du damit gestempelt hast, bleibt auf deinen Karten.</translation>
    </message>
    <message>
        <source>own stamp</source>
        <translation>eigener Stempel</translation>
    </message>
    <message>
        <source>%1 %2, then Enter</source>
        <translation>%1 %2, dann Enter</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Drag a wall, or click its corners and end with Enter. Right across a room of a building, it makes two rooms.</source>
        <translation>Zieh eine Wand, oder klicke ihre Ecken und ende mit Enter. Quer durch einen Raum eines Gebäudes macht sie daraus zwei Räume.</translation>
    </message>
    <message>
        <source>Drag it out, or click its corners and end with Enter.</source>
        <translation>Zieh es auf, oder klicke die Ecken und ende mit Enter.</translation>
    </message>
    <message>
        <source>Drag along its course. Esc cancels.</source>
        <translation>Zieh den Verlauf entlang. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag to scatter it about.</source>
        <translation>Zieh zum Verstreuen.</translation>
    </message>
    <message>
        <source>Drag to rub it out. To take out a stream or a path, select it and press Delete.</source>
        <translation>Zieh zum Radieren. Um einen Bach oder Weg zu entfernen, wähle ihn aus und drücke Entf.</translation>
    </message>
    <message>
        <source>Wall, fence, curtain, drop or bridge</source>
        <translation>Wand, Zaun, Vorhang, Absturz oder Brücke</translation>
    </message>
    <message>
        <source>Water, grass, paving and other ground</source>
        <translation>Wasser, Gras, Steinplatten und anderer Boden</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Drag to stretch it.</source>
        <translation>Zieh zum Strecken.</translation>
    </message>
    <message>
        <source>Click an opening, a passage, a wall or a fence to set a door in it, or a door to change it. Drag along a wall for a wide one.</source>
        <translation>Klicke auf eine Öffnung, einen Gang, eine Wand oder einen Zaun, um eine Tür zu setzen, oder auf eine Tür, um sie zu ändern. Zieh für eine breite Tür an einer Wand entlang.</translation>
    </message>
    <message>
        <source>Click a wall of masonry for a window, or drag along it for a row of them.</source>
        <translation>Klicke für ein Fenster auf eine Wand aus Mauerwerk, oder zieh für eine ganze Reihe daran entlang.</translation>
    </message>
    <message>
        <source>Place windows</source>
        <translation>Fenster setzen</translation>
    </message>
    <message>
        <source>Drag from corner to corner, starting where one steps on. With the select tool, a double click then follows them to the next floor.</source>
        <translation>Zieh von Ecke zu Ecke, beginnend an der ersten Stufe. Mit dem Auswahlwerkzeug folgt ein Doppelklick dann der Treppe ins nächste Geschoss.</translation>
    </message>
    <message>
        <source>Draw stairs</source>
        <translation>Treppe zeichnen</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Type a size, such as 30x20, and Enter to set it. Alt stops snapping. Esc cancels.</source>
        <translation>Zieh von Ecke zu Ecke. Tippe eine Größe wie 30x20 und bestätige mit Enter. Mit Alt ohne Einrasten. Esc bricht ab.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>A yard, a garden or a glade, on which buildings can stand</source>
        <translation>Ein Hof, ein Garten oder eine Lichtung, wo Gebäude stehen können</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Freies Gelände</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Where they lead</source>
        <translation>Wohin sie führt</translation>
    </message>
    <message>
        <source>How it is laid</source>
        <translation>Wie es gesetzt wird</translation>
    </message>
    <message>
        <source>One, or in a line</source>
        <translation>Einzeln oder in Linie</translation>
    </message>
    <message>
        <source>In rows</source>
        <translation>In Reihen</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Facing as suits</source>
        <translation>Passend gedreht</translation>
    </message>
    <message>
        <source>Facing north</source>
        <translation>Nach Norden</translation>
    </message>
    <message>
        <source>Facing east</source>
        <translation>Nach Osten</translation>
    </message>
    <message>
        <source>Facing south</source>
        <translation>Nach Süden</translation>
    </message>
    <message>
        <source>Facing west</source>
        <translation>Nach Westen</translation>
    </message>
    <message>
        <source>Drag a box to fill it with rows, starting at the end that they are to face.</source>
        <translation>Zieh ein Rechteck auf, um es mit Reihen zu füllen. Beginne an der Seite, zu der sie zeigen sollen.</translation>
    </message>
    <message>
        <source>Pick a symbol on the right, and click to place it. Drag to stretch a table, a bar or a rug, or for a row of anything else. Alt stops snapping.</source>
        <translation>Wähle rechts ein Symbol und klicke, um es zu setzen. Ziehen streckt Tisch, Theke oder Teppich und setzt alles andere in eine Reihe. Mit Alt ohne Einrasten.</translation>
    </message>
    <message>
        <source>Furniture and symbols</source>
        <translation>Möbel und Symbole</translation>
    </message>
    <message>
        <source>Drag to move the line of symmetry.</source>
        <translation>Ziehen verschiebt die Symmetrieachse.</translation>
    </message>
    <message>
        <source>It is now first among the symbols, for every map. Click to stamp it.</source>
        <translation>Er steht jetzt bei den Symbolen an erster Stelle, für jede Karte. Klicke zum Stempeln.</translation>
    </message>
    <message>
        <source>Line up left sides</source>
        <translation>Links ausrichten</translation>
    </message>
    <message>
        <source>Line up in a column</source>
        <translation>In einer Spalte ausrichten</translation>
    </message>
    <message>
        <source>Line up right sides</source>
        <translation>Rechts ausrichten</translation>
    </message>
    <message>
        <source>Line up tops</source>
        <translation>Oben ausrichten</translation>
    </message>
    <message>
        <source>Line up in a row</source>
        <translation>In einer Reihe ausrichten</translation>
    </message>
    <message>
        <source>Line up bottoms</source>
        <translation>Unten ausrichten</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Space &amp;evenly</source>
        <translation>&amp;Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppierung aufheben</translation>
    </message>
    <message>
        <source>Keep as a &amp;stamp…</source>
        <translation>Als &amp;Stempel speichern…</translation>
    </message>
    <message>
        <source>Draw with symmetry, left and right</source>
        <translation>Symmetrisch zeichnen, links und rechts</translation>
    </message>
    <message>
        <source>Draw with symmetry, top and bottom</source>
        <translation>Symmetrisch zeichnen, oben und unten</translation>
    </message>
    <message>
        <source>Roll below: %1</source>
        <translation>Darunter würfeln: %1</translation>
    </message>
    <message>
        <source>It lies in rock</source>
        <translation>Sie liegt im Fels</translation>
    </message>
    <message>
        <source>It stands on open ground</source>
        <translation>Sie steht auf freiem Gelände</translation>
    </message>
    <message>
        <source>It is an upper floor</source>
        <translation>Sie ist ein Obergeschoss</translation>
    </message>
    <message>
        <source>Change what a level stands in</source>
        <translation>Umgebung einer Ebene ändern</translation>
    </message>
    <message>
        <source>Windows that are now walled up: %1.</source>
        <translation>Jetzt zugemauerte Fenster: %1.</translation>
    </message>
    <message>
        <source>Trees that had to be felled: %1.</source>
        <translation>Bäume, die gefällt werden mussten: %1.</translation>
    </message>
    <message>
        <source>This map cannot be had within %L1 pixels a side.</source>
        <translation>Diese Karte passt nicht in %L1 Pixel je Seite.</translation>
    </message>
    <message>
        <source>To keep within what %1 takes, a square has %2 pixels.</source>
        <translation>Um die Grenzen von %1 einzuhalten, hat ein Feld %2 Pixel.</translation>
    </message>
    <message>
        <source>At %L1 × %L2 pixels this is more than some tabletops can show. Choose yours, and it is kept within its limits.</source>
        <translation>%L1 × %L2 Pixel sind mehr, als manche virtuellen Spieltische zeigen können. Wähle deinen, dann werden seine Grenzen eingehalten.</translation>
    </message>
    <message>
        <source>%1 takes a Universal VTT file or a picture, and not %2.</source>
        <translation>%1 nimmt eine Universal-VTT-Datei oder ein Bild an, nicht %2.</translation>
    </message>
    <message>
        <source>A PNG cannot be kept within the megabytes that %1 takes. Choose WebP or JPEG.</source>
        <translation>Ein PNG lässt sich nicht auf die Megabytes begrenzen, die %1 annimmt. Wähle WebP oder JPEG.</translation>
    </message>
    <message>
        <source>The module&apos;s pack could not be made: %1</source>
        <translation>Das Paket des Moduls ließ sich nicht erstellen: %1</translation>
    </message>
    <message>
        <source>Unpack this into the folder Data/modules/%1 of Foundry. Switch the module on in your world, and import its adventure from the compendium.</source>
        <translation>Entpacke dies in den Ordner Data/modules/%1 von Foundry. Aktiviere das Modul in deiner Welt und importiere sein Abenteuer aus dem Kompendium.</translation>
    </message>
    <message>
        <source>Prop %1</source>
        <translation>Requisit %1</translation>
    </message>
    <message>
        <source>“%1” would have under %2 pixels to a square within %L3 a side, which is too few for Foundry. Export a part of it.</source>
        <translation>„%1“ hätte bei höchstens %L3 Pixeln je Seite weniger als %2 Pixel je Feld, zu wenig für Foundry. Exportiere einen Teil davon.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Nothing has happened in play yet.</source>
        <translation>Im Spiel ist noch nichts geschehen.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as %1: %2</source>
        <translation>Das Bild ließ sich nicht als %1 kodieren: %2</translation>
    </message>
    <message>
        <source>The picture cannot be brought under %L1 MB. Export a part of the level, or with fewer pixels.</source>
        <translation>Das Bild lässt sich nicht unter %L1 MB bringen. Exportiere einen Teil der Ebene oder mit weniger Pixeln.</translation>
    </message>
    <message>
        <source>The picture would be %L1 × %L2 pixels, past the limit of %L3 a side for %4.</source>
        <translation>Das Bild hätte %L1 × %L2 Pixel, mehr als die Grenze von %L3 je Seite für %4.</translation>
    </message>
    <message>
        <source>Foundry&apos;s importer takes a square for 100 pixels, so set its grid size to %1. A Foundry module needs no such step.</source>
        <translation>Der Importer von Foundry rechnet mit 100 Pixeln je Feld, stelle seine Rastergröße also auf %1. Bei einem Foundry-Modul entfällt dieser Schritt.</translation>
    </message>
    <message>
        <source>A tabletop is flat: where one way passes under another, the upper one&apos;s walls cut it off. That is so at: %1.</source>
        <translation>Ein virtueller Spieltisch ist flach: Wo ein Weg unter einem anderen hindurchführt, schneiden ihn die Wände des oberen ab. Das betrifft: %1.</translation>
    </message>
    <message>
        <source>Tokens must be lifted into these areas, which lie behind an underpass or a secret way that is a wall here: %1.</source>
        <translation>In diese Bereiche müssen Figuren von Hand gesetzt werden, denn sie liegen hinter einer Unterführung oder einem Geheimweg, der hier eine Wand ist: %1.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Places entered</source>
        <translation>Betretene Orte</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>%1, for %L2 XP</source>
        <translation>%1, für %L2 EP</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Mitgenommen</translation>
    </message>
    <message>
        <source>First through</source>
        <translation>Zuerst durch</translation>
    </message>
    <message>
        <source>Then through</source>
        <translation>Dann durch</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 tokens.</source>
        <translation>Eine Karte fasst höchstens %L1 Figuren.</translation>
    </message>
    <message>
        <source>A token is from 1 to %1 squares across, and has up to %L2 hit points.</source>
        <translation>Eine Figur ist 1 bis %1 Felder breit und hat bis zu %L2 Trefferpunkte.</translation>
    </message>
    <message>
        <source>What has happened so far</source>
        <translation>Was bisher geschah</translation>
    </message>
    <message>
        <source>In the wilderness the party keeps together.</source>
        <translation>In der Wildnis bleibt die Gruppe zusammen.</translation>
    </message>
    <message>
        <source>The players&apos; screen is gone. Their window waits until it is back.</source>
        <translation>Der Spielerbildschirm ist weg. Das Spielerfenster wartet, bis er wieder da ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s), with the key as a journal. Unpack it into Foundry&apos;s folder Data/modules/%1.</source>
        <translation>
            <numerusform>%n Szene, mit der Raumliste als Journal. Entpacke das Modul in den Foundry-Ordner Data/modules/%1.</numerusform>
            <numerusform>%n Szenen, mit der Raumliste als Journal. Entpacke das Modul in den Foundry-Ordner Data/modules/%1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is saved beside the file, under the same name.</source>
        <translation>Das Bild wird unter demselben Namen neben der Datei gespeichert.</translation>
    </message>
    <message>
        <source>Recap: what has happened</source>
        <translation>Rückblick: was geschehen ist</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Foundry: one level, for its importer</source>
        <translation>Foundry: eine Ebene, für den Importer</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Most pixels to a side</source>
        <translation>Pixel je Seite, max.</translation>
    </message>
    <message>
        <source>As suits</source>
        <translation>Passend</translation>
    </message>
    <message>
        <source>Treasure taken</source>
        <translation>Schatz genommen</translation>
    </message>
    <message>
        <source>Where the party is</source>
        <translation>Wo die Gruppe ist</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>As the party enters an area, its entry shows here.</source>
        <translation>Betritt die Gruppe einen Bereich, erscheint hier sein Eintrag.</translation>
    </message>
    <message>
        <source>Lay out creatures</source>
        <translation>Kreaturen setzen</translation>
    </message>
    <message>
        <source>Clear creatures</source>
        <translation>Kreaturen abräumen</translation>
    </message>
    <message>
        <source>No creatures are listed for this area.</source>
        <translation>Für diesen Bereich sind keine Kreaturen eingetragen.</translation>
    </message>
    <message>
        <source>No treasure is listed for this area.</source>
        <translation>Für diesen Bereich ist kein Schatz eingetragen.</translation>
    </message>
    <message>
        <source>The map again</source>
        <translation>Wieder die Karte</translation>
    </message>
    <message>
        <source>The picture in “%1”</source>
        <translation>Das Bild in „%1“</translation>
    </message>
    <message>
        <source>A picture from a file…</source>
        <translation>Ein Bild aus einer Datei…</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Light and supplies</source>
        <translation>Licht und Vorräte</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Tagebuch</translation>
    </message>
    <message>
        <source>Note something for the recap…</source>
        <translation>Etwas für den Rückblick notieren…</translation>
    </message>
    <message>
        <source>What happened:</source>
        <translation>Was geschehen ist:</translation>
    </message>
    <message>
        <source>Note something</source>
        <translation>Etwas notieren</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>of</source>
        <comment>hit points</comment>
        <translation>von</translation>
    </message>
    <message>
        <source>Double-click a name or a number to change it.</source>
        <translation>Ein Doppelklick ändert einen Namen oder eine Zahl.</translation>
    </message>
    <message>
        <source>Damage, or +healing</source>
        <translation>Schaden oder +Heilung</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Remove a token</source>
        <translation>Figur entfernen</translation>
    </message>
    <message>
        <source>No light</source>
        <translation>Kein Licht</translation>
    </message>
    <message>
        <source>The light that it carries</source>
        <translation>Das Licht, das sie trägt</translation>
    </message>
    <message>
        <source>Change a token</source>
        <translation>Figur ändern</translation>
    </message>
    <message>
        <source>Change hit points</source>
        <translation>Trefferpunkte ändern</translation>
    </message>
    <message>
        <source>Add a character</source>
        <translation>Charakter hinzufügen</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>A character</source>
        <translation>Ein Charakter</translation>
    </message>
    <message>
        <source>Add a token</source>
        <translation>Figur hinzufügen</translation>
    </message>
    <message>
        <source>Rejoin the party</source>
        <translation>Zur Gruppe</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Allein gehen</translation>
    </message>
    <message>
        <source>Sees in the dark</source>
        <translation>Sieht im Dunkeln</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Drag a rectangle, draw round it, or click each corner and end with Enter.</source>
        <translation>Zieh ein Rechteck auf, zeichne den Umriss, oder klicke jede Ecke und ende mit Enter.</translation>
    </message>
    <message>
        <source>You are moving %1. Click the party&apos;s marker to move the party again. Shift-click points.</source>
        <translation>Du bewegst %1. Klicke auf den Marker der Gruppe, um wieder die Gruppe zu bewegen. Umschalt+Klick zeigt auf eine Stelle.</translation>
    </message>
    <message>
        <source>Click, drag or use the arrow keys to move the party. Click a door to work it, or an exit to walk in. Enter takes stairs. Shift-click points.</source>
        <translation>Bewege die Gruppe per Klick, Ziehen oder Pfeiltasten. Klicke auf eine Tür, um sie zu bedienen, oder auf einen Ausgang, um hineinzugehen. Enter nimmt die Treppe. Umschalt+Klick zeigt auf eine Stelle.</translation>
    </message>
    <message>
        <source>Drag a token to move it.</source>
        <translation>Zieh eine Figur, um sie zu bewegen.</translation>
    </message>
    <message>
        <source>Point here</source>
        <translation>Hierher zeigen</translation>
    </message>
    <message>
        <source>Take the stairs down</source>
        <translation>Treppe hinabgehen</translation>
    </message>
    <message>
        <source>Take the stairs up</source>
        <translation>Treppe hinaufgehen</translation>
    </message>
    <message>
        <source>Show the players</source>
        <translation>Den Spielern zeigen</translation>
    </message>
    <message>
        <source>%1: %2 of %3 hit points. Drag to move it. Right-click for more.</source>
        <translation>%1: %2 von %3 Trefferpunkten. Ziehen bewegt die Figur. Rechtsklick für mehr.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 bewegen</translation>
    </message>
    <message>
        <source>A token needs floor to stand on.</source>
        <translation>Eine Figur braucht Boden, auf dem sie stehen kann.</translation>
    </message>
    <message>
        <source>It is beaten</source>
        <translation>Ist besiegt</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Usage:
  pipdelve-cli generators [--json]
  pipdelve-cli roll GENERATOR -o MAP [--seed TEXT] [--steps N] [--dice 5,2,6] [--set KEY=VALUE]...
               [--preset NAME] [--title TEXT] [--table NAME=FILE]... [--pick N] [--pack FILE]
               [--bestiary FILE] [--from MAP [--at EXIT | --at-area ID]]
  pipdelve-cli stock MAP -o MAP [--level N] [--seed TEXT] [--set KEY=VALUE]... [--anew]
               [--title TEXT] [--table NAME=FILE]... [--pack FILE] [--bestiary FILE]
  pipdelve-cli open MAP -o MAP --hex 503.498 [--level N]
  pipdelve-cli odds GENERATOR [--runs N] [--seed TEXT] [--set KEY=VALUE]... [--preset NAME] [--json]
  pipdelve-cli info MAP [--json]
  pipdelve-cli check MAP [--json]
  pipdelve-cli furnish MAP -o MAP --areas 1,4,5 --as SCENE [--level N] [--seed TEXT]
  pipdelve-cli import FILE -o MAP [--seed TEXT] [--from MAP]
  pipdelve-cli export MAP -o FILE.%1
               [--view gm|player|explored|tabletop] [--level N|all] [--no-grid] [--secret-doors]
               [--areas 1,4,5] [--bare] [--frame]
               [--style ink|blue|plain|parchment|colour|NAME] [--pack FILE]
               [--layout fit|tiled|poster|booklet|one-page|props|tonight|recap] [--paper a4|letter|24x36in]
               [--room-by-room] [--folded] [--two-sided] [--counters flat|standing|none]
               [--square 1in] [--overlap 10mm] [--px 100] [--most-px N] [--dpi N]
               [--for foundry|roll20|owlbear|maptool]
  pipdelve-cli tables list [--from MAP] [--json]
  pipdelve-cli tables export NAME -o FILE [--from MAP]
  pipdelve-cli tables check FILE [--from MAP] [--json | --show] [-o FILE] [READING] [--rolled-on 2d6|flat]
  pipdelve-cli bestiary check FILE [--json] [READING]
  READING: [--pick N] [--heading ROW|none] [--columns roll,name,text] [--separator comma|semicolon|tab|bar|none]

The exit status is 0 on success, 1 for a file that cannot be read or written, and 2 for a wrong call.</source>
        <translation>Aufruf:
  pipdelve-cli generators [--json]
  pipdelve-cli roll GENERATOR -o MAP [--seed TEXT] [--steps N] [--dice 5,2,6] [--set KEY=VALUE]...
               [--preset NAME] [--title TEXT] [--table NAME=FILE]... [--pick N] [--pack FILE]
               [--bestiary FILE] [--from MAP [--at EXIT | --at-area ID]]
  pipdelve-cli stock MAP -o MAP [--level N] [--seed TEXT] [--set KEY=VALUE]... [--anew]
               [--title TEXT] [--table NAME=FILE]... [--pack FILE] [--bestiary FILE]
  pipdelve-cli open MAP -o MAP --hex 503.498 [--level N]
  pipdelve-cli odds GENERATOR [--runs N] [--seed TEXT] [--set KEY=VALUE]... [--preset NAME] [--json]
  pipdelve-cli info MAP [--json]
  pipdelve-cli check MAP [--json]
  pipdelve-cli furnish MAP -o MAP --areas 1,4,5 --as SCENE [--level N] [--seed TEXT]
  pipdelve-cli import FILE -o MAP [--seed TEXT] [--from MAP]
  pipdelve-cli export MAP -o FILE.%1
               [--view gm|player|explored|tabletop] [--level N|all] [--no-grid] [--secret-doors]
               [--areas 1,4,5] [--bare] [--frame]
               [--style ink|blue|plain|parchment|colour|NAME] [--pack FILE]
               [--layout fit|tiled|poster|booklet|one-page|props|tonight|recap] [--paper a4|letter|24x36in]
               [--room-by-room] [--folded] [--two-sided] [--counters flat|standing|none]
               [--square 1in] [--overlap 10mm] [--px 100] [--most-px N] [--dpi N]
               [--for foundry|roll20|owlbear|maptool]
  pipdelve-cli tables list [--from MAP] [--json]
  pipdelve-cli tables export NAME -o FILE [--from MAP]
  pipdelve-cli tables check FILE [--from MAP] [--json | --show] [-o FILE] [READING] [--rolled-on 2d6|flat]
  pipdelve-cli bestiary check FILE [--json] [READING]
  READING: [--pick N] [--heading ROW|none] [--columns roll,name,text] [--separator comma|semicolon|tab|bar|none]

Der Exit-Status ist 0 bei Erfolg, 1 bei einer Datei, die sich nicht lesen oder schreiben lässt, und 2 bei falschem Aufruf.</translation>
    </message>
    <message>
        <source>--most-px is only for a picture or a tabletop.</source>
        <translation>--most-px gilt nur für ein Bild oder einen virtuellen Spieltisch.</translation>
    </message>
    <message>
        <source>Lay out or clear this area&apos;s creatures</source>
        <translation>Kreaturen dieses Bereichs setzen oder abräumen</translation>
    </message>
    <message>
        <source>Point where the mouse is</source>
        <translation>Auf die Mausposition zeigen</translation>
    </message>
    <message>
        <source>Show a prop or a picture…</source>
        <translation>Requisit oder Bild zeigen…</translation>
    </message>
    <message>
        <source>The entry, tokens, &amp;lights and journal</source>
        <translation>Eintrag, Figuren, &amp;Lichter und Tagebuch</translation>
    </message>
    <message>
        <source>Foundry module</source>
        <translation>Foundry-Modul</translation>
    </message>
    <message>
        <source>On their screen</source>
        <translation>Wird gezeigt</translation>
    </message>
    <message>
        <source>They are in the dark until you add a light.</source>
        <translation>Sie stehen im Dunkeln, bis du ein Licht hinzufügst.</translation>
    </message>
    <message>
        <source>Read its entry</source>
        <translation>Eintrag lesen</translation>
    </message>
    <message>
        <source>Reroll the last step in the middle of a game?</source>
        <translation>Den letzten Schritt mitten im Spiel neu würfeln?</translation>
    </message>
</context>
</TS>
