package kxo.user.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.MoveNote;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.record.DefaultRules;
import kxo.record.HistoryText;

/**
 * Piskvork's psq format: a header, a line {@code x,y,ms} for each move, the two players' names, and a number. It has no
 * place for the rules, the side that started or a forfeit. Where those would be lost, kxo ends the game with a caption,
 * which Piskvork never reads.
 */
final class PsqFormat {
    private static final Pattern HEADER = Pattern.compile(
            "piskvorky\\s+(\\d{1,9})\\s*x\\s*(\\d{1,9})(?:\\s*,[^,]*,\\s*(\\d))?", Pattern.CASE_INSENSITIVE);
    private static final Pattern MOVE = Pattern.compile("(\\d{1,9})\\s*,\\s*(\\d{1,9})(?:\\s*,\\s*(-?\\d{1,12})?)?");

    /** The line after the names: Piskvork's number, or a tournament's result and name. It is ignored. */
    private static final Pattern AFTER_NAMES = Pattern.compile("-?\\d+(\\s*,.*)?");

    private static final String CAPTION = "kxo # ";
    private static final String NO_NAME = "?";
    private static final int MAX_CLOSING_LINES = 5;
    private static final int MIN_OPENING = 3;

    private PsqFormat() {}

    static boolean starts(String line) {
        return HEADER.matcher(line).lookingAt();
    }

    /** Reads the lines of the game that starts at {@code header}. */
    static GameEntry read(LineReader.Line header, TextLines lines) throws IOException {
        List<String> moves = lines.takeWhile(MOVE.asMatchPredicate(), Rules.MAX_CELLS + 1);
        List<String> closing = lines.takeWhile(
                line -> !starts(line) && !SgfReader.starts(line) && !line.startsWith("{") && !line.startsWith("#"),
                MAX_CLOSING_LINES);
        return new GameEntry(header.number(), defaults -> parse(header.text(), moves, closing, defaults));
    }

    private static GameRecord parse(
            String header, List<String> moveLines, List<String> closing, DefaultRules defaults) {
        List<Cell> moves = new ArrayList<>();
        List<MoveNote> notes = new ArrayList<>();
        for (String line : moveLines) {
            MatchResult move = MOVE.matcher(line).results().findFirst().orElseThrow();
            moves.add(new Cell(Integer.parseInt(move.group(1)) - 1, Integer.parseInt(move.group(2)) - 1));
            long millis = move.group(3) == null ? 0 : Long.parseLong(move.group(3));
            notes.add(millis > 0 ? MoveNote.timed((double) millis) : MoveNote.NONE);
        }
        // More moves after a malformed line would otherwise be lost silently.
        if (closing.stream().anyMatch(line -> line.matches("\\d+,\\d+,\\d+"))) {
            throw new IllegalArgumentException(
                    "move " + (moves.size() + 1) + " is " + Text.quote(closing.get(0)) + ", but psq has x,y,ms");
        }
        MatchResult head = HEADER.matcher(header).results().findFirst().orElseThrow();
        return closing.stream()
                .filter(line -> Text.lower(line).startsWith(CAPTION))
                .findFirst()
                .map(caption -> HistoryText.withCaption(caption, moves))
                .orElseGet(() -> ForeignGame.play(
                        ForeignGame.rules(Integer.parseInt(head.group(1)), Integer.parseInt(head.group(2)), defaults),
                        players(closing, "1".equals(head.group(3)) ? 1 : 0),
                        Mark.O,
                        moves))
                .annotated(opening(notes), notes);
    }

    /** A tournament's opening shows as three or more moves that took no time, before one that did. */
    private static int opening(List<MoveNote> notes) {
        int untimed = (int) notes.stream().takeWhile(MoveNote.NONE::equals).count();
        return untimed >= MIN_OPENING && untimed < notes.size() ? untimed : 0;
    }

    /** The header's last number says which of the two names moved first. */
    private static Players players(List<String> closing, int starter) {
        List<String> names = closing.stream()
                .takeWhile(AFTER_NAMES.asMatchPredicate().negate())
                .map(name -> name.equals(NO_NAME) ? "" : name)
                .toList();
        return names.size() < 2 ? HistoryText.UNNAMED : new Players(names.get(starter), names.get(1 - starter));
    }

    static String write(GameRecord game) {
        String header = "Piskvorky " + game.rules().size() + ", 0:0, 0";
        List<String> moves = new ArrayList<>();
        for (Cell move : game.moves()) {
            OptionalDouble millis = game.note(moves.size()).ms();
            moves.add((move.column() + 1) + "," + (move.row() + 1) + ","
                    + (millis.isEmpty() ? 0 : Math.max(1, Math.round(millis.getAsDouble()))));
        }
        List<String> closing = new ArrayList<>(
                List.of(name(game, game.first()), name(game, game.first().other()), "0"));
        if (!readsBackWhole(game, () -> parse(header, moves, closing, DefaultRules.KXO))) {
            closing.add(CAPTION + HistoryText.caption(game).substring(2));
        }
        return Stream.of(List.of(header), moves, closing)
                .flatMap(List::stream)
                .collect(Collectors.joining("\r\n", "", "\r\n"));
    }

    private static boolean readsBackWhole(GameRecord game, Supplier<GameRecord> readBack) {
        try {
            return HistoryText.caption(readBack.get()).equals(HistoryText.caption(game));
        } catch (IllegalArgumentException underOtherRules) {
            return false;
        }
    }

    /** A name gets an underscore in front if it could be read as a move, a number or the start of another game. */
    private static String name(GameRecord game, Mark side) {
        String name = Text.trim(Text.plain(game.players().of(side)));
        boolean safe = !name.isEmpty()
                && Character.isLetter(name.charAt(0))
                && !starts(name)
                && !Text.lower(name).startsWith(CAPTION);
        return name.isEmpty() ? NO_NAME : safe ? name : "_" + name;
    }
}
