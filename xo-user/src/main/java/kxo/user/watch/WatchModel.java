package kxo.user.watch;

import java.time.Duration;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.protocol.AgentStats;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.Status;
import kxo.user.screen.Key;
import kxo.user.screen.Keymap;
import kxo.user.screen.Mode;
import kxo.user.screen.ScreenBars;
import org.jspecify.annotations.Nullable;

/** The viewer's state, which the daemon's events and the person's keys change. It does no input or output itself. */
public final class WatchModel {
    /** While the games are shown and running, the daemon sends something every second. */
    private static final int LONGEST_SILENCE_SECONDS = 4;

    /** What this viewer may do to the games. The owner started the daemon, and ends the games without a question. */
    enum Role {
        OWNER,
        CONTROLLER,
        READ_ONLY
    }

    /** Sends commands without waiting for them. Each reply comes back later, on the model's thread. */
    public interface Daemon {
        void send(Command command, Consumer<String> onReply);

        /** Sends a command now and after each period, until the result is run. */
        Runnable poll(Command command, Duration period, Consumer<String> onReply);
    }

    private final WatchKeys keys;
    private final Daemon daemon;
    private Role role;

    // What the daemon has said. The two maps go by a board's number, which counts from 1.
    private final Map<Integer, Event.Board> boards = new HashMap<>();
    private final Map<Integer, Event.Result> results = new HashMap<>();
    private Rules rules = Rules.KXO;
    private int boardCount = 1;
    private Flags flags = Flags.RUNNING;
    private int delay;
    private Event.State reported = new Event.State(flags, 0);
    private List<AgentStats> agents = List.of();
    private Event.@Nullable End end;
    private String whyDisconnected = "";
    private int silentSeconds;

    // What the screen shows.
    private int width;
    private int height;
    private LocalTime time = LocalTime.MIDNIGHT;
    private String message = "";
    private int selected;
    private boolean enlarged;
    private @Nullable Mode page;
    private boolean helpShown;
    private boolean presetsShown;
    private int otherReaders;
    private boolean leaving;

    WatchModel(Role role, WatchKeys keys, Daemon daemon) {
        this.role = role;
        this.keys = keys;
        this.daemon = daemon;
    }

    void apply(Event event) {
        silentSeconds = 0;
        if (event instanceof Event.Board board) {
            boards.put(board.game(), board);
        } else if (event instanceof Event.Result result) {
            results.put(result.game(), result);
        } else if (event instanceof Event.CalledOff off) {
            showMessage("Called off: " + off.reason());
        } else if (event instanceof Event.Snapshot snapshot) {
            restart(snapshot);
        } else if (event instanceof Event.State state) {
            reported = state;
            flags = state.state();
            delay = state.delay();
        } else if (event instanceof Event.Stats stats) {
            agents = stats.agents();
        } else if (event instanceof Event.End histories) {
            end = histories;
            leave();
        }
    }

    /** The old boards stay until the new ones arrive, so that catching up doesn't flicker. */
    private void restart(Event.Snapshot snapshot) {
        if (!snapshot.rules().equals(rules)) {
            boards.clear();
        }
        results.clear();
        snapshot.previous().forEach(this::apply);
        rules = snapshot.rules();
        boardCount = Math.max(1, snapshot.games());
        apply(new Event.State(snapshot.state(), snapshot.delay()));
        agents = snapshot.agents();
        select(selected);
        enlarged &= boardCount > 1;
        whyDisconnected = "";
    }

    void setRole(Role present) {
        role = present;
    }

    /** A key's effect is shown before the daemon has answered, so here it is taken back. */
    void commandFailed(String cause) {
        flags = reported.state();
        delay = reported.delay();
        showMessage(cause);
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

    /** Shows a line until the next key. */
    void showMessage(String text) {
        message = text;
    }

    /** A key goes to the first that wants it: an open menu or question, an open page, or the table of keys. */
    void press(Key key) {
        boolean onlyClosesHelp = helpShown && (key.equals(Keymap.HELP) || !(key instanceof Key.Typed));
        boolean inMenu = presetsShown && !key.isOneOf("" + Key.CTRL_Q + Key.CTRL_P);
        boolean inQuestion = otherReaders > 0;
        helpShown = false;
        presetsShown = false;
        otherReaders = 0;
        message = "";
        if (inMenu) {
            WatchKeys.PRESETS.press(key, this);
        } else if (inQuestion) {
            if (key.isOneOf("yY" + Key.CTRL_Q)) {
                endGames();
            }
        } else if (!onlyClosesHelp) {
            dispatch(key);
        }
    }

    private void dispatch(Key key) {
        Keymap<WatchModel> usable = whyDisconnected.isEmpty() ? keys() : keys.readOnly();
        if (page != null && page.takes(key)) {
            page.press(key);
            page = page.isDone() ? null : page;
        } else if (key.equals(Keymap.HELP)) {
            helpShown = true;
        } else if (key instanceof Key.Click click && showsDashboard()) {
            dashboard().boardAt(click).ifPresent(index -> {
                select(index);
                enlarge(true);
            });
        } else if (!usable.press(key, this) && isReadOnly() && key instanceof Key.Typed) {
            showMessage("This viewer is read-only: it can change nothing for others");
        }
    }

    void send(Command command) {
        daemon.send(command, reply -> {});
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

    void offerPresets() {
        presetsShown = true;
    }

    void endGames() {
        send(Command.State.END);
    }

    /** Ends the games, but asks the person first if others are reading a daemon that we didn't start. */
    void askToEndGames() {
        if (role == Role.OWNER) {
            endGames();
            return;
        }
        daemon.send(Command.Simple.STATUS, reply -> {
            otherReaders = Math.max(0, Json.read(reply, Status.class).readers() - 1);
            if (otherReaders == 0) {
                endGames();
            }
        });
    }

    void leave() {
        leaving = true;
    }

    /** Shows another mode in place of the games, until that mode is done. Events go on arriving meanwhile. */
    public void openPage(Mode opened) {
        page = opened;
    }

    void select(int index) {
        selected = Math.max(0, Math.min(boardCount - 1, index));
    }

    void moveAcross(int steps) {
        select(Math.floorMod(selected + steps, boardCount));
    }

    void moveDown(int rows) {
        int perRow = enlarged ? 1 : dashboard().grid().columns();
        int row = selected / perRow + rows;
        if (row >= 0 && row <= (boardCount - 1) / perRow) {
            select(selected + rows * perRow);
        }
    }

    void movePages(int pages) {
        select(selected + pages * dashboard().grid().perPage());
    }

    void enlarge(boolean on) {
        enlarged = on;
    }

    public Daemon daemon() {
        return daemon;
    }

    public Rules rules() {
        return rules;
    }

    Keymap<WatchModel> keys() {
        return isReadOnly() ? keys.readOnly() : keys.all();
    }

    Dashboard dashboard() {
        return new Dashboard(this, ScreenBars.body(width, height));
    }

    /** The board with this index, counted from zero. */
    Optional<Event.Board> board(int index) {
        return Optional.ofNullable(boards.get(index + 1));
    }

    /** The result of the game on this board, if that game has ended. */
    Optional<GameRecord> result(Event.Board board) {
        return Optional.ofNullable(results.get(board.game()))
                .filter(result -> result.round() == board.round())
                .map(Event.Result::record);
    }

    /** The last game to finish on this board, which may be the game that is still shown. */
    Optional<GameRecord> previous(Event.Board board) {
        return Optional.ofNullable(results.get(board.game())).map(Event.Result::record);
    }

    /** What is wrong with the daemon, if anything. */
    Optional<String> trouble() {
        if (!whyDisconnected.isEmpty()) {
            return Optional.of(whyDisconnected + "; q leaves.");
        }
        return silentSeconds > LONGEST_SILENCE_SECONDS
                ? Optional.of("The daemon has stopped answering. Waiting for it; Ctrl+C leaves.")
                : Optional.empty();
    }

    /** The games' histories, once the games have been ended. */
    Optional<Event.End> end() {
        return Optional.ofNullable(end);
    }

    Optional<Mode> page() {
        return Optional.ofNullable(page);
    }

    /** How many others are reading, while the question about ending the games is open. Otherwise 0. */
    int otherReaders() {
        return otherReaders;
    }

    int boardCount() {
        return boardCount;
    }

    Flags flags() {
        return flags;
    }

    int delay() {
        return delay;
    }

    List<AgentStats> agents() {
        return agents;
    }

    LocalTime time() {
        return time;
    }

    String message() {
        return message;
    }

    int selected() {
        return selected;
    }

    boolean isReadOnly() {
        return role == Role.READ_ONLY;
    }

    boolean isLeaving() {
        return leaving;
    }

    boolean showsDashboard() {
        return boardCount > 1 && !enlarged;
    }

    boolean showsPresets() {
        return presetsShown;
    }

    boolean showsHelp() {
        return helpShown;
    }
}
