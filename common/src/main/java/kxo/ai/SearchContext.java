package kxo.ai;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a search works with: a clock, and whatever earlier searches have kept, such as tables. Building those costs more
 * than a small search does. One thread uses a context at a time.
 */
public final class SearchContext {

    private final LongSupplier clock;
    private final List<SearchContext> helpers = new ArrayList<>();

    private final Map<Class<?>, Object> kept = new HashMap<>();

    public SearchContext() {
        this(System::nanoTime);
    }

    public SearchContext(LongSupplier nanoClock) {
        clock = nanoClock;
    }

    /** Starts the clock for one search. */
    public Budget start(Limits limits) {
        return new Budget(limits, clock);
    }

    /** This context's one object of a type, which is made at its first use. */
    public <T> T getOrCreate(Class<T> type, Supplier<T> create) {
        return type.cast(kept.computeIfAbsent(type, unused -> create.get()));
    }

    /** One context for each worker of a search on several threads. The first is this context. */
    public List<SearchContext> forWorkers(int count) {
        while (helpers.size() < count - 1) {
            helpers.add(new SearchContext(clock));
        }
        return Stream.concat(Stream.of(this), helpers.stream()).limit(count).toList();
    }

    /** Drops all that is kept, for when memory is short. */
    public void clear() {
        helpers.clear();
        kept.clear();
    }
}
