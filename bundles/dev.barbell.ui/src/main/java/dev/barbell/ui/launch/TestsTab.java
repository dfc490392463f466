package dev.barbell.ui.launch;

import dev.barbell.core.project.TestFilter;
import dev.barbell.ui.widgets.Panels;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Says which project's tests run, and which of them. */
@SuppressWarnings("NullAway.Init") // createControl sets the fields.
final class TestsTab extends AbstractLaunchConfigurationTab {
    private static final int DAY_SECONDS = 86_400;

    private final Map<String, Text> lists = new LinkedHashMap<>();
    private Text project;
    private final Map<String, Spinner> seconds = new LinkedHashMap<>();
    private final Map<String, Button> flags = new LinkedHashMap<>();
    private Label inherited;

    @Override
    public String getName() {
        return "Tests";
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).applyTo(page);
        project = field(page, "&Project:", SWT.SINGLE, "With it run the other modules of its Maven or Gradle build");
        inherited = new Label(page, SWT.WRAP);
        GridDataFactory.fillDefaults().span(2, 1).hint(100, SWT.DEFAULT).applyTo(inherited);
        addFlag(
                page,
                "Only the &affected tests, here and in the projects that depend on it",
                LaunchSettings.ONLY_AFFECTED);
        addFlag(page, "Stop at the &first failure", LaunchSettings.FAIL_FAST);
        addSeconds(page, "&Budget in seconds (0: none):", LaunchSettings.BUDGET_SECONDS);
        addSeconds(page, "&Seconds for a test (0: as in barbell.conf):", LaunchSettings.TIME_LIMIT_SECONDS);
        addList(
                page,
                "&Include:",
                LaunchSettings.INCLUDES,
                "Surefire's patterns. With none: " + TestFilter.DEFAULT_INCLUDES);
        addList(
                page,
                "&Exclude:",
                LaunchSettings.EXCLUDES,
                "Surefire's patterns. With none: " + TestFilter.DEFAULT_EXCLUDES);
        addList(page, "Only &tags:", LaunchSettings.INCLUDED_TAGS, "Tag expressions, or JUnit 4 categories");
        addList(page, "&Not tags:", LaunchSettings.EXCLUDED_TAGS, "Tag expressions, or JUnit 4 categories");
        setControl(page);
    }

    private void addFlag(Composite page, String label, String attribute) {
        Button flag = new Button(page, SWT.CHECK);
        flag.setText(label);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(flag);
        flag.addListener(SWT.Selection, event -> updateLaunchConfigurationDialog());
        flags.put(attribute, flag);
    }

    private void addSeconds(Composite page, String label, String attribute) {
        new Label(page, SWT.NONE).setText(label);
        Spinner spinner = new Spinner(page, SWT.BORDER);
        spinner.setValues(0, 0, DAY_SECONDS, 0, 10, 60);
        spinner.addModifyListener(event -> updateLaunchConfigurationDialog());
        seconds.put(attribute, spinner);
    }

    private void addList(Composite page, String label, String attribute, String hint) {
        Text text = field(page, label, SWT.MULTI | SWT.V_SCROLL, hint + ". One on each line.");
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(SWT.DEFAULT, 2 * text.getLineHeight())
                .applyTo(text);
        lists.put(attribute, text);
    }

    private Text field(Composite page, String label, int style, String hint) {
        new Label(page, SWT.NONE).setText(label);
        Text text = new Text(page, SWT.BORDER | style);
        text.setToolTipText(hint);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(text);
        text.addModifyListener(event -> updateLaunchConfigurationDialog());
        return text;
    }

    @Override
    public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
        configuration.setAttribute(
                IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME,
                Optional.ofNullable(DebugUITools.getSelectedResource())
                        .map(IResource::getProject)
                        .map(IProject::getName)
                        .orElse(""));
    }

    @Override
    public void initializeFrom(ILaunchConfiguration configuration) {
        try {
            LaunchSettings settings = new LaunchSettings(configuration);
            project.setText(configuration.getAttribute(IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME, ""));
            Panels.say(
                    inherited,
                    "The other tabs add to the settings of "
                            + InheritedSettings.junitLaunchOf(project.getText())
                                    .map(junit -> "the JUnit launch " + junit.getName())
                                    .orElse("the build, as the command line last saw them")
                            + ".");
            for (Map.Entry<String, Spinner> spinner : seconds.entrySet()) {
                spinner.getValue().setSelection(configuration.getAttribute(spinner.getKey(), 0));
            }
            for (Map.Entry<String, Button> flag : flags.entrySet()) {
                flag.getValue().setSelection(settings.has(flag.getKey()));
            }
            for (Map.Entry<String, Text> list : lists.entrySet()) {
                list.getValue().setText(String.join("\n", settings.list(list.getKey())));
            }
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
        }
    }

    @Override
    public void performApply(ILaunchConfigurationWorkingCopy configuration) {
        configuration.setAttribute(
                IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME,
                project.getText().strip());
        seconds.forEach((attribute, spinner) -> configuration.setAttribute(attribute, spinner.getSelection()));
        flags.forEach((attribute, flag) -> configuration.setAttribute(attribute, flag.getSelection()));
        lists.forEach((attribute, text) -> configuration.setAttribute(attribute, lines(text)));
    }

    private static List<String> lines(Text text) {
        return text.getText()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    @Override
    public boolean isValid(ILaunchConfiguration configuration) {
        boolean found = Arrays.stream(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                .anyMatch(each -> each.getName().equals(project.getText().strip())
                        && JavaCore.create(each).exists());
        setErrorMessage(found ? null : "Name an open Java project.");
        return found;
    }
}
