package dev.barbell.ui.views;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.Settings;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.workspace.CommandTarget;
import dev.barbell.ui.workspace.FileEdits;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.SourceOpener;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/**
 * A view of one project's stored data, which follows its launches and edits.
 *
 * @param <T> what it shows, made ready off the UI thread
 */
@SuppressWarnings("NullAway.Init") // createPartControl sets the fields.
public abstract class ProjectView<T> extends ViewPart {
    private static final String PROJECT = "project";
    private static final int QUIET_MILLIS = 500;

    private record Loaded<T>(WorkspaceBuild build, RecordingAnalysis analysis, T data) {}

    private final EmptyPage.Offer offer;
    private final Job load = Jobs.create("Reading the recording", this::load);
    private final Job checkStale = Jobs.create("Comparing the sources with the recording", monitor -> checkStale());
    private final Consumer<Path> launchListener = this::launched;
    private final IPartListener2 visibility = new IPartListener2() {
        @Override
        public void partVisible(IWorkbenchPartReference reference) {
            if (isBehind && ProjectView.this.equals(reference.getPart(false))) {
                reload();
            }
        }
    };
    private final IResourceChangeListener editListener = this::edited;
    private final StackLayout pages = new StackLayout();
    private EmptyPage emptyPage;
    private SelectionFollower follower;

    /** Whether it has turned to another project while it was hidden. */
    private volatile boolean isBehind;

    private volatile @Nullable Path root;
    private Composite content;
    private StatusBanner notes;
    private volatile @Nullable IJavaProject project;
    private volatile @Nullable Loaded<T> shown;

    protected ProjectView(EmptyPage.Offer offer) {
        this.offer = offer;
    }

    /** Drops what the user pointed at in the project that it has shown so far. */
    protected void resetScope() {}

    /** A sentence about the shown data, led by the project's name. */
    protected final String named(String sentence) {
        return build().name() + ": " + sentence;
    }

    /** Of the shown data. */
    protected final WorkspaceBuild build() {
        return Objects.requireNonNull(shown).build();
    }

    protected abstract Control createContent(Composite parent);

    /** Runs in a job. Nothing if the project has no such data. */
    protected abstract Optional<T> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException;

    protected abstract void display(T data);

    /** What the reader should know of the data. It runs in a job, and again after each edit. */
    protected List<String> notesOn(T data, RecordingAnalysis analysis) throws IOException {
        return analysis.notes();
    }

    /** Whether it reads its data again after each save. */
    protected boolean followsEdits() {
        return false;
    }

    protected final void reload() {
        isBehind = false;
        load.schedule();
    }

    /** At once if it is in sight, and else when it next is. Any thread may call it. */
    protected final void reloadWhenSeen() {
        Jobs.onUiThread(content, () -> {
            isBehind = true;
            if (getSite().getPage().isPartVisible(this)) {
                reload();
            }
        });
    }

    /** Shows a view and turns it to a project, once {@code prepare} has had its say. Any thread may call it. */
    protected static <V extends ProjectView<?>> void open(
            IWorkbenchPage page, String id, Class<V> type, IJavaProject project, Consumer<V> prepare) {
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            try {
                V view = type.cast(page.showView(id));
                viewsOn(page).forEach(each -> each.turnByCommand(project));
                prepare.accept(view);
                view.reload();
            } catch (PartInitException e) {
                ErrorDialogs.show("Cannot open the view: " + e.getMessage());
            }
        });
    }

    private static Stream<ProjectView<?>> viewsOn(IWorkbenchPage page) {
        return Arrays.stream(page.getViewReferences())
                .map(reference -> reference.getView(false))
                .flatMap(view -> view instanceof ProjectView<?> ours && ours.follower != null
                        ? Stream.<ProjectView<?>>of(ours)
                        : Stream.empty());
    }

    @Override
    public void init(IViewSite site, @Nullable IMemento memento) throws PartInitException {
        super.init(site, memento);
        String name = memento == null ? null : memento.getString(PROJECT);
        if (name != null) {
            project = CommandTarget.of(ResourcesPlugin.getWorkspace().getRoot().getProject(name))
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
    public final void createPartControl(Composite parent) {
        parent.setLayout(pages);
        PlatformUI.getWorkbench().getHelpSystem().setHelp(parent, getSite().getId());
        emptyPage = new EmptyPage(parent, offer, getSite().getService(IHandlerService.class));
        content = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .extendedMargins(4, 4, 4, 0)
                .spacing(0, 4)
                .applyTo(content);
        notes = new StatusBanner(content, task -> launch("Running the tests", task));
        GridDataFactory.fillDefaults().grab(true, true).applyTo(createContent(content));
        turnToPage(emptyPage.control());
        checkStale.setSystem(true);
        ProjectSessions.addListener(launchListener);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(editListener, IResourceChangeEvent.POST_CHANGE);
        followSelection(getSite().getPage());
    }

    /** It starts where the other views are, or else at the selection. */
    private void followSelection(IWorkbenchPage page) {
        Optional<IJavaProject> ofOthers =
                viewsOn(page).map(ProjectView::project).filter(Objects::nonNull).findFirst();
        follower = new SelectionFollower(content, () -> project, this::turnTo);
        page.addPostSelectionListener(follower);
        page.addPartListener(visibility);
        project = ofOthers.orElse(project);
        if (project == null) {
            follower.turnToAnyBuild();
            follower.selectionChanged(page.getActiveEditor(), null);
            follower.selectionChanged(page.getActivePart(), page.getSelection());
        }
        load.schedule();
    }

    private void turnByCommand(IJavaProject next) {
        follower.overrule();
        turnTo(next);
    }

    private void turnTo(IJavaProject next) {
        if (!next.equals(project)) {
            say("Reading the recording of " + next.getElementName() + "...");
            resetScope();
            project = next;
            isBehind = true;
            if (getSite().getPage().isPartVisible(this)) {
                reload();
            }
        }
    }

    protected final @Nullable IJavaProject project() {
        return project;
    }

    /** Launches a task on the project that it shows. */
    protected final void launch(String jobName, Launches.Task task) {
        IJavaProject shownProject = Objects.requireNonNull(project);
        Jobs.start(jobName, monitor -> Launches.launch(shownProject, task, monitor));
    }

    protected final SourceOpener sources() {
        return new SourceOpener(() -> project);
    }

    private void launched(Path recorded) {
        if (recorded.equals(root) && !isBehind) {
            load.schedule();
        }
    }

    private void edited(IResourceChangeEvent event) {
        IJavaProject current = project;
        if (current != null && event.getDelta().findMember(current.getPath().append(Settings.FILE)) != null) {
            load.schedule();
        }
        if (!followsEdits()) {
            checkStale.schedule(QUIET_MILLIS);
        } else if (FileEdits.areIn(event.getDelta())) {
            load.schedule();
        }
    }

    private void load(IProgressMonitor monitor) throws IOException {
        IJavaProject current = project;
        if (current == null) {
            return;
        }
        try {
            WorkspaceBuild build = WorkspaceBuild.of(current);
            root = build.root();
            Progress progress = new MonitorProgress(monitor);
            Optional<RecordingAnalysis> analysis = analysisOf(current, progress);
            Optional<T> data = analysis.isEmpty() ? Optional.empty() : read(build, analysis.get(), progress);
            if (data.isPresent()) {
                show(current, new Loaded<>(build, analysis.get(), data.get()));
            } else {
                onUiThread(current, () -> {
                    say("");
                    emptyPage.offerFor(build);
                });
            }
        } catch (InputException e) {
            onUiThread(current, () -> say(String.valueOf(e.getMessage())));
        }
    }

    private static Optional<RecordingAnalysis> analysisOf(IJavaProject project, Progress progress) throws IOException {
        return project.exists() ? ProjectSessions.of(project).storedAnalysis(progress) : Optional.empty();
    }

    @SuppressWarnings("ReferenceEquality") // Each reading is a new object, and comparing two would walk their data.
    private void checkStale() throws IOException {
        Loaded<T> loaded = shown;
        IJavaProject current = project;
        if (loaded == null || current == null) {
            return;
        } else if (!analysisOf(current, Progress.SILENT).equals(Optional.of(loaded.analysis()))) {
            // The project is gone, or another process has stored something.
            load.schedule();
            return;
        }
        List<String> now = notesOn(loaded.data(), loaded.analysis());
        onUiThread(current, () -> {
            if (loaded == shown) {
                notes.show(now);
            }
        });
    }

    /** Drops the update if the view has closed or turned to another project in the meantime. */
    private void onUiThread(IJavaProject about, Runnable update) {
        Jobs.onUiThread(content, () -> {
            if (about.equals(project)) {
                update.run();
            }
        });
    }

    /** Laying out and filling are two events, as together they can hold the UI thread for long enough to be felt. */
    private void show(IJavaProject about, Loaded<T> loaded) throws IOException {
        List<String> remarks = notesOn(loaded.data(), loaded.analysis());
        onUiThread(about, () -> {
            notes.show(remarks);
            turnToPage(content);
        });
        onUiThread(about, () -> {
            shown = loaded;
            display(loaded.data());
        });
    }

    private void say(String text) {
        shown = null;
        emptyPage.say(text);
        turnToPage(emptyPage.control());
    }

    private void turnToPage(Control page) {
        pages.topControl = page;
        page.getParent().layout(false);
    }

    /** The commands in the view's toolbar work on the project that it shows. */
    @Override
    public <A> @Nullable A getAdapter(Class<A> adapter) {
        IJavaProject current = project;
        return adapter == IProject.class && current != null
                ? adapter.cast(current.getProject())
                : super.getAdapter(adapter);
    }

    @Override
    public void setFocus() {
        if (shown == null) {
            emptyPage.control().setFocus();
        } else {
            content.getChildren()[1].setFocus();
        }
    }

    @Override
    public void dispose() {
        ProjectSessions.removeListener(launchListener);
        getSite().getPage().removePostSelectionListener(follower);
        getSite().getPage().removePartListener(visibility);
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(editListener);
        load.cancel();
        checkStale.cancel();
        super.dispose();
    }
}
