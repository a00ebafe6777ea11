package kxo.base;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Shares a limited resource, such as connections, fairly among Unix accounts. When the resource runs out, the caller
 * evicts an item of the account that has the most items, so no account can lock another account out.
 */
public final class AccountQuota<T> {
    private final Map<T, Object> accounts = new HashMap<>();
    private final Map<Object, Set<T>> byAccount = new LinkedHashMap<>();

    public int size() {
        return accounts.size();
    }

    public void add(T item, Object account) {
        accounts.put(item, account);
        byAccount.computeIfAbsent(account, unused -> new LinkedHashSet<>()).add(item);
    }

    public boolean remove(T item) {
        Object account = accounts.remove(item);
        if (account == null) {
            return false;
        }
        Objects.requireNonNull(byAccount.get(account)).remove(item);
        byAccount.remove(account, Set.of());
        return true;
    }

    /** Returns the items of the accounts that have the most items. Each account's oldest item comes first. */
    public List<T> ofLargestAccounts() {
        int largest = largestCount();
        return byAccount.values().stream()
                .filter(items -> items.size() == largest)
                .flatMap(Set::stream)
                .toList();
    }

    /** Returns the items that may be evicted to admit a new item of this account. */
    public List<T> evictionCandidates(Object account) {
        // An account may only evict the items of an account that has more items.
        return byAccount.getOrDefault(account, Set.of()).size() < largestCount() ? ofLargestAccounts() : List.of();
    }

    private int largestCount() {
        return byAccount.values().stream().mapToInt(Set::size).max().orElse(0);
    }
}
