package kxo.options;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.ResourceBundle;
import kxo.ai.catalog.AgentHelp;
import org.jspecify.annotations.Nullable;

/**
 * The values of the variables in the options' descriptions, which as annotations can hold only constants. picocli asks
 * for a value when it prints help, so no other run of a command pays for the value.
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
