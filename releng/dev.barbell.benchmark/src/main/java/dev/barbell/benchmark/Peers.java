package dev.barbell.benchmark;

import java.util.Map;

/** The Maven plug-ins that the benchmark calls. */
final class Peers {
    static final String JACOCO = "org.jacoco:jacoco-maven-plugin:0.8.13";
    static final String CLOVER = "org.openclover:clover-maven-plugin:4.5.2";
    static final String DEPENDENCY_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1";

    static final String PIT_VERSION = "1.30.2";
    static final String PIT_JUNIT5_VERSION = "1.2.3";
    static final String SUREFIRE_FOR_EKSTAZI = "2.22.2";
    static final String EKSTAZI = "org.ekstazi:ekstazi-maven-plugin:5.3.0";

    /** It attaches to Maven's own JVM, which Java 9 forbade by default. */
    static final Map<String, String> EKSTAZI_ENVIRONMENT = Map.of("MAVEN_OPTS", "-Djdk.attach.allowAttachSelf=true");

    private Peers() {}
}
