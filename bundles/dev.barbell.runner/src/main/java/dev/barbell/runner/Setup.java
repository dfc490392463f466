package dev.barbell.runner;

import dev.barbell.agent.Connection;
import dev.barbell.agent.Framework;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The controller's first requests: which tests to look for, and how. */
final class Setup {
    final Set<Framework> frameworks = EnumSet.noneOf(Framework.class);
    final List<String> classes;
    final List<String> includedTags;
    final List<String> excludedTags;
    final Map<String, String> junitParameters;
    final Map<String, String> systemProperties;

    Setup(Connection connection) {
        connection.nextRequest().forEach(name -> frameworks.add(Framework.valueOf(name)));
        classes = connection.nextRequest();
        includedTags = connection.nextRequest();
        excludedTags = connection.nextRequest();
        junitParameters = toMap(connection.nextRequest());
        systemProperties = toMap(connection.nextRequest());
    }

    private static Map<String, String> toMap(List<String> keysAndValues) {
        Map<String, String> properties = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            properties.put(keysAndValues.get(i), keysAndValues.get(i + 1));
        }
        return properties;
    }
}
