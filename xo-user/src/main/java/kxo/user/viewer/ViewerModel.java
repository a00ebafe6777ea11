package kxo.user.viewer;

import java.io.IOException;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.base.Lists;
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

/**
 * The viewer's state, which is changed by the daemon's events and the user's keys. All methods run on the UI thread.
 * Commands for the daemon are sent from a background thread, so no method blocks.
 */
public final class ViewerModel {
    private static final int MAX_SILENCE_SECONDS = 4;

    /** How much of the AI's search the viewer shows for each move. The key {@code v} cycles through the values. */
    enum Detail {
        BEST_MOVES,
        WHOLE_SEARCH,
        NO_SEARCH
    }

    public interface Daemon {
        /** Sends a command and blocks until the reply arrives. Must not be called on the UI thread. */
        String ask(Command command) throws IOException;

        /**
         * Returns whether the viewer may only watch. The answer can change from true to false while a daemon starts,
         * because the daemon opens control.sock after the read-only play.sock.
         */
        boolean isReadOnly();

        /** Returns the client, with which a page can open its own connection to the daemon. */
        Client client();
    }

    private final ViewerKeys keys;
    private final Daemon daemon;
    private final PageStack pages;
    private final BackgroundWorker commands;
    private final ConfirmPrompt endQuestion;

    // The state that the daemon has reported.
    private final Map<Integer, BoardState> boards = new HashMap<>();
    private final Map<Integer, Event.Result> pendingResults = new HashMap<>();
    private List<AgentStats> agents = List.of();
    private int guestBoards;
    private Rules rules = Rules.KXO;
    private Flags flags = Flags.RUNNING;
    private int delay;
    private Event.State reported = new Event.State(flags, 0);
    private List<BoardLoad> loads = List.of();
    private final Map<String, Event.Learning> learners = new LinkedHashMap<>();
    private Event.@Nullable End end;
    private String disconnectReason = "";
    private int silentSeconds;

    // The state that belongs to this viewer and is not shared with the daemon.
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
            applySnapshot(snapshot);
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
        Optional.ofNullable(pendingResults.remove(board.game())).ifPresent(state::add);
    }

    private void applySnapshot(Event.Snapshot snapshot) {
        // To avoid flicker, keep showing the old boards until new events arrive, unless the rules have changed.
        boolean sameRules = snapshot.rules().equals(rules);
        boards.keySet().removeIf(board -> !sameRules || board > snapshot.games() - snapshot.guestGames());
        // A board may have no BoardState yet, so store its last result until its next Board event arrives.
        pendingResults.clear();
        snapshot.previous().forEach(result -> pendingResults.put(result.game(), result));
        agents = snapshot.agents();
        guestBoards = snapshot.guestGames();
        rules = snapshot.rules();
        selection.setBoards(snapshot.games(), snapshot.guestGames());
        apply(new Event.State(snapshot.state(), snapshot.delay()));
        learners.keySet().retainAll(Lists.mapped(agents, AgentStats::agent));
        disconnectReason = "";
    }

    /** Shows the error, and restores the {@link Flags} and the delay that the daemon last reported. */
    void commandFailed(String cause) {
        flags = reported.state();
        delay = reported.delay();
        pages.showError(cause);
    }

    void refuseChange() {
        pages.showError(connectionProblem().orElse("This viewer is read-only, so it cannot change the games"));
    }

    void disconnect(String cause) {
        disconnectReason = cause;
    }

    void onSecondElapsed() {
        // Count the seconds without an event, to detect a hung daemon.
        // No events are expected while the display is paused or the games are held.
        silentSeconds = flags.display() && flags.resume() ? silentSeconds + 1 : 0;
    }

    void prepareFrame(int screenWidth, int screenHeight, LocalTime now) {
        width = screenWidth;
        height = screenHeight;
        time = now;
    }

    void send(Command command) {
        commands.start(() -> daemon.ask(command), reply -> {}, this::commandFailed);
    }

    private void setFlags(Command.State change) {
        // Update the flags at once. Otherwise a second key press, before the daemon replies, would see the old flags.
        flags = change.applyTo(flags);
        send(change);
    }

    void togglePause() {
        setFlags(Command.State.display(!flags.display()));
    }

    void toggleHold() {
        setFlags(Command.State.resume(!flags.resume()));
    }

    public void resume() {
        if (!flags.resume() && !daemon.isReadOnly()) {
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

    void cycleDetail() {
        detail = switch (detail) {
            case BEST_MOVES -> Detail.WHOLE_SEARCH;
            case WHOLE_SEARCH -> Detail.NO_SEARCH;
            case NO_SEARCH -> Detail.BEST_MOVES;
        };
    }

    /** Ends the daemon's games. Asks for confirmation if guests are playing, because they will be disconnected. */
    void endGames() {
        if (guestBoards == 0) {
            send(Command.State.END);
        } else {
            pages.close(endQuestion);
            pages.push(endQuestion);
        }
    }

    /** Stops the viewer from switching to the dashboard (the grid of all boards) when more boards appear. */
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
        return !daemon.isReadOnly() && disconnectReason.isEmpty();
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

    public Optional<GameRecord> shownGame() {
        return board(selection.board()).map(BoardState::currentGame);
    }

    Optional<String> connectionProblem() {
        if (!disconnectReason.isEmpty()) {
            return Optional.of(disconnectReason + "; q leaves.");
        }
        return silentSeconds > MAX_SILENCE_SECONDS
                ? Optional.of("The daemon has stopped answering. Waiting for it; q leaves.")
                : Optional.empty();
    }

    /** Returns the final event that the daemon sends when it stops playing, or empty if none has arrived. */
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
}
