package kxo.user.tools.play;

import kxo.ai.catalog.AgentKind;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Account;
import kxo.protocol.Command.Join;

/** Chooses the name under which a guest joins the daemon when {@code --name} is not given. */
final class GuestNames {
    private GuestNames() {}

    static String ofUser() {
        return sanitize(account());
    }

    /** Returns the agent's name. If that name is reserved or invalid, prefixes the user's login name: "ada-mcts". */
    static String of(AgentSpec agent) {
        boolean usable = Join.isName(agent.name()) && !AgentKind.isReserved(agent.name());
        return sanitize(usable ? agent.name() : account() + "-" + agent.name());
    }

    private static String account() {
        // Java reports the name "?" for an account that has no entry in /etc/passwd. Use the user id instead.
        return System.getProperty("user.name").replace("?", Long.toString(Account.userId()));
    }

    private static String sanitize(String wanted) {
        return wanted.replaceAll("[^A-Za-z0-9._-]", "-").replaceFirst("(.{" + Join.MAX_NAME_LENGTH + "}).*", "$1");
    }
}
