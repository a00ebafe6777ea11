package kxo.user.tools.play;

import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.Level;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.play.Game;
import kxo.play.GameSettings;

/** The settings for games between the user, whose mark is {@code side}, and a local agent. */
record PlaySettings(
        GameSettings gameSettings, AgentFactory opponent, Mark side, Mark first, Consumer<GameRecord> recorder) {

    private static final String USER_NAME = "human";

    Game start(long number) {
        return gameSettings.start(Session.players(side, USER_NAME, opponent.name()), first, 0, number);
    }

    PlaySettings withSidesSwapped() {
        return new PlaySettings(gameSettings, opponent, side.other(), first.other(), recorder);
    }

    PlaySettings withOtherFirst() {
        return new PlaySettings(gameSettings, opponent, side, first.other(), recorder);
    }

    PlaySettings withNextLevel() {
        Level next = Level.named(opponent.name()).map(Level::next).orElse(Level.EASY);
        return new PlaySettings(gameSettings, next.agent().prepare(gameSettings.rules()), side, first, recorder);
    }
}
