package dev.barbell.model.risk;

import static dev.barbell.model.Programs.call;
import static dev.barbell.model.Programs.chain;
import static dev.barbell.model.Programs.method;
import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.Programs;
import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.CallSite.Dispatch;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ProjectType;
import dev.barbell.model.program.ProjectType.Overriding;
import dev.barbell.model.recording.Trace;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlowNetworkTest {
    private static List<String> edges(Program program, Trace... traces) {
        FlowNetwork network = new FlowNetwork(program, List.of(traces));
        return network.edges().stream()
                .map(edge -> network.classes().get(edge.from()) + ">"
                        + network.classes().get(edge.to()) + " " + edge.weight())
                .toList();
    }

    private static Program withVirtualCall(Dispatch dispatch, String receiver) {
        return Programs.of(
                "1",
                List.of(
                        new ProjectType("B", List.of("I", "J"), List.of(new Overriding("I#m()", "B#m()")), List.of()),
                        new ProjectType("C", List.of("I"), List.of(new Overriding("I#m()", "C#m()")), List.of())),
                List.of(
                        method("A#a()", 0, new CallSite("I#m()", dispatch, receiver, 1, 1, false, false, List.of(0))),
                        method("B#m()", 1),
                        method("C#m()", 1)));
    }

    @Test
    void parametersFlowForwardAndResultsAndFeedbackBack() {
        Program program = Programs.of(
                method("A#a()", 1, 0, List.of("B#x", "B#y", "B#z"), List.of(), List.of(call("B#b()", 2, true))),
                method("B#b()", 1, 2, List.of(), List.of("B#x", "B#y", "B#w"), List.of()));

        assertThat(edges(program)).containsExactly("A>B 2", "B>A 3");
    }

    @Test
    void aCallThatPassesNothingOrStaysInItsClassMakesNoEdge() {
        Program program = Programs.of(
                method("A#a()", 0, call("B#b()", 0, false), call("A#own()", 1, true)),
                method("A#own()", 1),
                method("B#b()", 0));

        assertThat(edges(program)).isEmpty();
    }

    @Test
    void aVirtualCallOnAProjectTypeReachesEveryImplementationOfThatType() {
        assertThat(edges(withVirtualCall(Dispatch.PROJECT_VIRTUAL, "I"))).containsExactly("A>B 1", "A>C 1");
        assertThat(edges(withVirtualCall(Dispatch.PROJECT_VIRTUAL, "J"))).containsExactly("A>B 1");
    }

    @Test
    void aVirtualCallOnALibraryTypeReachesOnlyWhatWasRecorded() {
        Program program = withVirtualCall(Dispatch.LIBRARY_VIRTUAL, null);

        assertThat(edges(program)).isEmpty();
        assertThat(edges(program, chain(program, "A#a()", "C#m()"))).containsExactly("A>C 1");
    }

    @Test
    void aRecordedCallThatTheSourceDoesNotShowIsOneCallSiteThatUsesItsResult() {
        Program program = Programs.of(method("A#a()", 0), method("B#b()", 2));
        Trace reflection = chain(program, "A#a()", "B#b()");

        assertThat(edges(program, reflection, reflection)).containsExactly("A>B 2", "B>A 1");
    }

    @Test
    void aTestCoversAFlowOnlyIfACallThatCarriesItRan() {
        CallSite inABranch = new CallSite("B#b()", Dispatch.DIRECT, null, 2, 1, true, false, List.of(1));
        Program program = Programs.of(method("A#a()", 0, call("B#b()", 1, false), inABranch), method("B#b()", 1));
        FlowNetwork network = new FlowNetwork(program, List.of());
        Trace pastTheBranch = chain(program, "A#a()", "B#b()");

        assertThat(network.barbellsOf(chain(program, "B#b()")).toArray()).isEmpty();
        assertThat(network.barbellsOf(pastTheBranch).toArray()).hasSize(1);
        assertThat(network.barbellsOf(pastTheBranch.plus(
                                new Trace.Builder().count(1, 1).build()))
                        .toArray())
                .hasSize(2);
    }

    @Test
    void aCallAheadOfSuperBelongsToTheConstructorAndNotToItsCaller() {
        CallSite early = new CallSite("C#c()", Dispatch.DIRECT, null, 1, 1, false, true, List.of());
        Program program = Programs.of(
                method("A#a()", 0, call("B#<init>()", 0, true)), method("B#<init>()", 0, early), method("C#c()", 1));
        Trace trace = chain(program, "A#a()", "B#<init>()").plus(chain(program, "A#a()", "C#c()"));

        assertThat(edges(program, trace)).containsExactly("B>A 1", "B>C 1");
        assertThat(new FlowNetwork(program, List.of(trace)).barbellsOf(trace).toArray())
                .hasSize(2);
    }
}
