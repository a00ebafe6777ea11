package kxo.user.viewer.terminal;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import kxo.base.Lists;

/** The key bindings of a page. This one table handles the keys, and supplies the key bar and the list of keys. */
public record Keymap<S>(List<KeyBinding<S>> bindings) {
    /** The text that describes a binding on the screen, such as "q" and "leave". */
    public record Hint(String keys, String meaning) {}

    public static final Key HELP = new Key.Typed('?');

    public Keymap<S> plus(Keymap<S> more) {
        return new Keymap<>(Lists.concat(bindings, more.bindings));
    }

    public List<Hint> help() {
        return bindings.stream().flatMap(binding -> binding.help().stream()).toList();
    }

    public List<Hint> hints() {
        return bindings.stream()
                .sorted(Comparator.comparingInt(KeyBinding::keyBarIndex))
                .flatMap(binding -> binding.hint().stream())
                .toList();
    }

    /** Runs the action that is bound to a key, ignoring case. Returns false if the key is not bound. */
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
