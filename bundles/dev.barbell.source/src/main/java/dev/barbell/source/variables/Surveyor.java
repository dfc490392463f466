package dev.barbell.source.variables;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.reliability.Metrics;
import dev.barbell.model.reliability.Survey;
import dev.barbell.source.copy.ClassFiles;
import dev.barbell.source.parse.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.dom.MethodDeclaration;

/** Surveys the sources that a program was recorded on. */
public final class Surveyor {
    private final Values values = new Values();
    private final List<Survey.Routine> routines = new ArrayList<>();

    private Surveyor() {}

    /** Leaves out the files that ran without probes, as nothing is known of their runs. */
    public static Survey survey(Units units, Program program) throws IOException {
        ListMultimap<String, Program.Place> places =
                Multimaps.index(program.places(), place -> place.file().path());
        Set<String> paths = program.files().stream()
                .filter(file -> file.uninstrumented() == null)
                .map(SourceFile::path)
                .collect(Collectors.toSet());
        Surveyor surveyor = new Surveyor();
        units.forEach(
                paths::contains,
                (set, built, unit) -> surveyor.add(unit, built, new Frequencies(unit, places.get(unit.path()))));
        return new Survey(program.version(), surveyor.routines, surveyor.values.variables());
    }

    private void add(Unit unit, ClassFiles built, Frequencies frequencies) {
        List<Member> members = Member.in(unit);
        BytecodeSizes sizes = new BytecodeSizes();
        built.of(members.stream().map(Member::className).toList())
                .keySet()
                .forEach(name -> sizes.add(built.read(name).orElseThrow()));
        Measures measures = new Measures(unit);
        Declarations.componentsIn(unit).forEach(values::declare);
        for (Member member :
                members.stream().filter(each -> !each.parts().isEmpty()).toList()) {
            MethodDeclaration method = member.method();
            Metrics metrics = method == null
                    ? null
                    : measures.of(
                            method,
                            sizes.of(
                                    member.className(),
                                    method.isConstructor()
                                            ? Method.CONSTRUCTOR
                                            : method.getName().getIdentifier(),
                                    unit.line(method),
                                    measures.lastLine(method)));
            routines.add(new DataFlow(member, unit, values, frequencies).toRoutine(metrics));
        }
    }
}
