package kxo.user.tools.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import kxo.game.GameRecord;
import kxo.play.GameRunner;
import kxo.play.Player;

/**
 * Plays one pair of games at a time for {@link RoundRobin}. A match has one worker for each thread, so {@code
 * --threads} also limits how many external processes run at once.
 */
final class MatchWorker {
    /** If a match has at most this many external agents, each worker keeps their processes running between pairs. */
    private static final int MAX_REUSED_PROCESSES = 4;

    private final Schedule schedule;
    private final GameRunner runner;
    private final boolean reusesProcesses;
    private final Map<MatchPlayer, Player> seated = new HashMap<>();

    MatchWorker(Schedule schedule, GameRunner runner) {
        this.schedule = schedule;
        this.runner = runner;
        reusesProcesses = reusesProcesses(schedule.activePlayers());
    }

    private static boolean reusesProcesses(List<MatchPlayer> all) {
        // Students' bots restart after each pair of games. An idle bot then can't use the CPU, and a bot can't remember
        // its earlier opponents.
        return all.stream().noneMatch(MatchPlayer::isSubmission) && countExternalAgents(all) <= MAX_REUSED_PROCESSES;
    }

    private static long countExternalAgents(List<MatchPlayer> all) {
        return all.stream().filter(player -> player.factory().isExternal()).count();
    }

    /** Returns the largest number of external processes that one worker runs at the same time. */
    static long maxProcesses(List<MatchPlayer> all) {
        return reusesProcesses(all) ? countExternalAgents(all) : Math.min(2, countExternalAgents(all));
    }

    CompletableFuture<RoundRobin.Pair> play(Schedule.Slot slot) {
        List<GameRecord> played = new ArrayList<>();
        Supplier<CompletableFuture<GameRecord>> firstGame =
                prepareGame(slot.first(), slot.second(), slot.pair(), played);
        Supplier<CompletableFuture<GameRecord>> secondGame =
                prepareGame(slot.second(), slot.first(), slot.pair(), played);
        CompletableFuture<RoundRobin.Pair> pair = firstGame
                .get()
                .thenCompose(first -> secondGame.get().thenApply(second -> new RoundRobin.Pair(first, second, played)));
        if (reusesProcesses) {
            return pair;
        }
        List<Player> leaving = List.copyOf(seated.values());
        seated.clear();
        return pair.handle((games, error) -> leaving)
                .thenCompose(runner::release)
                .thenCompose(gone -> pair);
    }

    /** Returns a task that reuses the game from the record file, or else plays it and adds it to {@code played}. */
    private Supplier<CompletableFuture<GameRecord>> prepareGame(
            MatchPlayer playerO, MatchPlayer playerX, int pair, List<GameRecord> played) {
        Optional<GameRecord> recorded = schedule.takeRecorded(playerO.name(), playerX.name(), pair);
        if (recorded.isPresent()) {
            return () -> CompletableFuture.completedFuture(recorded.get());
        }
        Player o = seat(playerO);
        Player x = seat(playerX);
        return () -> runner.play(schedule.start(playerO, playerX, pair), o, x).thenApply(game -> {
            GameRecord record = game.annotatedRecord().inMatch(schedule.fixture(playerO, playerX, pair));
            played.add(record);
            return record;
        });
    }

    private Player seat(MatchPlayer player) {
        return seated.computeIfAbsent(player, unused -> runner.createPlayer(player.factory()));
    }
}
