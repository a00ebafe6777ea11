package kxo.user.tools.play;

import java.util.Optional;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.Level;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.play.Game;
import kxo.play.GameSettings;

/**
 * How games between a person and an agent are set up.
 *
 * @param level the opponent's level, or nothing if the opponent is another agent
 * @param side the person's mark
 * @param recorder takes each finished game
 */
record PlaySettings(
        GameSettings settings,
        AgentFactory opponent,
        Optional<Level> level,
        Mark side,
        Mark first,
        Consumer<GameRecord> recorder) {
    private static final String PERSON = "human";

    Game start(long number) {
        return settings.start(Session.players(side, PERSON, opponent.name()), first, 0, number);
    }

    PlaySettings withSidesSwapped() {
        return new PlaySettings(settings, opponent, level, side.other(), first.other(), recorder);
    }

    PlaySettings withOtherFirst() {
        return new PlaySettings(settings, opponent, level, side, first.other(), recorder);
    }

    PlaySettings withNextLevel() {
        Level next = level.map(Level::next).orElse(Level.EASY);
        return new PlaySettings(
                settings, next.agent().prepare(settings.rules()), Optional.of(next), side, first, recorder);
    }
}
