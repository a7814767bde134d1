<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cuebook">
    <comment>Cuebook project</comment>
    <comment xml:lang="de">Cuebook-Projekt</comment>
    <comment xml:lang="es">Proyecto de Cuebook</comment>
    <sub-class-of type="application/zip"/>
    <icon name="cuebook"/>
    <glob pattern="*.cuebook"/>
  </mime-type>
</mime-info>
