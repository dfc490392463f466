package dev.barbell.ui.diversity;

import dev.barbell.model.diversity.CodeScope;
import dev.barbell.ui.workspace.CodeLocation;
import java.util.List;
import java.util.Optional;

/**
 * The scope that the view turns to. Finding it takes too long for the UI thread.
 *
 * @param way its place in the tree
 * @param location what the user has just pointed at
 * @param hottest whether it is the first hot spot, in place of the whole project
 */
record ScopeSelection(
        DiversityOverview overview,
        CodeScope scope,
        List<CodeScope> way,
        Optional<CodeLocation> location,
        boolean hottest) {
    /** Without a location, it stays with the scope that was chosen before. */
    static ScopeSelection of(DiversityOverview overview, Optional<CodeLocation> location, Optional<CodeScope> before) {
        Optional<CodeScope> named = location.map(overview::scopeAt).or(() -> before.flatMap(overview::namesakeOf));
        CodeScope project = overview.roots().get(0);
        CodeScope wanted = named.orElse(project);
        boolean hottest = wanted.equals(project)
                && (location.isPresent() || named.isEmpty())
                && !overview.hotSpots().isEmpty();
        CodeScope scope = hottest ? overview.hotSpots().get(0).scope() : wanted;
        return new ScopeSelection(overview, scope, overview.wayTo(scope), location, hottest);
    }
}
