package kxo.daemon.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import kxo.base.AccountQuota;
import kxo.base.Lists;

/**
 * Limits the number of connections, so that the daemon never runs out of file descriptors. When a limit is reached, a
 * new client replaces a client of a Unix account that has more connections. If there is no such account, the new client
 * is refused. Used only on the event loop.
 *
 * <p>A <i>reader</i> is a connection that receives the games. A <i>controller</i> is a connection that sends commands.
 */
public final class Admission {
    public static final int MAX_CONTROLLERS = 1024;
    private static final int MAX_UNPRIVILEGED = 512;

    /** Descriptors for the JVM's files, the listening sockets, the record file and a connection being refused. */
    private static final int RESERVED_DESCRIPTORS = 32;

    /** The number of connections reserved for commands, so that {@code status} works however many readers connect. */
    private static final int SPARE_CONTROLLERS = 8;

    private final long maxConnections;
    private final int maxReaders;
    private final Function<Channel, Object> accountOf;
    private final AccountQuota<Channel> readers = new AccountQuota<>();

    /** The readers whose streams have ended, but who have not read their last bytes yet. The oldest is first. */
    private final Set<Channel> draining = new LinkedHashSet<>();

    /** The connections that send commands on play.sock, the socket that is open to all users. */
    private final AccountQuota<Channel> unprivileged = new AccountQuota<>();

    /** The number of controllers (connections that send commands) on control.sock. */
    private int privileged;

    /** {@code descriptors} is the process's limit on open files, minus those reserved for external agents. */
    public Admission(int maxReaders, long descriptors, Function<Channel, Object> accountOf) {
        this.accountOf = accountOf;
        maxConnections = Math.max(SPARE_CONTROLLERS + 1, descriptors - RESERVED_DESCRIPTORS);
        this.maxReaders = (int) Math.min(maxReaders, maxConnections - SPARE_CONTROLLERS);
    }

    public int maxReaders() {
        return maxReaders;
    }

    /** Counts the channel as a reader until it closes, or returns the reason for refusing it. */
    Optional<String> admitReader(Channel channel) {
        Object account = accountOf.apply(channel);
        boolean admitted = readers.size() >= maxReaders
                ? evictFor(readers, account)
                : connections() < maxConnections || evictFor(unprivileged, account) || evictFor(readers, account);
        if (!admitted) {
            return Optional.of(
                    "too many readers: the limit is " + maxReaders + "; raise --max-readers or the descriptor limit");
        }
        readers.add(channel, account);
        channel.closeFuture().addListener(closed -> {
            readers.remove(channel);
            draining.remove(channel);
        });
        closeExcessDraining();
        return Optional.empty();
    }

    /** Tries to close a connection of an account that has more connections than {@code account} has. */
    private static boolean evictFor(AccountQuota<Channel> quota, Object account) {
        List<Channel> candidates = quota.evictionCandidates(account);
        if (candidates.isEmpty()) {
            return false;
        }
        // Evict the oldest idle connection or, if none is idle, the newest connection.
        Channel evicted = candidates.stream()
                .filter(channel -> handler(channel).filter(Evictable::isIdle).isPresent())
                .findFirst()
                .orElse(Lists.last(candidates));
        quota.remove(evicted);
        String cause =
                "the daemon is full, so it closed this connection to admit an account that has fewer connections";
        handler(evicted).ifPresent(connection -> connection.evict(cause));
        return true;
    }

    private static Optional<Evictable> handler(Channel channel) {
        return Optional.ofNullable(channel.pipeline().get(Evictable.class));
    }

    /** Stops counting a reader whose stream has ended. The reader may be disconnected before it gets all its data. */
    void markDraining(Channel channel) {
        if (readers.remove(channel)) {
            draining.add(channel);
        }
    }

    private void closeExcessDraining() {
        long room = Math.min(maxReaders, maxConnections - controllers()) - readers.size();
        while (draining.size() > Math.max(0, room)) {
            Channel oldest = draining.iterator().next();
            draining.remove(oldest);
            ChannelFuture unused = oldest.close();
        }
    }

    /** Admits a connection that sends commands, or returns why it is refused. See {@link #releaseController}. */
    Optional<String> admitController(Channel channel, boolean isPrivileged) {
        // Any user can fill play.sock with connections, so leave some room for the clients of control.sock.
        boolean playSockIsFull =
                unprivileged.size() >= MAX_UNPRIVILEGED || connections() >= maxConnections - SPARE_CONTROLLERS / 2;
        if (!isPrivileged && playSockIsFull && !evictFor(unprivileged, accountOf.apply(channel))) {
            return Optional.of("too many connections to play.sock that have yet to watch or join; close some");
        }
        long room = Math.min(MAX_CONTROLLERS, maxConnections - readers.size());
        if (controllers() >= room) {
            return Optional.of("too many control connections: the limit is " + room + "; close some");
        }
        if (isPrivileged) {
            privileged++;
        } else {
            unprivileged.add(channel, accountOf.apply(channel));
        }
        closeExcessDraining();
        return Optional.empty();
    }

    void releaseController(Channel channel, boolean isPrivileged) {
        if (isPrivileged) {
            privileged--;
        } else {
            unprivileged.remove(channel);
        }
    }

    private int controllers() {
        return privileged + unprivileged.size();
    }

    private int connections() {
        return readers.size() + controllers();
    }
}
