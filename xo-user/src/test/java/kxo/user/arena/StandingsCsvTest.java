package kxo.user.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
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
                        "agent,account,group,provisional,elo,error,wins,draws,losses,forfeits,started,mean_ms,longest_ms,columns,rows,goal,exact",
                        "'=1+1,,1,true,,,0,0,1,1,1,,,4,4,3,false",
                        "\"a,\"\"b\\x0a\",,1,true,,,1,0,0,0,0,,,4,4,3,false");
    }
}
