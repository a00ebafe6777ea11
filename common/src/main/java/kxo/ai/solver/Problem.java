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
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.board.Symmetry;

/**
 * A position as the solver sees it. Each empty cell that still matters is one bit of a long, the most central cell
 * first.
 *
 * @param cells the cell of each bit
 * @param symmetricCells by bit: the cell's images under the symmetries of the position, the cell itself included
 */
public record Problem(
        List<Cell> cells, WinningSets mover, WinningSets opponent, List<Long> symmetricCells, boolean exact) {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

    private record Run(Mark side, List<Cell> needed, List<Cell> emptyFlanks) {}

    /**
     * Empty if more than 64 cells matter. A cell matters if it lies in a run that a side can still complete. Where a
     * mark could spoil an exact run by making it too long, every empty cell matters, as a waiting move.
     */
    public static Optional<Problem> of(Position position) {
        Rules rules = position.rules();
        Map<Cell, Mark> marks = new HashMap<>();
        Arrays.stream(Mark.values()).forEach(side -> position.cellsOf(side).forEach(cell -> marks.put(cell, side)));
        List<Run> runs = new ArrayList<>();
        Set<Cell> live = new HashSet<>();
        // Stopping at the 65th live cell keeps a quick move on a large board quick.
        for (int index = 0; index < rules.cells() && live.size() <= Long.SIZE; index++) {
            for (Run run : openRunsFrom(rules.cell(index), rules, marks)) {
                runs.add(run);
                live.addAll(run.needed());
            }
        }
        boolean exact = runs.stream().anyMatch(run -> !run.emptyFlanks().isEmpty());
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
        return Optional.of(new Problem(
                cells,
                winningSets(position.turn(), runs, cells, exact),
                winningSets(position.turn().other(), runs, cells, exact),
                symmetricCells(rules, marks, cells),
                exact));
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
                    runs.add(new Run(
                            side,
                            run.stream().filter(isEmpty).toList(),
                            flanks.stream().filter(isEmpty).toList()));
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
        List<Symmetry> symmetries = Symmetry.allOf(rules).stream()
                .filter(symmetry ->
                        marks.keySet().stream().allMatch(cell -> marks.get(cell) == marks.get(symmetry.apply(cell))))
                .toList();
        return cells.stream()
                .map(cell -> bits(
                        symmetries.stream()
                                .map(symmetry -> symmetry.apply(cell))
                                .toList(),
                        cells))
                .toList();
    }

    long allCells() {
        return cells.isEmpty() ? 0 : -1L >>> (Long.SIZE - cells.size());
    }
}
