package kxo.user.viewer.terminal;

import java.util.List;
import kxo.user.viewer.terminal.Keymap.Hint;

/** One layer of a {@link PageStack}: the viewer, a review, a seat, a menu or a question. It runs on the screen's thread. */
public interface Page {
    /**
     * Returns false for a key that the page has no use for. An {@link IllegalArgumentException} refuses the key, and its
     * message is shown.
     */
    boolean press(Key key);

    void draw(Canvas canvas);

    /** The list of keys that {@code ?} shows. */
    default List<Hint> help() {
        return List.of();
    }

    /** The page's keys for the key bar. The last is the key that leaves the page. */
    default List<Hint> hints() {
        return List.of();
    }

    /** The bottom page's {@linkplain Key#isGlobal global keys}, which the key bar shows on every page. */
    default List<Hint> globalHints() {
        return List.of();
    }

    /** A state of the bottom page that the pages above it must show too. Empty if there is none. */
    default String globalBanner() {
        return "";
    }

    /** Whether the page hides the pages below it. */
    default boolean fillsScreen() {
        return true;
    }

    /** The person wants to leave this page. A page with something to lose asks first. */
    default void leave(PageStack pages) {
        pages.close(this);
    }

    /** Whether the page has come to its end without the person leaving it. */
    default boolean isOver() {
        return false;
    }

    /** Stops the page's background work. */
    default void closed() {}
}
