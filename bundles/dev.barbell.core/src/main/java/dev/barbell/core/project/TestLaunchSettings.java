package dev.barbell.core.project;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What a workbench needs of the way in which a build starts a module's tests. */
public record TestLaunchSettings(List<String> vmArguments, Map<String, String> environment, TestFilter selection) {
    public static final TestLaunchSettings USUAL = new TestLaunchSettings(
            List.of("-ea"), Map.of(), new TestFilter(List.of(), List.of(), TestFilter.Choice.ALL));

    /** What a build tool adds to a test JVM for its own sake. */
    private static final Pattern BUILDS_OWN = Pattern.compile(
            "(?s)-D(java\\.class\\.path|sun\\.java\\.|surefire\\.|maven\\.ext\\.|barbell\\.|org\\.gradle\\.|env\\.).*|-javaagent:.*jacoco.*"
                    + "|MAVEN_\\w+|(OLD)?PWD|SHLVL|_");

    public static TestLaunchSettings of(TestJvm jvm, TestFilter selection) {
        List<String> arguments = new ArrayList<>(jvm.arguments());
        jvm.properties().forEach((name, value) -> arguments.add("-D" + name + "=" + value));
        return new TestLaunchSettings(
                arguments.stream()
                        .filter(BUILDS_OWN.asMatchPredicate().negate())
                        .toList(),
                Map.copyOf(Maps.filterKeys(
                        jvm.environment(), name -> !BUILDS_OWN.matcher(name).matches())),
                selection);
    }
}
