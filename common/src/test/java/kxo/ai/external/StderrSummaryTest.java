package kxo.ai.external;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StderrSummaryTest {
    private static String summarize(String stderr) {
        StderrSummary summary = new StderrSummary();
        stderr.lines().forEach(summary::add);
        return summary.text();
    }

    @Test
    void javasStackTraceIsLeftOut() {
        assertThat(summarize("""
                Picked up JAVA_TOOL_OPTIONS: -XX:ActiveProcessorCount=1
                Exception in thread "main" java.lang.ExceptionInInitializerError
                \tat Bot.main(Bot.java:9)
                Caused by: java.io.FileNotFoundException: book.txt (No such file or directory)
                \tat java.base/java.io.FileInputStream.open0(Native Method)
                \tat java.base/java.io.FileInputStream.open(FileInputStream.java:216)
                \t... 1 more
                """))
                .isEqualTo("Exception in thread \"main\" java.lang.ExceptionInInitializerError / Caused by:"
                        + " java.io.FileNotFoundException: book.txt (No such file or directory)");
    }

    @Test
    void nodesErrorIsKeptThoughManyLinesFollow() {
        assertThat(summarize("""
                Error: Cannot find module 'lodash'
                Require stack:
                - /submission/bot.js
                    at Module._load (node:internal/modules/cjs/loader:981:27)
                    at node:internal/main/run_main_module:28:49 {
                  code: 'MODULE_NOT_FOUND',
                  requireStack: [ '/submission/bot.js' ]
                }

                Node.js v18.19.0
                """))
                .isEqualTo("Error: Cannot find module 'lodash' ... code: 'MODULE_NOT_FOUND', / requireStack: ["
                        + " '/submission/bot.js' ] / }");
    }

    @Test
    void aCompilersErrorIsKept() {
        assertThat(summarize("bot.java:3: error: ';' expected\n  int x\n       ^\n1 error\nerror: compilation failed"))
                .isEqualTo("bot.java:3: error: ';' expected ... ^ / 1 error / error: compilation failed");
    }

    @Test
    void otherOutputGivesItsLastThreeLines() {
        assertThat(summarize("one\ntwo\nat depth 3\nfour")).isEqualTo("two / at depth 3 / four");
    }
}
