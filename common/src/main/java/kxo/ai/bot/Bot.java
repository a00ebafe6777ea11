package kxo.ai.bot;

import java.io.IOException;
import java.io.PrintStream;
import java.util.concurrent.ThreadLocalRandom;
import kxo.ai.Agent;
import kxo.base.LineReader;
import kxo.protocol.BotLine;

/** Makes a Java program a bot, which {@code match} and {@code join} can run with {@code bot:command=java,arg=...}. */
public final class Bot {
    private static final int MAX_LINE_LENGTH = 1 << 20;

    private Bot() {}

    /**
     * Lets an agent answer the turns on stdin, until the input ends. Stdout is kept for the answers, so from now on
     * {@code System.out} prints to stderr.
     */
    public static void serve(Agent agent) throws IOException, InterruptedException {
        PrintStream answers = System.out;
        System.setOut(System.err);
        LineReader lines = LineReader.ofUtf8(System.in, MAX_LINE_LENGTH);
        for (LineReader.Line line = lines.read(); line != null; line = lines.read()) {
            if (!line.text().isEmpty() && BotLine.read(line.text()) instanceof BotLine.YourTurn turn) {
                answers.println(BotAnswer.write(agent.choose(
                        turn.position(), ThreadLocalRandom.current().nextLong())));
                answers.flush();
            }
        }
    }
}
