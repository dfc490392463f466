package dev.barbell.ui.coverage;

import dev.barbell.model.coverage.CoveredLine;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestKey;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.text.source.Annotation;
import org.roaringbitmap.RoaringBitmap;

/** One line's coverage in an editor. Its text is the ruler's tooltip. */
final class CoverageAnnotation extends Annotation {
    private volatile WorkspaceCoverage.OfFile file;
    private volatile CoveredLine line;

    CoverageAnnotation(WorkspaceCoverage.OfFile file, CoveredLine line) {
        super(typeOf(line), false, null);
        this.file = file;
        this.line = line;
    }

    private static String typeOf(CoveredLine line) {
        return switch (line.state()) {
            case COVERED -> "dev.barbell.ui.covered";
            case PARTLY -> "dev.barbell.ui.partlyCovered";
            case MISSED -> "dev.barbell.ui.notCovered";
            case DUE, UNPROBED -> "dev.barbell.ui.unknownCoverage";
        };
    }

    /** Takes newer counts if they look the same, which saves painting the line again. */
    boolean update(WorkspaceCoverage.OfFile newer, CoveredLine newerLine) {
        boolean looksTheSame = getType().equals(typeOf(newerLine));
        if (looksTheSame) {
            file = newer;
            line = newerLine;
        }
        return looksTheSame;
    }

    @Override
    public String getText() {
        return line.sentence();
    }

    IJavaProject recorded() {
        return file.recorded();
    }

    /** Those that failed come first. */
    List<RecordedTest> tests() {
        return line.tests().stream()
                .mapToObj(file.hits()::test)
                .sorted(Comparator.comparing(
                                (RecordedTest test) -> test.result().outcome() != Outcome.FAILED)
                        .thenComparing(test -> test.test().key()))
                .toList();
    }

    /** Of its tests, those that last ran on other code. */
    Set<TestKey> dueTests() {
        return RoaringBitmap.and(line.tests(), file.hits().due()).stream()
                .mapToObj(index -> file.hits().test(index).test().key())
                .collect(Collectors.toSet());
    }
}
