<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>A crossing, with %n way(s) on.</source>
        <translation>
            <numerusform>A crossing, with %n way on.</numerusform>
            <numerusform>A crossing, with %n ways on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more is/are too narrow to enter.</source>
        <translation>
            <numerusform>%n more is too narrow to enter.</numerusform>
            <numerusform>%n more are too narrow to enter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s)</source>
        <translation>
            <numerusform>%n monster</numerusform>
            <numerusform>%n monsters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n trap</numerusform>
            <numerusform>%n traps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n treasure(s)</source>
        <translation>
            <numerusform>%n treasure</numerusform>
            <numerusform>%n treasures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n omen(s)</source>
        <translation>
            <numerusform>%n omen</numerusform>
            <numerusform>%n omens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n die/dice land on the sheet.</source>
        <translation>
            <numerusform>%n die lands on the sheet.</numerusform>
            <numerusform>%n dice land on the sheet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolled off, and is/are set aside.</source>
        <translation>
            <numerusform>%n rolled off, and is set aside.</numerusform>
            <numerusform>%n rolled off, and are set aside.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A loose outline round each die, or each cluster of dice, makes %n room(s).</source>
        <translation>
            <numerusform>A loose outline round each die, or each cluster of dice, makes %n room.</numerusform>
            <numerusform>A loose outline round each die, or each cluster of dice, makes %n rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) did not fit, and went back in the deck.</source>
        <translation>
            <numerusform>%n piece did not fit, and went back in the deck.</numerusform>
            <numerusform>%n pieces did not fit, and went back in the deck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No side is left that could open, so the run ends short of %n area(s).</source>
        <translation>
            <numerusform>No side is left that could open, so the run ends short of %n area.</numerusform>
            <numerusform>No side is left that could open, so the run ends short of %n areas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No exit is left, so the run ends short of %n area(s).</source>
        <translation>
            <numerusform>No exit is left, so the run ends short of %n area.</numerusform>
            <numerusform>No exit is left, so the run ends short of %n areas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) lie face down round the start.</source>
        <translation>
            <numerusform>%n card lies face down round the start.</numerusform>
            <numerusform>%n cards lie face down round the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cut-off group(s) each get a door, so that every room can be found.</source>
        <translation>
            <numerusform>%n cut-off group gets a door, so that every room can be found.</numerusform>
            <numerusform>%n cut-off groups each get a door, so that every room can be found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s). Print at actual size, and check the bar on any sheet with a ruler. Trim the top and left of each sheet at the corner marks, and lay it over its neighbours so that the crosses meet.</source>
        <translation>
            <numerusform>%n sheet. Print at actual size, and check the bar on any sheet with a ruler. Trim the top and left of each sheet at the corner marks, and lay it over its neighbours so that the crosses meet.</numerusform>
            <numerusform>%n sheets. Print at actual size, and check the bar on any sheet with a ruler. Trim the top and left of each sheet at the corner marks, and lay it over its neighbours so that the crosses meet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing leads to %n area(s), which the players&apos; map therefore leaves out: %1.</source>
        <translation>
            <numerusform>Nothing leads to %n area, which the players&apos; map therefore leaves out: %1.</numerusform>
            <numerusform>Nothing leads to %n areas, which the players&apos; map therefore leaves out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s), and a plan for joining them</source>
        <translation>
            <numerusform>%n sheet, and a plan for joining them</numerusform>
            <numerusform>%n sheets, and a plan for joining them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) selected</source>
        <translation>
            <numerusform>%n thing selected</numerusform>
            <numerusform>%n things selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n earlier line(s)…</source>
        <translation>
            <numerusform>Show %n earlier line…</numerusform>
            <numerusform>Show %n earlier lines…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n area(s)</source>
        <translation>
            <numerusform>%n area</numerusform>
            <numerusform>%n areas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open exit(s)</source>
        <translation>
            <numerusform>%n open exit</numerusform>
            <numerusform>%n open exits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the dice given was/were not needed.</source>
        <translation>
            <numerusform>%n of the dice given was not needed.</numerusform>
            <numerusform>%n of the dice given were not needed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stocked %n area(s).</source>
        <translation>
            <numerusform>Stocked %n area.</numerusform>
            <numerusform>Stocked %n areas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” fits no way there: it needs free blocks, and a side at each of the area&apos;s %n link(s).</source>
        <translation>
            <numerusform>“%1” fits no way there: it needs free blocks, and a side at each of the area&apos;s %n link.</numerusform>
            <numerusform>“%1” fits no way there: it needs free blocks, and a side at each of the area&apos;s %n links.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll all within %n hex/hexes</source>
        <translation>
            <numerusform>Roll all within %n hex</numerusform>
            <numerusform>Roll all within %n hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out of sight, and not yet rolled: %n side(s).</source>
        <translation>
            <numerusform>Out of sight, and not yet rolled: %n side.</numerusform>
            <numerusform>Out of sight, and not yet rolled: %n sides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) left</source>
        <translation>
            <numerusform>%n turn left</numerusform>
            <numerusform>%n turns left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>doused for %n turn(s)</source>
        <translation>
            <numerusform>doused for %n turn</numerusform>
            <numerusform>doused for %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n door(s) is/are gone.</source>
        <translation>
            <numerusform>%n door is gone.</numerusform>
            <numerusform>%n doors are gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s)</source>
        <translation>
            <numerusform>%n creature</numerusform>
            <numerusform>%n creatures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n of these creatures already, with other numbers.</source>
        <translation>
            <numerusform>You have %n of these creatures already, with other numbers.</numerusform>
            <numerusform>You have %n of these creatures already, with other numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry/entries</source>
        <translation>
            <numerusform>%n entry</numerusform>
            <numerusform>%n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n area(s), so the exits left over are closed.</source>
        <translation>
            <numerusform>That makes %n area, so the exits left over are closed.</numerusform>
            <numerusform>That makes %n areas, so the exits left over are closed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not all of it fits in %n room(s).</source>
        <translation>
            <numerusform>Not all of it fits in %n room.</numerusform>
            <numerusform>Not all of it fits in %n rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n loop(s).</source>
        <translation>
            <numerusform>Added %n loop.</numerusform>
            <numerusform>Added %n loops.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) has/have no experience points, challenge or hit dice, and is/are left out.</source>
        <translation>
            <numerusform>%n creature has no experience points, challenge or hit dice, and is left out.</numerusform>
            <numerusform>%n creatures have no experience points, challenge or hit dice, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An adventure for %n character(s) of level %1</source>
        <translation>
            <numerusform>An adventure for %n character of level %1</numerusform>
            <numerusform>An adventure for %n characters of level %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of paper</source>
        <translation>
            <numerusform>%n sheet of paper</numerusform>
            <numerusform>%n sheets of paper</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced, on all levels.</source>
        <translation>
            <numerusform>%n replaced, on all levels.</numerusform>
            <numerusform>%n replaced, on all levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hex/hexes round %2; %3 a day</source>
        <translation>
            <numerusform>%1: %n hex round %2; %3 a day</numerusform>
            <numerusform>%1: %n hexes round %2; %3 a day</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, %n hex/hexes %3)</source>
        <comment>a place, its hex, how far and which way</comment>
        <translation>
            <numerusform>%1 (%2, %n hex %3)</numerusform>
            <numerusform>%1 (%2, %n hexes %3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rumour(s) or want(s) pointed there, and has/have gone too.</source>
        <translation>
            <numerusform>%n rumour or want pointed there, and has gone too.</numerusform>
            <numerusform>%n rumours or wants pointed there, and have gone too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hex/hexes wide</source>
        <translation>
            <numerusform>%n hex wide</numerusform>
            <numerusform>%n hexes wide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n place(s) and region(s).</source>
        <translation>
            <numerusform>Wrote %n place or region.</numerusform>
            <numerusform>Wrote %n places and regions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s), with the key as a journal. Unpack it into Foundry&apos;s folder Data/modules/%1.</source>
        <translation>
            <numerusform>%n scene, with the key as a journal. Unpack it into Foundry&apos;s folder Data/modules/%1.</numerusform>
            <numerusform>%n scenes, with the key as a journal. Unpack it into Foundry&apos;s folder Data/modules/%1.</numerusform>
        </translation>
    </message>
</context>
</TS>
