package kxo.user.viewer;

import java.time.Duration;
import java.time.LocalTime;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import kxo.ai.Answer;
import kxo.ai.RandomAgent;
import kxo.base.Rng;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Openings;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.play.Game;
import kxo.play.GameSettings;
import kxo.play.ManualExecutor;
import kxo.protocol.AgentStats;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.Score;
import kxo.user.ViewerWiring;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.PageStack;

/** Models of games in progress, made of seeded random moves. */
public final class Scenes {
    public static final LocalTime TIME = LocalTime.of(9, 5, 7);

    private static final Players PLAYERS = new Players("mcts", "negamax:time=200ms");

    private Scenes() {}

    static ViewerModel viewer() {
        return viewer(new ManualExecutor());
    }

    /** Its background work is done at once, and the results wait for the clock. */
    static ViewerModel viewer(ManualExecutor clock) {
        PageStack pages = new PageStack(clock, () -> Runnable::run);
        ViewerModel model = new ViewerModel(ViewerWiring.keys(), new FakeDaemon(), pages);
        pages.push(new ViewerPage(model, () -> TIME));
        model.prepareFrame(80, 24, TIME);
        return model;
    }

    /** A viewer that has watched two real searches play this many moves, after a random opening of three. */
    static ViewerModel thinking(Rules rules, String noughts, String crosses, int plies) throws InterruptedException {
        ViewerModel model = viewer();
        Players players = new Players(noughts, crosses);
        model.apply(new Event.Snapshot(rules, 1, Flags.RUNNING, 0, List.of(), List.of(), 0));
        Game game = new GameSettings(rules, 7, 3, Duration.ZERO).start(players, Mark.O, 0, 0);
        Map<Mark, Thought> thoughts = new EnumMap<>(Mark.class);
        while (game.moves().size() < plies) {
            Position position = game.position();
            Answer answer = position.plies() < game.opening()
                    ? Answer.of(Openings.randomMove(position, new Rng(game.moveSeed())))
                    : Samples.agent(players.of(position.turn()), rules).choose(position, game.moveSeed());
            if (answer.nodes() > 0) {
                thoughts.put(
                        position.turn(),
                        new Thought(
                                2,
                                answer.nodes(),
                                answer.value(),
                                answer.estimate(),
                                2,
                                "",
                                answer.depth(),
                                answer.shortLine(),
                                answer.candidates()));
            }
            game = game.after(answer.move());
            model.apply(
                    new Event.Board(1, 1, game.position(), game.moves(), players, Map.copyOf(thoughts), Score.NONE));
        }
        return model;
    }

    public static ViewerModel watching(Rules rules, int games) {
        ViewerModel model = viewer();
        List<AgentStats> agents = List.of(
                new AgentStats(PLAYERS.o(), 12, 1, 9, List.of(0.52, 0.31, 0.1)),
                new AgentStats(PLAYERS.x(), 9, 1, 12, List.of(11.5, 3.0, 0.0)));
        model.apply(new Event.Snapshot(rules, games, Flags.RUNNING, 400, agents, List.of(), 0));
        Map<Mark, Thought> thoughts = Map.of(
                Mark.O, new Thought(12.5, 100_000, Value.UNKNOWN, OptionalDouble.of(0.62), 1500, ""),
                Mark.X, new Thought(0.4, 57, Value.LOSS, OptionalDouble.of(0), 2, ""));
        for (int board = 1; board <= games; board++) {
            GameRecord previous = game(rules, -board, rules.cells());
            GameRecord present = game(rules, board, 2 + board % 9);
            model.apply(new Event.Board(
                    board, 2, previous.lastPosition(), previous.moves(), PLAYERS, Map.of(), Score.NONE));
            model.apply(new Event.Result(board, 2, previous));
            Score score = Score.NONE.plus(Outcome.DRAW).plus(previous.result());
            model.apply(new Event.Board(board, 3, present.lastPosition(), present.moves(), PLAYERS, thoughts, score));
        }
        return model;
    }

    /** The viewer's own page at another time of day. */
    public static Canvas draw(ViewerModel model, Canvas canvas, LocalTime time) {
        PageStack pages = new PageStack(new ManualExecutor());
        pages.push(new ViewerPage(model, () -> time));
        pages.draw(canvas);
        return canvas;
    }

    static GameRecord game(Rules rules, long seed, int plies) {
        Game game = new GameSettings(rules, seed, 0, Duration.ZERO).start(PLAYERS, Mark.O, 0, 0);
        while (!game.isOver() && game.moves().size() < plies) {
            game = game.after(
                    new RandomAgent().choose(game.position(), game.moveSeed()).move());
        }
        return game.record();
    }

    public static Canvas draw(ViewerModel model, int width, int height, boolean ascii) {
        Canvas canvas = new Canvas(width, height, ascii);
        model.pages().draw(canvas);
        return canvas;
    }
}
