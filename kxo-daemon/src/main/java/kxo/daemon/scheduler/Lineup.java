package kxo.daemon.scheduler;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.game.Mark;

/**
 * The agents that play O and those that play X. The boards take every pairing of the two lists before any pairing repeats.
 *
 * @param drawn whether each game draws its two agents from the lists instead, as the kernel module's games do
 */
public record Lineup<A>(List<A> noughts, List<A> crosses, boolean drawn) {
    /**
     * The agent for one side of a board, counted from zero. The first boards pair the lists in the order typed: a, b against
     * c, d gives a-c and b-d. Where those pairs would repeat, X's list shifts by one, which gives a-d and b-c.
     */
    private A agent(int board, Mark side) {
        int common = BigInteger.valueOf(noughts.size())
                .gcd(BigInteger.valueOf(crosses.size()))
                .intValue();
        int period = noughts.size() * crosses.size() / common;
        return side == Mark.O
                ? noughts.get(board % noughts.size())
                : crosses.get((board + board / period) % crosses.size());
    }

    /** The agents that may play one side of a board, counted from zero. */
    public List<A> choices(int board, Mark side) {
        return !drawn ? List.of(agent(board, side)) : side == Mark.O ? noughts : crosses;
    }

    /** How many of the seats at this many boards may go to agents of one kind at once. */
    public long mostSeats(int boards, Predicate<A> kind) {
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
        return new Lineup<>(
                noughts.stream().map(change).toList(),
                crosses.stream().map(change).toList(),
                drawn);
    }
}
