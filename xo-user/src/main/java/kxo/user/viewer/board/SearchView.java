package kxo.user.viewer.board;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kxo.base.Text;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.protocol.Event;
import kxo.user.viewer.board.Overlay.Legend;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.Style;

/** Shows the candidate moves of the search that chose the last move, as an {@link Overlay} or as a table. */
public final class SearchView {
    private static final int MOVE_WIDTH = 6;
    private static final int VISITS_WIDTH = 12;
    private static final int SCORE_WIDTH = 13;

    /** The table has one row for each candidate move, plus a title row and a row for the principal variation. */
    private static final int OTHER_ROWS = 2;

    private static final int HOT_MOVES = 2;
    private static final int BRIEF_MOVES = 2;
    private static final CellLabel NEXT_BEST = new CellLabel('◆', "◆", Style.HEAT);
    private static final CellLabel ALSO_GOOD = new CellLabel('◇', "◇", Style.FAINT);

    private final Event.Board board;
    private final Mark side;
    private final Optional<Thought> thought;
    private final List<Candidate> candidates;
    private final List<Cell> line;
    private final long mostVisits;

    public SearchView(Event.Board board) {
        this.board = board;
        side = board.position().turn().other();
        thought = Optional.ofNullable(board.thoughts().get(side));
        candidates = thought.map(Thought::candidates).orElse(List.of());
        line = thought.map(Thought::line).orElse(List.of());
        mostVisits = candidates.stream().mapToLong(Candidate::visits).max().orElse(0);
    }

    /** Returns an overlay that marks only the two best unplayed candidates, skipping any that are proven to lose. */
    public Overlay briefOverlay() {
        Map<Cell, CellLabel> labels = new HashMap<>();
        candidates.stream()
                .skip(1)
                .filter(candidate -> !candidate.isLost())
                .limit(BRIEF_MOVES)
                .forEach(candidate -> labels.put(candidate.move(), labels.isEmpty() ? NEXT_BEST : ALSO_GOOD));
        List<Legend> legend = List.of(
                new Legend(NEXT_BEST.full(), NEXT_BEST.style(), side + "'s second choice"),
                new Legend(ALSO_GOOD.full(), ALSO_GOOD.style(), "also weighed"));
        return new Overlay(Map.of(), Map.of(), Set.of(), legend.subList(0, labels.size())).plus(labels);
    }

    /** Returns an overlay with the score of every unplayed candidate, and with the principal variation. */
    public Overlay overlay() {
        Map<Cell, Integer> heat = new HashMap<>();
        Map<Cell, CellLabel> labels = new HashMap<>();
        for (int rank = 1; rank < candidates.size(); rank++) {
            Candidate candidate = candidates.get(rank);
            labels.put(candidate.move(), label(candidate));
            if (!candidate.isLost()) {
                heat.put(candidate.move(), heat(rank));
            }
        }
        List<Legend> legend = new ArrayList<>();
        if (!heat.isEmpty()) {
            String order = mostVisits > 0 ? "by visits" : "by rank";
            legend.add(new Legend(Overlay.SHADES, Style.HEAT, side + "'s other moves, " + order));
        }
        if (line.size() > 1) {
            legend.add(Legend.ofVariation(side.other(), "the line " + side + " expects"));
        }
        candidates.stream()
                .skip(1)
                .filter(Candidate::isLost)
                .findFirst()
                .ifPresent(lost -> legend.add(new Legend(label(lost), "a loss", "a " + score(lost))));
        return new Overlay(heat, Map.of(), Set.of(), legend)
                .plusVariation(line.stream().skip(1).toList(), side.other())
                .plus(labels);
    }

    /** The two best unplayed candidates get the strongest shading, and the next four get medium shading. */
    private static int heat(int rank) {
        return rank <= HOT_MOVES ? Overlay.HOTTEST : rank <= 3 * HOT_MOVES ? 2 : 1;
    }

    /** Returns the score to show in a candidate move's cell. A short score gets a space on each side. */
    private static CellLabel label(Candidate candidate) {
        if (candidate.isLost()) {
            return new CellLabel('-', candidate.plies() == 0 ? "-" : "-" + candidate.plies(), Style.FAINT);
        }
        String estimate = (candidate.bound() ? "≤" : "") + Numbers.percent(candidate.estimate());
        String score = candidate.value().map(Value::toString).orElse(estimate);
        return new CellLabel(' ', score.isEmpty() ? "" : score.length() < 4 ? " " + score + " " : score, Style.PLAIN);
    }

    /** Returns the largest number of rows that the table can need in this game. */
    public int fullHeight() {
        int cells = board.position().rules().cells();
        return OTHER_ROWS + Math.min(Candidate.MAX_REPORTED, cells);
    }

    public void drawTable(Canvas canvas, Area area) {
        drawTitle(canvas.row(area, 0));
        int shown = Math.min(candidates.size(), area.height() - OTHER_ROWS);
        for (int rank = 0; rank < shown; rank++) {
            drawCandidate(canvas.row(area, 1 + rank), candidates.get(rank), rank == 0);
        }
        if (line.size() > 1) {
            RowWriter writer =
                    canvas.row(area, 1 + Math.max(0, shown)).add(Text.padRight("Line", MOVE_WIDTH), Style.FAINT);
            for (int step = 0; step < line.size(); step++) {
                String move = line.get(step).toString();
                if (move.length() > writer.remaining()) {
                    break;
                }
                writer.add(move, Style.of(side.after(step))).addIfFits(" ", Style.PLAIN);
            }
        }
    }

    private void drawTitle(RowWriter writer) {
        if (thought.isEmpty()) {
            writer.add(board.moves().isEmpty() ? "A new game" : "An opening move, made without a search", Style.FAINT);
            return;
        }
        Thought search = thought.get();
        boolean silent = candidates.isEmpty();
        writer.add(side)
                .add(silent ? " shows no moves that it weighed" : " weighed", silent ? Style.FAINT : Style.STRONG);
        if (search.nodes() > 1) {
            writer.addIfFits(" · " + Numbers.brief(search.nodes()) + " nodes", Style.FAINT);
        }
        writer.addIfFits(search.depth() > 0 ? " · depth " + search.depth() : "", Style.FAINT);
    }

    private void drawCandidate(RowWriter writer, Candidate candidate, boolean played) {
        Style text = played ? Style.STRONG : candidate.isLost() ? Style.FAINT : Style.PLAIN;
        String move = (played ? "▸ " : "  ") + candidate.move();
        writer.add(Text.padRight(move, MOVE_WIDTH), played ? Style.of(side) : Style.PLAIN);
        writer.addRight(Text.padLeft(score(candidate), SCORE_WIDTH), text);
        if (mostVisits > 0) {
            String visits = Numbers.brief(candidate.visits()) + (candidate.visits() == 1 ? " visit " : " visits");
            writer.addRight(Text.padLeft(visits, VISITS_WIDTH), Style.FAINT);
        }
        // The bar's length shows how often the search visited the move. Without visit counts, it shows the score.
        double share = mostVisits > 0
                ? (double) candidate.visits() / mostVisits
                : candidate.estimate().orElse(0);
        // A thin bar means that the score is only an upper bound.
        String bar = (candidate.bound() ? "─" : "━").repeat((int) Math.ceil(share * writer.remaining()));
        writer.add(bar, played ? Style.of(side) : Style.HEAT);
    }

    private static String score(Candidate candidate) {
        if (candidate.value().isPresent()) {
            return candidate.value().get() + (candidate.plies() == 0 ? "" : " in " + candidate.plies());
        }
        String percent = Numbers.percent(candidate.estimate());
        return percent.isEmpty() ? "" : (candidate.bound() ? "at most " : "scores ") + percent;
    }
}
