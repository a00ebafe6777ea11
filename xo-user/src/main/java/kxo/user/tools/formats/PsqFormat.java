package kxo.user.tools.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Lists;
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
 * Reads and writes the psq format of the Gomoku program Piskvork. A game has a header, a line {@code x,y,ms} for each
 * move, the two players' names, and an end code that says how the game ended.
 *
 * <p>The format can't store the rules, the side that started or a forfeit. When a game needs those facts, kxo appends a
 * caption line, which Piskvork ignores.
 */
final class PsqFormat implements TextFormat {
    private static final Pattern HEADER = Pattern.compile(
            "piskvorky\\s+(\\d{1,9})\\s*x\\s*(\\d{1,9})(?:\\s*,[^,]*,\\s*(\\d))?", Pattern.CASE_INSENSITIVE);
    private static final Pattern MOVE =
            Pattern.compile("(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})(?:\\s*,\\s*(-?\\d{1,12})?)?");

    /** Matches a line that follows the players' names: the end code, or a Gomocup tournament's result. */
    private static final Pattern TRAILER_LINE = Pattern.compile("-?\\d+(\\s*[,;].*)?");

    /** Parses the lines after the names: Piskvork's end code, then Gomocup's result and league, as in "1,Standard1". */
    private static final Pattern TRAILER =
            Pattern.compile("(?:(?<code>-?\\d+)(?:\n|$))?(?:(?<result>\\d)\\s*,(?<league>[^,\n]+))?");

    private static final String NORMAL_END = "0";
    private static final String UNKNOWN_END = "-1";

    /** Piskvork's end codes for a loss by the side to move. */
    private static final Map<String, Ending> LOSS_BY_END_CODE =
            Map.of("15", Ending.timeout(), "-2", Ending.fault("a crash or an illegal answer"));

    private static final String CAPTION = "kxo # ";
    private static final String CRLF = "\r\n";
    private static final String NO_NAME = "?";
    private static final int MIN_OPENING = 3;

    /** The lines of one psq game, split into sections. Every section except the header may be empty. */
    private record Parts(
            String header, List<String> moves, List<String> names, List<String> trailer, List<String> caption) {}

    @Override
    public boolean starts(String line) {
        return HEADER.matcher(line).lookingAt();
    }

    @Override
    public List<GameEntry> read(TextLines lines) throws IOException {
        TextLines.Line header = lines.take();
        Parts parts = new Parts(
                header.text(),
                lines.takeWhile(MOVE.asMatchPredicate(), Rules.MAX_CELLS + 1),
                lines.takeWhile(PsqFormat::isName, 2),
                lines.takeWhile(TRAILER_LINE.asMatchPredicate(), Rules.MAX_CELLS),
                lines.takeWhile(PsqFormat::isCaption, 1));
        if (parts.moves().size() > Rules.MAX_CELLS) {
            lines.skipRest();
            return List.of(GameEntry.damaged(
                    header.number(), "there are more moves than a board has cells; the rest is not read"));
        }
        return List.of(new GameEntry(header.number(), (defaults, notes) -> parse(parts, defaults, notes)));
    }

    private static boolean isName(String line) {
        return !TRAILER_LINE.matcher(line).matches() && !HEADER.matcher(line).lookingAt() && !isCaption(line);
    }

    private static boolean isCaption(String line) {
        return Text.lower(String.join(" ", Text.words(line))).startsWith(CAPTION);
    }

    private static GameRecord parse(Parts parts, DefaultRules defaults, Notes notes) {
        List<Cell> moves = new ArrayList<>();
        List<MoveNote> times = new ArrayList<>();
        for (String line : parts.moves()) {
            MatchResult move = MOVE.matcher(line).results().findFirst().orElseThrow();
            moves.add(new Cell(Integer.parseInt(move.group(1)) - 1, Integer.parseInt(move.group(2)) - 1));
            long millis = move.group(3) == null ? 0 : Long.parseLong(move.group(3));
            times.add(millis > 0 ? MoveNote.timed((double) millis) : MoveNote.NONE);
        }
        Matcher trailer = TRAILER.matcher(String.join("\n", parts.trailer()));
        if (!trailer.matches()) {
            String rest = String.join(" ", Lists.concat(parts.names(), parts.trailer()));
            throw new IllegalArgumentException("after move " + moves.size() + " comes " + Text.quote(rest)
                    + ", but psq has x,y,ms for each move, and then two names and a code");
        }
        MatchResult head = HEADER.matcher(parts.header()).results().findFirst().orElseThrow();
        Rules rules = ForeignGame.rules(Integer.parseInt(head.group(1)), Integer.parseInt(head.group(2)), defaults);
        if (moves.size() > rules.cells()) {
            throw new IllegalArgumentException(
                    "there are more moves than the " + Text.count(rules.cells(), "cell") + " of the board");
        }
        GameRecord game = parts.caption().isEmpty()
                ? replay(rules, players(parts, "1".equals(head.group(3)) ? 1 : 0, notes), moves, trailer, notes)
                : HistoryText.withCaption(parts.caption().get(0), moves);
        return game.annotated(
                countOpeningMoves(times), times.subList(0, game.moves().size()));
    }

    private static GameRecord replay(Rules rules, Players players, List<Cell> moves, Matcher trailer, Notes notes) {
        String code = Objects.requireNonNullElse(trailer.group("code"), UNKNOWN_END);
        String result = Objects.requireNonNullElse(trailer.group("result"), "");
        String league = Text.lower(Objects.requireNonNullElse(trailer.group("league"), ""));
        int last = moves.size() - 1;
        boolean illegal = last >= 0 && (!rules.contains(moves.get(last)) || moves.indexOf(moves.get(last)) < last);
        List<Cell> legal = illegal ? moves.subList(0, last) : moves;

        // Gomocup files state a result: "0" means a draw, and any other value means that the side to move lost.
        Outcome stated = Outcome.UNFINISHED;
        if (result.equals("0") && !illegal) {
            stated = Outcome.DRAW;
        } else if (illegal || !result.isEmpty() || LOSS_BY_END_CODE.containsKey(code)) {
            stated = Outcome.wonBy(Mark.X.after(legal.size()));
        }
        Rules leagueRules = league.contains("standard") ? ForeignGame.exact(rules) : rules;
        GameRecord game = league.contains("caro")
                ? ForeignGame.playCaro(rules, players, Mark.O, legal, stated, notes)
                : ForeignGame.play(leagueRules, players, Mark.O, legal);
        if (league.contains("renju")) {
            game = ForeignGame.withRenjuFoul(game, Outcome.UNFINISHED, notes);
        }
        if (game.forfeited()) {
            return game;
        }
        if (!game.result().isOver() && !stated.isOver() && !code.equals(UNKNOWN_END)) {
            notes.add("the game counts as unfinished, since its code " + Text.quote(code) + " doesn't say who won");
        }
        boolean dropped = game.moves().size() < legal.size();
        Ending otherwise = dropped ? ForeignGame.CARO_LOSS : Ending.fault("by time, a crash or a foul");
        Ending loss = illegal
                ? Ending.fault("illegal move: " + moves.get(last))
                : LOSS_BY_END_CODE.getOrDefault(code, otherwise);
        return ForeignGame.withStatedResult(game, stated, loss, notes);
    }

    /** Returns the length of the preset opening, or 0. In a psq file, the preset moves have no thinking time. */
    private static int countOpeningMoves(List<MoveNote> notes) {
        int untimed = (int) notes.stream().takeWhile(MoveNote.NONE::equals).count();
        return untimed >= MIN_OPENING && untimed < notes.size() ? untimed : 0;
    }

    /** Returns the players. {@code starter} is the index, 0 or 1, of the name of the player who moved first. */
    private static Players players(Parts parts, int starter, Notes notes) {
        List<String> names = Lists.mapped(parts.names(), name -> name.equals(NO_NAME) ? "" : name);
        if (names.size() == 1 || (names.size() == 2 && parts.trailer().isEmpty())) {
            notes.add("the moves are followed by " + Text.quote(String.join(" ", names))
                    + ", and not by two names and a code");
        }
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
        Mark second = game.first().other();
        List<String> names = List.of(name(game, game.first()), name(game, second));
        String code = game.result().isOver() ? NORMAL_END : UNKNOWN_END;
        String text = header + CRLF + String.join(CRLF, Lists.concat(moves, names)) + CRLF + code + CRLF;
        boolean needsCaption = !survivesRoundTrip(game, new Parts(header, moves, names, List.of(code), List.of()));
        return needsCaption ? text + CAPTION + HistoryText.caption(game).substring(2) + CRLF : text;
    }

    /** Returns whether reading {@code parts} back gives the game's own players, rules and result. */
    private static boolean survivesRoundTrip(GameRecord game, Parts parts) {
        try {
            return HistoryText.caption(parse(parts, DefaultRules.KXO, Notes.IGNORED))
                    .equals(HistoryText.caption(game));
        } catch (IllegalArgumentException illegalUnderDefaultRules) {
            return false;
        }
    }

    private static String name(GameRecord game, Mark side) {
        String name = Text.trim(Text.escape(game.players().of(side)));
        // A name such as "15" would be misread as an end code. Such a name is stored only in kxo's caption line.
        return !name.isEmpty() && isName(name) ? name : NO_NAME;
    }
}
