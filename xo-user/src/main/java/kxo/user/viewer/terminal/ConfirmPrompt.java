package kxo.user.viewer.terminal;

/** A yes-or-no question on the status line, where Enter means no. */
public record ConfirmPrompt(PageStack pages, String text, Runnable ifYes) implements Page {
    @Override
    public boolean press(Key key) {
        // Other keys leave the question open, so that the rest of a mistyped move is not run as commands.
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
