/* The baseline for fan-out: a plain write loop over every connection.
 * Arguments: socket path, readers, milliseconds between frames. It runs until it is killed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    if (argc != 4)
        return fputs("usage: fanout SOCKET READERS MILLISECONDS\n", stderr), 2;
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    strncpy(address.sun_path, argv[1], sizeof address.sun_path - 1);
    int count = atoi(argv[2]), server = socket(AF_UNIX, SOCK_STREAM, 0), *readers = calloc(count, sizeof(int));
    if (!readers || bind(server, (struct sockaddr *) &address, sizeof address) || listen(server, SOMAXCONN))
        return perror("fanout"), 1;
    puts("listening");
    fflush(stdout);
    for (int i = 0; i < count; i++)
        readers[i] = accept(server, NULL, NULL);
    char frame[66] = {0};
    for (;; usleep(1000 * atoi(argv[3])))
        for (int i = 0; i < count; i++)
            if (write(readers[i], frame, sizeof frame) < 0)
                return 0;
}
