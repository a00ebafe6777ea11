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
 * The user's games as a guest in a daemon. The daemon enforces the rules, and this class keeps a copy of the current
 * game. A finished game stays on the screen until the user asks for the next game. All methods run on the UI thread.
 */
final class GuestSession implements Session {
    static final Set<Action> ACTIONS = EnumSet.of(Action.RESIGN, Action.LEAVE);

    /** The empty line that tells the daemon that the user is ready for the next game. */
    private static final String READY = "";

    /** To avoid a loss on time, a user who hasn't moved yet is disconnected with at most this much time left. */
    private static final long LEAVING_MARGIN_MILLIS = 5000;

    private static final Duration TIME_CHECK_PERIOD = Duration.ofMillis(100);

    private enum Phase {
        /** The daemon is looking for an opponent, or the opponent is making the first move. */
        WAITING,
        /** The game has started, but the user has not moved yet and can still leave without a loss. */
        BEFORE_FIRST_MOVE,
        PLAYING,
        /** The user resigned during the opponent's turn. The protocol allows resigning only on the user's next turn. */
        RESIGNING,
        /** The game is over, and stays on the screen until the user asks for the next game. */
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

    /** The daemon's unanswered request for a move, or null. While a result is shown, this is for the next game. */
    private BotLine.@Nullable YourTurn turn;

    private List<String> remarks = List.of();
    private String exitMessage = "";
    private @Nullable RuntimeException failure;

    /** {@code answers} sends a line to the daemon, and {@code recorder} receives each finished game. */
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
        wantedOpponent = unnamed ? "an opponent" : Text.escape(opponent);
        board = new Event.Board(
                1, 1, Position.empty(rules, Mark.O), List.of(), new Players("you", "?"), Map.of(), Score.NONE);
        clock = new TurnClock(loop::nanoTime);
        timeChecks = new PeriodicTask(loop, this::checkTime);
        timeChecks.start(TIME_CHECK_PERIOD);
    }

    void joined(String socketPath) {
        remarks = List.of("You have joined " + socketPath);
    }

    void daemonStopped() {
        turn = null;
        dropGame();
        clock.hold(false);
        remarks = List.of("The daemon has stopped. Waiting for it to restart.");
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
            remarks = List.of("A game was called off: " + Text.escape(off.reason()) + ".");
        } else if (event instanceof Event.End) {
            end("Somebody has ended the games.");
        }
    }

    private void showTurn(BotLine.YourTurn asked) {
        showGame(asked.position().turn(), asked.opponent(), asked.round());
        showMoves(asked.position(), asked.moves(), board.score());
        if (phase == Phase.WAITING) {
            phase = Phase.BEFORE_FIRST_MOVE;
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

    private void showGame(Mark own, String opponent, long round) {
        Players players = Session.players(own, "you", opponent);
        Score score = own == side && players.equals(board.players()) ? board.score() : Score.NONE;
        side = own;
        board = new Event.Board(1, round, board.position(), board.moves(), players, Map.of(), score);
    }

    private void showMoves(Position position, List<Cell> moves, Score score) {
        board = new Event.Board(1, board.round(), position, moves, board.players(), Map.of(), score);
    }

    /** Discards a game that ended without a result, and keeps showing any earlier game's result. */
    private void dropGame() {
        closeTurn();
        if (phase != Phase.FINISHED) {
            phase = Phase.WAITING;
        }
    }

    private boolean hasMoved() {
        return phase == Phase.PLAYING || phase == Phase.RESIGNING;
    }

    /** Answers an open request for a move with "resign". The daemon expects an answer even if the game has ended. */
    private void closeTurn() {
        if (turn != null) {
            turn = null;
            answers.accept(BotAnswer.RESIGN);
        }
    }

    private void answer(String line) {
        turn = null;
        // Send WAIT with every answer, so that the daemon starts no new game until the user has seen the result.
        answers.accept(line + "\n" + BotAnswer.WAIT);
    }

    /** Disconnects if the time for the user's first move has almost run out, because a timeout would be a loss. */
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
        if (exitMessage.isEmpty()) {
            failure = cause;
            end(Failure.reason(cause));
        }
    }

    private void end(String cause) {
        exitMessage = exitMessage.isEmpty() ? cause : exitMessage;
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
        if (isUsersTurn()) {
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
    public boolean hasGame() {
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
    public boolean isUsersTurn() {
        return turn != null && phase != Phase.FINISHED;
    }

    @Override
    public boolean isInProgress() {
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
            String next = " Enter goes on to the next game, and r opens the review";
            return result().map(game -> new StatusLine(resultMessageForUser(game.result()) + next, Style.BANNER));
        }
        if (clock.isHeld()) {
            String held = "The games and your clock are held. Space in a viewer resumes them";
            return Optional.of(new StatusLine(held, Style.BANNER));
        }
        String awaited = hasMoved() ? Text.escape(board.players().of(side.other())) : wantedOpponent;
        StatusLine waiting = new StatusLine("Waiting for " + awaited + "…", Style.FAINT);
        return turn == null ? Optional.of(waiting) : Optional.empty();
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
        return !exitMessage.isEmpty() || finishedGames >= maxGames;
    }

    /** Returns the message to print on exit: why the session ended, or that leaving counted as a loss. May be empty. */
    String exitMessage() {
        return exitMessage.isEmpty() && isInProgress() ? "You left in mid-game, which counts as a loss." : exitMessage;
    }

    void throwIfFailed() {
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public void close() throws IOException {
        timeChecks.stop();
        connection.close();
    }
}
