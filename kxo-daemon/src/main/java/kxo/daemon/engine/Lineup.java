package kxo.daemon.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.game.Mark;

/** The agents that play O and those that play X. The boards take every pairing of the two lists before any pairing repeats. */
public record Lineup<A>(List<A> noughts, List<A> crosses) {
    /**
     * The agent for one side of a board, counted from zero. The first boards pair the lists in the order typed: a, b against
     * c, d gives a-c and b-d. Where those pairs would repeat, X's list shifts by one, which gives a-d and b-c.
     */
    public A agent(int board, Mark side) {
        int common = BigInteger.valueOf(noughts.size())
                .gcd(BigInteger.valueOf(crosses.size()))
                .intValue();
        int period = noughts.size() * crosses.size() / common;
        return side == Mark.O
                ? noughts.get(board % noughts.size())
                : crosses.get((board + board / period) % crosses.size());
    }

    /** The agents that get a seat on this many boards, some of them more than once. */
    public List<A> seated(int boards) {
        return IntStream.range(0, boards)
                .boxed()
                .flatMap(board -> Stream.of(agent(board, Mark.O), agent(board, Mark.X)))
                .toList();
    }

    public Stream<A> all() {
        return Stream.concat(noughts.stream(), crosses.stream());
    }

    public <B> Lineup<B> map(Function<A, B> change) {
        return new Lineup<>(
                noughts.stream().map(change).toList(),
                crosses.stream().map(change).toList());
    }
}
