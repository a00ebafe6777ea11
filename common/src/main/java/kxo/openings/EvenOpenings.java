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

/** Finds the openings that leave both sides a fair game, by searching each. */
public final class EvenOpenings {
    /** The most openings that are looked for. A longer match uses them again. */
    public static final int MAX_WANTED = 2000;

    /** Where there are no more openings than this, all can be tried, and it is known when none is even. */
    private static final int MAX_LISTED = 50_000;

    /** The search gives up after this many tries for each opening that is wanted, but not before {@link #MIN_TRIES}. */
    private static final int TRIES_PER_OPENING = 20;

    private static final int MIN_TRIES = 500;
    private static final long NODES = 8000;

    /** How far from 50% the expected score may be. */
    private static final double TOLERANCE = 0.12;

    private final GameSettings settings;
    private final Rng random;
    private final SearchContext context = new SearchContext();

    private EvenOpenings(GameSettings settings) {
        this.settings = settings;
        random = new Rng(settings.seed());
    }

    /**
     * These settings with a book of up to {@code wanted} even openings, from their own book or from their random ones.
     *
     * @param progress hears how many have been found
     * @throws Failure if there is none
     */
    public static GameSettings choose(GameSettings settings, int wanted, IntConsumer progress)
            throws InterruptedException {
        return settings.withBook(new EvenOpenings(settings).find(wanted, progress));
    }

    private List<List<Cell>> find(int wanted, IntConsumer progress) throws InterruptedException {
        Optional<List<List<Cell>>> all = settings.book().isEmpty() ? listAll() : Optional.of(settings.book());
        // A book is tried whole, and a small board is solved so quickly that many more can be.
        int tries = !settings.book().isEmpty()
                ? settings.book().size()
                : isSolvable(settings.opening()) ? MAX_LISTED : Math.max(MIN_TRIES, TRIES_PER_OPENING * wanted);
        int most = Math.min(tries, all.map(List::size).orElse(tries));
        Set<Position> tried = new HashSet<>();
        List<List<Cell>> even = new ArrayList<>();
        for (int i = 0; i < most && even.size() < wanted; i++) {
            List<Cell> opening = all.isPresent() ? all.get().get(i) : draw();
            Position position = after(opening);
            if (tried.add(position) && isEven(position)) {
                even.add(opening);
                progress.accept(even.size());
            }
        }
        if (even.isEmpty()) {
            throw none(tried.size(), all.isPresent() && most == all.get().size());
        }
        return even;
    }

    private Failure none(int tried, boolean thatWasAll) {
        if (!settings.book().isEmpty()) {
            return new Failure("a search finds none of the book's " + Text.count(tried, "opening") + " even");
        }
        return new Failure("no even opening of " + Text.count(settings.opening(), "move")
                + (thatWasAll ? " exists" : " was found") + " on "
                + settings.rules() + ": all " + Text.grouped(tried) + (thatWasAll ? "" : " that were tried")
                + " favour one side; try another length with --opening");
    }

    /** One opening for each position that a random one can reach, shuffled; nothing if there are too many. */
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

    private List<Cell> draw() {
        List<Cell> moves = new ArrayList<>();
        for (Position position = after(moves);
                moves.size() < settings.opening() && !position.outcome().isOver(); ) {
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

    private boolean isEven(Position position) throws InterruptedException {
        if (position.outcome().isOver()) {
            return false;
        }
        Limits limits = isSolvable(position.plies()) ? Limits.NONE : Limits.NONE.withWork(NODES);
        return looksEven(position, limits, context);
    }

    /** Whether a search within these limits expects a score near 50%. The game must not be over. */
    public static boolean looksEven(Position position, Limits limits, SearchContext context)
            throws InterruptedException {
        SearchRequest request = new SearchRequest(position, 0).withPurpose(SearchRequest.Purpose.ANALYSIS);
        Answer answer = new Negamax(limits, Weights.best(position.rules())).search(request, context);
        return Math.abs(answer.estimate().orElseThrow() - 0.5) <= TOLERANCE;
    }
}
