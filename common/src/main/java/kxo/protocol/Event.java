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

/** One line of the stream that a watcher receives. A kind that the client doesn't know becomes an {@link Other}. */
public sealed interface Event {
    /**
     * The first event of the stream, which is followed by a {@link Board} for each board. A new snapshot is sent when a
     * watcher has missed events, and when the set of boards changes.
     *
     * @param games the number of boards
     * @param previous the last finished game of each board that has one
     * @param guestGames the number of boards on which guests play. These boards come after the daemon's own boards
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
     * The current state of one board's game.
     *
     * @param game the board's number, from 1
     * @param round the number of this game on its board, from 1
     * @param thoughts the latest search of each side that has searched in this game
     * @param opening the number of first moves that were random or from a book, and so not chosen by the players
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

        /** Returns the side that made the first move. */
        public Mark first() {
            return position.turn().after(moves.size());
        }
    }

    /** The result of a finished game. Inside an {@link End} event, it may instead hold an unfinished game. */
    record Result(int game, long round, @JsonUnwrapped GameRecord record) implements Event {}

    /** A game has ended without a result, for a reason that is neither player's fault. */
    record CalledOff(int game, long round, String reason) implements Event {}

    /** The daemon's {@link Flags} or the delay between ticks have changed. */
    record State(Flags state, int delay) implements Event {}

    record Stats(List<AgentStats> agents) implements Event {}

    /** How much of the recent time the players of each board have spent searching, in board order. */
    record Load(List<BoardLoad> boards) implements Event {}

    /**
     * The progress of a learning agent.
     *
     * @param positions the number of positions for which the agent has learned a value
     * @param games the number of games that the agent has finished against other players
     * @param scores the learning curve: the agent's mean score in each equal-sized batch of games, oldest first
     */
    record Learning(
            String agent,
            int positions,
            long games,
            @Decimals(3) List<Double> scores) implements Event {}

    /** A client has ended the games. This is the last event of the stream. */
    record End(List<Result> finished, List<Result> playing) implements Event {}

    record Other(String kind) implements Event {}
}
