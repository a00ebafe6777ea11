package kxo.user.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Thought;
import kxo.protocol.Event;
import kxo.protocol.Score;
import org.jspecify.annotations.Nullable;

/** The text beside a large board: the players, what has just happened, and either who is ahead or all the figures. */
public final class GamePanel {
    /** The panel shows everything at this width. Below {@link #MIN_WIDTH} it moves under the board. */
    static final int WIDTH = 38;

    /** Enough for a panel without a graph. */
    static final int NARROW_WIDTH = 28;

    static final int MIN_WIDTH = 18;
    static final int MAX_WIDTH = 60;
    static final int BRIEF_HEIGHT = 3;
    static final int CALM_HEIGHT = 10;
    static final int LABEL_WIDTH = 8;

    /** A panel of this height has blank rows between its parts, and the graph and the moves get more rows. */
    private static final int ROOMY_HEIGHT = 30;

    private static final int TALL_HEIGHT = 44;
    private static final int NAME_INDENT = 6;

    private final Canvas canvas;
    private final GameView page;
    private final Event.Board board;

    GamePanel(Canvas canvas, GameView page) {
        this.canvas = canvas;
        this.page = page;
        board = page.board();
    }

    void drawBrief(Area area) {
        drawPlayer(canvas.pen(area, 0), Mark.O);
        drawPlayer(canvas.pen(area, 1), Mark.X);
        drawTurn(canvas.pen(area, 2)).add("  ").add(sentence(), Style.STRONG);
    }

    void drawCalm(Area area, Lead lead) {
        for (Mark side : Mark.values()) {
            int row = side == Mark.O ? 0 : 3;
            drawName(canvas.pen(area, row), side);
            canvas.pen(area.beyond(NAME_INDENT), row + 1).add(isToMove(side) ? "to move" : "", Style.of(side));
        }
        Area text = area.below(6).beyond(2);
        lead.draw(canvas, text);
        drawLines(text.below(3), wrap(sentence(), text.width()), Style.STRONG);
    }

    /** What has just happened. A person who is choosing a move is not told of the threats. */
    private String sentence() {
        Optional<GameRecord> forfeit = page.result().filter(GameRecord::endedOffBoard);
        if (forfeit.isPresent()) {
            return Text.plain(forfeit.get().reason());
        }
        List<Cell> moves = board.moves();
        return page.cursor().isPresent() && !moves.isEmpty()
                ? board.position().turn().other() + " plays " + moves.get(moves.size() - 1)
                : Commentary.of(board);
    }

    /** Returns the area below the lines. */
    private Area drawLines(Area area, List<String> lines, Style style) {
        for (int row = 0; row < lines.size(); row++) {
            canvas.pen(area, row).add(lines.get(row), style);
        }
        return area.below(lines.size());
    }

    /** Each part's height depends on the screen and the rules alone, so that nothing jumps from move to move. */
    void draw(Area area) {
        int gap = area.height() >= ROOMY_HEIGHT ? 1 : 0;
        int size = area.height() >= TALL_HEIGHT ? 3 : 1 + gap;
        List<String> remarks = page.remarks().stream()
                .flatMap(remark -> wrap(remark, area.width()).stream())
                .toList();
        Area rest = drawLines(area.below(drawPlayers(area, gap)), wrap(sentence(), area.width()), Style.STRONG);

        int graphHeight = page.graph().map(graph -> gap + graph.height(size)).orElse(0);
        if (page.graph().isPresent() && graphHeight + 1 + remarks.size() < rest.height()) {
            page.graph().get().draw(canvas, rest.below(gap), size);
            rest = rest.below(graphHeight);
        }
        rest = drawLines(rest.below(1), remarks, Style.PLAIN).below(remarks.isEmpty() ? 0 : 1);

        MoveRows moves = new MoveRows(board, area.width());
        boolean watched = page.search().isPresent();
        int moveRows = watched ? Math.min(moves.fullHeight(), 2 * size) : moves.height();
        int earlierRows = watched ? gap + 2 : board.score().recent().isEmpty() ? 0 : 1;
        if (watched) {
            int rows = Math.min(page.search().get().fullHeight(), rest.height() - gap - moveRows - earlierRows);
            page.search().get().drawTable(canvas, rest.sized(rest.width(), rows));
            rest = rest.below(Math.max(0, rows + gap));
        }
        moveRows = Math.max(0, Math.min(moveRows, rest.height() - earlierRows));
        moves.draw(canvas, rest.sized(rest.width(), moveRows));
        drawEarlierGames(rest.below(moveRows + (watched ? gap : 0)));
    }

    /** Returns the rows that it took. */
    private int drawPlayers(Area area, int gap) {
        // A review has a graph but no searches, and needs the rows for its remarks.
        boolean thinking = page.graph().isEmpty() || page.remarks().isEmpty();
        int row = 0;
        for (Mark side : Mark.values()) {
            drawPlayer(canvas.pen(area, row++), side);
            if (thinking) {
                drawThought(
                        canvas.pen(area.beyond(NAME_INDENT), row++),
                        board.thoughts().get(side));
            }
        }
        if (page.search().isPresent() && !isOver()) {
            // The arrow shows the turn, and the search needs the row.
            return row + gap;
        }
        drawTurn(canvas.pen(area, row + gap));
        return row + gap + 1;
    }

    private void drawEarlierGames(Area area) {
        Score score = board.score();
        if (!score.recent().isEmpty()) {
            Pen pen = canvas.pen(area, 0).add(Text.padRight("Winners", LABEL_WIDTH), Style.FAINT);
            drawRecent(
                    pen.end(score.draws() == 0 ? "" : " " + Figures.brief(score.draws()) + " drawn", Style.FAINT),
                    score);
        }
        page.previous().ifPresent(game -> drawPrevious(canvas.pen(area, 1), game));
    }

    private void drawPlayer(Pen pen, Mark side) {
        boolean scored = page.lead().isEmpty() && !board.score().recent().isEmpty();
        drawName(pen.end(scored ? " " + Figures.brief(board.score().wins(side)) + " won" : "", Style.PLAIN), side);
    }

    private void drawName(Pen pen, Mark side) {
        pen.add(isToMove(side) ? "▸ " : "  ", Style.of(side))
                .add(" " + side + " ", Style.stone(side))
                .add(" ")
                .addName(name(board.players(), side), Style.STRONG);
    }

    /** An agent that meets itself is told from its copy by the marks, so the copy needs no number. */
    public static String name(Players players, Mark side) {
        String other = players.of(side.other());
        return players.of(side).equals(other + "#2") ? other : players.of(side);
    }

    private boolean isToMove(Mark side) {
        return !isOver() && board.position().turn() == side;
    }

    /** Describes a player's last search. Its expected result is left out once the game is over. */
    private void drawThought(Pen pen, @Nullable Thought thought) {
        if (thought == null) {
            return;
        }
        String belief = isOver() ? "" : Figures.belief(thought.value(), thought.estimate());
        pen.add(belief, Style.PLAIN)
                .offer((belief.isEmpty() ? "took " : "; took ") + Figures.time(thought.millis()), Style.FAINT)
                .add(thought.note().isEmpty() ? "" : " " + Text.plain(thought.note()), Style.FAINT);
    }

    private boolean isOver() {
        return outcome().isOver();
    }

    private Outcome outcome() {
        return page.result().map(GameRecord::result).orElse(board.position().outcome());
    }

    private Pen drawTurn(Pen pen) {
        return isOver()
                ? pen.add(" " + outcome().describe() + " ", Style.banner(outcome()))
                : pen.add(board.position().turn()).add(" to move");
    }

    /** As many of the latest winners as fit, with = for a draw. */
    private static void drawRecent(Pen pen, Score score) {
        String recent = score.recent();
        int shown = Math.min(recent.length(), pen.room() / 2);
        for (char letter : recent.substring(recent.length() - shown).toCharArray()) {
            if (letter == 'O' || letter == 'X') {
                pen.add(Mark.parse("" + letter)).add(" ");
            } else {
                pen.add("= ", Style.FAINT);
            }
        }
    }

    public static List<String> wrap(String paragraph, int width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : Text.words(Text.plain(paragraph))) {
            if (!line.isEmpty() && Columns.width(line + " " + word) > width) {
                lines.add(line);
                line = word;
            } else {
                line = line.isEmpty() ? word : line + " " + word;
            }
        }
        lines.add(line);
        return lines;
    }

    private static void drawPrevious(Pen pen, GameRecord game) {
        List<Cell> line = game.lastPosition().winningCells();
        pen.add("Last game: ", Style.FAINT)
                .add(game.summary())
                .offer(line.isEmpty() ? "" : ", " + line.get(0) + "-" + line.get(line.size() - 1), Style.PLAIN);
    }
}
