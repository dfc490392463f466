package dev.barbell.source;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.barbell.source.compiler.CopyCompiler;
import dev.barbell.source.compiler.Ecj;
import dev.barbell.source.variables.FaultSites;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * With a site on each read of each variable, and no fault switched on, the programs in {@code src/test/targets} return
 * what they did.
 */
class SitesTest {
    @TempDir
    private Path folder;

    @Test
    void withJavac() throws Exception {
        check("java17", Workshop.javac(Workshop.JAVA_17));
    }

    @Test
    void withJdtsCompiler() throws Exception {
        check("java17", new Ecj(Workshop.JAVA_17, false));
    }

    @Test
    void atLevel22() throws Exception {
        check("java22", Workshop.javacAtLevel22());
    }

    private void check(String level, CopyCompiler compiler) throws Exception {
        Workshop workshop = new Workshop(folder, compiler);
        List<String> names = List.copyOf(workshop.writeTargets(level).keySet());
        InstrumentedProgram probed = workshop.instrument();

        FaultSites sites = workshop.putAllSites(probed.program());

        assertThat(sites.refusals()).isEmpty();
        assertThat(sites.sites())
                .extracting(site -> site.className().replaceAll("targets\\.|\\$.*", ""))
                .containsAll(names);
        assertThat(Maps.transformValues(workshop.run(probed, sites.classes().get("main"), names), Workshop.Run::result))
                .isEqualTo(Maps.transformValues(workshop.runOriginal(probed, names), Workshop.Run::result));
    }
}
