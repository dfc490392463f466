package dev.barbell.model.change;

import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestInput;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Links the tests of one snapshot to the changed files, resources, libraries and settings that they used. */
final class InputLinker {
    private record InSuite(InputDependency dependency, SuiteId suite) {}

    private final CurrentSources sources;
    private final Changes changes;
    private final SuspectLocations suspects;
    private final Map<InSuite, List<TestInput>> changedInputs = new HashMap<>();

    InputLinker(CurrentSources sources, Changes changes, SuspectLocations suspects) {
        this.sources = sources;
        this.changes = changes;
        this.suspects = suspects;
    }

    void link(TestImpactBuilder test) {
        Set<String> linked = new HashSet<>();
        List<InputDependency> dependencies = test.recorded().coverage().dependencies();
        for (int i = 0; i < dependencies.size(); i++) {
            for (TestInput input : changedInputs.computeIfAbsent(
                    new InSuite(dependencies.get(i), test.test().suite()), this::changedIn)) {
                if (linked.add(input.inWords())) {
                    link(test, input, i == 0);
                }
            }
        }
    }

    private void link(TestImpactBuilder test, TestInput input, boolean isOwn) {
        String words = input.inWords();
        boolean singlesItOut = input.kind() != TestInput.Kind.JVM && input.kind() != TestInput.Kind.PROCESS;
        test.link(
                (isOwn ? "uses " : "relies on ") + words + ", which has changed",
                words,
                input.digest().equals(TestInput.UNKNOWN) ? "" : shortNameOf(input),
                singlesItOut
                        ? List.of(new TestImpact.Lead(suspects.of(words), DetectionChances.ofReading(isOwn)))
                        : List.of());
    }

    /** Empty for what is only another name for other changes. */
    private String shortNameOf(TestInput input) {
        String fileName = input.name().replaceFirst(".*/", "");
        return switch (input.kind()) {
            case PROCESS, TREE -> "";
            case FILE, PRESENCE, LIBRARY -> fileName;
            case RESOURCE -> changes.resources().contains(input.name()) ? fileName : "what the libraries hold";
            default -> input.inWords();
        };
    }

    private List<TestInput> changedIn(InSuite inputs) {
        return inputs.dependency().inputs().stream()
                .filter(input -> hasChanged(input, inputs.suite()))
                .sorted(Comparator.comparing(TestInput::kind).thenComparing(TestInput::name))
                .toList();
    }

    private boolean hasChanged(TestInput input, SuiteId suite) {
        return switch (input.kind()) {
            case ENTERED, CLASS_FILE, DECLARATIONS, CLASS_HEAD, LINE_NUMBERS -> false;
            case LEFT_CHANGED, ALTERED, DATABASE_WRITTEN, STATE_USED, WRITTEN, DELETED, READ_BACK, SERVICE -> false;
            case RESOURCE -> changes.resources().contains(input.name()) || sources.differs(input, suite);
            case PACKAGE -> changes.packages().contains(input.name());
            case PROCESS -> changes.matter();
            case ROOT -> input.digest().equals(TestInput.UNKNOWN);
            case FILE, PRESENCE, FOLDER, TREE, LIBRARY, PROPERTY, VARIABLE, JVM -> sources.differs(input, suite);
        };
    }
}
