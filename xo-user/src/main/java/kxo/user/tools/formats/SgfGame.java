package kxo.user.tools.formats;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.MoveNote;
import kxo.game.Rules;
import kxo.record.DefaultRules;

/** Turns the stones and moves of an SGF game into a record. {@link SgfInfo} gives the rules and the result. */
final class SgfGame {
    static final String OPENING_MOVE = "opening move";

    private static final Pattern MILLIS = Pattern.compile("(\\d{1,12})ms\\b");

    /** The start of a value that may hold stones, as in hh, hh,ii, h8 or 7,7, or no value at all. */
    private static final Pattern LIKE_A_MOVE = Pattern.compile("(?i)$|[a-z]{2}\\b|[a-z]\\d|\\d+,\\d|(?-i)[a-o]{4,}$");

    /** The properties of the standard that mark, describe or time a game, and never change it. */
    private static final List<String> REMARKS = Text.words("""
            AN AP AR BC BL BM BR BT CA CP CR DD DM DO DT EV FF FG GB GC GN GW HO IT KO L LB LN M
            MA MN N OB ON OT OW PC PM RO SL SO SQ ST TB TE TM TR TW UC US V VW WC WL WR WT
            """);

    private final Notes notes;
    private final SgfInfo info;
    private final Map<Mark, Deque<Cell>> setUp = Map.of(Mark.O, new ArrayDeque<>(), Mark.X, new ArrayDeque<>());
    private final List<Move> turns = new ArrayList<>();

    /** A move, with the comment that follows it. */
    private record Move(Mark side, String point, String comment) {}

    private SgfGame(SgfInfo info, Notes notes) {
        this.info = info;
        this.notes = notes;
    }

    static GameRecord of(List<SgfTree.Property> mainLine, DefaultRules defaults, Notes notes) {
        SgfGame game = new SgfGame(new SgfInfo(mainLine, notes), notes);
        mainLine.forEach(property -> game.take(property.name(), property.value()));
        return game.record(defaults);
    }

    private void take(String name, String value) {
        switch (name) {
            case "B", "W" -> turns.add(new Move(SgfInfo.side(name), Text.lower(value), ""));
            case "AB", "AW" -> setUp(SgfInfo.side(name.substring(1)), value);
            case "AE" -> throw new IllegalArgumentException("AE[...] takes stones away, which no move can");
            // Gomoku Quest's swap: QPR lays the first stones, and QSLB or QSLW picks a colour and may move.
            case "QPR" -> {
                List<String> points = Text.words(value.replace(',', ' '));
                for (int i = 0; i < points.size(); i++) {
                    setUp(Mark.O.after(i), points.get(i));
                }
            }
            case "QSLB", "QSLW" -> Text.words(value).forEach(point -> take(name.substring(3), point));
            case "C" -> {
                if (!turns.isEmpty()) {
                    Move last = turns.remove(turns.size() - 1);
                    turns.add(new Move(last.side(), last.point(), Text.lower(value)));
                }
            }
            case "" -> notes.doubt(Text.quote(value) + " belongs to no property, and is left out");
            default -> {
                if (!SgfInfo.NAMES.contains(name)
                        && !REMARKS.contains(name)
                        && LIKE_A_MOVE.matcher(value).lookingAt()) {
                    notes.doubt("the unknown property " + Text.quote(name + "[" + value + "]")
                            + " is left out, though it may change the game");
                }
            }
        }
    }

    private void setUp(Mark side, String corners) {
        if (!turns.isEmpty()) {
            throw new IllegalArgumentException("stones are set up during the game, which no move can do");
        }
        if (stones(Mark.O).size() + stones(Mark.X).size() > Rules.MAX_CELLS) {
            throw new IllegalArgumentException("more stones are set up than a board has cells");
        }
        stones(side).addAll(rectangle(Text.lower(corners)));
    }

    private Deque<Cell> stones(Mark side) {
        return Objects.requireNonNull(setUp.get(side));
    }

    /** One point, or all the points between two corners, as in {@code hh:ij}. */
    private static List<Cell> rectangle(String corners) {
        Cell from = cell(corners.replaceFirst(":.*", ""));
        Cell to = cell(corners.substring(corners.indexOf(':') + 1));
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

    private GameRecord record(DefaultRules defaults) {
        Rules rules = info.rules(defaults);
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
        List<MoveNote> times = new ArrayList<>(Collections.nCopies(opening, MoveNote.NONE));
        for (Move turn : turns) {
            if (turn.side() != first.after(moves.size())) {
                throw new IllegalArgumentException(
                        "move " + (moves.size() + 1) + ": " + turn.side() + " moves twice in a row");
            }
            opening += opening == moves.size() && turn.comment().startsWith(OPENING_MOVE) ? 1 : 0;
            moves.add(cell(turn.point()));
            Matcher millis = MILLIS.matcher(turn.comment());
            times.add(millis.lookingAt() ? MoveNote.timed(Double.parseDouble(millis.group(1))) : MoveNote.NONE);
        }
        GameRecord game = info.judged(rules, first, moves);
        return game.annotated(opening, times.subList(0, game.moves().size()));
    }

    private Mark first() {
        if (stones(Mark.O).size() != stones(Mark.X).size()) {
            return stones(Mark.O).size() > stones(Mark.X).size() ? Mark.O : Mark.X;
        }
        return turns.isEmpty() ? info.player() : turns.get(0).side();
    }
}
