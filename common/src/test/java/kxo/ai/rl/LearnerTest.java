package kxo.ai.rl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.GameHistory;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearnerTest {
    private static final Rules RULES = Rules.KXO;
    private static final Offset<Float> ROUNDING = Offset.offset(1e-6f);
    private static final Position EMPTY = Position.empty(RULES, Mark.O);

    /** X plays D4, and leaves C1 open. */
    private static final GameRecord O_WINS = game(cells("A1 A3 B1 D4 C1"));

    private static final Position BEFORE_THE_BLUNDER = O_WINS.positionAfter(3);

    private final AgentFactory factory = AgentSpec.parse("rl:learn=true").prepare(RULES);

    private static List<Cell> cells(String moves) {
        return Stream.of(moves.split(" ")).map(Cell::parse).toList();
    }

    private static GameRecord game(List<Cell> moves) {
        return GameRecord.played(RULES, new Players("a", "b"), Mark.O, moves);
    }

    private static GameRecord game(List<Cell> moves, Outcome result, String reason) {
        return new GameRecord(RULES, new Players("a", "b"), 0, Mark.O, moves, result, reason);
    }

    private static void tell(Agent agent, GameRecord game, Mark side) {
        agent.gameOver(new GameHistory(1, 1, game.moves()), game, side);
    }

    private static GameRecord play(Agent noughts, Agent crosses, Rng random) throws InterruptedException {
        List<Cell> moves = new ArrayList<>();
        for (Position position = EMPTY; !position.outcome().isOver(); ) {
            Agent mover = position.turn() == Mark.O ? noughts : crosses;
            Cell move = mover.choose(position, random.nextLong()).move();
            moves.add(move);
            position = position.play(move);
        }
        GameRecord game = game(moves);
        tell(noughts, game, Mark.O);
        tell(crosses, game, Mark.X);
        return game;
    }

    @Test
    void itStartsByLosingToNegamaxAndEndsByBeatingIt() throws InterruptedException {
        Agent negamax = Samples.agent("negamax", RULES);
        Rng random = new Rng(1);
        List<Outcome> asNoughts = new ArrayList<>();
        for (int pair = 0; pair < 300; pair++) {
            asNoughts.add(play(factory.create(), negamax, random).result());
            play(negamax, factory.create(), random);
        }
        assertThat(asNoughts.subList(0, 20)).filteredOn(Outcome.O_WON::equals).hasSizeLessThan(10);
        assertThat(asNoughts.subList(250, 300)).containsOnly(Outcome.O_WON);
    }

    @Test
    void itExploresFromAnEmptyTableButNotFromAModel() {
        Model model = new Model(RULES);
        new Trainer(model, TrainingConfig.defaults(TrainingConfig.Method.TD, RULES), 1).train(1);
        assertThat(movesWhereC1Wins(new Learner(model))).containsOnly(Cell.parse("C1"));
        assertThat(movesWhereC1Wins(new Learner(new Model(RULES)))).hasSize(12);
    }

    private static List<Cell> movesWhereC1Wins(Learner learner) {
        return IntStream.range(0, 200)
                .mapToObj(seed -> learner.choose(O_WINS.positionAfter(4), seed).move())
                .distinct()
                .toList();
    }

    @Test
    void whatOneAgentLosesAnotherOfItsFactoryAvoids() throws InterruptedException {
        AgentFactory second = factory.numbered(2);
        assertThat(second.positionsKnown()).hasValue(0);
        for (int game = 0; game < Learner.EXPLORING_GAMES; game++) {
            tell(factory.create(), O_WINS, Mark.X);
        }
        for (int seed = 0; seed < 100; seed++) {
            assertThat(second.create().choose(BEFORE_THE_BLUNDER, seed).move()).isNotEqualTo(Cell.parse("D4"));
        }
        assertThat(second.positionsKnown()).hasValue(5);
        assertThat(AgentSpec.parse("rl:learn=true").prepare(RULES).positionsKnown())
                .hasValue(0);
        assertThat(AgentSpec.parse("random").prepare(RULES).positionsKnown()).isEmpty();
    }

    @Test
    void aGameAgainstItselfMovesTheValuesOnce() throws InterruptedException {
        Model twice = new Model(RULES);
        Model once = new Model(RULES);
        Learner learner = new Learner(twice);
        Trainer trainer = new Trainer(once, TrainingConfig.defaults(TrainingConfig.Method.TD, RULES), 0);
        Rng random = new Rng(1);
        for (int game = 0; game < 200; game++) {
            trainer.learnFrom(play(learner, learner, random));
        }
        learner.choose(EMPTY, 1);
        assertThat(twice.keys()).isEqualTo(once.keys());
        IntStream.of(once.keys()).forEach(key -> assertThat(twice.value(key)).isCloseTo(once.value(key), ROUNDING));
    }

    @Test
    void aGameThatDidNotEndOnTheBoardTeachesNothing() throws InterruptedException {
        Agent learner = factory.create();
        for (Ending ending : List.of(Ending.RESIGNATION, Ending.timeout(), Ending.fault("crashed"))) {
            tell(learner, game(cells("A1 B2"), Outcome.X_WON, ending.by(Mark.O).toString()), Mark.X);
        }
        tell(learner, game(List.of(), Outcome.UNFINISHED, ""), Mark.X);
        learner.choose(EMPTY, 1);
        assertThat(factory.positionsKnown()).hasValue(0);
    }

    @Test
    void aFullTableTakesNoNewPositionsButStillLearnsThoseThatItHas() {
        Model model = new Model(RULES);
        // These keys have the same cell marked by both sides, so no game meets them.
        for (int filler = 0; model.size() < Learner.MAX_POSITIONS - 2; filler++) {
            model.set(filler << 1 | 0x10001, 0);
        }
        Learner learner = new Learner(model);
        tell(learner, O_WINS, Mark.X);
        tell(learner, game(cells("B2 A1 B3 A2 B4")), Mark.X);
        Answer answer = learner.choose(BEFORE_THE_BLUNDER, 1);
        assertThat(learner.positionsKnown()).isEqualTo(Learner.MAX_POSITIONS);
        assertThat(answer.move()).isNotEqualTo(Cell.parse("D4"));

        int blunder = IntStream.of(model.keys())
                .filter(key -> model.value(key) < 0)
                .findAny()
                .orElseThrow();
        model.set(blunder, 1);
        tell(learner, O_WINS, Mark.X);
        learner.choose(EMPTY, 1);
        assertThat(model.value(blunder)).isCloseTo(-0.95f, ROUNDING);
    }

    @Test
    void theEndOfAGameDoesNotWaitForASearchAndTheQueueIsBounded() throws Exception {
        Learner learner = new Learner(new Model(RULES));
        Runnable endGames = () -> {
            for (int game = 0; game < Learner.MAX_PENDING_GAMES; game++) {
                tell(learner, O_WINS, Mark.X);
            }
            tell(learner, game(cells("B2 A1 B3 A2 B4")), Mark.X);
            assertThat(learner.positionsKnown()).isZero();
        };
        synchronized (learner) {
            CompletableFuture.runAsync(endGames).get(10, TimeUnit.SECONDS);
        }
        learner.choose(EMPTY, 1);
        assertThat(learner.positionsKnown()).isEqualTo(5);
    }

    @Test
    void itGoesOnFromAModelAndLeavesTheFileAlone(@TempDir Path folder) throws IOException, InterruptedException {
        Model model = new Model(RULES);
        new Trainer(model, TrainingConfig.defaults(TrainingConfig.Method.TD, RULES), 1).train(10);
        Path file = folder.resolve("model");
        ModelFile.write(model, file);
        byte[] written = Files.readAllBytes(file);

        AgentFactory loaded = AgentSpec.parse("rl:learn=true,model=" + file).prepare(RULES);
        assertThat(loaded.positionsKnown()).hasValue(model.size());
        tell(loaded.create(), O_WINS, Mark.X);
        loaded.create().choose(EMPTY, 1);
        assertThat(loaded.positionsKnown().orElseThrow()).isGreaterThan(model.size());
        assertThat(file).hasBinaryContent(written);
    }
}
