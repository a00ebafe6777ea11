package kxo.user.viewer.terminal;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.user.viewer.terminal.Keymap.Hint;

/**
 * One entry in a page's {@link Keymap}: a group of keys, their actions, and the text that describes them.
 *
 * @param <S> the type of the state that the actions change
 * @param help the entry's line in the list of keys that {@code ?} opens
 * @param hint the entry's short text in the key bar at the bottom of the screen
 * @param keyBarIndex the hint's position in the key bar. Lower numbers are further left
 */
public record KeyBinding<S>(Optional<Hint> help, Optional<Hint> hint, int keyBarIndex, Map<Key, Consumer<S>> actions) {
    /** Creates a binding that is hidden from the list of keys. */
    public KeyBinding() {
        this(Optional.empty(), Optional.empty(), 0, Map.of());
    }

    /** Creates a binding that appears in the list of keys. If {@code keys} is empty, {@code meaning} is a heading. */
    public KeyBinding(String keys, String meaning) {
        this(Optional.of(new Hint(keys, meaning)), Optional.empty(), 0, Map.of());
    }

    public KeyBinding<S> withHint(int position, String keys, String meaning) {
        return new KeyBinding<>(help, Optional.of(new Hint(keys, meaning)), position, actions);
    }

    public KeyBinding<S> on(Key key, Consumer<S> action) {
        Map<Key, Consumer<S>> more = new HashMap<>(actions);
        more.put(key, action);
        return new KeyBinding<>(help, hint, keyBarIndex, more);
    }

    /** Returns a copy of this binding in which each of these characters runs the action. */
    public KeyBinding<S> on(String characters, Consumer<S> action) {
        KeyBinding<S> bound = this;
        for (int i = 0; i < characters.length(); i++) {
            bound = bound.on(new Key.Typed(characters.charAt(i)), action);
        }
        return bound;
    }
}
