package dev.barbell.maven.extension;

import java.util.ArrayList;
import java.util.List;

/** One execution, as the extension describes it in JSON. Core's TestExecution explains the fields. */
public final class ExecutionDescription {
    public enum State {
        RUNNING,
        PASSED,
        FAILED,
        SKIPPED,
        UNSEEN,
        COVERAGE_CHECK
    }

    public String suite = "";
    public String module = "";
    public State state = State.RUNNING;
    public String failure = "";
    public String onlyByBuild = "";
    public boolean needsTests;
    public int reruns;
    public boolean reuseForks = true;
    public int forks = 1;
    public List<String> includes = new ArrayList<>();
    public List<String> excludes = new ArrayList<>();
    public List<String> includedTags = new ArrayList<>();
    public List<String> excludedTags = new ArrayList<>();
}
