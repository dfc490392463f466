package dev.barbell.runner;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.ProtocolFamily;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.channels.AsynchronousChannelGroup;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.AsynchronousChannelProvider;
import java.nio.channels.spi.SelectorProvider;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;

/** Keeps a campaign's JVM from opening any further socket, and remembers that something tried. */
public final class SocketGuard {
    private static volatile boolean asked;

    /** The JDK makes one by its name. */
    public static final class Channels extends SelectorProvider {
        @Override
        public DatagramChannel openDatagramChannel() {
            throw refusal();
        }

        @Override
        public DatagramChannel openDatagramChannel(ProtocolFamily family) {
            throw refusal();
        }

        @Override
        public Pipe openPipe() {
            throw refusal();
        }

        @Override
        public AbstractSelector openSelector() {
            throw refusal();
        }

        @Override
        public ServerSocketChannel openServerSocketChannel() {
            throw refusal();
        }

        @Override
        public SocketChannel openSocketChannel() {
            throw refusal();
        }
    }

    /** The JDK makes one by its name. */
    public static final class AsynchronousChannels extends AsynchronousChannelProvider {
        @Override
        public AsynchronousChannelGroup openAsynchronousChannelGroup(int threads, ThreadFactory factory) {
            throw refusal();
        }

        @Override
        public AsynchronousChannelGroup openAsynchronousChannelGroup(ExecutorService executor, int size) {
            throw refusal();
        }

        @Override
        public AsynchronousServerSocketChannel openAsynchronousServerSocketChannel(AsynchronousChannelGroup group) {
            throw refusal();
        }

        @Override
        public AsynchronousSocketChannel openAsynchronousSocketChannel(AsynchronousChannelGroup group) {
            throw refusal();
        }
    }

    private SocketGuard() {}

    static void install() throws IOException {
        Socket.setSocketImplFactory(() -> {
            throw refusal();
        });
        ServerSocket.setSocketFactory(() -> {
            throw refusal();
        });
        DatagramSocket.setDatagramSocketImplFactory(() -> {
            throw refusal();
        });
        System.setProperty(SelectorProvider.class.getName(), Channels.class.getName());
        System.setProperty(AsynchronousChannelProvider.class.getName(), AsynchronousChannels.class.getName());
    }

    static boolean wasAsked() {
        return asked;
    }

    private static IllegalStateException refusal() {
        asked = true;
        return new IllegalStateException("Barbell opens no socket in a campaign, unless it is asked to");
    }
}
