package kxo.user.watch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.protocol.AgentStats;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.Standings;
import kxo.user.screen.Key;
import kxo.user.screen.Speed;
import org.jspecify.annotations.Nullable;

/** What a viewer knows and has chosen. Events and keys change it; a key may also give a command for the daemon. */
public final class WatchModel {
    /** While the games are shown and running, the daemon sends something every second. */
    private static final int LONGEST_SILENCE_SECONDS = 4;

    private static final int STANDINGS_PAGE = 10;

    /** What a viewer may do to the games. The one that started the daemon ends them without being asked. */
    public enum Role {
        STARTER,
        CONTROLLER,
        READ_ONLY
    }

    private final Role role;
    private final Map<Integer, Event.Board> boards = new HashMap<>();
    private final Map<Integer, Event.Result> results = new HashMap<>();
    private Rules rules = Rules.KXO;
    private int games = 1;
    private Flags flags = Flags.RUNNING;
    private int delay;
    private List<AgentStats> agents = List.of();
    private String whyDisconnected = "";
    private int silentSeconds;
    private String message = "";
    private int selected;
    private boolean opened;
    private boolean helpShown;
    private boolean presetsShown;
    private boolean leaving;
    private Event.@Nullable End end;

    private boolean standingsShown;
    private List<Standings> standings = List.of();
    private int firstStandingsRow;
    private int othersToAskAbout;

    public WatchModel(Role role) {
        this.role = role;
    }

    public void apply(Event event) {
        silentSeconds = 0;
        if (event instanceof Event.Board board) {
            boards.put(board.game(), board);
        } else if (event instanceof Event.Result result) {
            results.put(result.game(), result);
        } else if (event instanceof Event.CalledOff off) {
            say("Called off: " + off.reason());
        } else if (event instanceof Event.Snapshot snapshot) {
            restart(snapshot);
        } else if (event instanceof Event.State state) {
            flags = state.state();
            delay = state.delay();
        } else if (event instanceof Event.Stats stats) {
            agents = stats.agents();
        } else if (event instanceof Event.End histories) {
            end = histories;
            leaving = true;
        }
    }

    /** The old boards stay until the new ones arrive, so that catching up doesn't flicker. */
    private void restart(Event.Snapshot snapshot) {
        if (!snapshot.rules().equals(rules)) {
            boards.clear();
        }
        results.clear();
        snapshot.previous().forEach(this::apply);
        opened &= snapshot.games() > 1;
        rules = snapshot.rules();
        games = Math.max(1, snapshot.games());
        flags = snapshot.state();
        delay = snapshot.delay();
        agents = snapshot.agents();
        selected = Math.min(selected, games - 1);
        whyDisconnected = "";
    }

    public void disconnect(String cause) {
        whyDisconnected = cause;
    }

    public void secondPassed() {
        silentSeconds = flags.display() && flags.resume() ? silentSeconds + 1 : 0;
    }

    public void setStandings(List<Standings> tables) {
        standings = tables;
    }

    /** Takes the answer to the {@code status} that q sends, and ends the games unless others should be thought of first. */
    public Optional<Command> readersCounted(int readers) {
        othersToAskAbout = Math.max(0, readers - 1);
        return othersToAskAbout == 0 ? Optional.of(Command.State.END) : Optional.empty();
    }

    /** Shows a line until the next key. */
    public void say(String text) {
        message = text;
    }

    /** Acts on a key, given the size of the screen, and returns what the daemon is to be told. */
    public Optional<Command> press(Key key, int width, int height) {
        boolean wasHelp = helpShown;
        helpShown = false;
        message = "";
        if (presetsShown) {
            presetsShown = false;
            if (!key.equals(new Key.Typed(Key.CTRL_Q)) && !key.equals(new Key.Typed(Key.CTRL_P))) {
                return Preset.chosenBy(key);
            }
        }
        boolean wasAsking = othersToAskAbout > 0;
        othersToAskAbout = 0;
        if (wasAsking) {
            boolean yes = key instanceof Key.Typed typed && ("yY" + Key.CTRL_Q).indexOf(typed.character()) >= 0;
            return yes ? Optional.of(Command.State.END) : Optional.empty();
        }
        if (key instanceof Key.Typed typed) {
            helpShown = typed.character() == '?' && !wasHelp;
            return command(Character.toLowerCase(typed.character()));
        }
        if (key instanceof Key.Named named && !wasHelp && standingsShown) {
            scrollStandings(named);
        } else if (key instanceof Key.Named named && !wasHelp && games > 1) {
            navigate(named, Dashboard.grid(this, width, height));
        } else if (key instanceof Key.Click click && !wasHelp && !standingsShown && showsDashboard()) {
            Dashboard.boardAt(this, width, height, click).ifPresent(index -> {
                selected = index;
                opened = true;
            });
        }
        return Optional.empty();
    }

    /** The flags change here at once, so that a second press undoes the first even before the daemon has answered. */
    private Optional<Command> command(char key) {
        if (key == 's') {
            standingsShown = !standingsShown;
            firstStandingsRow = 0;
            return standingsShown ? Optional.of(Command.Simple.STANDINGS) : Optional.empty();
        }
        if (!whyDisconnected.isEmpty() || isReadOnly()) {
            leaving = key == 'q' || key == Key.CTRL_Q;
            message = isReadOnly() && key != '?' ? "This viewer is read-only: it can change nothing for others" : "";
            return Optional.empty();
        }
        presetsShown = key == 'g';
        return switch (key) {
            case 'p', Key.CTRL_P -> set(Command.State.display(!flags.display()));
            case ' ' -> set(Command.State.resume(!flags.resume()));
            case 'n' -> flags.resume() ? set(Command.State.resume(false)) : Optional.of(Command.Simple.STEP);
            case 'q' -> Optional.of(role == Role.STARTER ? Command.State.END : Command.Simple.STATUS);
            case Key.CTRL_Q -> Optional.of(Command.State.END);
            case '+', '=' -> setDelay(Speed.faster(delay));
            case '-', '_' -> setDelay(Speed.slower(delay));
            default -> Optional.empty();
        };
    }

    private Optional<Command> set(Command.State change) {
        flags = change.applyTo(flags);
        return Optional.of(change);
    }

    private Optional<Command> setDelay(int millis) {
        delay = millis;
        return Optional.of(new Command.Delay(millis));
    }

    private void navigate(Key.Named key, TileGrid grid) {
        int row = opened ? 1 : grid.columns();
        switch (key) {
            case RIGHT, TAB -> selected = (selected + 1) % games;
            case LEFT, BACK_TAB -> selected = (selected + games - 1) % games;
            case DOWN -> selected = selected / row < (games - 1) / row ? Math.min(games - 1, selected + row) : selected;
            case UP -> selected = selected >= row ? selected - row : selected;
            case PAGE_DOWN -> selected = Math.min(games - 1, selected + grid.perPage());
            case PAGE_UP -> selected = Math.max(0, selected - grid.perPage());
            case HOME -> selected = 0;
            case END -> selected = games - 1;
            case ENTER -> opened = !opened;
            case ESCAPE, BACKSPACE -> opened = false;
        }
    }

    private void scrollStandings(Key.Named key) {
        int last = standings().map(table -> table.standings().size() - 1).orElse(0);
        int step = switch (key) {
            case DOWN -> 1;
            case UP -> -1;
            case PAGE_DOWN -> STANDINGS_PAGE;
            case PAGE_UP -> -STANDINGS_PAGE;
            case HOME -> -last;
            case END -> last;
            default -> 0;
        };
        firstStandingsRow = Math.max(0, Math.min(last, firstStandingsRow + step));
        standingsShown = key != Key.Named.ESCAPE;
    }

    public boolean showsStandings() {
        return standingsShown;
    }

    Optional<Standings> standings() {
        return standings.stream().filter(table -> table.rules().equals(rules)).findAny();
    }

    int firstStandingsRow() {
        return firstStandingsRow;
    }

    /** The other readers, while q waits for a yes or a no. */
    int othersToAskAbout() {
        return othersToAskAbout;
    }

    boolean isReadOnly() {
        return role == Role.READ_ONLY;
    }

    public boolean isLeaving() {
        return leaving;
    }

    /** The histories, once the games have been ended. */
    public Optional<Event.End> end() {
        return Optional.ofNullable(end);
    }

    /** The board with this index, counted from zero. */
    Optional<Event.Board> board(int index) {
        return Optional.ofNullable(boards.get(index + 1));
    }

    /** The result of the game on this board, if it has ended. */
    Optional<GameRecord> result(Event.Board board) {
        return Optional.ofNullable(results.get(board.game()))
                .filter(result -> result.round() == board.round())
                .map(Event.Result::record);
    }

    /** The last game to finish on this board, which may be the one that is still shown. */
    Optional<GameRecord> previous(Event.Board board) {
        return Optional.ofNullable(results.get(board.game())).map(Event.Result::record);
    }

    Rules rules() {
        return rules;
    }

    int games() {
        return games;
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

    /** What is wrong with the daemon, if anything. */
    Optional<String> trouble() {
        if (!whyDisconnected.isEmpty()) {
            return Optional.of(whyDisconnected + "; q leaves.");
        }
        return silentSeconds > LONGEST_SILENCE_SECONDS
                ? Optional.of("The daemon has stopped answering. Waiting for it; Ctrl+C leaves.")
                : Optional.empty();
    }

    String message() {
        return message;
    }

    int selected() {
        return selected;
    }

    boolean showsDashboard() {
        return games > 1 && !opened;
    }

    boolean showsPresets() {
        return presetsShown;
    }

    boolean showsHelp() {
        return helpShown;
    }
}
