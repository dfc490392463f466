package dev.barbell.source.variables;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.reliability.MethodMetrics;
import dev.barbell.model.reliability.StaticAnalysis;
import dev.barbell.source.copy.ClassFiles;
import dev.barbell.source.parse.ResolvedUnit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.dom.MethodDeclaration;

/** Surveys the sources that a program was recorded on. */
public final class StaticAnalyzer {
    private final ValueNumbers values = new ValueNumbers();
    private final List<StaticAnalysis.Routine> routines = new ArrayList<>();

    private StaticAnalyzer() {}

    /** Leaves out the files that ran without probes, as nothing is known of their runs. */
    public static StaticAnalysis staticAnalysis(MainSources units, Program program) throws IOException {
        ListMultimap<String, Program.Place> places =
                Multimaps.index(program.places(), place -> place.file().path());
        Set<String> paths = program.files().stream()
                .filter(file -> file.uninstrumented() == null)
                .map(SourceFile::path)
                .collect(Collectors.toSet());
        StaticAnalyzer surveyor = new StaticAnalyzer();
        units.forEach(
                paths::contains,
                (set, built, unit) -> surveyor.add(unit, built, new FrequencyCounters(unit, places.get(unit.path()))));
        return new StaticAnalysis(program.version(), surveyor.routines, surveyor.values.variables());
    }

    private void add(ResolvedUnit unit, ClassFiles built, FrequencyCounters frequencies) {
        List<TypeMember> members = TypeMember.in(unit);
        BytecodeSizes sizes = new BytecodeSizes();
        built.of(members.stream().map(TypeMember::className).toList())
                .keySet()
                .forEach(name -> sizes.add(built.read(name).orElseThrow()));
        MetricsReader measures = new MetricsReader(unit);
        DeclaredVariables.componentsIn(unit).forEach(values::declare);
        for (TypeMember member :
                members.stream().filter(each -> !each.parts().isEmpty()).toList()) {
            MethodDeclaration method = member.method();
            MethodMetrics metrics = method == null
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
