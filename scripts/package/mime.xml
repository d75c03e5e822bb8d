<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-eyvan-record">
    <comment>Eyvan game record</comment>
    <comment xml:lang="tr">Eyvan oyun kaydı</comment>
    <sub-class-of type="text/plain"/>
    <icon name="eyvan"/>
    <glob pattern="*.eyvan"/>
  </mime-type>
</mime-info>
