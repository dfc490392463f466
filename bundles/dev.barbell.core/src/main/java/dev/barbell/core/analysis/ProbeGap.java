package dev.barbell.core.analysis;

import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Code of which Barbell knows less than all.
 *
 * @param method its key, or absent for the whole file
 * @param probed true if it has its probes, and only some of its calls are unknown
 */
public record ProbeGap(String file, @Nullable String method, boolean probed, String reason) {
    public static List<ProbeGap> in(Program program) {
        List<ProbeGap> gaps = new ArrayList<>();
        for (SourceFile file : program.files()) {
            if (file.uninstrumented() != null) {
                gaps.add(new ProbeGap(file.path(), null, false, file.uninstrumented()));
            }
            for (Method method : file.methods()) {
                if (method.uninstrumented() != null) {
                    gaps.add(new ProbeGap(file.path(), method.key(), false, method.uninstrumented()));
                } else if (!method.unresolved().isEmpty()) {
                    String reason = "JDT cannot resolve " + String.join(", ", method.unresolved());
                    gaps.add(new ProbeGap(file.path(), method.key(), true, reason));
                }
            }
        }
        return gaps;
    }

    /** Files with one reason share a sentence, as a project may have hundreds in another language. */
    public static List<String> sentences(List<ProbeGap> gaps) {
        return gaps.stream()
                .collect(Collectors.groupingBy(
                        gap -> gap.method == null ? gap.reason : gap, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(alike -> alike.get(0).sentence(alike.size() - 1))
                .toList();
    }

    private String sentence(int furtherFiles) {
        if (method == null) {
            return file + (furtherFiles == 0 ? "" : " and " + NumberFormats.count(furtherFiles, "more file"))
                    + " ran with light probes, which count only entries into methods: " + reason + ".";
        }
        return ShortNames.ofMethod(method) + " in " + file + (probed ? " has unknown calls: " : " ran without probes: ")
                + reason + ".";
    }
}
