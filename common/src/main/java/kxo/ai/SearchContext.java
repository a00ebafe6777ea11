package kxo.ai;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The resources that a search uses: a clock, and objects that are reused between searches, such as transposition
 * tables. Allocating those objects would cost more than a small search. Only one thread may use a context at a time.
 */
public final class SearchContext {
    private final LongSupplier clock;
    private final List<SearchContext> helpers = new ArrayList<>();
    private final Map<Class<?>, Object> cache = new HashMap<>();

    public SearchContext() {
        this(System::nanoTime);
    }

    public SearchContext(LongSupplier nanoClock) {
        clock = nanoClock;
    }

    public Budget start(Limits limits) {
        return new Budget(limits, clock);
    }

    /** Returns this context's single instance of {@code type}, and creates the instance on first use. */
    public <T> T getOrCreate(Class<T> type, Supplier<T> create) {
        return type.cast(cache.computeIfAbsent(type, unused -> create.get()));
    }

    /** Returns one context for each worker of a parallel search. The first element is this context. */
    public List<SearchContext> forWorkers(int count) {
        while (helpers.size() < count - 1) {
            helpers.add(new SearchContext(clock));
        }
        return Stream.concat(Stream.of(this), helpers.stream()).limit(count).toList();
    }

    /** Discards all cached objects, to free memory after an {@link OutOfMemoryError}. */
    public void clear() {
        helpers.clear();
        cache.clear();
    }
}
