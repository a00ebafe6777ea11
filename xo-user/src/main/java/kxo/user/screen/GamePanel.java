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

/** The text beside a large board: the players, their chances and their thinking, the moves, and earlier games. */
public final class GamePanel {
    /** The panel shows everything at this width. Below {@link #MIN_WIDTH} it moves under the board. */
    static final int WIDTH = 36;

    static final int MIN_WIDTH = 18;
    static final int MAX_WIDTH = 60;
    static final int BRIEF_HEIGHT = 3;
    static final int LABEL_WIDTH = 8;

    /** A panel of this height has blank rows between its parts, and the graph and the moves get more rows. */
    private static final int ROOMY_HEIGHT = 30;

    private static final int TALL_HEIGHT = 44;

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
        drawTurn(canvas.pen(area, 2));
    }

    /** Each part's height depends on the screen and the rules alone, so that nothing jumps from move to move. */
    void draw(Area area) {
        int gap = area.height() >= ROOMY_HEIGHT ? 1 : 0;
        int size = area.height() >= TALL_HEIGHT ? 3 : 1 + gap;
        List<String> remarks = remarks(area.width());
        Area rest = area.below(drawPlayers(area, gap));

        int graphHeight = page.graph().map(graph -> gap + graph.height(size)).orElse(0);
        if (page.graph().isPresent() && graphHeight + 1 + remarks.size() < rest.height()) {
            page.graph().get().draw(canvas, rest.below(gap), size);
            rest = rest.below(graphHeight);
        }
        for (int i = 0; i < remarks.size(); i++) {
            canvas.pen(rest, 1 + i).add(remarks.get(i));
        }
        rest = rest.below(remarks.isEmpty() ? 1 : remarks.size() + 2);

        MoveRows moves = new MoveRows(board, area.width());
        boolean watched = page.search().isPresent() || page.previous().isPresent();
        int moveRows = watched ? Math.min(moves.fullHeight(), 2 * size) : moves.height();
        int earlierRows = watched ? gap + 2 : board.score().recent().isEmpty() ? 0 : 1;
        if (page.search().isPresent() && remarks.isEmpty()) {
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
                drawThought(canvas.pen(area.beyond(4), row++), board.thoughts().get(side), isOver());
            }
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
                    score,
                    " ");
        }
        page.previous().ifPresent(game -> drawPrevious(area.below(1), game));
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
            pen.add(" " + outcome().describe() + " ", Style.solid(winner.get()));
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

    /** As many of the latest winners as fit, with = for a draw. */
    public static void drawRecent(Pen pen, Score score, String gap) {
        String recent = score.recent();
        int shown = Math.min(recent.length(), pen.room() / (1 + gap.length()));
        for (char letter : recent.substring(recent.length() - shown).toCharArray()) {
            if (letter == 'O' || letter == 'X') {
                pen.add(Mark.parse("" + letter)).add(gap);
            } else {
                pen.add("=" + gap, Style.FAINT);
            }
        }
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

    /** Names the winning line, and draws the game's last board if there is room for the whole of that line. */
    private void drawPrevious(Area area, GameRecord game) {
        Position last = game.lastPosition();
        List<Cell> line = last.winningCells();
        Cell from = line.isEmpty() ? BoardPainter.focus(game.rules(), game.moves()) : line.get(0);
        Cell to = line.isEmpty() ? from : line.get(line.size() - 1);
        canvas.pen(area, 0)
                .add("Last game: ", Style.FAINT)
                .add(game.summary())
                .offer(line.isEmpty() ? "" : ", " + from + "-" + to, Style.PLAIN);
        Area room = area.below(1);
        Rules rules = game.rules();
        Scale scale = BoardLayout.fits(rules, Scale.MEDIUM, room.width(), room.height()) ? Scale.MEDIUM : Scale.SMALL;
        BoardLayout layout = BoardLayout.in(room, rules, scale, true, from).centredBetween(from, to);
        // While that game is still the large one, a copy would add nothing.
        if (page.result().isEmpty() && room.height() > rules.goal() && layout.shows(from) && layout.shows(to)) {
            new BoardPainter(canvas, layout).draw(last, game.moves());
        }
    }
}
