package dev.barbell.agent;

import dev.barbell.protocol.Message;
import dev.barbell.protocol.MessageStream;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The line to the controller. A thread always listens on it, and ends this JVM if the controller goes away. */
public final class ControllerConnection {
    private final DataInputStream in;
    private final DataOutputStream out;
    private final BlockingQueue<Message> requests = new LinkedBlockingQueue<>();

    public ControllerConnection(int port, String token) throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream(), 1 << 16));
        out.writeUTF(token);
        out.flush();
        Thread listener = new Thread(this::listen, "barbell-controller");
        listener.setDaemon(true);
        listener.start();
    }

    private void listen() {
        try {
            while (true) {
                requests.add(MessageStream.receive(in));
            }
        } catch (IOException e) {
            haltWithoutController();
        }
    }

    static void haltWithoutController() {
        System.err.println("Barbell has gone, so this test JVM stops.");
        Runtime.getRuntime().halt(1);
    }

    public DataOutputStream output() {
        return out;
    }

    /** Waits for the controller's next message. A test's pending interrupt stays pending. */
    public <M extends Message> M next(Class<M> expected) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return expected.cast(requests.take());
                } catch (InterruptedException leftByATest) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
