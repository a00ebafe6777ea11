package kxo.dist;

import java.util.List;

/** The examples of the man pages. Each is a command line, then " # " and what it does. */
final class ManExamples {
    private static final String ALL = """
        kxo # Watch two AIs play; g offers other games.
        kxo --size 15 --opening 4 # Watch Gomoku.
        kxo-daemon --games 9 --opening 3 --record games.jsonl # Serve nine varied games, and record them.
        kxo-daemon --verbose # Log each step of each move.
        xo-user # Watch the running daemon.
        xo-user --read-only # Watch without being able to disturb anyone.
        xo-user path --control # Print where control.sock is, for socat.
        xo-user cat | head -c 66 # Print one frame of the raw stream.
        xo-user mount ~/dev # Serve the files, for cat ~/dev/kxo in another terminal.
        xo-user trace --game 1 # Follow board 1 from the tick to the frame.
        xo-user events | jq -c 'select(.event == "result")' # Print each result as it comes.
        xo-user state - 0 - # Hold the games.
        xo-user delay 1000 # Make a move each second.
        xo-user step # Make one move in the held games.
        xo-user setup --size 15 --player-x hard # Change to Gomoku, against another X.
        xo-user setup reset # Restore the settings that the daemon was started with.
        xo-user status --json # Print the counters for a script.
        xo-user history 100 >games.txt # Keep the last hundred games, for replay.
        xo-user standings games.jsonl # Rate the players of a record file.
        xo-user standings --csv --until 2026-03-01 games.jsonl # Rate the games up to a deadline, for a spreadsheet.
        xo-user join easy # Play the easy level, where everyone can watch.
        xo-user join --agent bot:command=./mine.py anyone # Let your bot play each available opponent in turn.
        xo-user analyze 'O.../.X../..../.... O' # Find the best move, and its value.
        xo-user analyze --all --size 15 h8i9j8 # Score every move after these three.
        xo-user solve --size 7 --goal 5 # Prove that five in a row is a draw on 7x7.
        xo-user play medium --size 9 # Play five in a row on a small board.
        xo-user match --opening 2 negamax easy random # Rate three agents.
        xo-user match --size 15 --opening 4 --balanced --sprt hard medium # Test which is stronger, from balanced openings.
        xo-user train --out my.model # Learn 4x4 by self-play.
        xo-user replay --review games.jsonl # Step through games, with their mistakes marked.
        xo-user replay --player ada games.jsonl # Open one player's games.
        xo-user replay # Open the games that you have played.
        xo-user replay --to sgf game.psq # Convert a game.
        xo-user help agents # List the agents, with their keys and defaults.
        xo-user bench # Time the searches.
        xo-user gomocup # Speak the Gomocup protocol on stdin and stdout, as pbrain-kxo does.
        """;

    record Example(String line, String effect) {}

    private ManExamples() {}

    /** The examples of a command, such as "xo-user join". Every command must have an example. */
    static List<Example> of(String command) {
        List<Example> examples = ALL.lines()
                .filter(line -> line.matches(command + (command.contains(" ") ? " .*" : " [-#].*")))
                .map(line -> line.split(" # ", 2))
                .map(parts -> new Example(parts[0], parts[1]))
                .toList();
        if (examples.isEmpty()) {
            throw new IllegalStateException(command + " has no example for its man page");
        }
        return examples;
    }
}
