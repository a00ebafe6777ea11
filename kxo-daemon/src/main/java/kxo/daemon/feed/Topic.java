package kxo.daemon.feed;

public enum Topic {
    /** The position on the first board, drawn as text. */
    FRAMES,
    /** The first nine boards, as records of 16 bytes. */
    PACKED,
    /** Every board and search, as lines of JSON. */
    EVENTS,
    /** Each step of the daemon's work, as lines of JSON. */
    TRACE
}
