package kxo.user.viewer.board;

import java.util.List;
import java.util.Optional;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.protocol.Event;
import kxo.protocol.Score;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.Style;
import kxo.user.viewer.terminal.TextLayout;

/**
 * The top of the panel beside a board: the two players, whose turn it is, and a comment on the last move.
 *
 * @param result the record of the finished game, if any. The position alone doesn't show a forfeit
 * @param showsThreats false while the user is choosing a move, so that the comment gives no hint
 */
public record GameHeader(Event.Board board, Optional<GameRecord> result, boolean showsThreats) {
    static final int BRIEF_HEIGHT = 3;
    private static final int SCORE_GAP = 3;
    private static final int NAME_INDENT = 6;

    public Outcome outcome() {
        return result.map(GameRecord::result).orElse(board.position().outcome());
    }

    public boolean isToMove(Mark side) {
        return !outcome().isOver() && board.position().turn() == side;
    }

    public void drawBrief(Canvas canvas, Area area) {
        drawTurn(canvas.row(drawPlayers(canvas, area), 0)).add("  ").add(commentary(), Style.STRONG);
    }

    Area drawPlayers(Canvas canvas, Area area) {
        drawPlayer(canvas.row(area, 0), Mark.O, true);
        drawPlayer(canvas.row(area, 1), Mark.X, true);
        return area.skipRows(2);
    }

    /** Draws each player's name above its last search or its agent spec, and returns the area below those rows. */
    public Area drawPlayersWithDetails(Canvas canvas, Area area, boolean showSearch) {
        for (Mark side : Mark.values()) {
            int row = side == Mark.O ? 0 : 2;
            RowWriter details = canvas.row(area.skipColumns(NAME_INDENT), row + 1);
            drawPlayer(canvas.row(area, row), side, showSearch);
            Thought thought = board.thoughts().get(side);
            if (!showSearch) {
                String spec = PlayerName.of(board.players(), side).spec();
                details.add(TextLayout.elideMiddle(spec, details.remaining()), Style.FAINT);
            } else if (thought != null) {
                drawThought(details, thought);
            }
        }
        return area.skipRows(4);
    }

    private void drawPlayer(RowWriter writer, Mark side, boolean withSpec) {
        PlayerName name = PlayerName.of(board.players(), side);
        writer.add(isToMove(side) ? "▸ " : "  ", Style.of(side));
        writer.add(" " + side + " ", Style.solid(side)).add(" ");
        writer.add(name.fit(writer.remaining()), Style.STRONG)
                .addIfFits(withSpec ? "  " + name.spec() : "", Style.FAINT);
    }

    private void drawThought(RowWriter writer, Thought thought) {
        String evaluation = outcome().isOver() ? "" : evaluation(thought);
        writer.add(evaluation, Style.PLAIN)
                .addIfFits((evaluation.isEmpty() ? "took " : "; took ") + Numbers.time(thought.millis()), Style.FAINT)
                .add(thought.note().isEmpty() ? "" : " " + Text.escape(thought.note()), Style.FAINT);
    }

    private static String evaluation(Thought thought) {
        if (thought.value() != Value.UNKNOWN) {
            return "sees a " + thought.value();
        }
        return thought.estimate().isPresent() ? "expects " + Numbers.percent(thought.estimate()) : "";
    }

    public RowWriter drawTurn(RowWriter writer) {
        if (!outcome().isOver()) {
            return writer.add(board.position().turn()).add(" to move");
        }
        Style style = outcome().winner().map(Style::solid).orElse(Style.BANNER);
        return writer.add(" " + outcome().describe() + " ", style);
    }

    /** Returns one sentence about the last move, or the reason for a forfeit. */
    public String commentary() {
        Optional<GameRecord> forfeit = result.filter(GameRecord::endedOffBoard);
        if (forfeit.isPresent()) {
            return Text.escape(forfeit.get().reason());
        }
        List<Cell> moves = board.moves();
        return showsThreats || moves.isEmpty()
                ? Commentary.of(board)
                : board.position().turn().other() + " plays " + Lists.last(moves);
    }

    /** Draws the results of this board's games on one row: each side's wins, the draws, and the latest winners. */
    public void drawScore(RowWriter writer) {
        Score score = board.score();
        for (Mark side : Mark.values()) {
            writer.add(side).add(" " + Numbers.brief(score.wins(side)) + "  ", Style.STRONG);
        }
        writer.addIfFits(Numbers.brief(score.draws()) + " drawn", Style.FAINT);
        // Write the winners from right to left, newest first, so that a short row drops the oldest games.
        for (int game = score.recent().length() - 1; game >= 0 && writer.remaining() > SCORE_GAP; game--) {
            String winner = score.recent().substring(game, game + 1);
            boolean drawn = winner.equals("-");
            writer.addRight(drawn ? " =" : " " + winner, drawn ? Style.FAINT : Style.of(Mark.parse(winner)));
        }
    }
}
