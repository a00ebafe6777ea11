package kxo.daemon.net;

import io.netty.channel.Channel;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The connections of one kind, by Unix account, so that no account can keep another out. */
final class Places {
    private final Map<Channel, Object> accounts = new HashMap<>();

    /** Each account's connections, oldest first. */
    private final Map<Object, Set<Channel>> byAccount = new HashMap<>();

    int size() {
        return accounts.size();
    }

    void add(Channel channel, Object account) {
        accounts.put(channel, account);
        byAccount.computeIfAbsent(account, unused -> new LinkedHashSet<>()).add(channel);
    }

    boolean remove(Channel channel) {
        Object account = accounts.remove(channel);
        return account != null && Objects.requireNonNull(byAccount.get(account)).remove(channel);
    }

    /**
     * Frees a place of the account that has the most, if that is more than {@code account} has. The oldest idle connection
     * goes, or else the newest connection. Returns whether a place was freed.
     */
    boolean makeRoomFor(Object account) {
        Set<Channel> most = byAccount.values().stream()
                .max(Comparator.comparingInt(Set::size))
                .orElse(Set.of());
        if (most.size() <= byAccount.getOrDefault(account, Set.of()).size()) {
            return false;
        }
        Channel evicted = most.stream()
                .filter(channel -> occupant(channel).filter(Occupant::isIdle).isPresent())
                .findFirst()
                .or(() -> most.stream().reduce((older, newer) -> newer))
                .orElseThrow();
        remove(evicted);
        occupant(evicted)
                .ifPresent(occupant -> occupant.evict(
                        "the daemon is full, so this connection's place went to an account that has fewer"));
        return true;
    }

    private static Optional<Occupant> occupant(Channel channel) {
        return Optional.ofNullable(channel.pipeline().get(Occupant.class));
    }
}
