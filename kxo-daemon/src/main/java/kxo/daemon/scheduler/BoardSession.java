package kxo.daemon.scheduler;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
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
 * One board and its series of games. A {@link Referee} runs the current game, and this class keeps the score and each
 * side's load from game to game. An {@link Extension} may use a subclass. Used only on the tick thread.
 */
public class BoardSession {
    /** With a long delay between ticks, a finished game stays for this many ticks, so that people can see it. */
    private static final int RESULT_TICKS = 4;

    private final Boards boards;
    private final GameClock clock;
    private final LoadAverage noughtsLoad;
    private final LoadAverage crossesLoad;
    private Referee referee;
    private Score score = Score.NONE;
    private Event.@Nullable Result lastResult;
    private boolean closed;
    private long ticksSinceMove;

    /** The part of the running search's time that is already included in the load averages. */
    private Duration accountedTime = Duration.ZERO;

    /** The number of {@code step} commands that are waiting for a player to choose its move. */
    private int pendingSteps;

    @SuppressWarnings("this-escape") // The referee calls back only after a move has been requested.
    protected BoardSession(Boards boards, GameClock clock, Game game, Player noughts, Player crosses) {
        this.boards = boards;
        this.clock = clock;
        noughtsLoad = LoadAverage.ofSide(now());
        crossesLoad = LoadAverage.ofSide(now());
        referee = new Referee(clock, game, noughts, crosses, this::onReply);
    }

    void requestMove() {
        if (!referee.isWaiting()) {
            accountedTime = Duration.ZERO;
            referee.ask();
        }
    }

    private void onReply(Referee unused) {
        accountSearchTime();
        boards.onReply.accept(this);
    }

    /** Returns whether {@link #advance} has something to do: a move, a forfeit or a new game. */
    public boolean isReady() {
        return !closed && (game().isOver() || referee.isReady());
    }

    /** Plays the move that the player has chosen, or starts the next game. Returns whether the position changed. */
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
            boards.statistics().countMove();
        }
        countResultIfOver();
        return moved;
    }

    private void startNextGame(Mark first) {
        Setup setup = boards.setup();
        long round = game().round() + 1;
        Setup.Pairing pairing = setup.pairing(number(), round);
        Game next = setup.settings().start(pairing.names(), setup.lineup().drawn() ? Mark.O : first, number(), round);
        if (next.players().equals(game().players())) {
            referee.switchTo(next);
        } else {
            referee.suspend();
            replaceGame(next, boards.player(pairing.noughts()), boards.player(pairing.crosses()));
        }
    }

    private void countResultIfOver() {
        if (game().callOffCause().isPresent()) {
            boards.statistics().countCallOff();
        } else if (game().isOver()) {
            lastResult = new Event.Result(number(), game().round(), game().record());
            score = score.plus(lastResult.record().result());
            boards.statistics().countResult(lastResult);
        }
    }

    /** Adds the running search's time so far to the load averages, so that a long search shows before it ends. */
    void accountRunningSearch() {
        if (referee.isWaiting()) {
            accountSearchTime();
        }
    }

    private void accountSearchTime() {
        Duration taken = referee.timeTaken();
        Duration added = taken.minus(accountedTime);
        if (!added.isNegative()) {
            Mark side = game().position().turn();
            (side == Mark.O ? noughtsLoad : crossesLoad).add(added, now());
            boards.statistics().countSearch(game().players().of(side), added);
        }
        accountedTime = taken;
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

    boolean isShowingResult() {
        boolean belongsToSetup = number() <= boards.setup().boards();
        return belongsToSetup && game().isOver() && ticksSinceMove < RESULT_TICKS;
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

    /** Cancels the search and releases the agents. {@link #requestMove} later continues from the same position. */
    void suspend() {
        referee.suspend();
        clearPendingSteps();
    }

    /** Stops this board permanently. A move that is already queued for the board is not played. */
    protected void close() {
        suspend();
        closed = true;
    }

    /** Returns to an empty position with O to move, as when the daemon starts. */
    void reset() {
        Position empty = Position.empty(game().settings().rules(), Mark.O);
        if (game().isOver() || !game().position().equals(empty)) {
            startNextGame(Mark.O);
        }
    }

    /** Replaces a finished game with {@code next}. The score returns to zero if the players are different. */
    protected final void replaceGame(Game next, Player noughts, Player crosses) {
        score = next.players().equals(game().players()) ? score : Score.NONE;
        referee = new Referee(clock, next, noughts, crosses, this::onReply);
    }

    /** Ends the game now, as a loss for one side. The caller must publish the result. */
    protected final void concede(Mark loser, Ending ending) {
        referee.switchTo(game().concededBy(loser, ending));
        countResultIfOver();
    }

    /** Ends an unfinished game without a result. The game's players are told, but the watchers are not. */
    public final void callOff(String cause) {
        if (!game().isOver()) {
            referee.switchTo(game().calledOff(cause));
            countResultIfOver();
        }
    }

    void renumber(int next) {
        referee.renumber(next);
        lastResult = lastResult == null ? null : new Event.Result(next, lastResult.round(), lastResult.record());
    }

    public final int number() {
        return game().boardNumber();
    }

    public final Game game() {
        return referee.game();
    }

    Event.Board boardEvent() {
        Game game = game();
        Map<Mark, Thought> thoughts = thoughtsForWatchers();
        return new Event.Board(
                number(), game.round(), game.position(), game.moves(), game.players(), thoughts, score, game.opening());
    }

    /** Returns the details of each side's latest search, to show to watchers. A subclass may hide some details. */
    protected Map<Mark, Thought> thoughtsForWatchers() {
        return game().thoughts();
    }

    Optional<Event.Result> lastResult() {
        return Optional.ofNullable(lastResult);
    }

    /** Call this only when the current game is over. */
    Event gameEndEvent() {
        return game().callOffCause()
                .<Event>map(cause -> new Event.CalledOff(number(), game().round(), cause))
                .orElseGet(() -> lastResult().orElseThrow());
    }
}
