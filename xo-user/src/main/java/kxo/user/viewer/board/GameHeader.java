package kxo.user.viewer.board;

import java.util.List;
import java.util.Optional;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Thought;
import kxo.protocol.Event;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Figures;
import kxo.user.viewer.terminal.Pen;
import kxo.user.viewer.terminal.Style;
import org.jspecify.annotations.Nullable;

/**
 * The top of every panel: the two players, whose turn it is, and what the last move did.
 *
 * @param result how the game ended, which the board alone doesn't show after a forfeit
 * @param namesThreats false while a person is choosing a move, so that the commentary gives no hint
 */
public record GameHeader(Event.Board board, Optional<GameRecord> result, boolean namesThreats) {
    /** The height of {@link #drawBrief}. */
    public static final int BRIEF_HEIGHT = 3;

    /** The column at which a player's name starts. */
    private static final int NAME_INDENT = 6;

    public Outcome outcome() {
        return result.map(GameRecord::result).orElse(board.position().outcome());
    }

    /** Draws the header alone, for a panel with no room for more. */
    public void drawBrief(Canvas canvas, Area area) {
        drawTurn(canvas.pen(drawPlayers(canvas, area), 0)).add("  ").add(commentary(), Style.STRONG);
    }

    /** Gives each player one row, and returns the area below. */
    Area drawPlayers(Canvas canvas, Area area) {
        for (Mark side : Mark.values()) {
            drawPlayer(canvas.pen(area, side == Mark.O ? 0 : 1), side, true);
        }
        return area.below(2);
    }

    /** Gives each player a second row, with the player's last search or else with its spec. Returns the area below. */
    public Area drawPlayersWithDetails(Canvas canvas, Area area, boolean showSearch) {
        for (Mark side : Mark.values()) {
            int row = side == Mark.O ? 0 : 2;
            Pen details = canvas.pen(area.beyond(NAME_INDENT), row + 1);
            drawPlayer(canvas.pen(area, row), side, showSearch);
            if (showSearch) {
                drawThought(details, board.thoughts().get(side));
            } else {
                details.addName(PlayerName.of(board.players(), side).spec(), Style.FAINT);
            }
        }
        return area.below(4);
    }

    private void drawPlayer(Pen pen, Mark side, boolean withSpec) {
        PlayerName name = PlayerName.of(board.players(), side);
        boolean toMove = !outcome().isOver() && board.position().turn() == side;
        pen.add(toMove ? "▸ " : "  ", Style.of(side))
                .add(" " + side + " ", Style.solid(side))
                .add(" ");
        pen.add(name.fit(pen.room()), Style.STRONG).offer(withSpec ? "  " + name.spec() : "", Style.FAINT);
    }

    private void drawThought(Pen pen, @Nullable Thought thought) {
        if (thought == null) {
            return;
        }
        String belief = outcome().isOver() ? "" : Figures.belief(thought.value(), thought.estimate());
        pen.add(belief, Style.PLAIN)
                .offer((belief.isEmpty() ? "took " : "; took ") + Figures.time(thought.millis()), Style.FAINT)
                .add(thought.note().isEmpty() ? "" : " " + Text.plain(thought.note()), Style.FAINT);
    }

    /** Writes whose turn it is, or the result. */
    public Pen drawTurn(Pen pen) {
        return outcome().isOver()
                ? pen.add(" " + outcome().describe() + " ", Style.banner(outcome()))
                : pen.add(board.position().turn()).add(" to move");
    }

    /** One sentence on the last move, or the reason for a forfeit. */
    public String commentary() {
        Optional<GameRecord> forfeit = result.filter(GameRecord::endedOffBoard);
        if (forfeit.isPresent()) {
            return Text.plain(forfeit.get().reason());
        }
        List<Cell> moves = board.moves();
        return namesThreats || moves.isEmpty()
                ? Commentary.of(board)
                : board.position().turn().other() + " plays " + moves.get(moves.size() - 1);
    }
}
