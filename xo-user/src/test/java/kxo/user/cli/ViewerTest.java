package kxo.user.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kxo.base.Text;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** The viewer's options are declared twice, and these tests keep the two alike. */
class ViewerTest {
    private final CommandLine whole = XoUser.commandLine(List.of("--help"));

    @Test
    void itHasEveryOptionButThoseForHelp() {
        assertThat(Viewer.commandLine().getCommandSpec().options())
                .extracting(OptionSpec::longestName)
                .containsExactlyElementsOf(whole.getCommandSpec().options().stream()
                        .filter(option -> !option.usageHelp() && !option.versionHelp())
                        .map(OptionSpec::longestName)
                        .toList());
    }

    @Test
    void itLeavesSubcommandsHelpAndMistakesToTheWholeCommand() {
        assertThat(List.of("", "--ascii", "--dir a", "--dir=a --ascii", "--ascii --dir a --dir b"))
                .allMatch(line -> Viewer.takes(Text.words(line)));
        assertThat(List.of("status", "--dir a status", "--help", "--dir --help", "--dir", "--asci", "--ascii a"))
                .noneMatch(line -> Viewer.takes(Text.words(line)));
    }

    @Provide
    Arbitrary<List<String>> linesForTheViewer() {
        return Arbitraries.of(
                        "--dir", "--ascii", "--dir=a b", "--dir=", "--dir=--ascii", "--", "-h", "a", "@a", "", "\0")
                .list()
                .ofMaxSize(4)
                .filter(Viewer::takes);
    }

    @Property(seed = "1", tries = 200)
    void itReadsALineAsTheWholeCommandDoes(@ForAll("linesForTheViewer") List<String> line) {
        assertThat(outcome(Viewer.commandLine(), line)).isEqualTo(outcome(whole, line));
    }

    private static String outcome(CommandLine command, List<String> line) {
        try {
            Map<String, Object> values = new TreeMap<>();
            command.parseArgs(line.toArray(String[]::new))
                    .matchedOptionsSet()
                    .forEach(option -> values.put(option.longestName(), option.getValue()));
            return values.toString();
        } catch (CommandLine.ParameterException e) {
            return e.getMessage();
        }
    }
}
