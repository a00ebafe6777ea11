package kxo.daemon.engine;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Thought;
import kxo.play.Game;
import kxo.play.GameSettings;
import kxo.play.Reply;
import kxo.play.Seat;
import kxo.protocol.Event;
import kxo.protocol.Score;
import org.jspecify.annotations.Nullable;

/** One board, on which game follows game. The next move is searched as soon as the last is shown, and then waits for its tick. */
final class Table {
    /** What a table needs from around it. */
    record Room(GameSettings settings, Owner owner, Workers workers, Ledger ledger, Consumer<Table> onReply) {}

    private final int number;
    private final Room room;
    private final Seat noughts;
    private final Seat crosses;
    private final Map<Mark, Thought> thoughts = new EnumMap<>(Mark.class);
    private Game game;
    private long round = 1;
    private Score score = Score.NONE;
    private Event.@Nullable Result previous;
    private @Nullable Search search;
    private @Nullable Reply reply;

    /** Steps that were asked for while the agent was still thinking. */
    private int owedSteps;

    Table(int number, Lineup<AgentFactory> lineup, Room room) {
        this.number = number;
        this.room = room;
        noughts = new Seat(lineup.agent(number - 1, Mark.O));
        crosses = new Seat(lineup.agent(number - 1, Mark.X));
        game = room.settings().start(new Players(noughts.name(), crosses.name()), Mark.O, number, round);
    }

    int number() {
        return number;
    }

    Game game() {
        return game;
    }

    private Seat seatToMove() {
        return game.position().turn() == Mark.O ? noughts : crosses;
    }

    /** Whether a tick would bring something. */
    boolean isReady() {
        return game.isOver() || game.inOpening() || reply != null;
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

    /** Starts the search for the next move, if one is needed. */
    void think() {
        if (!isReady() && search == null) {
            Agent agent = seatToMove().agent();
            room.ledger().searchesChanged(seatToMove().name(), 1);
            search = new Search(
                    room.owner(), room.workers(), agent, game, room.settings().limitFor(agent), this::replied);
        }
    }

    private void replied(Search source, Reply answer) {
        if (source == search) {
            forgetSearch();
            reply = answer;
            room.onReply().accept(this);
        }
    }

    private void forgetSearch() {
        search = null;
        room.ledger().searchesChanged(seatToMove().name(), -1);
    }

    void checkTimeout() {
        Search running = search;
        if (running != null) {
            running.timeout().ifPresent(forfeit -> {
                running.cancel();
                replied(running, forfeit);
            });
        }
    }

    /** Calls off the search and lets the agents go. The position stays. */
    void rest() {
        if (search != null) {
            search.cancel();
            forgetSearch();
        }
        owedSteps = 0;
        noughts.close();
        crosses.close();
    }

    /** Whether the board stands as it does when the daemon starts. */
    boolean isFresh() {
        return !game.isOver()
                && game.position().equals(Position.empty(room.settings().rules(), Mark.O));
    }

    /** Drops the game in progress for a new one. */
    void restart(Mark first) {
        reply = null;
        thoughts.clear();
        game = room.settings().start(game.players(), first, number, ++round);
    }

    /** Takes one tick, which {@link #isReady} must allow. Returns whether the board changed, as a forfeit leaves it as it is. */
    boolean advance() {
        owedSteps = Math.max(0, owedSteps - 1);
        if (game.isOver()) {
            restart(game.nextFirst());
            return true;
        }
        boolean moved = true;
        if (reply == null) {
            game.playOpeningMove();
        } else {
            moved = accept(reply);
            reply = null;
        }
        if (moved) {
            room.ledger().moved();
        }
        if (game.isOver()) {
            previous = result();
            score = score.plus(previous.record().result());
            room.ledger().finished(previous);
        }
        return moved;
    }

    private boolean accept(Reply answer) {
        Mark side = game.position().turn();
        Seat seat = seatToMove();
        if (!game.accept(answer)) {
            seat.close();
            return false;
        }
        if (answer instanceof Reply.Move move) {
            thoughts.put(side, move.thought(thoughts.get(side)));
        }
        return true;
    }

    Event.Board board() {
        return new Event.Board(
                number, round, game.position(), game.moves(), game.players(), Map.copyOf(thoughts), score);
    }

    /** The present game, finished or not. */
    Event.Result result() {
        return new Event.Result(number, round, game.record());
    }

    Optional<Event.Result> previous() {
        return Optional.ofNullable(previous);
    }
}
