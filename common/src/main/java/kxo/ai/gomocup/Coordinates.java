package kxo.ai.gomocup;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.game.Cell;

/** Converts cells to and from the Gomocup protocol's form {@code x,y}, which counts from zero: B3 is {@code 1,2}. */
public final class Coordinates {
    private static final Pattern FORM = Pattern.compile("(-?[0-9]{1,9})\\s*,\\s*(-?[0-9]{1,9})");

    private Coordinates() {}

    public static String of(Cell cell) {
        return cell.column() + "," + cell.row();
    }

    public static Optional<Cell> parse(String text) {
        Matcher parts = FORM.matcher(Text.trim(text));
        return parts.matches()
                ? Optional.of(new Cell(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))))
                : Optional.empty();
    }
}
