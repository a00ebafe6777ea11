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
 * The threats that one move makes, named in Gomoku terms such as "open four". The names depend on {@code goal}, the
 * number of marks in a row that wins: if the goal is four, Gomoku's "open four" is called an "open three".
 *
 * @param shapes the {@link Shape} that the move makes in each direction that holds a threat, strongest first
 * @param marks the marks on the board that are part of those shapes
 */
public record Attack(Cell move, int goal, List<Integer> shapes, Set<Cell> marks) {
    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

    /** One row, column or diagonal. Bit i of {@code own} or {@code other} is set if that side has marked cell i. */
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

    /** Returns the threats that {@code side} would make by marking an empty cell, even on the opponent's turn. */
    public static Attack of(Position position, Mark side, Cell move) {
        Rules rules = position.rules();
        Lines lines = new Lines(rules);
        List<Integer> shapes = new ArrayList<>();
        Map<Integer, Set<Cell>> marks = new HashMap<>();
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            Row row = Row.through(position, side, lines, rules.index(move), direction);
            int place = lines.indexInLine(rules.index(move), direction);
            int shape = row.shapeAt(place);
            // If three in a row wins, even a single mark has the shape OPEN_THREE. So a threat must be at least a FOUR.
            if (shape >= (rules.goal() > 3 ? Shape.OPEN_THREE : Shape.FOUR)) {
                shapes.add(shape);
                marks.computeIfAbsent(shape, unused -> new HashSet<>()).addAll(row.marksAt(place));
            }
        }
        shapes.sort(Comparator.reverseOrder());
        // A five or an open four wins by itself, so drop any other shapes that the move makes.
        if (!shapes.isEmpty() && shapes.get(0) >= Shape.OPEN_FOUR) {
            shapes.subList(1, shapes.size()).clear();
        }
        marks.keySet().retainAll(shapes);
        Set<Cell> members = marks.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        return new Attack(move, rules.goal(), shapes, members);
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

    /** Returns whether the move makes a double threat, which the opponent can't stop with one move. */
    public boolean isDouble() {
        return isOpenFour() || shapes.size() > 1;
    }

    /** Returns the threat's name, such as "an open four" or "a fork (a four and an open three)". Requires a threat. */
    public String name() {
        return shapes.size() == 1 ? parts() : "a fork (" + parts() + ")";
    }

    /** Returns the threat's name without the word "fork", such as "a four and an open three". */
    String parts() {
        if (shapes.get(0) < Shape.FOUR) {
            return shapes.size() == 1 ? "an open " + runName(2) : "two open " + runName(2) + "s";
        }
        if (shapes.size() == 1) {
            return (isOpenFour() ? "an open " : "a ") + runName(1);
        }
        return shapes.get(1) == Shape.FOUR ? "two ways to win" : "a " + runName(1) + " and an open " + runName(2);
    }

    /** Returns the name of a line that lacks {@code missing} marks to win. In gomoku, runName(1) is "four". */
    public String runName(int missing) {
        int length = goal - missing;
        return length >= 1 && length <= NUMBERS.size() ? numberWord(length) : "run of " + length;
    }

    static String numberWord(int count) {
        return count <= NUMBERS.size() ? NUMBERS.get(count - 1) : Integer.toString(count);
    }
}
