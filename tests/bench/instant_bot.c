/* The fastest bot there can be, for 10 robots. It answers whenever its input pauses after "go" or
 * "place", and reads nothing else of it. Its robots pace to and fro, and never score. */
#include <string.h>
#include <unistd.h>

int main(void) {
    static const char *const moves[] = {"EEEEESSSSS\n", "WWWWWNNNNN\n"};
    static const char places[] = "0,0 2,2 4,4 6,6 8,8 10,10 12,12 14,14 16,16 18,18\n";
    static char input[1 << 16];
    int round = 0;
    for (ssize_t length; (length = read(STDIN_FILENO, input, sizeof input)) > 1;) {
        char last_letter = input[length - 2];
        const char *answer = last_letter == 'o'   ? moves[round++ % 2]
                             : last_letter == 'e' ? places
                                                  : "";
        if (*answer && write(STDOUT_FILENO, answer, strlen(answer)) < 0) {
            return 1;
        }
    }
    return 0;
}
