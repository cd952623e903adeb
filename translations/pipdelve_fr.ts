<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>Names</name>
    <message>
        <source>Entry room</source>
        <translation>Salle d’entrée</translation>
    </message>
    <message>
        <source>Alcoved hall</source>
        <translation>Salle à alcôves</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>Autel</translation>
    </message>
    <message>
        <source>Angled hall</source>
        <translation>Salle coudée</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Enclume</translation>
    </message>
    <message>
        <source>Apsed chapel</source>
        <translation>Chapelle à abside</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Tonneau</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barreaux</translation>
    </message>
    <message>
        <source>Basilica</source>
        <translation>Basilique</translation>
    </message>
    <message>
        <source>Bath hall</source>
        <translation>Salle des bains</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Bedroll</source>
        <translation>Couchage</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banc</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Coude</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Ossements</translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Rocher</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Brasero</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Broken pillar</source>
        <translation>Pilier brisé</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Cage</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Feu de camp</translation>
    </message>
    <message>
        <source>Canal hall</source>
        <translation>Salle au canal</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Bougies</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Chariot</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Cataract</source>
        <translation>Cataracte</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Chaudron</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>Chaussée</translation>
    </message>
    <message>
        <source>Cave in</source>
        <translation>Éboulement</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Chaise</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Coffre</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>Citerne</translation>
    </message>
    <message>
        <source>Claw marks</source>
        <translation>Griffures</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>Cloître</translation>
    </message>
    <message>
        <source>Coffin</source>
        <translation>Cercueil</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces de monnaie</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Colonnade</translation>
    </message>
    <message>
        <source>Corner tower</source>
        <translation>Tour d’angle</translation>
    </message>
    <message>
        <source>Covered pit</source>
        <translation>Fosse couverte</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Cross-shaped cell</source>
        <translation>Cellule en croix</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Carrefour</translation>
    </message>
    <message>
        <source>Cruciform hall</source>
        <translation>Salle cruciforme</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Cristaux</translation>
    </message>
    <message>
        <source>Curved hallway</source>
        <translation>Couloir courbe</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Bureau</translation>
    </message>
    <message>
        <source>Diamond room</source>
        <translation>Salle en losange</translation>
    </message>
    <message>
        <source>Dog-leg</source>
        <translation>Chicane</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>À-pic</translation>
    </message>
    <message>
        <source>Droppings</source>
        <translation>Fientes</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>Œufs</translation>
    </message>
    <message>
        <source>Fallen corner</source>
        <translation>Angle effondré</translation>
    </message>
    <message>
        <source>Forest of pillars</source>
        <translation>Forêt de piliers</translation>
    </message>
    <message>
        <source>Forge</source>
        <translation>Forge</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Fourche</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontaine</translation>
    </message>
    <message>
        <source>Fountain court</source>
        <translation>Cour à la fontaine</translation>
    </message>
    <message>
        <source>Four-bastion hall</source>
        <translation>Salle aux quatre bastions</translation>
    </message>
    <message>
        <source>Four-pillared room</source>
        <translation>Salle aux quatre piliers</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Gibet</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Lueur</translation>
    </message>
    <message>
        <source>Gorge</source>
        <translation>Gorge</translation>
    </message>
    <message>
        <source>Grave slab</source>
        <translation>Dalle funéraire</translation>
    </message>
    <message>
        <source>Great octagon</source>
        <translation>Grand octogone</translation>
    </message>
    <message>
        <source>Great room</source>
        <translation>Grande salle</translation>
    </message>
    <message>
        <source>Hairpin</source>
        <translation>Épingle à cheveux</translation>
    </message>
    <message>
        <source>Hall of approach</source>
        <translation>Vestibule d’honneur</translation>
    </message>
    <message>
        <source>Hall of side chapels</source>
        <translation>Salle aux chapelles latérales</translation>
    </message>
    <message>
        <source>Hall with a side apse</source>
        <translation>Salle à abside latérale</translation>
    </message>
    <message>
        <source>Hearth</source>
        <translation>Âtre</translation>
    </message>
    <message>
        <source>Hole in ceiling</source>
        <translation>Trou au plafond</translation>
    </message>
    <message>
        <source>Horseshoe hall</source>
        <translation>Salle en fer à cheval</translation>
    </message>
    <message>
        <source>Keyhole room</source>
        <translation>Salle en trou de serrure</translation>
    </message>
    <message>
        <source>L-shaped room</source>
        <translation>Salle en L</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>Repaire</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Levier</translation>
    </message>
    <message>
        <source>Long hallway with a branch</source>
        <translation>Long couloir à embranchement</translation>
    </message>
    <message>
        <source>Long room</source>
        <translation>Salle longue</translation>
    </message>
    <message>
        <source>Magic circle</source>
        <translation>Cercle magique</translation>
    </message>
    <message>
        <source>Moated sanctum</source>
        <translation>Sanctuaire à douves</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Champignons</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nid</translation>
    </message>
    <message>
        <source>Niched hallway</source>
        <translation>Couloir à niches</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obélisque</translation>
    </message>
    <message>
        <source>Offset halls</source>
        <translation>Salles décalées</translation>
    </message>
    <message>
        <source>Open pit</source>
        <translation>Fosse ouverte</translation>
    </message>
    <message>
        <source>Oval arena</source>
        <translation>Arène ovale</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilier</translation>
    </message>
    <message>
        <source>Pillared hall</source>
        <translation>Salle à piliers</translation>
    </message>
    <message>
        <source>Plunge pool</source>
        <translation>Bassin profond</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>Processional way</source>
        <translation>Voie processionnelle</translation>
    </message>
    <message>
        <source>Quarter-round room</source>
        <translation>Salle en quart de cercle</translation>
    </message>
    <message>
        <source>Quatrefoil</source>
        <translation>Quadrilobe</translation>
    </message>
    <message>
        <source>Ribbed hallway</source>
        <translation>Couloir à nervures</translation>
    </message>
    <message>
        <source>Ring gallery</source>
        <translation>Galerie circulaire</translation>
    </message>
    <message>
        <source>Riven hall</source>
        <translation>Salle fendue</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>Racines</translation>
    </message>
    <message>
        <source>Rotunda</source>
        <translation>Rotonde</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>Table ronde</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>Runes</source>
        <translation>Runes</translation>
    </message>
    <message>
        <source>Sacks</source>
        <translation>Sacs</translation>
    </message>
    <message>
        <source>Sarcophagus</source>
        <translation>Sarcophage</translation>
    </message>
    <message>
        <source>Screened room</source>
        <translation>Salle cloisonnée</translation>
    </message>
    <message>
        <source>Sentinels’ room</source>
        <translation>Salle des sentinelles</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>Puits vertical</translation>
    </message>
    <message>
        <source>Short stairs down</source>
        <translation>Petit escalier descendant</translation>
    </message>
    <message>
        <source>Short stairs up</source>
        <translation>Petit escalier montant</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Crâne</translation>
    </message>
    <message>
        <source>Slanting hallway</source>
        <translation>Couloir oblique</translation>
    </message>
    <message>
        <source>Small round room</source>
        <translation>Petite salle ronde</translation>
    </message>
    <message>
        <source>Small shrine</source>
        <translation>Petit sanctuaire</translation>
    </message>
    <message>
        <source>Small square room</source>
        <translation>Petite salle carrée</translation>
    </message>
    <message>
        <source>Spiral stairs</source>
        <translation>Escalier en colimaçon</translation>
    </message>
    <message>
        <source>Split hallway</source>
        <translation>Couloir dédoublé</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Square pillar</source>
        <translation>Pilier carré</translation>
    </message>
    <message>
        <source>Staggered crossing</source>
        <translation>Carrefour décalé</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Escalier descendant</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Escalier montant</translation>
    </message>
    <message>
        <source>Stalagmites</source>
        <translation>Stalagmites</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>Statue crossing</source>
        <translation>Carrefour à la statue</translation>
    </message>
    <message>
        <source>Statue gallery</source>
        <translation>Galerie des statues</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Marches</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>Straight hallway</source>
        <translation>Couloir droit</translation>
    </message>
    <message>
        <source>Straw</source>
        <translation>Paille</translation>
    </message>
    <message>
        <source>T junction</source>
        <translation>Jonction en T</translation>
    </message>
    <message>
        <source>T-shaped hall</source>
        <translation>Salle en T</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Tapered hall</source>
        <translation>Salle en entonnoir</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Tente</translation>
    </message>
    <message>
        <source>The alchemist’s kitchen</source>
        <translation>La cuisine de l’alchimiste</translation>
    </message>
    <message>
        <source>The bridge of oaths</source>
        <translation>Le pont des serments</translation>
    </message>
    <message>
        <source>The cold forge</source>
        <translation>La forge froide</translation>
    </message>
    <message>
        <source>The drowned king’s tomb</source>
        <translation>Le tombeau du roi noyé</translation>
    </message>
    <message>
        <source>The forgotten gaol</source>
        <translation>La geôle oubliée</translation>
    </message>
    <message>
        <source>The goblin toll</source>
        <translation>Le péage des gobelins</translation>
    </message>
    <message>
        <source>The mushroom garden</source>
        <translation>Le jardin de champignons</translation>
    </message>
    <message>
        <source>The oracle’s well</source>
        <translation>Le puits de l’oracle</translation>
    </message>
    <message>
        <source>The sleeper’s vault</source>
        <translation>Le caveau du dormeur</translation>
    </message>
    <message>
        <source>The spider’s larder</source>
        <translation>Le garde-manger de l’araignée</translation>
    </message>
    <message>
        <source>The summoner’s mistake</source>
        <translation>L’erreur de l’invocateur</translation>
    </message>
    <message>
        <source>The unfinished feast</source>
        <translation>Le festin inachevé</translation>
    </message>
    <message>
        <source>Theatre</source>
        <translation>Théâtre</translation>
    </message>
    <message>
        <source>Three-bay hall</source>
        <translation>Salle à trois travées</translation>
    </message>
    <message>
        <source>Throne</source>
        <translation>Trône</translation>
    </message>
    <message>
        <source>Timber prop</source>
        <translation>Étai</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Piège</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Trappe</translation>
    </message>
    <message>
        <source>Trefoil hall</source>
        <translation>Salle trilobée</translation>
    </message>
    <message>
        <source>Trough</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Twin rotundas</source>
        <translation>Rotondes jumelles</translation>
    </message>
    <message>
        <source>Urn</source>
        <translation>Urne</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Watched corner</source>
        <translation>Angle surveillé</translation>
    </message>
    <message>
        <source>Weapon rack</source>
        <translation>Râtelier d’armes</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Toile</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Puits</translation>
    </message>
    <message>
        <source>Well house</source>
        <translation>Salle du puits</translation>
    </message>
    <message>
        <source>Whole block room</source>
        <translation>Salle d’un bloc entier</translation>
    </message>
    <message>
        <source>Winding hallway</source>
        <translation>Couloir sinueux</translation>
    </message>
    <message>
        <source>64 gold lies spilled on the floor. The cart and sacks hold rope, six flasks of oil and two doses of antivenom, all Tansy’s. She gives half for her rescue.</source>
        <translation>64 pièces d’or sont répandues au sol. La charrette et les sacs contiennent de la corde, six flasques d’huile et deux doses d’antivenin. Tout appartient à Tansy, qui en cède la moitié à ses sauveteurs.</translation>
    </message>
    <message>
        <source>900 gold and 2,400 silver lie on the dais. The locked chest holds a shield that never grows hot and a map to a second hoard. The urns hold incense worth 80 gold each.</source>
        <translation>900 pièces d’or et 2&#xa0;400 pièces d’argent jonchent l’estrade. Le coffre verrouillé contient un bouclier qui ne chauffe jamais et une carte menant à un second trésor. Chaque urne contient de l’encens valant 80 pièces d’or.</translation>
    </message>
    <message>
        <source>A black moat rings an island, joined to the floor by one narrow causeway. Green candles burn at the head of a stone sarcophagus, and water runs steadily from under its lid. Three statues of oarsmen watch from the walls.</source>
        <translation>Des douves noires ceignent une île, qu’une seule chaussée étroite relie au reste de la salle. Des bougies vertes brûlent à la tête d’un sarcophage de pierre, et de l’eau coule sans cesse de sous le couvercle. Trois statues de rameurs veillent le long des murs.</translation>
    </message>
    <message>
        <source>A blind white eel as long as a boat lives in the water and bites whoever climbs down.</source>
        <translation>Une anguille blanche et aveugle, longue comme une barque, vit dans l’eau et mord quiconque descend.</translation>
    </message>
    <message>
        <source>A bottle of the pool’s water shines like a candle for a week. The statue’s can is silver, worth 120 gold, and refills each dawn.</source>
        <translation>Une bouteille d’eau du bassin éclaire comme une bougie pendant une semaine. L’arrosoir de la statue est en argent, vaut 120 pièces d’or et se remplit à chaque aube.</translation>
    </message>
    <message>
        <source>A cauldron mutters over a low flame, and mushrooms and crystals sprout where it has splashed. Three bottles stand on a table opposite the bookshelves. In a cage, a toad wearing tiny spectacles is pointing urgently at something.</source>
        <translation>Un chaudron marmonne à feu doux, et des champignons et des cristaux poussent là où il a éclaboussé. Trois flacons sont posés sur une table, face aux bibliothèques. Dans une cage, un crapaud à lunettes minuscules désigne quelque chose avec insistance.</translation>
    </message>
    <message>
        <source>A coral crown worth 600 gold. A ring that lets its wearer breathe water for an hour each day. 140 copper in the urns.</source>
        <translation>Une couronne de corail valant 600 pièces d’or. Un anneau qui permet à son porteur de respirer sous l’eau une heure par jour. 140 pièces de cuivre dans les urnes.</translation>
    </message>
    <message>
        <source>A pony-sized spider on the ceiling above the nest, whose bite numbs a limb for an hour. A dozen fist-sized young hatch if the eggs are warmed.</source>
        <translation>Au plafond, au-dessus du nid, une araignée grosse comme un poney, dont la morsure engourdit un membre pendant une heure. Une douzaine de petits, gros comme le poing, éclosent si l’on réchauffe les œufs.</translation>
    </message>
    <message>
        <source>A strip of stone with no rail crosses a windy gulf. Two statues of knights guard each end, lit by braziers. Halfway over, a ring of runes shines underfoot.</source>
        <translation>Un ruban de pierre sans parapet franchit un gouffre venteux. Deux statues de chevaliers gardent chaque extrémité, éclairées par des braseros. À mi-chemin, un cercle de runes brille au sol.</translation>
    </message>
    <message>
        <source>A suit of armour sits at a desk, turning the pages of a register. Beyond it an aisle runs between four barred cells to a lever in the wall. From one cell a polite voice asks what year it is.</source>
        <translation>Assise à un bureau, une armure tourne les pages d’un registre. Derrière elle, une allée passe entre quatre cellules à barreaux et mène à un levier dans le mur. Depuis l’une des cellules, une voix polie demande en quelle année nous sommes.</translation>
    </message>
    <message>
        <source>A table, a crate and a barrel bar the room from wall to wall. A goblin in a judge’s wig sits at the table with a ledger. On her side of the barricade are a chest, a heap of sacks and a cage holding an angry goose.</source>
        <translation>Une table, une caisse et un tonneau barrent la salle d’un mur à l’autre. Une gobeline en perruque de juge est attablée devant un registre. De son côté de la barricade se trouvent un coffre, un tas de sacs et une cage où s’agite une oie furieuse.</translation>
    </message>
    <message>
        <source>Candles gutter beside a well worn smooth by elbows. An urn and a skull sit on the floor. From far below, a voice is just finishing the sentence you were about to say.</source>
        <translation>Des bougies vacillent près d’un puits à la margelle polie par les coudes. Une urne et un crâne sont posés au sol. Tout au fond, une voix achève la phrase que vous alliez prononcer.</translation>
    </message>
    <message>
        <source>Clerk Nibbet and five goblins with short bows, who crouch behind the barricade. They surrender if the ledger is threatened.</source>
        <translation>La greffière Nibbet et cinq gobelins armés d’arcs courts, accroupis derrière la barricade. Ils se rendent si l’on menace le registre.</translation>
    </message>
    <message>
        <source>Five clusters of candles burn low around a chalk circle. In it a neat grey gentleman sits on nothing, one leg crossed over the other. A skeleton lies outside the ring, well short of the desk and the bookshelf. “Ah,” says the gentleman. “Visitors.”</source>
        <translation>Cinq groupes de bougies achèvent de brûler autour d’un cercle de craie. À l’intérieur, un monsieur gris, tiré à quatre épingles, est assis sur du vide, jambes croisées. Un squelette gît hors du cercle, encore loin du bureau et de la bibliothèque. «&#xa0;Ah, dit le monsieur. De la visite.&#xa0;»</translation>
    </message>
    <message>
        <source>Four beds of waist-high mushrooms, red, white, blue and black, surround a glowing pool. A statue holds out a watering can. Something like a heap of wet hats gets up from a bench and starts towards a handcart, then notices you.</source>
        <translation>Quatre parterres de champignons qui arrivent à la taille, rouges, blancs, bleus et noirs, entourent un bassin lumineux. Une statue tend un arrosoir. Quelque chose qui ressemble à un tas de chapeaux mouillés se lève d’un banc, se dirige vers une charrette à bras, puis vous remarque.</translation>
    </message>
    <message>
        <source>Frost furs a forge in which blue flames stand perfectly still. Half a sword lies on the anvil. An iron statue of a smith waits beside a frozen trough, hammer raised, facing a rack of dull blades.</source>
        <translation>Un duvet de gel couvre une forge où des flammes bleues se tiennent parfaitement immobiles. Une moitié d’épée repose sur l’enclume. Près d’une auge gelée, la statue de fer d’un forgeron attend, marteau levé, face à un râtelier de lames émoussées.</translation>
    </message>
    <message>
        <source>Grey webs choke the bend of this room. A handcart stands abandoned among bones in one arm; pale eggs glisten beyond a nest of silk in the other. Three bundles hang in the thickest web, and one of them is swearing.</source>
        <translation>Des toiles grises obstruent le coude de cette salle. Dans une aile, une charrette à bras est abandonnée parmi des ossements&#xa0;; dans l’autre, des œufs pâles luisent derrière un nid de soie. Trois cocons pendent dans la toile la plus épaisse, et l’un d’eux pousse des jurons.</translation>
    </message>
    <message>
        <source>Lady Maudry swore that nobody would eat until her brother arrived, and he never did. She takes the first person to enter for him. If that person sits, gives a toast and apologises for being late, the company eats, sighs and falls to dust. The guests whisper prompts: his name is Edric, he was out hunting, and he hates plums. She offers plums. The bones by the dais are those of someone who made two mistakes.</source>
        <translation>Dame Maudry a juré que nul ne mangerait avant l’arrivée de son frère, qui n’est jamais venu. Elle prend pour lui la première personne qui entre. Si celle-ci s’assoit, porte un toast et s’excuse de son retard, la tablée mange, soupire et tombe en poussière. Les convives lui soufflent son rôle&#xa0;: il s’appelle Edric, il était à la chasse et il déteste les prunes. La dame offre des prunes. Les ossements près de l’estrade sont ceux de quelqu’un qui a commis deux erreurs.</translation>
    </message>
    <message>
        <source>Lady Maudry, a ghost whose touch ages the living, and eleven skeletal guests with carving knives. They attack after a second mistake, or if anyone eats before the toast.</source>
        <translation>Dame Maudry, un fantôme dont le toucher fait vieillir les vivants, et onze convives squelettes armés de couteaux à découper. Ils attaquent à la deuxième erreur, ou si quelqu’un mange avant le toast.</translation>
    </message>
    <message>
        <source>Mister Sallow, a lesser devil with a burning touch, harmed only by silver or magic. Once free, he takes one person’s shadow as his fee and strolls off.</source>
        <translation>Monsieur Blafard, un diable mineur au toucher brûlant, que seuls l’argent et la magie peuvent blesser. Une fois libre, il prend l’ombre d’une personne en guise d’honoraires et s’en va d’un pas tranquille.</translation>
    </message>
    <message>
        <source>Roast fowl steams on a long table. Eleven guests in mouldering finery sit along the benches, their plates untouched. On a throne before the hearth a veiled woman lifts her cup. “At last. Now we can begin.”</source>
        <translation>Des volailles rôties fument sur une longue table. Onze convives aux atours moisis occupent les bancs, devant des assiettes intactes. Sur un trône, devant l’âtre, une femme voilée lève sa coupe. «&#xa0;Enfin. Nous pouvons commencer.&#xa0;»</translation>
    </message>
    <message>
        <source>The apprentice, now a sulking heap of sticky slime, hides under the table and grabs at anyone who takes the red book.</source>
        <translation>L’apprenti, devenu un tas de limon gluant et boudeur, se cache sous la table et tente d’agripper quiconque prend le livre rouge.</translation>
    </message>
    <message>
        <source>The bottles hold potions of healing, of climbing and of hiccups. If cured, Doctor Quill labels them, and identifies any others free for life.</source>
        <translation>Les flacons contiennent des potions de soins, d’escalade et de hoquet. Une fois guérie, la docteure Plume les étiquette et identifie toutes les autres gratuitement, à vie.</translation>
    </message>
    <message>
        <source>The chest holds 212 silver and the stamp; its key is under the wig. The sacks hold twelve days of oatmeal.</source>
        <translation>Le coffre contient 212 pièces d’argent et le tampon&#xa0;; sa clé est sous la perruque. Les sacs contiennent douze jours de gruau d’avoine.</translation>
    </message>
    <message>
        <source>The chest holds the prisoners’ effects: lockpicks, a ducal seal worth 150 gold and a mirror that shows true faces.</source>
        <translation>Le coffre contient les effets des prisonniers&#xa0;: des crochets de serrurier, un sceau ducal valant 150 pièces d’or et un miroir qui montre les vrais visages.</translation>
    </message>
    <message>
        <source>The drake wakes at the third noise. Crossing the rubble or the bones, scooping coins and forcing the chest each make one, unless the players describe a way to muffle it. At the first noise its tail twitches; at the second the snoring stops. It has a spearhead stuck in its jaw, and grants the chest to anyone who offers to draw it and succeeds. Breaking another pillar brings down the roof over the approach.</source>
        <translation>Le dragon s’éveille au troisième bruit. Traverser les gravats ou les ossements, ramasser des pièces et forcer le coffre font chacun un bruit, sauf si les joueurs décrivent un moyen de l’étouffer. Au premier, sa queue tressaille&#xa0;; au deuxième, les ronflements cessent. Il a un fer de lance planté dans la mâchoire et cède le coffre à quiconque propose de l’extraire et y parvient. Briser un autre pilier fait s’effondrer le plafond au-dessus de l’accès.</translation>
    </message>
    <message>
        <source>The flames freeze whatever touches them. Charcoal from the sacks and any living flame thaw the forge in ten minutes, and the smith wakes. It holds out a hand for the rest of the sword, which is locked in the ice of the trough. Given that, it works for an hour, loudly enough to draw a wandering encounter, then presents the weapon and goes still for good.</source>
        <translation>Les flammes gèlent tout ce qui les touche. Le charbon de bois des sacs et n’importe quelle flamme vive dégèlent la forge en dix minutes, et le forgeron s’éveille. Il tend la main pour avoir le reste de l’épée, pris dans la glace de l’auge. S’il l’obtient, il travaille une heure, assez bruyamment pour provoquer une rencontre aléatoire, puis présente l’arme et se fige pour de bon.</translation>
    </message>
    <message>
        <source>The gaoler, an empty suit of armour, takes a halberd from the rack and arrests anyone who touches the lever. The chained thing is a face-stealer, strong enough to snap its chains once the bars lift.</source>
        <translation>Le geôlier, une armure vide, prend une hallebarde au râtelier et arrête quiconque touche au levier. La chose enchaînée est un voleur de visages, assez fort pour briser ses chaînes dès que les barreaux se lèvent.</translation>
    </message>
    <message>
        <source>The gardener speaks in puffs of spores, understood by whoever breathes them. It trades one mushroom for each corpse or sack of food brought for its compost, the heap of bones between two beds. Red heals a wound, white gives sight in the dark for an hour, blue halves the eater’s height for an hour, and black feigns death for a day. Any mushroom picked without leave screams.</source>
        <translation>Le jardinier parle par bouffées de spores, que comprend quiconque les respire. Il cède un champignon par cadavre ou sac de vivres apporté pour son compost, le tas d’ossements entre deux parterres. Le rouge guérit une blessure, le blanc fait voir dans le noir pendant une heure, le bleu réduit de moitié la taille de qui le mange pendant une heure, et le noir simule la mort pendant un jour. Tout champignon cueilli sans permission hurle.</translation>
    </message>
    <message>
        <source>The gardener, a slow fungus giant whose spores bring sleep. Four mouldy skeletons rise from the compost to defend it.</source>
        <translation>Le jardinier, un lent géant fongique dont les spores endorment. Quatre squelettes moisis sortent du compost pour le défendre.</translation>
    </message>
    <message>
        <source>The gentleman is a devil, bound until a candle goes out. The candles have lasted forty years, but now that air has been let in they have half an hour left. He truthfully answers one question about the dungeon from each visitor, talking slowly to use up the time. A search of the desk turns up half of the dismissal; the other half marks a page on the bookshelf. Each search takes ten minutes. Read whole, it sends him home.</source>
        <translation>Le monsieur est un diable, captif jusqu’à ce qu’une bougie s’éteigne. Les bougies ont tenu quarante ans, mais maintenant que l’air est entré, il leur reste une demi-heure. Il répond sans mentir à une question sur le donjon par visiteur, en parlant lentement pour faire passer le temps. Fouiller le bureau livre la moitié de la formule de renvoi&#xa0;; l’autre sert de marque-page dans la bibliothèque. Chaque fouille prend dix minutes. Lue en entier, la formule le renvoie chez lui.</translation>
    </message>
    <message>
        <source>The iron smith attacks only those who take from the rack. A frost sprite nests in the forge and pinches out torches to save its home; it will move for a lantern of its own.</source>
        <translation>Le forgeron de fer n’attaque que ceux qui se servent au râtelier. Un lutin du gel niche dans la forge et éteint les torches entre ses doigts pour sauver son logis&#xa0;; il déménagera contre une lanterne bien à lui.</translation>
    </message>
    <message>
        <source>The lever opens all four cells at once. The narrow cells hold only straw and bones. The polite voice is that of Wick, a forger, on the bedroll in one wide cell; nobody ages behind these bars, and he has served ninety years of a thirty-day sentence. In the other, a thing in chains copies his voice and claims to be him. The register names both. Shown any paper that looks like a pardon, the gaoler opens a single cell by hand. Wick can write one, given ink from the desk.</source>
        <translation>Le levier ouvre les quatre cellules à la fois. Les cellules étroites ne contiennent que paille et ossements. La voix polie est celle de Wick, un faussaire, installé sur le couchage de l’une des cellules larges&#xa0;; nul ne vieillit derrière ces barreaux, et il a purgé quatre-vingt-dix ans d’une peine de trente jours. Dans l’autre, une chose enchaînée imite sa voix et se fait passer pour lui. Le registre les nomme tous deux. Si on lui montre un papier qui ressemble à une lettre de grâce, le geôlier ouvre une seule cellule à la main. Wick peut en rédiger une, pourvu qu’on lui donne l’encre du bureau.</translation>
    </message>
    <message>
        <source>The mended sword, Rime, freezes a bucket’s worth of water at a touch. The rack holds four plain swords, the crate six steel ingots worth 15 gold each, and the barrel nails.</source>
        <translation>Givre, l’épée reforgée, gèle d’un simple contact l’équivalent d’un seau d’eau. Le râtelier contient quatre épées ordinaires&#xa0;; la caisse, six lingots d’acier valant 15 pièces d’or chacun&#xa0;; le tonneau, des clous.</translation>
    </message>
    <message>
        <source>The roost, a rope’s length down, holds 90 gold, a spyglass and a cloak that slows any fall.</source>
        <translation>Le nid, une longueur de corde plus bas, contient 90 pièces d’or, une longue-vue et une cape qui ralentit toute chute.</translation>
    </message>
    <message>
        <source>The runes read “Promise, and pass”. Anyone who makes a promise aloud there crosses in still air, and cannot sleep after breaking it until they return to confess. Anyone who passes in silence meets a gale, and must crawl or risk a fall into deep water far below. The climb back takes twenty minutes. The bones at one end are those of a man who swore never to stop walking.</source>
        <translation>Les runes disent «&#xa0;Promettez, et passez&#xa0;». Qui fait là une promesse à voix haute traverse sans un souffle de vent&#xa0;; s’il la rompt, il ne peut plus dormir avant d’être revenu l’avouer. Qui passe en silence essuie une tempête et doit ramper, sous peine de tomber dans une eau profonde, loin en contrebas. Remonter prend vingt minutes. Les ossements à l’une des extrémités sont ceux d’un homme qui avait juré de ne jamais cesser de marcher.</translation>
    </message>
    <message>
        <source>The skeleton wears the key to the chest, which holds a silver dagger, 180 gold and three sticks of warding chalk.</source>
        <translation>Le squelette porte la clé du coffre, qui contient une dague en argent, 180 pièces d’or et trois bâtons de craie de protection.</translation>
    </message>
    <message>
        <source>The toad is Doctor Quill, shut in by her apprentice. She can nod and point, but not speak. The cauldron boils over ten minutes after the party enters, and turns anyone in that half of the room into a toad for a day. Stirring in a mushroom and then a crystal makes it a cure instead; the other order sets it off at once. The recipe is in the red book she is pointing at. The barrel holds water, which buys ten minutes more.</source>
        <translation>Le crapaud est la docteure Plume, enfermée par son apprenti. Elle peut hocher la tête et montrer du doigt, mais pas parler. Le chaudron déborde dix minutes après l’entrée du groupe et change en crapaud, pour un jour, quiconque se trouve dans cette moitié de la salle. Y mêler un champignon puis un cristal en fait au contraire un remède&#xa0;; dans l’ordre inverse, il déborde aussitôt. La recette est dans le livre rouge qu’elle désigne. Le tonneau contient de l’eau, qui fait gagner dix minutes.</translation>
    </message>
    <message>
        <source>The toll is one silver for each leg, in either direction. Payers get a stamped receipt, which other goblins honour half the time. Those who argue are asked to wait in front of the barrel, on the lid of a pit twice a man’s height; a cord under the table drops it. The ledger lists everyone who has passed this month, and who has not come back. The goose honks at anything invisible.</source>
        <translation>Le péage est d’une pièce d’argent par jambe, dans un sens comme dans l’autre. Qui paie obtient un reçu tamponné, que les autres gobelins acceptent une fois sur deux. Qui discute est prié d’attendre devant le tonneau, sur la trappe d’une fosse profonde de deux hauteurs d’homme&#xa0;; un cordon sous la table la déclenche. Le registre indique tous ceux qui sont passés ce mois-ci, et lesquels ne sont pas revenus. L’oie cacarde contre tout ce qui est invisible.</translation>
    </message>
    <message>
        <source>The urn holds 35 silver in offerings. Under the water lies a jade ear worth 250 gold, without which the well is silent.</source>
        <translation>L’urne contient 35 pièces d’argent d’offrandes. Sous l’eau repose une oreille de jade valant 250 pièces d’or, sans laquelle le puits reste muet.</translation>
    </message>
    <message>
        <source>The well trades in secrets. Anyone who tells it something true that their companions do not know may ask one question, and gets a true answer of five words at most. It repeats each secret to the next visitors. A liar loses their voice until dawn. The skull belonged to the last keeper, and explains the terms to anyone who picks it up.</source>
        <translation>Le puits fait commerce de secrets. Quiconque lui confie une vérité que ses compagnons ignorent peut poser une question, et reçoit une réponse vraie de cinq mots au plus. Le puits répète chaque secret aux visiteurs suivants. Qui ment perd la voix jusqu’à l’aube. Le crâne, celui du dernier gardien, explique les conditions à quiconque le ramasse.</translation>
    </message>
    <message>
        <source>Three pillars and the stump of a fourth lead to a domed vault. Between two braziers, a copper-scaled drake lies curled in a nest on a dais, coins spilling around it. Each snore stirs the bones on the floor. Beyond it stand a chest and two urns.</source>
        <translation>Trois piliers et le tronçon d’un quatrième mènent à un caveau en coupole. Entre deux braseros, un dragon aux écailles de cuivre est lové dans un nid, sur une estrade ruisselante de pièces. Chaque ronflement fait frémir les ossements au sol. Derrière lui se trouvent un coffre et deux urnes.</translation>
    </message>
    <message>
        <source>Three stone oarsmen, slow and strong, who hold intruders under water but never leave the room. King Orrec, a drowned corpse, fights only for his crown.</source>
        <translation>Trois rameurs de pierre, lents et forts, qui maintiennent les intrus sous l’eau mais ne quittent jamais la salle. Le roi Orrec, un cadavre de noyé, ne se bat que pour sa couronne.</translation>
    </message>
    <message>
        <source>Touching a web brings the spider. Cutting a path takes ten minutes; fire clears it in moments but scorches the captives. The bundles hold a dead mule, a sleeping goblin and Tansy Brock, a pedlar, who can describe the two nearest unexplored areas. The spider backs away from anyone who holds an egg.</source>
        <translation>Toucher une toile attire l’araignée. Se tailler un passage prend dix minutes&#xa0;; le feu le dégage en un instant, mais brûle les captifs. Les cocons renferment une mule morte, un gobelin endormi et Tansy Brock, une colporteuse, qui peut décrire les deux zones inexplorées les plus proches. L’araignée recule devant quiconque tient un œuf.</translation>
    </message>
    <message>
        <source>Twelve silver plates worth 20 gold each, and the lady’s cup, which turns black on touching poison. One of the two barrels holds fine wine worth 100 gold.</source>
        <translation>Douze assiettes d’argent valant 20 pièces d’or chacune, et la coupe de la dame, qui noircit au contact du poison. L’un des deux tonneaux contient un vin fin valant 100 pièces d’or.</translation>
    </message>
    <message>
        <source>Two harpies roost under the span. They snatch at the packs of those who crawl, and will sell them back for gossip.</source>
        <translation>Deux harpies nichent sous le pont. Elles tentent d’arracher leur sac à ceux qui rampent, et le rendent contre des ragots.</translation>
    </message>
    <message>
        <source>Two urns at the foot of the causeway hold coppers and bear the words “Pay the crossing”. Anyone who drops in a coin may cross and return in peace. If anyone reaches the island without paying, the oarsmen wade in after them. The moat is chest deep. King Orrec wakes if the lid is lifted, and asks whether his fleet came home. Given any kind answer, he hands over his ring and lies back.</source>
        <translation>À l’entrée de la chaussée, deux urnes contiennent des pièces de cuivre et portent les mots «&#xa0;Payez la traversée&#xa0;». Qui y jette une pièce peut aller et revenir en paix. Si quelqu’un atteint l’île sans payer, les rameurs entrent dans l’eau à sa poursuite. Elle monte jusqu’à la poitrine. Si l’on soulève le couvercle, le roi Orrec s’éveille et demande si sa flotte est rentrée au port. À toute réponse bienveillante, il remet son anneau et se recouche.</translation>
    </message>
    <message>
        <source>Verdigris, a young drake, vain and sore. It breathes scalding steam, and is too big to leave the room.</source>
        <translation>Vert-de-gris, un jeune dragon vaniteux et endolori. Il souffle de la vapeur brûlante et il est trop gros pour quitter la salle.</translation>
    </message>
    <message>
        <source>Alchemy table</source>
        <translation>Table d’alchimie</translation>
    </message>
    <message>
        <source>Archery target</source>
        <translation>Cible de tir à l’arc</translation>
    </message>
    <message>
        <source>Armour stand</source>
        <translation>Porte-armure</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Cendres</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Automate</translation>
    </message>
    <message>
        <source>Ballista</source>
        <translation>Baliste</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Bannière</translation>
    </message>
    <message>
        <source>Barricade</source>
        <translation>Barricade</translation>
    </message>
    <message>
        <source>Bath</source>
        <translation>Baignoire</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Cloche</translation>
    </message>
    <message>
        <source>Bloodstain</source>
        <translation>Tache de sang</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barque</translation>
    </message>
    <message>
        <source>Bone niche</source>
        <translation>Niche funéraire</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Livres</translation>
    </message>
    <message>
        <source>Broken crate</source>
        <translation>Caisse brisée</translation>
    </message>
    <message>
        <source>Broken statue</source>
        <translation>Statue brisée</translation>
    </message>
    <message>
        <source>Broken table</source>
        <translation>Table brisée</translation>
    </message>
    <message>
        <source>Bunk</source>
        <translation>Lits superposés</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Terrier</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Buisson</translation>
    </message>
    <message>
        <source>Butcher block</source>
        <translation>Billot de boucher</translation>
    </message>
    <message>
        <source>Cairn</source>
        <translation>Cairn</translation>
    </message>
    <message>
        <source>Carcass</source>
        <translation>Carcasse</translation>
    </message>
    <message>
        <source>Cocoon</source>
        <translation>Cocon</translation>
    </message>
    <message>
        <source>Cooking spit</source>
        <translation>Broche à rôtir</translation>
    </message>
    <message>
        <source>Corpse</source>
        <translation>Cadavre</translation>
    </message>
    <message>
        <source>Crystal ball</source>
        <translation>Boule de cristal</translation>
    </message>
    <message>
        <source>Cupboard</source>
        <translation>Buffet</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Bouche d’égout</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambour</translation>
    </message>
    <message>
        <source>Effigy tomb</source>
        <translation>Gisant</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>Cercle de fées</translation>
    </message>
    <message>
        <source>Ferns</source>
        <translation>Fougères</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Bois de chauffage</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Bénitier</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Engrenages</translation>
    </message>
    <message>
        <source>Giant mushroom</source>
        <translation>Champignon géant</translation>
    </message>
    <message>
        <source>Gong</source>
        <translation>Gong</translation>
    </message>
    <message>
        <source>Grate</source>
        <translation>Grille au sol</translation>
    </message>
    <message>
        <source>Great skull</source>
        <translation>Crâne géant</translation>
    </message>
    <message>
        <source>Grindstone</source>
        <translation>Meule à aiguiser</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Peau de bête</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>Ruche</translation>
    </message>
    <message>
        <source>Hoard</source>
        <translation>Trésor</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Idol</source>
        <translation>Idole</translation>
    </message>
    <message>
        <source>Keg rack</source>
        <translation>Râtelier à tonneaux</translation>
    </message>
    <message>
        <source>Lava crack</source>
        <translation>Fissure de lave</translation>
    </message>
    <message>
        <source>Lectern</source>
        <translation>Lutrin</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Tronc</translation>
    </message>
    <message>
        <source>Long table</source>
        <translation>Longue table</translation>
    </message>
    <message>
        <source>Manacles</source>
        <translation>Fers</translation>
    </message>
    <message>
        <source>Map table</source>
        <translation>Table des cartes</translation>
    </message>
    <message>
        <source>Mine cart</source>
        <translation>Wagonnet</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaïque</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Mousse</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Filet</translation>
    </message>
    <message>
        <source>Open coffin</source>
        <translation>Cercueil ouvert</translation>
    </message>
    <message>
        <source>Open grave</source>
        <translation>Tombe ouverte</translation>
    </message>
    <message>
        <source>Ore vein</source>
        <translation>Filon</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>Planétaire</translation>
    </message>
    <message>
        <source>Ossuary</source>
        <translation>Ossuaire</translation>
    </message>
    <message>
        <source>Oven</source>
        <translation>Four</translation>
    </message>
    <message>
        <source>Pedestal</source>
        <translation>Piédestal</translation>
    </message>
    <message>
        <source>Pew</source>
        <translation>Banc d’église</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Tuyau</translation>
    </message>
    <message>
        <source>Pots</source>
        <translation>Pots</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Plaque de pression</translation>
    </message>
    <message>
        <source>Privy</source>
        <translation>Latrines</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Flaque</translation>
    </message>
    <message>
        <source>Raft</source>
        <translation>Radeau</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Rails</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Roseaux</translation>
    </message>
    <message>
        <source>Rock column</source>
        <translation>Colonne rocheuse</translation>
    </message>
    <message>
        <source>Rope bridge</source>
        <translation>Pont de corde</translation>
    </message>
    <message>
        <source>Rope coil</source>
        <translation>Rouleau de corde</translation>
    </message>
    <message>
        <source>Scrolls</source>
        <translation>Parchemins</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Étagères</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Squelette</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Vase gluante</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>Vanne</translation>
    </message>
    <message>
        <source>Spiked pit</source>
        <translation>Fosse à pieux</translation>
    </message>
    <message>
        <source>Spoil heap</source>
        <translation>Tas de déblais</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Pieux</translation>
    </message>
    <message>
        <source>Standing stone</source>
        <translation>Menhir</translation>
    </message>
    <message>
        <source>Steam vent</source>
        <translation>Fumerolle</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>Pierres de gué</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Alambic</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Pilori</translation>
    </message>
    <message>
        <source>Stool</source>
        <translation>Tabouret</translation>
    </message>
    <message>
        <source>Stump</source>
        <translation>Souche</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Torche</translation>
    </message>
    <message>
        <source>Torture rack</source>
        <translation>Chevalet de torture</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Totem</translation>
    </message>
    <message>
        <source>Training dummy</source>
        <translation>Mannequin d’entraînement</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Fil-piège</translation>
    </message>
    <message>
        <source>Vat</source>
        <translation>Cuve</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Plantes grimpantes</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>Armoire</translation>
    </message>
    <message>
        <source>Winch</source>
        <translation>Treuil</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Établi</translation>
    </message>
    <message>
        <source>Armoury</source>
        <translation>Armurerie</translation>
    </message>
    <message>
        <source>Barracks</source>
        <translation>Caserne</translation>
    </message>
    <message>
        <source>Baths</source>
        <translation>Bains</translation>
    </message>
    <message>
        <source>Beast’s den</source>
        <translation>Tanière de bête</translation>
    </message>
    <message>
        <source>Bedroom</source>
        <translation>Chambre à coucher</translation>
    </message>
    <message>
        <source>Brewery</source>
        <translation>Brasserie</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Campement</translation>
    </message>
    <message>
        <source>Council room</source>
        <translation>Salle du conseil</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Crypte</translation>
    </message>
    <message>
        <source>Crystal cave</source>
        <translation>Grotte de cristaux</translation>
    </message>
    <message>
        <source>Dragon’s hoard</source>
        <translation>Trésor de dragon</translation>
    </message>
    <message>
        <source>Dripstone grotto</source>
        <translation>Grotte à concrétions</translation>
    </message>
    <message>
        <source>Embalming room</source>
        <translation>Salle d’embaumement</translation>
    </message>
    <message>
        <source>Feast hall</source>
        <translation>Salle de banquet</translation>
    </message>
    <message>
        <source>Fungus forest</source>
        <translation>Forêt de champignons</translation>
    </message>
    <message>
        <source>Graveyard</source>
        <translation>Cimetière</translation>
    </message>
    <message>
        <source>Guard post</source>
        <translation>Poste de garde</translation>
    </message>
    <message>
        <source>Ice cave</source>
        <translation>Grotte de glace</translation>
    </message>
    <message>
        <source>Idol’s sanctum</source>
        <translation>Sanctuaire de l’idole</translation>
    </message>
    <message>
        <source>Kennel</source>
        <translation>Chenil</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cuisine</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Laboratoire</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Mine face</source>
        <translation>Front de taille</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Monument</translation>
    </message>
    <message>
        <source>Mushroom farm</source>
        <translation>Champignonnière</translation>
    </message>
    <message>
        <source>Old battlefield</source>
        <translation>Ancien champ de bataille</translation>
    </message>
    <message>
        <source>Overgrown cave</source>
        <translation>Grotte envahie de végétation</translation>
    </message>
    <message>
        <source>Plundered tomb</source>
        <translation>Tombeau pillé</translation>
    </message>
    <message>
        <source>Portal room</source>
        <translation>Salle du portail</translation>
    </message>
    <message>
        <source>Prison</source>
        <translation>Prison</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Sanctuaire</translation>
    </message>
    <message>
        <source>Spider’s lair</source>
        <translation>Repaire d’araignée</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Écurie</translation>
    </message>
    <message>
        <source>Stone circle</source>
        <translation>Cercle de pierres</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Cabinet de travail</translation>
    </message>
    <message>
        <source>Summoning room</source>
        <translation>Salle d’invocation</translation>
    </message>
    <message>
        <source>Taproom</source>
        <translation>Taverne</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Temple</translation>
    </message>
    <message>
        <source>Throne room</source>
        <translation>Salle du trône</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>Tombeau</translation>
    </message>
    <message>
        <source>Torture chamber</source>
        <translation>Salle de torture</translation>
    </message>
    <message>
        <source>Training hall</source>
        <translation>Salle d’entraînement</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Salle du trésor</translation>
    </message>
    <message>
        <source>Underground lake</source>
        <translation>Lac souterrain</translation>
    </message>
    <message>
        <source>Volcanic cave</source>
        <translation>Grotte volcanique</translation>
    </message>
    <message>
        <source>War camp</source>
        <translation>Camp de guerre</translation>
    </message>
    <message>
        <source>Well room</source>
        <translation>Salle du puits</translation>
    </message>
    <message>
        <source>Wine cellar</source>
        <translation>Cave à vin</translation>
    </message>
    <message>
        <source>Witch’s den</source>
        <translation>Antre de sorcière</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Abbey</source>
        <translation>Abbaye</translation>
    </message>
    <message>
        <source>Colossus</source>
        <translation>Colosse</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Cratère</translation>
    </message>
    <message>
        <source>Giant bones</source>
        <translation>Ossements géants</translation>
    </message>
    <message>
        <source>Great arch</source>
        <translation>Grande arche</translation>
    </message>
    <message>
        <source>Great obelisk</source>
        <translation>Grand obélisque</translation>
    </message>
    <message>
        <source>Great tree</source>
        <translation>Grand arbre</translation>
    </message>
    <message>
        <source>Standing stones</source>
        <translation>Pierres levées</translation>
    </message>
    <message>
        <source>Way to the open country</source>
        <translation>Sortie vers la campagne</translation>
    </message>
    <message>
        <source>Wreck</source>
        <translation>Épave</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Fauteuil</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Comptoir de taverne</translation>
    </message>
    <message>
        <source>Bedside table</source>
        <translation>Table de chevet</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Ruche en paille</translation>
    </message>
    <message>
        <source>Bellows</source>
        <translation>Soufflet</translation>
    </message>
    <message>
        <source>Bottle shelf</source>
        <translation>Étagère à bouteilles</translation>
    </message>
    <message>
        <source>Candelabra</source>
        <translation>Candélabre</translation>
    </message>
    <message>
        <source>Cask</source>
        <translation>Fût</translation>
    </message>
    <message>
        <source>Cellar door</source>
        <translation>Trappe de cave</translation>
    </message>
    <message>
        <source>Choir stall</source>
        <translation>Stalle de chœur</translation>
    </message>
    <message>
        <source>Cradle</source>
        <translation>Berceau</translation>
    </message>
    <message>
        <source>Double bed</source>
        <translation>Lit double</translation>
    </message>
    <message>
        <source>Dresser</source>
        <translation>Vaisselier</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>Cheminée</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Fleurs</translation>
    </message>
    <message>
        <source>Folding screen</source>
        <translation>Paravent</translation>
    </message>
    <message>
        <source>Four-poster bed</source>
        <translation>Lit à baldaquin</translation>
    </message>
    <message>
        <source>Fruit tree</source>
        <translation>Arbre fruitier</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portillon</translation>
    </message>
    <message>
        <source>Hay bales</source>
        <translation>Bottes de foin</translation>
    </message>
    <message>
        <source>Haystack</source>
        <translation>Meule de foin</translation>
    </message>
    <message>
        <source>Headstone</source>
        <translation>Stèle funéraire</translation>
    </message>
    <message>
        <source>Hen house</source>
        <translation>Poulailler</translation>
    </message>
    <message>
        <source>High altar</source>
        <translation>Maître-autel</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cheval</translation>
    </message>
    <message>
        <source>Inn sign</source>
        <translation>Enseigne d’auberge</translation>
    </message>
    <message>
        <source>Kiln</source>
        <translation>Four de potier</translation>
    </message>
    <message>
        <source>Kitchen table</source>
        <translation>Table de cuisine</translation>
    </message>
    <message>
        <source>Loom</source>
        <translation>Métier à tisser</translation>
    </message>
    <message>
        <source>Lumber</source>
        <translation>Bois d’œuvre</translation>
    </message>
    <message>
        <source>Market stall</source>
        <translation>Étal de marché</translation>
    </message>
    <message>
        <source>Millstone</source>
        <translation>Meule de moulin</translation>
    </message>
    <message>
        <source>Offering box</source>
        <translation>Tronc à offrandes</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>Orgue</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Pin</translation>
    </message>
    <message>
        <source>Potted plant</source>
        <translation>Plante en pot</translation>
    </message>
    <message>
        <source>Potter&apos;s wheel</source>
        <translation>Tour de potier</translation>
    </message>
    <message>
        <source>Prayer mat</source>
        <translation>Tapis de prière</translation>
    </message>
    <message>
        <source>Pulpit</source>
        <translation>Chaire</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Pompe</translation>
    </message>
    <message>
        <source>Reliquary</source>
        <translation>Reliquaire</translation>
    </message>
    <message>
        <source>Round rug</source>
        <translation>Tapis rond</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Tapis de couloir</translation>
    </message>
    <message>
        <source>Sawhorse</source>
        <translation>Chevalet de sciage</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Banc à dossier</translation>
    </message>
    <message>
        <source>Shop counter</source>
        <translation>Comptoir de boutique</translation>
    </message>
    <message>
        <source>Spinning wheel</source>
        <translation>Rouet</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Stalle d’écurie</translation>
    </message>
    <message>
        <source>Stove</source>
        <translation>Poêle</translation>
    </message>
    <message>
        <source>Table and stools</source>
        <translation>Table et tabourets</translation>
    </message>
    <message>
        <source>Tanning frame</source>
        <translation>Cadre de tannage</translation>
    </message>
    <message>
        <source>Tool rack</source>
        <translation>Râtelier à outils</translation>
    </message>
    <message>
        <source>Vegetable bed</source>
        <translation>Carré de légumes</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Fourgon</translation>
    </message>
    <message>
        <source>Wash tub</source>
        <translation>Baquet</translation>
    </message>
    <message>
        <source>Washstand</source>
        <translation>Table de toilette</translation>
    </message>
    <message>
        <source>Wheelbarrow</source>
        <translation>Brouette</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation>c’est un dossier.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>sa taille dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>Impossible d’écrire «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation>ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>an empty file</source>
        <translation>un fichier vide</translation>
    </message>
    <message>
        <source>a zip archive, such as a Pipdelve map or a workbook</source>
        <translation>une archive zip, comme un plan Pipdelve ou un classeur</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>un PDF</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>une image</translation>
    </message>
    <message>
        <source>a web page</source>
        <translation>une page web</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>“%1” is not a face of a die.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une face de dé.</translation>
    </message>
    <message>
        <source>A d%1 cannot show %2.</source>
        <translation>Un d%1 ne peut pas donner %2.</translation>
    </message>
    <message>
        <source>Table “%1” has no entry that can come up.</source>
        <translation>Aucune entrée de la table «&#xa0;%1&#xa0;» ne peut sortir.</translation>
    </message>
    <message>
        <source>Table “%1” has more than the limit of %L2 entries.</source>
        <translation>La table «&#xa0;%1&#xa0;» dépasse la limite de %L2 entrées.</translation>
    </message>
    <message>
        <source>Table “%1”, row %2: %3</source>
        <translation>Table «&#xa0;%1&#xa0;», ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>a weight runs from 0 to %L1.</source>
        <translation>un poids va de 0 à %L1.</translation>
    </message>
    <message>
        <source>there is no text.</source>
        <translation>il n’y a pas de texte.</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %L1 characters.</source>
        <translation>le texte dépasse la limite de %L1 caractères.</translation>
    </message>
    <message>
        <source>“%1” cannot be rolled.</source>
        <translation>impossible de lancer «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>the references run in a circle: %1.</source>
        <translation>les renvois tournent en rond&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the references go more than %1 tables deep.</source>
        <translation>les renvois s’enchaînent sur plus de %1 tables.</translation>
    </message>
    <message>
        <source>There is no table “%1”.</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the range %1–%2 runs backwards.</source>
        <translation>la plage %1–%2 est à l’envers.</translation>
    </message>
    <message>
        <source>the dice cannot roll %1.</source>
        <translation>les dés ne peuvent pas donner %1.</translation>
    </message>
    <message>
        <source>a roll of %1 overlaps another row.</source>
        <translation>le résultat %1 empiète sur une autre ligne.</translation>
    </message>
    <message>
        <source>the rolls are missing %1, before this row.</source>
        <translation>il manque le résultat %1 avant cette ligne.</translation>
    </message>
    <message>
        <source>the rolls are missing %1, after this row.</source>
        <translation>il manque le résultat %1 après cette ligne.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 entries.</source>
        <translation>La limite de %L1 entrées est dépassée.</translation>
    </message>
    <message>
        <source>“%1” is not a weight. Use a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un poids. Utilisez un nombre entier.</translation>
    </message>
    <message>
        <source>“%1” is not a roll such as 3 or 4-6. If a spreadsheet made it a date, format the column as text.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un résultat comme 3 ou 4-6. Si un tableur en a fait une date, mettez la colonne au format texte.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La table est vide.</translation>
    </message>
    <message>
        <source>The table is empty: every weight is 0.</source>
        <translation>La table est vide&#xa0;: tous les poids valent 0.</translation>
    </message>
    <message>
        <source>Cannot read the table “%1”. %2</source>
        <translation>Impossible de lire la table «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Choose two different areas on one level.</source>
        <translation>Choisissez deux zones différentes d’un même niveau.</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Palier</translation>
    </message>
    <message>
        <source>Lair in %1</source>
        <translation>Repaire en %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>A map keeps at least one level.</source>
        <translation>Un plan garde au moins un niveau.</translation>
    </message>
    <message>
        <source>Only stairs, ladders, trapdoors and shafts lead to another level.</source>
        <translation>Seuls les escaliers, échelles, trappes et puits verticaux mènent à un autre niveau.</translation>
    </message>
    <message>
        <source>A tunnel needs some length.</source>
        <translation>Un tunnel doit avoir une certaine longueur.</translation>
    </message>
    <message>
        <source>That tunnel never leaves the area it starts in.</source>
        <translation>Ce tunnel ne quitte jamais sa zone de départ.</translation>
    </message>
    <message>
        <source>No area</source>
        <translation>Aucune zone</translation>
    </message>
    <message>
        <source>The map has no entrance. Mark an exit or stairs as one.</source>
        <translation>Le plan n’a pas d’entrée. Désignez une issue ou un escalier comme entrée.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>%1&#xa0;: accès impossible.</translation>
    </message>
    <message>
        <source>%1: the way up leads nowhere.</source>
        <translation>%1&#xa0;: la montée ne mène nulle part.</translation>
    </message>
    <message>
        <source>%1: the way down leads nowhere.</source>
        <translation>%1&#xa0;: la descente ne mène nulle part.</translation>
    </message>
    <message>
        <source>%1: an exit is left open.</source>
        <translation>%1&#xa0;: une issue reste ouverte.</translation>
    </message>
    <message>
        <source>That shape has no size.</source>
        <translation>Cette forme est de taille nulle.</translation>
    </message>
    <message>
        <source>To merge, select two or more areas that touch, or select the passages between them too.</source>
        <translation>Pour fusionner, sélectionnez au moins deux zones qui se touchent, ou ajoutez les passages qui les relient.</translation>
    </message>
    <message>
        <source>Draw the line right across an area, from rock to rock.</source>
        <translation>Tracez la ligne à travers toute une zone, de la roche à la roche.</translation>
    </message>
    <message>
        <source>A dead end.</source>
        <translation>Un cul-de-sac.</translation>
    </message>
    <message numerus="yes">
        <source>A crossing, with %n way(s) on.</source>
        <translation>
            <numerusform>Un carrefour, d’où part %n voie.</numerusform>
            <numerusform>Un carrefour, d’où partent %n voies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more is/are too narrow to enter.</source>
        <translation>
            <numerusform>%n autre est trop étroite pour y entrer.</numerusform>
            <numerusform>%n autres sont trop étroites pour y entrer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first area needs no die.</source>
        <translation>La première zone se passe de dé.</translation>
    </message>
    <message>
        <source>It is the better of two dice.</source>
        <translation>C’est le meilleur de deux dés.</translation>
    </message>
    <message>
        <source>A 1 for the first area was rolled again.</source>
        <translation>Un 1 pour la première zone a été relancé.</translation>
    </message>
    <message>
        <source>Rolled again to keep the last exit open.</source>
        <translation>Dé relancé pour garder la dernière issue ouverte.</translation>
    </message>
    <message>
        <source>Cave Dice</source>
        <translation>Cave Dice</translation>
    </message>
    <message>
        <source>One d6 for each area: the pips are the picture.</source>
        <translation>Un d6 par zone&#xa0;: ses points en font le dessin.</translation>
    </message>
    <message>
        <source>First roll</source>
        <translation>Premier jet</translation>
    </message>
    <message>
        <source>How the start is kept from being a dead end.</source>
        <translation>Comment éviter que le départ soit un cul-de-sac.</translation>
    </message>
    <message>
        <source>Roll a 1 again</source>
        <translation>Relancer les 1</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>Always a crossing</source>
        <translation>Toujours un carrefour</translation>
    </message>
    <message>
        <source>Better of 2d6, three times</source>
        <translation>Meilleur de 2d6, trois fois</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>Carrefours</translation>
    </message>
    <message>
        <source>How many ways lead on from a crossing.</source>
        <translation>Le nombre de voies qui partent d’un carrefour.</translation>
    </message>
    <message>
        <source>Three ways on</source>
        <translation>Trois voies</translation>
    </message>
    <message>
        <source>Two ways on</source>
        <translation>Deux voies</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Culs-de-sac</translation>
    </message>
    <message>
        <source>A varied dead end is a cave-in, a drop, bars or a shaft.</source>
        <translation>Un cul-de-sac varié est un éboulement, un à-pic, des barreaux ou un puits.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Varié</translation>
    </message>
    <message>
        <source>Swap 4 and 5</source>
        <translation>Inverser 4 et 5</translation>
    </message>
    <message>
        <source>4 is the crossing, and 5 the small cave.</source>
        <translation>Le 4 donne le carrefour, et le 5 la petite grotte.</translation>
    </message>
    <message>
        <source>Narrowing</source>
        <translation>Rétrécissement</translation>
    </message>
    <message>
        <source>Each further branch of a crossing is half as wide as the one before.</source>
        <translation>Chaque branche d’un carrefour est deux fois moins large que la précédente.</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Tenaille</translation>
    </message>
    <message>
        <source>Split the band down two branches of a crossing.</source>
        <translation>Répartir la bande sur deux branches d’un carrefour.</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Règle d’origine</translation>
    </message>
    <message>
        <source>An evening&apos;s lair</source>
        <translation>Repaire d’un soir</translation>
    </message>
    <message>
        <source>two d6</source>
        <translation>deux d6</translation>
    </message>
    <message>
        <source>one d6</source>
        <translation>un d6</translation>
    </message>
    <message>
        <source>The lair is in %1: %2.</source>
        <translation>Le repaire est en %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 Half of them wait in %2.</source>
        <translation>%1 La moitié de la bande attend en %2.</translation>
    </message>
    <message>
        <source>%1: the other half of the band in %2. At the first alarm they come up behind the party.</source>
        <translation>%1&#xa0;: l’autre moitié de la bande située en %2. À la première alerte, elle prend le groupe à revers.</translation>
    </message>
    <message>
        <source>The lair is in %1, with half the band in %2: %3.</source>
        <translation>Le repaire est en %1, avec la moitié de la bande en %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The band moves from %1 to %2.</source>
        <translation>La bande passe de %1 à %2.</translation>
    </message>
    <message>
        <source>animals</source>
        <translation>animaux</translation>
    </message>
    <message>
        <source>bandits</source>
        <translation>bandits</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>morts-vivants</translation>
    </message>
    <message>
        <source>elementals</source>
        <translation>élémentaires</translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s)</source>
        <translation>
            <numerusform>%n monstre</numerusform>
            <numerusform>%n monstres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n piège</numerusform>
            <numerusform>%n pièges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n treasure(s)</source>
        <translation>
            <numerusform>%n trésor</numerusform>
            <numerusform>%n trésors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n omen(s)</source>
        <translation>
            <numerusform>%n présage</numerusform>
            <numerusform>%n présages</numerusform>
        </translation>
    </message>
    <message>
        <source>The faces make the key: %1.</source>
        <translation>Les faces donnent le contenu des lieux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Omen: %1</source>
        <translation>Présage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Trap: %1</source>
        <translation>Piège&#xa0;: %1</translation>
    </message>
    <message>
        <source>Encounters: %1</source>
        <translation>Rencontres&#xa0;: %1</translation>
    </message>
    <message>
        <source>The first room&apos;s sum is %1, so the font is %2.</source>
        <translation>La première salle totalise %1, d’où le peuplement&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The font is %1.</source>
        <translation>Peuplement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The residents rest safest in %1.</source>
        <translation>C’est en %1 que les habitants se reposent le plus en sûreté.</translation>
    </message>
    <message>
        <source>It has its own way to the surface.</source>
        <translation>Cette salle a son propre accès à la surface.</translation>
    </message>
    <message>
        <source>Their way to the surface is %1.</source>
        <translation>Leur chemin vers la surface&#xa0;: %1.</translation>
    </message>
    <message>
        <source>At an alarm they make their stand in %1.</source>
        <translation>En cas d’alerte, ils font front en %1.</translation>
    </message>
    <message>
        <source>At an alarm they fall back to %1.</source>
        <translation>En cas d’alerte, ils se replient en %1.</translation>
    </message>
    <message>
        <source>No die stayed on the sheet, so they are thrown again.</source>
        <translation>Aucun dé n’est resté sur la feuille&#xa0;: ils sont relancés.</translation>
    </message>
    <message numerus="yes">
        <source>A loose outline round each die, or each cluster of dice, makes %n room(s).</source>
        <translation>
            <numerusform>Un contour lâche autour de chaque dé ou amas de dés donne %n salle.</numerusform>
            <numerusform>Un contour lâche autour de chaque dé ou amas de dés donne %n salles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the lowest sum of the untouched rooms, and gets an entrance.</source>
        <translation>%1 a le plus petit total des salles intactes et reçoit une entrée.</translation>
    </message>
    <message>
        <source>%1 has no other room to link to.</source>
        <translation>%1 n’a aucune autre salle à rejoindre.</translation>
    </message>
    <message>
        <source>%1 sums to %2, even, so it links to %3.</source>
        <translation>%1 totalise %2, pair, et rejoint donc %3.</translation>
    </message>
    <message>
        <source>%1 sums to %2, odd, so it links to %3.</source>
        <translation>%1 totalise %2, impair, et rejoint donc %3.</translation>
    </message>
    <message>
        <source>The walk has doubled back, so a secret tunnel runs to %1.</source>
        <translation>Le parcours est revenu sur ses pas&#xa0;: un tunnel secret mène donc à %1.</translation>
    </message>
    <message>
        <source>The way to %1 is only a door.</source>
        <translation>Le passage vers %1 se réduit à une porte.</translation>
    </message>
    <message>
        <source>This walk ends.</source>
        <translation>Ce parcours s’achève.</translation>
    </message>
    <message>
        <source>Dice drop</source>
        <translation>Lâcher de dés</translation>
    </message>
    <message>
        <source>A fistful of dice on a sheet: where they land is the cave.</source>
        <translation>Une poignée de dés sur une feuille&#xa0;: leur chute dessine la grotte.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>The fistful to drop.</source>
        <translation>La poignée à lâcher.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Peuplement</translation>
    </message>
    <message>
        <source>Who lives here. As rolled, two caves in three are elemental.</source>
        <translation>Qui vit ici. Selon les dés, deux grottes sur trois abritent des élémentaires.</translation>
    </message>
    <message>
        <source>As rolled</source>
        <translation>Selon les dés</translation>
    </message>
    <message>
        <source>An even choice</source>
        <translation>À chances égales</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Bandits</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>Morts-vivants</translation>
    </message>
    <message>
        <source>Elementals</source>
        <translation>Élémentaires</translation>
    </message>
    <message>
        <source>A 4 is</source>
        <translation>Un 4 donne</translation>
    </message>
    <message>
        <source>The ranges for traps and treasure overlap at 4.</source>
        <translation>Les plages des pièges et des trésors se recoupent sur le 4.</translation>
    </message>
    <message>
        <source>Trap and treasure</source>
        <translation>Piège et trésor</translation>
    </message>
    <message>
        <source>A trap</source>
        <translation>Un piège</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Trésor</translation>
    </message>
    <message>
        <source>Real throw</source>
        <translation>Lancer réel</translation>
    </message>
    <message>
        <source>SIDES:FACE@X,Y for each die, in millimetres, such as 6:3@40,50 8:7@90,52.</source>
        <translation>FACES:VALEUR@X,Y pour chaque dé, en millimètres, comme 6:3@40,50 8:7@90,52.</translation>
    </message>
    <message>
        <source>Any font, evenly</source>
        <translation>Tout peuplement, à égalité</translation>
    </message>
    <message>
        <source>the face of each die, in order</source>
        <translation>la face de chaque dé, dans l’ordre</translation>
    </message>
    <message>
        <source>The throw does not go within %1 squares here.</source>
        <translation>Le lancer ne tient pas ici dans %1 cases.</translation>
    </message>
    <message>
        <source>The throw of this run is damaged.</source>
        <translation>Le lancer de cette génération est endommagé.</translation>
    </message>
    <message numerus="yes">
        <source>%n die/dice land on the sheet.</source>
        <translation>
            <numerusform>%n dé tombe sur la feuille.</numerusform>
            <numerusform>%n dés tombent sur la feuille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolled off, and is/are set aside.</source>
        <translation>
            <numerusform>%n a roulé dehors et est écarté.</numerusform>
            <numerusform>%n ont roulé dehors et sont écartés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dice cannot be moved once the rooms are drawn.</source>
        <translation>Une fois les salles tracées, les dés ne peuvent plus être déplacés.</translation>
    </message>
    <message>
        <source>die %1 (%2)</source>
        <translation>le dé %1 (%2)</translation>
    </message>
    <message>
        <source>A throw has from 1 to %1 dice.</source>
        <translation>Un lancer compte de 1 à %1 dés.</translation>
    </message>
    <message>
        <source>“%1” in the option dice is not a number of dice such as 5d6, from d2 to d100.</source>
        <translation>Dans l’option dice, «&#xa0;%1&#xa0;» n’est pas un nombre de dés comme 5d6, du d2 au d100.</translation>
    </message>
    <message>
        <source>The dice must be mixed, not all d20.</source>
        <translation>Les dés doivent être variés, et non tous des d20.</translation>
    </message>
    <message>
        <source>In the throw, die %1 (%2) is not written SIDES:FACE@X,Y, as in 6:3@40,50.</source>
        <translation>Dans le lancer, le dé %1 (%2) n’est pas écrit FACES:VALEUR@X,Y, comme 6:3@40,50.</translation>
    </message>
    <message>
        <source>In the throw, %1 is not a die from d2 to d100 on the table.</source>
        <translation>Dans le lancer, %1 n’est pas un dé, du d2 au d100, posé sur la table.</translation>
    </message>
    <message>
        <source>In the throw, %1 shows a face that a d%2 lacks.</source>
        <translation>Dans le lancer, %1 montre une face qu’un d%2 n’a pas.</translation>
    </message>
    <message>
        <source>In the throw, %1 overlaps %2: their centres must be %3 mm apart.</source>
        <translation>Dans le lancer, %1 chevauche %2&#xa0;: leurs centres doivent être à %3 mm l’un de l’autre.</translation>
    </message>
    <message>
        <source>The party cannot stand in solid rock.</source>
        <translation>Le groupe ne peut pas se tenir en pleine roche.</translation>
    </message>
    <message>
        <source>There is no floor yet for the party to stand on.</source>
        <translation>Il n’y a pas encore de sol où placer le groupe.</translation>
    </message>
    <message>
        <source>The way is barred: %1. Click the door first.</source>
        <translation>Le passage est fermé&#xa0;: %1. Cliquez d’abord sur la porte.</translation>
    </message>
    <message>
        <source>There is no generator “%1”. The generators are %2.</source>
        <translation>Il n’y a pas de générateur «&#xa0;%1&#xa0;». Les générateurs sont %2.</translation>
    </message>
    <message>
        <source>Arena: %1.</source>
        <translation>Arène&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Arenas, row by row from the north-west: %1.</source>
        <translation>Arènes, rangée par rangée depuis le nord-ouest&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Encounter: %1</source>
        <translation>Rencontre&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is turned.</source>
        <translation>La pièce «&#xa0;%1&#xa0;» pivote.</translation>
    </message>
    <message>
        <source>%1 takes the place of %2.</source>
        <translation>«&#xa0;%1&#xa0;» remplace «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” fits no way at this opening. Pick another piece or another exit.</source>
        <translation>«&#xa0;%1&#xa0;» ne tient dans aucun sens à cette ouverture. Choisissez une autre pièce ou une autre issue.</translation>
    </message>
    <message>
        <source>A special room: %1.</source>
        <translation>Une salle spéciale&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) did not fit, and went back in the deck.</source>
        <translation>
            <numerusform>%n pièce ne tenait pas et retourne dans le paquet.</numerusform>
            <numerusform>%n pièces ne tenaient pas et retournent dans le paquet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit, and went back in the deck.</source>
        <translation>La pièce «&#xa0;%1&#xa0;» ne tenait pas et retourne dans le paquet.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mixte</translation>
    </message>
    <message>
        <source>Arena letters</source>
        <translation>Lettres des arènes</translation>
    </message>
    <message>
        <source>Show each block&apos;s arena on the GM&apos;s map.</source>
        <translation>Afficher l’arène de chaque bloc sur le plan du MJ.</translation>
    </message>
    <message>
        <source>Geomorphs</source>
        <translation>Géomorphes</translation>
    </message>
    <message>
        <source>Rooms and hallways from a deck, with doors, loops and encounters.</source>
        <translation>Salles et couloirs tirés d’un paquet, avec portes, boucles et rencontres.</translation>
    </message>
    <message>
        <source>Roll openings</source>
        <translation>Tirer les ouvertures</translation>
    </message>
    <message>
        <source>On sight, a side waits until the party can see it.</source>
        <translation>À vue, un côté attend que le groupe puisse le voir.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Aussitôt</translation>
    </message>
    <message>
        <source>On sight</source>
        <translation>À vue</translation>
    </message>
    <message>
        <source>An evening&apos;s dungeon</source>
        <translation>Donjon d’un soir</translation>
    </message>
    <message>
        <source>The entry room, with stairs from the surface.</source>
        <translation>La salle d’entrée, avec un escalier venant de la surface.</translation>
    </message>
    <message>
        <source>a d6 for each side, a d6 for each door, a d12 for each block</source>
        <translation>un d6 par côté, un d6 par porte, un d12 par bloc</translation>
    </message>
    <message>
        <source>No other piece fits there.</source>
        <translation>Aucune autre pièce ne tient là.</translation>
    </message>
    <message>
        <source>That would have walled up the last opening, so one side is kept open.</source>
        <translation>La dernière ouverture aurait été murée&#xa0;: un côté reste donc ouvert.</translation>
    </message>
    <message numerus="yes">
        <source>No side is left that could open, so the run ends short of %n area(s).</source>
        <translation>
            <numerusform>Plus aucun côté ne peut s’ouvrir&#xa0;: la génération s’arrête sans atteindre %n zone.</numerusform>
            <numerusform>Plus aucun côté ne peut s’ouvrir&#xa0;: la génération s’arrête sans atteindre %n zones.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A kind of door and a compass point: &quot;locked door north&quot;.</extracomment>
        <translation>%1 côté %2</translation>
    </message>
    <message>
        <source>No new way on.</source>
        <translation>Aucune nouvelle voie.</translation>
    </message>
    <message>
        <source>Onward: %1.</source>
        <translation>Pour continuer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It makes a loop with %1.</source>
        <translation>Cela forme une boucle avec %1.</translation>
    </message>
    <message numerus="yes">
        <source>Out of sight, and not yet rolled: %n side(s).</source>
        <translation>
            <numerusform>Hors de vue, reste à tirer&#xa0;: %n côté.</numerusform>
            <numerusform>Hors de vue, restent à tirer&#xa0;: %n côtés.</numerusform>
        </translation>
    </message>
    <message>
        <source>More of %1 comes into sight.</source>
        <translation>La zone %1 se dévoile davantage.</translation>
    </message>
    <message>
        <source>There is no piece “%1”.</source>
        <translation>Il n’y a pas de pièce «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A piece is one stretch of floor. Select a room, or rooms and the passages that join them.</source>
        <translation>Une pièce est un sol d’un seul tenant. Sélectionnez une salle, ou des salles et les passages qui les relient.</translation>
    </message>
    <message>
        <source>A piece can be at most %1 squares across.</source>
        <translation>Une pièce mesure au plus %1 cases de large.</translation>
    </message>
    <message>
        <source>No side of a block comes near enough to that floor to open into it.</source>
        <translation>Aucun côté de bloc n’est assez proche de ce sol pour y déboucher.</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>étroite</translation>
    </message>
    <message>
        <source>dense</source>
        <translation>encombrée</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutre</translation>
    </message>
    <message>
        <source>hazardous</source>
        <translation>dangereuse</translation>
    </message>
    <message>
        <source>open</source>
        <comment>arena</comment>
        <translation>dégagée</translation>
    </message>
    <message>
        <source>The option %1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>L’option %1 attend un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>The option %1 takes one of %2, not “%3”.</source>
        <translation>L’option %1 attend une valeur parmi %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Fewest areas</source>
        <translation>Zones au minimum</translation>
    </message>
    <message>
        <source>The last open exit is kept from closing until there are this many areas.</source>
        <translation>La dernière issue ouverte ne peut pas se fermer avant ce nombre de zones.</translation>
    </message>
    <message>
        <source>Most areas</source>
        <translation>Zones au maximum</translation>
    </message>
    <message>
        <source>Roll to the end stops after this many areas.</source>
        <translation>«&#xa0;Tirer jusqu’au bout&#xa0;» s’arrête à ce nombre de zones.</translation>
    </message>
    <message>
        <source>Keep within</source>
        <translation>Tenir dans</translation>
    </message>
    <message>
        <source>A frame for the whole run, in squares, such as 36x24.</source>
        <translation>Un cadre pour toute la génération, en cases, comme 36x24.</translation>
    </message>
    <message>
        <source>No frame</source>
        <translation>Sans cadre</translation>
    </message>
    <message>
        <source>A4 sheet, 5 mm squares</source>
        <translation>Feuille A4, cases de 5 mm</translation>
    </message>
    <message>
        <source>Letter sheet, 5 squares to the inch</source>
        <translation>Feuille Letter, 5 cases par pouce</translation>
    </message>
    <message>
        <source>Battle mat, 36 × 24 in</source>
        <translation>Tapis de jeu, 36 × 24 po</translation>
    </message>
    <message>
        <source>Large battle mat, 48 × 36 in</source>
        <translation>Grand tapis de jeu, 48 × 36 po</translation>
    </message>
    <message>
        <source>Natural cave</source>
        <translation>Grotte naturelle</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Maçonnerie</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>How the walls are drawn.</source>
        <translation>La façon dont les murs sont dessinés.</translation>
    </message>
    <message>
        <source>There is no option “%1”. The options are %2.</source>
        <translation>Il n’y a pas d’option «&#xa0;%1&#xa0;». Les options sont %2.</translation>
    </message>
    <message>
        <source>The option within takes a size in squares such as 36x24, at least %1 each way, not “%2”.</source>
        <translation>L’option within attend une taille en cases comme 36x24, d’au moins %1 par côté, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No free rock can be reached from this exit.</source>
        <translation>Aucune roche libre n’est accessible depuis cette issue.</translation>
    </message>
    <message>
        <source>This was drawn by hand, so there is no roll to take again.</source>
        <translation>Ceci a été dessiné à la main&#xa0;: il n’y a pas de jet à relancer.</translation>
    </message>
    <message>
        <source>The roll that made this is no longer in the log.</source>
        <translation>Le jet qui a produit ceci ne figure plus dans la liste des jets.</translation>
    </message>
    <message>
        <source>No other shape fits there.</source>
        <translation>Aucune autre forme ne tient là.</translation>
    </message>
    <message>
        <source>This passage has no entry in the key.</source>
        <translation>Ce passage ne figure pas dans la liste des lieux.</translation>
    </message>
    <message>
        <source>The contents of %1 are drawn again.</source>
        <translation>Le contenu de %1 est tiré à nouveau.</translation>
    </message>
    <message>
        <source>The exit at which this was rolled is no longer there.</source>
        <translation>L’issue où ceci a été tiré n’existe plus.</translation>
    </message>
    <message>
        <source>Wilderness</source>
        <translation>Terres sauvages</translation>
    </message>
    <message>
        <source>The map has no area with the id %1.</source>
        <translation>Le plan n’a pas de zone d’identifiant %1.</translation>
    </message>
    <message>
        <source>A wilderness has a level of its own, and cannot start at an exit.</source>
        <translation>Les terres sauvages ont leur propre niveau et ne peuvent pas partir d’une issue.</translation>
    </message>
    <message>
        <source>The map has no open exit with the id %1.</source>
        <translation>Le plan n’a pas d’issue ouverte d’identifiant %1.</translation>
    </message>
    <message>
        <source>That run has finished.</source>
        <translation>Cette génération est terminée.</translation>
    </message>
    <message>
        <source>There is no room to start here within %1 squares.</source>
        <translation>La place manque pour commencer ici dans %1 cases.</translation>
    </message>
    <message>
        <source>The frame has no room left behind this exit, so it is closed unrolled.</source>
        <translation>Le cadre ne laisse plus de place derrière cette issue&#xa0;: elle est fermée sans jet.</translation>
    </message>
    <message numerus="yes">
        <source>No exit is left, so the run ends short of %n area(s).</source>
        <translation>
            <numerusform>Il ne reste aucune issue&#xa0;: la génération s’arrête sans atteindre %n zone.</numerusform>
            <numerusform>Il ne reste aucune issue&#xa0;: la génération s’arrête sans atteindre %n zones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wandering monsters</source>
        <translation>Monstres errants</translation>
    </message>
    <message>
        <source>The Fool</source>
        <translation>Le Mat</translation>
    </message>
    <message>
        <source>The Magician</source>
        <translation>Le Bateleur</translation>
    </message>
    <message>
        <source>The High Priestess</source>
        <translation>La Papesse</translation>
    </message>
    <message>
        <source>The Empress</source>
        <translation>L’Impératrice</translation>
    </message>
    <message>
        <source>The Emperor</source>
        <translation>L’Empereur</translation>
    </message>
    <message>
        <source>The Hierophant</source>
        <translation>Le Pape</translation>
    </message>
    <message>
        <source>The Lovers</source>
        <translation>L’Amoureux</translation>
    </message>
    <message>
        <source>The Chariot</source>
        <translation>Le Chariot</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>La Force</translation>
    </message>
    <message>
        <source>The Hermit</source>
        <translation>L’Ermite</translation>
    </message>
    <message>
        <source>The Wheel of Fortune</source>
        <translation>La Roue de Fortune</translation>
    </message>
    <message>
        <source>Justice</source>
        <translation>La Justice</translation>
    </message>
    <message>
        <source>The Hanged Man</source>
        <translation>Le Pendu</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>La Mort</translation>
    </message>
    <message>
        <source>Temperance</source>
        <translation>Tempérance</translation>
    </message>
    <message>
        <source>The Devil</source>
        <translation>Le Diable</translation>
    </message>
    <message>
        <source>The Tower</source>
        <translation>La Maison Dieu</translation>
    </message>
    <message>
        <source>The Star</source>
        <translation>L’Étoile</translation>
    </message>
    <message>
        <source>The Moon</source>
        <translation>La Lune</translation>
    </message>
    <message>
        <source>The Sun</source>
        <translation>Le Soleil</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>Le Jugement</translation>
    </message>
    <message>
        <source>The World</source>
        <translation>Le Monde</translation>
    </message>
    <message>
        <source>%1 of Clubs</source>
        <translation>%1 de Trèfle</translation>
    </message>
    <message>
        <source>%1 of Spades</source>
        <translation>%1 de Pique</translation>
    </message>
    <message>
        <source>%1 of Hearts</source>
        <translation>%1 de Cœur</translation>
    </message>
    <message>
        <source>%1 of Diamonds</source>
        <translation>%1 de Carreau</translation>
    </message>
    <message>
        <source>%1 of Wands</source>
        <translation>%1 de Bâton</translation>
    </message>
    <message>
        <source>%1 of Swords</source>
        <translation>%1 d’Épée</translation>
    </message>
    <message>
        <source>%1 of Cups</source>
        <translation>%1 de Coupe</translation>
    </message>
    <message>
        <source>%1 of Coins</source>
        <translation>%1 de Denier</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Valet</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Valet</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Cavalier</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reine</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Roi</translation>
    </message>
    <message>
        <source>a quiet room with a theme of its own</source>
        <translation>une salle calme au thème bien à elle</translation>
    </message>
    <message>
        <source>an empty room, or harmless decor</source>
        <translation>une salle vide, ou un décor inoffensif</translation>
    </message>
    <message>
        <source>a major benefit</source>
        <translation>un avantage majeur</translation>
    </message>
    <message>
        <source>a small obstacle, typical of the place</source>
        <translation>un petit obstacle, typique des lieux</translation>
    </message>
    <message>
        <source>something dead, ruined or broken</source>
        <translation>quelque chose de mort, de ruiné ou de brisé</translation>
    </message>
    <message>
        <source>something hidden</source>
        <translation>quelque chose de caché</translation>
    </message>
    <message>
        <source>an ordinary danger</source>
        <translation>un danger ordinaire</translation>
    </message>
    <message>
        <source>something odd, outside the plot</source>
        <translation>une bizarrerie, hors de l’intrigue</translation>
    </message>
    <message>
        <source>a danger that is useful once overcome</source>
        <translation>un danger utile une fois surmonté</translation>
    </message>
    <message>
        <source>a clue to handling a Knight</source>
        <translation>un indice pour venir à bout d’un Cavalier</translation>
    </message>
    <message>
        <source>useful knowledge of a Queen</source>
        <translation>un savoir utile sur une Reine</translation>
    </message>
    <message>
        <source>kin to a Queen</source>
        <translation>un parent d’une Reine</translation>
    </message>
    <message>
        <source>a Queen&apos;s servant or possession</source>
        <translation>un serviteur ou un bien d’une Reine</translation>
    </message>
    <message>
        <source>a sizeable matter, for help or harm</source>
        <translation>une affaire de taille, en bien ou en mal</translation>
    </message>
    <message>
        <source>a major evil at the heart of the plot</source>
        <translation>un mal majeur au cœur de l’intrigue</translation>
    </message>
    <message>
        <source>a major evil</source>
        <translation>un mal majeur</translation>
    </message>
    <message>
        <source>%1 (a person or monster)</source>
        <translation>%1 (une personne ou un monstre)</translation>
    </message>
    <message>
        <source>%1 (a creature and a thing)</source>
        <translation>%1 (une créature et une chose)</translation>
    </message>
    <message>
        <source>%1 (a feature or object)</source>
        <translation>%1 (un élément du décor ou un objet)</translation>
    </message>
    <message>
        <source>There is no card on the start.</source>
        <translation>Il n’y a pas de carte sur le départ.</translation>
    </message>
    <message>
        <source>A card lying face down</source>
        <translation>Une carte face cachée</translation>
    </message>
    <message>
        <source>%1 is turned round.</source>
        <translation>La carte «&#xa0;%1&#xa0;» fait un demi-tour.</translation>
    </message>
    <message>
        <source>%1 changes places with %2.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» échangent leurs places.</translation>
    </message>
    <message>
        <source>The secret doors are placed once every card has been turned.</source>
        <translation>Les portes secrètes sont placées une fois toutes les cartes révélées.</translation>
    </message>
    <message>
        <source>A secret door there would open no way to a cut-off group.</source>
        <translation>Une porte secrète à cet endroit ne mènerait à aucun groupe isolé.</translation>
    </message>
    <message>
        <source>A secret door is moved.</source>
        <translation>Une porte secrète est déplacée.</translation>
    </message>
    <message>
        <source>A spread of %1 × %2 does not go within %3 squares. Use fewer columns or rows.</source>
        <translation>Un tirage de %1 × %2 ne tient pas dans %3 cases. Réduisez les colonnes ou les rangées.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le départ</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>la figure «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, reversed: %2.</source>
        <translation>%1, à l’envers&#xa0;: %2.</translation>
    </message>
    <message>
        <source>So near the start it only stirs; it wakes fully when the party next passes.</source>
        <translation>Si près du départ, la menace ne fait que remuer&#xa0;; elle s’éveille pour de bon au prochain passage du groupe.</translation>
    </message>
    <message>
        <source>So near the start it is only glimpsed, and withdraws to a far, empty room until the party has gone deep.</source>
        <translation>Si près du départ, la menace n’est qu’entrevue, et se retire dans une salle vide et lointaine jusqu’à ce que le groupe se soit enfoncé dans les lieux.</translation>
    </message>
    <message>
        <source>To thin the crowd, make it mere vermin: %1.</source>
        <translation>Pour éclaircir les rangs, faites-en une simple vermine&#xa0;: %1.</translation>
    </message>
    <message>
        <source>someone long gone</source>
        <translation>quelqu’un disparu depuis longtemps</translation>
    </message>
    <message>
        <source>a hall now lost</source>
        <translation>une salle aujourd’hui perdue</translation>
    </message>
    <message>
        <source>Nothing that is still of use.</source>
        <translation>Rien qui serve encore.</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>la salle %1</translation>
    </message>
    <message>
        <source>It concerns %1, in %2.</source>
        <translation>Cela concerne %1, dans %2.</translation>
    </message>
    <message>
        <source>%1, in room %2.</source>
        <translation>%1, dans la salle %2.</translation>
    </message>
    <message>
        <source>Each of these has followers, and would gladly see the party turned on the others.</source>
        <translation>Chacune de ces figures a ses partisans et verrait volontiers le groupe s’en prendre aux autres.</translation>
    </message>
    <message>
        <source>Rival factions</source>
        <translation>Factions rivales</translation>
    </message>
    <message>
        <source>The spread has %1 places, but a grid of %2 × %3 has %4.</source>
        <translation>Le tirage a %1 emplacements, mais une grille de %2 × %3 en a %4.</translation>
    </message>
    <message>
        <source>A spread has exactly one - for the start, but this has %1.</source>
        <translation>Un tirage a exactement un - pour le départ, mais celui-ci en a %1.</translation>
    </message>
    <message>
        <source>“%1” in the spread is not a card. Write cards as 3W, QSr, 10P or M16.</source>
        <translation>Dans le tirage, «&#xa0;%1&#xa0;» n’est pas une carte. Écrivez les cartes ainsi&#xa0;: 3W, QSr, 10P ou M16.</translation>
    </message>
    <message>
        <source>“%1” is not in a deck of playing cards.</source>
        <translation>«&#xa0;%1&#xa0;» n’existe pas dans un jeu de cartes ordinaire.</translation>
    </message>
    <message>
        <source>The card %1 is in the spread twice.</source>
        <translation>La carte %1 figure deux fois dans le tirage.</translation>
    </message>
    <message>
        <source>A deck of playing cards has no major arcana for the option quiet.</source>
        <translation>Un jeu de cartes ordinaire n’a pas d’arcanes majeurs pour l’option quiet.</translation>
    </message>
    <message>
        <source>A spread needs a place for at least one card beside the start.</source>
        <translation>Un tirage exige la place d’au moins une carte en plus du départ.</translation>
    </message>
    <message>
        <source>A grid of %1 places needs %2 cards beside the start, but the deck has only %3.</source>
        <translation>Une grille de %1 emplacements exige %2 cartes en plus du départ, mais le paquet n’en a que %3.</translation>
    </message>
    <message>
        <source>The option start takes a column and a row from 0,0 to %1,%2, not “%3”.</source>
        <translation>L’option start attend une colonne et une rangée de 0,0 à %1,%2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The cards of this spread are damaged.</source>
        <translation>Les cartes de ce tirage sont endommagées.</translation>
    </message>
    <message>
        <source>Tarot</source>
        <translation>Tarot</translation>
    </message>
    <message>
        <source>A spread of cards: their facing makes the halls, their reading the key.</source>
        <translation>Un tirage de cartes&#xa0;: leur sens fait les couloirs, leur lecture décrit les lieux.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>The full deck adds the 22 major arcana as quiet rooms.</source>
        <translation>Le jeu complet ajoute les 22 arcanes majeurs comme salles calmes.</translation>
    </message>
    <message>
        <source>Minor arcana</source>
        <translation>Arcanes mineurs</translation>
    </message>
    <message>
        <source>Full tarot</source>
        <translation>Tarot complet</translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation>Cartes à jouer</translation>
    </message>
    <message>
        <source>Quiet rooms</source>
        <translation>Salles calmes</translation>
    </message>
    <message>
        <source>How many major arcana to shuffle into the minor ones.</source>
        <translation>Le nombre d’arcanes majeurs à mêler aux mineurs.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Places across.</source>
        <translation>Emplacements en largeur.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Places down.</source>
        <translation>Emplacements en hauteur.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>The empty place as column,row from 0, such as 4,2. By default the centre, or the near edge when joined to a map.</source>
        <translation>L’emplacement vide, noté colonne,rangée à partir de 0, comme 4,2. Par défaut le centre, ou le bord le plus proche en cas de raccord à un plan.</translation>
    </message>
    <message>
        <source>Real deal</source>
        <translation>Tirage réel</translation>
    </message>
    <message>
        <source>Your own cards, row by row: 3W,QSr,10P,-,NC. Ranks A, 2-10, P, N, Q, K; suits W, S, C, P; r is reversed; - is the start.</source>
        <translation>Vos propres cartes, rangée par rangée&#xa0;: 3W,QSr,10P,-,NC. Valeurs A, 2-10, P (Valet), N (Cavalier), Q (Reine), K (Roi)&#xa0;; couleurs W (Bâton), S (Épée), C (Coupe), P (Denier)&#xa0;; r&#xa0;: à l’envers&#xa0;; -&#xa0;: le départ.</translation>
    </message>
    <message>
        <source>Cut-off groups</source>
        <translation>Groupes isolés</translation>
    </message>
    <message>
        <source>A lone card always lies behind a secret door.</source>
        <translation>Une carte seule est toujours derrière une porte secrète.</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <translation>Portes secrètes</translation>
    </message>
    <message>
        <source>Ordinary doors</source>
        <translation>Portes ordinaires</translation>
    </message>
    <message>
        <source>Draw as</source>
        <translation>Dessin</translation>
    </message>
    <message>
        <source>What stands for each card.</source>
        <translation>Ce qui représente chaque carte.</translation>
    </message>
    <message>
        <source>Varied chambers</source>
        <translation>Salles variées</translation>
    </message>
    <message>
        <source>Label rooms</source>
        <translation>Repères des salles</translation>
    </message>
    <message>
        <source>What marks a room on the map.</source>
        <translation>Ce qui désigne une salle sur le plan.</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Par numéro</translation>
    </message>
    <message>
        <source>By card</source>
        <translation>Par carte</translation>
    </message>
    <message>
        <source>Sort the key</source>
        <translation>Tri des lieux</translation>
    </message>
    <message>
        <source>The order of the rooms in the key.</source>
        <translation>L’ordre des salles dans la liste des lieux.</translation>
    </message>
    <message>
        <source>By suit</source>
        <translation>Par couleur</translation>
    </message>
    <message>
        <source>In reading order</source>
        <translation>Dans l’ordre de lecture</translation>
    </message>
    <message>
        <source>A small spread</source>
        <translation>Petit tirage</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) lie face down round the start.</source>
        <translation>
            <numerusform>%n carte est posée face cachée près du départ.</numerusform>
            <numerusform>%n cartes sont posées face cachée autour du départ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every room can be reached as the cards lie.</source>
        <translation>Telles que les cartes sont posées, toutes les salles sont accessibles.</translation>
    </message>
    <message numerus="yes">
        <source>%n cut-off group(s) each get a door, so that every room can be found.</source>
        <translation>
            <numerusform>%n groupe isolé reçoit une porte, pour que toutes les salles puissent être trouvées.</numerusform>
            <numerusform>%n groupes isolés reçoivent chacun une porte, pour que toutes les salles puissent être trouvées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reading is in the key.</source>
        <translation>La lecture figure dans la liste des lieux.</translation>
    </message>
    <message>
        <source>A way up leads to %1.</source>
        <translation>Une montée mène vers %1.</translation>
    </message>
    <message>
        <source>A way down leads to %1.</source>
        <translation>Une descente mène vers %1.</translation>
    </message>
    <message>
        <source>A door %1 leads to %2.</source>
        <translation>Une porte côté %1 mène vers %2.</translation>
    </message>
    <message>
        <source>The %1 wall has no room for another door.</source>
        <translation>Le mur %1 n’a pas de place pour une autre porte.</translation>
    </message>
    <message>
        <source>It is cut down to the free rock: %1.</source>
        <translation>La salle est réduite à la roche libre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What is kept here serves %1.</source>
        <translation>Ce qui est gardé ici est destiné à un autre lieu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>a tunnel</source>
        <translation>un tunnel</translation>
    </message>
    <message>
        <source>a littered room</source>
        <translation>une salle jonchée de débris</translation>
    </message>
    <message>
        <source>a room open above or below</source>
        <translation>une salle ouverte en haut ou en bas</translation>
    </message>
    <message>
        <source>a water source</source>
        <translation>un point d’eau</translation>
    </message>
    <message>
        <source>a way up or down</source>
        <translation>une montée ou une descente</translation>
    </message>
    <message>
        <source>a memorial</source>
        <translation>un mémorial</translation>
    </message>
    <message>
        <source>kennels or stalls</source>
        <translation>un chenil ou des stalles</translation>
    </message>
    <message>
        <source>a store</source>
        <translation>une réserve</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>des cellules</translation>
    </message>
    <message>
        <source>a kitchen</source>
        <translation>une cuisine</translation>
    </message>
    <message>
        <source>living quarters</source>
        <translation>des logements</translation>
    </message>
    <message>
        <source>a guard post</source>
        <translation>un poste de garde</translation>
    </message>
    <message>
        <source>a weapon store</source>
        <translation>une armurerie</translation>
    </message>
    <message>
        <source>a gallows or block</source>
        <translation>un gibet ou un billot</translation>
    </message>
    <message>
        <source>a place of worship</source>
        <translation>un lieu de culte</translation>
    </message>
    <message>
        <source>a smithy</source>
        <translation>une forge</translation>
    </message>
    <message>
        <source>a room of books</source>
        <translation>une bibliothèque</translation>
    </message>
    <message>
        <source>a wizard&apos;s workroom</source>
        <translation>un atelier de magicien</translation>
    </message>
    <message>
        <source>a room with no floor</source>
        <translation>une salle sans sol</translation>
    </message>
    <message>
        <source>a larder</source>
        <translation>un garde-manger</translation>
    </message>
    <message>
        <source>a farm or pens</source>
        <translation>une ferme ou des enclos</translation>
    </message>
    <message>
        <source>a lair or quarters</source>
        <translation>un repaire ou des quartiers</translation>
    </message>
    <message>
        <source>a special store</source>
        <translation>une réserve spéciale</translation>
    </message>
    <message>
        <source>a monument</source>
        <translation>un monument</translation>
    </message>
    <message>
        <source>a death trap</source>
        <translation>un piège mortel</translation>
    </message>
    <message>
        <source>a drowning hole</source>
        <translation>une fosse à noyade</translation>
    </message>
    <message>
        <source>a workshop</source>
        <translation>un atelier</translation>
    </message>
    <message>
        <source>a wrecked room</source>
        <translation>une salle dévastée</translation>
    </message>
    <message>
        <source>The tunnel is too short for its exit to %1.</source>
        <translation>Le tunnel est trop court pour son issue vers %1.</translation>
    </message>
    <message>
        <source>The exit to %1 would lead into mapped ground, so it changes side.</source>
        <translation>L’issue vers %1 donnerait sur un terrain déjà tracé&#xa0;: elle change de côté.</translation>
    </message>
    <message>
        <source>At its sides: %1.</source>
        <translation>Sur les côtés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>At its end: %1.</source>
        <translation>Au bout&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 %2 to %3</source>
        <translation>%1 côté %2 vers %3</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>ouverture</translation>
    </message>
    <message>
        <source>With both sides taken, one exit opens into %1.</source>
        <translation>Les deux côtés étant pris, une issue débouche sur %1.</translation>
    </message>
    <message>
        <source>With both sides taken, one exit is only a blind arch.</source>
        <translation>Les deux côtés étant pris, une issue n’est qu’une arche aveugle.</translation>
    </message>
    <message>
        <source>Alcove: %1</source>
        <translation>Alcôve&#xa0;: %1</translation>
    </message>
    <message>
        <source>With both sides taken, one exit is only an alcove.</source>
        <translation>Les deux côtés étant pris, une issue n’est qu’une alcôve.</translation>
    </message>
    <message>
        <source>The tunnel runs %1 into mapped ground, and joins %2.</source>
        <translation>Le tunnel file en direction %1 dans un terrain déjà tracé et rejoint %2.</translation>
    </message>
    <message>
        <source>d6 tunnels</source>
        <translation>Tunnels aux d6</translation>
    </message>
    <message>
        <source>Three dice for each 60 ft of tunnel, and a purpose behind every door.</source>
        <translation>Trois dés pour 60 pieds de tunnel, et une fonction derrière chaque porte.</translation>
    </message>
    <message>
        <source>Side of exits</source>
        <translation>Côté des issues</translation>
    </message>
    <message>
        <source>Odd is north or west; even is south or east.</source>
        <translation>Impair&#xa0;: nord ou ouest&#xa0;; pair&#xa0;: sud ou est.</translation>
    </message>
    <message>
        <source>By the dark die, then by turns</source>
        <translation>Selon le dé sombre, puis en alternance</translation>
    </message>
    <message>
        <source>A fresh d6 for each</source>
        <translation>Un nouveau d6 pour chacune</translation>
    </message>
    <message>
        <source>My pick, or the freer side</source>
        <translation>Mon choix, ou le côté le plus libre</translation>
    </message>
    <message>
        <source>Each by its own face</source>
        <translation>Chacune selon sa face</translation>
    </message>
    <message>
        <source>By the first face, then by turns</source>
        <translation>Première face, puis en alternance</translation>
    </message>
    <message>
        <source>By the dark die, with flips</source>
        <translation>Selon le dé sombre, avec inversions</translation>
    </message>
    <message>
        <source>By the lowest die (glyphs)</source>
        <translation>Selon le dé le plus bas (glyphes)</translation>
    </message>
    <message>
        <source>Junctions lead to</source>
        <translation>Après les jonctions</translation>
    </message>
    <message>
        <source>With only tunnels, the map never ends.</source>
        <translation>Avec des tunnels seulement, le plan ne finit jamais.</translation>
    </message>
    <message>
        <source>What their dice say</source>
        <translation>Ce que disent leurs dés</translation>
    </message>
    <message>
        <source>More tunnels</source>
        <translation>D’autres tunnels</translation>
    </message>
    <message>
        <source>Dice for room exits</source>
        <translation>Dés d’issues des salles</translation>
    </message>
    <message>
        <source>How many d6 each chamber rolls for further exits.</source>
        <translation>Le nombre de d6 lancés par salle pour ses autres issues.</translation>
    </message>
    <message>
        <source>This is the last open exit, so it leads to a tunnel, not to %1.</source>
        <translation>C’est la dernière issue ouverte&#xa0;: elle mène donc vers un tunnel, et non vers %1.</translation>
    </message>
    <message>
        <source>Mapped ground now lies behind this exit, so it opens into %1.</source>
        <translation>Un terrain déjà tracé s’étend désormais derrière cette issue&#xa0;: elle débouche sur %1.</translation>
    </message>
    <message>
        <source>3d6 as they lie, which is dark (1-3), 3d6 for the junction</source>
        <translation>3d6 dans leur ordre, lequel est sombre (1-3), 3d6 pour la jonction</translation>
    </message>
    <message>
        <source>a d6 for size, a d6 for an exit, 2d6 for beyond it</source>
        <translation>un d6 pour la taille, un d6 pour une issue, 2d6 pour la suite</translation>
    </message>
    <message>
        <source>A river rises here.</source>
        <translation>Une rivière prend sa source ici.</translation>
    </message>
    <message>
        <source>A new river runs through.</source>
        <translation>Une nouvelle rivière passe ici.</translation>
    </message>
    <message>
        <source>A spring feeds a pool here.</source>
        <translation>Une source alimente ici un étang.</translation>
    </message>
    <message>
        <source>The river forks.</source>
        <translation>La rivière se divise.</translation>
    </message>
    <message>
        <source>The river cuts a gorge.</source>
        <translation>La rivière creuse une gorge.</translation>
    </message>
    <message>
        <source>The river sinks underground.</source>
        <translation>La rivière se perd sous terre.</translation>
    </message>
    <message>
        <source>The river rises here, from a spring or tarn.</source>
        <translation>La rivière naît ici, d’une source ou d’un lac de montagne.</translation>
    </message>
    <message>
        <source>The river widens into a lake.</source>
        <translation>La rivière s’élargit en lac.</translation>
    </message>
    <message>
        <source>The river spreads into a swamp.</source>
        <translation>La rivière s’étale en marécage.</translation>
    </message>
    <message>
        <source>The river falls in a cataract.</source>
        <translation>La rivière tombe en cataracte.</translation>
    </message>
    <message>
        <source>%1, entered from %2: %3.</source>
        <translation>%1, en venant de %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1, the party&apos;s base: %2.</source>
        <translation>%1, base du groupe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Columns and rows of hexes round the first, such as 20x14.</source>
        <translation>Colonnes et rangées d’hexagones autour du premier, comme 20x14.</translation>
    </message>
    <message>
        <source>Hex wilderness</source>
        <translation>Terres sauvages</translation>
    </message>
    <message>
        <source>Most hexes</source>
        <translation>Hexagones au maximum</translation>
    </message>
    <message>
        <source>Hexes at the start</source>
        <translation>Hexagones au départ</translation>
    </message>
    <message>
        <source>One is the party&apos;s base; more make a frontier from west to east.</source>
        <translation>Un seul est la base du groupe&#xa0;; plusieurs forment une frontière d’ouest en est.</translation>
    </message>
    <message>
        <source>Rivers at the start</source>
        <translation>Rivières au départ</translation>
    </message>
    <message>
        <source>Each has a town on it.</source>
        <translation>Chacune baigne une ville.</translation>
    </message>
    <message>
        <source>Home elevation</source>
        <translation>Relief de la base</translation>
    </message>
    <message>
        <source>Set it, or roll it.</source>
        <translation>À fixer ou à tirer.</translation>
    </message>
    <message>
        <source>Home vegetation</source>
        <translation>Végétation de la base</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
    <message>
        <source>As written, most land far from home is mountains.</source>
        <translation>Selon la règle d’origine, les terres loin de la base sont surtout des montagnes.</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>Montée</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>More vegetation</source>
        <translation>Plus de végétation</translation>
    </message>
    <message>
        <source>Adds sparse land, and bog, swamp and rainforest.</source>
        <translation>Ajoute terres pelées, tourbières, marécages et forêts humides.</translation>
    </message>
    <message>
        <source>Roll for water</source>
        <translation>Tirer l’eau</translation>
    </message>
    <message>
        <source>Lakes and wetland, on low or flat land.</source>
        <translation>Lacs et zones humides, en terrain bas ou plat.</translation>
    </message>
    <message>
        <source>In every hex</source>
        <translation>À chaque hexagone</translation>
    </message>
    <message>
        <source>Only at the start</source>
        <translation>Au départ seulement</translation>
    </message>
    <message>
        <source>Rivers run</source>
        <translation>Cours des rivières</translation>
    </message>
    <message>
        <source>Along the hexes&apos; sides, or through their middles.</source>
        <translation>Le long des côtés des hexagones, ou par leur milieu.</translation>
    </message>
    <message>
        <source>Along edges</source>
        <translation>Par les bords</translation>
    </message>
    <message>
        <source>Through centres</source>
        <translation>Par les centres</translation>
    </message>
    <message>
        <source>River table</source>
        <translation>Table des rivières</translation>
    </message>
    <message>
        <source>The second adds lakes, swamps, cataracts, springs and sinks.</source>
        <translation>La seconde ajoute lacs, marécages, cataractes, sources et pertes.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Première</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Seconde</translation>
    </message>
    <message>
        <source>Hex tops</source>
        <translation>Haut des hexagones</translation>
    </message>
    <message>
        <source>For a new level; the Level menu changes it later.</source>
        <translation>Pour un nouveau niveau&#xa0;; se change ensuite dans le menu Niveau.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plat</translation>
    </message>
    <message>
        <source>Pointed</source>
        <translation>Pointu</translation>
    </message>
    <message>
        <source>Miles to the hex</source>
        <translation>Miles par hexagone</translation>
    </message>
    <message>
        <source>A varied campaign</source>
        <translation>Campagne variée</translation>
    </message>
    <message>
        <source>Every hex within the frame is known.</source>
        <translation>Tous les hexagones du cadre sont connus.</translation>
    </message>
    <message>
        <source>That hex is known already.</source>
        <translation>Cet hexagone est déjà connu.</translation>
    </message>
    <message>
        <source>a d6 each for elevation, vegetation, water, rivers</source>
        <translation>un d6 chacun pour relief, végétation, eau, rivières</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB.</source>
        <translation>une fois décompressé, il dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 entries.</source>
        <translation>il dépasse la limite de %L1 entrées.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>le fichier est vide.</translation>
    </message>
    <message>
        <source>the file is damaged or cut short.</source>
        <translation>le fichier est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>it is %1, not a Pipdelve file.</source>
        <translation>c’est %1, et non un fichier Pipdelve.</translation>
    </message>
    <message>
        <source>it is not a Pipdelve file.</source>
        <translation>ce n’est pas un fichier Pipdelve.</translation>
    </message>
    <message>
        <source>it could not be compressed.</source>
        <translation>la compression a échoué.</translation>
    </message>
    <message>
        <source>its entry “%1” is damaged.</source>
        <translation>son entrée «&#xa0;%1&#xa0;» est endommagée.</translation>
    </message>
    <message>
        <source>The picture would be %L1 × %L2 pixels or more, past the limit of %L3 a side and %4 gigapixels.</source>
        <translation>L’image ferait au moins %L1 × %L2 pixels, au-delà de la limite de %L3 par côté et de %4 gigapixels.</translation>
    </message>
    <message>
        <source>The page would be %1 × %2 in or more, past the limit of %3 in a side.</source>
        <translation>La page ferait au moins %1 × %2 po, au-delà de la limite de %3 po par côté.</translation>
    </message>
    <message>
        <source>There is nothing to export: the party has seen nothing here yet.</source>
        <translation>Rien à exporter&#xa0;: le groupe n’a encore rien vu ici.</translation>
    </message>
    <message>
        <source>There is nothing to export: the players can reach nothing here without finding a secret.</source>
        <translation>Rien à exporter&#xa0;: les joueurs ne peuvent rien atteindre ici sans découvrir un secret.</translation>
    </message>
    <message>
        <source>There is nothing to export: the level is empty.</source>
        <translation>Rien à exporter&#xa0;: le niveau est vide.</translation>
    </message>
    <message>
        <source>Area %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Salle %1</translation>
    </message>
    <message>
        <source>There is nothing to export: there are passages here, but no room.</source>
        <translation>Rien à exporter&#xa0;: il y a ici des passages, mais aucune salle.</translation>
    </message>
    <message>
        <source>That comes to %L1 pages or more, past the limit of %L2.</source>
        <translation>Cela fait au moins %L1 pages, au-delà de la limite de %L2.</translation>
    </message>
    <message>
        <source>No installed font has these letters, so they will be missing: %1</source>
        <translation>Aucune police installée n’a ces lettres, qui manqueront donc&#xa0;: %1</translation>
    </message>
    <message>
        <source>The name “%1” does not end in a format that can be exported: .%2.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» ne se termine pas par un format exportable&#xa0;: .%2.</translation>
    </message>
    <message>
        <source>A square on paper is from 1 mm to 1,000 mm.</source>
        <translation>Sur papier, une case mesure de 1 mm à 1 000 mm.</translation>
    </message>
    <message>
        <source>A Universal VTT file holds one dungeon level. Choose one, or export a picture.</source>
        <translation>Un fichier Universal VTT contient un seul niveau de donjon. Choisissez-en un, ou exportez une image.</translation>
    </message>
    <message>
        <source>Room %1 has no floor of its own.</source>
        <translation>La salle %1 n’a pas de sol à elle.</translation>
    </message>
    <message>
        <source>The entrance at %1, %2 is not on the floor.</source>
        <translation>L’entrée en %1, %2 n’est pas sur le sol.</translation>
    </message>
    <message>
        <source>The column or the stairs at %1, %2 would be in solid rock.</source>
        <translation>La colonne ou l’escalier en %1, %2 serait en pleine roche.</translation>
    </message>
    <message>
        <source>Notes with no place on the map</source>
        <translation>Notes sans emplacement sur le plan</translation>
    </message>
    <message>
        <source>The grid of hexes has become one of squares.</source>
        <translation>La grille d’hexagones est devenue une grille carrée.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi %2.</translation>
    </message>
    <message>
        <source>row %1 of its cells is no list.</source>
        <translation>la rangée %1 de ses cellules n’est pas une liste.</translation>
    </message>
    <message>
        <source>a cell in row %1 is no number.</source>
        <translation>une cellule de la rangée %1 n’est pas un nombre.</translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation>Histoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Size: %1</source>
        <translation>Taille&#xa0;: %1</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Murs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Floor: %1</source>
        <translation>Sol&#xa0;: %1</translation>
    </message>
    <message>
        <source>Temperature: %1</source>
        <translation>Température&#xa0;: %1</translation>
    </message>
    <message>
        <source>Light: %1</source>
        <translation>Lumière&#xa0;: %1</translation>
    </message>
    <message>
        <source>In general</source>
        <translation>Généralités</translation>
    </message>
    <message>
        <source>it is cut short in line %1.</source>
        <translation>il est tronqué à la ligne %1.</translation>
    </message>
    <message>
        <source>“%1” in line %2, column %3 is no code of donjon&apos;s.</source>
        <translation>«&#xa0;%1&#xa0;», ligne %2, colonne %3, n’est pas un code du site donjon.</translation>
    </message>
    <message>
        <source>it seems to be %1, but %2</source>
        <translation>il semble que ce soit %1, mais %2</translation>
    </message>
    <message>
        <source>a dungeon from Watabou</source>
        <translation>un donjon de Watabou</translation>
    </message>
    <message>
        <source>a dungeon from donjon</source>
        <translation>un donjon du site donjon</translation>
    </message>
    <message>
        <source>it is a Universal VTT file, which Pipdelve writes but does not read.</source>
        <translation>c’est un fichier Universal VTT, que Pipdelve écrit mais ne lit pas.</translation>
    </message>
    <message>
        <source>it is JSON, but has neither Watabou&apos;s “rects” nor donjon&apos;s “cell_bit” and “cells”.</source>
        <translation>c’est du JSON, mais sans les «&#xa0;rects&#xa0;» de Watabou ni les «&#xa0;cell_bit&#xa0;» et «&#xa0;cells&#xa0;» du site donjon.</translation>
    </message>
    <message>
        <source>it is %1, not a dungeon from Watabou or donjon.</source>
        <translation>c’est %1, et non un donjon de Watabou ou du site donjon.</translation>
    </message>
    <message>
        <source>a grid from donjon</source>
        <translation>une grille du site donjon</translation>
    </message>
    <message>
        <source>it is neither JSON from Watabou or donjon, nor a grid of donjon&apos;s codes.</source>
        <translation>ce n’est ni du JSON de Watabou ou du site donjon, ni une grille de codes de ce dernier.</translation>
    </message>
    <message>
        <source>the dungeon in it has no floor.</source>
        <translation>le donjon qu’il contient n’a pas de sol.</translation>
    </message>
    <message>
        <source>Its squares were of %L1 ft, and now have this map&apos;s %L2 ft.</source>
        <translation>Ses cases mesuraient %L1 pieds&#xa0;; elles font désormais %L2 pieds, comme celles de ce plan.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Et %n de plus.</numerusform>
            <numerusform>Et %n de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot import “%1”: %2</source>
        <translation>Impossible d’importer «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 squares of floor.</source>
        <translation>il dépasse la limite de %L1 cases de sol.</translation>
    </message>
    <message>
        <source>a whole number is missing for “%1”.</source>
        <translation>il manque un entier pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing can lie more than %L1 squares from the origin.</source>
        <translation>Rien ne peut se trouver à plus de %L1 cases de l’origine.</translation>
    </message>
    <message>
        <source>The door at %1, %2 has no wall to stand in.</source>
        <translation>La porte en %1, %2 n’a pas de mur où se loger.</translation>
    </message>
    <message>
        <source>a number is missing.</source>
        <translation>il manque un nombre.</translation>
    </message>
    <message>
        <source>A shape has no size.</source>
        <translation>Une forme est de taille nulle.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>The door at %1, %2 is of an unknown type, and has become a plain door.</source>
        <translation>La porte en %1, %2 est d’un type inconnu et devient une porte ordinaire.</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>L’histoire</translation>
    </message>
    <message>
        <source>its text is cut short or damaged.</source>
        <translation>son texte est tronqué ou endommagé.</translation>
    </message>
    <message>
        <source>a part of it would take more than the limit of %1 MB to read.</source>
        <translation>la lecture d’une de ses parties dépasserait la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>it is nested too deeply.</source>
        <translation>son imbrication est trop profonde.</translation>
    </message>
    <message>
        <source>it is cut short or damaged, at byte %L1.</source>
        <translation>il est tronqué ou endommagé à l’octet %L1.</translation>
    </message>
    <message>
        <source>it is damaged at byte %L1: %2.</source>
        <translation>il est endommagé à l’octet %L1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>a number is far too large.</source>
        <translation>un nombre est beaucoup trop grand.</translation>
    </message>
    <message>
        <source>a whole number is missing.</source>
        <translation>il manque un entier.</translation>
    </message>
    <message>
        <source>true or false is missing.</source>
        <translation>il manque true ou false.</translation>
    </message>
    <message>
        <source>a text is missing.</source>
        <translation>il manque un texte.</translation>
    </message>
    <message>
        <source>a list is missing.</source>
        <translation>il manque une liste.</translation>
    </message>
    <message>
        <source>an object is missing.</source>
        <translation>il manque un objet.</translation>
    </message>
    <message>
        <source>a hexadecimal number is missing.</source>
        <translation>il manque un nombre hexadécimal.</translation>
    </message>
    <message>
        <source>the thing with the id %1 does not fit what it is joined to.</source>
        <translation>l’élément d’identifiant %1 ne s’accorde pas avec ce à quoi il est relié.</translation>
    </message>
    <message>
        <source>the thing with the id %1 refers to the id %2, which is missing.</source>
        <translation>l’élément d’identifiant %1 renvoie à l’identifiant %2, qui est absent.</translation>
    </message>
    <message>
        <source>the symbol or picture “%1” is missing.</source>
        <translation>il manque le symbole ou l’image «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>the party or one of its lights is nowhere on the map.</source>
        <translation>le groupe ou l’une de ses lumières ne se trouve nulle part sur le plan.</translation>
    </message>
    <message>
        <source>the piece “%1” has no sound blocks, sides or floor.</source>
        <translation>la pièce «&#xa0;%1&#xa0;» n’a pas de blocs, de côtés ou de sol valides.</translation>
    </message>
    <message>
        <source>it has no level.</source>
        <translation>il n’a aucun niveau.</translation>
    </message>
    <message>
        <source>its squares have no size.</source>
        <translation>ses cases sont de taille nulle.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is a pack of tables and pieces, not a map.</source>
        <translation>c’est un pack de tables et de pièces, et non un plan.</translation>
    </message>
    <message>
        <source>it is a map, not a pack.</source>
        <translation>c’est un plan, et non un pack.</translation>
    </message>
    <message>
        <source>it is a zip archive, but not a Pipdelve file: it has no %1.</source>
        <translation>c’est une archive zip, mais pas un fichier Pipdelve&#xa0;: il y manque %1.</translation>
    </message>
    <message>
        <source>it was saved by a newer Pipdelve, in format %1. This one reads format %2.</source>
        <translation>il a été enregistré par un Pipdelve plus récent, au format %1. Celui-ci lit le format %2.</translation>
    </message>
    <message>
        <source>%1 has no format number.</source>
        <translation>%1 n’a pas de numéro de format.</translation>
    </message>
    <message>
        <source>it is damaged at %1: %2</source>
        <translation>il est endommagé à l’emplacement %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A map cannot use more than %L1 ids.</source>
        <translation>Un plan ne peut pas utiliser plus de %L1 identifiants.</translation>
    </message>
    <message>
        <source>the id %1 is out of range.</source>
        <translation>l’identifiant %1 est hors limites.</translation>
    </message>
    <message>
        <source>its list of %1 is missing.</source>
        <translation>il manque sa liste «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>the id %1 is used twice.</source>
        <translation>l’identifiant %1 est utilisé deux fois.</translation>
    </message>
    <message>
        <source>Monsters:</source>
        <translation>Monstres&#xa0;:</translation>
    </message>
    <message>
        <source>Treasure:</source>
        <translation>Trésor&#xa0;:</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>L’image n’a pas pu être encodée.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %L1 × %L2 pixels.</source>
        <translation>La mémoire est insuffisante pour une image de %L1 × %L2 pixels.</translation>
    </message>
    <message>
        <source>%1 long, %2 wide</source>
        <translation>%1 de long, %2 de large</translation>
    </message>
    <message>
        <source>passage</source>
        <translation>galerie</translation>
    </message>
    <message>
        <source>secret %1</source>
        <translation>%1 secrète</translation>
    </message>
    <message>
        <source>Monsters: %1</source>
        <translation>Monstres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Treasure: %1</source>
        <translation>Trésor&#xa0;: %1</translation>
    </message>
    <message>
        <source>way out %1</source>
        <translation>sortie côté %1</translation>
    </message>
    <message>
        <source>crack %1</source>
        <translation>fissure côté %1</translation>
    </message>
    <message>
        <source>%1 %2, unexplored</source>
        <translation>%1 côté %2, à explorer</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>issue</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 ft</source>
        <translation>%1 pieds</translation>
    </message>
    <message>
        <source>doorway</source>
        <translation>embrasure</translation>
    </message>
    <message>
        <source>open door</source>
        <translation>porte ouverte</translation>
    </message>
    <message>
        <source>door</source>
        <translation>porte</translation>
    </message>
    <message>
        <source>door jammed open</source>
        <translation>porte coincée ouverte</translation>
    </message>
    <message>
        <source>door jammed shut</source>
        <translation>porte coincée fermée</translation>
    </message>
    <message>
        <source>locked door</source>
        <translation>porte verrouillée</translation>
    </message>
    <message>
        <source>heavy door</source>
        <translation>lourde porte</translation>
    </message>
    <message>
        <source>barred door</source>
        <translation>porte barrée</translation>
    </message>
    <message>
        <source>portcullis</source>
        <translation>herse</translation>
    </message>
    <message>
        <source>trapped %1</source>
        <translation>%1 piégée</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>%L1 km</source>
        <translation>%L1 km</translation>
    </message>
    <message>
        <source>%L1 miles</source>
        <translation>%L1 miles</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Hilly</source>
        <translation>Vallonné</translation>
    </message>
    <message>
        <source>Mountainous</source>
        <translation>Montagneux</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Clairsemée</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>land</comment>
        <translation>Dégagée</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>woods</comment>
        <translation>Mixte</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Bog, swamp or rainforest</source>
        <translation>Tourbière, marécage ou forêt humide</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>Sec</translation>
    </message>
    <message>
        <source>Wetland</source>
        <translation>Zone humide</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lac</translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Rugged</source>
        <translation>Accidenté</translation>
    </message>
    <message>
        <source>Lately burned</source>
        <translation>Récemment brûlé</translation>
    </message>
    <message>
        <source>Lately flooded</source>
        <translation>Récemment inondé</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dense</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Infranchissable</translation>
    </message>
    <message>
        <source>sparse scrub</source>
        <translation>broussailles éparses</translation>
    </message>
    <message>
        <source>open land</source>
        <translation>terrain dégagé</translation>
    </message>
    <message>
        <source>mixed woods</source>
        <translation>bois mêlés</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>forêt</translation>
    </message>
    <message>
        <source>bog</source>
        <translation>tourbière</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>marécage</translation>
    </message>
    <message>
        <source>rainforest</source>
        <translation>forêt humide</translation>
    </message>
    <message>
        <source>a lake</source>
        <translation>un lac</translation>
    </message>
    <message>
        <source>swamp forest</source>
        <translation>forêt marécageuse</translation>
    </message>
    <message>
        <source>fen with trees</source>
        <translation>marais boisé</translation>
    </message>
    <message>
        <source>fen</source>
        <translation>marais</translation>
    </message>
    <message>
        <source>a river</source>
        <translation>une rivière</translation>
    </message>
    <message>
        <source>No shape can be more than %L1 squares across.</source>
        <translation>Aucune forme ne peut dépasser %L1 cases de large.</translation>
    </message>
    <message>
        <source>A shape has too few points.</source>
        <translation>Une forme a trop peu de points.</translation>
    </message>
    <message>
        <source>No shape can have more than %L1 points, or squares of wall.</source>
        <translation>Aucune forme ne peut dépasser %L1 points ou cases de mur.</translation>
    </message>
    <message>
        <source>A note cannot be longer than %L1 characters.</source>
        <translation>Une note ne peut pas dépasser %L1 caractères.</translation>
    </message>
    <message>
        <source>A passage or an opening is from 0.05 to %1 squares wide.</source>
        <translation>Un passage ou une ouverture mesure de 0,05 à %1 cases de large.</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 areas or hexes.</source>
        <translation>Un plan ne peut pas contenir plus de %L1 zones ou hexagones.</translation>
    </message>
    <message>
        <source>Rooms and tunnels belong on a dungeon level. Place a lair, and double-click it.</source>
        <translation>Salles et tunnels vont sur un niveau de donjon. Placez un repaire et double-cliquez dessus.</translation>
    </message>
    <message>
        <source>Hexes belong on a wilderness level.</source>
        <translation>Les hexagones vont sur un niveau de terres sauvages.</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 levels.</source>
        <translation>Un plan ne peut pas contenir plus de %L1 niveaux.</translation>
    </message>
    <message>
        <source>Nothing on the map has the id %1.</source>
        <translation>Rien sur le plan n’a l’identifiant %1.</translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>Plan sans titre</translation>
    </message>
    <message>
        <source>Discover the door</source>
        <translation>Découvrir la porte</translation>
    </message>
    <message>
        <source>Unlock or force the door</source>
        <translation>Déverrouiller ou forcer la porte</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Ouvrir la porte</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Fermer la porte</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Tour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: it burns again.</source>
        <translation>%1&#xa0;: elle brille de nouveau.</translation>
    </message>
    <message>
        <source>%1: it gutters, and will go out next turn.</source>
        <translation>%1&#xa0;: elle vacille et s’éteindra au prochain tour.</translation>
    </message>
    <message>
        <source>%1: it has gone out.</source>
        <translation>%1&#xa0;: elle s’est éteinte.</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Bougie</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Torche</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>Magic light</source>
        <translation>Lumière magique</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 lights.</source>
        <translation>Un plan ne peut pas contenir plus de %L1 lumières.</translation>
    </message>
    <message>
        <source>A day has passed. Days of food left: %1. Days of water: %2.</source>
        <translation>Un jour a passé. Jours de vivres restants&#xa0;: %1. Jours d’eau&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Turn %1 (%2 h %3 min)</source>
        <translation>Tour %1 (%2 h %3 min)</translation>
    </message>
    <message>
        <source>They enter %1.</source>
        <translation>Arrivée du groupe&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Chasm</source>
        <translation>Gouffre</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Gravats</translation>
    </message>
    <message>
        <source>Dais</source>
        <translation>Estrade</translation>
    </message>
    <message>
        <source>Inner wall</source>
        <translation>Cloison</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Sentier</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Open land</source>
        <translation>Terrain dégagé</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Inondé</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Montagnes</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Collines</translation>
    </message>
    <message>
        <source>%1 (d%2)</source>
        <translation>%1 (d%2)</translation>
    </message>
    <message>
        <source>Arena: %1</source>
        <translation>Arène&#xa0;: %1</translation>
    </message>
    <message>
        <source>1 hex = %1</source>
        <translation>1 hexagone = %1</translation>
    </message>
    <message>
        <source>1 square = %1</source>
        <translation>1 case = %1</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>The paper “%1” is outside the limits: each side runs from %2 mm to %3 in.</source>
        <translation>Le papier «&#xa0;%1&#xa0;» est hors limites&#xa0;: chaque côté va de %2 mm à %3 po.</translation>
    </message>
    <message>
        <source>%1 mm, %2 in</source>
        <translation>%1 mm, %2 po</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s). Print at actual size, and check the bar on any sheet with a ruler. Trim the top and left of each sheet at the corner marks, and lay it over its neighbours so that the crosses meet.</source>
        <translation>
            <numerusform>%n feuille. Imprimez en taille réelle et vérifiez la barre à la règle. Coupez le haut et la gauche de chaque feuille aux repères d’angle, puis posez-la sur ses voisines en faisant coïncider les croix.</numerusform>
            <numerusform>%n feuilles. Imprimez en taille réelle et vérifiez à la règle la barre d’une feuille. Coupez le haut et la gauche de chaque feuille aux repères d’angle, puis posez-la sur ses voisines en faisant coïncider les croix.</numerusform>
        </translation>
    </message>
    <message>
        <source>On this paper the overlap can be at most %1 mm.</source>
        <translation>Sur ce papier, le recouvrement est d’au plus %1 mm.</translation>
    </message>
    <message>
        <source>That comes to %L1 sheets or more, past the limit of %L2 pages.</source>
        <translation>Cela fait au moins %L1 feuilles, au-delà de la limite de %L2 pages.</translation>
    </message>
    <message>
        <source>it declares XML entities. Save it as plain SVG.</source>
        <translation>le fichier déclare des entités XML. Enregistrez-le en SVG simple.</translation>
    </message>
    <message>
        <source>the drawing is too intricate.</source>
        <translation>le dessin est trop complexe.</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG or SVG picture.</source>
        <translation>ce n’est pas une image PNG, JPEG ou SVG.</translation>
    </message>
    <message>
        <source>the SVG is damaged at line %1.</source>
        <translation>le SVG est endommagé à la ligne %1.</translation>
    </message>
    <message>
        <source>the SVG has nothing that can be drawn.</source>
        <translation>le SVG ne contient rien à dessiner.</translation>
    </message>
    <message>
        <source>the SVG has nothing that can be drawn. Pictures that it only links to are not loaded.</source>
        <translation>le SVG ne contient rien à dessiner. Les images simplement liées ne sont pas chargées.</translation>
    </message>
    <message>
        <source>the picture is damaged.</source>
        <translation>l’image est endommagée.</translation>
    </message>
    <message>
        <source>at %1 × %2 pixels it is past the limit of %3 megapixels.</source>
        <translation>avec %1 × %2 pixels, l’image dépasse la limite de %3 mégapixels.</translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2</source>
        <translation>Impossible d’utiliser «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Hachures</translation>
    </message>
    <message>
        <source>Inner shadow</source>
        <translation>Ombre intérieure</translation>
    </message>
    <message>
        <source>Loose stones</source>
        <translation>Pierres éparses</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Wall weight</source>
        <translation>Trait des murs</translation>
    </message>
    <message>
        <source>Hatch weight</source>
        <translation>Trait des hachures</translation>
    </message>
    <message>
        <source>Hatch depth</source>
        <translation>Étendue des hachures</translation>
    </message>
    <message>
        <source>Grid weight</source>
        <translation>Trait de la grille</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roche</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Ombre</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Quadrillage</translation>
    </message>
    <message>
        <source>Old-school blue</source>
        <translation>Bleu à l’ancienne</translation>
    </message>
    <message>
        <source>Parchment</source>
        <translation>Parchemin</translation>
    </message>
    <message>
        <source>There is no style “%1”. The styles are %2.</source>
        <translation>Il n’y a pas de style «&#xa0;%1&#xa0;». Les styles sont %2.</translation>
    </message>
    <message>
        <source>The map has no entrance, so the players get its largest part that needs no secret. Mark an exit or stairs as the entrance.</source>
        <translation>Le plan n’a pas d’entrée&#xa0;: les joueurs en reçoivent la plus grande partie accessible sans secret. Désignez une issue ou un escalier comme entrée.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing leads to %n area(s), which the players&apos; map therefore leaves out: %1.</source>
        <translation>
            <numerusform>Rien ne mène à %n zone, que le plan des joueurs omet donc&#xa0;: %1.</numerusform>
            <numerusform>Rien ne mène à %n zones, que le plan des joueurs omet donc&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card to turn it up, double-click to turn it round, or drag it onto another to swap. Click a gap to move a secret door there.</source>
        <translation>Cliquez sur une carte pour la révéler, double-cliquez pour la faire pivoter, ou glissez-la sur une autre pour les échanger. Cliquez entre deux cartes pour y déplacer une porte secrète.</translation>
    </message>
    <message>
        <source>Click a card to turn it up.</source>
        <translation>Cliquez sur une carte pour la révéler.</translation>
    </message>
    <message>
        <source>Swap two cards</source>
        <translation>Échanger deux cartes</translation>
    </message>
    <message>
        <source>Move a secret door</source>
        <translation>Déplacer une porte secrète</translation>
    </message>
    <message>
        <source>Turn a card round</source>
        <translation>Faire pivoter une carte</translation>
    </message>
    <message>
        <source>Turn the card round</source>
        <translation>Faire pivoter la carte</translation>
    </message>
    <message>
        <source>Turn up all the cards</source>
        <translation>Révéler toutes les cartes</translation>
    </message>
    <message>
        <source>Show the map</source>
        <translation>Afficher le plan</translation>
    </message>
    <message>
        <source>Show the cards</source>
        <translation>Afficher les cartes</translation>
    </message>
    <message>
        <source>S</source>
        <comment>secret door</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Click to go on from this room.</source>
        <translation>Cliquez pour continuer depuis cette salle.</translation>
    </message>
    <message>
        <source>Move a die</source>
        <translation>Déplacer un dé</translation>
    </message>
    <message>
        <source>Turn a die</source>
        <translation>Tourner un dé</translation>
    </message>
    <message>
        <source>Turn to face</source>
        <translation>Mettre sur la face</translation>
    </message>
    <message>
        <source>Remove this die</source>
        <translation>Retirer ce dé</translation>
    </message>
    <message>
        <source>Remove a die</source>
        <translation>Retirer un dé</translation>
    </message>
    <message>
        <source>Add a d%1 here</source>
        <translation>Ajouter un d%1 ici</translation>
    </message>
    <message>
        <source>Add a die</source>
        <translation>Ajouter un dé</translation>
    </message>
    <message>
        <source>Click to roll this hex, against the selected hex if that is beside it. Right-click to roll a region.</source>
        <translation>Cliquez pour tirer cet hexagone, d’après l’hexagone sélectionné s’il est voisin. Clic droit pour tirer une région.</translation>
    </message>
    <message numerus="yes">
        <source>Roll all within %n hex/hexes</source>
        <translation>
            <numerusform>Tout tirer dans un rayon de %n hexagone</numerusform>
            <numerusform>Tout tirer dans un rayon de %n hexagones</numerusform>
        </translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>The players&apos; view. Press F4 to go back to yours.</source>
        <translation>Vue des joueurs. Appuyez sur F4 pour revenir à la vôtre.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>The players&apos; map</source>
        <translation>Le plan des joueurs</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 pixels</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm (%L3 × %L4 in)</source>
        <translation>%L1 × %L2 mm (%L3 × %L4 po)</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s), and a plan for joining them</source>
        <translation>
            <numerusform>%n feuille et un schéma d’assemblage</numerusform>
            <numerusform>%n feuilles et un schéma d’assemblage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Mark an entrance now</source>
        <translation>Désigner une entrée</translation>
    </message>
    <message>
        <source>Export and print</source>
        <translation>Exporter et imprimer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>Page </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Mise en page…</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> sur %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Fichiers %1 (*.%2)</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
    <message>
        <source>Exported to “%1”.</source>
        <translation>Exporté vers «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>L’imprimante n’a pas accepté les pages.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Painting…</source>
        <translation>Dessin…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copié dans le presse-papiers.</translation>
    </message>
    <message>
        <source>GM&apos;s map on one page</source>
        <translation>Plan du MJ sur une page</translation>
    </message>
    <message>
        <source>Booklet: map and key</source>
        <translation>Livret&#xa0;: plan et lieux</translation>
    </message>
    <message>
        <source>booklet</source>
        <translation>livret</translation>
    </message>
    <message>
        <source>Players&apos; handout</source>
        <translation>Aide de jeu des joueurs</translation>
    </message>
    <message>
        <source>handout</source>
        <translation>aide de jeu</translation>
    </message>
    <message>
        <source>Battle map, on sheets to join</source>
        <translation>Plan de combat à assembler</translation>
    </message>
    <message>
        <source>battle map</source>
        <translation>plan de combat</translation>
    </message>
    <message>
        <source>Poster, for a print shop</source>
        <translation>Affiche, pour un imprimeur</translation>
    </message>
    <message>
        <source>poster</source>
        <translation>affiche</translation>
    </message>
    <message>
        <source>Virtual tabletop, with walls</source>
        <translation>Table virtuelle, avec murs</translation>
    </message>
    <message>
        <source>Virtual tabletop, picture only</source>
        <translation>Table virtuelle, image seule</translation>
    </message>
    <message>
        <source>Drawing, to edit elsewhere</source>
        <translation>Dessin, à retoucher ailleurs</translation>
    </message>
    <message>
        <source>The key as text</source>
        <translation>Liste des lieux en texte</translation>
    </message>
    <message>
        <source>key</source>
        <translation>lieux</translation>
    </message>
    <message>
        <source>“%1” is not a length. Write one such as 1 in or 25 mm.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une longueur. Écrivez par exemple 1 in ou 25 mm.</translation>
    </message>
    <message>
        <source>Each room on sheets of its own</source>
        <translation>Chaque salle sur ses propres feuilles</translation>
    </message>
    <message>
        <source>No title, scale or legend</source>
        <translation>Sans titre, échelle ni légende</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>Sans grille</translation>
    </message>
    <message>
        <source>Secret doors are doors, not walls</source>
        <translation>Portes secrètes en portes, non en murs</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Usage</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>What needs no secret found</source>
        <translation>Ce qui est accessible sans secret</translation>
    </message>
    <message>
        <source>What the party has explored</source>
        <translation>Ce que le groupe a exploré</translation>
    </message>
    <message>
        <source>All rooms, but no secret marks</source>
        <translation>Tout, sans les marques secrètes</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Ce niveau</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Étendue</translation>
    </message>
    <message>
        <source>The map&apos;s own</source>
        <translation>Celui du plan</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>Fit one page</source>
        <translation>Ajuster à une page</translation>
    </message>
    <message>
        <source>True scale, many sheets</source>
        <translation>À l’échelle, plusieurs feuilles</translation>
    </message>
    <message>
        <source>True scale, one page</source>
        <translation>À l’échelle, une page</translation>
    </message>
    <message>
        <source>One hex</source>
        <translation>Un hexagone</translation>
    </message>
    <message>
        <source>One square</source>
        <translation>Une case</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Recouvrement</translation>
    </message>
    <message>
        <source>Pixels to a hex</source>
        <translation>Pixels par hexagone</translation>
    </message>
    <message>
        <source>Pixels to a square</source>
        <translation>Pixels par case</translation>
    </message>
    <message>
        <source>From the square&apos;s size</source>
        <translation>Selon la taille de la case</translation>
    </message>
    <message>
        <source>Dots to the inch</source>
        <translation>Points par pouce</translation>
    </message>
    <message>
        <source>“%1” is not a number of pixels.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de pixels.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Odds: %1</source>
        <translation>Probabilités&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rolling…</source>
        <translation>Tirage…</translation>
    </message>
    <message>
        <source>%L1 areas on average. Half of the maps have %2 or fewer, and nine in ten have %3 or fewer. From %L4 maps.</source>
        <translation>%L1 zones en moyenne. La moitié des plans en ont au plus %2, et neuf sur dix au plus %3. D’après %L4 plans.</translation>
    </message>
    <message>
        <source>A passage</source>
        <translation>Un passage</translation>
    </message>
    <message>
        <source>%1 is locked.</source>
        <translation>%1&#xa0;: verrouillage actif.</translation>
    </message>
    <message>
        <source>Reroll the shape</source>
        <translation>Relancer la forme</translation>
    </message>
    <message>
        <source>Reroll the contents</source>
        <translation>Relancer le contenu</translation>
    </message>
    <message>
        <source>Reroll the branch</source>
        <translation>Relancer la branche</translation>
    </message>
    <message>
        <source>Reroll it all</source>
        <translation>Tout relancer</translation>
    </message>
    <message>
        <source>Keep these, reroll the rest</source>
        <translation>Les garder, relancer le reste</translation>
    </message>
    <message>
        <source>This reroll would take away something of yours.</source>
        <translation>Cette relance effacerait une partie de votre travail.</translation>
    </message>
    <message>
        <source>Map settings</source>
        <translation>Réglages du plan</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>pieds</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>mètres</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Change map settings</source>
        <translation>Modifier les réglages du plan</translation>
    </message>
    <message>
        <source>Pipdelve packs (*.%1)</source>
        <translation>Packs Pipdelve (*.%1)</translation>
    </message>
    <message>
        <source>Start my new maps with these tables too</source>
        <translation>Utiliser aussi ces tables pour mes nouveaux plans</translation>
    </message>
    <message>
        <source>Tables and decks</source>
        <translation>Tables et paquets</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>New table…</source>
        <translation>Nouvelle table…</translation>
    </message>
    <message>
        <source>Load a pack…</source>
        <translation>Charger un pack…</translation>
    </message>
    <message>
        <source>Load a pack</source>
        <translation>Charger un pack</translation>
    </message>
    <message>
        <source>Share as a pack…</source>
        <translation>Partager en pack…</translation>
    </message>
    <message>
        <source>My tables</source>
        <translation>Mes tables</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>Ajouter une entrée</translation>
    </message>
    <message>
        <source>Drop entries</source>
        <translation>Retirer des entrées</translation>
    </message>
    <message>
        <source>Try a draw</source>
        <translation>Tirage d’essai</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Exporter la table</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>%1 (mine)</source>
        <translation>%1 (perso)</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>Rétablir l’original</translation>
    </message>
    <message>
        <source>Delete the table</source>
        <translation>Supprimer la table</translation>
    </message>
    <message>
        <source>For instance: %1</source>
        <translation>Par exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Son nom&#xa0;:</translation>
    </message>
    <message>
        <source>The first entry</source>
        <translation>La première entrée</translation>
    </message>
    <message>
        <source>Import entries</source>
        <translation>Importer des entrées</translation>
    </message>
    <message>
        <source>Change tables</source>
        <translation>Modifier les tables</translation>
    </message>
    <message>
        <source>Close without keeping your changes to the tables?</source>
        <translation>Fermer sans garder vos modifications des tables&#xa0;?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Les abandonner</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>That failed through a fault in Pipdelve (%1). The map is as it was.</source>
        <translation>L’opération a échoué par la faute de Pipdelve (%1). Le plan est inchangé.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Click an area to read and write its entry in the key, or a door or symbol to change it.</source>
        <translation>Cliquez sur une zone pour lire et écrire sa description, ou sur une porte ou un symbole pour les modifier.</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) selected</source>
        <translation>
            <numerusform>%n élément sélectionné</numerusform>
            <numerusform>%n éléments sélectionnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Write in the key</source>
        <translation>Décrire le lieu</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renuméroter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>À lire à voix haute</translation>
    </message>
    <message>
        <source>For the GM (#7 refers to area 7, and follows renumbering)</source>
        <translation>Pour le MJ (#7 renvoie à la zone 7 et suit la renumérotation)</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstres</translation>
    </message>
    <message>
        <source>Rolled: %1</source>
        <translation>Tirage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Search the key</source>
        <translation>Chercher dans les lieux</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Fill and number</source>
        <translation>Remplir et numéroter</translation>
    </message>
    <message>
        <source> · monsters</source>
        <translation> · monstres</translation>
    </message>
    <message>
        <source> · treasure</source>
        <translation> · trésor</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Jets</translation>
    </message>
    <message numerus="yes">
        <source>Show %n earlier line(s)…</source>
        <translation>
            <numerusform>Afficher %n ligne précédente…</numerusform>
            <numerusform>Afficher %n lignes précédentes…</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the map</source>
        <translation>Vérifier le plan</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (annulé)</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>Images (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>My own picture…</source>
        <translation>Mon image…</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Ajouter une image</translation>
    </message>
    <message>
        <source>own</source>
        <translation>perso</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Turn the picked piece</source>
        <translation>Faire pivoter la pièce choisie</translation>
    </message>
    <message>
        <source>Mirror the picked piece</source>
        <translation>Inverser la pièce choisie en miroir</translation>
    </message>
    <message>
        <source>Set how many of it are in the deck</source>
        <translation>Fixer son nombre d’exemplaires dans le paquet</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Copies in the deck (0 leaves it out):</source>
        <translation>Exemplaires dans le paquet (0 pour l’exclure)&#xa0;:</translation>
    </message>
    <message>
        <source>Swap in</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Put the picked piece in place of the one selected on the map</source>
        <translation>Mettre la pièce choisie à la place de celle sélectionnée sur le plan</translation>
    </message>
    <message>
        <source>Pick a piece, and the next roll lays it. With none picked, it is drawn from the deck.</source>
        <translation>Choisissez une pièce&#xa0;: le prochain jet la posera. Sinon, elle est tirée du paquet.</translation>
    </message>
    <message>
        <source>Change the deck</source>
        <translation>Modifier le paquet</translation>
    </message>
    <message>
        <source>First click the geomorph on the map that this piece should replace.</source>
        <translation>Cliquez d’abord, sur le plan, sur le géomorphe que cette pièce doit remplacer.</translation>
    </message>
    <message>
        <source>Swap a piece</source>
        <translation>Remplacer une pièce</translation>
    </message>
    <message numerus="yes">
        <source>“%1” fits no way there: it needs free blocks, and a side at each of the area&apos;s %n link(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» ne tient là dans aucun sens&#xa0;: il lui faut des blocs libres et un côté face à %n liaison de la zone.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» ne tient là dans aucun sens&#xa0;: il lui faut des blocs libres et un côté face à chacune des %n liaisons de la zone.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (left out)</source>
        <translation>%1 (hors paquet)</translation>
    </message>
    <message>
        <source>special</source>
        <translation>spéciale</translation>
    </message>
    <message>
        <source>hallway</source>
        <translation>couloir</translation>
    </message>
    <message>
        <source>room</source>
        <translation>salle</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Fixed in place</source>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Flottante</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) left</source>
        <translation>
            <numerusform>%n tour restant</numerusform>
            <numerusform>%n tours restants</numerusform>
        </translation>
    </message>
    <message>
        <source>never fails</source>
        <translation>inépuisable</translation>
    </message>
    <message>
        <source>burnt out</source>
        <translation>consumée</translation>
    </message>
    <message numerus="yes">
        <source>doused for %n turn(s)</source>
        <translation>
            <numerusform>éteinte pour %n tour</numerusform>
            <numerusform>éteinte pour %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>unlit, %1</source>
        <translation>éteinte, %1</translation>
    </message>
    <message>
        <source>Count light</source>
        <translation>Décompter la lumière</translation>
    </message>
    <message>
        <source>Draw cards only on demand</source>
        <translation>Tirer les cartes sur demande</translation>
    </message>
    <message>
        <source>Draw cards on first entering an area</source>
        <translation>Tirer les cartes à la première visite</translation>
    </message>
    <message>
        <source>Draw cards on every entering</source>
        <translation>Tirer les cartes à chaque visite</translation>
    </message>
    <message>
        <source>Change how cards are drawn</source>
        <translation>Modifier le tirage des cartes</translation>
    </message>
    <message>
        <source>When cards are drawn</source>
        <translation>Quand tirer les cartes</translation>
    </message>
    <message>
        <source>Change a light</source>
        <translation>Modifier une lumière</translation>
    </message>
    <message>
        <source>Add a light</source>
        <translation>Ajouter une lumière</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lumières</translation>
    </message>
    <message>
        <source>They see in the dark</source>
        <translation>Ils voient dans le noir</translation>
    </message>
    <message>
        <source>For a while…</source>
        <translation>Pour un temps…</translation>
    </message>
    <message>
        <source>Douse</source>
        <translation>Éteindre</translation>
    </message>
    <message>
        <source>Turns until it burns again:</source>
        <translation>Tours avant qu’elle se rallume&#xa0;:</translation>
    </message>
    <message>
        <source>Remove a light</source>
        <translation>Retirer une lumière</translation>
    </message>
    <message>
        <source>Put the party on the map first.</source>
        <translation>Placez d’abord le groupe sur le plan.</translation>
    </message>
    <message>
        <source>Where the light is</source>
        <translation>Où est la lumière</translation>
    </message>
    <message>
        <source>Arenas that it lights</source>
        <translation>Arènes qu’elle éclaire</translation>
    </message>
    <message>
        <source>Arenas: </source>
        <translation>Arènes&#xa0;: </translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Tours restants</translation>
    </message>
    <message>
        <source>Turns: </source>
        <translation>Tours&#xa0;: </translation>
    </message>
    <message>
        <source>Light it</source>
        <translation>Allumer</translation>
    </message>
    <message>
        <source>Count supplies</source>
        <translation>Décompter les provisions</translation>
    </message>
    <message>
        <source>Days of food</source>
        <translation>Jours de vivres</translation>
    </message>
    <message>
        <source>Food: </source>
        <translation>Vivres&#xa0;: </translation>
    </message>
    <message>
        <source>Days of water</source>
        <translation>Jours d’eau</translation>
    </message>
    <message>
        <source>Water: </source>
        <translation>Eau&#xa0;: </translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Modifier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Width in squares</source>
        <translation>Largeur en cases</translation>
    </message>
    <message>
        <source>Locked against rerolls</source>
        <translation>Verrouillé contre les relances</translation>
    </message>
    <message>
        <source>Secret: left off the players&apos; map</source>
        <translation>Secret&#xa0;: absent du plan des joueurs</translation>
    </message>
    <message>
        <source>The party has seen all of it</source>
        <translation>Le groupe en a tout vu</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Vegetation</source>
        <translation>Végétation</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Porte secrète</translation>
    </message>
    <message>
        <source>Trapped</source>
        <translation>Piégée</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Open, to roll on from</source>
        <translation>Ouverte, pour tirer la suite</translation>
    </message>
    <message>
        <source>An entrance from outside</source>
        <translation>Une entrée depuis l’extérieur</translation>
    </message>
    <message>
        <source>A crack</source>
        <translation>Une fissure</translation>
    </message>
    <message>
        <source>Change a label</source>
        <translation>Modifier une étiquette</translation>
    </message>
    <message>
        <source>Nowhere yet (double-click to follow)</source>
        <translation>Nulle part encore (double-clic pour suivre)</translation>
    </message>
    <message>
        <source>The outside</source>
        <translation>L’extérieur</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>zone %1</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Mène à</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Turn in degrees</source>
        <translation>Rotation en degrés</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>For the GM only</source>
        <translation>Pour le MJ seulement</translation>
    </message>
    <message>
        <source>d%1: %2</source>
        <translation>d%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The dice as they fell</source>
        <translation>Les dés tels qu’ils sont tombés</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Générateur</translation>
    </message>
    <message>
        <source>Show cards</source>
        <translation>Voir les cartes</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Faces of your own dice</source>
        <translation>Faces de vos propres dés</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>The same seed and options give the same map. A new seed applies to the next run that you start, or at once if only the first area has been rolled.</source>
        <translation>La même graine et les mêmes options donnent le même plan. Une nouvelle graine vaut pour la prochaine génération, ou aussitôt si seule la première zone a été tirée.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Show map</source>
        <translation>Voir le plan</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Roll next hex</source>
        <translation>Hexagone suivant</translation>
    </message>
    <message>
        <source>Roll next area</source>
        <translation>Zone suivante</translation>
    </message>
    <message>
        <source>This step reads no dice</source>
        <translation>Cette étape ne lit aucun dé</translation>
    </message>
    <message>
        <source>Your own dice: %1</source>
        <translation>Vos dés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Type the faces of real dice and press Enter: %1. Any that are missing are rolled for you.</source>
        <translation>Saisissez les faces de vrais dés, puis Entrée&#xa0;: %1. Ceux qui manquent sont lancés pour vous.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Retour au plan</translation>
    </message>
    <message>
        <source>Blank map</source>
        <translation>Plan vierge</translation>
    </message>
    <message>
        <source>Example maps</source>
        <translation>Exemples de plans</translation>
    </message>
    <message>
        <source>Recent maps</source>
        <translation>Plans récents</translation>
    </message>
    <message>
        <source>Change options</source>
        <translation>Modifier les options</translation>
    </message>
    <message>
        <source>Change the seed</source>
        <translation>Changer la graine</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Roll a region</source>
        <translation>Tirer une région</translation>
    </message>
    <message>
        <source>Roll to the end</source>
        <translation>Tirer jusqu’au bout</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>No rolled area is left to roll again.</source>
        <translation>Il ne reste aucune zone tirée à relancer.</translation>
    </message>
    <message>
        <source>Close all exits</source>
        <translation>Fermer toutes les issues</translation>
    </message>
    <message>
        <source>Drag from an area to another, or out into the rock. Esc cancels.</source>
        <translation>Glissez d’une zone à une autre, ou vers la roche. Échap annule.</translation>
    </message>
    <message>
        <source>Click the start and each bend. End in an area, or in the rock with a double click or Enter. Esc cancels.</source>
        <translation>Cliquez sur le départ et sur chaque coude. Finissez dans une zone, ou dans la roche par un double-clic ou Entrée. Échap annule.</translation>
    </message>
    <message>
        <source>Dig a tunnel</source>
        <translation>Creuser un tunnel</translation>
    </message>
    <message>
        <source>Drag from one area to another. The tunnel finds its own way round. Esc cancels.</source>
        <translation>Glissez d’une zone à une autre. Le tunnel trouve seul son chemin. Échap annule.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Relier</translation>
    </message>
    <message>
        <source>Drag from one area to another.</source>
        <translation>Glissez d’une zone à une autre.</translation>
    </message>
    <message>
        <source>Click a wall to open an exit in it. Roll next area then rolls there.</source>
        <translation>Cliquez sur un mur pour y ouvrir une issue. «&#xa0;Zone suivante&#xa0;» tirera alors à cet endroit.</translation>
    </message>
    <message>
        <source>Click a wall, or an open exit, to make it the way in from outside.</source>
        <translation>Cliquez sur un mur ou une issue ouverte pour en faire l’entrée depuis l’extérieur.</translation>
    </message>
    <message>
        <source>Open an exit</source>
        <translation>Ouvrir une issue</translation>
    </message>
    <message>
        <source>Mark an entrance</source>
        <translation>Désigner une entrée</translation>
    </message>
    <message>
        <source>Click on or near a wall.</source>
        <translation>Cliquez sur un mur ou à proximité.</translation>
    </message>
    <message>
        <source>Place a door</source>
        <translation>Poser une porte</translation>
    </message>
    <message>
        <source>A door needs a wall or a passage.</source>
        <translation>Une porte exige un mur ou un passage.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Connect two areas</source>
        <translation>Relier deux zones</translation>
    </message>
    <message>
        <source>Draw a wall</source>
        <translation>Tracer un mur</translation>
    </message>
    <message>
        <source>Draw round it. It is cut off at the walls. Esc cancels.</source>
        <translation>Tracez-en le contour. Il s’arrête aux murs. Échap annule.</translation>
    </message>
    <message>
        <source>Draw terrain</source>
        <translation>Dessiner du terrain</translation>
    </message>
    <message>
        <source>Pick a symbol on the right, and click to place it. Alt stops snapping. Ctrl+T then turns it.</source>
        <translation>Choisissez un symbole à droite et cliquez pour le placer. Alt suspend le magnétisme. Ctrl+T le fait ensuite pivoter.</translation>
    </message>
    <message>
        <source>Place a symbol</source>
        <translation>Placer un symbole</translation>
    </message>
    <message>
        <source>Click where the middle of the label should be.</source>
        <translation>Cliquez là où doit être le milieu de l’étiquette.</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Ajouter une étiquette</translation>
    </message>
    <message>
        <source>Drag to measure. Alt stops snapping.</source>
        <translation>Glissez pour mesurer. Alt suspend le magnétisme.</translation>
    </message>
    <message>
        <source>%1 (%L2 squares)</source>
        <translation>%1 (%L2 cases)</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Move a tunnel&apos;s end</source>
        <translation>Déplacer le bout d’un tunnel</translation>
    </message>
    <message>
        <source>Drag this end to a wall, to another tunnel, or into the rock.</source>
        <translation>Glissez ce bout vers un mur, un autre tunnel ou la roche.</translation>
    </message>
    <message>
        <source>Move a bend</source>
        <translation>Déplacer un coude</translation>
    </message>
    <message>
        <source>Drag to move this bend. Double-click to remove it.</source>
        <translation>Glissez pour déplacer ce coude. Double-cliquez pour le retirer.</translation>
    </message>
    <message>
        <source>Change width</source>
        <translation>Modifier la largeur</translation>
    </message>
    <message>
        <source>Drag to change the width.</source>
        <translation>Glissez pour modifier la largeur.</translation>
    </message>
    <message>
        <source>Move a corner</source>
        <translation>Déplacer un angle</translation>
    </message>
    <message>
        <source>Drag to move this corner. Double-click to remove it.</source>
        <translation>Glissez pour déplacer cet angle. Double-cliquez pour le retirer.</translation>
    </message>
    <message>
        <source>Move a wall</source>
        <translation>Déplacer un mur</translation>
    </message>
    <message>
        <source>Drag to move this wall. Shift-drag to pull out a new corner.</source>
        <translation>Glissez pour déplacer ce mur. Maj+glisser en tire un nouvel angle.</translation>
    </message>
    <message>
        <source>Add a bend</source>
        <translation>Ajouter un coude</translation>
    </message>
    <message>
        <source>Drag to add a bend.</source>
        <translation>Glissez pour ajouter un coude.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps the proportions.</source>
        <translation>Glissez pour redimensionner. Maj garde les proportions.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Drag to turn, in steps of 15°. Alt turns freely.</source>
        <translation>Glissez pour faire pivoter par pas de 15°. Alt libère la rotation.</translation>
    </message>
    <message>
        <source>Bend a tunnel</source>
        <translation>Couder un tunnel</translation>
    </message>
    <message>
        <source>Move a number</source>
        <translation>Déplacer un numéro</translation>
    </message>
    <message>
        <source>Drag to move the number. Double-click to let it place itself.</source>
        <translation>Glissez pour déplacer le numéro. Double-cliquez pour qu’il se place seul.</translation>
    </message>
    <message>
        <source>Choose the terrain above, and click or drag over hexes, known or not. Esc cancels.</source>
        <translation>Choisissez le terrain ci-dessus, puis cliquez ou glissez sur des hexagones, connus ou non. Échap annule.</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>Peindre du terrain</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Tracer une voie</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ouverte</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>fermée</translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation>déverrouillée</translation>
    </message>
    <message>
        <source>found</source>
        <translation>découverte</translation>
    </message>
    <message>
        <source>Hide from the players</source>
        <translation>Cacher aux joueurs</translation>
    </message>
    <message>
        <source>Reveal to the players</source>
        <translation>Révéler aux joueurs</translation>
    </message>
    <message>
        <source>Click: %1. Right-click for more.</source>
        <translation>Clic&#xa0;: %1. Clic droit pour plus d’options.</translation>
    </message>
    <message>
        <source>Drag the party to move it. Right-click for more.</source>
        <translation>Glissez le groupe pour le déplacer. Clic droit pour plus d’options.</translation>
    </message>
    <message>
        <source>Move a light</source>
        <translation>Déplacer une lumière</translation>
    </message>
    <message>
        <source>Move the party</source>
        <translation>Déplacer le groupe</translation>
    </message>
    <message>
        <source>Take the stairs</source>
        <translation>Prendre l’escalier</translation>
    </message>
    <message>
        <source>Put the party here</source>
        <translation>Placer le groupe ici</translation>
    </message>
    <message>
        <source>Fix a light here</source>
        <translation>Fixer une lumière ici</translation>
    </message>
    <message>
        <source>Click an area to show all of it to the players, and again to hide it. What they know is hatched.</source>
        <translation>Cliquez sur une zone pour la montrer en entier aux joueurs, et de nouveau pour la cacher. Ce qu’ils connaissent est hachuré.</translation>
    </message>
    <message>
        <source>Draw a room</source>
        <translation>Dessiner une salle</translation>
    </message>
    <message>
        <source>Add floor</source>
        <translation>Ajouter du sol</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Retrancher</translation>
    </message>
    <message>
        <source>Drag across the circle, from corner to corner of the square round it. Esc cancels.</source>
        <translation>Glissez à travers le cercle, d’un angle à l’autre du carré qui l’entoure. Échap annule.</translation>
    </message>
    <message>
        <source>Drag from the centre to the middle of a side. Esc cancels.</source>
        <translation>Glissez du centre au milieu d’un côté. Échap annule.</translation>
    </message>
    <message>
        <source>Click each corner. End on the first, or with a double click or Enter. Esc cancels.</source>
        <translation>Cliquez sur chaque angle. Finissez sur le premier, ou par un double-clic ou Entrée. Échap annule.</translation>
    </message>
    <message>
        <source>Paint a cave. Choose Add to grow one, or Carve to put rock back. Esc cancels.</source>
        <translation>Peignez une grotte. Choisissez Ajouter pour l’agrandir, ou Retrancher pour remettre de la roche. Échap annule.</translation>
    </message>
    <message>
        <source>Drag a line right across an area to divide it in two. Esc cancels.</source>
        <translation>Tracez une ligne à travers toute une zone pour la couper en deux. Échap annule.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>Polygone régulier</translation>
    </message>
    <message>
        <source>Free polygon</source>
        <translation>Polygone libre</translation>
    </message>
    <message>
        <source>Cave brush</source>
        <translation>Pinceau à grottes</translation>
    </message>
    <message>
        <source>Let go to finish. Esc cancels. Alt stops snapping.</source>
        <translation>Relâchez pour finir. Échap annule. Alt suspend le magnétisme.</translation>
    </message>
    <message>
        <source>Click to roll here with %1. Right-click for more.</source>
        <translation>Cliquez pour tirer ici avec «&#xa0;%1&#xa0;». Clic droit pour plus d’options.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Retirer un point</translation>
    </message>
    <message>
        <source>Follow stairs</source>
        <translation>Suivre l’escalier</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Magnétisme</translation>
    </message>
    <message>
        <source>Snap to squares</source>
        <translation>Aligner aux cases</translation>
    </message>
    <message>
        <source>Snap to half squares</source>
        <translation>Aligner aux demi-cases</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sans magnétisme</translation>
    </message>
    <message>
        <source>What the shape does</source>
        <translation>Effet de la forme</translation>
    </message>
    <message>
        <source>New room</source>
        <translation>Nouvelle salle</translation>
    </message>
    <message>
        <source>Add to an area</source>
        <translation>Ajouter à une zone</translation>
    </message>
    <message>
        <source>Carve from areas</source>
        <translation>Retrancher des zones</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Côtés</translation>
    </message>
    <message>
        <source>How it is drawn</source>
        <translation>Mode de tracé</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>Par points</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>À main levée</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>À angles droits</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Unticked, it passes under what it crosses</source>
        <translation>Si la case est décochée, il passe sous ce qu’il croise</translation>
    </message>
    <message>
        <source>Join crossings</source>
        <translation>Raccorder aux croisements</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>%1 is missing. See pipdelve-cli --help.</source>
        <translation>Il manque %1. Voir pipdelve-cli --help.</translation>
    </message>
    <message>
        <source>“%1” is one word too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un mot de trop.</translation>
    </message>
    <message>
        <source>%1 takes NAME=VALUE, not “%2”.</source>
        <translation>%1 attend NOM=VALEUR, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 attend un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>%1 takes a length such as 1in or 25mm, not “%2”.</source>
        <translation>%1 attend une longueur comme 1in ou 25mm, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 attend une valeur parmi %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>A command is missing. See pipdelve-cli --help.</source>
        <translation>Il manque une commande. Voir pipdelve-cli --help.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See pipdelve-cli --help.</source>
        <translation>Il n’y a pas de commande «&#xa0;%1&#xa0;». Voir pipdelve-cli --help.</translation>
    </message>
    <message>
        <source>--room-by-room needs --layout tiled.</source>
        <translation>--room-by-room exige --layout tiled.</translation>
    </message>
    <message>
        <source>There is no area “%1” on the level, or it is given twice.</source>
        <translation>Il n’y a pas de zone «&#xa0;%1&#xa0;» à ce niveau, ou elle est indiquée deux fois.</translation>
    </message>
    <message>
        <source>%1 (seed %2)</source>
        <translation>%1 (graine %2)</translation>
    </message>
    <message numerus="yes">
        <source>%n area(s)</source>
        <translation>
            <numerusform>%n zone</numerusform>
            <numerusform>%n zones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open exit(s)</source>
        <translation>
            <numerusform>%n issue ouverte</numerusform>
            <numerusform>%n issues ouvertes</numerusform>
        </translation>
    </message>
    <message>
        <source>Inking: %1 %</source>
        <translation>Encrage&#xa0;: %1 %</translation>
    </message>
    <message>
        <source>Writing: %1 %</source>
        <translation>Écriture&#xa0;: %1 %</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are %2.</source>
        <translation>Il n’y a pas de préréglage «&#xa0;%1&#xa0;». Les préréglages sont %2.</translation>
    </message>
    <message>
        <source>There is no table “%1”, and no other refers to it. See pipdelve-cli tables list.</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;», et aucune autre n’y renvoie. Voir pipdelve-cli tables list.</translation>
    </message>
    <message>
        <source>%1 reads no dice.</source>
        <translation>%1 ne lit aucun dé.</translation>
    </message>
    <message>
        <source>Give --at or --at-area, not both.</source>
        <translation>Indiquez --at ou --at-area, mais pas les deux.</translation>
    </message>
    <message>
        <source>--at and --at-area need --from.</source>
        <translation>--at et --at-area exigent --from.</translation>
    </message>
    <message>
        <source>The unfinished run goes on with its own option %1=%2.</source>
        <translation>La génération inachevée se poursuit avec sa propre option %1=%2.</translation>
    </message>
    <message numerus="yes">
        <source>%n of the dice given was/were not needed.</source>
        <translation>
            <numerusform>%n des dés fournis n’a pas servi.</numerusform>
            <numerusform>%n des dés fournis n’ont pas servi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 runs</source>
        <translation>%L1 générations sur %L2</translation>
    </message>
    <message>
        <source>%L1 runs; the mean size is %L2 areas.</source>
        <translation>%L1 générations&#xa0;; la taille moyenne est de %L2 zones.</translation>
    </message>
    <message>
        <source>There is no table “%1”. See pipdelve-cli tables list.</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;». Voir pipdelve-cli tables list.</translation>
    </message>
    <message>
        <source>tables is followed by list, export or check, not “%1”.</source>
        <translation>tables est suivi de list, export ou check, et non de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Roll here: %1</source>
        <translation>Tirer ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move it to the other side</source>
        <translation>La passer de l’autre côté</translation>
    </message>
    <message>
        <source>Make it an entrance</source>
        <translation>En faire une entrée</translation>
    </message>
    <message>
        <source>Close this exit</source>
        <translation>Fermer cette issue</translation>
    </message>
    <message>
        <source>Make this crossing a junction</source>
        <translation>Faire de ce croisement une jonction</translation>
    </message>
    <message>
        <source>Let one pass under the other</source>
        <translation>Faire passer l’un sous l’autre</translation>
    </message>
    <message>
        <source>Swap upper and lower</source>
        <translation>Inverser dessus et dessous</translation>
    </message>
    <message>
        <source>Remove this bend</source>
        <translation>Retirer ce coude</translation>
    </message>
    <message>
        <source>Add a bend here</source>
        <translation>Ajouter un coude ici</translation>
    </message>
    <message>
        <source>Open an exit in the nearest wall</source>
        <translation>Ouvrir une issue dans le mur le plus proche</translation>
    </message>
    <message>
        <source>Make the door plain to see</source>
        <translation>Rendre la porte visible</translation>
    </message>
    <message>
        <source>Make the door secret</source>
        <translation>Rendre la porte secrète</translation>
    </message>
    <message>
        <source>The clipboard holds nothing from a Pipdelve map.</source>
        <translation>Le presse-papiers ne contient rien qui vienne d’un plan Pipdelve.</translation>
    </message>
    <message>
        <source>What is on the clipboard cannot be pasted: %1</source>
        <translation>Impossible de coller le contenu du presse-papiers&#xa0;: %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>Su&amp;pprimer</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>Miroir gauche-droite</translation>
    </message>
    <message>
        <source>Mirror top to bottom</source>
        <translation>Miroir haut-bas</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>&amp;Merge areas</source>
        <translation>&amp;Fusionner les zones</translation>
    </message>
    <message>
        <source>&amp;Write in the key</source>
        <translation>Décrire le &amp;lieu</translation>
    </message>
    <message>
        <source>Loc&amp;ked</source>
        <translation>&amp;Verrouillé</translation>
    </message>
    <message>
        <source>&amp;Secret</source>
        <translation>&amp;Secret</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Import a level…</source>
        <translation>&amp;Importer un niveau…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Export and print…</source>
        <translation>E&amp;xporter et imprimer…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Pipdelve maps (*.%1)</source>
        <translation>Plans Pipdelve (*.%1)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>Sinon, elles seront perdues.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Ne pas enregistrer</translation>
    </message>
    <message>
        <source>The map starts with the default tables. %1</source>
        <translation>Le plan démarre avec les tables par défaut. %1</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Ouvrir un plan</translation>
    </message>
    <message>
        <source>Maps from Pipdelve, Watabou or donjon (*.%1 %2)</source>
        <translation>Plans de Pipdelve, Watabou ou donjon (*.%1 %2)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import a level</source>
        <translation>Importer un niveau</translation>
    </message>
    <message>
        <source>Dungeons from Watabou or donjon (%1)</source>
        <translation>Donjons de Watabou ou du site donjon (%1)</translation>
    </message>
    <message>
        <source>Where should “%1” go?</source>
        <translation>Où placer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>It can be a new map, or a level below those of the open one.</source>
        <translation>Ce peut être un nouveau plan, ou un niveau sous ceux du plan ouvert.</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Un nouveau plan</translation>
    </message>
    <message>
        <source>A level of this map</source>
        <translation>Un niveau de ce plan</translation>
    </message>
    <message>
        <source>Not everything could be carried over.</source>
        <translation>Tout n’a pas pu être repris.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>“%1” is open in another window too. You will be asked before either saves over the other&apos;s work.</source>
        <translation>«&#xa0;%1&#xa0;» est aussi ouvert dans une autre fenêtre. Une confirmation vous sera demandée avant que l’une n’écrase le travail de l’autre.</translation>
    </message>
    <message>
        <source>There is a backup: the map as it was until the save of %1.</source>
        <translation>Il existe une copie de secours&#xa0;: le plan tel qu’il était avant l’enregistrement du %1.</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Ouvrir la copie de secours</translation>
    </message>
    <message>
        <source>“%1” may have been changed by something else since this map came from it.</source>
        <translation>«&#xa0;%1&#xa0;» a peut-être été modifié par ailleurs depuis que ce plan en a été chargé.</translation>
    </message>
    <message>
        <source>If you save over it, what it holds now becomes the backup.</source>
        <translation>Si vous l’écrasez, son contenu actuel devient la copie de secours.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>L’écraser</translation>
    </message>
    <message>
        <source>Save the map</source>
        <translation>Enregistrer le plan</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>The map is still open here, and any older file is as it was.</source>
        <translation>Le plan reste ouvert ici, et tout fichier antérieur est intact.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Enregistré sous «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>To do this</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Sur le plan</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Space-drag, middle button, two fingers</source>
        <translation>Espace+glisser, bouton du milieu, deux doigts</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Molette ou pincement</translation>
    </message>
    <message>
        <source>Nudge the selection, or pan</source>
        <translation>Décaler la sélection ou la vue</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>End a line</source>
        <translation>Terminer une ligne</translation>
    </message>
    <message>
        <source>Enter, or a double click</source>
        <translation>Entrée ou double-clic</translation>
    </message>
    <message>
        <source>Cancel a gesture</source>
        <translation>Annuler un geste</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Drag without snapping</source>
        <translation>Glisser sans magnétisme</translation>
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
        <translation>Les textes allemands, français et espagnols ont été traduits par un modèle de langage.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>From the next time that Pipdelve starts:</source>
        <translation>Au prochain démarrage de Pipdelve&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Raccourcis</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <translation>&amp;Langue…</translation>
    </message>
    <message>
        <source>&amp;About Pipdelve</source>
        <translation>À &amp;propos de Pipdelve</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>Renommer le niveau</translation>
    </message>
    <message>
        <source>Rename a level</source>
        <translation>Renommer un niveau</translation>
    </message>
    <message>
        <source>Delete “%1” and all that is on it?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» et tout ce qui s’y trouve&#xa0;?</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>La commande Annuler le fera revenir.</translation>
    </message>
    <message>
        <source>Delete a level</source>
        <translation>Supprimer un niveau</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Miles from one hex to the next:</source>
        <translation>Miles d’un hexagone au suivant&#xa0;:</translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation>Modifier l’échelle</translation>
    </message>
    <message>
        <source>Reorder levels</source>
        <translation>Réordonner les niveaux</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Ni&amp;veau</translation>
    </message>
    <message>
        <source>Go &amp;up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Go &amp;down</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>&amp;Follow to the next level</source>
        <translation>&amp;Suivre jusqu’au niveau suivant</translation>
    </message>
    <message>
        <source>Add a level &amp;below</source>
        <translation>Ajouter un niveau &amp;en dessous</translation>
    </message>
    <message>
        <source>Add a level &amp;above</source>
        <translation>Ajouter un niveau &amp;au-dessus</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>Move this level up</source>
        <translation>Remonter ce niveau</translation>
    </message>
    <message>
        <source>Move this level down</source>
        <translation>Abaisser ce niveau</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Supprimer ce niveau</translation>
    </message>
    <message>
        <source>Hexes with &amp;pointed tops</source>
        <translation>Hexagones &amp;pointe en haut</translation>
    </message>
    <message>
        <source>Turn the hexes</source>
        <translation>Tourner les hexagones</translation>
    </message>
    <message>
        <source>&amp;Miles to the hex…</source>
        <translation>Miles par &amp;hexagone…</translation>
    </message>
    <message>
        <source>Show the level above faintly</source>
        <translation>Niveau supérieur en filigrane</translation>
    </message>
    <message>
        <source>Show the level below faintly</source>
        <translation>Niveau inférieur en filigrane</translation>
    </message>
    <message>
        <source>A map editor for tabletop game masters.</source>
        <translation>Un éditeur de plans pour les MJ de jeu de rôle sur table.</translation>
    </message>
    <message>
        <source>A map to open.</source>
        <translation>Un plan à ouvrir.</translation>
    </message>
    <message>
        <source>Also open the players&apos; window.</source>
        <translation>Ouvrir aussi la fenêtre des joueurs.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>⚠ No recovery after a crash: save often</source>
        <translation>⚠ Pas de récupération après un plantage&#xa0;: enregistrez souvent</translation>
    </message>
    <message>
        <source>Your changes are not being kept for recovery. %1</source>
        <translation>Vos modifications ne sont pas conservées pour la récupération. %1</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Élevé</translation>
    </message>
    <message>
        <source>How dangerous?</source>
        <translation>Quel niveau de danger&#xa0;?</translation>
    </message>
    <message>
        <source>No room here is empty.</source>
        <translation>Aucune salle n’est vide ici.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Peupler</translation>
    </message>
    <message numerus="yes">
        <source>Stocked %n area(s).</source>
        <translation>
            <numerusform>%n zone peuplée.</numerusform>
            <numerusform>%n zones peuplées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a sketch</source>
        <translation>Ajouter un croquis</translation>
    </message>
    <message>
        <source>Drag the sketch and its corner until it fits the grid. Click the rock to leave it; it is never exported.</source>
        <translation>Glissez le croquis et son angle pour l’ajuster à la grille. Cliquez sur la roche pour le quitter&#xa0;; il n’est jamais exporté.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>&amp;Title, scale and style…</source>
        <translation>&amp;Titre, échelle et style…</translation>
    </message>
    <message>
        <source>&amp;Check the map</source>
        <translation>&amp;Vérifier le plan</translation>
    </message>
    <message>
        <source>&amp;Search the key</source>
        <translation>&amp;Chercher dans les lieux</translation>
    </message>
    <message>
        <source>&amp;Renumber from the entrance</source>
        <translation>&amp;Renuméroter depuis l’entrée</translation>
    </message>
    <message>
        <source>Stock the selection…</source>
        <translation>Peupler la sélection…</translation>
    </message>
    <message>
        <source>Stock all &amp;empty rooms…</source>
        <translation>&amp;Peupler toutes les salles vides…</translation>
    </message>
    <message>
        <source>Roll &amp;wandering monsters…</source>
        <translation>Tirer des &amp;monstres errants…</translation>
    </message>
    <message>
        <source>The table is at the end of the key.</source>
        <translation>La table est à la fin de la liste des lieux.</translation>
    </message>
    <message>
        <source>Lay a sketch under the map…</source>
        <translation>Glisser un croquis sous le plan…</translation>
    </message>
    <message>
        <source>Select the sketch, to move or delete it</source>
        <translation>Sélectionner le croquis pour le déplacer ou le supprimer</translation>
    </message>
    <message>
        <source>This level has no sketch.</source>
        <translation>Ce niveau n’a pas de croquis.</translation>
    </message>
    <message>
        <source>An inch to the square</source>
        <translation>Un pouce par case</translation>
    </message>
    <message>
        <source>The diagonal of the players&apos; screen, in inches:</source>
        <translation>Diagonale de l’écran des joueurs, en pouces&#xa0;:</translation>
    </message>
    <message>
        <source>Let time pass</source>
        <translation>Laisser passer le temps</translation>
    </message>
    <message>
        <source>&amp;Players&apos; window</source>
        <translation>&amp;Fenêtre des joueurs</translation>
    </message>
    <message>
        <source>Full &amp;screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Blank it</source>
        <translation>La &amp;masquer</translation>
    </message>
    <message>
        <source>&amp;Follow the party</source>
        <translation>&amp;Suivre le groupe</translation>
    </message>
    <message>
        <source>&amp;Hold it on the middle of my view</source>
        <translation>La fi&amp;xer sur le centre de ma vue</translation>
    </message>
    <message>
        <source>Zoom it in</source>
        <translation>Y zoomer en avant</translation>
    </message>
    <message>
        <source>Zoom it out</source>
        <translation>Y zoomer en arrière</translation>
    </message>
    <message>
        <source>An &amp;inch to the square…</source>
        <translation>&amp;Un pouce par case…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>Put the party at the &amp;entrance</source>
        <translation>Placer le groupe à l’&amp;entrée</translation>
    </message>
    <message>
        <source>To the entrance</source>
        <translation>À l’entrée</translation>
    </message>
    <message>
        <source>&amp;Next turn</source>
        <translation>&amp;Tour suivant</translation>
    </message>
    <message>
        <source>Let an hour pass</source>
        <translation>Laisser passer une heure</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Laisser passer un jour</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Tirer des cartes</translation>
    </message>
    <message>
        <source>Draw an en&amp;counter</source>
        <translation>Tirer une ren&amp;contre</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Rencontre</translation>
    </message>
    <message>
        <source>Draw a &amp;treasure</source>
        <translation>Tirer un trés&amp;or</translation>
    </message>
    <message>
        <source>&amp;Reset the exploration</source>
        <translation>&amp;Réinitialiser l’exploration</translation>
    </message>
    <message>
        <source>Reset the exploration</source>
        <translation>Réinitialiser l’exploration</translation>
    </message>
    <message>
        <source>The map is ready for another group. Undo brings this game back.</source>
        <translation>Le plan est prêt pour un autre groupe. La commande Annuler fait revenir cette partie.</translation>
    </message>
    <message>
        <source>Save as a special room</source>
        <translation>Enregistrer comme salle spéciale</translation>
    </message>
    <message>
        <source>Save as a piece</source>
        <translation>Enregistrer comme pièce</translation>
    </message>
    <message>
        <source>The name under which it will come up in geomorph rolls:</source>
        <translation>Son nom dans les tirages de géomorphes&#xa0;:</translation>
    </message>
    <message>
        <source>Save a piece</source>
        <translation>Enregistrer une pièce</translation>
    </message>
    <message>
        <source>“%1” is now in the geomorph deck, for this map and your new ones.</source>
        <translation>«&#xa0;%1&#xa0;» est désormais dans le paquet de géomorphes, pour ce plan et les prochains.</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Tirage</translation>
    </message>
    <message>
        <source>Roll &amp;next area</source>
        <translation>&amp;Zone suivante</translation>
    </message>
    <message>
        <source>Roll to the &amp;end</source>
        <translation>Tirer jusqu’au &amp;bout</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Jusqu’au bout</translation>
    </message>
    <message>
        <source>&amp;Reroll the last step</source>
        <translation>&amp;Relancer la dernière étape</translation>
    </message>
    <message>
        <source>&amp;Close all exits</source>
        <translation>&amp;Fermer toutes les issues</translation>
    </message>
    <message>
        <source>Close exits</source>
        <translation>Fermer les issues</translation>
    </message>
    <message>
        <source>Type in my own &amp;dice</source>
        <translation>Saisir mes propres &amp;dés</translation>
    </message>
    <message>
        <source>Reroll its &amp;shape or terrain</source>
        <translation>Relancer &amp;sa forme ou son terrain</translation>
    </message>
    <message>
        <source>Reroll its c&amp;ontents</source>
        <translation>Relancer son &amp;contenu</translation>
    </message>
    <message>
        <source>Reroll it and all &amp;beyond</source>
        <translation>Relancer avec toute la s&amp;uite</translation>
    </message>
    <message>
        <source>Move the lair</source>
        <translation>Déplacer le repaire</translation>
    </message>
    <message>
        <source>Move the &amp;lair here</source>
        <translation>Déplacer &amp;le repaire ici</translation>
    </message>
    <message>
        <source>Draw another band</source>
        <translation>Tirer une autre bande</translation>
    </message>
    <message>
        <source>Change the band</source>
        <translation>Changer de bande</translation>
    </message>
    <message>
        <source>Save as a geomorph &amp;piece…</source>
        <translation>Enregistrer comme &amp;pièce de géomorphe…</translation>
    </message>
    <message>
        <source>Save as a special room…</source>
        <translation>Enregistrer comme salle spéciale…</translation>
    </message>
    <message>
        <source>&amp;Tables and decks…</source>
        <translation>&amp;Tables et paquets…</translation>
    </message>
    <message>
        <source>Odds…</source>
        <translation>Probabilités…</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>As it was after:</source>
        <translation>Dans son état après&#xa0;:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>L’abandonner</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Pipdelve was cut off while “%1” had unsaved changes. They have been kept.</source>
        <translation>Pipdelve a été interrompu alors que «&#xa0;%1&#xa0;» avait des modifications non enregistrées. Elles ont été conservées.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>Voir &amp;tout le plan</translation>
    </message>
    <message>
        <source>&amp;Players&apos; view</source>
        <translation>Vue des &amp;joueurs</translation>
    </message>
    <message>
        <source>&amp;Copy the map as a picture</source>
        <translation>&amp;Copier le plan comme image</translation>
    </message>
    <message>
        <source>Select and roll</source>
        <translation>Sélectionner et tirer</translation>
    </message>
    <message>
        <source>Its text:</source>
        <translation>Son texte&#xa0;:</translation>
    </message>
    <message>
        <source>Reveal or hide an area</source>
        <translation>Révéler ou cacher une zone</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Even ground</source>
        <translation>Sans pente</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>the top of a hex</comment>
        <translation>Côté plat</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>danger</comment>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Drawn by hand, or imported.</source>
        <translation>Dessiné à la main, ou importé.</translation>
    </message>
    <message>
        <source>No more than %L1 things can lie in one place.</source>
        <translation>Il ne peut y avoir plus de %L1 éléments au même endroit.</translation>
    </message>
    <message>
        <source>A short tunnel runs on for about %1.</source>
        <translation>Un court tunnel se poursuit sur environ %1.</translation>
    </message>
    <message>
        <source>A long tunnel runs on for about %1, with a bend.</source>
        <translation>Un long tunnel se poursuit sur environ %1, avec un coude.</translation>
    </message>
    <message>
        <source>A small cave, about %1.</source>
        <translation>Une petite grotte d’environ %1.</translation>
    </message>
    <message>
        <source>A small room, %1.</source>
        <translation>Une petite salle de %1.</translation>
    </message>
    <message>
        <source>A large cave, about %1.</source>
        <translation>Une vaste grotte d’environ %1.</translation>
    </message>
    <message>
        <source>A great hall, %1.</source>
        <translation>Une grande salle de %1.</translation>
    </message>
    <message>
        <source>The tunnel runs %1 %2.</source>
        <translation>Le tunnel file sur %1 en direction %2.</translation>
    </message>
    <message>
        <source>On one page this map is too small to read. A booklet spreads it over several.</source>
        <translation>Sur une seule page, ce plan est trop petit pour être lu. Un livret le répartit sur plusieurs.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because its backup could not be made. %2</source>
        <translation>« %1 » n’a pas été enregistré, car sa sauvegarde n’a pas pu être créée. %2</translation>
    </message>
    <message>
        <source>Write in the next entry</source>
        <translation>Écrire dans l’entrée suivante</translation>
    </message>
    <message>
        <source>Write in the entry before</source>
        <translation>Écrire dans l’entrée précédente</translation>
    </message>
    <message>
        <source>Titles of maps</source>
        <translation>Titres des plans</translation>
    </message>
    <message>
        <source>Stocking any map</source>
        <translation>Peupler tout plan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>explored</source>
        <translation>exploré</translation>
    </message>
    <message>
        <source>The number of areas when you roll to the end with the present options.</source>
        <translation>Le nombre de zones obtenu en tirant jusqu’au bout avec les options actuelles.</translation>
    </message>
    <message>
        <source>The option “Most areas” caps it.</source>
        <translation>L’option «&#xa0;Zones au maximum&#xa0;» le plafonne.</translation>
    </message>
    <message>
        <source>%1: a door does not reach from wall to wall.</source>
        <translation>%1&#xa0;: une porte ne va pas d’un mur à l’autre.</translation>
    </message>
    <message>
        <source>%1: another floor lies over a door.</source>
        <translation>%1&#xa0;: un autre sol recouvre une porte.</translation>
    </message>
    <message>
        <source>%1: a wall stands across an opening.</source>
        <translation>%1&#xa0;: un mur barre une ouverture.</translation>
    </message>
    <message>
        <source>%1 overlaps a room that it does not open into.</source>
        <translation>%1 chevauche une salle sans communiquer avec elle.</translation>
    </message>
    <message>
        <source>All is well: every area can be reached, every door is tight, all stairs lead somewhere, and no exit is left open.</source>
        <translation>Tout va bien&#xa0;: chaque zone est accessible, chaque porte ferme bien, tous les escaliers mènent quelque part et aucune issue ne reste ouverte.</translation>
    </message>
    <message>
        <source>“%1” holds things that this Pipdelve does not know, and saving leaves them out: %2.</source>
        <translation>«&#xa0;%1&#xa0;» contient des éléments que ce Pipdelve ne connaît pas, et que l’enregistrement omettra&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A symbol can be made at most %1 times as long.</source>
        <translation>Un symbole peut être allongé au plus %1 fois.</translation>
    </message>
    <message>
        <source>What the map keeps of this run is damaged at %1: %2</source>
        <translation>Ce que la carte garde de cette génération est endommagé à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>In the symbol “%1”, %2 makes no sense.</source>
        <translation>Dans le symbole «&#xa0;%1&#xa0;», %2 n’a pas de sens.</translation>
    </message>
    <message>
        <source>A part of the map could not be drawn (%1). The map itself is unharmed.</source>
        <translation>Une partie de la carte n’a pas pu être dessinée (%1). La carte elle-même est intacte.</translation>
    </message>
    <message>
        <source>The procedures are from %1.</source>
        <translation>Les procédures viennent de %1.</translation>
    </message>
    <message>
        <source>Built with Qt, QuaZip, Clipper, libpng and PCG.</source>
        <translation>Réalisé avec Qt, QuaZip, Clipper, libpng et PCG.</translation>
    </message>
    <message>
        <source>“%1” is named like another kind of file. Let its name end in .%2.</source>
        <translation>«&#xa0;%1&#xa0;» porte le nom d’un autre type de fichier. Terminez son nom par .%2.</translation>
    </message>
    <message>
        <source>“%1” is being read, so it cannot be written over. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est lu, et ne peut donc pas être écrasé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The corridor has no room for that. Hold Alt to bend it freely.</source>
        <translation>Le couloir n’a pas la place pour cela. Maintenez Alt pour le courber librement.</translation>
    </message>
    <message>
        <source>The corridor needs this bend to stay square.</source>
        <translation>Le couloir a besoin de ce coude pour rester à angles droits.</translation>
    </message>
    <message>
        <source>That would push the wall right through the next room.</source>
        <translation>Le mur traverserait toute la salle voisine.</translation>
    </message>
    <message>
        <source>a passage</source>
        <translation>un passage</translation>
    </message>
    <message>
        <source>That would leave a gap in the walls at %1.</source>
        <translation>Cela laisserait une brèche dans les murs (%1).</translation>
    </message>
    <message>
        <source>%1 and %2 now run into each other.</source>
        <translation>%1 et %2 communiquent désormais sans mur.</translation>
    </message>
    <message>
        <source>No way is left between %1 and %2.</source>
        <translation>Plus aucun chemin ne relie %1 et %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n door(s) is/are gone.</source>
        <translation>
            <numerusform>%n porte a disparu.</numerusform>
            <numerusform>%n portes ont disparu.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 In its place is %2.</source>
        <translation>%1 À sa place se trouve %2.</translation>
    </message>
    <message>
        <source>the outside</source>
        <translation>l’extérieur</translation>
    </message>
    <message>
        <source>what is unexplored</source>
        <translation>l’inexploré</translation>
    </message>
    <message>
        <source>stairs to %1</source>
        <translation>escalier vers %1</translation>
    </message>
    <message>
        <source>a dead end</source>
        <translation>un cul-de-sac</translation>
    </message>
    <message>
        <source>It would have closed the last exit, so it has a way on.</source>
        <translation>La dernière issue aurait été fermée&#xa0;; un chemin continue donc.</translation>
    </message>
    <message>
        <source>A cave too soon</source>
        <translation>Grotte trop tôt</translation>
    </message>
    <message>
        <source>What becomes of a cave that would close the last exit before the fewest areas exist.</source>
        <translation>Ce que devient une grotte qui fermerait la dernière issue avant le minimum de zones.</translation>
    </message>
    <message>
        <source>Is rolled again</source>
        <translation>Est relancée</translation>
    </message>
    <message>
        <source>Gains a way on</source>
        <translation>Gagne une issue</translation>
    </message>
    <message>
        <source>the next area (first of two)</source>
        <translation>la prochaine zone (premier des deux)</translation>
    </message>
    <message>
        <source>the next area (second of two)</source>
        <translation>la prochaine zone (second des deux)</translation>
    </message>
    <message>
        <source>the next area</source>
        <translation>la prochaine zone</translation>
    </message>
    <message>
        <source>No die lies on the sheet yet. Click where one lies.</source>
        <translation>Aucun dé n’est encore sur la feuille. Cliquez là où il y en a un.</translation>
    </message>
    <message>
        <source>Throw your dice on a sheet of paper, and click here where each one lies.</source>
        <translation>Jetez vos dés sur une feuille, puis cliquez ici à l’endroit de chacun.</translation>
    </message>
    <message>
        <source>the next die of the throw</source>
        <translation>le prochain dé du jet</translation>
    </message>
    <message>
        <source>whether the next side of the piece opens</source>
        <translation>savoir si le prochain côté de la pièce s’ouvre</translation>
    </message>
    <message>
        <source>the kind of the next door</source>
        <translation>le type de la prochaine porte</translation>
    </message>
    <message>
        <source>whether that door is jammed</source>
        <translation>savoir si cette porte est coincée</translation>
    </message>
    <message>
        <source>the arena of the next block</source>
        <translation>l’arène du prochain bloc</translation>
    </message>
    <message>
        <source>what is in the water (first of two)</source>
        <translation>ce qu’il y a dans l’eau (premier des deux)</translation>
    </message>
    <message>
        <source>what is in the water (second of two)</source>
        <translation>ce qu’il y a dans l’eau (second des deux)</translation>
    </message>
    <message>
        <source>what the store serves</source>
        <translation>l’usage de la réserve</translation>
    </message>
    <message>
        <source>what lies beyond the exit (first of two)</source>
        <translation>ce qu’il y a derrière l’issue (premier des deux)</translation>
    </message>
    <message>
        <source>what lies beyond the exit (second of two)</source>
        <translation>ce qu’il y a derrière l’issue (second des deux)</translation>
    </message>
    <message>
        <source>the first third of the tunnel</source>
        <translation>le premier tiers du tunnel</translation>
    </message>
    <message>
        <source>the middle third of the tunnel</source>
        <translation>le deuxième tiers du tunnel</translation>
    </message>
    <message>
        <source>the last third of the tunnel</source>
        <translation>le dernier tiers du tunnel</translation>
    </message>
    <message>
        <source>which of those three was the dark die</source>
        <translation>savoir lequel des trois était le dé sombre</translation>
    </message>
    <message>
        <source>the side that the exit is on</source>
        <translation>le côté de l’issue</translation>
    </message>
    <message>
        <source>the way left at the junction</source>
        <translation>la voie de gauche au carrefour</translation>
    </message>
    <message>
        <source>the way ahead at the junction</source>
        <translation>la voie d’en face au carrefour</translation>
    </message>
    <message>
        <source>the way right at the junction</source>
        <translation>la voie de droite au carrefour</translation>
    </message>
    <message>
        <source>which way the one branch goes</source>
        <translation>la direction de l’unique branche</translation>
    </message>
    <message>
        <source>the size of the chamber</source>
        <translation>la taille de la salle</translation>
    </message>
    <message>
        <source>a further exit from the chamber</source>
        <translation>une autre issue de la salle</translation>
    </message>
    <message>
        <source>the elevation</source>
        <translation>le relief</translation>
    </message>
    <message>
        <source>what is special about the ground</source>
        <translation>la particularité du terrain</translation>
    </message>
    <message>
        <source>the vegetation</source>
        <translation>la végétation</translation>
    </message>
    <message>
        <source>what is special about the vegetation</source>
        <translation>la particularité de la végétation</translation>
    </message>
    <message>
        <source>lakes and wetland</source>
        <translation>les lacs et les marais</translation>
    </message>
    <message>
        <source>the course of the river</source>
        <translation>le cours de la rivière</translation>
    </message>
    <message>
        <source>which way the river bends</source>
        <translation>le sens du méandre</translation>
    </message>
    <message>
        <source>what the river comes to</source>
        <translation>ce que rencontre la rivière</translation>
    </message>
    <message>
        <source>Only %1 of the %2 areas asked for went within %3 squares. Use a larger frame, or another seed.</source>
        <translation>Seules %1 des %2 zones demandées tiennent dans %3 cases. Prenez un cadre plus grand, ou une autre graine.</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Vos dés</translation>
    </message>
    <message>
        <source>By the rules, your %1 is rolled again.</source>
        <translation>Selon les règles, votre %1 est relancé.</translation>
    </message>
    <message>
        <source>Roll a d%1 for %2.</source>
        <translation>Lancez un d%1 pour %2.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Jusqu’ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>Or type it</source>
        <translation>Ou tapez-le</translation>
    </message>
    <message>
        <source>Roll this one for me</source>
        <translation>Lancer celui-ci pour moi</translation>
    </message>
    <message>
        <source>The roll is called off.</source>
        <translation>Le jet est annulé.</translation>
    </message>
    <message>
        <source>Print it smaller?</source>
        <translation>Imprimer en plus petit&#xa0;?</translation>
    </message>
    <message>
        <source>Print it smaller</source>
        <translation>Imprimer en plus petit</translation>
    </message>
    <message>
        <source>None of the pages is in that range.</source>
        <translation>Aucune page n’est dans cet intervalle.</translation>
    </message>
    <message>
        <source>The printer did not take the pages: %1</source>
        <translation>L’imprimante a refusé les pages&#xa0;: %1</translation>
    </message>
    <message>
        <source>The page is %1 mm, and the printer&apos;s paper is %2 mm. It would be printed at %3 % of its size.</source>
        <translation>La page mesure %1 mm, et le papier de l’imprimante %2 mm. Elle serait imprimée à %3&#xa0;% de sa taille.</translation>
    </message>
    <message>
        <source>For true scale, print a battle map on this paper instead.</source>
        <translation>Pour garder l’échelle, imprimez plutôt un plan de combat sur ce papier.</translation>
    </message>
    <message>
        <source>%1 holds what you wrote, drew or changed.</source>
        <translation>%1 contient ce que vous avez écrit, dessiné ou modifié.</translation>
    </message>
    <message>
        <source>Starting again would take away something of yours.</source>
        <translation>Recommencer effacerait une partie de votre travail.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Start rolling</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>A fresh one</source>
        <translation>Une nouvelle</translation>
    </message>
    <message>
        <source>Every roll waits for my own dice</source>
        <translation>Chaque jet attend mes propres dés</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Demander</translation>
    </message>
    <message>
        <source>Roll on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Enlarge the map from an open exit, or through a wall that has room.</source>
        <translation>Agrandit la carte depuis une issue ouverte, ou à travers un mur qui a de la place.</translation>
    </message>
    <message>
        <source>Every roll waits for your dice, and asks for them one at a time.</source>
        <translation>Chaque jet attend vos dés, et les demande un par un.</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Vos propres dés</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Options…</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>Options pour %1</translation>
    </message>
    <message>
        <source>Copy a real throw</source>
        <translation>Recopier un vrai jet</translation>
    </message>
    <message>
        <source>Click the sheet to add a die. Drag one to move it, Shift-drag to spin it, or right-click to turn or remove it.</source>
        <translation>Cliquez sur la feuille pour ajouter un dé. Glissez-le pour le déplacer, Maj+glisser pour le pivoter, clic droit pour le retourner ou l’ôter.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This run has finished, so changing %1 applies only to the next.</source>
        <translation>Cette génération est terminée&#xa0;: changer %1 ne vaut que pour la suivante.</translation>
    </message>
    <message>
        <source>This run has begun, so changing %1 applies only to the next.</source>
        <translation>Cette génération a commencé&#xa0;: changer %1 ne vaut que pour la suivante.</translation>
    </message>
    <message>
        <source>Drag a room to move it, a tunnel to bend it, or rock to select. Shift-click adds, and Shift-drag selects inside a room. Right-click for more. Space-drag pans.</source>
        <translation>Glissez une salle pour la déplacer, un tunnel pour le courber, la roche pour sélectionner. Maj+clic ajoute, Maj+glisser sélectionne dans une salle. Clic droit pour plus. Espace+glisser déplace la vue.</translation>
    </message>
    <message>
        <source>&amp;Ask for my dice at every roll</source>
        <translation>&amp;Demander mes dés à chaque jet</translation>
    </message>
    <message>
        <source>That would pinch the room in two. To divide it, use Split or carve it.</source>
        <translation>Cela étranglerait la salle en deux. Pour la diviser, scindez-la ou entaillez-la.</translation>
    </message>
    <message>
        <source>Line %1 has a letter that cannot be read.</source>
        <translation>La ligne %1 contient un caractère illisible.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, so the whole file is read as Windows-1252. Check its accents.</source>
        <translation>La ligne %1 n’est pas en UTF-8&#xa0;; tout le fichier est donc lu en Windows-1252. Vérifiez ses accents.</translation>
    </message>
    <message>
        <source>it is from Dungeon Scrawl, whose files Pipdelve does not read. Export a picture there, and lay it under the map as a sketch.</source>
        <translation>il vient de Dungeon Scrawl, dont Pipdelve ne lit pas les fichiers. Exportez-y une image, et posez-la sous le plan comme croquis.</translation>
    </message>
    <message>
        <source>it is a workbook. Import its tables under Roll › Tables and decks, or its monsters under Map › Bestiary.</source>
        <translation>c’est un classeur. Importez ses tables sous Tirage › Tables et paquets, ou ses monstres sous Plan › Bestiaire.</translation>
    </message>
    <message>
        <source>it is GeoJSON, such as a village or a city from Watabou. Only that site&apos;s dungeons can be imported.</source>
        <translation>c’est du GeoJSON, comme un village ou une ville de Watabou. Seuls les donjons de ce site s’importent.</translation>
    </message>
    <message>
        <source>it is a RollTable from Foundry. Import it under Roll › Tables and decks.</source>
        <translation>c’est une RollTable de Foundry. Importez-la sous Tirage › Tables et paquets.</translation>
    </message>
    <message>
        <source>it is a list of monsters. Import it under Map › Bestiary.</source>
        <translation>c’est une liste de monstres. Importez-la sous Plan › Bestiaire.</translation>
    </message>
    <message>
        <source>An area holds up to %L1 kinds of creature, and from 1 to %L2 of each.</source>
        <translation>Une zone contient jusqu’à %L1 sortes de créatures, et de 1 à %L2 de chacune.</translation>
    </message>
    <message>
        <source>Bands of monsters</source>
        <translation>Bandes de monstres</translation>
    </message>
    <message>
        <source>Their hoards</source>
        <translation>Leurs magots</translation>
    </message>
    <message>
        <source>Blocked ways</source>
        <translation>Passages bloqués</translation>
    </message>
    <message>
        <source>Large caves</source>
        <translation>Grandes grottes</translation>
    </message>
    <message>
        <source>Small caves</source>
        <translation>Petites grottes</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunnels</translation>
    </message>
    <message>
        <source>Built crossings</source>
        <translation>Carrefours maçonnés</translation>
    </message>
    <message>
        <source>Built dead ends</source>
        <translation>Culs-de-sac maçonnés</translation>
    </message>
    <message>
        <source>Great halls</source>
        <translation>Grandes salles</translation>
    </message>
    <message>
        <source>Small rooms</source>
        <translation>Petites salles</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Couloirs</translation>
    </message>
    <message>
        <source>%1: encounters</source>
        <translation>%1&#xa0;: rencontres</translation>
    </message>
    <message>
        <source>%1: omens</source>
        <translation>%1&#xa0;: présages</translation>
    </message>
    <message>
        <source>%1: rooms</source>
        <translation>%1&#xa0;: salles</translation>
    </message>
    <message>
        <source>%1: traps</source>
        <translation>%1&#xa0;: pièges</translation>
    </message>
    <message>
        <source>%1: treasure</source>
        <translation>%1&#xa0;: trésors</translation>
    </message>
    <message>
        <source>Encounter cards</source>
        <translation>Cartes de rencontre</translation>
    </message>
    <message>
        <source>Modifier cards</source>
        <translation>Cartes de modificateur</translation>
    </message>
    <message>
        <source>Treasure cards</source>
        <translation>Cartes de trésor</translation>
    </message>
    <message>
        <source>Cups, of any rank</source>
        <translation>Coupes, tous rangs</translation>
    </message>
    <message>
        <source>The major arcana</source>
        <translation>Les arcanes majeurs</translation>
    </message>
    <message>
        <source>Vermin</source>
        <translation>Vermine</translation>
    </message>
    <message>
        <source>Alcoves</source>
        <translation>Alcôves</translation>
    </message>
    <message>
        <source>What is in the water</source>
        <translation>Ce qu’il y a dans l’eau</translation>
    </message>
    <message>
        <source>Names of towns</source>
        <translation>Noms de villes</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Grottes</translation>
    </message>
    <message>
        <source>Dungeons</source>
        <translation>Donjons</translation>
    </message>
    <message>
        <source>Wildernesses</source>
        <translation>Terres sauvages</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Premiers mots</translation>
    </message>
    <message>
        <source>Moods</source>
        <translation>Ambiances</translation>
    </message>
    <message>
        <source>Names of people</source>
        <translation>Noms de personnes</translation>
    </message>
    <message>
        <source>Dressing</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>Hoards</source>
        <translation>Magots</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Pièges</translation>
    </message>
    <message>
        <source>%1, low danger</source>
        <translation>%1, danger faible</translation>
    </message>
    <message>
        <source>%1, medium danger</source>
        <translation>%1, danger moyen</translation>
    </message>
    <message>
        <source>%1, high danger</source>
        <translation>%1, danger élevé</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Symbols to draw</source>
        <translation>Symboles à dessiner</translation>
    </message>
    <message>
        <source>What clues call it</source>
        <translation>Son nom dans les indices</translation>
    </message>
    <message>
        <source>Its secret</source>
        <translation>Son secret</translation>
    </message>
    <message>
        <source>A creature needs a name.</source>
        <translation>Il faut un nom à chaque créature.</translation>
    </message>
    <message>
        <source>“%1” has more than the limit of %L2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %L2 caractères.</translation>
    </message>
    <message>
        <source>%L1 XP</source>
        <translation>%L1 PX</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>One column must have the creatures&apos; names.</source>
        <translation>Une colonne doit contenir le nom des créatures.</translation>
    </message>
    <message>
        <source>“%1” under “%2” looks as if a spreadsheet made it a date.</source>
        <translation>«&#xa0;%1&#xa0;» sous «&#xa0;%2&#xa0;» semble avoir été changé en date par un tableur.</translation>
    </message>
    <message>
        <source>“%1” under “%2” gives no experience points.</source>
        <translation>«&#xa0;%1&#xa0;» sous «&#xa0;%2&#xa0;» ne donne aucun point d’expérience.</translation>
    </message>
    <message>
        <source>it has more cells than the heading. Check that its numbers are in their columns.</source>
        <translation>elle a plus de cellules que l’en-tête. Vérifiez que ses valeurs sont dans leurs colonnes.</translation>
    </message>
    <message>
        <source>the name “%1” is taken, so this one is “%2”.</source>
        <translation>le nom «&#xa0;%1&#xa0;» est pris&#xa0;; celle-ci s’appelle donc «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No column is headed “Name”, so the names are taken from column %1.</source>
        <translation>Aucune colonne ne s’intitule «&#xa0;Nom&#xa0;»&#xa0;; les noms sont donc pris dans la colonne %1.</translation>
    </message>
    <message>
        <source>No row is a heading, so the numbers have no labels.</source>
        <translation>Aucune ligne n’est un en-tête&#xa0;; les valeurs n’ont donc pas de libellé.</translation>
    </message>
    <message>
        <source>Row %1 is read as the heading: “%2”</source>
        <translation>La ligne %1 est lue comme l’en-tête&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Row %1 is passed over: “%2”</source>
        <translation>La ligne %1 est ignorée&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 rows from row %2 on are passed over: “%3”</source>
        <translation>%1 lignes sont ignorées à partir de la ligne %2&#xa0;: «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>This is %1, not a table.</source>
        <translation>C’est %1, pas une table.</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 with no mark. Save it as UTF-8.</source>
        <translation>Ce n’est pas un fichier texte, ou c’est de l’UTF-16 sans marque. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 columns, or of %L2 cells.</source>
        <translation>La limite de %L1 colonnes, ou de %L2 cellules, est dépassée.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 tables.</source>
        <translation>La limite de %L1 tables est dépassée.</translation>
    </message>
    <message>
        <source>This is an old or a locked workbook. Save it as xlsx, ods or CSV, with no password.</source>
        <translation>C’est un classeur ancien ou protégé. Enregistrez-le en xlsx, ods ou CSV, sans mot de passe.</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>of a creature</comment>
        <translation>Type</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Dés de vie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>Saves and skills</source>
        <translation>Sauvegardes et compétences</translation>
    </message>
    <message>
        <source>Vulnerable to</source>
        <translation>Vulnérabilités</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Résistances</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Immunités</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>CR</source>
        <translation>FP</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>PX</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Réactions</translation>
    </message>
    <message>
        <source>Legendary actions</source>
        <translation>Actions légendaires</translation>
    </message>
    <message>
        <source>This is JSON, but neither a list nor a RollTable from Foundry.</source>
        <translation>C’est du JSON, mais ni une liste ni une RollTable de Foundry.</translation>
    </message>
    <message>
        <source>This is JSON, but it is damaged in line %1.</source>
        <translation>C’est du JSON, mais endommagé à la ligne %1.</translation>
    </message>
    <message>
        <source>These parts of the JSON are passed over: %1</source>
        <translation>Ces parties du JSON sont ignorées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Row %1 is read as the end of row %2: “%3”</source>
        <translation>La ligne %1 est lue comme la fin de la ligne %2&#xa0;: «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>The numbers that start the lines do not count up as rolls do, so they are read as text.</source>
        <translation>Les nombres en tête de ligne ne se suivent pas comme des jets&#xa0;; ils sont donc lus comme du texte.</translation>
    </message>
    <message>
        <source>Row %1 is read as an entry, but may be a heading: “%2”</source>
        <translation>La ligne %1 est lue comme une entrée, mais pourrait être un en-tête&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The odds come from “%1”, and “%2” is left out.</source>
        <translation>Les chances viennent de «&#xa0;%1&#xa0;», et «&#xa0;%2&#xa0;» est ignorée.</translation>
    </message>
    <message>
        <source>The numbers in the column “%1” are read as weights, which say how often each entry comes up.</source>
        <translation>Les nombres de la colonne «&#xa0;%1&#xa0;» sont lus comme des poids, qui disent la fréquence de chaque entrée.</translation>
    </message>
    <message>
        <source>No dice are named, so rolls from %1 to %2 are read as %3.</source>
        <translation>Aucun dé n’est indiqué&#xa0;; les jets de %1 à %2 sont donc lus comme %3.</translation>
    </message>
    <message>
        <source>No dice are named, so every roll from %1 to %2 is read as equally likely.</source>
        <translation>Aucun dé n’est indiqué&#xa0;; chaque jet de %1 à %2 est donc tenu pour aussi probable.</translation>
    </message>
    <message>
        <source>Only one column can give the odds.</source>
        <translation>Une seule colonne peut donner les chances.</translation>
    </message>
    <message>
        <source>The odds are rounded, since a weight is a whole number up to %L1.</source>
        <translation>Les chances sont arrondies, car un poids est un entier d’au plus %L1.</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>a column</comment>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Roll, up to</source>
        <translation>Jet, jusqu’à</translation>
    </message>
    <message>
        <source>Labelled field</source>
        <translation>Champ avec libellé</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>Number appearing</source>
        <translation>Nombre rencontré</translation>
    </message>
    <message>
        <source>Experience points</source>
        <translation>Points d’expérience</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Dangerosité</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>The columns differ in length, so each is read as a list of its own under its first row. The last table has them all.</source>
        <translation>Les colonnes sont de longueurs inégales&#xa0;; chacune est donc lue comme une liste sous sa première ligne. La dernière table les réunit.</translation>
    </message>
    <message>
        <source>No table has the name in these braces, so they stay as text: %1</source>
        <translation>Aucune table ne porte le nom entre ces accolades&#xa0;; elles restent du texte&#xa0;: %1</translation>
    </message>
    <message>
        <source>The workbook is damaged in “%1”.</source>
        <translation>Le classeur est endommagé dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It seems to be a workbook, but %1</source>
        <translation>Cela semble être un classeur, mais %1</translation>
    </message>
    <message>
        <source>This is a zip archive, but no xlsx or ods workbook.</source>
        <translation>C’est une archive zip, mais pas un classeur xlsx ou ods.</translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s)</source>
        <translation>
            <numerusform>%n créature</numerusform>
            <numerusform>%n créatures</numerusform>
        </translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Tel qu’imprimé</translation>
    </message>
    <message>
        <source>Import a spreadsheet with a row for each creature and any columns that you like, paste one, or write a new creature.</source>
        <translation>Importez un tableur avec une ligne par créature et les colonnes de votre choix, collez-en un, ou écrivez une nouvelle créature.</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiaire</translation>
    </message>
    <message>
        <source>Import creatures</source>
        <translation>Importer des créatures</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Coller une liste…</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>Nouvelle créature</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Put in %1</source>
        <translation>Placer dans %1</translation>
    </message>
    <message>
        <source>Put in the passage</source>
        <translation>Placer dans le passage</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Only save</source>
        <translation>Enregistrer seulement</translation>
    </message>
    <message>
        <source>To put a creature in an area, click the area and use Add a creature under Details.</source>
        <translation>Pour placer une créature dans une zone, cliquez sur la zone, puis sur Ajouter une créature sous Détails.</translation>
    </message>
    <message>
        <source>That has no creatures.</source>
        <translation>Cela ne contient aucune créature.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n of these creatures already, with other numbers.</source>
        <translation>
            <numerusform>Vous avez déjà %n de ces créatures, avec d’autres valeurs.</numerusform>
            <numerusform>Vous avez déjà %n de ces créatures, avec d’autres valeurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the new numbers</source>
        <translation>Prendre les nouvelles valeurs</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder les miennes</translation>
    </message>
    <message>
        <source>Add to the bestiary</source>
        <translation>Ajouter au bestiaire</translation>
    </message>
    <message>
        <source>Add all that are ticked</source>
        <translation>Ajouter tout ce qui est coché</translation>
    </message>
    <message>
        <source>Two creatures have the name “%1”.</source>
        <translation>Deux créatures s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Add a creature</source>
        <translation>Ajouter une créature</translation>
    </message>
    <message>
        <source>Change creatures</source>
        <translation>Modifier les créatures</translation>
    </message>
    <message>
        <source>Close without keeping your changes to the bestiary?</source>
        <translation>Fermer sans garder vos modifications du bestiaire&#xa0;?</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Its numbers</source>
        <translation>Ses valeurs</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>of a number</comment>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>Type in the empty row to add a number. Its dice are printed as they stand.</source>
        <translation>Écrivez dans la ligne vide pour ajouter une valeur. Ses dés sont imprimés tels quels.</translation>
    </message>
    <message>
        <source>From 1 to %1</source>
        <translation>De 1 à %1</translation>
    </message>
    <message>
        <source>Rolled on</source>
        <translation>Tiré sur</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Le fichier</translation>
    </message>
    <message>
        <source>As it is read</source>
        <translation>Tel que lu</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>Above each column, say what it holds.</source>
        <translation>Au-dessus de chaque colonne, indiquez ce qu’elle contient.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>Cells are parted by</source>
        <translation>Cellules séparées par</translation>
    </message>
    <message>
        <source>What is found</source>
        <translation>Ce qui est détecté</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Virgules</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Points-virgules</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulations</translation>
    </message>
    <message>
        <source>Upright bars</source>
        <translation>Barres verticales</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Even odds</source>
        <translation>Chances égales</translation>
    </message>
    <message>
        <source>No heading</source>
        <translation>Pas d’en-tête</translation>
    </message>
    <message>
        <source>Spreadsheets and lists (%1);;All files (*)</source>
        <translation>Tableurs et listes (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The passage to %1</source>
        <translation>Le passage vers %1</translation>
    </message>
    <message>
        <source>Nothing else is there to reroll.</source>
        <translation>Il n’y a rien d’autre à relancer.</translation>
    </message>
    <message numerus="yes">
        <source>%n entry/entries</source>
        <translation>
            <numerusform>%n entrée</numerusform>
            <numerusform>%n entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Add to “%1”</source>
        <translation>Ajouter à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>Remplacer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>As a new table</source>
        <translation>Comme nouvelle table</translation>
    </message>
    <message>
        <source>All that are ticked, as new tables</source>
        <translation>Les tables cochées, comme nouvelles</translation>
    </message>
    <message>
        <source>Search names and entries</source>
        <translation>Chercher dans les noms et les entrées</translation>
    </message>
    <message>
        <source>Save my tables, pieces and creatures</source>
        <translation>Enregistrer mes tables, pièces et créatures</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Collée</translation>
    </message>
    <message>
        <source>The weight is the number of copies. Dice such as 2d6 are rolled, but not `2d6`. Write {%1} in another table to draw from this one.</source>
        <translation>Le poids est le nombre d’exemplaires. Les dés comme 2d6 sont lancés, mais pas `2d6`. Écrivez {%1} dans une autre table pour tirer dans celle-ci.</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Add a creature…</source>
        <translation>Ajouter une créature…</translation>
    </message>
    <message>
        <source>A geomorph moves by whole blocks of five squares. Hold Alt to move it by single squares.</source>
        <translation>Un géomorphe se déplace par blocs de cinq cases. Maintenez Alt pour le déplacer case par case.</translation>
    </message>
    <message>
        <source>The table has no row %1 to be its heading.</source>
        <translation>La table n’a pas de ligne %1 pour en-tête.</translation>
    </message>
    <message>
        <source>--columns takes one of %1 for each of the %2 columns, with commas between.</source>
        <translation>--columns attend l’une des valeurs %1 pour chacune des %2 colonnes, séparées par des virgules.</translation>
    </message>
    <message>
        <source>The file has %1 tables, and this is the first. Choose another with --pick.</source>
        <translation>Le fichier contient %1 tables, et voici la première. Choisissez-en une autre avec --pick.</translation>
    </message>
    <message>
        <source>Table %1, “%2”, is passed over. Choose it with --pick.</source>
        <translation>La table %1, «&#xa0;%2&#xa0;», est ignorée. Choisissez-la avec --pick.</translation>
    </message>
    <message>
        <source>Heading: row %1</source>
        <translation>En-tête&#xa0;: ligne %1</translation>
    </message>
    <message>
        <source>Rolled on %1</source>
        <translation>Tiré sur %1</translation>
    </message>
    <message>
        <source>bestiary is followed by check, not “%1”.</source>
        <translation>bestiary est suivi de check, pas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;Bestiary…</source>
        <translation>&amp;Bestiaire…</translation>
    </message>
    <message>
        <source>The column “%1” has no numbers, so it gives no odds.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» ne contient pas de nombres&#xa0;; elle ne donne donc pas de chances.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>À-pic</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Ressaut</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Marches</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Ruisseau</translation>
    </message>
    <message>
        <source>Bare rock</source>
        <translation>Roche nue</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>Dalles</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Planches</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sable</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Herbe</translation>
    </message>
    <message>
        <source>Hand-drawn line</source>
        <translation>Trait à main levée</translation>
    </message>
    <message>
        <source>Colours and light</source>
        <translation>Couleurs et lumière</translation>
    </message>
    <message>
        <source>Rock by the walls</source>
        <translation>Roche près des murs</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>A frame round the map</source>
        <translation>Cadre autour du plan</translation>
    </message>
    <message>
        <source>Save as my own…</source>
        <translation>Enregistrer dans mes styles…</translation>
    </message>
    <message>
        <source>My styles</source>
        <translation>Mes styles</translation>
    </message>
    <message>
        <source>Save a style</source>
        <translation>Enregistrer un style</translation>
    </message>
    <message>
        <source>“%1” is a built-in style. Give yours another name.</source>
        <translation>«&#xa0;%1&#xa0;» est un style intégré. Donnez un autre nom au vôtre.</translation>
    </message>
    <message>
        <source>Replace your style “%1”?</source>
        <translation>Remplacer votre style «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Delete your style “%1”?</source>
        <translation>Supprimer votre style «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Maps that use it keep their look.</source>
        <translation>Les plans qui l’utilisent gardent leur aspect.</translation>
    </message>
    <message>
        <source>You have no style of your own yet. Change one, and save it.</source>
        <translation>Vous n’avez pas encore de style à vous. Modifiez-en un, puis enregistrez-le.</translation>
    </message>
    <message>
        <source>Save my styles</source>
        <translation>Enregistrer mes styles</translation>
    </message>
    <message>
        <source>That pack holds no style.</source>
        <translation>Ce pack ne contient aucun style.</translation>
    </message>
    <message>
        <source>Height in metres</source>
        <translation>Hauteur en mètres</translation>
    </message>
    <message>
        <source>Height in feet</source>
        <translation>Hauteur en pieds</translation>
    </message>
    <message>
        <source>Swap high and low</source>
        <translation>Inverser le haut et le bas</translation>
    </message>
    <message>
        <source>Drag from wall to wall, with the low side on your right. Across water it is a waterfall.</source>
        <translation>Glissez d’un mur à l’autre, le côté bas à votre droite. En travers de l’eau, c’est une cascade.</translation>
    </message>
    <message>
        <source>Drag from wall to wall, with the low side on your right.</source>
        <translation>Glissez d’un mur à l’autre, le côté bas à votre droite.</translation>
    </message>
    <message>
        <source>Drag down the middle of the steps, from the top to the bottom.</source>
        <translation>Glissez au milieu des marches, de la plus haute à la plus basse.</translation>
    </message>
    <message>
        <source>Drag from one bank to the other. Alt stops snapping.</source>
        <translation>Glissez d’une rive à l’autre. Alt suspend le magnétisme.</translation>
    </message>
    <message>
        <source>Drag along its course, downstream, through as many areas as you like. Esc cancels.</source>
        <translation>Glissez le long de son cours, vers l’aval, à travers autant de zones que vous voulez. Échap annule.</translation>
    </message>
    <message>
        <source>Drag to paint. It is cut off at the walls. Esc cancels.</source>
        <translation>Glissez pour peindre. Le terrain s’arrête aux murs. Échap annule.</translation>
    </message>
    <message>
        <source>Erase terrain</source>
        <translation>Gommer du terrain</translation>
    </message>
    <message>
        <source>Reshape terrain</source>
        <translation>Remodeler le terrain</translation>
    </message>
    <message>
        <source>Drag to move this part of its edge.</source>
        <translation>Glissez pour déplacer cette partie du bord.</translation>
    </message>
    <message>
        <source>Draw round it</source>
        <translation>Contour</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>crawl</source>
        <translation>chatière</translation>
    </message>
    <message>
        <source>chimney</source>
        <translation>cheminée</translation>
    </message>
    <message>
        <source>window</source>
        <translation>lucarne</translation>
    </message>
    <message>
        <source>A passage swells or pinches past all measure.</source>
        <translation>Une galerie s’élargit ou se resserre outre mesure.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Boucles</translation>
    </message>
    <message>
        <source>At the end, crawls join areas that lie close but far apart by the tunnels.</source>
        <translation>À la fin, des chatières relient les zones voisines que les tunnels ne joignent que par un long détour.</translation>
    </message>
    <message>
        <source>The stream sinks here.</source>
        <translation>Le ruisseau se perd ici.</translation>
    </message>
    <message>
        <source>A stream rises here.</source>
        <translation>Un ruisseau prend sa source ici.</translation>
    </message>
    <message>
        <source>A stream runs from %1 to %2.</source>
        <translation>Un ruisseau coule de %1 à %2.</translation>
    </message>
    <message>
        <source>There is no room for those two cards to change places.</source>
        <translation>La place manque pour échanger ces deux cartes.</translation>
    </message>
    <message>
        <source>That was the last open exit, so a tunnel is opened from %1.</source>
        <translation>C’était la dernière issue ouverte&#xa0;: un tunnel est donc percé depuis %1.</translation>
    </message>
    <message>
        <source>Mapped ground hems in the exit to %1, so it is only a blind arch.</source>
        <translation>Un terrain déjà tracé bloque l’issue vers %1&#xa0;: ce n’est donc qu’une arche aveugle.</translation>
    </message>
    <message>
        <source>A window joins %1 and %2.</source>
        <translation>Une lucarne relie %1 et %2.</translation>
    </message>
    <message>
        <source>A chimney joins %1 and %2.</source>
        <translation>Une cheminée relie %1 et %2.</translation>
    </message>
    <message>
        <source>A crawl joins %1 and %2.</source>
        <translation>Une chatière relie %1 et %2.</translation>
    </message>
    <message>
        <source>Exits left over</source>
        <translation>Issues restantes</translation>
    </message>
    <message>
        <source>What becomes of the exits that are still open at the most areas.</source>
        <translation>Ce que deviennent les issues encore ouvertes une fois le maximum de zones atteint.</translation>
    </message>
    <message>
        <source>Leave them open</source>
        <translation>Les laisser ouvertes</translation>
    </message>
    <message>
        <source>Wall them up</source>
        <translation>Les murer</translation>
    </message>
    <message>
        <source>Suit a page</source>
        <translation>Adapter à une page</translation>
    </message>
    <message>
        <source>Turn and place what is rolled so that the map stays compact.</source>
        <translation>Oriente et place ce qui est tiré pour que le plan reste compact.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n area(s), so the exits left over are closed.</source>
        <translation>
            <numerusform>Cela fait %n zone&#xa0;: les issues restantes sont donc fermées.</numerusform>
            <numerusform>Cela fait %n zones&#xa0;: les issues restantes sont donc fermées.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no scene, symbol or terrain, or is not set out in a way that is known.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une scène, ni un symbole, ni un terrain, ou sa disposition est inconnue.</translation>
    </message>
    <message>
        <source>There is no room for that here.</source>
        <translation>La place manque ici pour cela.</translation>
    </message>
    <message>
        <source>Lived in</source>
        <translation>Lieux de vie</translation>
    </message>
    <message>
        <source>Work and stores</source>
        <translation>Travail et réserves</translation>
    </message>
    <message>
        <source>Sacred and magical</source>
        <translation>Sacré et magie</translation>
    </message>
    <message>
        <source>The dead</source>
        <translation>Les morts</translation>
    </message>
    <message>
        <source>Lairs</source>
        <translation>Repaires</translation>
    </message>
    <message>
        <source>Nature and ruin</source>
        <translation>Nature et ruines</translation>
    </message>
    <message numerus="yes">
        <source>Not all of it fits in %n room(s).</source>
        <translation>
            <numerusform>Dans %n salle, tout ne tient pas.</numerusform>
            <numerusform>Dans %n salles, tout ne tient pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Furnish as</source>
        <translation>Aménager en</translation>
    </message>
    <message>
        <source>Search for a scene, or a thing in one</source>
        <translation>Chercher une scène, ou un objet qui s’y trouve</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Scènes</translation>
    </message>
    <message>
        <source>&amp;Another way</source>
        <translation>Autre &amp;disposition</translation>
    </message>
    <message>
        <source>Furnish</source>
        <translation>Aménager</translation>
    </message>
    <message>
        <source>It replaces what was rolled there. What you placed yourself stays, and so does the text of the key.</source>
        <translation>Cela remplace ce qui a été tiré là. Ce que vous avez placé vous-même reste, tout comme le texte des lieux.</translation>
    </message>
    <message>
        <source>No scene has that.</source>
        <translation>Aucune scène ne contient cela.</translation>
    </message>
    <message>
        <source>Not all of it fits in %1.</source>
        <translation>Tout ne tient pas dans %1.</translation>
    </message>
    <message>
        <source>Add loops</source>
        <translation>Ajouter des boucles</translation>
    </message>
    <message>
        <source>No loop was added. This level has its share of them, or no two areas lie close and three or more links apart.</source>
        <translation>Aucune boucle n’a été ajoutée. Ce niveau en a déjà assez, ou il n’y a pas deux zones voisines séparées par trois liaisons ou plus.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n loop(s).</source>
        <translation>
            <numerusform>%n boucle ajoutée.</numerusform>
            <numerusform>%n boucles ajoutées.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Furnish as…</source>
        <translation>&amp;Aménager en…</translation>
    </message>
    <message>
        <source>Add &amp;loops</source>
        <translation>Ajouter des b&amp;oucles</translation>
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
        <translation>Old school</translation>
    </message>
    <message>
        <source>Fifth edition</source>
        <translation>Cinquième édition</translation>
    </message>
    <message>
        <source>Among the belongings here: %1.</source>
        <translation>Parmi les affaires ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: what opens its door is in %2, which cannot be reached without passing that door.</source>
        <translation>%1&#xa0;: ce qui ouvre sa porte est en %2, que l’on ne peut atteindre sans franchir cette porte.</translation>
    </message>
    <message>
        <source>%1: nothing opens its locked door. Tie up the adventure.</source>
        <translation>%1&#xa0;: rien n’ouvre sa porte verrouillée. Ficelez l’aventure.</translation>
    </message>
    <message>
        <source>%1: the other end of its thread (%2) is gone. Tie up the adventure, or move the thread.</source>
        <translation>%1&#xa0;: l’autre bout de son fil (%2) a disparu. Ficelez l’aventure ou déplacez le fil.</translation>
    </message>
    <message>
        <source>%1: what its thread (%2) leads to is no longer there. Tie up the adventure.</source>
        <translation>%1&#xa0;: ce à quoi mène son fil (%2) n’est plus là. Ficelez l’aventure.</translation>
    </message>
    <message>
        <source>%1 is nowhere on the map. Tie up the adventure.</source>
        <translation>%1 n’est nulle part sur le plan. Ficelez l’aventure.</translation>
    </message>
    <message>
        <source>%1: the boss cannot be reached from the entrance, unless by a secret way.</source>
        <translation>%1&#xa0;: le boss est inaccessible depuis l’entrée, sauf peut-être par un passage secret.</translation>
    </message>
    <message>
        <source>%1: its creatures come to %L2 XP, and more than %L3 is too hard for the party.</source>
        <translation>%1&#xa0;: ses créatures totalisent %L2 PX&#xa0;; au-delà de %L3, c’est trop dur pour le groupe.</translation>
    </message>
    <message>
        <source>%1: its entry names what the map does not show (%2).</source>
        <translation>%1&#xa0;: son entrée cite ce que le plan ne montre pas (%2).</translation>
    </message>
    <message>
        <source>A thread joins two numbered areas of one level.</source>
        <translation>Un fil relie deux zones numérotées d’un même niveau.</translation>
    </message>
    <message>
        <source>That end stays with its door. To have it open another, select that door.</source>
        <translation>Ce bout reste lié à sa porte. Pour qu’il en ouvre une autre, sélectionnez celle-ci.</translation>
    </message>
    <message>
        <source>Only a door can have a key.</source>
        <translation>Seule une porte peut avoir une clé.</translation>
    </message>
    <message>
        <source>Outside, under a flat stone</source>
        <translation>Dehors, sous une pierre plate</translation>
    </message>
    <message>
        <source>Secret way between %1 and %2: %3</source>
        <translation>Passage secret entre %1 et %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>In the summary</source>
        <translation>Dans le résumé</translation>
    </message>
    <message>
        <source>A true rumour</source>
        <translation>Une rumeur vraie</translation>
    </message>
    <message>
        <source>A false rumour</source>
        <translation>Une fausse rumeur</translation>
    </message>
    <message>
        <source>At the other end</source>
        <translation>À l’autre bout</translation>
    </message>
    <message>
        <source>For the GM</source>
        <translation>Pour le MJ</translation>
    </message>
    <message>
        <source>A hiding place</source>
        <translation>Une cachette</translation>
    </message>
    <message>
        <source>A find that tells of it</source>
        <translation>Une trouvaille qui en témoigne</translation>
    </message>
    <message>
        <source>Where the party meets it</source>
        <translation>Où le groupe la rencontre</translation>
    </message>
    <message>
        <source>pasts</source>
        <translation>passés</translation>
    </message>
    <message>
        <source>prizes</source>
        <translation>butins</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Ce que c’est</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>salles</translation>
    </message>
    <message>
        <source>passages</source>
        <translation>galeries</translation>
    </message>
    <message>
        <source>blocked ways</source>
        <translation>passages bloqués</translation>
    </message>
    <message>
        <source>clutter for large rooms</source>
        <translation>bric-à-brac des grandes salles</translation>
    </message>
    <message>
        <source>traps</source>
        <translation>pièges</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>énigmes</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>trésors</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>clés</translation>
    </message>
    <message>
        <source>On the door</source>
        <translation>Sur la porte</translation>
    </message>
    <message>
        <source>tells of secret doors</source>
        <translation>indices de portes secrètes</translation>
    </message>
    <message>
        <source>traps on doors</source>
        <translation>pièges de portes</translation>
    </message>
    <message>
        <source>warnings</source>
        <translation>avertissements</translation>
    </message>
    <message>
        <source>people</source>
        <translation>personnages</translation>
    </message>
    <message>
        <source>What they want</source>
        <translation>Ce qu’ils veulent</translation>
    </message>
    <message>
        <source>creatures</source>
        <translation>créatures</translation>
    </message>
    <message>
        <source>Plural</source>
        <translation>Pluriel</translation>
    </message>
    <message>
        <source>special geomorphs</source>
        <translation>géomorphes spéciaux</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>chefs</translation>
    </message>
    <message>
        <source>They are called</source>
        <translation>Nom de la bande</translation>
    </message>
    <message>
        <source>When met</source>
        <translation>Lors de la rencontre</translation>
    </message>
    <message>
        <source>Weakness</source>
        <translation>Faiblesse</translation>
    </message>
    <message>
        <source>plots</source>
        <translation>intrigues</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Accroche</translation>
    </message>
    <message>
        <source>If the party wins</source>
        <translation>Si le groupe l’emporte</translation>
    </message>
    <message>
        <source>doings</source>
        <translation>occupations</translation>
    </message>
    <message>
        <source>wanderings</source>
        <translation>errances</translation>
    </message>
    <message>
        <source>signs</source>
        <translation>traces</translation>
    </message>
    <message>
        <source>alarms</source>
        <translation>alarmes</translation>
    </message>
    <message>
        <source>omens</source>
        <translation>présages</translation>
    </message>
    <message>
        <source>twists</source>
        <translation>rebondissements</translation>
    </message>
    <message>
        <source>rivalries</source>
        <translation>rivalités</translation>
    </message>
    <message>
        <source>false rumours</source>
        <translation>fausses rumeurs</translation>
    </message>
    <message>
        <source>hiding places</source>
        <translation>cachettes</translation>
    </message>
    <message>
        <source>stairs</source>
        <translation>escaliers</translation>
    </message>
    <message>
        <source>features</source>
        <translation>éléments du décor</translation>
    </message>
    <message>
        <source>causes</source>
        <translation>causes</translation>
    </message>
    <message>
        <source>Throughout</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>marques</translation>
    </message>
    <message>
        <source>part %1 (%2) is missing. Parts have | between them.</source>
        <translation>la partie %1 (%2) manque. Les parties sont séparées par |.</translation>
    </message>
    <message>
        <source>“%1” is not a challenge, such as 1/4 or 3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une dangerosité comme 1/4 ou 3.</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Crypte</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Temple</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <translation>Forteresse</translation>
    </message>
    <message>
        <source>Prison</source>
        <translation>Prison</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Laboratoire</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Égouts</translation>
    </message>
    <message>
        <source>Den</source>
        <translation>Tanière</translation>
    </message>
    <message>
        <source>Grotto</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Cult</source>
        <translation>Culte</translation>
    </message>
    <message>
        <source>Goblins</source>
        <translation>Gobelins</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Bêtes</translation>
    </message>
    <message>
        <source>Fey</source>
        <translation>Fées</translation>
    </message>
    <message>
        <source>Constructs</source>
        <translation>Créatures artificielles</translation>
    </message>
    <message>
        <source>Scalefolk</source>
        <translation>Peuple écailleux</translation>
    </message>
    <message>
        <source>Giants</source>
        <translation>Géants</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Any adventure</source>
        <translation>Toute aventure</translation>
    </message>
    <message>
        <source>“%1” cannot be used in an adventure without the table “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas servir dans une aventure sans la table «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This level has no area yet. Draw or roll some first.</source>
        <translation>Ce niveau n’a pas encore de zone. Dessinez-en ou tirez-en d’abord.</translation>
    </message>
    <message>
        <source>These are the lower depths of {place}, where %1 sends whatever is taken above, and from where the orders come.</source>
        <translation>Ce sont les profondeurs de {place}, où %1 envoie tout ce qui est pris là-haut, et d’où viennent les ordres.</translation>
    </message>
    <message>
        <source>The adventure is to have only your own creatures, but your bestiary has none with experience points, a challenge or hit dice.</source>
        <translation>L’aventure ne doit avoir que vos propres créatures, mais aucune dans votre bestiaire n’a de points d’expérience, de dangerosité ou de dés de vie.</translation>
    </message>
    <message>
        <source>The adventure: site %1, state %2, residents %3 under %4, rivals %5.</source>
        <translation>L’aventure&#xa0;: site %1, état %2, occupants %3 sous les ordres de %4, rivaux %5.</translation>
    </message>
    <message>
        <source>none so far</source>
        <translation>aucun pour l’instant</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>The adventure is tied up: {leader} is in %1, with {prize}.</source>
        <translation>L’aventure est ficelée&#xa0;: {leader} est en %1, avec {prize}.</translation>
    </message>
    <message>
        <source>The adventure is tied up: {leader} is in %1, and {prize} is locked in %2.</source>
        <translation>L’aventure est ficelée&#xa0;: {leader} est en %1, et {prize} est sous clé en %2.</translation>
    </message>
    <message>
        <source>Someone from %1, %2.</source>
        <translation>Quelqu’un de %1, %2.</translation>
    </message>
    <message>
        <source>%1 from %2, %3.</source>
        <translation>%1 de %2, %3.</translation>
    </message>
    <message>
        <source>Hidden here</source>
        <translation>Caché ici</translation>
    </message>
    <message>
        <source>Weakness: %1</source>
        <translation>Faiblesse&#xa0;: %1</translation>
    </message>
    <message>
        <source>The plot: %1</source>
        <translation>L’intrigue&#xa0;: %1</translation>
    </message>
    <message>
        <source>{leader} is glimpsed here, and withdraws at once to %1.</source>
        <translation>{leader} se laisse entrevoir ici, et se retire aussitôt en %1.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Aucun changement.</translation>
    </message>
    <message>
        <source>Nothing here.</source>
        <translation>Rien ici.</translation>
    </message>
    <message>
        <source>also here: %1</source>
        <translation>aussi ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>ledge</source>
        <translation>corniche</translation>
    </message>
    <message>
        <source>%L1 gold</source>
        <translation>%L1 pièces d’or</translation>
    </message>
    <message>
        <source>a save against breath</source>
        <translation>un jet de sauvegarde contre le souffle</translation>
    </message>
    <message>
        <source>a save against poison</source>
        <translation>un jet de sauvegarde contre le poison</translation>
    </message>
    <message>
        <source>a save against spells</source>
        <translation>un jet de sauvegarde contre les sorts</translation>
    </message>
    <message>
        <source>a test of agility</source>
        <translation>un test d’agilité</translation>
    </message>
    <message>
        <source>a test of toughness</source>
        <translation>un test d’endurance</translation>
    </message>
    <message>
        <source>a test of will</source>
        <translation>un test de volonté</translation>
    </message>
    <message>
        <source>a DC %1 Dexterity save</source>
        <translation>un jet de sauvegarde de Dextérité DD %1</translation>
    </message>
    <message>
        <source>a DC %1 Constitution save</source>
        <translation>un jet de sauvegarde de Constitution DD %1</translation>
    </message>
    <message>
        <source>a DC %1 Wisdom save</source>
        <translation>un jet de sauvegarde de Sagesse DD %1</translation>
    </message>
    <message>
        <source>%1d6 damage</source>
        <translation>%1d6 dégâts</translation>
    </message>
    <message>
        <source>a place not yet explored</source>
        <translation>un lieu encore inexploré</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>une clé</translation>
    </message>
    <message>
        <source>Here is %1, which opens the way into {there}.</source>
        <translation>Ici se trouve %1, qui ouvre l’accès à {there}.</translation>
    </message>
    <message>
        <source>({here} opens to %1, from {there}.)</source>
        <translation>({here} s’ouvre avec %1, à trouver dans {there}.)</translation>
    </message>
    <message>
        <source>A clue in {here} tells of {there}.</source>
        <translation>Un indice dans {here} renseigne sur {there}.</translation>
    </message>
    <message>
        <source>A clue to {here} is in {there}.</source>
        <translation>Un indice sur {here} se trouve dans {there}.</translation>
    </message>
    <message>
        <source>Signs in {here} point to {there}.</source>
        <translation>Des traces dans {here} mènent vers {there}.</translation>
    </message>
    <message>
        <source>Signs of those in {here} are in {there}.</source>
        <translation>Des traces des occupants de {here} se trouvent dans {there}.</translation>
    </message>
    <message>
        <source>Someone in {here} wants what is in {there}.</source>
        <translation>Quelqu’un dans {here} veut ce qui se trouve dans {there}.</translation>
    </message>
    <message>
        <source>What is in {here} is wanted in {there}.</source>
        <translation>Ce qui se trouve dans {here} est convoité dans {there}.</translation>
    </message>
    <message>
        <source>An alarm in {here} brings those in {there}.</source>
        <translation>Une alarme dans {here} fait venir ceux qui sont dans {there}.</translation>
    </message>
    <message>
        <source>Those in {here} answer an alarm in {there}.</source>
        <translation>Les occupants de {here} répondent à une alarme dans {there}.</translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation>%1 entre %2 et %3</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 côté %2 de %3</translation>
    </message>
    <message>
        <source>%1 (opens to %2, from %3)</source>
        <translation>%1 (s’ouvre avec %2, à trouver dans %3)</translation>
    </message>
    <message>
        <source>{leader} is in %1.</source>
        <translation>{leader} est en %1.</translation>
    </message>
    <message>
        <source>{leader} is in %1, and {band} are in %2.</source>
        <translation>{leader} est en %1, et {band} sont en %2.</translation>
    </message>
    <message>
        <source>The plot can be set back in %1.</source>
        <translation>L’intrigue peut être contrariée en %1.</translation>
    </message>
    <message>
        <source>{prize} is locked in %1.</source>
        <translation>{prize} est sous clé en %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a kind of thread, and its words</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 also fits %2.</source>
        <translation>%1 ouvre aussi %2.</translation>
    </message>
    <message>
        <source>(False) %1</source>
        <translation>(Faux) %1</translation>
    </message>
    <message>
        <source>Where it covers the floor, the water is ankle to knee deep.</source>
        <translation>Là où elle couvre le sol, l’eau arrive entre la cheville et le genou.</translation>
    </message>
    <message>
        <source>Rumours</source>
        <translation>Rumeurs</translation>
    </message>
    <message>
        <source>%1 (See {there}.)</source>
        <translation>%1 (Voir {there}.)</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>that opens a door</comment>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Want</source>
        <translation>Désir</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Sound</source>
        <comment>not damaged</comment>
        <translation>Intact</translation>
    </message>
    <message>
        <source>Ruined</source>
        <translation>En ruine</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Gelé</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>Envahi de plantes</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>En feu</translation>
    </message>
    <message>
        <source>The lair is in %1.</source>
        <translation>Le repaire est en %1.</translation>
    </message>
    <message>
        <source>Dice that make fewer rooms than this are thrown again.</source>
        <translation>Les dés qui donnent moins de salles sont relancés.</translation>
    </message>
    <message>
        <source>The shapes of the pieces</source>
        <translation>Les formes des pièces</translation>
    </message>
    <message>
        <source>%1 is at the heart of all that goes on here.</source>
        <translation>%1 est au cœur de tout ce qui se passe ici.</translation>
    </message>
    <message>
        <source>%1 has no part in the others&apos; schemes.</source>
        <translation>%1 n’a aucune part aux manigances des autres.</translation>
    </message>
    <message>
        <source>It names nobody who is here now.</source>
        <translation>Aucun des occupants actuels n’y est nommé.</translation>
    </message>
    <message>
        <source>The way up from %1 was bricked up long ago, and is left off the map.</source>
        <translation>La montée depuis %1 a été murée il y a longtemps, et ne figure pas sur le plan.</translation>
    </message>
    <message>
        <source>The way down from %1 was paved over long ago, and is left off the map.</source>
        <translation>La descente depuis %1 a été dallée il y a longtemps, et ne figure pas sur le plan.</translation>
    </message>
    <message>
        <source>An adventure needs a site. Give one, or any.</source>
        <translation>Une aventure a besoin d’un site. Indiquez-en un, ou any.</translation>
    </message>
    <message>
        <source>There are rivals: %1, under %2.</source>
        <translation>Il y a des rivaux&#xa0;: %1, sous les ordres de %2.</translation>
    </message>
    <message>
        <source>This level is no adventure yet.</source>
        <translation>Ce niveau n’est pas encore une aventure.</translation>
    </message>
    <message>
        <source>The boss cannot move to an area that is locked, has been seen, or has another leader.</source>
        <translation>Le boss ne peut pas aller dans une zone verrouillée, déjà vue ou tenue par un autre chef.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>What the place was made for. With none, the procedure is rolled as written.</source>
        <translation>Ce pour quoi l’endroit a été fait. Sans site, la procédure suit la règle d’origine.</translation>
    </message>
    <message>
        <source>No adventure</source>
        <translation>Pas d’aventure</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>What has become of the place.</source>
        <translation>Ce que l’endroit est devenu.</translation>
    </message>
    <message>
        <source>Residents</source>
        <translation>Occupants</translation>
    </message>
    <message>
        <source>Who holds it now.</source>
        <translation>Qui le tient à présent.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaux</translation>
    </message>
    <message>
        <source>A second party, with a part of the map. Left to chance, there is none under 12 areas.</source>
        <translation>Un second camp, qui tient une partie du plan. Au hasard, il n’y en a pas en dessous de 12 zones.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>rivals</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Party level</source>
        <translation>Niveau du groupe</translation>
    </message>
    <message>
        <source>Encounters, traps and treasure suit it.</source>
        <translation>Rencontres, pièges et trésors s’y adaptent.</translation>
    </message>
    <message>
        <source>Party size</source>
        <translation>Taille du groupe</translation>
    </message>
    <message>
        <source>How many characters there are.</source>
        <translation>Le nombre de personnages.</translation>
    </message>
    <message>
        <source>Locked vault</source>
        <translation>Chambre forte</translation>
    </message>
    <message>
        <source>A locked room for the prize, whose key is elsewhere. Yes locks a door, or hangs one, if need be.</source>
        <translation>Une salle verrouillée pour le butin, dont la clé est ailleurs. «&#xa0;Oui&#xa0;» verrouille une porte, ou en pose une, au besoin.</translation>
    </message>
    <message>
        <source>If a door is locked</source>
        <translation>Si porte verrouillée</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Stats</translation>
    </message>
    <message>
        <source>Which numbers the key prints for creatures and saves.</source>
        <translation>Les valeurs que la liste des lieux donne pour les créatures et les sauvegardes.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>numbers</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Créatures</translation>
    </message>
    <message>
        <source>Whether your own bestiary joins the built-in one, or replaces it.</source>
        <translation>Si votre bestiaire complète le bestiaire intégré, ou le remplace.</translation>
    </message>
    <message>
        <source>Built-in and mine</source>
        <translation>Intégrées et miennes</translation>
    </message>
    <message>
        <source>Only mine</source>
        <translation>Les miennes seules</translation>
    </message>
    <message>
        <source>Only built-in</source>
        <translation>Intégrées seules</translation>
    </message>
    <message>
        <source>An adventure</source>
        <translation>Une aventure</translation>
    </message>
    <message>
        <source>Wanderers&apos; errands</source>
        <translation>Buts des monstres errants</translation>
    </message>
    <message>
        <source>Adventures: sites</source>
        <translation>Aventures&#xa0;: sites</translation>
    </message>
    <message>
        <source>Adventures: residents</source>
        <translation>Aventures&#xa0;: occupants</translation>
    </message>
    <message>
        <source>Adventures: states</source>
        <translation>Aventures&#xa0;: états</translation>
    </message>
    <message>
        <source>Adventures: general</source>
        <translation>Aventures&#xa0;: général</translation>
    </message>
    <message>
        <source>Tags: treasure, trap, nothing, candle, torch, lantern, magic, if-creatures, if-trap or if-treasure</source>
        <translation>Étiquettes&#xa0;: treasure, trap, nothing, candle, torch, lantern, magic, if-creatures, if-trap ou if-treasure</translation>
    </message>
    <message>
        <source>Show the built-in creatures</source>
        <translation>Afficher les créatures intégrées</translation>
    </message>
    <message>
        <source>Tag each entry with its card or its arenas</source>
        <translation>Indiquer la carte ou les arènes de chaque entrée</translation>
    </message>
    <message>
        <source>New site…</source>
        <translation>Nouveau site…</translation>
    </message>
    <message>
        <source>New residents…</source>
        <translation>Nouveaux occupants…</translation>
    </message>
    <message>
        <source>New site</source>
        <translation>Nouveau site</translation>
    </message>
    <message>
        <source>New residents</source>
        <translation>Nouveaux occupants</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>About how many areas there are.</source>
        <translation>Le nombre approximatif de zones.</translation>
    </message>
    <message>
        <source>An evening</source>
        <translation>Un soir</translation>
    </message>
    <message>
        <source>Say what adventure you want, and have all of it rolled at once. Or click a picture, and watch it grow by the real dice.</source>
        <translation>Dites quelle aventure vous voulez, et tirez-la d’un seul coup. Ou cliquez sur une image, et regardez-la grandir au gré des vrais dés.</translation>
    </message>
    <message>
        <source>Roll a whole
adventure</source>
        <translation>Tirer toute
une aventure</translation>
    </message>
    <message>
        <source>Summary (it follows the parts below, until you write your own)</source>
        <translation>Résumé (il suit les parties ci-dessous, tant que vous n’écrivez pas le vôtre)</translation>
    </message>
    <message>
        <source>The plot</source>
        <translation>L’intrigue</translation>
    </message>
    <message>
        <source>What they want, and by when</source>
        <translation>Ce qu’ils veulent, et pour quand</translation>
    </message>
    <message>
        <source>The site</source>
        <translation>Le site</translation>
    </message>
    <message>
        <source>Its past</source>
        <translation>Son passé</translation>
    </message>
    <message>
        <source>Its state</source>
        <translation>Son état</translation>
    </message>
    <message>
        <source>How it came about</source>
        <translation>Comment c’est arrivé</translation>
    </message>
    <message>
        <source>The residents</source>
        <translation>Les occupants</translation>
    </message>
    <message>
        <source>The rivals</source>
        <translation>Les rivaux</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Who they are</source>
        <translation>Qui ils sont</translation>
    </message>
    <message>
        <source>The prize</source>
        <translation>Le butin</translation>
    </message>
    <message>
        <source>One to a line</source>
        <translation>Une par ligne</translation>
    </message>
    <message>
        <source>The brief</source>
        <translation>Les consignes</translation>
    </message>
    <message>
        <source>Reroll: %1</source>
        <translation>Relancer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rewrite the story</source>
        <translation>Réécrire le récit</translation>
    </message>
    <message>
        <source>Change the brief</source>
        <translation>Modifier les consignes</translation>
    </message>
    <message>
        <source>This level has no adventure. Choose what you like, and leave the rest to chance. What you have written or locked stays.</source>
        <translation>Ce niveau n’a pas d’aventure. Choisissez ce qui vous plaît, et laissez le reste au hasard. Ce que vous avez écrit ou verrouillé est conservé.</translation>
    </message>
    <message>
        <source>The boss, the prize and the threads come when the run ends, or when you tie up.</source>
        <translation>Le boss, le butin et les fils arrivent à la fin de la génération, ou quand vous ficelez l’aventure.</translation>
    </message>
    <message>
        <source>The boss is nowhere on the map. Tie up again.</source>
        <translation>Le boss n’est nulle part sur le plan. Ficelez de nouveau.</translation>
    </message>
    <message>
        <source>Change a thread</source>
        <translation>Modifier un fil</translation>
    </message>
    <message>
        <source>Kind of thread</source>
        <translation>Type de fil</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>vers %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>depuis %1</translation>
    </message>
    <message>
        <source>Go to its other end</source>
        <translation>Aller à l’autre bout</translation>
    </message>
    <message>
        <source>Move this end to another area</source>
        <translation>Déplacer ce bout vers une autre zone</translation>
    </message>
    <message>
        <source>Move a thread</source>
        <translation>Déplacer un fil</translation>
    </message>
    <message>
        <source>Cut this thread</source>
        <translation>Couper ce fil</translation>
    </message>
    <message>
        <source>Cut a thread</source>
        <translation>Couper un fil</translation>
    </message>
    <message>
        <source>Add a thread to</source>
        <translation>Ajouter un fil vers</translation>
    </message>
    <message>
        <source>Add a thread to another area</source>
        <translation>Ajouter un fil vers une autre zone</translation>
    </message>
    <message>
        <source>Add a thread</source>
        <translation>Ajouter un fil</translation>
    </message>
    <message>
        <source>Note, or how a secret door is found</source>
        <translation>Note, ou comment trouver une porte secrète</translation>
    </message>
    <message>
        <source>Its trap</source>
        <translation>Son piège</translation>
    </message>
    <message>
        <source>Change a door&apos;s opener</source>
        <translation>Modifier ce qui ouvre une porte</translation>
    </message>
    <message>
        <source>Where its key, lever or word is</source>
        <translation>Où se trouve sa clé, son levier ou son mot de passe</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Opened by</source>
        <translation>S’ouvre avec</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Choose an area</source>
        <translation>Choisir une zone</translation>
    </message>
    <message>
        <source>Drag from one area to another for a thread, or to a door for its key. Drag an end to move it, and click a tag to follow it.</source>
        <translation>Glissez d’une zone à une autre pour un fil, ou vers une porte pour sa clé. Glissez un bout pour le déplacer, et cliquez sur une étiquette pour le suivre.</translation>
    </message>
    <message>
        <source>Drag a thread&apos;s end to move it, and click its tag to follow it.</source>
        <translation>Glissez le bout d’un fil pour le déplacer, et cliquez sur son étiquette pour le suivre.</translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) has/have no experience points, challenge or hit dice, and is/are left out.</source>
        <translation>
            <numerusform>%n créature n’a ni points d’expérience, ni dangerosité, ni dés de vie, et est écartée.</numerusform>
            <numerusform>%n créatures n’ont ni points d’expérience, ni dangerosité, ni dés de vie, et sont écartées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make an adventure</source>
        <translation>Créer une aventure</translation>
    </message>
    <message>
        <source>Tie up</source>
        <translation>Ficeler</translation>
    </message>
    <message>
        <source>There is nothing to tie up.</source>
        <translation>Il n’y a rien à ficeler.</translation>
    </message>
    <message>
        <source>The boss waits for an area that the party has not seen.</source>
        <translation>Le boss attend une zone que le groupe n’a pas vue.</translation>
    </message>
    <message>
        <source>&amp;Adventure</source>
        <translation>Avent&amp;ure</translation>
    </message>
    <message>
        <source>Read the &amp;story</source>
        <translation>Lire le &amp;récit</translation>
    </message>
    <message>
        <source>&amp;Make a new adventure of this level</source>
        <translation>Faire de ce niveau une &amp;nouvelle aventure</translation>
    </message>
    <message>
        <source>&amp;Tie up</source>
        <translation>&amp;Ficeler</translation>
    </message>
    <message>
        <source>Show all t&amp;hreads</source>
        <translation>Afficher &amp;tous les fils</translation>
    </message>
    <message>
        <source>Put the &amp;boss here</source>
        <translation>Placer le &amp;boss ici</translation>
    </message>
    <message>
        <source>Move the boss</source>
        <translation>Déplacer le boss</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Récit</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>L’horloge</translation>
    </message>
    <message>
        <source>Fights as %1, alone.</source>
        <translation>Combat comme %1, sans escorte.</translation>
    </message>
    <message>
        <source>Fights as %1, with {who}.</source>
        <translation>Combat comme %1, avec {who}.</translation>
    </message>
    <message>
        <source>The party will find {band} in {place}.</source>
        <translation>Le groupe trouvera {band} à {place}.</translation>
    </message>
    <message>
        <source>reasons to be here</source>
        <translation>raisons d’être ici</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Avis</translation>
    </message>
    <message>
        <source>({there} tells of the weakness of {leader}.)</source>
        <translation>({there} révèle la faiblesse de {leader}.)</translation>
    </message>
    <message>
        <source>({there} warns of the trap in {here}.)</source>
        <translation>({there} avertit du piège dans {here}.)</translation>
    </message>
    <message>
        <source>({there} tells of the secret way in {here}.)</source>
        <translation>({there} révèle le passage secret dans {here}.)</translation>
    </message>
    <message>
        <source>Only the GM&apos;s view has a key, so this text has nothing but headings and the map.</source>
        <translation>Seule la vue du MJ a une liste des lieux&#xa0;; ce texte ne contient donc que les titres et le plan.</translation>
    </message>
    <message>
        <source>To fit the sheet, the least needed %1 % of the words are left out. The booklet has them all.</source>
        <translation>Pour tenir sur la feuille, %1&#xa0;% des mots, les moins utiles, sont omis. Le livret les contient tous.</translation>
    </message>
    <message>
        <source>Booklet</source>
        <translation>Livret</translation>
    </message>
    <message>
        <source>Players&apos; map</source>
        <translation>Plan des joueurs</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Accessoires</translation>
    </message>
    <message>
        <source>The boss&apos;s battle map</source>
        <translation>Plan de combat du boss</translation>
    </message>
    <message>
        <source>There are no props or creatures here. Make the level an adventure, or write a section and mark it as a prop.</source>
        <translation>Il n’y a ici ni accessoires ni créatures. Faites du niveau une aventure, ou écrivez une section et marquez-la comme accessoire.</translation>
    </message>
    <message>
        <source>The PDF could not be given its links: %1</source>
        <translation>Impossible d’ajouter ses liens au PDF&#xa0;: %1</translation>
    </message>
    <message>
        <source>Prop: %1</source>
        <translation>Accessoire&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>An adventure for %n character(s) of level %1</source>
        <translation>
            <numerusform>Une aventure pour %n personnage de niveau %1</numerusform>
            <numerusform>Une aventure pour %n personnages de niveau %1</numerusform>
        </translation>
    </message>
    <message>
        <source>With the hook</source>
        <translation>Avec l’accroche</translation>
    </message>
    <message>
        <source>Found in %1</source>
        <translation>À trouver en %1</translation>
    </message>
    <message>
        <source>A level, or the file, cannot have more than %L1 sections.</source>
        <translation>Un niveau, ou le fichier, ne peut pas avoir plus de %L1 sections.</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>that is written to someone</comment>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Inscription</source>
        <translation>Inscription</translation>
    </message>
    <message>
        <source>Treasure card</source>
        <translation>Carte de trésor</translation>
    </message>
    <message>
        <source>What is going on</source>
        <translation>Ce qui se passe</translation>
    </message>
    <message>
        <source>The place</source>
        <translation>Le lieu</translation>
    </message>
    <message>
        <source>Areas %1 to %2</source>
        <translation>Zones %1 à %2</translation>
    </message>
    <message>
        <source>The map and the key do not fit on both sides of this paper at 8 pt, even shortened. Use larger paper, or print a booklet.</source>
        <translation>Même abrégés, le plan et la liste des lieux ne tiennent pas en 8 pt sur ce papier en recto verso. Utilisez un papier plus grand, ou imprimez un livret.</translation>
    </message>
    <message>
        <source>The map and the key do not fit on one side of this paper at 8 pt, even shortened. Use larger paper or two sides, or print a booklet.</source>
        <translation>Même abrégés, le plan et la liste des lieux ne tiennent pas en 8 pt sur une face de ce papier. Utilisez un papier plus grand ou le recto verso, ou imprimez un livret.</translation>
    </message>
    <message>
        <source>The paper is a4, a3, a5, letter, half-letter, legal, tabloid or a size such as 24x36in, not “%1”.</source>
        <translation>Le papier est a4, a3, a5, letter, half-letter, legal, tabloid ou un format comme 24x36in, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>At this size of square, the counter of “%1” is larger than the paper.</source>
        <translation>Avec cette taille de case, le pion de «&#xa0;%1&#xa0;» est plus grand que le papier.</translation>
    </message>
    <message>
        <source>North is up</source>
        <translation>Le nord est en haut</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of paper</source>
        <translation>
            <numerusform>%n feuille de papier</numerusform>
            <numerusform>%n feuilles de papier</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on both sides, turning over the short edge, and fold the sheets together.</source>
        <translation>Imprimez en recto verso, en retournant sur le bord court, et pliez les feuilles ensemble.</translation>
    </message>
    <message>
        <source>Use larger paper</source>
        <translation>Utiliser un papier plus grand</translation>
    </message>
    <message>
        <source>Use both sides</source>
        <translation>Utiliser le recto verso</translation>
    </message>
    <message>
        <source>Map and key on one sheet</source>
        <translation>Plan et lieux sur une feuille</translation>
    </message>
    <message>
        <source>one page</source>
        <translation>une page</translation>
    </message>
    <message>
        <source>Props and counters, to cut out</source>
        <translation>Accessoires et pions à découper</translation>
    </message>
    <message>
        <source>props</source>
        <translation>accessoires</translation>
    </message>
    <message>
        <source>Tonight&apos;s pack</source>
        <translation>Kit de ce soir</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>kit</translation>
    </message>
    <message>
        <source>Fold the booklet, two pages to a side</source>
        <translation>Plier le livret, deux pages par face</translation>
    </message>
    <message>
        <source>On both sides of the paper</source>
        <translation>En recto verso</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>To stand up</source>
        <translation>À poser debout</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no counters</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Double-click an entry to write in it. F3 goes on to the next, and F12 gives the key the whole window.</source>
        <translation>Double-cliquez sur une entrée pour y écrire. F3 passe à la suivante, et F12 donne toute la fenêtre à la liste des lieux.</translation>
    </message>
    <message>
        <source>Why here</source>
        <translation>Pourquoi ici</translation>
    </message>
    <message>
        <source>The notice that the players are handed</source>
        <translation>L’avis remis aux joueurs</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Respecter la casse</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Mots entiers</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Chercher le suivant</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Introuvable.</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced, on all levels.</source>
        <translation>
            <numerusform>%n remplacement, sur l’ensemble des niveaux.</numerusform>
            <numerusform>%n remplacements, sur l’ensemble des niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled section</source>
        <translation>Section sans titre</translation>
    </message>
    <message>
        <source>prop</source>
        <translation>accessoire</translation>
    </message>
    <message>
        <source>whole file</source>
        <translation>tout le fichier</translation>
    </message>
    <message>
        <source>Sections and entries</source>
        <translation>Sections et entrées</translation>
    </message>
    <message>
        <source>New section</source>
        <translation>Nouvelle section</translation>
    </message>
    <message>
        <source>A text of your own, such as an introduction</source>
        <translation>Un texte de votre cru, comme une introduction</translation>
    </message>
    <message>
        <source>New prop</source>
        <translation>Nouvel accessoire</translation>
    </message>
    <message>
        <source>A letter or the like, to cut out and hand to the players</source>
        <translation>Une lettre ou autre document, à découper et à remettre aux joueurs</translation>
    </message>
    <message>
        <source>Print this section earlier</source>
        <translation>Imprimer cette section plus haut</translation>
    </message>
    <message>
        <source>Print this section later, or after the key</source>
        <translation>Imprimer cette section plus loin, ou après la liste des lieux</translation>
    </message>
    <message>
        <source>Delete this section</source>
        <translation>Supprimer cette section</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>Ajouter une section</translation>
    </message>
    <message>
        <source>Move a section</source>
        <translation>Déplacer une section</translation>
    </message>
    <message>
        <source>Delete a section</source>
        <translation>Supprimer une section</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Italique</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Numbered list</source>
        <translation>Liste numérotée</translation>
    </message>
    <message>
        <source>Small table</source>
        <translation>Petit tableau</translation>
    </message>
    <message>
        <source>Link to an area…</source>
        <translation>Lien vers une zone…</translation>
    </message>
    <message>
        <source>Link to a creature…</source>
        <translation>Lien vers une créature…</translation>
    </message>
    <message>
        <source>This level has no area to link to.</source>
        <translation>Ce niveau n’a aucune zone vers laquelle créer un lien.</translation>
    </message>
    <message>
        <source>Link to an area</source>
        <translation>Lien vers une zone</translation>
    </message>
    <message>
        <source>The map has no creature to link to. Add one to an area first.</source>
        <translation>Le plan n’a aucune créature vers laquelle créer un lien. Ajoutez-en d’abord une à une zone.</translation>
    </message>
    <message>
        <source>Link to a creature</source>
        <translation>Lien vers une créature</translation>
    </message>
    <message>
        <source>%1 (Ctrl+click goes there)</source>
        <translation>%1 (Ctrl+clic pour y aller)</translation>
    </message>
    <message>
        <source>Add a row below</source>
        <translation>Ajouter une ligne en dessous</translation>
    </message>
    <message>
        <source>Add a column after</source>
        <translation>Ajouter une colonne après</translation>
    </message>
    <message>
        <source>Delete this row</source>
        <translation>Supprimer cette ligne</translation>
    </message>
    <message>
        <source>Delete this column</source>
        <translation>Supprimer cette colonne</translation>
    </message>
    <message>
        <source>Write in a section</source>
        <translation>Écrire dans une section</translation>
    </message>
    <message>
        <source>A table to roll on</source>
        <translation>Une table aléatoire</translation>
    </message>
    <message>
        <source>Kind of section</source>
        <translation>Type de section</translation>
    </message>
    <message>
        <source>Of this level</source>
        <translation>De ce niveau</translation>
    </message>
    <message>
        <source>Of the whole file</source>
        <translation>De tout le fichier</translation>
    </message>
    <message>
        <source>Whose section it is</source>
        <translation>À quoi appartient la section</translation>
    </message>
    <message>
        <source>Each line is a face of the die.</source>
        <translation>Chaque ligne est une face du dé.</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Chercher et remplacer</translation>
    </message>
    <message>
        <source>There is nothing to write in yet. Add a section, or roll or draw an area.</source>
        <translation>Il n’y a encore nulle part où écrire. Ajoutez une section, ou tirez ou dessinez une zone.</translation>
    </message>
    <message>
        <source>--folded needs --layout booklet or tonight.</source>
        <translation>--folded exige --layout booklet ou tonight.</translation>
    </message>
    <message>
        <source>--two-sided needs --layout one-page or tonight.</source>
        <translation>--two-sided exige --layout one-page ou tonight.</translation>
    </message>
    <message>
        <source>The layout %1 is only for a PDF.</source>
        <translation>La mise en page %1 est réservée au PDF.</translation>
    </message>
    <message>
        <source>Writing &amp;view</source>
        <translation>Vue d’écr&amp;iture</translation>
    </message>
    <message>
        <source>Print &amp;tonight&apos;s pack…</source>
        <translation>Imprimer le &amp;kit de ce soir…</translation>
    </message>
    <message>
        <source>Prop.</source>
        <translation>Accessoire.</translation>
    </message>
    <message>
        <source>Doors here open to %1, from %2.</source>
        <translation>Ce qui ouvre les portes d’ici : %1, en %2.</translation>
    </message>
    <message>
        <source>A An The</source>
        <comment>the articles, with spaces between them</comment>
        <translation>A An The Le La Les Un Une</translation>
    </message>
    <message>
        <source>Each area takes twenty minutes. A party that comes early brings on the end as soon as {leader} notices it.</source>
        <translation>Chaque zone prend vingt minutes. Un groupe en avance précipite la fin dès que {leader} le remarque.</translation>
    </message>
    <message>
        <source>Wanderers</source>
        <translation>Rôdeurs</translation>
    </message>
    <message>
        <source>After each area, or a loud noise, they come on a 1 in 6.</source>
        <translation>Après chaque zone, ou un grand bruit, ils arrivent sur un 1 au d6.</translation>
    </message>
    <message>
        <source>To lie flat</source>
        <translation>À poser à plat</translation>
    </message>
    <message>
        <source>Show or hide the dice and the options</source>
        <translation>Afficher ou masquer les dés et les options</translation>
    </message>
    <message>
        <source>The players are handed this text. The title is for you: with #7 in it, the prop is listed in the entry of area 7.</source>
        <translation>Ce texte est remis aux joueurs. Le titre est pour vous : s’il contient #7, l’accessoire figure dans l’entrée de la zone 7.</translation>
    </message>
    <message>
        <source>What is heard of it</source>
        <translation>Ce qu’on en dit</translation>
    </message>
    <message>
        <source>An encounter of its own</source>
        <translation>Une rencontre propre</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Commerce</translation>
    </message>
    <message>
        <source>Inn</source>
        <translation>Auberge</translation>
    </message>
    <message>
        <source>Afoot</source>
        <translation>En ce moment</translation>
    </message>
    <message>
        <source>towns</source>
        <translation>villes</translation>
    </message>
    <message>
        <source>villages</source>
        <translation>villages</translation>
    </message>
    <message>
        <source>strongholds</source>
        <translation>forteresses</translation>
    </message>
    <message>
        <source>shrines</source>
        <translation>sanctuaires</translation>
    </message>
    <message>
        <source>Boon</source>
        <translation>Bienfait</translation>
    </message>
    <message>
        <source>wonders</source>
        <translation>merveilles</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>approaches to ruins and lairs</source>
        <translation>abords des ruines et des repaires</translation>
    </message>
    <message>
        <source>wants from ruins and lairs</source>
        <translation>demandes dans les ruines et les repaires</translation>
    </message>
    <message>
        <source>errands</source>
        <translation>commissions</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>régions</translation>
    </message>
    <message>
        <source>A find of its own</source>
        <translation>Une trouvaille propre</translation>
    </message>
    <message>
        <source>encounters</source>
        <translation>rencontres</translation>
    </message>
    <message>
        <source>finds</source>
        <translation>trouvailles</translation>
    </message>
    <message>
        <source>names of rivers</source>
        <translation>noms de rivières</translation>
    </message>
    <message>
        <source>stems of further names</source>
        <translation>racines d’autres noms</translation>
    </message>
    <message>
        <source>forms of further names</source>
        <translation>formes d’autres noms</translation>
    </message>
    <message>
        <source>Any land</source>
        <translation>Toute terre</translation>
    </message>
    <message>
        <source>Mixed woods</source>
        <translation>Bois clairsemés</translation>
    </message>
    <message>
        <source>Wooded hills</source>
        <translation>Collines boisées</translation>
    </message>
    <message>
        <source>Blank hexes can be filled only where known land goes all round them.</source>
        <translation>Les hexagones vides ne se remplissent que si des terres connues les entourent.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Lacs</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hex/hexes round %2; %3 a day</source>
        <translation>
            <numerusform>%1&#xa0;: %n hexagone autour de %2&#xa0;; %3 par jour</numerusform>
            <numerusform>%1&#xa0;: %n hexagones autour de %2&#xa0;; %3 par jour</numerusform>
        </translation>
    </message>
    <message>
        <source>Beyond the known land</source>
        <translation>Au-delà des terres connues</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Frontière</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Wild</source>
        <comment>land</comment>
        <translation>Sauvage</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Désert</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>Cultures</translation>
    </message>
    <message>
        <source>a road</source>
        <translation>une route</translation>
    </message>
    <message>
        <source>a trail</source>
        <translation>un sentier</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>Repaire</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Sanctuaire</translation>
    </message>
    <message>
        <source>Wonder</source>
        <translation>Merveille</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sud-est</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sud-ouest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ouest</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nord-est</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, %n hex/hexes %3)</source>
        <comment>a place, its hex, how far and which way</comment>
        <translation>
            <numerusform>%1 (%2, à %n hexagone, direction %3)</numerusform>
            <numerusform>%1 (%2, à %n hexagones, direction %3)</numerusform>
        </translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Régions</translation>
    </message>
    <message>
        <source>Hexes %1 to %2</source>
        <translation>Hexagones %1 à %2</translation>
    </message>
    <message>
        <source>Day %1: %2</source>
        <translation>Jour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Find: %1</source>
        <translation>Trouvaille&#xa0;: %1</translation>
    </message>
    <message>
        <source>They reach %1. Days on the way: %L2.</source>
        <translation>Ils atteignent %1. Jours de route&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Days of food left: %1. Days of water: %2.</source>
        <translation>Jours de vivres restants&#xa0;: %1. Jours d’eau&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Day %1 (%2 h)</source>
        <translation>Jour %1 (%2 h)</translation>
    </message>
    <message>
        <source>A river meets the sea here.</source>
        <translation>Un fleuve rejoint ici la mer.</translation>
    </message>
    <message>
        <source>A branch would meet its own river again, so it ends short of it.</source>
        <translation>Un bras rejoindrait sa propre rivière&#xa0;; il s’arrête donc avant.</translation>
    </message>
    <message>
        <source>A river ends short of another, which it cannot drain into.</source>
        <translation>Une rivière s’arrête avant une autre, où elle ne peut se jeter.</translation>
    </message>
    <message>
        <source>A river rises near the sea.</source>
        <translation>Une rivière prend sa source près de la mer.</translation>
    </message>
    <message>
        <source>A river ends short of land that the party has seen.</source>
        <translation>Une rivière s’arrête avant des terres que le groupe a vues.</translation>
    </message>
    <message>
        <source>The river runs into the sea.</source>
        <translation>La rivière se jette dans la mer.</translation>
    </message>
    <message>
        <source>%1, a new shore: %2.</source>
        <translation>%1, un nouveau rivage&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The sea reads no dice. Paint land there instead.</source>
        <translation>La mer ne lit aucun dé. Peignez-y plutôt de la terre.</translation>
    </message>
    <message>
        <source>A country with towns, rumours and ruins, a hex at a time as the party travels.</source>
        <translation>Un pays de villes, de rumeurs et de ruines, hexagone par hexagone.</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Côte</translation>
    </message>
    <message>
        <source>Where the sea lies. A hex of sea reads no dice.</source>
        <translation>Où se trouve la mer. Un hexagone de mer ne lit aucun dé.</translation>
    </message>
    <message>
        <source>No sea</source>
        <translation>Pas de mer</translation>
    </message>
    <message>
        <source>An island</source>
        <translation>Une île</translation>
    </message>
    <message>
        <source>Places and names</source>
        <translation>Lieux et noms</translation>
    </message>
    <message>
        <source>Settlements, ruins and wonders, with roads, rumours and named regions.</source>
        <translation>Bourgs, ruines et merveilles, avec routes, rumeurs et régions nommées.</translation>
    </message>
    <message>
        <source>Roll against</source>
        <translation>Lancer contre</translation>
    </message>
    <message>
        <source>Which neighbour counts as the hex just left, when the party has left none.</source>
        <translation>Quel voisin compte comme l’hexagone quitté, quand le groupe n’en a quitté aucun.</translation>
    </message>
    <message>
        <source>Any neighbour</source>
        <translation>N’importe quel voisin</translation>
    </message>
    <message>
        <source>The most typical</source>
        <translation>Le plus typique</translation>
    </message>
    <message>
        <source>Rivers rise</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>As written, their branches go on until they fill the land.</source>
        <translation>Tels qu’écrits, leurs bras continuent jusqu’à remplir le pays.</translation>
    </message>
    <message>
        <source>In the first mountains</source>
        <translation>Aux premières montagnes</translation>
    </message>
    <message>
        <source>A realm</source>
        <translation>Un royaume</translation>
    </message>
    <message>
        <source>%1 is sea.</source>
        <translation>%1 est en mer.</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>Of {there}: “%1”</source>
        <translation>Sur {there}&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A road leads to %1.</source>
        <translation>Une route mène à %1.</translation>
    </message>
    <message>
        <source>Here is %1 (%2).</source>
        <translation>Ici se trouve %1 (%2).</translation>
    </message>
    <message>
        <source>The tables have no such place that suits this hex.</source>
        <translation>Les tables n’ont aucun lieu de ce genre qui convienne à cet hexagone.</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Jadis</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>As the party arrives</source>
        <translation>À l’arrivée du groupe</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Trophée</translation>
    </message>
    <message>
        <source>An adventure for level %1: %2.</source>
        <translation>Une aventure de niveau %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Rencontres</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Trouvailles</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Voici %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n rumour(s) or want(s) pointed there, and has/have gone too.</source>
        <translation>
            <numerusform>%n rumeur ou demande y menait, et a disparu aussi.</numerusform>
            <numerusform>%n rumeurs ou demandes y menaient, et ont disparu aussi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Realms</source>
        <translation>Royaumes</translation>
    </message>
    <message>
        <source>Roll its adventure</source>
        <translation>Tirer son aventure</translation>
    </message>
    <message>
        <source>Its region&apos;s name</source>
        <translation>Nom de sa région</translation>
    </message>
    <message>
        <source>Cover</source>
        <comment>desert, snow or farmland</comment>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Name on the map</source>
        <translation>Nom sur la carte</translation>
    </message>
    <message>
        <source>Go inside</source>
        <translation>Entrer</translation>
    </message>
    <message>
        <source>Drag freehand, or click each bend and end with a double click or Enter. Draw a river downstream. Alt stops snapping.</source>
        <translation>Tracez à main levée, ou cliquez chaque coude et finissez par un double clic ou Entrée. Dessinez une rivière vers l’aval. Alt coupe l’aimantation.</translation>
    </message>
    <message>
        <source>Road, river or border</source>
        <translation>Route, rivière ou frontière</translation>
    </message>
    <message>
        <source>Click a hex, or drag the party. Unknown land is rolled as they enter it. Enter goes into a ruin or a lair.</source>
        <translation>Cliquez un hexagone, ou faites glisser le groupe. Les terres inconnues sont tirées à leur entrée. Entrée mène dans une ruine ou un repaire.</translation>
    </message>
    <message>
        <source>Click a blank hex to roll it, or a known one to write about it. Double-click a ruin or a lair to go in. Space-drag pans.</source>
        <translation>Cliquez un hexagone vide pour le tirer, ou un connu pour le décrire. Double-cliquez une ruine ou un repaire pour y entrer. Espace et glisser déplace la vue.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message numerus="yes">
        <source>%n hex/hexes wide</source>
        <translation>
            <numerusform>%n hexagone de large</numerusform>
            <numerusform>%n hexagones de large</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no level with an area or a hex on it.</source>
        <translation>La carte n’a aucun niveau avec une zone ou un hexagone.</translation>
    </message>
    <message>
        <source>The hex “%1” has no ruin or lair whose adventure is yet to be rolled.</source>
        <translation>L’hexagone «&#xa0;%1&#xa0;» n’a ni ruine ni repaire dont l’aventure reste à tirer.</translation>
    </message>
    <message>
        <source>Name the region</source>
        <translation>Nommer la région</translation>
    </message>
    <message>
        <source>Show it on the players&apos; map</source>
        <translation>Montrer sur la carte des joueurs</translation>
    </message>
    <message>
        <source>Leave it off the players&apos; map</source>
        <translation>Retirer de la carte des joueurs</translation>
    </message>
    <message>
        <source>Stock the realm</source>
        <translation>Peupler le royaume</translation>
    </message>
    <message>
        <source>There is nothing left to stock.</source>
        <translation>Il ne reste rien à peupler.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n place(s) and region(s).</source>
        <translation>
            <numerusform>%n lieu ou région écrit.</numerusform>
            <numerusform>%n lieux et régions écrits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll a place here</source>
        <translation>Tirer un lieu ici</translation>
    </message>
    <message>
        <source>Roll a place</source>
        <translation>Tirer un lieu</translation>
    </message>
    <message>
        <source>Name the region…</source>
        <translation>Nommer la région…</translation>
    </message>
    <message>
        <source>Read about the region</source>
        <translation>Lire sur la région</translation>
    </message>
    <message>
        <source>Stock the &amp;realm</source>
        <translation>Peupler le &amp;royaume</translation>
    </message>
    <message>
        <source>Running the realm</source>
        <translation>Mener le royaume</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>At %1 (%2), with its wants and rumours. A village that is named without a number lies in the hex whose entry names it.</source>
        <translation>À %1 (%2), avec ses demandes et ses rumeurs. Un village cité sans numéro se trouve dans l’hexagone dont l’entrée le cite.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>A hex is %1 across. Each region gives its pace; a trail is half as fast again, and a road twice as fast, up to %2 a day. Off those, rugged, dense or flooded land takes half as long again, and impassable land three times as long. Each day, roll a d6: 1 is an encounter and 2 a find, from the nearest region’s tables.</source>
        <translation>Un hexagone mesure %1. Chaque région donne son allure&#xa0;; un sentier l’augmente de moitié et une route la double, jusqu’à %2 par jour. Ailleurs, un terrain accidenté, dense ou inondé prend moitié plus de temps, et un terrain infranchissable trois fois plus. Chaque jour, lancez un d6&#xa0;: 1 donne une rencontre et 2 une trouvaille, sur les tables de la région la plus proche.</translation>
    </message>
    <message>
        <source>Ruins and lairs</source>
        <translation>Ruines et repaires</translation>
    </message>
    <message>
        <source>An entry tells what is at stake, and its clock starts when the party comes. For the rooms and the creatures, double-click the place in Pipdelve. Its rumours are true of what is inside.</source>
        <translation>L’entrée dit ce qui est en jeu, et le compte à rebours part à l’arrivée du groupe. Pour les salles et les créatures, double-cliquez sur le lieu dans Pipdelve. Ses rumeurs disent vrai de ce qui s’y trouve.</translation>
    </message>
    <message>
        <source>See “Wanted” at %1.</source>
        <translation>Voir «&#xa0;Demande&#xa0;» à %1.</translation>
    </message>
    <message>
        <source>The story of a realm is in the Key tab. Double-click a ruin or a lair to open it as an adventure.</source>
        <translation>L’histoire d’un royaume est dans l’onglet Lieux. Double-cliquez sur une ruine ou un repaire pour en faire une aventure.</translation>
    </message>
    <message>
        <source>Blank hex map</source>
        <translation>Carte à hexagones vierge</translation>
    </message>
    <message>
        <source>That wall is too short for so wide a door.</source>
        <translation>Ce mur est trop court pour une porte aussi large.</translation>
    </message>
    <message>
        <source>At most %L1 symbols can be laid at once.</source>
        <translation>On peut placer au plus %L1 symboles à la fois.</translation>
    </message>
    <message>
        <source>A level with more than %L1 rooms and passages can only lie in rock.</source>
        <translation>Un niveau de plus de %L1 salles et galeries ne peut être que dans la roche.</translation>
    </message>
    <message>
        <source>That room is there already.</source>
        <translation>Cette salle existe déjà.</translation>
    </message>
    <message>
        <source>Open ground cannot be merged with what has a roof.</source>
        <translation>Un terrain découvert ne peut pas fusionner avec ce qui a un toit.</translation>
    </message>
    <message>
        <source>Upper floor</source>
        <translation>Étage</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Rez-de-chaussée</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Cave</translation>
    </message>
    <message>
        <source>A window needs a wall of masonry.</source>
        <translation>Une fenêtre demande un mur en maçonnerie.</translation>
    </message>
    <message>
        <source>There is no room for a window here.</source>
        <translation>Il n’y a pas de place ici pour une fenêtre.</translation>
    </message>
    <message>
        <source>double door</source>
        <translation>porte à deux battants</translation>
    </message>
    <message>
        <source>double %1</source>
        <translation>%1 à deux battants</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>Rideau</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Balustrade</translation>
    </message>
    <message>
        <source>Low wall</source>
        <translation>Muret</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Clôture</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Arrow slit</source>
        <translation>Meurtrière</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Pavés</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Dallage</translation>
    </message>
    <message>
        <source>Open to below</source>
        <translation>Ouvert sur le dessous</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Droit</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Quart tournant</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Demi-tournant</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>En colimaçon</translation>
    </message>
    <message>
        <source>An outer wall is from %L1 to %L2 squares thick.</source>
        <translation>Un mur extérieur a de %L1 à %L2 cases d’épaisseur.</translation>
    </message>
    <message>
        <source>A passage cannot be open ground.</source>
        <translation>Une galerie ne peut pas être un terrain découvert.</translation>
    </message>
    <message>
        <source>Stairs are from %L1 to %L2 squares long and wide.</source>
        <translation>Un escalier mesure de %L1 à %L2 cases de long et de large.</translation>
    </message>
    <message>
        <source>up</source>
        <comment>stairs</comment>
        <translation>monte</translation>
    </message>
    <message>
        <source>down</source>
        <comment>stairs</comment>
        <translation>descend</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Escalier montant</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Escalier descendant</translation>
    </message>
    <message>
        <source>Select two or more things to line up.</source>
        <translation>Sélectionnez au moins deux éléments à aligner.</translation>
    </message>
    <message>
        <source>Select three or more things to space out.</source>
        <translation>Sélectionnez au moins trois éléments à espacer.</translation>
    </message>
    <message>
        <source>There is no ground there for the party to stand on.</source>
        <translation>Il n’y a pas là de sol où le groupe puisse se tenir.</translation>
    </message>
    <message>
        <source>The stamp cannot be removed: %1</source>
        <translation>Impossible de retirer le tampon&#xa0;: %1</translation>
    </message>
    <message>
        <source>West to east, in squares</source>
        <translation>D’ouest en est, en cases</translation>
    </message>
    <message>
        <source>North to south, in squares</source>
        <translation>Du nord au sud, en cases</translation>
    </message>
    <message>
        <source>Outer wall, in squares</source>
        <translation>Mur extérieur, en cases</translation>
    </message>
    <message>
        <source>Open ground, with no roof</source>
        <translation>Terrain découvert, sans toit</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Length in squares</source>
        <translation>Longueur en cases</translation>
    </message>
    <message>
        <source>Swap up and down</source>
        <translation>Inverser haut et bas</translation>
    </message>
    <message>
        <source>Blank building</source>
        <translation>Bâtiment vierge</translation>
    </message>
    <message>
        <source>An inn, drawn by hand</source>
        <translation>Une auberge, dessinée à la main</translation>
    </message>
    <message>
        <source>Remove the stamp</source>
        <translation>Retirer le tampon</translation>
    </message>
    <message>
        <source>Remove the stamp “%1”?</source>
        <translation>Retirer le tampon «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>What you have stamped with it stays on your maps.</source>
        <translation>Ce que vous avez tamponné avec lui reste sur vos plans.</translation>
    </message>
    <message>
        <source>own stamp</source>
        <translation>tampon personnel</translation>
    </message>
    <message>
        <source>%1 %2, then Enter</source>
        <translation>%1 %2, puis Entrée</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>pieds</translation>
    </message>
    <message>
        <source>Drag a wall, or click its corners and end with Enter. Right across a room of a building, it makes two rooms.</source>
        <translation>Glissez pour tracer un mur, ou cliquez sur ses angles et finissez par Entrée. S’il traverse toute une salle d’un bâtiment, il en fait deux.</translation>
    </message>
    <message>
        <source>Drag it out, or click its corners and end with Enter.</source>
        <translation>Glissez pour le tracer, ou cliquez sur ses angles et finissez par Entrée.</translation>
    </message>
    <message>
        <source>Drag along its course. Esc cancels.</source>
        <translation>Glissez le long de son tracé. Échap annule.</translation>
    </message>
    <message>
        <source>Drag to scatter it about.</source>
        <translation>Glissez pour en parsemer le plan.</translation>
    </message>
    <message>
        <source>Drag to rub it out. To take out a stream or a path, select it and press Delete.</source>
        <translation>Glissez pour effacer. Pour retirer un ruisseau ou un chemin, sélectionnez-le et appuyez sur Suppr.</translation>
    </message>
    <message>
        <source>Wall, fence, curtain, drop or bridge</source>
        <translation>Mur, clôture, rideau, à-pic ou pont</translation>
    </message>
    <message>
        <source>Water, grass, paving and other ground</source>
        <translation>Eau, herbe, dallage et autres sols</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Étirer</translation>
    </message>
    <message>
        <source>Drag to stretch it.</source>
        <translation>Glissez pour étirer.</translation>
    </message>
    <message>
        <source>Click an opening, a passage, a wall or a fence to set a door in it, or a door to change it. Drag along a wall for a wide one.</source>
        <translation>Cliquez sur une ouverture, une galerie, un mur ou une clôture pour y poser une porte, ou sur une porte pour la modifier. Glissez le long d’un mur pour une porte large.</translation>
    </message>
    <message>
        <source>Click a wall of masonry for a window, or drag along it for a row of them.</source>
        <translation>Cliquez sur un mur en maçonnerie pour une fenêtre, ou glissez le long du mur pour toute une rangée.</translation>
    </message>
    <message>
        <source>Place windows</source>
        <translation>Placer des fenêtres</translation>
    </message>
    <message>
        <source>Drag from corner to corner, starting where one steps on. With the select tool, a double click then follows them to the next floor.</source>
        <translation>Glissez d’un angle à l’autre, en partant de la première marche. Avec l’outil de sélection, un double-clic suit ensuite l’escalier jusqu’à l’étage suivant.</translation>
    </message>
    <message>
        <source>Draw stairs</source>
        <translation>Dessiner un escalier</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Type a size, such as 30x20, and Enter to set it. Alt stops snapping. Esc cancels.</source>
        <translation>Glissez d’un angle à l’autre. Saisissez une taille, comme 30x20, puis Entrée pour la fixer. Alt suspend le magnétisme. Échap annule.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Arbres</translation>
    </message>
    <message>
        <source>A yard, a garden or a glade, on which buildings can stand</source>
        <translation>Une cour, un jardin ou une clairière, où placer des bâtiments</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Terrain découvert</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Where they lead</source>
        <translation>Où il mène</translation>
    </message>
    <message>
        <source>How it is laid</source>
        <translation>Mode de placement</translation>
    </message>
    <message>
        <source>One, or in a line</source>
        <translation>Seul ou en ligne</translation>
    </message>
    <message>
        <source>In rows</source>
        <translation>En rangées</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Dispersés</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Facing as suits</source>
        <translation>Orienté au mieux</translation>
    </message>
    <message>
        <source>Facing north</source>
        <translation>Vers le nord</translation>
    </message>
    <message>
        <source>Facing east</source>
        <translation>Vers l’est</translation>
    </message>
    <message>
        <source>Facing south</source>
        <translation>Vers le sud</translation>
    </message>
    <message>
        <source>Facing west</source>
        <translation>Vers l’ouest</translation>
    </message>
    <message>
        <source>Drag a box to fill it with rows, starting at the end that they are to face.</source>
        <translation>Tracez un rectangle pour le remplir de rangées, en partant du côté auquel elles feront face.</translation>
    </message>
    <message>
        <source>Pick a symbol on the right, and click to place it. Drag to stretch a table, a bar or a rug, or for a row of anything else. Alt stops snapping.</source>
        <translation>Choisissez un symbole à droite et cliquez pour le placer. Glissez pour étirer une table, un comptoir ou un tapis, ou pour une rangée de tout autre symbole. Alt suspend le magnétisme.</translation>
    </message>
    <message>
        <source>Furniture and symbols</source>
        <translation>Meubles et symboles</translation>
    </message>
    <message>
        <source>Drag to move the line of symmetry.</source>
        <translation>Glissez pour déplacer l’axe de symétrie.</translation>
    </message>
    <message>
        <source>It is now first among the symbols, for every map. Click to stamp it.</source>
        <translation>Il est maintenant en tête des symboles, pour tous les plans. Cliquez pour l’apposer.</translation>
    </message>
    <message>
        <source>Line up left sides</source>
        <translation>Aligner à gauche</translation>
    </message>
    <message>
        <source>Line up in a column</source>
        <translation>Aligner en colonne</translation>
    </message>
    <message>
        <source>Line up right sides</source>
        <translation>Aligner à droite</translation>
    </message>
    <message>
        <source>Line up tops</source>
        <translation>Aligner en haut</translation>
    </message>
    <message>
        <source>Line up in a row</source>
        <translation>Aligner en rangée</translation>
    </message>
    <message>
        <source>Line up bottoms</source>
        <translation>Aligner en bas</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>Aligner</translation>
    </message>
    <message>
        <source>Space &amp;evenly</source>
        <translation>&amp;Espacer régulièrement</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>&amp;Disposition</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grouper</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Dégrouper</translation>
    </message>
    <message>
        <source>Keep as a &amp;stamp…</source>
        <translation>Garder comme &amp;tampon…</translation>
    </message>
    <message>
        <source>Draw with symmetry, left and right</source>
        <translation>Dessiner en symétrie, gauche et droite</translation>
    </message>
    <message>
        <source>Draw with symmetry, top and bottom</source>
        <translation>Dessiner en symétrie, haut et bas</translation>
    </message>
    <message>
        <source>Roll below: %1</source>
        <translation>Tirer en dessous&#xa0;: %1</translation>
    </message>
    <message>
        <source>It lies in rock</source>
        <translation>Il est dans la roche</translation>
    </message>
    <message>
        <source>It stands on open ground</source>
        <translation>Il est en terrain découvert</translation>
    </message>
    <message>
        <source>It is an upper floor</source>
        <translation>C’est un étage</translation>
    </message>
    <message>
        <source>Change what a level stands in</source>
        <translation>Changer ce qui entoure un niveau</translation>
    </message>
    <message>
        <source>Windows that are now walled up: %1.</source>
        <translation>Fenêtres désormais murées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Trees that had to be felled: %1.</source>
        <translation>Arbres qu’il a fallu abattre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This map cannot be had within %L1 pixels a side.</source>
        <translation>Ce plan ne peut pas tenir dans %L1 pixels de côté.</translation>
    </message>
    <message>
        <source>To keep within what %1 takes, a square has %2 pixels.</source>
        <translation>Pour rester dans les limites de %1, une case fait %2 pixels.</translation>
    </message>
    <message>
        <source>At %L1 × %L2 pixels this is more than some tabletops can show. Choose yours, and it is kept within its limits.</source>
        <translation>%L1 × %L2 pixels, c’est plus que certaines tables virtuelles ne peuvent afficher. Choisissez la vôtre, et ses limites seront respectées.</translation>
    </message>
    <message>
        <source>%1 takes a Universal VTT file or a picture, and not %2.</source>
        <translation>%1 accepte un fichier Universal VTT ou une image, et non %2.</translation>
    </message>
    <message>
        <source>A PNG cannot be kept within the megabytes that %1 takes. Choose WebP or JPEG.</source>
        <translation>Un PNG ne peut pas être limité aux mégaoctets que %1 accepte. Choisissez WebP ou JPEG.</translation>
    </message>
    <message>
        <source>The module&apos;s pack could not be made: %1</source>
        <translation>Impossible de créer le pack du module&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unpack this into the folder Data/modules/%1 of Foundry. Switch the module on in your world, and import its adventure from the compendium.</source>
        <translation>Décompressez ceci dans le dossier Data/modules/%1 de Foundry. Activez le module dans votre monde, puis importez son aventure depuis le compendium.</translation>
    </message>
    <message>
        <source>Prop %1</source>
        <translation>Accessoire %1</translation>
    </message>
    <message>
        <source>“%1” would have under %2 pixels to a square within %L3 a side, which is too few for Foundry. Export a part of it.</source>
        <translation>«&#xa0;%1&#xa0;» aurait moins de %2 pixels par case pour tenir dans %L3 de côté, ce qui est trop peu pour Foundry. Exportez-en une partie.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Vers %1</translation>
    </message>
    <message>
        <source>Nothing has happened in play yet.</source>
        <translation>Il ne s’est encore rien passé en jeu.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as %1: %2</source>
        <translation>Impossible d’encoder l’image en %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The picture cannot be brought under %L1 MB. Export a part of the level, or with fewer pixels.</source>
        <translation>Impossible de ramener l’image sous %L1 Mo. Exportez une partie du niveau, ou avec moins de pixels.</translation>
    </message>
    <message>
        <source>The picture would be %L1 × %L2 pixels, past the limit of %L3 a side for %4.</source>
        <translation>L’image ferait %L1 × %L2 pixels, au-delà de la limite de %L3 de côté pour %4.</translation>
    </message>
    <message>
        <source>Foundry&apos;s importer takes a square for 100 pixels, so set its grid size to %1. A Foundry module needs no such step.</source>
        <translation>L’importateur de Foundry compte 100 pixels par case&#xa0;: réglez donc sa taille de grille sur %1. Un module Foundry se passe de cette étape.</translation>
    </message>
    <message>
        <source>A tabletop is flat: where one way passes under another, the upper one&apos;s walls cut it off. That is so at: %1.</source>
        <translation>Une table virtuelle est plate&#xa0;: là où une voie passe sous une autre, les murs de celle du dessus la coupent. C’est le cas ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tokens must be lifted into these areas, which lie behind an underpass or a secret way that is a wall here: %1.</source>
        <translation>Il faut poser les pions à la main dans ces zones, situées derrière un passage inférieur ou secret qui est ici un mur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Au total</translation>
    </message>
    <message>
        <source>Places entered</source>
        <translation>Lieux visités</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Vaincus</translation>
    </message>
    <message>
        <source>%1, for %L2 XP</source>
        <translation>%1, pour %L2 PX</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Butin</translation>
    </message>
    <message>
        <source>First through</source>
        <translation>D’abord par</translation>
    </message>
    <message>
        <source>Then through</source>
        <translation>Puis par</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>En chemin</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 tokens.</source>
        <translation>Un plan ne peut pas contenir plus de %L1 pions.</translation>
    </message>
    <message>
        <source>A token is from 1 to %1 squares across, and has up to %L2 hit points.</source>
        <translation>Un pion mesure de 1 à %1 cases de large et a jusqu’à %L2 points de vie.</translation>
    </message>
    <message>
        <source>What has happened so far</source>
        <translation>Ce qui s’est passé jusqu’ici</translation>
    </message>
    <message>
        <source>In the wilderness the party keeps together.</source>
        <translation>Dans les terres sauvages, le groupe reste uni.</translation>
    </message>
    <message>
        <source>The players&apos; screen is gone. Their window waits until it is back.</source>
        <translation>L’écran des joueurs a disparu. Leur fenêtre attend son retour.</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s), with the key as a journal. Unpack it into Foundry&apos;s folder Data/modules/%1.</source>
        <translation>
            <numerusform>%n scène, avec la liste des lieux en journal. Décompressez le module dans le dossier Data/modules/%1 de Foundry.</numerusform>
            <numerusform>%n scènes, avec la liste des lieux en journal. Décompressez le module dans le dossier Data/modules/%1 de Foundry.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is saved beside the file, under the same name.</source>
        <translation>L’image est enregistrée à côté du fichier, sous le même nom.</translation>
    </message>
    <message>
        <source>Recap: what has happened</source>
        <translation>Résumé&#xa0;: ce qui s’est passé</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>résumé</translation>
    </message>
    <message>
        <source>Foundry: one level, for its importer</source>
        <translation>Foundry&#xa0;: un niveau, pour son importateur</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Most pixels to a side</source>
        <translation>Pixels de côté au maximum</translation>
    </message>
    <message>
        <source>As suits</source>
        <translation>Au mieux</translation>
    </message>
    <message>
        <source>Treasure taken</source>
        <translation>Trésor pris</translation>
    </message>
    <message>
        <source>Where the party is</source>
        <translation>Où est le groupe</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Retour à %1</translation>
    </message>
    <message>
        <source>As the party enters an area, its entry shows here.</source>
        <translation>Quand le groupe entre dans une zone, sa description s’affiche ici.</translation>
    </message>
    <message>
        <source>Lay out creatures</source>
        <translation>Placer créatures</translation>
    </message>
    <message>
        <source>Clear creatures</source>
        <translation>Retirer créatures</translation>
    </message>
    <message>
        <source>No creatures are listed for this area.</source>
        <translation>Aucune créature n’est indiquée pour cette zone.</translation>
    </message>
    <message>
        <source>No treasure is listed for this area.</source>
        <translation>Aucun trésor n’est indiqué pour cette zone.</translation>
    </message>
    <message>
        <source>The map again</source>
        <translation>De nouveau le plan</translation>
    </message>
    <message>
        <source>The picture in “%1”</source>
        <translation>L’image de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A picture from a file…</source>
        <translation>Une image depuis un fichier…</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Light and supplies</source>
        <translation>Lumière et provisions</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Note something for the recap…</source>
        <translation>Noter pour le résumé…</translation>
    </message>
    <message>
        <source>What happened:</source>
        <translation>Ce qui s’est passé&#xa0;:</translation>
    </message>
    <message>
        <source>Note something</source>
        <translation>Prendre une note</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>of</source>
        <comment>hit points</comment>
        <translation>sur</translation>
    </message>
    <message>
        <source>Double-click a name or a number to change it.</source>
        <translation>Double-cliquez sur un nom ou un nombre pour le modifier.</translation>
    </message>
    <message>
        <source>Damage, or +healing</source>
        <translation>Dégâts, ou +soins</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove a token</source>
        <translation>Retirer un pion</translation>
    </message>
    <message>
        <source>No light</source>
        <translation>Sans lumière</translation>
    </message>
    <message>
        <source>The light that it carries</source>
        <translation>La lumière qu’il porte</translation>
    </message>
    <message>
        <source>Change a token</source>
        <translation>Modifier un pion</translation>
    </message>
    <message>
        <source>Change hit points</source>
        <translation>Modifier les points de vie</translation>
    </message>
    <message>
        <source>Add a character</source>
        <translation>Ajouter un personnage</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>A character</source>
        <translation>Un personnage</translation>
    </message>
    <message>
        <source>Add a token</source>
        <translation>Ajouter un pion</translation>
    </message>
    <message>
        <source>Rejoin the party</source>
        <translation>Rejoindre le groupe</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Se séparer</translation>
    </message>
    <message>
        <source>Sees in the dark</source>
        <translation>Voit dans le noir</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Drag a rectangle, draw round it, or click each corner and end with Enter.</source>
        <translation>Tracez un rectangle ou un contour, ou cliquez sur chaque angle et finissez par Entrée.</translation>
    </message>
    <message>
        <source>You are moving %1. Click the party&apos;s marker to move the party again. Shift-click points.</source>
        <translation>Vous déplacez %1. Cliquez sur le marqueur du groupe pour déplacer de nouveau le groupe. Maj+clic pointe un endroit.</translation>
    </message>
    <message>
        <source>Click, drag or use the arrow keys to move the party. Click a door to work it, or an exit to walk in. Enter takes stairs. Shift-click points.</source>
        <translation>Cliquez, glissez ou utilisez les flèches pour déplacer le groupe. Cliquez sur une porte pour l’actionner, ou sur une issue pour y entrer. Entrée prend l’escalier. Maj+clic pointe un endroit.</translation>
    </message>
    <message>
        <source>Drag a token to move it.</source>
        <translation>Glissez un pion pour le déplacer.</translation>
    </message>
    <message>
        <source>Point here</source>
        <translation>Pointer ici</translation>
    </message>
    <message>
        <source>Take the stairs down</source>
        <translation>Descendre l’escalier</translation>
    </message>
    <message>
        <source>Take the stairs up</source>
        <translation>Monter l’escalier</translation>
    </message>
    <message>
        <source>Show the players</source>
        <translation>Montrer aux joueurs</translation>
    </message>
    <message>
        <source>%1: %2 of %3 hit points. Drag to move it. Right-click for more.</source>
        <translation>%1&#xa0;: %2 points de vie sur %3. Glissez pour déplacer le pion. Clic droit pour plus d’options.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Déplacer %1</translation>
    </message>
    <message>
        <source>A token needs floor to stand on.</source>
        <translation>Un pion a besoin d’un sol où se tenir.</translation>
    </message>
    <message>
        <source>It is beaten</source>
        <translation>Il est vaincu</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Tampon</translation>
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
        <translation>Utilisation&#xa0;:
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

Le code de sortie est 0 en cas de succès, 1 si un fichier ne peut être lu ou écrit, et 2 si l’appel est incorrect.</translation>
    </message>
    <message>
        <source>--most-px is only for a picture or a tabletop.</source>
        <translation>--most-px ne vaut que pour une image ou une table virtuelle.</translation>
    </message>
    <message>
        <source>Lay out or clear this area&apos;s creatures</source>
        <translation>Placer ou retirer les créatures de cette zone</translation>
    </message>
    <message>
        <source>Point where the mouse is</source>
        <translation>Pointer là où est la souris</translation>
    </message>
    <message>
        <source>Show a prop or a picture…</source>
        <translation>Montrer un accessoire ou une image…</translation>
    </message>
    <message>
        <source>The entry, tokens, &amp;lights and journal</source>
        <translation>Description, pions, &amp;lumières et journal</translation>
    </message>
    <message>
        <source>Foundry module</source>
        <translation>Module Foundry</translation>
    </message>
    <message>
        <source>On their screen</source>
        <translation>À l’écran</translation>
    </message>
    <message>
        <source>They are in the dark until you add a light.</source>
        <translation>Ils sont dans le noir tant que vous n’ajoutez pas de lumière.</translation>
    </message>
    <message>
        <source>Read its entry</source>
        <translation>Lire son entrée</translation>
    </message>
    <message>
        <source>Reroll the last step in the middle of a game?</source>
        <translation>Relancer la dernière étape en pleine partie ?</translation>
    </message>
</context>
</TS>
