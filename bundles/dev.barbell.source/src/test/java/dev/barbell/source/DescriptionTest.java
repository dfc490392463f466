package dev.barbell.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.source.compiler.Ecj;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the parser says of methods and calls, by the definitions in docs/risk.md. */
class DescriptionTest {
    private static Program program;

    @BeforeAll
    static void parse(@TempDir Path folder) throws Exception {
        Workshop workshop = new Workshop(folder, new Ecj(Workshop.JAVA_17, false));
        workshop.write("Shop", """
                package targets;
                import java.util.*;
                class Shop {
                    interface Price { int of(String item); }
                    static class Flat implements Price { public int of(String item) { return 1; } }
                    static class Till { int total; int sales; void ring(int... amounts) { total = 1; sales++; } }
                    @Deprecated
                    int
                    sell(Price price, Till till, List<Object> log) {
                        // Not code.

                        till.ring(1, 2, 3);
                        price.of("unused");
                        log.add(price.of("used"));
                        return till.total;
                    }
                    Runnable later(Till till) {
                        Price lambda = item -> 2;
                        return new Runnable() { public void run() { till.ring(); } };
                    }
                    Price reference(Flat flat) { return flat::of; }
                }
                """);
        program = workshop.instrument().program();
    }

    private static Method method(String name) {
        return program.methods().stream()
                .filter(method -> method.signature().startsWith(name + "("))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aMemberClassIsAClassAndLambdasAndAnonymousClassesArePartOfTheirMethod() {
        assertThat(program.methods())
                .extracting(method -> ShortNames.ofMethod(method.key()))
                .containsExactly("Shop$Flat.of", "Shop$Till.ring", "Shop.sell", "Shop.later", "Shop.reference");
        assertThat(method("later").bodies()).hasSize(3);
    }

    @Test
    void linesAreThoseWithCodeFromTheNameToTheClosingBrace() {
        assertThat(method("sell").lines()).isEqualTo(6);
    }

    @Test
    void aCallSiteKnowsItsParametersAndWhetherItsResultIsUsed() {
        assertThat(method("sell").body().calls())
                .extracting(CallSite::line, CallSite::dispatch, CallSite::parameters, CallSite::usesResult)
                .containsExactly(
                        tuple(12, CallSite.Dispatch.PROJECT_VIRTUAL, 1, false),
                        tuple(13, CallSite.Dispatch.PROJECT_VIRTUAL, 1, false),
                        tuple(14, CallSite.Dispatch.LIBRARY_VIRTUAL, 1, false),
                        tuple(14, CallSite.Dispatch.PROJECT_VIRTUAL, 1, true));
    }

    @Test
    void aMethodReferenceIsACallSite() {
        assertThat(method("reference").body().calls())
                .extracting(CallSite::target, CallSite::usesResult)
                .containsExactly(tuple("targets.Shop$Flat#of(java.lang.String)", true));
    }

    @Test
    void anAssignmentWritesAFieldAndAStepAlsoReadsIt() {
        assertThat(method("ring").writes()).containsExactly("targets.Shop$Till#sales", "targets.Shop$Till#total");
        assertThat(method("ring").reads()).containsExactly("targets.Shop$Till#sales");
        assertThat(method("sell").reads()).containsExactly("targets.Shop$Till#total");
    }
}
