package kxo.options;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import kxo.ai.catalog.AgentKind;
import kxo.ai.catalog.Level;
import kxo.base.Text;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

class HelpVariablesTest {
    @Command
    static final class WithPlayers {
        @Mixin
        DaemonOptions options = new DaemonOptions();
    }

    @Test
    void theHelpOfAnOptionListsEveryAgentOfTheCatalogue() {
        String help = CommandLines.create(new WithPlayers(), Map.of())
                .getCommandSpec()
                .findOption("--player-o")
                .description()[0];
        List<String> levels = Arrays.stream(Level.values()).map(Level::toString).toList();

        assertThat(Text.words(help.replace(',', ' ')))
                .containsAll(Arrays.stream(AgentKind.values())
                        .map(AgentKind::toString)
                        .filter(name -> !levels.contains(name))
                        .toList())
                .doesNotContainAnyElementsOf(levels);
    }
}
