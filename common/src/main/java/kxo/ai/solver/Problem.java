package kxo.ai.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kxo.base.Lists;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.board.Symmetry;

/**
 * A position in the form that the solver uses. Each empty cell that can still affect the result is one bit of a long,
 * with the most central cell in bit 0.
 *
 * @param cells the cell that each bit stands for
 * @param symmetricCells for each bit, the bit set of the cells that are equivalent to that cell by a symmetry of the
 *     position, including the cell itself
 */
public record Problem(
        List<Cell> cells, WinningSets mover, WinningSets opponent, List<Long> symmetricCells, boolean exact) {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

    private record Run(Mark side, List<Cell> needed, List<Cell> emptyFlanks) {}

    /** Converts a position for the solver. Returns nothing if more than 64 empty cells can affect the result. */
    public static Optional<Problem> of(Position position) {
        Rules rules = position.rules();
        Map<Cell, Mark> marks = new HashMap<>();
        Arrays.stream(Mark.values()).forEach(side -> position.cellsOf(side).forEach(cell -> marks.put(cell, side)));
        List<Run> runs = new ArrayList<>();
        Set<Cell> live = new HashSet<>();
        // Stop as soon as there are too many live cells, so that a large board is rejected quickly.
        for (int index = 0; index < rules.cells() && live.size() <= Long.SIZE; index++) {
            for (Run run : openRunsFrom(rules.cell(index), rules, marks)) {
                runs.add(run);
                live.addAll(run.needed());
            }
        }
        boolean exact = runs.stream().anyMatch(run -> !run.emptyFlanks().isEmpty());
        // If a win needs an exact length, a mark can harm its own side by making a line too long. A side may then
        // prefer to play on an otherwise useless cell, so the solver must consider every empty cell.
        if (exact) {
            live.addAll(position.legalMoves());
        }
        if (live.size() > Long.SIZE) {
            return Optional.empty();
        }
        runs.sort(Comparator.comparingInt(run -> run.needed().size()));
        List<Cell> cells = position.legalMoves().stream()
                .filter(live::contains)
                .sorted(Comparator.comparingDouble(cell ->
                        Math.hypot(2.0 * cell.column() - rules.columns() + 1, 2.0 * cell.row() - rules.rows() + 1)))
                .toList();
        WinningSets mover = winningSets(position.turn(), runs, cells, exact);
        WinningSets opponent = winningSets(position.turn().other(), runs, cells, exact);
        return Optional.of(new Problem(cells, mover, opponent, symmetricCells(rules, marks, cells), exact));
    }

    private static List<Run> openRunsFrom(Cell start, Rules rules, Map<Cell, Mark> marks) {
        List<Run> runs = new ArrayList<>();
        Predicate<Cell> isEmpty = cell -> rules.contains(cell) && !marks.containsKey(cell);
        for (int[] direction : DIRECTIONS) {
            IntFunction<Cell> along =
                    steps -> new Cell(start.column() + steps * direction[0], start.row() + steps * direction[1]);
            if (!rules.contains(along.apply(rules.goal() - 1))) {
                continue;
            }
            List<Cell> run = IntStream.range(0, rules.goal()).mapToObj(along).toList();
            List<Cell> flanks = rules.exact() ? List.of(along.apply(-1), along.apply(rules.goal())) : List.of();
            for (Mark side : Mark.values()) {
                if (run.stream().noneMatch(cell -> marks.get(cell) == side.other())
                        && flanks.stream().noneMatch(cell -> marks.get(cell) == side)) {
                    List<Cell> needed = run.stream().filter(isEmpty).toList();
                    runs.add(new Run(
                            side, needed, flanks.stream().filter(isEmpty).toList()));
                }
            }
        }
        return runs;
    }

    private static WinningSets winningSets(Mark side, List<Run> runs, List<Cell> cells, boolean exact) {
        WinningSets winningSets = new WinningSets(runs.size(), exact);
        for (Run run : runs) {
            if (run.side() == side && !winningSets.isRedundant(bits(run.needed(), cells), winningSets.count)) {
                winningSets.add(bits(run.needed(), cells), bits(run.emptyFlanks(), cells));
            }
        }
        return winningSets;
    }

    static long bits(List<Cell> chosen, List<Cell> cells) {
        return chosen.stream()
                .mapToInt(cells::indexOf)
                .filter(bit -> bit >= 0)
                .mapToLong(bit -> 1L << bit)
                .reduce(0, (some, more) -> some | more);
    }

    private static List<Long> symmetricCells(Rules rules, Map<Cell, Mark> marks, List<Cell> cells) {
        List<Symmetry> symmetries = new ArrayList<>(Symmetry.allOf(rules));
        marks.forEach((cell, mark) -> symmetries.removeIf(symmetry -> marks.get(symmetry.apply(cell)) != mark));
        return cells.stream()
                .map(cell -> bits(Lists.mapped(symmetries, symmetry -> symmetry.apply(cell)), cells))
                .toList();
    }

    long allCells() {
        return cells.isEmpty() ? 0 : -1L >>> (Long.SIZE - cells.size());
    }
}
