package dev.barbell.model.program;

import dev.barbell.model.program.Program.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Finds the bodies that a call site can reach, from the class hierarchy. */
public final class CallResolver {
    private record Implementation(ProjectType type, int body) {}

    private record Question(String target, @Nullable String receiver, CallSite.Dispatch dispatch, String module) {}

    private final Program program;
    private final Map<String, List<Implementation>> implementations = new HashMap<>();
    private final Map<Question, RoaringBitmap> answers = new HashMap<>();

    public CallResolver(Program program) {
        this.program = program;
        for (SourceFile file : program.files()) {
            for (ProjectType type : file.types()) {
                for (ProjectType.Overriding overriding : type.overridings()) {
                    Place place = program.find(overriding.implementation(), file.module());
                    if (place != null) {
                        implementations
                                .computeIfAbsent(overriding.declared(), key -> new ArrayList<>())
                                .add(new Implementation(type, place.index()));
                    }
                }
            }
        }
    }

    public RoaringBitmap candidates(CallSite site, Place caller) {
        return answers.computeIfAbsent(
                new Question(
                        site.target(),
                        site.receiver(),
                        site.dispatch(),
                        caller.file().module()),
                this::answer);
    }

    private RoaringBitmap answer(Question question) {
        RoaringBitmap bodies = new RoaringBitmap();
        Place declared = program.find(question.target(), question.module());
        if (declared != null) {
            bodies.add(declared.index());
        }
        if (question.dispatch() != CallSite.Dispatch.DIRECT) {
            for (Implementation implementation : implementations.getOrDefault(question.target(), List.of())) {
                if (question.receiver() == null || implementation.type().isA(question.receiver())) {
                    bodies.add(implementation.body());
                }
            }
        }
        return bodies;
    }
}
