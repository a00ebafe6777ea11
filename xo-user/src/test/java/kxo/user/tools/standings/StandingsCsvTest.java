package kxo.user.tools.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.protocol.Standings;
import kxo.rating.Crosstable;
import kxo.rating.Crosstables;
import org.junit.jupiter.api.Test;

class StandingsCsvTest {
    @Test
    void aNameStaysText() {
        Crosstables tables = new Crosstables();
        tables.add(new GameRecord(
                Rules.KXO, new Players("=1+1", "a,\"b\n"), 1, Mark.O, List.of(), Outcome.X_WON, "O forfeits"));

        assertThat(StandingsCsv.of(tables.standings()).lines())
                .containsExactly(
                        "agent,status,rank,score,account,group,provisional,elo,error,wins,draws,losses,forfeits,started,mean_ms,longest_ms,columns,rows,goal,exact,reason",
                        "'=1+1,provisional,,0.0,,1,true,,,0,0,1,1,1,,,4,4,3,false,",
                        "\"a,\"\"b\\x0a\",provisional,,100.0,,1,true,,,1,0,0,0,0,,,4,4,3,false,");
    }

    @Test
    void aWithdrawnStudentHasARowWhoseReasonStaysTextAndWhoseNameExcelCanRead() {
        Standings.Row row = Standings.Row.of("Jürgen").with(Standings.Status.WITHDRAWN, "@x;=1+1\r\n", List.of());
        Standings table = new Crosstable(Rules.KXO, List.of()).standings(Map.of(), Optional.empty());

        assertThat(StandingsCsv.of(List.of(table.with(List.of(row), table.match()))))
                .startsWith("\uFEFFagent,")
                .endsWith("\nJürgen,withdrawn,,,,,true,,,0,0,0,0,0,,,4,4,3,false,\"'@x;'=1+1\\x0d\\x0a\"");
    }
}
