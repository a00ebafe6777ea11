package kxo.user.viewer.terminal;

import kxo.user.viewer.terminal.ScreenBars.Notice;

/** A question on the status line. Other keys leave it open, so that the rest of a mistyped cell does nothing. */
public record Question(PageStack pages, String text, Runnable ifYes) implements Page {
    @Override
    public boolean press(Key key) {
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
        ScreenBars.drawStatus(canvas, new Notice(text + " y or n", Style.BANNER));
    }

    @Override
    public boolean fillsScreen() {
        return false;
    }
}
