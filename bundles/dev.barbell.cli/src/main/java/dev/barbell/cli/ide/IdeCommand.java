package dev.barbell.cli.ide;

import dev.barbell.cli.command.ConsoleHost;
import dev.barbell.cli.command.ExitCodes;
import dev.barbell.cli.command.TopLevelCommand;
import dev.barbell.cli.output.ProgressBar;
import dev.barbell.cli.project.ProjectOptions;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.io.ScratchFolder;
import dev.barbell.core.project.WorkspaceImport;
import dev.barbell.source.compiler.JdkTool;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "ide", description = "Open a workbench with Barbell and the project, or else the example, imported.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class IdeCommand implements Callable<Integer> {
    private static final String SYSTEM = System.getProperty("os.name");

    @ParentCommand
    private TopLevelCommand main;

    @Option(
            names = "--workspace",
            paramLabel = "DIR",
            description = "The workspace (default: .workbench in Barbell's checkout).")
    private @Nullable Path workspace;

    @Mixin
    private ProjectOptions project;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (SYSTEM.equals("Linux") && System.getenv("DISPLAY") == null && System.getenv("WAYLAND_DISPLAY") == null) {
            throw new InputException("There is no display to open a workbench on. Set DISPLAY, or use 'barbell rank'.");
        }
        Path checkout = Path.of(System.getProperty("barbell.checkout", ""));
        Path launcher = launcher(checkout);
        Path example = checkout.resolve("examples/lending");
        Path root = project.rootOr(example);
        Path data = Files.createDirectories(workspace == null ? checkout.resolve(".workbench") : workspace);
        try (ScratchFolder scratch = ScratchFolder.create()) {
            Path imports = scratch.folder().resolve("import.json");
            WorkspaceImport described;
            try (ProgressBar progress = new ProgressBar(main.terminal(), main.verbose())) {
                ConsoleHost host = new ConsoleHost(
                        project.loader(root), progress, Optional.empty(), main.verbose(), new TestListener() {});
                described = WorkspaceImports.of(
                        new ProjectSession(root).tests(host).projectWithSuites(scratch.folder()),
                        Files.exists(example) && Files.isSameFile(root, example));
            }
            described.write(imports);
            Path log = data.resolve("workbench.log");
            int code = new ProcessBuilder(command(launcher, data, imports, described))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start()
                    .waitFor();
            if (code != 0) {
                throw new InputException("The workbench ended with exit code " + code + ". See " + log + ".");
            }
        }
        return ExitCodes.DONE;
    }

    private static List<String> command(Path launcher, Path data, Path imports, WorkspaceImport described) {
        List<String> command = new ArrayList<>();
        command.add(JdkTool.in(Path.of(System.getProperty("java.home")), "java").toString());
        if (SYSTEM.startsWith("Mac")) {
            command.add("-XstartOnFirstThread");
        }
        described.projects().stream()
                .flatMap(module -> module.libraries().stream())
                .filter(WorkspaceImport::isLombok)
                .findFirst()
                .ifPresent(jar -> command.add("-javaagent:" + jar));
        command.addAll(List.of("-D" + WorkspaceImport.PROPERTY + "=" + imports, "-jar", launcher.toString()));
        // Without -clean, a rebuilt plug-in would run from the cache of the one before.
        command.addAll(List.of("-clean", "-data", data.toAbsolutePath().toString()));
        return command;
    }

    private static Path launcher(Path checkout) throws IOException {
        String platform = "linux/gtk/x86_64";
        if (SYSTEM.startsWith("Mac")) {
            platform = "macosx/cocoa/aarch64/Eclipse.app/Contents/Eclipse";
        } else if (SYSTEM.startsWith("Windows")) {
            platform = "win32/win32/x86_64";
        }
        Path plugins = checkout.resolve("releng/dev.barbell.product/target/products/dev.barbell.workbench")
                .resolve(platform)
                .resolve("plugins");
        if (!Files.isDirectory(plugins)) {
            throw new InputException("The workbench is not built. Run './barbell ide' in Barbell's checkout.");
        }
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(plugins, "org.eclipse.equinox.launcher_*.jar")) {
            return jars.iterator().next();
        }
    }
}
