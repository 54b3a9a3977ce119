<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-danmakufu">
    <comment>Danmakufu script</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.dnh"/>
  </mime-type>
</mime-info>
