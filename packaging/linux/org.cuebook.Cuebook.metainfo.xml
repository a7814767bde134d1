<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cuebook.Cuebook</id>
  <name>Cuebook</name>
  <summary>Lab notebook for conditioning experiments</summary>
  <summary xml:lang="de">Laborbuch für Konditionierungsexperimente</summary>
  <summary xml:lang="es">Cuaderno de laboratorio para experimentos de condicionamiento</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Draw a conditioning protocol on a timeline, and watch temporal-difference, Rescorla-Wagner
      and other learning rules respond as you edit it. Fit the models to behaviour or photometry,
      and export figures with their source data and a methods paragraph.
    </p>
  </description>
  <launchable type="desktop-id">cuebook.desktop</launchable>
  <provides>
    <binary>cuebook</binary>
    <mediatype>application/x-cuebook</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@PROJECT_VERSION@" date="@release_date@"/>
  </releases>
</component>
