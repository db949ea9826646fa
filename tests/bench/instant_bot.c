/* The fastest bot there can be, for 10 robots. It answers whenever its input pauses after "go" or
 * "place", and reads nothing else of it but its seat. Its robots lap squares. */
#include <string.h>
#include <unistd.h>

enum { SIDE = 6 };

int main(void) {
    static const char *const moves[] = {"EEEEESSSSS\n", "SSSSSEEEEE\n", "WWWWWNNNNN\n",
                                        "NNNNNWWWWW\n"};
    static const char *const places[] = {"0,0 2,2 4,4 6,6 8,8 10,10 12,12 14,14 16,16 18,18\n",
                                         "21,1 19,3 17,5 15,7 13,9 9,13 7,15 5,17 3,19 1,21\n"};
    static char input[1 << 16];
    int seat = 0;
    int round = 0;
    for (ssize_t length; (length = read(STDIN_FILENO, input, sizeof input)) > 1;) {
        seat |= round == 0 && memmem(input, (size_t)length, "you=1", strlen("you=1"));
        char last_letter = input[length - 2];
        const char *answer = last_letter == 'o'   ? moves[round++ / SIDE % 4]
                             : last_letter == 'e' ? places[seat]
                                                  : "";
        if (*answer && write(STDOUT_FILENO, answer, strlen(answer)) < 0) {
            return 1;
        }
    }
    return 0;
}
