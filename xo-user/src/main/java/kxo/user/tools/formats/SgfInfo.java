package kxo.user.tools.formats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.record.DefaultRules;

/**
 * The game-wide properties of an SGF game: board size, rule, players and result. kxo adds two properties of its own.
 * {@code KG} is the number of marks in a row that wins, and {@code KR} is the reason for a result that the board
 * doesn't show, such as a timeout.
 */
final class SgfInfo {
    static final Set<String> NAMES = Set.of("GM", "SZ", "PB", "PW", "PL", "RE", "RU", "KM", "HA", "KG", "KR");

    private static final String DEFAULT_SIZE = "15";
    private static final Pattern WINNER = Pattern.compile("(b|w)(?:lack|hite)?\\s*(?:\\+|$|wins?|won)\\s*(.?)");
    private static final Pattern DRAW = Pattern.compile("0|d|draw.*|jigo|1/2.*");
    private static final Pattern NO_RESULT = Pattern.compile("|\\?|\\*|void|unknown");
    private static final Pattern BY_POINTS = Pattern.compile("[bw]\\s*\\+\\s*(\\d[\\d.,]*)");

    private final Notes notes;
    private final Map<String, String> values = new HashMap<>();

    /** Collects the game-wide properties. Throws {@link IllegalArgumentException} if the game is not Gomoku. */
    SgfInfo(List<SgfTree.Property> mainLine, Notes notes) {
        this.notes = notes;
        mainLine.stream().filter(property -> NAMES.contains(property.name())).forEach(this::putProperty);
        refuseOtherGames();
    }

    static Mark side(String colour) {
        return colour.equalsIgnoreCase("B") ? Mark.O : Mark.X;
    }

    Mark sideToMove() {
        return side(values.getOrDefault("PL", "B"));
    }

    private void putProperty(SgfTree.Property property) {
        String name = property.name();
        String earlier = values.putIfAbsent(name, property.value());
        if (earlier != null && !earlier.equals(property.value()) && !name.equals("PL")) {
            notes.add(name + " appears twice, and " + Text.quote(property.value()) + " is left out");
        }
    }

    private String value(String name) {
        return Text.lower(values.getOrDefault(name, ""));
    }

    private void refuseOtherGames() {
        if (!value("GM").matches("[145]?")) {
            throw new IllegalArgumentException("GM " + Text.quote(value("GM")) + " is not Gomoku, which is 4");
        }
        // Reject games of Go, which are recognized by a win by points, such as RE[B+3.5]. GM[1] (Go) is not enough,
        // because many Gomoku programs write it too.
        // The program c-gomoku-cli writes Gomoku wins as B+1 or W+1, so a one-point win without GM[1] is accepted.
        Matcher points = BY_POINTS.matcher(value("RE"));
        if (points.lookingAt() && (value("GM").equals("1") || !points.group(1).equals("1"))) {
            throw new IllegalArgumentException("this is a game of Go, since it was won by points");
        }
    }

    /** Returns the name of the rule in the RU property. Some programs write the Gomocup protocol's rule number. */
    private String rule() {
        return switch (value("RU")) {
            case "", "0", "free", "gomoku" -> "freestyle";
            case "1" -> "standard";
            case "4" -> "renju";
            case "8", "9" -> "caro";
            default -> value("RU");
        };
    }

    Rules rules(DefaultRules defaults) {
        Rules board = Notation.size(values.getOrDefault("SZ", DEFAULT_SIZE).replace(':', 'x'));
        String goal = values.get("KG");
        if (goal != null) {
            int marks = (int) Text.number("KG", goal, 1, Rules.MAX_SIDE);
            return new Rules(board.columns(), board.rows(), marks, rule().equals("standard"));
        }
        Rules usual = ForeignGame.rules(board.columns(), board.rows(), defaults);
        return rule().equals("standard") ? ForeignGame.exact(usual) : usual;
    }

    /** Replays the moves. If the board shows no result, the RE property decides the result. */
    GameRecord replay(Rules rules, Mark first, List<Cell> moves) {
        Matcher winner = WINNER.matcher(value("RE"));
        boolean won = winner.lookingAt();
        Outcome withoutWinner = DRAW.matcher(value("RE")).matches() ? Outcome.DRAW : Outcome.UNFINISHED;
        Outcome stated = won ? Outcome.wonBy(side(winner.group(1))) : withoutWinner;
        Players players = new Players(values.getOrDefault("PB", ""), values.getOrDefault("PW", ""));
        GameRecord game = rule().contains("caro")
                ? ForeignGame.playCaro(rules, players, first, moves, stated, notes)
                : ForeignGame.play(rules, players, first, moves);
        if (rule().contains("renju")) {
            game = ForeignGame.withRenjuFoul(game, stated, notes);
        } else if (!rule().matches("freestyle|standard|.*caro.*")) {
            notes.add("kxo doesn't know the rule " + Text.quote(value("RU")) + ", and judges the game as Gomoku");
        }
        if (!game.result().isOver()
                && !stated.isOver()
                && !NO_RESULT.matcher(value("RE")).matches()) {
            notes.add("the game counts as unfinished, since kxo can't read its result " + Text.quote(value("RE")));
        }
        if (!game.result().isOver() && !(value("KM") + value("HA")).matches("[0.]*")) {
            notes.add("this may be a game of Go, since it has a komi or a handicap, and no five in a row");
        }
        Ending loss = switch (won ? winner.group(2) : "") {
            case "r" -> Ending.RESIGNATION;
            case "t" -> Ending.timeout();
            default -> game.moves().size() < moves.size() ? ForeignGame.CARO_LOSS : Ending.fault("");
        };
        game = ForeignGame.withStatedResult(game, stated, loss, notes);
        String reason = values.get("KR");
        return game.endedOffBoard() && reason != null
                ? ForeignGame.withEnding(game, game.moves(), game.result(), Ending.parse(reason))
                : game;
    }
}
