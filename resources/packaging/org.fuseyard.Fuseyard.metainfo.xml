<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fuseyard.Fuseyard</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Fuseyard</name>
  <summary>Draw a level, play it, and host it for your friends</summary>
  <description>
    <p>
      Fuseyard is a tile map editor, a game and a match server in one window, for three games: a platformer, Bombeirb
      and a top-down shooter.
    </p>
    <ul>
      <li>It tells you while you draw when a key or a goal is out of reach</li>
      <li>New things and whole modes are written in Lua</li>
      <li>It opens Tiled maps and LDtk projects</li>
      <li>Hosts see and steer every match, with accounts, bans and recordings</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.fuseyard.Fuseyard.desktop</launchable>
  <provides>
    <binary>fuseyard</binary>
    <mediatype>application/x-fuseyard-map</mediatype>
    <mediatype>application/x-fuseyard-save</mediatype>
    <mediatype>application/x-fuseyard-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-26"/>
  </releases>
</component>
