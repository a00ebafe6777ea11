package kxo.daemon.scheduler;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import kxo.game.Ending;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Thought;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.Player;
import kxo.play.Referee;
import kxo.protocol.BoardLoad;
import kxo.protocol.Event;
import kxo.protocol.Score;
import org.jspecify.annotations.Nullable;

/**
 * One board, on which game follows game. The table keeps the players' score and load, and its {@link Referee} runs the
 * present game. An {@link Extension} makes its extra tables from a subclass.
 */
public class BoardSession {
    private final GameScheduler scheduler;
    private final GameClock clock;

    private Referee referee;
    private Score score = Score.NONE;
    private Event.@Nullable Result previous;
    private boolean closed;

    private final LoadAverage noughtsLoad;
    private final LoadAverage crossesLoad;

    /** How much of the open search's time is in the loads already. */
    private Duration charged = Duration.ZERO;

    /** The {@code step} commands that came while the player was still thinking. */
    private int pendingSteps;

    private long ticksSinceMove;

    /** The table takes its number from the game's board. */
    protected BoardSession(GameScheduler scheduler, GameClock clock, Game game, Player noughts, Player crosses) {
        this.scheduler = scheduler;
        this.clock = clock;
        noughtsLoad = LoadAverage.ofSide(clock.executor().nanoTime());
        crossesLoad = LoadAverage.ofSide(clock.executor().nanoTime());
        referee = new Referee(clock, game, noughts, crosses, this::replied);
    }

    /** Asks the side to move for its move, unless it has been asked already. */
    void ask() {
        if (!referee.isWaiting()) {
            charged = Duration.ZERO;
            referee.ask();
        }
    }

    private void replied(Referee unused) {
        chargeSearch();
        scheduler.advanceIfDue(this);
    }

    /** Whether a tick would bring a move, a forfeit or a new game. */
    public boolean isReady() {
        return !closed && (game().isOver() || referee.isReady());
    }

    /** Takes one tick, for which the table must be ready. Returns whether the board changed; a forfeit doesn't change it. */
    boolean advance() {
        pendingSteps = Math.max(0, pendingSteps - 1);
        ticksSinceMove = 0;
        if (game().isOver()) {
            startNextGame(game().nextFirst());
            return true;
        }
        int plies = game().position().plies();
        referee.step();
        boolean moved = game().position().plies() > plies;
        if (moved) {
            scheduler.statistics().countMove();
        }
        countIfOver();
        return moved;
    }

    private void startNextGame(Mark first) {
        Setup setup = scheduler.setup();
        long round = game().round() + 1;
        Setup.Pairing pairing = setup.pairing(number(), round);
        Game next = setup.settings().start(pairing.names(), setup.lineup().drawn() ? Mark.O : first, number(), round);
        if (next.players().equals(game().players())) {
            referee.switchTo(next);
        } else {
            referee.suspend();
            replaceGame(next, scheduler.player(pairing.noughts()), scheduler.player(pairing.crosses()));
        }
    }

    private void countIfOver() {
        if (game().callOffCause().isPresent()) {
            scheduler.statistics().countCallOff();
        } else if (game().isOver()) {
            previous = result().get();
            score = score.plus(previous.record().result());
            scheduler.statistics().countResult(previous);
        }
    }

    /** Called once a second, so that a long search shows in the loads while it runs. */
    void chargeOpenSearch() {
        if (referee.isWaiting()) {
            chargeSearch();
        }
    }

    private void chargeSearch() {
        Duration taken = referee.timeTaken();
        Duration more = taken.minus(charged);
        if (!more.isNegative()) {
            Mark side = game().position().turn();
            (side == Mark.O ? noughtsLoad : crossesLoad).add(more, now());
            scheduler.statistics().countSearch(game().players().of(side), more);
        }
        charged = taken;
    }

    public final BoardLoad load() {
        return new BoardLoad(noughtsLoad.share(now()), crossesLoad.share(now()));
    }

    private long now() {
        return clock.executor().nanoTime();
    }

    void countTick() {
        ticksSinceMove++;
    }

    long ticksSinceMove() {
        return ticksSinceMove;
    }

    void addPendingStep() {
        pendingSteps++;
    }

    boolean hasPendingStep() {
        return pendingSteps > 0;
    }

    protected final void clearPendingSteps() {
        pendingSteps = 0;
    }

    /** Cancels the search and releases the agents. The position stays, and {@link #ask} carries on from it. */
    void suspend() {
        referee.suspend();
        clearPendingSteps();
    }

    /** Stops this table for good. A tick that is already queued for the table does nothing. */
    protected void close() {
        suspend();
        closed = true;
    }

    /** Returns to an empty board with O to move, as when the daemon starts. */
    void reset() {
        if (game().isOver()
                || !game().position().equals(Position.empty(game().settings().rules(), Mark.O))) {
            startNextGame(Mark.O);
        }
    }

    /** Follows a finished game with this one. The score starts again if the players are different. */
    protected final void replaceGame(Game next, Player noughts, Player crosses) {
        score = next.players().equals(game().players()) ? score : Score.NONE;
        referee = new Referee(clock, next, noughts, crosses, this::replied);
    }

    /** Ends the game now, as a loss for one side. */
    protected final void concede(Mark loser, Ending ending) {
        referee.switchTo(game().concededBy(loser, ending));
        countIfOver();
        scheduler.publishEnding(this);
    }

    /** Ends the game without a result, if it is still going. Only its players are told. */
    public final void callOff(String cause) {
        if (!game().isOver()) {
            referee.switchTo(game().calledOff(cause));
            countIfOver();
        }
    }

    void renumber(int next) {
        referee.renumber(next);
        previous = previous == null ? null : new Event.Result(next, previous.round(), previous.record());
    }

    public final int number() {
        return game().boardNumber();
    }

    public final Game game() {
        return referee.game();
    }

    /**
     * The board as it is now, for any thread to read later. An event lists every move, so a snapshot of a thousand
     * boards makes each event only when that event is sent.
     */
    Supplier<Event.Board> board() {
        int board = number();
        Game game = game();
        Score now = score;
        Map<Mark, Thought> thoughts = thoughtsForWatchers();
        return () -> new Event.Board(
                board, game.round(), game.position(), game.moves(), game.players(), thoughts, now, game.opening());
    }

    /** What watchers are told of each side's latest search. */
    protected Map<Mark, Thought> thoughtsForWatchers() {
        return game().thoughts();
    }

    /** The record of the game as it is now, finished or not. Like {@link #board}, it is made when it is read. */
    Supplier<Event.Result> result() {
        int board = number();
        Game game = game();
        return () -> new Event.Result(board, game.round(), game.record());
    }

    /** The last game that got a result here. */
    Optional<Event.Result> previous() {
        return Optional.ofNullable(previous);
    }

    /** The result or the call-off of the present game, which must be over. */
    Event ending() {
        return game().callOffCause()
                .<Event>map(cause -> new Event.CalledOff(number(), game().round(), cause))
                .orElseGet(() -> previous().orElseThrow());
    }
}
