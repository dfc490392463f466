package dev.barbell.ui.diversity;

import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.DiversityAdvice;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.ShortNames;
import dev.barbell.ui.widgets.Panels;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.IElementComparer;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.TreeSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** The scopes from the project down to each conditional, with their figures. */
final class ScopeTree {
    private record Id(CodeScope.Level level, String name, int firstDecision) {
        static Object of(Object element) {
            return element instanceof CodeScope scope
                    ? new Id(
                            scope.level(),
                            scope.name(),
                            scope.level() == CodeScope.Level.CONDITIONAL
                                    ? scope.decisions().get(0)
                                    : 0)
                    : System.identityHashCode(element);
        }
    }

    private final Composite frame;
    private final TreeColumnLayout layout = new TreeColumnLayout();
    private final TreeViewer viewer;
    private @Nullable DiversityOverview overview;

    ScopeTree(Composite parent, Consumer<CodeScope> onSelect, Consumer<CodeScope> onOpen) {
        frame = new Composite(parent, SWT.NONE);
        frame.setLayout(layout);
        viewer = new TreeViewer(frame, SWT.SINGLE | SWT.FULL_SELECTION);
        viewer.getTree().setHeaderVisible(true);
        viewer.getTree().setData("name", "Scopes");
        viewer.setUseHashlookup(true);
        viewer.setComparer(new ById());
        viewer.setContentProvider(new Parts());
        column("Scope", "From the project down to each conditional", 0, ScopeTree::title);
        column(
                "Tests",
                "Those that reach a conditional in it",
                5,
                (diversity, scope) -> "" + diversity.spread(scope).tests());
        column(
                "π",
                "0 if all tests push it the same way, and 1 if half push it the opposite way",
                5,
                (diversity, scope) -> diversity.spread(scope).pi().stream()
                        .mapToObj(DiversityAdvice::figure)
                        .findAny()
                        .orElse("–"));
        column(
                "Alike",
                "The most tests that push it in exactly the same way",
                5,
                (diversity, scope) -> "" + diversity.spread(scope).alike());
        viewer.addSelectionChangedListener(event -> selected().ifPresent(onSelect));
        viewer.addDoubleClickListener(event -> selected().ifPresent(scope -> {
            if (scope.level() == CodeScope.Level.PROJECT || scope.level() == CodeScope.Level.PACKAGE) {
                viewer.setExpandedState(scope, !viewer.getExpandedState(scope));
            } else {
                onOpen.accept(scope);
            }
        }));
    }

    private static String title(Diversity diversity, CodeScope scope) {
        return switch (scope.level()) {
            case CONDITIONAL ->
                diversity.firstIn(scope).kind().label() + " on line "
                        + diversity.firstIn(scope).line();
            case METHOD ->
                scope.name().endsWith(Method.STATIC_INITIALIZER) || scope.name().endsWith(Method.INSTANCE_INITIALIZER)
                        ? scope.title()
                        : ShortNames.withoutPackages(scope.name())
                                .replaceFirst(".*#", "")
                                .replace(Method.CONSTRUCTOR, "new");
            default -> scope.title();
        };
    }

    /** A width of 0 takes what the others leave. */
    private void column(String title, String meaning, int width, BiFunction<Diversity, CodeScope, String> text) {
        TreeViewerColumn column = new TreeViewerColumn(viewer, width == 0 ? SWT.LEFT : SWT.RIGHT);
        column.getColumn().setText(title);
        column.getColumn().setToolTipText(meaning);
        ColumnLayoutData size = width == 0
                ? new ColumnWeightData(1, 120)
                : new ColumnPixelData(Panels.widthOfDigit(frame) * (width + 2));
        layout.setColumnData(column.getColumn(), size);
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(
                scope -> text.apply(Objects.requireNonNull(overview).diversity(), (CodeScope) scope)));
    }

    Control control() {
        return frame;
    }

    private Optional<CodeScope> selected() {
        return Optional.ofNullable((CodeScope) viewer.getStructuredSelection().getFirstElement());
    }

    void show(DiversityOverview next) {
        overview = next;
        Object[] open = viewer.getExpandedElements();
        viewer.setInput(next);
        viewer.setExpandedElements(open);
    }

    /** Opens the way to a scope and selects it. */
    void reveal(List<CodeScope> path) {
        TreePath way = new TreePath(path.toArray());
        viewer.expandToLevel(way, 1);
        viewer.setSelection(path.isEmpty() ? StructuredSelection.EMPTY : new TreeSelection(way), true);
    }

    /** So that what is open stays open through a new recording. */
    private static final class ById implements IElementComparer {
        @Override
        public boolean equals(Object one, Object other) {
            return Id.of(one).equals(Id.of(other));
        }

        @Override
        public int hashCode(Object element) {
            return Id.of(element).hashCode();
        }
    }

    private static final class Parts implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object overview) {
            return ((DiversityOverview) overview).roots().toArray();
        }

        @Override
        public Object[] getChildren(Object scope) {
            return DiversityOverview.partsOf((CodeScope) scope).toArray();
        }

        @Override
        public @Nullable Object getParent(Object scope) {
            return null;
        }

        @Override
        public boolean hasChildren(Object scope) {
            return ((CodeScope) scope)
                    .parts().stream().anyMatch(part -> !part.decisions().isEmpty());
        }
    }
}
