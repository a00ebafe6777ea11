package kxo.daemon.engine;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.game.Ending;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.Referee;
import kxo.protocol.Event;
import kxo.protocol.Score;
import org.jspecify.annotations.Nullable;

/** One board, on which game follows game. The next move is asked for as soon as the last is shown, and waits for its tick. */
final class Table {
    private final GameClock clock;
    private final Statistics statistics;
    private final Consumer<Table> onReply;

    private int number;
    private Seating seating;
    private Referee referee;
    private long round = 1;
    private long seatedAt;

    /** The players have got up, and the last game is left to be looked at. */
    private boolean vacant;

    private Score score = Score.NONE;
    private Event.@Nullable Result previous;

    /** The player whose load includes a turn at this table. */
    private @Nullable String thinking;

    /** Steps that were asked for while the player was still thinking. */
    private int owedSteps;

    Table(int number, Seating seating, Game game, GameClock clock, Statistics statistics, Consumer<Table> onReply) {
        this.number = number;
        this.seating = seating;
        this.clock = clock;
        this.statistics = statistics;
        this.onReply = onReply;
        referee = begin(game);
    }

    private Referee begin(Game game) {
        seatedAt = clock.nanoTime();
        seating.guests().forEach(guest -> guest.sitAt(this));
        return new Referee(
                clock,
                game.labelled(number, round, seating.accounts()),
                seating.noughts(),
                seating.crosses(),
                replied -> {
                    updateLoad();
                    onReply.accept(this);
                });
    }

    /** Starts the next game at a vacant table. */
    void seat(Seating next, Game game) {
        score = next.names().equals(seating.names()) ? score : Score.NONE;
        seating = next;
        vacant = false;
        round++;
        referee = begin(game);
    }

    boolean isForGuests() {
        return !seating.accounts().isEmpty();
    }

    /** Lets the players get up. Nothing more happens here, even if a step is on its way, until others sit down. */
    void vacate() {
        if (!vacant) {
            vacant = true;
            forgiveSteps();
            seating.guests().forEach(guest -> guest.sitAt(null));
        }
    }

    boolean isVacant() {
        return vacant;
    }

    /** How long ago the players sat down. */
    Duration age() {
        return Duration.ofNanos(clock.nanoTime() - seatedAt);
    }

    Mark sideOf(GuestPlayer guest) {
        return seating.noughts() == guest ? Mark.O : Mark.X;
    }

    void renumber(int next) {
        number = next;
        previous = previous == null ? null : new Event.Result(next, previous.round(), previous.record());
    }

    int number() {
        return number;
    }

    Game game() {
        return referee.game();
    }

    TableState state() {
        return new TableState(number, round, game(), score);
    }

    /** The last game to finish here. */
    Optional<Event.Result> previous() {
        return Optional.ofNullable(previous);
    }

    /** How the present game ended, which it must have. */
    Event ending() {
        return game().callOffCause()
                .<Event>map(cause -> new Event.CalledOff(number, round, cause))
                .orElseGet(() -> previous().orElseThrow());
    }

    /** Whether a tick would bring something. */
    boolean isReady() {
        return !vacant && (game().isOver() || referee.isReady());
    }

    void oweStep() {
        owedSteps++;
    }

    boolean owesStep() {
        return owedSteps > 0;
    }

    void forgiveSteps() {
        owedSteps = 0;
    }

    /** Asks for the next move, if one is needed. */
    void ask() {
        referee.ask();
        updateLoad();
    }

    /** Calls off the turn and lets the agents go. The position stays. */
    void suspend() {
        referee.suspend();
        updateLoad();
        forgiveSteps();
    }

    private void updateLoad() {
        if (thinking != null) {
            statistics.searchesChanged(thinking, -1);
        }
        thinking = referee.isWaiting() ? game().players().of(game().position().turn()) : null;
        if (thinking != null) {
            statistics.searchesChanged(thinking, 1);
        }
    }

    /** Makes the board stand as it does when the daemon starts. */
    void reset() {
        if (game().isOver()
                || !game().position().equals(Position.empty(game().settings().rules(), Mark.O))) {
            startNext(Mark.O);
        }
    }

    private void startNext(Mark first) {
        referee.switchTo(game().settings().start(game().players(), first, number, ++round));
    }

    /** Takes one tick, which {@link #isReady} must allow. Returns whether the board changed, as a forfeit leaves it as it is. */
    boolean advance() {
        owedSteps = Math.max(0, owedSteps - 1);
        if (game().isOver()) {
            startNext(game().nextFirst());
            return true;
        }
        int plies = game().position().plies();
        referee.step();
        boolean moved = game().position().plies() > plies;
        if (moved) {
            statistics.moved();
        }
        countIfOver();
        return moved;
    }

    /** Ends a game against a guest who has left. */
    void concede(Mark side) {
        referee.switchTo(game().concededBy(side, Ending.fault("left the game")));
        updateLoad();
        countIfOver();
    }

    /** Ends a guest's game, if it is still going, as one that never was. */
    void withdraw(String cause) {
        if (isForGuests() && !game().isOver()) {
            referee.switchTo(game().calledOff(cause));
            updateLoad();
        }
    }

    private void countIfOver() {
        if (game().callOffCause().isPresent()) {
            statistics.countCallOff();
        } else if (game().isOver()) {
            previous = state().result();
            score = score.plus(previous.record().result());
            statistics.add(previous);
        }
    }
}
