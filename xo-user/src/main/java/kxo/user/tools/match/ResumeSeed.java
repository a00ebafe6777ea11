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
 * Chooses the seed for {@code --resume} without {@code --seed}. Each run without {@code --resume} has a new random
 * seed, so a record file may hold several matches, and the seed decides which of them continues.
 */
final class ResumeSeed {
    /** The recorded games of one seed that fit the match. */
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
     * Returns the seed of the recorded match to continue. A match that was played with {@code --resume} is preferred,
     * then the match with the most games that fit, and then the earliest match. If the file has no match, the result is
     * the settings' own seed.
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
                    // Count the games of a bot's older versions too, so that repairing the bot can't change the seed.
                    if (Schedule.fits(game, settings, names, games / 2) && openingFits(game, settings, book)) {
                        candidate.add(game.players(), fixture);
                    }
                }),
                damagedLine -> {});
        // Of two equal candidates, maxBy returns the first.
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
