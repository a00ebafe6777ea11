package kxo.user.watch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import kxo.protocol.Event;

/** The {@link Playback} of every board. A board that is not on the screen is kept at the present. */
final class Boards {
    /** By a board's number, which counts from 1. */
    private final Map<Integer, Playback> playbacks = new HashMap<>();

    private final LongSupplier millis;
    private List<Integer> visible = List.of();

    Boards(LongSupplier millis) {
        this.millis = millis;
    }

    private Playback playback(int number) {
        return playbacks.computeIfAbsent(number, unused -> new Playback());
    }

    private Stream<Playback> onScreen() {
        return visible.stream().map(this::playback);
    }

    /** What to draw for the board with this number. */
    Optional<Playback.Frame> shown(int number) {
        return playback(number).shown();
    }

    /** In held games, a board comes only when somebody asks for a step, so that board is shown at once. */
    void add(Event.Board board, boolean held) {
        Playback playback = playback(board.game());
        boolean stepped = held && !playback.isBehind();
        playback.add(board, millis.getAsLong());
        if (stepped || !visible.contains(board.game())) {
            playback.skipToPresent();
        }
    }

    void add(Event.Result result) {
        playback(result.game()).add(result, millis.getAsLong());
    }

    /** Under the same rules, the old boards stay until the new ones arrive, so that catching up doesn't flicker. */
    void restart(boolean sameRules) {
        if (sameRules) {
            playbacks.values().forEach(Playback::restart);
        } else {
            playbacks.clear();
        }
    }

    /** Says which boards are on the screen, by their numbers. */
    void setVisible(List<Integer> numbers) {
        if (!numbers.equals(visible)) {
            visible.stream()
                    .filter(number -> !numbers.contains(number))
                    .map(this::playback)
                    .forEach(Playback::skipToPresent);
            visible = numbers;
        }
    }

    void advance(int tick) {
        onScreen().forEach(playback -> playback.advance(millis.getAsLong(), tick));
    }

    /** When a board on the screen will next change without any event. */
    OptionalLong nextChange(int tick) {
        return onScreen()
                .flatMapToLong(playback -> playback.nextChange(tick).stream())
                .min();
    }

    /** Shows one more of the boards that have already come. Returns false if the screen shows the present. */
    boolean step() {
        List<Playback> behind = onScreen().filter(Playback::isBehind).toList();
        behind.forEach(playback -> playback.step(millis.getAsLong()));
        return !behind.isEmpty();
    }

    void skipToPresent() {
        onScreen().forEach(Playback::skipToPresent);
    }
}
