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
 * Finds the games in a saved stream of text frames. A frame is a list of rows such as {@code O|X| | }, each above a line
 * of dashes. The marks that a frame adds to the frame before are moves, and a frame that lacks a mark starts a new game.
 */
final class FrameFormat implements TextFormat {
    /** Frames name no players, so each side is named after the daemon's option that chooses its agent. */
    private static final Players PLAYERS = new Players("player-o", "player-x");

    private static final Pattern ROW = Pattern.compile("[OoXx ]*+\\|[OoXx| ]*+");
    private static final Pattern DASHES = Pattern.compile("-+");

    /** The frames of one game, as far as they have been read. */
    private static final class Game {
        final long line;
        final int columns;
        final int rows;
        final List<Cell> noughts = new ArrayList<>();
        final List<Cell> crosses = new ArrayList<>();

        @Nullable
        Mark first;

        boolean orderIsKnown = true;
        long frames;

        Game(long line, List<String> frame) {
            this.line = line;
            columns = frame.get(0).length();
            rows = frame.size();
        }

        boolean hasSizeOf(List<String> frame) {
            return frame.size() == rows && frame.get(0).length() == columns;
        }

        boolean continuesWith(List<String> frame) {
            return hasSizeOf(frame)
                    && cells(frame, 'o').containsAll(noughts)
                    && cells(frame, 'x').containsAll(crosses);
        }

        /** The sides take turns, so the order stays known while a frame adds at most one mark for each side. */
        void add(List<String> frame) {
            frames++;
            int added = Math.max(addNew(noughts, cells(frame, 'o')), addNew(crosses, cells(frame, 'x')));
            int lead = noughts.size() - crosses.size();
            if (first == null && lead != 0) {
                first = lead > 0 ? Mark.O : Mark.X;
            }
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
                for (int ply = 0; ply < noughts.size() + crosses.size(); ply++) {
                    moves.add((starter.after(ply) == Mark.O ? noughts : crosses).get(ply / 2));
                }
                return ForeignGame.play(defaults.forSize(columns, rows), PLAYERS, starter, moves);
            });
        }
    }

    private final ObjLongConsumer<String> otherText;
    private final List<String> frame = new ArrayList<>();
    private TextLines.@Nullable Line row;
    private @Nullable Game game;
    private long frameStart;
    private long frameEnd;
    private long leftOut;

    /** If the text has only one frame, {@code otherText} is given that board as a position on one line. */
    FrameFormat(ObjLongConsumer<String> otherText) {
        this.otherText = otherText;
    }

    /** A board of one column has no bars: its rows are bare marks, and its line of dashes is one dash. */
    @Override
    public boolean starts(String line) {
        boolean inOneColumn = !frame.isEmpty() && frame.get(0).length() == 1;
        return (line.length() < 2 * Rules.MAX_SIDE && ROW.matcher(line).matches())
                || (row != null ? DASHES.matcher(line).matches() : line.equals("-"))
                || (inOneColumn && line.matches("[OoXx]"));
    }

    /** Takes one line. A row counts only if it is whole, which the dashes below it show. */
    @Override
    public List<GameEntry> read(TextLines lines) {
        TextLines.Line line = lines.take();
        if (!line.text().startsWith("-")) {
            row = line;
            return List.of();
        }
        // TextLines skips blank lines, so only the line numbers show an empty row of one cell, or the end of a frame.
        long rowLine = row == null ? line.number() - 1 : row.number();
        List<GameEntry> ended = rowLine - frameEnd > line.number() - rowLine ? endFrame() : List.of();
        if (frame.isEmpty()) {
            frameStart = rowLine;
        }
        boolean lacksFirstCell = row != null && rowLine == 1 && row.bytes().startsWith("|");
        if (!lacksFirstCell && frame.size() <= Rules.MAX_SIDE) {
            frame.add(row == null ? "." : marks(row.text()));
        }
        frameEnd = line.number();
        row = null;
        return ended;
    }

    /** Returns the games that the end of the text completes. */
    List<GameEntry> finish() {
        if (game == null && !frame.isEmpty()) {
            otherText.accept(String.join("/", frame), frameStart);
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
            game = new Game(frameStart, rows);
        }
        game.add(rows);
        return ended;
    }

    /** A lone frame is no game, unless the next frame has its size: it may be a pasted board, or a frame that was cut. */
    private List<GameEntry> endGame(boolean sameSizeFollows) {
        Game ended = game;
        game = null;
        if (ended == null || (ended.frames == 1 && !sameSizeFollows)) {
            return List.of();
        }
        if (ended.orderIsKnown && ended.first != null) {
            return List.of(ended.entry(ended.first));
        }
        leftOut += ended.noughts.isEmpty() && ended.crosses.isEmpty() ? 0 : 1;
        return List.of();
    }

    Optional<String> note() {
        return leftOut == 0
                ? Optional.empty()
                : Optional.of(
                        "left out " + Text.count(leftOut, "game") + " whose order of moves the frames don't show");
    }

    /** A row with one character for each cell: o, x or a dot. */
    private static String marks(String row) {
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
