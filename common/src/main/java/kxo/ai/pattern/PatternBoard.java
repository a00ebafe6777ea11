package kxo.ai.pattern;

import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.board.Lines;

/**
 * A search board that knows, for every empty cell and each side, the shape that a mark there would make on its four
 * lines. A move updates only the cells whose shapes change, and with them the evaluation and the sets of threats.
 */
public final class PatternBoard {
    public static final int NO_CELL = -1;

    private static final int EVALUATION_LIMIT = 6000;
    private static final long PASS_KEY = 0x5851F42D4C957F2DL;

    private final Rules rules;
    private final Lines lines;
    private final ShapeCache cache;
    private final int cells;
    private final int setWords;

    /** By line and side: the marks, a bit for each place. */
    private final int[] marks = new int[2 * Lines.MAX];

    /** By line: the shapes as they stand in {@link #codes}. */
    private final long[] shapes = new long[ShapeCache.WORDS_PER_LINE * Lines.MAX];

    /** By cell and side: the shapes of the four directions. */
    private final char[] codes;

    /** By side: the cells where it would make a four or five, and those where it would make an open three at most. */
    private final long[] fours;

    private final long[] threes;
    private final long[] empty;
    private final long[] value = new long[2];
    private final int[] played;
    private int plies;
    private int empties;
    private int side;
    private long key;

    public PatternBoard(Rules rules) {
        this.rules = rules;
        lines = new Lines(rules);
        cache = new ShapeCache(rules);
        cells = rules.cells();
        setWords = (cells + Long.SIZE - 1) / Long.SIZE;
        codes = new char[2 * cells];
        fours = new long[2 * setWords];
        threes = new long[2 * setWords];
        empty = new long[setWords];
        played = new int[2 * cells + 2];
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
        for (int cell = 0; cell < cells; cell++) {
            if (!isEmpty(cell)) {
                flip(marks[2 * lines.through(cell, 0) + 1] >>> lines.place(cell, 0) & 1, cell);
            }
        }
        key = 0;
        for (Mark mark : Mark.values()) {
            for (Cell cell : position.cellsOf(mark)) {
                flip(mark == position.turn() ? 0 : 1, rules.index(cell));
            }
        }
        empties = cells - position.plies();
        plies = 0;
        side = 0;
    }

    public void play(int cell) {
        played[plies++] = cell;
        flip(side, cell);
        empties--;
        side ^= 1;
    }

    /** Gives the opponent a second move in a row. */
    public void pass() {
        played[plies++] = NO_CELL;
        key ^= PASS_KEY;
        side ^= 1;
    }

    /** Takes back the last move or pass. */
    public void undo() {
        int cell = played[--plies];
        side ^= 1;
        if (cell == NO_CELL) {
            key ^= PASS_KEY;
        } else {
            flip(side, cell);
            empties++;
        }
    }

    private void flip(int who, int cell) {
        key ^= Rng.mix(2L * cell + who + 1);
        empty[cell >>> 6] ^= 1L << cell;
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
        long gain = 0;
        while (changes != 0) {
            int shift = Long.numberOfTrailingZeros(changes) & -Shape.BITS;
            long change = changes >>> shift & Shape.MASK;
            changes ^= change << shift;
            int cell = start + (shift >>> 2) * step;
            int before = codes[2 * cell + who];
            int after = before ^ (int) change << (Shape.BITS * direction);
            codes[2 * cell + who] = (char) after;
            gain += Weights.VALUE[after] - Weights.VALUE[before];
            // One bit for each kind of threat says whether it belongs in the set, so this needs no branch.
            int was = Weights.THREAT[before];
            int is = Weights.THREAT[after];
            int word = who * setWords + (cell >>> 6);
            fours[word] ^= ((0b1111000L >>> was ^ 0b1111000L >>> is) & 1) << cell;
            threes[word] ^= ((0b0000110L >>> was ^ 0b0000110L >>> is) & 1) << cell;
        }
        value[who] += gain;
    }

    public Rules rules() {
        return rules;
    }

    /** The side to move. */
    public int side() {
        return side;
    }

    /** Moves and passes since the position was loaded. */
    public int plies() {
        return plies;
    }

    public int empties() {
        return empties;
    }

    /** A hash of the marks and the side to move, for positions that follow from the loaded one. */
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
        return codes[2 * cell + who];
    }

    public int threat(int who, int cell) {
        return Weights.THREAT[code(who, cell)];
    }

    /** How the side to move stands, as {@link Weights#SCALE} times the log of its odds. */
    public int evaluate() {
        int mover = (int) ((value[side] + (1L << (Integer.SIZE - 1))) >> Integer.SIZE);
        int sum = (mover - (int) value[side ^ 1]) / Weights.FINENESS + Weights.get(Weights.TEMPO);
        return Math.max(-EVALUATION_LIMIT, Math.min(EVALUATION_LIMIT, sum));
    }

    /** The greatest threat from {@link Threat#FOUR} up that {@code who} can make, else {@link Threat#NONE}. */
    public int strongestFour(int who) {
        return strongest(fours, who);
    }

    /** The greatest threat below a four that {@code who} can make. */
    public int strongestThree(int who) {
        return strongest(threes, who);
    }

    private int strongest(long[] set, int who) {
        int strongest = Threat.NONE;
        for (int word = 0; word < setWords; word++) {
            for (long rest = set[who * setWords + word]; rest != 0; rest &= rest - 1) {
                strongest = Math.max(strongest, threat(who, word << 6 | Long.numberOfTrailingZeros(rest)));
            }
        }
        return strongest;
    }

    /** The first cell after {@code after} where {@code who} would make exactly this threat. */
    public int find(int who, int threat, int after) {
        long[] set = threat >= Threat.FOUR ? fours : threes;
        for (int word = 0; word < setWords; word++) {
            for (long rest = set[who * setWords + word]; rest != 0; rest &= rest - 1) {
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
        return list(fours, who * setWords, list, end);
    }

    public int listThrees(int who, int[] list, int end) {
        return list(threes, who * setWords, list, end);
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
            if (Shape.in(code(who, cell), direction) >= Shape.FOUR) {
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
