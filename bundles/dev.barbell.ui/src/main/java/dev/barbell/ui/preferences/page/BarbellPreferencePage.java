package dev.barbell.ui.preferences.page;

import dev.barbell.core.project.Settings;
import dev.barbell.ui.graph.Renderers;
import dev.barbell.ui.markers.ProjectMarkers;
import dev.barbell.ui.preferences.Preferences;
import dev.barbell.ui.preferences.VerdictLevel;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.ComboFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** Window > Preferences > Barbell. */
public final class BarbellPreferencePage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    public BarbellPreferencePage() {
        super(GRID);
    }

    @Override
    public void init(IWorkbench workbench) {
        setPreferenceStore(Preferences.store());
        setDescription(
                "How tests and code are marked. What your team shares goes in a project's " + Settings.FILE + ".");
    }

    @Override
    protected void createFieldEditors() {
        String[][] severities = {
            {"Error", Integer.toString(IMarker.SEVERITY_ERROR)},
            {"Warning", Integer.toString(IMarker.SEVERITY_WARNING)},
            {"Info", Integer.toString(IMarker.SEVERITY_INFO)},
            {"Ignore", Integer.toString(VerdictLevel.OFF)}
        };
        for (VerdictLevel level : VerdictLevel.values()) {
            addField(new ComboFieldEditor(level.preference(), level.label() + ":", severities, getFieldEditorParent()));
        }
        addField(new BooleanFieldEditor(
                Preferences.SHOW_UNTESTED, "Mark the branches that are &untested", getFieldEditorParent()));
        addField(new BooleanFieldEditor(
                Preferences.SHOW_COMBINATIONS,
                "Also mark untested com&binations of tested branches",
                getFieldEditorParent()));
        addField(new BooleanFieldEditor(
                Preferences.SHOW_GUARDS, "Mark the variables that most need &guarding", getFieldEditorParent()));
        addField(new BooleanFieldEditor(
                Preferences.SHOW_SURVIVORS, "Mark the &mutants that no test notices", getFieldEditorParent()));
        addField(
                new BooleanFieldEditor(Preferences.SHOW_COVERAGE, "Show co&verage in editors", getFieldEditorParent()));
        addField(new BooleanFieldEditor(
                Preferences.SHOW_COUNTS, "Show true and false &counts beside conditionals", getFieldEditorParent()));
        if (!Renderers.offered().isEmpty()) {
            addField(new BooleanFieldEditor(
                    Preferences.PLAIN_RENDERER,
                    "Draw graphs &without Zest in views opened from now on",
                    getFieldEditorParent()));
        }
    }

    @Override
    public boolean performOk() {
        boolean stored = super.performOk();
        ProjectMarkers.refreshAll();
        return stored;
    }
}
