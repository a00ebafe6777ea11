package kxo.daemon.scheduler;

import java.util.List;
import java.util.Map;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.AgentSpec;
import kxo.play.GameSettings;

/** Makes setups from a test's own agents. */
public final class Setups {
    private Setups() {}

    /** Such agents have no specs, so a {@code setup} command replaces them with {@code random}. */
    public static Setup of(GameSettings settings, AgentFactory noughts, AgentFactory crosses, int games) {
        List<AgentSpec> random = List.of(AgentSpec.parse("random"));
        return new Setup(
                settings,
                new Lineup<>(random, random, false),
                new Lineup<>(List.of(noughts), List.of(crosses), false),
                Map.of(),
                games);
    }
}
