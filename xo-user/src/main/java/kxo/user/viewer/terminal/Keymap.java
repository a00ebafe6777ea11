package kxo.user.viewer.terminal;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A screen's table of keys. The list that {@code ?} shows, the key line and what each key does all come from it. */
public record Keymap<S>(List<KeyBinding<S>> bindings) {
    /** Keys and their meaning, as the screen words them. */
    public record Hint(String keys, String meaning) {}

    /** Shows the list of keys, on every screen. */
    public static final Key HELP = new Key.Typed('?');

    public Keymap<S> plus(Keymap<S> more) {
        return new Keymap<>(
                Stream.concat(bindings.stream(), more.bindings.stream()).toList());
    }

    public List<Hint> help() {
        return bindings.stream().flatMap(binding -> binding.help().stream()).toList();
    }

    /** The rows' short forms, in the order of the key bar. */
    public List<Hint> hints() {
        return bindings.stream()
                .sorted(Comparator.comparingInt(KeyBinding::place))
                .flatMap(binding -> binding.hint().stream())
                .toList();
    }

    /** Runs the key's action, and returns whether there was one. A capital letter acts as the small letter does. */
    public boolean press(Key key, S state) {
        Key bound = key instanceof Key.Typed typed ? new Key.Typed(Character.toLowerCase(typed.character())) : key;
        for (KeyBinding<S> binding : bindings) {
            Consumer<S> action = binding.actions().get(bound);
            if (action != null) {
                action.accept(state);
                return true;
            }
        }
        return false;
    }
}
