package kxo.ai.bot;

import java.io.IOException;
import java.io.PrintStream;
import java.util.concurrent.ThreadLocalRandom;
import kxo.ai.Agent;
import kxo.base.LineReader;
import kxo.protocol.BotLine;

/** Turns a Java program into a bot, which {@code match} and {@code join} run as {@code bot:command=java,...}. */
public final class Bot {
    private static final int MAX_LINE_LENGTH = 1 << 20;

    private Bot() {}

    /**
     * Reads turns from stdin and writes the agent's answers to stdout, until the input ends. This method redirects
     * {@code System.out} to stderr, so that the agent's own printing can't corrupt the answers.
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
