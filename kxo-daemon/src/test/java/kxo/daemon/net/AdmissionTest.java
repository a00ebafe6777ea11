package kxo.daemon.net;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.DefaultChannelId;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdmissionTest {
    private static final class Client extends ChannelInboundHandlerAdapter implements Evictable {
        final EmbeddedChannel channel = new EmbeddedChannel(DefaultChannelId.newInstance(), this);
        final String account;
        boolean idle;
        String evicted = "";

        Client(String account) {
            this.account = account;
        }

        @Override
        public boolean isIdle() {
            return idle;
        }

        @Override
        public void evict(String cause) {
            evicted = cause;
        }
    }

    private final Admission admission =
            new Admission(3, 10_000, channel -> channel.pipeline().get(Client.class).account);

    private boolean reads(Client client) {
        return admission.admitReader(client.channel).isEmpty();
    }

    @Test
    void anAccountWithFewerReadersTakesThePlaceOfAnIdleReaderFirst() {
        List<Client> greedy =
                Stream.generate(() -> new Client("greedy")).limit(3).toList();
        assertThat(greedy).allMatch(this::reads);
        assertThat(reads(new Client("greedy"))).isFalse();
        greedy.get(1).idle = true;

        assertThat(reads(new Client("ada"))).isTrue();
        assertThat(greedy)
                .extracting(client -> client.evicted.contains("has fewer"))
                .containsExactly(false, true, false);
        assertThat(reads(new Client("bob"))).isTrue();
        assertThat(greedy.get(2).evicted).isNotEmpty();
        assertThat(reads(new Client("ada"))).isFalse();
    }

    @Test
    void anAccountThatFillsPlaySockKeepsNobodyOut() {
        long admitted = Stream.generate(() -> new Client("greedy"))
                .takeWhile(client ->
                        admission.admitController(client.channel, false).isEmpty())
                .count();

        assertThat(admitted).isEqualTo(512);
        assertThat(admission.admitController(new Client("ada").channel, false)).isEmpty();
        assertThat(admission.admitController(new Client("greedy").channel, false))
                .isPresent();
    }
}
