package dev.barbell.core.store;

import static com.google.common.collect.Lists.transform;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.barbell.model.recording.CompiledType;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.OutputDigests;
import dev.barbell.model.recording.Snapshot;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link Snapshot} as a recording holds it: only how it differs from the one before it in the file. */
record StoredSnapshot(
        Changed changed,
        List<String> removed,
        boolean sameTestClasses,
        @Nullable List<String> removedClasses,
        @Nullable List<String> removedResources) {
    record Changed(
            String id,
            List<StoredFolder> folders,
            Map<String, String> files,
            @Nullable StoredOutputs outputs,
            List<String> testClasses) {}

    record StoredFolder(String path, FileRole role, String charset) {}

    record StoredOutputs(Map<String, StoredClass> classes, Map<String, String> resources) {}

    record StoredClass(
            String source,
            String bytes,
            String code,
            String head,
            String declarations,
            Map<String, String> methods,
            List<String> supertypes) {}

    private static final RecordCopier<CompiledType, StoredClass> CLASSES =
            new RecordCopier<>(CompiledType.class, StoredClass.class);

    /** Comes before the first of a file. */
    static final Snapshot NONE = new Snapshot("", List.of(), Map.of(), null, List.of());

    static StoredSnapshot of(Snapshot snapshot, Snapshot last) {
        OutputDigests before = Objects.requireNonNullElse(last.outputs(), OutputDigests.NONE);
        OutputDigests after = Objects.requireNonNullElse(snapshot.outputs(), OutputDigests.NONE);
        boolean sameClasses = last.testClasses().equals(snapshot.testClasses());
        StoredOutputs outputs = new StoredOutputs(
                Maps.transformValues(changed(before.classes(), after.classes()), CLASSES::toStored),
                changed(before.resources(), after.resources()));
        return new StoredSnapshot(
                new Changed(
                        snapshot.id(),
                        transform(
                                snapshot.folders(), each -> new StoredFolder(each.path(), each.role(), each.charset())),
                        changed(last.files(), snapshot.files()),
                        snapshot.outputs() == null ? null : outputs,
                        sameClasses ? List.of() : snapshot.testClasses()),
                removed(last.files(), snapshot.files()),
                sameClasses,
                removed(before.classes(), after.classes()),
                removed(before.resources(), after.resources()));
    }

    private static <V> Map<String, V> changed(Map<String, V> before, Map<String, V> after) {
        return Maps.filterEntries(after, entry -> !entry.getValue().equals(before.get(entry.getKey())));
    }

    private static List<String> removed(Map<String, ?> before, Map<String, ?> after) {
        return List.copyOf(Sets.difference(before.keySet(), after.keySet()));
    }

    Snapshot toModel(Snapshot last) {
        changed.folders.stream()
                .filter(folder -> folder.role.isJava())
                .forEach(folder -> Charset.forName(folder.charset));
        OutputDigests before = Objects.requireNonNullElse(last.outputs(), OutputDigests.NONE);
        StoredOutputs outputs = changed.outputs;
        return new Snapshot(
                changed.id,
                transform(changed.folders, each -> new Snapshot.Folder(each.path, each.role, each.charset)),
                patched(last.files(), removed, changed.files),
                outputs == null
                        ? null
                        : new OutputDigests(
                                patched(
                                        before.classes(),
                                        removedClasses,
                                        Maps.transformValues(outputs.classes, CLASSES::toModel)),
                                patched(before.resources(), removedResources, outputs.resources)),
                sameTestClasses ? last.testClasses() : changed.testClasses);
    }

    private static <V> Map<String, V> patched(
            Map<String, V> before, @Nullable List<String> removed, Map<String, V> changed) {
        Map<String, V> after = new HashMap<>(before);
        Objects.requireNonNull(removed).forEach(after::remove);
        after.putAll(changed);
        return after;
    }
}
