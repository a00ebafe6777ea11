package kxo.user.viewer.board;

import java.util.Optional;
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
 * A bar and a caption that show which side is ahead. The bar shows the game's result if there is one, or else a proven
 * outcome, or else the players' estimates.
 *
 * @param o O's share of the bar, from 0 to 1
 * @param x X's share of the bar, from 0 to 1. Any rest of the bar is grey, meaning disputed or unknown
 */
public record EvaluationBar(double o, double x, String caption, Style style) {
    /** An expected score within this distance of 0.5 is shown as an even game. */
    private static final double EVEN = 0.05;

    /** The smallest share of the bar that an estimate leaves to each side. Only a proven outcome fills the bar. */
    private static final double MIN_SHARE = 0.05;

    public static EvaluationBar of(Event.Board board, Outcome outcome) {
        if (outcome.isOver()) {
            return certain(outcome, outcome.describe());
        }
        return proven(board)
                .map(end -> certain(
                        end, end.winner().map(side -> side + " can force a win").orElse("A draw with best play")))
                .orElseGet(() -> estimated(board));
    }

    private static EvaluationBar certain(Outcome end, String caption) {
        double o = end.winner().map(side -> side == Mark.O ? 1.0 : 0.0).orElse(0.5);
        return new EvaluationBar(o, 1 - o, caption, Style.PLAIN);
    }

    /** Returns the outcome with best play, if the position or a player's search proves it. */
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
        // `last` is the value for the side that just moved. The other side's search is one move older.
        // Only a win from that older search still holds, because the last move may have been a mistake.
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
        Optional<Double> byO = estimateForO(board, Mark.O);
        Optional<Double> byX = estimateForO(board, Mark.X);
        if (byO.isEmpty() && byX.isEmpty()) {
            return new EvaluationBar(0, 0, "No estimate of who is ahead", Style.FAINT);
        }
        double first = byO.orElseGet(byX::orElseThrow);
        double second = byX.orElse(first);
        double low = Math.min(first, second);
        double high = Math.max(first, second);
        if (low < 0.5 - EVEN && high > 0.5 + EVEN) {
            return new EvaluationBar(
                    low, 1 - high, "Each thinks it is " + (first > second ? "ahead" : "behind"), Style.PLAIN);
        }
        double o = (first + second) / 2;
        String caption = Math.abs(o - 0.5) <= EVEN ? "About even" : (o > 0.5 ? Mark.O : Mark.X) + " is ahead";
        String source = byO.isPresent() && byX.isPresent() ? "" : ", says " + (byO.isPresent() ? Mark.O : Mark.X);
        return new EvaluationBar(o, 1 - o, caption + source, Style.PLAIN);
    }

    /** Returns O's expected score according to the last search of {@code estimator}, which may be either side. */
    private static Optional<Double> estimateForO(Event.Board board, Mark estimator) {
        return thought(board, estimator)
                .filter(thought -> thought.estimate().isPresent())
                .map(thought -> thought.estimate().getAsDouble())
                .map(own -> Math.max(MIN_SHARE, Math.min(1 - MIN_SHARE, estimator == Mark.O ? own : 1 - own)));
    }

    public void draw(Canvas canvas, Area area) {
        RowWriter bar = canvas.row(area, 0).add(Mark.O).add(" ").addRight(" X", Style.X);
        int width = bar.remaining();
        int oWidth = (int) Math.round(o * width);
        int xWidth = Math.min(width - oWidth, (int) Math.round(x * width));
        // The leader's part is thicker, so that the bar is clear without colour.
        bar.add((o >= x ? "━" : "─").repeat(oWidth), Style.O)
                .addRight((x >= o ? "━" : "─").repeat(xWidth), Style.X)
                .add("·".repeat(bar.remaining()), Style.FAINT);
        canvas.row(area.skipColumns(2), 1).add(caption, style);
    }
}
