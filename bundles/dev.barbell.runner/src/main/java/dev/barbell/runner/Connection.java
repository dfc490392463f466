package dev.barbell.runner;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The line to the controller. A thread always listens on it, and ends this JVM if the controller goes away. */
final class Connection {
    private static final long SHUTDOWN_MILLIS = 30_000;

    private final DataInputStream in;
    private final DataOutputStream out;
    private final Setup setup;
    private final BlockingQueue<List<String>> requests = new LinkedBlockingQueue<>();

    Connection(int port, String token) throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream(), 1 << 16));
        out.writeUTF(token);
        out.flush();
        setup = new Setup(in);
        Thread listener = new Thread(this::listen, "barbell-controller");
        listener.setDaemon(true);
        listener.start();
    }

    private void listen() {
        try {
            List<String> request;
            do {
                request = readStrings(in);
                requests.add(request);
            } while (!request.isEmpty());
            Thread.sleep(SHUTDOWN_MILLIS);
        } catch (IOException | InterruptedException e) {
            System.err.println("Barbell has gone, so this test JVM stops.");
        }
        Runtime.getRuntime().halt(1);
    }

    Setup setup() {
        return setup;
    }

    DataOutputStream output() {
        return out;
    }

    /** The names of the tests to run next, or the words of a trial. None means that the run is over. */
    List<String> nextRequest() {
        while (true) {
            try {
                return requests.take();
            } catch (InterruptedException leftByATest) {
                // Taking again is right: the interrupt was meant for the test that has ended.
            }
        }
    }

    static List<String> readStrings(DataInputStream in) throws IOException {
        List<String> strings = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            byte[] bytes = new byte[in.readInt()];
            in.readFully(bytes);
            strings.add(new String(bytes, StandardCharsets.UTF_8));
        }
        return strings;
    }
}
