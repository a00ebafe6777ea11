package kxo.game.board;

import java.util.List;
import java.util.stream.IntStream;
import kxo.game.Cell;
import kxo.game.Rules;

/** A rotation or reflection of a board, made up of mirroring the columns, mirroring the rows and transposing. */
public record Symmetry(Rules rules, boolean mirrorsColumns, boolean mirrorsRows, boolean transposes) {
    public static final int MAX = 8;

    /** Returns the eight symmetries of a square board, or the four of any other board. The identity is included. */
    public static List<Symmetry> allOf(Rules rules) {
        return IntStream.range(0, rules.columns() == rules.rows() ? MAX : MAX / 2)
                .mapToObj(bits -> new Symmetry(rules, (bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0))
                .toList();
    }

    public Cell apply(Cell cell) {
        int column = mirrorsColumns ? rules.columns() - 1 - cell.column() : cell.column();
        int row = mirrorsRows ? rules.rows() - 1 - cell.row() : cell.row();
        return transposes ? new Cell(/* column= */ row, /* row= */ column) : new Cell(column, row);
    }
}
