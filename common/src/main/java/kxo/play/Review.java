package kxo.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.negamax.Negamax;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.game.Value;

/** Finds the moves of a game that gave away a proven win or draw. */
public final class Review {
    /** Move number {@code ply + 1} turned the value {@code before} into {@code after}; {@code better} would have kept it. */
    public record Mistake(int ply, Mark side, Cell played, Cell better, Value before, Value after) {
        public String describe() {
            return "move " + (ply + 1) + ", " + side + " " + played + ", turned a " + before + " into a " + after + "; "
                    + better + " keeps the " + before;
        }
    }

    /** Solves small boards, and sees the threats on large ones in a few hundredths of a second a move. */
    private static final Agent JUDGE = new Negamax(Negamax.ANY_DEPTH, 40_000, Duration.ZERO, 1 << 22, true);

    private Review() {}

    /** A move counts as a mistake only when the values before and after it are both proven. */
    public static List<Mistake> of(GameRecord game) throws InterruptedException {
        List<Mistake> mistakes = new ArrayList<>();
        Position position = Position.empty(game.rules(), game.first());
        Answer best = JUDGE.choose(position, 0);
        for (Cell move : game.moves()) {
            Position next = position.play(move);
            Answer reply = next.outcome().isOver() ? null : JUDGE.choose(next, 0);
            Value after = reply != null
                    ? reply.value().forOpponent()
                    : next.outcome() == Outcome.DRAW ? Value.DRAW : Value.WIN;
            if (isWorse(after, best.value())) {
                mistakes.add(new Mistake(position.plies(), position.turn(), move, best.move(), best.value(), after));
            }
            position = next;
            best = reply == null ? best : reply;
        }
        return mistakes;
    }

    private static boolean isWorse(Value after, Value before) {
        return (before == Value.WIN && after == Value.DRAW)
                || ((before == Value.WIN || before == Value.DRAW) && after == Value.LOSS);
    }
}
