<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="dev.barbell.feature"><category name="barbell"/></feature>
  <!-- Offered here, not included in the feature, so that p2 may keep a copy the IDE already has. -->
  <bundle id="com.google.gson"/>
  <bundle id="com.google.guava"/>
  <bundle id="com.google.guava.failureaccess"/>
  <bundle id="com.google.protobuf"/>
  <bundle id="dev.barbell.wrapped.olcut-config-protobuf"/>
  <bundle id="dev.barbell.wrapped.olcut-core"/>
  <bundle id="dev.barbell.wrapped.surefire-api"/>
  <bundle id="dev.barbell.wrapped.surefire-shared-utils"/>
  <bundle id="dev.barbell.wrapped.tribuo-classification-core"/>
  <bundle id="dev.barbell.wrapped.tribuo-classification-mnnaivebayes"/>
  <bundle id="dev.barbell.wrapped.tribuo-classification-sgd"/>
  <bundle id="dev.barbell.wrapped.tribuo-classification-tree"/>
  <bundle id="dev.barbell.wrapped.tribuo-common-nearest-neighbour"/>
  <bundle id="dev.barbell.wrapped.tribuo-common-sgd"/>
  <bundle id="dev.barbell.wrapped.tribuo-common-tree"/>
  <bundle id="dev.barbell.wrapped.tribuo-core"/>
  <bundle id="dev.barbell.wrapped.tribuo-math"/>
  <bundle id="dev.barbell.wrapped.tribuo-regression-core"/>
  <bundle id="dev.barbell.wrapped.tribuo-regression-tree"/>
  <bundle id="dev.barbell.wrapped.tribuo-util-onnx"/>
  <bundle id="org.antlr.antlr4-runtime"/>
  <bundle id="org.apache.commons.commons-codec"/>
  <bundle id="org.apache.commons.commons-csv"/>
  <bundle id="org.apache.commons.commons-io"/>
  <bundle id="org.apache.commons.lang3"/>
  <bundle id="org.apache.commons.math3"/>
  <bundle id="org.apache.commons.text"/>
  <bundle id="org.apfloat"/>
  <bundle id="org.commonmark"/>
  <bundle id="org.commonmark-gfm-tables"/>
  <bundle id="org.eclipse.elk.alg.common"/>
  <bundle id="org.eclipse.elk.alg.layered"/>
  <bundle id="org.eclipse.elk.core"/>
  <bundle id="org.eclipse.elk.graph"/>
  <bundle id="org.eclipse.xtext.xbase.lib"/>
  <bundle id="org.jgrapht.core"/>
  <bundle id="org.jgrapht.io"/>
  <bundle id="org.jheaps"/>
  <bundle id="org.objectweb.asm"/>
  <bundle id="org.objectweb.asm.tree"/>
  <bundle id="org.objectweb.asm.tree.analysis"/>
  <bundle id="org.roaringbitmap"/>
  <category-def name="barbell" label="Barbell"/>
</site>
