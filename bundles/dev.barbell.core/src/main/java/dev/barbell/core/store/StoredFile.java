package dev.barbell.core.store;

import static com.google.common.collect.Lists.transform;

import dev.barbell.model.program.Method;
import dev.barbell.model.program.ProjectType;
import dev.barbell.model.program.ProjectType.Overriding;
import dev.barbell.model.program.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link SourceFile} as a recording holds it. */
record StoredFile(
        String module,
        String path,
        String digest,
        List<StoredType> types,
        List<StoredMethod> methods,
        @Nullable String uninstrumented) {
    static StoredFile of(SourceFile file) {
        return new StoredFile(
                file.module(),
                file.path(),
                file.digest(),
                transform(file.types(), StoredType::of),
                transform(file.methods(), StoredMethod::of),
                file.uninstrumented());
    }

    SourceFile toModel() {
        return new SourceFile(
                module,
                path,
                digest,
                transform(types, StoredType::toModel),
                transform(methods, StoredMethod::toModel),
                uninstrumented);
    }

    record StoredOverriding(String declared, String implementation) {}

    record StoredType(String name, List<String> supertypes, List<StoredOverriding> overridings) {
        static StoredType of(ProjectType type) {
            return new StoredType(
                    type.name(),
                    type.supertypes(),
                    transform(
                            type.overridings(), each -> new StoredOverriding(each.declared(), each.implementation())));
        }

        ProjectType toModel() {
            return new ProjectType(
                    name,
                    supertypes,
                    transform(overridings, each -> new Overriding(each.declared, each.implementation)));
        }
    }

    record StoredMethod(
            String className,
            String signature,
            int lines,
            int complexity,
            List<String> reads,
            List<String> writes,
            List<StoredBody> bodies,
            List<String> unresolved,
            @Nullable String uninstrumented) {
        static StoredMethod of(Method method) {
            return new StoredMethod(
                    method.className(),
                    method.signature(),
                    method.lines(),
                    method.complexity(),
                    method.reads(),
                    method.writes(),
                    transform(method.bodies(), StoredBody::of),
                    method.unresolved(),
                    method.uninstrumented());
        }

        Method toModel() {
            return new Method(
                    className,
                    signature,
                    lines,
                    complexity,
                    reads,
                    writes,
                    transform(bodies, StoredBody::toModel),
                    unresolved,
                    uninstrumented);
        }
    }
}
