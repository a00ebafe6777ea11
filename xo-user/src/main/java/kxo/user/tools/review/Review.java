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
 * What a {@link Reviewer} found in a game, and the sentences that report it.
 *
 * @param losingMove the move after which the loser was lost, if one stands out
 * @param depths the depths of the searches that ended without a proof
 */
public record Review(
        GameRecord game,
        List<ReviewedMove> moves,
        Optional<ReviewedMove> losingMove,
        String agent,
        IntSummaryStatistics depths) {
    /** A side whose expected score was always below this is taken to have been lost from the start. */
    private static final double HOPELESS = 0.1;

    /** A move as {@code --to jsonl} has it. The figures are for the side that played it. */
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
                        move.verdict().isPresent() ? move.best().estimate() : OptionalDouble.empty(),
                        losingMove.equals(Optional.of(move))))
                .toList();
    }

    public List<ReviewedMove> mistakes() {
        return moves.stream().filter(move -> move.verdict().isPresent()).toList();
    }

    /** {@code shown} is the number of moves on the board, if the graph is to point at it. */
    public ScoreGraph graph(OptionalInt shown) {
        Map<Mark, List<Double>> scores = new EnumMap<>(Mark.class);
        for (Mark side : Mark.values()) {
            scores.put(
                    side,
                    moves.stream()
                            .map(move -> move.side() == side
                                    ? Scores.expected(move.played())
                                    : 1 - Scores.expected(move.played()))
                            .toList());
        }
        return new ScoreGraph(
                scores,
                moves.size(),
                mistakes().stream().collect(Collectors.toMap(ReviewedMove::ply, ReviewedMove::side)),
                shown);
    }

    Explanation explanation(ReviewedMove mistake) {
        return Explanation.of(game.positionAfter(mistake.ply()), mistake);
    }

    /** A mistake's description, and its reason. */
    String remark(ReviewedMove mistake) {
        return mistake.remark() + ". " + explanation(mistake).sentence();
    }

    /** Where the game was lost, or why no move can be named. Nothing for a game without a loser. */
    public Optional<String> conclusion() {
        return game.result()
                .winner()
                .map(winner -> losingMove
                        .map(move -> (move.isProvenMistake() ? "Where it was lost: " : "Where it was likely lost: ")
                                + move.describe() + ". " + explanation(move).sentence())
                        .orElseGet(() -> noLosingMove(winner.other())));
    }

    private String noLosingMove(Mark loser) {
        List<ReviewedMove> own = moves.stream()
                .filter(move -> move.side() == loser && move.ply() >= game.opening())
                .toList();
        if (own.isEmpty()) {
            return loser + " lost without a move of its own.";
        }
        String outset = game.opening() > 0 ? "the opening" : "the start";
        if (own.stream().allMatch(move -> move.best().value() == Value.LOSS)) {
            return "No move lost it: " + loser + " was lost from " + outset + ", against best play.";
        }
        if (own.stream().allMatch(move -> Scores.expected(move.best()) < HOPELESS)) {
            return "No move stands out: " + loser + " was likely lost from " + outset + ".";
        }
        Answer last = own.get(own.size() - 1).played();
        return game.forfeited()
                ? "It ended off the board, and " + loser + "'s last move scored " + Scores.describe(last) + "."
                : "No one move stands out: " + loser + "'s position sank step by step.";
    }

    /** How many mistakes were found, and how far the search looked for them. */
    public String extent() {
        long proven = mistakes().stream().filter(ReviewedMove::isProvenMistake).count();
        long provenPositions = moves.stream()
                .filter(move -> move.best().value() != Value.UNKNOWN)
                .count();
        String found = "Mistakes found: " + proven + " proven, " + (mistakes().size() - proven) + " likely. "
                + Text.plain(agent) + " proved ";
        if (provenPositions == moves.size()) {
            return found + "every position.";
        }
        String reach = depths.getCount() == 0
                ? "only estimated the rest"
                : "looked about " + Text.count(Math.round(depths.getAverage()), "move") + " ahead in the rest";
        return found + provenPositions + " of " + Text.count(moves.size(), "position") + " and " + reach
                + ", so it can miss more.";
    }
}
