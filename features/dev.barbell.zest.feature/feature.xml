<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.barbell.zest.feature" label="Barbell Zest Renderer" version="0.1.0.qualifier" provider-name="Barbell">
  <description>Draws Barbell's graphs with Zest.</description>
  <plugin id="dev.barbell.ui.zest" version="0.0.0"/>
</feature>
