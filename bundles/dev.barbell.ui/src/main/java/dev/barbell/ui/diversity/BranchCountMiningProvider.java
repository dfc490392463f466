package dev.barbell.ui.diversity;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.model.diversity.BranchCounts;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.DecisionCounts;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.preferences.Preferences;
import dev.barbell.ui.workspace.CommandTarget;
import dev.barbell.ui.workspace.ProjectSessions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineEndCodeMining;
import org.eclipse.jface.text.source.ISourceViewerExtension5;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** Writes each conditional's recorded counts at the end of its line, for as long as its code is as it was recorded. */
public final class BranchCountMiningProvider extends AbstractCodeMiningProvider {

    private final IPropertyChangeListener preferenceListener = event -> update();
    private final Consumer<Path> launchListener = this::launched;
    private volatile @Nullable ITextViewer viewer;

    public BranchCountMiningProvider() {
        Preferences.store().addPropertyChangeListener(preferenceListener);
        ProjectSessions.addListener(launchListener);
    }

    /** Any project's tests may run this editor's code. */
    private void launched(Path root) {
        if (Files.exists(root)) {
            update();
        }
    }

    private void update() {
        ITextViewer shown = viewer;
        if (shown instanceof ISourceViewerExtension5 mined && shown.getTextWidget() != null) {
            Jobs.onUiThread(shown.getTextWidget(), mined::updateCodeMinings);
        }
    }

    @Override
    public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(ITextViewer in, IProgressMonitor unused) {
        viewer = in;
        ITextEditor editor = getAdapter(ITextEditor.class);
        IDocument document = in.getDocument();
        if (!Preferences.store().getBoolean(Preferences.SHOW_COUNTS)
                || editor == null
                || document == null
                || !(JavaUI.getEditorInputTypeRoot(editor.getEditorInput()) instanceof ICompilationUnit unit)) {
            return CompletableFuture.completedFuture(List.of());
        }
        CompletableFuture<List<? extends ICodeMining>> minings = new CompletableFuture<>();
        Job job = Jobs.create("Reading the counts of conditionals", monitor -> {
            try {
                minings.complete(minings(document, labels(unit, document.get())));
            } catch (InputException | BadLocationException unreadableOrEditedSince) {
                // The views report a damaged recording, and the editor asks again after each edit.
            } finally {
                minings.complete(List.of());
            }
        });
        job.setSystem(true);
        job.schedule();
        return minings;
    }

    private List<ICodeMining> minings(IDocument document, Map<Integer, String> labels) throws BadLocationException {
        List<ICodeMining> minings = new ArrayList<>();
        for (Map.Entry<Integer, String> label : labels.entrySet()) {
            LineEndCodeMining mining = new LineEndCodeMining(document, label.getKey() - 1, this) {};
            mining.setLabel("   " + label.getValue());
            minings.add(mining);
        }
        return minings;
    }

    /** By line of the text. */
    private static Map<Integer, String> labels(ICompilationUnit unit, String text)
            throws IOException, JavaModelException {
        Map<Integer, String> labels = new TreeMap<>();
        IPath location = unit.getResource() == null ? null : unit.getResource().getLocation();
        Optional<IJavaProject> recorded = CommandTarget.of(unit).recorded();
        Optional<RecordingAnalysis> analysis = recorded.isEmpty()
                ? Optional.empty()
                : ProjectSessions.of(recorded.get()).storedAnalysis(Progress.SILENT);
        if (location == null || recorded.isEmpty() || analysis.isEmpty()) {
            return labels;
        }
        Path root = ProjectSessions.of(recorded.get()).root();
        String path =
                SourceFiles.relative(root, location.toFile().getCanonicalFile().toPath());
        Diversity diversity = analysis.get().diversity();
        for (CodeScope file : diversity
                .project()
                .on(CodeScope.Level.FILE)
                .filter(scope -> scope.name().equals(path))
                .toList()) {
            IntFunction<OptionalInt> lines = analysis.get().sources().linesIn(path, text);
            for (int number : file.decisions().stream()
                    .filter(diversity.matrix()::isComplete)
                    .toList()) {
                lines.apply(diversity.matrix().decisions().get(number).line())
                        .ifPresent(line -> labels.merge(
                                line,
                                label(diversity.matrix().column(number)),
                                (first, next) -> first + "  |  " + next));
            }
        }
        return labels;
    }

    private static String label(DecisionCounts column) {
        return column.size() == 0
                ? "no test reaches it"
                : inWords(column.total()) + "; " + NumberFormats.count(column.distinctValues(), "way") + " in "
                        + NumberFormats.count(column.size(), "test");
    }

    static String inWords(BranchCounts counts) {
        return String.format(
                Locale.ROOT,
                "%,d true, %,d false, diversity %.2f",
                counts.whenTrue(),
                counts.whenFalse(),
                counts.diversity());
    }

    @Override
    public void dispose() {
        Preferences.store().removePropertyChangeListener(preferenceListener);
        ProjectSessions.removeListener(launchListener);
        super.dispose();
    }
}
