package kxo.ai.catalog;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import kxo.ai.gomocup.GomocupAgent;
import kxo.ai.mcts.Mcts;
import kxo.ai.negamax.Negamax;
import kxo.ai.textbook.DepthFirstAgent;
import kxo.ai.textbook.Uct;
import kxo.base.Text;

/** The kinds of agent, each with its keys. The last five are the levels, which stand for other agents. */
enum AgentKind {
    RANDOM,
    MCTS,
    NEGAMAX,
    SOLVER,
    RL,
    MINIMAX,
    ALPHABETA,
    UCT,
    GOMOCUP,
    BOT,
    BEGINNER,
    EASY,
    MEDIUM,
    HARD,
    PERFECT;

    static AgentKind named(String name) {
        return find(List.of(values()), name)
                .orElseThrow(() -> new IllegalArgumentException(
                        "unknown agent " + Text.quote(name) + "; " + advice(Text.trim(name))));
    }

    private static String advice(String name) {
        if (!name.contains("/") && !name.contains(".")) {
            return "the agents are " + list(List.of(values()));
        }
        // A command without a slash would be looked for on the PATH.
        String path = name.contains("/") ? name : "./" + name;
        return "to run a program of your own, write " + Text.plain(Text.shellWord("bot:command=" + path));
    }

    List<SpecKey> keys() {
        return switch (this) {
            case RANDOM -> List.of(SpecKey.SIGHT, SpecKey.NAME);
            case BEGINNER, EASY, MEDIUM, HARD, PERFECT -> List.of(SpecKey.NAME);
            case MCTS -> List.of(SpecKey.ITERATIONS, SpecKey.TIME, SpecKey.SOLVER, SpecKey.MEMORY, SpecKey.NAME);
            case NEGAMAX ->
                List.of(
                        SpecKey.DEPTH,
                        SpecKey.NODES,
                        SpecKey.TIME,
                        SpecKey.MEMORY,
                        SpecKey.THREADS,
                        SpecKey.SLIPS,
                        SpecKey.NAME);
            case SOLVER -> List.of(SpecKey.NODES, SpecKey.TIME, SpecKey.MEMORY, SpecKey.THREADS, SpecKey.NAME);
            case RL -> List.of(SpecKey.MODEL, SpecKey.LEARN, SpecKey.NAME);
            case MINIMAX -> List.of(SpecKey.DEPTH, SpecKey.TABLE, SpecKey.NODES, SpecKey.TIME, SpecKey.NAME);
            case ALPHABETA ->
                List.of(SpecKey.DEPTH, SpecKey.TABLE, SpecKey.ORDERING, SpecKey.NODES, SpecKey.TIME, SpecKey.NAME);
            case UCT -> List.of(SpecKey.ITERATIONS, SpecKey.C, SpecKey.NODES, SpecKey.TIME, SpecKey.NAME);
            case GOMOCUP, BOT -> List.of(SpecKey.COMMAND, SpecKey.ARG, SpecKey.DIR, SpecKey.TIME, SpecKey.NAME);
        };
    }

    String summary() {
        return switch (this) {
            case RANDOM -> "plays any empty cell";
            case MCTS -> "Monte Carlo tree search";
            case NEGAMAX -> "alpha-beta search, the strongest player";
            case SOLVER -> "looks for a proof, and uses alpha-beta where it finds none";
            case RL -> "a table of values that was learned by self-play, or is learned as it plays";
            case MINIMAX -> "the textbook's minimax, which tries every move";
            case ALPHABETA -> "the textbook's minimax with cut-offs";
            case UCT -> "the textbook's Monte Carlo tree search";
            case GOMOCUP -> "an outside engine that speaks the Gomocup protocol";
            case BOT -> "a program of your own, which reads turns as JSON";
            case BEGINNER -> "the weakest of the five levels, for a first game";
            case EASY -> "the second level";
            case MEDIUM -> "the third level";
            case HARD -> "the fourth level";
            case PERFECT -> "the top level, which never errs on boards of up to 16 cells";
        };
    }

    /** What a key is worth when a spec leaves it out. Empty where that means no limit, or no value. */
    Optional<String> defaultOf(SpecKey key) {
        return switch (key) {
            case ITERATIONS -> Optional.of("" + (this == UCT ? Uct.DEFAULT_ITERATIONS : Mcts.DEFAULT_ITERATIONS));
            case NODES -> defaultNodes().map(Object::toString);
            case TABLE, ORDERING, LEARN -> Optional.of("false");
            case C -> Optional.of("" + Uct.DEFAULT_C);
            case MEMORY ->
                Optional.of(((this == MCTS ? Mcts.DEFAULT_TREE_BYTES : Negamax.DEFAULT_TABLE_BYTES) >> 20) + "mb");
            case TIME -> this == GOMOCUP ? Optional.of(GomocupAgent.DEFAULT_TIME.toMillis() + "ms") : Optional.empty();
            case THREADS -> Optional.of("1");
            case SOLVER -> Optional.of("true");
            case SLIPS, SIGHT -> Optional.of("0");
            case DEPTH, MODEL, COMMAND, ARG, DIR, NAME -> Optional.empty();
        };
    }

    private Optional<Long> defaultNodes() {
        return switch (this) {
            case NEGAMAX -> Optional.of(Negamax.Aim.PLAY.defaultNodes());
            case SOLVER -> Optional.of(Negamax.Aim.PROOF.defaultNodes());
            case MINIMAX, ALPHABETA -> Optional.of(DepthFirstAgent.DEFAULT_NODES);
            default -> Optional.empty();
        };
    }

    boolean isTextbook() {
        return this == MINIMAX || this == ALPHABETA || this == UCT;
    }

    SpecKey key(String name) {
        return find(keys(), name)
                .orElseThrow(() -> new IllegalArgumentException("unknown key " + Text.quote(Text.trim(name)) + " for "
                        + this + "; its keys are " + list(keys())));
    }

    static <T extends Enum<T>> Optional<T> find(List<T> items, String name) {
        return items.stream()
                .filter(item -> item.name().equalsIgnoreCase(Text.trim(name)))
                .findAny();
    }

    private static String list(List<?> items) {
        return items.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return Text.lower(name());
    }
}
