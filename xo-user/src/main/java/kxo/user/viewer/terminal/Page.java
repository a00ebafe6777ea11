package kxo.user.viewer.terminal;

import java.util.List;
import kxo.user.viewer.terminal.Keymap.Hint;

/** One layer of the user interface, such as a menu or a prompt. All methods run on the UI thread. */
public interface Page {
    /**
     * Handles a key, and returns false if the page doesn't use that key. To reject a key, a page throws an
     * {@link IllegalArgumentException}, whose message then appears on the status line.
     */
    boolean press(Key key);

    void draw(Canvas canvas);

    default Keymap<?> keymap() {
        return new Keymap<>(List.of());
    }

    /** Returns the list of keys that {@code ?} opens. */
    default List<Hint> help() {
        return keymap().help();
    }

    /** Returns the page's entries in the key bar. The last entry must be the key that leaves the page. */
    default List<Hint> hints() {
        return keymap().hints();
    }

    /** Returns the key bar's entries for Ctrl+P and Ctrl+Q. Called only on the program's main page. */
    default List<Hint> globalHints() {
        return List.of();
    }

    /** Returns a notice to show on top of other pages, or "" for none. Called only on the program's main page. */
    default String globalBanner() {
        return "";
    }

    /** Returns whether this page hides the pages below it. A dialog or a prompt returns false. */
    default boolean fillsScreen() {
        return true;
    }

    /** Called when the user presses q or Esc. A page can override this method to ask for confirmation. */
    default void leave(PageStack pages) {
        pages.close(this);
    }

    /** Returns whether the page has finished by itself. The stack then closes the page. */
    default boolean isOver() {
        return false;
    }

    /** Called after the page has been closed, so that the page can stop its background work. */
    default void closed() {}
}
