package kxo.dist.bench;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.catalog.AgentSpec;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.openings.OpeningBook;
import kxo.play.GameSettings;
import kxo.protocol.Standings;
import kxo.user.tools.match.MatchResults;
import kxo.user.tools.match.RoundRobin;
import kxo.user.tools.match.Sprt;

/**
 * Tests a change to a search: an SPRT match on 15x15 between the agents of two builds. Both run in this process, each
 * in a class loader of its own, so that short times for a move are not lost among pipes and pauses.
 *
 * <p>Arguments: the book, the most games, threads, and then a class path and an agent for each build.
 */
public final class Versus {
    private static final Rules RULES = Rules.of(15, 15);
    private static final int MARGIN_ELO = 30;

    /** Passes positions and moves as text, since each class loader has its own Position and Cell classes. */
    public static final class Bridge implements BiFunction<String, Long, String> {
        private final Agent agent;

        public Bridge(String spec) {
            agent = AgentSpec.parse(spec).prepare(RULES).create();
        }

        @Override
        public String apply(String position, Long seed) {
            try {
                return agent.choose(Position.parse(position), seed).move().toString();
            } catch (InterruptedException e) {
                throw new CancellationException();
            }
        }
    }

    private Versus() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<AgentFactory> players = List.of(player("first", args[3], args[4]), player("second", args[5], args[6]));
        GameSettings settings = new GameSettings(RULES, 1, 0, Duration.ofMinutes(1))
                .withBook(OpeningBook.read(Path.of(args[0]), RULES));
        RoundRobin match = new RoundRobin(settings, players, Integer.parseInt(args[1]));
        MatchResults results = new MatchResults(RULES, players, MARGIN_ELO);
        match.play(Integer.parseInt(args[2]), pair -> {
            results.add(pair);
            if (results.verdict() != Sprt.Verdict.UNDECIDED) {
                match.stop();
            }
        });
        Standings.Difference lead = results.difference().orElseThrow();
        System.out.println(Math.round(lead.elo()) + " +/- " + Math.round(lead.error()) + " Elo for the first, in "
                + results.crosstable().all().count() + " games; " + results.verdict() + ", "
                + results.sprt.progress());
    }

    private static AgentFactory player(String name, String classPath, String spec) throws IOException {
        URL[] places = {
            Path.of(classPath).toUri().toURL(),
            Versus.class.getProtectionDomain().getCodeSource().getLocation()
        };
        ClassLoader build = new URLClassLoader(places, ClassLoader.getPlatformClassLoader());
        return AgentFactory.of(name, () -> {
            BiFunction<String, Long, String> bridge = bridge(build, spec);
            return (position, seed) -> Answer.of(Cell.parse(bridge.apply(position.toString(), seed)));
        });
    }

    @SuppressWarnings("unchecked")
    private static BiFunction<String, Long, String> bridge(ClassLoader build, String spec) {
        try {
            return (BiFunction<String, Long, String>) build.loadClass(Bridge.class.getName())
                    .getConstructor(String.class)
                    .newInstance(spec);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
