package kxo.user.review;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import kxo.ai.Answer;
import kxo.ai.catalog.AgentSpec;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;

/**
 * Scores every move of a game, and finds the mistakes. It works from the last move backwards, so that proofs found late
 * in the game help the searches of earlier positions.
 */
public final class Reviewer {
    /** On boards with more cells, games are long and nodes are slow, so the default agent gets fewer nodes. */
    private static final int LARGE_CELLS = 64;

    /** A move that costs this much of the expected score is a likely mistake. */
    private static final double MISTAKE = 0.15;

    /** A move that costs less than this is no mistake, even if it was the worst move of the game. */
    private static final double NOISE = 0.02;

    /** Missing a proven win is a mistake, unless the win took more moves than this and the game still looks won. */
    private static final int SHORT_WIN_PLIES = 15;

    /** A side that expects this much is still in the game. */
    private static final double IN_THE_GAME = 0.4;

    /** How many suggested moves may turn out to lose as well, before the search for a better move gives up. */
    private static final int MAX_SUGGESTIONS = 4;

    private final GameRecord game;
    private final Analyst analyst;
    private final IntSummaryStatistics depths = new IntSummaryStatistics();

    private Reviewer(GameRecord game, Analyst analyst) {
        this.game = game;
        this.analyst = analyst;
    }

    /** An agent that reviews a game of 60 moves in about ten seconds. */
    public static AgentSpec defaultAgent(Rules rules) {
        return AgentSpec.parse(rules.cells() > LARGE_CELLS ? "negamax:nodes=100000" : "negamax");
    }

    /** {@code progress} is told how many moves are done. */
    public static Review review(GameRecord game, AgentSpec agent, IntConsumer progress) throws InterruptedException {
        try (Analyst analyst = Analyst.of(agent, game.rules())) {
            return new Reviewer(game, analyst).run(progress);
        }
    }

    private Review run(IntConsumer progress) throws InterruptedException {
        Deque<Judgement> scored = new ArrayDeque<>();
        for (int ply = game.moves().size() - 1; ply >= 0; ply--) {
            Position position = game.positionAfter(ply);
            Cell move = game.moves().get(ply);
            Answer played = scored.isEmpty()
                    ? analyst.scoreOf(position, move)
                    : Scores.before(move, scored.getFirst().best());
            scored.addFirst(
                    new Judgement(ply, position.turn(), played, bestAlternative(position, played), Optional.empty()));
            progress.accept(scored.size());
        }
        List<Judgement> moves = new ArrayList<>();
        scored.forEach(move -> moves.add(judged(withProofs(move, moves))));
        Optional<Judgement> losing = game.result().winner().flatMap(winner -> losingMove(moves, winner.other()));
        losing.ifPresent(move -> moves.set(move.ply(), move));
        return new Review(game, moves, losing, analyst.name(), depths);
    }

    private Answer bestAlternative(Position position, Answer played) throws InterruptedException {
        if (played.value() == Value.WIN) {
            return played;
        }
        Answer best = search(position);
        // A better move is searched as far as the played one was. If it loses too, the next search knows that.
        for (int tries = 0; tries < MAX_SUGGESTIONS && isUnprovenImprovement(best, played); tries++) {
            Answer checked = analyst.scoreOf(position, best.move());
            if (checked.value() != Value.LOSS) {
                return Scores.ofPosition(Scores.BEST_FIRST.compare(checked, played) < 0 ? checked : played);
            }
            best = search(position);
        }
        if (best.value() != Value.UNKNOWN) {
            return best;
        }
        boolean noBetter = best.move().equals(played.move())
                || isUnprovenImprovement(best, played)
                || Scores.BEST_FIRST.compare(played, best) < 0;
        return noBetter ? Scores.ofPosition(played) : best;
    }

    private Answer search(Position position) throws InterruptedException {
        Answer best = analyst.best(position);
        if (best.value() == Value.UNKNOWN && best.depth() > 0) {
            depths.accept(best.depth());
        }
        return best;
    }

    private static boolean isUnprovenImprovement(Answer best, Answer played) {
        return best.value() == Value.UNKNOWN
                && !best.move().equals(played.move())
                && (played.value() == Value.LOSS || Scores.expected(best) - Scores.expected(played) >= NOISE);
    }

    /**
     * Carries proofs forwards. Later moves were searched first, before the proof of an earlier position was known. For
     * example, every reply to a move that is proven to win must lose.
     */
    private static Judgement withProofs(Judgement move, List<Judgement> earlier) {
        Answer played = move.played();
        boolean afterWin =
                !earlier.isEmpty() && earlier.get(earlier.size() - 1).played().value() == Value.WIN;
        if (afterWin || move.best().value() == Value.LOSS) {
            Answer lost = played.value() == Value.LOSS
                    ? played
                    : Answer.searched(played.line(), Value.LOSS, 0, played.nodes());
            return new Judgement(
                    move.ply(),
                    move.side(),
                    lost,
                    move.best().value() == Value.LOSS ? move.best() : lost,
                    Optional.empty());
        }
        boolean provenBest = played.value() == Value.UNKNOWN
                && played.move().equals(move.best().move());
        return provenBest ? new Judgement(move.ply(), move.side(), move.best(), move.best(), Optional.empty()) : move;
    }

    private Judgement judged(Judgement move) {
        if (move.ply() < game.opening() || move.cost() <= 0) {
            return move;
        }
        if (move.best().value() != Value.UNKNOWN && move.played().value() != Value.UNKNOWN) {
            return move.withVerdict(Judgement.Verdict.PROVEN);
        }
        boolean letAWinGo =
                move.best().value() == Value.WIN && (move.best().plies() <= SHORT_WIN_PLIES || move.cost() >= NOISE);
        return letAWinGo || move.cost() >= MISTAKE ? move.withVerdict(Judgement.Verdict.LIKELY) : move;
    }

    /**
     * The loser's costliest move since the loser was last in the game. It is empty if the loser was still in the game
     * at the end.
     */
    private Optional<Judgement> losingMove(List<Judgement> moves, Mark loser) {
        Judgement worst = null;
        for (int ply = moves.size() - 1; ply >= game.opening(); ply--) {
            Judgement move = moves.get(ply);
            if (move.side() != loser) {
                continue;
            }
            if (Scores.expected(move.played()) >= IN_THE_GAME) {
                break;
            }
            if (move.cost() > (worst == null ? NOISE : worst.cost())) {
                worst = move;
            }
            if (Scores.expected(move.best()) >= IN_THE_GAME) {
                break;
            }
        }
        return Optional.ofNullable(worst)
                .map(move -> move.verdict().isPresent() ? move : move.withVerdict(Judgement.Verdict.LIKELY));
    }
}
