package kxo.user.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kxo.ai.pattern.Shape;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.board.Lines;

/**
 * The threats that one move makes, in the words that players use. The names count back from the goal, so where five in
 * a row wins there are fours and threes, and where four wins there are threes and twos.
 *
 * @param shapes the move's {@link Shape} on each line where it threatens something, the strongest first
 * @param marks the marks that take part in those shapes
 */
record Attack(Cell move, int goal, List<Integer> shapes, Set<Cell> marks) {
    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

    /** What {@code side} would threaten by marking an empty cell, whoever is to move. */
    static Attack of(Position position, Mark side, Cell move) {
        Rules rules = position.rules();
        Lines lines = new Lines(rules);
        List<Integer> shapes = new ArrayList<>();
        Map<Integer, Set<Cell>> marks = new HashMap<>();
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            List<Cell> cells = cellsAlong(rules, lines, move, direction);
            int own = bits(cells, position, side);
            int other = bits(cells, position, side.other());
            int shape = Shape.at(rules, own, other, cells.size(), cells.indexOf(move));
            // Where three in a row wins, an "open three" would be a single mark, which nobody calls a threat.
            if (shape >= (rules.goal() > 3 ? Shape.OPEN_THREE : Shape.FOUR)) {
                int members = Shape.marksOf(rules, own, other, cells.size(), cells.indexOf(move));
                shapes.add(shape);
                IntStream.range(0, cells.size())
                        .filter(place -> (members >>> place & 1) == 1)
                        .forEach(place -> marks.computeIfAbsent(shape, unused -> new HashSet<>())
                                .add(cells.get(place)));
            }
        }
        shapes.sort(Comparator.reverseOrder());
        // A shape that wins by itself needs no help from the others.
        if (!shapes.isEmpty() && shapes.get(0) >= Shape.OPEN_FOUR) {
            shapes.subList(1, shapes.size()).clear();
        }
        marks.keySet().retainAll(shapes);
        return new Attack(
                move,
                rules.goal(),
                shapes,
                marks.values().stream().flatMap(Set::stream).collect(Collectors.toSet()));
    }

    private static List<Cell> cellsAlong(Rules rules, Lines lines, Cell cell, int direction) {
        int line = lines.through(rules.index(cell), direction);
        return IntStream.range(0, lines.length(line))
                .mapToObj(place -> rules.cell(lines.start(line) + place * lines.step(direction)))
                .toList();
    }

    private static int bits(List<Cell> cells, Position position, Mark side) {
        return IntStream.range(0, cells.size())
                .filter(place -> position.at(cells.get(place)).equals(Optional.of(side)))
                .map(place -> 1 << place)
                .sum();
    }

    boolean isThreat() {
        return !shapes.isEmpty();
    }

    boolean wins() {
        return shapes.contains(Shape.FIVE);
    }

    boolean isOpenFour() {
        return shapes.contains(Shape.OPEN_FOUR);
    }

    /** Whether one block can't stop it. */
    boolean isDouble() {
        return isOpenFour() || shapes.size() > 1;
    }

    /** Such as "an open four", or "a fork (a four and an open three)". There must be a threat. */
    String name() {
        if (shapes.size() == 1) {
            return nameOf(shapes.get(0));
        }
        if (!shapes.get(0).equals(Shape.FOUR)) {
            return "a fork (two open " + run(2) + "s)";
        }
        return shapes.get(1).equals(Shape.FOUR)
                ? "a fork (two ways to win)"
                : "a fork (a " + run(1) + " and an open " + run(2) + ")";
    }

    private String nameOf(int shape) {
        return switch (shape) {
            case Shape.OPEN_FOUR -> "an open " + run(1);
            case Shape.FOUR -> "a " + run(1);
            default -> "an open " + run(2);
        };
    }

    /** The word for a run that lacks this many marks, such as "four". */
    String run(int missing) {
        int length = goal - missing;
        return length >= 1 && length <= NUMBERS.size() ? NUMBERS.get(length - 1) : "run of " + length;
    }
}
