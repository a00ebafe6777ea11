package kxo.user.tools.formats;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.MoveNote;
import kxo.game.Rules;
import kxo.record.DefaultRules;

/** Converts the setup stones and moves of an SGF game to a record. {@link SgfInfo} gives the rules and the result. */
final class SgfGame {
    /** The SGF comment that marks a move of a preset opening, as the match runner c-gomoku-cli writes it. */
    static final String OPENING_MOVE = "opening move";

    private static final Pattern MILLIS = Pattern.compile("(\\d{1,12})ms\\b");

    /** Matches a property value that may describe a move: "hh", "hh,ii", "h8", "7,7", or an empty value. */
    private static final Pattern LOOKS_LIKE_MOVE =
            Pattern.compile("(?i)$|[a-z]{2}\\b|[a-z]\\d|\\d+,\\d|(?-i)[a-o]{4,}$");

    /** Standard SGF properties that only hold markup, descriptions or clock times. Ignoring them needs no warning. */
    private static final List<String> IGNORED_PROPERTIES = Text.words("""
            AN AP AR BC BL BM BR BT CA CP CR DD DM DO DT EV FF FG GB GC GN GW HO IT KO L LB LN M
            MA MN N OB ON OT OW PC PM RO SL SO SQ ST TB TE TM TR TW UC US V VW WC WL WR WT
            """);

    private final Notes notes;
    private final SgfInfo info;
    private final Deque<Cell> oSetupStones = new ArrayDeque<>();
    private final Deque<Cell> xSetupStones = new ArrayDeque<>();
    private final List<Move> playedMoves = new ArrayList<>();

    /** One B or W property, with its SGF coordinate, such as "hh", and the text of its comment property C. */
    private record Move(Mark side, String point, String comment) {}

    SgfGame(List<SgfTree.Property> mainLine, Notes notes) {
        this.notes = notes;
        info = new SgfInfo(mainLine, notes);
        mainLine.forEach(property -> readProperty(property.name(), property.value()));
    }

    private void readProperty(String name, String value) {
        switch (name) {
            case "B", "W" -> playedMoves.add(new Move(SgfInfo.side(name), Text.lower(value), ""));
            case "AB", "AW" -> addSetupStones(SgfInfo.side(name.substring(1)), value);
            case "AE" -> throw new IllegalArgumentException("AE[...] takes stones away, which kxo doesn't support");
            // The app Gomoku Quest stores the opening in its own properties. QPR lists the first stones. QSLB and QSLW
            // mean that a player chose Black or White, and may also hold a move of that colour.
            case "QPR" -> {
                List<String> points = Text.words(value.replace(',', ' '));
                for (int i = 0; i < points.size(); i++) {
                    addSetupStones(Mark.O.after(i), points.get(i));
                }
            }
            case "QSLB", "QSLW" -> Text.words(value).forEach(point -> readProperty(name.substring(3), point));
            case "C" -> {
                if (!playedMoves.isEmpty()) {
                    Move last = playedMoves.remove(playedMoves.size() - 1);
                    playedMoves.add(new Move(last.side(), last.point(), Text.lower(value)));
                }
            }
            case "" -> notes.add(Text.quote(value) + " belongs to no property, and is left out");
            default -> {
                if (!SgfInfo.NAMES.contains(name)
                        && !IGNORED_PROPERTIES.contains(name)
                        && LOOKS_LIKE_MOVE.matcher(value).lookingAt()) {
                    notes.add("the unknown property " + Text.quote(name + "[" + value + "]")
                            + " is left out, though it may change the game");
                }
            }
        }
    }

    private void addSetupStones(Mark side, String corners) {
        if (!playedMoves.isEmpty()) {
            throw new IllegalArgumentException("stones are set up during the game, which kxo doesn't support");
        }
        if (oSetupStones.size() + xSetupStones.size() > Rules.MAX_CELLS) {
            throw new IllegalArgumentException("more stones are set up than a board has cells");
        }
        setupStones(side).addAll(rectangle(Text.lower(corners)));
    }

    private Deque<Cell> setupStones(Mark side) {
        return side == Mark.O ? oSetupStones : xSetupStones;
    }

    /** Returns the cells of an SGF point such as "hh", or of a rectangle given by two corners, such as "hh:ij". */
    private static List<Cell> rectangle(String corners) {
        Cell from = cell(corners.replaceFirst(":.*", ""));
        Cell to = cell(corners.substring(corners.indexOf(':') + 1));
        List<Cell> cells = new ArrayList<>();
        int lastColumn = Math.max(from.column(), to.column());
        for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
            for (int column = Math.min(from.column(), to.column()); column <= lastColumn; column++) {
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
                            ? "a side passes, which kxo doesn't support"
                            : Text.quote(point) + " is not an SGF point, such as hh");
        }
        return new Cell(letters.charAt(0) - 'a', letters.charAt(1) - 'a');
    }

    GameRecord toRecord(DefaultRules defaults) {
        Rules rules = info.rules(defaults);
        // Drop the passes that SGF editors append to a game. A pass is an empty point, or "tt" on boards up to 19x19.
        while (!playedMoves.isEmpty() && Lists.last(playedMoves).point().matches(rules.columns() < 20 ? "|tt" : "")) {
            playedMoves.remove(playedMoves.size() - 1);
        }
        int opening = oSetupStones.size() + xSetupStones.size();
        Mark firstSide = firstSide();
        List<Cell> moves = new ArrayList<>();
        for (Mark side = firstSide; moves.size() < opening; side = side.other()) {
            if (setupStones(side).isEmpty()) {
                throw new IllegalArgumentException("the stones that AB and AW set up can't have been played in turn");
            }
            moves.add(setupStones(side).remove());
        }
        List<MoveNote> times = new ArrayList<>(Collections.nCopies(opening, MoveNote.NONE));
        for (Move move : playedMoves) {
            if (move.side() != firstSide.after(moves.size())) {
                throw new IllegalArgumentException(
                        "move " + (moves.size() + 1) + ": " + move.side() + " moves twice in a row");
            }
            opening += opening == moves.size() && move.comment().startsWith(OPENING_MOVE) ? 1 : 0;
            moves.add(cell(move.point()));
            Matcher millis = MILLIS.matcher(move.comment());
            times.add(millis.lookingAt() ? MoveNote.timed(Double.parseDouble(millis.group(1))) : MoveNote.NONE);
        }
        GameRecord game = info.replay(rules, firstSide, moves);
        return game.annotated(opening, times.subList(0, game.moves().size()));
    }

    private Mark firstSide() {
        if (oSetupStones.size() != xSetupStones.size()) {
            return oSetupStones.size() > xSetupStones.size() ? Mark.O : Mark.X;
        }
        return playedMoves.isEmpty() ? info.sideToMove() : playedMoves.get(0).side();
    }
}
