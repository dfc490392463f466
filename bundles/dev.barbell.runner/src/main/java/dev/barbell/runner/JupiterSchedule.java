package dev.barbell.runner;

import java.util.ArrayList;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.hierarchical.EngineExecutionContext;
import org.junit.platform.engine.support.hierarchical.Node;
import org.objectweb.asm.Type;

/**
 * The only child that Jupiter's engine is left with. While it runs, it takes any classes in any order, and runs them in
 * the engine's own context.
 */
final class JupiterSchedule extends AbstractTestDescriptor implements Node<EngineExecutionContext> {
    static final String SEGMENT = "barbell";

    private final Consumer<JupiterSchedule> work;
    private @Nullable DynamicTestExecutor executor;
    private int batches;

    JupiterSchedule(Consumer<JupiterSchedule> work) {
        super(UniqueId.forEngine(PlatformTests.JUPITER).append(SEGMENT, "schedule"), "Barbell");
        this.work = work;
    }

    /** For the time of discovery, so that the plan has this node too. */
    void addTo(TestDescriptor engine) {
        engine.addChild(this);
    }

    /** Takes the place of the engine's classes, after {@code lastLook} has seen the tree without this node. */
    void replace(Runnable lastLook) {
        getParent().ifPresent(engine -> {
            engine.removeChild(this);
            lastLook.run();
            new ArrayList<>(engine.getChildren()).forEach(engine::removeChild);
            engine.addChild(this);
        });
    }

    boolean hasRun() {
        return executor != null;
    }

    void run(Set<? extends TestDescriptor> classes) {
        Batch batch = new Batch(getUniqueId().append("batch", Integer.toString(++batches)), classes);
        batch.setParent(this);
        Objects.requireNonNull(executor).execute(batch);
    }

    @Override
    public EngineExecutionContext execute(EngineExecutionContext context, DynamicTestExecutor dynamic) {
        executor = dynamic;
        work.accept(this);
        return context;
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    /** Neither a filter nor pruning is to take it out. */
    @Override
    public void removeFromHierarchy() {}

    /** A class with a resource lock may not be a dynamic node itself, but may be in one. It keeps its own parent. */
    private static final class Batch extends AbstractTestDescriptor {
        Batch(UniqueId id, Set<? extends TestDescriptor> classes) {
            super(id, "Barbell");
            children.addAll(classes);
        }

        @Override
        public Type getType() {
            return Type.CONTAINER;
        }
    }
}
