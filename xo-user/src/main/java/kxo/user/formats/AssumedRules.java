package kxo.user.formats;

import kxo.game.Mark;
import kxo.options.RulesOptions;
import kxo.record.DefaultRules;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what a list of moves, or another program's file, leaves unsaid. */
public final class AssumedRules {
    @Mixin
    private RulesOptions rules = new RulesOptions();

    @Option(names = "--first", paramLabel = "SIDE", description = "Who started a list of moves, O or X. Default: O.")
    private Mark first = Mark.O;

    public DefaultRules assumptions() {
        return rules.assumptions(first);
    }
}
