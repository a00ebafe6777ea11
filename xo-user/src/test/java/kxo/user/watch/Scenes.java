package kxo.user.watch;

import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import kxo.ai.RandomAgent;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.play.Game;
import kxo.play.GameSettings;
import kxo.protocol.AgentStats;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.Score;
import kxo.user.ViewerWiring;
import kxo.user.screen.Canvas;

/** Models of games in progress, made of seeded random moves. */
public final class Scenes {
    public static final LocalTime TIME = LocalTime.of(9, 5, 7);

    private static final Players PLAYERS = new Players("mcts", "negamax:time=200ms");

    private Scenes() {}

    static WatchModel viewer(WatchModel.Role role) {
        return new WatchModel(role, ViewerWiring.KEYS, new FakeDaemon());
    }

    public static WatchModel watching(Rules rules, int games) {
        WatchModel model = viewer(WatchModel.Role.CONTROLLER);
        List<AgentStats> agents = List.of(
                new AgentStats(PLAYERS.o(), 12, 1, 9, List.of(0.52, 0.31, 0.1)),
                new AgentStats(PLAYERS.x(), 9, 1, 12, List.of(11.5, 3.0, 0.0)));
        model.apply(new Event.Snapshot(rules, games, Flags.RUNNING, 400, agents, List.of()));
        Map<Mark, Thought> thoughts = Map.of(
                Mark.O, new Thought(12.5, 100_000, Value.UNKNOWN, OptionalDouble.of(0.62), 1500, ""),
                Mark.X, new Thought(0.4, 57, Value.LOSS, OptionalDouble.of(0), 2, ""));
        for (int board = 1; board <= games; board++) {
            GameRecord previous = game(rules, -board, rules.cells());
            GameRecord present = game(rules, board, 2 + board % 9);
            model.apply(new Event.Result(board, 2, previous));
            Score score = Score.NONE.plus(Outcome.DRAW).plus(previous.result());
            model.apply(new Event.Board(board, 3, present.lastPosition(), present.moves(), PLAYERS, thoughts, score));
        }
        return model;
    }

    private static GameRecord game(Rules rules, long seed, int plies) {
        Game game = new GameSettings(rules, seed, 0, Duration.ZERO).start(PLAYERS, Mark.O, 0, 0);
        while (!game.isOver() && game.moves().size() < plies) {
            game = game.after(
                    new RandomAgent().choose(game.position(), game.moveSeed()).move());
        }
        return game.record();
    }

    public static Canvas draw(WatchModel model, int width, int height, boolean ascii) {
        return draw(model, new Canvas(width, height, ascii), TIME);
    }

    public static Canvas draw(WatchModel model, Canvas canvas, LocalTime time) {
        model.prepareFrame(canvas.width(), canvas.height(), time);
        WatchScreen.draw(canvas, model);
        return canvas;
    }
}
