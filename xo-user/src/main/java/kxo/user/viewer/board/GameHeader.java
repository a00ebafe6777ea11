package kxo.user.viewer.board;

import java.util.List;
import java.util.Optional;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.protocol.Event;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.RowWriter;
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
        drawTurn(canvas.row(drawPlayers(canvas, area), 0)).add("  ").add(commentary(), Style.STRONG);
    }

    /** Gives each player one row, and returns the area below. */
    Area drawPlayers(Canvas canvas, Area area) {
        for (Mark side : Mark.values()) {
            drawPlayer(canvas.row(area, side == Mark.O ? 0 : 1), side, true);
        }
        return area.skipRows(2);
    }

    /** Gives each player a second row, with the player's last search or else with its spec. Returns the area below. */
    public Area drawPlayersWithDetails(Canvas canvas, Area area, boolean showSearch) {
        for (Mark side : Mark.values()) {
            int row = side == Mark.O ? 0 : 2;
            RowWriter details = canvas.row(area.skipColumns(NAME_INDENT), row + 1);
            drawPlayer(canvas.row(area, row), side, showSearch);
            if (showSearch) {
                drawThought(details, board.thoughts().get(side));
            } else {
                details.addName(PlayerName.of(board.players(), side).spec(), Style.FAINT);
            }
        }
        return area.skipRows(4);
    }

    private void drawPlayer(RowWriter writer, Mark side, boolean withSpec) {
        PlayerName name = PlayerName.of(board.players(), side);
        boolean toMove = !outcome().isOver() && board.position().turn() == side;
        writer.add(toMove ? "▸ " : "  ", Style.of(side))
                .add(" " + side + " ", Style.solid(side))
                .add(" ");
        writer.add(name.fit(writer.remaining()), Style.STRONG)
                .addIfFits(withSpec ? "  " + name.spec() : "", Style.FAINT);
    }

    private void drawThought(RowWriter writer, @Nullable Thought thought) {
        if (thought == null) {
            return;
        }
        String belief = outcome().isOver() ? "" : belief(thought);
        writer.add(belief, Style.PLAIN)
                .addIfFits((belief.isEmpty() ? "took " : "; took ") + Numbers.time(thought.millis()), Style.FAINT)
                .add(thought.note().isEmpty() ? "" : " " + Text.plain(thought.note()), Style.FAINT);
    }

    private static String belief(Thought thought) {
        if (thought.value() != Value.UNKNOWN) {
            return "sees a " + thought.value();
        }
        return thought.estimate().isPresent()
                ? "expects " + Numbers.percent(thought.estimate().getAsDouble())
                : "";
    }

    /** Writes whose turn it is, or the result. */
    public RowWriter drawTurn(RowWriter writer) {
        return outcome().isOver()
                ? writer.add(
                        " " + outcome().describe() + " ",
                        outcome().winner().map(Style::solid).orElse(Style.BANNER))
                : writer.add(board.position().turn()).add(" to move");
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
