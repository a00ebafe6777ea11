package kxo.user.viewer.terminal;

/** A yes-or-no question on the status line, where Enter means no. */
public record ConfirmPrompt(PageStack pages, String text, Runnable ifYes) implements Page {
    @Override
    public boolean press(Key key) {
        // Only y, n and Enter answer. A user who is still typing a move must not close the question by accident.
        if (!key.isOneOf("yYnN") && key != Key.Named.ENTER) {
            return false;
        }
        pages.close(this);
        if (key.isOneOf("yY")) {
            ifYes.run();
        }
        return true;
    }

    @Override
    public void draw(Canvas canvas) {
        new StatusLine(text + " y or n", Style.BANNER).draw(canvas);
    }

    @Override
    public boolean fillsScreen() {
        return false;
    }
}
