package dev.barbell.source.compiler;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** JDT's own compiler, in this process, so that it is the one that built the workspace. */
public record Ecj(Language language, boolean parameterNames) implements CopyCompiler {
    @Override
    public List<CompileError> compile(Job job) throws IOException {
        List<Path> classPath = new ArrayList<>(job.classPath());
        classPath.add(job.probes());
        List<String> arguments = new ArrayList<>(List.of("-Xemacs", "-nowarn", "-g", "-proc:none"));
        arguments.addAll(List.of("-source", language.compliance(), "-target", language.compliance()));
        arguments.addAll(
                language.level() > 8
                        ? List.of("--system", language.jdkHome().toString())
                        : List.of("-bootclasspath", JdkTool.path(language.systemLibraries())));
        if (language.preview()) {
            arguments.add("--enable-preview");
        }
        if (parameterNames) {
            arguments.add("-parameters");
        }
        arguments.addAll(List.of("-encoding", "UTF-8", "-d", job.output().toString()));
        arguments.addAll(List.of("-classpath", JdkTool.path(classPath)));
        job.files().forEach(file -> arguments.add(file.toString()));
        StringWriter log = new StringWriter();
        PrintWriter writer = new PrintWriter(log);
        return BatchCompiler.compile(arguments.toArray(String[]::new), writer, writer, null)
                ? List.of()
                : CompileError.parse(log.toString());
    }
}
