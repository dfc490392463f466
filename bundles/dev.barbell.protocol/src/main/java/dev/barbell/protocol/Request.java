package dev.barbell.protocol;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What Barbell tells a test JVM. */
public interface Request extends Message {
    /** Whether to follow the tests, or to go on with the next class. */
    final class GoOn implements Request {
        public boolean yes;

        public static GoOn of(boolean yes) {
            GoOn answer = new GoOn();
            answer.yes = yes;
            return answer;
        }
    }

    /** The tests to run, in their order. With none, Barbell's own runner exits. */
    final class Run implements Request {
        public List<String> names = Collections.emptyList();

        public static Run of(List<String> names) {
            Run run = new Run();
            run.names = names;
            return run;
        }
    }

    /** The first request to one of Barbell's own main classes: which tests to look for, and how. */
    final class Setup implements Request {
        /** The names of {@link Framework}s. */
        public List<String> frameworks = Collections.emptyList();

        public List<String> classes = Collections.emptyList();
        public List<String> includedTags = Collections.emptyList();
        public List<String> excludedTags = Collections.emptyList();
        public Map<String, String> junitParameters = Collections.emptyMap();
        public Map<String, String> systemProperties = Collections.emptyMap();
    }
}
