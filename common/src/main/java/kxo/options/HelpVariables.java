package kxo.options;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.ResourceBundle;
import kxo.ai.catalog.AgentHelp;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the agents' names for the variable {@code ${bundle:agents}} in help text. The help text is part of an
 * annotation, so it can't compute the names itself. picocli reads the variable only when it prints help, so the lookup
 * doesn't slow down other runs of a command.
 */
final class HelpVariables extends ResourceBundle {
    private static final String AGENTS = "agents";

    @Override
    protected @Nullable Object handleGetObject(String key) {
        return key.equals(AGENTS) ? AgentHelp.names() : null;
    }

    @Override
    public Enumeration<String> getKeys() {
        return Collections.enumeration(List.of(AGENTS));
    }
}
