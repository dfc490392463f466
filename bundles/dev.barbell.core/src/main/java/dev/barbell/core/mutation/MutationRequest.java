package dev.barbell.core.mutation;

import dev.barbell.core.change.Revision;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * Which code to mutate.
 *
 * @param scope a package with those below it, or a class; empty for all
 * @param changed whether to take only the files that differ from the recording or from {@code since}, or from their
 *     last mutation
 * @param again whether to drop results that still hold
 */
public record MutationRequest(
        String scope, boolean changed, @Nullable Revision since, boolean again, int threads) {
    public static MutationRequest of(String scope, boolean changed) {
        return new MutationRequest(scope, changed, null, false, 1);
    }

    public boolean holds(String className) {
        return ShortNames.isWithin(className, scope);
    }

    boolean holds(SourceFile file) {
        return file.methods().stream().map(Method::className).anyMatch(this::holds);
    }
}
