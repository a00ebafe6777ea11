package kxo.user.tools.standings;

import java.util.List;
import java.util.function.Supplier;
import kxo.json.Json;
import kxo.options.Program;
import kxo.protocol.Standings;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options {@code --json} and {@code --csv}, which the commands {@code standings} and {@code match} share. */
public final class StandingsFormat {
    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Option(names = "--csv", description = "Print CSV, for a spreadsheet.")
    private boolean csv;

    public void check() {
        if (csv && json.isSet) {
            throw new Program.BadUsage("give --json or --csv, not both");
        }
    }

    public void print(List<Standings> tables, Supplier<String> plainText, Stdout out) {
        if (json.isSet) {
            tables.forEach(table -> out.line(Json.write(table)));
        } else {
            out.line(csv ? StandingsCsv.of(tables) : plainText.get());
        }
    }
}
