package kxo.user.tools.analysis;

import java.util.Comparator;
import java.util.List;
import kxo.ai.Answer;
import kxo.base.Lists;
import kxo.game.Cell;
import kxo.game.Outcome;
import kxo.game.Rules;
import kxo.game.Value;
import kxo.user.viewer.board.Numbers;

/** Compares, converts and describes scores. A score is an {@link Answer}: a move and its value for the mover. */
public final class Scores {
    /** Sorts moves from best to worst. A quicker win and a slower loss are better. */
    public static final Comparator<Answer> BEST_FIRST =
            Comparator.comparingDouble(Scores::rank).reversed();

    private Scores() {}

    private static double rank(Answer score) {
        int plies = score.plies() == 0 ? Rules.MAX_CELLS : score.plies();
        return switch (score.value()) {
            case WIN -> 2 + Rules.MAX_CELLS - plies;
            // Rank a proven draw just above an unproven move that is estimated at 50%.
            case DRAW -> Math.nextUp(0.5);
            case LOSS -> plies - Rules.MAX_CELLS - 1;
            case UNKNOWN -> expected(score);
        };
    }

    public static double expected(Answer score) {
        return score.estimate().orElseThrow();
    }

    public static Answer ofFinalMove(Cell move, Outcome outcome) {
        return Answer.searched(List.of(move), outcome == Outcome.DRAW ? Value.DRAW : Value.WIN, 0, 0)
                .reaching(1, 1);
    }

    public static Answer fromBestReply(Cell move, Answer reply) {
        List<Cell> line = Lists.concat(List.of(move), reply.line());
        return Answer.searched(line, reply.value().forOpponent(), 1 - expected(reply), reply.nodes())
                .reaching(reply.depth() + 1, reply.plies() == 0 ? 0 : reply.plies() + 1);
    }

    /** Returns the score of the opponent's best reply, which is the second move in {@code proven}'s line of play. */
    public static Answer ofExpectedReply(Answer proven) {
        List<Cell> line = proven.line().subList(1, proven.line().size());
        return Answer.searched(line, proven.value().forOpponent(), 0, proven.nodes())
                .reaching(Math.max(0, proven.depth() - 1), Math.max(0, proven.plies() - 1));
    }

    /** Marks a move as a proven loss. Use this when every move is known to lose within {@code plies} plies. */
    public static Answer asProvenLoss(Answer move, int plies) {
        Answer lost = Answer.searched(List.of(move.move()), Value.LOSS, 0, move.nodes());
        return move.value() == Value.LOSS ? move : lost.reaching(move.depth(), plies);
    }

    public static boolean losesAtOnce(Answer move) {
        return move.value() == Value.LOSS && move.plies() == 2;
    }

    /** Returns what the score of one move says about the whole position. */
    public static Answer ofPosition(Answer move) {
        // One winning move proves a win. Any other score proves nothing, because a better move may exist.
        return move.value() == Value.WIN
                ? move
                : Answer.searched(move.line(), Value.UNKNOWN, expected(move), move.nodes())
                        .reaching(move.depth(), 0);
    }

    /** Returns a text such as "win in 5", "draw" or "62%", or an empty string if the agent gave no score. */
    public static String describe(Answer score) {
        if (score.value() != Value.UNKNOWN) {
            return score.value() + (score.plies() == 0 ? "" : " in " + score.plies());
        }
        return score.estimate().isPresent() ? Numbers.percent(expected(score)) : "";
    }
}
