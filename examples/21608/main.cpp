// An invented learner's solution of 21608. It passes both samples, and is wrong.
#include <iostream>
using namespace std;

int n, room[20][20];
bool likes[401][401];
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

void look(int pupil, int r, int c, int& liked, int& empty) {
    liked = empty = 0;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (room[nr][nc] == 0) empty++;
        else if (likes[pupil][room[nr][nc]]) liked++;
    }
}

int main() {
    cin >> n;
    int pupil, other, liked, empty;
    for (int turn = 0; turn < n * n; turn++) {
        cin >> pupil;
        for (int k = 0; k < 4; k++) {
            cin >> other;
            likes[pupil][other] = true;
        }
        int bestLiked = 0, bestEmpty = 0, bestR = 0, bestC = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (room[r][c] != 0) continue;
                look(pupil, r, c, liked, empty);
                if (liked > bestLiked || (liked == bestLiked && empty > bestEmpty))
                    bestLiked = liked, bestEmpty = empty, bestR = r, bestC = c;
            }
        room[bestR][bestC] = pupil;
    }

    int sum = 0, points[] = {0, 1, 10, 100, 1000};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            look(room[r][c], r, c, liked, empty);
            sum += points[liked];
        }
    cout << sum << '\n';
}
