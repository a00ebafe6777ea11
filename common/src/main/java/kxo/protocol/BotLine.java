package kxo.protocol;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Duration;
import java.util.List;
import kxo.base.Failure;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.json.Omissible;

/** A line that a bot receives, as a guest on {@code play.sock} or as a child process. */
public sealed interface BotLine extends Response {
    /** The reply to {@code join}. A guest may ask for {@code startMs} extra milliseconds to load its program. */
    record Joined(String name, String account, Rules rules, long startMs) implements BotLine {
        @Override
        public String line() {
            return EventJson.write("joined", this);
        }
    }

    /** Asks the bot for a move, which must come within {@code ms} milliseconds. */
    record YourTurn(
            int game,
            long round,
            Rules rules,
            Position position,
            List<Cell> moves,
            List<Cell> legal,
            long ms,
            @Omissible String opponent)
            implements BotLine {
        @Override
        public String line() {
            return EventJson.write("turn", this);
        }
    }

    record Result(Mark you, @JsonUnwrapped Event.Result result) implements BotLine {
        @Override
        public String line() {
            return EventJson.write("result", this);
        }
    }

    /** Tells a bot that the daemon's state has changed, that all games have ended, or that its game was called off. */
    record Notice(Event event) implements BotLine {
        @Override
        public String line() {
            return EventJson.write(event);
        }
    }

    /** Returns the error message for a name that another guest is using. Clients recognise this text. */
    static String nameInUse(String name) {
        return "the name " + name + " is in use; choose another";
    }

    static YourTurn turn(int game, long round, Position position, List<Cell> moves, Duration time, String opponent) {
        return new YourTurn(
                game, round, position.rules(), position, moves, position.legalMoves(), time.toMillis(), opponent);
    }

    /** Parses a line from the daemon. Throws a {@link Failure} if the line is an error message. */
    static BotLine read(String text) {
        Json.Tree line = Json.parse(text);
        Rules rules = line.has("rules") ? line.get("rules").as(Rules.class) : Rules.KXO;
        return switch (line.text("event")) {
            case "joined" -> line.as(Joined.class);
            case "turn" -> line.as(YourTurn.class, rules);
            case "result" -> new Result(line.get("you").as(Mark.class), (Event.Result) EventJson.read(line, rules));
            default -> new Notice(EventJson.read(line, rules));
        };
    }
}
