// The class is Main, though the file is not. The last tie goes to the smallest row, then the largest column.
import java.util.*;

public class Main {
    static int n;
    static int[][] room;

    static int around(int r, int c, List<Integer> whom) {
        int count = 0;
        for (int[] at : new int[][] {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}})
            if (at[0] >= 0 && at[0] < n && at[1] >= 0 && at[1] < n && whom.contains(room[at[0]][at[1]])) count++;
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        room = new int[n][n];
        Map<Integer, List<Integer>> likes = new HashMap<>();
        for (int turn = 0; turn < n * n; turn++) {
            int pupil = in.nextInt(), best = -1, row = 0, column = 0;
            likes.put(pupil, List.of(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt()));
            for (int r = 0; r < n; r++)
                for (int c = n - 1; c >= 0; c--) {
                    int score = 5 * around(r, c, likes.get(pupil)) + around(r, c, List.of(0));
                    if (room[r][c] == 0 && score > best) { best = score; row = r; column = c; }
                }
            room[row][column] = pupil;
        }
        int sum = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) sum += (int) Math.pow(10, around(r, c, likes.get(room[r][c]))) / 10;
        System.out.println(sum);
    }
}
