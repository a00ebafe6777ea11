package kxo.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.Fixture;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.protocol.Standings;
import org.junit.jupiter.api.Test;

class CrosstableTest {
    private static final Rules RULES = Rules.of(15, 15);

    private final Rng random = new Rng(1);
    private final Crosstable table = new Crosstable(RULES, List.of());

    /** Names that start with a capital are guests. The moves only tell games apart. */
    private static GameRecord game(String first, String second, Outcome result, String reason, List<Cell> moves) {
        Players players = new Players(first, second);
        Map<Mark, String> accounts = Stream.of(Mark.values())
                .filter(side -> Character.isUpperCase(players.of(side).charAt(0)))
                .collect(Collectors.toMap(side -> side, players::of));
        return new GameRecord(RULES, players, 1, Mark.O, moves, result, Ending.parse(reason), accounts, 0);
    }

    private List<Cell> anyMoves() {
        return Stream.generate(() -> RULES.cell(random.nextInt(RULES.cells())))
                .limit(6)
                .toList();
    }

    /** The two take turns to start, and {@code one} wins with this chance. */
    private void play(String one, String other, int games, double chance) {
        for (int i = 0; i < games; i++) {
            boolean oneStarts = i % 2 == 0;
            Outcome result = (random.nextDouble() < chance) == oneStarts ? Outcome.O_WON : Outcome.X_WON;
            table.add(game(oneStarts ? one : other, oneStarts ? other : one, result, "line", anyMoves()));
        }
    }

    private void playAClass() {
        play("Ada", "Bob", 60, 0.7);
        play("Ada", "mcts", 60, 0.5);
        play("Bob", "negamax", 60, 0.3);
    }

    private List<Standings.Row> rows() {
        return table.standings(Map.of(), Optional.empty()).standings();
    }

    private Standings.Row row(String name) {
        return rows().stream()
                .filter(row -> row.results().agent().equals(name))
                .findAny()
                .orElseThrow();
    }

    @Test
    void twoWhoMeetNobodyElseAreAGroupOfTheirOwnAndChangeNoOtherRow() {
        playAClass();
        List<Standings.Row> before = rows();

        play("New", "Old", 200, 1);

        assertThat(rows())
                .startsWith(before.toArray(Standings.Row[]::new))
                .extracting(row -> row.rating().group())
                .containsExactly(1, 1, 1, 1, 2, 2);
    }

    @Test
    void oneWinIsProvisionalAndComesLastWithoutWideningTheOthersErrors() {
        playAClass();
        double error = row("Bob").rating().error().orElseThrow();

        play("Lucky", "Ada", 1, 1);

        assertThat(rows())
                .filteredOn(row -> row.rating().provisional())
                .containsExactly(rows().get(4))
                .containsExactly(row("Lucky"));
        assertThat(row("Bob").rating().error().orElseThrow()).isCloseTo(error, within(1.0));
        assertThat(row("Lucky").rating().rank()).isEmpty();
        assertThat(row("Lucky").status()).isEqualTo(Standings.Status.PROVISIONAL);
    }

    @Test
    void twoWhoMetOftenAreToldApartThoughBothErrorsAreWide() {
        play("a", "b", 1000, 0.6);
        play("b", "c", 10, 0.5);
        play("c", "d", 1000, 0.5);

        assertThat(row("a").rating().elo().orElseThrow()
                        - row("b").rating().elo().orElseThrow())
                .isLessThan(row("a").rating().error().orElseThrow());
        assertThat(row("a").rating().rank().orElseThrow())
                .isLessThan(row("b").rating().rank().orElseThrow());
    }

    @Test
    void twoGamesGiveNoRankEvenIfNobodyElseHasPlayed() {
        play("Ada", "easy", 2, 0);

        assertThat(rows())
                .hasSize(2)
                .allMatch(
                        row -> row.rating().provisional() && row.rating().rank().isEmpty());
    }

    @Test
    void theOnlyPlayerWithEnoughGamesIsFirst() {
        play("Ada", "easy", 9, 1);
        play("Bob", "easy", 9, 1);

        assertThat(row("easy").rating().rank()).hasValue(1);
    }

    @Test
    void aPlayerWithAWideErrorDoesNotOutrankTheRowsAbove() {
        play("a", "b", 2000, 0.56);
        play("b", "c", 10, 0.6);

        assertThat(rows())
                .extracting(
                        row -> row.results().agent(), row -> row.rating().rank().orElseThrow())
                .containsExactly(tuple("a", 1), tuple("b", 2), tuple("c", 2));
    }

    @Test
    void theScoreIsAPercentageAndIsWrittenEvenIfZero() {
        play("a", "b", 2, 1);
        table.add(game("a", "c", Outcome.DRAW, "full board", anyMoves()));

        assertThat(Json.write(row("a"))).contains("\"score\":83.3");
        assertThat(Json.write(row("b"))).contains("\"score\":0.0");
        assertThat(Json.read(Json.write(row("c")), Standings.Row.class).score()).hasValue(50);
    }

    @Test
    void anAgentThatIsDrawnForBothSidesIsOnePlayer() {
        play("mcts", "rl", 20, 0.8);
        List<Standings.Row> before = rows();

        table.add(game("mcts", "mcts#2", Outcome.O_WON, "line", anyMoves()));
        table.add(game("rl", "rl#2", Outcome.X_WON, "line", anyMoves()));
        table.add(game("rl", "rl", Outcome.O_WON, "line", anyMoves()));

        assertThat(rows()).isEqualTo(before);
        assertThat(table.standings(Map.of(), Optional.empty()))
                .extracting(Standings::games, Standings::selfPlay)
                .containsExactly(20L, 3L);
    }

    @Test
    void equalAgentsThatTakeTurnsToStartAreTwoPlayers() {
        play("mcts", "mcts#2", 11, 1);

        assertThat(row("mcts").results().wins()).isEqualTo(11);
        assertThat(row("mcts#2").results().losses()).isEqualTo(11);
        assertThat(table.selfPlay()).isZero();
    }

    @Test
    void aMatchOfEqualAgentsIsRatedThoughSelfPlayInTheSameFileIsNot() {
        Fixture fixture = new Fixture(1, 0, new Players("same", "same"), false);
        GameRecord game = game("mcts", "mcts#2", Outcome.O_WON, "line", anyMoves());
        table.add(game);
        table.add(game.inMatch(fixture));
        table.add(game("mcts#2", "mcts", Outcome.O_WON, "line", anyMoves()).inMatch(fixture));
        table.add(game);

        assertThat(rows()).extracting(row -> row.results().games()).containsExactly(2L, 2L);
        assertThat(table.selfPlay()).isEqualTo(2);
    }

    @Test
    void theOrderOfTheGamesChangesNothing() {
        List<GameRecord> games = new ArrayList<>();
        for (String pair : List.of("dc", "cd", "ba", "ab")) {
            games.add(game(pair.substring(0, 1), pair.substring(1), Outcome.O_WON, "line", anyMoves()));
            games.add(game("mute", pair.substring(1), Outcome.X_WON, "O forfeits, timeout", List.of()));
        }
        Crosstable backwards = new Crosstable(RULES, List.of());
        games.forEach(table::add);
        Collections.reverse(games);
        games.forEach(backwards::add);

        assertThat(rows()).extracting(row -> row.results().agent()).containsExactly("a", "b", "mute", "c", "d");
        assertThat(Json.write(backwards.standings(Map.of(), Optional.empty()).standings()))
                .isEqualTo(Json.write(rows()));
    }

    @Test
    void aPlayerWhoNeverMovedLinksNobody() {
        play("a", "b", 20, 0.5);
        play("c", "d", 20, 0.5);
        Stream.of("a", "c")
                .forEach(name -> table.add(game("mute", name, Outcome.X_WON, "O forfeits, timeout", List.of())));

        assertThat(Stream.of("a", "mute", "c"))
                .map(name -> row(name).rating().group())
                .containsExactly(1, 1, 2);
        assertThat(row("mute").rating().elo()).isEmpty();
    }

    @Test
    void aResignationIsNoForfeit() {
        table.add(game("a", "b", Outcome.X_WON, "O resigns", anyMoves()));
        table.add(game("a", "b", Outcome.X_WON, "O forfeits, timeout after 5 ms", anyMoves()));
        table.add(game("b", "a", Outcome.O_WON, "X forfeits, illegal move", anyMoves()));

        assertThat(Stream.of(row("a"), row("b")))
                .extracting(Standings.Row::forfeits, Standings.Row::started)
                .containsExactly(tuple(2L, 2L), tuple(0L, 1L));
    }

    @Test
    void theDaemonsOwnGamesAreCountedButDoNotDrownTheGuests() {
        playAClass();
        playStarterWins(20);
        List<Standings.Row> early = List.of(row("Ada"), row("Bob"));

        playStarterWins(10_000);

        assertThat(List.of(row("Ada"), row("Bob"))).isEqualTo(early);
        assertThat(row("mcts").results().games()).isEqualTo(60 + 2 * 10_020);
    }

    private void playStarterWins(int pairs) {
        List<Cell> alwaysAlike = List.of(RULES.cell(0), RULES.cell(1));
        for (int i = 0; i < pairs; i++) {
            table.add(game("mcts", "negamax", Outcome.O_WON, "line", alwaysAlike));
            table.add(game("negamax", "mcts", Outcome.O_WON, "line", anyMoves()));
        }
    }

    @Test
    void aGroupIsFittedAgainOnlyWhenItsEvidenceChanges() {
        playAClass();
        play("mcts", "negamax", 1000, 1);
        rows();
        Ratings fit = table.lastFits.values().iterator().next();

        play("New", "Old", 10, 0.5);
        play("mcts", "negamax", 1000, 1);
        rows();
        assertThat(table.lastFits.values())
                .satisfiesOnlyOnce(kept -> assertThat(kept).isSameAs(fit));

        play("Ada", "Bob", 1, 1);
        rows();
        assertThat(table.lastFits.values()).doesNotContain(fit);
    }

    @Test
    void everyGameOfThreeHundredPlayersCounts() {
        for (int i = 0; i < 10_000; i++) {
            int one = random.nextInt(300);
            play("p" + one, "p" + (one + 1 + random.nextInt(299)) % 300, 1, 0.5);
        }

        assertThat(rows()).hasSize(300).allMatch(row -> row.rating().elo().isPresent());
        assertThat(rows().stream().mapToLong(row -> row.results().wins()).sum()).isEqualTo(10_000);
        assertThat(table.leftOut()).isZero();
    }

    @Test
    void pastTheLimitTheLargestAccountLosesItsIdlestPlayersAndTheirGamesAreCounted() {
        play("Ada", "Bob", 2, 0.5);
        for (int i = 0; i < Crosstable.MAX_PLAYERS; i++) {
            play("p" + i, "Bob", 1, 0.5);
        }

        assertThat(table.players())
                .extracting(PlayerId::name)
                .contains("Ada", "p2")
                .doesNotContain("p0", "p1");
        assertThat(table.leftOut()).isEqualTo(2);
    }
}
