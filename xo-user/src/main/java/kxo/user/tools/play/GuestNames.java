package kxo.user.tools.play;

import kxo.ai.catalog.AgentKind;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Account;
import kxo.protocol.Command.Join;

/** The name that a guest plays under when it gives none. */
final class GuestNames {
    private GuestNames() {}

    static String ofPerson() {
        return fit(account());
    }

    /** A bot's own name. The daemon reserves a built-in agent's name, so mcts joins as ada-mcts. */
    static String of(AgentSpec agent) {
        return fit(
                Join.isName(agent.name()) && !AgentKind.isReserved(agent.name())
                        ? agent.name()
                        : account() + "-" + agent.name());
    }

    private static String account() {
        // Java calls an account without a passwd entry "?".
        return System.getProperty("user.name").replace("?", Long.toString(Account.userId()));
    }

    private static String fit(String wanted) {
        return wanted.replaceAll("[^A-Za-z0-9._-]", "-").replaceFirst("(.{" + Join.MAX_NAME_LENGTH + "}).*", "$1");
    }
}
