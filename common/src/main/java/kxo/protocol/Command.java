package kxo.protocol;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.Internal;
import kxo.base.Text;

/** A line that is sent to {@code control.sock}, or to {@code play.sock}. */
public sealed interface Command {
    int MAX_LINE_BYTES = 1024;
    int MAX_DELAY_MILLIS = 3_600_000;
    int MAX_HISTORY = 1000;
    int DEFAULT_HISTORY = 10;

    /** The reply to {@code help}: the syntax and effect of each command. */
    @Internal
    List<String> HELP = List.of(
            "state: the flags display, resume and end",
            "state D R E: set the flags to 0 or 1; - leaves one as it is",
            "step: make one move in each game, while the games are held",
            "delay MS: change the tick, from 0 to " + MAX_DELAY_MILLIS,
            "status: counters, settings, and each agent's score and load",
            "history [N]: the last N finished games, up to " + MAX_HISTORY + ", and those in progress",
            "standings: the rating of everyone who has played",
            "setup [OPTION...]: start new games with these options, and show the settings; setup reset restores the daemon's command line",
            "join NAME [OPPONENT]: play as a guest; the opponent is a level, an agent, a guest or anyone, and by default the agent that plays X",
            "trace: each step of the daemon's work from now on, as JSON Lines",
            "watch: events as JSON Lines from now on",
            "packed: the kernel module's 16-byte records from now on",
            "help: this list");

    /** Returns the line to send, without its newline. */
    String line();

    /** Returns whether {@code play.sock} accepts this command. It refuses commands that control the daemon. */
    @Internal
    default boolean isForEveryone() {
        boolean setsFlags = this instanceof State && !equals(State.QUERY);
        return !(setsFlags || this instanceof Delay || this instanceof Setup || this == Simple.STEP);
    }

    /** Sets each flag whose value is present, and leaves the others. The reply has all three flags. */
    record State(Optional<Boolean> display, Optional<Boolean> resume, Optional<Boolean> end) implements Command {
        public static final State QUERY = new State(Optional.empty(), Optional.empty(), Optional.empty());
        public static final State END = new State(Optional.empty(), Optional.empty(), Optional.of(true));

        public static State display(boolean on) {
            return new State(Optional.of(on), Optional.empty(), Optional.empty());
        }

        public static State resume(boolean on) {
            return new State(Optional.empty(), Optional.of(on), Optional.empty());
        }

        @Internal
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

    /** Joins the daemon as a guest. An empty {@code opponent} means the agent that plays X on board 1. */
    record Join(String name, String opponent) implements Command {
        public static final String ANYONE = "anyone";
        public static final int MAX_NAME_LENGTH = 24;

        public Join {
            String rule = "a name is 1 to " + MAX_NAME_LENGTH + " letters, digits, dots, _ or -";
            require(isName(name), rule + ", not " + Text.quote(name));
            require(opponent.matches("\\S*"), "an opponent is one word, not " + Text.quote(opponent));
        }

        @Internal
        public static boolean isName(String word) {
            return word.matches("[A-Za-z0-9._-]+") && word.length() <= MAX_NAME_LENGTH;
        }

        @Override
        public String line() {
            return ("join " + name + " " + opponent).strip();
        }
    }

    /** Starts new games with these options. Without options, the command only reports the current settings. */
    record Setup(List<String> options) implements Command {
        public Setup {
            options = List.copyOf(options);
            options.forEach(word ->
                    require(word.matches("\\S+"), "an option of setup can't hold a space: " + Text.quote(word)));
        }

        @Override
        public String line() {
            return ("setup " + String.join(" ", options)).strip();
        }
    }

    /** The commands that take no argument. */
    enum Simple implements Command {
        STEP,
        STATUS,
        WATCH,
        HELP,
        STANDINGS,
        TRACE,
        PACKED;

        @Override
        public String line() {
            return Text.lower(name());
        }
    }

    /** Parses a command, ignoring case and extra spaces. A bad command causes an {@link IllegalArgumentException}. */
    static Command parse(String line) {
        List<String> words = Text.words(line);
        String name = words.isEmpty() ? "" : Text.lower(words.get(0));
        int arguments = words.size() - 1;
        switch (name) {
            case "state" -> {
                require(arguments == 0 || arguments == 3, "state takes no flags or all three, as in 'state 0 1 0'");
                return arguments == 0
                        ? State.QUERY
                        : new State(flag(words.get(1)), flag(words.get(2)), flag(words.get(3)));
            }
            case "delay" -> {
                require(arguments == 1, "delay takes one number of milliseconds, as in 'delay 250'");
                return new Delay((int) Text.number("the delay", words.get(1), 0, MAX_DELAY_MILLIS));
            }
            case "history" -> {
                require(arguments <= 1, "history takes at most one number, as in 'history 20'");
                String count = arguments == 0 ? Integer.toString(DEFAULT_HISTORY) : words.get(1);
                return new History((int) Text.number("the number of games", count, 0, MAX_HISTORY));
            }
            case "join" -> {
                require(
                        arguments == 1 || arguments == 2,
                        "join takes your name, and an opponent if you like, as in 'join ada easy'");
                return new Join(words.get(1), arguments == 1 ? "" : words.get(2));
            }
            case "setup" -> {
                return new Setup(words.subList(1, words.size()));
            }
            default -> {
                for (Simple simple : Simple.values()) {
                    if (simple.line().equals(name)) {
                        require(arguments == 0, name + " takes no arguments");
                        return simple;
                    }
                }
                throw new IllegalArgumentException("unknown command " + Text.quote(name) + "; the commands are state,"
                        + " step, delay, status, history, standings, setup, join, trace, watch, packed and help");
            }
        }
    }

    private static Optional<Boolean> flag(String word) {
        require(word.matches("[01-]"), "a flag is 0, 1 or -, not " + Text.quote(word));
        return word.equals("-") ? Optional.empty() : Optional.of(word.equals("1"));
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
