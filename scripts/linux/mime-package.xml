<?xml version="1.0" encoding="UTF-8"?>
<!-- The types of mime-types.txt that shared-mime-info lacks. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spinoff-theme">
    <comment>Spinoff theme</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.spinoff-theme"/>
  </mime-type>
  <mime-type type="application/x-wheel-of-names">
    <comment>Wheel of names</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.wheel"/>
  </mime-type>
</mime-info>
