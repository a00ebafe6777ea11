package kxo.user.tools.formats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Notation;

/** Parses a board that the user pasted as several lines: a text frame, numbered rows, or plain rows such as "OX..". */
public final class PastedBoard {
    private static final Pattern NUMBERED = Pattern.compile("#?\\s*(\\d{1,2})\\s*\\|([ox.\\s]+)");
    private static final Pattern FRAMED = Pattern.compile("[ox\\s]*+\\|[ox|\\s]*+");
    private static final Pattern BARE = Pattern.compile("[ox.][ox.\\s]*+");
    private static final Pattern SEPARATOR = Pattern.compile("-*");

    /** Matches the side to move, written as "X" alone on a line, as the prompt "X>", or as "X to move". */
    private static final Pattern TURN = Pattern.compile("^([ox])>?$|\\b([ox]) to move");

    private PastedBoard() {}

    /** Converts a pasted board to the notation that {@link Notation#position} parses, such as "ox./.../... o". */
    public static String oneLine(String text) {
        List<String> lines = Text.lower(text).lines().map(Text::trim).toList();
        List<String> rows = numbered(lines).or(() -> framed(lines)).orElseGet(() -> bare(lines));
        String turn = lines.stream()
                .filter(line -> rows.get(0).length() > 1)
                .flatMap(line -> TURN.matcher(line).results())
                .map(side -> " " + Objects.requireNonNullElse(side.group(1), side.group(2)))
                .reduce((earlier, later) -> later)
                .orElse("");
        return String.join("/", rows) + turn;
    }

    private static Optional<List<String>> numbered(List<String> lines) {
        List<String> rows = new ArrayList<>();
        for (String line : lines) {
            Matcher row = NUMBERED.matcher(line);
            if (row.matches()) {
                if (Integer.parseInt(row.group(1)) != rows.size() + 1) {
                    throw new IllegalArgumentException(
                            "row " + (rows.size() + 1) + " is numbered " + row.group(1) + "; paste one whole board");
                }
                rows.add(row.group(2).replaceAll("\\s", ""));
            }
        }
        return rows.isEmpty() ? Optional.empty() : Optional.of(rows);
    }

    private static Optional<List<String>> framed(List<String> lines) {
        List<String> rows = lines.stream().filter(FRAMED.asMatchPredicate()).toList();
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        List<String> board = lines.subList(lines.indexOf(rows.get(0)), lines.lastIndexOf(Lists.last(rows)));
        // Two blank lines separate one frame from the next.
        if (Collections.indexOfSubList(board, List.of("", "")) >= 0
                || !board.stream().allMatch(FRAMED.asMatchPredicate().or(SEPARATOR.asMatchPredicate()))) {
            throw new IllegalArgumentException("there is other text between the rows; paste one whole frame");
        }
        return Optional.of(rows.stream().map(FrameFormat::compactRow).toList());
    }

    private static List<String> bare(List<String> lines) {
        List<String> rows = new ArrayList<>();
        for (String line : lines) {
            boolean isTurn = !rows.isEmpty()
                    && rows.get(0).length() > 1
                    && TURN.matcher(line).find();
            if (BARE.matcher(line).matches() && !isTurn) {
                rows.add(line.replaceAll("\\s", ""));
            } else if (!line.isEmpty() && !isTurn) {
                throw new IllegalArgumentException(Text.quote(line)
                        + " is not a row of a board; analyze reads positions, boards, " + ValidGames.FORMATS);
            }
        }
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("there is no board in this text");
        }
        return rows;
    }
}
