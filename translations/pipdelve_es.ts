<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>Names</name>
    <message>
        <source>Entry room</source>
        <translation>Sala de entrada</translation>
    </message>
    <message>
        <source>Alcoved hall</source>
        <translation>Salón con nichos</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>Altar</translation>
    </message>
    <message>
        <source>Angled hall</source>
        <translation>Salón en ángulo</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Yunque</translation>
    </message>
    <message>
        <source>Apsed chapel</source>
        <translation>Capilla con ábside</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Barril</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barrotes</translation>
    </message>
    <message>
        <source>Basilica</source>
        <translation>Basílica</translation>
    </message>
    <message>
        <source>Bath hall</source>
        <translation>Termas</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Cama</translation>
    </message>
    <message>
        <source>Bedroll</source>
        <translation>Petate</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Recodo</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>Bookshelf</source>
        <translation>Estantería</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Peñasco</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Brasero</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Broken pillar</source>
        <translation>Pilar roto</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Jaula</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Hoguera</translation>
    </message>
    <message>
        <source>Canal hall</source>
        <translation>Salón del canal</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Velas</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Cataract</source>
        <translation>Catarata</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Caldero</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>Calzada</translation>
    </message>
    <message>
        <source>Cave in</source>
        <translation>Derrumbe</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Silla</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Cofre</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>Cisterna</translation>
    </message>
    <message>
        <source>Claw marks</source>
        <translation>Zarpazos</translation>
    </message>
    <message>
        <source>Cloister</source>
        <translation>Claustro</translation>
    </message>
    <message>
        <source>Coffin</source>
        <translation>Ataúd</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>Columnata</translation>
    </message>
    <message>
        <source>Corner tower</source>
        <translation>Torre de esquina</translation>
    </message>
    <message>
        <source>Covered pit</source>
        <translation>Foso cubierto</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Cross-shaped cell</source>
        <translation>Celda en cruz</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>Cruciform hall</source>
        <translation>Salón cruciforme</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Cristales</translation>
    </message>
    <message>
        <source>Curved hallway</source>
        <translation>Pasillo curvo</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Escritorio</translation>
    </message>
    <message>
        <source>Diamond room</source>
        <translation>Sala en rombo</translation>
    </message>
    <message>
        <source>Dog-leg</source>
        <translation>Doble recodo</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Precipicio</translation>
    </message>
    <message>
        <source>Droppings</source>
        <translation>Excrementos</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>Huevos</translation>
    </message>
    <message>
        <source>Fallen corner</source>
        <translation>Esquina derruida</translation>
    </message>
    <message>
        <source>Forest of pillars</source>
        <translation>Bosque de pilares</translation>
    </message>
    <message>
        <source>Forge</source>
        <translation>Fragua</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Bifurcación</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Fountain court</source>
        <translation>Patio de la fuente</translation>
    </message>
    <message>
        <source>Four-bastion hall</source>
        <translation>Salón de cuatro bastiones</translation>
    </message>
    <message>
        <source>Four-pillared room</source>
        <translation>Sala de cuatro pilares</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Horca</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>Gorge</source>
        <translation>Garganta</translation>
    </message>
    <message>
        <source>Grave slab</source>
        <translation>Losa sepulcral</translation>
    </message>
    <message>
        <source>Great octagon</source>
        <translation>Gran octógono</translation>
    </message>
    <message>
        <source>Great room</source>
        <translation>Gran sala</translation>
    </message>
    <message>
        <source>Hairpin</source>
        <translation>Horquilla</translation>
    </message>
    <message>
        <source>Hall of approach</source>
        <translation>Salón de acceso</translation>
    </message>
    <message>
        <source>Hall of side chapels</source>
        <translation>Nave con capillas</translation>
    </message>
    <message>
        <source>Hall with a side apse</source>
        <translation>Salón con ábside lateral</translation>
    </message>
    <message>
        <source>Hearth</source>
        <translation>Hogar</translation>
    </message>
    <message>
        <source>Hole in ceiling</source>
        <translation>Agujero en el techo</translation>
    </message>
    <message>
        <source>Horseshoe hall</source>
        <translation>Salón en herradura</translation>
    </message>
    <message>
        <source>Keyhole room</source>
        <translation>Sala en ojo de cerradura</translation>
    </message>
    <message>
        <source>L-shaped room</source>
        <translation>Sala en L</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>Guarida</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Palanca</translation>
    </message>
    <message>
        <source>Long hallway with a branch</source>
        <translation>Pasillo largo con ramal</translation>
    </message>
    <message>
        <source>Long room</source>
        <translation>Sala alargada</translation>
    </message>
    <message>
        <source>Magic circle</source>
        <translation>Círculo mágico</translation>
    </message>
    <message>
        <source>Moated sanctum</source>
        <translation>Santuario con foso</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Nido</translation>
    </message>
    <message>
        <source>Niched hallway</source>
        <translation>Pasillo con nichos</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Obelisco</translation>
    </message>
    <message>
        <source>Offset halls</source>
        <translation>Salones desalineados</translation>
    </message>
    <message>
        <source>Open pit</source>
        <translation>Foso abierto</translation>
    </message>
    <message>
        <source>Oval arena</source>
        <translation>Arena ovalada</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilar</translation>
    </message>
    <message>
        <source>Pillared hall</source>
        <translation>Salón de pilares</translation>
    </message>
    <message>
        <source>Plunge pool</source>
        <translation>Poza</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Processional way</source>
        <translation>Vía procesional</translation>
    </message>
    <message>
        <source>Quarter-round room</source>
        <translation>Sala en cuarto de círculo</translation>
    </message>
    <message>
        <source>Quatrefoil</source>
        <translation>Cuadrifolio</translation>
    </message>
    <message>
        <source>Ribbed hallway</source>
        <translation>Pasillo nervado</translation>
    </message>
    <message>
        <source>Ring gallery</source>
        <translation>Galería anular</translation>
    </message>
    <message>
        <source>Riven hall</source>
        <translation>Salón hendido</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>Raíces</translation>
    </message>
    <message>
        <source>Rotunda</source>
        <translation>Rotonda</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>Mesa redonda</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Alfombra</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruina</translation>
    </message>
    <message>
        <source>Runes</source>
        <translation>Runas</translation>
    </message>
    <message>
        <source>Sacks</source>
        <translation>Sacos</translation>
    </message>
    <message>
        <source>Sarcophagus</source>
        <translation>Sarcófago</translation>
    </message>
    <message>
        <source>Screened room</source>
        <translation>Sala con mampara</translation>
    </message>
    <message>
        <source>Sentinels’ room</source>
        <translation>Sala de los centinelas</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>Pozo vertical</translation>
    </message>
    <message>
        <source>Short stairs down</source>
        <translation>Escalera corta de bajada</translation>
    </message>
    <message>
        <source>Short stairs up</source>
        <translation>Escalera corta de subida</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Sumidero</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Calavera</translation>
    </message>
    <message>
        <source>Slanting hallway</source>
        <translation>Pasillo oblicuo</translation>
    </message>
    <message>
        <source>Small round room</source>
        <translation>Salita redonda</translation>
    </message>
    <message>
        <source>Small shrine</source>
        <translation>Pequeño santuario</translation>
    </message>
    <message>
        <source>Small square room</source>
        <translation>Salita cuadrada</translation>
    </message>
    <message>
        <source>Spiral stairs</source>
        <translation>Escalera de caracol</translation>
    </message>
    <message>
        <source>Split hallway</source>
        <translation>Pasillo dividido</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Manantial</translation>
    </message>
    <message>
        <source>Square pillar</source>
        <translation>Pilar cuadrado</translation>
    </message>
    <message>
        <source>Staggered crossing</source>
        <translation>Cruce desalineado</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Escalera de bajada</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Escalera de subida</translation>
    </message>
    <message>
        <source>Stalagmites</source>
        <translation>Estalagmitas</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Estatua</translation>
    </message>
    <message>
        <source>Statue crossing</source>
        <translation>Cruce de la estatua</translation>
    </message>
    <message>
        <source>Statue gallery</source>
        <translation>Galería de estatuas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Peldaños</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>Straight hallway</source>
        <translation>Pasillo recto</translation>
    </message>
    <message>
        <source>Straw</source>
        <translation>Paja</translation>
    </message>
    <message>
        <source>T junction</source>
        <translation>Cruce en T</translation>
    </message>
    <message>
        <source>T-shaped hall</source>
        <translation>Salón en T</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Tapered hall</source>
        <translation>Salón en embudo</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>The alchemist’s kitchen</source>
        <translation>La cocina de la alquimista</translation>
    </message>
    <message>
        <source>The bridge of oaths</source>
        <translation>El puente de los juramentos</translation>
    </message>
    <message>
        <source>The cold forge</source>
        <translation>La fragua fría</translation>
    </message>
    <message>
        <source>The drowned king’s tomb</source>
        <translation>La tumba del rey ahogado</translation>
    </message>
    <message>
        <source>The forgotten gaol</source>
        <translation>La cárcel olvidada</translation>
    </message>
    <message>
        <source>The goblin toll</source>
        <translation>El peaje de los goblins</translation>
    </message>
    <message>
        <source>The mushroom garden</source>
        <translation>El huerto de setas</translation>
    </message>
    <message>
        <source>The oracle’s well</source>
        <translation>El pozo del oráculo</translation>
    </message>
    <message>
        <source>The sleeper’s vault</source>
        <translation>La cripta del durmiente</translation>
    </message>
    <message>
        <source>The spider’s larder</source>
        <translation>La despensa de la araña</translation>
    </message>
    <message>
        <source>The summoner’s mistake</source>
        <translation>El error del invocador</translation>
    </message>
    <message>
        <source>The unfinished feast</source>
        <translation>El banquete inacabado</translation>
    </message>
    <message>
        <source>Theatre</source>
        <translation>Teatro</translation>
    </message>
    <message>
        <source>Three-bay hall</source>
        <translation>Salón de tres tramos</translation>
    </message>
    <message>
        <source>Throne</source>
        <translation>Trono</translation>
    </message>
    <message>
        <source>Timber prop</source>
        <translation>Puntal</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Huellas</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trampa</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>Trampilla</translation>
    </message>
    <message>
        <source>Trefoil hall</source>
        <translation>Salón trilobulado</translation>
    </message>
    <message>
        <source>Trough</source>
        <translation>Abrevadero</translation>
    </message>
    <message>
        <source>Twin rotundas</source>
        <translation>Rotondas gemelas</translation>
    </message>
    <message>
        <source>Urn</source>
        <translation>Urna</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Aldea</translation>
    </message>
    <message>
        <source>Watched corner</source>
        <translation>Esquina vigilada</translation>
    </message>
    <message>
        <source>Weapon rack</source>
        <translation>Armero</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Telaraña</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Well house</source>
        <translation>Sala del pozo</translation>
    </message>
    <message>
        <source>Whole block room</source>
        <translation>Sala de bloque entero</translation>
    </message>
    <message>
        <source>Winding hallway</source>
        <translation>Pasillo sinuoso</translation>
    </message>
    <message>
        <source>64 gold lies spilled on the floor. The cart and sacks hold rope, six flasks of oil and two doses of antivenom, all Tansy’s. She gives half for her rescue.</source>
        <translation>Hay 64 monedas de oro desparramadas por el suelo. El carro y los sacos contienen cuerda, seis frascos de aceite y dos dosis de antídoto. Todo es de Tansy, que da la mitad por su rescate.</translation>
    </message>
    <message>
        <source>900 gold and 2,400 silver lie on the dais. The locked chest holds a shield that never grows hot and a map to a second hoard. The urns hold incense worth 80 gold each.</source>
        <translation>En el estrado hay 900 monedas de oro y 2400 de plata. El cofre, cerrado con llave, contiene un escudo que nunca se calienta y el mapa de un segundo tesoro. Cada urna contiene incienso por valor de 80 monedas de oro.</translation>
    </message>
    <message>
        <source>A black moat rings an island, joined to the floor by one narrow causeway. Green candles burn at the head of a stone sarcophagus, and water runs steadily from under its lid. Three statues of oarsmen watch from the walls.</source>
        <translation>Un foso de agua negra rodea una isla, unida al resto de la sala por una sola calzada estrecha. Arden velas verdes en la cabecera de un sarcófago de piedra, y por debajo de la tapa mana agua sin cesar. Tres estatuas de remeros vigilan desde las paredes.</translation>
    </message>
    <message>
        <source>A blind white eel as long as a boat lives in the water and bites whoever climbs down.</source>
        <translation>Una anguila blanca y ciega, larga como una barca, vive en el agua y muerde a quien baje.</translation>
    </message>
    <message>
        <source>A bottle of the pool’s water shines like a candle for a week. The statue’s can is silver, worth 120 gold, and refills each dawn.</source>
        <translation>Una botella de agua del estanque alumbra como una vela durante una semana. La regadera de la estatua es de plata, vale 120 monedas de oro y se rellena cada amanecer.</translation>
    </message>
    <message>
        <source>A cauldron mutters over a low flame, and mushrooms and crystals sprout where it has splashed. Three bottles stand on a table opposite the bookshelves. In a cage, a toad wearing tiny spectacles is pointing urgently at something.</source>
        <translation>Un caldero refunfuña a fuego lento, y donde ha salpicado brotan setas y cristales. Hay tres botellas en una mesa, frente a las estanterías. En una jaula, un sapo con unos anteojos diminutos señala algo con apremio.</translation>
    </message>
    <message>
        <source>A coral crown worth 600 gold. A ring that lets its wearer breathe water for an hour each day. 140 copper in the urns.</source>
        <translation>Una corona de coral que vale 600 monedas de oro. Un anillo que permite a su portador respirar bajo el agua una hora al día. 140 monedas de cobre en las urnas.</translation>
    </message>
    <message>
        <source>A pony-sized spider on the ceiling above the nest, whose bite numbs a limb for an hour. A dozen fist-sized young hatch if the eggs are warmed.</source>
        <translation>En el techo, sobre el nido, una araña del tamaño de un poni, cuya picadura entumece una extremidad durante una hora. Si se calientan los huevos, nace una docena de crías grandes como puños.</translation>
    </message>
    <message>
        <source>A strip of stone with no rail crosses a windy gulf. Two statues of knights guard each end, lit by braziers. Halfway over, a ring of runes shines underfoot.</source>
        <translation>Una franja de piedra sin barandilla cruza un abismo ventoso. Dos estatuas de caballeros guardan cada extremo a la luz de unos braseros. A medio camino, un círculo de runas brilla en el suelo.</translation>
    </message>
    <message>
        <source>A suit of armour sits at a desk, turning the pages of a register. Beyond it an aisle runs between four barred cells to a lever in the wall. From one cell a polite voice asks what year it is.</source>
        <translation>Una armadura, sentada ante un escritorio, pasa las páginas de un registro. Más allá, un pasillo discurre entre cuatro celdas con barrotes hasta una palanca en la pared. Desde una celda, una voz educada pregunta en qué año estamos.</translation>
    </message>
    <message>
        <source>A table, a crate and a barrel bar the room from wall to wall. A goblin in a judge’s wig sits at the table with a ledger. On her side of the barricade are a chest, a heap of sacks and a cage holding an angry goose.</source>
        <translation>Una mesa, una caja y un barril cierran la sala de pared a pared. Una goblin con peluca de juez está sentada a la mesa ante un registro. En su lado de la barricada hay un cofre, un montón de sacos y una jaula con un ganso furioso.</translation>
    </message>
    <message>
        <source>Candles gutter beside a well worn smooth by elbows. An urn and a skull sit on the floor. From far below, a voice is just finishing the sentence you were about to say.</source>
        <translation>Unas velas titilan junto a un pozo con el brocal pulido por los codos. En el suelo hay una urna y una calavera. Muy abajo, una voz está terminando la frase que ibais a decir.</translation>
    </message>
    <message>
        <source>Clerk Nibbet and five goblins with short bows, who crouch behind the barricade. They surrender if the ledger is threatened.</source>
        <translation>La escribana Nibbet y cinco goblins con arcos cortos, agazapados tras la barricada. Se rinden si peligra el registro.</translation>
    </message>
    <message>
        <source>Five clusters of candles burn low around a chalk circle. In it a neat grey gentleman sits on nothing, one leg crossed over the other. A skeleton lies outside the ring, well short of the desk and the bookshelf. “Ah,” says the gentleman. “Visitors.”</source>
        <translation>Cinco grupos de velas casi consumidas arden en torno a un círculo de tiza. Dentro, un pulcro caballero gris está sentado en el aire, con las piernas cruzadas. Fuera del círculo yace un esqueleto, aún lejos del escritorio y la estantería. «Ah», dice el caballero. «Visitas».</translation>
    </message>
    <message>
        <source>Four beds of waist-high mushrooms, red, white, blue and black, surround a glowing pool. A statue holds out a watering can. Something like a heap of wet hats gets up from a bench and starts towards a handcart, then notices you.</source>
        <translation>Cuatro bancales de setas que llegan a la cintura, rojas, blancas, azules y negras, rodean un estanque luminoso. Una estatua tiende una regadera. Algo parecido a un montón de sombreros mojados se levanta de un banco, echa a andar hacia un carro de mano y entonces repara en vosotros.</translation>
    </message>
    <message>
        <source>Frost furs a forge in which blue flames stand perfectly still. Half a sword lies on the anvil. An iron statue of a smith waits beside a frozen trough, hammer raised, facing a rack of dull blades.</source>
        <translation>Una pelusa de hielo cubre una fragua en la que se alzan llamas azules, totalmente inmóviles. Sobre el yunque hay media espada. La estatua de hierro de un herrero aguarda junto a un pilón helado, martillo en alto, frente a un armero de hojas romas.</translation>
    </message>
    <message>
        <source>Grey webs choke the bend of this room. A handcart stands abandoned among bones in one arm; pale eggs glisten beyond a nest of silk in the other. Three bundles hang in the thickest web, and one of them is swearing.</source>
        <translation>Unas telarañas grises ciegan el recodo de esta sala. En un ala hay un carro de mano abandonado entre huesos; en la otra, unos huevos pálidos relucen tras un nido de seda. De la tela más espesa cuelgan tres bultos, y uno de ellos suelta maldiciones.</translation>
    </message>
    <message>
        <source>Lady Maudry swore that nobody would eat until her brother arrived, and he never did. She takes the first person to enter for him. If that person sits, gives a toast and apologises for being late, the company eats, sighs and falls to dust. The guests whisper prompts: his name is Edric, he was out hunting, and he hates plums. She offers plums. The bones by the dais are those of someone who made two mistakes.</source>
        <translation>Lady Maudry juró que nadie comería hasta que llegara su hermano, y este nunca llegó. Toma por él a la primera persona que entre. Si esa persona se sienta, hace un brindis y se disculpa por el retraso, los comensales comen, suspiran y se deshacen en polvo. Los invitados le soplan el papel: se llama Edric, estaba de caza y odia las ciruelas. Ella le ofrece ciruelas. Los huesos junto al estrado son de alguien que cometió dos errores.</translation>
    </message>
    <message>
        <source>Lady Maudry, a ghost whose touch ages the living, and eleven skeletal guests with carving knives. They attack after a second mistake, or if anyone eats before the toast.</source>
        <translation>Lady Maudry, un fantasma cuyo toque envejece a los vivos, y once invitados esqueléticos con cuchillos de trinchar. Atacan al segundo error, o si alguien come antes del brindis.</translation>
    </message>
    <message>
        <source>Mister Sallow, a lesser devil with a burning touch, harmed only by silver or magic. Once free, he takes one person’s shadow as his fee and strolls off.</source>
        <translation>El señor Cetrino, un diablo menor de toque abrasador, al que solo dañan la plata o la magia. Una vez libre, se cobra como honorarios la sombra de una persona y se marcha paseando.</translation>
    </message>
    <message>
        <source>Roast fowl steams on a long table. Eleven guests in mouldering finery sit along the benches, their plates untouched. On a throne before the hearth a veiled woman lifts her cup. “At last. Now we can begin.”</source>
        <translation>Unas aves asadas humean sobre una larga mesa. Once invitados de galas mohosas ocupan los bancos, con los platos intactos. En un trono, ante el hogar, una mujer con velo alza su copa. «Por fin. Ya podemos empezar».</translation>
    </message>
    <message>
        <source>The apprentice, now a sulking heap of sticky slime, hides under the table and grabs at anyone who takes the red book.</source>
        <translation>El aprendiz, ahora un montón enfurruñado de cieno pegajoso, se esconde bajo la mesa e intenta agarrar a quien tome el libro rojo.</translation>
    </message>
    <message>
        <source>The bottles hold potions of healing, of climbing and of hiccups. If cured, Doctor Quill labels them, and identifies any others free for life.</source>
        <translation>Las botellas contienen una poción curativa, otra de trepar y otra de hipo. Si la curan, la doctora Pluma las etiqueta e identifica gratis cualquier otra de por vida.</translation>
    </message>
    <message>
        <source>The chest holds 212 silver and the stamp; its key is under the wig. The sacks hold twelve days of oatmeal.</source>
        <translation>El cofre contiene 212 monedas de plata y el sello; la llave está bajo la peluca. En los sacos hay avena para doce días.</translation>
    </message>
    <message>
        <source>The chest holds the prisoners’ effects: lockpicks, a ducal seal worth 150 gold and a mirror that shows true faces.</source>
        <translation>El cofre contiene las pertenencias de los presos: ganzúas, un sello ducal que vale 150 monedas de oro y un espejo que muestra los rostros verdaderos.</translation>
    </message>
    <message>
        <source>The drake wakes at the third noise. Crossing the rubble or the bones, scooping coins and forcing the chest each make one, unless the players describe a way to muffle it. At the first noise its tail twitches; at the second the snoring stops. It has a spearhead stuck in its jaw, and grants the chest to anyone who offers to draw it and succeeds. Breaking another pillar brings down the roof over the approach.</source>
        <translation>El draco despierta al tercer ruido. Cruzar los escombros o los huesos, recoger monedas y forzar el cofre causan un ruido cada vez, salvo que los jugadores describan cómo lo amortiguan. Al primero, sacude la cola; al segundo, deja de roncar. Tiene una punta de lanza clavada en la mandíbula y cede el cofre a quien se ofrezca a sacarla y lo consiga. Romper otro pilar derrumba el techo sobre el acceso.</translation>
    </message>
    <message>
        <source>The flames freeze whatever touches them. Charcoal from the sacks and any living flame thaw the forge in ten minutes, and the smith wakes. It holds out a hand for the rest of the sword, which is locked in the ice of the trough. Given that, it works for an hour, loudly enough to draw a wandering encounter, then presents the weapon and goes still for good.</source>
        <translation>Las llamas congelan todo lo que las toca. El carbón de los sacos y cualquier llama viva deshielan la fragua en diez minutos, y el herrero despierta. Tiende la mano pidiendo el resto de la espada, atrapado en el hielo del pilón. Si lo recibe, trabaja una hora, con ruido suficiente para atraer un encuentro aleatorio; después entrega el arma y se queda quieto para siempre.</translation>
    </message>
    <message>
        <source>The gaoler, an empty suit of armour, takes a halberd from the rack and arrests anyone who touches the lever. The chained thing is a face-stealer, strong enough to snap its chains once the bars lift.</source>
        <translation>El carcelero, una armadura vacía, toma una alabarda del armero y detiene a quien toque la palanca. El ser encadenado es un ladrón de rostros, con fuerza para romper sus cadenas en cuanto suban los barrotes.</translation>
    </message>
    <message>
        <source>The gardener speaks in puffs of spores, understood by whoever breathes them. It trades one mushroom for each corpse or sack of food brought for its compost, the heap of bones between two beds. Red heals a wound, white gives sight in the dark for an hour, blue halves the eater’s height for an hour, and black feigns death for a day. Any mushroom picked without leave screams.</source>
        <translation>El hortelano habla con bocanadas de esporas, que entiende quien las respira. Da una seta por cada cadáver o saco de comida que le traigan para su abono, el montón de huesos entre dos bancales. La roja cura una herida, la blanca permite ver en la oscuridad durante una hora, la azul reduce a la mitad la estatura de quien la come durante una hora y la negra simula la muerte durante un día. Toda seta arrancada sin permiso grita.</translation>
    </message>
    <message>
        <source>The gardener, a slow fungus giant whose spores bring sleep. Four mouldy skeletons rise from the compost to defend it.</source>
        <translation>El hortelano, un lento gigante fúngico cuyas esporas adormecen. Cuatro esqueletos mohosos se alzan del abono para defenderlo.</translation>
    </message>
    <message>
        <source>The gentleman is a devil, bound until a candle goes out. The candles have lasted forty years, but now that air has been let in they have half an hour left. He truthfully answers one question about the dungeon from each visitor, talking slowly to use up the time. A search of the desk turns up half of the dismissal; the other half marks a page on the bookshelf. Each search takes ten minutes. Read whole, it sends him home.</source>
        <translation>El caballero es un diablo, preso hasta que se apague una vela. Las velas han durado cuarenta años, pero ahora que ha entrado aire les queda media hora. Responde con la verdad a una pregunta de cada visitante sobre la mazmorra, y habla despacio para agotar el tiempo. Al registrar el escritorio aparece la mitad de la fórmula de expulsión; la otra mitad marca una página en la estantería. Cada búsqueda lleva diez minutos. Leída entera, la fórmula lo manda a casa.</translation>
    </message>
    <message>
        <source>The iron smith attacks only those who take from the rack. A frost sprite nests in the forge and pinches out torches to save its home; it will move for a lantern of its own.</source>
        <translation>El herrero de hierro solo ataca a quien se lleve algo del armero. Un duende del hielo anida en la fragua y apaga las antorchas con los dedos para salvar su hogar; se mudará a cambio de un farol propio.</translation>
    </message>
    <message>
        <source>The lever opens all four cells at once. The narrow cells hold only straw and bones. The polite voice is that of Wick, a forger, on the bedroll in one wide cell; nobody ages behind these bars, and he has served ninety years of a thirty-day sentence. In the other, a thing in chains copies his voice and claims to be him. The register names both. Shown any paper that looks like a pardon, the gaoler opens a single cell by hand. Wick can write one, given ink from the desk.</source>
        <translation>La palanca abre las cuatro celdas a la vez. En las estrechas solo hay paja y huesos. La voz educada es la de Wick, un falsificador, que ocupa el petate de una de las anchas; tras estos barrotes nadie envejece, y ha cumplido noventa años de una condena de treinta días. En la otra, un ser encadenado imita su voz y dice ser él. El registro nombra a ambos. Si se le enseña cualquier papel con aspecto de indulto, el carcelero abre a mano una sola celda. Wick puede redactar uno si le dan tinta del escritorio.</translation>
    </message>
    <message>
        <source>The mended sword, Rime, freezes a bucket’s worth of water at a touch. The rack holds four plain swords, the crate six steel ingots worth 15 gold each, and the barrel nails.</source>
        <translation>Escarcha, la espada reparada, congela con un toque el equivalente a un cubo de agua. En el armero hay cuatro espadas corrientes; en la caja, seis lingotes de acero de 15 monedas de oro cada uno; y en el barril, clavos.</translation>
    </message>
    <message>
        <source>The roost, a rope’s length down, holds 90 gold, a spyglass and a cloak that slows any fall.</source>
        <translation>El nido, un largo de cuerda más abajo, contiene 90 monedas de oro, un catalejo y una capa que frena cualquier caída.</translation>
    </message>
    <message>
        <source>The runes read “Promise, and pass”. Anyone who makes a promise aloud there crosses in still air, and cannot sleep after breaking it until they return to confess. Anyone who passes in silence meets a gale, and must crawl or risk a fall into deep water far below. The climb back takes twenty minutes. The bones at one end are those of a man who swore never to stop walking.</source>
        <translation>Las runas dicen «Prometed y pasad». Quien haga allí una promesa en voz alta cruza con el aire en calma; si la rompe, no podrá dormir hasta que regrese para confesarlo. Quien pase en silencio se topa con un vendaval y debe ir a gatas o arriesgarse a caer a unas aguas profundas, muy abajo. Volver a subir lleva veinte minutos. Los huesos de uno de los extremos son de un hombre que juró no dejar nunca de caminar.</translation>
    </message>
    <message>
        <source>The skeleton wears the key to the chest, which holds a silver dagger, 180 gold and three sticks of warding chalk.</source>
        <translation>El esqueleto lleva la llave del cofre, que contiene una daga de plata, 180 monedas de oro y tres tizas de protección.</translation>
    </message>
    <message>
        <source>The toad is Doctor Quill, shut in by her apprentice. She can nod and point, but not speak. The cauldron boils over ten minutes after the party enters, and turns anyone in that half of the room into a toad for a day. Stirring in a mushroom and then a crystal makes it a cure instead; the other order sets it off at once. The recipe is in the red book she is pointing at. The barrel holds water, which buys ten minutes more.</source>
        <translation>El sapo es la doctora Pluma, encerrada por su aprendiz. Puede asentir y señalar, pero no hablar. El caldero se desborda diez minutos después de que entre el grupo y convierte en sapo, durante un día, a quien esté en esa mitad de la sala. Si se le echa una seta y luego un cristal, el brebaje pasa a ser una cura; en el orden inverso, se desborda al instante. La receta está en el libro rojo que ella señala. El barril contiene agua, con la que se ganan diez minutos más.</translation>
    </message>
    <message>
        <source>The toll is one silver for each leg, in either direction. Payers get a stamped receipt, which other goblins honour half the time. Those who argue are asked to wait in front of the barrel, on the lid of a pit twice a man’s height; a cord under the table drops it. The ledger lists everyone who has passed this month, and who has not come back. The goose honks at anything invisible.</source>
        <translation>El peaje es de una moneda de plata por pierna, en cualquier sentido. Quien paga obtiene un recibo sellado, que los demás goblins aceptan la mitad de las veces. A quien protesta se le ruega que espere delante del barril, sobre la trampilla de un foso tan hondo como dos hombres; la abre un cordel bajo la mesa. En el registro constan todos los que han pasado este mes, y quiénes no han vuelto. El ganso grazna a todo lo invisible.</translation>
    </message>
    <message>
        <source>The urn holds 35 silver in offerings. Under the water lies a jade ear worth 250 gold, without which the well is silent.</source>
        <translation>La urna contiene 35 monedas de plata en ofrendas. Bajo el agua hay una oreja de jade que vale 250 monedas de oro, sin la cual el pozo enmudece.</translation>
    </message>
    <message>
        <source>The well trades in secrets. Anyone who tells it something true that their companions do not know may ask one question, and gets a true answer of five words at most. It repeats each secret to the next visitors. A liar loses their voice until dawn. The skull belonged to the last keeper, and explains the terms to anyone who picks it up.</source>
        <translation>El pozo comercia con secretos. Quien le cuente algo cierto que sus compañeros no sepan puede hacer una pregunta, y recibe una respuesta veraz de cinco palabras como mucho. El pozo repite cada secreto a los siguientes visitantes. Quien miente pierde la voz hasta el alba. La calavera era del último guardián y explica las condiciones a quien la recoja.</translation>
    </message>
    <message>
        <source>Three pillars and the stump of a fourth lead to a domed vault. Between two braziers, a copper-scaled drake lies curled in a nest on a dais, coins spilling around it. Each snore stirs the bones on the floor. Beyond it stand a chest and two urns.</source>
        <translation>Tres pilares y el muñón de un cuarto conducen a una cripta con cúpula. Entre dos braseros, un draco de escamas de cobre yace enroscado en un nido sobre un estrado, con monedas derramadas a su alrededor. Cada ronquido hace temblar los huesos del suelo. Detrás de él hay un cofre y dos urnas.</translation>
    </message>
    <message>
        <source>Three stone oarsmen, slow and strong, who hold intruders under water but never leave the room. King Orrec, a drowned corpse, fights only for his crown.</source>
        <translation>Tres remeros de piedra, lentos y fuertes, que sujetan a los intrusos bajo el agua, pero nunca salen de la sala. El rey Orrec, el cadáver de un ahogado, solo lucha por su corona.</translation>
    </message>
    <message>
        <source>Touching a web brings the spider. Cutting a path takes ten minutes; fire clears it in moments but scorches the captives. The bundles hold a dead mule, a sleeping goblin and Tansy Brock, a pedlar, who can describe the two nearest unexplored areas. The spider backs away from anyone who holds an egg.</source>
        <translation>Tocar una tela atrae a la araña. Abrirse paso a tajos lleva diez minutos; el fuego despeja el camino en un instante, pero chamusca a los cautivos. Los bultos contienen una mula muerta, un goblin dormido y a Tansy Brock, una buhonera que puede describir las dos zonas inexploradas más cercanas. La araña retrocede ante quien sostenga un huevo.</translation>
    </message>
    <message>
        <source>Twelve silver plates worth 20 gold each, and the lady’s cup, which turns black on touching poison. One of the two barrels holds fine wine worth 100 gold.</source>
        <translation>Doce platos de plata, de 20 monedas de oro cada uno, y la copa de la dama, que ennegrece al contacto con el veneno. Uno de los dos barriles contiene un buen vino que vale 100 monedas de oro.</translation>
    </message>
    <message>
        <source>Two harpies roost under the span. They snatch at the packs of those who crawl, and will sell them back for gossip.</source>
        <translation>Dos arpías anidan bajo el puente. Intentan arrebatar la mochila a quienes van a gatas, y la devuelven a cambio de chismes.</translation>
    </message>
    <message>
        <source>Two urns at the foot of the causeway hold coppers and bear the words “Pay the crossing”. Anyone who drops in a coin may cross and return in peace. If anyone reaches the island without paying, the oarsmen wade in after them. The moat is chest deep. King Orrec wakes if the lid is lifted, and asks whether his fleet came home. Given any kind answer, he hands over his ring and lies back.</source>
        <translation>Al pie de la calzada, dos urnas contienen monedas de cobre y llevan la inscripción «Pagad la travesía». Quien eche una moneda puede cruzar y volver en paz. Si alguien llega a la isla sin pagar, los remeros vadean el foso tras él. El agua llega al pecho. Si se levanta la tapa, el rey Orrec despierta y pregunta si su flota volvió a puerto. Ante cualquier respuesta amable, entrega su anillo y vuelve a tenderse.</translation>
    </message>
    <message>
        <source>Verdigris, a young drake, vain and sore. It breathes scalding steam, and is too big to leave the room.</source>
        <translation>Cardenillo, un draco joven, vanidoso y dolorido. Exhala vapor hirviente y es demasiado grande para salir de la sala.</translation>
    </message>
    <message>
        <source>Alchemy table</source>
        <translation>Mesa de alquimia</translation>
    </message>
    <message>
        <source>Archery target</source>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Armour stand</source>
        <translation>Soporte de armadura</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Ceniza</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Autómata</translation>
    </message>
    <message>
        <source>Ballista</source>
        <translation>Balista</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Estandarte</translation>
    </message>
    <message>
        <source>Barricade</source>
        <translation>Barricada</translation>
    </message>
    <message>
        <source>Bath</source>
        <translation>Bañera</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Bloodstain</source>
        <translation>Mancha de sangre</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barca</translation>
    </message>
    <message>
        <source>Bone niche</source>
        <translation>Nicho funerario</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Libros</translation>
    </message>
    <message>
        <source>Broken crate</source>
        <translation>Caja rota</translation>
    </message>
    <message>
        <source>Broken statue</source>
        <translation>Estatua rota</translation>
    </message>
    <message>
        <source>Broken table</source>
        <translation>Mesa rota</translation>
    </message>
    <message>
        <source>Bunk</source>
        <translation>Litera</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Madriguera</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Arbusto</translation>
    </message>
    <message>
        <source>Butcher block</source>
        <translation>Tajo de carnicero</translation>
    </message>
    <message>
        <source>Cairn</source>
        <translation>Túmulo de piedras</translation>
    </message>
    <message>
        <source>Carcass</source>
        <translation>Animal muerto</translation>
    </message>
    <message>
        <source>Cocoon</source>
        <translation>Capullo de seda</translation>
    </message>
    <message>
        <source>Cooking spit</source>
        <translation>Espetón</translation>
    </message>
    <message>
        <source>Corpse</source>
        <translation>Cadáver</translation>
    </message>
    <message>
        <source>Crystal ball</source>
        <translation>Bola de cristal</translation>
    </message>
    <message>
        <source>Cupboard</source>
        <translation>Alacena</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Desagüe</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>Effigy tomb</source>
        <translation>Sepulcro con yacente</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>Corro de hadas</translation>
    </message>
    <message>
        <source>Ferns</source>
        <translation>Helechos</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Leña</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Pila de agua bendita</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Engranajes</translation>
    </message>
    <message>
        <source>Giant mushroom</source>
        <translation>Seta gigante</translation>
    </message>
    <message>
        <source>Gong</source>
        <translation>Gong</translation>
    </message>
    <message>
        <source>Grate</source>
        <translation>Rejilla de suelo</translation>
    </message>
    <message>
        <source>Great skull</source>
        <translation>Cráneo gigante</translation>
    </message>
    <message>
        <source>Grindstone</source>
        <translation>Piedra de afilar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Piel</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>Colmena</translation>
    </message>
    <message>
        <source>Hoard</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Idol</source>
        <translation>Ídolo</translation>
    </message>
    <message>
        <source>Keg rack</source>
        <translation>Estante de barriles</translation>
    </message>
    <message>
        <source>Lava crack</source>
        <translation>Grieta de lava</translation>
    </message>
    <message>
        <source>Lectern</source>
        <translation>Atril</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Tronco</translation>
    </message>
    <message>
        <source>Long table</source>
        <translation>Mesa larga</translation>
    </message>
    <message>
        <source>Manacles</source>
        <translation>Grilletes</translation>
    </message>
    <message>
        <source>Map table</source>
        <translation>Mesa de mapas</translation>
    </message>
    <message>
        <source>Mine cart</source>
        <translation>Vagoneta</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Open coffin</source>
        <translation>Ataúd abierto</translation>
    </message>
    <message>
        <source>Open grave</source>
        <translation>Tumba abierta</translation>
    </message>
    <message>
        <source>Ore vein</source>
        <translation>Veta de mineral</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>Planetario mecánico</translation>
    </message>
    <message>
        <source>Ossuary</source>
        <translation>Osario</translation>
    </message>
    <message>
        <source>Oven</source>
        <translation>Horno</translation>
    </message>
    <message>
        <source>Pedestal</source>
        <translation>Pedestal</translation>
    </message>
    <message>
        <source>Pew</source>
        <translation>Banco de iglesia</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Tubería</translation>
    </message>
    <message>
        <source>Pots</source>
        <translation>Vasijas</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Placa de presión</translation>
    </message>
    <message>
        <source>Privy</source>
        <translation>Letrina</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Charco</translation>
    </message>
    <message>
        <source>Raft</source>
        <translation>Balsa</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Raíles</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Juncos</translation>
    </message>
    <message>
        <source>Rock column</source>
        <translation>Columna de roca</translation>
    </message>
    <message>
        <source>Rope bridge</source>
        <translation>Puente colgante</translation>
    </message>
    <message>
        <source>Rope coil</source>
        <translation>Rollo de cuerda</translation>
    </message>
    <message>
        <source>Scrolls</source>
        <translation>Pergaminos</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Estantes</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Esqueleto</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Limo</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>Compuerta</translation>
    </message>
    <message>
        <source>Spiked pit</source>
        <translation>Foso con pinchos</translation>
    </message>
    <message>
        <source>Spoil heap</source>
        <translation>Escombrera</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Estacas</translation>
    </message>
    <message>
        <source>Standing stone</source>
        <translation>Menhir</translation>
    </message>
    <message>
        <source>Steam vent</source>
        <translation>Fumarola</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>Piedras de paso</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Alambique</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Cepo</translation>
    </message>
    <message>
        <source>Stool</source>
        <translation>Taburete</translation>
    </message>
    <message>
        <source>Stump</source>
        <translation>Tocón</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Antorcha</translation>
    </message>
    <message>
        <source>Torture rack</source>
        <translation>Potro de tortura</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Tótem</translation>
    </message>
    <message>
        <source>Training dummy</source>
        <translation>Muñeco de prácticas</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>Cable trampa</translation>
    </message>
    <message>
        <source>Vat</source>
        <translation>Cuba</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>Enredaderas</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>Armario</translation>
    </message>
    <message>
        <source>Winch</source>
        <translation>Cabrestante</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Banco de trabajo</translation>
    </message>
    <message>
        <source>Armoury</source>
        <translation>Armería</translation>
    </message>
    <message>
        <source>Barracks</source>
        <translation>Barracones</translation>
    </message>
    <message>
        <source>Baths</source>
        <translation>Baños</translation>
    </message>
    <message>
        <source>Beast’s den</source>
        <translation>Cubil de bestia</translation>
    </message>
    <message>
        <source>Bedroom</source>
        <translation>Dormitorio</translation>
    </message>
    <message>
        <source>Brewery</source>
        <translation>Cervecería</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Campamento</translation>
    </message>
    <message>
        <source>Council room</source>
        <translation>Sala del consejo</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Cripta</translation>
    </message>
    <message>
        <source>Crystal cave</source>
        <translation>Cueva de cristales</translation>
    </message>
    <message>
        <source>Dragon’s hoard</source>
        <translation>Tesoro de dragón</translation>
    </message>
    <message>
        <source>Dripstone grotto</source>
        <translation>Gruta de estalactitas</translation>
    </message>
    <message>
        <source>Embalming room</source>
        <translation>Sala de embalsamamiento</translation>
    </message>
    <message>
        <source>Feast hall</source>
        <translation>Salón de banquetes</translation>
    </message>
    <message>
        <source>Fungus forest</source>
        <translation>Bosque de hongos</translation>
    </message>
    <message>
        <source>Graveyard</source>
        <translation>Cementerio</translation>
    </message>
    <message>
        <source>Guard post</source>
        <translation>Puesto de guardia</translation>
    </message>
    <message>
        <source>Ice cave</source>
        <translation>Cueva de hielo</translation>
    </message>
    <message>
        <source>Idol’s sanctum</source>
        <translation>Santuario del ídolo</translation>
    </message>
    <message>
        <source>Kennel</source>
        <translation>Perrera</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cocina</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Mine face</source>
        <translation>Frente de mina</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Monumento</translation>
    </message>
    <message>
        <source>Mushroom farm</source>
        <translation>Criadero de setas</translation>
    </message>
    <message>
        <source>Old battlefield</source>
        <translation>Antiguo campo de batalla</translation>
    </message>
    <message>
        <source>Overgrown cave</source>
        <translation>Cueva cubierta de maleza</translation>
    </message>
    <message>
        <source>Plundered tomb</source>
        <translation>Tumba saqueada</translation>
    </message>
    <message>
        <source>Portal room</source>
        <translation>Sala del portal</translation>
    </message>
    <message>
        <source>Prison</source>
        <translation>Prisión</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Santuario</translation>
    </message>
    <message>
        <source>Spider’s lair</source>
        <translation>Guarida de araña</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Establo</translation>
    </message>
    <message>
        <source>Stone circle</source>
        <translation>Círculo de piedras</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Almacén</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Summoning room</source>
        <translation>Sala de invocación</translation>
    </message>
    <message>
        <source>Taproom</source>
        <translation>Taberna</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Throne room</source>
        <translation>Sala del trono</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>Tumba</translation>
    </message>
    <message>
        <source>Torture chamber</source>
        <translation>Cámara de tortura</translation>
    </message>
    <message>
        <source>Training hall</source>
        <translation>Sala de entrenamiento</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Cámara del tesoro</translation>
    </message>
    <message>
        <source>Underground lake</source>
        <translation>Lago subterráneo</translation>
    </message>
    <message>
        <source>Volcanic cave</source>
        <translation>Cueva volcánica</translation>
    </message>
    <message>
        <source>War camp</source>
        <translation>Campamento de guerra</translation>
    </message>
    <message>
        <source>Well room</source>
        <translation>Sala del pozo</translation>
    </message>
    <message>
        <source>Wine cellar</source>
        <translation>Bodega</translation>
    </message>
    <message>
        <source>Witch’s den</source>
        <translation>Antro de bruja</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Abbey</source>
        <translation>Abadía</translation>
    </message>
    <message>
        <source>Colossus</source>
        <translation>Coloso</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Cráter</translation>
    </message>
    <message>
        <source>Giant bones</source>
        <translation>Huesos gigantes</translation>
    </message>
    <message>
        <source>Great arch</source>
        <translation>Gran arco</translation>
    </message>
    <message>
        <source>Great obelisk</source>
        <translation>Gran obelisco</translation>
    </message>
    <message>
        <source>Great tree</source>
        <translation>Gran árbol</translation>
    </message>
    <message>
        <source>Standing stones</source>
        <translation>Menhires</translation>
    </message>
    <message>
        <source>Way to the open country</source>
        <translation>Salida a campo abierto</translation>
    </message>
    <message>
        <source>Wreck</source>
        <translation>Pecio</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Sillón</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Bedside table</source>
        <translation>Mesilla de noche</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Colmena de paja</translation>
    </message>
    <message>
        <source>Bellows</source>
        <translation>Fuelle</translation>
    </message>
    <message>
        <source>Bottle shelf</source>
        <translation>Botellero</translation>
    </message>
    <message>
        <source>Candelabra</source>
        <translation>Candelabro</translation>
    </message>
    <message>
        <source>Cask</source>
        <translation>Tonel</translation>
    </message>
    <message>
        <source>Cellar door</source>
        <translation>Puerta de sótano</translation>
    </message>
    <message>
        <source>Choir stall</source>
        <translation>Sillería de coro</translation>
    </message>
    <message>
        <source>Cradle</source>
        <translation>Cuna</translation>
    </message>
    <message>
        <source>Double bed</source>
        <translation>Cama doble</translation>
    </message>
    <message>
        <source>Dresser</source>
        <translation>Aparador</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>Chimenea</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Flores</translation>
    </message>
    <message>
        <source>Folding screen</source>
        <translation>Biombo</translation>
    </message>
    <message>
        <source>Four-poster bed</source>
        <translation>Cama con dosel</translation>
    </message>
    <message>
        <source>Fruit tree</source>
        <translation>Árbol frutal</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portilla</translation>
    </message>
    <message>
        <source>Hay bales</source>
        <translation>Balas de heno</translation>
    </message>
    <message>
        <source>Haystack</source>
        <translation>Almiar</translation>
    </message>
    <message>
        <source>Headstone</source>
        <translation>Lápida</translation>
    </message>
    <message>
        <source>Hen house</source>
        <translation>Gallinero</translation>
    </message>
    <message>
        <source>High altar</source>
        <translation>Altar mayor</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Inn sign</source>
        <translation>Letrero de posada</translation>
    </message>
    <message>
        <source>Kiln</source>
        <translation>Horno de alfarero</translation>
    </message>
    <message>
        <source>Kitchen table</source>
        <translation>Mesa de cocina</translation>
    </message>
    <message>
        <source>Loom</source>
        <translation>Telar</translation>
    </message>
    <message>
        <source>Lumber</source>
        <translation>Maderos</translation>
    </message>
    <message>
        <source>Market stall</source>
        <translation>Puesto de mercado</translation>
    </message>
    <message>
        <source>Millstone</source>
        <translation>Piedra de molino</translation>
    </message>
    <message>
        <source>Offering box</source>
        <translation>Cepillo de limosnas</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>Órgano</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Pino</translation>
    </message>
    <message>
        <source>Potted plant</source>
        <translation>Planta en maceta</translation>
    </message>
    <message>
        <source>Potter&apos;s wheel</source>
        <translation>Torno de alfarero</translation>
    </message>
    <message>
        <source>Prayer mat</source>
        <translation>Alfombra de oración</translation>
    </message>
    <message>
        <source>Pulpit</source>
        <translation>Púlpito</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Bomba de agua</translation>
    </message>
    <message>
        <source>Reliquary</source>
        <translation>Relicario</translation>
    </message>
    <message>
        <source>Round rug</source>
        <translation>Alfombra redonda</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Alfombra de pasillo</translation>
    </message>
    <message>
        <source>Sawhorse</source>
        <translation>Caballete de aserrar</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Escaño</translation>
    </message>
    <message>
        <source>Shop counter</source>
        <translation>Mostrador</translation>
    </message>
    <message>
        <source>Spinning wheel</source>
        <translation>Rueca</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Box de cuadra</translation>
    </message>
    <message>
        <source>Stove</source>
        <translation>Estufa</translation>
    </message>
    <message>
        <source>Table and stools</source>
        <translation>Mesa con taburetes</translation>
    </message>
    <message>
        <source>Tanning frame</source>
        <translation>Bastidor de curtir</translation>
    </message>
    <message>
        <source>Tool rack</source>
        <translation>Portaherramientas</translation>
    </message>
    <message>
        <source>Vegetable bed</source>
        <translation>Bancal de hortalizas</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Carromato</translation>
    </message>
    <message>
        <source>Wash tub</source>
        <translation>Barreño</translation>
    </message>
    <message>
        <source>Washstand</source>
        <translation>Palanganero</translation>
    </message>
    <message>
        <source>Wheelbarrow</source>
        <translation>Carretilla</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>No se puede leer «%1»: %2</translation>
    </message>
    <message>
        <source>it is a folder.</source>
        <translation>es una carpeta.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>No se puede escribir «%1»: %2</translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation>no es un archivo normal.</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>su carpeta no existe.</translation>
    </message>
    <message>
        <source>an empty file</source>
        <translation>un archivo vacío</translation>
    </message>
    <message>
        <source>a zip archive, such as a Pipdelve map or a workbook</source>
        <translation>un archivo zip, como un mapa de Pipdelve o un libro de cálculo</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>un PDF</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>una imagen</translation>
    </message>
    <message>
        <source>a web page</source>
        <translation>una página web</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>“%1” is not a face of a die.</source>
        <translation>«%1» no es una cara de un dado.</translation>
    </message>
    <message>
        <source>A d%1 cannot show %2.</source>
        <translation>En un d%1 no puede salir %2.</translation>
    </message>
    <message>
        <source>Table “%1” has no entry that can come up.</source>
        <translation>La tabla «%1» no tiene ninguna entrada que pueda salir.</translation>
    </message>
    <message>
        <source>Table “%1” has more than the limit of %L2 entries.</source>
        <translation>La tabla «%1» supera el límite de %L2 entradas.</translation>
    </message>
    <message>
        <source>Table “%1”, row %2: %3</source>
        <translation>Tabla «%1», fila %2: %3</translation>
    </message>
    <message>
        <source>a weight runs from 0 to %L1.</source>
        <translation>el peso va de 0 a %L1.</translation>
    </message>
    <message>
        <source>there is no text.</source>
        <translation>no hay texto.</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %L1 characters.</source>
        <translation>el texto supera el límite de %L1 caracteres.</translation>
    </message>
    <message>
        <source>“%1” cannot be rolled.</source>
        <translation>no se puede tirar «%1».</translation>
    </message>
    <message>
        <source>the references run in a circle: %1.</source>
        <translation>las referencias forman un círculo: %1.</translation>
    </message>
    <message>
        <source>the references go more than %1 tables deep.</source>
        <translation>las referencias encadenan más de %1 tablas.</translation>
    </message>
    <message>
        <source>There is no table “%1”.</source>
        <translation>No existe la tabla «%1».</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>the range %1–%2 runs backwards.</source>
        <translation>el intervalo %1–%2 está al revés.</translation>
    </message>
    <message>
        <source>the dice cannot roll %1.</source>
        <translation>con esos dados no puede salir %1.</translation>
    </message>
    <message>
        <source>a roll of %1 overlaps another row.</source>
        <translation>el resultado %1 se solapa con otra fila.</translation>
    </message>
    <message>
        <source>the rolls are missing %1, before this row.</source>
        <translation>entre los resultados falta %1, antes de esta fila.</translation>
    </message>
    <message>
        <source>the rolls are missing %1, after this row.</source>
        <translation>entre los resultados falta %1, después de esta fila.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 entries.</source>
        <translation>Se supera el límite de %L1 entradas.</translation>
    </message>
    <message>
        <source>“%1” is not a weight. Use a whole number.</source>
        <translation>«%1» no es un peso. Usa un número entero.</translation>
    </message>
    <message>
        <source>“%1” is not a roll such as 3 or 4-6. If a spreadsheet made it a date, format the column as text.</source>
        <translation>«%1» no es un resultado como 3 o 4-6. Si la hoja de cálculo lo convirtió en fecha, da formato de texto a la columna.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La tabla está vacía.</translation>
    </message>
    <message>
        <source>The table is empty: every weight is 0.</source>
        <translation>La tabla está vacía: todos los pesos son 0.</translation>
    </message>
    <message>
        <source>Cannot read the table “%1”. %2</source>
        <translation>No se puede leer la tabla «%1». %2</translation>
    </message>
    <message>
        <source>Choose two different areas on one level.</source>
        <translation>Elige dos zonas distintas de un mismo nivel.</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Rellano</translation>
    </message>
    <message>
        <source>Lair in %1</source>
        <translation>Guarida en %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>A map keeps at least one level.</source>
        <translation>Un mapa conserva al menos un nivel.</translation>
    </message>
    <message>
        <source>Only stairs, ladders, trapdoors and shafts lead to another level.</source>
        <translation>Solo las escaleras, escalas, trampillas y pozos verticales llevan a otro nivel.</translation>
    </message>
    <message>
        <source>A tunnel needs some length.</source>
        <translation>Un túnel necesita algo de longitud.</translation>
    </message>
    <message>
        <source>That tunnel never leaves the area it starts in.</source>
        <translation>Ese túnel no llega a salir de la zona en la que empieza.</translation>
    </message>
    <message>
        <source>No area</source>
        <translation>Ninguna zona</translation>
    </message>
    <message>
        <source>The map has no entrance. Mark an exit or stairs as one.</source>
        <translation>El mapa no tiene entrada. Marca como tal una salida o una escalera.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>No se puede llegar a %1.</translation>
    </message>
    <message>
        <source>%1: the way up leads nowhere.</source>
        <translation>%1: la subida no lleva a ninguna parte.</translation>
    </message>
    <message>
        <source>%1: the way down leads nowhere.</source>
        <translation>%1: la bajada no lleva a ninguna parte.</translation>
    </message>
    <message>
        <source>%1: an exit is left open.</source>
        <translation>%1: queda una salida abierta.</translation>
    </message>
    <message>
        <source>That shape has no size.</source>
        <translation>Esa forma no tiene tamaño.</translation>
    </message>
    <message>
        <source>To merge, select two or more areas that touch, or select the passages between them too.</source>
        <translation>Para fusionar, selecciona dos o más zonas que se toquen, o selecciona también las galerías que las unen.</translation>
    </message>
    <message>
        <source>Draw the line right across an area, from rock to rock.</source>
        <translation>Traza la línea de lado a lado de una zona, de roca a roca.</translation>
    </message>
    <message>
        <source>A dead end.</source>
        <translation>Un callejón sin salida.</translation>
    </message>
    <message numerus="yes">
        <source>A crossing, with %n way(s) on.</source>
        <translation>
            <numerusform>Un cruce, con %n camino por delante.</numerusform>
            <numerusform>Un cruce, con %n caminos por delante.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more is/are too narrow to enter.</source>
        <translation>
            <numerusform>Hay %n más, demasiado estrecho para entrar.</numerusform>
            <numerusform>Hay %n más, demasiado estrechos para entrar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first area needs no die.</source>
        <translation>La primera zona no necesita dado.</translation>
    </message>
    <message>
        <source>It is the better of two dice.</source>
        <translation>Es el mejor de dos dados.</translation>
    </message>
    <message>
        <source>A 1 for the first area was rolled again.</source>
        <translation>Salió un 1 en la primera zona y se repitió la tirada.</translation>
    </message>
    <message>
        <source>Rolled again to keep the last exit open.</source>
        <translation>Se repitió la tirada para mantener abierta la última salida.</translation>
    </message>
    <message>
        <source>Cave Dice</source>
        <translation>Dados de cueva</translation>
    </message>
    <message>
        <source>One d6 for each area: the pips are the picture.</source>
        <translation>Un d6 por zona: los puntos son el dibujo.</translation>
    </message>
    <message>
        <source>First roll</source>
        <translation>Primera tirada</translation>
    </message>
    <message>
        <source>How the start is kept from being a dead end.</source>
        <translation>Cómo se evita que el inicio sea un callejón sin salida.</translation>
    </message>
    <message>
        <source>Roll a 1 again</source>
        <translation>Repetir los 1</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Cualquier resultado</translation>
    </message>
    <message>
        <source>Always a crossing</source>
        <translation>Siempre un cruce</translation>
    </message>
    <message>
        <source>Better of 2d6, three times</source>
        <translation>El mejor de 2d6, tres veces</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>How many ways lead on from a crossing.</source>
        <translation>Cuántos caminos parten de un cruce.</translation>
    </message>
    <message>
        <source>Three ways on</source>
        <translation>Tres caminos</translation>
    </message>
    <message>
        <source>Two ways on</source>
        <translation>Dos caminos</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>A varied dead end is a cave-in, a drop, bars or a shaft.</source>
        <translation>Un callejón variado acaba en derrumbe, precipicio, barrotes o pozo vertical.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Sencillo</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Variado</translation>
    </message>
    <message>
        <source>Swap 4 and 5</source>
        <translation>Cambiar 4 por 5</translation>
    </message>
    <message>
        <source>4 is the crossing, and 5 the small cave.</source>
        <translation>El 4 es el cruce y el 5, la cueva pequeña.</translation>
    </message>
    <message>
        <source>Narrowing</source>
        <translation>Estrechar</translation>
    </message>
    <message>
        <source>Each further branch of a crossing is half as wide as the one before.</source>
        <translation>Cada nuevo ramal de un cruce es la mitad de ancho que el anterior.</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Pinza</translation>
    </message>
    <message>
        <source>Split the band down two branches of a crossing.</source>
        <translation>Reparte la banda entre dos ramales de un cruce.</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Según las reglas</translation>
    </message>
    <message>
        <source>An evening&apos;s lair</source>
        <translation>Guarida para una tarde</translation>
    </message>
    <message>
        <source>two d6</source>
        <translation>dos d6</translation>
    </message>
    <message>
        <source>one d6</source>
        <translation>un d6</translation>
    </message>
    <message>
        <source>The lair is in %1: %2.</source>
        <translation>La guarida está en %1: %2.</translation>
    </message>
    <message>
        <source>%1 Half of them wait in %2.</source>
        <translation>%1 La mitad espera en %2.</translation>
    </message>
    <message>
        <source>%1: the other half of the band in %2. At the first alarm they come up behind the party.</source>
        <translation>%1: la otra mitad de la banda de %2. A la primera alarma aparecen a espaldas del grupo.</translation>
    </message>
    <message>
        <source>The lair is in %1, with half the band in %2: %3.</source>
        <translation>La guarida está en %1, con media banda en %2: %3.</translation>
    </message>
    <message>
        <source>The band moves from %1 to %2.</source>
        <translation>La banda se traslada de %1 a %2.</translation>
    </message>
    <message>
        <source>animals</source>
        <translation>animales</translation>
    </message>
    <message>
        <source>bandits</source>
        <translation>bandidos</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>muertos vivientes</translation>
    </message>
    <message>
        <source>elementals</source>
        <translation>elementales</translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s)</source>
        <translation>
            <numerusform>%n monstruo</numerusform>
            <numerusform>%n monstruos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n trampa</numerusform>
            <numerusform>%n trampas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n treasure(s)</source>
        <translation>
            <numerusform>%n tesoro</numerusform>
            <numerusform>%n tesoros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n omen(s)</source>
        <translation>
            <numerusform>%n presagio</numerusform>
            <numerusform>%n presagios</numerusform>
        </translation>
    </message>
    <message>
        <source>The faces make the key: %1.</source>
        <translation>Las caras dan la clave: %1.</translation>
    </message>
    <message>
        <source>Omen: %1</source>
        <translation>Presagio: %1</translation>
    </message>
    <message>
        <source>Trap: %1</source>
        <translation>Trampa: %1</translation>
    </message>
    <message>
        <source>Encounters: %1</source>
        <translation>Encuentros: %1</translation>
    </message>
    <message>
        <source>The first room&apos;s sum is %1, so the font is %2.</source>
        <translation>La primera sala suma %1, lo que decide los moradores: %2.</translation>
    </message>
    <message>
        <source>The font is %1.</source>
        <translation>Moradores: %1.</translation>
    </message>
    <message>
        <source>The residents rest safest in %1.</source>
        <translation>Los moradores descansan más seguros en %1.</translation>
    </message>
    <message>
        <source>It has its own way to the surface.</source>
        <translation>Tiene su propia salida a la superficie.</translation>
    </message>
    <message>
        <source>Their way to the surface is %1.</source>
        <translation>Su camino a la superficie es %1.</translation>
    </message>
    <message>
        <source>At an alarm they make their stand in %1.</source>
        <translation>En caso de alarma se hacen fuertes en %1.</translation>
    </message>
    <message>
        <source>At an alarm they fall back to %1.</source>
        <translation>En caso de alarma se repliegan a %1.</translation>
    </message>
    <message>
        <source>No die stayed on the sheet, so they are thrown again.</source>
        <translation>Ningún dado quedó en la hoja, así que se lanzan de nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>A loose outline round each die, or each cluster of dice, makes %n room(s).</source>
        <translation>
            <numerusform>Un contorno holgado en torno a cada dado o grupo de dados forma %n sala.</numerusform>
            <numerusform>Un contorno holgado en torno a cada dado o grupo de dados forma %n salas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the lowest sum of the untouched rooms, and gets an entrance.</source>
        <translation>%1 tiene la suma más baja de las salas sin visitar y recibe una entrada.</translation>
    </message>
    <message>
        <source>%1 has no other room to link to.</source>
        <translation>%1 no tiene otra sala con la que conectar.</translation>
    </message>
    <message>
        <source>%1 sums to %2, even, so it links to %3.</source>
        <translation>%1 suma %2, par, así que conecta con %3.</translation>
    </message>
    <message>
        <source>%1 sums to %2, odd, so it links to %3.</source>
        <translation>%1 suma %2, impar, así que conecta con %3.</translation>
    </message>
    <message>
        <source>The walk has doubled back, so a secret tunnel runs to %1.</source>
        <translation>El recorrido ha vuelto sobre sus pasos, así que un túnel secreto lleva a %1.</translation>
    </message>
    <message>
        <source>The way to %1 is only a door.</source>
        <translation>El paso a %1 es solo una puerta.</translation>
    </message>
    <message>
        <source>This walk ends.</source>
        <translation>Este recorrido termina.</translation>
    </message>
    <message>
        <source>Dice drop</source>
        <translation>Lluvia de dados</translation>
    </message>
    <message>
        <source>A fistful of dice on a sheet: where they land is the cave.</source>
        <translation>Un puñado de dados sobre una hoja: donde caen está la cueva.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>The fistful to drop.</source>
        <translation>El puñado que se lanza.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Moradores</translation>
    </message>
    <message>
        <source>Who lives here. As rolled, two caves in three are elemental.</source>
        <translation>Quién vive aquí. Según la tirada, dos de cada tres cuevas son de elementales.</translation>
    </message>
    <message>
        <source>As rolled</source>
        <translation>Según la tirada</translation>
    </message>
    <message>
        <source>An even choice</source>
        <translation>A partes iguales</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Bandidos</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>Muertos vivientes</translation>
    </message>
    <message>
        <source>Elementals</source>
        <translation>Elementales</translation>
    </message>
    <message>
        <source>A 4 is</source>
        <translation>Un 4 es</translation>
    </message>
    <message>
        <source>The ranges for traps and treasure overlap at 4.</source>
        <translation>Los intervalos de trampas y tesoros se solapan en el 4.</translation>
    </message>
    <message>
        <source>Trap and treasure</source>
        <translation>Trampa y tesoro</translation>
    </message>
    <message>
        <source>A trap</source>
        <translation>Una trampa</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Real throw</source>
        <translation>Tirada real</translation>
    </message>
    <message>
        <source>SIDES:FACE@X,Y for each die, in millimetres, such as 6:3@40,50 8:7@90,52.</source>
        <translation>CARAS:VALOR@X,Y para cada dado, en milímetros, como 6:3@40,50 8:7@90,52.</translation>
    </message>
    <message>
        <source>Any font, evenly</source>
        <translation>Cualquier morador, por igual</translation>
    </message>
    <message>
        <source>the face of each die, in order</source>
        <translation>el valor de cada dado, en orden</translation>
    </message>
    <message>
        <source>The throw does not go within %1 squares here.</source>
        <translation>Aquí la tirada no cabe en %1 casillas.</translation>
    </message>
    <message>
        <source>The throw of this run is damaged.</source>
        <translation>La tirada de esta serie está dañada.</translation>
    </message>
    <message numerus="yes">
        <source>%n die/dice land on the sheet.</source>
        <translation>
            <numerusform>%n dado cae en la hoja.</numerusform>
            <numerusform>%n dados caen en la hoja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolled off, and is/are set aside.</source>
        <translation>
            <numerusform>%n rodó fuera y se aparta.</numerusform>
            <numerusform>%n rodaron fuera y se apartan.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dice cannot be moved once the rooms are drawn.</source>
        <translation>Los dados no se pueden mover una vez dibujadas las salas.</translation>
    </message>
    <message>
        <source>die %1 (%2)</source>
        <translation>el dado %1 (%2)</translation>
    </message>
    <message>
        <source>A throw has from 1 to %1 dice.</source>
        <translation>Una tirada tiene de 1 a %1 dados.</translation>
    </message>
    <message>
        <source>“%1” in the option dice is not a number of dice such as 5d6, from d2 to d100.</source>
        <translation>En la opción dice, «%1» no es una cantidad de dados como 5d6, de d2 a d100.</translation>
    </message>
    <message>
        <source>The dice must be mixed, not all d20.</source>
        <translation>Los dados deben ser variados, no todos d20.</translation>
    </message>
    <message>
        <source>In the throw, die %1 (%2) is not written SIDES:FACE@X,Y, as in 6:3@40,50.</source>
        <translation>En la tirada, el dado %1 (%2) no está escrito como CARAS:VALOR@X,Y, por ejemplo 6:3@40,50.</translation>
    </message>
    <message>
        <source>In the throw, %1 is not a die from d2 to d100 on the table.</source>
        <translation>En la tirada, %1 no es un dado de d2 a d100 que esté sobre la mesa.</translation>
    </message>
    <message>
        <source>In the throw, %1 shows a face that a d%2 lacks.</source>
        <translation>En la tirada, %1 muestra una cara que un d%2 no tiene.</translation>
    </message>
    <message>
        <source>In the throw, %1 overlaps %2: their centres must be %3 mm apart.</source>
        <translation>En la tirada, %1 se solapa con %2: sus centros deben estar a %3 mm.</translation>
    </message>
    <message>
        <source>The party cannot stand in solid rock.</source>
        <translation>El grupo no puede estar en roca maciza.</translation>
    </message>
    <message>
        <source>There is no floor yet for the party to stand on.</source>
        <translation>Aún no hay suelo donde situar al grupo.</translation>
    </message>
    <message>
        <source>The way is barred: %1. Click the door first.</source>
        <translation>El paso está cortado: %1. Haz clic antes en la puerta.</translation>
    </message>
    <message>
        <source>There is no generator “%1”. The generators are %2.</source>
        <translation>No existe el generador «%1». Los generadores son %2.</translation>
    </message>
    <message>
        <source>Arena: %1.</source>
        <translation>Arena: %1.</translation>
    </message>
    <message>
        <source>Arenas, row by row from the north-west: %1.</source>
        <translation>Arenas, fila a fila desde el noroeste: %1.</translation>
    </message>
    <message>
        <source>Encounter: %1</source>
        <translation>Encuentro: %1</translation>
    </message>
    <message>
        <source>%1 is turned.</source>
        <translation>Se gira la pieza «%1».</translation>
    </message>
    <message>
        <source>%1 takes the place of %2.</source>
        <translation>«%1» sustituye a «%2».</translation>
    </message>
    <message>
        <source>“%1” fits no way at this opening. Pick another piece or another exit.</source>
        <translation>«%1» no encaja de ningún modo en esta abertura. Elige otra pieza u otra salida.</translation>
    </message>
    <message>
        <source>A special room: %1.</source>
        <translation>Una sala especial: %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) did not fit, and went back in the deck.</source>
        <translation>
            <numerusform>%n pieza no encajó y volvió al mazo.</numerusform>
            <numerusform>%n piezas no encajaron y volvieron al mazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit, and went back in the deck.</source>
        <translation>De vuelta al mazo por no encajar: %1.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mixto</translation>
    </message>
    <message>
        <source>Arena letters</source>
        <translation>Letras de arena</translation>
    </message>
    <message>
        <source>Show each block&apos;s arena on the GM&apos;s map.</source>
        <translation>Muestra la arena de cada bloque en el mapa del DJ.</translation>
    </message>
    <message>
        <source>Geomorphs</source>
        <translation>Geomorfos</translation>
    </message>
    <message>
        <source>Rooms and hallways from a deck, with doors, loops and encounters.</source>
        <translation>Salas y pasillos de un mazo, con puertas, bucles y encuentros.</translation>
    </message>
    <message>
        <source>Roll openings</source>
        <translation>Tirar aberturas</translation>
    </message>
    <message>
        <source>On sight, a side waits until the party can see it.</source>
        <translation>Con «Al verlas», cada lado espera a que el grupo pueda verlo.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Al momento</translation>
    </message>
    <message>
        <source>On sight</source>
        <translation>Al verlas</translation>
    </message>
    <message>
        <source>An evening&apos;s dungeon</source>
        <translation>Mazmorra para una tarde</translation>
    </message>
    <message>
        <source>The entry room, with stairs from the surface.</source>
        <translation>La sala de entrada, con una escalera desde la superficie.</translation>
    </message>
    <message>
        <source>a d6 for each side, a d6 for each door, a d12 for each block</source>
        <translation>un d6 por lado, un d6 por puerta, un d12 por bloque</translation>
    </message>
    <message>
        <source>No other piece fits there.</source>
        <translation>Ahí no encaja ninguna otra pieza.</translation>
    </message>
    <message>
        <source>That would have walled up the last opening, so one side is kept open.</source>
        <translation>Eso habría tapiado la última abertura, así que un lado queda abierto.</translation>
    </message>
    <message numerus="yes">
        <source>No side is left that could open, so the run ends short of %n area(s).</source>
        <translation>
            <numerusform>No queda ningún lado que pueda abrirse, así que la serie acaba sin llegar a %n zona.</numerusform>
            <numerusform>No queda ningún lado que pueda abrirse, así que la serie acaba sin llegar a %n zonas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A kind of door and a compass point: &quot;locked door north&quot;.</extracomment>
        <translation>%1 al %2</translation>
    </message>
    <message>
        <source>No new way on.</source>
        <translation>Ningún camino nuevo.</translation>
    </message>
    <message>
        <source>Onward: %1.</source>
        <translation>Por delante: %1.</translation>
    </message>
    <message>
        <source>It makes a loop with %1.</source>
        <translation>Forma un bucle con %1.</translation>
    </message>
    <message numerus="yes">
        <source>Out of sight, and not yet rolled: %n side(s).</source>
        <translation>
            <numerusform>Fuera de la vista y aún sin tirar: %n lado.</numerusform>
            <numerusform>Fuera de la vista y aún sin tirar: %n lados.</numerusform>
        </translation>
    </message>
    <message>
        <source>More of %1 comes into sight.</source>
        <translation>Se ve otra parte de %1.</translation>
    </message>
    <message>
        <source>There is no piece “%1”.</source>
        <translation>No existe la pieza «%1».</translation>
    </message>
    <message>
        <source>A piece is one stretch of floor. Select a room, or rooms and the passages that join them.</source>
        <translation>Una pieza es un suelo continuo. Selecciona una sala, o varias con las galerías que las unen.</translation>
    </message>
    <message>
        <source>A piece can be at most %1 squares across.</source>
        <translation>Una pieza puede medir como mucho %1 casillas de lado.</translation>
    </message>
    <message>
        <source>No side of a block comes near enough to that floor to open into it.</source>
        <translation>Ningún lado de bloque queda lo bastante cerca de ese suelo para abrirse a él.</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>angosta</translation>
    </message>
    <message>
        <source>dense</source>
        <translation>densa</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutra</translation>
    </message>
    <message>
        <source>hazardous</source>
        <translation>peligrosa</translation>
    </message>
    <message>
        <source>open</source>
        <comment>arena</comment>
        <translation>abierta</translation>
    </message>
    <message>
        <source>The option %1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>La opción %1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>The option %1 takes one of %2, not “%3”.</source>
        <translation>La opción %1 no admite «%3». Valores posibles: %2.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Fewest areas</source>
        <translation>Mín. de zonas</translation>
    </message>
    <message>
        <source>The last open exit is kept from closing until there are this many areas.</source>
        <translation>La última salida abierta no se cierra hasta que haya este número de zonas.</translation>
    </message>
    <message>
        <source>Most areas</source>
        <translation>Máx. de zonas</translation>
    </message>
    <message>
        <source>Roll to the end stops after this many areas.</source>
        <translation>«Tirar hasta el final» se detiene tras este número de zonas.</translation>
    </message>
    <message>
        <source>Keep within</source>
        <translation>Encajar en</translation>
    </message>
    <message>
        <source>A frame for the whole run, in squares, such as 36x24.</source>
        <translation>Un marco para toda la serie, en casillas, como 36x24.</translation>
    </message>
    <message>
        <source>No frame</source>
        <translation>Sin marco</translation>
    </message>
    <message>
        <source>A4 sheet, 5 mm squares</source>
        <translation>Hoja A4, casillas de 5 mm</translation>
    </message>
    <message>
        <source>Letter sheet, 5 squares to the inch</source>
        <translation>Hoja carta, 5 casillas por pulgada</translation>
    </message>
    <message>
        <source>Battle mat, 36 × 24 in</source>
        <translation>Tapete, 36 × 24 pulg.</translation>
    </message>
    <message>
        <source>Large battle mat, 48 × 36 in</source>
        <translation>Tapete grande, 48 × 36 pulg.</translation>
    </message>
    <message>
        <source>Natural cave</source>
        <translation>Cueva natural</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Mampostería</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>How the walls are drawn.</source>
        <translation>Cómo se dibujan las paredes.</translation>
    </message>
    <message>
        <source>There is no option “%1”. The options are %2.</source>
        <translation>No existe la opción «%1». Las opciones son %2.</translation>
    </message>
    <message>
        <source>The option within takes a size in squares such as 36x24, at least %1 each way, not “%2”.</source>
        <translation>La opción within admite un tamaño en casillas como 36x24, de al menos %1 por lado, no «%2».</translation>
    </message>
    <message>
        <source>No free rock can be reached from this exit.</source>
        <translation>Desde esta salida no se llega a roca libre.</translation>
    </message>
    <message>
        <source>This was drawn by hand, so there is no roll to take again.</source>
        <translation>Esto se dibujó a mano, así que no hay tirada que repetir.</translation>
    </message>
    <message>
        <source>The roll that made this is no longer in the log.</source>
        <translation>La tirada que creó esto ya no está en el diario.</translation>
    </message>
    <message>
        <source>No other shape fits there.</source>
        <translation>Ahí no cabe ninguna otra forma.</translation>
    </message>
    <message>
        <source>This passage has no entry in the key.</source>
        <translation>Esta galería no tiene entrada en la clave.</translation>
    </message>
    <message>
        <source>The contents of %1 are drawn again.</source>
        <translation>Se sortea de nuevo el contenido de %1.</translation>
    </message>
    <message>
        <source>The exit at which this was rolled is no longer there.</source>
        <translation>La salida en la que se tiró esto ya no existe.</translation>
    </message>
    <message>
        <source>Wilderness</source>
        <translation>Tierras salvajes</translation>
    </message>
    <message>
        <source>The map has no area with the id %1.</source>
        <translation>El mapa no tiene ninguna zona con el id %1.</translation>
    </message>
    <message>
        <source>A wilderness has a level of its own, and cannot start at an exit.</source>
        <translation>Las tierras salvajes tienen su propio nivel y no pueden empezar en una salida.</translation>
    </message>
    <message>
        <source>The map has no open exit with the id %1.</source>
        <translation>El mapa no tiene ninguna salida abierta con el id %1.</translation>
    </message>
    <message>
        <source>That run has finished.</source>
        <translation>Esa serie ha terminado.</translation>
    </message>
    <message>
        <source>There is no room to start here within %1 squares.</source>
        <translation>No hay sitio para empezar aquí en %1 casillas.</translation>
    </message>
    <message>
        <source>The frame has no room left behind this exit, so it is closed unrolled.</source>
        <translation>En el marco no queda sitio tras esta salida, así que se cierra sin tirar.</translation>
    </message>
    <message numerus="yes">
        <source>No exit is left, so the run ends short of %n area(s).</source>
        <translation>
            <numerusform>No quedan salidas, así que la serie acaba sin llegar a %n zona.</numerusform>
            <numerusform>No quedan salidas, así que la serie acaba sin llegar a %n zonas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wandering monsters</source>
        <translation>Monstruos errantes</translation>
    </message>
    <message>
        <source>The Fool</source>
        <translation>El Loco</translation>
    </message>
    <message>
        <source>The Magician</source>
        <translation>El Mago</translation>
    </message>
    <message>
        <source>The High Priestess</source>
        <translation>La Sacerdotisa</translation>
    </message>
    <message>
        <source>The Empress</source>
        <translation>La Emperatriz</translation>
    </message>
    <message>
        <source>The Emperor</source>
        <translation>El Emperador</translation>
    </message>
    <message>
        <source>The Hierophant</source>
        <translation>El Hierofante</translation>
    </message>
    <message>
        <source>The Lovers</source>
        <translation>Los Enamorados</translation>
    </message>
    <message>
        <source>The Chariot</source>
        <translation>El Carro</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>La Fuerza</translation>
    </message>
    <message>
        <source>The Hermit</source>
        <translation>El Ermitaño</translation>
    </message>
    <message>
        <source>The Wheel of Fortune</source>
        <translation>La Rueda de la Fortuna</translation>
    </message>
    <message>
        <source>Justice</source>
        <translation>La Justicia</translation>
    </message>
    <message>
        <source>The Hanged Man</source>
        <translation>El Colgado</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>La Muerte</translation>
    </message>
    <message>
        <source>Temperance</source>
        <translation>La Templanza</translation>
    </message>
    <message>
        <source>The Devil</source>
        <translation>El Diablo</translation>
    </message>
    <message>
        <source>The Tower</source>
        <translation>La Torre</translation>
    </message>
    <message>
        <source>The Star</source>
        <translation>La Estrella</translation>
    </message>
    <message>
        <source>The Moon</source>
        <translation>La Luna</translation>
    </message>
    <message>
        <source>The Sun</source>
        <translation>El Sol</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>El Juicio</translation>
    </message>
    <message>
        <source>The World</source>
        <translation>El Mundo</translation>
    </message>
    <message>
        <source>%1 of Clubs</source>
        <translation>%1 de tréboles</translation>
    </message>
    <message>
        <source>%1 of Spades</source>
        <translation>%1 de picas</translation>
    </message>
    <message>
        <source>%1 of Hearts</source>
        <translation>%1 de corazones</translation>
    </message>
    <message>
        <source>%1 of Diamonds</source>
        <translation>%1 de diamantes</translation>
    </message>
    <message>
        <source>%1 of Wands</source>
        <translation>%1 de bastos</translation>
    </message>
    <message>
        <source>%1 of Swords</source>
        <translation>%1 de espadas</translation>
    </message>
    <message>
        <source>%1 of Cups</source>
        <translation>%1 de copas</translation>
    </message>
    <message>
        <source>%1 of Coins</source>
        <translation>%1 de oros</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Sota</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Jota</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballero</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reina</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Rey</translation>
    </message>
    <message>
        <source>a quiet room with a theme of its own</source>
        <translation>una sala tranquila con tema propio</translation>
    </message>
    <message>
        <source>an empty room, or harmless decor</source>
        <translation>una sala vacía o un decorado inofensivo</translation>
    </message>
    <message>
        <source>a major benefit</source>
        <translation>un gran beneficio</translation>
    </message>
    <message>
        <source>a small obstacle, typical of the place</source>
        <translation>un pequeño obstáculo, típico del lugar</translation>
    </message>
    <message>
        <source>something dead, ruined or broken</source>
        <translation>algo muerto, ruinoso o roto</translation>
    </message>
    <message>
        <source>something hidden</source>
        <translation>algo oculto</translation>
    </message>
    <message>
        <source>an ordinary danger</source>
        <translation>un peligro corriente</translation>
    </message>
    <message>
        <source>something odd, outside the plot</source>
        <translation>algo extraño, ajeno a la trama</translation>
    </message>
    <message>
        <source>a danger that is useful once overcome</source>
        <translation>un peligro que resulta útil una vez superado</translation>
    </message>
    <message>
        <source>a clue to handling a Knight</source>
        <translation>una pista para lidiar con un Caballero</translation>
    </message>
    <message>
        <source>useful knowledge of a Queen</source>
        <translation>información útil sobre una Reina</translation>
    </message>
    <message>
        <source>kin to a Queen</source>
        <translation>un pariente de una Reina</translation>
    </message>
    <message>
        <source>a Queen&apos;s servant or possession</source>
        <translation>un sirviente o una posesión de una Reina</translation>
    </message>
    <message>
        <source>a sizeable matter, for help or harm</source>
        <translation>un asunto de peso, para bien o para mal</translation>
    </message>
    <message>
        <source>a major evil at the heart of the plot</source>
        <translation>un gran mal en el centro de la trama</translation>
    </message>
    <message>
        <source>a major evil</source>
        <translation>un gran mal</translation>
    </message>
    <message>
        <source>%1 (a person or monster)</source>
        <translation>%1 (persona o monstruo)</translation>
    </message>
    <message>
        <source>%1 (a creature and a thing)</source>
        <translation>%1 (una criatura y una cosa)</translation>
    </message>
    <message>
        <source>%1 (a feature or object)</source>
        <translation>%1 (elemento u objeto)</translation>
    </message>
    <message>
        <source>There is no card on the start.</source>
        <translation>En el inicio no hay carta.</translation>
    </message>
    <message>
        <source>A card lying face down</source>
        <translation>Una carta boca abajo</translation>
    </message>
    <message>
        <source>%1 is turned round.</source>
        <translation>Se gira la carta «%1».</translation>
    </message>
    <message>
        <source>%1 changes places with %2.</source>
        <translation>«%1» cambia de sitio con «%2».</translation>
    </message>
    <message>
        <source>The secret doors are placed once every card has been turned.</source>
        <translation>Las puertas secretas se colocan cuando se han descubierto todas las cartas.</translation>
    </message>
    <message>
        <source>A secret door there would open no way to a cut-off group.</source>
        <translation>Una puerta secreta ahí no daría paso a ningún grupo aislado.</translation>
    </message>
    <message>
        <source>A secret door is moved.</source>
        <translation>Se mueve una puerta secreta.</translation>
    </message>
    <message>
        <source>A spread of %1 × %2 does not go within %3 squares. Use fewer columns or rows.</source>
        <translation>Una tirada de %1 × %2 no cabe en %3 casillas. Usa menos columnas o filas.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1, reversed: %2.</source>
        <translation>%1, del revés: %2.</translation>
    </message>
    <message>
        <source>So near the start it only stirs; it wakes fully when the party next passes.</source>
        <translation>Tan cerca del inicio solo se remueve; despierta del todo cuando el grupo vuelve a pasar.</translation>
    </message>
    <message>
        <source>So near the start it is only glimpsed, and withdraws to a far, empty room until the party has gone deep.</source>
        <translation>Tan cerca del inicio solo se deja entrever, y se retira a una sala lejana y vacía hasta que el grupo se haya adentrado.</translation>
    </message>
    <message>
        <source>To thin the crowd, make it mere vermin: %1.</source>
        <translation>Para que no haya tanta gente, déjalo en simples alimañas: %1.</translation>
    </message>
    <message>
        <source>someone long gone</source>
        <translation>alguien que se fue hace mucho</translation>
    </message>
    <message>
        <source>a hall now lost</source>
        <translation>un salón ya perdido</translation>
    </message>
    <message>
        <source>Nothing that is still of use.</source>
        <translation>Nada que aún sirva.</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>la sala %1</translation>
    </message>
    <message>
        <source>It concerns %1, in %2.</source>
        <translation>Tiene que ver con %1, en %2.</translation>
    </message>
    <message>
        <source>%1, in room %2.</source>
        <translation>%1, en la sala %2.</translation>
    </message>
    <message>
        <source>Each of these has followers, and would gladly see the party turned on the others.</source>
        <translation>Cada cual tiene sus seguidores y vería con gusto que el grupo se volviera contra los demás.</translation>
    </message>
    <message>
        <source>Rival factions</source>
        <translation>Facciones rivales</translation>
    </message>
    <message>
        <source>The spread has %1 places, but a grid of %2 × %3 has %4.</source>
        <translation>La tirada tiene %1 posiciones, pero una cuadrícula de %2 × %3 tiene %4.</translation>
    </message>
    <message>
        <source>A spread has exactly one - for the start, but this has %1.</source>
        <translation>Una tirada lleva exactamente un - para el inicio, pero esta tiene %1.</translation>
    </message>
    <message>
        <source>“%1” in the spread is not a card. Write cards as 3W, QSr, 10P or M16.</source>
        <translation>En la tirada, «%1» no es una carta. Escribe las cartas como 3W, QSr, 10P o M16.</translation>
    </message>
    <message>
        <source>“%1” is not in a deck of playing cards.</source>
        <translation>«%1» no está en la baraja francesa.</translation>
    </message>
    <message>
        <source>The card %1 is in the spread twice.</source>
        <translation>La carta %1 aparece dos veces en la tirada.</translation>
    </message>
    <message>
        <source>A deck of playing cards has no major arcana for the option quiet.</source>
        <translation>La baraja francesa no tiene arcanos mayores para la opción quiet.</translation>
    </message>
    <message>
        <source>A spread needs a place for at least one card beside the start.</source>
        <translation>Una tirada necesita sitio para al menos una carta además del inicio.</translation>
    </message>
    <message>
        <source>A grid of %1 places needs %2 cards beside the start, but the deck has only %3.</source>
        <translation>Una cuadrícula de %1 posiciones necesita %2 cartas además del inicio, pero la baraja solo tiene %3.</translation>
    </message>
    <message>
        <source>The option start takes a column and a row from 0,0 to %1,%2, not “%3”.</source>
        <translation>La opción start admite una columna y una fila de 0,0 a %1,%2, no «%3».</translation>
    </message>
    <message>
        <source>The cards of this spread are damaged.</source>
        <translation>Las cartas de esta tirada están dañadas.</translation>
    </message>
    <message>
        <source>Tarot</source>
        <translation>Tarot</translation>
    </message>
    <message>
        <source>A spread of cards: their facing makes the halls, their reading the key.</source>
        <translation>Una tirada de cartas: su orientación da las salas; su lectura, la clave.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baraja</translation>
    </message>
    <message>
        <source>The full deck adds the 22 major arcana as quiet rooms.</source>
        <translation>La baraja completa añade los 22 arcanos mayores como salas tranquilas.</translation>
    </message>
    <message>
        <source>Minor arcana</source>
        <translation>Arcanos menores</translation>
    </message>
    <message>
        <source>Full tarot</source>
        <translation>Tarot completo</translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation>Baraja francesa</translation>
    </message>
    <message>
        <source>Quiet rooms</source>
        <translation>Salas tranquilas</translation>
    </message>
    <message>
        <source>How many major arcana to shuffle into the minor ones.</source>
        <translation>Cuántos arcanos mayores se barajan con los menores.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Places across.</source>
        <translation>Posiciones a lo ancho.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Places down.</source>
        <translation>Posiciones a lo alto.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The empty place as column,row from 0, such as 4,2. By default the centre, or the near edge when joined to a map.</source>
        <translation>La posición vacía, como columna,fila desde 0; por ejemplo, 4,2. Por defecto es el centro, o el borde más cercano si se une a un mapa.</translation>
    </message>
    <message>
        <source>Real deal</source>
        <translation>Cartas reales</translation>
    </message>
    <message>
        <source>Your own cards, row by row: 3W,QSr,10P,-,NC. Ranks A, 2-10, P, N, Q, K; suits W, S, C, P; r is reversed; - is the start.</source>
        <translation>Tus propias cartas, fila a fila: 3W,QSr,10P,-,NC. Valores: A, 2-10, P (sota), N (caballero), Q (reina), K (rey); palos: W (bastos), S (espadas), C (copas), P (oros); r es del revés; - es el inicio.</translation>
    </message>
    <message>
        <source>Cut-off groups</source>
        <translation>Grupos aislados</translation>
    </message>
    <message>
        <source>A lone card always lies behind a secret door.</source>
        <translation>Una carta suelta siempre queda tras una puerta secreta.</translation>
    </message>
    <message>
        <source>Secret doors</source>
        <translation>Puertas secretas</translation>
    </message>
    <message>
        <source>Ordinary doors</source>
        <translation>Puertas normales</translation>
    </message>
    <message>
        <source>Draw as</source>
        <translation>Dibujar como</translation>
    </message>
    <message>
        <source>What stands for each card.</source>
        <translation>Qué representa a cada carta.</translation>
    </message>
    <message>
        <source>Varied chambers</source>
        <translation>Cámaras variadas</translation>
    </message>
    <message>
        <source>Label rooms</source>
        <translation>Rotular salas</translation>
    </message>
    <message>
        <source>What marks a room on the map.</source>
        <translation>Qué identifica una sala en el mapa.</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Por número</translation>
    </message>
    <message>
        <source>By card</source>
        <translation>Por carta</translation>
    </message>
    <message>
        <source>Sort the key</source>
        <translation>Ordenar la clave</translation>
    </message>
    <message>
        <source>The order of the rooms in the key.</source>
        <translation>El orden de las salas en la clave.</translation>
    </message>
    <message>
        <source>By suit</source>
        <translation>Por palo</translation>
    </message>
    <message>
        <source>In reading order</source>
        <translation>En orden de lectura</translation>
    </message>
    <message>
        <source>A small spread</source>
        <translation>Una tirada pequeña</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) lie face down round the start.</source>
        <translation>
            <numerusform>Hay %n carta boca abajo en torno al inicio.</numerusform>
            <numerusform>Hay %n cartas boca abajo en torno al inicio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every room can be reached as the cards lie.</source>
        <translation>Tal como están las cartas, se puede llegar a todas las salas.</translation>
    </message>
    <message numerus="yes">
        <source>%n cut-off group(s) each get a door, so that every room can be found.</source>
        <translation>
            <numerusform>%n grupo aislado recibe una puerta, para que se puedan encontrar todas las salas.</numerusform>
            <numerusform>%n grupos aislados reciben una puerta cada uno, para que se puedan encontrar todas las salas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reading is in the key.</source>
        <translation>La lectura está en la clave.</translation>
    </message>
    <message>
        <source>A way up leads to %1.</source>
        <translation>Una subida lleva a %1.</translation>
    </message>
    <message>
        <source>A way down leads to %1.</source>
        <translation>Una bajada lleva a %1.</translation>
    </message>
    <message>
        <source>A door %1 leads to %2.</source>
        <translation>Una puerta al %1 lleva a %2.</translation>
    </message>
    <message>
        <source>The %1 wall has no room for another door.</source>
        <translation>En la pared %1 no cabe otra puerta.</translation>
    </message>
    <message>
        <source>It is cut down to the free rock: %1.</source>
        <translation>Se recorta a la roca libre: %1.</translation>
    </message>
    <message>
        <source>What is kept here serves %1.</source>
        <translation>Lo que se guarda aquí abastece a %1.</translation>
    </message>
    <message>
        <source>a tunnel</source>
        <translation>un túnel</translation>
    </message>
    <message>
        <source>a littered room</source>
        <translation>una sala llena de desechos</translation>
    </message>
    <message>
        <source>a room open above or below</source>
        <translation>una sala abierta por arriba o por abajo</translation>
    </message>
    <message>
        <source>a water source</source>
        <translation>una fuente de agua</translation>
    </message>
    <message>
        <source>a way up or down</source>
        <translation>una subida o bajada</translation>
    </message>
    <message>
        <source>a memorial</source>
        <translation>un lugar conmemorativo</translation>
    </message>
    <message>
        <source>kennels or stalls</source>
        <translation>unas perreras o cuadras</translation>
    </message>
    <message>
        <source>a store</source>
        <translation>un almacén</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>unas celdas</translation>
    </message>
    <message>
        <source>a kitchen</source>
        <translation>una cocina</translation>
    </message>
    <message>
        <source>living quarters</source>
        <translation>unos aposentos</translation>
    </message>
    <message>
        <source>a guard post</source>
        <translation>un puesto de guardia</translation>
    </message>
    <message>
        <source>a weapon store</source>
        <translation>una armería</translation>
    </message>
    <message>
        <source>a gallows or block</source>
        <translation>una horca o un tajo</translation>
    </message>
    <message>
        <source>a place of worship</source>
        <translation>un lugar de culto</translation>
    </message>
    <message>
        <source>a smithy</source>
        <translation>una herrería</translation>
    </message>
    <message>
        <source>a room of books</source>
        <translation>una biblioteca</translation>
    </message>
    <message>
        <source>a wizard&apos;s workroom</source>
        <translation>un gabinete de mago</translation>
    </message>
    <message>
        <source>a room with no floor</source>
        <translation>una sala sin suelo</translation>
    </message>
    <message>
        <source>a larder</source>
        <translation>una despensa</translation>
    </message>
    <message>
        <source>a farm or pens</source>
        <translation>una granja o unos corrales</translation>
    </message>
    <message>
        <source>a lair or quarters</source>
        <translation>una guarida o unos aposentos</translation>
    </message>
    <message>
        <source>a special store</source>
        <translation>un almacén especial</translation>
    </message>
    <message>
        <source>a monument</source>
        <translation>un monumento</translation>
    </message>
    <message>
        <source>a death trap</source>
        <translation>una trampa mortal</translation>
    </message>
    <message>
        <source>a drowning hole</source>
        <translation>un pozo de ahogamiento</translation>
    </message>
    <message>
        <source>a workshop</source>
        <translation>un taller</translation>
    </message>
    <message>
        <source>a wrecked room</source>
        <translation>una sala destrozada</translation>
    </message>
    <message>
        <source>The tunnel is too short for its exit to %1.</source>
        <translation>El túnel es demasiado corto para su salida a %1.</translation>
    </message>
    <message>
        <source>The exit to %1 would lead into mapped ground, so it changes side.</source>
        <translation>La salida a %1 daría a terreno ya dibujado, así que cambia de lado.</translation>
    </message>
    <message>
        <source>At its sides: %1.</source>
        <translation>A los lados: %1.</translation>
    </message>
    <message>
        <source>At its end: %1.</source>
        <translation>Al fondo: %1.</translation>
    </message>
    <message>
        <source>%1 %2 to %3</source>
        <translation>%1 al %2 hacia %3</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>abertura</translation>
    </message>
    <message>
        <source>With both sides taken, one exit opens into %1.</source>
        <translation>Con ambos lados ocupados, una salida da a %1.</translation>
    </message>
    <message>
        <source>With both sides taken, one exit is only a blind arch.</source>
        <translation>Con ambos lados ocupados, una salida es solo un arco ciego.</translation>
    </message>
    <message>
        <source>Alcove: %1</source>
        <translation>Nicho: %1</translation>
    </message>
    <message>
        <source>With both sides taken, one exit is only an alcove.</source>
        <translation>Con ambos lados ocupados, una salida es solo un nicho.</translation>
    </message>
    <message>
        <source>The tunnel runs %1 into mapped ground, and joins %2.</source>
        <translation>El túnel avanza hacia el %1 hasta terreno ya dibujado y se une a %2.</translation>
    </message>
    <message>
        <source>d6 tunnels</source>
        <translation>Túneles d6</translation>
    </message>
    <message>
        <source>Three dice for each 60 ft of tunnel, and a purpose behind every door.</source>
        <translation>Tres dados por cada 60 pies de túnel, y un propósito tras cada puerta.</translation>
    </message>
    <message>
        <source>Side of exits</source>
        <translation>Lado de las salidas</translation>
    </message>
    <message>
        <source>Odd is north or west; even is south or east.</source>
        <translation>Impar es norte u oeste; par, sur o este.</translation>
    </message>
    <message>
        <source>By the dark die, then by turns</source>
        <translation>Por el dado oscuro, luego alternando</translation>
    </message>
    <message>
        <source>A fresh d6 for each</source>
        <translation>Un d6 nuevo para cada una</translation>
    </message>
    <message>
        <source>My pick, or the freer side</source>
        <translation>A mi elección, o el lado más libre</translation>
    </message>
    <message>
        <source>Each by its own face</source>
        <translation>Cada una por su cara</translation>
    </message>
    <message>
        <source>By the first face, then by turns</source>
        <translation>Por la primera cara, luego alternando</translation>
    </message>
    <message>
        <source>By the dark die, with flips</source>
        <translation>Por el dado oscuro, con inversiones</translation>
    </message>
    <message>
        <source>By the lowest die (glyphs)</source>
        <translation>Por el dado más bajo (glifos)</translation>
    </message>
    <message>
        <source>Junctions lead to</source>
        <translation>Los cruces dan a</translation>
    </message>
    <message>
        <source>With only tunnels, the map never ends.</source>
        <translation>Solo con túneles, el mapa no acaba nunca.</translation>
    </message>
    <message>
        <source>What their dice say</source>
        <translation>Lo que digan sus dados</translation>
    </message>
    <message>
        <source>More tunnels</source>
        <translation>Más túneles</translation>
    </message>
    <message>
        <source>Dice for room exits</source>
        <translation>Dados de salidas</translation>
    </message>
    <message>
        <source>How many d6 each chamber rolls for further exits.</source>
        <translation>Cuántos d6 tira cada cámara para tener más salidas.</translation>
    </message>
    <message>
        <source>This is the last open exit, so it leads to a tunnel, not to %1.</source>
        <translation>Es la última salida abierta, así que lleva a un túnel y no a %1.</translation>
    </message>
    <message>
        <source>Mapped ground now lies behind this exit, so it opens into %1.</source>
        <translation>Tras esta salida ya hay terreno dibujado, así que da a %1.</translation>
    </message>
    <message>
        <source>3d6 as they lie, which is dark (1-3), 3d6 for the junction</source>
        <translation>3d6 según caen, cuál es el oscuro (1-3), 3d6 para el cruce</translation>
    </message>
    <message>
        <source>a d6 for size, a d6 for an exit, 2d6 for beyond it</source>
        <translation>un d6 para el tamaño, un d6 para una salida, 2d6 para lo que hay detrás</translation>
    </message>
    <message>
        <source>A river rises here.</source>
        <translation>Aquí nace un río.</translation>
    </message>
    <message>
        <source>A new river runs through.</source>
        <translation>Lo atraviesa un río nuevo.</translation>
    </message>
    <message>
        <source>A spring feeds a pool here.</source>
        <translation>Aquí un manantial alimenta una laguna.</translation>
    </message>
    <message>
        <source>The river forks.</source>
        <translation>El río se bifurca.</translation>
    </message>
    <message>
        <source>The river cuts a gorge.</source>
        <translation>El río excava una garganta.</translation>
    </message>
    <message>
        <source>The river sinks underground.</source>
        <translation>El río se hunde bajo tierra.</translation>
    </message>
    <message>
        <source>The river rises here, from a spring or tarn.</source>
        <translation>El río nace aquí, de un manantial o una laguna de montaña.</translation>
    </message>
    <message>
        <source>The river widens into a lake.</source>
        <translation>El río se ensancha en un lago.</translation>
    </message>
    <message>
        <source>The river spreads into a swamp.</source>
        <translation>El río se extiende en un pantano.</translation>
    </message>
    <message>
        <source>The river falls in a cataract.</source>
        <translation>El río cae en una catarata.</translation>
    </message>
    <message>
        <source>%1, entered from %2: %3.</source>
        <translation>%1, entrando desde %2: %3.</translation>
    </message>
    <message>
        <source>%1, the party&apos;s base: %2.</source>
        <translation>%1, la base del grupo: %2.</translation>
    </message>
    <message>
        <source>Columns and rows of hexes round the first, such as 20x14.</source>
        <translation>Columnas y filas de hexágonos en torno al primero, como 20x14.</translation>
    </message>
    <message>
        <source>Hex wilderness</source>
        <translation>Tierras por hexágonos</translation>
    </message>
    <message>
        <source>Most hexes</source>
        <translation>Máx. de hexágonos</translation>
    </message>
    <message>
        <source>Hexes at the start</source>
        <translation>Hexágonos iniciales</translation>
    </message>
    <message>
        <source>One is the party&apos;s base; more make a frontier from west to east.</source>
        <translation>Uno es la base del grupo; varios forman una frontera de oeste a este.</translation>
    </message>
    <message>
        <source>Rivers at the start</source>
        <translation>Ríos iniciales</translation>
    </message>
    <message>
        <source>Each has a town on it.</source>
        <translation>Cada uno tiene una ciudad a su orilla.</translation>
    </message>
    <message>
        <source>Home elevation</source>
        <translation>Relieve de la base</translation>
    </message>
    <message>
        <source>Set it, or roll it.</source>
        <translation>Elígelo o tíralo.</translation>
    </message>
    <message>
        <source>Home vegetation</source>
        <translation>Vegetación de la base</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>As written, most land far from home is mountains.</source>
        <translation>Según las reglas, casi todo lo que queda lejos de la base son montañas.</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>Ascenso</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>More vegetation</source>
        <translation>Más vegetación</translation>
    </message>
    <message>
        <source>Adds sparse land, and bog, swamp and rainforest.</source>
        <translation>Añade tierra rala, turbera, pantano y selva.</translation>
    </message>
    <message>
        <source>Roll for water</source>
        <translation>Tirar el agua</translation>
    </message>
    <message>
        <source>Lakes and wetland, on low or flat land.</source>
        <translation>Lagos y humedales, en tierras bajas o llanas.</translation>
    </message>
    <message>
        <source>In every hex</source>
        <translation>En cada hexágono</translation>
    </message>
    <message>
        <source>Only at the start</source>
        <translation>Solo al principio</translation>
    </message>
    <message>
        <source>Rivers run</source>
        <translation>Los ríos van</translation>
    </message>
    <message>
        <source>Along the hexes&apos; sides, or through their middles.</source>
        <translation>Por los lados de los hexágonos o por su centro.</translation>
    </message>
    <message>
        <source>Along edges</source>
        <translation>Por los bordes</translation>
    </message>
    <message>
        <source>Through centres</source>
        <translation>Por el centro</translation>
    </message>
    <message>
        <source>River table</source>
        <translation>Tabla de ríos</translation>
    </message>
    <message>
        <source>The second adds lakes, swamps, cataracts, springs and sinks.</source>
        <translation>La segunda añade lagos, pantanos, cataratas, manantiales y sumideros.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primera</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segunda</translation>
    </message>
    <message>
        <source>Hex tops</source>
        <translation>Tope del hexágono</translation>
    </message>
    <message>
        <source>For a new level; the Level menu changes it later.</source>
        <translation>Para un nivel nuevo; después se cambia en el menú Nivel.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Pointed</source>
        <translation>En punta</translation>
    </message>
    <message>
        <source>Miles to the hex</source>
        <translation>Millas por hexágono</translation>
    </message>
    <message>
        <source>A varied campaign</source>
        <translation>Una campaña variada</translation>
    </message>
    <message>
        <source>Every hex within the frame is known.</source>
        <translation>Ya se conocen todos los hexágonos del marco.</translation>
    </message>
    <message>
        <source>That hex is known already.</source>
        <translation>Ese hexágono ya se conoce.</translation>
    </message>
    <message>
        <source>a d6 each for elevation, vegetation, water, rivers</source>
        <translation>un d6 para cada cosa: relieve, vegetación, agua, ríos</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB.</source>
        <translation>descomprimido supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 entries.</source>
        <translation>supera el límite de %L1 entradas.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>el archivo está vacío.</translation>
    </message>
    <message>
        <source>the file is damaged or cut short.</source>
        <translation>el archivo está dañado o incompleto.</translation>
    </message>
    <message>
        <source>it is %1, not a Pipdelve file.</source>
        <translation>es %1, no un archivo de Pipdelve.</translation>
    </message>
    <message>
        <source>it is not a Pipdelve file.</source>
        <translation>no es un archivo de Pipdelve.</translation>
    </message>
    <message>
        <source>it could not be compressed.</source>
        <translation>no se pudo comprimir.</translation>
    </message>
    <message>
        <source>its entry “%1” is damaged.</source>
        <translation>su entrada «%1» está dañada.</translation>
    </message>
    <message>
        <source>The picture would be %L1 × %L2 pixels or more, past the limit of %L3 a side and %4 gigapixels.</source>
        <translation>La imagen tendría %L1 × %L2 píxeles o más, por encima del límite de %L3 por lado y %4 gigapíxeles.</translation>
    </message>
    <message>
        <source>The page would be %1 × %2 in or more, past the limit of %3 in a side.</source>
        <translation>La página mediría %1 × %2 pulgadas o más, por encima del límite de %3 pulgadas por lado.</translation>
    </message>
    <message>
        <source>There is nothing to export: the party has seen nothing here yet.</source>
        <translation>No hay nada que exportar: el grupo aún no ha visto nada aquí.</translation>
    </message>
    <message>
        <source>There is nothing to export: the players can reach nothing here without finding a secret.</source>
        <translation>No hay nada que exportar: aquí los jugadores no llegan a nada sin descubrir un secreto.</translation>
    </message>
    <message>
        <source>There is nothing to export: the level is empty.</source>
        <translation>No hay nada que exportar: el nivel está vacío.</translation>
    </message>
    <message>
        <source>Area %1</source>
        <translation>Zona %1</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Sala %1</translation>
    </message>
    <message>
        <source>There is nothing to export: there are passages here, but no room.</source>
        <translation>No hay nada que exportar: aquí hay galerías, pero ninguna sala.</translation>
    </message>
    <message>
        <source>That comes to %L1 pages or more, past the limit of %L2.</source>
        <translation>Serían %L1 páginas o más, por encima del límite de %L2.</translation>
    </message>
    <message>
        <source>No installed font has these letters, so they will be missing: %1</source>
        <translation>Ninguna fuente instalada tiene estas letras, así que faltarán: %1</translation>
    </message>
    <message>
        <source>The name “%1” does not end in a format that can be exported: .%2.</source>
        <translation>El nombre «%1» no termina en un formato que se pueda exportar: .%2.</translation>
    </message>
    <message>
        <source>A square on paper is from 1 mm to 1,000 mm.</source>
        <translation>En papel, una casilla mide de 1 mm a 1000 mm.</translation>
    </message>
    <message>
        <source>A Universal VTT file holds one dungeon level. Choose one, or export a picture.</source>
        <translation>Un archivo Universal VTT contiene un solo nivel de mazmorra. Elige uno o exporta una imagen.</translation>
    </message>
    <message>
        <source>Room %1 has no floor of its own.</source>
        <translation>La sala %1 no tiene suelo propio.</translation>
    </message>
    <message>
        <source>The entrance at %1, %2 is not on the floor.</source>
        <translation>La entrada en %1, %2 no está sobre el suelo.</translation>
    </message>
    <message>
        <source>The column or the stairs at %1, %2 would be in solid rock.</source>
        <translation>La columna o la escalera en %1, %2 quedaría en roca maciza.</translation>
    </message>
    <message>
        <source>Notes with no place on the map</source>
        <translation>Notas sin lugar en el mapa</translation>
    </message>
    <message>
        <source>The grid of hexes has become one of squares.</source>
        <translation>La rejilla de hexágonos ha pasado a ser de casillas.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«%1» no es ninguno de estos valores: %2.</translation>
    </message>
    <message>
        <source>row %1 of its cells is no list.</source>
        <translation>la fila %1 de sus celdas no es una lista.</translation>
    </message>
    <message>
        <source>a cell in row %1 is no number.</source>
        <translation>una celda de la fila %1 no es un número.</translation>
    </message>
    <message>
        <source>History: %1</source>
        <translation>Historia: %1</translation>
    </message>
    <message>
        <source>Size: %1</source>
        <translation>Tamaño: %1</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Paredes: %1</translation>
    </message>
    <message>
        <source>Floor: %1</source>
        <translation>Suelo: %1</translation>
    </message>
    <message>
        <source>Temperature: %1</source>
        <translation>Temperatura: %1</translation>
    </message>
    <message>
        <source>Light: %1</source>
        <translation>Luz: %1</translation>
    </message>
    <message>
        <source>In general</source>
        <translation>En general</translation>
    </message>
    <message>
        <source>it is cut short in line %1.</source>
        <translation>se corta en la línea %1.</translation>
    </message>
    <message>
        <source>“%1” in line %2, column %3 is no code of donjon&apos;s.</source>
        <translation>«%1», en la línea %2, columna %3, no es un código de donjon.</translation>
    </message>
    <message>
        <source>it seems to be %1, but %2</source>
        <translation>parece ser %1, pero %2</translation>
    </message>
    <message>
        <source>a dungeon from Watabou</source>
        <translation>una mazmorra de Watabou</translation>
    </message>
    <message>
        <source>a dungeon from donjon</source>
        <translation>una mazmorra de donjon</translation>
    </message>
    <message>
        <source>it is a Universal VTT file, which Pipdelve writes but does not read.</source>
        <translation>es un archivo Universal VTT, que Pipdelve escribe pero no lee.</translation>
    </message>
    <message>
        <source>it is JSON, but has neither Watabou&apos;s “rects” nor donjon&apos;s “cell_bit” and “cells”.</source>
        <translation>es JSON, pero no tiene ni los «rects» de Watabou ni los «cell_bit» y «cells» de donjon.</translation>
    </message>
    <message>
        <source>it is %1, not a dungeon from Watabou or donjon.</source>
        <translation>es %1, no una mazmorra de Watabou o donjon.</translation>
    </message>
    <message>
        <source>a grid from donjon</source>
        <translation>una cuadrícula de donjon</translation>
    </message>
    <message>
        <source>it is neither JSON from Watabou or donjon, nor a grid of donjon&apos;s codes.</source>
        <translation>no es ni JSON de Watabou o donjon ni una cuadrícula de códigos de donjon.</translation>
    </message>
    <message>
        <source>the dungeon in it has no floor.</source>
        <translation>la mazmorra que contiene no tiene suelo.</translation>
    </message>
    <message>
        <source>Its squares were of %L1 ft, and now have this map&apos;s %L2 ft.</source>
        <translation>Sus casillas eran de %L1 pies y ahora tienen los %L2 pies de este mapa.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot import “%1”: %2</source>
        <translation>No se puede importar «%1»: %2</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 squares of floor.</source>
        <translation>supera el límite de %L1 casillas de suelo.</translation>
    </message>
    <message>
        <source>a whole number is missing for “%1”.</source>
        <translation>falta un número entero para «%1».</translation>
    </message>
    <message>
        <source>Nothing can lie more than %L1 squares from the origin.</source>
        <translation>Nada puede estar a más de %L1 casillas del origen.</translation>
    </message>
    <message>
        <source>The door at %1, %2 has no wall to stand in.</source>
        <translation>La puerta en %1, %2 no tiene pared donde ponerse.</translation>
    </message>
    <message>
        <source>a number is missing.</source>
        <translation>falta un número.</translation>
    </message>
    <message>
        <source>A shape has no size.</source>
        <translation>Una forma no tiene tamaño.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>The door at %1, %2 is of an unknown type, and has become a plain door.</source>
        <translation>La puerta en %1, %2 es de un tipo desconocido y ha pasado a ser una puerta normal.</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>La historia</translation>
    </message>
    <message>
        <source>its text is cut short or damaged.</source>
        <translation>su texto está incompleto o dañado.</translation>
    </message>
    <message>
        <source>a part of it would take more than the limit of %1 MB to read.</source>
        <translation>leer una de sus partes superaría el límite de %1 MB.</translation>
    </message>
    <message>
        <source>it is nested too deeply.</source>
        <translation>tiene demasiados niveles de anidamiento.</translation>
    </message>
    <message>
        <source>it is cut short or damaged, at byte %L1.</source>
        <translation>está incompleto o dañado, en el byte %L1.</translation>
    </message>
    <message>
        <source>it is damaged at byte %L1: %2.</source>
        <translation>está dañado en el byte %L1: %2.</translation>
    </message>
    <message>
        <source>a number is far too large.</source>
        <translation>un número es demasiado grande.</translation>
    </message>
    <message>
        <source>a whole number is missing.</source>
        <translation>falta un número entero.</translation>
    </message>
    <message>
        <source>true or false is missing.</source>
        <translation>falta true o false.</translation>
    </message>
    <message>
        <source>a text is missing.</source>
        <translation>falta un texto.</translation>
    </message>
    <message>
        <source>a list is missing.</source>
        <translation>falta una lista.</translation>
    </message>
    <message>
        <source>an object is missing.</source>
        <translation>falta un objeto.</translation>
    </message>
    <message>
        <source>a hexadecimal number is missing.</source>
        <translation>falta un número hexadecimal.</translation>
    </message>
    <message>
        <source>the thing with the id %1 does not fit what it is joined to.</source>
        <translation>el elemento con el id %1 no encaja con aquello a lo que está unido.</translation>
    </message>
    <message>
        <source>the thing with the id %1 refers to the id %2, which is missing.</source>
        <translation>el elemento con el id %1 remite al id %2, que no existe.</translation>
    </message>
    <message>
        <source>the symbol or picture “%1” is missing.</source>
        <translation>falta el símbolo o la imagen «%1».</translation>
    </message>
    <message>
        <source>the party or one of its lights is nowhere on the map.</source>
        <translation>el grupo o una de sus luces no está en ningún lugar del mapa.</translation>
    </message>
    <message>
        <source>the piece “%1” has no sound blocks, sides or floor.</source>
        <translation>la pieza «%1» no tiene bloques, lados o suelo válidos.</translation>
    </message>
    <message>
        <source>it has no level.</source>
        <translation>no tiene ningún nivel.</translation>
    </message>
    <message>
        <source>its squares have no size.</source>
        <translation>sus casillas no tienen tamaño.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>No se puede abrir «%1»: %2</translation>
    </message>
    <message>
        <source>it is a pack of tables and pieces, not a map.</source>
        <translation>es un paquete de tablas y piezas, no un mapa.</translation>
    </message>
    <message>
        <source>it is a map, not a pack.</source>
        <translation>es un mapa, no un paquete.</translation>
    </message>
    <message>
        <source>it is a zip archive, but not a Pipdelve file: it has no %1.</source>
        <translation>es un archivo zip, pero no de Pipdelve: no contiene %1.</translation>
    </message>
    <message>
        <source>it was saved by a newer Pipdelve, in format %1. This one reads format %2.</source>
        <translation>lo guardó un Pipdelve más reciente, en el formato %1. Este lee el formato %2.</translation>
    </message>
    <message>
        <source>%1 has no format number.</source>
        <translation>%1 no tiene número de formato.</translation>
    </message>
    <message>
        <source>it is damaged at %1: %2</source>
        <translation>está dañado en %1: %2</translation>
    </message>
    <message>
        <source>A map cannot use more than %L1 ids.</source>
        <translation>Un mapa no puede usar más de %L1 ids.</translation>
    </message>
    <message>
        <source>the id %1 is out of range.</source>
        <translation>el id %1 está fuera de rango.</translation>
    </message>
    <message>
        <source>its list of %1 is missing.</source>
        <translation>falta su lista de %1.</translation>
    </message>
    <message>
        <source>the id %1 is used twice.</source>
        <translation>el id %1 se usa dos veces.</translation>
    </message>
    <message>
        <source>Monsters:</source>
        <translation>Monstruos:</translation>
    </message>
    <message>
        <source>Treasure:</source>
        <translation>Tesoro:</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>No se pudo codificar la imagen.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %L1 × %L2 pixels.</source>
        <translation>No hay memoria suficiente para una imagen de %L1 × %L2 píxeles.</translation>
    </message>
    <message>
        <source>%1 long, %2 wide</source>
        <translation>%1 de largo, %2 de ancho</translation>
    </message>
    <message>
        <source>passage</source>
        <translation>galería</translation>
    </message>
    <message>
        <source>secret %1</source>
        <translation>%1 (secreta)</translation>
    </message>
    <message>
        <source>Monsters: %1</source>
        <translation>Monstruos: %1</translation>
    </message>
    <message>
        <source>Treasure: %1</source>
        <translation>Tesoro: %1</translation>
    </message>
    <message>
        <source>way out %1</source>
        <translation>salida al exterior por el %1</translation>
    </message>
    <message>
        <source>crack %1</source>
        <translation>grieta al %1</translation>
    </message>
    <message>
        <source>%1 %2, unexplored</source>
        <translation>%1 al %2, sin explorar</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 ft</source>
        <translation>%1 pies</translation>
    </message>
    <message>
        <source>doorway</source>
        <translation>arcada</translation>
    </message>
    <message>
        <source>open door</source>
        <translation>puerta abierta</translation>
    </message>
    <message>
        <source>door</source>
        <translation>puerta</translation>
    </message>
    <message>
        <source>door jammed open</source>
        <translation>puerta abierta y atascada</translation>
    </message>
    <message>
        <source>door jammed shut</source>
        <translation>puerta cerrada y atascada</translation>
    </message>
    <message>
        <source>locked door</source>
        <translation>puerta cerrada con llave</translation>
    </message>
    <message>
        <source>heavy door</source>
        <translation>puerta pesada</translation>
    </message>
    <message>
        <source>barred door</source>
        <translation>puerta atrancada</translation>
    </message>
    <message>
        <source>portcullis</source>
        <translation>reja levadiza</translation>
    </message>
    <message>
        <source>trapped %1</source>
        <translation>%1 con trampa</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>%L1 km</source>
        <translation>%L1 km</translation>
    </message>
    <message>
        <source>%L1 miles</source>
        <translation>%L1 millas</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Hilly</source>
        <translation>Ondulado</translation>
    </message>
    <message>
        <source>Mountainous</source>
        <translation>Montañoso</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Rala</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>land</comment>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>woods</comment>
        <translation>Mixta</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Bog, swamp or rainforest</source>
        <translation>Turbera, pantano o selva</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>Seco</translation>
    </message>
    <message>
        <source>Wetland</source>
        <translation>Humedal</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>Meseta</translation>
    </message>
    <message>
        <source>Rugged</source>
        <translation>Escarpado</translation>
    </message>
    <message>
        <source>Lately burned</source>
        <translation>Recién quemado</translation>
    </message>
    <message>
        <source>Lately flooded</source>
        <translation>Recién inundado</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Denso</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Intransitable</translation>
    </message>
    <message>
        <source>sparse scrub</source>
        <translation>matorral ralo</translation>
    </message>
    <message>
        <source>open land</source>
        <translation>campo abierto</translation>
    </message>
    <message>
        <source>mixed woods</source>
        <translation>bosque mixto</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>bosque</translation>
    </message>
    <message>
        <source>bog</source>
        <translation>turbera</translation>
    </message>
    <message>
        <source>swamp</source>
        <translation>pantano</translation>
    </message>
    <message>
        <source>rainforest</source>
        <translation>selva</translation>
    </message>
    <message>
        <source>a lake</source>
        <translation>un lago</translation>
    </message>
    <message>
        <source>swamp forest</source>
        <translation>bosque pantanoso</translation>
    </message>
    <message>
        <source>fen with trees</source>
        <translation>ciénaga arbolada</translation>
    </message>
    <message>
        <source>fen</source>
        <translation>ciénaga</translation>
    </message>
    <message>
        <source>a river</source>
        <translation>un río</translation>
    </message>
    <message>
        <source>No shape can be more than %L1 squares across.</source>
        <translation>Ninguna forma puede medir más de %L1 casillas de lado.</translation>
    </message>
    <message>
        <source>A shape has too few points.</source>
        <translation>Una forma tiene muy pocos puntos.</translation>
    </message>
    <message>
        <source>No shape can have more than %L1 points, or squares of wall.</source>
        <translation>Ninguna forma puede tener más de %L1 puntos o casillas de pared.</translation>
    </message>
    <message>
        <source>A note cannot be longer than %L1 characters.</source>
        <translation>Una nota no puede superar los %L1 caracteres.</translation>
    </message>
    <message>
        <source>A passage or an opening is from 0.05 to %1 squares wide.</source>
        <translation>Una galería o abertura mide de 0,05 a %1 casillas de ancho.</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 areas or hexes.</source>
        <translation>Un mapa no puede tener más de %L1 zonas o hexágonos.</translation>
    </message>
    <message>
        <source>Rooms and tunnels belong on a dungeon level. Place a lair, and double-click it.</source>
        <translation>Las salas y los túneles van en un nivel de mazmorra. Coloca una guarida y haz doble clic en ella.</translation>
    </message>
    <message>
        <source>Hexes belong on a wilderness level.</source>
        <translation>Los hexágonos van en un nivel de tierras salvajes.</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 levels.</source>
        <translation>Un mapa no puede tener más de %L1 niveles.</translation>
    </message>
    <message>
        <source>Nothing on the map has the id %1.</source>
        <translation>Nada en el mapa tiene el id %1.</translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>Mapa sin título</translation>
    </message>
    <message>
        <source>Discover the door</source>
        <translation>Descubrir la puerta</translation>
    </message>
    <message>
        <source>Unlock or force the door</source>
        <translation>Abrir la cerradura o forzar la puerta</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abrir la puerta</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Cerrar la puerta</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Turno %1: %2</translation>
    </message>
    <message>
        <source>%1: it burns again.</source>
        <translation>%1: vuelve a arder.</translation>
    </message>
    <message>
        <source>%1: it gutters, and will go out next turn.</source>
        <translation>%1: titila y se apagará el próximo turno.</translation>
    </message>
    <message>
        <source>%1: it has gone out.</source>
        <translation>%1: se ha apagado.</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Vela</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Antorcha</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Magic light</source>
        <translation>Luz mágica</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 lights.</source>
        <translation>Un mapa no puede tener más de %L1 luces.</translation>
    </message>
    <message>
        <source>A day has passed. Days of food left: %1. Days of water: %2.</source>
        <translation>Ha pasado un día. Días de comida restantes: %1. Días de agua: %2.</translation>
    </message>
    <message>
        <source>Turn %1 (%2 h %3 min)</source>
        <translation>Turno %1 (%2 h %3 min)</translation>
    </message>
    <message>
        <source>They enter %1.</source>
        <translation>Entran en %1.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Chasm</source>
        <translation>Sima</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Escombros</translation>
    </message>
    <message>
        <source>Dais</source>
        <translation>Estrado</translation>
    </message>
    <message>
        <source>Inner wall</source>
        <translation>Tabique</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Senda</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Open land</source>
        <translation>Campo abierto</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Inundado</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Montañas</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Colinas</translation>
    </message>
    <message>
        <source>%1 (d%2)</source>
        <translation>%1 (d%2)</translation>
    </message>
    <message>
        <source>Arena: %1</source>
        <translation>Arena: %1</translation>
    </message>
    <message>
        <source>1 hex = %1</source>
        <translation>1 hexágono = %1</translation>
    </message>
    <message>
        <source>1 square = %1</source>
        <translation>1 casilla = %1</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>The paper “%1” is outside the limits: each side runs from %2 mm to %3 in.</source>
        <translation>El papel «%1» está fuera de los límites: cada lado mide de %2 mm a %3 pulgadas.</translation>
    </message>
    <message>
        <source>%1 mm, %2 in</source>
        <translation>%1 mm, %2 pulg.</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s). Print at actual size, and check the bar on any sheet with a ruler. Trim the top and left of each sheet at the corner marks, and lay it over its neighbours so that the crosses meet.</source>
        <translation>
            <numerusform>%n hoja. Imprime a tamaño real y comprueba la barra con una regla. Recorta arriba y a la izquierda por las marcas de las esquinas; al unir hojas, las cruces deben coincidir.</numerusform>
            <numerusform>%n hojas. Imprime a tamaño real y comprueba con una regla la barra de cualquier hoja. Recorta cada hoja arriba y a la izquierda por las marcas de las esquinas y ponla sobre sus vecinas de modo que coincidan las cruces.</numerusform>
        </translation>
    </message>
    <message>
        <source>On this paper the overlap can be at most %1 mm.</source>
        <translation>En este papel el solape puede ser como mucho de %1 mm.</translation>
    </message>
    <message>
        <source>That comes to %L1 sheets or more, past the limit of %L2 pages.</source>
        <translation>Serían %L1 hojas o más, por encima del límite de %L2 páginas.</translation>
    </message>
    <message>
        <source>it declares XML entities. Save it as plain SVG.</source>
        <translation>declara entidades XML. Guárdalo como SVG simple.</translation>
    </message>
    <message>
        <source>the drawing is too intricate.</source>
        <translation>el dibujo es demasiado complejo.</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG or SVG picture.</source>
        <translation>no es una imagen PNG, JPEG ni SVG.</translation>
    </message>
    <message>
        <source>the SVG is damaged at line %1.</source>
        <translation>el SVG está dañado en la línea %1.</translation>
    </message>
    <message>
        <source>the SVG has nothing that can be drawn.</source>
        <translation>el SVG no tiene nada que se pueda dibujar.</translation>
    </message>
    <message>
        <source>the SVG has nothing that can be drawn. Pictures that it only links to are not loaded.</source>
        <translation>el SVG no tiene nada que se pueda dibujar. Las imágenes que solo enlaza no se cargan.</translation>
    </message>
    <message>
        <source>the picture is damaged.</source>
        <translation>la imagen está dañada.</translation>
    </message>
    <message>
        <source>at %1 × %2 pixels it is past the limit of %3 megapixels.</source>
        <translation>con %1 × %2 píxeles supera el límite de %3 megapíxeles.</translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2</source>
        <translation>No se puede usar «%1»: %2</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Rayado</translation>
    </message>
    <message>
        <source>Inner shadow</source>
        <translation>Sombra interior</translation>
    </message>
    <message>
        <source>Loose stones</source>
        <translation>Piedras sueltas</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Rejilla</translation>
    </message>
    <message>
        <source>Wall weight</source>
        <translation>Grosor de pared</translation>
    </message>
    <message>
        <source>Hatch weight</source>
        <translation>Grosor del rayado</translation>
    </message>
    <message>
        <source>Hatch depth</source>
        <translation>Ancho del rayado</translation>
    </message>
    <message>
        <source>Grid weight</source>
        <translation>Grosor de rejilla</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Líneas de rejilla</translation>
    </message>
    <message>
        <source>Old-school blue</source>
        <translation>Azul vieja escuela</translation>
    </message>
    <message>
        <source>Parchment</source>
        <translation>Pergamino</translation>
    </message>
    <message>
        <source>There is no style “%1”. The styles are %2.</source>
        <translation>No existe el estilo «%1». Los estilos son %2.</translation>
    </message>
    <message>
        <source>The map has no entrance, so the players get its largest part that needs no secret. Mark an exit or stairs as the entrance.</source>
        <translation>El mapa no tiene entrada, así que los jugadores reciben la parte más grande que no requiere ningún secreto. Marca una salida o una escalera como entrada.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing leads to %n area(s), which the players&apos; map therefore leaves out: %1.</source>
        <translation>
            <numerusform>Nada lleva a %n zona, que por eso no sale en el mapa de los jugadores: %1.</numerusform>
            <numerusform>Nada lleva a %n zonas, que por eso no salen en el mapa de los jugadores: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card to turn it up, double-click to turn it round, or drag it onto another to swap. Click a gap to move a secret door there.</source>
        <translation>Haz clic en una carta para descubrirla, doble clic para girarla, o arrástrala sobre otra para cambiarlas. Haz clic en un hueco para llevar allí una puerta secreta.</translation>
    </message>
    <message>
        <source>Click a card to turn it up.</source>
        <translation>Haz clic en una carta para descubrirla.</translation>
    </message>
    <message>
        <source>Swap two cards</source>
        <translation>Intercambiar dos cartas</translation>
    </message>
    <message>
        <source>Move a secret door</source>
        <translation>Mover una puerta secreta</translation>
    </message>
    <message>
        <source>Turn a card round</source>
        <translation>Girar una carta</translation>
    </message>
    <message>
        <source>Turn the card round</source>
        <translation>Girar la carta</translation>
    </message>
    <message>
        <source>Turn up all the cards</source>
        <translation>Descubrir todas las cartas</translation>
    </message>
    <message>
        <source>Show the map</source>
        <translation>Mostrar el mapa</translation>
    </message>
    <message>
        <source>Show the cards</source>
        <translation>Mostrar las cartas</translation>
    </message>
    <message>
        <source>S</source>
        <comment>secret door</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Click to go on from this room.</source>
        <translation>Haz clic para seguir desde esta sala.</translation>
    </message>
    <message>
        <source>Move a die</source>
        <translation>Mover un dado</translation>
    </message>
    <message>
        <source>Turn a die</source>
        <translation>Girar un dado</translation>
    </message>
    <message>
        <source>Turn to face</source>
        <translation>Poner en la cara</translation>
    </message>
    <message>
        <source>Remove this die</source>
        <translation>Quitar este dado</translation>
    </message>
    <message>
        <source>Remove a die</source>
        <translation>Quitar un dado</translation>
    </message>
    <message>
        <source>Add a d%1 here</source>
        <translation>Añadir un d%1 aquí</translation>
    </message>
    <message>
        <source>Add a die</source>
        <translation>Añadir un dado</translation>
    </message>
    <message>
        <source>Click to roll this hex, against the selected hex if that is beside it. Right-click to roll a region.</source>
        <translation>Haz clic para tirar este hexágono, a partir del seleccionado si es contiguo. Clic derecho para tirar una región.</translation>
    </message>
    <message numerus="yes">
        <source>Roll all within %n hex/hexes</source>
        <translation>
            <numerusform>Tirar todo en un radio de %n hexágono</numerusform>
            <numerusform>Tirar todo en un radio de %n hexágonos</numerusform>
        </translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>The players&apos; view. Press F4 to go back to yours.</source>
        <translation>Vista de los jugadores. Pulsa F4 para volver a la tuya.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>The players&apos; map</source>
        <translation>El mapa de los jugadores</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 píxeles</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm (%L3 × %L4 in)</source>
        <translation>%L1 × %L2 mm (%L3 × %L4 pulg.)</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s), and a plan for joining them</source>
        <translation>
            <numerusform>%n hoja y un plano de montaje</numerusform>
            <numerusform>%n hojas y un plano para unirlas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Mark an entrance now</source>
        <translation>Marcar una entrada ahora</translation>
    </message>
    <message>
        <source>Export and print</source>
        <translation>Exportar e imprimir</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>Página </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Maquetando…</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> de %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
    <message>
        <source>Exported to “%1”.</source>
        <translation>Exportado a «%1».</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimiendo…</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
    <message>
        <source>Painting…</source>
        <translation>Pintando…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado al portapapeles.</translation>
    </message>
    <message>
        <source>GM&apos;s map on one page</source>
        <translation>Mapa del DJ en una página</translation>
    </message>
    <message>
        <source>Booklet: map and key</source>
        <translation>Cuadernillo: mapa y clave</translation>
    </message>
    <message>
        <source>booklet</source>
        <translation>cuadernillo</translation>
    </message>
    <message>
        <source>Players&apos; handout</source>
        <translation>Ayuda para los jugadores</translation>
    </message>
    <message>
        <source>handout</source>
        <translation>ayuda de juego</translation>
    </message>
    <message>
        <source>Battle map, on sheets to join</source>
        <translation>Mapa de combate, en hojas para unir</translation>
    </message>
    <message>
        <source>battle map</source>
        <translation>mapa de combate</translation>
    </message>
    <message>
        <source>Poster, for a print shop</source>
        <translation>Póster, para imprenta</translation>
    </message>
    <message>
        <source>poster</source>
        <translation>póster</translation>
    </message>
    <message>
        <source>Virtual tabletop, with walls</source>
        <translation>Mesa virtual, con paredes</translation>
    </message>
    <message>
        <source>Virtual tabletop, picture only</source>
        <translation>Mesa virtual, solo imagen</translation>
    </message>
    <message>
        <source>Drawing, to edit elsewhere</source>
        <translation>Dibujo, para editarlo aparte</translation>
    </message>
    <message>
        <source>The key as text</source>
        <translation>La clave como texto</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clave</translation>
    </message>
    <message>
        <source>“%1” is not a length. Write one such as 1 in or 25 mm.</source>
        <translation>«%1» no es una longitud. Escribe una como 1 in o 25 mm.</translation>
    </message>
    <message>
        <source>Each room on sheets of its own</source>
        <translation>Cada sala en sus propias hojas</translation>
    </message>
    <message>
        <source>No title, scale or legend</source>
        <translation>Sin título, escala ni leyenda</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>Sin rejilla</translation>
    </message>
    <message>
        <source>Secret doors are doors, not walls</source>
        <translation>Puertas secretas como puertas, no paredes</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>What needs no secret found</source>
        <translation>Lo accesible sin descubrir secretos</translation>
    </message>
    <message>
        <source>What the party has explored</source>
        <translation>Lo que el grupo ha explorado</translation>
    </message>
    <message>
        <source>All rooms, but no secret marks</source>
        <translation>Todas las salas, sin marcas secretas</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Este nivel</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos los niveles</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La selección</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>The map&apos;s own</source>
        <translation>El del mapa</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>Fit one page</source>
        <translation>Ajustar a una página</translation>
    </message>
    <message>
        <source>True scale, many sheets</source>
        <translation>A escala, varias hojas</translation>
    </message>
    <message>
        <source>True scale, one page</source>
        <translation>A escala, una página</translation>
    </message>
    <message>
        <source>One hex</source>
        <translation>Un hexágono</translation>
    </message>
    <message>
        <source>One square</source>
        <translation>Una casilla</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solape</translation>
    </message>
    <message>
        <source>Pixels to a hex</source>
        <translation>Píxeles por hexágono</translation>
    </message>
    <message>
        <source>Pixels to a square</source>
        <translation>Píxeles por casilla</translation>
    </message>
    <message>
        <source>From the square&apos;s size</source>
        <translation>Según el tamaño de casilla</translation>
    </message>
    <message>
        <source>Dots to the inch</source>
        <translation>Puntos por pulgada</translation>
    </message>
    <message>
        <source>“%1” is not a number of pixels.</source>
        <translation>«%1» no es un número de píxeles.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Odds: %1</source>
        <translation>Probabilidades: %1</translation>
    </message>
    <message>
        <source>Rolling…</source>
        <translation>Tirando…</translation>
    </message>
    <message>
        <source>%L1 areas on average. Half of the maps have %2 or fewer, and nine in ten have %3 or fewer. From %L4 maps.</source>
        <translation>%L1 zonas de media. La mitad de los mapas tiene %2 o menos, y nueve de cada diez, %3 o menos. Calculado con %L4 mapas.</translation>
    </message>
    <message>
        <source>A passage</source>
        <translation>Una galería</translation>
    </message>
    <message>
        <source>%1 is locked.</source>
        <translation>%1 tiene un bloqueo.</translation>
    </message>
    <message>
        <source>Reroll the shape</source>
        <translation>Volver a tirar la forma</translation>
    </message>
    <message>
        <source>Reroll the contents</source>
        <translation>Volver a tirar el contenido</translation>
    </message>
    <message>
        <source>Reroll the branch</source>
        <translation>Volver a tirar el ramal</translation>
    </message>
    <message>
        <source>Reroll it all</source>
        <translation>Volver a tirarlo todo</translation>
    </message>
    <message>
        <source>Keep these, reroll the rest</source>
        <translation>Conservar esto y tirar el resto</translation>
    </message>
    <message>
        <source>This reroll would take away something of yours.</source>
        <translation>Repetir esta tirada quitaría algo tuyo.</translation>
    </message>
    <message>
        <source>Map settings</source>
        <translation>Ajustes del mapa</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>pies</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>metros</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Change map settings</source>
        <translation>Cambiar los ajustes del mapa</translation>
    </message>
    <message>
        <source>Pipdelve packs (*.%1)</source>
        <translation>Paquetes de Pipdelve (*.%1)</translation>
    </message>
    <message>
        <source>Start my new maps with these tables too</source>
        <translation>Usar también estas tablas en mis mapas nuevos</translation>
    </message>
    <message>
        <source>Tables and decks</source>
        <translation>Tablas y mazos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>New table…</source>
        <translation>Nueva tabla…</translation>
    </message>
    <message>
        <source>Load a pack…</source>
        <translation>Cargar paquete…</translation>
    </message>
    <message>
        <source>Load a pack</source>
        <translation>Cargar un paquete</translation>
    </message>
    <message>
        <source>Share as a pack…</source>
        <translation>Compartir paquete…</translation>
    </message>
    <message>
        <source>My tables</source>
        <translation>Mis tablas</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>Añadir entrada</translation>
    </message>
    <message>
        <source>Drop entries</source>
        <translation>Quitar entradas</translation>
    </message>
    <message>
        <source>Try a draw</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Exportar la tabla</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>%1 (mine)</source>
        <translation>%1 (mía)</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>Volver a la original</translation>
    </message>
    <message>
        <source>Delete the table</source>
        <translation>Eliminar la tabla</translation>
    </message>
    <message>
        <source>For instance: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nueva tabla</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Su nombre:</translation>
    </message>
    <message>
        <source>The first entry</source>
        <translation>La primera entrada</translation>
    </message>
    <message>
        <source>Import entries</source>
        <translation>Importar entradas</translation>
    </message>
    <message>
        <source>Change tables</source>
        <translation>Cambiar las tablas</translation>
    </message>
    <message>
        <source>Close without keeping your changes to the tables?</source>
        <translation>¿Cerrar sin conservar tus cambios en las tablas?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>That failed through a fault in Pipdelve (%1). The map is as it was.</source>
        <translation>No se pudo hacer por un fallo de Pipdelve (%1). El mapa sigue como estaba.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Click an area to read and write its entry in the key, or a door or symbol to change it.</source>
        <translation>Haz clic en una zona para leer y escribir su entrada de la clave, o en una puerta o un símbolo para cambiarlos.</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) selected</source>
        <translation>
            <numerusform>%n elemento seleccionado</numerusform>
            <numerusform>%n elementos seleccionados</numerusform>
        </translation>
    </message>
    <message>
        <source>Write in the key</source>
        <translation>Escribir en la clave</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renumerar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>For the GM (#7 refers to area 7, and follows renumbering)</source>
        <translation>Para el DJ (#7 remite a la zona 7, aunque se renumere)</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstruos</translation>
    </message>
    <message>
        <source>Rolled: %1</source>
        <translation>Tirada: %1</translation>
    </message>
    <message>
        <source>Search the key</source>
        <translation>Buscar en la clave</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Fill and number</source>
        <translation>Rellenar y numerar</translation>
    </message>
    <message>
        <source> · monsters</source>
        <translation> · monstruos</translation>
    </message>
    <message>
        <source> · treasure</source>
        <translation> · tesoro</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Diario</translation>
    </message>
    <message numerus="yes">
        <source>Show %n earlier line(s)…</source>
        <translation>
            <numerusform>Mostrar %n línea anterior…</numerusform>
            <numerusform>Mostrar %n líneas anteriores…</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the map</source>
        <translation>Revisar el mapa</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (deshecho)</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>A mi gusto</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elige una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>My own picture…</source>
        <translation>Imagen propia…</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Añadir una imagen</translation>
    </message>
    <message>
        <source>own</source>
        <translation>propia</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Turn the picked piece</source>
        <translation>Girar la pieza elegida</translation>
    </message>
    <message>
        <source>Mirror the picked piece</source>
        <translation>Reflejar la pieza elegida</translation>
    </message>
    <message>
        <source>Set how many of it are in the deck</source>
        <translation>Fijar cuántas copias hay en el mazo</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Copies in the deck (0 leaves it out):</source>
        <translation>Copias en el mazo (0 la deja fuera):</translation>
    </message>
    <message>
        <source>Swap in</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Put the picked piece in place of the one selected on the map</source>
        <translation>Poner la pieza elegida en lugar de la seleccionada en el mapa</translation>
    </message>
    <message>
        <source>Pick a piece, and the next roll lays it. With none picked, it is drawn from the deck.</source>
        <translation>Elige una pieza y la próxima tirada la colocará. Si no eliges ninguna, se roba del mazo.</translation>
    </message>
    <message>
        <source>Change the deck</source>
        <translation>Cambiar el mazo</translation>
    </message>
    <message>
        <source>First click the geomorph on the map that this piece should replace.</source>
        <translation>Haz clic antes en el geomorfo del mapa al que debe sustituir esta pieza.</translation>
    </message>
    <message>
        <source>Swap a piece</source>
        <translation>Sustituir una pieza</translation>
    </message>
    <message numerus="yes">
        <source>“%1” fits no way there: it needs free blocks, and a side at each of the area&apos;s %n link(s).</source>
        <translation>
            <numerusform>«%1» no encaja ahí de ningún modo: necesita bloques libres y un lado para %n conexión de la zona.</numerusform>
            <numerusform>«%1» no encaja ahí de ningún modo: necesita bloques libres y un lado en cada una de las %n conexiones de la zona.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (left out)</source>
        <translation>%1 (fuera)</translation>
    </message>
    <message>
        <source>special</source>
        <translation>especial</translation>
    </message>
    <message>
        <source>hallway</source>
        <translation>pasillo</translation>
    </message>
    <message>
        <source>room</source>
        <translation>sala</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>En mano</translation>
    </message>
    <message>
        <source>Fixed in place</source>
        <translation>Fija</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Flotante</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) left</source>
        <translation>
            <numerusform>queda %n turno</numerusform>
            <numerusform>quedan %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>never fails</source>
        <translation>no se agota</translation>
    </message>
    <message>
        <source>burnt out</source>
        <translation>se ha consumido</translation>
    </message>
    <message numerus="yes">
        <source>doused for %n turn(s)</source>
        <translation>
            <numerusform>sin arder durante %n turno</numerusform>
            <numerusform>sin arder durante %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>unlit, %1</source>
        <translation>sin encender, %1</translation>
    </message>
    <message>
        <source>Count light</source>
        <translation>Contar la luz</translation>
    </message>
    <message>
        <source>Draw cards only on demand</source>
        <translation>Robar cartas solo a petición</translation>
    </message>
    <message>
        <source>Draw cards on first entering an area</source>
        <translation>Robar al entrar por primera vez en una zona</translation>
    </message>
    <message>
        <source>Draw cards on every entering</source>
        <translation>Robar cartas cada vez que se entra</translation>
    </message>
    <message>
        <source>Change how cards are drawn</source>
        <translation>Cambiar cómo se roban las cartas</translation>
    </message>
    <message>
        <source>When cards are drawn</source>
        <translation>Cuándo se roban cartas</translation>
    </message>
    <message>
        <source>Change a light</source>
        <translation>Cambiar una luz</translation>
    </message>
    <message>
        <source>Add a light</source>
        <translation>Añadir una luz</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luces</translation>
    </message>
    <message>
        <source>They see in the dark</source>
        <translation>Ven en la oscuridad</translation>
    </message>
    <message>
        <source>For a while…</source>
        <translation>Un rato…</translation>
    </message>
    <message>
        <source>Douse</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Turns until it burns again:</source>
        <translation>Turnos hasta que vuelva a arder:</translation>
    </message>
    <message>
        <source>Remove a light</source>
        <translation>Quitar una luz</translation>
    </message>
    <message>
        <source>Put the party on the map first.</source>
        <translation>Pon antes al grupo en el mapa.</translation>
    </message>
    <message>
        <source>Where the light is</source>
        <translation>Dónde está la luz</translation>
    </message>
    <message>
        <source>Arenas that it lights</source>
        <translation>Arenas que ilumina</translation>
    </message>
    <message>
        <source>Arenas: </source>
        <translation>Arenas: </translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Turnos restantes</translation>
    </message>
    <message>
        <source>Turns: </source>
        <translation>Turnos: </translation>
    </message>
    <message>
        <source>Light it</source>
        <translation>Encender</translation>
    </message>
    <message>
        <source>Count supplies</source>
        <translation>Contar víveres</translation>
    </message>
    <message>
        <source>Days of food</source>
        <translation>Días de comida</translation>
    </message>
    <message>
        <source>Food: </source>
        <translation>Comida: </translation>
    </message>
    <message>
        <source>Days of water</source>
        <translation>Días de agua</translation>
    </message>
    <message>
        <source>Water: </source>
        <translation>Agua: </translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Cambiar: %1</translation>
    </message>
    <message>
        <source>Width in squares</source>
        <translation>Ancho en casillas</translation>
    </message>
    <message>
        <source>Locked against rerolls</source>
        <translation>Bloquear ante nuevas tiradas</translation>
    </message>
    <message>
        <source>Secret: left off the players&apos; map</source>
        <translation>Secreto: fuera del mapa de los jugadores</translation>
    </message>
    <message>
        <source>The party has seen all of it</source>
        <translation>El grupo lo ha visto todo</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Relieve</translation>
    </message>
    <message>
        <source>Vegetation</source>
        <translation>Vegetación</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>Puerta secreta</translation>
    </message>
    <message>
        <source>Trapped</source>
        <translation>Con trampa</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Open, to roll on from</source>
        <translation>Abierta, para seguir tirando</translation>
    </message>
    <message>
        <source>An entrance from outside</source>
        <translation>Una entrada desde fuera</translation>
    </message>
    <message>
        <source>A crack</source>
        <translation>Una grieta</translation>
    </message>
    <message>
        <source>Change a label</source>
        <translation>Cambiar un rótulo</translation>
    </message>
    <message>
        <source>Nowhere yet (double-click to follow)</source>
        <translation>Sin destino (doble clic para seguir)</translation>
    </message>
    <message>
        <source>The outside</source>
        <translation>El exterior</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>zona %1</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Lleva a</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Turn in degrees</source>
        <translation>Giro en grados</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>For the GM only</source>
        <translation>Solo para el DJ</translation>
    </message>
    <message>
        <source>d%1: %2</source>
        <translation>d%1: %2</translation>
    </message>
    <message>
        <source>The dice as they fell</source>
        <translation>Los dados tal como cayeron</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Show cards</source>
        <translation>Ver cartas</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Faces of your own dice</source>
        <translation>Valores de tus dados</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>The same seed and options give the same map. A new seed applies to the next run that you start, or at once if only the first area has been rolled.</source>
        <translation>La misma semilla con las mismas opciones da el mismo mapa. Una semilla nueva se aplica a la próxima serie que empieces, o al momento si solo se ha tirado la primera zona.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Show map</source>
        <translation>Ver mapa</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Roll next hex</source>
        <translation>Tirar hexágono</translation>
    </message>
    <message>
        <source>Roll next area</source>
        <translation>Tirar otra zona</translation>
    </message>
    <message>
        <source>This step reads no dice</source>
        <translation>Este paso no usa dados</translation>
    </message>
    <message>
        <source>Your own dice: %1</source>
        <translation>Tus dados: %1</translation>
    </message>
    <message>
        <source>Type the faces of real dice and press Enter: %1. Any that are missing are rolled for you.</source>
        <translation>Escribe los valores de dados reales y pulsa Intro: %1. Los que falten se tiran por ti.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Volver al mapa</translation>
    </message>
    <message>
        <source>Blank map</source>
        <translation>Mapa en blanco</translation>
    </message>
    <message>
        <source>Example maps</source>
        <translation>Mapas de ejemplo</translation>
    </message>
    <message>
        <source>Recent maps</source>
        <translation>Mapas recientes</translation>
    </message>
    <message>
        <source>Change options</source>
        <translation>Cambiar las opciones</translation>
    </message>
    <message>
        <source>Change the seed</source>
        <translation>Cambiar la semilla</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Roll a region</source>
        <translation>Tirar una región</translation>
    </message>
    <message>
        <source>Roll to the end</source>
        <translation>Tirar hasta el final</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>No rolled area is left to roll again.</source>
        <translation>No queda ninguna zona tirada que repetir.</translation>
    </message>
    <message>
        <source>Close all exits</source>
        <translation>Cerrar todas las salidas</translation>
    </message>
    <message>
        <source>Drag from an area to another, or out into the rock. Esc cancels.</source>
        <translation>Arrastra de una zona a otra, o hacia la roca. Esc cancela.</translation>
    </message>
    <message>
        <source>Click the start and each bend. End in an area, or in the rock with a double click or Enter. Esc cancels.</source>
        <translation>Haz clic en el inicio y en cada recodo. Acaba en una zona, o en la roca con doble clic o Intro. Esc cancela.</translation>
    </message>
    <message>
        <source>Dig a tunnel</source>
        <translation>Excavar un túnel</translation>
    </message>
    <message>
        <source>Drag from one area to another. The tunnel finds its own way round. Esc cancels.</source>
        <translation>Arrastra de una zona a otra. El túnel busca su propio camino. Esc cancela.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Drag from one area to another.</source>
        <translation>Arrastra de una zona a otra.</translation>
    </message>
    <message>
        <source>Click a wall to open an exit in it. Roll next area then rolls there.</source>
        <translation>Haz clic en una pared para abrir una salida. «Tirar otra zona» tirará entonces ahí.</translation>
    </message>
    <message>
        <source>Click a wall, or an open exit, to make it the way in from outside.</source>
        <translation>Haz clic en una pared o en una salida abierta para que sea la entrada desde fuera.</translation>
    </message>
    <message>
        <source>Open an exit</source>
        <translation>Abrir una salida</translation>
    </message>
    <message>
        <source>Mark an entrance</source>
        <translation>Marcar una entrada</translation>
    </message>
    <message>
        <source>Click on or near a wall.</source>
        <translation>Haz clic en una pared o cerca de ella.</translation>
    </message>
    <message>
        <source>Place a door</source>
        <translation>Colocar una puerta</translation>
    </message>
    <message>
        <source>A door needs a wall or a passage.</source>
        <translation>Una puerta necesita una pared o una galería.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Connect two areas</source>
        <translation>Conectar dos zonas</translation>
    </message>
    <message>
        <source>Draw a wall</source>
        <translation>Dibujar un tabique</translation>
    </message>
    <message>
        <source>Draw round it. It is cut off at the walls. Esc cancels.</source>
        <translation>Dibuja su contorno. Se recorta en las paredes. Esc cancela.</translation>
    </message>
    <message>
        <source>Draw terrain</source>
        <translation>Dibujar terreno</translation>
    </message>
    <message>
        <source>Pick a symbol on the right, and click to place it. Alt stops snapping. Ctrl+T then turns it.</source>
        <translation>Elige un símbolo a la derecha y haz clic para colocarlo. Alt anula el ajuste. Después, Ctrl+T lo gira.</translation>
    </message>
    <message>
        <source>Place a symbol</source>
        <translation>Colocar un símbolo</translation>
    </message>
    <message>
        <source>Click where the middle of the label should be.</source>
        <translation>Haz clic donde deba ir el centro del rótulo.</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Añadir un rótulo</translation>
    </message>
    <message>
        <source>Drag to measure. Alt stops snapping.</source>
        <translation>Arrastra para medir. Alt anula el ajuste.</translation>
    </message>
    <message>
        <source>%1 (%L2 squares)</source>
        <translation>%1 (%L2 casillas)</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Move a tunnel&apos;s end</source>
        <translation>Mover el extremo de un túnel</translation>
    </message>
    <message>
        <source>Drag this end to a wall, to another tunnel, or into the rock.</source>
        <translation>Arrastra este extremo a una pared, a otro túnel o a la roca.</translation>
    </message>
    <message>
        <source>Move a bend</source>
        <translation>Mover un recodo</translation>
    </message>
    <message>
        <source>Drag to move this bend. Double-click to remove it.</source>
        <translation>Arrastra para mover este recodo. Doble clic para quitarlo.</translation>
    </message>
    <message>
        <source>Change width</source>
        <translation>Cambiar el ancho</translation>
    </message>
    <message>
        <source>Drag to change the width.</source>
        <translation>Arrastra para cambiar el ancho.</translation>
    </message>
    <message>
        <source>Move a corner</source>
        <translation>Mover una esquina</translation>
    </message>
    <message>
        <source>Drag to move this corner. Double-click to remove it.</source>
        <translation>Arrastra para mover esta esquina. Doble clic para quitarla.</translation>
    </message>
    <message>
        <source>Move a wall</source>
        <translation>Mover una pared</translation>
    </message>
    <message>
        <source>Drag to move this wall. Shift-drag to pull out a new corner.</source>
        <translation>Arrastra para mover esta pared, o con Mayús para sacar una esquina nueva.</translation>
    </message>
    <message>
        <source>Add a bend</source>
        <translation>Añadir un recodo</translation>
    </message>
    <message>
        <source>Drag to add a bend.</source>
        <translation>Arrastra para añadir un recodo.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps the proportions.</source>
        <translation>Arrastra para cambiar el tamaño. Mayús mantiene las proporciones.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Drag to turn, in steps of 15°. Alt turns freely.</source>
        <translation>Arrastra para girar en pasos de 15°. Con Alt gira libremente.</translation>
    </message>
    <message>
        <source>Bend a tunnel</source>
        <translation>Curvar un túnel</translation>
    </message>
    <message>
        <source>Move a number</source>
        <translation>Mover un número</translation>
    </message>
    <message>
        <source>Drag to move the number. Double-click to let it place itself.</source>
        <translation>Arrastra para mover el número. Doble clic para que se coloque solo.</translation>
    </message>
    <message>
        <source>Choose the terrain above, and click or drag over hexes, known or not. Esc cancels.</source>
        <translation>Elige arriba el terreno y haz clic o arrastra sobre hexágonos, conocidos o no. Esc cancela.</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>Pintar terreno</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Dibujar una ruta</translation>
    </message>
    <message>
        <source>open</source>
        <translation>abierta</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>cerrada</translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation>sin llave</translation>
    </message>
    <message>
        <source>found</source>
        <translation>descubierta</translation>
    </message>
    <message>
        <source>Hide from the players</source>
        <translation>Ocultar a los jugadores</translation>
    </message>
    <message>
        <source>Reveal to the players</source>
        <translation>Revelar a los jugadores</translation>
    </message>
    <message>
        <source>Click: %1. Right-click for more.</source>
        <translation>Clic: %1. Clic derecho para más opciones.</translation>
    </message>
    <message>
        <source>Drag the party to move it. Right-click for more.</source>
        <translation>Arrastra al grupo para moverlo. Clic derecho para más opciones.</translation>
    </message>
    <message>
        <source>Move a light</source>
        <translation>Mover una luz</translation>
    </message>
    <message>
        <source>Move the party</source>
        <translation>Mover al grupo</translation>
    </message>
    <message>
        <source>Take the stairs</source>
        <translation>Tomar la escalera</translation>
    </message>
    <message>
        <source>Put the party here</source>
        <translation>Poner al grupo aquí</translation>
    </message>
    <message>
        <source>Fix a light here</source>
        <translation>Fijar una luz aquí</translation>
    </message>
    <message>
        <source>Click an area to show all of it to the players, and again to hide it. What they know is hatched.</source>
        <translation>Haz clic en una zona para mostrarla entera a los jugadores, y otra vez para ocultarla. Lo que conocen aparece rayado.</translation>
    </message>
    <message>
        <source>Draw a room</source>
        <translation>Dibujar una sala</translation>
    </message>
    <message>
        <source>Add floor</source>
        <translation>Añadir suelo</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Drag across the circle, from corner to corner of the square round it. Esc cancels.</source>
        <translation>Arrastra de esquina a esquina del cuadrado que rodea el círculo. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag from the centre to the middle of a side. Esc cancels.</source>
        <translation>Arrastra desde el centro hasta la mitad de un lado. Esc cancela.</translation>
    </message>
    <message>
        <source>Click each corner. End on the first, or with a double click or Enter. Esc cancels.</source>
        <translation>Haz clic en cada esquina. Acaba en la primera, o con doble clic o Intro. Esc cancela.</translation>
    </message>
    <message>
        <source>Paint a cave. Choose Add to grow one, or Carve to put rock back. Esc cancels.</source>
        <translation>Pinta una cueva. Elige Añadir para ampliarla, o Recortar para reponer roca. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag a line right across an area to divide it in two. Esc cancels.</source>
        <translation>Arrastra una línea de lado a lado de una zona para dividirla en dos. Esc cancela.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>Polígono regular</translation>
    </message>
    <message>
        <source>Free polygon</source>
        <translation>Polígono libre</translation>
    </message>
    <message>
        <source>Cave brush</source>
        <translation>Pincel de cuevas</translation>
    </message>
    <message>
        <source>Let go to finish. Esc cancels. Alt stops snapping.</source>
        <translation>Suelta para terminar. Esc cancela. Alt anula el ajuste.</translation>
    </message>
    <message>
        <source>Click to roll here with %1. Right-click for more.</source>
        <translation>Haz clic para tirar aquí con «%1». Clic derecho para más opciones.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Quitar un punto</translation>
    </message>
    <message>
        <source>Follow stairs</source>
        <translation>Seguir la escalera</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Snap to squares</source>
        <translation>Ajustar a casillas</translation>
    </message>
    <message>
        <source>Snap to half squares</source>
        <translation>A medias casillas</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sin ajuste</translation>
    </message>
    <message>
        <source>What the shape does</source>
        <translation>Qué hace la forma</translation>
    </message>
    <message>
        <source>New room</source>
        <translation>Nueva sala</translation>
    </message>
    <message>
        <source>Add to an area</source>
        <translation>Añadir a una zona</translation>
    </message>
    <message>
        <source>Carve from areas</source>
        <translation>Recortar de zonas</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Lados</translation>
    </message>
    <message>
        <source>How it is drawn</source>
        <translation>Cómo se dibuja</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>Por puntos</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>A mano alzada</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>En escuadra</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Unticked, it passes under what it crosses</source>
        <translation>Sin marcar, pasa por debajo de lo que cruza</translation>
    </message>
    <message>
        <source>Join crossings</source>
        <translation>Unir cruces</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>%1 is missing. See pipdelve-cli --help.</source>
        <translation>Falta %1. Consulta pipdelve-cli --help.</translation>
    </message>
    <message>
        <source>“%1” is one word too many.</source>
        <translation>Sobra la palabra «%1».</translation>
    </message>
    <message>
        <source>%1 takes NAME=VALUE, not “%2”.</source>
        <translation>%1 admite NAME=VALUE, no «%2».</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>%1 takes a length such as 1in or 25mm, not “%2”.</source>
        <translation>%1 admite una longitud como 1in o 25mm, no «%2».</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 no admite «%3». Valores posibles: %2.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>A command is missing. See pipdelve-cli --help.</source>
        <translation>Falta una orden. Consulta pipdelve-cli --help.</translation>
    </message>
    <message>
        <source>There is no command “%1”. See pipdelve-cli --help.</source>
        <translation>No existe la orden «%1». Consulta pipdelve-cli --help.</translation>
    </message>
    <message>
        <source>--room-by-room needs --layout tiled.</source>
        <translation>--room-by-room necesita --layout tiled.</translation>
    </message>
    <message>
        <source>There is no area “%1” on the level, or it is given twice.</source>
        <translation>En el nivel no existe la zona «%1», o se ha indicado dos veces.</translation>
    </message>
    <message>
        <source>%1 (seed %2)</source>
        <translation>%1 (semilla %2)</translation>
    </message>
    <message numerus="yes">
        <source>%n area(s)</source>
        <translation>
            <numerusform>%n zona</numerusform>
            <numerusform>%n zonas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open exit(s)</source>
        <translation>
            <numerusform>%n salida abierta</numerusform>
            <numerusform>%n salidas abiertas</numerusform>
        </translation>
    </message>
    <message>
        <source>Inking: %1 %</source>
        <translation>Entintando: %1 %</translation>
    </message>
    <message>
        <source>Writing: %1 %</source>
        <translation>Escribiendo: %1 %</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are %2.</source>
        <translation>No existe el preajuste «%1». Los preajustes son %2.</translation>
    </message>
    <message>
        <source>There is no table “%1”, and no other refers to it. See pipdelve-cli tables list.</source>
        <translation>No existe la tabla «%1» y ninguna otra remite a ella. Consulta pipdelve-cli tables list.</translation>
    </message>
    <message>
        <source>%1 reads no dice.</source>
        <translation>%1 no usa dados.</translation>
    </message>
    <message>
        <source>Give --at or --at-area, not both.</source>
        <translation>Indica --at o --at-area, no ambas.</translation>
    </message>
    <message>
        <source>--at and --at-area need --from.</source>
        <translation>--at y --at-area necesitan --from.</translation>
    </message>
    <message>
        <source>The unfinished run goes on with its own option %1=%2.</source>
        <translation>La serie sin terminar sigue con su propia opción %1=%2.</translation>
    </message>
    <message numerus="yes">
        <source>%n of the dice given was/were not needed.</source>
        <translation>
            <numerusform>Sobró %n de los dados indicados.</numerusform>
            <numerusform>Sobraron %n de los dados indicados.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 runs</source>
        <translation>%L1 de %L2 series</translation>
    </message>
    <message>
        <source>%L1 runs; the mean size is %L2 areas.</source>
        <translation>%L1 series; el tamaño medio es de %L2 zonas.</translation>
    </message>
    <message>
        <source>There is no table “%1”. See pipdelve-cli tables list.</source>
        <translation>No existe la tabla «%1». Consulta pipdelve-cli tables list.</translation>
    </message>
    <message>
        <source>tables is followed by list, export or check, not “%1”.</source>
        <translation>Después de tables va list, export o check, no «%1».</translation>
    </message>
    <message>
        <source>Roll here: %1</source>
        <translation>Tirar aquí: %1</translation>
    </message>
    <message>
        <source>Move it to the other side</source>
        <translation>Pasarla al otro lado</translation>
    </message>
    <message>
        <source>Make it an entrance</source>
        <translation>Convertirla en entrada</translation>
    </message>
    <message>
        <source>Close this exit</source>
        <translation>Cerrar esta salida</translation>
    </message>
    <message>
        <source>Make this crossing a junction</source>
        <translation>Unir los túneles en este cruce</translation>
    </message>
    <message>
        <source>Let one pass under the other</source>
        <translation>Pasar uno por debajo del otro</translation>
    </message>
    <message>
        <source>Swap upper and lower</source>
        <translation>Cambiar cuál va por encima</translation>
    </message>
    <message>
        <source>Remove this bend</source>
        <translation>Quitar este recodo</translation>
    </message>
    <message>
        <source>Add a bend here</source>
        <translation>Añadir un recodo aquí</translation>
    </message>
    <message>
        <source>Open an exit in the nearest wall</source>
        <translation>Abrir una salida en la pared más cercana</translation>
    </message>
    <message>
        <source>Make the door plain to see</source>
        <translation>Hacer visible la puerta</translation>
    </message>
    <message>
        <source>Make the door secret</source>
        <translation>Hacer secreta la puerta</translation>
    </message>
    <message>
        <source>The clipboard holds nothing from a Pipdelve map.</source>
        <translation>El portapapeles no contiene nada de un mapa de Pipdelve.</translation>
    </message>
    <message>
        <source>What is on the clipboard cannot be pasted: %1</source>
        <translation>No se puede pegar el contenido del portapapeles: %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial de cambios</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>E&amp;liminar</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Seleccion&amp;ar todo</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>Reflejar en horizontal</translation>
    </message>
    <message>
        <source>Mirror top to bottom</source>
        <translation>Reflejar en vertical</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>&amp;Merge areas</source>
        <translation>&amp;Fusionar zonas</translation>
    </message>
    <message>
        <source>&amp;Write in the key</source>
        <translation>&amp;Escribir en la clave</translation>
    </message>
    <message>
        <source>Loc&amp;ked</source>
        <translation>&amp;Bloqueado</translation>
    </message>
    <message>
        <source>&amp;Secret</source>
        <translation>&amp;Secreto</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Import a level…</source>
        <translation>&amp;Importar un nivel…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export and print…</source>
        <translation>&amp;Exportar e imprimir…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Pipdelve maps (*.%1)</source>
        <translation>Mapas de Pipdelve (*.%1)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>Si no los guardas, se perderán.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>The map starts with the default tables. %1</source>
        <translation>El mapa empieza con las tablas originales. %1</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Abrir un mapa</translation>
    </message>
    <message>
        <source>Maps from Pipdelve, Watabou or donjon (*.%1 %2)</source>
        <translation>Mapas de Pipdelve, Watabou o donjon (*.%1 %2)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import a level</source>
        <translation>Importar un nivel</translation>
    </message>
    <message>
        <source>Dungeons from Watabou or donjon (%1)</source>
        <translation>Mazmorras de Watabou o donjon (%1)</translation>
    </message>
    <message>
        <source>Where should “%1” go?</source>
        <translation>¿Dónde quieres poner «%1»?</translation>
    </message>
    <message>
        <source>It can be a new map, or a level below those of the open one.</source>
        <translation>Puede ser un mapa nuevo o un nivel bajo los del mapa abierto.</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Un mapa nuevo</translation>
    </message>
    <message>
        <source>A level of this map</source>
        <translation>Un nivel de este mapa</translation>
    </message>
    <message>
        <source>Not everything could be carried over.</source>
        <translation>No se ha podido trasladar todo.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>“%1” is open in another window too. You will be asked before either saves over the other&apos;s work.</source>
        <translation>«%1» también está abierto en otra ventana. Se te preguntará antes de que una guarde sobre el trabajo de la otra.</translation>
    </message>
    <message>
        <source>There is a backup: the map as it was until the save of %1.</source>
        <translation>Hay una copia de seguridad: el mapa tal como estaba antes de guardarlo (%1).</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Abrir la copia</translation>
    </message>
    <message>
        <source>“%1” may have been changed by something else since this map came from it.</source>
        <translation>Puede que algo haya modificado «%1» desde que se cargó este mapa.</translation>
    </message>
    <message>
        <source>If you save over it, what it holds now becomes the backup.</source>
        <translation>Si lo sobrescribes, su contenido actual pasa a ser la copia de seguridad.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Guardar en otro sitio…</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Save the map</source>
        <translation>Guardar el mapa</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The map is still open here, and any older file is as it was.</source>
        <translation>El mapa sigue abierto aquí, y el archivo anterior, si lo hay, está intacto.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Guardado como «%1».</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>To do this</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Pulsa</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>En el mapa</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar la vista</translation>
    </message>
    <message>
        <source>Space-drag, middle button, two fingers</source>
        <translation>Espacio y arrastrar, botón central, dos dedos</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Rueda o pellizco</translation>
    </message>
    <message>
        <source>Nudge the selection, or pan</source>
        <translation>Desplazar la selección o la vista</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>End a line</source>
        <translation>Terminar una línea</translation>
    </message>
    <message>
        <source>Enter, or a double click</source>
        <translation>Intro o doble clic</translation>
    </message>
    <message>
        <source>Cancel a gesture</source>
        <translation>Cancelar un gesto</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Drag without snapping</source>
        <translation>Arrastrar sin ajuste</translation>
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
        <translation>Los textos en alemán, francés y español los ha traducido un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>From the next time that Pipdelve starts:</source>
        <translation>A partir del próximo inicio de Pipdelve:</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Atajos</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <translation>&amp;Idioma…</translation>
    </message>
    <message>
        <source>&amp;About Pipdelve</source>
        <translation>Acerca de &amp;Pipdelve</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Añadir un nivel</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>Renombrar el nivel</translation>
    </message>
    <message>
        <source>Rename a level</source>
        <translation>Renombrar un nivel</translation>
    </message>
    <message>
        <source>Delete “%1” and all that is on it?</source>
        <translation>¿Eliminar «%1» y todo lo que contiene?</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Delete a level</source>
        <translation>Eliminar un nivel</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Miles from one hex to the next:</source>
        <translation>Millas de un hexágono al siguiente:</translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation>Cambiar la escala</translation>
    </message>
    <message>
        <source>Reorder levels</source>
        <translation>Reordenar los niveles</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>Go &amp;up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Go &amp;down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Follow to the next level</source>
        <translation>Seguir al siguiente &amp;nivel</translation>
    </message>
    <message>
        <source>Add a level &amp;below</source>
        <translation>Añadir un nivel &amp;debajo</translation>
    </message>
    <message>
        <source>Add a level &amp;above</source>
        <translation>Añadir un nivel &amp;encima</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>Move this level up</source>
        <translation>Mover este nivel arriba</translation>
    </message>
    <message>
        <source>Move this level down</source>
        <translation>Mover este nivel abajo</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Eliminar este nivel</translation>
    </message>
    <message>
        <source>Hexes with &amp;pointed tops</source>
        <translation>Hexágonos con la &amp;punta arriba</translation>
    </message>
    <message>
        <source>Turn the hexes</source>
        <translation>Girar los hexágonos</translation>
    </message>
    <message>
        <source>&amp;Miles to the hex…</source>
        <translation>&amp;Millas por hexágono…</translation>
    </message>
    <message>
        <source>Show the level above faintly</source>
        <translation>Mostrar atenuado el nivel superior</translation>
    </message>
    <message>
        <source>Show the level below faintly</source>
        <translation>Mostrar atenuado el nivel inferior</translation>
    </message>
    <message>
        <source>A map editor for tabletop game masters.</source>
        <translation>Un editor de mapas para directores de juegos de rol.</translation>
    </message>
    <message>
        <source>A map to open.</source>
        <translation>Un mapa que abrir.</translation>
    </message>
    <message>
        <source>Also open the players&apos; window.</source>
        <translation>Abre también la ventana de los jugadores.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>⚠ No recovery after a crash: save often</source>
        <translation>⚠ Sin recuperación tras un fallo: guarda a menudo</translation>
    </message>
    <message>
        <source>Your changes are not being kept for recovery. %1</source>
        <translation>Tus cambios no se están conservando para recuperarlos. %1</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>How dangerous?</source>
        <translation>¿Qué nivel de peligro?</translation>
    </message>
    <message>
        <source>No room here is empty.</source>
        <translation>Aquí no hay salas vacías.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Poblar</translation>
    </message>
    <message numerus="yes">
        <source>Stocked %n area(s).</source>
        <translation>
            <numerusform>Se ha poblado %n zona.</numerusform>
            <numerusform>Se han poblado %n zonas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a sketch</source>
        <translation>Añadir un boceto</translation>
    </message>
    <message>
        <source>Drag the sketch and its corner until it fits the grid. Click the rock to leave it; it is never exported.</source>
        <translation>Arrastra el boceto y su esquina hasta que encaje con la rejilla. Haz clic en la roca para dejarlo; nunca se exporta.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>&amp;Title, scale and style…</source>
        <translation>&amp;Título, escala y estilo…</translation>
    </message>
    <message>
        <source>&amp;Check the map</source>
        <translation>&amp;Revisar el mapa</translation>
    </message>
    <message>
        <source>&amp;Search the key</source>
        <translation>&amp;Buscar en la clave</translation>
    </message>
    <message>
        <source>&amp;Renumber from the entrance</source>
        <translation>Re&amp;numerar desde la entrada</translation>
    </message>
    <message>
        <source>Stock the selection…</source>
        <translation>Poblar la selección…</translation>
    </message>
    <message>
        <source>Stock all &amp;empty rooms…</source>
        <translation>Poblar todas las salas &amp;vacías…</translation>
    </message>
    <message>
        <source>Roll &amp;wandering monsters…</source>
        <translation>Tirar monstruos &amp;errantes…</translation>
    </message>
    <message>
        <source>The table is at the end of the key.</source>
        <translation>La tabla está al final de la clave.</translation>
    </message>
    <message>
        <source>Lay a sketch under the map…</source>
        <translation>Poner un boceto bajo el mapa…</translation>
    </message>
    <message>
        <source>Select the sketch, to move or delete it</source>
        <translation>Seleccionar el boceto para moverlo o eliminarlo</translation>
    </message>
    <message>
        <source>This level has no sketch.</source>
        <translation>Este nivel no tiene boceto.</translation>
    </message>
    <message>
        <source>An inch to the square</source>
        <translation>Una pulgada por casilla</translation>
    </message>
    <message>
        <source>The diagonal of the players&apos; screen, in inches:</source>
        <translation>Diagonal de la pantalla de los jugadores, en pulgadas:</translation>
    </message>
    <message>
        <source>Let time pass</source>
        <translation>Dejar pasar el tiempo</translation>
    </message>
    <message>
        <source>&amp;Players&apos; window</source>
        <translation>&amp;Ventana de los jugadores</translation>
    </message>
    <message>
        <source>Full &amp;screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Blank it</source>
        <translation>&amp;Oscurecerla</translation>
    </message>
    <message>
        <source>&amp;Follow the party</source>
        <translation>&amp;Seguir al grupo</translation>
    </message>
    <message>
        <source>&amp;Hold it on the middle of my view</source>
        <translation>&amp;Fijarla en el centro de mi vista</translation>
    </message>
    <message>
        <source>Zoom it in</source>
        <translation>Acercarla</translation>
    </message>
    <message>
        <source>Zoom it out</source>
        <translation>Alejarla</translation>
    </message>
    <message>
        <source>An &amp;inch to the square…</source>
        <translation>&amp;Una pulgada por casilla…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>Put the party at the &amp;entrance</source>
        <translation>Poner al grupo en la &amp;entrada</translation>
    </message>
    <message>
        <source>To the entrance</source>
        <translation>A la entrada</translation>
    </message>
    <message>
        <source>&amp;Next turn</source>
        <translation>Turno si&amp;guiente</translation>
    </message>
    <message>
        <source>Let an hour pass</source>
        <translation>Dejar pasar una hora</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Dejar pasar un día</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Robar cartas</translation>
    </message>
    <message>
        <source>Draw an en&amp;counter</source>
        <translation>Robar un en&amp;cuentro</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Encuentro</translation>
    </message>
    <message>
        <source>Draw a &amp;treasure</source>
        <translation>Robar carta de &amp;tesoro</translation>
    </message>
    <message>
        <source>&amp;Reset the exploration</source>
        <translation>&amp;Reiniciar la exploración</translation>
    </message>
    <message>
        <source>Reset the exploration</source>
        <translation>Reiniciar la exploración</translation>
    </message>
    <message>
        <source>The map is ready for another group. Undo brings this game back.</source>
        <translation>El mapa está listo para otro grupo. Deshacer recupera esta partida.</translation>
    </message>
    <message>
        <source>Save as a special room</source>
        <translation>Guardar como sala especial</translation>
    </message>
    <message>
        <source>Save as a piece</source>
        <translation>Guardar como pieza</translation>
    </message>
    <message>
        <source>The name under which it will come up in geomorph rolls:</source>
        <translation>El nombre con el que saldrá en las tiradas de geomorfos:</translation>
    </message>
    <message>
        <source>Save a piece</source>
        <translation>Guardar una pieza</translation>
    </message>
    <message>
        <source>“%1” is now in the geomorph deck, for this map and your new ones.</source>
        <translation>«%1» ya está en el mazo de geomorfos, para este mapa y los nuevos que crees.</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Tirar</translation>
    </message>
    <message>
        <source>Roll &amp;next area</source>
        <translation>Tirar otra &amp;zona</translation>
    </message>
    <message>
        <source>Roll to the &amp;end</source>
        <translation>Tirar &amp;hasta el final</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Hasta el final</translation>
    </message>
    <message>
        <source>&amp;Reroll the last step</source>
        <translation>&amp;Repetir el último paso</translation>
    </message>
    <message>
        <source>&amp;Close all exits</source>
        <translation>Cerrar todas las &amp;salidas</translation>
    </message>
    <message>
        <source>Close exits</source>
        <translation>Cerrar salidas</translation>
    </message>
    <message>
        <source>Type in my own &amp;dice</source>
        <translation>Escribir mis propios &amp;dados</translation>
    </message>
    <message>
        <source>Reroll its &amp;shape or terrain</source>
        <translation>Volver a tirar su &amp;forma o terreno</translation>
    </message>
    <message>
        <source>Reroll its c&amp;ontents</source>
        <translation>Volver a tirar su &amp;contenido</translation>
    </message>
    <message>
        <source>Reroll it and all &amp;beyond</source>
        <translation>&amp;Volver a tirar esto y lo que sigue</translation>
    </message>
    <message>
        <source>Move the lair</source>
        <translation>Mover la guarida</translation>
    </message>
    <message>
        <source>Move the &amp;lair here</source>
        <translation>Traer aquí la &amp;guarida</translation>
    </message>
    <message>
        <source>Draw another band</source>
        <translation>Sortear otra banda</translation>
    </message>
    <message>
        <source>Change the band</source>
        <translation>Cambiar la banda</translation>
    </message>
    <message>
        <source>Save as a geomorph &amp;piece…</source>
        <translation>Guardar como &amp;pieza de geomorfo…</translation>
    </message>
    <message>
        <source>Save as a special room…</source>
        <translation>Guardar como sala especial…</translation>
    </message>
    <message>
        <source>&amp;Tables and decks…</source>
        <translation>&amp;Tablas y mazos…</translation>
    </message>
    <message>
        <source>Odds…</source>
        <translation>Probabilidades…</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>As it was after:</source>
        <translation>Tal como estaba tras:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Descartarlo</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Pipdelve was cut off while “%1” had unsaved changes. They have been kept.</source>
        <translation>Pipdelve se interrumpió mientras «%1» tenía cambios sin guardar. Se han conservado.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>&amp;Encuadrar el mapa</translation>
    </message>
    <message>
        <source>&amp;Players&apos; view</source>
        <translation>Vista de los &amp;jugadores</translation>
    </message>
    <message>
        <source>&amp;Copy the map as a picture</source>
        <translation>&amp;Copiar el mapa como imagen</translation>
    </message>
    <message>
        <source>Select and roll</source>
        <translation>Seleccionar y tirar</translation>
    </message>
    <message>
        <source>Its text:</source>
        <translation>Su texto:</translation>
    </message>
    <message>
        <source>Reveal or hide an area</source>
        <translation>Revelar u ocultar una zona</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Even ground</source>
        <translation>Sin pendiente</translation>
    </message>
    <message>
        <source>Flat</source>
        <comment>the top of a hex</comment>
        <translation>Lado plano</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>danger</comment>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Drawn by hand, or imported.</source>
        <translation>Dibujado a mano o importado.</translation>
    </message>
    <message>
        <source>No more than %L1 things can lie in one place.</source>
        <translation>No puede haber más de %L1 elementos en un mismo lugar.</translation>
    </message>
    <message>
        <source>A short tunnel runs on for about %1.</source>
        <translation>Un túnel corto sigue unos %1.</translation>
    </message>
    <message>
        <source>A long tunnel runs on for about %1, with a bend.</source>
        <translation>Un túnel largo sigue unos %1, con un recodo.</translation>
    </message>
    <message>
        <source>A small cave, about %1.</source>
        <translation>Una cueva pequeña, de unos %1.</translation>
    </message>
    <message>
        <source>A small room, %1.</source>
        <translation>Una sala pequeña, de %1.</translation>
    </message>
    <message>
        <source>A large cave, about %1.</source>
        <translation>Una cueva grande, de unos %1.</translation>
    </message>
    <message>
        <source>A great hall, %1.</source>
        <translation>Un gran salón, de %1.</translation>
    </message>
    <message>
        <source>The tunnel runs %1 %2.</source>
        <translation>El túnel avanza %1 hacia el %2.</translation>
    </message>
    <message>
        <source>On one page this map is too small to read. A booklet spreads it over several.</source>
        <translation>En una sola página, este mapa es demasiado pequeño para leerlo. Un cuadernillo lo reparte en varias.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because its backup could not be made. %2</source>
        <translation>«%1» no se ha guardado porque no se pudo crear su copia de seguridad. %2</translation>
    </message>
    <message>
        <source>Write in the next entry</source>
        <translation>Escribir en la entrada siguiente</translation>
    </message>
    <message>
        <source>Write in the entry before</source>
        <translation>Escribir en la entrada anterior</translation>
    </message>
    <message>
        <source>Titles of maps</source>
        <translation>Títulos de mapas</translation>
    </message>
    <message>
        <source>Stocking any map</source>
        <translation>Poblar cualquier mapa</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>explored</source>
        <translation>explorado</translation>
    </message>
    <message>
        <source>The number of areas when you roll to the end with the present options.</source>
        <translation>El número de zonas al tirar hasta el final con las opciones actuales.</translation>
    </message>
    <message>
        <source>The option “Most areas” caps it.</source>
        <translation>La opción «Máx. de zonas» lo limita.</translation>
    </message>
    <message>
        <source>%1: a door does not reach from wall to wall.</source>
        <translation>%1: una puerta no llega de pared a pared.</translation>
    </message>
    <message>
        <source>%1: another floor lies over a door.</source>
        <translation>%1: otro suelo cubre una puerta.</translation>
    </message>
    <message>
        <source>%1: a wall stands across an opening.</source>
        <translation>%1: una pared cierra una abertura.</translation>
    </message>
    <message>
        <source>%1 overlaps a room that it does not open into.</source>
        <translation>%1 se solapa con una sala con la que no se comunica.</translation>
    </message>
    <message>
        <source>All is well: every area can be reached, every door is tight, all stairs lead somewhere, and no exit is left open.</source>
        <translation>Todo en orden: se llega a todas las zonas, todas las puertas cierran bien, todas las escaleras llevan a algún sitio y no queda ninguna salida abierta.</translation>
    </message>
    <message>
        <source>“%1” holds things that this Pipdelve does not know, and saving leaves them out: %2.</source>
        <translation>«%1» contiene elementos que este Pipdelve no conoce, y al guardar se omitirán: %2.</translation>
    </message>
    <message>
        <source>A symbol can be made at most %1 times as long.</source>
        <translation>Un símbolo puede alargarse como máximo %1 veces.</translation>
    </message>
    <message>
        <source>What the map keeps of this run is damaged at %1: %2</source>
        <translation>Lo que el mapa guarda de esta serie está dañado en %1: %2</translation>
    </message>
    <message>
        <source>In the symbol “%1”, %2 makes no sense.</source>
        <translation>En el símbolo «%1», %2 no tiene sentido.</translation>
    </message>
    <message>
        <source>A part of the map could not be drawn (%1). The map itself is unharmed.</source>
        <translation>No se pudo dibujar una parte del mapa (%1). El mapa en sí está intacto.</translation>
    </message>
    <message>
        <source>The procedures are from %1.</source>
        <translation>Los procedimientos proceden de %1.</translation>
    </message>
    <message>
        <source>Built with Qt, QuaZip, Clipper, libpng and PCG.</source>
        <translation>Hecho con Qt, QuaZip, Clipper, libpng y PCG.</translation>
    </message>
    <message>
        <source>“%1” is named like another kind of file. Let its name end in .%2.</source>
        <translation>«%1» tiene nombre de otro tipo de archivo. Haz que termine en .%2.</translation>
    </message>
    <message>
        <source>“%1” is being read, so it cannot be written over. Choose another name.</source>
        <translation>«%1» se está leyendo, así que no se puede sobrescribir. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The corridor has no room for that. Hold Alt to bend it freely.</source>
        <translation>El pasillo no tiene sitio para eso. Mantén Alt para doblarlo libremente.</translation>
    </message>
    <message>
        <source>The corridor needs this bend to stay square.</source>
        <translation>El pasillo necesita este codo para seguir en ángulo recto.</translation>
    </message>
    <message>
        <source>That would push the wall right through the next room.</source>
        <translation>Eso empujaría la pared a través de toda la sala contigua.</translation>
    </message>
    <message>
        <source>a passage</source>
        <translation>un pasaje</translation>
    </message>
    <message>
        <source>That would leave a gap in the walls at %1.</source>
        <translation>Eso dejaría un hueco en las paredes (%1).</translation>
    </message>
    <message>
        <source>%1 and %2 now run into each other.</source>
        <translation>%1 y %2 quedan ahora unidos sin pared.</translation>
    </message>
    <message>
        <source>No way is left between %1 and %2.</source>
        <translation>Ya no queda camino entre %1 y %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n door(s) is/are gone.</source>
        <translation>
            <numerusform>Ha desaparecido %n puerta.</numerusform>
            <numerusform>Han desaparecido %n puertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 In its place is %2.</source>
        <translation>%1 En su lugar hay %2.</translation>
    </message>
    <message>
        <source>the outside</source>
        <translation>el exterior</translation>
    </message>
    <message>
        <source>what is unexplored</source>
        <translation>lo inexplorado</translation>
    </message>
    <message>
        <source>stairs to %1</source>
        <translation>escalera hacia %1</translation>
    </message>
    <message>
        <source>a dead end</source>
        <translation>un callejón sin salida</translation>
    </message>
    <message>
        <source>It would have closed the last exit, so it has a way on.</source>
        <translation>Habría cerrado la última salida, así que tiene un camino que sigue.</translation>
    </message>
    <message>
        <source>A cave too soon</source>
        <translation>Cueva prematura</translation>
    </message>
    <message>
        <source>What becomes of a cave that would close the last exit before the fewest areas exist.</source>
        <translation>Qué pasa con una cueva que cerraría la última salida antes del mínimo de zonas.</translation>
    </message>
    <message>
        <source>Is rolled again</source>
        <translation>Se vuelve a tirar</translation>
    </message>
    <message>
        <source>Gains a way on</source>
        <translation>Gana una salida</translation>
    </message>
    <message>
        <source>the next area (first of two)</source>
        <translation>la siguiente zona (primero de dos)</translation>
    </message>
    <message>
        <source>the next area (second of two)</source>
        <translation>la siguiente zona (segundo de dos)</translation>
    </message>
    <message>
        <source>the next area</source>
        <translation>la siguiente zona</translation>
    </message>
    <message>
        <source>No die lies on the sheet yet. Click where one lies.</source>
        <translation>Aún no hay dados en la hoja. Haz clic donde haya uno.</translation>
    </message>
    <message>
        <source>Throw your dice on a sheet of paper, and click here where each one lies.</source>
        <translation>Lanza tus dados sobre una hoja y haz clic aquí donde esté cada uno.</translation>
    </message>
    <message>
        <source>the next die of the throw</source>
        <translation>el siguiente dado de la tirada</translation>
    </message>
    <message>
        <source>whether the next side of the piece opens</source>
        <translation>saber si se abre el siguiente lado de la pieza</translation>
    </message>
    <message>
        <source>the kind of the next door</source>
        <translation>el tipo de la siguiente puerta</translation>
    </message>
    <message>
        <source>whether that door is jammed</source>
        <translation>saber si esa puerta está atascada</translation>
    </message>
    <message>
        <source>the arena of the next block</source>
        <translation>la arena del siguiente bloque</translation>
    </message>
    <message>
        <source>what is in the water (first of two)</source>
        <translation>lo que hay en el agua (primero de dos)</translation>
    </message>
    <message>
        <source>what is in the water (second of two)</source>
        <translation>lo que hay en el agua (segundo de dos)</translation>
    </message>
    <message>
        <source>what the store serves</source>
        <translation>el uso del almacén</translation>
    </message>
    <message>
        <source>what lies beyond the exit (first of two)</source>
        <translation>lo que hay tras la salida (primero de dos)</translation>
    </message>
    <message>
        <source>what lies beyond the exit (second of two)</source>
        <translation>lo que hay tras la salida (segundo de dos)</translation>
    </message>
    <message>
        <source>the first third of the tunnel</source>
        <translation>el primer tercio del túnel</translation>
    </message>
    <message>
        <source>the middle third of the tunnel</source>
        <translation>el tercio central del túnel</translation>
    </message>
    <message>
        <source>the last third of the tunnel</source>
        <translation>el último tercio del túnel</translation>
    </message>
    <message>
        <source>which of those three was the dark die</source>
        <translation>saber cuál de los tres era el dado oscuro</translation>
    </message>
    <message>
        <source>the side that the exit is on</source>
        <translation>el lado de la salida</translation>
    </message>
    <message>
        <source>the way left at the junction</source>
        <translation>el camino de la izquierda en el cruce</translation>
    </message>
    <message>
        <source>the way ahead at the junction</source>
        <translation>el camino de enfrente en el cruce</translation>
    </message>
    <message>
        <source>the way right at the junction</source>
        <translation>el camino de la derecha en el cruce</translation>
    </message>
    <message>
        <source>which way the one branch goes</source>
        <translation>la dirección del único ramal</translation>
    </message>
    <message>
        <source>the size of the chamber</source>
        <translation>el tamaño de la cámara</translation>
    </message>
    <message>
        <source>a further exit from the chamber</source>
        <translation>otra salida de la cámara</translation>
    </message>
    <message>
        <source>the elevation</source>
        <translation>el relieve</translation>
    </message>
    <message>
        <source>what is special about the ground</source>
        <translation>la particularidad del terreno</translation>
    </message>
    <message>
        <source>the vegetation</source>
        <translation>la vegetación</translation>
    </message>
    <message>
        <source>what is special about the vegetation</source>
        <translation>la particularidad de la vegetación</translation>
    </message>
    <message>
        <source>lakes and wetland</source>
        <translation>lagos y humedales</translation>
    </message>
    <message>
        <source>the course of the river</source>
        <translation>el curso del río</translation>
    </message>
    <message>
        <source>which way the river bends</source>
        <translation>saber hacia dónde gira el río</translation>
    </message>
    <message>
        <source>what the river comes to</source>
        <translation>saber adónde llega el río</translation>
    </message>
    <message>
        <source>Only %1 of the %2 areas asked for went within %3 squares. Use a larger frame, or another seed.</source>
        <translation>Solo %1 de las %2 zonas pedidas cupieron en %3 casillas. Usa un marco mayor u otra semilla.</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Tus dados</translation>
    </message>
    <message>
        <source>By the rules, your %1 is rolled again.</source>
        <translation>Según las reglas, tu %1 se vuelve a tirar.</translation>
    </message>
    <message>
        <source>Roll a d%1 for %2.</source>
        <translation>Tira un d%1 para %2.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Hasta ahora: %1</translation>
    </message>
    <message>
        <source>Or type it</source>
        <translation>O escríbelo</translation>
    </message>
    <message>
        <source>Roll this one for me</source>
        <translation>Tira este por mí</translation>
    </message>
    <message>
        <source>The roll is called off.</source>
        <translation>La tirada se ha cancelado.</translation>
    </message>
    <message>
        <source>Print it smaller?</source>
        <translation>¿Imprimir más pequeño?</translation>
    </message>
    <message>
        <source>Print it smaller</source>
        <translation>Imprimir más pequeño</translation>
    </message>
    <message>
        <source>None of the pages is in that range.</source>
        <translation>Ninguna página está en ese intervalo.</translation>
    </message>
    <message>
        <source>The printer did not take the pages: %1</source>
        <translation>La impresora no aceptó las páginas: %1</translation>
    </message>
    <message>
        <source>The page is %1 mm, and the printer&apos;s paper is %2 mm. It would be printed at %3 % of its size.</source>
        <translation>La página mide %1 mm y el papel de la impresora %2 mm. Se imprimiría al %3 % de su tamaño.</translation>
    </message>
    <message>
        <source>For true scale, print a battle map on this paper instead.</source>
        <translation>Para mantener la escala, imprime un mapa de combate en este papel.</translation>
    </message>
    <message>
        <source>%1 holds what you wrote, drew or changed.</source>
        <translation>%1 contiene algo que escribiste, dibujaste o cambiaste.</translation>
    </message>
    <message>
        <source>Starting again would take away something of yours.</source>
        <translation>Empezar de nuevo borraría algo tuyo.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Start rolling</source>
        <translation>Empezar a tirar</translation>
    </message>
    <message>
        <source>A fresh one</source>
        <translation>Una nueva</translation>
    </message>
    <message>
        <source>Every roll waits for my own dice</source>
        <translation>Cada tirada espera a mis dados</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Roll on</source>
        <translation>Seguir tirando</translation>
    </message>
    <message>
        <source>Enlarge the map from an open exit, or through a wall that has room.</source>
        <translation>Amplía el mapa desde una salida abierta o a través de una pared con sitio.</translation>
    </message>
    <message>
        <source>Every roll waits for your dice, and asks for them one at a time.</source>
        <translation>Cada tirada espera a tus dados y los pide de uno en uno.</translation>
    </message>
    <message>
        <source>Your own dice</source>
        <translation>Tus propios dados</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opciones…</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>Opciones de %1</translation>
    </message>
    <message>
        <source>Copy a real throw</source>
        <translation>Copiar una tirada real</translation>
    </message>
    <message>
        <source>Click the sheet to add a die. Drag one to move it, Shift-drag to spin it, or right-click to turn or remove it.</source>
        <translation>Haz clic en la hoja para añadir un dado. Arrástralo para moverlo, Mayús+arrastrar para girarlo, o clic derecho para voltearlo o quitarlo.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>This run has finished, so changing %1 applies only to the next.</source>
        <translation>Esta serie ha terminado, así que cambiar %1 solo vale para la siguiente.</translation>
    </message>
    <message>
        <source>This run has begun, so changing %1 applies only to the next.</source>
        <translation>Esta serie ya ha empezado, así que cambiar %1 solo vale para la siguiente.</translation>
    </message>
    <message>
        <source>Drag a room to move it, a tunnel to bend it, or rock to select. Shift-click adds, and Shift-drag selects inside a room. Right-click for more. Space-drag pans.</source>
        <translation>Arrastra una sala para moverla, un túnel para doblarlo o la roca para seleccionar. Mayús+clic añade y Mayús+arrastrar selecciona dentro de una sala. Clic derecho para más. Espacio+arrastrar desplaza.</translation>
    </message>
    <message>
        <source>&amp;Ask for my dice at every roll</source>
        <translation>&amp;Pedir mis dados en cada tirada</translation>
    </message>
    <message>
        <source>That would pinch the room in two. To divide it, use Split or carve it.</source>
        <translation>Eso estrangularía la sala en dos. Para partirla, divídela o recórtala.</translation>
    </message>
    <message>
        <source>Line %1 has a letter that cannot be read.</source>
        <translation>La línea %1 tiene un carácter que no se puede leer.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, so the whole file is read as Windows-1252. Check its accents.</source>
        <translation>La línea %1 no es UTF-8, así que todo el archivo se lee como Windows-1252. Revisa los acentos.</translation>
    </message>
    <message>
        <source>it is from Dungeon Scrawl, whose files Pipdelve does not read. Export a picture there, and lay it under the map as a sketch.</source>
        <translation>es de Dungeon Scrawl, cuyos archivos Pipdelve no lee. Exporta allí una imagen y ponla bajo el mapa como boceto.</translation>
    </message>
    <message>
        <source>it is a workbook. Import its tables under Roll › Tables and decks, or its monsters under Map › Bestiary.</source>
        <translation>es un libro de cálculo. Importa sus tablas en Tirar › Tablas y mazos, o sus monstruos en Mapa › Bestiario.</translation>
    </message>
    <message>
        <source>it is GeoJSON, such as a village or a city from Watabou. Only that site&apos;s dungeons can be imported.</source>
        <translation>es GeoJSON, como una aldea o una ciudad de Watabou. De ese sitio solo se importan mazmorras.</translation>
    </message>
    <message>
        <source>it is a RollTable from Foundry. Import it under Roll › Tables and decks.</source>
        <translation>es una RollTable de Foundry. Impórtala en Tirar › Tablas y mazos.</translation>
    </message>
    <message>
        <source>it is a list of monsters. Import it under Map › Bestiary.</source>
        <translation>es una lista de monstruos. Impórtala en Mapa › Bestiario.</translation>
    </message>
    <message>
        <source>An area holds up to %L1 kinds of creature, and from 1 to %L2 of each.</source>
        <translation>Una zona admite hasta %L1 clases de criatura, y de 1 a %L2 de cada una.</translation>
    </message>
    <message>
        <source>Bands of monsters</source>
        <translation>Bandas de monstruos</translation>
    </message>
    <message>
        <source>Their hoards</source>
        <translation>Sus botines</translation>
    </message>
    <message>
        <source>Blocked ways</source>
        <translation>Pasos bloqueados</translation>
    </message>
    <message>
        <source>Large caves</source>
        <translation>Cuevas grandes</translation>
    </message>
    <message>
        <source>Small caves</source>
        <translation>Cuevas pequeñas</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Túneles</translation>
    </message>
    <message>
        <source>Built crossings</source>
        <translation>Cruces construidos</translation>
    </message>
    <message>
        <source>Built dead ends</source>
        <translation>Callejones construidos</translation>
    </message>
    <message>
        <source>Great halls</source>
        <translation>Grandes salones</translation>
    </message>
    <message>
        <source>Small rooms</source>
        <translation>Salas pequeñas</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Pasillos</translation>
    </message>
    <message>
        <source>%1: encounters</source>
        <translation>%1: encuentros</translation>
    </message>
    <message>
        <source>%1: omens</source>
        <translation>%1: presagios</translation>
    </message>
    <message>
        <source>%1: rooms</source>
        <translation>%1: salas</translation>
    </message>
    <message>
        <source>%1: traps</source>
        <translation>%1: trampas</translation>
    </message>
    <message>
        <source>%1: treasure</source>
        <translation>%1: tesoros</translation>
    </message>
    <message>
        <source>Encounter cards</source>
        <translation>Cartas de encuentro</translation>
    </message>
    <message>
        <source>Modifier cards</source>
        <translation>Cartas de modificador</translation>
    </message>
    <message>
        <source>Treasure cards</source>
        <translation>Cartas de tesoro</translation>
    </message>
    <message>
        <source>Cups, of any rank</source>
        <translation>Copas, de cualquier valor</translation>
    </message>
    <message>
        <source>The major arcana</source>
        <translation>Los arcanos mayores</translation>
    </message>
    <message>
        <source>Vermin</source>
        <translation>Alimañas</translation>
    </message>
    <message>
        <source>Alcoves</source>
        <translation>Nichos</translation>
    </message>
    <message>
        <source>What is in the water</source>
        <translation>Lo que hay en el agua</translation>
    </message>
    <message>
        <source>Names of towns</source>
        <translation>Nombres de pueblos</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Cuevas</translation>
    </message>
    <message>
        <source>Dungeons</source>
        <translation>Mazmorras</translation>
    </message>
    <message>
        <source>Wildernesses</source>
        <translation>Tierras salvajes</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Primeras palabras</translation>
    </message>
    <message>
        <source>Moods</source>
        <translation>Ambientes</translation>
    </message>
    <message>
        <source>Names of people</source>
        <translation>Nombres de personas</translation>
    </message>
    <message>
        <source>Dressing</source>
        <translation>Decorado</translation>
    </message>
    <message>
        <source>Hoards</source>
        <translation>Botines</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Trampas</translation>
    </message>
    <message>
        <source>%1, low danger</source>
        <translation>%1, peligro bajo</translation>
    </message>
    <message>
        <source>%1, medium danger</source>
        <translation>%1, peligro medio</translation>
    </message>
    <message>
        <source>%1, high danger</source>
        <translation>%1, peligro alto</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Symbols to draw</source>
        <translation>Símbolos que dibujar</translation>
    </message>
    <message>
        <source>What clues call it</source>
        <translation>Su nombre en las pistas</translation>
    </message>
    <message>
        <source>Its secret</source>
        <translation>Su secreto</translation>
    </message>
    <message>
        <source>A creature needs a name.</source>
        <translation>Una criatura necesita un nombre.</translation>
    </message>
    <message>
        <source>“%1” has more than the limit of %L2 characters.</source>
        <translation>«%1» supera el límite de %L2 caracteres.</translation>
    </message>
    <message>
        <source>%L1 XP</source>
        <translation>%L1 PX</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>One column must have the creatures&apos; names.</source>
        <translation>Una columna debe tener los nombres de las criaturas.</translation>
    </message>
    <message>
        <source>“%1” under “%2” looks as if a spreadsheet made it a date.</source>
        <translation>«%1» en «%2» parece convertido en fecha por una hoja de cálculo.</translation>
    </message>
    <message>
        <source>“%1” under “%2” gives no experience points.</source>
        <translation>«%1» en «%2» no da puntos de experiencia.</translation>
    </message>
    <message>
        <source>it has more cells than the heading. Check that its numbers are in their columns.</source>
        <translation>tiene más celdas que el encabezado. Comprueba que sus valores estén en sus columnas.</translation>
    </message>
    <message>
        <source>the name “%1” is taken, so this one is “%2”.</source>
        <translation>el nombre «%1» ya está en uso, así que esta es «%2».</translation>
    </message>
    <message>
        <source>No column is headed “Name”, so the names are taken from column %1.</source>
        <translation>Ninguna columna se titula «Nombre», así que los nombres se toman de la columna %1.</translation>
    </message>
    <message>
        <source>No row is a heading, so the numbers have no labels.</source>
        <translation>Ninguna fila es un encabezado, así que los valores no tienen etiqueta.</translation>
    </message>
    <message>
        <source>Row %1 is read as the heading: “%2”</source>
        <translation>La fila %1 se lee como encabezado: «%2»</translation>
    </message>
    <message>
        <source>Row %1 is passed over: “%2”</source>
        <translation>Se omite la fila %1: «%2»</translation>
    </message>
    <message>
        <source>%1 rows from row %2 on are passed over: “%3”</source>
        <translation>Se omiten %1 filas desde la fila %2: «%3»</translation>
    </message>
    <message>
        <source>This is %1, not a table.</source>
        <translation>Esto es %1, no una tabla.</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 with no mark. Save it as UTF-8.</source>
        <translation>No es un archivo de texto, o es UTF-16 sin marca. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 columns, or of %L2 cells.</source>
        <translation>Se supera el límite de %L1 columnas o de %L2 celdas.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 tables.</source>
        <translation>Se supera el límite de %L1 tablas.</translation>
    </message>
    <message>
        <source>This is an old or a locked workbook. Save it as xlsx, ods or CSV, with no password.</source>
        <translation>Es un libro antiguo o protegido. Guárdalo como xlsx, ods o CSV, sin contraseña.</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>of a creature</comment>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>CA</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PG</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Dados de golpe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>Saves and skills</source>
        <translation>Salvaciones y habilidades</translation>
    </message>
    <message>
        <source>Vulnerable to</source>
        <translation>Vulnerable a</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Resistente a</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Inmune a</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Sentidos</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alineamiento</translation>
    </message>
    <message>
        <source>CR</source>
        <translation>VD</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>PX</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reacciones</translation>
    </message>
    <message>
        <source>Legendary actions</source>
        <translation>Acciones legendarias</translation>
    </message>
    <message>
        <source>This is JSON, but neither a list nor a RollTable from Foundry.</source>
        <translation>Es JSON, pero ni una lista ni una RollTable de Foundry.</translation>
    </message>
    <message>
        <source>This is JSON, but it is damaged in line %1.</source>
        <translation>Es JSON, pero está dañado en la línea %1.</translation>
    </message>
    <message>
        <source>These parts of the JSON are passed over: %1</source>
        <translation>Se omiten estas partes del JSON: %1</translation>
    </message>
    <message>
        <source>Row %1 is read as the end of row %2: “%3”</source>
        <translation>La fila %1 se lee como el final de la fila %2: «%3»</translation>
    </message>
    <message>
        <source>The numbers that start the lines do not count up as rolls do, so they are read as text.</source>
        <translation>Los números que abren las líneas no van seguidos como tiradas, así que se leen como texto.</translation>
    </message>
    <message>
        <source>Row %1 is read as an entry, but may be a heading: “%2”</source>
        <translation>La fila %1 se lee como entrada, pero podría ser un encabezado: «%2»</translation>
    </message>
    <message>
        <source>The odds come from “%1”, and “%2” is left out.</source>
        <translation>Las probabilidades salen de «%1», y «%2» se omite.</translation>
    </message>
    <message>
        <source>The numbers in the column “%1” are read as weights, which say how often each entry comes up.</source>
        <translation>Los números de la columna «%1» se leen como pesos, que dicen cuántas veces sale cada entrada.</translation>
    </message>
    <message>
        <source>No dice are named, so rolls from %1 to %2 are read as %3.</source>
        <translation>No se indican dados, así que las tiradas de %1 a %2 se leen como %3.</translation>
    </message>
    <message>
        <source>No dice are named, so every roll from %1 to %2 is read as equally likely.</source>
        <translation>No se indican dados, así que toda tirada de %1 a %2 se toma por igual de probable.</translation>
    </message>
    <message>
        <source>Only one column can give the odds.</source>
        <translation>Solo una columna puede dar las probabilidades.</translation>
    </message>
    <message>
        <source>The odds are rounded, since a weight is a whole number up to %L1.</source>
        <translation>Las probabilidades se redondean, porque un peso es un entero de hasta %L1.</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>a column</comment>
        <translation>Tirada</translation>
    </message>
    <message>
        <source>Roll, up to</source>
        <translation>Tirada, hasta</translation>
    </message>
    <message>
        <source>Labelled field</source>
        <translation>Campo con etiqueta</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Se omite</translation>
    </message>
    <message>
        <source>Number appearing</source>
        <translation>Número que aparece</translation>
    </message>
    <message>
        <source>Experience points</source>
        <translation>Puntos de experiencia</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Táctica</translation>
    </message>
    <message>
        <source>The columns differ in length, so each is read as a list of its own under its first row. The last table has them all.</source>
        <translation>Las columnas tienen distinta longitud, así que cada una se lee como una lista bajo su primera fila. La última tabla las reúne todas.</translation>
    </message>
    <message>
        <source>No table has the name in these braces, so they stay as text: %1</source>
        <translation>Ninguna tabla tiene el nombre de estas llaves, así que quedan como texto: %1</translation>
    </message>
    <message>
        <source>The workbook is damaged in “%1”.</source>
        <translation>El libro está dañado en «%1».</translation>
    </message>
    <message>
        <source>It seems to be a workbook, but %1</source>
        <translation>Parece un libro de cálculo, pero %1</translation>
    </message>
    <message>
        <source>This is a zip archive, but no xlsx or ods workbook.</source>
        <translation>Es un archivo zip, pero no un libro xlsx ni ods.</translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s)</source>
        <translation>
            <numerusform>%n criatura</numerusform>
            <numerusform>%n criaturas</numerusform>
        </translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Tal como se imprime</translation>
    </message>
    <message>
        <source>Import a spreadsheet with a row for each creature and any columns that you like, paste one, or write a new creature.</source>
        <translation>Importa una hoja con una fila por criatura y las columnas que quieras, pega una o escribe una criatura nueva.</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiario</translation>
    </message>
    <message>
        <source>Import creatures</source>
        <translation>Importar criaturas</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Pegar una lista…</translation>
    </message>
    <message>
        <source>New creature</source>
        <translation>Criatura nueva</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cuántas</translation>
    </message>
    <message>
        <source>Put in %1</source>
        <translation>Poner en %1</translation>
    </message>
    <message>
        <source>Put in the passage</source>
        <translation>Poner en el pasaje</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Only save</source>
        <translation>Solo guardar</translation>
    </message>
    <message>
        <source>To put a creature in an area, click the area and use Add a creature under Details.</source>
        <translation>Para poner una criatura en una zona, haz clic en la zona y usa Añadir una criatura en Datos.</translation>
    </message>
    <message>
        <source>That has no creatures.</source>
        <translation>Eso no contiene criaturas.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n of these creatures already, with other numbers.</source>
        <translation>
            <numerusform>Ya tienes %n de estas criaturas, con otros valores.</numerusform>
            <numerusform>Ya tienes %n de estas criaturas, con otros valores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the new numbers</source>
        <translation>Usar los valores nuevos</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar las mías</translation>
    </message>
    <message>
        <source>Add to the bestiary</source>
        <translation>Añadir al bestiario</translation>
    </message>
    <message>
        <source>Add all that are ticked</source>
        <translation>Añadir todas las marcadas</translation>
    </message>
    <message>
        <source>Two creatures have the name “%1”.</source>
        <translation>Dos criaturas se llaman «%1».</translation>
    </message>
    <message>
        <source>Add a creature</source>
        <translation>Añadir una criatura</translation>
    </message>
    <message>
        <source>Change creatures</source>
        <translation>Cambiar criaturas</translation>
    </message>
    <message>
        <source>Close without keeping your changes to the bestiary?</source>
        <translation>¿Cerrar sin guardar los cambios del bestiario?</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Se desconoce</translation>
    </message>
    <message>
        <source>Its numbers</source>
        <translation>Sus valores</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>of a number</comment>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Type in the empty row to add a number. Its dice are printed as they stand.</source>
        <translation>Escribe en la fila vacía para añadir un valor. Sus dados se imprimen tal cual.</translation>
    </message>
    <message>
        <source>From 1 to %1</source>
        <translation>De 1 a %1</translation>
    </message>
    <message>
        <source>Rolled on</source>
        <translation>Se tira con</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>El archivo</translation>
    </message>
    <message>
        <source>As it is read</source>
        <translation>Tal como se lee</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Above each column, say what it holds.</source>
        <translation>Encima de cada columna, indica qué contiene.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Cells are parted by</source>
        <translation>Celdas separadas por</translation>
    </message>
    <message>
        <source>What is found</source>
        <translation>Lo que se detecte</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Comas</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Puntos y comas</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabuladores</translation>
    </message>
    <message>
        <source>Upright bars</source>
        <translation>Barras verticales</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Even odds</source>
        <translation>Igual probabilidad</translation>
    </message>
    <message>
        <source>No heading</source>
        <translation>Sin encabezado</translation>
    </message>
    <message>
        <source>Spreadsheets and lists (%1);;All files (*)</source>
        <translation>Hojas de cálculo y listas (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The passage to %1</source>
        <translation>El pasaje a %1</translation>
    </message>
    <message>
        <source>Nothing else is there to reroll.</source>
        <translation>No queda nada más que volver a tirar.</translation>
    </message>
    <message numerus="yes">
        <source>%n entry/entries</source>
        <translation>
            <numerusform>%n entrada</numerusform>
            <numerusform>%n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Add to “%1”</source>
        <translation>Añadir a «%1»</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>Sustituir «%1»</translation>
    </message>
    <message>
        <source>As a new table</source>
        <translation>Como tabla nueva</translation>
    </message>
    <message>
        <source>All that are ticked, as new tables</source>
        <translation>Las marcadas, como tablas nuevas</translation>
    </message>
    <message>
        <source>Search names and entries</source>
        <translation>Buscar en nombres y entradas</translation>
    </message>
    <message>
        <source>Save my tables, pieces and creatures</source>
        <translation>Guardar mis tablas, piezas y criaturas</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Pegada</translation>
    </message>
    <message>
        <source>The weight is the number of copies. Dice such as 2d6 are rolled, but not `2d6`. Write {%1} in another table to draw from this one.</source>
        <translation>El peso es el número de copias. Los dados como 2d6 se tiran, pero `2d6` no. Escribe {%1} en otra tabla para sacar de esta.</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Add a creature…</source>
        <translation>Añadir una criatura…</translation>
    </message>
    <message>
        <source>A geomorph moves by whole blocks of five squares. Hold Alt to move it by single squares.</source>
        <translation>Un geomorfo se mueve por bloques de cinco casillas. Mantén Alt para moverlo casilla a casilla.</translation>
    </message>
    <message>
        <source>The table has no row %1 to be its heading.</source>
        <translation>La tabla no tiene una fila %1 que sirva de encabezado.</translation>
    </message>
    <message>
        <source>--columns takes one of %1 for each of the %2 columns, with commas between.</source>
        <translation>--columns espera uno de %1 para cada una de las %2 columnas, separados por comas.</translation>
    </message>
    <message>
        <source>The file has %1 tables, and this is the first. Choose another with --pick.</source>
        <translation>El archivo tiene %1 tablas y esta es la primera. Elige otra con --pick.</translation>
    </message>
    <message>
        <source>Table %1, “%2”, is passed over. Choose it with --pick.</source>
        <translation>Se omite la tabla %1, «%2». Elígela con --pick.</translation>
    </message>
    <message>
        <source>Heading: row %1</source>
        <translation>Encabezado: fila %1</translation>
    </message>
    <message>
        <source>Rolled on %1</source>
        <translation>Se tira con %1</translation>
    </message>
    <message>
        <source>bestiary is followed by check, not “%1”.</source>
        <translation>A bestiary le sigue check, no «%1».</translation>
    </message>
    <message>
        <source>&amp;Bestiary…</source>
        <translation>Be&amp;stiario…</translation>
    </message>
    <message>
        <source>The column “%1” has no numbers, so it gives no odds.</source>
        <translation>La columna «%1» no tiene números, así que no da probabilidades.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Precipicio</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Repisa</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Peldaños</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Arroyo</translation>
    </message>
    <message>
        <source>Bare rock</source>
        <translation>Roca desnuda</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>Losas</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Tablones</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Hand-drawn line</source>
        <translation>Trazo a mano</translation>
    </message>
    <message>
        <source>Colours and light</source>
        <translation>Colores y luz</translation>
    </message>
    <message>
        <source>Rock by the walls</source>
        <translation>Roca junto a las paredes</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>A frame round the map</source>
        <translation>Marco alrededor del mapa</translation>
    </message>
    <message>
        <source>Save as my own…</source>
        <translation>Guardar como estilo propio…</translation>
    </message>
    <message>
        <source>My styles</source>
        <translation>Mis estilos</translation>
    </message>
    <message>
        <source>Save a style</source>
        <translation>Guardar un estilo</translation>
    </message>
    <message>
        <source>“%1” is a built-in style. Give yours another name.</source>
        <translation>«%1» es un estilo incorporado. Ponle otro nombre al tuyo.</translation>
    </message>
    <message>
        <source>Replace your style “%1”?</source>
        <translation>¿Sustituir tu estilo «%1»?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Delete your style “%1”?</source>
        <translation>¿Eliminar tu estilo «%1»?</translation>
    </message>
    <message>
        <source>Maps that use it keep their look.</source>
        <translation>Los mapas que lo usan conservan su aspecto.</translation>
    </message>
    <message>
        <source>You have no style of your own yet. Change one, and save it.</source>
        <translation>Aún no tienes ningún estilo propio. Modifica uno y guárdalo.</translation>
    </message>
    <message>
        <source>Save my styles</source>
        <translation>Guardar mis estilos</translation>
    </message>
    <message>
        <source>That pack holds no style.</source>
        <translation>Ese paquete no contiene ningún estilo.</translation>
    </message>
    <message>
        <source>Height in metres</source>
        <translation>Altura en metros</translation>
    </message>
    <message>
        <source>Height in feet</source>
        <translation>Altura en pies</translation>
    </message>
    <message>
        <source>Swap high and low</source>
        <translation>Invertir arriba y abajo</translation>
    </message>
    <message>
        <source>Drag from wall to wall, with the low side on your right. Across water it is a waterfall.</source>
        <translation>Arrastra de pared a pared, con el lado bajo a tu derecha. Si cruza agua, es una cascada.</translation>
    </message>
    <message>
        <source>Drag from wall to wall, with the low side on your right.</source>
        <translation>Arrastra de pared a pared, con el lado bajo a tu derecha.</translation>
    </message>
    <message>
        <source>Drag down the middle of the steps, from the top to the bottom.</source>
        <translation>Arrastra por el centro de los peldaños, del más alto al más bajo.</translation>
    </message>
    <message>
        <source>Drag from one bank to the other. Alt stops snapping.</source>
        <translation>Arrastra de una orilla a la otra. Alt anula el ajuste.</translation>
    </message>
    <message>
        <source>Drag along its course, downstream, through as many areas as you like. Esc cancels.</source>
        <translation>Arrastra siguiendo su curso, aguas abajo, por tantas zonas como quieras. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag to paint. It is cut off at the walls. Esc cancels.</source>
        <translation>Arrastra para pintar. El terreno se corta en las paredes. Esc cancela.</translation>
    </message>
    <message>
        <source>Erase terrain</source>
        <translation>Borrar terreno</translation>
    </message>
    <message>
        <source>Reshape terrain</source>
        <translation>Remodelar terreno</translation>
    </message>
    <message>
        <source>Drag to move this part of its edge.</source>
        <translation>Arrastra para mover esta parte del borde.</translation>
    </message>
    <message>
        <source>Draw round it</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>crawl</source>
        <translation>gatera</translation>
    </message>
    <message>
        <source>chimney</source>
        <translation>chimenea</translation>
    </message>
    <message>
        <source>window</source>
        <translation>ventana</translation>
    </message>
    <message>
        <source>A passage swells or pinches past all measure.</source>
        <translation>Una galería se ensancha o se estrecha sin medida.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Bucles</translation>
    </message>
    <message>
        <source>At the end, crawls join areas that lie close but far apart by the tunnels.</source>
        <translation>Al final, se unen con gateras las zonas que están cerca, pero quedan lejos yendo por los túneles.</translation>
    </message>
    <message>
        <source>The stream sinks here.</source>
        <translation>El arroyo se sume aquí.</translation>
    </message>
    <message>
        <source>A stream rises here.</source>
        <translation>Aquí nace un arroyo.</translation>
    </message>
    <message>
        <source>A stream runs from %1 to %2.</source>
        <translation>Un arroyo corre de %1 a %2.</translation>
    </message>
    <message>
        <source>There is no room for those two cards to change places.</source>
        <translation>No hay sitio para intercambiar esas dos cartas.</translation>
    </message>
    <message>
        <source>That was the last open exit, so a tunnel is opened from %1.</source>
        <translation>Era la última salida abierta, así que se abre un túnel desde %1.</translation>
    </message>
    <message>
        <source>Mapped ground hems in the exit to %1, so it is only a blind arch.</source>
        <translation>El terreno ya dibujado bloquea la salida a %1, así que es solo un arco ciego.</translation>
    </message>
    <message>
        <source>A window joins %1 and %2.</source>
        <translation>Una ventana une %1 y %2.</translation>
    </message>
    <message>
        <source>A chimney joins %1 and %2.</source>
        <translation>Una chimenea une %1 y %2.</translation>
    </message>
    <message>
        <source>A crawl joins %1 and %2.</source>
        <translation>Una gatera une %1 y %2.</translation>
    </message>
    <message>
        <source>Exits left over</source>
        <translation>Salidas sobrantes</translation>
    </message>
    <message>
        <source>What becomes of the exits that are still open at the most areas.</source>
        <translation>Qué pasa con las salidas que siguen abiertas al llegar al máximo de zonas.</translation>
    </message>
    <message>
        <source>Leave them open</source>
        <translation>Dejarlas abiertas</translation>
    </message>
    <message>
        <source>Wall them up</source>
        <translation>Tapiarlas</translation>
    </message>
    <message>
        <source>Suit a page</source>
        <translation>Adaptar a una página</translation>
    </message>
    <message>
        <source>Turn and place what is rolled so that the map stays compact.</source>
        <translation>Gira y coloca lo que sale en las tiradas para que el mapa quede compacto.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n area(s), so the exits left over are closed.</source>
        <translation>
            <numerusform>Ya hay %n zona, así que se cierran las salidas sobrantes.</numerusform>
            <numerusform>Ya hay %n zonas, así que se cierran las salidas sobrantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no scene, symbol or terrain, or is not set out in a way that is known.</source>
        <translation>«%1» no es una escena, un símbolo ni un terreno, o su disposición es desconocida.</translation>
    </message>
    <message>
        <source>There is no room for that here.</source>
        <translation>Aquí no hay sitio para eso.</translation>
    </message>
    <message>
        <source>Lived in</source>
        <translation>Lugares habitados</translation>
    </message>
    <message>
        <source>Work and stores</source>
        <translation>Trabajo y almacenes</translation>
    </message>
    <message>
        <source>Sacred and magical</source>
        <translation>Lo sagrado y lo mágico</translation>
    </message>
    <message>
        <source>The dead</source>
        <translation>Los muertos</translation>
    </message>
    <message>
        <source>Lairs</source>
        <translation>Guaridas</translation>
    </message>
    <message>
        <source>Nature and ruin</source>
        <translation>Naturaleza y ruinas</translation>
    </message>
    <message numerus="yes">
        <source>Not all of it fits in %n room(s).</source>
        <translation>
            <numerusform>En %n sala no cabe todo.</numerusform>
            <numerusform>En %n salas no cabe todo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Furnish as</source>
        <translation>Amueblar como</translation>
    </message>
    <message>
        <source>Search for a scene, or a thing in one</source>
        <translation>Buscar una escena o algo que contenga</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>&amp;Another way</source>
        <translation>&amp;Otra disposición</translation>
    </message>
    <message>
        <source>Furnish</source>
        <translation>Amueblar</translation>
    </message>
    <message>
        <source>It replaces what was rolled there. What you placed yourself stays, and so does the text of the key.</source>
        <translation>Sustituye lo que salió ahí en las tiradas. Lo que colocaste tú se queda, y también el texto de la clave.</translation>
    </message>
    <message>
        <source>No scene has that.</source>
        <translation>Ninguna escena tiene eso.</translation>
    </message>
    <message>
        <source>Not all of it fits in %1.</source>
        <translation>No cabe todo en %1.</translation>
    </message>
    <message>
        <source>Add loops</source>
        <translation>Añadir bucles</translation>
    </message>
    <message>
        <source>No loop was added. This level has its share of them, or no two areas lie close and three or more links apart.</source>
        <translation>No se ha añadido ningún bucle. Este nivel ya tiene bastantes, o no hay dos zonas cercanas separadas por tres o más conexiones.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n loop(s).</source>
        <translation>
            <numerusform>Se ha añadido %n bucle.</numerusform>
            <numerusform>Se han añadido %n bucles.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Furnish as…</source>
        <translation>&amp;Amueblar como…</translation>
    </message>
    <message>
        <source>Add &amp;loops</source>
        <translation>Añadir bu&amp;cles</translation>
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
        <translation>Vieja escuela</translation>
    </message>
    <message>
        <source>Fifth edition</source>
        <translation>Quinta edición</translation>
    </message>
    <message>
        <source>Among the belongings here: %1.</source>
        <translation>Entre las pertenencias de aquí: %1.</translation>
    </message>
    <message>
        <source>%1: what opens its door is in %2, which cannot be reached without passing that door.</source>
        <translation>%1: lo que abre su puerta está en %2, adonde no se llega sin cruzar esa puerta.</translation>
    </message>
    <message>
        <source>%1: nothing opens its locked door. Tie up the adventure.</source>
        <translation>%1: nada abre su puerta cerrada con llave. Ata los cabos de la aventura.</translation>
    </message>
    <message>
        <source>%1: the other end of its thread (%2) is gone. Tie up the adventure, or move the thread.</source>
        <translation>%1: el otro extremo de su hilo (%2) ha desaparecido. Ata los cabos de la aventura o mueve el hilo.</translation>
    </message>
    <message>
        <source>%1: what its thread (%2) leads to is no longer there. Tie up the adventure.</source>
        <translation>%1: aquello a lo que lleva su hilo (%2) ya no está. Ata los cabos de la aventura.</translation>
    </message>
    <message>
        <source>%1 is nowhere on the map. Tie up the adventure.</source>
        <translation>%1 no está en ningún lugar del mapa. Ata los cabos de la aventura.</translation>
    </message>
    <message>
        <source>%1: the boss cannot be reached from the entrance, unless by a secret way.</source>
        <translation>%1: no se llega al jefe desde la entrada, si no es por un paso secreto.</translation>
    </message>
    <message>
        <source>%1: its creatures come to %L2 XP, and more than %L3 is too hard for the party.</source>
        <translation>%1: sus criaturas suman %L2 PX, y más de %L3 es demasiado para el grupo.</translation>
    </message>
    <message>
        <source>%1: its entry names what the map does not show (%2).</source>
        <translation>%1: su entrada nombra algo que el mapa no muestra (%2).</translation>
    </message>
    <message>
        <source>A thread joins two numbered areas of one level.</source>
        <translation>Un hilo une dos zonas numeradas de un mismo nivel.</translation>
    </message>
    <message>
        <source>That end stays with its door. To have it open another, select that door.</source>
        <translation>Ese extremo se queda con su puerta. Para que abra otra, selecciona esa otra puerta.</translation>
    </message>
    <message>
        <source>Only a door can have a key.</source>
        <translation>Solo una puerta puede tener llave.</translation>
    </message>
    <message>
        <source>Outside, under a flat stone</source>
        <translation>Fuera, bajo una piedra plana</translation>
    </message>
    <message>
        <source>Secret way between %1 and %2: %3</source>
        <translation>Paso secreto entre %1 y %2: %3</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>In the summary</source>
        <translation>En el resumen</translation>
    </message>
    <message>
        <source>A true rumour</source>
        <translation>Un rumor cierto</translation>
    </message>
    <message>
        <source>A false rumour</source>
        <translation>Un rumor falso</translation>
    </message>
    <message>
        <source>At the other end</source>
        <translation>En el otro extremo</translation>
    </message>
    <message>
        <source>For the GM</source>
        <translation>Para el DJ</translation>
    </message>
    <message>
        <source>A hiding place</source>
        <translation>Un escondite</translation>
    </message>
    <message>
        <source>A find that tells of it</source>
        <translation>Un hallazgo que lo revela</translation>
    </message>
    <message>
        <source>Where the party meets it</source>
        <translation>Dónde la encuentra el grupo</translation>
    </message>
    <message>
        <source>pasts</source>
        <translation>pasados</translation>
    </message>
    <message>
        <source>prizes</source>
        <translation>botines</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Qué es</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>salas</translation>
    </message>
    <message>
        <source>passages</source>
        <translation>galerías</translation>
    </message>
    <message>
        <source>blocked ways</source>
        <translation>pasos bloqueados</translation>
    </message>
    <message>
        <source>clutter for large rooms</source>
        <translation>trastos para salas grandes</translation>
    </message>
    <message>
        <source>traps</source>
        <translation>trampas</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>acertijos</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>tesoros</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>llaves</translation>
    </message>
    <message>
        <source>On the door</source>
        <translation>En la puerta</translation>
    </message>
    <message>
        <source>tells of secret doors</source>
        <translation>indicios de puertas secretas</translation>
    </message>
    <message>
        <source>traps on doors</source>
        <translation>trampas en puertas</translation>
    </message>
    <message>
        <source>warnings</source>
        <translation>advertencias</translation>
    </message>
    <message>
        <source>people</source>
        <translation>personajes</translation>
    </message>
    <message>
        <source>What they want</source>
        <translation>Qué quieren</translation>
    </message>
    <message>
        <source>creatures</source>
        <translation>criaturas</translation>
    </message>
    <message>
        <source>Plural</source>
        <translation>Plural</translation>
    </message>
    <message>
        <source>special geomorphs</source>
        <translation>geomorfos especiales</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>líderes</translation>
    </message>
    <message>
        <source>They are called</source>
        <translation>Nombre de la banda</translation>
    </message>
    <message>
        <source>When met</source>
        <translation>En el encuentro</translation>
    </message>
    <message>
        <source>Weakness</source>
        <translation>Debilidad</translation>
    </message>
    <message>
        <source>plots</source>
        <translation>tramas</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Gancho</translation>
    </message>
    <message>
        <source>If the party wins</source>
        <translation>Si el grupo vence</translation>
    </message>
    <message>
        <source>doings</source>
        <translation>quehaceres</translation>
    </message>
    <message>
        <source>wanderings</source>
        <translation>andanzas</translation>
    </message>
    <message>
        <source>signs</source>
        <translation>rastros</translation>
    </message>
    <message>
        <source>alarms</source>
        <translation>alarmas</translation>
    </message>
    <message>
        <source>omens</source>
        <translation>presagios</translation>
    </message>
    <message>
        <source>twists</source>
        <translation>giros</translation>
    </message>
    <message>
        <source>rivalries</source>
        <translation>rivalidades</translation>
    </message>
    <message>
        <source>false rumours</source>
        <translation>rumores falsos</translation>
    </message>
    <message>
        <source>hiding places</source>
        <translation>escondites</translation>
    </message>
    <message>
        <source>stairs</source>
        <translation>escaleras</translation>
    </message>
    <message>
        <source>features</source>
        <translation>elementos</translation>
    </message>
    <message>
        <source>causes</source>
        <translation>causas</translation>
    </message>
    <message>
        <source>Throughout</source>
        <translation>En todo el lugar</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>marcas</translation>
    </message>
    <message>
        <source>part %1 (%2) is missing. Parts have | between them.</source>
        <translation>falta la parte %1 (%2). Las partes se separan con |.</translation>
    </message>
    <message>
        <source>“%1” is not a challenge, such as 1/4 or 3.</source>
        <translation>«%1» no es un desafío como 1/4 o 3.</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Cripta</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <translation>Fortaleza</translation>
    </message>
    <message>
        <source>Prison</source>
        <translation>Prisión</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Cloaca</translation>
    </message>
    <message>
        <source>Den</source>
        <translation>Cubil</translation>
    </message>
    <message>
        <source>Grotto</source>
        <translation>Gruta</translation>
    </message>
    <message>
        <source>Cult</source>
        <translation>Secta</translation>
    </message>
    <message>
        <source>Goblins</source>
        <translation>Goblins</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Bestias</translation>
    </message>
    <message>
        <source>Fey</source>
        <translation>Hadas</translation>
    </message>
    <message>
        <source>Constructs</source>
        <translation>Constructos</translation>
    </message>
    <message>
        <source>Scalefolk</source>
        <translation>Pueblo escamoso</translation>
    </message>
    <message>
        <source>Giants</source>
        <translation>Gigantes</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Any adventure</source>
        <translation>Cualquier aventura</translation>
    </message>
    <message>
        <source>“%1” cannot be used in an adventure without the table “%2”.</source>
        <translation>«%1» no se puede usar en una aventura sin la tabla «%2».</translation>
    </message>
    <message>
        <source>This level has no area yet. Draw or roll some first.</source>
        <translation>Este nivel aún no tiene zonas. Dibuja o tira algunas antes.</translation>
    </message>
    <message>
        <source>These are the lower depths of {place}, where %1 sends whatever is taken above, and from where the orders come.</source>
        <translation>Estas son las profundidades de {place}, adonde %1 envía cuanto se captura arriba y de donde vienen las órdenes.</translation>
    </message>
    <message>
        <source>The adventure is to have only your own creatures, but your bestiary has none with experience points, a challenge or hit dice.</source>
        <translation>La aventura debe tener solo tus criaturas, pero en tu bestiario no hay ninguna con puntos de experiencia, desafío o dados de golpe.</translation>
    </message>
    <message>
        <source>The adventure: site %1, state %2, residents %3 under %4, rivals %5.</source>
        <translation>La aventura: lugar %1, estado %2, habitantes %3 a las órdenes de %4, rivales %5.</translation>
    </message>
    <message>
        <source>none so far</source>
        <translation>ninguno por ahora</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>The adventure is tied up: {leader} is in %1, with {prize}.</source>
        <translation>Los cabos de la aventura están atados: {leader} está en %1, con {prize}.</translation>
    </message>
    <message>
        <source>The adventure is tied up: {leader} is in %1, and {prize} is locked in %2.</source>
        <translation>Los cabos de la aventura están atados: {leader} está en %1, y {prize} está bajo llave en %2.</translation>
    </message>
    <message>
        <source>Someone from %1, %2.</source>
        <translation>Alguien de %1, %2.</translation>
    </message>
    <message>
        <source>%1 from %2, %3.</source>
        <translation>%1 de %2, %3.</translation>
    </message>
    <message>
        <source>Hidden here</source>
        <translation>Oculto aquí</translation>
    </message>
    <message>
        <source>Weakness: %1</source>
        <translation>Debilidad: %1</translation>
    </message>
    <message>
        <source>The plot: %1</source>
        <translation>La trama: %1</translation>
    </message>
    <message>
        <source>{leader} is glimpsed here, and withdraws at once to %1.</source>
        <translation>{leader} se deja ver aquí un instante y se retira enseguida a %1.</translation>
    </message>
    <message>
        <source>No change.</source>
        <translation>Sin cambios.</translation>
    </message>
    <message>
        <source>Nothing here.</source>
        <translation>Aquí no hay nada.</translation>
    </message>
    <message>
        <source>also here: %1</source>
        <translation>también aquí: %1</translation>
    </message>
    <message>
        <source>ledge</source>
        <translation>cornisa</translation>
    </message>
    <message>
        <source>%L1 gold</source>
        <translation>%L1 monedas de oro</translation>
    </message>
    <message>
        <source>a save against breath</source>
        <translation>una salvación contra aliento</translation>
    </message>
    <message>
        <source>a save against poison</source>
        <translation>una salvación contra veneno</translation>
    </message>
    <message>
        <source>a save against spells</source>
        <translation>una salvación contra conjuros</translation>
    </message>
    <message>
        <source>a test of agility</source>
        <translation>una prueba de agilidad</translation>
    </message>
    <message>
        <source>a test of toughness</source>
        <translation>una prueba de resistencia</translation>
    </message>
    <message>
        <source>a test of will</source>
        <translation>una prueba de voluntad</translation>
    </message>
    <message>
        <source>a DC %1 Dexterity save</source>
        <translation>una salvación de Destreza CD %1</translation>
    </message>
    <message>
        <source>a DC %1 Constitution save</source>
        <translation>una salvación de Constitución CD %1</translation>
    </message>
    <message>
        <source>a DC %1 Wisdom save</source>
        <translation>una salvación de Sabiduría CD %1</translation>
    </message>
    <message>
        <source>%1d6 damage</source>
        <translation>%1d6 de daño</translation>
    </message>
    <message>
        <source>a place not yet explored</source>
        <translation>un lugar aún sin explorar</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>una llave</translation>
    </message>
    <message>
        <source>Here is %1, which opens the way into {there}.</source>
        <translation>Aquí hay %1, que abre el paso a {there}.</translation>
    </message>
    <message>
        <source>({here} opens to %1, from {there}.)</source>
        <translation>({here} se abre con %1, de {there}.)</translation>
    </message>
    <message>
        <source>A clue in {here} tells of {there}.</source>
        <translation>Una pista en {here} habla de {there}.</translation>
    </message>
    <message>
        <source>A clue to {here} is in {there}.</source>
        <translation>Hay una pista sobre {here} en {there}.</translation>
    </message>
    <message>
        <source>Signs in {here} point to {there}.</source>
        <translation>Unos rastros en {here} apuntan a {there}.</translation>
    </message>
    <message>
        <source>Signs of those in {here} are in {there}.</source>
        <translation>Hay rastros de los de {here} en {there}.</translation>
    </message>
    <message>
        <source>Someone in {here} wants what is in {there}.</source>
        <translation>Alguien en {here} quiere lo que hay en {there}.</translation>
    </message>
    <message>
        <source>What is in {here} is wanted in {there}.</source>
        <translation>Lo que hay en {here} lo quieren en {there}.</translation>
    </message>
    <message>
        <source>An alarm in {here} brings those in {there}.</source>
        <translation>Una alarma en {here} hace venir a los de {there}.</translation>
    </message>
    <message>
        <source>Those in {here} answer an alarm in {there}.</source>
        <translation>Los de {here} acuden a una alarma en {there}.</translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation>%1 entre %2 y %3</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 al %2 de %3</translation>
    </message>
    <message>
        <source>%1 (opens to %2, from %3)</source>
        <translation>%1 (se abre con %2, de %3)</translation>
    </message>
    <message>
        <source>{leader} is in %1.</source>
        <translation>{leader} está en %1.</translation>
    </message>
    <message>
        <source>{leader} is in %1, and {band} are in %2.</source>
        <translation>{leader} está en %1, y {band} están en %2.</translation>
    </message>
    <message>
        <source>The plot can be set back in %1.</source>
        <translation>La trama se puede entorpecer en %1.</translation>
    </message>
    <message>
        <source>{prize} is locked in %1.</source>
        <translation>{prize} está bajo llave en %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a kind of thread, and its words</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 also fits %2.</source>
        <translation>%1 también sirve para %2.</translation>
    </message>
    <message>
        <source>(False) %1</source>
        <translation>(Falso) %1</translation>
    </message>
    <message>
        <source>Where it covers the floor, the water is ankle to knee deep.</source>
        <translation>Donde cubre el suelo, el agua llega entre el tobillo y la rodilla.</translation>
    </message>
    <message>
        <source>Rumours</source>
        <translation>Rumores</translation>
    </message>
    <message>
        <source>%1 (See {there}.)</source>
        <translation>%1 (Véase {there}.)</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>that opens a door</comment>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Want</source>
        <translation>Deseo</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarma</translation>
    </message>
    <message>
        <source>Sound</source>
        <comment>not damaged</comment>
        <translation>Intacto</translation>
    </message>
    <message>
        <source>Ruined</source>
        <translation>En ruinas</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Helado</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>Cubierto de maleza</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>En llamas</translation>
    </message>
    <message>
        <source>The lair is in %1.</source>
        <translation>La guarida está en %1.</translation>
    </message>
    <message>
        <source>Dice that make fewer rooms than this are thrown again.</source>
        <translation>Si los dados dan menos salas, se vuelven a tirar.</translation>
    </message>
    <message>
        <source>The shapes of the pieces</source>
        <translation>Las formas de las piezas</translation>
    </message>
    <message>
        <source>%1 is at the heart of all that goes on here.</source>
        <translation>%1 está en el centro de todo lo que ocurre aquí.</translation>
    </message>
    <message>
        <source>%1 has no part in the others&apos; schemes.</source>
        <translation>%1 no tiene parte en las intrigas de los demás.</translation>
    </message>
    <message>
        <source>It names nobody who is here now.</source>
        <translation>No nombra a nadie que esté aquí ahora.</translation>
    </message>
    <message>
        <source>The way up from %1 was bricked up long ago, and is left off the map.</source>
        <translation>La subida desde %1 se tapió hace mucho y no figura en el mapa.</translation>
    </message>
    <message>
        <source>The way down from %1 was paved over long ago, and is left off the map.</source>
        <translation>La bajada desde %1 se cubrió con losas hace mucho y no figura en el mapa.</translation>
    </message>
    <message>
        <source>An adventure needs a site. Give one, or any.</source>
        <translation>Una aventura necesita un lugar. Indica uno, o any.</translation>
    </message>
    <message>
        <source>There are rivals: %1, under %2.</source>
        <translation>Hay rivales: %1, a las órdenes de %2.</translation>
    </message>
    <message>
        <source>This level is no adventure yet.</source>
        <translation>Este nivel aún no es una aventura.</translation>
    </message>
    <message>
        <source>The boss cannot move to an area that is locked, has been seen, or has another leader.</source>
        <translation>El jefe no puede ir a una zona bloqueada, ya vista o con otro líder.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>What the place was made for. With none, the procedure is rolled as written.</source>
        <translation>Para qué se hizo el lugar. Sin ninguno, el procedimiento se tira según las reglas.</translation>
    </message>
    <message>
        <source>No adventure</source>
        <translation>Sin aventura</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>What has become of the place.</source>
        <translation>Qué ha sido del lugar.</translation>
    </message>
    <message>
        <source>Residents</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Who holds it now.</source>
        <translation>Quién lo ocupa ahora.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>A second party, with a part of the map. Left to chance, there is none under 12 areas.</source>
        <translation>Un segundo bando, con una parte del mapa. Al azar, no lo hay con menos de 12 zonas.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>rivals</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Party level</source>
        <translation>Nivel del grupo</translation>
    </message>
    <message>
        <source>Encounters, traps and treasure suit it.</source>
        <translation>Los encuentros, las trampas y los tesoros se ajustan a él.</translation>
    </message>
    <message>
        <source>Party size</source>
        <translation>Tamaño del grupo</translation>
    </message>
    <message>
        <source>How many characters there are.</source>
        <translation>Cuántos personajes hay.</translation>
    </message>
    <message>
        <source>Locked vault</source>
        <translation>Cámara cerrada</translation>
    </message>
    <message>
        <source>A locked room for the prize, whose key is elsewhere. Yes locks a door, or hangs one, if need be.</source>
        <translation>Una sala cerrada para el botín, cuya llave está en otra parte. «Sí» cierra una puerta con llave, o la pone, si hace falta.</translation>
    </message>
    <message>
        <source>If a door is locked</source>
        <translation>Si hay puerta con llave</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Which numbers the key prints for creatures and saves.</source>
        <translation>Qué valores da la clave para las criaturas y las salvaciones.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>numbers</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Criaturas</translation>
    </message>
    <message>
        <source>Whether your own bestiary joins the built-in one, or replaces it.</source>
        <translation>Si tu bestiario se suma al incorporado o lo sustituye.</translation>
    </message>
    <message>
        <source>Built-in and mine</source>
        <translation>Incorporadas y mías</translation>
    </message>
    <message>
        <source>Only mine</source>
        <translation>Solo las mías</translation>
    </message>
    <message>
        <source>Only built-in</source>
        <translation>Solo incorporadas</translation>
    </message>
    <message>
        <source>An adventure</source>
        <translation>Una aventura</translation>
    </message>
    <message>
        <source>Wanderers&apos; errands</source>
        <translation>Recados de los errantes</translation>
    </message>
    <message>
        <source>Adventures: sites</source>
        <translation>Aventuras: lugares</translation>
    </message>
    <message>
        <source>Adventures: residents</source>
        <translation>Aventuras: habitantes</translation>
    </message>
    <message>
        <source>Adventures: states</source>
        <translation>Aventuras: estados</translation>
    </message>
    <message>
        <source>Adventures: general</source>
        <translation>Aventuras: general</translation>
    </message>
    <message>
        <source>Tags: treasure, trap, nothing, candle, torch, lantern, magic, if-creatures, if-trap or if-treasure</source>
        <translation>Etiquetas: treasure, trap, nothing, candle, torch, lantern, magic, if-creatures, if-trap o if-treasure</translation>
    </message>
    <message>
        <source>Show the built-in creatures</source>
        <translation>Mostrar las criaturas incorporadas</translation>
    </message>
    <message>
        <source>Tag each entry with its card or its arenas</source>
        <translation>Indicar en cada entrada su carta o sus arenas</translation>
    </message>
    <message>
        <source>New site…</source>
        <translation>Nuevo lugar…</translation>
    </message>
    <message>
        <source>New residents…</source>
        <translation>Nuevos habitantes…</translation>
    </message>
    <message>
        <source>New site</source>
        <translation>Nuevo lugar</translation>
    </message>
    <message>
        <source>New residents</source>
        <translation>Nuevos habitantes</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>About how many areas there are.</source>
        <translation>Cuántas zonas hay, más o menos.</translation>
    </message>
    <message>
        <source>An evening</source>
        <translation>Una tarde</translation>
    </message>
    <message>
        <source>Say what adventure you want, and have all of it rolled at once. Or click a picture, and watch it grow by the real dice.</source>
        <translation>Di qué aventura quieres y tírala entera de una vez. O haz clic en una imagen y mira cómo crece con los dados de verdad.</translation>
    </message>
    <message>
        <source>Roll a whole
adventure</source>
        <translation>Tirar toda
una aventura</translation>
    </message>
    <message>
        <source>Summary (it follows the parts below, until you write your own)</source>
        <translation>Resumen (sigue las partes de abajo hasta que escribas el tuyo)</translation>
    </message>
    <message>
        <source>The plot</source>
        <translation>La trama</translation>
    </message>
    <message>
        <source>What they want, and by when</source>
        <translation>Qué quieren y para cuándo</translation>
    </message>
    <message>
        <source>The site</source>
        <translation>El lugar</translation>
    </message>
    <message>
        <source>Its past</source>
        <translation>Su pasado</translation>
    </message>
    <message>
        <source>Its state</source>
        <translation>Su estado</translation>
    </message>
    <message>
        <source>How it came about</source>
        <translation>Cómo ocurrió</translation>
    </message>
    <message>
        <source>The residents</source>
        <translation>Los habitantes</translation>
    </message>
    <message>
        <source>The rivals</source>
        <translation>Los rivales</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Líder</translation>
    </message>
    <message>
        <source>Who they are</source>
        <translation>Quiénes son</translation>
    </message>
    <message>
        <source>The prize</source>
        <translation>El botín</translation>
    </message>
    <message>
        <source>One to a line</source>
        <translation>Uno por línea</translation>
    </message>
    <message>
        <source>The brief</source>
        <translation>Las pautas</translation>
    </message>
    <message>
        <source>Reroll: %1</source>
        <translation>Volver a tirar: %1</translation>
    </message>
    <message>
        <source>Rewrite the story</source>
        <translation>Reescribir el relato</translation>
    </message>
    <message>
        <source>Change the brief</source>
        <translation>Cambiar las pautas</translation>
    </message>
    <message>
        <source>This level has no adventure. Choose what you like, and leave the rest to chance. What you have written or locked stays.</source>
        <translation>Este nivel no tiene aventura. Elige lo que quieras y deja el resto al azar. Lo que hayas escrito o bloqueado se conserva.</translation>
    </message>
    <message>
        <source>The boss, the prize and the threads come when the run ends, or when you tie up.</source>
        <translation>El jefe, el botín y los hilos llegan al terminar la serie o cuando atas cabos.</translation>
    </message>
    <message>
        <source>The boss is nowhere on the map. Tie up again.</source>
        <translation>El jefe no está en ningún lugar del mapa. Vuelve a atar cabos.</translation>
    </message>
    <message>
        <source>Change a thread</source>
        <translation>Cambiar un hilo</translation>
    </message>
    <message>
        <source>Kind of thread</source>
        <translation>Tipo de hilo</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>Go to its other end</source>
        <translation>Ir al otro extremo</translation>
    </message>
    <message>
        <source>Move this end to another area</source>
        <translation>Mover este extremo a otra zona</translation>
    </message>
    <message>
        <source>Move a thread</source>
        <translation>Mover un hilo</translation>
    </message>
    <message>
        <source>Cut this thread</source>
        <translation>Cortar este hilo</translation>
    </message>
    <message>
        <source>Cut a thread</source>
        <translation>Cortar un hilo</translation>
    </message>
    <message>
        <source>Add a thread to</source>
        <translation>Añadir un hilo a</translation>
    </message>
    <message>
        <source>Add a thread to another area</source>
        <translation>Añadir un hilo a otra zona</translation>
    </message>
    <message>
        <source>Add a thread</source>
        <translation>Añadir un hilo</translation>
    </message>
    <message>
        <source>Note, or how a secret door is found</source>
        <translation>Nota, o cómo se descubre una puerta secreta</translation>
    </message>
    <message>
        <source>Its trap</source>
        <translation>Su trampa</translation>
    </message>
    <message>
        <source>Change a door&apos;s opener</source>
        <translation>Cambiar lo que abre una puerta</translation>
    </message>
    <message>
        <source>Where its key, lever or word is</source>
        <translation>Dónde está su llave, palanca o contraseña</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Opened by</source>
        <translation>Se abre con</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Choose an area</source>
        <translation>Elegir una zona</translation>
    </message>
    <message>
        <source>Drag from one area to another for a thread, or to a door for its key. Drag an end to move it, and click a tag to follow it.</source>
        <translation>Arrastra de una zona a otra para un hilo, o a una puerta para su llave. Arrastra un extremo para moverlo y haz clic en una etiqueta para seguirlo.</translation>
    </message>
    <message>
        <source>Drag a thread&apos;s end to move it, and click its tag to follow it.</source>
        <translation>Arrastra el extremo de un hilo para moverlo y haz clic en su etiqueta para seguirlo.</translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) has/have no experience points, challenge or hit dice, and is/are left out.</source>
        <translation>
            <numerusform>%n criatura no tiene puntos de experiencia, desafío ni dados de golpe, y se omite.</numerusform>
            <numerusform>%n criaturas no tienen puntos de experiencia, desafío ni dados de golpe, y se omiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make an adventure</source>
        <translation>Crear una aventura</translation>
    </message>
    <message>
        <source>Tie up</source>
        <translation>Atar cabos</translation>
    </message>
    <message>
        <source>There is nothing to tie up.</source>
        <translation>No hay cabos que atar.</translation>
    </message>
    <message>
        <source>The boss waits for an area that the party has not seen.</source>
        <translation>El jefe espera una zona que el grupo no haya visto.</translation>
    </message>
    <message>
        <source>&amp;Adventure</source>
        <translation>Avent&amp;ura</translation>
    </message>
    <message>
        <source>Read the &amp;story</source>
        <translation>Leer el &amp;relato</translation>
    </message>
    <message>
        <source>&amp;Make a new adventure of this level</source>
        <translation>Crear una &amp;nueva aventura con este nivel</translation>
    </message>
    <message>
        <source>&amp;Tie up</source>
        <translation>&amp;Atar cabos</translation>
    </message>
    <message>
        <source>Show all t&amp;hreads</source>
        <translation>Mostrar todos los &amp;hilos</translation>
    </message>
    <message>
        <source>Put the &amp;boss here</source>
        <translation>Poner aquí al &amp;jefe</translation>
    </message>
    <message>
        <source>Move the boss</source>
        <translation>Mover al jefe</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Hilo</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Relato</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>El reloj</translation>
    </message>
    <message>
        <source>Fights as %1, alone.</source>
        <translation>Lucha como %1, a solas.</translation>
    </message>
    <message>
        <source>Fights as %1, with {who}.</source>
        <translation>Lucha como %1, con {who}.</translation>
    </message>
    <message>
        <source>The party will find {band} in {place}.</source>
        <translation>El grupo encontrará a {band} en {place}.</translation>
    </message>
    <message>
        <source>reasons to be here</source>
        <translation>razones para estar aquí</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>({there} tells of the weakness of {leader}.)</source>
        <translation>({there} revela la debilidad de {leader}.)</translation>
    </message>
    <message>
        <source>({there} warns of the trap in {here}.)</source>
        <translation>({there} avisa de la trampa de {here}.)</translation>
    </message>
    <message>
        <source>({there} tells of the secret way in {here}.)</source>
        <translation>({there} revela el paso secreto de {here}.)</translation>
    </message>
    <message>
        <source>Only the GM&apos;s view has a key, so this text has nothing but headings and the map.</source>
        <translation>Solo la vista del DJ tiene clave, así que este texto solo contiene los encabezados y el mapa.</translation>
    </message>
    <message>
        <source>To fit the sheet, the least needed %1 % of the words are left out. The booklet has them all.</source>
        <translation>Para que quepa en la hoja, se omite el %1 % menos necesario de las palabras. El cuadernillo las tiene todas.</translation>
    </message>
    <message>
        <source>Booklet</source>
        <translation>Cuadernillo</translation>
    </message>
    <message>
        <source>Players&apos; map</source>
        <translation>Mapa de los jugadores</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Accesorios</translation>
    </message>
    <message>
        <source>The boss&apos;s battle map</source>
        <translation>Mapa de combate del jefe</translation>
    </message>
    <message>
        <source>There are no props or creatures here. Make the level an adventure, or write a section and mark it as a prop.</source>
        <translation>Aquí no hay accesorios ni criaturas. Convierte el nivel en una aventura, o escribe una sección y márcala como accesorio.</translation>
    </message>
    <message>
        <source>The PDF could not be given its links: %1</source>
        <translation>No se pudieron añadir los enlaces al PDF: %1</translation>
    </message>
    <message>
        <source>Prop: %1</source>
        <translation>Accesorio: %1</translation>
    </message>
    <message numerus="yes">
        <source>An adventure for %n character(s) of level %1</source>
        <translation>
            <numerusform>Una aventura para %n personaje de nivel %1</numerusform>
            <numerusform>Una aventura para %n personajes de nivel %1</numerusform>
        </translation>
    </message>
    <message>
        <source>With the hook</source>
        <translation>Con el gancho</translation>
    </message>
    <message>
        <source>Found in %1</source>
        <translation>Se encuentra en %1</translation>
    </message>
    <message>
        <source>A level, or the file, cannot have more than %L1 sections.</source>
        <translation>Un nivel, o el archivo, no puede tener más de %L1 secciones.</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>that is written to someone</comment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Inscription</source>
        <translation>Inscripción</translation>
    </message>
    <message>
        <source>Treasure card</source>
        <translation>Carta de tesoro</translation>
    </message>
    <message>
        <source>What is going on</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>The place</source>
        <translation>El lugar</translation>
    </message>
    <message>
        <source>Areas %1 to %2</source>
        <translation>Zonas %1 a %2</translation>
    </message>
    <message>
        <source>The map and the key do not fit on both sides of this paper at 8 pt, even shortened. Use larger paper, or print a booklet.</source>
        <translation>El mapa y la clave no caben en las dos caras de este papel a 8 pt, ni siquiera abreviados. Usa un papel más grande, o imprime un cuadernillo.</translation>
    </message>
    <message>
        <source>The map and the key do not fit on one side of this paper at 8 pt, even shortened. Use larger paper or two sides, or print a booklet.</source>
        <translation>El mapa y la clave no caben en una cara de este papel a 8 pt, ni siquiera abreviados. Usa un papel más grande o las dos caras, o imprime un cuadernillo.</translation>
    </message>
    <message>
        <source>The paper is a4, a3, a5, letter, half-letter, legal, tabloid or a size such as 24x36in, not “%1”.</source>
        <translation>El papel es a4, a3, a5, letter, half-letter, legal, tabloid o un tamaño como 24x36in, no «%1».</translation>
    </message>
    <message>
        <source>At this size of square, the counter of “%1” is larger than the paper.</source>
        <translation>Con este tamaño de casilla, la ficha de «%1» es más grande que el papel.</translation>
    </message>
    <message>
        <source>North is up</source>
        <translation>El norte está arriba</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of paper</source>
        <translation>
            <numerusform>%n hoja de papel</numerusform>
            <numerusform>%n hojas de papel</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on both sides, turning over the short edge, and fold the sheets together.</source>
        <translation>Imprime a doble cara, girando por el borde corto, y dobla las hojas juntas.</translation>
    </message>
    <message>
        <source>Use larger paper</source>
        <translation>Usar un papel más grande</translation>
    </message>
    <message>
        <source>Use both sides</source>
        <translation>Usar las dos caras</translation>
    </message>
    <message>
        <source>Map and key on one sheet</source>
        <translation>Mapa y clave en una hoja</translation>
    </message>
    <message>
        <source>one page</source>
        <translation>una página</translation>
    </message>
    <message>
        <source>Props and counters, to cut out</source>
        <translation>Accesorios y fichas, para recortar</translation>
    </message>
    <message>
        <source>props</source>
        <translation>accesorios</translation>
    </message>
    <message>
        <source>Tonight&apos;s pack</source>
        <translation>Material de esta noche</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>material</translation>
    </message>
    <message>
        <source>Fold the booklet, two pages to a side</source>
        <translation>Doblar el cuadernillo, dos páginas por cara</translation>
    </message>
    <message>
        <source>On both sides of the paper</source>
        <translation>Por las dos caras del papel</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>To stand up</source>
        <translation>Para poner de pie</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no counters</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Double-click an entry to write in it. F3 goes on to the next, and F12 gives the key the whole window.</source>
        <translation>Haz doble clic en una entrada para escribir en ella. F3 pasa a la siguiente y F12 da a la clave toda la ventana.</translation>
    </message>
    <message>
        <source>Why here</source>
        <translation>Por qué aquí</translation>
    </message>
    <message>
        <source>The notice that the players are handed</source>
        <translation>El aviso que se entrega a los jugadores</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras completas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Sustituir por</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Sustituir todo</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>No se ha encontrado.</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced, on all levels.</source>
        <translation>
            <numerusform>%n sustitución, en todos los niveles.</numerusform>
            <numerusform>%n sustituciones, en todos los niveles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled section</source>
        <translation>Sección sin título</translation>
    </message>
    <message>
        <source>prop</source>
        <translation>accesorio</translation>
    </message>
    <message>
        <source>whole file</source>
        <translation>todo el archivo</translation>
    </message>
    <message>
        <source>Sections and entries</source>
        <translation>Secciones y entradas</translation>
    </message>
    <message>
        <source>New section</source>
        <translation>Nueva sección</translation>
    </message>
    <message>
        <source>A text of your own, such as an introduction</source>
        <translation>Un texto propio, como una introducción</translation>
    </message>
    <message>
        <source>New prop</source>
        <translation>Nuevo accesorio</translation>
    </message>
    <message>
        <source>A letter or the like, to cut out and hand to the players</source>
        <translation>Una carta o algo parecido, para recortar y entregar a los jugadores</translation>
    </message>
    <message>
        <source>Print this section earlier</source>
        <translation>Imprimir esta sección antes</translation>
    </message>
    <message>
        <source>Print this section later, or after the key</source>
        <translation>Imprimir esta sección después, o tras la clave</translation>
    </message>
    <message>
        <source>Delete this section</source>
        <translation>Eliminar esta sección</translation>
    </message>
    <message>
        <source>Add a section</source>
        <translation>Añadir una sección</translation>
    </message>
    <message>
        <source>Move a section</source>
        <translation>Mover una sección</translation>
    </message>
    <message>
        <source>Delete a section</source>
        <translation>Eliminar una sección</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Numbered list</source>
        <translation>Lista numerada</translation>
    </message>
    <message>
        <source>Small table</source>
        <translation>Tabla pequeña</translation>
    </message>
    <message>
        <source>Link to an area…</source>
        <translation>Enlazar a una zona…</translation>
    </message>
    <message>
        <source>Link to a creature…</source>
        <translation>Enlazar a una criatura…</translation>
    </message>
    <message>
        <source>This level has no area to link to.</source>
        <translation>Este nivel no tiene ninguna zona a la que enlazar.</translation>
    </message>
    <message>
        <source>Link to an area</source>
        <translation>Enlazar a una zona</translation>
    </message>
    <message>
        <source>The map has no creature to link to. Add one to an area first.</source>
        <translation>El mapa no tiene ninguna criatura a la que enlazar. Añade antes una a una zona.</translation>
    </message>
    <message>
        <source>Link to a creature</source>
        <translation>Enlazar a una criatura</translation>
    </message>
    <message>
        <source>%1 (Ctrl+click goes there)</source>
        <translation>%1 (Ctrl+clic lleva allí)</translation>
    </message>
    <message>
        <source>Add a row below</source>
        <translation>Añadir una fila debajo</translation>
    </message>
    <message>
        <source>Add a column after</source>
        <translation>Añadir una columna después</translation>
    </message>
    <message>
        <source>Delete this row</source>
        <translation>Eliminar esta fila</translation>
    </message>
    <message>
        <source>Delete this column</source>
        <translation>Eliminar esta columna</translation>
    </message>
    <message>
        <source>Write in a section</source>
        <translation>Escribir en una sección</translation>
    </message>
    <message>
        <source>A table to roll on</source>
        <translation>Una tabla en la que tirar</translation>
    </message>
    <message>
        <source>Kind of section</source>
        <translation>Tipo de sección</translation>
    </message>
    <message>
        <source>Of this level</source>
        <translation>De este nivel</translation>
    </message>
    <message>
        <source>Of the whole file</source>
        <translation>De todo el archivo</translation>
    </message>
    <message>
        <source>Whose section it is</source>
        <translation>A qué pertenece la sección</translation>
    </message>
    <message>
        <source>Each line is a face of the die.</source>
        <translation>Cada línea es una cara del dado.</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Buscar y sustituir</translation>
    </message>
    <message>
        <source>There is nothing to write in yet. Add a section, or roll or draw an area.</source>
        <translation>Aún no hay dónde escribir. Añade una sección, o tira o dibuja una zona.</translation>
    </message>
    <message>
        <source>--folded needs --layout booklet or tonight.</source>
        <translation>--folded necesita --layout booklet o tonight.</translation>
    </message>
    <message>
        <source>--two-sided needs --layout one-page or tonight.</source>
        <translation>--two-sided necesita --layout one-page o tonight.</translation>
    </message>
    <message>
        <source>The layout %1 is only for a PDF.</source>
        <translation>El diseño %1 es solo para PDF.</translation>
    </message>
    <message>
        <source>Writing &amp;view</source>
        <translation>&amp;Vista de escritura</translation>
    </message>
    <message>
        <source>Print &amp;tonight&apos;s pack…</source>
        <translation>Imprimir el &amp;material de esta noche…</translation>
    </message>
    <message>
        <source>Prop.</source>
        <translation>Utilería.</translation>
    </message>
    <message>
        <source>Doors here open to %1, from %2.</source>
        <translation>Las puertas de aquí se abren con %1, de %2.</translation>
    </message>
    <message>
        <source>A An The</source>
        <comment>the articles, with spaces between them</comment>
        <translation>A An The El La Los Las Un Una</translation>
    </message>
    <message>
        <source>Each area takes twenty minutes. A party that comes early brings on the end as soon as {leader} notices it.</source>
        <translation>Cada zona lleva veinte minutos. Un grupo que llega pronto precipita el final en cuanto {leader} lo advierte.</translation>
    </message>
    <message>
        <source>Wanderers</source>
        <translation>Errantes</translation>
    </message>
    <message>
        <source>After each area, or a loud noise, they come on a 1 in 6.</source>
        <translation>Tras cada zona, o un ruido fuerte, llegan con un 1 en 1d6.</translation>
    </message>
    <message>
        <source>To lie flat</source>
        <translation>Planas</translation>
    </message>
    <message>
        <source>Show or hide the dice and the options</source>
        <translation>Mostrar u ocultar los dados y las opciones</translation>
    </message>
    <message>
        <source>The players are handed this text. The title is for you: with #7 in it, the prop is listed in the entry of area 7.</source>
        <translation>Este texto se entrega a los jugadores. El título es para ti: si contiene #7, figura en la entrada de la zona 7.</translation>
    </message>
    <message>
        <source>What is heard of it</source>
        <translation>Lo que se dice</translation>
    </message>
    <message>
        <source>An encounter of its own</source>
        <translation>Un encuentro propio</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Comercio</translation>
    </message>
    <message>
        <source>Inn</source>
        <translation>Posada</translation>
    </message>
    <message>
        <source>Afoot</source>
        <translation>Lo que ocurre</translation>
    </message>
    <message>
        <source>towns</source>
        <translation>ciudades</translation>
    </message>
    <message>
        <source>villages</source>
        <translation>aldeas</translation>
    </message>
    <message>
        <source>strongholds</source>
        <translation>fortalezas</translation>
    </message>
    <message>
        <source>shrines</source>
        <translation>santuarios</translation>
    </message>
    <message>
        <source>Boon</source>
        <translation>Don</translation>
    </message>
    <message>
        <source>wonders</source>
        <translation>maravillas</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>approaches to ruins and lairs</source>
        <translation>accesos a ruinas y guaridas</translation>
    </message>
    <message>
        <source>wants from ruins and lairs</source>
        <translation>encargos en ruinas y guaridas</translation>
    </message>
    <message>
        <source>errands</source>
        <translation>recados</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>regiones</translation>
    </message>
    <message>
        <source>A find of its own</source>
        <translation>Un hallazgo propio</translation>
    </message>
    <message>
        <source>encounters</source>
        <translation>encuentros</translation>
    </message>
    <message>
        <source>finds</source>
        <translation>hallazgos</translation>
    </message>
    <message>
        <source>names of rivers</source>
        <translation>nombres de ríos</translation>
    </message>
    <message>
        <source>stems of further names</source>
        <translation>raíces de otros nombres</translation>
    </message>
    <message>
        <source>forms of further names</source>
        <translation>formas de otros nombres</translation>
    </message>
    <message>
        <source>Any land</source>
        <translation>Cualquier tierra</translation>
    </message>
    <message>
        <source>Mixed woods</source>
        <translation>Bosque disperso</translation>
    </message>
    <message>
        <source>Wooded hills</source>
        <translation>Colinas boscosas</translation>
    </message>
    <message>
        <source>Blank hexes can be filled only where known land goes all round them.</source>
        <translation>Los hexágonos vacíos solo se rellenan si los rodea tierra conocida.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice alfabético</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Lagos</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hex/hexes round %2; %3 a day</source>
        <translation>
            <numerusform>%1: %n hexágono en torno a %2; %3 al día</numerusform>
            <numerusform>%1: %n hexágonos en torno a %2; %3 al día</numerusform>
        </translation>
    </message>
    <message>
        <source>Beyond the known land</source>
        <translation>Más allá de la tierra conocida</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Wild</source>
        <comment>land</comment>
        <translation>Silvestre</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Desierto</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>Cultivos</translation>
    </message>
    <message>
        <source>a road</source>
        <translation>un camino</translation>
    </message>
    <message>
        <source>a trail</source>
        <translation>una senda</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Aldea</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruina</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>Guarida</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Santuario</translation>
    </message>
    <message>
        <source>Wonder</source>
        <translation>Maravilla</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sureste</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>noreste</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, %n hex/hexes %3)</source>
        <comment>a place, its hex, how far and which way</comment>
        <translation>
            <numerusform>%1 (%2, %n hexágono al %3)</numerusform>
            <numerusform>%1 (%2, %n hexágonos al %3)</numerusform>
        </translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Hexes %1 to %2</source>
        <translation>Hexágonos %1 a %2</translation>
    </message>
    <message>
        <source>Day %1: %2</source>
        <translation>Día %1: %2</translation>
    </message>
    <message>
        <source>Find: %1</source>
        <translation>Hallazgo: %1</translation>
    </message>
    <message>
        <source>They reach %1. Days on the way: %L2.</source>
        <translation>Llegan a %1. Días de camino: %L2.</translation>
    </message>
    <message>
        <source>Days of food left: %1. Days of water: %2.</source>
        <translation>Días de comida restantes: %1. Días de agua: %2.</translation>
    </message>
    <message>
        <source>Day %1 (%2 h)</source>
        <translation>Día %1 (%2 h)</translation>
    </message>
    <message>
        <source>A river meets the sea here.</source>
        <translation>Aquí desemboca un río en el mar.</translation>
    </message>
    <message>
        <source>A branch would meet its own river again, so it ends short of it.</source>
        <translation>Un brazo volvería a su propio río, así que termina antes.</translation>
    </message>
    <message>
        <source>A river ends short of another, which it cannot drain into.</source>
        <translation>Un río termina antes de otro en el que no puede desaguar.</translation>
    </message>
    <message>
        <source>A river rises near the sea.</source>
        <translation>Un río nace cerca del mar.</translation>
    </message>
    <message>
        <source>A river ends short of land that the party has seen.</source>
        <translation>Un río termina antes de la tierra que el grupo ha visto.</translation>
    </message>
    <message>
        <source>The river runs into the sea.</source>
        <translation>El río desemboca en el mar.</translation>
    </message>
    <message>
        <source>%1, a new shore: %2.</source>
        <translation>%1, una nueva orilla: %2.</translation>
    </message>
    <message>
        <source>The sea reads no dice. Paint land there instead.</source>
        <translation>El mar no lee dados. Pinta tierra ahí en su lugar.</translation>
    </message>
    <message>
        <source>A country with towns, rumours and ruins, a hex at a time as the party travels.</source>
        <translation>Un país con ciudades, rumores y ruinas, hexágono a hexágono.</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Costa</translation>
    </message>
    <message>
        <source>Where the sea lies. A hex of sea reads no dice.</source>
        <translation>Dónde está el mar. Un hexágono de mar no lee dados.</translation>
    </message>
    <message>
        <source>No sea</source>
        <translation>Sin mar</translation>
    </message>
    <message>
        <source>An island</source>
        <translation>Una isla</translation>
    </message>
    <message>
        <source>Places and names</source>
        <translation>Lugares y nombres</translation>
    </message>
    <message>
        <source>Settlements, ruins and wonders, with roads, rumours and named regions.</source>
        <translation>Poblaciones, ruinas y maravillas, con caminos, rumores y regiones con nombre.</translation>
    </message>
    <message>
        <source>Roll against</source>
        <translation>Tirar contra</translation>
    </message>
    <message>
        <source>Which neighbour counts as the hex just left, when the party has left none.</source>
        <translation>Qué vecino cuenta como el hexágono recién dejado, si el grupo no ha dejado ninguno.</translation>
    </message>
    <message>
        <source>Any neighbour</source>
        <translation>Cualquier vecino</translation>
    </message>
    <message>
        <source>The most typical</source>
        <translation>El más típico</translation>
    </message>
    <message>
        <source>Rivers rise</source>
        <translation>Los ríos nacen</translation>
    </message>
    <message>
        <source>As written, their branches go on until they fill the land.</source>
        <translation>Tal como está escrito, sus brazos siguen hasta llenar la tierra.</translation>
    </message>
    <message>
        <source>In the first mountains</source>
        <translation>En las primeras montañas</translation>
    </message>
    <message>
        <source>A realm</source>
        <translation>Un reino</translation>
    </message>
    <message>
        <source>%1 is sea.</source>
        <translation>%1 es mar.</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Se busca</translation>
    </message>
    <message>
        <source>Of {there}: “%1”</source>
        <translation>Sobre {there}: «%1»</translation>
    </message>
    <message>
        <source>A road leads to %1.</source>
        <translation>Un camino lleva a %1.</translation>
    </message>
    <message>
        <source>Here is %1 (%2).</source>
        <translation>Aquí está %1 (%2).</translation>
    </message>
    <message>
        <source>The tables have no such place that suits this hex.</source>
        <translation>Las tablas no tienen un lugar así que convenga a este hexágono.</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Antaño</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>As the party arrives</source>
        <translation>Al llegar el grupo</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premio</translation>
    </message>
    <message>
        <source>An adventure for level %1: %2.</source>
        <translation>Una aventura de nivel %1: %2.</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Encuentros</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Esto es %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n rumour(s) or want(s) pointed there, and has/have gone too.</source>
        <translation>
            <numerusform>%n rumor o encargo apuntaba allí, y también se ha quitado.</numerusform>
            <numerusform>%n rumores o encargos apuntaban allí, y también se han quitado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Realms</source>
        <translation>Reinos</translation>
    </message>
    <message>
        <source>Roll its adventure</source>
        <translation>Tirar su aventura</translation>
    </message>
    <message>
        <source>Its region&apos;s name</source>
        <translation>Nombre de su región</translation>
    </message>
    <message>
        <source>Cover</source>
        <comment>desert, snow or farmland</comment>
        <translation>Cubierta</translation>
    </message>
    <message>
        <source>Name on the map</source>
        <translation>Nombre en el mapa</translation>
    </message>
    <message>
        <source>Go inside</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Drag freehand, or click each bend and end with a double click or Enter. Draw a river downstream. Alt stops snapping.</source>
        <translation>Arrastra a mano alzada, o haz clic en cada curva y termina con doble clic o Intro. Dibuja los ríos aguas abajo. Alt anula el ajuste.</translation>
    </message>
    <message>
        <source>Road, river or border</source>
        <translation>Camino, río o frontera</translation>
    </message>
    <message>
        <source>Click a hex, or drag the party. Unknown land is rolled as they enter it. Enter goes into a ruin or a lair.</source>
        <translation>Haz clic en un hexágono o arrastra al grupo. La tierra desconocida se tira al entrar. Intro entra en una ruina o una guarida.</translation>
    </message>
    <message>
        <source>Click a blank hex to roll it, or a known one to write about it. Double-click a ruin or a lair to go in. Space-drag pans.</source>
        <translation>Haz clic en un hexágono vacío para tirarlo, o en uno conocido para describirlo. Doble clic en una ruina o guarida para entrar. Espacio y arrastrar desplaza.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message numerus="yes">
        <source>%n hex/hexes wide</source>
        <translation>
            <numerusform>%n hexágono de ancho</numerusform>
            <numerusform>%n hexágonos de ancho</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no level with an area or a hex on it.</source>
        <translation>El mapa no tiene ningún nivel con una zona o un hexágono.</translation>
    </message>
    <message>
        <source>The hex “%1” has no ruin or lair whose adventure is yet to be rolled.</source>
        <translation>El hexágono «%1» no tiene ruina ni guarida cuya aventura falte por tirar.</translation>
    </message>
    <message>
        <source>Name the region</source>
        <translation>Nombrar la región</translation>
    </message>
    <message>
        <source>Show it on the players&apos; map</source>
        <translation>Mostrar en el mapa de los jugadores</translation>
    </message>
    <message>
        <source>Leave it off the players&apos; map</source>
        <translation>Quitar del mapa de los jugadores</translation>
    </message>
    <message>
        <source>Stock the realm</source>
        <translation>Poblar el reino</translation>
    </message>
    <message>
        <source>There is nothing left to stock.</source>
        <translation>No queda nada que poblar.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n place(s) and region(s).</source>
        <translation>
            <numerusform>Se ha escrito %n lugar o región.</numerusform>
            <numerusform>Se han escrito %n lugares y regiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll a place here</source>
        <translation>Tirar un lugar aquí</translation>
    </message>
    <message>
        <source>Roll a place</source>
        <translation>Tirar un lugar</translation>
    </message>
    <message>
        <source>Name the region…</source>
        <translation>Nombrar la región…</translation>
    </message>
    <message>
        <source>Read about the region</source>
        <translation>Leer sobre la región</translation>
    </message>
    <message>
        <source>Stock the &amp;realm</source>
        <translation>Poblar el &amp;reino</translation>
    </message>
    <message>
        <source>Running the realm</source>
        <translation>Dirigir el reino</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>At %1 (%2), with its wants and rumours. A village that is named without a number lies in the hex whose entry names it.</source>
        <translation>En %1 (%2), con sus encargos y rumores. Una aldea que se nombra sin número está en el hexágono cuya entrada la nombra.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>A hex is %1 across. Each region gives its pace; a trail is half as fast again, and a road twice as fast, up to %2 a day. Off those, rugged, dense or flooded land takes half as long again, and impassable land three times as long. Each day, roll a d6: 1 is an encounter and 2 a find, from the nearest region’s tables.</source>
        <translation>Un hexágono mide %1. Cada región da su ritmo; un sendero lo aumenta en la mitad y un camino lo dobla, hasta %2 al día. Fuera de ellos, el terreno abrupto, denso o inundado lleva la mitad más de tiempo, y el intransitable el triple. Cada día, tira un d6: 1 es un encuentro y 2 un hallazgo, de las tablas de la región más cercana.</translation>
    </message>
    <message>
        <source>Ruins and lairs</source>
        <translation>Ruinas y guaridas</translation>
    </message>
    <message>
        <source>An entry tells what is at stake, and its clock starts when the party comes. For the rooms and the creatures, double-click the place in Pipdelve. Its rumours are true of what is inside.</source>
        <translation>La entrada dice qué está en juego, y su reloj arranca cuando llega el grupo. Para ver las salas y las criaturas, haz doble clic en el lugar en Pipdelve. Sus rumores son ciertos respecto a lo que hay dentro.</translation>
    </message>
    <message>
        <source>See “Wanted” at %1.</source>
        <translation>Véase «Se busca» en %1.</translation>
    </message>
    <message>
        <source>The story of a realm is in the Key tab. Double-click a ruin or a lair to open it as an adventure.</source>
        <translation>La historia de un reino está en la pestaña Clave. Haz doble clic en una ruina o una guarida para abrirla como aventura.</translation>
    </message>
    <message>
        <source>Blank hex map</source>
        <translation>Mapa de hexágonos vacío</translation>
    </message>
    <message>
        <source>That wall is too short for so wide a door.</source>
        <translation>Esa pared es demasiado corta para una puerta tan ancha.</translation>
    </message>
    <message>
        <source>At most %L1 symbols can be laid at once.</source>
        <translation>Se pueden colocar como mucho %L1 símbolos a la vez.</translation>
    </message>
    <message>
        <source>A level with more than %L1 rooms and passages can only lie in rock.</source>
        <translation>Un nivel con más de %L1 salas y galerías solo puede estar en la roca.</translation>
    </message>
    <message>
        <source>That room is there already.</source>
        <translation>Esa sala ya existe.</translation>
    </message>
    <message>
        <source>Open ground cannot be merged with what has a roof.</source>
        <translation>El terreno abierto no se puede fusionar con lo que tiene techo.</translation>
    </message>
    <message>
        <source>Upper floor</source>
        <translation>Planta alta</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Planta baja</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Sótano</translation>
    </message>
    <message>
        <source>A window needs a wall of masonry.</source>
        <translation>Una ventana necesita una pared de mampostería.</translation>
    </message>
    <message>
        <source>There is no room for a window here.</source>
        <translation>Aquí no cabe una ventana.</translation>
    </message>
    <message>
        <source>double door</source>
        <translation>puerta doble</translation>
    </message>
    <message>
        <source>double %1</source>
        <translation>%1 de dos hojas</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>Cortina</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Barandilla</translation>
    </message>
    <message>
        <source>Low wall</source>
        <translation>Murete</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Valla</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Arrow slit</source>
        <translation>Aspillera</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Vereda</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Adoquines</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Enlosado</translation>
    </message>
    <message>
        <source>Open to below</source>
        <translation>Abierto hacia abajo</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>En L</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>En U</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>De caracol</translation>
    </message>
    <message>
        <source>An outer wall is from %L1 to %L2 squares thick.</source>
        <translation>Una pared exterior tiene de %L1 a %L2 casillas de grosor.</translation>
    </message>
    <message>
        <source>A passage cannot be open ground.</source>
        <translation>Una galería no puede ser terreno abierto.</translation>
    </message>
    <message>
        <source>Stairs are from %L1 to %L2 squares long and wide.</source>
        <translation>Una escalera mide de %L1 a %L2 casillas de largo y de ancho.</translation>
    </message>
    <message>
        <source>up</source>
        <comment>stairs</comment>
        <translation>sube</translation>
    </message>
    <message>
        <source>down</source>
        <comment>stairs</comment>
        <translation>baja</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>Escalera de subida</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>Escalera de bajada</translation>
    </message>
    <message>
        <source>Select two or more things to line up.</source>
        <translation>Selecciona dos o más elementos para alinearlos.</translation>
    </message>
    <message>
        <source>Select three or more things to space out.</source>
        <translation>Selecciona tres o más elementos para espaciarlos.</translation>
    </message>
    <message>
        <source>There is no ground there for the party to stand on.</source>
        <translation>Ahí no hay suelo que el grupo pueda pisar.</translation>
    </message>
    <message>
        <source>The stamp cannot be removed: %1</source>
        <translation>No se puede quitar el sello: %1</translation>
    </message>
    <message>
        <source>West to east, in squares</source>
        <translation>De oeste a este, en casillas</translation>
    </message>
    <message>
        <source>North to south, in squares</source>
        <translation>De norte a sur, en casillas</translation>
    </message>
    <message>
        <source>Outer wall, in squares</source>
        <translation>Pared exterior, en casillas</translation>
    </message>
    <message>
        <source>Open ground, with no roof</source>
        <translation>Terreno abierto, sin techo</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Length in squares</source>
        <translation>Longitud en casillas</translation>
    </message>
    <message>
        <source>Swap up and down</source>
        <translation>Invertir subida y bajada</translation>
    </message>
    <message>
        <source>Blank building</source>
        <translation>Edificio en blanco</translation>
    </message>
    <message>
        <source>An inn, drawn by hand</source>
        <translation>Una posada, dibujada a mano</translation>
    </message>
    <message>
        <source>Remove the stamp</source>
        <translation>Quitar el sello</translation>
    </message>
    <message>
        <source>Remove the stamp “%1”?</source>
        <translation>¿Quitar el sello «%1»?</translation>
    </message>
    <message>
        <source>What you have stamped with it stays on your maps.</source>
        <translation>Lo que has estampado con él se queda en tus mapas.</translation>
    </message>
    <message>
        <source>own stamp</source>
        <translation>sello propio</translation>
    </message>
    <message>
        <source>%1 %2, then Enter</source>
        <translation>%1 %2, luego Intro</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>pies</translation>
    </message>
    <message>
        <source>Drag a wall, or click its corners and end with Enter. Right across a room of a building, it makes two rooms.</source>
        <translation>Arrastra una pared, o haz clic en sus esquinas y acaba con Intro. Si cruza toda una sala de un edificio, la divide en dos.</translation>
    </message>
    <message>
        <source>Drag it out, or click its corners and end with Enter.</source>
        <translation>Arrastra para trazarlo, o haz clic en sus esquinas y acaba con Intro.</translation>
    </message>
    <message>
        <source>Drag along its course. Esc cancels.</source>
        <translation>Arrastra a lo largo de su recorrido. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag to scatter it about.</source>
        <translation>Arrastra para esparcirlo.</translation>
    </message>
    <message>
        <source>Drag to rub it out. To take out a stream or a path, select it and press Delete.</source>
        <translation>Arrastra para borrar. Para quitar una vereda o un arroyo, selecciónalo y pulsa Supr.</translation>
    </message>
    <message>
        <source>Wall, fence, curtain, drop or bridge</source>
        <translation>Pared, valla, cortina, precipicio o puente</translation>
    </message>
    <message>
        <source>Water, grass, paving and other ground</source>
        <translation>Agua, hierba, enlosado y otros suelos</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estirar</translation>
    </message>
    <message>
        <source>Drag to stretch it.</source>
        <translation>Arrastra para estirar.</translation>
    </message>
    <message>
        <source>Click an opening, a passage, a wall or a fence to set a door in it, or a door to change it. Drag along a wall for a wide one.</source>
        <translation>Haz clic en una abertura, galería, pared o valla para poner una puerta, o en una puerta para cambiarla. Arrastra por una pared para hacer una ancha.</translation>
    </message>
    <message>
        <source>Click a wall of masonry for a window, or drag along it for a row of them.</source>
        <translation>Haz clic en una pared de mampostería para poner una ventana, o arrastra por ella para poner una fila.</translation>
    </message>
    <message>
        <source>Place windows</source>
        <translation>Colocar ventanas</translation>
    </message>
    <message>
        <source>Drag from corner to corner, starting where one steps on. With the select tool, a double click then follows them to the next floor.</source>
        <translation>Arrastra de esquina a esquina, empezando por el primer peldaño. Luego, con la herramienta de selección, un doble clic sigue la escalera hasta la otra planta.</translation>
    </message>
    <message>
        <source>Draw stairs</source>
        <translation>Dibujar una escalera</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Type a size, such as 30x20, and Enter to set it. Alt stops snapping. Esc cancels.</source>
        <translation>Arrastra de esquina a esquina. Escribe un tamaño, como 30x20, y pulsa Intro para fijarlo. Alt anula el ajuste. Esc cancela.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Árboles</translation>
    </message>
    <message>
        <source>A yard, a garden or a glade, on which buildings can stand</source>
        <translation>Un patio, un jardín o un claro, donde puede haber edificios</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Terreno abierto</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Where they lead</source>
        <translation>Adónde lleva</translation>
    </message>
    <message>
        <source>How it is laid</source>
        <translation>Cómo se coloca</translation>
    </message>
    <message>
        <source>One, or in a line</source>
        <translation>Uno o en línea</translation>
    </message>
    <message>
        <source>In rows</source>
        <translation>En filas</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Dispersos</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Facing as suits</source>
        <translation>Como convenga</translation>
    </message>
    <message>
        <source>Facing north</source>
        <translation>Hacia el norte</translation>
    </message>
    <message>
        <source>Facing east</source>
        <translation>Hacia el este</translation>
    </message>
    <message>
        <source>Facing south</source>
        <translation>Hacia el sur</translation>
    </message>
    <message>
        <source>Facing west</source>
        <translation>Hacia el oeste</translation>
    </message>
    <message>
        <source>Drag a box to fill it with rows, starting at the end that they are to face.</source>
        <translation>Arrastra un rectángulo para llenarlo de filas, empezando por el lado hacia el que deben mirar.</translation>
    </message>
    <message>
        <source>Pick a symbol on the right, and click to place it. Drag to stretch a table, a bar or a rug, or for a row of anything else. Alt stops snapping.</source>
        <translation>Elige un símbolo a la derecha y haz clic para colocarlo. Arrastra para estirar una mesa, una barra o una alfombra, o para hacer una fila de cualquier otra cosa. Alt anula el ajuste.</translation>
    </message>
    <message>
        <source>Furniture and symbols</source>
        <translation>Muebles y símbolos</translation>
    </message>
    <message>
        <source>Drag to move the line of symmetry.</source>
        <translation>Arrastra para mover el eje de simetría.</translation>
    </message>
    <message>
        <source>It is now first among the symbols, for every map. Click to stamp it.</source>
        <translation>Ahora es el primero de los símbolos, en todos los mapas. Haz clic para estamparlo.</translation>
    </message>
    <message>
        <source>Line up left sides</source>
        <translation>Alinear a la izquierda</translation>
    </message>
    <message>
        <source>Line up in a column</source>
        <translation>Alinear en columna</translation>
    </message>
    <message>
        <source>Line up right sides</source>
        <translation>Alinear a la derecha</translation>
    </message>
    <message>
        <source>Line up tops</source>
        <translation>Alinear arriba</translation>
    </message>
    <message>
        <source>Line up in a row</source>
        <translation>Alinear en fila</translation>
    </message>
    <message>
        <source>Line up bottoms</source>
        <translation>Alinear abajo</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>Space &amp;evenly</source>
        <translation>&amp;Espaciar por igual</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>&amp;Organizar</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
    <message>
        <source>Keep as a &amp;stamp…</source>
        <translation>Guardar como &amp;sello…</translation>
    </message>
    <message>
        <source>Draw with symmetry, left and right</source>
        <translation>Dibujar con simetría, izquierda y derecha</translation>
    </message>
    <message>
        <source>Draw with symmetry, top and bottom</source>
        <translation>Dibujar con simetría, arriba y abajo</translation>
    </message>
    <message>
        <source>Roll below: %1</source>
        <translation>Tirar debajo: %1</translation>
    </message>
    <message>
        <source>It lies in rock</source>
        <translation>Está en la roca</translation>
    </message>
    <message>
        <source>It stands on open ground</source>
        <translation>Está en terreno abierto</translation>
    </message>
    <message>
        <source>It is an upper floor</source>
        <translation>Es una planta alta</translation>
    </message>
    <message>
        <source>Change what a level stands in</source>
        <translation>Cambiar el entorno de un nivel</translation>
    </message>
    <message>
        <source>Windows that are now walled up: %1.</source>
        <translation>Ventanas que han quedado tapiadas: %1.</translation>
    </message>
    <message>
        <source>Trees that had to be felled: %1.</source>
        <translation>Árboles que hubo que talar: %1.</translation>
    </message>
    <message>
        <source>This map cannot be had within %L1 pixels a side.</source>
        <translation>Este mapa no cabe en %L1 píxeles de lado.</translation>
    </message>
    <message>
        <source>To keep within what %1 takes, a square has %2 pixels.</source>
        <translation>Para no superar los límites de %1, una casilla tiene %2 píxeles.</translation>
    </message>
    <message>
        <source>At %L1 × %L2 pixels this is more than some tabletops can show. Choose yours, and it is kept within its limits.</source>
        <translation>%L1 × %L2 píxeles es más de lo que pueden mostrar algunas mesas virtuales. Elige la tuya y se respetarán sus límites.</translation>
    </message>
    <message>
        <source>%1 takes a Universal VTT file or a picture, and not %2.</source>
        <translation>%1 admite un archivo Universal VTT o una imagen, no %2.</translation>
    </message>
    <message>
        <source>A PNG cannot be kept within the megabytes that %1 takes. Choose WebP or JPEG.</source>
        <translation>Un PNG no se puede limitar a los megabytes que admite %1. Elige WebP o JPEG.</translation>
    </message>
    <message>
        <source>The module&apos;s pack could not be made: %1</source>
        <translation>No se pudo crear el paquete del módulo: %1</translation>
    </message>
    <message>
        <source>Unpack this into the folder Data/modules/%1 of Foundry. Switch the module on in your world, and import its adventure from the compendium.</source>
        <translation>Descomprime esto en la carpeta Data/modules/%1 de Foundry. Activa el módulo en tu mundo e importa su aventura desde el compendio.</translation>
    </message>
    <message>
        <source>Prop %1</source>
        <translation>Accesorio %1</translation>
    </message>
    <message>
        <source>“%1” would have under %2 pixels to a square within %L3 a side, which is too few for Foundry. Export a part of it.</source>
        <translation>«%1» tendría menos de %2 píxeles por casilla para caber en %L3 de lado, muy pocos para Foundry. Exporta una parte.</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>Nothing has happened in play yet.</source>
        <translation>Aún no ha pasado nada en la partida.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as %1: %2</source>
        <translation>No se pudo codificar la imagen como %1: %2</translation>
    </message>
    <message>
        <source>The picture cannot be brought under %L1 MB. Export a part of the level, or with fewer pixels.</source>
        <translation>No se puede reducir la imagen a menos de %L1 MB. Exporta una parte del nivel, o con menos píxeles.</translation>
    </message>
    <message>
        <source>The picture would be %L1 × %L2 pixels, past the limit of %L3 a side for %4.</source>
        <translation>La imagen tendría %L1 × %L2 píxeles, más del límite de %L3 de lado para %4.</translation>
    </message>
    <message>
        <source>Foundry&apos;s importer takes a square for 100 pixels, so set its grid size to %1. A Foundry module needs no such step.</source>
        <translation>El importador de Foundry supone 100 píxeles por casilla, así que pon su tamaño de cuadrícula en %1. Un módulo de Foundry no necesita este paso.</translation>
    </message>
    <message>
        <source>A tabletop is flat: where one way passes under another, the upper one&apos;s walls cut it off. That is so at: %1.</source>
        <translation>Una mesa virtual es plana: donde un camino pasa bajo otro, las paredes del de arriba lo cortan. Ocurre en: %1.</translation>
    </message>
    <message>
        <source>Tokens must be lifted into these areas, which lie behind an underpass or a secret way that is a wall here: %1.</source>
        <translation>Hay que llevar las fichas a mano a estas zonas, que quedan tras un paso inferior o secreto que aquí es una pared: %1.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>Places entered</source>
        <translation>Lugares visitados</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Derrotados</translation>
    </message>
    <message>
        <source>%1, for %L2 XP</source>
        <translation>%1, por %L2 PX</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Puntos de golpe</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Botín</translation>
    </message>
    <message>
        <source>First through</source>
        <translation>Primero por</translation>
    </message>
    <message>
        <source>Then through</source>
        <translation>Luego por</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>Por el camino</translation>
    </message>
    <message>
        <source>A map cannot hold more than %L1 tokens.</source>
        <translation>Un mapa no puede tener más de %L1 fichas.</translation>
    </message>
    <message>
        <source>A token is from 1 to %1 squares across, and has up to %L2 hit points.</source>
        <translation>Una ficha mide de 1 a %1 casillas de lado y tiene hasta %L2 puntos de golpe.</translation>
    </message>
    <message>
        <source>What has happened so far</source>
        <translation>Lo que ha pasado hasta ahora</translation>
    </message>
    <message>
        <source>In the wilderness the party keeps together.</source>
        <translation>En las tierras salvajes el grupo no se separa.</translation>
    </message>
    <message>
        <source>The players&apos; screen is gone. Their window waits until it is back.</source>
        <translation>La pantalla de los jugadores ya no está. Su ventana espera a que vuelva.</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s), with the key as a journal. Unpack it into Foundry&apos;s folder Data/modules/%1.</source>
        <translation>
            <numerusform>%n escena, con la clave como diario. Descomprime el módulo en la carpeta Data/modules/%1 de Foundry.</numerusform>
            <numerusform>%n escenas, con la clave como diario. Descomprime el módulo en la carpeta Data/modules/%1 de Foundry.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is saved beside the file, under the same name.</source>
        <translation>La imagen se guarda junto al archivo, con el mismo nombre.</translation>
    </message>
    <message>
        <source>Recap: what has happened</source>
        <translation>Resumen: lo que ha pasado</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>resumen</translation>
    </message>
    <message>
        <source>Foundry: one level, for its importer</source>
        <translation>Foundry: un nivel, para su importador</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Most pixels to a side</source>
        <translation>Máx. de píxeles de lado</translation>
    </message>
    <message>
        <source>As suits</source>
        <translation>Como convenga</translation>
    </message>
    <message>
        <source>Treasure taken</source>
        <translation>Tesoro tomado</translation>
    </message>
    <message>
        <source>Where the party is</source>
        <translation>Dónde está el grupo</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Volver a %1</translation>
    </message>
    <message>
        <source>As the party enters an area, its entry shows here.</source>
        <translation>Cuando el grupo entra en una zona, su entrada aparece aquí.</translation>
    </message>
    <message>
        <source>Lay out creatures</source>
        <translation>Poner criaturas</translation>
    </message>
    <message>
        <source>Clear creatures</source>
        <translation>Quitar criaturas</translation>
    </message>
    <message>
        <source>No creatures are listed for this area.</source>
        <translation>No hay criaturas anotadas para esta zona.</translation>
    </message>
    <message>
        <source>No treasure is listed for this area.</source>
        <translation>No hay ningún tesoro anotado para esta zona.</translation>
    </message>
    <message>
        <source>The map again</source>
        <translation>De nuevo el mapa</translation>
    </message>
    <message>
        <source>The picture in “%1”</source>
        <translation>La imagen de «%1»</translation>
    </message>
    <message>
        <source>A picture from a file…</source>
        <translation>Una imagen de un archivo…</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Light and supplies</source>
        <translation>Luz y víveres</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Crónica</translation>
    </message>
    <message>
        <source>Note something for the recap…</source>
        <translation>Anotar algo para el resumen…</translation>
    </message>
    <message>
        <source>What happened:</source>
        <translation>Qué ha pasado:</translation>
    </message>
    <message>
        <source>Note something</source>
        <translation>Anotar algo</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>of</source>
        <comment>hit points</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>Double-click a name or a number to change it.</source>
        <translation>Haz doble clic en un nombre o un número para cambiarlo.</translation>
    </message>
    <message>
        <source>Damage, or +healing</source>
        <translation>Daño o +curación</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove a token</source>
        <translation>Quitar una ficha</translation>
    </message>
    <message>
        <source>No light</source>
        <translation>Sin luz</translation>
    </message>
    <message>
        <source>The light that it carries</source>
        <translation>La luz que lleva</translation>
    </message>
    <message>
        <source>Change a token</source>
        <translation>Cambiar una ficha</translation>
    </message>
    <message>
        <source>Change hit points</source>
        <translation>Cambiar los puntos de golpe</translation>
    </message>
    <message>
        <source>Add a character</source>
        <translation>Añadir un personaje</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>A character</source>
        <translation>Un personaje</translation>
    </message>
    <message>
        <source>Add a token</source>
        <translation>Añadir una ficha</translation>
    </message>
    <message>
        <source>Rejoin the party</source>
        <translation>Volver al grupo</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Separarse</translation>
    </message>
    <message>
        <source>Sees in the dark</source>
        <translation>Ve en la oscuridad</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculta</translation>
    </message>
    <message>
        <source>Drag a rectangle, draw round it, or click each corner and end with Enter.</source>
        <translation>Arrastra un rectángulo, dibuja el contorno, o haz clic en cada esquina y acaba con Intro.</translation>
    </message>
    <message>
        <source>You are moving %1. Click the party&apos;s marker to move the party again. Shift-click points.</source>
        <translation>Estás moviendo a %1. Haz clic en el marcador del grupo para volver a mover al grupo. Mayús+clic señala.</translation>
    </message>
    <message>
        <source>Click, drag or use the arrow keys to move the party. Click a door to work it, or an exit to walk in. Enter takes stairs. Shift-click points.</source>
        <translation>Haz clic, arrastra o usa las flechas para mover al grupo. Haz clic en una puerta para accionarla, o en una salida para entrar. Intro toma la escalera. Mayús+clic señala.</translation>
    </message>
    <message>
        <source>Drag a token to move it.</source>
        <translation>Arrastra una ficha para moverla.</translation>
    </message>
    <message>
        <source>Point here</source>
        <translation>Señalar aquí</translation>
    </message>
    <message>
        <source>Take the stairs down</source>
        <translation>Bajar la escalera</translation>
    </message>
    <message>
        <source>Take the stairs up</source>
        <translation>Subir la escalera</translation>
    </message>
    <message>
        <source>Show the players</source>
        <translation>Mostrar a los jugadores</translation>
    </message>
    <message>
        <source>%1: %2 of %3 hit points. Drag to move it. Right-click for more.</source>
        <translation>%1: %2 de %3 puntos de golpe. Arrastra para mover la ficha. Clic derecho para más opciones.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover a %1</translation>
    </message>
    <message>
        <source>A token needs floor to stand on.</source>
        <translation>Una ficha necesita suelo que pisar.</translation>
    </message>
    <message>
        <source>It is beaten</source>
        <translation>Está derrotada</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Sello</translation>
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
        <translation>Uso:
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

El código de salida es 0 si todo va bien, 1 si un archivo no se puede leer o escribir y 2 si la llamada es incorrecta.</translation>
    </message>
    <message>
        <source>--most-px is only for a picture or a tabletop.</source>
        <translation>--most-px solo sirve para una imagen o una mesa virtual.</translation>
    </message>
    <message>
        <source>Lay out or clear this area&apos;s creatures</source>
        <translation>Poner o quitar las criaturas de esta zona</translation>
    </message>
    <message>
        <source>Point where the mouse is</source>
        <translation>Señalar donde está el ratón</translation>
    </message>
    <message>
        <source>Show a prop or a picture…</source>
        <translation>Mostrar un accesorio o una imagen…</translation>
    </message>
    <message>
        <source>The entry, tokens, &amp;lights and journal</source>
        <translation>Entrada, fichas, &amp;luces y crónica</translation>
    </message>
    <message>
        <source>Foundry module</source>
        <translation>Módulo de Foundry</translation>
    </message>
    <message>
        <source>On their screen</source>
        <translation>En su pantalla</translation>
    </message>
    <message>
        <source>They are in the dark until you add a light.</source>
        <translation>Están a oscuras hasta que añadas una luz.</translation>
    </message>
    <message>
        <source>Read its entry</source>
        <translation>Leer su entrada</translation>
    </message>
    <message>
        <source>Reroll the last step in the middle of a game?</source>
        <translation>¿Volver a tirar el último paso en plena partida?</translation>
    </message>
</context>
</TS>
