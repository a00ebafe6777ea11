package kxo.user;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kxo.game.Rules;
import kxo.user.tools.play.PlayPage;
import kxo.user.tools.review.GameListPage;
import kxo.user.tools.review.ReplayPage;
import kxo.user.tools.review.VariationPage;
import kxo.user.tools.standings.StandingsPage;
import kxo.user.viewer.LoadPage;
import kxo.user.viewer.board.CellPicker;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.Keymap;
import org.junit.jupiter.api.Test;

/** A key has one meaning on every page. */
class KeyMeaningsTest {
    private static final Keymap<?> VIEWER = ViewerWiring.keys().all();

    private static final List<Keymap<?>> PLAY_AND_REVIEW = List.of(
            PlayPage.keys(), CellPicker.KEYS, GameListPage.KEYS, ReplayPage.KEYS, VariationPage.keys(Rules.KXO));

    @Test
    void noKeyHasTwoWordsInTheKeyBars() {
        Map<String, Set<String>> words = Stream.concat(
                        Stream.of(VIEWER, StandingsPage.KEYS, LoadPage.KEYS), PLAY_AND_REVIEW.stream())
                .flatMap(keymap -> keymap.bindings().stream())
                .flatMap(KeyMeaningsTest::wordOfEachKey)
                .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toSet())));

        assertThat(words).allSatisfy((key, found) -> assertThat(found).as(key).hasSize(1));
        assertThat(words).containsEntry("q", Set.of("leave")).containsEntry("v", Set.of("scores"));
    }

    /** Some of the viewer's keys have no word in the key bar, so the test above can't see a clash with those keys. */
    @Test
    void playAndReviewShareOnlyTheViewersKeysForHoldStepSpeedScoresReviewAndLeave() {
        Set<String> viewers = characters(VIEWER).collect(toSet());

        assertThat(PLAY_AND_REVIEW.stream().flatMap(KeyMeaningsTest::characters).filter(viewers::contains))
                .isSubsetOf(" ", "n", "+", "=", "-", "_", "v", "r", "q");
        assertThat(characters(PlayPage.keys()).filter(viewers::contains)).isSubsetOf("r", "q");
    }

    @Test
    void noCommandIsAColumnOfTheDefaultBoard() {
        assertThat(PLAY_AND_REVIEW.stream().flatMap(KeyMeaningsTest::characters))
                .doesNotContain("a", "b", "c", "d");
    }

    /** A binding's word applies to the key that the bar names, and to every key that the binding acts on. */
    private static Stream<Map.Entry<String, String>> wordOfEachKey(KeyBinding<?> binding) {
        return binding.hint().stream()
                .flatMap(hint -> Stream.concat(
                                Stream.of(hint.keys()),
                                binding.actions().keySet().stream().map(KeyMeaningsTest::name))
                        .map(key -> Map.entry(key, hint.meaning())));
    }

    private static Stream<String> characters(Keymap<?> keymap) {
        return keymap.bindings().stream()
                .flatMap(binding -> binding.actions().keySet().stream())
                .filter(Key.Typed.class::isInstance)
                .map(KeyMeaningsTest::name);
    }

    private static String name(Key key) {
        return key instanceof Key.Typed typed ? String.valueOf(typed.character()) : key.toString();
    }
}
