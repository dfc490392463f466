<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="dev.barbell.zest.feature"><category name="barbell"/></feature>
  <bundle id="org.eclipse.draw2d"/>
  <bundle id="org.eclipse.zest.core"/>
  <bundle id="org.eclipse.zest.layouts"/>
  <category-def name="barbell" label="Barbell"/>
</site>
