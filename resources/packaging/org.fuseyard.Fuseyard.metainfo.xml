<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fuseyard.Fuseyard</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Fuseyard</name>
  <summary>Draw a level, play it, and host it for your friends</summary>
  <description>
    <p>
      Fuseyard is a tile map editor, a game and a match server in one window. It has three games: a platformer, a
      top-down shooter, and Bombeirb, in which you blow up boxes on a grid to rescue a princess.
    </p>
    <ul>
      <li>While you draw, it tells you when a key or a goal is out of reach</li>
      <li>You can add your own objects and game modes with Lua scripts</li>
      <li>It opens Tiled maps and LDtk projects</li>
      <li>A host can watch and control every match, and manage accounts, bans and recordings</li>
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
    <release version="2.0.0" date="2027-01-02"/>
    <release version="1.0.0" date="2026-12-26"/>
  </releases>
</component>
