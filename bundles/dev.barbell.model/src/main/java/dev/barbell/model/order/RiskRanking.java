package dev.barbell.model.order;

import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.AnalysisFactory;
import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.analysis.RiskBearer;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.Trace;
import dev.barbell.model.risk.FlowNetwork;
import dev.barbell.model.risk.FlowNetwork.Flow;
import dev.barbell.model.risk.Risk;
import dev.barbell.model.risk.RiskAssessment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** Computes the network, its risk and Ri-TCP's order from a recording, and puts them into an {@link Analysis}. */
public final class RiskRanking {
    private static final AnalysisFactory FACTORY = AnalysisFactory.eINSTANCE;

    private record Cover(RoaringBitmap flows, RoaringBitmap methods) {}

    private final Analysis analysis = FACTORY.createAnalysis();
    private final FlowNetwork network;
    private final RiskAssessment risks;

    private RiskRanking(FlowNetwork network) {
        this.network = network;
        risks = new RiskAssessment(network);
    }

    public static Analysis of(Recording recording) {
        SharedCoverage credit = new SharedCoverage(recording);
        List<List<Trace>> traces =
                recording.tests().stream().map(credit::tracesOf).toList();
        Set<Trace> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        traces.forEach(distinct::addAll);

        RiskRanking ranking = new RiskRanking(new FlowNetwork(recording.program(), distinct));
        ranking.addNetwork();
        ranking.addTests(recording, ranking.covers(traces));
        return ranking.analysis;
    }

    private void addNetwork() {
        analysis.setBetweennessEstimated(risks.betweennessEstimated());
        for (String name : network.classes()) {
            int index = analysis.getClasses().size();
            ClassNode node = FACTORY.createClassNode();
            node.setName(name);
            node.setBetweenness(risks.betweenness(index));
            analysis.getClasses().add(withRisk(node, risks.ofClass(index)));
        }
        for (FlowNetwork.Edge source : network.edges()) {
            FlowEdge edge = FACTORY.createFlowEdge();
            edge.setFrom(analysis.getClasses().get(source.from()));
            edge.setTo(analysis.getClasses().get(source.to()));
            edge.setWeight(source.weight());
            analysis.getEdges()
                    .add(withRisk(edge, risks.ofEdge(analysis.getEdges().size())));
        }
    }

    private static <T extends RiskBearer> T withRisk(T bearer, Risk risk) {
        bearer.setExecution(risk.execution());
        bearer.setFaultProneness(risk.faultProneness());
        bearer.setConsequence(risk.consequence());
        bearer.setRisk(risk.index());
        return bearer;
    }

    private List<Cover> covers(List<List<Trace>> tracesOfTests) {
        IdentityHashMap<Trace, Cover> known = new IdentityHashMap<>();
        List<Cover> covers = new ArrayList<>();
        for (List<Trace> traces : tracesOfTests) {
            Cover all = new Cover(new RoaringBitmap(), new RoaringBitmap());
            for (Trace trace : traces) {
                Cover part = known.computeIfAbsent(trace, this::cover);
                all.flows().or(part.flows());
                all.methods().or(part.methods());
            }
            covers.add(all);
        }
        return covers;
    }

    private Cover cover(Trace trace) {
        RoaringBitmap methods = new RoaringBitmap();
        for (int i = 0; i < trace.pairCount(); i++) {
            methods.add(network.program().places().get(trace.calleeAt(i)).method());
        }
        return new Cover(network.barbellsOf(trace), methods);
    }

    private void addTests(Recording recording, List<Cover> covers) {
        int[] coveredFlows =
                RoaringBitmap.or(covers.stream().map(Cover::flows).iterator()).toArray();
        for (int flow : coveredFlows) {
            analysis.getBarbells().add(barbell(network.flows().get(flow)));
        }
        TestIds ids = recording.ids();
        List<BarbellCoverage> tests = IntStream.range(0, covers.size())
                .mapToObj(i -> {
                    RecordedTest test = recording.tests().get(i);
                    int[] barbells = covers.get(i).flows().stream()
                            .map(flow -> Arrays.binarySearch(coveredFlows, flow))
                            .toArray();
                    return new BarbellCoverage(
                            ids.of(test.test()),
                            test.result(),
                            RoaringBitmap.bitmapOf(barbells),
                            covers.get(i).methods());
                })
                .toList();
        double[] barbellRisks =
                analysis.getBarbells().stream().mapToDouble(Barbell::getRisk).toArray();
        PlacementReasons reasons = new PlacementReasons(analysis.getBarbells());
        for (Placement placement :
                RiskOrder.of(tests, barbellRisks, network.program().methods().size())) {
            analysis.getTests().add(rankedTest(placement, reasons.of(placement)));
        }
    }

    private Barbell barbell(Flow flow) {
        Program program = network.program();
        Method source = program.methods().get(flow.from());
        Method target = program.methods().get(flow.to());
        Barbell barbell = FACTORY.createBarbell();
        barbell.setSourceMethod(source.key());
        barbell.setSourceLine(source.body().line());
        barbell.setTargetMethod(target.key());
        barbell.setTargetLine(target.body().line());
        barbell.setEdge(analysis.getEdges().get(flow.edge()));
        barbell.setRisk(risks.ofBarbell(flow));
        return barbell;
    }

    private RankedTest rankedTest(Placement placement, String reason) {
        BarbellCoverage source = placement.test();
        RankedTest test = FACTORY.createRankedTest();
        test.setId(source.id());
        test.setKey(source.test().key());
        test.setPlace(analysis.getTests().size() + 1);
        test.setClassName(source.test().declaringClass());
        test.setMethodName(source.test().methodName());
        test.setRisk(placement.risk());
        test.setAdded(placement.added());
        test.setRound(placement.round());
        test.setCovered(placement.covered());
        test.setSeconds(source.result().seconds());
        test.setOutcome(source.result().outcome());
        test.setReason(reason);
        test.setBarbellSet(BarbellSets.pack(source.barbells()));
        return test;
    }
}
