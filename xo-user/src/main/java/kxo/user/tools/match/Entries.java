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
 * Sorts those who enter a match into contestants, and entrants who are withdrawn because they can't play. That is decided
 * before any game, and for each entrant alone, so it doesn't depend on the order of the games.
 */
final class Entries {
    private final GameSettings settings;
    private final Map<String, Integer> usesOfName = new HashMap<>();
    private final List<Contestant> contestants = new ArrayList<>();
    private final List<Standings.Withdrawal> withdrawn = new ArrayList<>();

    Entries(GameSettings settings) {
        this.settings = settings;
    }

    /** A name that is entered twice gets a number, so that its rows can be told apart. */
    void enter(String name, Supplier<Contestant> prepare) {
        int copy = usesOfName.merge(name, 1, Integer::sum);
        try {
            Contestant entered = prepare.get();
            contestants.add(new Contestant(entered.agents().numbered(copy), entered.program(), entered.isSubmission()));
        } catch (Program.BadUsage e) {
            throw e;
        } catch (Failure e) {
            withdraw(copy == 1 ? name : name + "#" + copy, Failure.reason(e));
        }
    }

    private void withdraw(String name, String cause) {
        withdrawn.add(new Standings.Withdrawal(name, name + " could not play: " + cause));
    }

    /** Asks each outside program for a move, and withdraws those that can't give one as either side. */
    void tryPrograms(int threads) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads, Threads.named("trial"));
        try {
            Map<Contestant, Future<Optional<String>>> trials = new LinkedHashMap<>();
            contestants.stream()
                    .filter(contestant -> contestant.agents().isExternal())
                    .forEach(contestant -> trials.put(contestant, pool.submit(() -> whyItCannotPlay(contestant))));
            for (Map.Entry<Contestant, Future<Optional<String>>> trial : trials.entrySet()) {
                Threads.await(trial.getValue()).ifPresent(cause -> {
                    contestants.remove(trial.getKey());
                    withdraw(trial.getKey().name(), cause);
                });
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /**
     * A program that starts may play, and forfeits what it gets wrong. A submission must also find one legal move, or a
     * bot that hangs would hold up each of its thousands of games.
     */
    private Optional<String> whyItCannotPlay(Contestant contestant) throws InterruptedException {
        Optional<String> cause = Optional.empty();
        for (Position position : trialPositions()) {
            try (Agent agent = contestant.agents().create()) {
                position.play(agent.choose(position, settings.seed()).move());
                return Optional.empty();
            } catch (PlayerFault | IllegalArgumentException e) {
                if (!contestant.isSubmission()) {
                    return Optional.empty();
                }
                cause = Optional.of("it made no legal move in a trial as O and as X: " + Failure.reason(e));
            } catch (Failure e) {
                cause = Optional.of(Failure.reason(e));
            }
        }
        return cause;
    }

    /** An opening of the match, since a bot may rely on finding marks on the board, and the position one move later. */
    private List<Position> trialPositions() {
        List<Cell> opening = settings.start(new Players("", ""), Mark.O, 0, 1).openingMoves();
        Position first = Position.after(settings.rules(), Mark.O, opening);
        Stream<Position> next = first.legalMoves().stream().map(first::play);
        return Stream.concat(Stream.of(first), next)
                .filter(position -> !position.outcome().isOver())
                .limit(2)
                .toList();
    }

    List<Contestant> contestants() {
        return List.copyOf(contestants);
    }

    List<Standings.Withdrawal> withdrawn() {
        return List.copyOf(withdrawn);
    }
}
