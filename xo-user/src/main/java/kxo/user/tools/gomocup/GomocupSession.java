package kxo.user.tools.gomocup;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.Limits;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.gomocup.Coordinates;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.base.Version;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.user.tools.analysis.Scores;
import org.jspecify.annotations.Nullable;

/** The engine's side of the Gomocup protocol. Commands are handled one at a time, and the engine always plays O. */
final class GomocupSession {
    private static final int GOAL = 5;
    private static final int MAX_LINE_LENGTH = 4096;
    private static final int RULE_EXACT = 1;
    private static final int WARM_UP_PLIES = 8;
    private static final Limits WARM_UP =
            Limits.NONE.withTime(Duration.ofMillis(50)).withMemory(1 << 20);
    private static final Pattern STONE = Pattern.compile("(.*),\\s*([0-9]+)");

    private final AgentSpec spec;
    private final LineReader in;
    private final Consumer<String> out;
    private final TimeControl timeControl = new TimeControl();
    private final Set<Cell> own = new HashSet<>();
    private final Set<Cell> other = new HashSet<>();
    private final Rng random;
    private final SearchContext context = new SearchContext();
    private final Map<Rules, Agent> agents = new HashMap<>();
    private @Nullable Rules board;
    private long rule;
    private boolean warm;
    private Supplier<Duration> usedBeforeMove;

    /** GomocupJudge counts the time since the process started against the first move, so {@code uptime} is taken off that move. */
    GomocupSession(AgentSpec spec, long seed, Supplier<Duration> uptime, InputStream in, Consumer<String> out) {
        usedBeforeMove = uptime;
        this.spec = spec;
        this.in = LineReader.ofText(in, MAX_LINE_LENGTH);
        this.out = out;
        random = new Rng(seed);
    }

    /** Answers commands until END or the end of the input. */
    void run() throws IOException, InterruptedException {
        for (LineReader.Line line = in.read(); line != null; line = in.read()) {
            String[] parts = line.text().split("\\s+", 2);
            String command = parts[0].toUpperCase(Locale.ROOT);
            if (command.equals("END")) {
                break;
            }
            try {
                handle(command, parts.length < 2 ? "" : parts[1]);
            } catch (IllegalArgumentException | Failure e) {
                out.accept("ERROR " + Text.plain(Failure.reason(e)));
            }
        }
        agents.values().forEach(Agent::close);
    }

    private void handle(String command, String argument) throws IOException, InterruptedException {
        switch (command) {
            case "" -> {}
            case "ABOUT" ->
                out.accept("name=\"kxo\", version=\"" + Version.current()
                        + "\", author=\"the kxo for Java contributors\"");
            case "INFO" -> inform(Text.words(Text.lower(argument)));
            case "START" -> start(argument, argument);
            case "RECTSTART" -> start(argument.replaceFirst(",.*", ""), argument.replaceFirst("^[^,]*,?", ""));
            case "RESTART" -> start(Integer.toString(rules().columns()), Integer.toString(rules().rows()));
            case "BEGIN" -> move();
            case "TURN" -> turn(cell(argument));
            case "BOARD" -> readBoard();
            case "TAKEBACK" -> takeBack(cell(argument));
            default -> out.accept("UNKNOWN command " + Text.quote(command));
        }
    }

    private void inform(List<String> words) {
        if (words.size() == 2 && words.get(1).matches("-?[0-9]{1,18}")) {
            long value = Long.parseLong(words.get(1));
            rule = words.get(0).equals("rule") ? value : rule;
            timeControl.inform(words.get(0), value);
        }
    }

    private void start(String columns, String rows) throws InterruptedException {
        board = null;
        Rules wanted = new Rules(side(columns), side(rows), GOAL, false);
        if (!warm) {
            warmUp(wanted);
        }
        board = wanted;
        own.clear();
        other.clear();
        timeControl.newGame();
        out.accept("OK");
    }

    private static int side(String text) {
        return (int) Text.number("a side of the board", text, GOAL, Rules.MAX_SIDE);
    }

    /** Loads and compiles the search before any clock runs, so that the first move is as prompt as the rest. */
    private void warmUp(Rules rules) throws InterruptedException {
        Position position = Position.empty(rules, Mark.O);
        Agent agent = agent(rules);
        while (position.plies() < WARM_UP_PLIES && !spec.isExternal()) {
            position = position.play(agent.search(new SearchRequest(position, 0).within(WARM_UP), context)
                    .move());
        }
        warm = true;
    }

    private Agent agent(Rules rules) {
        return agents.computeIfAbsent(rules, wanted -> spec.prepare(wanted).create());
    }

    private Rules rules() {
        if (board == null) {
            throw new IllegalArgumentException("there is no board yet; send START first");
        }
        return new Rules(board.columns(), board.rows(), GOAL, (rule & RULE_EXACT) != 0);
    }

    private Cell cell(String text) {
        Cell cell = Coordinates.parse(text)
                .orElseThrow(() -> new IllegalArgumentException(Text.quote(text) + " is not a cell x,y"));
        if (!rules().contains(cell)) {
            throw new IllegalArgumentException(Coordinates.of(cell) + " is off the board");
        }
        return cell;
    }

    private void turn(Cell cell) throws InterruptedException {
        if (own.contains(cell) || !other.add(cell)) {
            throw new IllegalArgumentException(Coordinates.of(cell) + " is already taken");
        }
        move();
    }

    private void takeBack(Cell cell) {
        if (!own.remove(cell) && !other.remove(cell)) {
            throw new IllegalArgumentException(Coordinates.of(cell) + " is empty");
        }
        out.accept("OK");
    }

    /** Reads the stones that follow BOARD. It reads up to DONE even after a bad line, so that the manager gets one reply. */
    private void readBoard() throws IOException, InterruptedException {
        own.clear();
        other.clear();
        IllegalArgumentException fault = null;
        for (LineReader.Line line = in.read(); line != null; line = in.read()) {
            if (line.text().equalsIgnoreCase("DONE")) {
                if (fault != null) {
                    throw fault;
                }
                move();
                return;
            }
            try {
                place(line.text());
            } catch (IllegalArgumentException e) {
                fault = fault == null ? e : fault;
            }
        }
    }

    private void place(String text) {
        Matcher stone = STONE.matcher(text);
        if (stone.matches() && stone.group(2).matches("[12]")) {
            (stone.group(2).equals("1") ? own : other).add(cell(stone.group(1)));
        } else if (!text.isEmpty()) {
            throw new IllegalArgumentException(Text.quote(text) + " is not x,y,1 or x,y,2");
        }
    }

    private void move() throws InterruptedException {
        long start = System.nanoTime();
        if ((rule & ~RULE_EXACT) != 0) {
            throw new IllegalArgumentException("rule " + rule
                    + " is not supported: kxo plays freestyle (0) and exactly five (1), not continuous, renju or caro");
        }
        Position position = Position.arranged(rules(), own, other, Mark.O);
        SearchRequest request =
                new SearchRequest(position, random.nextLong()).within(timeControl.limits(usedBeforeMove.get()));
        usedBeforeMove = () -> Duration.ZERO;
        Answer answer = agent(position.rules()).search(request, context);
        own.add(answer.move());
        if (answer.estimate().isPresent()) {
            out.accept("MESSAGE depth " + answer.depth() + " score " + Scores.describe(answer) + " nodes "
                    + answer.nodes() + " line "
                    + answer.line().stream().map(Coordinates::of).collect(Collectors.joining(" ")));
        }
        out.accept(Coordinates.of(answer.move()));
        timeControl.spend(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) + 1);
    }
}
