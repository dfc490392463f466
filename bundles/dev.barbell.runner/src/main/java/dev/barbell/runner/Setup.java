package dev.barbell.runner;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The controller's first message: which tests to look for, and how. */
final class Setup {
    final boolean platform;
    final List<String> classes;
    final List<String> includedTags;
    final List<String> excludedTags;
    final List<String> includedEngines;
    final List<String> excludedEngines;
    final Map<String, String> junitParameters;
    final Map<String, String> systemProperties;

    Setup(DataInputStream in) throws IOException {
        platform = in.readBoolean();
        classes = Connection.readStrings(in);
        includedTags = Connection.readStrings(in);
        excludedTags = Connection.readStrings(in);
        includedEngines = Connection.readStrings(in);
        excludedEngines = Connection.readStrings(in);
        junitParameters = readProperties(in);
        systemProperties = readProperties(in);
    }

    private static Map<String, String> readProperties(DataInputStream in) throws IOException {
        List<String> keysAndValues = Connection.readStrings(in);
        Map<String, String> properties = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            properties.put(keysAndValues.get(i), keysAndValues.get(i + 1));
        }
        return properties;
    }
}
