<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.barbell.feature" label="Barbell" version="0.1.0.qualifier" provider-name="Barbell">
  <description>Records a JUnit suite once, then says which tests to run first. Its Help lists the licences of its libraries.</description>
  <plugin id="dev.barbell.model" version="0.0.0"/>
  <plugin id="dev.barbell.source" version="0.0.0"/>
  <plugin id="dev.barbell.protocol" version="0.0.0"/>
  <plugin id="dev.barbell.predict" version="0.0.0"/>
  <plugin id="dev.barbell.core" version="0.0.0"/>
  <plugin id="dev.barbell.ui" version="0.0.0"/>
</feature>
