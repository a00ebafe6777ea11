package kxo.user.tools.formats;

import kxo.game.Mark;
import kxo.options.RulesOptions;
import kxo.record.DefaultRules;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command-line options that give the {@link DefaultRules}, which apply when a file doesn't state its rules. */
public final class DefaultRulesOptions {
    @Mixin
    private RulesOptions rules = new RulesOptions();

    @Option(
            names = "--first",
            paramLabel = "SIDE",
            description = "The side that moves first in a list of moves, O or X. Default: O.")
    private Mark first = Mark.O;

    public DefaultRules defaults() {
        return new DefaultRules(rules.board().columns(), rules.board().rows(), rules.goal(), rules.exact(), first);
    }
}
