<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pipdelve.pipdelve</id>
  <name>Pipdelve</name>
  <summary>Roll, draw and print maps for tabletop games</summary>
  <description>
    <p>
      Pipdelve grows a cave, a dungeon or a hex wilderness by a published dice procedure, one area at a time.
      Drag its rooms, dig tunnels by hand, and roll on.
    </p>
    <p>
      It prints maps, booklets and handouts, exports to virtual tabletops, and shows the players what their party
      can see.
    </p>
  </description>
  <launchable type="desktop-id">pipdelve.desktop</launchable>
  <provides>
    <binary>pipdelve</binary>
    <binary>pipdelve-cli</binary>
    <mediatype>application/x-pipdelve</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
