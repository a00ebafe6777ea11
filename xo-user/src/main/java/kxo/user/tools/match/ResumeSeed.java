package kxo.user.tools.match;

import java.io.IOException;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import kxo.game.Cell;
import kxo.game.Fixture;
import kxo.game.GameRecord;
import kxo.game.Players;
import kxo.play.GameSettings;

/**
 * Chooses which match {@code --resume} continues when no {@code --seed} is given. A record file may hold several
 * matches, and each match is identified by its random seed.
 */
final class ResumeSeed {
    /** A recorded match that could be continued: the games in the record file that share one seed. */
    private static final class Candidate {
        final Map<Players, BitSet> pairs = new HashMap<>();
        boolean playedWithResume;

        void add(Players players, Fixture fixture) {
            pairs.computeIfAbsent(players, unused -> new BitSet()).set(fixture.pair());
            playedWithResume |= fixture.resume();
        }

        long games() {
            return pairs.values().stream().mapToLong(BitSet::cardinality).sum();
        }
    }

    private static final Comparator<Candidate> PREFERENCE = Comparator.comparing(
                    (Candidate candidate) -> candidate.playedWithResume)
            .thenComparingLong(Candidate::games);

    private ResumeSeed() {}

    /**
     * Returns the seed of the recorded match to continue, or the seed in {@code settings} if the file has no match. A
     * match that was played with {@code --resume} is preferred, then the match with the most reusable games, and then
     * the earliest match.
     *
     * @param settings the settings before {@code --balanced} is applied, because that option needs the seed
     */
    static long choose(MatchRecordFile recordFile, GameSettings settings, List<MatchPlayer> players, int games)
            throws IOException {
        Set<String> names = players.stream().map(MatchPlayer::name).collect(Collectors.toSet());
        Set<List<Cell>> book = Set.copyOf(settings.book());
        Map<Long, Candidate> candidates = new LinkedHashMap<>();
        recordFile.forEachGame(
                game -> game.match().ifPresent(fixture -> {
                    Candidate candidate = candidates.computeIfAbsent(game.seed(), unused -> new Candidate());
                    // Ignore the bots' versions, so that updating a bot doesn't change which match is resumed.
                    if (Schedule.fits(game, settings, names, games / 2) && openingFits(game, settings, book)) {
                        candidate.add(game.players(), fixture);
                    }
                }),
                damagedLine -> {});
        // On a tie, maxBy keeps the match that comes first in the file.
        return candidates.entrySet().stream()
                .reduce(BinaryOperator.maxBy(Map.Entry.comparingByValue(PREFERENCE)))
                .map(Map.Entry::getKey)
                .orElse(settings.seed());
    }

    private static boolean openingFits(GameRecord game, GameSettings settings, Set<List<Cell>> book) {
        return book.isEmpty()
                ? game.opening() == Math.min(settings.opening(), game.moves().size())
                : book.contains(game.moves().subList(0, game.opening()));
    }
}
