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

/** Plays one pair of games at a time. A match has a court for each of its threads, so the threads bound its processes. */
final class MatchWorker {
    /** A court keeps up to this many outside programs running from pair to pair, so that each starts only once. */
    private static final int MAX_KEPT_PROGRAMS = 4;

    private final Schedule schedule;
    private final GameRunner runner;
    private final boolean keepsPrograms;
    private final Map<Contestant, Player> seated = new HashMap<>();

    MatchWorker(Schedule schedule, GameRunner runner) {
        this.schedule = schedule;
        this.runner = runner;
        keepsPrograms = keepsPrograms(schedule.contestants());
    }

    /** A submission always starts afresh, so that it can neither use an idle core nor remember other opponents. */
    private static boolean keepsPrograms(List<Contestant> all) {
        return all.stream().noneMatch(Contestant::isSubmission) && programs(all) <= MAX_KEPT_PROGRAMS;
    }

    private static long programs(List<Contestant> all) {
        return all.stream()
                .filter(contestant -> contestant.agents().isExternal())
                .count();
    }

    /** The most outside programs that one court runs at once. */
    static long mostPrograms(List<Contestant> all) {
        return keepsPrograms(all) ? programs(all) : Math.min(2, programs(all));
    }

    CompletableFuture<RoundRobin.Pair> play(Schedule.Slot slot) {
        List<GameRecord> played = new ArrayList<>();
        Supplier<CompletableFuture<GameRecord>> firstLeg = leg(slot.one(), slot.another(), slot.pair(), played);
        Supplier<CompletableFuture<GameRecord>> secondLeg = leg(slot.another(), slot.one(), slot.pair(), played);
        CompletableFuture<RoundRobin.Pair> pair = firstLeg.get()
                .thenCompose(first -> secondLeg.get().thenApply(second -> new RoundRobin.Pair(first, second, played)));
        if (keepsPrograms) {
            return pair;
        }
        List<Player> leaving = List.copyOf(seated.values());
        seated.clear();
        return pair.handle((games, fault) -> leaving)
                .thenCompose(runner::dismiss)
                .thenCompose(gone -> pair);
    }

    /** The game from the record, or else a way to play it, which adds it to {@code played}. */
    private Supplier<CompletableFuture<GameRecord>> leg(
            Contestant noughts, Contestant crosses, int pair, List<GameRecord> played) {
        Optional<GameRecord> known = schedule.take(noughts.name(), crosses.name(), pair);
        if (known.isPresent()) {
            return () -> CompletableFuture.completedFuture(known.get());
        }
        Player o = seat(noughts);
        Player x = seat(crosses);
        return () -> runner.play(schedule.start(noughts, crosses, pair), o, x).thenApply(game -> {
            GameRecord record = game.annotatedRecord().inMatch(schedule.fixture(noughts, crosses, pair));
            played.add(record);
            return record;
        });
    }

    private Player seat(Contestant contestant) {
        return seated.computeIfAbsent(contestant, unused -> runner.seat(contestant.agents()));
    }
}
