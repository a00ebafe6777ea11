package kxo.ai.external;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import kxo.base.Text;

/**
 * Keeps the lines of a program's stderr that best explain a failure: the last few lines, and the last line that names
 * an error. Java and Node print the error first and a long stack trace after it. Thread-safe.
 */
final class StderrSummary {
    private static final int MAX_LINES = 3;
    private static final int MAX_LINE_LENGTH = 120;

    /** Matches stack frames, and the lines that Java and Node print whatever the error is. */
    private static final Pattern NOISE = Pattern.compile(
            "at \\S.*(\\)|:\\d+)( \\{)?|\\.\\.\\. \\d+ more|Node\\.js v[\\d.]+|Picked up JAVA_TOOL_OPTIONS: .*");

    /** Matches lines such as "TypeError: ...", "java.io.IOException" and a compiler's "Bot.java:3: error: ...". */
    private static final Pattern ERROR = Pattern.compile("(Error|Exception)( \\[\\w+])?(:|$)|: error: |ERROR: ");

    private final Deque<String> lastLines = new ArrayDeque<>();
    private String lastError = "";

    synchronized void add(String line) {
        String text = line.strip();
        if (text.isEmpty() || NOISE.matcher(text).matches()) {
            return;
        }
        text = Text.shorten(text, MAX_LINE_LENGTH);
        if (ERROR.matcher(text).find()) {
            lastError = text;
        }
        lastLines.addLast(text);
        if (lastLines.size() > MAX_LINES) {
            lastLines.removeFirst();
        }
    }

    /** Returns the summary as one line, which is empty if the program has printed nothing of interest. */
    synchronized String text() {
        String end = String.join(" / ", lastLines);
        return lastError.isEmpty() || lastLines.contains(lastError) ? end : lastError + " ... " + end;
    }
}
