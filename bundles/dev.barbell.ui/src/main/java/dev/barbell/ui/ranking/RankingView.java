package dev.barbell.ui.ranking;

import dev.barbell.core.Ranking;
import dev.barbell.core.Rankings;
import dev.barbell.core.host.InputException;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.jobs.Messages;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.workspace.Target;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** Shows one project's stored ranking, and follows its launches and edits. */
@SuppressWarnings("NullAway.Init") // createPartControl sets the fields.
public final class RankingView extends ViewPart {
    private static final String ID = "dev.barbell.ui.ranking";
    private static final String PROJECT = "project";
    private static final String EMPTY =
            "No ranking yet. Right-click a Java project and choose Barbell > Prioritize Tests.";
    private static final int QUIET_MILLIS = 500;

    private final Job load = Jobs.create("Reading the test ranking", this::load);
    private final Job checkStale = Jobs.create("Comparing the sources with the recording", monitor -> checkStale());
    private final Consumer<IProject> launchListener = this::launched;
    private final IResourceChangeListener editListener = event -> checkStale.schedule(QUIET_MILLIS);
    private final StackLayout pages = new StackLayout();
    private Label message;
    private RankingPanel panel;
    private volatile @Nullable IJavaProject project;
    private volatile @Nullable Shown shown;

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, Target target) {
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            try {
                ((RankingView) page.showView(ID)).show(target);
            } catch (PartInitException e) {
                Messages.show("Cannot open the Test Ranking view: " + e.getMessage());
            }
        });
    }

    @Override
    public void init(IViewSite site, @Nullable IMemento memento) throws PartInitException {
        super.init(site, memento);
        String name = memento == null ? null : memento.getString(PROJECT);
        if (name != null) {
            project = Target.of(ResourcesPlugin.getWorkspace().getRoot().getProject(name))
                    .project();
        }
    }

    @Override
    public void saveState(IMemento memento) {
        IJavaProject current = project;
        if (current != null) {
            memento.putString(PROJECT, current.getElementName());
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        parent.setLayout(pages);
        Composite empty = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(empty);
        message = new Label(empty, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(message);
        panel = new RankingPanel(parent, new SourceOpener(() -> project), this::record);
        say(EMPTY);
        checkStale.setSystem(true);
        Launches.addListener(launchListener);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(editListener, IResourceChangeEvent.POST_CHANGE);
        load.schedule();
    }

    private void show(Target target) {
        if (!target.project().equals(project)) {
            shown = null;
            say("Reading the ranking of " + target.project().getElementName() + "...");
        }
        project = target.project();
        panel.setFilter(target.scope());
        load.schedule();
    }

    private void launched(IProject launched) {
        if (launched.equals(getAdapter(IProject.class))) {
            load.schedule();
        }
    }

    private void record() {
        IJavaProject current = project;
        if (current != null) {
            Jobs.start(
                    "Recording the tests of " + current.getElementName(),
                    monitor -> Launches.record(new Target(current, ""), monitor));
        }
    }

    private void load(IProgressMonitor monitor) throws IOException {
        IJavaProject current = project;
        if (current == null) {
            return;
        }
        try {
            Optional<Ranking> ranking = current.exists()
                    ? new Rankings(new Target(current, "").root()).read(new MonitorProgress(monitor))
                    : Optional.empty();
            Optional<Shown> ready = ranking.map(found -> Shown.of(current, found));
            onUiThread(current, () -> ready.ifPresentOrElse(this::display, () -> say(EMPTY)));
        } catch (InputException e) {
            onUiThread(current, () -> say(String.valueOf(e.getMessage())));
        }
    }

    private void checkStale() throws IOException {
        Shown current = shown;
        if (current == null) {
            return;
        }
        if (!current.project().exists()) {
            load.schedule();
            return;
        }
        Rankings rankings = new Rankings(new Target(current.project(), "").root());
        Ranking now = new Ranking(
                current.ranking().analysis(), rankings.isStale(current.ranking().analysis()));
        onUiThread(current.project(), () -> {
            if (current.equals(shown)) {
                panel.showNotes(now);
            }
        });
    }

    /** Drops the update if the view has closed or turned to another project in the meantime. */
    private void onUiThread(IJavaProject about, Runnable update) {
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            if (!message.isDisposed() && about.equals(project)) {
                update.run();
            }
        });
    }

    private void display(Shown next) {
        shown = next;
        panel.show(next);
        turnTo(panel.control());
    }

    private void say(String text) {
        shown = null;
        message.setText(text);
        turnTo(message.getParent());
    }

    private void turnTo(Control page) {
        pages.topControl = page;
        page.getParent().layout(true, true);
    }

    /** The commands in the view's toolbar work on the project that it shows. */
    @Override
    public <T> @Nullable T getAdapter(Class<T> adapter) {
        IJavaProject current = project;
        return adapter == IProject.class && current != null
                ? adapter.cast(current.getProject())
                : super.getAdapter(adapter);
    }

    @Override
    public void setFocus() {
        if (shown == null) {
            message.getParent().setFocus();
        } else {
            panel.focus();
        }
    }

    @Override
    public void dispose() {
        Launches.removeListener(launchListener);
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(editListener);
        load.cancel();
        checkStale.cancel();
        super.dispose();
    }
}
