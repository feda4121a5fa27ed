<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-albilande-campaign">
    <comment>Albilande campaign</comment>
    <icon name="albilande"/>
    <glob pattern="*.albilande"/>
    <glob pattern="*.albilande-pack"/>
  </mime-type>
</mime-info>
