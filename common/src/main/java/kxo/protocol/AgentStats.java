package kxo.protocol;

import java.util.List;
import kxo.json.Decimals;

/** An agent's results on all boards. {@code load} is its mean number of running searches over 1, 5 and 15 minutes. */
public record AgentStats(
        String agent,
        long wins,
        long draws,
        long losses,
        @Decimals(6) List<Double> load) {
    public AgentStats {
        load = List.copyOf(load);
    }
}
