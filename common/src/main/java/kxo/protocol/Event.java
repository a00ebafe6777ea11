package kxo.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Thought;
import kxo.json.Decimals;
import kxo.json.Omissible;

/** A line that a watcher receives. Later versions may add kinds, which an older client sees as {@link Other}. */
public sealed interface Event {
    /**
     * Starts the stream, and starts it afresh for a watcher that fell behind. A {@link Board} for each game follows.
     *
     * @param previous the last finished game of each board, where there is such a game
     * @param guestGames how many of the boards belong to guests. Those are the last boards
     */
    @JsonPropertyOrder("protocol")
    record Snapshot(
            Rules rules,
            int games,
            Flags state,
            int delay,
            List<AgentStats> agents,
            List<Result> previous,
            @Omissible int guestGames)
            implements Event {

        @JsonProperty(access = JsonProperty.Access.READ_ONLY)
        int protocol() {
            return EventJson.VERSION;
        }
    }

    /**
     * A whole game as it stands.
     *
     * @param game the board's number, from 1
     * @param round the number of this game on its board, from 1
     * @param thoughts the latest search of each side that has searched in this game
     * @param opening how many moves at the start are random or from a book, and so not chosen by the players
     */
    record Board(
            int game,
            long round,
            Position position,
            List<Cell> moves,
            @JsonProperty("agents") Players players,
            @JsonProperty("search") Map<Mark, Thought> thoughts,
            Score score,
            @Omissible int opening)
            implements Event {
        public Board(
                int game,
                long round,
                Position position,
                List<Cell> moves,
                Players players,
                Map<Mark, Thought> thoughts,
                Score score) {
            this(game, round, position, moves, players, thoughts, score, 0);
        }

        /** The side that started. */
        public Mark first() {
            return position.turn().after(moves.size());
        }
    }

    /** A game has ended, on the board or by forfeit. A history also uses this for a game that is still in progress. */
    record Result(int game, long round, @JsonUnwrapped GameRecord record) implements Event {}

    /** A game has ended without a result, through no act of a player's. The next round follows. */
    record CalledOff(int game, long round, String reason) implements Event {}

    /** The flags or the tick have changed. */
    record State(Flags state, int delay) implements Event {}

    record Stats(List<AgentStats> agents) implements Event {}

    /** The load of each board, in order. */
    record Load(List<BoardLoad> boards) implements Event {}

    /**
     * How an agent that learns is getting on.
     *
     * @param positions how many positions it has a value for
     * @param games how many games it has finished against other players
     * @param scores its share of the points in equal stretches of those games, oldest first
     */
    record Learning(
            String agent,
            int positions,
            long games,
            @Decimals(3) List<Double> scores) implements Event {}

    /** The games have been ended, and the stream ends too. */
    record End(List<Result> finished, List<Result> playing) implements Event {}

    record Other(String kind) implements Event {}
}
