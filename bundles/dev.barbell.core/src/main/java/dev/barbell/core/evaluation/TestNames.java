package dev.barbell.core.evaluation;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestMethod;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds recorded tests by the names that people and other tools give them. */
final class TestNames {
    private final ListMultimap<String, TestMethod> byName = ArrayListMultimap.create();

    TestNames(List<TestMethod> tests) {
        for (TestMethod test : tests) {
            String withoutParameters = test.className() + "#" + test.methodName();
            Stream.of(
                            test.key().toString(),
                            test.name(),
                            withoutParameters,
                            ShortNames.withoutPackages(test.name()),
                            ShortNames.withoutPackages(withoutParameters),
                            test.methodName())
                    .map(TestNames::plain)
                    .distinct()
                    .forEach(name -> byName.put(name, test));
        }
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replace("::", ".")
                .replace('#', '.')
                .replace('$', '.')
                .replace("()", "")
                .replace(" ", "");
    }

    /** All that the name may mean. Letter case counts only where it tells them apart. */
    List<TestMethod> find(String name) {
        List<TestMethod> found = byName.get(plain(name));
        List<TestMethod> exact = found.stream()
                .filter(test ->
                        test.name().equals(name) || test.key().toString().equals(name))
                .toList();
        return exact.isEmpty() ? found : exact;
    }
}
