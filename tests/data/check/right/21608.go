// The last tie goes to the largest row, then the smallest column.
package main

import "fmt"

func main() {
	var n, sum int
	fmt.Scan(&n)
	room, likes := map[[2]int]int{}, map[int][4]int{}
	around := func(r, c int) (liked func(int) int, free int) {
		var others []int
		for _, at := range [][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
			if room[at] != 0 {
				others = append(others, room[at])
			} else if at[0] >= 0 && at[0] < n && at[1] >= 0 && at[1] < n {
				free++
			}
		}
		return func(pupil int) (count int) {
			for _, other := range others {
				for _, like := range likes[pupil] {
					if like == other {
						count++
					}
				}
			}
			return
		}, free
	}
	for turn := 0; turn < n*n; turn++ {
		var pupil int
		var l [4]int
		fmt.Scan(&pupil, &l[0], &l[1], &l[2], &l[3])
		likes[pupil] = l
		best, seat := -1, [2]int{}
		for at := 0; at < n*n; at++ {
			r, c := n-1-at/n, at%n
			if liked, free := around(r, c); room[[2]int{r, c}] == 0 && 5*liked(pupil)+free > best {
				best, seat = 5*liked(pupil)+free, [2]int{r, c}
			}
		}
		room[seat] = pupil
	}
	for seat, pupil := range room {
		liked, _ := around(seat[0], seat[1])
		sum += []int{0, 1, 10, 100, 1000}[liked(pupil)]
	}
	fmt.Println(sum)
}
