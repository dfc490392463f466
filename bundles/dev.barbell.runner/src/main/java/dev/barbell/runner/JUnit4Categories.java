package dev.barbell.runner;

import dev.barbell.protocol.Request;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.experimental.categories.Category;
import org.junit.runner.Description;

/** Surefire's groups for JUnit 4: lists of category classes. */
final class JUnit4Categories {
    private JUnit4Categories() {}

    static boolean accept(Description test, Request.Setup setup) {
        return (setup.includedTags.isEmpty() || isIn(test, setup.includedTags))
                && (setup.excludedTags.isEmpty() || !isIn(test, setup.excludedTags));
    }

    private static boolean isIn(Description test, List<String> groups) {
        Class<?> type = test.getTestClass();
        return Stream.of(test.getAnnotation(Category.class), type == null ? null : type.getAnnotation(Category.class))
                .filter(Objects::nonNull)
                .flatMap(category -> Arrays.stream(category.value()))
                .anyMatch(category -> groups.stream()
                        .anyMatch(group -> TestClasses.load(group).isAssignableFrom(category)));
    }
}
