package kxo.openings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import kxo.ai.Answer;
import kxo.ai.Limits;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.negamax.Negamax;
import kxo.ai.pattern.Weights;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Openings;
import kxo.game.Position;
import kxo.play.GameSettings;

/** Finds openings for {@code --balanced}. An opening is balanced if a search after it expects a score near 50%. */
public final class BalancedOpenings {
    /** The maximum number of openings to find. A match with more games repeats the openings. */
    public static final int MAX_WANTED = 2000;

    /** If there are at most this many possible openings, they are all listed instead of being drawn at random. */
    private static final int MAX_LISTED = 50_000;

    /** How many random openings are tried for each wanted opening. At least {@link #MIN_TRIES} are tried in all. */
    private static final int TRIES_PER_OPENING = 20;

    private static final int MIN_TRIES = 500;
    private static final long NODES = 8000;

    /** The largest difference between a balanced opening's expected score and 0.5. */
    private static final double TOLERANCE = 0.12;

    private final GameSettings settings;
    private final Rng random;
    private final SearchContext context = new SearchContext();

    private BalancedOpenings(GameSettings settings) {
        this.settings = settings;
        random = new Rng(settings.seed());
    }

    /**
     * Returns a copy of the settings with up to {@code wanted} balanced openings, or throws a {@link Failure} if none
     * is found. The candidates come from the settings' opening book, or are random if there is no book.
     *
     * @param progress receives the number of balanced openings found so far
     */
    public static GameSettings choose(GameSettings settings, int wanted, IntConsumer progress)
            throws InterruptedException {
        return settings.withBook(new BalancedOpenings(settings).find(wanted, progress));
    }

    private List<List<Cell>> find(int wanted, IntConsumer progress) throws InterruptedException {
        boolean hasBook = !settings.book().isEmpty();
        Optional<List<List<Cell>>> all = hasBook ? Optional.of(settings.book()) : listAll();
        // Try more openings on a small board, where each search is fast.
        int tries = isSolvable(settings.opening()) ? MAX_LISTED : Math.max(MIN_TRIES, TRIES_PER_OPENING * wanted);
        int available = all.map(List::size).orElse(Integer.MAX_VALUE);
        int maxTries = hasBook ? available : Math.min(tries, available);
        Set<Position> tried = new HashSet<>();
        List<List<Cell>> balanced = new ArrayList<>();
        for (int i = 0; i < maxTries && balanced.size() < wanted; i++) {
            List<Cell> opening = all.isPresent() ? all.get().get(i) : randomOpening();
            Position position = after(opening);
            if (tried.add(position) && isBalanced(position)) {
                balanced.add(opening);
                progress.accept(balanced.size());
            }
        }
        if (balanced.isEmpty()) {
            throw noBalancedOpening(tried.size(), maxTries == available);
        }
        return balanced;
    }

    private Failure noBalancedOpening(int tried, boolean triedAll) {
        if (!settings.book().isEmpty()) {
            return new Failure("the book has no balanced opening: a search of its " + Text.count(tried, "opening")
                    + " always favours one side; use another book, or leave out --balanced");
        }
        return new Failure("no balanced opening of " + Text.count(settings.opening(), "move")
                + (triedAll ? " exists" : " was found") + " on "
                + settings.rules() + ": all " + Text.grouped(tried) + (triedAll ? "" : " that were tried")
                + " favour one side; try another length with --opening");
    }

    /** Returns an opening for each position that a random opening can reach, or nothing if there are too many. */
    private Optional<List<List<Cell>>> listAll() {
        Map<Position, List<Cell>> reached = Map.of(after(List.of()), List.of());
        for (int ply = 0; ply < settings.opening(); ply++) {
            Map<Position, List<Cell>> next = new LinkedHashMap<>();
            for (Map.Entry<Position, List<Cell>> earlier : reached.entrySet()) {
                for (Cell move : Openings.choices(earlier.getKey())) {
                    next.computeIfAbsent(earlier.getKey().play(move), position -> Lists.plus(earlier.getValue(), move));
                }
                if (next.size() > MAX_LISTED) {
                    return Optional.empty();
                }
            }
            reached = next;
        }
        List<List<Cell>> all = new ArrayList<>(reached.values());
        Collections.shuffle(all, new Random(random.nextLong()));
        return Optional.of(all);
    }

    private List<Cell> randomOpening() {
        List<Cell> moves = new ArrayList<>();
        Position position = after(moves);
        while (moves.size() < settings.opening() && !position.outcome().isOver()) {
            Cell move = Openings.randomMove(position, random);
            moves.add(move);
            position = position.play(move);
        }
        return List.copyOf(moves);
    }

    private Position after(List<Cell> moves) {
        return Position.after(settings.rules(), Mark.O, moves);
    }

    private boolean isSolvable(int plies) {
        return settings.rules().cells() - plies <= Negamax.SOLVED_EMPTIES;
    }

    private boolean isBalanced(Position position) throws InterruptedException {
        if (position.outcome().isOver()) {
            return false;
        }
        Limits limits = isSolvable(position.plies()) ? Limits.NONE : Limits.NONE.withWork(NODES);
        return looksBalanced(position, limits, context);
    }

    /** Returns whether a search within the limits expects a score near 50%. The game must not be over. */
    public static boolean looksBalanced(Position position, Limits limits, SearchContext context)
            throws InterruptedException {
        SearchRequest request = new SearchRequest(position, 0).withPurpose(SearchRequest.Purpose.ANALYSIS);
        Answer answer = new Negamax(limits, Weights.best(position.rules())).search(request, context);
        return Math.abs(answer.estimate().orElseThrow() - 0.5) <= TOLERANCE;
    }
}
