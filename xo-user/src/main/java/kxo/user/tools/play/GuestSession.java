package kxo.user.tools.play;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import kxo.ai.bot.BotAnswer;
import kxo.ai.bot.Guest;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.play.PeriodicTask;
import kxo.play.ScheduledExecutor;
import kxo.protocol.BotLine;
import kxo.protocol.Event;
import kxo.protocol.Score;
import kxo.user.viewer.terminal.StatusLine;
import kxo.user.viewer.terminal.Style;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A person's seat in a daemon. The daemon is the referee, so this class only keeps the board that it was last sent.
 * A finished game stays on that board until the person asks for the next, and the daemon starts no game meanwhile.
 */
final class GuestSession implements Session {
    static final Set<Action> ACTIONS = EnumSet.of(Action.RESIGN, Action.LEAVE);

    /** After {@link BotAnswer#WAIT}, the daemon seats a guest for no further game until the guest sends this line. */
    private static final String READY = "";

    /** A person who has not moved leaves when a quarter of the time is left, but at most this long before its end. */
    private static final long LEAVING_MARGIN_MILLIS = 5000;

    private static final Duration TIME_CHECK_PERIOD = Duration.ofMillis(100);

    /** What the board shows. */
    private enum Phase {
        /** No game yet: the daemon is looking for an opponent, or that opponent moves first. */
        WAITING,
        /** A game in which the person has yet to move, and which they can leave without a loss. */
        SEATED,
        PLAYING,
        /** The person has resigned out of turn. A resignation is the answer to a turn, so it waits for the next turn. */
        RESIGNING,
        /** A finished game, until the person asks for the next. */
        FINISHED
    }

    private final Consumer<String> answers;
    private final Closeable connection;
    private final String wantedOpponent;
    private final long maxGames;
    private final Consumer<GameRecord> recorder;
    private final TurnClock clock;
    private final PeriodicTask timeChecks;

    private Event.Board board;
    private Mark side = Mark.O;
    private Phase phase = Phase.WAITING;
    private @Nullable GameRecord lastResult;
    private long finishedGames;

    /** The turn that has yet to be answered. While a result is shown, this turn belongs to the next game. */
    private BotLine.@Nullable YourTurn turn;

    private List<String> remarks = List.of();
    private String farewell = "";
    private @Nullable RuntimeException failure;

    /** {@code answers} sends a line over the connection, and {@code recorder} takes each finished game. */
    GuestSession(
            Closeable connection,
            Consumer<String> answers,
            Rules rules,
            String opponent,
            long maxGames,
            Consumer<GameRecord> recorder,
            ScheduledExecutor loop) {
        this.connection = connection;
        this.answers = answers;
        this.maxGames = maxGames;
        this.recorder = recorder;
        boolean unnamed = opponent.isEmpty() || opponent.equalsIgnoreCase(Guest.ANYONE);
        wantedOpponent = unnamed ? "an opponent" : Text.plain(opponent);
        board = new Event.Board(
                1, 1, Position.empty(rules, Mark.O), List.of(), new Players("you", "?"), Map.of(), Score.NONE);
        clock = new TurnClock(loop::nanoTime);
        timeChecks = new PeriodicTask(loop, this::checkTime);
        timeChecks.start(TIME_CHECK_PERIOD);
    }

    void joined(String place) {
        remarks = List.of("You have joined " + place);
    }

    /** The game in progress counts for nobody, and its turn needs no answer. */
    void daemonStopped() {
        turn = null;
        dropGame();
        clock.hold(false);
        remarks = List.of("The daemon has stopped. Waiting for the next.");
    }

    void receive(BotLine line, long arrivedAt) {
        if (line instanceof BotLine.YourTurn asked) {
            turn = asked;
            clock.start(arrivedAt);
            if (phase != Phase.FINISHED) {
                showTurn(asked);
            }
        } else if (line instanceof BotLine.Result over) {
            showResult(over.you(), over.result().round(), over.result().record());
        } else if (line instanceof BotLine.Notice notice) {
            receiveEvent(notice.event());
        }
    }

    private void receiveEvent(Event event) {
        if (event instanceof Event.State state) {
            clock.hold(!state.state().resume());
        } else if (event instanceof Event.CalledOff off) {
            dropGame();
            if (phase == Phase.WAITING) {
                answers.accept(READY);
            }
            remarks = List.of("A game was called off: " + Text.plain(off.reason()) + ".");
        } else if (event instanceof Event.End) {
            end("Somebody has ended the games.");
        }
    }

    private void showTurn(BotLine.YourTurn asked) {
        showGame(asked.position().turn(), asked.opponent(), asked.round());
        showMoves(asked.position(), asked.moves(), board.score());
        if (phase == Phase.WAITING) {
            phase = Phase.SEATED;
        } else if (phase == Phase.RESIGNING) {
            answer(BotAnswer.RESIGN);
        }
    }

    private void showResult(Mark own, long round, GameRecord game) {
        closeTurn();
        showGame(own, game.players().of(own.other()), round);
        showMoves(game.lastPosition(), game.moves(), board.score().plus(game.result()));
        phase = Phase.FINISHED;
        lastResult = game;
        remarks = List.of();
        finishedGames++;
        recorder.accept(game);
    }

    /** The score starts again with a new opponent or a new mark. */
    private void showGame(Mark own, String opponent, long round) {
        Players players = Session.players(own, "you", opponent);
        Score score = own == side && players.equals(board.players()) ? board.score() : Score.NONE;
        side = own;
        board = new Event.Board(1, round, board.position(), board.moves(), players, Map.of(), score);
    }

    private void showMoves(Position position, List<Cell> moves, Score score) {
        board = new Event.Board(1, board.round(), position, moves, board.players(), Map.of(), score);
    }

    /** The game in progress has gone without a result. An earlier game's result stays on the board. */
    private void dropGame() {
        closeTurn();
        if (phase != Phase.FINISHED) {
            phase = Phase.WAITING;
        }
    }

    private boolean hasMoved() {
        return phase == Phase.PLAYING || phase == Phase.RESIGNING;
    }

    /** The daemon expects an answer to every turn, even if the turn's game has gone. */
    private void closeTurn() {
        if (turn != null) {
            turn = null;
            answers.accept(BotAnswer.RESIGN);
        }
    }

    /** Any answer may end the game, so each one asks the daemon to start no other. */
    private void answer(String line) {
        turn = null;
        answers.accept(line + "\n" + BotAnswer.WAIT);
    }

    /** Nobody should lose on time a game that they never began. The daemon calls off the game of a guest who leaves it. */
    private void checkTime() {
        if (turn != null
                && !hasMoved()
                && timeLeft().orElseThrow().toMillis() < Math.min(LEAVING_MARGIN_MILLIS, turn.ms() / 4)) {
            turn = null;
            end("You made no first move in time, so you have left. That game doesn't count.");
            IOUtils.closeQuietly(connection);
        }
    }

    void fail(RuntimeException cause) {
        if (farewell.isEmpty()) {
            failure = cause;
            end(Failure.reason(cause));
        }
    }

    private void end(String cause) {
        farewell = farewell.isEmpty() ? cause : farewell;
    }

    @Override
    public String pageName() {
        return "join";
    }

    @Override
    public Set<Action> actions() {
        return ACTIONS;
    }

    @Override
    public void act(Action action) {
        switch (action) {
            case RESIGN -> resign();
            case NEW_GAME -> showNextGame();
            default -> throw new IllegalArgumentException("a guest can't do that");
        }
    }

    private void resign() {
        if (isPersonsTurn()) {
            answer(BotAnswer.RESIGN);
        } else if (phase == Phase.PLAYING) {
            phase = Phase.RESIGNING;
        }
    }

    private void showNextGame() {
        phase = Phase.WAITING;
        answers.accept(READY);
        showMoves(Position.empty(board.position().rules(), Mark.O), List.of(), board.score());
        if (turn != null) {
            showTurn(turn);
        }
    }

    @Override
    public void play(Cell cell) {
        if (phase == Phase.FINISHED) {
            showNextGame();
        } else if (turn == null) {
            throw new IllegalArgumentException("wait: it is not your turn");
        } else {
            showMoves(board.position().play(cell), Lists.plus(board.moves(), cell), board.score());
            phase = Phase.PLAYING;
            remarks = List.of();
            answer(cell.toString());
        }
    }

    @Override
    public boolean isSeated() {
        return phase != Phase.WAITING;
    }

    @Override
    public Mark side() {
        return side;
    }

    @Override
    public Event.Board board() {
        return board;
    }

    @Override
    public boolean isPersonsTurn() {
        return turn != null && phase != Phase.FINISHED;
    }

    @Override
    public boolean isUnderWay() {
        return hasMoved() && !board.position().outcome().isOver();
    }

    @Override
    public String question(Action action) {
        return action == Action.LEAVE ? "Leaving now counts as a loss. Leave?" : action.question;
    }

    @Override
    public Optional<GameRecord> result() {
        return Optional.ofNullable(lastResult).filter(game -> phase == Phase.FINISHED);
    }

    @Override
    public Optional<StatusLine> status() {
        if (phase == Phase.FINISHED) {
            return Optional.of(new StatusLine(
                    verdictForPerson(result().orElseThrow().result())
                            + " Enter goes on to the next game, and r opens the review",
                    Style.BANNER));
        }
        if (clock.isHeld()) {
            return Optional.of(new StatusLine(
                    "The games are held, and your clock too. Space in a viewer lets them go", Style.BANNER));
        }
        String awaited = hasMoved() ? Text.plain(board.players().of(side.other())) : wantedOpponent;
        return turn == null
                ? Optional.of(new StatusLine("Waiting for " + awaited + "…", Style.FAINT))
                : Optional.empty();
    }

    @Override
    public List<String> remarks() {
        return remarks;
    }

    @Override
    public Optional<Duration> timeLeft() {
        return Optional.ofNullable(turn)
                .map(open -> Duration.ofMillis(open.ms()).minusNanos(clock.nanosSpent()));
    }

    @Override
    public boolean isOver() {
        return !farewell.isEmpty() || finishedGames >= maxGames;
    }

    /** Why the session ended, or what leaving it has cost. Empty if there is nothing to say. */
    String farewell() {
        return farewell.isEmpty() && isUnderWay() ? "You left in mid-game, which counts as a loss." : farewell;
    }

    /** What broke the connection, if anything has. */
    Optional<RuntimeException> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void close() throws IOException {
        timeChecks.stop();
        connection.close();
    }
}
