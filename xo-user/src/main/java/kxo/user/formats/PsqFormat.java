package kxo.user.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.MoveNote;
import kxo.game.Outcome;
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
    private static final Pattern MOVE =
            Pattern.compile("(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})(?:\\s*,\\s*(-?\\d{1,12})?)?");

    /** A line after the names: Piskvork's number, or a tournament's result. */
    private static final Pattern AFTER_NAMES = Pattern.compile("-?\\d+(\\s*,.*)?");

    /** Gomocup's last line. The number is 0 for a draw, and otherwise doesn't say which side won. */
    private static final Pattern RESULT_AND_LEAGUE = Pattern.compile("(\\d)\\s*,\\s*(.+)");

    private static final String CAPTION = "kxo # ";
    private static final String NO_NAME = "?";
    private static final int MAX_CLOSING_LINES = 5;
    private static final int MIN_OPENING = 3;

    private PsqFormat() {}

    static boolean starts(String line) {
        return HEADER.matcher(line).lookingAt();
    }

    static boolean isTimedMove(String line) {
        return MOVE.matcher(line).matches() && line.indexOf(',') != line.lastIndexOf(',');
    }

    /** Reads the lines of the game that starts at {@code header}. */
    static GameEntry read(TextLines.Line header, TextLines lines) throws IOException {
        List<String> moves = lines.takeWhile(MOVE.asMatchPredicate(), Rules.MAX_CELLS + 1);
        if (moves.size() > Rules.MAX_CELLS) {
            lines.abandon();
            return GameEntry.damaged(
                    header.number(), "there are more moves than a board has cells; the rest is not read");
        }
        List<String> closing =
                lines.takeWhile(line -> isCaption(line) || !GameReader.startsGame(line), MAX_CLOSING_LINES);
        return new GameEntry(
                header.number(),
                isLeague(closing, "renju"),
                defaults -> parse(header.text(), moves, closing, defaults));
    }

    private static boolean isCaption(String line) {
        return Text.lower(String.join(" ", Text.words(line))).startsWith(CAPTION);
    }

    private static Optional<Matcher> resultLine(List<String> closing) {
        return closing.stream()
                .map(RESULT_AND_LEAGUE::matcher)
                .filter(Matcher::matches)
                .reduce((earlier, later) -> later);
    }

    private static boolean isLeague(List<String> closing, String name) {
        return resultLine(closing)
                .filter(line -> Text.lower(line.group(2)).startsWith(name))
                .isPresent();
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
        if (closing.stream().anyMatch(PsqFormat::isTimedMove)) {
            throw new IllegalArgumentException(
                    "move " + (moves.size() + 1) + " is " + Text.quote(closing.get(0)) + ", but psq has x,y,ms");
        }
        MatchResult head = HEADER.matcher(header).results().findFirst().orElseThrow();
        Rules rules = ForeignGame.rules(Integer.parseInt(head.group(1)), Integer.parseInt(head.group(2)), defaults);
        if (moves.size() > rules.cells()) {
            throw new IllegalArgumentException(
                    "there are more moves than the " + Text.count(rules.cells(), "cell") + " of the board");
        }
        GameRecord game = closing.stream()
                .filter(PsqFormat::isCaption)
                .findFirst()
                .map(caption -> HistoryText.withCaption(caption, moves))
                .orElseGet(() -> judged(
                        isLeague(closing, "standard") ? ForeignGame.exact(rules) : rules,
                        players(closing, "1".equals(head.group(3)) ? 1 : 0),
                        moves,
                        closing));
        return game.annotated(opening(notes), notes.subList(0, game.moves().size()));
    }

    /** Where the board has no result, the side to move has lost if its move was illegal or a tournament ended the game. */
    private static GameRecord judged(Rules rules, Players players, List<Cell> moves, List<String> closing) {
        int last = moves.size() - 1;
        boolean illegal = last >= 0 && (!rules.contains(moves.get(last)) || moves.indexOf(moves.get(last)) < last);
        GameRecord game = ForeignGame.play(rules, players, Mark.O, illegal ? moves.subList(0, last) : moves);
        Outcome moverLost = Outcome.wonBy(game.mover(game.moves().size()).other());
        if (illegal) {
            return ForeignGame.withResult(game, moverLost, Ending.fault("illegal move: " + moves.get(last)));
        }
        Outcome stated = resultLine(closing)
                .map(line -> line.group(1).equals("0") ? Outcome.DRAW : moverLost)
                .orElse(Outcome.UNFINISHED);
        return ForeignGame.withResult(
                isLeague(closing, "renju") ? ForeignGame.withRenjuFoul(game, Outcome.UNFINISHED) : game,
                stated,
                Ending.fault("by time, a crash or a foul"));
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

    /** A name that could be read as a move, a number or the start of another game is left to the caption. */
    private static String name(GameRecord game, Mark side) {
        String name = Text.trim(Text.plain(game.players().of(side)));
        boolean safe = !name.isEmpty()
                && !AFTER_NAMES.matcher(name).matches()
                && !GameReader.startsGame(name)
                && !isCaption(name);
        return safe ? name : NO_NAME;
    }
}
