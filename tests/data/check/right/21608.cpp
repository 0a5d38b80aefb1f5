// The last tie goes to the smallest column, then the smallest row.
#include <algorithm>
#include <iostream>
#include <set>
#include <tuple>
using namespace std;

int n, room[22][22];
set<int> likes[401];

int around(int r, int c, const set<int>& whom) {
    return whom.count(room[r - 1][c]) + whom.count(room[r + 1][c]) + whom.count(room[r][c - 1]) + whom.count(room[r][c + 1]);
}

int main() {
    cin >> n;
    for (int r = 0; r <= n + 1; r++)
        for (int c = 0; c <= n + 1; c++) room[r][c] = r % (n + 1) && c % (n + 1) ? 0 : -1;
    for (int turn = 0, pupil, like; turn < n * n; turn++) {
        cin >> pupil;
        for (int k = 0; k < 4; k++) cin >> like, likes[pupil].insert(like);
        tuple best(-1, 0, 0, 0);
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (!room[r][c]) best = max(best, tuple(around(r, c, likes[pupil]), around(r, c, {0}), -c, -r));
        room[-get<3>(best)][-get<2>(best)] = pupil;
    }
    int sum = 0, points[] = {0, 1, 10, 100, 1000};
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) sum += points[around(r, c, likes[room[r][c]])];
    cout << sum;
}
