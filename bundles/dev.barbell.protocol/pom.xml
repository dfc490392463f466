<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.barbell</groupId>
    <artifactId>dev.barbell.bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.barbell.protocol</artifactId>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>
</project>
