<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.barbell</groupId>
    <artifactId>dev.barbell.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>dev.barbell.archive</artifactId>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <!-- Only so that Maven builds it first. -->
      <groupId>dev.barbell</groupId>
      <artifactId>dev.barbell.cli</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <property name="jar" location="${barbell.root}/bundles/dev.barbell.cli/target/barbell.jar"/>
                <java jar="${jar}" fork="true" failonerror="true" output="target/barbell.bash">
                  <arg value="generate-completion"/>
                </java>
                <mkdir dir="target/bin"/>
                <!-- Whatever line ends the checkout has. -->
                <fixcrlf srcdir="bin" includes="*.cmd" destdir="target/bin" eol="crlf"/>
                <fixcrlf srcdir="bin" excludes="*.cmd" destdir="target/bin" eol="lf"/>
                <zip destfile="target/barbell.zip" level="1" modificationtime="${project.build.outputTimestamp}">
                  <zipfileset dir="target/bin" prefix="barbell/bin" filemode="755"/>
                  <zipfileset file="${jar}" prefix="barbell/lib"/>
                  <zipfileset file="target/barbell.bash" prefix="barbell/completion"/>
                  <zipfileset dir="${barbell.root}" prefix="barbell"
                      includes="README.md,CHANGELOG.md,CONTRIBUTING.md,docs/*,examples/*/pom.xml,examples/*/src/**"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
