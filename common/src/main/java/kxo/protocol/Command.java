package kxo.protocol;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.Text;

/** A line that is sent to {@code control.sock}. */
public sealed interface Command {
    int MAX_LINE_BYTES = 1024;
    int MAX_DELAY_MILLIS = 3_600_000;
    int MAX_HISTORY = 1000;
    int DEFAULT_HISTORY = 10;

    /** Each command's form, with what it does. */
    List<String> HELP = List.of(
            "state: the flags display, resume and end",
            "state D R E: set the flags to 0 or 1; - leaves one as it is",
            "step: one tick of each held game",
            "delay MS: change the tick, from 0 to " + MAX_DELAY_MILLIS,
            "status: counters, settings, and each agent's score and load",
            "history [N]: the last N finished games, up to " + MAX_HISTORY + ", and those in progress",
            "watch: events as JSON Lines from now on",
            "help: this list");

    /** The line to send, without its newline. */
    String line();

    /** Sets the flags that are present, and answers with all three. */
    record State(Optional<Boolean> display, Optional<Boolean> resume, Optional<Boolean> end) implements Command {
        public static final State QUERY = new State(Optional.empty(), Optional.empty(), Optional.empty());
        public static final State END = new State(Optional.empty(), Optional.empty(), Optional.of(true));

        public static State display(boolean on) {
            return new State(Optional.of(on), Optional.empty(), Optional.empty());
        }

        public static State resume(boolean on) {
            return new State(Optional.empty(), Optional.of(on), Optional.empty());
        }

        public Flags applyTo(Flags flags) {
            return new Flags(display.orElse(flags.display()), resume.orElse(flags.resume()), end.orElse(flags.end()));
        }

        @Override
        public String line() {
            return Stream.of(display, resume, end)
                    .map(flag -> flag.map(on -> on ? "1" : "0").orElse("-"))
                    .collect(Collectors.joining(" ", "state ", ""));
        }
    }

    record Delay(int millis) implements Command {
        @Override
        public String line() {
            return "delay " + millis;
        }
    }

    record History(int count) implements Command {
        @Override
        public String line() {
            return "history " + count;
        }
    }

    /** The commands that take no argument. */
    enum Simple implements Command {
        STEP,
        STATUS,
        WATCH,
        HELP;

        @Override
        public String line() {
            return Text.lower(name());
        }
    }

    /** Reads a line in any case and spacing. A bad one is an {@link IllegalArgumentException} with the cause. */
    static Command parse(String line) {
        List<String> words = Text.words(Text.lower(line));
        String name = words.isEmpty() ? "" : words.get(0);
        List<String> arguments = words.stream().skip(1).toList();
        switch (name) {
            case "state" -> {
                require(
                        arguments.isEmpty() || arguments.size() == 3,
                        "state takes no flags or all three, as in 'state 0 1 0'");
                return arguments.isEmpty()
                        ? State.QUERY
                        : new State(flag(arguments.get(0)), flag(arguments.get(1)), flag(arguments.get(2)));
            }
            case "delay" -> {
                require(arguments.size() == 1, "delay takes one number of milliseconds, as in 'delay 250'");
                return new Delay((int) Text.number("the delay", arguments.get(0), 0, MAX_DELAY_MILLIS));
            }
            case "history" -> {
                require(arguments.size() <= 1, "history takes at most one number, as in 'history 20'");
                return new History(
                        arguments.isEmpty()
                                ? DEFAULT_HISTORY
                                : (int) Text.number("the number of games", arguments.get(0), 0, MAX_HISTORY));
            }
            default -> {
                for (Simple simple : Simple.values()) {
                    if (simple.line().equals(name)) {
                        require(arguments.isEmpty(), name + " takes no arguments");
                        return simple;
                    }
                }
                throw new IllegalArgumentException("unknown command " + Text.quote(name)
                        + "; the commands are state, step, delay, status, history, watch and help");
            }
        }
    }

    private static Optional<Boolean> flag(String word) {
        require(word.matches("[01-]"), "a flag is 0, 1 or -, not " + Text.quote(word));
        return word.equals("-") ? Optional.empty() : Optional.of(word.equals("1"));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
