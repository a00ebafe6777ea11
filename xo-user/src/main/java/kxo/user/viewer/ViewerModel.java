package kxo.user.viewer;

import java.io.IOException;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.protocol.AgentStats;
import kxo.protocol.BoardLoad;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.user.viewer.terminal.BackgroundWorker;
import kxo.user.viewer.terminal.ConfirmPrompt;
import kxo.user.viewer.terminal.Keymap;
import kxo.user.viewer.terminal.PageStack;
import kxo.user.viewer.terminal.ScreenBars;
import org.jspecify.annotations.Nullable;

/** The viewer's state, which the daemon's events and the person's keys change. It does no input or output itself. */
public final class ViewerModel {
    /** While the games are shown and running, the daemon sends something every second. */
    private static final int LONGEST_SILENCE_SECONDS = 4;

    /** How much of each search is shown, in the order of the key {@code v}. */
    enum Detail {
        BEST_MOVES,
        WHOLE_SEARCH,
        NO_SEARCH
    }

    /** The daemon that is being watched. */
    public interface Daemon {
        /** Sends a command, and waits for the reply. This is for background work. */
        String ask(Command command) throws IOException;

        /** This may change: a daemon that is starting has play.sock before it has control.sock. */
        boolean isReadOnly();

        /** For a page that needs a connection of its own. */
        Client client();
    }

    private final ViewerKeys keys;
    private final Daemon daemon;
    private final PageStack pages;
    private final BackgroundWorker commands;
    private final ConfirmPrompt endQuestion;

    // What the daemon has said.
    /** By the board's number, which counts from 1. */
    private final Map<Integer, BoardState> boards = new HashMap<>();

    /** A snapshot's results come before their boards, and wait here. */
    private final Map<Integer, Event.Result> previous = new HashMap<>();

    private List<AgentStats> agents = List.of();
    private int guestBoards;
    private Rules rules = Rules.KXO;
    private Flags flags = Flags.RUNNING;
    private int delay;
    private Event.State reported = new Event.State(flags, 0);
    private List<BoardLoad> loads = List.of();
    private final Map<String, Event.Learning> learners = new LinkedHashMap<>();
    private Event.@Nullable End end;
    private String whyDisconnected = "";
    private int silentSeconds;

    // What the screen shows.
    private int width;
    private int height;
    private LocalTime time = LocalTime.MIDNIGHT;

    private Detail detail = Detail.BEST_MOVES;
    private final Selection selection = new Selection();

    ViewerModel(ViewerKeys keys, Daemon daemon, PageStack pages) {
        this.keys = keys;
        this.daemon = daemon;
        this.pages = pages;
        commands = pages.newWorker();
        endQuestion =
                new ConfirmPrompt(pages, "Guests are playing. End their games too?", () -> send(Command.State.END));
    }

    void apply(Event event) {
        silentSeconds = 0;
        if (event instanceof Event.Board board) {
            update(board);
        } else if (event instanceof Event.Result result) {
            board(result.game()).ifPresent(state -> state.add(result));
        } else if (event instanceof Event.CalledOff off) {
            pages.showError("Called off: " + off.reason());
        } else if (event instanceof Event.Snapshot snapshot) {
            restart(snapshot);
        } else if (event instanceof Event.State state) {
            reported = state;
            flags = state.state();
            delay = state.delay();
        } else if (event instanceof Event.Stats stats) {
            agents = stats.agents();
        } else if (event instanceof Event.Load load) {
            loads = load.boards();
        } else if (event instanceof Event.Learning learning) {
            learners.put(learning.agent(), learning);
        } else if (event instanceof Event.End histories) {
            end = histories;
            pages.closeAll();
        }
    }

    private void update(Event.Board board) {
        BoardState state = boards.get(board.game());
        if (state != null && state.isContinuedBy(board)) {
            state.update(board);
        } else {
            state = new BoardState(board);
            boards.put(board.game(), state);
        }
        Optional.ofNullable(previous.remove(board.game())).ifPresent(state::add);
    }

    /** Under the same rules, the old boards stay until the snapshot's boards arrive, so that the screen doesn't flicker. */
    private void restart(Event.Snapshot snapshot) {
        boolean sameRules = snapshot.rules().equals(rules);
        boards.keySet().removeIf(board -> !sameRules || board > snapshot.games() - snapshot.guestGames());
        previous.clear();
        snapshot.previous().forEach(result -> previous.put(result.game(), result));
        agents = snapshot.agents();
        guestBoards = snapshot.guestGames();
        rules = snapshot.rules();
        selection.setBoards(snapshot.games(), snapshot.guestGames());
        apply(new Event.State(snapshot.state(), snapshot.delay()));
        learners.keySet()
                .retainAll(snapshot.agents().stream().map(AgentStats::agent).toList());
        whyDisconnected = "";
    }

    /** A key's effect is shown before the daemon has answered, so here it is taken back. */
    void commandFailed(String cause) {
        flags = reported.state();
        delay = reported.delay();
        pages.showError(cause);
    }

    void disconnect(String cause) {
        whyDisconnected = cause;
    }

    void secondPassed() {
        silentSeconds = flags.display() && flags.resume() ? silentSeconds + 1 : 0;
    }

    /** Takes the time for the clock, and the screen's size, which decides where arrows and clicks lead. */
    void prepareFrame(int screenWidth, int screenHeight, LocalTime now) {
        width = screenWidth;
        height = screenHeight;
        time = now;
    }

    void send(Command command) {
        commands.start(() -> daemon.ask(command), reply -> {}, this::commandFailed);
    }

    /** The flags change here at once, so that a second press undoes the first even before the daemon has answered. */
    private void setFlags(Command.State change) {
        flags = change.applyTo(flags);
        send(change);
    }

    void togglePause() {
        setFlags(Command.State.display(!flags.display()));
    }

    void toggleHold() {
        setFlags(Command.State.resume(!flags.resume()));
    }

    /** Lets held games go on, if this viewer may. */
    public void resume() {
        if (!flags.resume() && !isReadOnly()) {
            toggleHold();
        }
    }

    void step() {
        if (flags.resume()) {
            toggleHold();
        } else {
            send(Command.Simple.STEP);
        }
    }

    void setDelay(int millis) {
        delay = millis;
        send(new Command.Delay(millis));
    }

    void stepDetail() {
        detail = switch (detail) {
            case BEST_MOVES -> Detail.WHOLE_SEARCH;
            case WHOLE_SEARCH -> Detail.NO_SEARCH;
            case NO_SEARCH -> Detail.BEST_MOVES;
        };
    }

    /** Ending the games also sends the guests away, so this asks first if a guest is playing. */
    void endGames() {
        if (guestBoards == 0) {
            send(Command.State.END);
        } else {
            pages.close(endQuestion);
            pages.push(endQuestion);
        }
    }

    /** Keeps a lone board large when more boards come, as they do when a guest sits down. */
    public void stayOnThisBoard() {
        selection.enlarge(!selection.showsDashboard());
    }

    public Daemon daemon() {
        return daemon;
    }

    public PageStack pages() {
        return pages;
    }

    public Rules rules() {
        return rules;
    }

    Keymap<ViewerModel> keys() {
        return keys.of(mayChangeGames(), selection);
    }

    boolean mayChangeGames() {
        return !isReadOnly() && whyDisconnected.isEmpty();
    }

    Dashboard dashboard() {
        return new Dashboard(this, ScreenBars.body(width, height));
    }

    TileGrid grid() {
        return dashboard().grid();
    }

    Optional<BoardState> board(int number) {
        return Optional.ofNullable(boards.get(number));
    }

    /** The selected board's current game. */
    public Optional<GameRecord> shownGame() {
        return board(selection.board()).map(BoardState::record);
    }

    /** What is wrong with the daemon, if anything. */
    Optional<String> trouble() {
        if (!whyDisconnected.isEmpty()) {
            return Optional.of(whyDisconnected + "; q leaves.");
        }
        return silentSeconds > LONGEST_SILENCE_SECONDS
                ? Optional.of("The daemon has stopped answering. Waiting for it; q leaves.")
                : Optional.empty();
    }

    /** The games' histories, once the games have been ended. */
    Optional<Event.End> end() {
        return Optional.ofNullable(end);
    }

    Selection selection() {
        return selection;
    }

    Flags flags() {
        return flags;
    }

    int delay() {
        return delay;
    }

    BoardLoad load(int board) {
        return board <= loads.size() ? loads.get(board - 1) : new BoardLoad(0, 0);
    }

    List<AgentStats> agents() {
        return agents;
    }

    Optional<Event.Learning> learner() {
        return learners.values().stream().findFirst();
    }

    LocalTime time() {
        return time;
    }

    Detail detail() {
        return detail;
    }

    boolean isReadOnly() {
        return daemon.isReadOnly();
    }
}
