package kxo.ai.gomocup;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.GameHistory;
import kxo.ai.Limits;
import kxo.ai.PlayerFault;
import kxo.ai.SearchRequest;
import kxo.ai.external.Deadline;
import kxo.ai.external.ExternalAgent;
import kxo.ai.external.ExternalProcess;
import kxo.ai.external.ProcessSpec;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;

/** An external agent for an engine that speaks the Gomocup protocol. This class takes the protocol's manager role. */
public final class GomocupAgent extends ExternalAgent {
    public static final Duration DEFAULT_TIME = Duration.ofMillis(100);
    private static final long MAX_MEMORY = 350L << 20;
    private static final int MAX_NAME_LENGTH = 40;
    private static final int MAX_NOTE_LENGTH = 200;

    /** The pause before each command. The engine Rapfi loses a command that arrives just after its move. */
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** How long to wait for the reply to the ABOUT command, which some engines never answer. */
    private static final Duration ABOUT_WAIT = Duration.ofMillis(250);

    /** How long to wait for the reply to RESTART, or for a valid move after a malformed move. */
    private static final Duration BRIEF_WAIT = Duration.ofSeconds(1);

    private static final Pattern LOG_LINE = line("(MESSAGE|DEBUG)\\b\\s*(.*)");
    private static final Pattern OK = line("OK\\b.*");
    private static final Pattern REFUSAL = line("(ERROR|UNKNOWN)\\b.*");
    private static final Pattern OK_OR_REFUSAL = line(OK + "|" + REFUSAL);
    private static final Pattern SUGGESTION = line("^SUGGEST\\s+");
    private static final Pattern NAME = Pattern.compile("\\bname\\s*=\\s*\"([^\"]*)\"");

    /** Matches a move in the wrong format, such as "H8", or an UNKNOWN reply. A valid move may still follow. */
    private static final Pattern MALFORMED_MOVE =
            line("\\W*([A-Z]\\d+|([A-Z]+\\W+)?\\d+\\W+\\d+)\\W*|(ERROR )?UNKNOWN\\b.*");

    private String name = "";
    private String message = "";
    private long repliedAt;
    private boolean supportsRestart = true;

    /** The rules with which the engine was started. */
    private Rules rules = Rules.KXO;

    /** The position after the engine's last move in the current game, or null before its first move. */
    private @Nullable Position lastPosition;

    private GomocupAgent(ProcessSpec processSpec, Limits limits) {
        super(processSpec, limits, Optional.of("END"));
    }

    public static Supplier<Agent> prepare(Supplier<ProcessSpec> processSpec, Limits limits, Rules rules) {
        if (rules.goal() != 5) {
            throw new Failure("a Gomocup engine plays five in a row, and these rules are " + rules + "; try --size 15");
        }
        ProcessSpec checked = processSpec.get();
        return () -> new GomocupAgent(checked, limits);
    }

    @Override
    public Duration time() {
        return limits().isTimed() ? limits().time() : DEFAULT_TIME;
    }

    private static Pattern line(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    @Override
    protected void handshake(ExternalProcess process, Rules wanted) throws InterruptedException {
        rules = wanted;
        lastPosition = null;
        String start = rules.columns() == rules.rows()
                ? "START " + rules.rows()
                : "RECTSTART " + rules.columns() + "," + rules.rows();
        Duration limit = limit(time());
        process.send(start);
        String reply = awaitOkOrRefusal(process, process.deadline(limit)).orElseThrow(() -> PlayerFault.timeout(limit));
        markAnswered();
        if (!OK.matcher(reply).matches()) {
            throw new PlayerFault("the engine answered " + Text.quote(reply) + " to " + start);
        }
        process.send("ABOUT");
        String about = receive(process, process.deadline(ABOUT_WAIT)).orElse("");
        Matcher named = NAME.matcher(about);
        name = named.find() ? Text.shorten(named.group(1), MAX_NAME_LENGTH) : "";
        pauseAfterReply();
    }

    @Override
    protected boolean resume(ExternalProcess process, Position position) throws InterruptedException {
        pauseAfterReply();
        if (lastPosition == null || moveSince(position).isPresent()) {
            return rules.equals(position.rules());
        }
        // A new game begins. The engine can be reused only if it answers RESTART with OK.
        lastPosition = null;
        if (!supportsRestart || !process.isAlive() || !rules.equals(position.rules())) {
            return false;
        }
        try {
            process.send("RESTART");
            String reply =
                    awaitOkOrRefusal(process, process.deadline(BRIEF_WAIT)).orElse("");
            supportsRestart = OK.matcher(reply).matches();
        } catch (PlayerFault crashed) {
            supportsRestart = false;
        }
        pauseAfterReply();
        return supportsRestart;
    }

    private void pauseAfterReply() throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(Math.min(PAUSE_NANOS, repliedAt + PAUSE_NANOS - System.nanoTime()));
    }

    @Override
    protected Answer ask(ExternalProcess process, SearchRequest request) throws InterruptedException {
        Duration time = request.limits().isTimed() ? request.limits().time() : DEFAULT_TIME;
        Position position = request.position();
        String clock = "INFO timeout_turn " + time.toMillis() + "\nINFO time_left " + Integer.MAX_VALUE + "\n";
        process.send(moveSince(position)
                .map(move -> clock + "TURN " + Coordinates.of(move))
                .orElseGet(() -> "INFO timeout_match 0\nINFO max_memory " + MAX_MEMORY + "\nINFO rule "
                        + (rules.exact() ? 1 : 0) + "\n" + clock + firstRequest(position)));
        Cell move = awaitMove(process, time);
        if (!position.legalMoves().contains(move)) {
            throw new PlayerFault("illegal move: " + Text.quote(Coordinates.of(move)) + " is "
                    + (rules.contains(move) ? "taken" : "off the board"));
        }
        lastPosition = position.play(move);
        String note = Stream.of(name, message).filter(part -> !part.isEmpty()).collect(Collectors.joining(": "));
        return Answer.of(move).withNote(Text.shorten(note, MAX_NOTE_LENGTH));
    }

    /** Returns the opponent's move, or empty if the position is not one move after {@link #lastPosition}. */
    private Optional<Cell> moveSince(Position position) {
        Position before = lastPosition;
        if (before == null || !before.rules().equals(position.rules()) || before.plies() + 1 != position.plies()) {
            return Optional.empty();
        }
        Stream<Cell> added =
                before.legalMoves().stream().filter(cell -> position.at(cell).isPresent());
        return added.filter(cell -> before.play(cell).equals(position)).findFirst();
    }

    private static String firstRequest(Position position) {
        List<Cell> others = position.cellsOf(position.turn().other());
        // Some engines lack the BOARD command, so use BEGIN or TURN where possible.
        if (position.plies() == 0) {
            return "BEGIN";
        }
        if (position.plies() == 1 && others.size() == 1) {
            return "TURN " + Coordinates.of(others.get(0));
        }
        // Some engines assume that the marks are listed in the order of play, so reconstruct such an order.
        return GameHistory.reconstruct(position).moves().stream()
                .map(cell -> Coordinates.of(cell) + (others.contains(cell) ? ",2\n" : ",1\n"))
                .collect(Collectors.joining("", "BOARD\n", "DONE"));
    }

    /** Skips lines such as a banner until an OK, ERROR or UNKNOWN line arrives. Returns empty at the deadline. */
    private Optional<String> awaitOkOrRefusal(ExternalProcess process, Deadline deadline) throws InterruptedException {
        Optional<String> line = receive(process, deadline);
        while (line.isPresent() && !OK_OR_REFUSAL.matcher(line.get()).matches()) {
            line = receive(process, deadline);
        }
        return line;
    }

    private Cell awaitMove(ExternalProcess process, Duration time) throws InterruptedException {
        Deadline deadline = process.deadline(limit(time));
        PlayerFault fault = PlayerFault.timeout(limit(time));
        for (Optional<String> next = receive(process, deadline); next.isPresent(); next = receive(process, deadline)) {
            String line = next.get();
            Optional<Cell> move = Coordinates.parse(line);
            Optional<Cell> suggested =
                    Coordinates.parse(SUGGESTION.matcher(line).replaceFirst(""));
            if (move.isPresent()) {
                return move.get();
            } else if (suggested.isPresent()) {
                process.send("PLAY " + Coordinates.of(suggested.get()));
            } else if (MALFORMED_MOVE.matcher(line).matches()) {
                // Keep waiting for a valid move. If none arrives in time, this fault is thrown.
                fault = notAMove(line);
                deadline.tighten(time.plus(BRIEF_WAIT));
            } else if (REFUSAL.matcher(line).matches()) {
                throw notAMove(line);
            }
        }
        throw fault;
    }

    /** Returns the next line that is not a MESSAGE or DEBUG line, or empty at the deadline. */
    private Optional<String> receive(ExternalProcess process, Deadline deadline) throws InterruptedException {
        while (true) {
            Optional<String> line = process.receive(deadline);
            repliedAt = System.nanoTime();
            Matcher logLine = LOG_LINE.matcher(line.orElse(""));
            if (!logLine.matches()) {
                return line;
            }
            message = logLine.group(1).equalsIgnoreCase("MESSAGE") ? logLine.group(2) : message;
        }
    }

    private static PlayerFault notAMove(String line) {
        return new PlayerFault("the engine answered " + Text.quote(line) + " instead of a move in the form x,y");
    }
}
