package kxo.protocol;

import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.StringJoiner;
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
        StringJoiner text = new StringJoiner(" ");
        text.add("[" + Text.padLeft(Text.decimal(us / 1e6, 6), TIME_WIDTH) + "]");
        text.add(Text.padRight(Text.escape(thread), NAME_WIDTH)).add(Text.padRight(Text.escape(stage), NAME_WIDTH));
        game.ifPresent(board -> text.add("board " + board + ":"));
        if (!detail.isEmpty()) {
            text.add(Text.escape(detail));
        }
        waitedUs.ifPresent(time -> text.add("after waiting " + millis(time)));
        tookUs.ifPresent(time -> text.add("in " + millis(time)));
        lost.ifPresent(lines -> text.add(Text.count(lines, "line")));
        return text.toString().stripTrailing();
    }

    private static String millis(long micros) {
        return Text.decimal(micros / 1e3, 3) + " ms";
    }
}
