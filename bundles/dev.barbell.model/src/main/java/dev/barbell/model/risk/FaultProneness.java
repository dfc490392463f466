package dev.barbell.model.risk;

import dev.barbell.model.program.Method;
import dev.barbell.model.risk.CallGraph.Call;
import java.util.Arrays;
import java.util.List;

/** Henry and Kafura's information-flow complexity: lines × (fan-in × fan-out)². */
final class FaultProneness {
    private FaultProneness() {}

    /** Each method's share of the sum over all methods. */
    static double[] ofMethods(FlowNetwork network) {
        List<Method> methods = network.program().methods();
        double[] fanIn = methods.stream()
                .mapToDouble(method -> method.body().parameters())
                .toArray();
        double[] fanOut = new double[methods.size()];
        for (Call call : network.calls()) {
            fanIn[call.caller().method()] += call.usesResult() ? 1 : 0;
            fanOut[call.caller().method()] += call.parameters();
        }
        double[] complexity = new double[methods.size()];
        Arrays.setAll(complexity, method -> methods.get(method).lines() * Math.pow(fanIn[method] * fanOut[method], 2));
        return Proportions.of(complexity);
    }
}
