package dev.barbell.cli.paths;

import dev.barbell.cli.command.ProjectCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.NameLookup;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.diagram.CallDiagram;
import dev.barbell.core.report.diagram.Diagram;
import dev.barbell.core.report.diagram.DotWriter;
import dev.barbell.core.report.diagram.PathDiagram;
import dev.barbell.core.report.diagram.SvgWriter;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.WholePath;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "paths", description = "Show the call paths that no test takes, riskiest first, or one method's paths.")
public final class PathsCommand extends ProjectCommand {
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
            names = "--calls",
            description = "With --method, show the calls from method to method below it, tested or not.")
    private boolean calls;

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
    protected void prepare(ProjectSession session, Terminal terminal) {
        if (isGraph() && (method == null || probeMap || test != null)) {
            throw new InputException(
                    "A graph shows one method's paths. Name it with --method, and leave out --test and --probe-map.");
        } else if (test != null && (method != null || probeMap)) {
            throw new InputException("--test shows a call sequence. Leave out --method and --probe-map.");
        } else if (calls && (method == null || probeMap || filter != WholePath.Filter.ALL)) {
            throw new InputException(
                    "--calls starts at one method. Name it with --method, and leave out --only and --probe-map.");
        } else if (depth < 0 || (method == null && (depth > 0 || filter != WholePath.Filter.ALL))) {
            throw new InputException(
                    "--depth, which is 0 or more, and --only are for one method's whole paths. Name it with --method.");
        }
    }

    private boolean isGraph() {
        return format == Output.DOT || format == Output.SVG;
    }

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        RecordingAnalysis analysis = session.analysis(host);
        NameLookup lookup = new NameLookup(analysis.recording());
        Format plain = isGraph() ? Format.TEXT : Format.valueOf(format.name());
        if (probeMap) {
            return ProbeMapListing.of(
                    method == null ? analysis.recording().program().places() : lookup.overloads(method), top, plain);
        }
        PathListing listing = new PathListing(analysis, top, plain, analysis.notes());
        if (method == null) {
            return test == null ? listing.ofProject() : listing.ofTest(lookup.test(test));
        }
        BodyPaths body = analysis.pathsOf(lookup.method(method));
        if (calls) {
            CallDiagram graph = new CallDiagram(analysis, body.place(), PathTree.Opening.toDepth(depth));
            return isGraph()
                    ? drawing(graph.diagram(), listing.notes())
                    : new CallListing(analysis, top, plain, listing.notes()).of(graph);
        }
        PathTree tree = analysis.tree(body, PathTree.Opening.toDepth(depth));
        return isGraph()
                ? drawing(new PathDiagram(analysis, tree, Set.of()).diagram(), listing.notes())
                : listing.ofMethod(body, tree, filter);
    }

    private Printout drawing(Diagram diagram, List<String> notes) {
        return Format.ofData(
                format == Output.DOT ? out -> DotWriter.write(diagram, out) : out -> out.write(SvgWriter.of(diagram)),
                notes);
    }
}
