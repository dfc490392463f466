package dev.barbell.ui.markers;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.verdicts.InvocationVerdict;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.workspace.ProjectSessions;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.CompareUI;
import org.eclipse.compare.IEncodedStreamContentAccessor;
import org.eclipse.compare.ITypedElement;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/** The code and the calls of a test and of the one that its verdict names, in the compare editor. */
public final class VerdictComparison extends CompareEditorInput {
    private record Side(String name, String text) implements ITypedElement, IEncodedStreamContentAccessor {
        Side(RecordingAnalysis analysis, InvocationVerdict.Case run) {
            this(
                    ShortNames.withoutPackages(run.name()),
                    analysis.comparison().sourceOf(run) + "\n\nIts calls into the project:\n"
                            + String.join("\n", analysis.callsOf(run.test(), run.invocation()))
                            + (run.invocation().trace().sequence().isWhole()
                                    ? "\n"
                                    : "\n… and more, which are not kept\n"));
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public @Nullable Image getImage() {
            return null;
        }

        @Override
        public String getType() {
            return TEXT_TYPE;
        }

        @Override
        public InputStream getContents() {
            return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public String getCharset() {
            return StandardCharsets.UTF_8.name();
        }
    }

    private final DiffNode sides;

    private VerdictComparison(Side test, Side keeper) {
        super(new CompareConfiguration());
        sides = new DiffNode(test, keeper);
        getCompareConfiguration().setLeftLabel(test.name());
        getCompareConfiguration().setRightLabel(keeper.name() + " (kept)");
        getCompareConfiguration().setLeftEditable(false);
        getCompareConfiguration().setRightEditable(false);
        setTitle("Compare " + test.name());
    }

    public static void open(IJavaProject project, String testId) {
        Jobs.start("Comparing the tests", monitor -> {
            RecordingAnalysis analysis = ProjectSessions.of(project)
                    .storedAnalysis(new MonitorProgress(monitor))
                    .orElseThrow(VerdictComparison::noVerdict);
            InvocationVerdict verdict = analysis.redundancy()
                    .on(testId)
                    .orElseThrow(VerdictComparison::noVerdict)
                    .weakest();
            Side test = new Side(analysis, verdict.subject());
            Side keeper = new Side(analysis, verdict.counterpart());
            PlatformUI.getWorkbench()
                    .getDisplay()
                    .asyncExec(() -> CompareUI.openCompareEditor(new VerdictComparison(test, keeper)));
        });
    }

    private static InputException noVerdict() {
        return new InputException("The recording no longer has this verdict. Choose Barbell > Find Redundant Tests.");
    }

    @Override
    protected Object prepareInput(IProgressMonitor monitor) {
        return sides;
    }
}
