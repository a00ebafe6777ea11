package kxo.user.viewer.terminal;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.user.viewer.terminal.Keymap.Hint;

/**
 * One row in a screen's {@link Keymap}: some keys, what they do, and how the screen describes them.
 *
 * @param <S> the screen's state, which the keys act on
 * @param help the row's line in the list that {@code ?} shows
 * @param hint the row's short form, for the key line at the bottom of the screen
 * @param place the hint's position in the key line, counted from the left
 */
public record KeyBinding<S>(Optional<Hint> help, Optional<Hint> hint, int place, Map<Key, Consumer<S>> actions) {
    /** A row that the list of keys leaves out. */
    public KeyBinding() {
        this(Optional.empty(), Optional.empty(), 0, Map.of());
    }

    /** A row that the list of keys shows. With an empty {@code keys}, the row is a heading. */
    public KeyBinding(String keys, String meaning) {
        this(Optional.of(new Hint(keys, meaning)), Optional.empty(), 0, Map.of());
    }

    public KeyBinding<S> withHint(int position, String keys, String meaning) {
        return new KeyBinding<>(help, Optional.of(new Hint(keys, meaning)), position, actions);
    }

    public KeyBinding<S> on(Key key, Consumer<S> action) {
        Map<Key, Consumer<S>> more = new HashMap<>(actions);
        more.put(key, action);
        return new KeyBinding<>(help, hint, place, more);
    }

    /** Binds each of these characters to the same action. */
    public KeyBinding<S> on(String characters, Consumer<S> action) {
        KeyBinding<S> bound = this;
        for (int i = 0; i < characters.length(); i++) {
            bound = bound.on(new Key.Typed(characters.charAt(i)), action);
        }
        return bound;
    }
}
