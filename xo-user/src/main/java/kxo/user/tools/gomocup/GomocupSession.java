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
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.Limits;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.gomocup.Coordinates;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Lists;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.base.Version;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.user.tools.analysis.Scores;
import org.jspecify.annotations.Nullable;

/**
 * Implements the engine's side of the Gomocup protocol: reads a tournament manager's commands one at a time, and
 * replies with an agent's moves. The protocol has no colours, so the engine always treats its own stones as O.
 */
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
    private final Set<Cell> ownStones = new HashSet<>();
    private final Set<Cell> opponentStones = new HashSet<>();
    private final Rng random;
    private final SearchContext context = new SearchContext();
    private final Map<Rules, Agent> agents = new HashMap<>();
    private @Nullable Rules board;
    private long ruleFlags;
    private boolean warmedUp;
    private Supplier<Duration> usedBeforeMove;

    /** Deducts {@code uptime} from the first move's time, because some tournament managers count start-up time. */
    GomocupSession(AgentSpec spec, long seed, Supplier<Duration> uptime, InputStream in, Consumer<String> out) {
        usedBeforeMove = uptime;
        this.spec = spec;
        this.in = LineReader.ofText(in, MAX_LINE_LENGTH);
        this.out = out;
        random = new Rng(seed);
    }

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
                out.accept("ERROR " + Text.escape(Failure.reason(e)));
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
            case "INFO" -> handleInfo(Text.words(Text.lower(argument)));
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

    private void handleInfo(List<String> words) {
        if (words.size() == 2 && words.get(1).matches("-?[0-9]{1,18}")) {
            long value = Long.parseLong(words.get(1));
            ruleFlags = words.get(0).equals("rule") ? value : ruleFlags;
            timeControl.handleInfo(words.get(0), value);
        }
    }

    private void start(String columns, String rows) throws InterruptedException {
        board = null;
        Rules wanted = new Rules(parseSideLength(columns), parseSideLength(rows), GOAL, false);
        if (!warmedUp) {
            warmUp(wanted);
        }
        board = wanted;
        ownStones.clear();
        opponentStones.clear();
        timeControl.newGame();
        out.accept("OK");
    }

    private static int parseSideLength(String text) {
        return (int) Text.number("a side of the board", text, GOAL, Rules.MAX_SIDE);
    }

    /** Runs a few short searches before the clock starts, so that class loading and the JIT don't delay move one. */
    private void warmUp(Rules rules) throws InterruptedException {
        Position position = Position.empty(rules, Mark.O);
        Agent agent = agent(rules);
        while (position.plies() < WARM_UP_PLIES && !spec.isExternal()) {
            Answer answer = agent.search(new SearchRequest(position, 0).limitedBy(WARM_UP), context);
            position = position.play(answer.move());
        }
        warmedUp = true;
    }

    private Agent agent(Rules rules) {
        return agents.computeIfAbsent(rules, wanted -> spec.prepare(wanted).create());
    }

    private Rules rules() {
        if (board == null) {
            throw new IllegalArgumentException("there is no board yet; send START first");
        }
        return new Rules(board.columns(), board.rows(), GOAL, (ruleFlags & RULE_EXACT) != 0);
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
        if (ownStones.contains(cell) || !opponentStones.add(cell)) {
            throw new IllegalArgumentException(Coordinates.of(cell) + " is already taken");
        }
        move();
    }

    private void takeBack(Cell cell) {
        if (!ownStones.remove(cell) && !opponentStones.remove(cell)) {
            throw new IllegalArgumentException(Coordinates.of(cell) + " is empty");
        }
        out.accept("OK");
    }

    /** Handles BOARD: reads stones until the line DONE, and then moves. */
    private void readBoard() throws IOException, InterruptedException {
        ownStones.clear();
        opponentStones.clear();
        IllegalArgumentException firstError = null;
        for (LineReader.Line line = in.read(); line != null; line = in.read()) {
            if (line.text().equalsIgnoreCase("DONE")) {
                if (firstError != null) {
                    throw firstError;
                }
                move();
                return;
            }
            try {
                placeStone(line.text());
            } catch (IllegalArgumentException e) {
                // Keep reading until DONE, so that the manager gets exactly one reply.
                firstError = firstError == null ? e : firstError;
            }
        }
    }

    private void placeStone(String text) {
        Matcher stone = STONE.matcher(text);
        if (stone.matches() && stone.group(2).matches("[12]")) {
            (stone.group(2).equals("1") ? ownStones : opponentStones).add(cell(stone.group(1)));
        } else if (!text.isEmpty()) {
            throw new IllegalArgumentException(Text.quote(text) + " is not x,y,1 or x,y,2");
        }
    }

    private void move() throws InterruptedException {
        long start = System.nanoTime();
        if ((ruleFlags & ~RULE_EXACT) != 0) {
            throw new IllegalArgumentException("rule " + ruleFlags
                    + " is not supported: kxo plays freestyle (0) and exactly five (1), not continuous, renju or caro");
        }
        Position position = Position.arranged(rules(), ownStones, opponentStones, Mark.O);
        SearchRequest request =
                new SearchRequest(position, random.nextLong()).limitedBy(timeControl.limits(usedBeforeMove.get()));
        usedBeforeMove = () -> Duration.ZERO;
        Answer answer = agent(position.rules()).search(request, context);
        ownStones.add(answer.move());
        if (answer.estimate().isPresent()) {
            String line = String.join(" ", Lists.mapped(answer.line(), Coordinates::of));
            out.accept("MESSAGE depth " + answer.depth() + " score " + Scores.describe(answer) + " nodes "
                    + answer.nodes() + " line " + line);
        }
        out.accept(Coordinates.of(answer.move()));
        timeControl.spend(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) + 1);
    }
}
