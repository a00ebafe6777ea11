package kxo.user.mode;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Executor;
import kxo.ai.Agent;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.play.Game;
import kxo.play.Reply;
import kxo.play.Review;
import kxo.play.Seat;
import kxo.protocol.Event;
import kxo.protocol.Score;
import kxo.user.arena.Thinker;
import kxo.user.view.Figures;
import kxo.user.view.GamePage;
import org.jspecify.annotations.Nullable;

/** A series of games between a person and an agent. The agent, hints and reviews all run in the background. */
final class Duel implements AutoCloseable {
    private final Errand opponent;
    private final Errand adviser;
    private final Thinker thinker;
    private final Map<Mark, Thought> thoughts = new EnumMap<>(Mark.class);
    private Challenge challenge;
    private Seat seat;
    private Game game;
    private long round = 1;
    private Score earlierScore = Score.NONE;
    private @Nullable Cell hint;
    private List<String> remarks = List.of();

    Duel(Challenge challenge, Executor background, Executor loop) {
        this.challenge = challenge;
        opponent = new Errand(background, loop);
        adviser = new Errand(background, loop);
        thinker = new Thinker(challenge.settings());
        seat = new Seat(challenge.opponent());
        game = challenge.start(round);
        proceed();
    }

    Challenge challenge() {
        return challenge;
    }

    Game game() {
        return game;
    }

    boolean isThinking() {
        return opponent.isRunning();
    }

    /** Plays the person's move, or refuses it with the cause. */
    void play(Cell cell) {
        if (game.isOver() || game.position().turn() != challenge.side()) {
            throw new IllegalArgumentException(
                    game.isOver()
                            ? "the game is over"
                            : "wait: it is " + game.position().turn() + "'s turn");
        }
        game.play(cell);
        proceed();
    }

    /** Takes back the person's last move, and the answer to it. */
    void undo() {
        int plies = game.moves().size() - 1;
        if (sideAt(plies) != challenge.side()) {
            plies--;
        }
        if (plies < challenge.settings().opening()) {
            throw new IllegalArgumentException("there is no move of yours to take back");
        }
        stopThinking();
        game.rewind(plies);
        thoughts.clear();
        proceed();
    }

    private Mark sideAt(int ply) {
        return ply % 2 == 0 ? challenge.first() : challenge.first().other();
    }

    void resign() {
        if (!game.isOver()) {
            stopThinking();
            game.concede(challenge.side(), "resigns");
            proceed();
        }
    }

    void askForHint() {
        if (game.isOver() || isThinking()) {
            throw new IllegalArgumentException("a hint needs it to be your turn");
        }
        Position position = game.position();
        long seed = game.moveSeed();
        Agent best =
                Level.PERFECT.agent(position.rules()).prepare(position.rules()).create();
        remarks = List.of("Looking for a hint...");
        adviser.start(() -> best.choose(position, seed), answer -> {
            hint = answer.move();
            remarks = List.of("Hint: " + answer.move() + " (" + Figures.outlook(answer.value(), answer.estimate())
                    + " with best play).");
        });
    }

    /** Starts the next game, on these terms. */
    void restart(Challenge terms) {
        stopThinking();
        seat.close();
        earlierScore =
                terms.side() == challenge.side() && terms.level().equals(challenge.level()) ? score() : Score.NONE;
        challenge = terms;
        seat = new Seat(terms.opponent());
        game = terms.start(++round);
        thoughts.clear();
        proceed();
    }

    private void stopThinking() {
        if (isThinking()) {
            opponent.cancel();
            seat.close();
        }
    }

    private void proceed() {
        adviser.cancel();
        hint = null;
        remarks = List.of();
        if (game.isOver()) {
            GameRecord record = game.record();
            challenge.recorder().accept(record);
            adviser.start(() -> Review.of(record), mistakes -> remarks = turningPoint(record, mistakes));
        } else if (game.position().turn() != challenge.side()) {
            Agent agent = seat.agent();
            Position position = game.position();
            long seed = game.moveSeed();
            opponent.start(() -> thinker.ask(agent, position, seed), this::answered);
        }
    }

    private void answered(Reply reply) {
        Mark side = game.position().turn();
        if (game.accept(reply) && reply instanceof Reply.Move move) {
            thoughts.put(side, move.thought(thoughts.get(side)));
        }
        proceed();
    }

    /** The loser's last proven mistake or, after a draw, the person's. */
    private List<String> turningPoint(GameRecord record, List<Review.Mistake> mistakes) {
        Optional<Mark> loser = record.result().winner().map(Mark::other);
        return mistakes.stream()
                .filter(mistake -> mistake.side() == loser.orElse(challenge.side())
                        && (loser.isEmpty() || mistake.after() == Value.LOSS))
                .reduce((earlier, later) -> later)
                .map(mistake -> List.of(
                        (loser.isPresent() ? "Where it was lost: " : "A missed win: ") + mistake.describe() + "."))
                .orElse(List.of());
    }

    private Score score() {
        return game.isOver() ? earlierScore.plus(game.record().result()) : earlierScore;
    }

    GamePage page(Cell cursor) {
        String name = challenge.level().map(Level::toString).orElse(seat.name());
        Players players = challenge.side() == Mark.O ? new Players("you", name) : new Players(name, "you");
        // The agent's opinion would give the game away, so only its time is shown until the end.
        Map<Mark, Thought> shown = new EnumMap<>(thoughts);
        if (!game.isOver()) {
            shown.replaceAll((side, thought) -> new Thought(
                    thought.millis(),
                    thought.nodes(),
                    Value.UNKNOWN,
                    OptionalDouble.empty(),
                    thought.totalMillis(),
                    thought.note()));
        }
        return new GamePage(
                new Event.Board(1, round, game.position(), game.moves(), players, shown, score()),
                game.isOver() ? Optional.of(game.record()) : Optional.empty(),
                Optional.empty(),
                game.isOver() ? Optional.empty() : Optional.of(cursor),
                Optional.ofNullable(hint),
                remarks);
    }

    @Override
    public void close() {
        opponent.cancel();
        adviser.cancel();
        thinker.close();
        seat.close();
    }
}
