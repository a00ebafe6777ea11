package kxo.user.review;

import java.util.List;
import java.util.Optional;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.user.screen.BoardLayout;
import kxo.user.screen.Key;
import kxo.user.screen.ScreenBars.Hint;
import org.jspecify.annotations.Nullable;

/** Chooses a cell with the arrows and Enter, with a click, or by its typed name. Letters may be commands as well. */
public final class CellPicker {
    public static final List<Hint> HELP = List.of(
            new Hint("Arrows, Enter", "move the cursor, and mark its cell"),
            new Hint("b2, Enter", "mark a cell by its name; or click it"));

    private static final int MAX_TYPED = 6;

    /** Whoever is picked for. Either method may refuse with an {@link IllegalArgumentException}. */
    public interface Target {
        Rules rules();

        void pick(Cell cell);

        /** What a letter does, if it is a command. */
        Optional<Runnable> command(char letter);
    }

    private final Target target;
    private Cell cursor;
    private String typed = "";
    private @Nullable BoardLayout layout;

    public CellPicker(Target target, Rules rules) {
        this.target = target;
        cursor = centre(rules);
    }

    private static Cell centre(Rules rules) {
        return new Cell((rules.columns() - 1) / 2, (rules.rows() - 1) / 2);
    }

    /** A command's key as the screen names it. */
    public static String keyName(char letter, Rules rules) {
        return letter + (isColumn(letter, rules) ? ",Enter" : "");
    }

    private static boolean isColumn(char letter, Rules rules) {
        return letter >= 'a' && letter - 'a' < rules.columns();
    }

    public Cell cursor() {
        return target.rules().contains(cursor) ? cursor : centre(target.rules());
    }

    void moveTo(Cell cell) {
        cursor = cell;
    }

    public String typed() {
        return typed;
    }

    /** Where the board was last drawn, for clicks. */
    public void drawnAt(BoardLayout board) {
        layout = board;
    }

    public void press(Key key) {
        if (key instanceof Key.Typed character) {
            type(Character.toLowerCase(character.character()));
        } else if (key instanceof Key.Named named) {
            press(named);
        } else if (key instanceof Key.Click click && layout != null) {
            layout.cellAt(click.x(), click.y()).ifPresent(this::pick);
        }
    }

    /** A command acts at once, unless its letter is also a column; then it waits for Enter, as a cell would. */
    private void type(char character) {
        Optional<Runnable> command =
                typed.isEmpty() && !isColumn(character, target.rules()) ? target.command(character) : Optional.empty();
        if (character == ' ' && typed.isEmpty()) {
            pick(cursor());
        } else if (command.isPresent()) {
            command.get().run();
        } else if (Character.isLetterOrDigit(character) && typed.length() < MAX_TYPED) {
            typed += character;
        }
    }

    private void press(Key.Named key) {
        switch (key) {
            case UP -> moveCursor(0, -1);
            case DOWN -> moveCursor(0, 1);
            case LEFT -> moveCursor(-1, 0);
            case RIGHT -> moveCursor(1, 0);
            case BACKSPACE -> typed = typed.substring(0, Math.max(0, typed.length() - 1));
            case ESCAPE -> typed = "";
            case ENTER -> enter();
            default -> {}
        }
    }

    private void moveCursor(int right, int down) {
        Cell next = new Cell(cursor().column() + right, cursor().row() + down);
        cursor = target.rules().contains(next) ? next : cursor();
        typed = "";
    }

    private void enter() {
        String text = typed;
        typed = "";
        Optional<Runnable> command = text.length() == 1 ? target.command(text.charAt(0)) : Optional.empty();
        command.ifPresentOrElse(Runnable::run, () -> pick(text.isEmpty() ? cursor() : Cell.parse(text)));
    }

    private void pick(Cell cell) {
        cursor = target.rules().contains(cell) ? cell : cursor;
        target.pick(cell);
    }
}
