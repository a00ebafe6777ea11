package kxo.user.formats;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.MoveNote;
import kxo.game.Notation;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.record.DefaultRules;

/**
 * Turns SGF properties into a game, and writes a game as SGF. Black is O. Two properties are kxo's own: {@code KG}
 * holds the goal, and {@code KR} the reason for an ending off the board.
 */
final class SgfFormat {
    private static final String DEFAULT_SIZE = "15";
    private static final String OPENING_MOVE = "opening move";
    private static final int MOVES_PER_LINE = 6;
    private static final Pattern MILLIS = Pattern.compile("(\\d{1,12})ms\\b");
    private static final Pattern WINNER = Pattern.compile("(b|w)(?:lack|hite)?\\s*(?:\\+|$|wins?|won)\\s*(.?)");
    private static final Pattern DRAW = Pattern.compile("0|d|draw.*|jigo|1/2.*");
    private static final Pattern RENJU_RULES = Pattern.compile("(?i)4|.*renju.*");

    /** The values of RU by which c-gomoku-cli and others mean exactly five. */
    private static final Set<String> EXACT_RULES = Set.of("1", "standard");

    private final Map<String, String> gameInfo = new HashMap<>();
    private final Map<Mark, Deque<Cell>> setUp = Map.of(Mark.O, new ArrayDeque<>(), Mark.X, new ArrayDeque<>());
    private final List<Move> turns = new ArrayList<>();

    /** A move, with the comment that follows it. */
    private record Move(Mark side, String point, String comment) {}

    private SgfFormat() {}

    static GameEntry entry(long line, List<SgfReader.Property> mainLine) {
        boolean renju = mainLine.stream()
                .anyMatch(property -> property.name().equals("RU")
                        && RENJU_RULES.matcher(property.value()).matches());
        return new GameEntry(line, renju, defaults -> {
            SgfFormat game = new SgfFormat();
            mainLine.forEach(property -> game.take(property.name(), property.value()));
            return game.record(defaults, renju);
        });
    }

    private void take(String name, String value) {
        switch (name) {
            case "B", "W" -> turns.add(new Move(side(name), Text.lower(value), ""));
            case "AB", "AW", "AE" -> {
                if (!turns.isEmpty() || name.equals("AE")) {
                    throw new IllegalArgumentException(
                            name + "[...] changes the board during the game, which no move can");
                }
                if (stones(Mark.O).size() + stones(Mark.X).size() > Rules.MAX_CELLS) {
                    throw new IllegalArgumentException("AB and AW set up more stones than a board has cells");
                }
                stones(side(name.substring(1))).addAll(rectangle(Text.lower(value)));
            }
            case "C" -> {
                if (!turns.isEmpty()) {
                    Move last = turns.remove(turns.size() - 1);
                    turns.add(new Move(last.side(), last.point(), Text.lower(value)));
                }
            }
            default -> gameInfo.putIfAbsent(name, value);
        }
    }

    private Deque<Cell> stones(Mark side) {
        return Objects.requireNonNull(setUp.get(side));
    }

    private static Mark side(String colour) {
        return colour.equalsIgnoreCase("B") ? Mark.O : Mark.X;
    }

    /** One point, or all the points between two corners, as in {@code hh:ij}. */
    private static List<Cell> rectangle(String corners) {
        Cell from = cell(corners.replaceFirst(":.*", ""));
        Cell to = cell(corners.replaceFirst(".*?:", ""));
        List<Cell> cells = new ArrayList<>();
        for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
            for (int column = Math.min(from.column(), to.column());
                    column <= Math.max(from.column(), to.column());
                    column++) {
                cells.add(new Cell(column, row));
            }
        }
        return cells;
    }

    private static Cell cell(String point) {
        String letters = point.replaceAll("\\s", "");
        if (!letters.matches("[a-z]{2}")) {
            throw new IllegalArgumentException(
                    letters.isEmpty()
                            ? "a side passes, which our games don't allow"
                            : Text.quote(point) + " is not an SGF point, such as hh");
        }
        return new Cell(letters.charAt(0) - 'a', letters.charAt(1) - 'a');
    }

    private GameRecord record(DefaultRules defaults, boolean renju) {
        Rules rules = rules(defaults);
        // Editors end a game with a pass, which on boards up to 19 may be written tt.
        while (!turns.isEmpty() && turns.get(turns.size() - 1).point().matches(rules.columns() < 20 ? "|tt" : "")) {
            turns.remove(turns.size() - 1);
        }
        int opening = stones(Mark.O).size() + stones(Mark.X).size();
        Mark first = first();
        List<Cell> moves = new ArrayList<>();
        for (Mark side = first; moves.size() < opening; side = side.other()) {
            if (stones(side).isEmpty()) {
                throw new IllegalArgumentException("the stones that AB and AW set up can't have been played in turn");
            }
            moves.add(stones(side).remove());
        }
        List<MoveNote> notes = new ArrayList<>(Collections.nCopies(opening, MoveNote.NONE));
        for (Move turn : turns) {
            if ((turn.side() == first) != (moves.size() % 2 == 0)) {
                throw new IllegalArgumentException(
                        "move " + (moves.size() + 1) + ": " + turn.side() + " moves twice in a row");
            }
            opening += opening == moves.size() && turn.comment().startsWith(OPENING_MOVE) ? 1 : 0;
            moves.add(cell(turn.point()));
            Matcher millis = MILLIS.matcher(turn.comment());
            notes.add(millis.lookingAt() ? MoveNote.timed(Double.parseDouble(millis.group(1))) : MoveNote.NONE);
        }
        Players players = new Players(gameInfo.getOrDefault("PB", ""), gameInfo.getOrDefault("PW", ""));
        GameRecord game = withResult(ForeignGame.play(rules, players, first, moves), renju);
        return game.annotated(opening, notes.subList(0, game.moves().size()));
    }

    private Rules rules(DefaultRules defaults) {
        Rules board = Notation.size(gameInfo.getOrDefault("SZ", DEFAULT_SIZE).replace(':', 'x'));
        String goal = gameInfo.get("KG");
        return new Rules(
                board.columns(),
                board.rows(),
                goal == null
                        ? ForeignGame.rules(board.columns(), board.rows(), defaults)
                                .goal()
                        : (int) Text.number("KG", goal, 1, Rules.MAX_SIDE),
                EXACT_RULES.contains(Text.lower(gameInfo.getOrDefault("RU", "")))
                        || (goal == null && defaults.exact()));
    }

    private Mark first() {
        if (stones(Mark.O).size() != stones(Mark.X).size()) {
            return stones(Mark.O).size() > stones(Mark.X).size() ? Mark.O : Mark.X;
        }
        return turns.isEmpty()
                ? side(gameInfo.getOrDefault("PL", "B"))
                : turns.get(0).side();
    }

    /** The board decides where it can. Otherwise RE may tell of a draw, a resignation or a forfeit. */
    private GameRecord withResult(GameRecord played, boolean renju) {
        String result = Text.lower(gameInfo.getOrDefault("RE", ""));
        Matcher winner = WINNER.matcher(result);
        boolean won = winner.lookingAt();
        Outcome stated = won
                ? Outcome.wonBy(side(winner.group(1)))
                : DRAW.matcher(result).matches() ? Outcome.DRAW : Outcome.UNFINISHED;
        Ending loss = switch (won ? winner.group(2) : "") {
            case "r" -> Ending.RESIGNATION;
            case "t" -> Ending.timeout();
            default -> Ending.fault("");
        };
        GameRecord game =
                ForeignGame.withResult(renju ? ForeignGame.withRenjuFoul(played, stated) : played, stated, loss);
        return game.endedOffBoard()
                ? ForeignGame.ended(game, game.moves(), game.result(), gameInfo.getOrDefault("KR", game.reason()))
                : game;
    }

    /** {@code comments} gives the comment for each move, counted from 0. An empty comment is left out. */
    static String write(GameRecord game, IntFunction<String> comments) {
        Rules rules = game.rules();
        StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]")
                .append(property("SZ", rules.columns() + (rules.columns() == rules.rows() ? "" : ":" + rules.rows())))
                .append(property("RU", rules.exact() ? "1" : "0"))
                .append(property("KG", Integer.toString(rules.goal())))
                .append(property("PB", game.players().o()))
                .append(property("PW", game.players().x()))
                .append(property("PL", game.moves().isEmpty() ? colour(game.first()) : ""))
                .append(property("RE", result(game)))
                .append(property("KR", game.endedOffBoard() ? game.reason() : ""));
        for (int ply = 0; ply < game.moves().size(); ply++) {
            Cell move = game.moves().get(ply);
            OptionalDouble millis = game.note(ply).ms();
            String note = ply < game.opening()
                    ? OPENING_MOVE
                    : millis.isPresent() ? Math.round(millis.getAsDouble()) + "ms" : "";
            text.append(ply % MOVES_PER_LINE == 0 ? "\n;" : ";")
                    .append(property(
                            colour(game.mover(ply)), "" + (char) ('a' + move.column()) + (char) ('a' + move.row())))
                    .append(property("C", Text.trim(note + " " + comments.apply(ply))));
        }
        return text + ")\n";
    }

    private static String result(GameRecord game) {
        String how = !game.forfeited()
                ? ""
                : switch (game.ending().kind()) {
                    case RESIGNATION -> "R";
                    case TIMEOUT -> "T";
                    default -> "F";
                };
        return game.result()
                .winner()
                .map(winner -> colour(winner) + "+" + how)
                .orElse(game.result().isOver() ? "0" : "");
    }

    private static String colour(Mark side) {
        return side == Mark.O ? "B" : "W";
    }

    private static String property(String name, String value) {
        return value.isEmpty() ? "" : name + "[" + Text.plain(value).replaceAll("[\\\\\\]]", "\\\\$0") + "]";
    }
}
