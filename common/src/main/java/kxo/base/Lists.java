package kxo.base;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Utility methods that derive one list from another. */
public final class Lists {
    private Lists() {}

    /** Returns a view of {@code source} that applies {@code mapper} each time an element is read. Nothing is cached. */
    public static <A, B> List<B> mapped(List<A> source, Function<A, B> mapper) {
        return new AbstractList<>() {
            @Override
            public B get(int index) {
                return mapper.apply(source.get(index));
            }

            @Override
            public int size() {
                return source.size();
            }
        };
    }

    public static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
