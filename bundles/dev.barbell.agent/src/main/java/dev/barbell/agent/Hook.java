package dev.barbell.agent;

import dev.barbell.protocol.Framework;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A method of a test framework that every build calls, whichever way it has set the framework up. */
public enum Hook {
    LAUNCHER_CREATED(Framework.PLATFORM, "org/junit/platform/launcher/core/DefaultLauncher", "<init>", "", Place.EXIT),
    DISCOVERY_REQUESTED(
            Framework.PLATFORM,
            "org/junit/platform/launcher/core/DefaultLauncher",
            "discover.*|execute",
            "org/junit/platform/launcher/LauncherDiscoveryRequest",
            Place.ENTRY),
    PARAMETER_NAMED(
            Framework.PLATFORM,
            "org/junit/platform/launcher/core/LauncherDiscoveryRequestBuilder",
            "configurationParameter",
            "java/lang/String",
            Place.ENTRY),
    PLAN_MADE(Framework.PLATFORM, "org/junit/platform/launcher/TestPlan", "from", "java/util/Collection", Place.ENTRY),
    NOTIFIER_CREATED(Framework.JUNIT4, "org/junit/runner/notification/RunNotifier", "<init>", "", Place.EXIT),
    SUITE_CREATED(Framework.JUNIT4, "org/junit/internal/runners/SuiteMethod", "<init>", "java/lang/Class", Place.EXIT),
    RUNNER_FILTERED(Framework.JUNIT4, Hook.RUNNERS, "filter", "org/junit/runner/manipulation/Filter", Place.ENTRY),
    RUNNER_STARTED(Framework.JUNIT4, Hook.RUNNERS, "run", "org/junit/runner/notification/RunNotifier", Place.GUARD),
    RUNNER_ENDED(Framework.JUNIT4, Hook.RUNNERS, "run", "org/junit/runner/notification/RunNotifier", Place.EXIT),
    RESULT_CREATED(Framework.JUNIT3, "junit/framework/TestResult", "<init>", "", Place.EXIT),
    CASE_CREATED(Framework.JUNIT3, "junit/framework/TestCase", "<init>", "", Place.EXIT),
    CASE_STARTED(Framework.JUNIT3, "junit/framework/TestResult", "run", "junit/framework/TestCase", Place.GUARD),
    TESTNG_STARTED(Framework.TESTNG, "org/testng/TestNG", "run", "", Place.ENTRY);

    enum Place {
        ENTRY,
        /** At the entry of a void method, which then returns if the adapter says so. */
        GUARD,
        EXIT
    }

    private static final String RUNNERS =
            "org/junit/runners/ParentRunner org/junit/internal/runners/JUnit38ClassRunner";
    private static final Map<String, List<Hook>> BY_CLASS = new HashMap<>();

    static {
        for (Hook hook : values()) {
            for (String className : hook.classes.split(" ", -1)) {
                BY_CLASS.computeIfAbsent(className, name -> new ArrayList<>()).add(hook);
            }
        }
    }

    final Framework framework;
    final String methodPattern;

    /** The type of the argument for the adapter, or empty. */
    final String argumentType;

    final Place place;
    private final String classes;

    Hook(Framework framework, String classes, String methodPattern, String argumentType, Place place) {
        this.framework = framework;
        this.classes = classes;
        this.methodPattern = methodPattern;
        this.argumentType = argumentType;
        this.place = place;
    }

    String firstClass() {
        return classes.split(" ", -1)[0].replace('/', '.');
    }

    static List<Hook> in(String className) {
        return BY_CLASS.getOrDefault(className, Collections.emptyList());
    }
}
