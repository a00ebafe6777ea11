package kxo.ai.catalog;

import java.util.ArrayList;
import java.util.List;
import kxo.base.Lists;
import kxo.base.Text;

/** Builds the text of {@code xo-user help agents} from {@link AgentKind} and {@link SpecKey}. */
public final class AgentHelp {
    private static final int NAME_WIDTH = 12;

    private AgentHelp() {}

    /** Returns the agents' names, separated by commas, for an option's help. Levels such as "easy" are left out. */
    public static String names() {
        List<AgentKind> kinds = new ArrayList<>(List.of(AgentKind.values()));
        kinds.removeIf(kind -> Level.named(kind.name()).isPresent());
        return Lists.join(kinds, ", ");
    }

    public static String text() {
        StringBuilder text = new StringBuilder(
                "An agent is written NAME[:key=value,...], as in mcts:iterations=5000.\n\nAgents, with their keys and defaults:\n");
        for (AgentKind kind : AgentKind.values()) {
            text.append(row(kind.toString(), kind.summary));
            text.append(kind.keysWithDefaults.isEmpty() ? "" : row("", "  " + kind.keysWithDefaults));
        }
        text.append("\nKeys:\n");
        for (SpecKey key : SpecKey.values()) {
            text.append(row(key.toString(), key.meaning));
        }
        return text
                + "\nA search stops at the first limit that it reaches. Giving time= removes the\ndefault limit on nodes or iterations.\n";
    }

    private static String row(String name, String text) {
        return "  " + Text.padRight(name, NAME_WIDTH) + text + "\n";
    }
}
