package kxo.user.tools.match;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import kxo.ai.Agent;
import kxo.ai.PlayerFault;
import kxo.base.Failure;
import kxo.base.Threads;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.play.GameSettings;
import kxo.protocol.Standings;

/**
 * Asks the external agents for a trial move before the first game, and withdraws the agents that fail. Each agent is
 * checked on its own, so a withdrawal doesn't depend on the order of the games.
 */
record TrialMoves(Schedule schedule) {
    /** Asks the players for trial moves in parallel. Withdraws the players who fail, and returns the withdrawals. */
    List<Standings.Withdrawal> run(int threads) throws InterruptedException {
        List<MatchPlayer> untried = new ArrayList<>(schedule.activePlayers());
        untried.removeIf(player -> !player.factory().isExternal());
        List<Standings.Withdrawal> withdrawals = new ArrayList<>();
        ExecutorService pool = Executors.newFixedThreadPool(threads, Threads.named("trial"));
        try {
            // Test the players with the most games left first. If such a player is withdrawn, its opponents may have no
            // games left, and then they need no test.
            for (List<MatchPlayer> batch = withMostGamesLeft(untried);
                    !batch.isEmpty();
                    batch = withMostGamesLeft(untried)) {
                untried.removeAll(batch);
                Map<String, Future<Optional<String>>> trials = new LinkedHashMap<>();
                batch.forEach(player -> trials.put(player.name(), pool.submit(() -> whyItCannotPlay(player))));
                for (Map.Entry<String, Future<Optional<String>>> trial : trials.entrySet()) {
                    Threads.await(trial.getValue()).ifPresent(cause -> {
                        schedule.withdraw(trial.getKey());
                        withdrawals.add(MatchPlayers.cannotPlay(trial.getKey(), cause));
                    });
                }
            }
        } finally {
            pool.shutdownNow();
        }
        return withdrawals;
    }

    /** Returns the players who have the most games left, or an empty list if they have all finished. */
    private List<MatchPlayer> withMostGamesLeft(List<MatchPlayer> players) {
        long most = players.stream().mapToLong(schedule::gamesLeft).max().orElse(0);
        // A match with only one player has no games, but that player must still be asked for a trial move.
        boolean hasFinished = most == 0 && schedule.slotCount() > 0;
        return players.stream()
                .filter(player -> !hasFinished && schedule.gamesLeft(player) == most)
                .toList();
    }

    /** Asks a player for a trial move, and returns the reason to withdraw the player, if any. */
    private Optional<String> whyItCannotPlay(MatchPlayer player) throws InterruptedException {
        Optional<String> cause = Optional.empty();
        for (Position position : trialPositions()) {
            try (Agent agent = player.factory().create()) {
                position.play(agent.choose(position, schedule.settings.seed()).move());
                return Optional.empty();
            } catch (PlayerFault | IllegalArgumentException e) {
                // A student's bot that makes no legal move is withdrawn, because a hanging bot would make every game
                // wait for the move timeout. Any other agent stays in the match.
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

    /** Returns the positions to test: the match's first opening, and the same opening after one more move. */
    private List<Position> trialPositions() {
        // Don't test on an empty board, because a bot may assume that every game starts with opening moves.
        GameSettings settings = schedule.settings;
        List<Cell> opening = settings.start(new Players("", ""), Mark.O, 0, 1).openingMoves();
        Position first = Position.after(settings.rules(), Mark.O, opening);
        Stream<Position> next = first.legalMoves().stream().map(first::play);
        return Stream.concat(Stream.of(first), next)
                .filter(position -> !position.outcome().isOver())
                .limit(2)
                .toList();
    }
}
