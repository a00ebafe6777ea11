package kxo.ai.pattern.tuning;

import java.util.Optional;
import java.util.StringJoiner;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;

/**
 * Prints games of negamax against itself, one a line, as {@link TrainingGame} reads them. They start from random
 * openings, anywhere on the board, that the search finds roughly even.
 *
 * <p>Arguments: games, nodes a move, seed.
 */
public final class SelfPlay {
    static final Rules RULES = Rules.of(15, 15);
    private static final int MAX_PLIES = 130;
    private static final double EVEN = 0.2;

    /**
     * A side whose expected score is above this value plays more random moves. That evens the game, and produces
     * positions that good play avoids.
     */
    private static final double AHEAD = 0.75;

    private static final int STRAY_PERCENT = 2;
    private static final int STRAY_PERCENT_AHEAD = 10;

    private final Agent agent;
    private final Rng random;
    private final SearchContext context = new SearchContext();

    private SelfPlay(long nodes, long seed) {
        agent = AgentSpec.parse("negamax:nodes=" + nodes).prepare(RULES).create();
        random = new Rng(seed);
    }

    public static void main(String[] args) throws InterruptedException {
        SelfPlay games = new SelfPlay(Long.parseLong(args[1]), Long.parseLong(args[2]));
        for (int left = Integer.parseInt(args[0]); left > 0; ) {
            Optional<String> game = games.play();
            game.ifPresent(System.out::println);
            left -= game.isPresent() ? 1 : 0;
        }
    }

    /** Plays a game until its result is proven. Returns empty if the opening clearly favours one side. */
    private Optional<String> play() throws InterruptedException {
        StringJoiner line = new StringJoiner(" ");
        Position position = Position.empty(RULES, Mark.O);
        int opening = 2 + random.nextInt(7);
        for (Cell move : BalancedBook.cluster(opening, random)) {
            line.add(move.toString());
            position = position.play(move);
        }
        while (!position.outcome().isOver() && position.plies() < MAX_PLIES) {
            Answer answer = agent.search(
                    new SearchRequest(position, random.nextLong()).withPurpose(SearchRequest.Purpose.SERIES), context);
            double estimate = answer.estimate().orElseThrow();
            if (position.plies() == opening && Math.abs(estimate - 0.5) > EVEN) {
                return Optional.empty();
            }
            boolean proven = answer.value() != Value.UNKNOWN;
            boolean strays = !proven && random.nextInt(100) < (estimate > AHEAD ? STRAY_PERCENT_AHEAD : STRAY_PERCENT);
            Cell move = strays ? BalancedBook.near(answer.move(), 2, position, random) : answer.move();
            line.add(move + ":" + Text.decimal(estimate, 3) + ":" + answer.move());
            if (proven) {
                break;
            }
            position = position.play(move);
        }
        return Optional.of(line.toString());
    }
}
