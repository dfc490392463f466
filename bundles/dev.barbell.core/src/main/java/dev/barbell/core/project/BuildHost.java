package dev.barbell.core.project;

import dev.barbell.core.host.Host;

/** A host that can also have the project compiled, as recording and running need. */
public interface BuildHost extends Host {
    ProjectLoader loader();
}
