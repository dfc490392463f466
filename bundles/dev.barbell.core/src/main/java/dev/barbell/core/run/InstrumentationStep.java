package dev.barbell.core.run;

import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.Project;
import dev.barbell.model.program.Program;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.source.InstrumentedProgram;
import dev.barbell.source.Instrumenter;
import dev.barbell.source.compiler.Language;
import dev.barbell.source.compiler.SourceSet;
import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.util.Collection;
import java.util.List;

/** Checks that a project's main code can be read, and instruments it while showing progress. */
record InstrumentationStep(Progress progress) implements Instrumenter.Listener {
    InstrumentedProgram of(Project project, Instrumenter instrumenter, Collection<Program> known)
            throws IOException, InterruptedException {
        List<SourceSet> sets = project.mainCode();
        int files = sets.stream().mapToInt(set -> set.files().size()).sum();
        if (files == 0
                && ClassFiles.in(sets.stream()
                                .flatMap(set -> set.classes().stream())
                                .toList())
                        .names()
                        .isEmpty()) {
            throw new InputException("The project has no main Java sources, so there is nothing to record."
                    + " Check its source folders, or choose the project that holds the code.");
        }
        for (SourceSet set : sets) {
            int level = set.compiler().language().level();
            if (level > Language.newestKnownLevel() && !set.files().isEmpty()) {
                throw new InputException(set.module() + " is written in Java " + level
                        + ", but the JDT in use knows Java " + Language.newestKnownLevel()
                        + " at most. Use a newer Barbell or Eclipse, or a lower level.");
            }
        }
        progress.stage("Parsing", files);
        return instrumenter.instrument(sets, known, this);
    }

    @Override
    public void parsed() {
        progress.checkCancelled();
        progress.step("");
    }

    @Override
    public void compiling(String module, int files) {
        progress.checkCancelled();
        progress.stage("Compiling " + NumberFormats.count(files, "instrumented file"), Progress.UNKNOWN);
    }
}
