package kxo.daemon.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.game.Mark;

/** The agents for each side. The boards take every pairing of the two lists in turn. */
public record Lineup(List<AgentFactory> noughts, List<AgentFactory> crosses) {
    /** The agent for one side of a board, counted from zero. */
    public AgentFactory agent(int board, Mark side) {
        List<AgentFactory> agents = side == Mark.O ? noughts : crosses;
        return agents.get(index(board, side, noughts.size(), crosses.size()));
    }

    /** The agents that get a seat on this many boards, some of them more than once. */
    List<AgentFactory> seated(int boards) {
        return IntStream.range(0, boards)
                .boxed()
                .flatMap(board -> Stream.of(agent(board, Mark.O), agent(board, Mark.X)))
                .toList();
    }

    /**
     * Both lists advance together, so that the first boards pair them as they were typed. When that would repeat,
     * X's list slips by one.
     */
    public static int index(int board, Mark side, int noughts, int crosses) {
        int period = noughts
                * crosses
                / BigInteger.valueOf(noughts).gcd(BigInteger.valueOf(crosses)).intValue();
        return side == Mark.O ? board % noughts : (board + board / period) % crosses;
    }
}
