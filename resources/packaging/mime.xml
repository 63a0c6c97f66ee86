<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fuseyard-map">
    <comment>Fuseyard map</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.fuseyard.Fuseyard"/>
    <glob pattern="*.fuse.yaml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-fuseyard-save">
    <comment>Fuseyard saved game</comment>
    <icon name="org.fuseyard.Fuseyard"/>
    <glob pattern="*.fusesave"/>
  </mime-type>
  <mime-type type="application/x-fuseyard-replay">
    <comment>Fuseyard recording</comment>
    <icon name="org.fuseyard.Fuseyard"/>
    <glob pattern="*.fusereplay"/>
  </mime-type>
</mime-info>
