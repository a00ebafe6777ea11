package kxo.daemon;

import java.util.List;
import java.util.stream.Stream;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.outside.EngineLog;
import kxo.daemon.engine.Lineup;
import kxo.daemon.engine.Setup;
import kxo.game.Mark;
import kxo.options.SetupOptions;
import kxo.play.GameSettings;
import kxo.protocol.Response;

/** What is to be played, as it was asked for: by the command line, and then by each {@code setup}. */
record Plan(GameSettings settings, Lineup<AgentSpec> specs, int games) {
    /** After a {@code setup} command. Only {@code commandLine} can supply an agent that names a program or a file. */
    Plan changedBy(SetupOptions options, Plan commandLine) {
        Plan before = options.resets() ? commandLine : this;
        return new Plan(
                options.settings(before.settings()),
                new Lineup<>(
                        commandLine.resolve(
                                options.players(Mark.O), before.specs().noughts()),
                        commandLine.resolve(
                                options.players(Mark.X), before.specs().crosses())),
                options.games(before.games()));
    }

    private List<AgentSpec> resolve(List<String> typed, List<AgentSpec> otherwise) {
        return typed.isEmpty() ? otherwise : typed.stream().map(this::resolve).toList();
    }

    private AgentSpec resolve(String typed) {
        return allSpecs()
                .filter(spec -> spec.name().equalsIgnoreCase(typed))
                .findFirst()
                .orElseGet(() -> {
                    AgentSpec spec = AgentSpec.parse(typed);
                    spec.requireWithinRemoteLimits();
                    return spec;
                });
    }

    Stream<AgentSpec> allSpecs() {
        return Stream.concat(specs.noughts().stream(), specs.crosses().stream());
    }

    Setup prepare(EngineLog log) {
        return Setup.prepare(settings, specs, games, log);
    }

    Response.Settings describe() {
        return new Response.Settings(
                settings.rules(),
                games,
                settings.opening(),
                settings.seed(),
                names(specs.noughts()),
                names(specs.crosses()),
                settings.book().size());
    }

    private static List<String> names(List<AgentSpec> agents) {
        return agents.stream().map(AgentSpec::name).toList();
    }
}
