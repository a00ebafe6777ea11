package kxo.ai.pattern;

import java.util.Arrays;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.board.Lines;
import kxo.game.board.Shape;

/**
 * A search board that knows, for every empty cell and each side, the shape that a mark there would make on its four
 * lines. A move updates only the cells whose shapes change, and with them the evaluation and the sets of threats.
 */
public final class PatternBoard {
    public static final int NO_CELL = -1;

    private static final int EVALUATION_LIMIT = 6000;
    private static final long PARITY_KEY = 0x5851F42D4C957F2DL;

    private static final int VALUES = 0;
    private static final int OLD_SHAPES = 2;
    private static final int SETS = OLD_SHAPES + Lines.DIRECTIONS * ShapeCache.WORDS_PER_LINE;

    private final Rules rules;
    private final Weights weights;
    private final Lines lines;
    private final ShapeCache cache;
    private final int cells;
    private final int setWords;

    /** By line and side: the marks, a bit for each place. */
    private final int[] marks = new int[2 * Lines.MAX];

    /** By line: the shapes as they stand in {@link #codes}. */
    private final long[] shapes = new long[ShapeCache.WORDS_PER_LINE * Lines.MAX];

    /**
     * By ply, cell and side: the shapes of the four directions. A move copies its part of this and of {@link #frames}
     * before it changes them, which costs far less than working the changes out again to take it back.
     */
    private char[] codes;

    /** By ply: each side's value, its set of fours and its set of threes, and the old shapes of the move's lines. */
    private long[] frames;

    private final int frameSize;
    private final long[] empty;
    private final int[] played;
    private int codesAt;
    private int frameAt;
    private int plies;
    private int empties;
    private int side;
    private long key;

    /** 1 if X was to move in the loaded position, so that a key means the same whoever that was. */
    private int colour;

    public PatternBoard(Rules rules, Weights weights) {
        this.rules = rules;
        this.weights = weights;
        lines = new Lines(rules);
        cache = new ShapeCache(rules);
        cells = rules.cells();
        setWords = (cells + Long.SIZE - 1) / Long.SIZE;
        codes = new char[2 * cells];
        frameSize = SETS + 4 * setWords;
        frames = new long[frameSize];
        empty = new long[setWords];
        played = new int[cells];
        empties = cells;
        for (int cell = 0; cell < cells; cell++) {
            empty[cell / Long.SIZE] |= 1L << cell;
            for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
                refresh(lines.through(cell, direction), direction);
            }
        }
    }

    /** Replaces the marks with those of {@code position}, which must have this board's rules. */
    public void load(Position position) {
        while (plies > 0) {
            undo();
        }
        for (int cell = 0; cell < cells; cell++) {
            if (!isEmpty(cell)) {
                change(marks[2 * lines.through(cell, 0) + 1] >>> lines.place(cell, 0) & 1, cell);
            }
        }
        colour = position.turn() == Mark.O ? 0 : 1;
        // Each move flips both the parity of the marks and the turn, so this is the same all through a game.
        key = (position.plies() + colour) % 2 == 0 ? 0 : PARITY_KEY;
        for (Mark mark : Mark.values()) {
            for (Cell cell : position.cellsOf(mark)) {
                change(mark == position.turn() ? 0 : 1, rules.index(cell));
            }
        }
        empties = cells - position.plies();
    }

    public void play(int cell) {
        if (frameAt + frameSize == frames.length) {
            frames = Arrays.copyOf(frames, 2 * frames.length);
            codes = Arrays.copyOf(codes, 2 * codes.length);
        }
        System.arraycopy(codes, codesAt, codes, codesAt + 2 * cells, 2 * cells);
        System.arraycopy(frames, frameAt, frames, frameAt + frameSize, frameSize);
        codesAt += 2 * cells;
        frameAt += frameSize;
        played[plies++] = cell;
        change(side, cell);
        empties--;
        side ^= 1;
    }

    /** Takes back the last move. */
    public void undo() {
        int cell = played[--plies];
        side ^= 1;

        flip(side, cell);
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            int line = lines.through(cell, direction);
            marks[2 * line + side] ^= 1 << lines.place(cell, direction);
            copyLine(
                    frames,
                    frameAt + OLD_SHAPES + ShapeCache.WORDS_PER_LINE * direction,
                    shapes,
                    ShapeCache.WORDS_PER_LINE * line);
        }
        codesAt -= 2 * cells;
        frameAt -= frameSize;
        empties++;
    }

    private static void copyLine(long[] source, int from, long[] target, int to) {
        target[to] = source[from];
        target[to + 1] = source[from + 1];
        target[to + 2] = source[from + 2];
        target[to + 3] = source[from + 3];
    }

    private void flip(int who, int cell) {
        key ^= Rng.mix(2L * cell + (who ^ colour) + 1);
        empty[cell >>> 6] ^= 1L << cell;
    }

    /** Puts a mark on or takes it off, within the present frame. */
    private void change(int who, int cell) {
        flip(who, cell);
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            int line = lines.through(cell, direction);
            marks[2 * line + who] ^= 1 << lines.place(cell, direction);
            refresh(line, direction);
        }
    }

    private void refresh(int line, int direction) {
        int found = cache.find(marks[2 * line], marks[2 * line + 1], lines.length(line));
        int step = lines.step(direction);
        int start = lines.start(line);
        int at = ShapeCache.WORDS_PER_LINE * line;
        copyLine(shapes, at, frames, frameAt + OLD_SHAPES + ShapeCache.WORDS_PER_LINE * direction);
        update(0, at, cache.word(found), start, step, direction);
        update(1, at + 2, cache.word(found + 2), start, step, direction);
        if (lines.length(line) > ShapeCache.PLACES_PER_WORD) {
            int middle = start + ShapeCache.PLACES_PER_WORD * step;
            update(0, at + 1, cache.word(found + 1), middle, step, direction);
            update(1, at + 3, cache.word(found + 3), middle, step, direction);
        }
    }

    private void update(int who, int at, long fresh, int start, int step, int direction) {
        long changes = shapes[at] ^ fresh;
        shapes[at] = fresh;
        char[] frame = codes;
        long[] values = weights.values;
        int first = codesAt + who * cells + start;
        long gain = 0;
        while (changes != 0) {
            int shift = Long.numberOfTrailingZeros(changes) & -ShapeCode.BITS;
            long change = changes >>> shift & ShapeCode.MASK;
            changes ^= change << shift;
            int offset = (shift >>> 2) * step;
            char before = frame[first + offset];
            char after = (char) (before ^ (int) change << (ShapeCode.BITS * direction));
            frame[first + offset] = after;
            long was = values[before];
            long is = values[after];
            gain += is - was;
            if (((was ^ is) & Weights.SET_BITS) != 0) {
                moveBetweenSets(who, start + offset, was ^ is);
            }
        }
        frames[frameAt + VALUES + who] += gain;
    }

    private void moveBetweenSets(int who, int cell, long setBits) {
        frames[fours(who) + (cell >>> 6)] ^= (setBits & 1) << cell;
        frames[threes(who) + (cell >>> 6)] ^= (setBits >>> 1 & 1) << cell;
    }

    /** Where the set starts of the cells at which {@code who} would make a four or a five. */
    private int fours(int who) {
        return frameAt + SETS + who * setWords;
    }

    /** The same for the cells at which it would make an open three and no more. */
    private int threes(int who) {
        return frameAt + SETS + (2 + who) * setWords;
    }

    public Rules rules() {
        return rules;
    }

    Weights weights() {
        return weights;
    }

    /** The side to move. */
    public int side() {
        return side;
    }

    /** Moves since the position was loaded. */
    public int plies() {
        return plies;
    }

    public int empties() {
        return empties;
    }

    /** A hash of the marks and the side to move. */
    public long key() {
        return key;
    }

    public boolean isEmpty(int cell) {
        return (empty[cell >>> 6] >>> cell & 1) != 0;
    }

    /** The move played {@code back} plies ago, if it was played on this board. */
    public int recent(int back) {
        return back <= plies ? played[plies - back] : NO_CELL;
    }

    public int code(int who, int cell) {
        return codes[codesAt + who * cells + cell];
    }

    public int threat(int who, int cell) {
        return Threat.of(code(who, cell));
    }

    /** How the side to move stands, as {@link Weights#SCALE} times the log of its odds. */
    public int evaluate() {
        int worth = Weights.toMover(frames[frameAt + VALUES + side])
                - Weights.toOpponent(frames[frameAt + VALUES + (side ^ 1)]);
        int sum = worth / Weights.PRECISION + weights.get(Weights.TEMPO);
        return Math.max(-EVALUATION_LIMIT, Math.min(EVALUATION_LIMIT, sum));
    }

    /** The greatest threat from {@link Threat#FOUR} up that {@code who} can make, else {@link Threat#NONE}. */
    public int strongestFour(int who) {
        return strongest(fours(who), who);
    }

    /** The greatest threat below a four that {@code who} can make. */
    public int strongestThree(int who) {
        return strongest(threes(who), who);
    }

    private int strongest(int set, int who) {
        int strongest = Threat.NONE;
        for (int word = 0; word < setWords; word++) {
            for (long rest = frames[set + word]; rest != 0; rest &= rest - 1) {
                strongest = Math.max(strongest, threat(who, word << 6 | Long.numberOfTrailingZeros(rest)));
            }
        }
        return strongest;
    }

    /** The first cell after {@code after} where {@code who} would make exactly this threat. */
    public int find(int who, int threat, int after) {
        int set = threat >= Threat.FOUR ? fours(who) : threes(who);
        for (int word = 0; word < setWords; word++) {
            for (long rest = frames[set + word]; rest != 0; rest &= rest - 1) {
                int cell = word << 6 | Long.numberOfTrailingZeros(rest);
                if (cell > after && threat(who, cell) == threat) {
                    return cell;
                }
            }
        }
        return NO_CELL;
    }

    /** Appends the cells where {@code who} would make a four or five, and returns the new end of the list. */
    public int listFours(int who, int[] list, int end) {
        return list(frames, fours(who), list, end);
    }

    /** Appends the cells where {@code who} would win. */
    public int listFives(int who, int[] list, int end) {
        int size = end;
        for (int cell = find(who, Threat.FIVE, NO_CELL); cell != NO_CELL; cell = find(who, Threat.FIVE, cell)) {
            list[size++] = cell;
        }
        return size;
    }

    public int listThrees(int who, int[] list, int end) {
        return list(frames, threes(who), list, end);
    }

    public int listEmpties(int[] list, int end) {
        return list(empty, 0, list, end);
    }

    private int list(long[] set, int first, int[] list, int end) {
        int size = end;
        for (int word = 0; word < setWords; word++) {
            for (long rest = set[first + word]; rest != 0; rest &= rest - 1) {
                list[size++] = word << 6 | Long.numberOfTrailingZeros(rest);
            }
        }
        return size;
    }

    /** Appends the cells that would win for {@code who} once it has marked {@code cell}. */
    public int listCompletions(int who, int cell, int[] list, int end) {
        int size = end;
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            if (ShapeCode.shape(code(who, cell), direction) >= Shape.FOUR) {
                int line = lines.through(cell, direction);
                int places = Shape.completions(
                        rules,
                        marks[2 * line + who],
                        marks[2 * line + (who ^ 1)],
                        lines.length(line),
                        lines.place(cell, direction));
                for (; places != 0; places &= places - 1) {
                    list[size++] = lines.start(line) + Integer.numberOfTrailingZeros(places) * lines.step(direction);
                }
            }
        }
        return size;
    }

    /** Whether any run is left that {@code who} could complete. */
    public boolean canStillWin(int who) {
        for (int cell = 0; cell < cells; cell++) {
            if (code(who, cell) != 0) {
                return true;
            }
        }
        return false;
    }
}
