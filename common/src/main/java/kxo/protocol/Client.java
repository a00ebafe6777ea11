package kxo.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import kxo.base.Failure;
import kxo.base.Internal;
import kxo.base.LineReader;
import org.apache.commons.io.IOUtils;

/** A blocking client of one daemon. Each call makes a new connection, so the client survives a daemon's restart. */
public final class Client {
    private static final Duration REPLY_TIMEOUT = Duration.ofSeconds(20);

    private final SocketFolder folder;
    private final boolean readOnly;

    public Client(SocketFolder folder) {
        this(folder, false);
    }

    private Client(SocketFolder folder, boolean readOnly) {
        this.folder = folder;
        this.readOnly = readOnly;
    }

    /** Returns a client that uses only {@code play.sock}, and so can't change the games. */
    public Client readOnly() {
        return new Client(folder, true);
    }

    /** Returns a client for another folder. The new client keeps the choice made with {@link #readOnly}. */
    @Internal
    public Client in(SocketFolder other) {
        return new Client(other, readOnly);
    }

    /** Returns whether this client may not control the daemon, by its own choice or for lack of permission. */
    public boolean isReadOnly() {
        return readOnly || (!Files.isWritable(folder.control()) && Files.isWritable(folder.play()));
    }

    /** Returns a client for the first of these folders in which a daemon is listening. */
    public static Optional<Client> find(List<SocketFolder> candidates) {
        Failure refusal = null;
        for (SocketFolder folder : candidates) {
            try {
                folder.check();
                if (isListening(folder.control()) || isListening(folder.play())) {
                    return Optional.of(new Client(folder));
                }
            } catch (Failure e) {
                refusal = e;
            }
        }
        if (refusal != null) {
            throw refusal;
        }
        return Optional.empty();
    }

    /** Returns whether a process listens on this socket. A socket that this user may not open counts as listening. */
    @Internal
    public static boolean isListening(Path socket) {
        try (SocketChannel channel = SocketChannel.open(StandardProtocolFamily.UNIX)) {
            // A blocking connect could hang if the daemon is suspended and its listen backlog is full.
            channel.configureBlocking(false);
            channel.connect(UnixDomainSocketAddress.of(socket));
            return true;
        } catch (ConnectException e) {
            return false;
        } catch (IOException e) {
            return Files.exists(socket);
        }
    }

    public SocketFolder folder() {
        return folder;
    }

    /** Sends a command, and returns the reply line. Throws a {@link Failure} if the reply is an error. */
    public String ask(Command command) throws IOException {
        InputStream in = send(command);
        CompletableFuture<Boolean> answered = new CompletableFuture<Boolean>()
                .completeOnTimeout(false, REPLY_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        CompletableFuture<Void> unused = answered.thenRun(() -> IOUtils.closeQuietly(in));
        try {
            LineReader.Line reply =
                    LineReader.ofUtf8(in, EventReader.MAX_LINE_LENGTH).read();
            if (reply == null || !reply.ended()) {
                throw new EOFException("the daemon closed the connection");
            }
            return Response.Refusal.throwIfRefusal(reply.text());
        } catch (AsynchronousCloseException e) {
            throw new IOException(
                    "no reply in " + REPLY_TIMEOUT.toSeconds() + " s; is the daemon stopped, or still starting?", e);
        } finally {
            answered.complete(true);
        }
    }

    public EventReader watch() throws IOException {
        return new EventReader(send(Command.Simple.WATCH));
    }

    /** Opens the stream of text frames on {@code kxo.sock}. */
    public InputStream frames() throws IOException {
        return Channels.newInputStream(SocketChannel.open(UnixDomainSocketAddress.of(folder.stream())));
    }

    /**
     * Opens the stream of boards in the kernel module's binary format, which has 16 bytes for each 4x4 board.
     *
     * @throws Failure if the daemon's games don't fit this format, or the daemon has too many readers
     */
    public InputStream packed() throws IOException {
        return Response.Refusal.throwUnlessRecords(send(Command.Simple.PACKED));
    }

    /** Sends a command, and returns the daemon's output as a stream. */
    public InputStream send(Command command) throws IOException {
        return Channels.newInputStream(connect(command));
    }

    /** Sends a command, and returns the open connection, so that the caller can send more lines. */
    @Internal
    public SocketChannel connect(Command command) throws IOException {
        boolean asGuest = readOnly || command instanceof Command.Join || (command.isForEveryone() && isReadOnly());
        Path socket = asGuest ? folder.play() : folder.control();
        SocketChannel channel;
        try {
            channel = SocketChannel.open(UnixDomainSocketAddress.of(socket));
        } catch (IOException e) {
            if (Files.notExists(socket)) {
                throw new IOException("there is no " + socket, e);
            }
            if (Files.exists(socket) && !Files.isWritable(socket)) {
                throw notAllowed(socket, e);
            }
            throw e;
        }
        try {
            channel.write(ByteBuffer.wrap((command.line() + "\n").getBytes(UTF_8)));
        } catch (IOException e) {
            // The write may fail if the daemon is full and has disconnected. The caller can still read its error reply.
        }
        return channel;
    }

    private Failure notAllowed(Path path, IOException cause) throws IOException {
        PosixFileAttributes socket = Files.readAttributes(path, PosixFileAttributes.class);
        // Advise the user to join the socket's Unix group only if that group is kxo, and never a group such as root.
        String remedy = socket.group().getName().equals("kxo")
                ? "To join the group kxo, run 'sudo usermod -aG kxo $USER' and log in again."
                : "Ask its owner, or run a daemon of your own with 'kxo --dir FOLDER'.";
        String denied = "permission denied on " + path + ", which belongs to "
                + socket.owner().getName();
        return new Failure(denied + ".\n" + remedy + " Meanwhile, 'xo-user cat' shows the games.", cause);
    }
}
