package dev.barbell.core.project;

import dev.barbell.core.host.InputException;
import java.util.List;
import org.apache.maven.surefire.api.testset.TestListResolver;

/** Includes and excludes in Surefire's syntax, matched by Surefire's own code. With no includes, all is included. */
public final class TestPatterns {
    private final TestListResolver resolver;

    public TestPatterns(List<String> includes, List<String> excludes) {
        try {
            resolver = new TestListResolver(includes, excludes);
        } catch (IllegalArgumentException e) {
            throw new InputException("A test pattern is wrong: " + e.getMessage() + " Correct it and try again.", e);
        }
    }

    public boolean matchAll() {
        return resolver.isEmpty();
    }

    /** Takes a binary name. */
    public boolean matchClass(String className) {
        return resolver.shouldRun(TestListResolver.toClassFileName(className), null);
    }

    /** For a test whose class or suite matches. */
    public boolean matchMethod(String className, String method) {
        return !resolver.hasMethodPatterns() || resolver.shouldRun(TestListResolver.toClassFileName(className), method);
    }
}
