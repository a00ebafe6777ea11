package kxo.ai.rl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Oracle;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LearningTest {
    private static final Rules SMALL = Rules.of(3, 3);

    @TempDir
    Path folder;

    private static Model trained(TrainingConfig.Method method, Rules rules, int episodes) {
        Model model = new Model(rules);
        new Trainer(model, TrainingConfig.defaults(method, rules), 1).train(episodes);
        return model;
    }

    private static long mistakes(Model model) {
        Oracle oracle = new Oracle(model.rules());
        Rng random = new Rng(2);
        return Stream.generate(() -> Samples.unfinished(model.rules(), 2 + random.nextInt(7), random))
                .limit(400)
                .filter(position -> Integer.signum(oracle.scoreOf(
                                position, new RlAgent(model).choose(position, 1).move()))
                        != Integer.signum(oracle.score(position)))
                .count();
    }

    @ParameterizedTest
    @EnumSource
    void selfPlayLearnsToPlayWithoutMistakes(TrainingConfig.Method method) {
        assertThat(mistakes(new Model(SMALL))).isGreaterThan(30);
        assertThat(mistakes(trained(method, SMALL, 100_000))).isZero();
    }

    @Test
    void aThreatIsBlockedWhateverTheModelKnows() {
        Position oneThreat = Position.parse("OO../..../..../...X X");
        Position twoThreats = Position.parse("X.../..../.OO./.... X");
        for (Model model : List.of(new Model(Rules.KXO), trained(TrainingConfig.Method.TD, Rules.KXO, 20_000))) {
            for (int seed = 0; seed < 20; seed++) {
                assertThat(new RlAgent(model).choose(oneThreat, seed).move()).isEqualTo(Cell.parse("C1"));
                assertThat(new RlAgent(model).choose(twoThreats, seed).move()).isIn(Samples.cells("A3 D3"));
            }
        }
    }

    @Test
    void aBoardThatIsNotSquareIsLearnedToo() {
        assertThat(mistakes(trained(TrainingConfig.Method.TD, new Rules(4, 3, 3, true), 400_000)))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void aModelComesBackFromItsFileAndLeavesNothingElse() throws IOException {
        Model model = trained(TrainingConfig.Method.TD, SMALL, 20_000);
        Path file = folder.resolve("model");
        ModelFile.write(model, file);
        Model read = ModelFile.read(file, SMALL);
        assertThat(read.keys()).isEqualTo(model.keys());
        Arrays.stream(model.keys())
                .forEach(key -> assertThat(read.value(key)).isCloseTo(model.value(key), within(0.001f)));
        assertThat(folder.toFile().list()).containsExactly("model");
    }

    @Test
    void theVersion1SampleOpensAndPlaysPerfectly() {
        assertThat(mistakes(ModelFile.read(Path.of("src/test/resources/samples/version-1.model"), SMALL)))
                .isZero();
    }

    @Test
    void everyKindOfDamageIsRefused() throws IOException {
        Path file = folder.resolve("model");
        ModelFile.write(trained(TrainingConfig.Method.TD, SMALL, 10), file);
        byte[] whole = Files.readAllBytes(file);
        assertThatThrownBy(() -> ModelFile.read(file, Rules.KXO)).hasMessageContaining("is for 3x3, 3 in a row");
        for (int at = 0; at < whole.length; at++) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 4;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
                Files.write(file, damaged);
                assertThatThrownBy(() -> ModelFile.read(file, SMALL))
                        .isInstanceOf(Failure.class)
                        .hasMessageFindingMatch("damaged|not a kxo model|version");
            }
        }
    }

    @Test
    void aLargeBoardIsRefusedWithTheLimit() {
        assertThatThrownBy(() -> Samples.agent("rl", Rules.of(5, 5)))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("the limit is 16 cells");
    }
}
