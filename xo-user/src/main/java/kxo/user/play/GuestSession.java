package kxo.user.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import kxo.ai.bot.BotAnswer;
import kxo.ai.bot.Guest;
import kxo.base.Lists;
import kxo.base.RunningClock;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.protocol.BotLine;
import kxo.protocol.Event;
import kxo.protocol.Score;
import kxo.user.screen.GamePage;
import kxo.user.screen.ScreenBars.Notice;
import kxo.user.screen.Style;
import org.jspecify.annotations.Nullable;

/** A person's games in a daemon, which is the referee. A finished game stays on the screen until they ask for the next. */
final class GuestSession implements Session {
    static final Set<Action> ACTIONS = EnumSet.of(Action.RESIGN, Action.QUIT);
    private static final Duration LAST_CALL = Duration.ofSeconds(1);

    private final String awaited;
    private final long maxGames;
    private final Consumer<String> answers;
    private final RunningClock clock;
    private final List<GameRecord> finished = new ArrayList<>();

    private Position position;
    private List<Cell> moves = List.of();
    private Mark side = Mark.O;
    private String opponent;
    private long round = 1;
    private Score score = Score.NONE;

    /** The game that is shown, if it is over. */
    private @Nullable GameRecord result;

    /** The turn that has yet to be answered. While a result is shown, it belongs to the next game. */
    private BotLine.@Nullable YourTurn turn;

    private long askedAt;
    private boolean hasMoved;
    private boolean resigning;
    private boolean held;
    private List<String> remarks = List.of();
    private String farewell = "";

    /** {@code awaited} is the opponent that was named, and {@code answers} sends a line to the daemon. */
    GuestSession(Rules rules, String awaited, long maxGames, Consumer<String> answers, LongSupplier nanoClock) {
        this.awaited =
                awaited.isEmpty() || awaited.equalsIgnoreCase(Guest.ANYONE) ? "an opponent" : Text.plain(awaited);
        this.maxGames = maxGames;
        this.answers = answers;
        clock = new RunningClock(nanoClock);
        position = Position.empty(rules, Mark.O);
        opponent = "?";
    }

    void receive(BotLine line) {
        if (line instanceof BotLine.YourTurn asked) {
            turn = asked;
            askedAt = clock.nanoTime();
            if (result == null) {
                show(asked);
            }
        } else if (line instanceof BotLine.Result over) {
            show(over);
        } else if (line instanceof BotLine.Notice notice) {
            receive(notice.event());
        }
    }

    private void receive(Event event) {
        if (event instanceof Event.State state) {
            held = !state.state().resume();
            clock.hold(held);
        } else if (event instanceof Event.CalledOff off) {
            closeGame();
            remarks = List.of("A game was called off: " + Text.plain(off.reason()) + ".");
        } else if (event instanceof Event.End) {
            end("Somebody has ended the games.");
        }
    }

    private void show(BotLine.YourTurn asked) {
        meet(asked.position().turn(), asked.opponent(), asked.round());
        position = asked.position();
        moves = asked.moves();
        if (resigning) {
            answer(BotAnswer.RESIGN);
        }
    }

    private void show(BotLine.Result over) {
        GameRecord game = over.result().record();
        closeGame();
        meet(over.you(), game.players().of(over.you().other()), over.result().round());
        finished.add(game);
        result = game;
        moves = game.moves();
        position = game.lastPosition();
        score = score.plus(game.result());
        remarks = List.of();
    }

    private void meet(Mark own, String other, long number) {
        score = own == side && other.equals(opponent) ? score : Score.NONE;
        side = own;
        opponent = other;
        round = number;
    }

    /** Every turn takes an answer, even if its game has gone. */
    private void closeGame() {
        if (turn != null) {
            answer(BotAnswer.RESIGN);
        }
        hasMoved = false;
        resigning = false;
    }

    private void answer(String line) {
        turn = null;
        answers.accept(line);
    }

    /** To be called each {@link RunningClock#PERIOD}. Nobody should lose on time a game that they never saw. */
    void tick() {
        if (timeLeft().filter(left -> left.compareTo(LAST_CALL) < 0).isPresent() && result != null) {
            end("You didn't go on in time, so you have left without playing the next game.");
        }
    }

    private Optional<Duration> timeLeft() {
        long spent = clock.nanoTime() - askedAt;
        return Optional.ofNullable(turn)
                .map(open -> Duration.ofMillis(open.ms()).minusNanos(spent));
    }

    /** The connection is over, for this reason. */
    void end(String cause) {
        farewell = farewell.isEmpty() ? cause : farewell;
    }

    @Override
    public Set<Action> actions() {
        return ACTIONS;
    }

    /** A resignation is an answer, so out of turn it waits for the next one. */
    @Override
    public void act(Action action) {
        resigning = result == null && (hasMoved || turn != null);
        if (resigning && turn != null) {
            answer(BotAnswer.RESIGN);
        }
    }

    @Override
    public void play(Cell cell) {
        if (result != null) {
            goOn(result.rules());
        } else if (turn == null) {
            throw new IllegalArgumentException("wait: it is not your turn");
        } else {
            position = position.play(cell);
            moves = Lists.plus(moves, cell);
            hasMoved = true;
            remarks = List.of();
            answer(cell.toString());
        }
    }

    private void goOn(Rules rules) {
        result = null;
        position = Position.empty(rules, Mark.O);
        moves = List.of();
        if (turn != null) {
            show(turn);
        }
    }

    @Override
    public Rules rules() {
        return position.rules();
    }

    @Override
    public Mark side() {
        return side;
    }

    @Override
    public boolean isUnderWay() {
        return hasMoved;
    }

    @Override
    public Optional<GameRecord> finishedGame() {
        return Optional.ofNullable(result);
    }

    @Override
    public Optional<Notice> status() {
        if (result != null) {
            return Optional.of(new Notice(
                    PlayTerms.verdict(result.result()) + " Enter goes on to the next game, and w shows why",
                    Style.BANNER));
        }
        if (held) {
            return Optional.of(new Notice("somebody has held the games, and your clock with them", Style.BANNER));
        }
        return turn == null
                ? Optional.of(
                        new Notice("Waiting for " + (hasMoved ? Text.plain(opponent) : awaited) + "…", Style.FAINT))
                : Optional.empty();
    }

    @Override
    public List<String> corner() {
        return timeLeft().stream()
                .map(left -> Math.max(0, left.toSeconds()) + " s left")
                .toList();
    }

    @Override
    public GamePage page(Cell cursor) {
        Players players = side == Mark.O ? new Players("you", opponent) : new Players(opponent, "you");
        return new GamePage(
                new Event.Board(1, round, position, moves, players, Map.of(), score),
                Optional.ofNullable(result),
                Optional.empty(),
                result == null ? Optional.of(cursor) : Optional.empty(),
                Map.of(),
                Optional.empty(),
                remarks);
    }

    @Override
    public boolean isOver() {
        return !farewell.isEmpty() || finished.size() >= maxGames;
    }

    List<GameRecord> finished() {
        return finished;
    }

    /** Why it ended, if not by the person's wish. */
    String farewell() {
        return farewell;
    }
}
