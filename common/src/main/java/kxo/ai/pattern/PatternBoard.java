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
 * The mutable board that {@code negamax} and {@code mcts} search on. For every empty cell and each side, the board
 * stores the {@link Shape} that a mark there would make in each of the four directions. A move updates only the cells
 * whose shapes change, and incrementally updates the evaluation and the sets of threatening cells.
 */
public final class PatternBoard {
    public static final int NO_CELL = -1;

    /** The largest absolute evaluation. The limit is far below the scores that mean a proven win. */
    static final int EVALUATION_LIMIT = 6000;

    private static final long X_STARTED_KEY = 0x5851F42D4C957F2DL;

    private static final int VALUES = 0;
    private static final int OLD_SHAPES = 2;
    private static final int SETS = OLD_SHAPES + Lines.DIRECTIONS * ShapeCache.WORDS_PER_LINE;

    private final Rules rules;
    private final Weights weights;
    private final Lines lines;
    private final ShapeCache cache;
    private final int cells;
    private final int setWords;

    /** Each side's marks on each line, as a bit set at index {@code 2 * line + side}. */
    private final int[] marks = new int[2 * Lines.MAX];

    /** Each line's shapes from the {@link ShapeCache}. Comparing old and new shapes shows which cells to update. */
    private final long[] shapes = new long[ShapeCache.WORDS_PER_LINE * Lines.MAX];

    /**
     * The {@link ShapeCode} of every cell for both sides, with one copy for each ply. A move changes a new copy of the
     * codes, which {@link #undo} simply discards. Copying is much faster than reversing each change.
     */
    private char[] codes;

    /**
     * A stack with one frame for each ply. A frame holds each side's sum of {@link Weights#values}, and bit sets of the
     * cells where each side would make a four or an open three. For {@link #undo}, the frame also saves the old {@link
     * #shapes} of the four lines that the move changed.
     */
    private long[] frames;

    private final int frameSize;
    private final long[] empty;
    private final int[] played;
    private int codesOffset;
    private int frameOffset;
    private int plies;
    private int empties;
    private int side;
    private long key;

    /** 1 if X is to move in the loaded position, otherwise 0. Converts a side number to O or X for the hash. */
    private int sideZeroIsX;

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
                toggleMark(marks[2 * lines.through(cell, 0) + 1] >>> lines.indexInLine(cell, 0) & 1, cell);
            }
        }
        sideZeroIsX = position.turn() == Mark.O ? 0 : 1;
        // The hash must show whose turn it is. Hashing the side that started the game is enough, because the turn
        // follows from that side and the number of marks.
        key = (position.plies() + sideZeroIsX) % 2 == 0 ? 0 : X_STARTED_KEY;
        for (Mark mark : Mark.values()) {
            for (Cell cell : position.cellsOf(mark)) {
                toggleMark(mark == position.turn() ? 0 : 1, rules.index(cell));
            }
        }
        empties = cells - position.plies();
    }

    public void play(int cell) {
        if (frameOffset + frameSize == frames.length) {
            frames = Arrays.copyOf(frames, 2 * frames.length);
            codes = Arrays.copyOf(codes, 2 * codes.length);
        }
        System.arraycopy(codes, codesOffset, codes, codesOffset + 2 * cells, 2 * cells);
        System.arraycopy(frames, frameOffset, frames, frameOffset + frameSize, frameSize);
        codesOffset += 2 * cells;
        frameOffset += frameSize;
        played[plies++] = cell;
        toggleMark(side, cell);
        empties--;
        side ^= 1;
    }

    public void undo() {
        int cell = played[--plies];
        side ^= 1;

        flip(side, cell);
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            int line = lines.through(cell, direction);
            marks[2 * line + side] ^= 1 << lines.indexInLine(cell, direction);
            int saved = frameOffset + OLD_SHAPES + ShapeCache.WORDS_PER_LINE * direction;
            copyLine(frames, saved, shapes, ShapeCache.WORDS_PER_LINE * line);
        }
        codesOffset -= 2 * cells;
        frameOffset -= frameSize;
        empties++;
    }

    private static void copyLine(long[] source, int from, long[] target, int to) {
        target[to] = source[from];
        target[to + 1] = source[from + 1];
        target[to + 2] = source[from + 2];
        target[to + 3] = source[from + 3];
    }

    private void flip(int side, int cell) {
        key ^= Rng.mix(2L * cell + (side ^ sideZeroIsX) + 1);
        empty[cell >>> 6] ^= 1L << cell;
    }

    private void toggleMark(int side, int cell) {
        flip(side, cell);
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            int line = lines.through(cell, direction);
            marks[2 * line + side] ^= 1 << lines.indexInLine(cell, direction);
            refresh(line, direction);
        }
    }

    private void refresh(int line, int direction) {
        int found = cache.find(marks[2 * line], marks[2 * line + 1], lines.length(line));
        int step = lines.step(direction);
        int start = lines.start(line);
        int at = ShapeCache.WORDS_PER_LINE * line;
        copyLine(shapes, at, frames, frameOffset + OLD_SHAPES + ShapeCache.WORDS_PER_LINE * direction);
        update(0, at, cache.word(found), start, step, direction);
        update(1, at + 2, cache.word(found + 2), start, step, direction);
        if (lines.length(line) > ShapeCache.PLACES_PER_WORD) {
            int middle = start + ShapeCache.PLACES_PER_WORD * step;
            update(0, at + 1, cache.word(found + 1), middle, step, direction);
            update(1, at + 3, cache.word(found + 3), middle, step, direction);
        }
    }

    private void update(int side, int at, long newShapes, int start, int step, int direction) {
        long changes = shapes[at] ^ newShapes;
        shapes[at] = newShapes;
        char[] frame = codes;
        long[] values = weights.values;
        int first = codesOffset + side * cells + start;
        long delta = 0;
        while (changes != 0) {
            int shift = Long.numberOfTrailingZeros(changes) & -ShapeCode.BITS;
            long change = changes >>> shift & ShapeCode.MASK;
            changes ^= change << shift;
            int offset = (shift >>> 2) * step;
            char before = frame[first + offset];
            char after = (char) (before ^ (int) change << (ShapeCode.BITS * direction));
            frame[first + offset] = after;
            long oldValue = values[before];
            long newValue = values[after];
            delta += newValue - oldValue;
            if (((oldValue ^ newValue) & Weights.SET_BITS) != 0) {
                moveBetweenSets(side, start + offset, oldValue ^ newValue);
            }
        }
        frames[frameOffset + VALUES + side] += delta;
    }

    private void moveBetweenSets(int side, int cell, long setBits) {
        frames[foursOffset(side) + (cell >>> 6)] ^= (setBits & 1) << cell;
        frames[threesOffset(side) + (cell >>> 6)] ^= (setBits >>> 1 & 1) << cell;
    }

    private int foursOffset(int side) {
        return frameOffset + SETS + side * setWords;
    }

    private int threesOffset(int side) {
        return frameOffset + SETS + (2 + side) * setWords;
    }

    public Rules rules() {
        return rules;
    }

    Weights weights() {
        return weights;
    }

    /** Returns the side to move: 0 for the side that was to move in the loaded position, and 1 for the opponent. */
    public int side() {
        return side;
    }

    /** Returns the number of moves played since the position was loaded. */
    public int plies() {
        return plies;
    }

    public int empties() {
        return empties;
    }

    /** Returns the Zobrist hash of the marks and the side to move. */
    public long key() {
        return key;
    }

    public boolean isEmpty(int cell) {
        return (empty[cell >>> 6] >>> cell & 1) != 0;
    }

    /** Returns the move played {@code back} plies ago, or {@link #NO_CELL} if that was before {@link #load}. */
    public int recentMove(int back) {
        return back <= plies ? played[plies - back] : NO_CELL;
    }

    /** Returns the {@link ShapeCode} of the shapes that {@code side} would make by marking {@code cell}. */
    public int code(int side, int cell) {
        return codes[codesOffset + side * cells + cell];
    }

    public int threat(int side, int cell) {
        return Threat.of(code(side, cell));
    }

    /** Returns the base evaluation for the side to move: {@link Weights#SCALE} times the log-odds of winning. */
    public int evaluate() {
        int value = Weights.toMover(frames[frameOffset + VALUES + side])
                - Weights.toOpponent(frames[frameOffset + VALUES + (side ^ 1)]);
        int sum = value / Weights.PRECISION + weights.get(Weights.TEMPO);
        return clamp(sum);
    }

    static int clamp(int evaluation) {
        return Math.max(-EVALUATION_LIMIT, Math.min(EVALUATION_LIMIT, evaluation));
    }

    /** Returns the strongest threat that {@code side} can make, or {@link Threat#NONE} if it is less than a four. */
    public int strongestFour(int side) {
        return strongest(foursOffset(side), side);
    }

    /** Returns the strongest {@link Threat} among the side's moves that make an open three but no four. */
    public int strongestThree(int side) {
        return strongest(threesOffset(side), side);
    }

    private int strongest(int set, int side) {
        int strongest = Threat.NONE;
        for (int word = 0; word < setWords; word++) {
            for (long rest = frames[set + word]; rest != 0; rest &= rest - 1) {
                strongest = Math.max(strongest, threat(side, word << 6 | Long.numberOfTrailingZeros(rest)));
            }
        }
        return strongest;
    }

    /** Returns the next cell after {@code after} where {@code side} would make this threat, or {@link #NO_CELL}. */
    public int find(int side, int threat, int after) {
        int set = threat >= Threat.FOUR ? foursOffset(side) : threesOffset(side);
        for (int word = 0; word < setWords; word++) {
            for (long rest = frames[set + word]; rest != 0; rest &= rest - 1) {
                int cell = word << 6 | Long.numberOfTrailingZeros(rest);
                if (cell > after && threat(side, cell) == threat) {
                    return cell;
                }
            }
        }
        return NO_CELL;
    }

    /** Appends the cells where {@code side} would make a four or five, and returns the new end of the list. */
    public int listFours(int side, int[] list, int end) {
        return list(frames, foursOffset(side), list, end);
    }

    /** Fills the list with the cells where {@code side} would win at once, and returns their number. */
    public int listFives(int side, int[] list) {
        int size = 0;
        for (int cell = find(side, Threat.FIVE, NO_CELL); cell != NO_CELL; cell = find(side, Threat.FIVE, cell)) {
            list[size++] = cell;
        }
        return size;
    }

    public int listThrees(int side, int[] list, int end) {
        return list(frames, threesOffset(side), list, end);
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

    /** Fills the list with the cells where {@code side} could win after marking {@code cell}. Returns their number. */
    public int listCompletions(int side, int cell, int[] list) {
        int size = 0;
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            if (ShapeCode.shape(code(side, cell), direction) >= Shape.FOUR) {
                int line = lines.through(cell, direction);
                int index = lines.indexInLine(cell, direction);
                int own = 2 * line + side;
                int indexes = Shape.completions(rules, marks[own], marks[own ^ 1], lines.length(line), index);
                for (; indexes != 0; indexes &= indexes - 1) {
                    list[size++] = lines.start(line) + Integer.numberOfTrailingZeros(indexes) * lines.step(direction);
                }
            }
        }
        return size;
    }

    public boolean canStillWin(int side) {
        for (int cell = 0; cell < cells; cell++) {
            if (code(side, cell) != 0) {
                return true;
            }
        }
        return false;
    }
}
