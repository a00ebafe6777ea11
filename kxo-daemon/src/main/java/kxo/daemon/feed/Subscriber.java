package kxo.daemon.feed;

/** The receiver of a {@link Feed}, such as a socket. Its methods are called on the event loop, and must not block. */
public interface Subscriber {
    /** Takes the next bytes. Returning false pauses the stream until {@link Subscription#resume} is called. */
    boolean accept(byte[] bytes);

    /** Called when the stream ends. The subscriber stops counting as a reader, but still receives its backlog. */
    default void onStreamEnd() {}

    /** Called after the last bytes of an ended stream have been accepted. */
    void close();
}
