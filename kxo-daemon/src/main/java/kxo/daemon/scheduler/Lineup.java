package kxo.daemon.scheduler;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.game.Mark;

/**
 * The list of agents that may play O, and the list that may play X. Each board gets a fixed pair from the two lists,
 * and every possible pair gets a board before any pair is repeated.
 *
 * @param drawn if true, boards have no fixed pairs. Each game draws its agents at random, as in the kernel module
 */
public record Lineup<A>(List<A> noughts, List<A> crosses, boolean drawn) {
    /** Returns the agents that may play one side of a board. The first board has the index 0. */
    public List<A> choices(int board, Mark side) {
        if (drawn) {
            return side == Mark.O ? noughts : crosses;
        }
        // To reach every pair, shift X's list by one place whenever the pairs would repeat. For example, if O's list is
        // (a, b) and X's list is (c, d), the boards get a-c and b-d, and then a-d and b-c.
        BigInteger gcd = BigInteger.valueOf(noughts.size()).gcd(BigInteger.valueOf(crosses.size()));
        int period = noughts.size() * crosses.size() / gcd.intValue();
        int shifted = board + board / period;
        return List.of(side == Mark.O ? noughts.get(board % noughts.size()) : crosses.get(shifted % crosses.size()));
    }

    /** Returns the largest number of agents matching {@code kind} that can play at once on this many boards. */
    public long maxConcurrent(int boards, Predicate<A> kind) {
        return IntStream.range(0, boards)
                .boxed()
                .flatMap(board -> Stream.of(choices(board, Mark.O), choices(board, Mark.X)))
                .filter(choices -> choices.stream().anyMatch(kind))
                .count();
    }

    public Stream<A> all() {
        return Stream.concat(noughts.stream(), crosses.stream());
    }

    public <B> Lineup<B> map(Function<A, B> change) {
        List<B> forO = noughts.stream().map(change).toList();
        return new Lineup<>(forO, crosses.stream().map(change).toList(), drawn);
    }
}
