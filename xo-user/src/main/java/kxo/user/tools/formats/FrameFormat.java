package kxo.user.tools.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Finds the games in a saved stream of text frames. A frame is a picture of the board: rows such as {@code O|X| | },
 * each followed by a line of dashes. A mark that the previous frame lacks is a move, and a mark that has disappeared
 * means that a new game has started.
 */
final class FrameFormat implements TextFormat {
    /** Frames contain no player names, so these placeholders are used. */
    private static final Players PLAYERS = new Players("player-o", "player-x");

    private static final Pattern ROW = Pattern.compile("[OoXx ]*+\\|[OoXx| ]*+");
    private static final Pattern DASHES = Pattern.compile("-+");

    /** The moves recovered so far from the frames of one game. */
    private static final class PartialGame {
        final long line;
        final int columns;
        final int rows;
        final List<Cell> oMoves = new ArrayList<>();
        final List<Cell> xMoves = new ArrayList<>();
        private @Nullable Mark first;
        boolean orderIsKnown = true;
        long frames;

        PartialGame(long line, List<String> frame) {
            this.line = line;
            columns = frame.get(0).length();
            rows = frame.size();
        }

        boolean hasSizeOf(List<String> frame) {
            return frame.size() == rows && frame.get(0).length() == columns;
        }

        boolean continuesWith(List<String> frame) {
            return hasSizeOf(frame)
                    && cells(frame, 'o').containsAll(oMoves)
                    && cells(frame, 'x').containsAll(xMoves);
        }

        void add(List<String> frame) {
            frames++;
            int added = Math.max(addNew(oMoves, cells(frame, 'o')), addNew(xMoves, cells(frame, 'x')));
            int lead = oMoves.size() - xMoves.size();
            if (first == null && lead != 0) {
                first = lead > 0 ? Mark.O : Mark.X;
            }
            // The move order is known only if the sides alternate and each frame adds at most one O and one X.
            orderIsKnown &= added <= 1 && (lead == 0 || lead == (first == Mark.O ? 1 : -1));
        }

        private static int addNew(List<Cell> known, List<Cell> shown) {
            shown.removeAll(known);
            known.addAll(shown);
            return shown.size();
        }

        GameEntry entry(Mark starter) {
            return new GameEntry(line, (defaults, notes) -> {
                List<Cell> moves = new ArrayList<>();
                for (int ply = 0; ply < oMoves.size() + xMoves.size(); ply++) {
                    moves.add((starter.after(ply) == Mark.O ? oMoves : xMoves).get(ply / 2));
                }
                return ForeignGame.play(defaults.forSize(columns, rows), PLAYERS, starter, moves);
            });
        }
    }

    private final ObjLongConsumer<String> otherText;

    /** The rows read so far of the current frame, in the form that {@link #compactRow} returns. */
    private final List<String> frame = new ArrayList<>();

    /** A row whose line of dashes has not been read yet. */
    private TextLines.@Nullable Line pendingRow;

    private @Nullable PartialGame game;
    private long frameStartLine;
    private long frameEndLine;
    private long gamesWithUnknownOrder;

    /** If the input has only one frame, {@code otherText} receives that board in one-line form: "ox./.../...". */
    FrameFormat(ObjLongConsumer<String> otherText) {
        this.otherText = otherText;
    }

    /** Also accepts the lines of a one-column board, whose rows have no "|" and whose separator is a single dash. */
    @Override
    public boolean starts(String line) {
        boolean inOneColumn = !frame.isEmpty() && frame.get(0).length() == 1;
        return (line.length() < 2 * Rules.MAX_SIDE && ROW.matcher(line).matches())
                || (pendingRow != null ? DASHES.matcher(line).matches() : line.equals("-"))
                || (inOneColumn && line.matches("[OoXx]"));
    }

    /** Reads one line. A row counts only when its line of dashes follows, which proves that the row is complete. */
    @Override
    public List<GameEntry> read(TextLines lines) {
        TextLines.Line line = lines.take();
        if (!line.text().startsWith("-")) {
            pendingRow = line;
            return List.of();
        }
        // A blank line before a row starts a new frame. TextLines skips blank lines, so look for a gap in line numbers.
        // On a one-column board, an empty row is itself a blank line, so pendingRow may be null.
        long rowLine = pendingRow == null ? line.number() - 1 : pendingRow.number();
        List<GameEntry> ended = rowLine - frameEndLine > line.number() - rowLine ? endFrame() : List.of();
        if (frame.isEmpty()) {
            frameStartLine = rowLine;
        }
        boolean lacksFirstCell =
                pendingRow != null && rowLine == 1 && pendingRow.bytes().startsWith("|");
        if (!lacksFirstCell && frame.size() <= Rules.MAX_SIDE) {
            frame.add(pendingRow == null ? "." : compactRow(pendingRow.text()));
        }
        frameEndLine = line.number();
        pendingRow = null;
        return ended;
    }

    /** Called at the end of the text. Returns the games that were still being read. */
    List<GameEntry> finish() {
        if (game == null && !frame.isEmpty()) {
            otherText.accept(String.join("/", frame), frameStartLine);
        }
        List<GameEntry> ended = new ArrayList<>(endFrame());
        ended.addAll(endGame(false));
        return ended;
    }

    private List<GameEntry> endFrame() {
        List<String> rows = List.copyOf(frame);
        frame.clear();
        if (rows.stream().map(String::length).distinct().count() != 1) {
            return List.of();
        }
        List<GameEntry> ended = List.of();
        if (game == null || !game.continuesWith(rows)) {
            ended = endGame(game != null && game.hasSizeOf(rows));
            game = new PartialGame(frameStartLine, rows);
        }
        game.add(rows);
        return ended;
    }

    /** Ends the current game, and returns the game if its move order is known. */
    private List<GameEntry> endGame(boolean sameSizeFollows) {
        PartialGame ended = game;
        game = null;
        // A single frame may be only a pasted board or an incomplete picture. Count that frame as a game only if the
        // next frame shows a board of the same size.
        if (ended == null || (ended.frames == 1 && !sameSizeFollows)) {
            return List.of();
        }
        if (ended.orderIsKnown && ended.first != null) {
            return List.of(ended.entry(ended.first));
        }
        gamesWithUnknownOrder += ended.oMoves.isEmpty() && ended.xMoves.isEmpty() ? 0 : 1;
        return List.of();
    }

    Optional<String> note() {
        String games = Text.count(gamesWithUnknownOrder, "game");
        String note = "left out " + games + " whose order of moves the frames don't show";
        return gamesWithUnknownOrder == 0 ? Optional.empty() : Optional.of(note);
    }

    /** Converts a frame's row to one character for each cell. For example, "O| |X" becomes "o.x". */
    static String compactRow(String row) {
        return Arrays.stream(Text.lower(row).split("\\|", -1))
                .map(cell -> cell.isBlank() ? "." : cell.strip())
                .collect(Collectors.joining());
    }

    private static List<Cell> cells(List<String> frame, char mark) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < frame.size(); y++) {
            for (int x = frame.get(y).indexOf(mark); x >= 0; x = frame.get(y).indexOf(mark, x + 1)) {
                cells.add(new Cell(x, y));
            }
        }
        return cells;
    }
}
