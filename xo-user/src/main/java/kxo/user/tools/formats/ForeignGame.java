package kxo.user.tools.formats;

import java.util.List;
import java.util.Map;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.record.DefaultRules;

/** Works out the rules and the result of a game from another program. Such files often don't give their rules. */
final class ForeignGame {
    static final int GOMOKU_GOAL = 5;

    /** How a game was lost whose last moves {@link #playCaro} has left out. */
    static final Ending CARO_LOSS = Ending.fault("later in the game, by Caro's rules");

    private ForeignGame() {}

    /** Five in a row wherever five fit, unless the user has given another goal. */
    static Rules rules(int columns, int rows, DefaultRules defaults) {
        return Math.max(columns, rows) < GOMOKU_GOAL
                ? defaults.forSize(columns, rows)
                : new Rules(columns, rows, defaults.goal().orElse(GOMOKU_GOAL), defaults.exact());
    }

    /**
     * Plays the moves, and takes the result from the board. If play goes on past six in a row, the rule was exactly
     * five.
     */
    static GameRecord play(Rules rules, Players players, Mark first, List<Cell> moves) {
        try {
            return GameRecord.played(rules, players, first, moves);
        } catch (IllegalArgumentException fault) {
            try {
                return GameRecord.played(exact(rules), players, first, moves);
            } catch (IllegalArgumentException alsoWhenExact) {
                throw new IllegalArgumentException(fault.getMessage() + " (played as " + rules + ")", alsoWhenExact);
            }
        }
    }

    /**
     * In Caro, a five that is blocked at both ends doesn't win. None of our games can go on past a five, so the moves
     * stop before the first five, unless that five ends the game as the file says.
     */
    static GameRecord playCaro(
            Rules rules, Players players, Mark first, List<Cell> moves, Outcome stated, Notes notes) {
        notes.unjudged("Caro");
        Position position = Position.empty(exact(rules), first);
        while (position.plies() < moves.size() && !position.outcome().isOver()) {
            position = position.play(moves.get(position.plies()));
        }
        boolean isBlocked = position.outcome().winner().isPresent()
                && (position.plies() < moves.size() || (stated.isOver() && stated != position.outcome()));
        int kept = isBlocked ? position.plies() - 1 : moves.size();
        if (isBlocked) {
            notes.doubt("the moves from " + (kept + 1) + " on are left out, because kxo can't play on past a five");
        }
        return play(exact(rules), players, first, moves.subList(0, kept));
    }

    /** The game with the result that its file gives, if the board has none. {@code loss} says how a loser lost. */
    static GameRecord withResult(GameRecord game, Outcome stated, Ending loss, Notes notes) {
        if (!stated.isOver() || stated == game.result()) {
            return game;
        }
        if (game.result().isOver()) {
            notes.doubt(contradiction(stated, game));
            return game;
        }
        Ending ending = stated.winner().map(winner -> loss.by(winner.other())).orElse(Ending.EARLY_DRAW);
        return ended(game, game.moves(), stated, ending);
    }

    static String contradiction(Outcome stated, GameRecord game) {
        return "the file says '" + stated.describe() + "', but the game counts as '" + game.summary() + "'";
    }

    /**
     * In Renju, a line that wins for us can lose for Black. That move is then a foul, and is left out like any illegal
     * move. If the file names no winner, a line of six or more is the foul.
     */
    static GameRecord withRenjuFoul(GameRecord game, Outcome stated, Notes notes) {
        notes.unjudged("Renju's fouls");
        if (game.result() != Outcome.O_WON || stated == Outcome.O_WON) {
            return game;
        }
        boolean isFive = Position.after(exact(game.rules()), game.first(), game.moves())
                .outcome()
                .isOver();
        if (isFive && stated != Outcome.X_WON) {
            return game;
        }
        int last = game.moves().size() - 1;
        Ending foul = Ending.fault("a Renju foul at " + game.moves().get(last));
        return ended(game, game.moves().subList(0, last), Outcome.X_WON, foul.by(Mark.O));
    }

    static GameRecord ended(GameRecord game, List<Cell> moves, Outcome result, Ending ending) {
        return new GameRecord(game.rules(), game.players(), 0, game.first(), moves, result, ending, Map.of(), 0)
                .verified();
    }

    static Rules exact(Rules rules) {
        return new Rules(rules.columns(), rules.rows(), rules.goal(), true);
    }
}
