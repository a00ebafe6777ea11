package kxo.user.tools.review;

import java.util.function.LongConsumer;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.Page;
import kxo.user.viewer.terminal.PageStack;
import kxo.user.viewer.terminal.StatusLine;
import kxo.user.viewer.terminal.Style;

/** A prompt on the status line for the number of a game to open. Typing a digit opens the prompt. */
final class GameNumberPrompt implements Page {
    private static final String DIGITS = "0123456789";
    private static final int MAX_DIGITS = 12;

    private final PageStack pages;
    private final LongConsumer open;
    private String typed = "";

    private GameNumberPrompt(PageStack pages, LongConsumer open) {
        this.pages = pages;
        this.open = open;
    }

    /** Opens the prompt and returns true if the key is a digit. {@code open} receives a zero-based game index. */
    static boolean openIfDigit(Key key, PageStack pages, LongConsumer open) {
        if (!key.isOneOf(DIGITS)) {
            return false;
        }
        GameNumberPrompt prompt = new GameNumberPrompt(pages, open);
        pages.push(prompt);
        return prompt.press(key);
    }

    @Override
    public boolean press(Key key) {
        if (key instanceof Key.Typed digit && key.isOneOf(DIGITS) && typed.length() < MAX_DIGITS) {
            typed += digit.character();
        } else if (key == Key.Named.BACKSPACE) {
            typed = typed.substring(0, typed.length() - 1);
        } else if (key == Key.Named.ENTER) {
            pages.close(this);
            open.accept(Long.parseLong(typed) - 1);
        } else {
            return false;
        }
        return true;
    }

    @Override
    public void draw(Canvas canvas) {
        new StatusLine("Go to game " + typed + "_", Style.STRONG).draw(canvas);
    }

    @Override
    public boolean fillsScreen() {
        return false;
    }

    @Override
    public boolean isOver() {
        return typed.isEmpty();
    }
}
