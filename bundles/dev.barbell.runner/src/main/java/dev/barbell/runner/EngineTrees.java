package dev.barbell.runner;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;

/** Gets hold of the trees that the engines discover for a request. A launcher shows them only to filters. */
final class EngineTrees implements PostDiscoveryFilter {
    private final Set<TestDescriptor> engines = new LinkedHashSet<>();
    private final Consumer<TestDescriptor> onFirstSight;

    EngineTrees() {
        this(engine -> {});
    }

    EngineTrees(Consumer<TestDescriptor> onFirstSight) {
        this.onFirstSight = onFirstSight;
    }

    LauncherDiscoveryRequest of(LauncherDiscoveryRequestBuilder request) {
        return request.filters(this).build();
    }

    @Override
    public FilterResult apply(TestDescriptor descriptor) {
        TestDescriptor root = descriptor;
        while (root.getParent().isPresent()) {
            root = root.getParent().get();
        }
        if (root.getUniqueId().getSegments().size() == 1 && engines.add(root)) {
            onFirstSight.accept(root);
        }
        return FilterResult.included("Barbell leaves nothing out here");
    }

    Collection<TestDescriptor> engines() {
        return engines;
    }
}
