// It reads /dev/stdin. The last tie goes to the largest column, then the largest row.
const [[n], ...lines] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
const room = Array.from({ length: n }, () => Array(n).fill(0));
const around = (r, c, whom) => [room[r - 1]?.[c], room[r + 1]?.[c], room[r][c - 1], room[r][c + 1]].filter((other) => whom.includes(other)).length;
const seated = lines.map(([pupil, ...likes]) => {
  let best = [-1];
  for (let c = 0; c < n; c++)
    for (let r = 0; r < n; r++) {
      const score = 10 * around(r, c, likes) + around(r, c, [0]);
      if (!room[r][c] && score >= best[0]) best = [score, r, c];
    }
  room[best[1]][best[2]] = pupil;
  return [best[1], best[2], likes];
});
console.log(seated.reduce((sum, seat) => sum + [0, 1, 10, 100, 1000][around(...seat)], 0));
