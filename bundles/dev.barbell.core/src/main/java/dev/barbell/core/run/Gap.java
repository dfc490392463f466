package dev.barbell.core.run;

import dev.barbell.model.program.Method;
import dev.barbell.model.program.Names;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Code of which Barbell knows less than all.
 *
 * @param method its key, or absent for the whole file
 * @param probed true if it has its probes, and only some of its calls are unknown
 */
public record Gap(String file, @Nullable String method, boolean probed, String reason) {
    public static List<Gap> in(Program program) {
        List<Gap> gaps = new ArrayList<>();
        for (SourceFile file : program.files()) {
            if (file.uninstrumented() != null) {
                gaps.add(new Gap(file.path(), null, false, file.uninstrumented()));
            }
            for (Method method : file.methods()) {
                if (method.uninstrumented() != null) {
                    gaps.add(new Gap(file.path(), method.key(), false, method.uninstrumented()));
                } else if (!method.unresolved().isEmpty()) {
                    String reason = "JDT cannot resolve " + String.join(", ", method.unresolved());
                    gaps.add(new Gap(file.path(), method.key(), true, reason));
                }
            }
        }
        return gaps;
    }

    public String sentence() {
        String what = method == null ? file : Names.ofMethod(method) + " in " + file;
        return what + (probed ? " has unknown calls: " : " ran without probes: ") + reason + ".";
    }
}
