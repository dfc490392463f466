package dev.barbell.model.paths;

import java.util.List;
import java.util.Set;

/**
 * A way through a region that is not proved impossible.
 *
 * @param counters those of the body that it moves within the region
 * @param untaken those that it moves and no test has, in order. Some may lie before the region
 */
public record PossibleWay(Set<Integer> counters, List<Integer> untaken) {}
