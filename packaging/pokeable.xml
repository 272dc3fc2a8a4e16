<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pokeable-world">
    <comment>Falling Sand world</comment>
    <icon name="pokeable"/>
    <glob pattern="*.sand"/>
  </mime-type>
</mime-info>
