<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="dev.barbell.ui.renderers">
    <renderer class="dev.barbell.ui.zest.ZestRenderer"/>
  </extension>
</plugin>
