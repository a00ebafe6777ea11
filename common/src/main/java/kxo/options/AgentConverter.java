package kxo.options;

import kxo.ai.catalog.AgentSpec;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an agent from the command line. */
public final class AgentConverter implements ITypeConverter<AgentSpec> {
    public static final String EXAMPLES =
            "random, mcts, negamax, rl or gomocup, with settings as in mcts:iterations=500 or negamax:time=200ms";

    @Override
    public AgentSpec convert(String text) {
        try {
            return AgentSpec.parse(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
