package kxo.user.tools.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kxo.ai.Answer;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Lists;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Oracle;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Value;
import kxo.user.tools.analysis.Analyst;
import kxo.user.tools.analysis.Scores;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
    private static final AgentSpec QUICK = AgentSpec.parse("negamax:nodes=20000");

    private static GameRecord game(Rules rules, String moves) {
        return GameRecord.played(rules, new Players("a", "b"), Mark.O, Samples.cells(moves));
    }

    private static Review review(GameRecord game, AgentSpec agent) throws InterruptedException {
        return Reviewer.review(game, agent, done -> {});
    }

    @Test
    void onASmallBoardExactlyTheMovesThatChangeTheValueAreProvenMistakes() throws InterruptedException {
        Rules rules = Rules.of(4, 3);
        Oracle oracle = new Oracle(rules);
        Rng random = new Rng(3);
        for (int round = 0; round < 40; round++) {
            List<Cell> moves = new ArrayList<>();
            List<Integer> wrong = new ArrayList<>();
            for (Position position = Position.empty(rules, Mark.O);
                    !position.outcome().isOver(); ) {
                Cell move = position.legalMoves()
                        .get(random.nextInt(position.legalMoves().size()));
                if (!keepsTheValue(oracle, position, move)) {
                    wrong.add(moves.size());
                }
                moves.add(move);
                position = position.play(move);
            }
            GameRecord game = game(rules, Lists.join(moves, " "));
            List<ReviewedMove> mistakes = review(game, Reviewer.defaultAgent(Rules.KXO)).mistakes().stream()
                    .filter(mistake -> mistake.best().value() != Value.LOSS)
                    .toList();
            assertThat(mistakes).map(ReviewedMove::ply).isEqualTo(wrong);
            for (ReviewedMove mistake : mistakes) {
                Position before = game.positionAfter(mistake.ply());
                assertThat(mistake.isProvenMistake()).isTrue();
                assertThat(keepsTheValue(oracle, before, mistake.best().move())).isTrue();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"negamax:nodes=20000", "mcts:iterations=3000"})
    void anOpenThreeThatIsIgnoredIsWhereTheGameWasLost(String agent) throws InterruptedException {
        GameRecord game = game(Rules.of(15, 15), "H8 I9 G9 I7 J8 I8 H10 I10 K7 I6");
        Review review = review(game, AgentSpec.parse(agent));
        assertThat(review.conclusion().orElseThrow()).contains("likely lost: move 7, O H10", "to a loss in 4");
        assertThat(review.losingMove().orElseThrow().best().move().toString()).isIn("I6", "I10");
        assertThat(review.coverage()).contains("moves ahead", "may be more mistakes");
        assertThat(review.entries())
                .hasSize(10)
                .filteredOn(Review.Entry::lostHere)
                .map(Review.Entry::ply)
                .containsExactly(7);
    }

    @Test
    void aWinThatIsThrownAwayIsMarkedEvenIfNothingIsProvenAfterIt() throws InterruptedException {
        Review review = review(game(Rules.of(15, 15), "H8 H9 I8 I7 J8 A15 O15 G8"), QUICK);
        assertThat(review.mistakes())
                .map(ReviewedMove::describe)
                .anyMatch(text -> text.startsWith("move 7, O O15, fell from a win in 3"));
    }

    @Test
    void nobodyIsBlamedForTheOpeningOrForALostStart() throws InterruptedException {
        GameRecord game = game(Rules.of(3, 3), "A1 B1 B2 C3 A2 A3 C2");
        assertThat(review(game, QUICK).mistakes()).map(ReviewedMove::ply).containsExactly(1);
        Review fromBook = review(game.annotated(2, List.of()), QUICK);
        assertThat(fromBook.mistakes()).isEmpty();
        assertThat(fromBook.conclusion())
                .contains("No move lost the game: X was lost from the opening, against best play.");
    }

    @Test
    void anOpeningThatIsLostShortOfAProofIsNotCalledASlowDecline() throws InterruptedException {
        GameRecord game =
                game(Rules.of(15, 15), "I9 G7 J5 F7 J8 F8 K7 H10 K5 I5 L6 M5 J4 E9 H6 D10 C11 I3 K6 E7 K4 K3 K8");
        assertThat(review(game.annotated(4, List.of()), Reviewer.defaultAgent(game.rules()))
                        .conclusion())
                .contains("No move stands out: X was likely lost from the opening.");
    }

    @Test
    void theThreatThatIsNamedIsTheMostUrgentEvenIfTheWinnerPassedItOver() throws InterruptedException {
        Review review = review(game(Rules.KXO, "C1 C2 B3 B1 A4 D2 B4 D3"), QUICK);
        assertThat(review.remark(review.moves().get(4))).endsWith("A4 ignores X's two: D3 wins.");
    }

    @Test
    void aLostSideIsMarkedForNotBlockingUnlessNoBlockHeldOut() throws InterruptedException {
        Review review = review(game(Rules.of(3, 3), "A1 B1 B2 A3 C3"), QUICK);
        assertThat(review.remark(review.moves().get(3)))
                .isEqualTo("Mistake: move 4, X A3, lost at once; C3 holds out longer. A3 ignores O's two: C3 wins.");
        assertThat(review.losingMove()).map(ReviewedMove::ply).contains(1);
        assertThat(review(game(Rules.of(3, 3), "A1 B1 B2 C3 A2 C1 A3"), QUICK).mistakes())
                .map(ReviewedMove::ply)
                .containsExactly(1);
    }

    @Test
    void aMoveIsScoredAgainWhenTheNextSegmentProvesThatItLoses() throws InterruptedException {
        GameRecord game = game(Rules.of(15, 15), "H8 I9 G9 I7 J8 I8 H10 I10 K7 I6");
        List<ReviewedMove> moves = new ArrayList<>(review(game, QUICK).moves());
        Answer unaware = Answer.searched(Samples.cells("H10"), Value.UNKNOWN, 0.5, 1);
        moves.set(6, ReviewedMove.of(6, Mark.O, unaware, unaware));

        try (ReviewSegment whole = new ReviewSegment(game, moves.size(), QUICK.prepare(game.rules()), move -> {})) {
            whole.merge(moves);
            assertThat(Scores.describe(whole.scored.get(6).played())).isEqualTo("loss in 4");
            assertThat(whole.scored.get(6).best().move().toString()).isIn("I6", "I10");
        }
    }

    @Test
    void anAgentWithoutOpinionsIsRefused() {
        assertThatThrownBy(() -> review(game(Rules.KXO, "A1"), AgentSpec.parse("random")))
                .hasMessageContaining("gives no score");
    }

    @Test
    void everyMoveOfASmallBoardGetsItsTrueValueBestFirst() throws InterruptedException {
        Position position = Position.parse("O.../.X../..../.... O");
        Oracle oracle = new Oracle(position.rules());
        List<Answer> all =
                Analyst.of(Reviewer.defaultAgent(Rules.KXO), position.rules()).all(position, done -> {});
        assertThat(all).map(Answer::move).containsExactlyInAnyOrderElementsOf(position.legalMoves());
        assertThat(all)
                .allMatch(score ->
                        Scores.expected(score) == (Integer.signum(oracle.scoreOf(position, score.move())) + 1) / 2.0);
        assertThat(all).map(Scores::expected).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void onALargeBoardOnlyTheDefencesAgainstAnOpenThreeSurvive() throws InterruptedException {
        Position position = game(Rules.of(15, 15), "H8 I9 G9 I7 J8 I8").lastPosition();
        List<Answer> all = Analyst.of(QUICK, position.rules()).all(position, done -> {});
        assertThat(all.subList(0, 2)).map(score -> score.move().toString()).containsExactlyInAnyOrder("I6", "I10");
        assertThat(all.subList(2, all.size()))
                .hasSize(217)
                .allMatch(score -> Scores.describe(score).equals("loss in 4"));
    }

    private static boolean keepsTheValue(Oracle oracle, Position position, Cell move) {
        return Integer.signum(oracle.scoreOf(position, move)) == Integer.signum(oracle.score(position));
    }

    @Test
    void aLongGameGetsTheSameReviewOnAnyNumberOfThreadsAndItsMistakesAsTheyCome() throws InterruptedException {
        GameRecord game = game(
                Rules.of(15, 15),
                "I9 H8 G10 H5 I10 I8 H9 G8 F8 I6 K8 H7 F9 J9 G6 I5 J5 I7 I4 J6 G9 E9 H4 K6 L6 J7 K7 H10 F7 G4 F3 F10");
        AgentSpec agent = AgentSpec.parse("negamax:nodes=3000");
        List<Reviewer.Progress> progress = new ArrayList<>();

        Review alone = Reviewer.review(game, agent, 1, known -> {});
        Review together = Reviewer.review(game, agent, 4, progress::add);

        assertThat(together.moves()).hasSizeGreaterThan(20).isEqualTo(alone.moves());
        assertThat(progress).hasSameSizeAs(game.moves());
        assertThat(progress.get(progress.size() - 2).mistakes()).isNotEmpty();
    }
}
