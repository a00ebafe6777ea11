package kxo.user.tools.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Oracle;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Over many played games, a review agrees with its own proofs, with the board, and with the oracle. */
class ReviewPropertiesTest {
    @ParameterizedTest
    @CsvSource({"false,negamax", "true,negamax", "false,negamax:nodes=30", "false,mcts:iterations=50"})
    void onASmallBoardEveryProofIsTrue(boolean exact, String agent) throws InterruptedException {
        Rules rules = new Rules(4, 4, 3, exact);
        Oracle oracle = new Oracle(rules);
        for (int seed = 0; seed < 30; seed++) {
            GameRecord game = played(rules, seed);
            Review review = Reviewer.review(game, AgentSpec.parse(agent), known -> {});
            assertConsistent(review);
            for (ReviewedMove move : review.moves()) {
                Position before = game.positionAfter(move.ply());
                assertThat(move.best().value()).isIn(Value.UNKNOWN, oracle.value(before));
                for (Answer score : List.of(move.played(), move.best())) {
                    int truth = Integer.signum(oracle.scoreOf(before, score.move()));
                    assertThat(score.value())
                            .isIn(Value.UNKNOWN, truth > 0 ? Value.WIN : truth < 0 ? Value.LOSS : Value.DRAW);
                }
            }
        }
    }

    /** The budgets are small, so that one search often proves what the next one can't. */
    @ParameterizedTest
    @CsvSource({
        "6,4,false,negamax:nodes=300",
        "9,5,true,negamax:nodes=300",
        "11,5,false,negamax:nodes=1000",
        "9,5,false,mcts:iterations=100"
    })
    void onALargerBoardAReviewAgreesWithItself(int size, int goal, boolean exact, String agent)
            throws InterruptedException {
        for (int seed = 0; seed < 15; seed++) {
            GameRecord game = played(new Rules(size, size, goal, exact), seed);
            assertConsistent(Reviewer.review(game, AgentSpec.parse(agent), known -> {}));
        }
    }

    /** A game of a weak player that makes one move in four at random. */
    private static GameRecord played(Rules rules, int seed) throws InterruptedException {
        Rng random = new Rng(seed);
        List<Cell> moves = new ArrayList<>();
        Position position = Position.empty(rules, Mark.O);
        try (Agent player = AgentSpec.parse("negamax:depth=1").prepare(rules).create()) {
            while (!position.outcome().isOver()) {
                List<Cell> legal = position.legalMoves();
                Cell move = random.nextInt(4) == 0
                        ? legal.get(random.nextInt(legal.size()))
                        : player.choose(position, seed).move();
                moves.add(move);
                position = position.play(move);
            }
        }
        Outcome result = position.outcome();
        return new GameRecord(
                rules, new Players("a", "b"), seed, Mark.O, moves, result, Ending.onBoard(result), Map.of(), 0);
    }

    private static void assertConsistent(Review review) {
        for (ReviewedMove move : review.moves()) {
            Position before = review.game().positionAfter(move.ply());
            String where = "move " + (move.ply() + 1) + " of " + review.game().moves() + ": " + move;
            if (move.ply() > 0) {
                assertFollows(review.moves().get(move.ply() - 1).played(), move, where);
            }
            if (move.best().value() != Value.UNKNOWN) {
                assertThat(move.played().value())
                        .as(where)
                        .isIn(noBetterThan(move.best().value()));
            }
            boolean couldHoldOut = losesAtOnce(before, move.played().move())
                    && before.legalMoves().stream().anyMatch(other -> !losesAtOnce(before, other));
            if (couldHoldOut || move.best().value() == Value.LOSS) {
                assertThat(move.verdict().isPresent()).as(where).isEqualTo(couldHoldOut);
            }
            if (move.verdict().isPresent()) {
                assertThat(move.best().move())
                        .as(where)
                        .isNotEqualTo(move.played().move());
                assertThat(losesAtOnce(before, move.best().move())).as(where).isFalse();
                assertExplained(before, move, review.explanation(move));
            }
        }
    }

    private static List<Value> noBetterThan(Value best) {
        return switch (best) {
            case LOSS -> List.of(Value.LOSS);
            case DRAW -> List.of(Value.DRAW, Value.LOSS, Value.UNKNOWN);
            case WIN, UNKNOWN -> List.of(Value.values());
        };
    }

    /** A move's value follows from the best reply. If the search missed that reply, there is no verdict. */
    private static void assertFollows(Answer previous, ReviewedMove move, String where) {
        if (previous.value() == Value.WIN
                || move.best().value() != Value.UNKNOWN
                || move.verdict().isPresent()) {
            assertThat(move.best().value()).as(where).isEqualTo(previous.value().forOpponent());
        }
    }

    private static void assertExplained(Position before, ReviewedMove mistake, Explanation why) {
        Position after = before.play(mistake.played().move());
        if (!wins(before).isEmpty()) {
            assertThat(wins(before)).contains(mistake.best().move());
            assertThat(why.sentence()).endsWith(mistake.best().move() + " wins at once.");
            return;
        }
        if (!wins(after).isEmpty()) {
            assertThat(why.sentence()).endsWith(": " + wins(after).get(0) + " wins.");
        }
        assertThat(why.sentence()).contains(why.line().get(0).toString());
        assertThat(why.marks()).isSubsetOf(before.cellsOf(why.attacker()));
        Position position = why.attacker() == mistake.side() ? before : after;
        for (Cell move : why.line()) {
            position = position.play(move);
        }
        if (why.sentence().contains("win ")) {
            assertThat(position.outcome())
                    .isNotEqualTo(Outcome.wonBy(why.attacker().other()));
        }
    }

    private static boolean losesAtOnce(Position position, Cell move) {
        return !wins(position.play(move)).isEmpty();
    }

    private static List<Cell> wins(Position position) {
        return position.legalMoves().stream()
                .filter(move -> position.play(move).outcome().winner().isPresent())
                .toList();
    }
}
