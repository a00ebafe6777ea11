package kxo.base;

import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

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
        return concat(list, List.of(last));
    }

    public static String join(List<?> list, String separator) {
        return String.join(separator, mapped(list, Object::toString));
    }

    public static <T> List<T> concat(Collection<? extends T> first, Collection<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }

    public static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }
}
