package kxo.play;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.ai.Answer;
import kxo.game.Ending;
import kxo.game.Mark;
import org.jspecify.annotations.Nullable;

/**
 * Runs one game, in the daemon, in a match or against a person. Each move takes three steps: {@link #ask} gives a
 * {@link Turn} to the player of the side to move, the player's reply arrives later, and {@link #step} plays the reply.
 * The caller sets the pace of the game by choosing when to call {@code step}.
 *
 * <p>Call every method on the thread of the clock's executor. In the daemon, that thread is the tick thread.
 */
public final class Referee {
    private final GameClock clock;
    private final Player playerO;
    private final Player playerX;
    private final Consumer<Referee> onReply;
    private Game game;

    /** A turn is open from the request for a move until the player's reply arrives. */
    private @Nullable Turn openTurn;

    private Turn.@Nullable Timed pendingReply;

    public Referee(GameClock clock, Game game, Player playerO, Player playerX, Consumer<Referee> onReply) {
        this.clock = clock;
        this.game = game;
        this.playerO = playerO;
        this.playerX = playerX;
        this.onReply = onReply;
    }

    public Game game() {
        return game;
    }

    public boolean isWaiting() {
        return openTurn != null;
    }

    public Duration timeTaken() {
        if (openTurn != null) {
            return openTurn.elapsed();
        }
        return pendingReply == null ? Duration.ZERO : pendingReply.time().orElse(Duration.ZERO);
    }

    /** Returns whether {@link #step} has something to play: an opening move or a player's reply. */
    public boolean isReady() {
        return game.inOpening() || pendingReply != null;
    }

    /** Gives a {@link Turn} to the player to move, unless the game is over, a move is ready or a turn is open. */
    public void ask() {
        if (!game.isOver() && !isReady() && openTurn == null) {
            openTurn = new Turn(game, playerToMove(), clock, this::onTurnAnswered);
            clock.listener.asked(game);
            clock.track(openTurn);
            playerToMove().ask(openTurn);
        }
    }

    private void onTurnAnswered(Turn answered, Turn.Timed timed) {
        // A reply to a cancelled turn is ignored.
        if (answered == openTurn) {
            closeTurn();
            pendingReply = timed;
            onReply.accept(this);
        }
    }

    /** Plays the next opening move or the player's reply. Call this method only if {@link #isReady} is true. */
    public void step() {
        Turn.Timed timed = pendingReply;
        pendingReply = null;
        if (timed == null) {
            game = game.afterOpeningMove();
        } else if (timed.reply() instanceof Reply.Move move) {
            play(move.answer(), timed.time());
        } else if (timed.reply() instanceof Reply.Lose loss) {
            lose(loss.ending());
        } else if (timed.reply() instanceof Reply.CallOff callOff) {
            game = game.calledOff(callOff.cause());
        }
        notifyPlayersIfOver();
    }

    private void notifyPlayersIfOver() {
        if (game.isOver()) {
            playerO.gameOver(game, Mark.O);
            playerX.gameOver(game, Mark.X);
        }
    }

    private void play(Answer answer, Optional<Duration> time) {
        try {
            game = time.isPresent() ? game.after(answer, time.get()) : game.after(answer.move());
        } catch (IllegalArgumentException e) {
            lose(Ending.fault("illegal move: " + e.getMessage()));
        }
    }

    private void lose(Ending ending) {
        game = game.concededBy(game.position().turn(), ending);
    }

    /** Plays every move that is ready, and asks for the next move. Used by callers that don't wait for ticks. */
    public void advance() {
        while (isReady()) {
            step();
        }
        ask();
    }

    /** Cancels any open turn and replaces the game, for example with a new game or with the game after an undo. */
    public void switchTo(Game next) {
        if (openTurn != null) {
            closeTurn();
            playerToMove().release();
        }
        pendingReply = null;
        game = next;
        notifyPlayersIfOver();
    }

    public void renumber(int board) {
        game = game.renumbered(board);
        if (openTurn != null) {
            openTurn.renumber(board);
        }
    }

    /** Cancels the open turn and releases both players. The game is unchanged, and {@link #ask} resumes it. */
    public void suspend() {
        closeTurn();
        playerO.release();
        playerX.release();
    }

    private void closeTurn() {
        if (openTurn != null) {
            clock.untrack(openTurn);
            openTurn = null;
        }
    }

    private Player playerToMove() {
        return game.position().turn() == Mark.O ? playerO : playerX;
    }
}
