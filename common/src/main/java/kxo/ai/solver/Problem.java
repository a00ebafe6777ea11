package kxo.ai.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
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

    private record Run(Mark side, List<Cell> needed, List<Cell> flanks) {}

    /** Empty if more than 64 cells matter. When only an exact run wins, every empty cell matters, as a waiting move. */
    public static Optional<Problem> of(Position position) {
        Rules rules = position.rules();
        if (isFarTooLarge(position)) {
            return Optional.empty();
        }
        Map<Cell, Mark> marks = new HashMap<>();
        Arrays.stream(Mark.values()).forEach(side -> position.cellsOf(side).forEach(cell -> marks.put(cell, side)));
        List<Run> runs = openRuns(rules, marks);
        Set<Cell> live = runs.stream().flatMap(run -> run.needed().stream()).collect(Collectors.toSet());
        List<Cell> cells = position.legalMoves().stream()
                .filter(cell -> rules.exact() || live.contains(cell))
                .sorted(Comparator.comparingDouble(cell ->
                        Math.hypot(2.0 * cell.column() - rules.columns() + 1, 2.0 * cell.row() - rules.rows() + 1)))
                .toList();
        return cells.size() > Long.SIZE
                ? Optional.empty()
                : Optional.of(new Problem(
                        cells,
                        winningSets(position.turn(), runs, cells, rules),
                        winningSets(position.turn().other(), runs, cells, rules),
                        symmetricCells(rules, marks, cells),
                        rules.exact()));
    }

    /** A cheap test that avoids listing the runs, which would slow down a quick move on a large board. */
    private static boolean isFarTooLarge(Position position) {
        return position.rules().cells() - position.plies() > Long.SIZE + position.plies();
    }

    private static List<Run> openRuns(Rules rules, Map<Cell, Mark> marks) {
        List<Run> runs = new ArrayList<>();
        for (int index = 0; index < rules.cells(); index++) {
            Cell start = rules.cell(index);
            for (int[] direction : DIRECTIONS) {
                IntFunction<Cell> along =
                        steps -> new Cell(start.column() + steps * direction[0], start.row() + steps * direction[1]);
                if (!rules.contains(along.apply(rules.goal() - 1))) {
                    continue;
                }
                List<Cell> run =
                        IntStream.range(0, rules.goal()).mapToObj(along).toList();
                List<Cell> flanks = rules.exact() ? List.of(along.apply(-1), along.apply(rules.goal())) : List.of();
                for (Mark side : Mark.values()) {
                    if (run.stream().noneMatch(cell -> marks.get(cell) == side.other())
                            && flanks.stream().noneMatch(cell -> marks.get(cell) == side)) {
                        runs.add(new Run(
                                side,
                                run.stream()
                                        .filter(cell -> !marks.containsKey(cell))
                                        .toList(),
                                flanks));
                    }
                }
            }
        }
        runs.sort(Comparator.comparingInt(run -> run.needed().size()));
        return runs;
    }

    private static WinningSets winningSets(Mark side, List<Run> runs, List<Cell> cells, Rules rules) {
        WinningSets winningSets = new WinningSets(runs.size(), rules.exact());
        for (Run run : runs) {
            if (run.side() == side && !winningSets.isRedundant(bits(run.needed(), cells), winningSets.count)) {
                winningSets.add(bits(run.needed(), cells), bits(run.flanks(), cells));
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
