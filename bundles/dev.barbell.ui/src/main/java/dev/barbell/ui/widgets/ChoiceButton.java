package dev.barbell.ui.widgets;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/**
 * A button that opens a menu of choices. It stands in for a read-only {@code Combo}, whose list GTK draws black on
 * black in a view.
 */
public final class ChoiceButton<T> {
    private static final int LONGEST_LABEL = 32;

    private final Button button;
    private final MenuManager menu = new MenuManager();
    private final Function<T, String> label;
    private final Runnable onChoice;

    private T chosen;

    /** {@code purpose} is for screen readers. */
    public ChoiceButton(Composite parent, String purpose, T first, Function<T, String> label, Runnable onChoice) {

        this.label = label;
        this.onChoice = onChoice;
        chosen = first;
        button = new Button(parent, SWT.PUSH);
        // It has no tooltip, which GTK would go on showing once the menu has closed.
        button.getAccessible()
                .addAccessibleListener(AccessibleListener.getHelpAdapter(event -> event.result = purpose));
        menu.setRemoveAllWhenShown(true);
        button.setMenu(menu.createContextMenu(button));
        button.addListener(SWT.Selection, event -> {
            button.getMenu().setLocation(button.toDisplay(0, button.getSize().y));
            button.getMenu().setVisible(true);
        });
        select(first);
    }

    /** They are asked for each time that the menu opens. */
    public void offer(Supplier<List<T>> choices, Function<T, String> description) {
        menu.addMenuListener(opening -> choices.get().forEach(choice -> opening.add(item(choice, description))));
    }

    public void offerInSubmenu(String title, List<T> choices, Function<T, String> description) {
        menu.addMenuListener(opening -> {
            MenuManager submenu = new MenuManager(title);
            choices.forEach(choice -> submenu.add(item(choice, description)));
            opening.add(submenu);
        });
    }

    private IAction item(T choice, Function<T, String> description) {
        IAction item = new Action(description.apply(choice).replace("&", "&&"), IAction.AS_CHECK_BOX) {
            @Override
            public void run() {
                select(choice);
                onChoice.run();
            }
        };
        item.setChecked(choice.equals(chosen));
        return item;
    }

    public T chosen() {
        return chosen;
    }

    public void select(T choice) {
        chosen = choice;
        String text = label.apply(choice).replace("&", "&&");
        button.setText(
                (text.length() > LONGEST_LABEL ? "…" + text.substring(text.length() - LONGEST_LABEL) : text) + " ▾");

        button.requestLayout();
    }
}
