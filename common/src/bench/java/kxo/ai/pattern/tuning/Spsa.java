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
 * Tunes the search parameters by simultaneous perturbation stochastic approximation (SPSA). Each step perturbs all
 * parameters at random, plays two games against the opposite perturbation, and moves the parameters slightly towards
 * the winner. The tool prints the {@link Tuning} as it runs.
 *
 * <p>Arguments: a book of openings, the number of game pairs, and the milliseconds for each move.
 */
public final class Spsa {
    /** The size of a perturbation, as a fraction of the parameter. The next constant is the minimum size. */
    private static final double PERTURBATION = 0.3;

    private static final double MIN_PERTURBATION = 3;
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

        double[] parameters = new double[PARAMETERS.length];
        for (int i = 0; i < PARAMETERS.length; i++) {
            parameters[i] = PARAMETERS[i].getInt(new Tuning());
        }
        double[] sizes = Arrays.stream(parameters)
                .map(number -> Math.max(MIN_PERTURBATION, PERTURBATION * number))
                .toArray();
        for (int pair = 1; pair <= pairs; pair++) {
            double[] perturbation = Arrays.stream(sizes)
                    .map(size -> random.nextInt(2) == 0 ? size : -size)
                    .toArray();
            Agent plus = agent(tuning(parameters, perturbation, 1));
            Agent minus = agent(tuning(parameters, perturbation, -1));
            Position start = Position.after(SelfPlay.RULES, Mark.O, book.get(random.nextInt(book.size())));
            int lead = play(start, plus, minus) - play(start, minus, plus);
            double rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * pair / pairs;
            Arrays.setAll(parameters, i -> Math.max(0, parameters[i] + rate * lead * perturbation[i]));
            if (pair % PAIRS_PER_REPORT == 0 || pair == pairs) {
                System.out.println(pair + " " + describe(tuning(parameters, perturbation, 0)));
            }
        }
    }

    /**
     * Returns the perturbed parameters. Each parameter is at least 1, because moves that use no depth could make a
     * search endless.
     */
    private static Tuning tuning(double[] parameters, double[] perturbation, int sign)
            throws ReflectiveOperationException {
        Tuning tuning = new Tuning();
        for (int i = 0; i < PARAMETERS.length; i++) {
            PARAMETERS[i].setInt(tuning, (int) Math.max(1, Math.round(parameters[i] + sign * perturbation[i])));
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
        return new Negamax(limits, Weights.best(SelfPlay.RULES), tuning, Negamax.Mode.PLAY);
    }

    /**
     * Plays a game until its result is proven. Returns 1 if the side to move wins, -1 if that side loses, and 0 for a
     * draw.
     */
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
