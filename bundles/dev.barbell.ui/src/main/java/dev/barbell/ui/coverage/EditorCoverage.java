package dev.barbell.ui.coverage;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.barbell.core.host.InputException;
import dev.barbell.model.coverage.CoveredLine;
import dev.barbell.ui.jobs.Jobs;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** Keeps the coverage of one editor's lines up to date, as tests run and as the user types. */
final class EditorCoverage implements IDocumentListener {
    private static final int QUIET_MILLIS = 300;

    /** The editor styles each changed stretch of text again, so a long file is coloured between other events. */
    private static final int LINES_AT_ONCE = 100;

    private final ICompilationUnit unit;
    private final IDocument document;
    private final IAnnotationModelExtension editorsOwn;
    private final AnnotationModel model = new AnnotationModel();
    private final Display display = Display.getCurrent();
    private final Job refresh = Jobs.create("Reading the coverage", monitor -> read());
    private final Runnable stopListening;

    /** Counts the edits, so that what was worked out for an earlier text can be dropped. */
    private final AtomicInteger edits = new AtomicInteger();

    /** What is left to do of the last update, which the next one replaces. */
    private final Deque<Runnable> steps = new ArrayDeque<>();

    private volatile boolean isClosed;

    /** On the UI thread. */
    EditorCoverage(ICompilationUnit unit, IDocument document, IAnnotationModelExtension editorsOwn) {
        this.unit = unit;
        this.document = document;
        this.editorsOwn = editorsOwn;
        editorsOwn.addAnnotationModel(this, model);
        document.addDocumentListener(this);
        stopListening = WorkspaceCoverage.listen(() -> refresh.schedule(QUIET_MILLIS));
        refresh.setSystem(true);
        refresh.schedule();
    }

    boolean isOn(IDocument other) {
        return document.equals(other);
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {
        edits.incrementAndGet();
    }

    @Override
    public void documentChanged(DocumentEvent event) {
        refresh.cancel();
        refresh.schedule(QUIET_MILLIS);
    }

    private void read() throws IOException {
        int edit = edits.get();
        IDocument copy = new Document(document.get());
        Map<Position, CoveredLine> lines = new HashMap<>();
        Optional<WorkspaceCoverage.OfFile> file;
        try {
            file = WorkspaceCoverage.of(unit, copy.get());
            for (CoveredLine line : file.map(known -> known.file().lines()).orElse(List.of())) {
                IRegion region = copy.getLineInformation(line.number() - 1);
                lines.put(new Position(region.getOffset(), region.getLength()), line);
            }
        } catch (InputException | JavaModelException | BadLocationException unreadable) {
            // The views report a damaged recording.
            file = Optional.empty();
            lines.clear();
        }
        WorkspaceCoverage.OfFile found = file.orElse(null);
        later(edit, () -> show(found, lines, edit));
    }

    private void later(int edit, Runnable update) {
        display.asyncExec(() -> {
            if (!isClosed && edit == edits.get()) {
                update.run();
            }
        });
    }

    /** Changes only the annotations that differ, from the top. */
    private void show(WorkspaceCoverage.@Nullable OfFile file, Map<Position, CoveredLine> lines, int edit) {
        Map<CoverageAnnotation, Position> changes = new HashMap<>();
        model.getAnnotationIterator().forEachRemaining(each -> {
            Position position = model.getPosition(each);
            CoveredLine line = lines.get(position);
            if (file != null && line != null && ((CoverageAnnotation) each).update(file, line)) {
                lines.remove(position);
            } else if (position != null) {
                changes.put((CoverageAnnotation) each, position);
            }
        });
        Set<CoverageAnnotation> outdated = Set.copyOf(changes.keySet());
        lines.forEach(
                (position, line) -> changes.put(new CoverageAnnotation(Objects.requireNonNull(file), line), position));
        List<CoverageAnnotation> fromTheTop = changes.keySet().stream()
                .sorted(Comparator.comparingInt(
                        each -> Objects.requireNonNull(changes.get(each)).getOffset()))
                .toList();
        steps.clear();
        for (List<CoverageAnnotation> part : Lists.partition(fromTheTop, LINES_AT_ONCE)) {
            steps.add(() -> model.replaceAnnotations(
                    part.stream().filter(outdated::contains).toArray(Annotation[]::new),
                    Maps.toMap(
                            Iterables.filter(part, each -> !outdated.contains(each)),
                            each -> Objects.requireNonNull(changes.get(each)))));
        }
        takeNextStep(edit);
    }

    private void takeNextStep(int edit) {
        if (!steps.isEmpty()) {
            steps.remove().run();
            later(edit, () -> takeNextStep(edit));
        }
    }

    /** On the UI thread. */
    void close() {
        isClosed = true;
        stopListening.run();
        refresh.cancel();
        document.removeDocumentListener(this);
        model.removeAllAnnotations();
        editorsOwn.removeAnnotationModel(this);
    }
}
