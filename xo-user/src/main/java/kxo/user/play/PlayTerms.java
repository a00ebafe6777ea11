package kxo.user.play;

import java.util.Optional;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.Level;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.play.Game;
import kxo.play.GameSettings;

/**
 * The terms of a game between a person and an agent.
 *
 * @param level the level that the opponent stands for, unless it was given as a spec
 * @param recorder takes each finished game
 */
public record PlayTerms(
        GameSettings settings,
        AgentFactory opponent,
        Optional<Level> level,
        Mark side,
        Mark first,
        Consumer<GameRecord> recorder) {
    private static final String PERSON = "human";

    Game start(long number) {
        Players players = side == Mark.O ? new Players(PERSON, opponent.name()) : new Players(opponent.name(), PERSON);
        return settings.start(players, first, 0, number);
    }

    PlayTerms withSidesSwapped() {
        return new PlayTerms(settings, opponent, level, side.other(), first.other(), recorder);
    }

    PlayTerms withOtherFirst() {
        return new PlayTerms(settings, opponent, level, side, first.other(), recorder);
    }

    PlayTerms withNextLevel() {
        Level next = level.map(Level::next).orElse(Level.EASY);
        return new PlayTerms(
                settings, next.agent().prepare(settings.rules()), Optional.of(next), side, first, recorder);
    }

    /** How a finished game is announced, in ttt's words. */
    static String verdict(Outcome result) {
        return result.winner()
                .map(winner -> winner + " won!")
                .orElse(result.isOver() ? "It is a draw!" : "The game is called off.");
    }
}
