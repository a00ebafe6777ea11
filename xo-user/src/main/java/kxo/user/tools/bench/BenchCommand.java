package kxo.user.tools.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.console.UserCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "bench",
        description =
                "Measures the speed of the searches, in playouts and nodes per second. Also prints the total number of"
                        + " nodes as a fingerprint, which changes only when a search's code changes.")
public final class BenchCommand extends UserCommand {
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = 5;

    /** A benchmark in which the agent searches the position after {@code moves}, once for each of several seeds. */
    record Case(String agent, Rules rules, String moves, int seeds) {
        List<Answer> search(SearchContext context) throws InterruptedException {
            Position position = Position.after(rules, Mark.O, Lists.mapped(Text.words(moves), Cell::parse));
            List<Answer> answers = new ArrayList<>();
            try (Agent searcher = AgentSpec.parse(agent).prepare(rules).create()) {
                for (int seed = 0; seed < seeds; seed++) {
                    answers.add(searcher.search(new SearchRequest(position, seed), context));
                }
            }
            return answers;
        }

        String unit() {
            return agent.contains("solver=false") ? "playouts" : agent.startsWith("mcts") ? "iterations" : "nodes";
        }
    }

    private record Report(List<Rate> searches, long fingerprint) {}

    private record Rate(String agent, Rules rules, String unit, long nodes, long perSecond) {}

    private static final String MIDDLE_GAME = "H8 H7 J9 G8 I6 I7 G7 F6";
    static final List<Case> CASES = List.of(
            new Case("mcts:solver=false", Rules.KXO, "", 8),
            new Case("mcts:solver=false", Rules.of(15, 15), "", 2),
            new Case("mcts", Rules.of(15, 15), MIDDLE_GAME, 1),
            new Case("negamax", new Rules(4, 4, 4, false), "", 1),
            new Case("negamax", Rules.of(15, 15), MIDDLE_GAME, 1));

    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Override
    protected int run(Stdout out) throws InterruptedException {
        SearchContext context = new SearchContext();
        List<Rate> results = new ArrayList<>();
        long fingerprint = 0;
        for (Case benchmark : CASES) {
            long nodes = 0;
            long[] nanos = new long[WARM_UP_ROUNDS + ROUNDS];
            for (int round = 0; round < nanos.length; round++) {
                long start = System.nanoTime();
                List<Answer> answers = benchmark.search(context);
                nodes = answers.stream().mapToLong(Answer::nodes).sum();
                nanos[round] = System.nanoTime() - start;
            }
            Arrays.sort(nanos, WARM_UP_ROUNDS, nanos.length);
            long perSecond = Math.round(1e9 * (double) nodes / (double) nanos[WARM_UP_ROUNDS + ROUNDS / 2]);
            fingerprint += nodes;
            results.add(new Rate(benchmark.agent(), benchmark.rules(), benchmark.unit(), nodes, perSecond));
            if (!json.isSet) {
                String label = Text.padRight(benchmark.agent(), 19)
                        + Text.padRight(benchmark.rules().toString(), 19);
                out.line(label + Text.padLeft(Text.grouped(perSecond), 11) + " " + benchmark.unit() + "/s");
            }
        }
        out.line(json.isSet ? Json.write(new Report(results, fingerprint)) : "fingerprint: " + fingerprint + " nodes");
        return 0;
    }
}
