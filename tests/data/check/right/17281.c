/* Its arrays are no larger than the judge's limits. */
#include <stdio.h>

int n, best, result[50][9], order[9];

void place(int player, int taken) {
    if (player < 9) {
        for (int slot = 0; slot < 9; slot++)
            if (!(taken >> slot & 1)) order[slot] = player, place(player + 1, taken | 1 << slot);
        return;
    }
    int runs = 0, batter = 0;
    for (int inning = 0; inning < n; inning++)
        for (int outs = 0, bases = 0; outs < 3; batter = (batter + 1) % 9) {
            int hit = result[inning][order[batter]];
            if (hit) bases = (bases | 1) << hit, runs += __builtin_popcount(bases >> 4), bases &= 15;
            else outs++;
        }
    if (runs > best) best = runs;
}

int main(void) {
    scanf("%d", &n);
    for (int at = 0; at < 9 * n; at++) scanf("%d", &result[at / 9][at % 9]);
    place(1, 1 << 3);
    printf("%d \r\n\r\n", best);
    return 0;
}
