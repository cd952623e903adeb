<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pipdelve">
    <comment>Pipdelve map</comment>
    <comment xml:lang="de">Pipdelve-Karte</comment>
    <comment xml:lang="es">Mapa de Pipdelve</comment>
    <comment xml:lang="fr">Carte Pipdelve</comment>
    <sub-class-of type="application/zip"/>
    <icon name="pipdelve"/>
    <glob pattern="*.pipdelve"/>
  </mime-type>
</mime-info>
