package kxo.user.tools.review;

import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import kxo.ai.Answer;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Value;
import kxo.json.Decimals;
import kxo.json.Omissible;
import kxo.user.tools.analysis.Scores;
import kxo.user.viewer.board.ScoreGraph;

/**
 * The result of reviewing a game with a {@link Reviewer}, and the sentences that report the result.
 *
 * @param losingMove the loser's decisive mistake, or empty if no single move decided the game
 * @param depths the depths, in plies, of the searches that ended without a proof
 */
public record Review(
        GameRecord game,
        List<ReviewedMove> moves,
        Optional<ReviewedMove> losingMove,
        String agent,
        IntSummaryStatistics depths) {
    /** A side is reported as lost from the start if its expected score (0 to 1) never reached this value. */
    private static final double LOST_SCORE = 0.1;

    /** One reviewed move in the output of {@code --to jsonl}. The scores are from the view of the side that moved. */
    record Entry(
            int ply,
            Cell move,
            Value value,
            @Decimals(3) double estimate,
            @Omissible String verdict,
            @Omissible Optional<Cell> better,
            @Omissible @Decimals(3) OptionalDouble betterEstimate,
            @Omissible boolean lostHere) {}

    List<Entry> entries() {
        return moves.stream()
                .map(move -> new Entry(
                        move.ply() + 1,
                        move.played().move(),
                        move.played().value(),
                        Scores.expected(move.played()),
                        move.verdict().map(Object::toString).orElse(""),
                        move.verdict().map(verdict -> move.best().move()),
                        move.isMistake() ? move.best().estimate() : OptionalDouble.empty(),
                        losingMove.equals(Optional.of(move))))
                .toList();
    }

    List<ReviewedMove> mistakes() {
        return moves.stream().filter(ReviewedMove::isMistake).toList();
    }

    /** Returns the graph of both sides' expected scores. {@code shown} is the index of the move to point at, if any. */
    ScoreGraph graph(OptionalInt shown) {
        Map<Mark, List<Double>> scores = new EnumMap<>(Mark.class);
        for (Mark side : Mark.values()) {
            scores.put(side, Lists.mapped(moves, move -> move.expectedBy(side)));
        }
        Map<Integer, Mark> marks = mistakes().stream().collect(Collectors.toMap(ReviewedMove::ply, ReviewedMove::side));
        return new ScoreGraph(scores, moves.size(), marks, shown);
    }

    Explanation explanation(ReviewedMove mistake) {
        return Explanation.of(game.positionAfter(mistake.ply()), mistake);
    }

    String remark(ReviewedMove mistake) {
        return mistake.remark() + ". " + explanation(mistake).sentence();
    }

    /** Returns a sentence that names the losing move or says why there is none. Empty if the game has no loser. */
    public Optional<String> conclusion() {
        if (losingMove.isEmpty()) {
            return game.result().winner().map(winner -> noLosingMove(winner.other()));
        }
        ReviewedMove move = losingMove.get();
        String where = move.isProvenMistake() ? "Where it was lost: " : "Where it was likely lost: ";
        return Optional.of(where + move.describe() + ". " + explanation(move).sentence());
    }

    private String noLosingMove(Mark loser) {
        List<ReviewedMove> own = moves.stream()
                .filter(move -> move.side() == loser && move.ply() >= game.opening())
                .toList();
        if (own.isEmpty()) {
            return loser + " lost without a move of its own.";
        }
        String beginning = game.opening() > 0 ? "the opening" : "the start";
        if (own.stream().allMatch(move -> move.best().value() == Value.LOSS)) {
            return "No move lost the game: " + loser + " was lost from " + beginning + ", against best play.";
        }
        if (own.stream().allMatch(move -> Scores.expected(move.best()) < LOST_SCORE)) {
            return "No move stands out: " + loser + " was likely lost from " + beginning + ".";
        }
        Answer last = Lists.last(own).played();
        return game.forfeited()
                ? "The game ended by forfeit or resignation, and " + loser + "'s last move scored "
                        + Scores.describe(last) + "."
                : "No single move stands out: " + loser + "'s position got worse step by step.";
    }

    /** Returns sentences that say how many mistakes were found and how deeply the agent searched. */
    String coverage() {
        long proven = mistakes().stream().filter(ReviewedMove::isProvenMistake).count();
        long provenPositions = moves.stream()
                .filter(move -> move.best().value() != Value.UNKNOWN)
                .count();
        String found = "Mistakes found: " + proven + " proven, " + (mistakes().size() - proven) + " likely. "
                + Text.escape(agent) + " proved ";
        if (provenPositions == moves.size()) {
            return found + "every position.";
        }
        String reach = depths.getCount() == 0
                ? "only estimated the rest"
                : "looked about " + Text.count(Math.round(depths.getAverage()), "move") + " ahead in the rest";
        return found + provenPositions + " of " + Text.count(moves.size(), "position") + " and " + reach
                + ", so there may be more mistakes.";
    }
}
