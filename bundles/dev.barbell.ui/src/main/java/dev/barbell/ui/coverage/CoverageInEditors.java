package dev.barbell.ui.coverage;

import dev.barbell.ui.preferences.Preferences;
import dev.barbell.ui.workspace.FileEdits;
import dev.barbell.ui.workspace.ProjectSessions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWindowListener;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;

/** Gives each Java editor its coverage while the preference is on, from when it is first seen. */
public final class CoverageInEditors implements IStartup, IPartListener2, IWindowListener {
    private final Map<IWorkbenchPartReference, EditorCoverage> editors = new HashMap<>();

    @Override
    public void earlyStartup() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        ProjectSessions.addListener(root -> WorkspaceCoverage.changed());
        ResourcesPlugin.getWorkspace()
                .addResourceChangeListener(
                        event -> {
                            if (FileEdits.areIn(event.getDelta())) {
                                WorkspaceCoverage.changed();
                            }
                        },
                        IResourceChangeEvent.POST_CHANGE);
        Preferences.store().addPropertyChangeListener(event -> {
            if (event.getProperty().equals(Preferences.SHOW_COVERAGE)) {
                workbench.getDisplay().asyncExec(this::updateAll);
            }
        });
        workbench.getDisplay().asyncExec(() -> {
            workbench.addWindowListener(this);
            Stream.of(workbench.getWorkbenchWindows()).forEach(this::windowOpened);
        });
    }

    private void updateAll() {
        List.copyOf(editors.keySet()).forEach(this::update);
        Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Stream.of(window.getPages()))
                .flatMap(page -> Stream.of(page.getEditorReferences()))
                .filter(editor ->
                        editor.getPart(false) != null && editor.getPage().isPartVisible(editor.getPart(false)))
                .forEach(this::update);
    }

    private void update(IWorkbenchPartReference reference) {
        if (Preferences.store().getBoolean(Preferences.SHOW_COVERAGE)
                && reference.getPart(false) instanceof ITextEditor editor
                && editor.getDocumentProvider() != null
                && JavaUI.getEditorInputTypeRoot(editor.getEditorInput()) instanceof ICompilationUnit unit
                && editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput())
                        instanceof IAnnotationModelExtension model) {
            IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
            // Two editors on one file share their annotations.
            if (editors.values().stream().noneMatch(other -> other.isOn(document))) {
                remove(reference);
                editors.put(reference, new EditorCoverage(unit, document, model));
            }
        } else {
            remove(reference);
        }
    }

    private void remove(IWorkbenchPartReference reference) {
        Optional.ofNullable(editors.remove(reference)).ifPresent(EditorCoverage::close);
    }

    @Override
    public void partVisible(IWorkbenchPartReference reference) {
        update(reference);
    }

    @Override
    public void partActivated(IWorkbenchPartReference reference) {
        update(reference);
    }

    @Override
    public void partInputChanged(IWorkbenchPartReference reference) {
        update(reference);
    }

    @Override
    public void partClosed(IWorkbenchPartReference reference) {
        remove(reference);
    }

    @Override
    public void windowOpened(IWorkbenchWindow window) {
        window.getPartService().addPartListener(this);
        updateAll();
    }

    /** Another program may have changed the files or run the tests meanwhile. */
    @Override
    public void windowActivated(IWorkbenchWindow window) {
        if (!editors.isEmpty()) {
            WorkspaceCoverage.changed();
        }
    }

    @Override
    public void windowDeactivated(IWorkbenchWindow window) {}

    @Override
    public void windowClosed(IWorkbenchWindow window) {}
}
