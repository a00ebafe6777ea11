package kxo.user.arena;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.json.JsonObject;

/** The outcome of a match, strongest first, for people and for scripts. */
public final class Standings {
    private final List<String> names;
    private final Crosstable table;
    private final Ratings ratings;
    private final List<Integer> ranking;

    public Standings(List<String> names, Crosstable table) {
        this.names = names;
        this.table = table;
        ratings = Ratings.fit(table);
        ranking = IntStream.range(0, names.size())
                .boxed()
                .sorted(Comparator.comparingLong(
                        player -> -Math.round(1000 * ratings.elo().get(player))))
                .toList();
    }

    public JsonObject json() {
        List<JsonObject> rows = new ArrayList<>();
        for (int player : ranking) {
            List<JsonObject> opponents = ranking.stream()
                    .filter(other -> other != player)
                    .map(other -> json(other, table.against(player, other)))
                    .toList();
            rows.add(json(player, table.total(player))
                    .with("elo", ratings.elo().get(player), 1)
                    .with("error", ratings.errors().get(player), 1)
                    .with("against", opponents));
        }
        return new JsonObject().with("standings", rows).with("first_move_advantage", ratings.firstMoveAdvantage(), 1);
    }

    private JsonObject json(int player, Crosstable.Tally tally) {
        return new JsonObject()
                .with("agent", names.get(player))
                .with("wins", tally.wins())
                .with("draws", tally.draws())
                .with("losses", tally.losses());
    }

    public String text() {
        List<List<String>> standings = new ArrayList<>();
        List<List<String>> crosstable = new ArrayList<>();
        standings.add(List.of("agent", "elo", "+/-", "games", "won", "drawn", "lost", "score"));
        crosstable.add(Stream.concat(
                        Stream.of("won-drawn-lost against"),
                        IntStream.rangeClosed(1, names.size()).mapToObj(Integer::toString))
                .toList());
        for (int player : ranking) {
            String name = standings.size() + " " + Text.plain(names.get(player));
            Crosstable.Tally total = table.total(player);
            standings.add(List.of(
                    name,
                    Text.decimal(ratings.elo().get(player), 0),
                    Text.decimal(ratings.errors().get(player), 0),
                    Long.toString(total.games()),
                    Long.toString(total.wins()),
                    Long.toString(total.draws()),
                    Long.toString(total.losses()),
                    total.games() == 0 ? "-" : Text.decimal(100 * total.points() / (double) total.games(), 1) + "%"));
            crosstable.add(Stream.concat(
                            Stream.of(name),
                            ranking.stream().map(other -> other == player ? "-" : cell(table.against(player, other))))
                    .toList());
        }
        return Text.table(standings) + "\n\n" + Text.table(crosstable) + "\n\nMoving first is worth "
                + Text.decimal(ratings.firstMoveAdvantage(), 0)
                + " Elo. Errors are 95% intervals, and ratings average 0.";
    }

    private static String cell(Crosstable.Tally tally) {
        return tally.wins() + "-" + tally.draws() + "-" + tally.losses();
    }
}
