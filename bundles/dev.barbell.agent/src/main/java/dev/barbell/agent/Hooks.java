package dev.barbell.agent;

import dev.barbell.protocol.Framework;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Passes the hooks' calls to an adapter. The first framework that is heard from is the build's. The others then run
 * inside it, as JUnit 4 does in the vintage engine, or belong to a test.
 */
public final class Hooks {
    private static final List<Map.Entry<Hook, ClassLoader>> SITES = new CopyOnWriteArrayList<>();

    private static volatile @Nullable Hooks installed;

    private final BuildSession session;
    private final File runnerJar;
    private Map.@Nullable Entry<Hook, ClassLoader> first;
    private @Nullable FrameworkAdapter adapter;

    private Hooks(BuildSession session, File runnerJar) {
        this.session = session;
        this.runnerJar = runnerJar;
    }

    static void install(BuildSession session, File runnerJar) {
        installed = new Hooks(session, runnerJar);
    }

    /** Returns the number of the site. */
    static synchronized int register(Hook hook, ClassLoader loader) {
        SITES.add(new AbstractMap.SimpleImmutableEntry<>(hook, loader));
        return SITES.size() - 1;
    }

    /** Whatever goes wrong in an adapter, the build's tests go on, and the build's own verdict stands. */
    public static boolean fire(int site, Object self, Object argument) {
        Hooks hooks = Objects.requireNonNull(installed);
        try {
            if (SITES.get(site).getKey() == Hook.CASE_CREATED) {
                // Any framework may make JUnit 3's tests, so this does not tell which is the build's.
                hooks.session.noteSuiteOf(self);
                return true;
            }
            FrameworkAdapter adapter = hooks.adapterFor(SITES.get(site));
            return adapter == null || adapter.on(SITES.get(site).getKey(), self, argument);
        } catch (ReflectiveOperationException | IOException | RuntimeException | LinkageError e) {
            e.printStackTrace();
            hooks.session.events().broken(e);
            return true;
        }
    }

    private synchronized @Nullable FrameworkAdapter adapterFor(Map.Entry<Hook, ClassLoader> site)
            throws ReflectiveOperationException, IOException {
        Framework framework = site.getKey().framework;
        if (first == null) {
            first = site;
            session.reportLaunch(
                    framework, site.getValue().loadClass(site.getKey().firstClass()));
            adapter = new URLClassLoader(new URL[] {runnerJar.toURI().toURL()}, site.getValue())
                    .loadClass("dev.barbell.runner." + framework.adapter)
                    .asSubclass(FrameworkAdapter.class)
                    .getConstructor(BuildSession.class)
                    .newInstance(session);
        }
        return framework == first.getKey().framework && site.getValue() == first.getValue() ? adapter : null;
    }
}
