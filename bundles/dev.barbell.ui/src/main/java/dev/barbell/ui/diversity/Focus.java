package dev.barbell.ui.diversity;

import dev.barbell.model.diversity.Scope;
import dev.barbell.ui.workspace.Locus;
import java.util.List;
import java.util.Optional;

/**
 * The scope that the view turns to. Finding it takes too long for the UI thread.
 *
 * @param way its place in the tree
 * @param locus what the user has just pointed at
 * @param hottest whether it is the first hot spot, in place of the whole project
 */
record Focus(Overview overview, Scope scope, List<Scope> way, Optional<Locus> locus, boolean hottest) {
    /** Without a locus, it stays with the scope that was chosen before. */
    static Focus of(Overview overview, Optional<Locus> locus, Optional<Scope> before) {
        Optional<Scope> named = locus.map(overview::scopeAt).or(() -> before.flatMap(overview::namesakeOf));
        Scope project = overview.roots().get(0);
        Scope wanted = named.orElse(project);
        boolean hottest = wanted.equals(project)
                && (locus.isPresent() || named.isEmpty())
                && !overview.hotSpots().isEmpty();
        Scope scope = hottest ? overview.hotSpots().get(0).scope() : wanted;
        return new Focus(overview, scope, overview.wayTo(scope), locus, hottest);
    }
}
