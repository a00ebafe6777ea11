package kxo.protocol;

import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.json.Omissible;

/**
 * One step of the daemon's work, as {@code trace} reports it.
 *
 * @param us microseconds since the daemon started
 * @param game the board's number, if the step concerns one board
 * @param waitedUs how long a search waited for a thread
 * @param tookUs how long a player took to choose its move
 * @param lost for the stage {@code lost}: the number of lines that were dropped because the client read too slowly
 */
public record TraceLine(
        long us,
        String thread,
        String stage,
        @Omissible OptionalInt game,
        @Omissible String detail,
        @Omissible OptionalLong waitedUs,
        @Omissible OptionalLong tookUs,
        @Omissible OptionalLong lost) {
    private static final int TIME_WIDTH = 12;
    private static final int NAME_WIDTH = 8;

    /** Returns the line as readable text, in the style of {@code dmesg}. */
    public String text() {
        Stream<String> notes = Stream.of(
                        game.stream().mapToObj(board -> "board " + board + ":"),
                        Stream.of(Text.escape(detail)).filter(words -> !words.isEmpty()),
                        waitedUs.stream().mapToObj(time -> "after waiting " + millis(time)),
                        tookUs.stream().mapToObj(time -> "in " + millis(time)),
                        lost.stream().mapToObj(lines -> Text.count(lines, "line")))
                .flatMap(note -> note);
        return ("[" + Text.padLeft(Text.decimal(us / 1e6, 6), TIME_WIDTH) + "] "
                        + Text.padRight(Text.escape(thread), NAME_WIDTH) + " "
                        + Text.padRight(Text.escape(stage), NAME_WIDTH) + " " + notes.collect(Collectors.joining(" ")))
                .stripTrailing();
    }

    private static String millis(long micros) {
        return Text.decimal(micros / 1e3, 3) + " ms";
    }
}
