package kxo.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import kxo.base.Text;
import kxo.json.Json;
import kxo.protocol.Status;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The subcommands, as scripts use them. */
class CommandsIT {
    @AutoClose
    private final Workspace here = new Workspace();

    @Test
    void controlCommandsPrintForPeopleAndForScripts() throws IOException {
        here.assertRefused(
                "xo-user", 1, "kxo status : not loaded", here.folder.control().toString(), "kxo-daemon");
        here.daemon("--delay 1");
        assertThat(here.output("xo-user cat | head -c 6600 | wc -c").strip()).isEqualTo("6600");
        assertThat(here.output("xo-user events | head -n 2"))
                .startsWith("{\"event\":\"snapshot\"")
                .contains("{\"event\":\"board\",\"game\":1,");
        assertThat(here.output("xo-user history 3 | xo-user replay -")).containsPattern("won in \\d+ moves");
        Workspace.eventually(() -> here.status().readers() == 0);
        assertThat(here.output("KXO_DIR=/nonexistent xo-user --dir . state 0 - -"))
                .isEqualTo("0 1 0\n");
        assertThat(here.output("xo-user status")).contains("0 1 0: idle until someone reads, paused", "alphabeta");
        assertThat(Json.read(here.output("xo-user status --json"), Status.class).finished())
                .isGreaterThan(3);
        here.assertRefused("xo-user state 0 1", 2, "all three");
    }

    @Test
    void stepMakesOneMoveInAHeldGame() throws IOException {
        here.daemon("--delay 3600000" + Workspace.RANDOM);
        here.start("exec xo-user cat >/dev/null");
        Workspace.eventually(() -> here.status().readers() == 1);
        here.ask("state - 0 -");

        assertThat(here.output("xo-user step --json")).isEqualTo("{\"stepped\":1}\n");
        Workspace.eventually(() -> here.status().moves() == 1);
    }

    @Test
    void replayNamesTheMoveThatLost() throws IOException {
        JsonNode review = Installation.json(
                        here.output("echo b2 b1 a1 c3 a3 a2 c1 | xo-user replay --size 3 --review --to jsonl -"))
                .get("review");
        assertThat(review)
                .filteredOn(move -> move.has("lost_here"))
                .map(move -> move.get("move").asText())
                .containsExactly("B1");
    }

    @Test
    void helpListsEachAgentWithItsDefaults() throws IOException {
        assertThat(here.output("xo-user help agents"))
                .containsPattern("uct .*\n +iterations=10000 c=1.41 nodes time\n");
        assertThat(here.output("kxo-daemon --help")).containsSubsequence("--preset=", "--size=");
    }

    @Test
    void theMethodChangesWhatTrainLearns() throws IOException {
        String train = "xo-user train --size 3 --seed 1 --episodes 2000 --rate 0.5 --exploration 0.1 --method ";
        assertThat(here.run(train + "td --out td && " + train + "MC --out mc").status())
                .isZero();
        assertThat(Files.mismatch(here.file("td"), here.file("mc"))).isNotNegative();
        here.assertRefused(train + "best --out best", 2, "TD", "MC");
    }

    @Test
    void benchGivesEachSearchARate() throws IOException {
        assertThat(Installation.json(here.output(Installation.FULL_JIT + "xo-user bench --json"))
                        .get("searches"))
                .hasSize(5)
                .allMatch(search -> search.get("per_second").asLong() > 0);
    }

    @Test
    void analyzeAnswersTheGoodLinesAndNamesTheBadOnes() throws IOException {
        Installation.Done done =
                here.run("printf 'OO./XX./...\\r\\n\\nOOO/XX./...\\nO/..\\noo./xx./... x' | xo-user analyze --json");
        assertThat(done.out()
                        .lines()
                        .map(line -> Installation.json(line).get("move").asText()))
                .containsExactly("C1", "C2");
        assertThat(done.err()).contains("line 3: the game is over", "line 4: row 2 has 2 cells");
        assertThat(done.status()).isOne();
        assertThat(here.output("xo-user analyze OO./XX./... O"))
                .contains(" 1 |  O  O  .", "move    C1", "win in 1 for O, proven");
    }

    @Test
    void aSignalMakesTrainSaveAndMatchReport() throws Exception {
        Process train = here.start("exec xo-user train --size 3 --episodes 20000000 --out model");
        Workspace.eventually(() -> here.read("log").contains("episodes"));
        train.toHandle().destroy();
        assertThat(train.getInputStream()).asString(UTF_8).contains("Learning curve", "Stopped early");
        assertThat(train.waitFor()).isZero();

        Process match =
                here.start("exec xo-user match --json --size 3 --games 10000000 --record games rl:model=model negamax");
        Workspace.eventually(() -> here.read("games").lines().count() > 10);
        here.assertRefused(
                "xo-user match --record games --resume easy random", 1, "another match is recording to games");
        match.toHandle().destroy();
        JsonNode result = Installation.json(new String(match.getInputStream().readAllBytes(), UTF_8));
        assertThat(result.get("standings"))
                .hasSize(2)
                .allMatch(row -> row.get("draws").equals(result.get("games")));
        assertThat(match.waitFor()).isEqualTo(143);
        assertThat(here.read("games")).hasLineCount(result.get("games").asInt());
        here.assertRefused("xo-user train --size 5 --out model", 1, "the limit is 16 cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bot:command=./ada easy random", "random easy bot:command=./ada"})
    void aBotThatCrashesOnlyAsXForfeitsThoseGamesInAnyOrder(String agents) throws IOException {
        Files.writeString(here.file("ada"), """
                #!/bin/sh
                while read -r line; do
                    case $line in
                        *' X"'*'"legal"'*) exit 3 ;;
                        *'"legal"'*) cells=${line#*'"legal":["'}; echo "${cells%%'"'*}" ;;
                    esac
                done
                """);
        JsonNode rows = Installation.json(
                        here.output("chmod +x ada; xo-user match --json --games 4 " + agents + " 2>log"))
                .get("standings");
        assertThat(rows)
                .filteredOn(row -> row.get("agent").asText().equals("ada"))
                .singleElement()
                .satisfies(ada -> assertThat(ada.get("forfeits").asInt()).isEqualTo(4));
    }

    @Test
    void aRerunKeepsTheGamesOfABotWhoseInterpreterIsGone() throws IOException {
        Files.writeString(here.file("ada"), "#!" + here.file("shell") + "\n" + """
                while read -r line; do
                    case $line in *'"legal"'*) cells=${line#*'"legal":["'}; echo "${cells%%'"'*}" ;; esac
                done
                """);
        String match = "xo-user match --csv --games 4 --opening 2 --record games --trusted --bot ada easy";
        Installation.Done first = here.run("ln -s /bin/sh shell; " + match + " --resume");
        assertThat(first.err()).contains("4 games left to play");
        here.run(match + "; rm shell");

        Installation.Done again = here.run(match + " --resume");

        assertThat(again.err()).contains("set aside 4 games", "no games are left");
        assertThat(again.out()).isEqualTo(first.out());
        assertThat(again.status()).isZero();
    }

    @Test
    void ourOwnEngineCanBeSeatedThroughTheProtocol() throws IOException {
        JsonNode result = Installation.json(here.run(
                        "xo-user match --json --size 15 --games 100 --sprt --threads 1 gomocup:command=pbrain-kxo,time=15ms random")
                .out());
        assertThat(result.get("forfeits").asInt()).isZero();
        assertThat(result.get("games").asInt()).isLessThan(100);
        assertThat(result.get("sprt").asText()).isEqualTo("pbrain-kxo is stronger");
    }

    @Test
    void ourLackOfMemoryIsNobodysLoss() throws IOException {
        String starved = "KXO_JAVA_OPTIONS=-Xmx16m xo-user ";
        String greedy = "mcts:solver=false,iterations=9000000";
        here.assertRefused(
                starved + "analyze --agent " + greedy + " ......../......../......../........", 1, "out of memory");
        here.assertRefused(
                starved + "match --size 15 --threads 16 --record games random " + greedy,
                1,
                "on 1 thread",
                "withdrawn",
                "out of memory");
        assertThat(here.read("games")).isEmpty();
        assertThat(here.read("out")).startsWith("0 games");
    }

    @Test
    void aPastedGridGetsANoteAndTextWithoutGamesAnError() throws IOException {
        assertThat(here.run("printf 'O...\\n....\\n' | xo-user analyze").err()).containsOnlyOnce("rows joined by /");
        here.assertRefused("echo hello | xo-user replay -", 1, "no games");
    }

    @Test
    void analyzeTakesMovesBoardsAndFiles() throws IOException {
        String position = "\"position\":\"O.../.X../..../.... O\"";
        for (String command : List.of(
                "xo-user analyze --json a1 b2",
                "echo 'Moves: A1 -> B2' | xo-user analyze --json",
                "xo-user analyze --json \"$(printf 'O...\\n.X..\\n....\\n....')\"",
                "echo a1b2c3 | xo-user replay --to sgf - >game.sgf; xo-user analyze --json --ply 2 game.sgf")) {
            assertThat(here.output(command)).hasLineCount(1).contains(position);
        }
        assertThat(here.output("xo-user analyze --all a1 b2")).contains("moves   ", " win in 9 ", "to depth");
        here.assertRefused("xo-user analyze h8i9", 1, "--size");
        here.assertRefused("xo-user analyze missing.psq", 1, "no position, game or file");
        here.assertRefused("xo-user analyze a1 a2 b1 b2 c1", 1, "--ply");
    }

    @Test
    void aMatchStartsFromABookAndRecordsItsLength() throws IOException {
        assertThat(
                        here.output(
                                "echo a1b2c3 >book; xo-user match --games 2 --openings book --record games negamax random 2>log; cat games"))
                .contains(
                        "Difference: ",
                        "\"moves\":[\"A1\",\"B2\",\"C3\"",
                        "\"opening\":3,\"notes\":[{},{},{},{\"ms\":");
        here.assertRefused("xo-user match --opening 2 --balanced negamax random", 1, "no balanced opening");
        here.assertRefused("kxo-daemon --balanced", 2, "--opening N");
    }

    @Test
    void solveProvesABoardOrSaysWhatItKnowsWhenStopped() throws IOException {
        assertThat(here.output("xo-user solve --json --size 5")).contains("\"value\":\"draw\"");
        assertThat(here.output("xo-user solve OO./XX./...")).contains("win in 1 for O, proven");
        assertThat(here.output("xo-user solve --size 8 --time 200ms")).contains("value   unknown");
        here.assertRefused("xo-user solve --size 5 --time soon", 2, "time must be");
    }

    @Test
    void solvePlaysItsLineOutAndOffersAGameAgainstTheProof() throws IOException {
        Installation.require("bash");
        JsonNode proof = Installation.json(here.output("xo-user solve --json --size 5"));
        assertThat(proof.get("line")).hasSize(25);

        String command = here.output("xo-user solve --size 4 b2 c3 | sed -n 's/^try it *//p'");
        assertThat(here.output("printf 'a1\\na2\\nd4\\n' | bash -c " + Text.shellWord(command)))
                .contains("O solver, X human; O won in 5 moves");
    }
}
