package kxo.user.viewer.board;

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
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.board.Lines;
import kxo.game.board.Shape;

/**
 * The threats that one move makes, in the words that players use. The names count back from the goal, so where five in
 * a row wins there are fours and threes, and where four wins there are threes and twos.
 *
 * @param shapes the move's {@link Shape} on each line where it threatens something, the strongest first
 * @param marks the marks that take part in those shapes
 */
public record Attack(Cell move, int goal, List<Integer> shapes, Set<Cell> marks) {
    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

    /** One line of the board as a side sees it, with a bit for each place. */
    private record Row(Rules rules, List<Cell> cells, int own, int other) {
        static Row through(Position position, Mark side, Lines lines, int index, int direction) {
            Rules rules = position.rules();
            int line = lines.through(index, direction);
            List<Cell> cells = new ArrayList<>();
            int own = 0;
            int other = 0;
            for (int place = 0; place < lines.length(line); place++) {
                cells.add(rules.cell(lines.start(line) + place * lines.step(direction)));
                Optional<Mark> mark = position.at(cells.get(place));
                own |= mark.equals(Optional.of(side)) ? 1 << place : 0;
                other |= mark.equals(Optional.of(side.other())) ? 1 << place : 0;
            }
            return new Row(rules, cells, own, other);
        }

        int shapeAt(int place) {
            return ((own | other) >>> place & 1) == 1 ? Shape.NONE : Shape.at(rules, own, other, cells.size(), place);
        }

        List<Cell> marksAt(int place) {
            int members = Shape.marksOf(rules, own, other, cells.size(), place);
            return IntStream.range(0, cells.size())
                    .filter(member -> (members >>> member & 1) == 1)
                    .mapToObj(cells::get)
                    .toList();
        }
    }

    /** What {@code side} would threaten by marking an empty cell, whoever is to move. */
    public static Attack of(Position position, Mark side, Cell move) {
        Rules rules = position.rules();
        Lines lines = new Lines(rules);
        List<Integer> shapes = new ArrayList<>();
        Map<Integer, Set<Cell>> marks = new HashMap<>();
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            Row row = Row.through(position, side, lines, rules.index(move), direction);
            int place = lines.indexInLine(rules.index(move), direction);
            int shape = row.shapeAt(place);
            // Where three in a row wins, an "open three" would be a single mark, which nobody calls a threat.
            if (shape >= (rules.goal() > 3 ? Shape.OPEN_THREE : Shape.FOUR)) {
                shapes.add(shape);
                marks.computeIfAbsent(shape, unused -> new HashSet<>()).addAll(row.marksAt(place));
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

    public boolean isThreat() {
        return !shapes.isEmpty();
    }

    public boolean wins() {
        return shapes.contains(Shape.FIVE);
    }

    public boolean isOpenFour() {
        return shapes.contains(Shape.OPEN_FOUR);
    }

    /** Whether one block can't stop it. */
    public boolean isDouble() {
        return isOpenFour() || shapes.size() > 1;
    }

    /** Such as "an open four", or "a fork (a four and an open three)". There must be a threat. */
    public String name() {
        return shapes.size() == 1 ? parts() : "a fork (" + parts() + ")";
    }

    /** The name without the word "fork". */
    String parts() {
        if (shapes.get(0) < Shape.FOUR) {
            return shapes.size() == 1 ? "an open " + run(2) : "two open " + run(2) + "s";
        }
        if (shapes.size() == 1) {
            return (isOpenFour() ? "an open " : "a ") + run(1);
        }
        return shapes.get(1) == Shape.FOUR ? "two ways to win" : "a " + run(1) + " and an open " + run(2);
    }

    /** The word for a run that lacks this many marks, such as "four". */
    public String run(int missing) {
        int length = goal - missing;
        return length >= 1 && length <= NUMBERS.size() ? number(length) : "run of " + length;
    }

    /** In words up to nine, and then in digits. */
    static String number(int count) {
        return count <= NUMBERS.size() ? NUMBERS.get(count - 1) : Integer.toString(count);
    }
}
