package dev.barbell.agent;

/**
 * Follows one test framework as the build drives it. The runner's jar has the adapters, as they must be loaded where
 * the framework's classes can be seen. Each has a public constructor that takes the {@link BuildSession}.
 */
public interface FrameworkAdapter {
    /**
     * Returns false to make the hooked method return at once, if the hook {@linkplain Hook.Place#GUARD may}.
     *
     * @param self the method's receiver, or its argument if it is static
     * @param argument the argument that the hook names, or else the receiver
     */
    boolean on(Hook hook, Object self, Object argument);
}
