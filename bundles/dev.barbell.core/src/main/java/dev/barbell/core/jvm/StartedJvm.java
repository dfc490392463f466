package dev.barbell.core.jvm;

import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildTool;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.IOUtils;

/** A JVM with one of the runner's main classes, which will call {@code server} and name {@code token}. */
record StartedJvm(Process process, ServerSocket server, String token) {
    static StartedJvm start(JvmCommand command, String mainClass, BuildTool.Starter starter) throws IOException {
        ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        String token = UUID.randomUUID().toString();
        try {
            return new StartedJvm(
                    starter.start(command.build(List.of(mainClass, Integer.toString(server.getLocalPort()), token))),
                    server,
                    token);
        } catch (IOException e) {
            server.close();
            throw new InputException(
                    "Cannot start the test JVM: " + e.getMessage() + ". Check the JDK that the build names.", e);
        }
    }

    /** For one that has run nothing. */
    void discard() {
        IOUtils.closeQuietly(server);
        process.destroyForcibly().onExit().join();
    }
}
