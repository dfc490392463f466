package dev.barbell.maven.extension;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.codehaus.plexus.languages.java.jpms.LocationManager;
import org.codehaus.plexus.languages.java.jpms.ResolvePathsRequest;
import org.jspecify.annotations.Nullable;

/** Splits a class path into modules and the rest, with the library that Maven's own plug-ins use for it. */
final class JavaModules {
    private JavaModules() {}

    static @Nullable String nameIn(String classes) throws IOException {
        if (!descriptor(classes).exists()) {
            return null;
        }
        return new LocationManager()
                .resolvePaths(request(classes, new ArrayList<>()))
                .getMainModuleDescriptor()
                .name();
    }

    /** The module in {@code classes}, and the entries that it requires. None if that is no module. */
    static List<String> pathOf(String classes, List<String> classPath) throws IOException {
        List<String> modules = new ArrayList<>();
        if (descriptor(classes).exists()) {
            modules.addAll(new LocationManager()
                    .resolvePaths(request(classes, classPath))
                    .getModulepathElements()
                    .keySet());
            modules.remove(classes);
            modules.add(0, classes);
        }
        return modules;
    }

    private static ResolvePathsRequest<String> request(String classes, List<String> classPath) {
        return ResolvePathsRequest.ofStrings(classPath)
                .setMainModuleDescriptor(descriptor(classes).getPath())
                .setIncludeAllProviders(true)
                .setIncludeStatic(true);
    }

    private static File descriptor(String classes) {
        return new File(classes, "module-info.class");
    }
}
