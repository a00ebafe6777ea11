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

/** Infers the rules and the result of a game that another program saved, because such files often omit the rules. */
final class ForeignGame {
    static final int GOMOKU_GOAL = 5;

    /** The reason shown for a loss in Caro, a Gomoku variant, when kxo can't replay the game to its end. */
    static final Ending CARO_LOSS = Ending.fault("later in the game, by Caro's rules");

    private ForeignGame() {}

    /** Returns the rules for a board size. The goal is five in a row if five fit, unless the user gave a goal. */
    static Rules rules(int columns, int rows, DefaultRules defaults) {
        return Math.max(columns, rows) < GOMOKU_GOAL
                ? defaults.forSize(columns, rows)
                : new Rules(columns, rows, defaults.goal().orElse(GOMOKU_GOAL), defaults.exact());
    }

    static GameRecord play(Rules rules, Players players, Mark first, List<Cell> moves) {
        try {
            return GameRecord.played(rules, players, first, moves);
        } catch (IllegalArgumentException illegalMove) {
            // Try again with the rule "exactly five", which lets a game continue after six in a row.
            try {
                return GameRecord.played(exact(rules), players, first, moves);
            } catch (IllegalArgumentException stillIllegal) {
                throw new IllegalArgumentException(
                        illegalMove.getMessage() + " (played as " + rules + ")", stillIllegal);
            }
        }
    }

    /** Replays a game of Caro, a Gomoku variant in which five in a row doesn't win if both ends are blocked. */
    static GameRecord playCaro(
            Rules rules, Players players, Mark first, List<Cell> moves, Outcome stated, Notes notes) {
        notes.addUnsupportedRule("Caro");
        Position position = Position.empty(exact(rules), first);
        while (position.plies() < moves.size() && !position.outcome().isOver()) {
            position = position.play(moves.get(position.plies()));
        }
        boolean isBlocked = position.outcome().winner().isPresent()
                && (position.plies() < moves.size() || (stated.isOver() && stated != position.outcome()));
        // In Caro, play goes on after a five with both ends blocked. kxo can't replay that, so stop before that five.
        int kept = isBlocked ? position.plies() - 1 : moves.size();
        if (isBlocked) {
            notes.add("the moves from " + (kept + 1) + " on are left out, because kxo can't play on past a five");
        }
        return play(exact(rules), players, first, moves.subList(0, kept));
    }

    /**
     * Applies the result that the file states, unless the board already shows a result. If the stated result has a
     * loser, {@code loss} says how that side lost, such as by resigning.
     */
    static GameRecord withStatedResult(GameRecord game, Outcome stated, Ending loss, Notes notes) {
        if (!stated.isOver() || stated == game.result()) {
            return game;
        }
        if (game.result().isOver()) {
            notes.add(contradiction(stated, game));
            return game;
        }
        Ending ending = stated.winner().map(winner -> loss.by(winner.other())).orElse(Ending.EARLY_DRAW);
        return withEnding(game, game.moves(), stated, ending);
    }

    static String contradiction(Outcome stated, GameRecord game) {
        return "the file says '" + stated.describe() + "', but the game counts as '" + game.summary() + "'";
    }

    /** Corrects the result of a Renju game if Black (O) completed a line with a foul, which loses the game. */
    static GameRecord withRenjuFoul(GameRecord game, Outcome stated, Notes notes) {
        notes.addUnsupportedRule("Renju's fouls");
        if (game.result() != Outcome.O_WON || stated == Outcome.O_WON) {
            return game;
        }
        // Black's last move counts as a foul if it made six or more in a row, or if the file says that White won.
        Position underExactFive = Position.after(exact(game.rules()), game.first(), game.moves());
        if (underExactFive.outcome().isOver() && stated != Outcome.X_WON) {
            return game;
        }
        int last = game.moves().size() - 1;
        Ending foul = Ending.fault("a Renju foul at " + game.moves().get(last));
        return withEnding(game, game.moves().subList(0, last), Outcome.X_WON, foul.by(Mark.O));
    }

    static GameRecord withEnding(GameRecord game, List<Cell> moves, Outcome result, Ending ending) {
        return new GameRecord(game.rules(), game.players(), 0, game.first(), moves, result, ending, Map.of(), 0)
                .verified();
    }

    static Rules exact(Rules rules) {
        return new Rules(rules.columns(), rules.rows(), rules.goal(), true);
    }
}
