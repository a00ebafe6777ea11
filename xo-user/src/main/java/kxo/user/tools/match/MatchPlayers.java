package kxo.user.tools.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kxo.ai.Agent;
import kxo.ai.PlayerFault;
import kxo.base.Failure;
import kxo.base.Threads;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.options.Program;
import kxo.play.GameSettings;
import kxo.protocol.Standings;

/**
 * Collects the players of a match, and withdraws those that can't play. Each player is checked on its own before the
 * first game, so a withdrawal doesn't depend on the order of the games.
 */
final class MatchPlayers {
    private final GameSettings settings;
    private final Map<String, Integer> usesOfName = new HashMap<>();
    private final List<MatchPlayer> active = new ArrayList<>();
    private final List<Standings.Withdrawal> withdrawn = new ArrayList<>();

    MatchPlayers(GameSettings settings) {
        this.settings = settings;
    }

    /**
     * Adds a player, or withdraws the player if {@code prepare} fails. A repeated name gets a suffix, as in "mcts#2".
     */
    void add(String name, Supplier<MatchPlayer> prepare) {
        int copy = usesOfName.merge(name, 1, Integer::sum);
        try {
            MatchPlayer player = prepare.get();
            active.add(new MatchPlayer(player.factory().numbered(copy), player.fingerprint(), player.isSubmission()));
        } catch (Program.BadUsage e) {
            throw e;
        } catch (Failure e) {
            withdraw(copy == 1 ? name : name + "#" + copy, Failure.reason(e));
        }
    }

    private void withdraw(String name, String cause) {
        withdrawn.add(new Standings.Withdrawal(name, name + " could not play: " + cause));
    }

    /** Asks each external agent for a trial move, in parallel, and withdraws the agents that fail the trial. */
    void checkExternalAgents(int threads) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads, Threads.named("trial"));
        try {
            Map<MatchPlayer, Future<Optional<String>>> trials = new LinkedHashMap<>();
            active.stream()
                    .filter(player -> player.factory().isExternal())
                    .forEach(player -> trials.put(player, pool.submit(() -> whyItCannotPlay(player))));
            for (Map.Entry<MatchPlayer, Future<Optional<String>>> trial : trials.entrySet()) {
                Threads.await(trial.getValue()).ifPresent(cause -> {
                    active.remove(trial.getKey());
                    withdraw(trial.getKey().name(), cause);
                });
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /**
     * Runs a player's trial, and returns the reason to withdraw the player, if any. An ordinary external agent only has
     * to start. A submission must also make one legal move, because a bot that hangs would otherwise use up the move
     * timeout in each of its many games.
     */
    private Optional<String> whyItCannotPlay(MatchPlayer player) throws InterruptedException {
        Optional<String> cause = Optional.empty();
        for (Position position : trialPositions()) {
            try (Agent agent = player.factory().create()) {
                position.play(agent.choose(position, settings.seed()).move());
                return Optional.empty();
            } catch (PlayerFault | IllegalArgumentException e) {
                if (!player.isSubmission()) {
                    return Optional.empty();
                }
                cause = Optional.of("it made no legal move in a trial as O and as X: " + Failure.reason(e));
            } catch (Failure e) {
                cause = Optional.of(Failure.reason(e));
            }
        }
        return cause;
    }

    /**
     * Returns the positions for a trial: the match's first opening, and that opening after one more move. An empty
     * board is not used, because a bot may depend on the opening's marks.
     */
    private List<Position> trialPositions() {
        List<Cell> opening = settings.start(new Players("", ""), Mark.O, 0, 1).openingMoves();
        Position first = Position.after(settings.rules(), Mark.O, opening);
        Stream<Position> next = first.legalMoves().stream().map(first::play);
        return Stream.concat(Stream.of(first), next)
                .filter(position -> !position.outcome().isOver())
                .limit(2)
                .toList();
    }

    List<MatchPlayer> active() {
        return List.copyOf(active);
    }

    List<Standings.Withdrawal> withdrawn() {
        return List.copyOf(withdrawn);
    }
}
