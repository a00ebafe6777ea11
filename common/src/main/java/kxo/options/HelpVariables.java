package kxo.options;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.ResourceBundle;
import kxo.ai.catalog.AgentHelp;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the agents' names for the variable {@code ${bundle:agents}} in help text, because an annotation can't
 * compute them. picocli reads the variable only when it prints help, so other runs are not slowed down.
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
