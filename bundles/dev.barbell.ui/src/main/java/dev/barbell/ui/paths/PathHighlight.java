package dev.barbell.ui.paths;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.Program;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;

/** Lights up the lines of one path in the editor: those of its calls and of its conditions. */
final class PathHighlight {
    private static final String TYPE = "dev.barbell.ui.selectedPath";

    private final SourceOpener sources;
    private final List<Runnable> removals = new ArrayList<>();
    private int requests;

    PathHighlight(SourceOpener sources) {
        this.sources = sources;
    }

    void clear() {
        requests++;
        removals.forEach(Runnable::run);
        removals.clear();
    }

    /** The pieces are of one method. The editor scrolls to the line, and the focus stays where it is. */
    void show(RecordingAnalysis analysis, List<TakenPiece> pieces, int line) {
        clear();
        int request = requests;
        ListMultimap<Integer, String> words = ArrayListMultimap.create();
        for (TakenPiece piece : pieces) {
            piece.way().allConditions().forEach(condition -> words.put(condition.line(), condition.inCode()));
            piece.piece()
                    .steps()
                    .forEach(step -> words.put(
                            piece.region().lineOf(step),
                            (step.kind() == FlowInstruction.Kind.LOOP ? "enters the " : "calls ")
                                    + piece.region().nameOf(step)));
        }
        Program.Place place = pieces.get(0).region().place();
        sources.inEditor(
                analysis.recording().program().methods().get(place.method()).className(), editor -> {
                    if (request == requests) {
                        IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
                        String text = document.get();
                        // The user may have edited the file since the recording.
                        Jobs.start("Finding the path's lines", monitor -> {
                            IntFunction<OptionalInt> lines =
                                    analysis.sources().linesIn(place.file().path(), text);
                            PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
                                if (request == requests && editor.getDocumentProvider() != null) {
                                    annotate(editor, words, lines, line);
                                }
                            });
                        });
                    }
                });
    }

    private void annotate(
            ITextEditor editor, ListMultimap<Integer, String> words, IntFunction<OptionalInt> lines, int revealed) {
        IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
        IAnnotationModel model = editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
        words.asMap()
                .forEach((line, said) -> positionOf(lines.apply(line), document).ifPresent(position -> {
                    Annotation annotation =
                            new Annotation(TYPE, false, "On the selected path: " + String.join(", ", said));
                    model.addAnnotation(annotation, position);
                    removals.add(() -> model.removeAnnotation(annotation));
                }));
        positionOf(lines.apply(revealed), document)
                .ifPresent(position -> editor.selectAndReveal(position.getOffset(), 0));
    }

    private static Optional<Position> positionOf(OptionalInt line, IDocument document) {
        try {
            return line.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Position(
                            document.getLineOffset(line.getAsInt() - 1),
                            document.getLineInformation(line.getAsInt() - 1).getLength()));
        } catch (BadLocationException typedAwayMeanwhile) {
            return Optional.empty();
        }
    }
}
