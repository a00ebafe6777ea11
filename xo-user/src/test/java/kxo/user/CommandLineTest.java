package kxo.user;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import kxo.base.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    private static String refusal(String line) {
        List<String> arguments = Text.words(line);
        StringWriter err = new StringWriter();
        assertThat(XoUser.commandLine(arguments).setErr(new PrintWriter(err)).execute(arguments.toArray(String[]::new)))
                .isEqualTo(2);
        return err.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            paly                   | xo-user: there is no command 'paly'; did you mean play?
            analyse                | xo-user: there is no command 'analyse'; did you mean analyze?
            help agnets            | xo-user help: there is no command 'agnets'; did you mean agents?
            match alphago easy     | xo-user match: unknown agent 'alphago'; the agents are
            match easy ./bot.py    | xo-user match: unknown agent './bot.py'; to run a program of your own, write bot:command=./bot.py
            play bot.py            | xo-user play: unknown agent 'bot.py'; to run a program of your own, write bot:command=./bot.py
            play --agent mcts:x=1  | xo-user play: unknown key 'x' for mcts
            play easy --level hard | xo-user play: the opponent is given twice
            play easy hard         | xo-user play: unexpected argument 'hard'
            """)
    void aMistakeGetsOurOwnSentence(String line, String sentence) {
        assertThat(refusal(line)).startsWith(sentence).doesNotContain("at index");
    }

    @ParameterizedTest
    @CsvSource({
        "play easy, true",
        "--dir /d status, true",
        "--dir=/d --read-only cat, true",
        "--dir play, false",
        "--size 15, false",
        "--player-o random, false"
    })
    void kxoPassesACommandOnToXoUser(String line, boolean isCommand) {
        assertThat(Kxo.namesCommand(Text.words(line))).isEqualTo(isCommand);
    }

    @Test
    void aMistakeInAKxoCommandSpeaksOfKxo() {
        StringWriter err = new StringWriter();
        Kxo.commandLine(List.of("status", "--nope"))
                .setErr(new PrintWriter(err))
                .execute("status", "--nope");
        assertThat(err.toString()).contains("kxo status: ", "kxo status --help").doesNotContain("xo-user");
    }

    @Test
    void everyExampleInTheHelpParsesAndTheListFitsTheScreen() {
        String help = XoUser.commandLine(List.of("--help")).getUsageMessage();
        assertThat(help.lines()).allMatch(line -> line.length() <= 80);
        assertThat(help)
                .containsSubsequence("Watch two AIs play:", "xo-user cat", "Play:", "xo-user play easy", "Options:");
        for (Commands.Entry entry : Commands.all()) {
            List<String> words = Text.words(entry.name() + " " + entry.example().replaceFirst("[|].*", ""));
            assertThat(XoUser.commandLine(words)
                            .parseArgs(words.toArray(String[]::new))
                            .subcommand()
                            .commandSpec()
                            .name())
                    .isEqualTo(entry.name());
        }
    }
}
