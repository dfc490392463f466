package dev.barbell.cli;

import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.Lookup;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.diagram.Diagram;
import dev.barbell.core.report.diagram.Dot;
import dev.barbell.core.report.diagram.Layout;
import dev.barbell.core.report.diagram.Layouter;
import dev.barbell.core.report.diagram.Look;
import dev.barbell.core.report.diagram.PathDiagram;
import dev.barbell.core.report.diagram.Svg;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.WholePath;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "paths", description = "Show the call paths that no test takes, riskiest first, or one method's paths.")
final class PathsCommand extends ProjectCommand<RecordingAnalysis> {
    enum Output {
        TEXT,
        JSON,
        CSV,
        DOT,
        SVG
    }

    @Option(
            names = "--method",
            paramLabel = "M",
            description = "Show this method's pieces and whole paths, as in Steps.run.")
    private @Nullable String method;

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "With --method, open callees N levels deep (default: 0).")
    private int depth;

    @Option(
            names = "--only",
            paramLabel = "KIND",
            description = "With --method, list only tested or untested whole paths.")
    private WholePath.Filter filter = WholePath.Filter.ALL;

    @Option(names = "--test", paramLabel = "ID", description = "Show this test's call sequence.")
    private @Nullable String test;

    @Option(names = "--probe-map", description = "Show each method and conditional with its probes.")
    private boolean probeMap;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), json or csv; with --method also dot or svg.")
    private Output format = Output.TEXT;

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    RecordingAnalysis compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        if (isGraph() && (method == null || probeMap || test != null)) {
            throw new InputException(
                    "A graph shows one method's paths. Name it with --method, and leave out --test and --probe-map.");
        } else if (test != null && (method != null || probeMap)) {
            throw new InputException("--test shows a call sequence. Leave out --method and --probe-map.");
        } else if (depth < 0 || (method == null && (depth > 0 || filter != WholePath.Filter.ALL))) {
            throw new InputException(
                    "--depth, which is 0 or more, and --only are for one method's whole paths. Name it with --method.");
        }
        return session.analysis(host);
    }

    private boolean isGraph() {
        return format == Output.DOT || format == Output.SVG;
    }

    @Override
    int print(RecordingAnalysis analysis, Terminal terminal) throws IOException {
        Lookup lookup = new Lookup(analysis.recording());
        Format plain = isGraph() ? Format.TEXT : Format.valueOf(format.name());
        if (test != null) {
            new SequenceListing(analysis, terminal, top).print(lookup.test(test), plain);
        } else if (probeMap) {
            new ProbeMapListing(terminal, top)
                    .print(method == null ? analysis.recording().program().places() : lookup.overloads(method), plain);
        } else if (method == null) {
            new PathListing(analysis, terminal, top).printProject(plain);
        } else {
            BodyPaths body = analysis.pathsOf(lookup.method(method));
            PathTree tree = analysis.tree(body, PathTree.Opening.toDepth(depth));
            if (isGraph()) {
                printGraph(new PathDiagram(analysis, tree).diagram(), terminal);
                analysis.notes().forEach(terminal::message);
            } else {
                new PathListing(analysis, terminal, top).printMethod(body, tree, filter, plain);
            }
        }
        return Main.DONE;
    }

    private void printGraph(Diagram diagram, Terminal terminal) {
        if (format == Output.DOT) {
            Dot.write(diagram, terminal.out());
        } else {
            terminal.out()
                    .print(Svg.of(Layouter.layOut(diagram, Layout.TextSize.SVG), Look.PLAIN, Layout.TextSize.SVG));
        }
    }
}
