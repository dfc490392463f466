package dev.barbell.ui.coverage;

import dev.barbell.core.report.Column;
import dev.barbell.core.report.CoverageColumns;
import dev.barbell.core.report.CoverageNode;
import dev.barbell.ui.widgets.CellDecorations;
import dev.barbell.ui.widgets.Panels;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.IElementComparer;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.jspecify.annotations.Nullable;

/** Packages, files and methods with their coverage. A click on a header sorts each level by it. */
final class CoverageTree {
    private final TreeViewer viewer;
    private final Composite frame;
    private List<CoverageNode> packages = List.of();
    private Comparator<CoverageNode> order = CoverageNode.MOST_RISK_MISSED_FIRST;

    private final class Levels implements ITreeContentProvider, IElementComparer {
        @Override
        public Object[] getElements(Object input) {
            return packages.stream().sorted(order).toArray();
        }

        @Override
        public Object[] getChildren(Object parent) {
            return ((CoverageNode) parent).children().stream().sorted(order).toArray();
        }

        @Override
        public @Nullable Object getParent(Object node) {
            return null;
        }

        @Override
        public boolean hasChildren(Object node) {
            return !((CoverageNode) node).children().isEmpty();
        }

        /** Going by names keeps a row open and selected when its figures change. */
        @Override
        public boolean equals(Object first, Object second) {
            return identityOf(first).equals(identityOf(second));
        }

        @Override
        public int hashCode(Object node) {
            return identityOf(node).hashCode();
        }

        private static Object identityOf(Object element) {
            return element instanceof CoverageNode node
                    ? List.of(
                            node.name(),
                            node.file() == null ? "" : node.inFile().path())
                    : element;
        }
    }

    CoverageTree(Composite parent, Consumer<CoverageNode> opener) {
        frame = new Composite(parent, SWT.NONE);
        TreeColumnLayout layout = new TreeColumnLayout();
        frame.setLayout(layout);
        viewer = new TreeViewer(frame, SWT.FULL_SELECTION);
        Levels levels = new Levels();
        viewer.setComparer(levels);
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(levels);
        viewer.getTree().setHeaderVisible(true);
        viewer.getTree()
                .getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = "Coverage"));
        ColumnViewerToolTipSupport.enableFor(viewer);
        Column.in(Column.Output.VIEW, CoverageColumns.ALL).forEach(column -> add(column, layout));
        viewer.setInput(this);
        viewer.addDoubleClickListener(event -> {
            if (viewer.getStructuredSelection().getFirstElement() instanceof CoverageNode node) {
                if (node.file() == null) {
                    viewer.setExpandedState(node, !viewer.getExpandedState(node));
                } else {
                    opener.accept(node);
                }
            }
        });
    }

    private void add(Column<CoverageNode> column, TreeColumnLayout layout) {
        Tree tree = viewer.getTree();
        int index = tree.getColumnCount();
        TreeViewerColumn cells = new TreeViewerColumn(viewer, column.isNumeric() ? SWT.RIGHT : SWT.LEFT);
        cells.setLabelProvider(new ColumnLabelProvider() {
            @Override
            public String getText(Object node) {
                return column.text().apply((CoverageNode) node);
            }

            @Override
            public String getToolTipText(Object node) {
                return ((CoverageNode) node).name() + ": "
                        + ((CoverageNode) node).counts().inWords();
            }
        });
        TreeColumn header = cells.getColumn();
        header.setText(column.title());
        header.setToolTipText(column.meaning());
        int width = Panels.widthOfDigit(tree) * (column.width() + 2);
        layout.setColumnData(
                header, column.isNumeric() ? new ColumnPixelData(width) : new ColumnWeightData(1, width / 2));
        header.addListener(SWT.Selection, event -> {
            boolean descending =
                    header.equals(tree.getSortColumn()) ? tree.getSortDirection() == SWT.UP : column.isNumeric();
            tree.setSortColumn(header);
            tree.setSortDirection(descending ? SWT.DOWN : SWT.UP);
            order = descending ? column.order().reversed() : column.order();
            viewer.refresh();
        });
        tree.addListener(SWT.PaintItem, event -> {
            if (event.index == index
                    && column.kind() == Column.Kind.SHARE
                    && event.item.getData() instanceof CoverageNode node
                    && column.value().apply(node) instanceof Number share) {
                CellDecorations.paintBar(event, ((TreeItem) event.item).getBounds(index), share.doubleValue());
            }
        });
    }

    Control control() {
        return frame;
    }

    /** With nothing open yet, it opens the way to the method with most at stake. */
    void show(List<CoverageNode> shown) {
        packages = shown;
        viewer.refresh();
        if (viewer.getExpandedElements().length == 0 && !shown.isEmpty()) {
            viewer.setExpandedState(shown.get(0), true);
            viewer.setExpandedState(shown.get(0).children().get(0), true);
        }
    }
}
