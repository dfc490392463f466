package dev.barbell.core.change;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.barbell.core.io.MapDiff;
import dev.barbell.model.change.Edit;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.CompiledType;
import dev.barbell.model.recording.OutputDigests;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Adds to the edits of Java files whatever differs in their compiled classes and is not explained by those edits. */
final class OutputDiff {
    private OutputDiff() {}

    /** The classes that only one has, or whose code differs. */
    static Set<String> differingClasses(OutputDigests before, OutputDigests after) {
        return MapDiff.keys(
                Maps.transformValues(before.classes(), CompiledType::code),
                Maps.transformValues(after.classes(), CompiledType::code));
    }

    /** {@code edits} are those of the class's file. */
    static List<Edit> unexplained(
            String className, @Nullable CompiledType before, @Nullable CompiledType after, List<Edit> edits) {
        String type = ShortNames.withoutPackages(className);
        Edit whole = Edit.of(Edit.Kind.DECLARATION, type, "");
        if (before == null || after == null) {
            return edits.stream().anyMatch(edit -> edit.member().isEmpty()) ? List.of() : List.of(whole);
        }
        Set<String> edited = edits.stream().map(Edit::member).collect(Collectors.toSet());
        boolean editedOutsideMethods = edited.stream()
                        .anyMatch(name -> name.isEmpty()
                                || !(before.methods().containsKey(name)
                                        || after.methods().containsKey(name)))
                || edits.stream()
                        .anyMatch(edit -> edit.kind() == Edit.Kind.FIELD || edit.kind() == Edit.Kind.DECLARATION);
        Set<Edit> further = new LinkedHashSet<>();
        if ((!before.head().equals(after.head()) && !edited.contains(""))
                || (!before.declarations().equals(after.declarations())
                        && edits.stream().noneMatch(Edit::isOfDeclarations))) {
            further.add(whole);
        }
        for (String method : Sets.difference(MapDiff.keys(before.methods(), after.methods()), edited)) {
            boolean initializes = method.isEmpty() || method.equals(Method.CONSTRUCTOR);
            if (initializes && !editedOutsideMethods) {
                further.add(whole);
            } else if (!initializes && before.methods().containsKey(method)) {
                further.add(Edit.of(Edit.Kind.COMPILED_METHOD, type, method));
            } else if (!initializes && !edited.contains("")) {
                further.add(Edit.of(Edit.Kind.SIGNATURE, type, method));
            }
        }
        // Only the numbers of its lambdas or local classes differ, which may have changed places.
        return edits.isEmpty() && further.isEmpty() ? List.of(whole) : List.copyOf(further);
    }
}
