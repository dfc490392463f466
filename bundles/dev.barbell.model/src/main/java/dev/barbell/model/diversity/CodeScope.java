package dev.barbell.model.diversity;

import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * A part of the program.
 *
 * @param name whole: a package, a path, a binary name or a method's key
 * @param decisions the numbers of its conditionals, ascending
 * @param parts the scopes one level down
 */
public record CodeScope(Level level, String name, List<Integer> decisions, List<CodeScope> parts) {
    public enum Level {
        PROJECT,
        PACKAGE,
        FILE,
        CLASS,
        METHOD,
        CONDITIONAL,
        /** Some lines of a file, such as those between zoom markers. */
        LINES
    }

    /** The tree down to each conditional. It also has the methods without any. */
    static CodeScope of(Program program, List<Decision> decisions) {
        Map<Integer, List<CodeScope>> byMethod = new HashMap<>();
        for (int number = 0; number < decisions.size(); number++) {
            Decision decision = decisions.get(number);
            byMethod.computeIfAbsent(decision.place().method(), method -> new ArrayList<>())
                    .add(new CodeScope(Level.CONDITIONAL, decision.where(), List.of(number), List.of()));
        }
        Map<String, List<CodeScope>> byPackage = new TreeMap<>();
        int number = 0;
        for (SourceFile file : program.files()) {
            Map<String, List<CodeScope>> byClass = new TreeMap<>();
            for (Method method : file.methods()) {
                byClass.computeIfAbsent(method.className(), name -> new ArrayList<>())
                        .add(joining(Level.METHOD, method.key(), byMethod.getOrDefault(number++, List.of())));
            }
            byClass.keySet().stream()
                    .findFirst()
                    .ifPresent(name -> byPackage
                            .computeIfAbsent(
                                    name.substring(0, Math.max(0, name.lastIndexOf('.'))), same -> new ArrayList<>())
                            .add(joining(Level.FILE, file.path(), each(Level.CLASS, byClass))));
        }
        return joining(Level.PROJECT, "", each(Level.PACKAGE, byPackage));
    }

    private static List<CodeScope> each(Level level, Map<String, List<CodeScope>> partsByName) {
        return partsByName.entrySet().stream()
                .map(entry -> joining(level, entry.getKey(), entry.getValue()))
                .toList();
    }

    public static CodeScope joining(Level level, String name, List<CodeScope> parts) {
        if (parts.size() == 1) {
            return new CodeScope(level, name, parts.get(0).decisions(), parts);
        }
        List<Integer> decisions = new ArrayList<>();
        parts.forEach(part -> decisions.addAll(part.decisions()));
        Collections.sort(decisions);
        return new CodeScope(level, name, Collections.unmodifiableList(decisions), parts);
    }

    /** Itself or the scopes within it that are on this level. */
    public Stream<CodeScope> on(Level wanted) {
        return level == wanted ? Stream.of(this) : parts.stream().flatMap(part -> part.on(wanted));
    }

    /** Its conditionals on the lines that pass. */
    public CodeScope lines(String title, List<Decision> all, IntPredicate wanted) {
        return joining(
                Level.LINES,
                title,
                on(Level.CONDITIONAL)
                        .filter(conditional -> wanted.test(
                                all.get(conditional.decisions().get(0)).line()))
                        .sorted(Comparator.comparing(
                                conditional -> conditional.decisions().get(0)))
                        .toList());
    }

    /** For people to read. */
    public String title() {
        return switch (level) {
            case PROJECT -> "The project";
            case PACKAGE -> name.isEmpty() ? "The default package" : name;
            case FILE -> name.substring(name.lastIndexOf('/') + 1);
            case CLASS -> ShortNames.withoutPackages(name);
            case METHOD -> ShortNames.ofMethod(name);
            case CONDITIONAL, LINES -> name;
        };
    }
}
