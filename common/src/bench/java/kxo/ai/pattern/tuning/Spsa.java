package kxo.ai.pattern.tuning;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.Limits;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.negamax.Negamax;
import kxo.ai.negamax.Tuning;
import kxo.ai.pattern.Weights;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Value;
import kxo.openings.OpeningBook;

/**
 * Tunes the search's numbers by SPSA: it nudges all of them at random, plays a pair of games between that and the
 * opposite nudge, and moves a little towards the winner. It prints the {@link Tuning} as it goes.
 *
 * <p>Arguments: a book of openings, pairs of games, milliseconds a move.
 */
public final class Spsa {
    /** A nudge is this share of a number, and no less than the least. */
    private static final double NUDGE = 0.3;

    private static final double MIN_NUDGE = 3;
    private static final double FIRST_RATE = 0.03;
    private static final double LAST_RATE = 0.006;
    private static final int MAX_PLIES = 110;
    private static final int PAIRS_PER_REPORT = 200;
    private static final Field[] PARAMETERS = Tuning.class.getFields();

    private final Limits limits;
    private final Rng random = new Rng(1);
    private final SearchContext context = new SearchContext();

    private Spsa(Duration time) {
        limits = Limits.NONE.withTime(time);
    }

    public static void main(String[] args) throws ReflectiveOperationException, InterruptedException {
        new Spsa(Duration.ofMillis(Long.parseLong(args[2])))
                .tune(OpeningBook.read(Path.of(args[0]), SelfPlay.RULES), Integer.parseInt(args[1]));
    }

    private void tune(List<List<Cell>> book, int pairs) throws ReflectiveOperationException, InterruptedException {

        double[] numbers = new double[PARAMETERS.length];
        for (int i = 0; i < PARAMETERS.length; i++) {
            numbers[i] = PARAMETERS[i].getInt(new Tuning());
        }
        double[] sizes = Arrays.stream(numbers)
                .map(number -> Math.max(MIN_NUDGE, NUDGE * number))
                .toArray();
        for (int pair = 1; pair <= pairs; pair++) {
            double[] nudge = Arrays.stream(sizes)
                    .map(size -> random.below(2) == 0 ? size : -size)
                    .toArray();
            Agent plus = agent(tuning(numbers, nudge, 1));
            Agent minus = agent(tuning(numbers, nudge, -1));
            Position start = Position.after(SelfPlay.RULES, Mark.O, book.get(random.below(book.size())));
            int lead = play(start, plus, minus) - play(start, minus, plus);
            double rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * pair / pairs;
            Arrays.setAll(numbers, i -> Math.max(0, numbers[i] + rate * lead * nudge[i]));
            if (pair % PAIRS_PER_REPORT == 0 || pair == pairs) {
                System.out.println(pair + " " + describe(tuning(numbers, nudge, 0)));
            }
        }
    }

    /** Each is at least 1, since a move that cost no depth could go on for ever. */
    private static Tuning tuning(double[] numbers, double[] nudge, int sign) throws ReflectiveOperationException {
        Tuning tuning = new Tuning();
        for (int i = 0; i < PARAMETERS.length; i++) {
            PARAMETERS[i].setInt(tuning, (int) Math.max(1, Math.round(numbers[i] + sign * nudge[i])));
        }
        return tuning;
    }

    private static String describe(Tuning tuning) throws ReflectiveOperationException {
        StringJoiner values = new StringJoiner(", ");
        for (Field parameter : PARAMETERS) {
            values.add(parameter.getName() + " = " + parameter.getInt(tuning));
        }
        return values.toString();
    }

    private Agent agent(Tuning tuning) {
        return new Negamax(limits, Weights.best(SelfPlay.RULES), tuning, Negamax.Aim.PLAY);
    }

    /** 1 if the side to move wins, and -1 if it loses. The first proof ends the game. */
    private int play(Position start, Agent mover, Agent other) throws InterruptedException {
        Position position = start;
        for (int sign = 1; position.plies() < MAX_PLIES; sign = -sign) {
            Answer answer = (sign > 0 ? mover : other).search(new SearchRequest(position, random.nextLong()), context);
            if (answer.value() != Value.UNKNOWN) {
                return sign * (int) Math.round(2 * answer.estimate().orElseThrow() - 1);
            }
            position = position.play(answer.move());
        }
        return 0;
    }
}
