package kxo.user.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Thought;
import kxo.protocol.Event;
import kxo.protocol.Score;
import org.jspecify.annotations.Nullable;

/** The text beside a large board: the players and their thinking, the moves, recent results and the last game. */
public final class GamePanel {
    /** The panel shows everything at this width. Below {@link #MIN_WIDTH} it moves under the board. */
    static final int WIDTH = 36;

    static final int MIN_WIDTH = 18;
    static final int BRIEF_HEIGHT = 3;

    private static final int LABEL_WIDTH = 7;
    private static final int MIN_PREVIOUS_HEIGHT = 6;
    private static final int ROOMY_HEIGHT = 26;

    private final Canvas canvas;
    private final GamePage page;
    private final Event.Board board;

    GamePanel(Canvas canvas, GamePage page) {
        this.canvas = canvas;
        this.page = page;
        board = page.board();
    }

    static int maxWidth(Rules rules) {
        return Math.max(52, BoardLayout.width(rules, Scale.SMALL));
    }

    void drawBrief(Area area) {
        drawPlayer(canvas.pen(area, 0), Mark.O);
        drawPlayer(canvas.pen(area, 1), Mark.X);
        drawTurn(canvas.pen(area, 2));
    }

    void draw(Area area) {
        int row = 0;
        // On a short screen, the graph takes the rows that would show the players' searches.
        boolean roomy = page.graph().isEmpty() || area.height() >= ROOMY_HEIGHT;
        for (Mark side : Mark.values()) {
            drawPlayer(canvas.pen(area, row++), side);
            if (roomy) {
                drawThought(canvas.pen(area.beyond(4), row++), board.thoughts().get(side), isOver());
            }
        }
        row += roomy ? 1 : 0;
        drawTurn(canvas.pen(area, row++));
        if (!board.score().recent().isEmpty()) {
            Pen pen = canvas.pen(area, row++).add(Text.padRight("Recent", LABEL_WIDTH), Style.FAINT);
            drawRecent(
                    pen.end(
                            board.score().draws() == 0
                                    ? ""
                                    : " " + Figures.brief(board.score().draws()) + " drawn",
                            Style.FAINT),
                    board.score(),
                    " ");
        }
        if (page.graph().isPresent() && area.height() - row >= 2 * ScoreGraph.HEIGHT) {
            page.graph().get().draw(canvas, area.below(row));
            row += ScoreGraph.HEIGHT;
        }
        List<String> remarks = remarks(area.width());
        Rules rules = board.position().rules();
        int previousHeight = page.previous().isEmpty()
                ? 0
                : 3 + Math.min(Scale.MEDIUM.height(rules.rows()), Math.max(9, rules.rows()));
        int moveRows = Math.max(1, area.height() - row - previousHeight - (remarks.isEmpty() ? 0 : remarks.size() + 1));
        int used = drawMoves(area.below(row).sized(area.width(), Math.min(moveRows, area.height() - row)));
        // The list of moves reserves all the rows it could need, so that the last game below it doesn't move.
        row += page.previous().isPresent() ? Math.min(moveRows, rowsFor(rules.cells(), area.width())) : used;
        for (int i = 0; i < remarks.size(); i++) {
            canvas.pen(area, row + 1 + i).add(remarks.get(i));
        }
        Area rest = area.below(row + 1 + (remarks.isEmpty() ? 0 : remarks.size() + 1));
        page.previous().ifPresent(game -> drawPrevious(rest, game));
    }

    private void drawPlayer(Pen pen, Mark side) {
        boolean toMove = !isOver() && board.position().turn() == side;
        boolean scored = !board.score().recent().isEmpty();
        pen.add(toMove ? "▸ " : "  ", Style.of(side)).add(side).add(" ");
        pen.end(scored ? " " + Figures.brief(board.score().wins(side)) + " won" : "", Style.PLAIN);
        pen.addName(board.players().of(side), Style.STRONG);
    }

    /** Describes a player's last search. Its expected result is left out once the game is over. */
    public static void drawThought(Pen pen, @Nullable Thought thought, boolean gameOver) {
        if (thought == null) {
            return;
        }
        String belief = gameOver ? "" : Figures.belief(thought.value(), thought.estimate());
        pen.add(belief, Style.PLAIN)
                .offer((belief.isEmpty() ? "took " : "; took ") + Figures.time(thought.millis()), Style.FAINT)
                .offer(
                        thought.nodes() == 0
                                ? ""
                                : ", " + Figures.brief(thought.nodes()) + (thought.nodes() == 1 ? " node" : " nodes"),
                        Style.FAINT)
                .offer(" (" + Figures.time(thought.totalMillis()) + " in all)", Style.FAINT)
                .add(thought.note().isEmpty() ? "" : " " + Text.plain(thought.note()), Style.FAINT);
    }

    private boolean isOver() {
        return outcome().isOver();
    }

    private Outcome outcome() {
        return page.result().map(GameRecord::result).orElse(board.position().outcome());
    }

    private void drawTurn(Pen pen) {
        Optional<Mark> winner = outcome().winner();
        if (winner.isPresent()) {
            pen.add(" " + outcome().describe() + " ", Style.line(winner.get()));
        } else if (isOver()) {
            pen.add(" draw ", Style.BANNER);
        } else {
            pen.add(board.position().turn()).add(" to move");
        }
        if (!board.moves().isEmpty()) {
            Cell last = board.moves().get(board.moves().size() - 1);
            pen.end(last.toString(), Style.of(board.position().turn().other())).end(" last move ", Style.FAINT);
        }
    }

    /** As many of the latest results as fit. */
    public static void drawRecent(Pen pen, Score score, String gap) {
        String recent = score.recent();
        int shown = Math.min(recent.length(), pen.room() / (1 + gap.length()));
        for (char letter : recent.substring(recent.length() - shown).toCharArray()) {
            pen.add(letter + gap, letter == 'O' ? Style.O : letter == 'X' ? Style.X : Style.FAINT);
        }
    }

    private int movesPerRow(int width) {
        return Math.max(1, (width - LABEL_WIDTH + 1) / moveWidth());
    }

    private int moveWidth() {
        return BoardLayout.labelWidth(board.position().rules()) + 1;
    }

    private int rowsFor(int moves, int width) {
        return Math.max(1, (moves + movesPerRow(width) - 1) / movesPerRow(width));
    }

    /** Lists the latest moves that fit, and returns the rows that they took. */
    private int drawMoves(Area area) {
        List<Cell> moves = board.moves();
        int perRow = movesPerRow(area.width());
        int from = Math.max(0, moves.size() - perRow * Math.max(1, area.height()));
        canvas.pen(area, 0).add(from > 0 ? "Moves…" : "Moves", Style.FAINT);
        for (int i = from; i < moves.size(); i++) {
            Mark side = i % 2 == 0 ? board.first() : board.first().other();
            canvas.pen(area.beyond(LABEL_WIDTH + (i - from) % perRow * moveWidth()), (i - from) / perRow)
                    .add(moves.get(i).toString(), Style.of(side));
        }
        return rowsFor(moves.size() - from, area.width());
    }

    private List<String> remarks(int width) {
        List<String> lines = new ArrayList<>();
        page.result().filter(GameRecord::endedOffBoard).ifPresent(game -> lines.addAll(wrap(game.reason(), width)));
        page.remarks().forEach(remark -> lines.addAll(wrap(remark, width)));
        return lines;
    }

    public static List<String> wrap(String paragraph, int width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : Text.words(Text.plain(paragraph))) {
            if (!line.isEmpty() && line.length() + 1 + word.length() > width) {
                lines.add(line);
                line = word;
            } else {
                line = line.isEmpty() ? word : line + " " + word;
            }
        }
        lines.add(line);
        return lines;
    }

    private void drawPrevious(Area area, GameRecord game) {
        canvas.pen(area, 0).add("Last game: ", Style.FAINT).add(game.summary());
        Area room = area.below(1);
        Rules rules = game.rules();
        Scale scale = BoardLayout.fits(rules, Scale.MEDIUM, room.width(), room.height())
                ? Scale.MEDIUM
                : BoardLayout.width(rules, Scale.SMALL) <= room.width() ? Scale.SMALL : Scale.TINY;
        if (room.height() >= Math.min(MIN_PREVIOUS_HEIGHT, rules.rows() + 1)) {
            Position last = game.lastPosition();
            List<Cell> line = last.winningCells();
            Cell focus = line.isEmpty() ? BoardPainter.focus(rules, game.moves()) : line.get(line.size() / 2);
            new BoardPainter(canvas, BoardLayout.in(room, rules, scale, true, focus)).draw(last, game.moves());
        }
    }
}
