package kxo.base;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The holders of some limited kind of place, by Unix account. When the places run out, the account that has the most gives
 * one up, so no account can keep another out.
 */
public final class AccountQuota<T> {
    private final Map<T, Object> accounts = new HashMap<>();
    private final Map<Object, Set<T>> byAccount = new LinkedHashMap<>();

    public int size() {
        return accounts.size();
    }

    public void add(T holder, Object account) {
        accounts.put(holder, account);
        byAccount.computeIfAbsent(account, unused -> new LinkedHashSet<>()).add(holder);
    }

    /** Returns whether the holder had a place. */
    public boolean remove(T holder) {
        Object account = accounts.remove(holder);
        if (account == null) {
            return false;
        }
        Objects.requireNonNull(byAccount.get(account)).remove(holder);
        byAccount.remove(account, Set.of());
        return true;
    }

    /** The holders of the accounts that have the most places. Within an account, the oldest holder is first. */
    public List<T> ofLargestAccounts() {
        int most = most();
        return byAccount.values().stream()
                .filter(holders -> holders.size() == most)
                .flatMap(Set::stream)
                .toList();
    }

    /** The holders of whom one must make room for this account. There are none if no other account has more places. */
    public List<T> evictionCandidates(Object account) {
        return byAccount.getOrDefault(account, Set.of()).size() < most() ? ofLargestAccounts() : List.of();
    }

    private int most() {
        return byAccount.values().stream().mapToInt(Set::size).max().orElse(0);
    }
}
