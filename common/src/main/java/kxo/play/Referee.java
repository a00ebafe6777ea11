package kxo.play;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.ai.Answer;
import kxo.game.Ending;
import kxo.game.Mark;
import org.jspecify.annotations.Nullable;

/**
 * Runs one game, in the daemon, in a match or against a person. The referee asks the side to move, and checks the
 * reply. A reply is not played until {@link #step} is called, so the caller sets the pace. Call every method on the
 * tick thread.
 */
public final class Referee {
    private final GameClock clock;
    private final Player noughts;
    private final Player crosses;
    private final Consumer<Referee> onReply;
    private Game game;
    private @Nullable Turn turn;
    private Turn.@Nullable Timed reply;

    /** {@code onReply} is run each time that a player's reply has come. */
    public Referee(GameClock clock, Game game, Player noughts, Player crosses, Consumer<Referee> onReply) {
        this.clock = clock;
        this.game = game;
        this.noughts = noughts;
        this.crosses = crosses;
        this.onReply = onReply;
    }

    public Game game() {
        return game;
    }

    /** Whether the side to move has been asked, and has not replied. */
    public boolean isWaiting() {
        return turn != null;
    }

    /** The time that the side to move has taken so far, or took over the reply that waits. */
    public Duration timeTaken() {
        if (turn != null) {
            return turn.elapsed();
        }
        return reply == null ? Duration.ZERO : reply.time().orElse(Duration.ZERO);
    }

    /** Whether {@link #step} has something to play. */
    public boolean isReady() {
        return game.inOpening() || reply != null;
    }

    /** Asks the side to move, unless it has been asked already, a move is ready, or the game is over. */
    public void ask() {
        if (!game.isOver() && !isReady() && turn == null) {
            turn = new Turn(game, playerToMove(), clock, this::receive);
            clock.listener().asked(game);
            clock.track(turn);
            playerToMove().ask(turn);
        }
    }

    private void receive(Turn answered, Turn.Timed answer) {
        if (answered == turn) {
            closeTurn();
            reply = answer;
            onReply.accept(this);
        }
    }

    /** Plays a move of the opening, or the reply that has come. */
    public void step() {
        Turn.Timed answer = reply;
        reply = null;
        if (answer == null) {
            game = game.afterOpeningMove();
        } else if (answer.reply() instanceof Reply.Move move) {
            play(move.answer(), answer.time());
        } else if (answer.reply() instanceof Reply.Lose loss) {
            lose(loss.ending());
        } else if (answer.reply() instanceof Reply.CallOff callOff) {
            game = game.calledOff(callOff.cause());
        }
        announceIfOver();
    }

    private void announceIfOver() {
        if (game.isOver()) {
            noughts.gameOver(game, Mark.O);
            crosses.gameOver(game, Mark.X);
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

    /** Plays all that is ready and asks for more, for a game that waits for no tick. */
    public void advance() {
        while (isReady()) {
            step();
        }
        ask();
    }

    /** Goes on with another game between the same players, or another state of this one. Any open turn is called off. */
    public void switchTo(Game next) {
        if (turn != null) {
            closeTurn();
            playerToMove().release();
        }
        reply = null;
        game = next;
        announceIfOver();
    }

    /** Moves the game, with its open turn, to another board. */
    public void renumber(int board) {
        game = game.renumbered(board);
        if (turn != null) {
            turn.renumber(board);
        }
    }

    /** Calls off the open turn, if any, and releases both players. The game stays as it is, and can go on. */
    public void suspend() {
        closeTurn();
        noughts.release();
        crosses.release();
    }

    private void closeTurn() {
        if (turn != null) {
            clock.untrack(turn);
            turn = null;
        }
    }

    private Player playerToMove() {
        return game.position().turn() == Mark.O ? noughts : crosses;
    }
}
