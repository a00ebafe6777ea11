package kxo.daemon.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import kxo.base.AccountQuota;

/**
 * Counts the connections and keeps them within limits, so that the descriptors never run out. At a limit, a client takes
 * the place of a client whose account has more places. Failing that, it is refused with a reason.
 */
public final class Admission {
    public static final int MAX_CONTROLLERS = 1024;
    private static final int MAX_UNPRIVILEGED = 512;

    /** For the JVM's own files, the listening sockets, the record, and a connection that is being refused. */
    private static final int RESERVED_DESCRIPTORS = 32;

    /** Kept free of readers, so that a full daemon can still be asked about it. */
    private static final int SPARE_CONTROLLERS = 8;

    private final long maxConnections;
    private final int maxReaders;
    private final Function<Channel, Object> accountOf;
    private final AccountQuota<Channel> readers = new AccountQuota<>();

    /** Readers whose streams have ended, but who have not read the last bytes yet. The oldest is first. */
    private final Set<Channel> lingering = new LinkedHashSet<>();

    /** The control connections that came by play.sock. */
    private final AccountQuota<Channel> unprivileged = new AccountQuota<>();

    /** The control connections that came by control.sock. */
    private int privileged;

    /** {@code descriptors} is what the process may have open, less what its outside engines take. */
    public Admission(int maxReaders, long descriptors, Function<Channel, Object> accountOf) {
        this.accountOf = accountOf;
        maxConnections = Math.max(SPARE_CONTROLLERS + 1, descriptors - RESERVED_DESCRIPTORS);
        this.maxReaders = (int) Math.min(maxReaders, maxConnections - SPARE_CONTROLLERS);
    }

    public int maxReaders() {
        return maxReaders;
    }

    /** Counts the channel as a reader until it closes, or says why not. */
    Optional<String> admitReader(Channel channel) {
        Object account = accountOf.apply(channel);
        boolean admitted = readers.size() >= maxReaders
                ? makeRoom(readers, account)
                : connections() < maxConnections || makeRoom(unprivileged, account) || makeRoom(readers, account);
        if (!admitted) {
            return Optional.of(
                    "too many readers: the limit is " + maxReaders + "; raise --max-readers or the descriptor limit");
        }
        readers.add(channel, account);
        channel.closeFuture().addListener(closed -> {
            readers.remove(channel);
            lingering.remove(channel);
        });
        evictLingering();
        return Optional.empty();
    }

    /** Frees a place for this account, if another has more. The oldest idle connection goes, or else the newest connection. */
    private static boolean makeRoom(AccountQuota<Channel> places, Object account) {
        List<Channel> candidates = places.evictionCandidates(account);
        if (candidates.isEmpty()) {
            return false;
        }
        Channel evicted = candidates.stream()
                .filter(channel -> occupant(channel).filter(Evictable::isIdle).isPresent())
                .findFirst()
                .orElse(candidates.get(candidates.size() - 1));
        places.remove(evicted);
        occupant(evicted)
                .ifPresent(occupant -> occupant.evict(
                        "the daemon is full, so this connection's place went to an account that has fewer"));
        return true;
    }

    private static Optional<Evictable> occupant(Channel channel) {
        return Optional.ofNullable(channel.pipeline().get(Evictable.class));
    }

    /** Frees a reader's place. Its connection stays open until that place is needed. */
    void linger(Channel channel) {
        if (readers.remove(channel)) {
            lingering.add(channel);
        }
    }

    private void evictLingering() {
        long room = Math.min(maxReaders, maxConnections - controllers()) - readers.size();
        while (lingering.size() > Math.max(0, room)) {
            Channel oldest = lingering.iterator().next();
            lingering.remove(oldest);
            ChannelFuture unused = oldest.close();
        }
    }

    /** Counts a control connection until {@link #releaseController}, or says why not. */
    Optional<String> admitController(Channel channel, boolean isPrivileged) {
        // Anyone can fill play.sock, and that must leave room on control.sock.
        boolean playSockIsFull =
                unprivileged.size() >= MAX_UNPRIVILEGED || connections() >= maxConnections - SPARE_CONTROLLERS / 2;
        if (!isPrivileged && playSockIsFull && !makeRoom(unprivileged, accountOf.apply(channel))) {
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
        evictLingering();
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
