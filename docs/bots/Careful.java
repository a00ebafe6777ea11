import java.util.List;
import java.util.Optional;
import java.util.Random;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.bot.Bot;
import kxo.ai.bot.Guest;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;

/** Wins if it can, and else takes any cell that doesn't lose at once. */
public class Careful implements Agent {
    @Override
    public Answer choose(Position position, long seed) {
        List<Cell> safe = position.legalMoves().stream()
                .filter(cell -> winningMove(position.play(cell)).isEmpty())
                .toList();
        List<Cell> choices = safe.isEmpty() ? position.legalMoves() : safe;
        return Answer.of(winningMove(position).orElse(choices.get(new Random(seed).nextInt(choices.size()))));
    }

    private static Optional<Cell> winningMove(Position position) {
        return position.winningMoves(position.turn()).stream().findFirst();
    }

    /** Runs as a bot, for match or join. With the argument "join", it plays ten games on the ladder by itself. */
    public static void main(String[] arguments) throws Exception {
        if (List.of(arguments).equals(List.of("join"))) {
            playOnTheLadder();
        } else {
            Bot.serve(new Careful());
        }
    }

    private static void playOnTheLadder() throws Exception {
        Client daemon = Client.find(SocketFolder.candidates(Optional.empty(), System.getenv()))
                .orElseThrow();
        try (Guest guest = Guest.join(daemon, "careful", Guest.ANYONE)) {
            for (int game = 0; game < 10; game++) {
                System.out.println(guest.play(new Careful()).orElseThrow().summary());
            }
        }
    }
}
