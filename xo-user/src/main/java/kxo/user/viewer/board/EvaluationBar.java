package kxo.user.viewer.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.protocol.Event;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.Style;

/**
 * Who is ahead, as a bar and a few words. A result outranks a proof, and a proof outranks the players' estimates.
 *
 * @param o O's share of the bar
 * @param x X's share. What neither side has is disputed or unknown, and stays grey
 */
public record EvaluationBar(double o, double x, String words, Style style) {
    /** An expected score within this distance of a half favours nobody. */
    private static final double EVEN = 0.05;

    /** Only a proof fills the bar. */
    private static final double LEAST_SHARE = 0.05;

    public static EvaluationBar of(Event.Board board, Outcome outcome) {
        if (outcome.isOver()) {
            return certain(outcome, outcome.describe(), Style.PLAIN);
        }
        return proven(board)
                .map(end -> certain(
                        end,
                        end.winner().map(side -> side + " can force a win").orElse("A draw with best play"),
                        Style.PLAIN))
                .orElseGet(() -> estimated(board));
    }

    private static EvaluationBar certain(Outcome end, String words, Style style) {
        double o = end.winner().map(side -> side == Mark.O ? 1.0 : 0.0).orElse(0.5);
        return new EvaluationBar(o, 1 - o, words, style);
    }

    /** The side to move searched before the last move, which may have been a mistake. So only its wins still hold. */
    private static Optional<Outcome> proven(Event.Board board) {
        Position position = board.position();
        Mark next = position.turn();
        Value last = value(board, next.other());
        if (!position.winningMoves(next).isEmpty()) {
            return Optional.of(Outcome.wonBy(next));
        }
        if (position.winningMoves(next.other()).size() > 1 || last == Value.WIN) {
            return Optional.of(Outcome.wonBy(next.other()));
        }
        if (last == Value.LOSS || value(board, next) == Value.WIN) {
            return Optional.of(Outcome.wonBy(next));
        }
        return last == Value.DRAW ? Optional.of(Outcome.DRAW) : Optional.empty();
    }

    private static Value value(Event.Board board, Mark side) {
        return thought(board, side).map(Thought::value).orElse(Value.UNKNOWN);
    }

    private static Optional<Thought> thought(Event.Board board, Mark side) {
        return Optional.ofNullable(board.thoughts().get(side));
    }

    private static EvaluationBar estimated(Event.Board board) {
        List<Mark> judges = Stream.of(Mark.values())
                .filter(side -> opinion(board, side).isPresent())
                .toList();
        if (judges.isEmpty()) {
            return new EvaluationBar(0, 0, "No estimate of who is ahead", Style.FAINT);
        }
        double first = opinion(board, judges.get(0)).orElseThrow();
        double second = opinion(board, judges.get(judges.size() - 1)).orElseThrow();
        double low = Math.min(first, second);
        double high = Math.max(first, second);
        if (low < 0.5 - EVEN && high > 0.5 + EVEN) {
            return new EvaluationBar(
                    low, 1 - high, "Each thinks it is " + (first > second ? "ahead" : "behind"), Style.PLAIN);
        }
        double o = (first + second) / 2;
        String words = Math.abs(o - 0.5) <= EVEN ? "About even" : (o > 0.5 ? Mark.O : Mark.X) + " is ahead";
        return new EvaluationBar(o, 1 - o, words + (judges.size() == 1 ? ", says " + judges.get(0) : ""), Style.PLAIN);
    }

    /** The score that {@code judge} expects for O. */
    private static Optional<Double> opinion(Event.Board board, Mark judge) {
        return thought(board, judge)
                .filter(thought -> thought.estimate().isPresent())
                .map(thought -> thought.estimate().getAsDouble())
                .map(own -> Math.max(LEAST_SHARE, Math.min(1 - LEAST_SHARE, judge == Mark.O ? own : 1 - own)));
    }

    /** Takes two rows. The leader's part is thicker, so that the bar can be read without colour. */
    public void draw(Canvas canvas, Area area) {
        RowWriter bar = canvas.row(area, 0).add(Mark.O).add(" ").addRight(" X", Style.X);
        int width = bar.remaining();
        int noughts = (int) Math.round(o * width);
        int crosses = Math.min(width - noughts, (int) Math.round(x * width));
        bar.add((o >= x ? "━" : "─").repeat(noughts), Style.O)
                .addRight((x >= o ? "━" : "─").repeat(crosses), Style.X)
                .add("·".repeat(bar.remaining()), Style.FAINT);
        canvas.row(area.skipColumns(2), 1).add(words, style);
    }
}
