package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import kxo.base.Text;
import kxo.json.Json;
import kxo.protocol.Standings;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The example bots of the docs, as agents and as guests, and a person who joins. */
class GuestsIT {
    private static final String BOTS =
            Text.shellWord(Installation.HOME.resolve("share/doc/kxo/docs/bots").toString());

    @AutoClose
    private final Workspace here = new Workspace();

    private long ratedGames(String name) throws IOException {
        return Json.read(here.output("xo-user standings --json"), Standings.class).standings().stream()
                .map(Standings.Row::results)
                .filter(row -> row.agent().equals(name) && row.account().equals(System.getProperty("user.name")))
                .mapToLong(Standings.Results::games)
                .sum();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        jq      | first.sh  | chmod +x first.sh
        python3 | greedy.py | chmod +x greedy.py
        cc      | middle    | cc -Wall -Wextra -Werror -o middle middle.c
        """)
    void anExampleBotPlaysOnAnyBoardAndAsAGuest(String tool, String name, String build) throws IOException {
        Installation.require(tool);
        here.output("cp " + BOTS + "/* . && " + build);
        Standings match = Json.read(
                here.run("xo-user match --json --size 11x7 --games 6 --opening 2 --engine-log lines bot:command=./"
                                + name + " random")
                        .out(),
                Standings.class);
        assertThat(match).extracting(Standings::games, Standings::forfeits).containsExactly(6L, 0L);
        assertThat(here.read("lines")).containsPattern("game 1\\.\\d " + name + " < (\\{\"move\": \")?[A-K][1-7]\\b");

        here.daemon("--delay 0" + Workspace.RANDOM);
        assertThat(here.run("xo-user join --games 4 --agent bot:command=./" + name + " anyone")
                        .status())
                .isZero();
        assertThat(ratedGames(name)).isEqualTo(4);
        assertThat(here.status().forfeits()).isZero();
    }

    @Test
    void aGuestBotsFaultIsNamedOnceAndItsStderrGoesToItsAuthor() throws IOException {
        here.daemon("--delay 0 --size 9" + Workspace.RANDOM);
        here.output("echo 'read -r turn; echo A1; read -r turn; echo oops >&2; exit 3' >bot");
        var join = here.run("xo-user join --games 1 --agent bot:command=sh,arg=bot");

        assertThat(join.out())
                .contains("O forfeits, the engine crashed or exited, with status 3")
                .doesNotContain("illegal", "oops");
        assertThat(join.err()).contains("its stderr ended 'oops'").doesNotContain("crashed");
    }

    @Test
    void theJavaExampleSeatsItsOwnAgent() throws IOException {
        here.daemon("--delay 0" + Workspace.RANDOM);
        String jar = Text.shellWord(Installation.HOME.resolve("lib/xo-user.jar").toString());

        assertThat(here.output("\"$JAVA_HOME/bin/java\" -cp " + jar + " " + BOTS + "/Careful.java join")
                        .lines())
                .hasSize(10);
        assertThat(ratedGames("careful")).isEqualTo(10);

        String bot = "bot:command=\"$JAVA_HOME/bin/java\",arg=-cp,arg=" + jar + ",arg=" + BOTS + "/Careful.java";
        Standings match = Json.read(
                here.run("xo-user match --json --threads 1 --games 4 " + bot + " random")
                        .out(),
                Standings.class);
        assertThat(match).extracting(Standings::games, Standings::forfeits).containsExactly(4L, 0L);
    }

    @Test
    void aPersonJoinsWhileAReadOnlyViewerFollowsASetup() throws IOException {
        here.daemonProcess("--delay 10" + Workspace.RANDOM);
        try (Tmux person = new Tmux(here, "person");
                Tmux viewer = new Tmux(here, "viewer")) {
            viewer.run("xo-user --read-only").shows("read-only");
            here.output("xo-user setup --size 6 --player-x random:name=Dice");
            viewer.shows("6x6").shows("Dice");
            person.run("xo-user join --name Ada").shows("Your move").shows("\\d+ s left");
            viewer.shows("Ada");
            person.keys("c3 Enter")
                    .shows("C3 +2\\.[A-F][1-6]")
                    .keys("x")
                    .shows("Resign this game")
                    .keys("y")
                    .shows("You lost");
            viewer.keys("s")
                    .shows("Ada \\(" + System.getProperty("user.name") + "\\)")
                    .keys("q q")
                    .shows("exit=0 restored");
            person.keys("q").shows("X won.*resigns").shows("exit=0 restored");
        }
        assertThat(here.read("log")).contains(System.getProperty("user.name") + " changed the games: setup --size=6");
    }
}
