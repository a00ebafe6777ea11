package kxo.user.viewer.board;

import java.util.List;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.Key.Named;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.Keymap;
import org.jspecify.annotations.Nullable;

/** Lets the user choose a cell with the arrows and Enter, with a click, or by typing a name such as B2. */
public final class CellPicker {
    public static final Keymap<CellPicker> KEYS = new Keymap<>(List.of(
            new KeyBinding<CellPicker>("Arrows, Enter", "move the cursor, and mark its cell")
                    .on(Named.UP, picker -> picker.moveCursor(0, -1))
                    .on(Named.DOWN, picker -> picker.moveCursor(0, 1))
                    .on(Named.LEFT, picker -> picker.moveCursor(-1, 0))
                    .on(Named.RIGHT, picker -> picker.moveCursor(1, 0))
                    .on(Named.ENTER, CellPicker::enter),
            new KeyBinding<CellPicker>("b2, Enter", "mark a cell by its name; or click it")
                    .on(Named.BACKSPACE, CellPicker::erase)
                    .on(Named.ESCAPE, picker -> picker.typed = "")));

    private static final int MAX_TYPED = 6;

    /** The page that uses the picker. To reject a cell or a key, it throws an {@link IllegalArgumentException}. */
    public interface Target {
        Rules rules();

        void pick(Cell cell);

        /** Runs the page's command for a key that the picker doesn't use. Returns false if the key has no command. */
        boolean runCommand(Key key);
    }

    private final Target target;
    private Cell cursor;
    private String typed = "";

    /** True after invalid input. Enter is then refused, so that a typo doesn't play the cell under the cursor. */
    private boolean inputDropped;

    private @Nullable BoardLayout layout;

    public CellPicker(Target target, Rules rules) {
        this.target = target;
        cursor = centre(rules);
    }

    private static Cell centre(Rules rules) {
        return new Cell((rules.columns() - 1) / 2, (rules.rows() - 1) / 2);
    }

    /** Returns what the user types for a command: "h", or "h,Enter" if the board also has a column H. */
    public static String keyName(char letter, Rules rules) {
        return letter + (isColumn(letter, rules) ? ",Enter" : "");
    }

    private static boolean isColumn(char letter, Rules rules) {
        return letter >= 'a' && letter - 'a' < rules.columns();
    }

    public Cell cursor() {
        return target.rules().contains(cursor) ? cursor : centre(target.rules());
    }

    public void moveTo(Cell cell) {
        cursor = cell;
    }

    public String typed() {
        return typed;
    }

    /** Accepts Enter again. After a typo, the picker refuses Enter so that no move is played by accident. */
    public void forgetDroppedInput() {
        inputDropped = false;
    }

    public void drawnAt(BoardLayout board) {
        layout = board;
    }

    /** Handles a key, or else offers it to the {@link Target}. Returns false if neither uses the key. */
    public boolean press(Key key) {
        if (key instanceof Key.Typed character) {
            return type(Character.toLowerCase(character.character()));
        }
        if (key == Named.UNKNOWN) {
            throw dropInput("pasted text and unknown keys are ignored; type a cell such as " + cursor());
        }
        if (key instanceof Key.Click click && layout != null) {
            layout.cellAt(click.x(), click.y()).ifPresent(this::pick);
            return true;
        }
        boolean nothingToErase = typed.isEmpty() && (key == Named.ESCAPE || key == Named.BACKSPACE);
        return nothingToErase ? target.runCommand(key) : KEYS.press(key, this);
    }

    private boolean type(char character) {
        Key key = new Key.Typed(character);
        if (isColumn(character, target.rules())) {
            typed = String.valueOf(character);
            inputDropped = false;
        } else if (Character.isDigit(character) && !typed.isEmpty() && typed.length() < MAX_TYPED) {
            typed += character;
        } else if (target.runCommand(key)) {
            typed = "";
        } else if (character <= ' ' || key.equals(Keymap.HELP)) {
            // Ignoring a space lets "b 2" mean B2. The help key and the control keys are left to PageStack.
            return false;
        } else {
            throw dropInput("the columns are A to " + Cell.letter(target.rules().columns() - 1)
                    + ", and ? lists the other keys");
        }
        return true;
    }

    private IllegalArgumentException dropInput(String message) {
        typed = "";
        inputDropped = true;
        return new IllegalArgumentException(message);
    }

    private void erase() {
        typed = typed.substring(0, Math.max(0, typed.length() - 1));
    }

    private void moveCursor(int right, int down) {
        Cell next = new Cell(cursor().column() + right, cursor().row() + down);
        cursor = target.rules().contains(next) ? next : cursor();
        typed = "";
        inputDropped = false;
    }

    private void enter() {
        if (inputDropped) {
            throw new IllegalArgumentException(
                    "no move was made; type a cell such as " + cursor() + ", or use the arrows");
        }
        String text = typed;
        typed = "";
        if (text.length() != 1 || !target.runCommand(new Key.Typed(text.charAt(0)))) {
            pick(text.isEmpty() ? cursor() : Cell.parse(text));
        }
    }

    private void pick(Cell cell) {
        inputDropped = false;
        cursor = target.rules().contains(cell) ? cell : cursor;
        target.pick(cell);
    }
}
