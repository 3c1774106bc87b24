<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clashpoint.Clashpoint</id>
  <name>Clashpoint</name>
  <summary>Find where the parts of 3D models collide</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Clashpoint authors</developer_name>
  <description>
    <p>
      Clashpoint opens building and machine models, and lists the parts that overlap or stand too close.
      Drag a part, and the list and the highlighting follow.
    </p>
    <ul>
      <li>Reads IFC, STEP, glTF and many mesh formats</li>
      <li>Groups clashes by cause, and keeps their statuses from one revision to the next</li>
      <li>Writes BCF, HTML, Excel, CSV and JSON reports</li>
    </ul>
  </description>
  <launchable type="desktop-id">clashpoint.desktop</launchable>
  <provides>
    <binary>clashpoint</binary>
    <binary>clashpoint-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
