package kxo.user.screen;

import kxo.base.Text;

/** Players' names in little room. */
public final class Names {
    private Names() {}

    /** Cuts out the middle, since like agents differ at the end: in a limit, a number or an account. */
    public static String fit(String name, int width) {
        String text = Text.plain(name);
        if (text.length() <= width || width < 2) {
            return text;
        }
        int head = (width - 1) / 2;
        return text.substring(0, head) + "…" + text.substring(text.length() - (width - 1 - head));
    }
}
