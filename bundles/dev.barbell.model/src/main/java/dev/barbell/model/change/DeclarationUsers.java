package dev.barbell.model.change;

import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.TestMethod;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.roaringbitmap.RoaringBitmap;

/**
 * The code that a changed declaration may bear on, by the names that it uses. No probe sees a constant that the
 * compiler copied, a generated accessor or a test's helper. Names are not resolved, so a namesake counts too.
 */
final class DeclarationUsers {
    private final CurrentSources sources;
    private final Set<String> wholeFiles = new HashSet<>();
    private final Map<String, Set<String>> methodsByFile = new HashMap<>();
    private final Set<String> testClasses = new HashSet<>();
    private final Set<String> visited = new HashSet<>();
    private final Deque<FileOutline> pending = new ArrayDeque<>();

    private final boolean reflected;

    /**
     * @param values whether a field's value may have changed, and so those that are computed from it
     * @param reflected whether objects of the changed classes may come about through reflection, with no probe passed
     */
    DeclarationUsers(CurrentSources sources, List<FileOutline> changed, boolean values, boolean reflected) {
        this.sources = sources;
        this.reflected = reflected;
        pending.addAll(changed);
        changed.forEach(outline -> visited.add(outline.path()));
        while (!pending.isEmpty()) {
            FileOutline next = pending.remove();
            if (next.role() == FileRole.TEST) {
                testClasses.addAll(next.classNames());
            } else {
                wholeFiles.add(next.path());
            }
            next.types().forEach(type -> follow(next, type, values));
        }
    }

    private void follow(FileOutline used, String type, boolean values) {
        for (FileOutline user : sources.withWord(type)) {
            if (visited.contains(user.path()) || (used.role() == FileRole.TEST && user.role() == FileRole.MAIN)) {
                continue;
            }
            boolean whole = user.role() == FileRole.TEST
                    ? user.mentions(type)
                    : user.builtOn().contains(type)
                            || (user.values().contains(type) && (values || used.madeUnseen()))
                            || (user.holds().contains(type) && (used.madeUnseen() || reflected));
            if (whole) {
                visited.add(user.path());
                pending.add(user);
            } else {
                user.methods().stream()
                        .filter(method -> method.mentions().contains(type))
                        .forEach(method -> methodsByFile
                                .computeIfAbsent(user.path(), path -> new HashSet<>())
                                .add(method.name()));
            }
        }
    }

    RoaringBitmap countersIn(CounterIndex counters) {
        RoaringBitmap reached = new RoaringBitmap();
        wholeFiles.forEach(path -> reached.or(counters.ofFile(path)));
        methodsByFile.forEach((path, names) -> reached.or(counters.ofMethods(path, names)));
        return reached;
    }

    Set<String> testClasses() {
        return testClasses;
    }

    boolean includes(TestMethod test) {
        return testClasses.contains(ShortNames.topLevel(test.className()))
                || testClasses.contains(ShortNames.topLevel(test.declaringClass()));
    }
}
